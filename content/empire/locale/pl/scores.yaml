kind: catalogue
lang: pl
translated: model
strings:
  sheet.more-rows: Brakuje wierszy? Pisz na odwrocie.
  sheet.name: Imię
  sheet.table.sum: Kostki i pole
  sheet.table.bonus: Premia
  sheet.table.total: Suma
  sheet.table.head-start: Fory
