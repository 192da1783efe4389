# The words by which a line of a class list is known to be no pupil. Case and accents do not count.
# The words of languages other than English are model-translated.

# A title above the list holds one of these anywhere...
title: [
  class, classroom, school, primary, elementary, academy, teacher, register, roster, gradebook, attendance,
  pupils, students, names, maths, math, mathematics, multiplication, term, semester, export, exported, report,
  klasy, szkoła, uczniów, wychowawca, nauczyciel, matematyka, třída, třídy, škola, žáků, učitel, matematika,
  клас, класу, школа, учнів, вчитель, математика, klasse, klassenliste, schule, grundschule, schuljahr,
  mathe, mathematik, clase, colegio, escuela, ceip, curso, alumnos, matemáticas, classe, école, élèves,
  الصف, مدرسة, قائمة, الطلاب, कक्षा, विद्यालय, सूची, 年级, 名单, 小学, 学校, 老师, 班级,
  ]
# ...or begins with one of these, which may also be surnames.
title-first: [
  grade, year, room, list, subject, period, course, mr, mrs, ms, miss, klasa, lista, pani, seznam, список, liste,
  frau, herr, sra, sr, mme, madame, monsieur,
  ]
# A group's heading begins with one of these...
group-first: [
  group, team, table, class, set, pair, board, year, grupa, zespół, stolik, klasa, para, skupina, tým,
  třída, dvojice, група, команда, клас, пара, gruppe, tisch, klasse, paar, grupo, equipo, mesa, clase, pareja,
  groupe, équipe, classe, binôme, المجموعة, مجموعة, الفريق, الصف, समूह, टीम, कक्षा,
  ]
# ...or ends with one of these...
group-last: [group, team, table, class, gruppe, skupina, група, клас, समूह, 组, 班]
# ...or is one of these.
group: [
  boys, girls, chłopcy, dziewczynki, dziewczęta, chlapci, dívky, хлопці, дівчата, jungen, mädchen, niños,
  niñas, garçons, filles, الأولاد, البنات, लड़के, लड़कियाँ, 男生, 女生,
  ]
# Above lines that are pairs.
pairs: [pairs, partners, pary, dvojice, пари, paare, parejas, binômes, الأزواج, जोड़ियाँ, 搭档]
# A gradebook's own rows, and a page's foot. Numbers beside these do not count.
summary: [
  date, due date, points, points possible, max points, maximum points, max score, out of, weight, range,
  manual posting, muted, test student, student test, average, class average, overall average, group average,
  average score, class mean, median, maximum, minimum, highest, lowest, total, totals, grand total,
  total pupils, total students, number of pupils, number of students, mean, page of, printed,
  printed on, exported, exported on, generated, generated on, end of list, end of report, data, punkty,
  średnia, średnia klasy, średnia ocen, razem, suma punktów, liczba uczniów, strona z, datum, průměr,
  průměr třídy, celkem, počet žáků, strana z, дата, бали, середній бал, разом, всього, усього, punkte,
  durchschnitt, klassendurchschnitt, mittelwert, gesamt, summe, anzahl, seite von, fecha, puntos,
  puntos posibles, promedio, nota media, media de la clase, promedio de la clase, estudiante de prueba,
  página de, moyenne, moyenne de la classe, moyenne générale, moy de la classe, effectif, page sur,
  التاريخ, النقاط, المتوسط, المعدل, المجموع, तारीख, अंक, औसत, कुल, 日期, 分数, 平均分, 班级平均分, 合计, 总计,
  ]
# Between the names of partners...
and: ["&", +, and, vs, vs., versus, und, gegen, et, contre, kontra, oraz, та, проти, और, 和, 与]
# ...and these too where most lines have one, since a name may hold them.
and-perhaps: [/, "-", "–", "—", v, x, i, y, e, a, і, й, و]
# Headings that are also somebody's name.
also-pupils: [žák, child, schüler, last, név, kind, kinder, kid, player, gracz, hráč, spieler, blue, green, violet, lila]
