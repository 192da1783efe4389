kind: catalogue
lang: en
strings:
  empire.how-to-write-tables: Write the tables as `2, 5, 10` or `6-8`, or one alone as `7`.
  empire.not-tables: "{text} is not a list of times tables"
  empire.no-such-table: "there is no table of {table}: they go from 1 to {highest}"
  empire.tables-decimal: "{text} may be the tables {first} and 10, which a spreadsheet took for a decimal, or {first} and 1"
  empire.tables-decimal.advice: Write `{first} and 10`, or `1 and {first}`.
  empire.tables-date: "{text} is a date: a spreadsheet makes one of tables such as 2-5 or 2/5, and does not keep which was typed"
  empire.tables-date.advice: Write `2 to 5`, or `2 and 5`; or format the column as text, and type the tables again.
  empire.tables-and-dice: --tables and --dice both choose the dice
  empire.tables-and-dice.advice: Give one of them. With --tables, --level chooses the other die.
