# The terms that every sheet, rule and legend keeps the same. `/` adds forms whose stem changes.
kind: glossary
terms:
  Multiplication Empire: {pl: Imperium mnożenia, cs: Říše násobení, note: The game's name.}
  start: {pl: punkt startowy / start, cs: start, note: The square from which a player's empire grows.}
  head start: {pl: fory / forów, cs: náskok, note: Points with which a later player begins.}
  rectangle: {pl: prostokąt, cs: obdélník}
  area: {pl: pole powierzchni / pole, cs: obsah, note: The number of squares in a rectangle.}
  square: {pl: kratka, cs: čtvereček, note: One cell of the grid.}
  forest: {pl: puszcza, cs: prales}
  mountains: {pl: góry, cs: hory}
  desert: {pl: pustynia, cs: poušť}
  fertile fields: {pl: żyzne pola, cs: úrodná pole}
  orchards: {pl: sady, cs: sady}
  minerals: {pl: minerały, cs: nerosty}
  science: {pl: nauka, cs: věda}
  commando: {pl: oddział komandosów / komandosi, cs: komando}
  lose a turn: {pl: stracić kolejkę / traci kolejkę, cs: ztratit tah / ztrácí tah}
