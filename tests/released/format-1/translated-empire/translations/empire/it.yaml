kind: catalogue
lang: it
strings:
  map.dune-sea: Dune Sea°
  map.four-kingdoms: Four Kingdoms°
  map.great-river: Great River°
  map.orchard-lane: Orchard Lane°
  map.sister-isles: Sister Isles°
  map.twin-valleys: Twin Valleys°
  report.title: Fairness report°
  report.details: Figures in full°
  report.line: '{name}: {size} squares°'
  report.verdict.pass: This map passes every check.°
  report.verdict.fail: This map does not pass.°
  report.verdict.inconclusive: More games are needed to judge this map.°
  report.fair: In every style of play, the better start is worth at most **{side}** extra wins in 100 games, and the order of play at most **{first}**.°
  report.side-bias: '**{player} wins {wins} games in 100**, where {fair} would be fair, in the style {style}.°'
  report.first-move-edge: '**Player number {place} in the order of play wins {wins} games in 100**, where {fair} would be fair, in the style {style}.°'
  report.first-mover: '**Whoever goes first wins {wins} games in 100**, where {fair} would be fair, in the style {style}.°'
  report.cause: 'The cause, ringed on the map: {features}. Played without that, the map gives {wins} in 100.°'
  report.cause.bare: 'The map leans even with no fields and no obstacles: move the starts, or make the board larger.°'
  report.cause.field: '{kind} {number} ({place})°'
  report.cause.obstacle: '{kind} ({place})°'
  report.cause.more: '{n} more°'
  report.place: row {row}, column {column}°
  report.cure: 'A head start cures it: write **{setting}** in the map’s file.°'
  report.no-cure: No head start cures it in every style of play.°
  report.unclear: '**{check}:** too close to its limit to tell. Allow more games with {option}.°'
  report.failed: '**{check}:** {advice}°'
  report.advice.starts: Give each player one start, well apart from the others.°
  report.advice.first-rectangle: Too few rolls fit at a start. Clear some room round it, or move it.°
  report.advice.reach: A player cannot grow to a part of the map. Open a way in, or fill it with an obstacle.°
  report.advice.field-size: No roll covers one of the fields whole. Make it smaller, or give it room.°
  report.advice.draws: Too many games are drawn. A larger board, or a few fields, will spread the scores.°
  report.advice.length: The game is too short or too long. Change the size of the board or of the dice.°
  report.advice.coverage: Much of the board is never used. Widen its narrow places, or use smaller dice.°
  report.advice.choice: There is too little to decide. Give the players more room, or smaller dice.°
  report.advice.lost-turns: The end drags. Fill in the narrow places, or use smaller dice.°
  report.advice.skill: Luck decides the game. Give the players more room, or fields to plan for.°
  report.map: The map°
  report.map-note: Rows and columns are counted from the top left.°
  report.owners: Who tends to own each square°
  report.owners-note: From {games} games in the style {style}, the least fair. The larger a mark, the more often that player gets the square.°
  report.fields: Who takes each field°
  report.fields-note: Games in 100. A field is spoiled when only a part of it is covered.°
  report.fields-some: Games in 100, for the {shown} richest of {all} fields. A field is spoiled when only a part of it is covered.°
  report.spoiled: Spoiled°
  report.margins: By how much games are won°
  report.margins-note: The share of games, by {player}’s lead in points over the best rival. The outermost bars hold all that lies beyond.°
  report.ahead: '{player} ahead°'
  report.behind: '{player} behind°'
  report.styles: Each style of play°
  report.styles-note: Extra wins in 100 games, each with its margin of error. A fair map keeps every mark between the dashed limits.°
  report.column.side: Start of {player}°
  report.column.first: Going first°
  report.style.random: Random°
  report.style.greedy: Greedy°
  report.style.racer: Racer°
  report.style.prospector: Prospector°
  report.style.commando: Commando°
  report.style.waller: Waller°
  report.style.packer: Packer°
  report.style.child: Child°
  report.style.planner: Planner°
  report.habit.random: places anywhere°
  report.habit.greedy: takes the most points now°
  report.habit.racer: races for the nearest field°
  report.habit.prospector: heads for the richest fields°
  report.habit.commando: drops the commando early°
  report.habit.waller: walls the rival in°
  report.habit.packer: packs rectangles tightly°
  report.habit.child: misses some options°
  report.habit.planner: looks ahead°
  report.checks: Every check°
  report.checks-note: The figure in the worst style, and its limit.°
  report.check.starts: Starts apart°
  report.check.first-rectangle: Rolls that fit at a start°
  report.check.reach: Squares out of reach°
  report.check.field-size: Fields that no roll covers°
  report.check.side-bias: Worth of the better start°
  report.check.first-move-edge: Worth of the order of play°
  report.check.draws: Drawn games°
  report.check.length: Rectangles for each player°
  report.check.coverage: Board covered°
  report.check.choice: Turns with a choice°
  report.check.lost-turns: Turns lost at the end°
  report.check.skill: Skill beats random play°
  report.sample: One typical game°
  report.sample-note: 'In the style {style}; {player} went first. Totals: {scores}°'
  report.limits: These are games between computer players, not a playtest. People may find ways to play that none of these styles knows.°
  rules.subtitle: Roll the dice, draw a rectangle, claim the land.°
  rules.players: 2–4 players°
  rules.age: Ages 8+°
  rules.needs: Two dice, coloured pens°
  rules.begin: Build your empire°
  rules.first: '**The youngest player** picks a colour, and with it a start, and goes first.°'
  rules.roll: '**Roll two dice.** They give the sides of a rectangle. Draw it either way round. Your first one covers your own start. None may cover a rival’s start.°'
  rules.area: '**Multiply**, and write the area inside. These are your points: add them up in your table.°'
  rules.turns: '**Take turns.** If your rectangle fits anywhere, you must draw it.°'
  rules.side: '**Grow.** Each new rectangle shares a side, or a part of one, with one of yours. Rectangles never overlap.°'
  rules.obstacles: '**Go round obstacles:** forest {fir}, mountains {peak}, desert {cactus}, water and walls. You may build right beside them.°'
  rules.bonuses: Win a bonus°
  rules.bonus: '**Bonus fields** carry a number: fertile fields {fertile-fields}, orchards {orchards}, minerals {minerals} and science {science}. Cover a whole field in one move, and score the area times that number.°'
  rules.special: Special moves°
  rules.commando: '**Commando** {commando} Once a game, after your first rectangle, you may take any free square instead of rolling. Decide before you roll, and keep off starts. It scores like a rectangle of one square, and you can grow from it.°'
  rules.double: '**Double 1?** Mark the square and roll again.°'
  rules.end: The end°
  rules.stuck: '**No room?** You lose the turn. Lose three in a row and you stop. The others play on, until they stop too or the board is full.°'
  rules.win: '**The highest total wins.** Equal totals are a draw.°'
  rules.head-start-title: Head start°
  rules.head-start: Going first is a help, so some boards give the later players a few points to begin with. The top of the sheet says how many.°
  rules.caption.first: '{a} {times} {b} = **{area}**°'
  rules.caption.turned: Turned round, it is still **{area}**.°
  rules.caption.rival-start: Keep off a rival’s start.°
  rules.caption.side: It shares a side.°
  rules.caption.corner: A corner is not enough.°
  rules.caption.obstacle: The forest is in the way.°
  rules.caption.whole-field: 'A whole field: {area} {times} {field1} = **{points}**°'
  rules.caption.spoiled-field: Only a part scores **{points}**, and spoils the field.°
  rules.caption.two-fields: 'Two fields: {area} {times} {field1} {times} {field2} = **{points}**°'
  rules.caption.commando: Over the mountains, and on from there.°
  rules.caption.double: One square, then another roll.°
  rules.caption.no-room: '{a} {times} {b} fits nowhere: a lost turn.°'
  sheet.title: Multiplication Empire°
  sheet.tagline: Roll the dice, multiply, and build the greatest empire!°
  sheet.credit: After the worksheet “Zbuduj swoje IMPERIUM mnożenia” by Małopolskie Centrum Nauki Cogiteon.°
  sheet.more-rows: Out of rows? Use the back of the page.°
  sheet.board-number: Board {n}°
  sheet.blank-name: Blank board {size}°
  sheet.code: Board code°
  sheet.head-start:
    one: '**Head start:** whoever goes second begins with **{n} point**.°'
    other: '**Head start:** whoever goes second begins with **{n} points**.°'
  sheet.head-starts: '**Head start:** in the order of play, begin with **{points}** points.°'
  sheet.goal.solo: 'Your goal, in points: {star} **{good}**   {star}{star} **{better}**   {star}{star}{star} **{best}**°'
  sheet.goal.coop: 'Your team’s goal: {star} **{good}**   {star}{star} **{better}**   {star}{star}{star} **{best}**°'
  sheet.player.a: Red°
  sheet.player.b: Blue°
  sheet.player.c: Green°
  sheet.player.d: Purple°
  sheet.name: Name°
  sheet.table.sum: Dice and area°
  sheet.table.bonus: Bonus°
  sheet.table.total: Total°
  sheet.table.head-start: Head start°
  sheet.key.starts: Starts°
  sheet.key.obstacles: Obstacles°
  sheet.key.fields: Bonus fields°
  sheet.key.forest: forest°
  sheet.key.mountains: mountains°
  sheet.key.desert: desert°
  sheet.key.water: water°
  sheet.key.obstacle: wall°
  sheet.key.fertile: fertile fields°
  sheet.key.orchards: orchards°
  sheet.key.minerals: minerals°
  sheet.key.science: science°
  sheet.how: How to play°
  sheet.example: Example°
  sheet.rule.begin: '**The younger player** picks a colour and goes first. Then take turns.°'
  sheet.rule.begin-named: '**The younger player** goes first. Take turns. Your colour is next to your name.°'
  sheet.rule.begin-many-named: '**The youngest player** goes first. Find your colour, and take turns in this order: {order}°'
  sheet.rule.begin-many: '**The youngest player** picks a colour and goes first. Take turns in this order: {order}°'
  sheet.rule.begin-solo: '**You play alone.** Make your empire as great as you can.°'
  sheet.rule.begin-coop: '**You are a team.** Each of you plays one colour. Take turns and plan together.°'
  sheet.rule.roll: '**Roll two dice.** Draw a rectangle with those sides, either way round. Write its area inside.°'
  sheet.rule.roll-special: '**Roll two dice** ({dice}). Draw a rectangle with those sides, either way round. Write its area inside.°'
  sheet.rule.grow: '**Grow.** Your first rectangle covers your start. Each new one shares a side with one of yours. Keep off obstacles, rectangles and other starts.°'
  sheet.rule.grow-solo: '**Grow.** Your first rectangle covers the start. Each new one shares a side with an earlier one. Keep off obstacles and rectangles.°'
  sheet.rule.bonus: '**Bonus.** Cover a whole bonus field in one move, and score the area times its number.°'
  sheet.rule.double: '**Double 1?** Mark the square and roll again.°'
  sheet.rule.commando: '**Commando** {commando} Once a game, after your first rectangle, take any free square instead of rolling. You can grow from it.°'
  sheet.rule.stuck: '**No room?** You lose the turn. Lose three in a row and you stop.°'
  sheet.rule.win: '**The highest total wins**, once everyone has stopped.°'
  sheet.rule.win-solo: '**Count your stars.** How many did your total earn?°'
  sheet.rule.win-coop: '**Add your totals together** at the end. How many stars did you earn?°'
  sheet.rule.turns:
    one: '**You have {n} turn.** Use one row of your table for it.°'
    other: '**You have {n} turns.** Use one row of your table for each, even a lost one.°'
  sheet.dice.alike: each numbered {faces}°
  sheet.dice.unlike: one numbered {first}, the other {second}°
  dice.title: Paper dice and spinners°
  dice.line: Two dice, {dice}.°
  dice.nets: Dice°
  dice.nets-how: '{scissors} Cut along the solid lines. Fold along the dashed ones. Glue the tabs inside.°'
  dice.spinners: Spinners°
  dice.spinners-how: Put a paper clip on the dot, hold it there with the tip of a pencil, and flick it.°
  teacher.title: Teacher’s notes°
  teacher.line:
    one: 'Multiplication Empire: {n} board of {size} squares°'
    other: 'Multiplication Empire: {n} different boards of {size} squares°'
  teacher.aim: The aim°
  teacher.aim-text: Pupils practise the times tables up to **{a} {times} {b}** and see each product as the area of a rectangle. They also multiply by a bonus and keep a running total.°
  teacher.needs: What you need°
  teacher.needs-text: For each board, its printed sheet, **two dice** ({dice}), and a pen or crayon of a different colour for each player.°
  teacher.time: Playing time°
  teacher.time-text:
    one: About **{n} minute** a game. Simulated games last about {turns} turns in all, and we assume {seconds} seconds a turn; no class was timed.°
    other: About **{n} minutes** a game. Simulated games last about {turns} turns in all, and we assume {seconds} seconds a turn; no class was timed.°
  teacher.lesson: Running the lesson°
  teacher.step.show: '**Show one move.** Roll two dice, draw the rectangle and count its squares row by row. Write the multiplication, then turn the rectangle and ask what has changed.°'
  teacher.step.hand-out: '**Hand out the sheets.** Read the rules on them together, and point out the line under the title: a head start or a goal is printed there.°'
  teacher.step.play: '**Let them play.** Pupils say each multiplication aloud, check each other’s answers and fill in a row of their table for each move.°'
  teacher.step.finish: '**Keep five minutes for the end.** If time runs out, finish the round, so that everyone has had as many turns, and compare the totals.°'
  teacher.talk: Questions to ask afterwards°
  teacher.ask.turn: Why does a rectangle keep its area when you turn it?°
  teacher.ask.same: Which different rolls gave the same area?°
  teacher.ask.bonus: Which roll did you hope for next to a bonus field, and why?°
  teacher.ask.late: Why are small rolls more useful near the end?°
  teacher.adapt: Easier and harder°
  teacher.adapt.support: '**Pupils who need help** can count the squares, keep a times table beside them, or play as a team of two.°'
  teacher.adapt.stretch: '**Pupils who finish early** can check their total by adding up the areas on the board, or work out the best roll for each field that is left.°'
  teacher.fair: Are the boards fair?°
  teacher.fair-text: A computer played at least **{games}** fresh games on each board, in {styles} styles of play. On a perfectly fair board each player would win {fair} games in 100. On these boards, head starts included, the best-placed player wins no more than about **{worst}**, in the style that favours them most.°
  teacher.fair-limits: Children do not play quite like a computer, and the dice decide many single games.°
  teacher.fair-turns: The figures are for games played to the end. With a fixed number of turns they may differ.°
  teacher.goals: The goals°
  teacher.goals-text: Nobody plays against anybody, so there is no head start. The goals for one, two and three stars are estimated from each board’s open squares, bonus fields and dice. Most games should earn one star; three need good planning and some luck.°
  teacher.boards: The boards°
  teacher.reprint: 'A lost sheet can be printed again from its code: **{command}**°'
  teacher.figures: The figures are games in 100, in the style of play that gave the least fair result; ± is the margin of error (95%). **Better side** and **Going first** are the extra wins that each brings. **Best chance** is how often the best-placed player wins.°
  teacher.column.board: Board°
  teacher.column.code: Code°
  teacher.column.pupils: Pupils°
  teacher.column.head-start: Head start°
  teacher.column.minutes: Minutes°
  teacher.column.side: Better side°
  teacher.column.first: Going first°
  teacher.column.chooser: Best chance°
  teacher.column.goals: Goals°
sources:
  map.dune-sea: f97e8b1e-dd5f88b6
  map.four-kingdoms: 2a4719e5-34169191
  map.great-river: 8176c2d7-c867658d
  map.orchard-lane: 29640f10-a909321b
  map.sister-isles: f3ea98ed-66707182
  map.twin-valleys: 04e6cec1-dd4919e1
  report.title: 0bdaf938-a08ae926
  report.details: 5fc20c07-35839191
  report.line: 70adc41e-3b3c5d64
  report.verdict.pass: 5bffc9c3-711bb1d9
  report.verdict.fail: f7fca2ef-924acea4
  report.verdict.inconclusive: 6644a3fe-b6944c9a
  report.fair: 5e01d967-a6c7ddae
  report.side-bias: 63a754ad-04db2051
  report.first-move-edge: 1a09523e-b7d42513
  report.first-mover: d5bf7abf-a0f9eb55
  report.cause: 369e99e5-d9ae0e68
  report.cause.bare: 02139e1d-9bafc4f3
  report.cause.field: 5b526c17-32f3e608
  report.cause.obstacle: 325eff43-8522d5aa
  report.cause.more: 93fa796c-93e56a76
  report.place: 26120b4a-ee304caa
  report.cure: c72097e0-43612694
  report.no-cure: b857b733-d21aeff7
  report.unclear: 0b3b715f-69551fb5
  report.failed: 7dda2d4b-2526a3de
  report.advice.starts: da68560a-0b93d29c
  report.advice.first-rectangle: 39b1ad6f-39768533
  report.advice.reach: 3a4f038a-2b110f8b
  report.advice.field-size: 132fe19c-798d1068
  report.advice.draws: 892b8e65-61feac51
  report.advice.length: ebd907f3-d281d8bb
  report.advice.coverage: 1da2d7c5-dd4e6d61
  report.advice.choice: 18a2b501-d1647a5f
  report.advice.lost-turns: 90a12dfa-d8f8d15c
  report.advice.skill: 26f85505-15026379
  report.map: 335dbb47-90ff9424
  report.map-note: 3f2ab10c-63a7e783
  report.owners: 6b13e1b1-59a732bb
  report.owners-note: 720d5cd5-ede64a37
  report.fields: 93e6c7e3-03277065
  report.fields-note: e893d378-8b488cbc
  report.fields-some: c6b5dd38-9c89c098
  report.spoiled: caa77167-7eca62d2
  report.margins: e31f07bf-8e4dd074
  report.margins-note: 442ebc19-2aa3062e
  report.ahead: 2831da6e-ee0c416d
  report.behind: 4a6de0b9-e679a95b
  report.styles: 016ef053-5f5fe95a
  report.styles-note: e46c7579-ade6b7df
  report.column.side: 79092554-e6a721a1
  report.column.first: 9c57091c-ecdf6d11
  report.style.random: 1197dfe3-104b6a42
  report.style.greedy: 4a214119-e9af8680
  report.style.racer: eb7b015b-5d3c4bcd
  report.style.prospector: 2c757729-f95343be
  report.style.commando: 77492d35-949afd35
  report.style.waller: 92a7321c-5dd48ac5
  report.style.packer: d28e0477-1467ed19
  report.style.child: e3727b2d-94890596
  report.style.planner: 5aec4efd-4302bd34
  report.habit.random: 754a53e1-c673a316
  report.habit.greedy: 9b923d32-c66c974d
  report.habit.racer: 3a5bad9d-1ffc05e6
  report.habit.prospector: 270e1e13-e8944f40
  report.habit.commando: 80de1e1e-5d3a96dd
  report.habit.waller: a1589f7e-a2786f4a
  report.habit.packer: fa418b5c-1f10a60e
  report.habit.child: 1a149ab0-876bda49
  report.habit.planner: e737a08b-7dd511e0
  report.checks: 4bbe6858-427f6137
  report.checks-note: ec370740-1d69222e
  report.check.starts: a0944a32-080d48d4
  report.check.first-rectangle: 1b3409f3-35390551
  report.check.reach: 8a178571-d882a1b0
  report.check.field-size: e38dd346-ca8d9cdf
  report.check.side-bias: 273a7993-00c123c4
  report.check.first-move-edge: f10de8a6-25f89497
  report.check.draws: f7036de8-d6d087bd
  report.check.length: 63007a0b-20503656
  report.check.coverage: 2fca408c-929eada2
  report.check.choice: ec65a20e-d52f1790
  report.check.lost-turns: 39902f3e-99600b0b
  report.check.skill: ed1c2583-28dee66c
  report.sample: 33f5a794-2eeb5e1f
  report.sample-note: 182b130b-143e9481
  report.limits: fadc16ce-d2d9a1f2
  rules.subtitle: 901b8d9f-16a4edec
  rules.players: a00beab4-b302d46e
  rules.age: c1d76a45-531de66e
  rules.needs: 68835c16-0d31d434
  rules.begin: aab9a4dc-8f4253e4
  rules.first: 6043e9e9-251e6685
  rules.roll: af801c3e-26b0fc0d
  rules.area: 206afc24-36976b44
  rules.turns: 1ada9616-76808dc3
  rules.side: 3d575a4c-a406910b
  rules.obstacles: 7243104c-320f7691
  rules.bonuses: 09f0a491-ca95c1e5
  rules.bonus: dff85fef-51466801
  rules.special: a00b5292-b5666cf4
  rules.commando: a450d0d8-bc462d2c
  rules.double: d59d589c-cb30ddf2
  rules.end: a00c224d-e3c3c41f
  rules.stuck: 1a7ed59a-0e634a0a
  rules.win: 3d208839-9e93af37
  rules.head-start-title: 455c84be-e3e795ec
  rules.head-start: fb1e274e-b8843841
  rules.caption.first: d338049d-b0f6f7c9
  rules.caption.turned: 2e100108-ccaa8031
  rules.caption.rival-start: 4fa2fc0d-72d19b67
  rules.caption.side: ffef463e-ad0e1488
  rules.caption.corner: 519464e5-1aa2e7c3
  rules.caption.obstacle: 5d07c4ab-a28e2a33
  rules.caption.whole-field: b2ef481b-a245a468
  rules.caption.spoiled-field: 92ab52c8-f532eb8a
  rules.caption.two-fields: a1a27d97-63c0a441
  rules.caption.commando: 6822d80c-57c96977
  rules.caption.double: f7ec9a80-582d0142
  rules.caption.no-room: 804d4dc8-783af499
  sheet.title: 80921350-4d7188a7
  sheet.tagline: f6c03ee4-8807c93c
  sheet.credit: a0aeec77-bab6f573
  sheet.more-rows: 9251ff17-5bf5edf5
  sheet.board-number: 3563d409-23088c58
  sheet.blank-name: fc887698-738a3c2c
  sheet.code: 995c1d75-423a6c89
  sheet.head-start: efd5b625-c11bc3e9
  sheet.head-starts: 44517e31-02940b67
  sheet.goal.solo: aa077e8a-05a59242
  sheet.goal.coop: 921e4fd4-7043dabb
  sheet.player.a: c22c196f-f57a093b
  sheet.player.b: 3e04658a-8fc0cfad
  sheet.player.c: 115bc125-77e42725
  sheet.player.d: ed2977d0-3c2dd816
  sheet.name: fe11d138-953fb417
  sheet.table.sum: d80e4129-36e9225c
  sheet.table.bonus: 5e59507e-a9a34f6a
  sheet.table.total: 03eece5a-4ffc4d38
  sheet.table.head-start: 455c84be-e3e795ec
  sheet.key.starts: 613a2dd9-665157a6
  sheet.key.obstacles: 255571ef-8d909f63
  sheet.key.fields: 33fed263-5579acdd
  sheet.key.forest: a85d53b4-01bfd710
  sheet.key.mountains: 34fc1185-5f306cbf
  sheet.key.desert: 0e82bc3a-940a3be3
  sheet.key.water: fb3314da-12791664
  sheet.key.obstacle: 13f5eff6-0127be98
  sheet.key.fertile: 3fc6626d-009b3ee7
  sheet.key.orchards: 2c4e4f79-6beaa64f
  sheet.key.minerals: dba9380f-dcee6b47
  sheet.key.science: 671731a8-44744573
  sheet.how: 15ddbde4-fcb6f8bb
  sheet.example: a151a203-608124e9
  sheet.rule.begin: 25004923-c2ddbfea
  sheet.rule.begin-named: 179fd870-d4432030
  sheet.rule.begin-many-named: 6916000a-899b9523
  sheet.rule.begin-many: 07ef8049-bf77643c
  sheet.rule.begin-solo: 66757bdf-b20303ae
  sheet.rule.begin-coop: ab7bd84f-8c9db6e8
  sheet.rule.roll: 6fa44df7-20e4314c
  sheet.rule.roll-special: f4496fdf-a8d945ef
  sheet.rule.grow: 1b28975d-120a2a69
  sheet.rule.grow-solo: d224025b-c4352328
  sheet.rule.bonus: 8a667512-2bef6bb9
  sheet.rule.double: d59d589c-cb30ddf2
  sheet.rule.commando: 62a49a73-67bc2674
  sheet.rule.stuck: bbb2ad63-95c3483c
  sheet.rule.win: 67008802-a2211a2f
  sheet.rule.win-solo: 23c605c2-fad2763a
  sheet.rule.win-coop: c7b34e4e-8ceadd10
  sheet.rule.turns: 28d3df48-16435c74
  sheet.dice.alike: 8a2feb9a-cf02c7f0
  sheet.dice.unlike: 7ce35b49-ae76146c
  dice.title: 3f0c8560-8b5b37bb
  dice.line: d9a7d27f-b30e1bd9
  dice.nets: 013c4d6a-e40bab83
  dice.nets-how: 8946a340-ccd220ae
  dice.spinners: 1afaded0-93273489
  dice.spinners-how: a01dfea1-9e6de611
  teacher.title: 82465b42-4d823302
  teacher.line: c98ee561-1a137247
  teacher.aim: 9198a4f2-844561e9
  teacher.aim-text: 7cc559c2-980f34e6
  teacher.needs: 2aa5357d-bf56fd82
  teacher.needs-text: f192c838-f1541354
  teacher.time: f18859cb-49cd02e2
  teacher.time-text: 6e7361be-fb137c75
  teacher.lesson: daa46469-8d94bbb4
  teacher.step.show: 9da7c091-804af0f3
  teacher.step.hand-out: 005bd572-98c429cb
  teacher.step.play: 55c11c69-d34acddf
  teacher.step.finish: 6500ca59-63bcbc0c
  teacher.talk: 6bda7701-a40eaabb
  teacher.ask.turn: 2b886bb4-29bdec5b
  teacher.ask.same: 6c072c36-c8b0852e
  teacher.ask.bonus: e4be1dea-b4e387be
  teacher.ask.late: 5fb1e5b7-08906586
  teacher.adapt: c6b1a8e8-3dde8030
  teacher.adapt.support: 3508b272-4b12e863
  teacher.adapt.stretch: a6abe21d-c21c5d5c
  teacher.fair: 537b41c4-dd392488
  teacher.fair-text: d56759e9-ee7f602d
  teacher.fair-limits: a3435d00-66ae9ab5
  teacher.fair-turns: 9ff0ffbf-3d2bd6b5
  teacher.goals: 159d309c-8859f498
  teacher.goals-text: 96620959-61d1dc64
  teacher.boards: a154160b-6454d971
  teacher.reprint: d31389ed-0cc07189
  teacher.figures: 3861748b-fc6bd87b
  teacher.column.board: 99970443-af4d55f7
  teacher.column.code: d7279fa6-eb995622
  teacher.column.pupils: a00392f5-04be532c
  teacher.column.head-start: 455c84be-e3e795ec
  teacher.column.minutes: 6fd6733f-e2a671d3
  teacher.column.side: 0b58f760-355013ff
  teacher.column.first: 9c57091c-ecdf6d11
  teacher.column.chooser: 691d1d97-2e720da6
  teacher.column.goals: 06e5312b-54daef09
