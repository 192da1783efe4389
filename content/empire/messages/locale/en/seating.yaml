kind: catalogue
lang: en
strings:
  empire.list.too-few: a board takes {players} pupils, and the list has {count}
  empire.list.too-few.advice: "Add pupils to the list, or print boards with no names: --boards 1."
  empire.list.partners-in-solo: in solo play each pupil has a board, so the list's partners are passed over
  empire.list.wish: "{name} is to play with {partners}"
  empire.list.partners-clash: "these partners do not fit a board for {players}: {wishes}"
  empire.list.partners-clash.advice: Give each pupil one partner. To seat more together, name them all in one cell.
  empire.list.too-many-partners: "{names} are too many for a board for {players}, even in teams of two"
  empire.list.too-many-partners.advice: Name fewer partners, or change --players.
  empire.list.too-many-languages: "{names} are left to share a board in {langs}, and a sheet holds {most} languages"
  empire.list.too-many-languages.advice: Give one of them another language, partner or group, or change --players.
  empire.list.small-group:
    one: "{names} is in a group too small for a board, and plays outside it"
    other: "{names} are in groups too small for a board, and play outside them"
  empire.list.small-group.advice: To choose with whom, name their partners in a column `Partner`.
  empire.list.level-with-tables: "{level} (tables {tables})"
  empire.list.other-game: "{name} plays {given} instead of {asked}, to share a board with {others}"
  empire.list.other-game.advice: Pupils who differ get the easier game. To choose who plays whom, fill in a column `Partner`.
