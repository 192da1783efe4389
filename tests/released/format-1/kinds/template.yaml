# The design of a card. Name this file in a deck, as  template: THIS-FILE.yaml
# Building it by itself prints the sample rows at its end.
# To change only a little of a bundled design, write  extends: classic  and list just what differs.
kind: template
drawn_for: poker     # on other sizes, all lengths are scaled
required: [title]

colours:             # your own names, beside those of the theme
  main: {by: type, cases: {attack: red, defence: blue}, else: green}

front: [ground, body]    # layers, the lowest first
back: [weave, name]

# A part holds one of: text, image, icon, pattern, scenery, row, column, stack. With none, it is a shape.
# $title stands for the cell in the column `title`. A part whose cell is blank gives up its room.
parts:
  ground: {fill: main}   # what touches the edge runs into the bleed
  body: {column: [head, art, rules], margin: 4, padding: 2.5, gap: 2, radius: 3, fill: white}
  head: {row: [title, cost], height: 9, gap: 2}
  title: {text: $title, font: heading, size: 14pt, bold: true, colour: main 130%}
  cost: {text: $cost, shape: circle, width: 9, fill: main, colour: on main, size: 13pt, bold: true, align: centre}
  art: {stack: [icon, image], radius: 2, fill: main 15%, min_height: 15}
  icon: {icon: $icon, unless: image, padding: 6}
  image: {image: $image, fit: cover}
  rules: {text: $text, height: auto, min_height: 25%, size: 10pt, min_size: 7pt, align: centre}

  weave: {pattern: lattice, fill: primary, colour: primary 75%}
  name: {text: $deck, shape: banner, width: 46, height: 13, padding: [0, 5], fill: white, font: heading, size: 15pt, bold: true, align: centre}

sample:
  - {title: Lunge, type: attack, cost: 2, icon: sword, text: "Deal **3** damage."}
  - {title: Parry, type: defence, cost: 1, icon: shield, text: "Block 2 {sword}."}
  - {title: Rest, icon: heart, text: "Heal 1 {heart}, and draw a {card}."}
