# What stands round a table of cards. The words of languages other than English are model-translated.
# The label of a row that sums up those above it.
total: [
  total, totals, grand total, subtotal, sub total, total cards, cards total, total count, deck size, sum,
  average, avg, razem, suma, łącznie, ogółem, średnia, celkem, součet, průměr, разом, усього, всього, сума,
  summe, gesamt, insgesamt, zwischensumme, durchschnitt, totales, promedio, somme, totaux, sous-total, moyenne,
  المجموع, الإجمالي, कुल, योग, 合计, 合計, 总计, 總計, 总数, 小计,
  ]
# The first word of a note.
note: [
  note, notes, nb, todo, idea, ideas, comment, comments, legend, source, version, updated, uwaga, uwagi, notatki,
  pomysł, poznámka, poznámky, pozn, nápad, примітка, примітки, ідея, notiz, notizen, hinweis, anmerkung, idee, nota,
  notas, remarque, remarques, ملاحظة, ملاحظات, नोट, टिप्पणी, 备注, 注, 说明,
  ]
# A word in the name of a sheet that holds no cards.
sheet: [
  notes, note, readme, read me, about, info, instructions, todo, ideas, changelog, changes, log, stats, statistics,
  analysis, summary, balance, playtest, playtests, playtesting, feedback, settings, config, lookup, lookups, legend,
  glossary, scratch, archive, summaries, valuation, balancing, calc, calcs, calculations, probabilities, pivot,
  notatki, uwagi, pomysły, statystyki, poznámky, nápady, statistiky, нотатки, примітки, ідеї,
  статистика, notizen, hinweise, ideen, statistik, notas, estadísticas, remarques, idées, statistiques, ملاحظات,
  टिप्पणियाँ, नोट्स, 备注, 说明, 笔记, 统计,
  ]
# A word in the name of a sheet whose cards are out of the game, though it still counts them.
discarded: [backup, removed, deprecated, obsolete, unused]
# Over a column that fills no field, these are still no card.
heading: [
  front, back, question, answer, word, term, definition, prompt, suit, faction, rarity, action, pytanie, odpowiedź,
  otázka, odpověď, питання, відповідь, frage, antwort, pregunta, respuesta, réponse, السؤال, الجواب, प्रश्न, उत्तर, 问题,
  答案,
  ]
# In the first column of a sheet that describes the game.
about: [
  version, author, authors, designer, date, licence, license, copyright, wersja, autor, verze, datum, версія, автор,
  versión, fecha, auteur, الإصدار, المؤلف, संस्करण, लेखक, 版本, 作者,
  ]
