# A deck of cards. Print it with:  boardpress build THIS-FILE.yaml
kind: deck
name: Far Shores
size: poker          # or bridge, mini, tarot, square, `poker landscape`, or 63 x 88 mm
template: classic    # or full-art, minimal, prototype (every column), or a file of your own
back: yes            # or no, same, a picture such as back.png, or another template
lang: en             # for hyphenation, and the direction of the text

# Or name a spreadsheet with these headings:  cards: cards.csv
# Only `title` is needed. The others are cost, text, image, count, type, flavour, icon, scenery,
# colour, back and lang. Name, Qty and the like are understood;  columns: {title: Beast}  names any other.
cards:
  - title: Kelp Farm
    type: Place
    cost: 2
    scenery: sea
    text: Gain 1 {kelp} at the start of your turn.
    count: 3
  - title: Harbour Master
    type: Ally
    cost: 3
    scenery: city
    text: "**Action:** pay 2 {coin} to draw a {card}, then *discard* one."
    flavour: Every ship owes her something.
    count: 3
  - title: Iron Oath
    type: Tactic
    cost: 1
    icon: shield
    text: Block 2 {sword} this round.
    count: 3
