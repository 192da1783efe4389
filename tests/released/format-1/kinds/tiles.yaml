# Square or hexagonal tiles. Print them with:  boardpress build THIS-FILE.yaml
kind: tiles
name: Island
shape: hexagon       # or square
size: 45mm           # the side of a square, or a hexagon from flat to flat
top: point           # or flat
back: yes            # or no, same, a picture, or a template

# Or name a spreadsheet with these headings:  tiles: tiles.csv
# The fields are title, value, text, image, icon, scenery, colour, type, count, back and lang.
tiles:
  - {title: Forest, scenery: forest, colour: green, value: 2, count: 4}
  - {title: Peaks, scenery: mountains, colour: purple, value: 3, count: 3}
  - {title: Dunes, scenery: desert, colour: orange, value: 1, count: 3}
  - {scenery: sea, colour: blue, count: 6}
  - {title: Quarry, icon: stone, colour: brown, text: "Gain 1 {stone}.", count: 2}
