# A reef cuts the centre off from the south. Founding a city pays, so spread out early.
kind: seabed-board
name: Coral Garden
number: 2
group: basic
origin: original
scenery: reef
cities:
  home: {at: [2, 2], start: true}
  south: {at: [1, 2], bonus: {card: 2}}
  southwest: {at: [0, 2], sites: [{bonus: {point: 1}}, {}, {}]}
  east: {at: [2, 1], bonus: {steelplast: 1}}
  centre: {at: [1, 1], bonus: {credit: 1}}
  west: {at: [0, 1], bonus: {credit: 2}}
  northeast: {at: [2, 0], bonus: {science: 1}}
  north: {at: [1, 0]}
  northwest: {at: [0, 0], bonus: {biomatter: 1}}
metropolises:
  capital: {at: [-0.8, 0.5], colour: brown}
  port: {at: [2.8, 0], colour: blue}
  haven: {at: [-0.8, 2], colour: blue}
tunnels:
  - {between: [home, south]}
  - {between: [home, east]}
  - {between: [south, southwest]}
  - {between: [east, centre]}
  - {between: [east, northeast]}
  - {between: [southwest, west]}
  - {between: [centre, west]}
  - {between: [centre, north]}
  - {between: [northeast, north], bonus: {point: 1}}
  - {between: [west, northwest]}
  - {between: [north, northwest]}
  - {between: [west, capital]}
  - {between: [northwest, capital]}
  - {between: [northeast, port]}
  - {between: [southwest, haven]}
