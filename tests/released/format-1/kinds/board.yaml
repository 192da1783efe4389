# A board. Print it with:  boardpress build THIS-FILE.yaml
# One larger than the paper is printed as a poster, in parts to glue together.
kind: board
name: Far Shores
size: 270 x 185 mm
colour: primary      # a colour of the theme, or a code such as '#1c5d78'
# image: map.jpg     # a picture for its ground; or  scenery: forest
track: 50            # a numbered track round the edge

grid:
  shape: hexagon     # or square
  columns: 7
  rows: 6
  cell: 21.5mm       # leave out, with x and y, to fill the board
  x: 28mm
  labels: true
  cells:
    A1, G6: {icon: ship, colour: blue}
    C2, B3, F4: {icon: tree, colour: green}
    E1:F1, B6: {icon: mountain, colour: grey}
    D4: {icon: crown, colour: yellow}

# Lengths are from the board's upper left corner.
spaces:
  - {title: Market, icon: card, x: 198, y: 42, size: mini}
  - {title: Treasury, icon: coin, x: 198, y: 115, size: 44mm, shape: circle, colour: orange}
