# The front and the back of a tuck box. Its sides, lid and flaps take the colour `ground`.
kind: template
drawn_for: poker
colours:
  main: $colour or primary
  ground: main 135%
  weave: main 112%
  plaque: main 155%
  panel: '#fcf7ea'
  trim: '#e2b659'
saver_colours:
  ground: white
  weave: white
  plaque: white
  panel: white
  trim: main
front: [window, label]
back: [back-field, emblem, blurb, contents]
parts:
  window: {stack: [scenery, image], margin: [9.5, 3.5, 3.5, 3.5], radius: 2.2, stroke: trim, line: 0.5}
  scenery: {scenery: $scenery or any, unless: image, colour: main}
  image: {image: $image}
  label:
    column: [title, subtitle]
    at: bottom
    height: auto
    min_height: 13
    max_height: 40%
    margin: [0, 6.5, 6.5, 6.5]
    padding: [1.8, 2.5]
    gap: 0.6
    radius: 1.6
    fill: plaque
    stroke: trim
    line: 0.35
  title: {text: $title, height: auto, font: heading, size: 19pt, leading: 1, hyphenate: false, bold: true, align: centre, colour: on plaque}
  subtitle: {text: $subtitle, height: auto, size: 8pt, min_size: 5pt, align: centre, colour: on plaque}

  back-field: {pattern: lattice, size: 21pt, colour: weave, margin: 3.5, radius: 2.2, stroke: trim, line: 0.5}
  emblem: {stack: [emblem-icon], unless: text, shape: circle, width: 38, height: 38, fill: plaque, stroke: trim, line: 0.5}
  emblem-icon: {icon: compass, margin: 3, colour: trim}
  blurb: {text: $text, height: auto, min_height: 30%, margin: [8, 8, 17, 8], padding: 3.2, radius: 1.6, fill: panel, stroke: trim, line: 0.35, size: 9pt, min_size: 5.5pt, align: centre}
  contents: {text: "$cards × {card}", at: bottom, y: 7, width: auto, height: 7, padding: [0, 4.5], shape: banner, fill: plaque, stroke: trim, size: 10pt, bold: true, align: centre, colour: on plaque}
