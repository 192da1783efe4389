# A square tile: a picture, an icon or a landscape, with a title, a value and a line of text if it has them.
kind: template
drawn_for: 45mm
colours:
  main: $colour or by-type
  by-type: {by: type, cycle: [green, blue, orange, brown, purple, red, teal, primary], else: by-land}
  by-land:
    by: scenery
    cases: {sea: blue, desert: '#b9873a', mountains: '#667080', hills: '#6f9a3e', city: '#a8553c', castle: purple}
    else: green
  frame: main 135%
  panel: '#fcf7ea'
  brand: $back_colour or green  # of the back, which must not tell one tile from another
  back-ground: brand 135%
saver_colours:
  back-ground: white
  frame: white
  panel: white
front: [ground, body, value]
back: [back-ground, back-disc, back-emblem]
parts:
  ground: {fill: frame}
  body: {column: [window, title, text], margin: 2.2, radius: 1.6, fill: panel, stroke: main 160%, line: 0.3}
  window: {stack: [scenery, rays, icon, image], min_height: 10}
  scenery: {scenery: $scenery or any, unless: [image, icon], colour: main, terrain: true}
  rays: {pattern: rays, if: icon, unless: image, fill: main 22%, colour: main 34%, size: 14pt}
  icon: {icon: $icon, unless: image, height: 68%, width: 68%, colour: main 140%}
  image: {image: $image}
  title:
    text: $title
    height: 6.8
    padding: [0.3, 2]
    fill: frame
    font: heading
    size: 11pt
    min_size: 5pt
    leading: 1
    hyphenate: false
    bold: true
    align: centre
    colour: on frame
  text: {text: $text, height: auto, padding: [1.2, 2], size: 7.5pt, min_size: 5pt, leading: 1.15, align: centre}
  value:
    text: $value
    at: top-end
    x: 3.4
    y: 3.4
    width: 8.4
    height: 8.4
    padding: 0.7
    shape: circle
    fill: white
    stroke: main 160%
    line: 0.4
    size: 12pt
    min_size: 4pt
    leading: 1
    bold: true
    align: centre

  back-ground: {pattern: honeycomb, size: 17pt, fill: back-ground, colour: brand 90%}
  back-disc: {shape: circle, width: 24, height: 24, fill: back-ground, stroke: on back-ground, line: 0.4}
  back-emblem: {icon: compass, width: 20, height: 20, colour: on back-ground}
