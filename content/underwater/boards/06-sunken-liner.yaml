# Cargo lanes: two tunnels produce threefold, while the wreck leaves little room to build.
kind: seabed-board
name: Sunken Liner
number: 6
group: advanced
origin: original
scenery: wreck
cities:
  home: {at: [2, 2], start: true}
  south: {at: [1, 2], sites: [{}, {}]}
  southwest: {at: [0, 2]}
  east: {at: [2, 1], sites: [{bonus: {steelplast: 1}}, {}, {}]}
  centre: {at: [1, 1], bonus: {steelplast: 2}, sites: [{}, {}]}
  west: {at: [0, 1], sites: [{}, {}, {}, {bonus: {credit: 1}}]}
  northeast: {at: [2, 0], sites: [{}, {}, {}]}
  north: {at: [1, 0], sites: [{}, {}]}
  northwest: {at: [0, 0], sites: [{bonus: {point: 1}}, {}, {}]}
metropolises:
  capital: {at: [-0.8, 0.5], colour: brown}
  port: {at: [2.8, 0], colour: blue}
  haven: {at: [-0.8, 2], colour: blue}
tunnels:
  - {between: [home, south], surcharge: {steelplast: 1}}
  - {between: [home, east], bonus: {steelplast: 1}}
  - {between: [south, southwest], multiplier: 3, surcharge: {credit: 1}}
  - {between: [south, centre]}
  - {between: [east, centre]}
  - {between: [east, northeast]}
  - {between: [southwest, west]}
  - {between: [centre, north]}
  - {between: [northeast, north], multiplier: 3, surcharge: {credit: 1}}
  - {between: [west, northwest]}
  - {between: [north, northwest]}
  - {between: [west, capital]}
  - {between: [northwest, capital]}
  - {between: [northeast, port]}
  - {between: [southwest, haven]}
