kind: catalogue
lang: uk
translated: model
strings:
  sheet.more-rows: Бракує рядків? Пиши на звороті.
  sheet.name: Ім’я
  sheet.table.sum: Кубики і площа
  sheet.table.bonus: Бонус
  sheet.table.total: Разом
  sheet.table.head-start: Фора
