# The tile, for a hexagon either way up. The words keep clear of the corners.
kind: template
extends: tile
drawn_for: {width: 45, height: 52}
front: [ground, body, label, value]
parts:
  body: {column: [window], shape: piece}
  icon: {width: 46%, height: 46%, at: centre, y: -2.5}
  label: {column: [title, text], at: centre, y: 2, width: 31, height: 26, valign: bottom}
  title: {height: 6, size: 10pt, shape: banner, padding: [0.3, 2.6], stroke: panel, line: 0.3}
  text: {fill: panel, margin: [0, 3.6], padding: [0.8, 1.2], size: 6.5pt, max_height: 16, stroke: main 160%, line: 0.2}
  value: {at: top, x: 0, y: 4.6, width: 7.4, height: 7.4, size: 11pt}
