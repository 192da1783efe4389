kind: toy-pile
stones: 12
