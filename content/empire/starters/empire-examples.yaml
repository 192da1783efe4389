# Short games of Multiplication Empire, as pictures for a rule sheet of your own:
#   - figure: {from: FILE, show: corner, caption: "{a} {times} {b} does not fit here", mark: wrong}
# The engine plays every move. An illegal one is an error, and so is a legal one marked `refused`.
kind: empire-examples
examples:
  corner:
    grid: |
      A....FF
      ......F
      .......
      M......
      MM....B
    moves:                                    # Red (A) moves first, then the players take turns
      - {roll: [3, 2], row: 1, column: 1}     # 3 squares across and 2 down, from this top left square
      - {roll: [1, 2], row: 4, column: 7}
      - {roll: [2, 2], row: 3, column: 4, refused: no-shared-side}
