# What the validator takes things to be worth, in points. docs/underwater-model.md gives the reasoning.
# To try other rates, write a kit file with `extends: rates` and only the keys that you change.
kind: seabed-kit
rates:
  worth:
    steelplast: 1     # the same upgrade makes a farm yield 1 point, or a laboratory 1 steelplast
    kelp: 1           # a building costs 1 steelplast, 1 kelp or 1 credit
    credit: 1
    science: 1        # and yields 1 kelp, 1 credit or 1 science
    biomatter: 2      # 2 credits, at the end of the game
    productions: 2.1  # built in rounds 1-4, 5-7 or 8-10, a structure sees 3, 2 or 1: (12 + 6 + 3) / 10
    card: 0.5         # assumed: no cost in the base game prices a card
    build: 1          # assumed: leave to build or upgrade without an action slot
    discovery: 6.5    # a token and its display case, on average; `validate` checks this against the museum

  # A developed city is 13: the dome 4, three upgraded buildings 6, an upgraded tunnel 3. The start needs 6.
  budgets:
    small: 19         # the start and one more city
    middle: 45        # the start and three more
    full: 96          # 7 cities and 10 tunnels, the top steps of the brown metropolises

  # A free build is worth its cost, and the leave to build.
  deeds:
    build-farm: {build: 1}
    build-desalination: {build: 1}
    build-laboratory: {build: 1}
    build-building: {build: 1.25}
    build-tunnel: {build: 1.5}
    build-city: {build: 2}
    free-farm: {kelp: 1, build: 1}
    free-desalination: {credit: 1, build: 1}
    free-laboratory: {steelplast: 1, build: 1}
    free-building: {credit: 1, build: 1.25}
    free-expansion-building: {credit: 1, build: 2}
    free-tunnel: {steelplast: 1, credit: 1, build: 1.5}
    free-upgraded-tunnel: {steelplast: 1, credit: 1, science: 1, build: 1.5}
    free-city: {steelplast: 2, kelp: 1, credit: 1, build: 2}
    upgraded-laboratory: {steelplast: 1, science: 1, build: 2}
    upgrade-building: {science: 1, build: 1}
    upgrade-tunnel: {science: 1, build: 0.5}
    # The rest are estimates.
    federation: {point: 1}
    hand-limit: {card: 4}
    play-card: {point: 3.5}
    reuse-action: {point: 2}
    draft-special: {point: 6}
    take-small-special: {point: 5.5}
    take-large-special: {point: 8}
    double-large-special: {point: 6}
    take-brown: {point: 8}
    double-brown: {point: 7}
    take-green: {point: 6}
    repeat-blue: {point: 5}
    wild-slot: {point: 1.5}
    city-discount: {credit: 2}
    tunnel-discount: {credit: 3}
    expansion-access: {build: 1.5}

  # Estimates of a game that ends with the full budget spent.
  events:
    city-built: 2
    tunnel-turn: 2.3
    farm-built: 1.7
    desalination-built: 1.7
    laboratory-built: 1.7
    upgraded: 3
    metropolis-connected: 0.8
    special-played: 1
    science-slot: 1.3
    federation-slot: 1
    always-slot: 0.8
  counts:
    city: 6.5
    symbiotic-city: 2
    diverse-city: 2
    metropolis: 2.5
    tunnel: 9
    upgraded-tunnel: 3
    farm: 5
    desalination: 5
    laboratory: 5
    upgraded-building: 7
    upgraded-set: 2
    special-card: 3
    card-symbol: 3.5
  growth: [0.4, 0.7, 1]
  action_use: 0.7
  lead: 0.6

tolerances:
  board_spread: 0.05
  rate_shift: 0.25
  discovery_gap: 2
  useless: 0.25
  outweighs: 2
  side_gap: 0.1
  first_pick: 6
  colour_share: 0.07
  stands_out: 0.25
