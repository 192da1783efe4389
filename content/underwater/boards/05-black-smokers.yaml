# Hot vents multiply what buildings produce, but it costs steelplast to build on them.
kind: seabed-board
name: Black Smokers
number: 5
group: advanced
origin: original
scenery: vents
cities:
  home: {at: [2, 2], start: true, sites: [{}, {}]}
  south: {at: [1, 2], sites: [{multiplier: 2, surcharge: {steelplast: 2}}, {}, {}]}
  southwest: {at: [0, 2], sites: [{bonus: {science: 2}}, {bonus: {credit: 1}}, {}]}
  east: {at: [2, 1], sites: [{}, {}, {}, {bonus: {credit: 1}}]}
  centre: {at: [1, 1], surcharge: {steelplast: 1}, sites: [{multiplier: 2, surcharge: {steelplast: 1}}, {}]}
  west: {at: [0, 1], sites: [{}, {}, {}, {bonus: {steelplast: 1}}], bonus: {science: 1}}
  northeast: {at: [2, 0], sites: [{}, {}, {}]}
  north: {at: [1, 0], sites: [{}, {multiplier: 3, surcharge: {steelplast: 3}}]}
  northwest: {at: [0, 0], bonus: {point: 2}, sites: [{}, {}]}
metropolises:
  capital: {at: [-0.8, 0.5], colour: brown}
  port: {at: [2.8, 0], colour: blue}
  haven: {at: [-0.8, 2], colour: blue}
tunnels:
  - {between: [home, south]}
  - {between: [home, east]}
  - {between: [south, southwest]}
  - {between: [south, centre]}
  - {between: [east, centre]}
  - {between: [east, northeast], bonus: {steelplast: 1}}
  - {between: [southwest, west]}
  - {between: [centre, west], surcharge: {credit: 1}}
  - {between: [centre, north]}
  - {between: [west, northwest]}
  - {between: [north, northwest]}
  - {between: [west, capital]}
  - {between: [northwest, capital]}
  - {between: [northeast, port]}
  - {between: [southwest, haven]}
