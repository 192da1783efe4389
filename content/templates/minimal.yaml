# Large words on white, for quizzes, flash cards and prototypes. It takes little ink.
kind: template
drawn_for: poker
required: [title]
colours:
  main: $colour or by-type
  by-type: {by: type, cycle: [blue, green, purple, orange, teal, brown, primary, grey], else: red}
  band: main
  brand: $back_colour or red  # of the back, which must not tell one card from another
  back-ground: brand
  back-weave: brand 78%
saver_colours:
  band: white
  back-ground: white
  back-weave: brand 30%
front: [body]
back: [back-field, back-name]
parts:
  body: {column: [head, middle, flavour], margin: 3.8, radius: 3.2, stroke: main, line: 0.6}
  head: {stack: [head-weave, head-row], height: 11, fill: band, stroke: main, line: 0.6}
  head-weave: {pattern: dots, size: 7pt, colour: band 72%, unless: type}
  head-row: {row: [type, cost], padding: [0, 1.8, 0, 3.2], gap: 2, align: end}
  type: {text: $type, size: 9pt, min_size: 5pt, tracking: 0.03, bold: true, colour: on band}
  cost:
    text: $cost
    width: auto
    min_width: 7.6
    max_width: 22
    height: 7.6
    padding: [0, 1.8]
    radius: 4
    fill: white
    stroke: main
    size: 12pt
    min_size: 5pt
    leading: 1
    bold: true
    align: centre
    colour: main 138%
  middle: {column: [image, icon, scenery, title, rule, text], padding: 3, gap: 2.2}
  image: {image: $image, fit: contain, min_height: 12}
  icon: {icon: $icon, unless: image, min_height: 6, max_height: 24, colour: main}
  scenery: {scenery: $scenery, unless: [image, icon], radius: 1.5, min_height: 10, colour: main}
  title:
    text: $title
    height: auto
    font: heading
    size: 21pt
    min_size: 7pt
    max_height: 17
    leading: 1.02
    hyphenate: false
    bold: true
    align: centre
    colour: main 138%
  rule: {row: [rule-line, rule-pip, rule-line], if: text, width: 24, height: 2, gap: 1.4}
  rule-line: {height: 0.25, fill: main}
  rule-pip: {shape: diamond, width: 2, fill: main}
  text: {text: $text, height: auto, size: 12pt, min_size: 6pt, align: centre}
  flavour: {text: $flavour, height: auto, padding: [1.8, 3], fill: band 10%, size: 7.5pt, italic: true, align: centre, colour: muted}

  back-field: {pattern: dots, size: 13pt, fill: back-ground, colour: back-weave, margin: 3.8, radius: 3.2, stroke: brand, line: 0.6}
  back-name:
    text: $deck
    shape: circle
    width: 42
    height: 42
    padding: [9, 5]
    fill: white
    stroke: brand 125%
    line: 1.4
    font: heading
    size: 20pt
    min_size: 6pt
    leading: 1.02
    hyphenate: false
    bold: true
    align: centre
    colour: brand 125%
