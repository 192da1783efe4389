kind: catalogue
lang: zh
translated: model
strings:
  map.dune-sea: 沙海
  map.four-kingdoms: 四大王国
  map.great-river: 大河
  map.orchard-lane: 果园小路
  map.sister-isles: 姐妹岛
  map.twin-valleys: 双子谷
