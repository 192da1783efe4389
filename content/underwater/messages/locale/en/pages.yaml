kind: catalogue
lang: en
strings:
  # What finds no room on a board
  underwater.off-board: "{thing} leaves the board"
  underwater.overlap: "{thing} overlaps {other}"
  underwater.make-room: Move the places with `at`, take a site or a sign away, or make the board larger under `sizes`.
  underwater.faults-in-detail: "In detail: {faults}. {cure}"
  underwater.the-city: the city {name}
  underwater.the-metropolis: the metropolis {name}
  underwater.the-tunnel: the tunnel {name}
  underwater.the-site: the site {name}
  underwater.the-expansion-site: the expansion site of {name}
  underwater.the-zone: the zone round {name}
  underwater.the-token-place: the token place of {name}
  underwater.the-surcharge: the surcharge of {name}
  underwater.the-bonus: the bonus of {name}
  underwater.the-multiplier: the multiplier of {name}
  underwater.the-doubling-sign: the doubling sign of {name}
  underwater.the-through-sign: the through sign of {name}
  underwater.the-zone-reward: the zone reward of {name}
  underwater.the-letter: the letter of {name}
  underwater.the-draw: the draw in the lower right corner
  underwater.the-name-plate: the board's name

  # Where a text does not fit
  underwater.the-cover: the cover
  underwater.museum-row: museum row {row}

  # Figures in a rule sheet
  underwater.not-on-board: the board has no {name}
  underwater.not-in-kit: the kit has nothing called {name}
