# A discovery token. Its owner shows as a colour and as an emblem, on both sides.
kind: template
drawn_for: {width: 18, height: 18}
colours:
  main: {by: owner, cases: {black: player-black, blue: player-blue, orange: player-orange, purple: player-purple}}
front: [rim, find, bonus, owner, original]
back: [ground, rim, lens, back_owner]
parts:
  rim: {shape: piece, margin: 0.7, stroke: main, line: 0.8}
  find: {image: $find, fit: contain, width: 5.8, height: 4.6, at: top, y: 1.8}
  bonus: {image: $icons, width: 14.6, height: 6.6, at: top, y: 6.2}
  owner: {icon: player-$owner, width: 3.4, height: 3.4, at: bottom, y: 1.7}
  original: {icon: original, if: original, width: 1.7, height: 1.7, at: top-end, x: 3.7, y: 3.9}
  ground: {shape: piece, margin: 0.7, fill: main 12%}
  back_owner: {icon: player-$owner, width: 8.6, height: 8.6, at: top, y: 2.6}
  lens: {icon: discovery, width: 4.4, height: 4.4, at: bottom, y: 2}
