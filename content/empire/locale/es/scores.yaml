kind: catalogue
lang: es
translated: model
strings:
  sheet.more-rows: ¿No quedan filas? Sigue por detrás.
  sheet.name: Nombre
  sheet.table.sum: Dados y área
  sheet.table.bonus: Premio
  sheet.table.total: Total
  sheet.table.head-start: Ventaja
