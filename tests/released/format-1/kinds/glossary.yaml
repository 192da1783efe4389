# The terms that translators should keep the same. Keep this file in your game's folder:
# `translate export` lists the terms first, and `import` and `status` check them.
kind: glossary
terms:
  market: {pl: targ, cs: trh, note: The three face-up cards.}
  # Endings may change freely. After a slash, add any form whose stem changes too.
  bunch: {pl: pęczek, de: Strauß / Sträuße}
  coin:
