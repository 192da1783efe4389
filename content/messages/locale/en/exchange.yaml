kind: catalogue
lang: en
strings:
  exchange.export-again: Export again, if the game has changed.
  exchange.unknown-key: the game has no string {name}, so this row is left out
  exchange.other-source: the source of {name} is not the one in this row
  exchange.other-source.advice: Export again, and check the rows marked stale.
  exchange.unlike-glossary: "{name}: the glossary has {translation} for {term}"
  exchange.unlike-glossary.advice: Use that term, or add your form of it to the glossary after a `/`.
  exchange.two-translations: "{name} has another translation on line {line}"
  exchange.two-translations.advice: Keep one.
  exchange.mixed-forms: "{name} is here both with and without plural forms"
  exchange.mixed-forms.advice: Keep one or the other.
  exchange.retired: "{text} is no longer in the game"
  exchange.retired.advice: Its translation is kept. Export again to match it with the new wording.
  exchange.write-name: "Write `{{{name}}}`: names in braces are not translated."
  exchange.needs-forms: it needs plural forms
  exchange.needs-forms.advice: "Give one for each of: {forms}."
  exchange.needs-no-forms: it counts nothing, so it has no plural forms
  exchange.needs-no-forms.advice: Give it one translation.
  exchange.missing-form: the plural form `{form}` is missing
  exchange.missing-form.advice: Fill it in. {numbers}
  exchange.control-character: it holds U+{code:04X}, which is no letter
  exchange.control-character.advice: Type the text again, and save as UTF-8.
  exchange.lost-letters: "letters seem to have become question marks in saving: {text}"
  exchange.lost-letters.advice: Type them again, and save as .xlsx or as “CSV UTF-8”.
  exchange.unknown-name: "`{{{name}}}` is no placeholder or icon of the source"
  exchange.missing-name: the placeholder or icon `{{{name}}}` is missing
  exchange.missing-name.advice: Put it where it belongs in your sentence.
  exchange.changed-braces: "the source has `{{{name}}}`, and the translation does not"
  exchange.changed-braces.advice: If it names an icon, copy it unchanged.
  exchange.stray-brace: a brace belongs to no placeholder
  exchange.stray-brace.advice: Write a placeholder with no spaces, or `\{{` to print a brace.
  exchange.stray-stars: a pair of stars is not closed
  exchange.stray-stars.advice: Write **bold** with no space inside the stars, or `\*` to print one.
  exchange.po-line: "{text} is not a line of a .po file"
  exchange.po-line.advice: Keep each text between plain quotes, and write a quote inside it as \".
  exchange.po-twice: this string has `{keyword}` twice
  exchange.po-twice.advice: Keep one.
  exchange.po-plural-rule: the header's `Plural-Forms` is not a rule
  exchange.po-plural-rule.advice: Copy that line from a fresh export.
  exchange.po-no-key: this string has no `msgctxt`, which is its key
  exchange.po-no-key.advice: Put it back.
  exchange.no-column: no column is headed `{name}`
  exchange.head-it-again: Give it that heading again.
  exchange.cell-too-long: a text is longer than the {most:,} characters of a cell
  exchange.cell-too-long.advice: Export to .po.
  exchange.two-values: the {column} is {here} here, and {above} above
  exchange.two-values.advice: Keep one game and one language in a file.
  exchange.not-a-table: this is not a table of translations
  exchange.not-a-table.advice: Import a file that `boardpress translate export` wrote, with its first row kept.
  exchange.no-key: the translation {text} has no key
  exchange.no-key.advice: Move it to the row of its source.
  exchange.taken-for-formula: the spreadsheet took this translation for a formula, and left {text}
  exchange.taken-for-formula.advice: Type the translation again with an apostrophe before it, such as '+1.
  exchange.for: For n = {numbers}
  exchange.for-many: For n = {numbers}, …
  exchange.not-bundled: "`{game}` is not a bundled game"
  exchange.outdated: "the English has changed since the export: {names}"
  exchange.outdated.advice: Export again.
