# The usual card: a framed picture between the title and the rules.
# A card with no picture gets its icon or a landscape, which gives way to a point as the text grows.
kind: template
drawn_for: poker
required: [title]
colours:
  main: $colour or by-type
  by-type: {by: type, cycle: [green, red, blue, purple, brown, teal, orange, grey], else: primary}
  frame: main 135%
  weave: main 122%
  panel: '#fcf7ea'
  trim: '#e2b659'
  badge: '#f3c652'
  ribbon: main 150%
  brand: $back_colour or primary  # of the back, which must not tell one card from another
  back-ground: brand 130%
  back-weave: brand 108%
  back-trim: '#e2b659'
  back-rays: brand 136%
  plaque: brand 152%
saver_colours:
  frame: white
  weave: white
  panel: white
  trim: main
  badge: white
  ribbon: white
  back-ground: white
  back-weave: brand 25%
  back-trim: brand
  back-rays: white
  plaque: white
front: [ground, body, cost]
back: [back-ground, back-field, back-rule, back-plaque]
parts:
  ground: {pattern: stripes, size: 7pt, colour: weave, fill: frame}
  body:
    column: [head, window, rules]
    margin: 3.6
    radius: 2.2
    fill: panel
    stroke: trim
    line: 0.45
  head: {row: [title, cost-room], height: 10.5}
  title:
    text: $title
    padding: [0.9, 2.5]
    font: heading
    size: 13pt
    min_size: 6.5pt
    leading: 1.02
    hyphenate: false
    bold: true
    align: centre
    colour: main 155%
  cost-room: {if: cost, width: 9.8}
  cost: {stack: [cost-rim, cost-value], if: cost, at: top-end, x: 2.4, y: 2.4, width: 12.2, height: 12.2}
  cost-rim: {shape: circle, fill: frame, stroke: trim, line: 0.45}
  cost-value:
    text: $cost
    shape: circle
    margin: 1
    padding: 1.1
    fill: badge
    size: 14pt
    min_size: 5pt
    leading: 1
    bold: true
    align: centre
  window: {stack: [scenery, rays, icon, image, window-edge, type], min_height: 22%}
  scenery: {scenery: $scenery or any, unless: [image, icon], colour: main}
  rays: {pattern: rays, if: icon, unless: image, fill: main 22%, colour: main 32%}
  icon: {icon: $icon, unless: image, height: 66%, width: 66%, colour: main 140%}
  image: {image: $image}
  window-edge: {stroke: trim, line: 0.45}
  type:
    text: $type
    at: bottom
    y: 1.2
    width: auto
    min_width: 20
    max_width: 90%
    height: 4.8
    padding: [0, 3.5]
    shape: banner
    fill: ribbon
    stroke: trim
    line: 0.25
    size: 7pt
    min_size: 5pt
    tracking: 0.04
    bold: true
    align: centre
    colour: on ribbon
  rules: {column: [text, flavour], height: auto, min_height: 28%, padding: [2, 3], gap: 1.4}
  text: {text: $text, height: auto, size: 10pt, min_size: 6pt, leading: 1.22, align: centre}
  flavour:
    text: $flavour
    height: auto
    font: heading
    size: 8.5pt
    leading: 1.1
    italic: true
    align: centre
    colour: muted

  back-ground: {fill: back-ground}
  back-field: {pattern: lattice, size: 21pt, colour: back-weave, margin: 4.8, radius: 1.4, stroke: back-trim, line: 0.18}
  back-rule: {margin: 3.6, radius: 2.2, stroke: back-trim, line: 0.5}
  back-plaque: {stack: [back-disc, back-ring, back-emblem, back-name], width: 47, height: 47}
  back-disc: {shape: circle, fill: plaque, stroke: back-trim, line: 0.5, margin: 2}
  back-ring: {pattern: rays, size: 8pt, colour: back-rays, shape: circle, margin: 3.3, stroke: back-trim, line: 0.18}
  back-emblem: {icon: compass, width: 35, height: 35, colour: back-trim}
  back-name:
    text: $deck
    height: 10.5
    padding: [0.5, 4.5]
    shape: banner
    fill: plaque
    stroke: back-trim
    line: 0.5
    font: heading
    size: 16pt
    min_size: 5pt
    leading: 1
    hyphenate: false
    bold: true
    align: centre
    colour: on plaque
