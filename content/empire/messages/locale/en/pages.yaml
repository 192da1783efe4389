kind: catalogue
lang: en
strings:
  empire.the-pupil: the pupil {name}
  empire.the-name: the name {name}
  empire.no-example: there is no example {name}
  empire.stale-code: this code would reprint another board, so it is left off the sheet
  empire.stale-code.advice: The board was changed after it got its code. Remove the `code` line.

  empire.sheet-does-not-fit: a board of {width}×{height} {squares} does not fit on {paper}, with its rules and tables
  empire.turns-do-not-fit: a board of {width}×{height} {squares} does not fit on {paper} with tables for {turns} turns
  empire.squares-of: squares of {side:g} mm
  empire.squares-of-at-least: squares of at least {side:g} mm
  empire.would-fit: "What would fit: {cures}."
  empire.little-would-fit: "What would fit: a smaller board, on --paper a3, without --square or --turns."
  empire.cure-or: "{first}; or {second}"
  empire.cure-board: a board of {width}×{height}

  empire.how-many-boards: say how many boards to print
  empire.how-many-boards.advice: "Give --boards 30, or a class list: --names FILE."
  empire.too-few-for-pupils: "{boards} boards are too few for {pupils} pupils"
  empire.too-few-for-pupils.advice: Ask for {least} or more, or leave out --boards.
  empire.no-code: there is no code to print
  empire.no-code.advice: Give the code that is printed at the top of the sheet.
  empire.players: a board is for {least} to {most} players, not {value}
  empire.players.advice: For one player, use --play solo. Larger groups can play in teams.
