kind: catalogue
lang: en
strings:
  scene.not-a-path: "{text} is not SVG path data"
  scene.not-a-path.advice: Copy the `d` attribute of a <path> whole, such as M2 2 L22 12 L2 22 Z.
