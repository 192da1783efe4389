# The board's page. Readers are eight to ten years old.
kind: catalogue
lang: en
strings:
  sheet.title: Multiplication Empire
  sheet.rematch: {text: Rematch, note: 'The title of the page on the back: a second game, in which the players change colours.'}
  sheet.tagline: Roll the dice, multiply, and build the greatest empire!
  sheet.credit: After the worksheet “Zbuduj swoje IMPERIUM mnożenia” by Małopolskie Centrum Nauki Cogiteon.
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
