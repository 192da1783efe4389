kind: catalogue
lang: pl
translated: model
strings:
  map.dune-sea: Morze wydm
  map.four-kingdoms: Cztery królestwa
  map.great-river: Wielka rzeka
  map.orchard-lane: Aleja sadów
  map.sister-isles: Siostrzane wyspy
  map.twin-valleys: Bliźniacze doliny
