kind: catalogue
lang: uk
game: ../herbs.csv
files:
- ../herbs.csv
texts:
- source: Basil
  text: Базилік
- source: Gain 2 {coin}.
  text: Отримай 2 {coin}.
