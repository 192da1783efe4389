kind: catalogue
lang: fr
translated: model
strings:
  map.dune-sea: Mer de dunes
  map.four-kingdoms: Quatre royaumes
  map.great-river: Le grand fleuve
  map.orchard-lane: Allée des vergers
  map.sister-isles: Îles sœurs
  map.twin-valleys: Vallées jumelles
