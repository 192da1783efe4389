kind: catalogue
lang: de
translated: model
strings:
  sheet.more-rows: Keine Zeile mehr frei? Nimm die Rückseite.
  sheet.name: Name
  sheet.table.sum: Wurf und Fläche
  sheet.table.bonus: Bonus
  sheet.table.total: Summe
  sheet.table.head-start: Vorsprung
