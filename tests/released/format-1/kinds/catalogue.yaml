# Your own wording for a bundled game. `boardpress translate import` writes such files for you.
# To use this one, keep it as translations/empire/en.yaml. Built by itself, it prints a proof of its strings.
kind: catalogue
lang: en
strings:
  # `boardpress translate export empire --lang en -o words.xlsx` shows every key.
  sheet.title: Times Table Kingdom
  # Keep each {placeholder} as it is.
  sheet.board-number: Table {n}
