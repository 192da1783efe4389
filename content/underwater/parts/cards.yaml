# Green cards are the strongest and yellow the weakest. Every name, era and colour is our choice,
# those of the three given effects too. The three cards with `most` have the given solo scoring.
kind: seabed-kit
era_cards:
  # Era I: a first income, and cheaper building
  - name: Prefab Tunnel
    era: 1
    colour: green
    origin: original
    effects: [{gain: {free-tunnel: 1, kelp: 1}}]
  - name: Seed Capital
    era: 1
    colour: green
    origin: original
    effects: [{gain: {credit: 2, steelplast: 1, science: 1}}]
  - name: Algae Vats
    era: 1
    colour: green
    origin: original
    effects: [{trigger: production, cost: {kelp: 1}, gain: {biomatter: 1, card: 1}}]
  - name: Dome Foundry
    era: 1
    colour: green
    origin: original
    effects: [{trigger: permanent, gain: {city-discount: 1}}]
  - name: Field Station
    era: 1
    colour: green
    origin: original
    effects: [{trigger: action, gain: {science: 1, build-laboratory: 1}}]
  - name: Kelp Cooperative
    era: 1
    colour: green
    origin: original
    effects: [{trigger: farm-built, gain: {kelp: 1}}]
  - name: Open Tender
    era: 1
    colour: red
    origin: given
    effects: [{trigger: permanent, gain: {wild-slot: 1}}]
  - name: Tidal Turbine
    era: 1
    colour: red
    origin: original
    effects: [{trigger: production, gain: {steelplast: 1}}]
  - name: Pilot Plant
    era: 1
    colour: red
    origin: original
    effects: [{gain: {free-desalination: 1, science: 1}}]
  - name: Survey Drone
    era: 1
    colour: red
    origin: original
    effects: [{trigger: upgraded, gain: {card: 1}}]
  - name: Barter Dock
    era: 1
    colour: red
    origin: original
    effects: [{trigger: action, cost: {kelp: 1}, gain: {credit: 1, steelplast: 1, card: 1}}]
  - name: First Settlers
    era: 1
    colour: red
    origin: original
    effects: [{gain: {build-city: 1, kelp: 1}}]
  - name: Salvage Crew
    era: 1
    colour: yellow
    origin: original
    effects: [{gain: {steelplast: 1, card: 2}}]
  - name: Envoy
    era: 1
    colour: yellow
    origin: original
    effects: [{gain: {federation: 1, credit: 1}}]
  - name: Seedlings
    era: 1
    colour: yellow
    origin: original
    effects: [{gain: {free-farm: 1}}]
  - name: Night Shift
    era: 1
    colour: yellow
    origin: original
    effects: [{trigger: action, gain: {build-farm: 1}, or_gain: {build-desalination: 1}}]
  - name: Harbour Dues
    era: 1
    colour: yellow
    origin: original
    effects: [{trigger: always-slot, gain: {credit: 1}}]
  - name: Chart Room
    era: 1
    colour: yellow
    origin: original
    effects: [{gain: {hand-limit: 1}}]

  # Era II: engines that reward what you have built
  - name: Boring Machine
    era: 2
    colour: green
    origin: original
    effects: [{trigger: permanent, gain: {tunnel-discount: 1}}]
  - name: Garden District
    era: 2
    colour: green
    origin: original
    effects: [{trigger: production, condition: {count: farm, every: 3}, gain: {point: 1, kelp: 1}}]
  - name: Suburb Dome
    era: 2
    colour: green
    origin: original
    effects: [{gain: {free-expansion-building: 1, credit: 2}}]
  - name: Retrofit Yard
    era: 2
    colour: green
    origin: original
    effects: [{trigger: action, gain: {upgrade-building: 1, steelplast: 1, card: 1}}]
  - name: Living Walls
    era: 2
    colour: green
    origin: original
    effects: [{cost: {credit: 1}, gain: {biomatter: 2, build-city: 1}}]
  - name: Change of Plans
    era: 2
    colour: red
    origin: given
    effects: [{gain: {play-card: 1}}]
  - name: Patent Office
    era: 2
    colour: red
    origin: original
    effects: [{trigger: special-played, gain: {science: 1, point: 1, card: 1}}]
  - name: Freight Line
    era: 2
    colour: red
    origin: original
    effects: [{trigger: production, condition: {count: tunnel, at_least: 6}, gain: {steelplast: 1, credit: 1}}]
  - name: Trade Mission
    era: 2
    colour: red
    origin: original
    effects: [{trigger: metropolis-connected, gain: {credit: 2, federation: 1}}]
  - name: Research Grant
    era: 2
    colour: red
    origin: original
    effects: [{condition: {count: laboratory, at_least: 3}, gain: {science: 2, credit: 2}}]
  - name: Overtime
    era: 2
    colour: yellow
    origin: original
    effects: [{gain: {reuse-action: 1, card: 1}}]
  - name: Fish Market
    era: 2
    colour: yellow
    origin: original
    effects: [{trigger: action, cost: {kelp: 1}, gain: {point: 3}}]
  - name: Brine Works
    era: 2
    colour: yellow
    origin: original
    effects: [{trigger: desalination-built, gain: {point: 1}}]
  - name: Council Seat
    era: 2
    colour: yellow
    origin: original
    effects: [{gain: {federation: 2}, or_gain: {biomatter: 1}}]
  - name: Pressure Test
    era: 2
    colour: yellow
    origin: original
    effects: [{gain: {upgrade-tunnel: 1, point: 1}}]

  # Era III: points
  - name: Grand Archive
    era: 3
    colour: green
    origin: given
    effects: [{trigger: end, condition: {count: card-symbol}, gain: {point: 2}}]  # the 2 is ours, as the rules say
  - name: Last Frontier
    era: 3
    colour: green
    origin: original
    effects: [{gain: {free-city: 1, point: 1}}]
  - name: Symbiosis Prize
    era: 3
    colour: green
    origin: original
    effects: [{trigger: end, condition: {count: symbiotic-city}, gain: {point: 3}}]
  - name: Model Towns
    era: 3
    colour: green
    origin: original
    effects: [{trigger: production, condition: {count: diverse-city}, gain: {point: 2, kelp: 1}}]
  - name: Water Monopoly
    era: 3
    colour: red
    origin: original
    effects:
      - {trigger: end, condition: {count: desalination, most: true}, gain: {point: 8}}
      - {trigger: end, condition: {count: desalination, solo: true, steps: {5: 8, 7: 12}}, gain: {point: 4}}
  - name: Academy of the Deep
    era: 3
    colour: red
    origin: original
    effects:
      - {trigger: end, condition: {count: laboratory, most: true}, gain: {point: 8}}
      - {trigger: end, condition: {count: laboratory, solo: true, steps: {5: 8, 7: 12}}, gain: {point: 4}}
  - name: Transit Authority
    era: 3
    colour: red
    origin: original
    effects:
      - {trigger: end, condition: {count: tunnel, most: true}, gain: {point: 8}}
      - {trigger: end, condition: {count: tunnel, solo: true, steps: {5: 8, 7: 12}}, gain: {point: 4}}
  - name: Harvest Festival
    era: 3
    colour: red
    origin: original
    effects: [{cost: {kelp: 2}, gain: {point: 6, federation: 1}}]
  - name: Express Service
    era: 3
    colour: yellow
    origin: original
    effects: [{trigger: end, condition: {count: upgraded-tunnel}, gain: {point: 1}}]
  - name: Finishing Touches
    era: 3
    colour: yellow
    origin: original
    effects: [{cost: {credit: 1}, gain: {upgrade-building: 2}}]
  - name: State Visit
    era: 3
    colour: yellow
    origin: original
    effects: [{condition: {count: metropolis, at_least: 2}, gain: {point: 2, federation: 1}}]

special_cards:
  - name: Deep Drill
    cost: 1
    colour: green
    origin: original
    effects: [{trigger: production, gain: {steelplast: 1, science: 1, point: 1}}]
  - name: Chief Engineer
    cost: 1
    colour: red
    origin: original
    effects: [{trigger: action, gain: {free-tunnel: 1, card: 1}}]
  - name: Gene Bank
    cost: 1
    colour: yellow
    origin: original
    effects: [{gain: {biomatter: 2, card: 2}}]
  - name: Ocean Parliament
    cost: 3
    colour: green
    origin: original
    effects: [{trigger: end, condition: {count: city, steps: {5: 6, 6: 9, 7: 13}}}]
  - name: World Exhibition
    cost: 3
    colour: green
    origin: original
    effects: [{trigger: end, condition: {count: upgraded-building, every: 2}, gain: {point: 3}}]
  - name: Breadbasket
    cost: 3
    colour: red
    origin: original
    effects: [{trigger: end, condition: {count: farm}, gain: {point: 2}}]
  - name: Great Ring Line
    cost: 3
    colour: red
    origin: original
    effects: [{trigger: end, condition: {count: tunnel}, gain: {point: 1}}]
  - name: Ark of Species
    cost: 3
    colour: yellow
    origin: original
    effects: [{trigger: end, cost: {biomatter: 2, science: 2}, gain: {point: 15}}]
