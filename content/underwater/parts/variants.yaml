kind: seabed-kit
variants:
  standard: {groups: [basic, advanced], metropolises: dealt}
  race: {groups: [basic, advanced], metropolises: race}
  choice: {groups: [asymmetric], metropolises: choice}
  museum: {groups: [museum], metropolises: dealt, museum: true}
  museum-race: {groups: [museum], metropolises: race, museum: true}
  solo: {groups: [asymmetric], metropolises: choice, solo_goal: 125}
