# The class set, the other things to print, and translations.
kind: catalogue
lang: en
strings:
  class.title: Print a class set
  class.lead: A different, fair board of Multiplication Empire for every pair, with the rules on the sheet.
  class.by: Who is playing?
  class.by.number: Number of boards
  class.by.list: Class list
  class.boards: Boards
  class.boards-hint: Two pupils share one board.
  class.names: Pupils
  class.names-hint: Paste your class list, one pupil a line. The names stay on this computer.
  class.pupils:
    one: '{n} pupil'
    other: '{n} pupils'
  class.board-count:
    one: '{n} board'
    other: '{n} boards'
  class.bad-list: This list cannot be read
  class.level: Level
  level.easy: Easy
  level.standard: Standard
  level.hard: Hard
  level.up-to: to {n} × {n}
  class.play: They play
  play-mode.versus: As rivals
  play-mode.coop: As a team
  play-mode.solo: Alone
  class.layout: Landscape
  layout.symmetric: Symmetric
  layout.organic: Natural (takes longer to find)
  class.turns: Turns each
  class.turns-none: No limit
  class.square: Square, in mm
  class.seed: Set number
  class.seed-new: New every time
  class.seed-hint: The same number and settings give the same boards.
  class.make: Make the class set
  class.sample: A sample sheet. Each of yours will have a landscape of its own.
  class.searching: Finding fair boards
  class.searching-hint: The computer plays thousands of games on each one.
  class.ready:
    one: '{n} fair board is ready'
    other: '{n} fair boards are ready'
  class.ready-hint: Set number {seed}. Print on one side of the paper.
  class.sheets: Pupils’ sheets
  class.notes: Teacher’s notes
  class.stale: The form has changed. Make the set again to use the new settings.
  class.failed: A set cannot be made with these settings
  library.title: More to print
  library.what: What do you need?
  library.make: Show the pages
  library.busy: Laying out the pages.
  library.reprint: Reprint a board
  library.reprint-hint: Lost a sheet? Type the code from its corner, or from the teacher’s notes, and get the same board again.
  library.codes: Board codes
  library.codes-hint: One code a line.
  library.bad-code: 'Check the code: it is not that of a board'
  library.rules: Rules
  library.rules-hint: 'The whole rules with pictures: as pages, a booklet, in large print, or in two languages side by side.'
  library.layout: Layout
  library.second: Second language
  rules-layout.page: Pages
  rules-layout.booklet: Booklet
  rules-layout.large: Large print
  library.blank: Blank boards
  library.blank-hint: Open squares and the starts, for a first game or for pupils to draw their own land.
  library.maps: Ready-made maps
  library.maps-hint: The named maps of Multiplication Empire that come with Boardpress, and its rules.
  library.kit: Underwater Cities kit
  library.kit-hint: 'An unofficial kit of the New Discoveries expansion: cards, tiles, boards and a rulebook. You need the base game.'
  library.deal: Underwater Cities set-up
  library.deal-hint: Deals boards and tiles for any variant, and lists the steps in order.
  library.do-deal: Deal a game
  library.variant: Variant
  library.quick-start: Quick Start
  library.seed: Deal number
  variant.standard: Standard game
  variant.race: Metropolis Race
  variant.choice: Metropolis Choice
  variant.museum: Museum
  variant.museum-race: Museum and Metropolis Race
  variant.solo: Solo
  translate.title: Translate a game
  translate.lead: Fill in one column of a spreadsheet, and print in that language.
  translate.into: Into
  translate.other: Another language
  translate.code: Language code
  translate.code-hint: Such as sw or pt-BR.
  translate.step-export: Get the words
  translate.step-import: Bring them back
  translate.step-status: See what is left
  translate.format: Kind of file
  translate.export: Download the file
  translate.import: Choose the filled-in file
  translate.status: Check the translation
  translate.busy: Measuring every text on its page.
  translate.empty: A sheet in every pupil’s language
  translate.empty-hint: The file says where each text appears and how much room it has. Your translations are kept in your own folder.
  translate.exported: '{file} is in your downloads'
  translate.exported-hint: Fill in the column for the translation, save the file, and bring it back in step 2. It need not be finished in one go.
  translate.imported:
    one: '{n} text is new or changed'
    other: '{n} texts are new or changed'
  translate.refused: Nothing was taken from the file. Mend these, and choose it again
  translate.complete: '{language}: complete'
  translate.incomplete: '{language}: not finished'
  translate.tally: 'Texts translated: {done} of {total}'
  translate.by-model: The translation that comes with Boardpress is model-translated. Your corrections take its place.
  translate.ready: You can now choose this language wherever you print.
  translate.go-on: 'Download the file in step 1: it keeps what is done, and marks what is left.'
  translate.missing: Missing
  translate.stale: The original has changed
  translate.faulty: Faulty
  translate.will_not_fit: Too long for their place
  translate.glossary: Unlike the glossary
