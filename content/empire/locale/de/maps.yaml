kind: catalogue
lang: de
translated: model
strings:
  map.dune-sea: Dünenmeer
  map.four-kingdoms: Vier Königreiche
  map.great-river: Großer Fluss
  map.orchard-lane: Obstallee
  map.sister-isles: Schwesterinseln
  map.twin-valleys: Zwillingstäler
