kind: catalogue
lang: ar
translated: model
strings:
  map.dune-sea: بحر الكثبان
  map.four-kingdoms: الممالك الأربع
  map.great-river: النهر العظيم
  map.orchard-lane: درب البساتين
  map.sister-isles: الجزر الشقيقة
  map.twin-valleys: الواديان التوأمان
