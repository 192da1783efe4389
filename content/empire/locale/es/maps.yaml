kind: catalogue
lang: es
translated: model
strings:
  map.dune-sea: Mar de dunas
  map.four-kingdoms: Cuatro reinos
  map.great-river: El gran río
  map.orchard-lane: Paseo de frutales
  map.sister-isles: Islas hermanas
  map.twin-valleys: Valles gemelos
