# The names of the bundled maps. A map is translated if its `name` is one of these, exactly.
kind: catalogue
lang: en
strings:
  map.dune-sea: Dune Sea
  map.four-kingdoms: Four Kingdoms
  map.great-river: Great River
  map.orchard-lane: Orchard Lane
  map.sister-isles: Sister Isles
  map.twin-valleys: Twin Valleys
