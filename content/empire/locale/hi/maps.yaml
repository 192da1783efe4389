kind: catalogue
lang: hi
translated: model
strings:
  map.dune-sea: रेत का सागर
  map.four-kingdoms: चार राज्य
  map.great-river: बड़ी नदी
  map.orchard-lane: बागों की गली
  map.sister-isles: जुड़वाँ टापू
  map.twin-valleys: जुड़वाँ घाटियाँ
