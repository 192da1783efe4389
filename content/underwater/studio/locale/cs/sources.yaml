# Written by tools/bundle_language.py: the English that each string was translated from.
kind: catalogue
lang: cs
sources:
  game.underwater: 53bd1c14-a9afa1ed
  kind.seabed-board: 817d79f3-dfb8080c
  kind.seabed-kit: 32050b02-f81c1599
  library.kit: 51fe211e-00690d51
  library.kit-hint: 46acb033-659237ac
  library.deal: 27ced90a-b92809b7
  library.deal-hint: 108ab941-45ca9b93
  library.do-deal: 393f1051-8b342404
  option.deal.group: f4424825-9ecea358
  option.deal.group.advanced: 45f80a27-f559bb20
  option.deal.group.basic: 51b85a57-4679f20d
  option.deal.group.unset: 5cbeb154-c2811c7d
  option.deal.quick_start: 7af4fdcc-856c70c0
  option.deal.seed: 1e6bb3cd-3171da95
  option.deal.seed.unset: 6abc7bb5-e3d00485
  option.deal.side: ae1792a9-6e799fb6
  option.deal.side.unset: 7e6d0de1-cc5a944f
  option.deal.variant: 3efe8631-b95740ff
  option.deal.variant.choice: 2d77c165-6a694904
  option.deal.variant.museum: 65eb4141-18e30ecb
  option.deal.variant.museum-race: 0d367ee1-8f4cb23a
  option.deal.variant.race: 63df6c9c-b803061a
  option.deal.variant.solo: af32ab2f-4aefb44e
  option.deal.variant.standard: f4fee7da-f826bd40
