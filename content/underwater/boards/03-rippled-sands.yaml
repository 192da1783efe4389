# Long east-west lanes between the dunes. The bonuses lie on the tunnels.
kind: seabed-board
name: Rippled Sands
number: 3
group: basic
origin: original
scenery: dunes
cities:
  home: {at: [2, 2], start: true}
  south: {at: [1, 2]}
  southwest: {at: [0, 2]}
  east: {at: [2, 1]}
  centre: {at: [1, 1]}
  west: {at: [0, 1], sites: [{}, {bonus: {science: 1}}, {}]}
  northeast: {at: [2, 0]}
  north: {at: [1, 0]}
  northwest: {at: [0, 0]}
metropolises:
  capital: {at: [-0.8, 0.5], colour: brown}
  port: {at: [2.8, 0], colour: blue}
  haven: {at: [-0.8, 2], colour: blue}
tunnels:
  - {between: [home, south], bonus: {credit: 1}}
  - {between: [home, east]}
  - {between: [south, southwest], bonus: {steelplast: 1}}
  - {between: [south, centre]}
  - {between: [east, centre], bonus: {steelplast: 2}}
  - {between: [east, northeast]}
  - {between: [centre, west], bonus: {credit: 2}}
  - {between: [northeast, north], bonus: {card: 2}}
  - {between: [west, northwest]}
  - {between: [north, northwest], bonus: {point: 2}}
  - {between: [west, capital]}
  - {between: [northwest, capital]}
  - {between: [northeast, port], bonus: {kelp: 1}}
  - {between: [southwest, haven]}
