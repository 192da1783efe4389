# A rule sheet. Print it with: boardpress build THIS-FILE
# Write **bold** and *italic*, and an icon's name in braces.
# Put text in quotes if it holds ": " or begins with { or *.
kind: rules
lang: en                 # the language that you write in
title: Herb Market
subtitle: Gather, dry and sell before the frost comes.
facts: [2–4 players, 15 minutes, Ages 7 and up]
footer: Herb Market is an example that comes with Boardpress.
columns: 2               # or 1
layout: page             # or booklet, side-by-side, large
blocks:
  - lead: You keep a stall at the autumn market. Collect bunches of one herb, and sell them while the price is high.

  - heading: Setting up
  - steps:
      - Shuffle the herb cards and deal **four** to each player.
      - Turn three cards face up. They are the **market**.
      - Put the other cards beside them, face down. The youngest player begins.

  - heading: Your turn
  - Do one of these things. Then the player on your left goes.
  - list:
      - "**Gather.** Take a card from the market, and fill the gap from the pile."
      - "**Swap.** Trade two cards from your hand for two in the market."
      - "**Sell.** Lay down a bunch of one herb, and take its price in coins."
  - title: A full basket
    note: You may hold seven cards at most. With seven in hand, you must swap or sell.

  # A figure is drawn from the game's own files, so it always matches what you print:
  # - figures:
  #     - {from: herbs.csv, show: Basil, caption: A common herb}
  #     - {picture: stall.png, caption: Your stall}

  - heading: Prices
  - table:
      - [Bunch, Common herb, Rare herb]
      - [Two cards, 2, 4]
      - [Three cards, 5, 8]
      - [Four or more, 9, 14]

  - heading: The frost
  - The game ends when the market cannot be filled. Herbs left in your hand are worth nothing. The richest player wins.
