# The rules of Multiplication Empire. Every text is a key of locale/<lang>/; every picture is in examples.yaml.
kind: rules
catalogue: empire
theme: theme.yaml
title: sheet.title
subtitle: rules.subtitle
facts: [rules.players, rules.age, rules.needs]
cover: {from: examples.yaml, show: opening}
footer: sheet.credit
columns: 2
blocks:
  - heading: rules.begin
    icon: flag
  - steps: [rules.who-begins, rules.roll, rules.score]
  - across: 3
    figures:
      - {from: examples.yaml, show: first, caption: rules.caption.first, mark: right}
      - {from: examples.yaml, show: turned, caption: rules.caption.turned, mark: right}
      - {from: examples.yaml, show: rival-start, caption: rules.caption.rival-start, mark: wrong}
  - steps: [rules.turns, rules.side, rules.obstacles]
    start: 4
  - across: 3
    figures:
      - {from: examples.yaml, show: side, caption: rules.caption.side, mark: right}
      - {from: examples.yaml, show: corner, caption: rules.caption.corner, mark: wrong}
      - {from: examples.yaml, show: obstacle, caption: rules.caption.obstacle, mark: wrong}
  - note: rules.head-start
    title: rules.head-start-title

  - heading: rules.bonuses
    icon: minerals
  - steps: [rules.field]
    start: 7
  - across: 3
    figures:
      - {from: examples.yaml, show: whole-field, caption: rules.caption.whole-field}
      - {from: examples.yaml, show: two-fields, caption: rules.caption.two-fields}
      - {from: examples.yaml, show: spoiled-field, caption: rules.caption.spoiled-field}

  - heading: rules.special
    icon: dice
  - steps: [rules.commando, rules.double, rules.lost]
    start: 8
  - across: 3
    figures:
      - {from: examples.yaml, show: commando, caption: rules.caption.commando}
      - {from: examples.yaml, show: double, caption: rules.caption.double}
      - {from: examples.yaml, show: no-room, caption: rules.caption.no-room}

  - heading: rules.end
    icon: star
  - steps: [rules.highest]
    start: 11
