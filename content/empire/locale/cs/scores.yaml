kind: catalogue
lang: cs
translated: model
strings:
  sheet.more-rows: Došly řádky? Piš na druhou stranu.
  sheet.name: Jméno
  sheet.table.sum: Kostky a obsah
  sheet.table.bonus: Bonus
  sheet.table.total: Celkem
  sheet.table.head-start: Náskok
