kind: catalogue
lang: uk
translated: model
strings:
  map.dune-sea: Море дюн
  map.four-kingdoms: Чотири королівства
  map.great-river: Велика річка
  map.orchard-lane: Садова алея
  map.sister-isles: Острови-брати
  map.twin-valleys: Долини-близнючки
