# The players' plates and score rows. Readers are eight to ten years old.
kind: catalogue
lang: en
strings:
  sheet.name: {text: Name, note: Beside the line on which a pupil writes their name.}
  sheet.table.sum: {text: Dice and area, note: 'Heads the column of __ × __ = __.'}
  sheet.table.bonus: {text: Bonus, note: Heads a narrow column for the number of a bonus field.}
  sheet.table.points: {text: Points, note: 'Heads a narrow column for what one move scores: its area times its bonus.'}
  sheet.table.total: {text: Total, note: Heads a narrow column for the running total.}
  sheet.table.head-start: {text: Head start, note: Beside a blank for the points with which a player begins.}

  sheet.plate.commando: {text: Commando, note: Beside the box that is ticked when the commando has been used. Short.}
  sheet.plate.lost: {text: Lost turns, note: 'Beside three boxes, for turns lost in a row. Short.'}
  sheet.plate.rub-out:
    text: Lost a turn? Tick it. When you draw again, rub those ticks out.
    note: Under the three boxes for lost turns. Only turns lost in a row count.
  sheet.plate.turns: {text: Turns, note: 'Before numbered boxes, one to tick for each turn of the game.'}
  sheet.plate.total: {text: Final total, note: Beside a blank for a player's points at the end of the game. Short.}
  sheet.plate.winner: {text: Winner, note: 'Beside a box that the winner ticks, girl or boy. Short.'}
  sheet.plate.stars: {text: Stars, note: Beside three stars to colour in.}
  sheet.plate.team-total: {text: Team total, note: Beside a blank for all the players' points together.}
  sheet.plate.first-game: {text: My first game, note: 'In a return game, beside a blank for the points from the game before.'}
  sheet.plate.both-games: {text: Both games, note: Beside a blank for a player's points from two games together.}

  sheet.scores.title: {text: Score sheet, note: The title of the page of score rows.}
  sheet.scores.how:
    text: '**Use one row for each rectangle.** A commando is 1 {times} 1. A lost turn takes no row: tick it on the board’s page.'
    note: Times is the sign for multiplying.
