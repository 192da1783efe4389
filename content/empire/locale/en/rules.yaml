# The full page of rules. Readers are eight to ten years old. The numbers in captions come from the engine.
kind: catalogue
lang: en
strings:
  rules.subtitle: Roll the dice, draw a rectangle, claim the land.
  rules.players: 2–4 players
  rules.age: Ages 8+
  rules.needs: Two dice, coloured pens

  rules.begin: Build your empire
  rules.who-begins:
    text: '**The younger player** picks a colour, and with it a start, and goes first. Three or four play in the order Red, Blue, Green, Purple. The youngest takes Red, unless names are printed.'
    note: 'The colours are the sheet.player strings.'
  rules.roll: '**Roll two dice.** They give the sides of a rectangle. Draw it either way round. Your first one covers your own start. None may cover a rival’s start.'
  rules.score: '**Multiply**, and write the area inside. These are your points.'
  rules.turns: '**Take turns.** If your rectangle fits anywhere, you must draw it.'
  rules.side: '**Grow.** Each new rectangle shares a side, or a part of one, with one of yours. Rectangles never overlap.'
  rules.obstacles: '**Go round obstacles:** forest {fir}, mountains {peak}, desert {cactus}, water and walls. You may build right beside them.'

  rules.bonuses: Win a bonus
  rules.field:
    text: '**Bonus fields** carry a number: fertile fields {fertile-fields}, orchards {orchards}, minerals {minerals} and science {science}. Cover a whole field in one move, and score the area times that number. Write those points instead of the area, and circle them.'
    note: 'Rule 7. The circled number is written in the rectangle in place of its area.'

  rules.special: Special moves
  rules.commando: '**Commando** {commando} Once a game, after your first rectangle, you may take any free square instead of rolling. Decide before you roll, and keep off starts. It scores like a rectangle of one square, and you can grow from it.'
  rules.double: '**Double 1?** Mark the square and roll again.'

  rules.end: The end
  rules.lost:
    text: '**No room?** Tick a lost turn. Lose three in a row and you stop. The others play on, until they stop too or the board is full.'
    note: 'Rule 10. There are boxes to tick for lost turns.'
  rules.highest: 'Add up your points and any head start. **The highest total wins.** Equal totals are a draw.'
  rules.head-start-title: Head start
  rules.head-start: Going first is a help, so some boards give the later players a few points to begin with. The top of the sheet says how many.

  rules.caption.first: '{a} {times} {b} = **{area}**'
  rules.caption.turned: Turned round, it is still **{area}**.
  rules.caption.rival-start: Keep off a rival’s start.
  rules.caption.side: It shares a side.
  rules.caption.corner: A corner is not enough.
  rules.caption.obstacle: The forest is in the way.
  rules.caption.whole-field: 'A whole field: {area} {times} {field1} = **{points}**'
  rules.caption.spoiled-field: Only a part scores **{points}**, and spoils the field.
  rules.caption.two-fields: 'Two fields: {area} {times} {field1} {times} {field2} = **{points}**'
  rules.caption.commando: Over the mountains, and on from there.
  rules.caption.double: One square, then another roll.
  rules.caption.no-room: '{a} {times} {b} fits nowhere: a lost turn.'
