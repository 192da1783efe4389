# What the validator and `setup` need to know of the base game. None of this is printed as a piece.
kind: seabed-kit
base_game:
  structures:
    farm: {cost: {kelp: 1}, produces: {kelp: 1}, upgraded: {point: 1}, pair: {kelp: 1, point: 1}}
    desalination: {cost: {credit: 1}, produces: {credit: 1}, upgraded: {biomatter: 1}, pair: {credit: 1}}
    laboratory: {cost: {steelplast: 1}, produces: {science: 1}, upgraded: {steelplast: 1}, pair: {steelplast: 1}}
    tunnel: {cost: {steelplast: 1, credit: 1}, produces: {credit: 1}, upgraded: {point: 1}}
    city: {cost: {steelplast: 2, kelp: 1, credit: 1}}
    symbiotic-city: {cost: {steelplast: 1, kelp: 1, biomatter: 1, credit: 2}, produces: {point: 2}}
  upgrade: {science: 1}
  feeding: {kelp: 1}
  city_points: [2, 3, 4, 6]
  brown:
    - {trigger: end, condition: {count: metropolis}, gain: {point: 3}}
    - {trigger: end, condition: {count: tunnel, steps: {8: 5, 9: 7, 10: 9}}}
    - {trigger: end, condition: {count: city, steps: {5: 4, 6: 8, 7: 12}}}
    - {trigger: end, condition: {count: upgraded-set}, gain: {point: 4}}
    - {trigger: end, condition: {count: special-card}, gain: {point: 2}}
  # The four that the expansion's rulebook shows. They stand for all eleven.
  blue:
    - {gain: {point: 2, free-upgraded-tunnel: 1}}
    - {gain: {point: 3, hand-limit: 1}}
    - {gain: {credit: 4, point: 1}}
    - {trigger: production, gain: {steelplast: 1, card: 2, credit: 1, point: 1}}
  blue_count: 11
  small_specials: 15  # not confirmed; the museum needs only one beside the kit's three
