# An assistant's second effect works whether or not its action was used.
kind: seabed-kit
assistants:
  - name: Architect
    origin: given
    effects:
      - {trigger: action, gain: {build-farm: 1}, or_gain: {science: 1}}
      - {trigger: permanent, gain: {city-discount: 1}}
  - name: Scientist
    origin: given
    effects:
      - {trigger: action, cost: {credit: 1}, gain: {upgraded-laboratory: 1}}
      - {trigger: science-slot, gain: {credit: 1}}
  - name: Production Manager
    origin: given
    effects:
      - {trigger: action, gain: {steelplast: 1}, or_gain: {science: 1}}
      - {trigger: production, condition: {count: diverse-city}, gain: {steelplast: 1, point: 1}}
  - name: Lobbyist
    origin: given
    effects:
      - {trigger: action, gain: {upgrade-building: 1}}
      - {trigger: federation-slot, gain: {federation: 1}}
  - name: Headhunter
    origin: given
    effects:
      - {trigger: action, gain: {build-laboratory: 1}, or_gain: {kelp: 1}}
      - {trigger: start, gain: {draft-special: 1}}
  - name: Manager
    origin: given
    effects:
      - {trigger: action, gain: {steelplast: 2}, or_gain: {credit: 2}}
      - {trigger: permanent, gain: {expansion-access: 1}}
  - name: Tunnel Builder
    origin: given
    effects:
      - {trigger: action, gain: {biomatter: 1, kelp: 1}}
      - {trigger: tunnel-turn, gain: {card: 2}}
  - name: Builder
    origin: given
    effects:
      - {trigger: action, gain: {build-building: 1}}
      - {trigger: production, gain: {biomatter: 1, steelplast: 1, point: 1}}
