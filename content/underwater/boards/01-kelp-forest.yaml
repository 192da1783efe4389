# The full lattice, and the board to learn on. Building sites pay in kelp, so the cities are fed.
kind: seabed-board
name: Kelp Forest
number: 1
group: basic
origin: original
scenery: kelp
cities:
  home: {at: [2, 2], start: true}
  south: {at: [1, 2], sites: [{bonus: {kelp: 1}}, {}, {}]}
  southwest: {at: [0, 2], sites: [{}, {}, {bonus: {biomatter: 1}}]}
  east: {at: [2, 1]}
  centre: {at: [1, 1], sites: [{}, {bonus: {kelp: 1}}, {}]}
  west: {at: [0, 1]}
  northeast: {at: [2, 0], sites: [{bonus: {kelp: 1}}, {bonus: {card: 1}}, {}]}
  north: {at: [1, 0], bonus: {kelp: 2}}
  northwest: {at: [0, 0], sites: [{}, {bonus: {point: 2}}, {}]}
metropolises:
  capital: {at: [-0.8, 0.5], colour: brown}
  port: {at: [2.8, 0], colour: blue}
  haven: {at: [-0.8, 2], colour: blue}
tunnels:
  - {between: [home, south]}
  - {between: [home, east], bonus: {steelplast: 1}}
  - {between: [south, southwest]}
  - {between: [south, centre]}
  - {between: [east, centre]}
  - {between: [east, northeast]}
  - {between: [southwest, west], bonus: {credit: 1}}
  - {between: [centre, west]}
  - {between: [centre, north]}
  - {between: [northeast, north]}
  - {between: [west, northwest]}
  - {between: [north, northwest]}
  - {between: [west, capital]}
  - {between: [northwest, capital]}
  - {between: [northeast, port]}
  - {between: [southwest, haven]}
