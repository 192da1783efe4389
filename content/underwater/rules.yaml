# The rulebook. Its words are in locale/, and its figures are the kit's own pieces.
kind: rules
catalogue: underwater
theme: theme.yaml
title: paper.cover.title
subtitle: rules.subtitle
facts: [rules.fact.players, rules.fact.base]
cover: {from: kit.yaml, show: view, width: 48}
footer: rules.footer
blocks:
  - {lead: rules.lead, wide: true}

  - {heading: rules.cards, icon: card}
  - rules.cards.mix
  - figures:
      - {from: kit.yaml, show: era-1, caption: rules.cards.era}
      - {from: kit.yaml, show: special-cards, caption: rules.cards.special}
  - rules.cards.reading
  - rules.cards.timing

  - {heading: rules.setup, icon: city}
  - rules.setup.lead
  - steps:
      - rules.setup.table
      - rules.setup.boards
      - rules.setup.metropolises
      - rules.setup.order
      - rules.setup.cards
      - rules.setup.assistants
      - rules.setup.tiles
      - rules.setup.choose
  - wide: true
    widths: [3, 2.2, 8]
    table:
      - [rules.table.variant, rules.table.boards, rules.table.setup]
      - [rules.standard, 1–4 / 5–8, rules.table.standard]
      - [rules.race, 1–4 / 5–8, rules.table.race]
      - [rules.choice, 13–16, rules.table.choice]
      - [rules.museum, 9–12, rules.table.museum]
      - [rules.museum-race, 9–12, rules.table.museum-race]
      - [rules.solo, 13–16, rules.table.solo]

  - {break: page}
  - {heading: rules.boards, icon: tunnel, wide: true}
  - {text: rules.boards.groups, wide: true}
  - {text: rules.boards.building, wide: true}
  - wide: true
    across: 3
    figures:
      - {from: kit.yaml, show: bonus, caption: rules.boards.bonus}
      - {from: kit.yaml, show: surcharge, caption: rules.boards.surcharge}
      - {from: kit.yaml, show: multiplier, caption: rules.boards.multiplier}
      - {from: kit.yaml, show: reward, caption: rules.boards.zone}
      - {from: kit.yaml, show: doubled, caption: rules.boards.doubled}
      - {from: kit.yaml, show: through, caption: rules.boards.through}
  - {note: rules.doubling, title: rules.doubling.title, icon: twice, wide: true}

  - {heading: rules.quick, icon: assistant, wide: true}
  - {text: rules.quick.lead, wide: true}
  - steps: [rules.quick.deal, rules.quick.pick, rules.quick.begin]
  - {text: rules.quick.assistants, beside: {from: kit.yaml, show: assistants, width: 32}}

  - {break: page}
  - {heading: rules.variants, icon: metropolis, wide: true}
  - {subheading: rules.standard, icon: metropolis-blue}
  - rules.standard.text

  - {subheading: rules.race, icon: metropolis-green}
  - {text: rules.race.lead, beside: {from: kit.yaml, show: Twin Spires, width: 36}}
  - list:
      - {icon: metropolis-blue, text: rules.race.first}
      - {icon: metropolis-green, text: rules.race.second}

  - {subheading: rules.solo, icon: solo}
  - {text: rules.solo.text, beside: {from: kit.yaml, show: starting-tiles, width: 34}}
  - {text: rules.solo.cards, beside: {from: kit.yaml, show: Water Monopoly, width: 34}}

  - {subheading: rules.choice, icon: metropolis-brown, wide: true}
  - {text: rules.choice.text, wide: true}
  - {figure: {from: kit.yaml, show: Winding Trench, caption: rules.choice.board, width: 110}, wide: true}
  - {note: rules.original, title: rules.original.title, icon: original, wide: true}

  - {break: page}
  - {heading: rules.museum, icon: museum, wide: true}
  - rules.museum.lead
  - list:
      - {icon: museum, text: rules.museum.side-a}
      - {icon: museum, text: rules.museum.side-b}
      - {icon: discovery, text: rules.museum.tokens}
  - figure: {from: kit.yaml, show: token, caption: rules.museum.site, width: 64}
  - {subheading: rules.museum.discovering}
  - steps: [rules.museum.reveal, rules.museum.move, rules.museum.reward]
  - {subheading: rules.museum-race}
  - rules.museum-race.text
  - {note: rules.readings, title: rules.readings.title, icon: book}
  - wide: true
    across: 5
    figures:
      - {from: kit.yaml, show: Amphora black, caption: rules.museum.token}
      - {from: kit.yaml, show: Anchor blue, caption: rules.museum.token}
      - {from: kit.yaml, show: Ammonite orange, caption: rules.museum.token}
      - {from: kit.yaml, show: Giant Clam purple, caption: rules.museum.token}
      - {from: kit.yaml, show: Figurehead blue, caption: rules.museum.token}
  - wide: true
    figures:
      - {from: kit.yaml, show: museum, caption: rules.museum.rows-a}
      - {from: kit.yaml, show: museum back, caption: rules.museum.rows-b}
