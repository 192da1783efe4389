kind: catalogue
lang: cs
translated: model
strings:
  map.dune-sea: Moře dun
  map.four-kingdoms: Čtyři království
  map.great-river: Velká řeka
  map.orchard-lane: Ovocná alej
  map.sister-isles: Sesterské ostrovy
  map.twin-valleys: Dvě údolí
