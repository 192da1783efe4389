# Icons of your own. List this file in a theme, as  icons: [basic, THIS-FILE.yaml]
# Then write {acorn} in a text, or acorn in an `icon` column. Building it by itself prints each icon.
# An icon may be a picture instead, as  fish: fish.svg
kind: icons
size: 24             # each is drawn in a square of this side; y grows downwards
line: 1.2            # the usual width of an outline

icons:
  acorn:             # shapes, from the back to the front; `d` is SVG path data
    - {d: M5.5 11 C5.5 17 8 20 12 22.5 C16 20 18.5 17 18.5 11 Z, fill: orange, stroke: ink}
    - {d: M3.5 11 C3.5 3 20.5 3 20.5 11 Z, fill: brown, stroke: ink}
    - {d: M12 5 L13.5 1.5, stroke: ink, width: 1.8}
  ring:              # `current` is the colour that the template asks for
    - {circle: [12, 14.5, 7], stroke: current, width: 2.4}
    - {rect: [8.5, 2, 7, 6, 1.5], fill: blue, stroke: ink}
