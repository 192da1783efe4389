# Your own edition of the Underwater Cities kit. Whatever you leave out comes from the bundled one.
kind: seabed-kit
name: My Discoveries

# Measure your box, and give only the sizes that differ.
sizes: {card_width: 58mm, card_height: 88mm}

# A list replaces the bundled one whole. Write an effect as data: its icons, its sentence in each language
# and its value all follow from `trigger`, `condition`, `cost` and `gain`.
special_cards:
  - name: Thermal Well
    cost: 1
    colour: green
    effects: [{trigger: production, gain: {credit: 2, point: 1}}]
  - name: Dry Dock
    cost: 1
    colour: red
    effects: [{trigger: action, cost: {credit: 1}, gain: {free-upgraded-tunnel: 1}}]
  - name: Marine Institute
    cost: 3
    colour: green
    effects: [{trigger: end, condition: {count: laboratory}, gain: {point: 2}}]
  - name: League of Cities
    cost: 3
    colour: red
    effects: [{trigger: end, condition: {count: metropolis, steps: {2: 8, 3: 12}}}]
  - name: Coral Reserve
    cost: 3
    colour: yellow
    effects: [{trigger: end, condition: {count: symbiotic-city, at_least: 2}, gain: {point: 13}}]

# What `boardpress validate` counts.
counts: {special-1: 2, special-3: 3}
