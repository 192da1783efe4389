kind: catalogue
lang: en
strings:
  sets.card: card {name}
  sets.tile: tile {name}
  sets.token: token {name}
  sets.sample: sample {name}
  sets.specimen: specimen {name}
  sets.no-such-piece: there is no {piece}
  sets.no-back-to-show: the {piece} has no back
  sets.no-back-to-show.advice: Show its front.
  sets.stopped: stopped after {faults} faults, at row {row:,} of {rows:,}
  sets.stopped.advice: Mend these, and build again to check the rest.

  sets.not-a-workbook: only a workbook has sheets
  sets.not-a-workbook.advice: Remove `sheet`.
  sets.one-sheet: only the sheet {sheet} is read, and not {others}
  sets.one-sheet.advice: Choose one with `sheet:` in a YAML file that names this workbook.
  sets.total-row: the row {title} is printed like any other
  sets.total-row.advice: If it only adds up the rows above, delete it.
  sets.no-rows: "there are no {rows_key} to print: the list has no rows"
  sets.no-rows.advice: Add a row for each.
  sets.all-skipped: "there are no {rows_key} to print: every `count` is 0"
  sets.all-skipped.advice: Give a row a count of 1 or more.
  sets.not-a-count: the count {text} is not a plain whole number
  sets.not-a-count.advice: Write it like 3, or 0 to skip.

  sets.unused-column: the template does not use the column {column}
  sets.fields-used: It uses {fields}. A template of your own can print ${column}.
  sets.no-column: there is no column `{field}`
  sets.field-for-column: Did you mean `{field}` for {column}?
  sets.head-a-column: Head a column `{field}`.
  sets.empty-field: the field `{field}` is empty
  sets.empty-field.advice: Fill it in, or delete the row.
  sets.duplicate-key: duplicate key {name}
  sets.duplicate-key.advice: Keep one.
  sets.unknown-key: "unknown key {name}: the template has no such field"
  sets.comma-in-braces: "Inside {{ }}, a comma ends a value: put the whole text in quotes."
  sets.no-colour: "{name} has no value"
  sets.no-colour.advice: "A value that begins with # needs quotes."

  sets.no-front: this template has no `front`
  sets.no-front.advice: Use it as the `back`.
  sets.no-back: the template has no `back`
  sets.no-back.advice: Give it one, or name a picture.
  sets.not-a-back: "{name} is not a back"
  sets.not-a-back.advice: Write yes, no, same, a picture or a template; for a colour, fill in `back_colour`.
  sets.near-back: Did you mean `{name}`? A file of your own needs its .yaml ending.
