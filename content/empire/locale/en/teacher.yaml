# The teacher's pages of a class set.
kind: catalogue
lang: en
strings:
  teacher.title: Teacher’s notes
  teacher.line:
    one: 'Multiplication Empire: {n} board of {size} squares'
    other: 'Multiplication Empire: {n} different boards of {size} squares'

  teacher.aim: The aim
  teacher.aim-text: Pupils practise the times tables up to **{a} {times} {b}** and see each product as the area of a rectangle. They also multiply by a bonus and keep a running total.
  teacher.needs: What you need
  teacher.needs-text: For each board, its printed sheet, **two dice** ({dice}), and a pen or crayon of a different colour for each player.
  teacher.time: Playing time
  teacher.time-text:
    one: About **{n} minute** a game. Simulated games last about {turns} turns in all, and we assume {seconds} seconds a turn; no class was timed.
    other: About **{n} minutes** a game. Simulated games last about {turns} turns in all, and we assume {seconds} seconds a turn; no class was timed.

  teacher.lesson: Running the lesson
  teacher.step.show: '**Show one move.** Roll two dice, draw the rectangle and count its squares row by row. Write the multiplication, then turn the rectangle and ask what has changed.'
  teacher.step.hand-out: '**Hand out the sheets.** Read the rules on them together, and point out the line under the title: a head start or a goal is printed there.'
  teacher.step.play: '**Let them play.** Pupils say each multiplication aloud, check each other’s answers and fill in a row of their table for each move.'
  teacher.step.finish: '**Keep five minutes for the end.** If time runs out, finish the round, so that everyone has had as many turns, and compare the totals.'
  teacher.talk: Questions to ask afterwards
  teacher.ask.turn: Why does a rectangle keep its area when you turn it?
  teacher.ask.same: Which different rolls gave the same area?
  teacher.ask.bonus: Which roll did you hope for next to a bonus field, and why?
  teacher.ask.late: Why are small rolls more useful near the end?

  teacher.adapt: Easier and harder
  teacher.adapt.support: '**Pupils who need help** can count the squares, keep a times table beside them, or play as a team of two.'
  teacher.adapt.stretch: '**Pupils who finish early** can check their total by adding up the areas on the board, or work out the best roll for each field that is left.'

  teacher.fair: Are the boards fair?
  teacher.fair-text: 'A computer played at least **{games}** fresh games on each board, in {styles} styles of play. On a perfectly fair board each player would win {fair} games in 100. On these boards, head starts included, the best-placed player wins no more than about **{worst}**, in the style that favours them most.'
  teacher.fair-limits: Children do not play quite like a computer, and the dice decide many single games.
  teacher.fair-turns: The figures are for games played to the end. With a fixed number of turns they may differ.
  teacher.goals: The goals
  teacher.goals-text: Nobody plays against anybody, so there is no head start. The goals for one, two and three stars are estimated from each board’s open squares, bonus fields and dice. Most games should earn one star; three need good planning and some luck.

  teacher.boards: The boards
  teacher.reprint: 'A lost sheet can be printed again from its code: **{command}**'
  teacher.figures: The figures are games in 100, in the style of play that gave the least fair result; ± is the margin of error (95%). **Better side** and **Going first** are the extra wins that each brings. **Best chance** is how often the best-placed player wins.
  teacher.column.board: {text: Board, note: Heads a narrow column of numbers and small pictures.}
  teacher.column.code: {text: Code, note: Heads the column of board codes.}
  teacher.column.pupils: {text: Pupils, note: Heads the column of names.}
  teacher.column.head-start: {text: Head start, note: Heads a narrow column of points.}
  teacher.column.minutes: {text: Minutes, note: Heads a narrow column of playing times.}
  teacher.column.side: {text: Better side, note: Heads a narrow column. The extra wins of the better start.}
  teacher.column.first: {text: Going first, note: Heads a narrow column. The extra wins of moving first.}
  teacher.column.chooser: {text: Best chance, note: Heads a narrow column of games in 100.}
  teacher.column.goals: {text: Goals, note: 'Heads a column of three totals, for one, two and three stars.'}
