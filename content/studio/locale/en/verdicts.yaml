# What the checks of an Empire map find. A `thing` always stands in the nominative.
kind: catalogue
lang: en
strings:
  verdict.pass: Passes
  verdict.fail: Fails
  verdict.inconclusive: Unclear
  checks.passed:
    one: '{n} check passes'
    other: '{n} checks pass'
  player.a: Red
  player.b: Blue
  player.c: Green
  player.d: Purple
  turn.0: First
  turn.1: Second
  turn.2: Third
  turn.3: Fourth
  mover.0: Whoever goes first
  mover.1: Whoever goes second
  mover.2: Whoever goes third
  mover.3: Whoever goes fourth
  place: row {row}, column {column}
  thing.at: '{what} at {place}'
  thing.more: '{n} more'
  thing.field: the ×{times} field
  thing.forest: the forest
  thing.mountains: the mountains
  thing.desert: the desert
  thing.water: the water
  thing.obstacle: the wall
  thing.start: '{player}’s start'
  square.field: Bonus field ×{times}
  square.forest: Forest
  square.mountains: Mountains
  square.desert: Desert
  square.water: Water
  square.obstacle: Wall
  square.start: '{player}’s start'
  square.open: Open square
  style.random: Random
  style.greedy: Greedy
  style.racer: Racer
  style.prospector: Prospector
  style.commando: Commando
  style.waller: Waller
  style.packer: Packer
  style.child: Child
  style.planner: Planner
  style.random-hint: Places its rectangles anywhere.
  style.greedy-hint: Takes the most points each turn.
  style.racer-hint: Races for the nearest bonus field.
  style.prospector-hint: Heads for where the fields are richest.
  style.commando-hint: Drops its commando early.
  style.waller-hint: Tries to wall you in.
  style.packer-hint: Packs its rectangles tightly.
  style.child-hint: Misses some of its chances.
  style.planner-hint: Looks ahead before it moves.
  check.starts: Starts
  check.first-rectangle: Room to begin
  check.reach: Reach
  check.field-size: Bonus fields
  check.side-bias: Better side
  check.first-move-edge: Going first
  check.draws: Draws
  check.length: Length
  check.coverage: Use of the board
  check.choice: Choices
  check.lost-turns: Lost turns
  check.skill: Skill
  lean.wins: '{who} wins {wins} games in 100 in the {style} style; {fair} would be fair.'
  lean.close: That is too close to the limit to be sure.
  cause.is: 'The cause: {things}. With that gone, it would be {wins}.'
  cause.worse: It is made worse by {things}. With that gone, it would be {wins}.
  cause.bare.side-bias: The starts are unequal even on a bare board.
  cause.bare.first-move-edge: The first to move takes too much room even on a bare board.
  cure.head-start:
    one: A head start of {n} point cures it.
    other: A head start of {n} points cures it.
  cure.none: No head start cures it for every style of play.
  cure.apply: Set this head start
  pass.side-bias: No start is worth more than {points} extra wins in 100.
  pass.first-move-edge: The order of play is worth no more than {points} extra wins in 100.
  pass.starts: Each player has a start of their own.
  fail.starts: Two starts touch, at {place}. Move them apart.
  pass.reach: 'Squares that a player cannot grow to: {figure}.'
  fail.reach: A player cannot grow to the squares at {place}. Open a way in, or fill them with an obstacle.
  pass.field-size: No field is too large or too cramped to be won.
  fail.field-size: No roll covers the whole field at {place}. Make it smaller, or give it room.
  figure.first-rectangle: 'Rolls that fit at the tightest start: {figure}.'
  figure.draws: 'Games that end in a draw: {figure}.'
  figure.length: 'Rectangles that each player draws: about {figure}.'
  figure.coverage: 'Open squares that a game covers: {figure}.'
  figure.choice: 'Turns that offer a real choice: {figure}.'
  figure.lost-turns: 'Turns that each player loses: about {figure}.'
  figure.skill: 'Games that careful play wins against random play: {figure}.'
  advice.first-rectangle: Clear some room at {place}, or move the start.
  advice.draws: A larger board, or a few fields, will spread the scores.
  advice.length: 'That is over too soon: use a larger board.'
  advice.too-long: 'That takes too long: use a smaller board, or larger dice.'
  advice.coverage: Widen the narrow places, or use smaller dice.
  advice.choice: Give the players more room, or smaller dice.
  advice.lost-turns: 'The end drags: fill in the narrow places, or use smaller dice.'
  advice.skill: 'Luck alone decides: add room and fields, so that choices matter.'
