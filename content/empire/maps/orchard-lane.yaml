# A short first game, with four-sided dice: no product passes 100.
# A map of our own: the worksheet that the game comes from has none.
kind: empire-map
name: Orchard Lane
dice: d4
head_start: 8
grid: |
  FFF.........DD
  FF..3....2...D
  ..............
  .A....FF......
  .....FFF...4..
  ..5......M.4..
  ..4.M......5..
  ..4...FFF.....
  ......FF....B.
  ..............
  D...2....3..FF
  DD.........FFF
