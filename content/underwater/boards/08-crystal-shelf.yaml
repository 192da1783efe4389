# Dear ground with rich prizes: a showpiece city, and a doubled metropolis behind a toll.
kind: seabed-board
name: Crystal Shelf
number: 8
group: advanced
origin: original
scenery: crystals
cities:
  home: {at: [2, 2], start: true}
  south: {at: [1, 2], sites: [{}, {bonus: {science: 2}}, {}]}
  southwest: {at: [0, 2], surcharge: {steelplast: 1}, sites: [{}, {}]}
  east: {at: [2, 1], sites: [{}, {}, {surcharge: {steelplast: 1}}, {}]}
  centre: {at: [1, 1], surcharge: {science: 2, credit: 2}, bonus: {point: 6}}
  west: {at: [0, 1], sites: [{bonus: {point: 1}}, {}]}
  northeast: {at: [2, 0], bonus: {credit: 2}}
  north: {at: [1, 0], sites: [{multiplier: 2, surcharge: {science: 1}}, {}, {}]}
  northwest: {at: [0, 0], sites: [{bonus: {science: 2}}, {}, {}], bonus: {point: 2}}
metropolises:
  capital: {at: [-0.8, 0.5], colour: brown}
  port: {at: [2.8, 0], colour: blue}
  haven: {at: [-0.8, 2], colour: blue, doubled: true}
tunnels:
  - {between: [home, south]}
  - {between: [home, east]}
  - {between: [south, southwest], bonus: {credit: 2}}
  - {between: [south, centre]}
  - {between: [east, centre]}
  - {between: [east, northeast], bonus: {science: 1}}
  - {between: [centre, west]}
  - {between: [centre, north]}
  - {between: [northeast, north]}
  - {between: [west, northwest], bonus: {point: 2}}
  - {between: [north, northwest]}
  - {between: [west, capital]}
  - {between: [northwest, capital]}
  - {between: [northeast, port]}
  - {between: [southwest, haven], surcharge: {credit: 2, steelplast: 1}}
