# A board for diggers: three of the five finds are in tunnels, through hard rock.
kind: seabed-board
name: Echo Caves
number: 11
group: museum
origin: original
scenery: cave
cities:
  home: {at: [2, 2], start: true}
  south: {at: [1, 2], sites: [{bonus: {steelplast: 1}}, {}, {}]}
  southwest: {at: [0, 2]}
  east: {at: [2, 1], sites: [{discovery: true}, {}, {bonus: {steelplast: 1}}]}
  centre: {at: [1, 1], bonus: {credit: 1}, sites: [{}, {discovery: true}, {}]}
  west: {at: [0, 1], sites: [{}, {bonus: {card: 2}}, {}]}
  northeast: {at: [2, 0], sites: [{bonus: {science: 2}}, {}, {}]}
  north: {at: [1, 0]}
  northwest: {at: [0, 0], bonus: {point: 2}}
metropolises:
  capital: {at: [-0.8, 0.5], colour: brown}
  port: {at: [2.8, 0], colour: blue}
  haven: {at: [-0.8, 2], colour: blue}
tunnels:
  - {between: [home, south]}
  - {between: [home, east]}
  - {between: [south, southwest], bonus: {credit: 1}}
  - {between: [east, centre], discovery: true, surcharge: {steelplast: 2}}
  - {between: [east, northeast]}
  - {between: [southwest, west], discovery: true, surcharge: {credit: 1}}
  - {between: [centre, west]}
  - {between: [centre, north]}
  - {between: [northeast, north], discovery: true}
  - {between: [west, northwest]}
  - {between: [west, capital]}
  - {between: [northwest, capital]}
  - {between: [northeast, port]}
  - {between: [southwest, haven]}
  - {between: [centre, northwest]}
