kind: catalogue
lang: en
strings:
  table.open-quote: a cell begins with a quote that is not closed at its end
  table.open-quote.advice: "Close it. A quote inside a quoted cell is written twice: \"He said \"\"stop\"\", and left\"."
  table.rows-in-a-cell: a quoted cell runs over {lines} lines that each look like a row
  table.rows-in-a-cell.advice: If they are rows, close the quote on this line.
  table.empty: the table is empty
  table.empty.advice: Put headings in its first row.
  table.same-heading: two columns are headed {heading}
  table.same-heading.advice: Rename or delete one.
  table.stray-cell: "{text} is in column {column}, which has no heading"
  table.stray-cell.advice: If it is the end of the cell before it, put that text in quotes. If not, give the column a heading.
  table.old-workbook: this is an old .xls workbook, or one with a password
  table.old-workbook.advice: Save it as .xlsx with no password, or as “CSV UTF-8”.
  table.damaged: this is not a spreadsheet, or it is damaged
  table.damaged.advice: Open it in your spreadsheet program, and save it as .xlsx, .ods or “CSV UTF-8”.
  table.no-sheet: there is no sheet {name}
  table.formula-error: the formula in cell {cell} gives {shown}
  table.formula-unsaved: the formula in cell {cell} has no saved result
  table.mend-formula: Open the file in your spreadsheet program, mend the formula and save.
