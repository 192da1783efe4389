# Written by tools/bundle_language.py: the English that each string was translated from.
kind: catalogue
lang: pl
sources:
  game.underwater: 53bd1c14-9cedb22b
  kind.seabed-board: 817d79f3-f20e7d6c
  kind.seabed-kit: 32050b02-8d268c41
  library.kit: 51fe211e-e08b0b16
  library.kit-hint: 46acb033-532f8f82
  library.deal: 27ced90a-60f9c15c
  library.deal-hint: 108ab941-eb5ed1e7
  library.do-deal: 393f1051-713b1967
  option.deal.group: f4424825-009bf587
  option.deal.group.advanced: 45f80a27-be631e0a
  option.deal.group.basic: 51b85a57-8c41bb48
  option.deal.group.unset: 5cbeb154-7b5609ab
  option.deal.quick_start: 7af4fdcc-992c51eb
  option.deal.seed: 1e6bb3cd-01a8361c
  option.deal.seed.unset: 6abc7bb5-13359504
  option.deal.side: ae1792a9-f30a7aa8
  option.deal.side.unset: 7e6d0de1-7c3bcdb2
  option.deal.variant: 3efe8631-98898d85
  option.deal.variant.choice: 2d77c165-62f9a548
  option.deal.variant.museum: 65eb4141-18e30ecb
  option.deal.variant.museum-race: 0d367ee1-fd4c5857
  option.deal.variant.race: 63df6c9c-1d871a2f
  option.deal.variant.solo: af32ab2f-11a0fd69
  option.deal.variant.standard: f4fee7da-c220bb25
