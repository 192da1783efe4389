# The pupils' sheet and the page of paper dice. Readers are eight to ten years old.
kind: catalogue
lang: en
strings:
  sheet.title: Multiplication Empire
  sheet.tagline: Roll the dice, multiply, and build the greatest empire!
  sheet.credit: After the worksheet “Zbuduj swoje IMPERIUM mnożenia” by Małopolskie Centrum Nauki Cogiteon.
  sheet.more-rows: Out of rows? Use the back of the page.
  sheet.board-number: {text: 'Board {n}', note: The name of one board of a class set.}
  sheet.blank-name: {text: 'Blank board {size}', note: 'Size is like 10 × 10.'}
  sheet.code: {text: Board code, note: Above the code from which the board can be printed again.}
  sheet.head-start:
    one: '**Head start:** whoever goes second begins with **{n} point**.'
    other: '**Head start:** whoever goes second begins with **{n} points**.'
  sheet.head-starts:
    text: '**Head start:** in the order of play, begin with **{points}** points.'
    note: 'Points is a list, like 0, 4 and 8.'
  sheet.goal.solo: 'Your goal, in points: {star} **{good}**   {star}{star} **{better}**   {star}{star}{star} **{best}**'
  sheet.goal.coop: 'Your team’s goal: {star} **{good}**   {star}{star} **{better}**   {star}{star}{star} **{best}**'

  sheet.player.a: {text: Red, note: 'The player with the red pen, as a name. Short.'}
  sheet.player.b: {text: Blue, note: 'The player with the blue pen, as a name. Short.'}
  sheet.player.c: {text: Green, note: 'The player with the green pen, as a name. Short.'}
  sheet.player.d: {text: Purple, note: 'The player with the purple pen, as a name. Short.'}
  sheet.name: {text: Name, note: Beside the line on which a pupil writes their name.}
  sheet.table.sum: {text: Dice and area, note: 'Heads the column of __ × __ = __.'}
  sheet.table.bonus: {text: Bonus, note: Heads a narrow column for the area times a field's number.}
  sheet.table.total: {text: Total, note: Heads a narrow column for the running total.}
  sheet.table.head-start: {text: Head start, note: 'The first row: points with which a player begins.'}

  sheet.key.starts: {text: Starts, note: 'Legend: the squares from which the players begin.'}
  sheet.key.obstacles: {text: Obstacles, note: 'Legend: squares that cannot be covered.'}
  sheet.key.fields: Bonus fields
  sheet.key.forest: {text: forest, note: 'Legend: an obstacle.'}
  sheet.key.mountains: {text: mountains, note: 'Legend: an obstacle.'}
  sheet.key.desert: {text: desert, note: 'Legend: an obstacle.'}
  sheet.key.water: {text: water, note: 'Legend: a river, a lake or the sea.'}
  sheet.key.obstacle: {text: wall, note: 'Legend: an obstacle drawn as bricks.'}
  sheet.key.fertile: {text: fertile fields, note: 'Legend: a bonus field, drawn as wheat.'}
  sheet.key.orchards: {text: orchards, note: 'Legend: a bonus field, drawn as apples.'}
  sheet.key.minerals: {text: minerals, note: 'Legend: a bonus field, drawn as gems.'}
  sheet.key.science: {text: science, note: 'Legend: a bonus field, drawn as flasks.'}

  sheet.how: How to play
  sheet.example: {text: Example, note: A label beside a small drawing of two moves.}
  sheet.rule.begin: '**The younger player** picks a colour and goes first. Then take turns.'
  sheet.rule.begin-named: '**The younger player** goes first. Take turns. Your colour is next to your name.'
  sheet.rule.begin-many-named: '**The youngest player** goes first. Find your colour, and take turns in this order: {order}'
  sheet.rule.begin-many: '**The youngest player** picks a colour and goes first. Take turns in this order: {order}'
  sheet.rule.begin-solo: '**You play alone.** Make your empire as great as you can.'
  sheet.rule.begin-coop: '**You are a team.** Each of you plays one colour. Take turns and plan together.'
  sheet.rule.roll: '**Roll two dice.** Draw a rectangle with those sides, either way round. Write its area inside.'
  sheet.rule.roll-special:
    text: '**Roll two dice** ({dice}). Draw a rectangle with those sides, either way round. Write its area inside.'
    note: Dice is one of the sheet.dice strings.
  sheet.rule.grow: '**Grow.** Your first rectangle covers your start. Each new one shares a side with one of yours. Keep off obstacles, rectangles and other starts.'
  sheet.rule.grow-solo: '**Grow.** Your first rectangle covers the start. Each new one shares a side with an earlier one. Keep off obstacles and rectangles.'
  sheet.rule.bonus: '**Bonus.** Cover a whole bonus field in one move, and score the area times its number.'
  sheet.rule.double: '**Double 1?** Mark the square and roll again.'
  sheet.rule.commando: '**Commando** {commando} Once a game, after your first rectangle, take any free square instead of rolling. You can grow from it.'
  sheet.rule.stuck: '**No room?** You lose the turn. Lose three in a row and you stop.'
  sheet.rule.win: '**The highest total wins**, once everyone has stopped.'
  sheet.rule.win-solo: '**Count your stars.** How many did your total earn?'
  sheet.rule.win-coop: '**Add your totals together** at the end. How many stars did you earn?'
  sheet.rule.turns:
    one: '**You have {n} turn.** Use one row of your table for it.'
    other: '**You have {n} turns.** Use one row of your table for each, even a lost one.'
  sheet.dice.alike: {text: 'each numbered {faces}', note: 'Faces is like 1–10, or 2, 3, 5, 5.'}
  sheet.dice.unlike: {text: 'one numbered {first}, the other {second}', note: 'Each is like 1–10, or 2, 3, 5, 5.'}

  dice.title: Paper dice and spinners
  dice.line: {text: "Two dice, {dice}.", note: Dice is one of the sheet.dice strings.}
  dice.nets: {text: Dice, note: A heading.}
  dice.nets-how: '{scissors} Cut along the solid lines. Fold along the dashed ones. Glue the tabs inside.'
  dice.spinners: {text: Spinners, note: A heading. A spinner is a dial that is used in place of a die.}
  dice.spinners-how: Put a paper clip on the dot, hold it there with the tip of a pencil, and flick it.
