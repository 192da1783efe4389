# A processional way: the finds lie along one road, from the start to the far corner.
kind: seabed-board
name: Drowned Temple
number: 9
group: museum
origin: original
scenery: ruins
cities:
  home: {at: [2, 2], start: true}
  south: {at: [1, 2], sites: [{discovery: true}, {}, {}]}
  southwest: {at: [0, 2], bonus: {steelplast: 1}}
  east: {at: [2, 1], sites: [{bonus: {credit: 1}}, {}, {}]}
  centre: {at: [1, 1], sites: [{}, {discovery: true}, {}]}
  west: {at: [0, 1]}
  northeast: {at: [2, 0], sites: [{}, {bonus: {kelp: 1}}, {}]}
  north: {at: [1, 0], sites: [{}, {}, {discovery: true}]}
  northwest: {at: [0, 0], sites: [{bonus: {point: 2}}, {}, {}]}
metropolises:
  capital: {at: [-0.8, 0.5], colour: brown}
  port: {at: [2.8, 0], colour: blue}
  haven: {at: [-0.8, 2], colour: blue}
tunnels:
  - {between: [home, south]}
  - {between: [home, east]}
  - {between: [south, southwest]}
  - {between: [south, centre], discovery: true, surcharge: {credit: 2}}
  - {between: [east, northeast]}
  - {between: [east, centre]}
  - {between: [centre, west], bonus: {card: 1}}
  - {between: [centre, north]}
  - {between: [northeast, north]}
  - {between: [west, northwest]}
  - {between: [north, northwest], discovery: true}
  - {between: [west, capital]}
  - {between: [northwest, capital]}
  - {between: [northeast, port]}
  - {between: [southwest, haven]}
