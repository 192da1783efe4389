# The tile, for a hexagon either way up. The words keep clear of the corners.
kind: template
extends: tile
drawn_for: {width: 45, height: 52}
colours: {trim: panel}
saver_colours: {trim: main 160%}
front: [ground, body, label]
parts:
  body: {column: [window], shape: piece}
  window: {stack: [scenery, rays, image]}
  label: {column: [value, icon-room, room, picture-room, title, text], width: 29, height: 33, at: centre, y: -2}
  icon-room: {stack: [icon], min_height: 6, margin: [0.8, 0], padding: [0, 3]}
  icon: {width: 100%, height: 100%}
  room: {unless: [icon, image]}
  picture-room: {if: image}
  title: {height: 6, size: 10pt, shape: banner, padding: [0.3, 2.6], stroke: trim, line: 0.3}
  text: {fill: panel, margin: [0, 2.4], padding: [0.8, 1.2], size: 6.5pt, stroke: main 160%, line: 0.2}
  value: {at: top, x: 0, y: 0, width: 7.4, height: 7.4, size: 11pt}
