# A marked space on a board, or a marked cell of its grid.
kind: template
drawn_for: 30mm
colours:
  main: $colour or primary
  wash: main 14%
  cell: main 42%
saver_colours:
  wash: white
  cell: main 14%
front: [cell, space, space-rule, body]
parts:
  cell: {if: cell, shape: piece, fill: cell}
  space: {if: space, shape: piece, radius: 1.6, fill: wash, stroke: main 120%, line: 0.35}
  space-rule: {if: space, shape: piece, margin: 1.1, radius: 0.9, stroke: main 70%, line: 0.15, dash: 0.7}
  body: {column: [icon, title], width: 74%, height: 70%, gap: 0.4}
  icon: {icon: $icon, min_height: 8, max_height: 17, colour: main 135%}
  title:
    text: $title
    height: auto
    font: heading
    size: 10pt
    min_size: 4pt
    leading: 1
    hyphenate: false
    bold: true
    align: centre
    colour: main 155%
