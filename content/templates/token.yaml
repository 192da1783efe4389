# A round token with an icon or a picture, a value and a title, or any of them.
kind: template
drawn_for: 25mm
colours:
  main: $colour or by-type
  by-type: {by: type, cycle: [primary, red, green, purple, brown, blue, teal, orange], else: primary}
  rim: main
  notch: main 72%
  face: main 12%
saver_colours:
  rim: white
  notch: main 30%
  face: white
front: [rim, face, body]
back: [rim, face, emblem]
parts:
  rim: {pattern: rays, size: 7pt, shape: piece, fill: rim, colour: notch}
  face: {stack: [paper, image], shape: piece, margin: 2.2, stroke: main 135%, line: 0.35}
  paper: {fill: face}
  image: {image: $image}
  body: {column: [marks, value-alone, title, value-title, title-alone, caption], margin: [4.6, 4], valign: bottom}
  marks: {row: [value, icon], if: icon, unless: image, padding: [0, 0.8], align: centre}
  icon: {icon: $icon, colour: main 125%, max_width: 15.4}
  value: &value
    text: $value
    width: auto
    max_width: 8
    size: 19pt
    min_size: 5pt
    leading: 1
    bold: true
    align: centre
    colour: main 150%
  value-alone: {<<: *value, unless: [icon, image], width: 100%, max_width: 15, size: 28pt}
  title: &title {text: $title, if: icon, unless: image, height: 4, padding: [0, 1.6], size: 6.5pt, min_size: 4pt, leading: 0.95, bold: true, align: centre, colour: main 150%}
  value-title: {<<: *title, if: value, unless: [icon, image]}
  title-alone: {text: $title, unless: [icon, value, image], font: heading, size: 12pt, min_size: 4pt, leading: 1, hyphenate: false, bold: true, align: centre, colour: main 150%}
  caption: {text: $value $title, if: image, width: auto, height: 4.2, padding: [0, 1.6], radius: 2, fill: white, stroke: main 135%, line: 0.25, size: 7pt, min_size: 4pt, leading: 1, bold: true, align: centre}
  emblem: {icon: compass, margin: 4.4, colour: main}
