# The rules on the board's page, and the page of paper dice. Readers are eight to ten years old.
kind: catalogue
lang: en
strings:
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
