# For a first playtest: every column under its heading, in black on white, with the spare room left for a pencil.
kind: template
drawn_for: poker
colours:
  main: {by: type, cycle: [green, red, blue, purple, brown, teal, orange, grey], else: muted}
front: [frame]
back: [back-frame]
parts:
  frame: {stack: [columns], shape: piece, margin: 3, padding: [2.6, 2, 1.8, 2], radius: 2.6, stroke: main, line: 0.45}
  columns: {image: $all_columns, fit: contain}
  back-frame: {stack: [back-name], shape: piece, margin: 3, padding: 5, radius: 2.6, stroke: muted, line: 0.45}
  back-name: {text: $deck, font: heading, size: 20pt, leading: 1.05, hyphenate: false, bold: true, align: centre}
sample:
  - {Name: Harbour Master, Type: Ally, Cost: 3, Attack: 1, VP: 2, Effect: "Pay 2 {coin} to draw a {card}."}
