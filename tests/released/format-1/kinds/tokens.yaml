# Round tokens. Print them with:  boardpress build THIS-FILE.yaml
kind: tokens
name: Tokens
size: 25mm           # across
back: same           # or yes, no, a picture, or a template

# Or name a spreadsheet with these headings:  tokens: tokens.csv
# The fields are title, value, icon, image, colour, type, count, back and lang.
tokens:
  - {icon: coin, value: 1, colour: orange, count: 14}
  - {icon: coin, value: 5, colour: brown, count: 7}
  - {icon: heart, colour: red, count: 14}
  - {icon: kelp, title: Kelp, colour: teal, count: 7}
  - {value: +1, title: Attack, colour: purple, count: 6}
  - {title: First player, colour: green}
