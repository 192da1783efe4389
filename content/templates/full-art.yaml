# The picture runs to the edges, and the words lie on a panel that is as tall as they need.
kind: template
drawn_for: poker
required: [title]
colours:
  main: $colour or by-type
  by-type: {by: type, cycle: [blue, red, green, purple, brown, orange, primary, grey], else: teal}
  base: main 160%
  burst: main 80%
  brand: $back_colour or teal  # of the back, which must not tell one card from another
  back-ground: brand 140%
  back-weave: brand 112%
saver_colours:
  base: white
  burst: main 12%
  back-ground: white
  back-weave: brand 30%
front: [backdrop, image, panel, cost, type]
back: [back-ground, back-window, back-name]
parts:
  backdrop: {stack: [scenery, rays, icon], unless: image}
  scenery: {scenery: $scenery or any, unless: icon, colour: main}
  rays: {pattern: rays, if: icon, fill: burst, colour: burst 112%}
  icon: {icon: $icon, at: top, y: 17, width: 60%, height: 40%, colour: on burst}
  image: {image: $image}
  panel:
    column: [title, rule, text, flavour]
    at: bottom
    height: auto
    min_height: 22%
    max_height: 80%
    margin: 4
    padding: [2.8, 3.2]
    gap: 1.3
    radius: 3
    fill: white
    stroke: main 160%
    line: 0.2
  title:
    text: $title
    height: auto
    max_height: 11
    font: Comfortaa
    size: 12.5pt
    min_size: 6.5pt
    leading: 1.12
    hyphenate: false
    bold: true
    align: centre
    colour: main 135%
  rule: {if: text, width: 9, height: 0.6, radius: 0.3, fill: accent}
  text: {text: $text, height: auto, size: 9pt, min_size: 6pt, leading: 1.22, align: centre}
  flavour: {text: $flavour, height: auto, size: 7.5pt, italic: true, align: centre, colour: muted}
  cost:
    text: $cost
    at: top-start
    x: 4
    y: 4
    width: 10.4
    height: 12
    padding: [2, 1]
    shape: hexagon
    fill: white
    stroke: main 135%
    line: 0.6
    size: 14pt
    min_size: 5pt
    leading: 1
    bold: true
    align: centre
    colour: main 150%
  type:
    text: $type
    at: top-end
    x: 4
    y: 4.4
    width: auto
    max_width: 62%
    height: 5.4
    padding: [0, 2.8]
    radius: 3
    fill: base
    stroke: white
    size: 7.5pt
    min_size: 5pt
    bold: true
    align: centre
    colour: on base

  back-ground: {pattern: scales, size: 26pt, fill: back-ground, colour: back-weave}
  back-window: {scenery: mountains, colour: brand, shape: circle, width: 45, height: 45, y: -4, at: centre, stroke: white, line: 1.2}
  back-name:
    text: $deck
    at: centre
    y: 15
    width: auto
    min_width: 38
    max_width: 84%
    height: 11.5
    padding: [0.5, 4]
    radius: 6
    fill: white
    stroke: brand 140%
    font: Comfortaa
    size: 15pt
    min_size: 5pt
    leading: 1.1
    hyphenate: false
    bold: true
    align: centre
    colour: brand 145%
