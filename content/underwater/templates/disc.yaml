kind: template
drawn_for: {width: 14, height: 14}
colours:
  main: {by: building, cases: {farm: farm, desalination: desalination, laboratory: steel}}
front: [ground, emblem]
back: [ground, emblem]
parts:
  ground: {shape: piece, margin: 0.6, fill: main 22%, stroke: main, line: 0.7}
  emblem: {icon: $building, width: 8.6, height: 8.6, at: top, y: 2.4}
