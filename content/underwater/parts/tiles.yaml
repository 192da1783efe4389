kind: seabed-kit

# The green metropolises. Their names are ours.
metropolises:
  - name: New Haven
    origin: given
    effects: [{gain: {free-city: 1}}]
  - name: Founders' Rock
    origin: given
    effects: [{trigger: city-built, gain: {point: 1, credit: 1}}]
  - name: Twin Spires
    origin: given
    effects: [{gain: {free-expansion-building: 2}}]
  - name: Junction Deep
    origin: original
    effects: [{gain: {free-tunnel: 1, upgrade-tunnel: 2}}]
  - name: Port Lumen
    origin: original
    effects: [{trigger: laboratory-built, gain: {science: 1, point: 1}}]
  - name: Emerald Bay
    origin: original
    effects: [{trigger: production, gain: {biomatter: 1, kelp: 1}}]
  - name: Cape Concord
    origin: original
    effects: [{gain: {federation: 3, hand-limit: 1, point: 1}}]
  - name: Anvil Reef
    origin: original
    effects: [{gain: {upgrade-building: 2, steelplast: 2}}]
  - name: Pearl Exchange
    origin: original
    effects: [{trigger: production, condition: {count: metropolis, at_least: 2}, gain: {credit: 2, point: 2}}]
  - name: Beacon Hill
    origin: original
    effects: [{trigger: end, condition: {count: diverse-city}, gain: {point: 3}}]

# Each stands for the usual stock and the round that Quick Start skips, and leans to another opening.
starting_tiles:
  - name: Second Dome
    origin: original
    effects: [{gain: {free-city: 1, kelp: 1, steelplast: 1, credit: 2, science: 1}}]
  - name: Railhead
    origin: original
    effects: [{gain: {free-tunnel: 2, kelp: 1, steelplast: 2, credit: 1}}]
  - name: Homestead
    origin: original
    effects: [{gain: {free-farm: 2, biomatter: 1, steelplast: 2, credit: 2, science: 1}}]
  - name: Campus
    origin: original
    effects: [{gain: {free-laboratory: 2, science: 3, kelp: 2, credit: 2}}]
  - name: Waterworks
    origin: original
    effects: [{gain: {free-desalination: 2, credit: 3, kelp: 1, steelplast: 2, science: 1}}]
  - name: Supply Convoy
    origin: original
    effects: [{gain: {kelp: 2, steelplast: 3, science: 1, credit: 3, biomatter: 1}}]

# Every colour has the same five, so that only their order is luck.
discoveries:
  colours: [black, blue, orange, purple]
  tokens:
    - {name: Amphora, origin: original, effects: [{gain: {credit: 2}}]}
    - {name: Anchor, origin: original, effects: [{gain: {steelplast: 2}}]}
    - {name: Ammonite, origin: original, effects: [{gain: {science: 1, card: 2}}]}
    - {name: Giant Clam, origin: original, effects: [{gain: {biomatter: 1}}]}
    - {name: Figurehead, origin: original, effects: [{gain: {kelp: 1, point: 1}}]}
