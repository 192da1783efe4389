# The pictures in the rules. Each is played by the engine when it loads, so none can break a rule.
kind: empire-examples
examples:
  opening:
    grid: |
      A...FFF...DD
      ....FF....DD
      .......44..D
      ....2.......
      MM..2.......
      MMM........B
    moves:
      - {roll: [4, 2], row: 1, column: 1}
      - {roll: [3, 3], row: 4, column: 10}
      - {roll: [2, 3], row: 3, column: 4}
  first:
    grid: &meadow |
      A....FF
      ......F
      .......
      M......
      MM....B
    moves:
      - {roll: [3, 2], row: 1, column: 1}
  turned:
    grid: *meadow
    moves:
      - {roll: [2, 3], row: 1, column: 1}
  rival-start:
    grid: |
      A....FF
      ......F
      .......
      ....B..
      MM.....
    moves:
      - {roll: [5, 4], row: 1, column: 1, refused: rival-start}
  side:
    grid: *meadow
    moves:
      - {roll: [3, 2], row: 1, column: 1}
      - {roll: [1, 2], row: 4, column: 7}
      - {roll: [2, 2], row: 3, column: 3}
  corner:
    grid: *meadow
    moves:
      - {roll: [3, 2], row: 1, column: 1}
      - {roll: [1, 2], row: 4, column: 7}
      - {roll: [2, 2], row: 3, column: 4, refused: no-shared-side}
  obstacle:
    grid: *meadow
    moves:
      - {roll: [3, 2], row: 1, column: 1}
      - {roll: [1, 2], row: 4, column: 7}
      - {roll: [3, 2], row: 1, column: 4, refused: obstacle}
  whole-field:
    grid: &orchard |
      A....DD
      ......D
      ....3..
      ....3..
      F.....B
    moves:
      - {roll: [2, 2], row: 1, column: 1}
      - {roll: [1, 2], row: 4, column: 7}
      - {roll: [4, 2], row: 3, column: 2}
  spoiled-field:
    grid: *orchard
    moves:
      - {roll: [2, 2], row: 1, column: 1}
      - {roll: [1, 2], row: 4, column: 7}
      - {roll: [3, 2], row: 2, column: 3}
  two-fields:
    grid: |
      A....DD
      ......D
      .......
      .22.5..
      F.....B
    moves:
      - {roll: [2, 2], row: 1, column: 1}
      - {roll: [1, 2], row: 4, column: 7}
      - {roll: [4, 2], row: 3, column: 2}
  commando:
    grid: |
      A.M....
      ..M....
      .MM....
      .M.....
      MM....B
    moves:
      - {roll: [2, 2], row: 1, column: 1}
      - {roll: [1, 2], row: 4, column: 7}
      - {commando: true, row: 1, column: 4}
      - {roll: [2, 1], row: 5, column: 5}
      - {roll: [3, 2], row: 1, column: 5}
  double:
    grid: *meadow
    moves:
      - {roll: [2, 2], row: 1, column: 1}
      - {roll: [1, 2], row: 4, column: 7}
      - {roll: [1, 1], row: 2, column: 3}
      - {roll: [2, 3], row: 2, column: 4}
  no-room:
    grid: *meadow
    moves:
      - {roll: [4, 2], row: 1, column: 1}
      - {roll: [3, 3], row: 3, column: 5}
      - {roll: [5, 4]}
