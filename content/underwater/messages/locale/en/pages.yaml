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
  underwater.tag-token: the token place of {name}
  underwater.tag-surcharge: the surcharge of {name}
  underwater.tag-bonus: the bonus of {name}
  underwater.tag-multiplier: the multiplier of {name}
  underwater.tag-doubled: the doubling sign of {name}
  underwater.tag-through: the through sign of {name}
  underwater.tag-reward: the zone reward of {name}
  underwater.tag-letter: the letter of {name}
  underwater.the-draw: the draw in the lower right corner
  underwater.the-name-plate: the board's name

  # Where a text does not fit
  underwater.the-cover: the cover
  underwater.museum-row: museum row {row}

  # Figures in a rule sheet
  underwater.not-on-board: the board has no {name}
  underwater.not-in-kit: the kit has nothing called {name}
