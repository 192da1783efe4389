# The bones lie scattered from the south round to the north, and the middle of the board feeds well.
kind: seabed-board
name: Whale Fall
number: 10
group: museum
origin: original
scenery: bones
cities:
  home: {at: [2, 2], start: true}
  south: {at: [1, 2], sites: [{}, {}, {discovery: true}]}
  southwest: {at: [0, 2], sites: [{}, {bonus: {point: 1}}, {}]}
  east: {at: [2, 1], sites: [{}, {discovery: true}, {}]}
  centre: {at: [1, 1], bonus: {biomatter: 1}}
  west: {at: [0, 1], sites: [{bonus: {kelp: 1}}, {}, {}]}
  northeast: {at: [2, 0], sites: [{discovery: true}, {}, {}]}
  north: {at: [1, 0], sites: [{}, {bonus: {science: 1}}, {}]}
  northwest: {at: [0, 0]}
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
  - {between: [east, northeast]}
  - {between: [southwest, west]}
  - {between: [centre, west], bonus: {kelp: 1}}
  - {between: [northeast, north], discovery: true}
  - {between: [west, northwest]}
  - {between: [north, northwest], discovery: true, surcharge: {credit: 2}}
  - {between: [west, capital]}
  - {between: [northwest, capital]}
  - {between: [northeast, port]}
  - {between: [southwest, haven]}
