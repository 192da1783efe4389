# The look of Multiplication Empire. In grey, terrain is a middle tone, fields are pale and open squares white.
kind: theme
palette:
  ink: '#22303c'
  muted: '#586673'
  rule: '#93a0ab'
  faint: '#cfd6dc'
  grid: '#8c9aa6'
  paper: '#ffffff'
  tint: '#fbf5e6'
  tint-line: '#d9c9a0'
  primary: '#1f4f7a'
  on-primary: '#ffffff'
  accent: '#a8650f'
  gold: '#f2b632'
  gold-tint: '#fdecbd'
  green: '#2e7045'
  red: '#c5362c'
  player-a: '#c5362c'
  player-b: '#1d56a5'
  player-c: '#27733f'
  player-d: '#74409a'
  player-a-tint: '#f7cfc9'
  player-b-tint: '#e2ecfa'
  player-c-tint: '#cde6d2'
  player-d-tint: '#efe6f7'
  field: '#dff2fc'
  field-line: '#1878b4'
  field-ink: '#14486c'
  fruit: '#f0705a'
  gem: '#b9a5ec'
  potion: '#35b3a5'
  forest: '#b4d49a'
  leaf: '#579b58'
  leaf-light: '#8fc468'
  leaf-dark: '#33734a'
  leaf-line: '#1f4a32'
  bark: '#96683f'
  mountains: '#cbc6c9'
  rock: '#e6e2e4'
  rock-shade: '#7d788f'
  rock-line: '#3a3750'
  desert: '#efd18c'
  sand: '#fae8b8'
  sand-shade: '#cf9a4c'
  sand-line: '#77501f'
  water: '#9ad0d2'
  water-line: '#1d5a66'
  obstacle: '#c2b8ac'
  stone: '#ddd6cc'
  stone-shade: '#a3978a'
  stone-line: '#594f46'
saver:
  tint: '#ffffff'
  gold-tint: '#ffffff'
  player-a-tint: '#ffffff'
  player-b-tint: '#ffffff'
  player-c-tint: '#ffffff'
  player-d-tint: '#ffffff'
  field: '#ffffff'
  forest: '#ffffff'
  leaf: '#ffffff'
  leaf-light: '#ffffff'
  leaf-dark: '#cfe4c4'
  mountains: '#ffffff'
  rock: '#ffffff'
  rock-shade: '#dcdae2'
  desert: '#ffffff'
  sand: '#ffffff'
  sand-shade: '#f5e4bd'
  water: '#ffffff'
  obstacle: '#ffffff'
  stone: '#ffffff'
  stone-shade: '#ffffff'
fonts:
  heading: Vollkorn
  body: Andika
  figures: Noto Sans
sizes:
  title: 22.5
  heading: 14
  subheading: 10.5
  body: 9.5
  small: 8
  label: 7
  tiny: 5.6
lines:
  hair: 0.13mm
  thin: 0.25mm
  thick: 0.5mm
spaces:
  sheet-margin: 7mm
  margin: 14mm
  gutter: 7mm
  gap: 3mm
  corner: 1.8mm
icons: [icons.yaml, scenery.yaml]
