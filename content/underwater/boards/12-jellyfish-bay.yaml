# A board for settlers: four of the five finds are on building sites, round the western bay.
kind: seabed-board
name: Jellyfish Bay
number: 12
group: museum
origin: original
scenery: jelly
cities:
  home: {at: [2, 2], start: true}
  south: {at: [1, 2], sites: [{discovery: true}, {}, {}]}
  southwest: {at: [0, 2], sites: [{}, {discovery: true}, {}]}
  east: {at: [2, 1], sites: [{}, {bonus: {kelp: 1}}, {}]}
  centre: {at: [1, 1], sites: [{discovery: true}, {bonus: {science: 1}}, {}]}
  west: {at: [0, 1], sites: [{}, {}, {discovery: true}]}
  northeast: {at: [2, 0], sites: [{}, {}, {bonus: {point: 1}}]}
  north: {at: [1, 0], bonus: {credit: 2}}
  northwest: {at: [0, 0]}
metropolises:
  capital: {at: [-0.8, 0.5], colour: brown}
  port: {at: [2.8, 0], colour: blue}
  haven: {at: [-0.8, 2], colour: blue}
tunnels:
  - {between: [home, south], bonus: {card: 1}}
  - {between: [home, east]}
  - {between: [south, southwest]}
  - {between: [south, centre]}
  - {between: [east, centre]}
  - {between: [east, northeast]}
  - {between: [southwest, west]}
  - {between: [centre, north]}
  - {between: [west, northwest]}
  - {between: [north, northwest]}
  - {between: [west, capital], discovery: true}
  - {between: [northwest, capital]}
  - {between: [northeast, port]}
  - {between: [southwest, haven]}
