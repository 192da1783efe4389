kind: catalogue
lang: en
strings:
  empire.ragged-painting: the rows differ in length
  empire.cannot-write-painting: cannot write changes into a map laid out like this
  empire.cannot-write-painting.advice: Write each key on one line.
  empire.illegal-move: "a move breaks the rules: {fault}"
  empire.illegal-move.advice: Begin a new game.
