# The theme that others start from: `extends: plain`.
kind: theme
palette:
  ink: '#1e2a32'
  muted: '#5a6872'
  faint: '#c5ced4'
  paper: '#ffffff'
  tint: '#eef3f5'
  primary: '#1c5d78'
  on-primary: '#ffffff'
  accent: '#e3a12f'
  red: '#c4452f'
  orange: '#e27d2d'
  yellow: '#efc23f'
  green: '#3f8a55'
  teal: '#23908c'
  blue: '#2f6fb0'
  purple: '#77529e'
  pink: '#cf5f8f'
  brown: '#8a5f3c'
  grey: '#8b969d'
saver:
  tint: '#ffffff'
fonts:
  heading: Vollkorn
  body: Noto Sans
sizes:
  title: 24
  heading: 13
  subheading: 10.5
  body: 9.5
  small: 8
  tiny: 6.5
lines:
  hair: 0.12mm
  thin: 0.25mm
  thick: 0.6mm
spaces:
  margin: 14mm
  gutter: 7mm
  gap: 3mm
icons: [basic]
