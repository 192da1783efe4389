# An unofficial kit for Underwater Cities: New Discoveries, an expansion by Vladimír Suchý.
# `origin: given` marks an effect that the expansion's rulebook states. All else is our own design.
kind: seabed-kit
name: New Discoveries
theme: theme.yaml
templates: {}
rules: rules.yaml
print: {duplex: long}

# No source confirms these. Measure your own box, and change them to match.
sizes:
  board_width: 380mm
  board_height: 256mm
  across: 92mm
  down: 84mm
  city: 27mm
  building: 14mm
  tunnel_length: 24mm
  tunnel_width: 11mm
  metropolis: 42mm
  token: 18mm
  card_width: 58mm
  card_height: 88mm
  starting_tile: 62mm
  museum_width: 256mm
  museum_height: 180mm

include:
  - parts/cards.yaml
  - parts/assistants.yaml
  - parts/tiles.yaml
  - parts/museum.yaml
  - parts/variants.yaml
  - parts/base-game.yaml
  - parts/rates.yaml

boards:
  - boards/01-kelp-forest.yaml
  - boards/02-coral-garden.yaml
  - boards/03-rippled-sands.yaml
  - boards/04-seagrass-meadow.yaml
  - boards/05-black-smokers.yaml
  - boards/06-sunken-liner.yaml
  - boards/07-sponge-terraces.yaml
  - boards/08-crystal-shelf.yaml
  - boards/09-drowned-temple.yaml
  - boards/10-whale-fall.yaml
  - boards/11-echo-caves.yaml
  - boards/12-jellyfish-bay.yaml
  - boards/13-winding-trench.yaml
  - boards/14-lone-seamount.yaml
  - boards/15-polar-strait.yaml
  - boards/16-humpback-ridge.yaml

# Boards of one group never share a sheet, or four could not play on them.
sheets: [[1, 5], [2, 6], [3, 7], [4, 8], [9, 13], [10, 14], [11, 15], [12, 16]]

discs: {farm: 10, desalination: 10, laboratory: 10}

# The expansion's list of components, which `validate` holds the files against.
counts:
  era-1: 18
  era-2: 15
  era-3: 11
  special-1: 3
  special-2: 0
  special-3: 5
  assistants: 8
  metropolises: 10
  starting-tiles: 6
  tokens: 20
  boards: 16
  farm: 10
  desalination: 10
  laboratory: 10
