# A board for settlers: four of the five finds are on building sites, two of them at the centre.
kind: seabed-board
name: Jellyfish Bay
number: 12
group: museum
origin: original
scenery: jelly
cities:
  home: {at: [2, 2], start: true}
  south: {at: [1, 2], sites: [{discovery: true}, {}, {}]}
  southwest: {at: [0, 2]}
  east: {at: [2, 1], sites: [{}, {bonus: {kelp: 1}}, {}]}
  centre: {at: [1, 1], sites: [{discovery: true, surcharge: {credit: 2}}, {bonus: {science: 1}}, {discovery: true}]}
  west: {at: [0, 1]}
  northeast: {at: [2, 0], sites: [{}, {}, {bonus: {point: 1}}]}
  north: {at: [1, 0], bonus: {credit: 2}, sites: [{}, {}, {discovery: true}]}
  northwest: {at: [0, 0]}
metropolises:
  capital: {at: [-0.8, 0.5], colour: brown}
  port: {at: [2.8, 0], colour: blue}
  haven: {at: [-0.8, 2], colour: blue}
tunnels:
  - {between: [home, south]}
  - {between: [home, east], bonus: {card: 1}}
  - {between: [south, southwest]}
  - {between: [south, centre]}
  - {between: [east, centre]}
  - {between: [east, north]}
  - {between: [east, northeast]}
  - {between: [southwest, west], discovery: true}
  - {between: [centre, north]}
  - {between: [west, northwest], bonus: {kelp: 1}}
  - {between: [north, northwest]}
  - {between: [west, capital]}
  - {between: [northwest, capital]}
  - {between: [northeast, port]}
  - {between: [southwest, haven]}
