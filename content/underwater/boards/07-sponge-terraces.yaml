# Fill a terrace and it pays. Three zones reward finishing what you begin.
kind: seabed-board
name: Sponge Terraces
number: 7
group: advanced
origin: original
scenery: sponges
cities:
  home: {at: [2, 2], start: true}
  south: {at: [1, 2], sites: [{bonus: {kelp: 2}}, {}, {}]}
  southwest: {at: [0, 2], sites: [{}, {}, {}, {}]}
  east: {at: [2, 1], sites: [{}, {}]}
  centre: {at: [1, 1], sites: [{}, {surcharge: {credit: 1}}, {}]}
  west: {at: [0, 1], bonus: {credit: 1}, sites: [{}, {}]}
  northeast: {at: [2, 0], sites: [{}, {}, {surcharge: {kelp: 1}}, {}]}
  north: {at: [1, 0], sites: [{}, {bonus: {science: 1}}, {}]}
  northwest: {at: [0, 0], sites: [{}, {}, {bonus: {kelp: 1}}]}
metropolises:
  capital: {at: [-0.8, 0.5], colour: brown}
  port: {at: [2.8, 0], colour: blue}
  haven: {at: [-0.8, 2], colour: blue}
tunnels:
  - {between: [home, south]}
  - {between: [home, east], bonus: {card: 1}}
  - {between: [south, southwest]}
  - {between: [east, centre]}
  - {between: [east, northeast]}
  - {between: [southwest, west]}
  - {between: [centre, west]}
  - {between: [northeast, north]}
  - {between: [west, northwest]}
  - {between: [north, northwest]}
  - {between: [west, capital]}
  - {between: [northwest, capital]}
  - {between: [northeast, port]}
  - {between: [southwest, haven]}
  - {between: [east, north]}
zones:
  - {sites: [centre.1, centre.2, centre.3], reward: {point: 2, steelplast: 2, biomatter: 1}}
  - {sites: [northeast.1, northeast.2], reward: {credit: 2}}
  - {sites: [southwest.3, southwest.4], reward: {point: 2}}
