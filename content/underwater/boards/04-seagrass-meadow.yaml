# A diagonal runs from the start to the centre. The bonuses are science and cards.
kind: seabed-board
name: Seagrass Meadow
number: 4
group: basic
origin: original
scenery: meadow
cities:
  home: {at: [2, 2], start: true}
  south: {at: [1, 2]}
  southwest: {at: [0, 2], bonus: {science: 1}}
  east: {at: [2, 1], sites: [{}, {}, {bonus: {card: 2}}]}
  centre: {at: [1, 1], sites: [{bonus: {science: 1}}, {}, {}]}
  west: {at: [0, 1], sites: [{bonus: {card: 2}}, {}, {}]}
  northeast: {at: [2, 0]}
  north: {at: [1, 0], sites: [{}, {bonus: {science: 1}}, {bonus: {point: 1}}]}
  northwest: {at: [0, 0], bonus: {science: 2}}
metropolises:
  capital: {at: [-0.8, 0.5], colour: brown}
  port: {at: [2.8, 0], colour: blue}
  haven: {at: [-0.8, 2], colour: blue}
tunnels:
  - {between: [home, south]}
  - {between: [home, east]}
  - {between: [south, southwest], bonus: {card: 1}}
  - {between: [east, northeast], bonus: {credit: 1}}
  - {between: [southwest, west]}
  - {between: [centre, west]}
  - {between: [centre, north]}
  - {between: [northeast, north]}
  - {between: [west, northwest]}
  - {between: [north, northwest]}
  - {between: [west, capital]}
  - {between: [northwest, capital]}
  - {between: [northeast, port]}
  - {between: [southwest, haven]}
  - {between: [home, centre]}
