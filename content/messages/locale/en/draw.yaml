kind: catalogue
lang: en
strings:
  draw.no-size: the theme has no type size {name}
  draw.no-line: the theme has no line weight {name}
  draw.no-space: the theme has no space {name}
  draw.no-icon: there is no icon {name}
  draw.no-icon-files: "{name} is neither a picture nor a folder that holds any"
  draw.no-icon-files.advice: Name an SVG or PNG file, or the folder that such files lie in.
  draw.braces-as-typed: "`{{{name}}}` names no icon, and prints as it is typed"
  draw.braces-as-typed.advice: "If that is meant, write \\{{{name}}}."
  draw.icon: icon {name}
  draw.too-tall: this is {height:.0f} mm tall, and a page has room for {room:.0f} mm
  draw.too-tall.advice: Shorten it, or split it in two.
