kind: catalogue
lang: en
strings:
  kind.unknown: unknown kind {name}
  kind.missing: the key `kind` is missing
  kind.missing.advice: "Begin the file with a line such as `kind: deck`. The kinds are: {kinds}."
  kind.file-type: this is neither a YAML file nor a spreadsheet
  kind.file-type.advice: "Name a file that ends in one of: {endings}."
