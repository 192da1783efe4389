# Your own wording for a bundled game. `boardpress translate import` writes these files for you.
# To use one written by hand, keep it as translations/GAME/LANGUAGE.yaml: translations/print/sv.yaml.
kind: catalogue
lang: sv
strings: {}
  # `boardpress translate export` shows every key. Keep each {placeholder} as it is:
  # some.key: Sida {page}
  # some.count: {one: '{n} ruta', other: '{n} rutor'}
