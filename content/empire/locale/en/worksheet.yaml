# The exercises after a game, whose readers are eight to ten years old, and the teacher's key to them.
kind: catalogue
lang: en
strings:
  worksheet.title: {text: After the game, note: The name of the page of exercises.}
  worksheet.line: {text: '**After the game:** puzzles from a game on this board', note: Under the game's title. One line.}

  worksheet.areas: {text: Find the area, note: A task's title. Short.}
  worksheet.areas.how: {text: Count the squares along two sides of each lettered rectangle. Multiply them. Leave bonuses out., note: The pupil fills in __ × __ = __.}
  worksheet.sides: {text: The missing side, note: A task's title. Short.}
  worksheet.sides.how: {text: 'A cloud hides part of each rectangle. Its area is written inside. How long is the side with the question mark?', note: A question mark stands over the side that is not given.}
  worksheet.place: {text: The best move, note: A task's title. Short.}
  worksheet.place.how:
    text: Write the points for each dashed rectangle and tick the best. Only a whole bonus field multiplies the area.
    note: Three pictures show one roll drawn in three places.
  worksheet.working: {text: Working, note: Begins a line on which the pupil works out a sum. One short word.}
  worksheet.roll: {text: The best roll, note: A task's title. Short. A roll is what two dice show.}
  worksheet.roll.how:
    text: Which roll fits in the picture, beside this player’s rectangles, and scores most? Tick it, draw it and work out its area.
    note: The player is named beside this. There are three rolls to choose from, and a part of the board.
  worksheet.winner: {text: 'Who wins?', note: A task's title. Short.}
  worksheet.winner.how: {text: 'Add up each player’s points and tick the winner. How far is the winner ahead of second place?', note: For two to four players.}
  worksheet.stars: {text: 'How many stars?', note: A task's title. Short.}
  worksheet.stars.how: {text: 'Add up the points. How many stars does the total earn?', note: The points that each star needs are shown beside this.}
  worksheet.stars.how-team: {text: 'Add up each player’s points, then the team’s. How many stars do they earn?', note: The points that each star needs are shown beside this.}
  worksheet.earlier: {text: Points so far, note: Heads a narrow column for the points of all but the last moves.}
  worksheet.last: {text: Last moves, note: Heads the points of a player's last one to three moves.}
  worksheet.lead: {text: Points ahead, note: Above a blank for the winner's total less that of second place. Short.}

  worksheet.key: {text: Answers, note: The title of the teacher's key.}
  worksheet.key.line: {text: 'Multiplication Empire: after the game', note: Under the title of the teacher's key.}
  worksheet.key.how:
    text: A computer played a game on each board, and the exercises come from that game. The two sides of a rectangle may be written in either order. Each picture shows the best move; where pupils draw it themselves, another place may be right too.
    note: For the teacher.
  worksheet.key.best: {text: 'Best: **{letter}**', note: The letter of the best move or roll.}
  worksheet.key.no-room: {text: '{roll}, no room', note: 'Roll is like J: 5 × 6. It fits nowhere.'}
  worksheet.key.winner: {text: '**{player}** wins by {lead}', note: 'Player is a colour, like Red. Lead is a sum, like 240 − 231 = 9.'}
  worksheet.key.team: {text: 'Team: {total}', note: 'Total is a sum, like 120 + 95 = 215.'}
  worksheet.key.stars: {text: 'Stars: **{stars}**', note: Stars is a number from 0 to 3.}
