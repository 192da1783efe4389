kind: catalogue
lang: en
strings:
  empire.list.one-a-line: Write one pupil on each line, or head the columns `First name` and `Surname`.
  empire.list.document: a class list cannot be read from a document
  empire.list.document.advice: Copy the names into a spreadsheet or a .txt file, or paste them into `boardpress studio`.
  empire.list.other-sheets: only the sheet {sheet} is read
  empire.list.other-sheets.advice: To print for another class, save its sheet as a file of its own.
  empire.list.no-names: the class list has no names
  empire.list.long-name: "{name} is too long for a name"
  empire.list.not-a-name: "{text} is read as no pupil"
  empire.list.not-a-name.advice: If it is one, write the name alone.
  empire.list.read-as-heading: "{text} is read as a heading, and no pupil"
  empire.list.read-as-heading.advice: If it is a pupil, put a heading such as `Name` above it.
  empire.list.row-without-name: this row has no pupil's name, and is left out
  empire.list.row-without-name.advice: Add the name.
  empire.list.one-or-many: it is not clear whether {text} is one pupil
  empire.list.read-as-title: "{text} is read as a title, and no pupil"
  empire.list.read-as-title.advice: If it is a pupil, number the line like the others.
