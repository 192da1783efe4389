kind: catalogue
lang: en
strings:
  pupils.one-a-line: Write one pupil on each line, or head the columns `First name` and `Surname`.
  pupils.document: a class list cannot be read from a document
  pupils.document.advice: Copy the names into a spreadsheet or a .txt file, or paste them into `boardpress studio`.
  pupils.too-few: a board takes {players} pupils, and the list has {count}
  pupils.too-few.advice: "Add pupils to the list, or print boards with no names: --boards 1."
  pupils.other-sheets: only the sheet {sheet} is read
  pupils.other-sheets.advice: To print for another class, save its sheet as a file of its own.
  pupils.no-names: the class list has no names
  pupils.long-name: "{name} is too long for a name"
  pupils.not-a-name: "{text} is read as no pupil"
  pupils.not-a-name.advice: If it is one, write the name alone.
  pupils.read-as-heading: "{text} is read as a heading, and no pupil"
  pupils.read-as-heading.advice: If it is a pupil, put a heading such as `Name` above it.
  pupils.row-without-name: this row has no pupil's name, and is left out
  pupils.row-without-name.advice: Add the name.
  pupils.one-or-many: it is not clear whether {text} is one pupil
  pupils.read-as-title: "{text} is read as a title, and no pupil"
  pupils.read-as-title.advice: If it is a pupil, number the line like the others.
