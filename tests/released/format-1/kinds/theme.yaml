# Colours, fonts and icons for your game. Name this file in a deck, as  theme: THIS-FILE.yaml
# Building it by itself prints its palette.
kind: theme
extends: plain       # keeps all that is not changed here

palette:
  primary: '#6b2d5c' # the frame and back of the classic template
  accent: '#f0a202'
  moss: '#5b7f3b'    # a name of your own, for a `colour` column or a template

saver:               # what colours become under --ink saver
  moss: '#a9c08f'

fonts:               # bundled: Noto Sans, Andika, Vollkorn, Comfortaa
  heading: Comfortaa
  body: Andika
# font_files: [MyFont.ttf]
# icons: [basic, my-icons.yaml]
