# One colour of a theme, or one icon of a set.
kind: template
front: [body]
parts:
  body: {column: [swatch, icons, title], margin: 1, padding: 2, gap: 1, radius: 2, stroke: '#c5ced4', line: 0.2}
  swatch: {text: $code, fill: $colour, radius: 1.2, stroke: '#c5ced4', line: 0.2, size: 8pt, align: centre, colour: on $colour}
  icons: {row: [large, small], gap: 1}
  large: {icon: $icon}
  small: {icon: $icon, width: 4, height: 4, at: bottom}
  title: {text: $title, height: 6, size: 9pt, min_size: 4pt, leading: 1, align: centre, colour: black}
