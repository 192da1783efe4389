kind: catalogue
lang: fr
translated: model
strings:
  sheet.more-rows: Plus de lignes ? Continue au dos.
  sheet.name: Prénom
  sheet.table.sum: Dés et aire
  sheet.table.bonus: Bonus
  sheet.table.total: Total
  sheet.table.head-start: Avance
