# The headings of a class list's columns, by what the column holds. Case, accents and spaces do not count.
# The words of languages other than English are model-translated.
first: [
  first name, first names, first, given name, given names, forename, forenames, name first, imię, imiona,
  pierwsze imię, křestní jméno, křestní, ім'я, имя, vorname, vornamen, prénom, prénoms, primer nombre,
  voornaam, prenume, الاسم الأول, पहला नाम, प्रथम नाम, 名,
  ]
last: [
  surname, surnames, last name, last, family name, name last, long name, nazwisko, příjmení, priezvisko,
  прізвище, фамилия, nachname, familienname, langname, apellido, apellidos, primer apellido, 1er apellido,
  apellido paterno, nom de famille, cognome, sobrenome, apelido, achternaam, اللقب, اسم العائلة,
  الاسم الأخير, उपनाम, अंतिम नाम, 姓, 姓氏,
  ]
second-last: [second surname, segundo apellido, 2º apellido, 2do apellido, apellido materno]
name: [
  name, names, full name, display name, pupil, pupils, student, students, child, children, learner,
  learners, player, players, kid, kids, name of pupil, name of student, name of the student, name of child,
  name and surname, surname and name, first and last name, imię i nazwisko, nazwisko i imię,
  nazwisko i imiona, uczeń, uczniowie, dane ucznia, dziecko, gracz, jméno, jména, meno, jméno a příjmení,
  příjmení a jméno, celé jméno, žák, žáci, hráč, учень, учні, учениця, гравець, піб, прізвище та ім'я,
  ім'я та прізвище, "прізвище, ім'я, по батькові", фио, schüler, schülerin, schüler/in, schüler/innen,
  namen, kind, kinder, spieler, nombre, nombres, nombre completo, nombre y apellidos, apellidos y nombre,
  alumno, alumna, alumnos, alumno/a, alumnado, estudiante, estudiantes, jugador, nom, noms, nom et prénom,
  nom complet, élève, élèves, joueur, nome, naam, nume, név, الاسم, الاسم الكامل, اسم الطالب, اسم الطالبة,
  اسم التلميذ, الطالب, التلميذ, اللاعب, لاعب, नाम, पूरा नाम, छात्र, छात्र का नाम, विद्यार्थी,
  विद्यार्थी का नाम, खिलाड़ी, 姓名, 名字, 学生, 学生姓名, 玩家,
  ]
# Two or more of these in a row head a column for each seat, as `Player 1` and `Player 2` do.
seat: [
  first player, second player, third player, fourth player, player one, player two, player three,
  player four, red, blue, green, purple, czerwony, niebieski, zielony, fioletowy, červený, modrý, zelený,
  fialový, червоний, синій, зелений, фіолетовий, rot, blau, grün, lila, rojo, azul, verde, morado, rouge,
  bleu, vert, violet, الأحمر, الأزرق, الأخضر, البنفسجي, लाल, नीला, हरा, बैंगनी, 红方, 蓝方, 绿方, 紫方,
  ]
number: [
  no, nr, lp, number, numer, nr w dzienniku, č, číslo, pořadí, n°, №, № з/п, núm, roll no, الرقم, क्रमांक,
  序号,
  ]
# The same name twice with the same one of these is one pupil.
identity: [
  id, sourced id, id number, upn, username, email, email address, e-mail-adresse, adres e-mail,
  adresse e-mail, correo, correo electrónico, електронна пошта, البريد الإلكتروني, ईमेल, 学号, 邮箱,
  ]
role: [role, rola, роль, rolle, rol, الدور, भूमिका, 角色]
status: [status]
group: [
  group, groups, class, class name, form, reg, reg group, registration form, homeroom, section, team, pair,
  set, grupa, klasa, oddział, zespół, para, skupina, třída, dvojice, tým, група, клас, пара, команда,
  gruppe, klasse, paar, grupo, clase, unidad, equipo, groupe, classe, libellé classe, équipe, المجموعة,
  الصف, الفصل, الشعبة, समूह, कक्षा, 组, 小组, 组别, 班级,
  ]
level: [
  level, levels, difficulty, poziom, trudność, poziom trudności, úroveň, obtížnost, рівень, складність,
  stufe, niveau, schwierigkeit, schwierigkeitsgrad, nivel, dificultad, difficulté, المستوى, مستوى, الصعوبة,
  स्तर, कठिनाई, 难度, 级别, 等级, 水平,
  ]
tables: [
  tables, times tables, times table, multiplication tables, tabliczka, tabliczki, tabliczka mnożenia,
  násobilka, násobilky, таблиці, таблиця множення, таблиці множення, einmaleins, reihen, malreihen,
  einmaleinsreihen, 1x1, tablas, tablas de multiplicar, tables de multiplication, الجداول, جداول,
  جداول الضرب, جدول الضرب, पहाड़े, पहाड़ा, 乘法表, 口诀, 乘法口诀,
  ]
language: [
  language, languages, lang, język, jazyk, мова, sprache, idioma, lengua, langue, اللغة, لغة, भाषा, 语言,
  ]
# A register's own: it is used where it can be, and nothing in it is an error.
home-language: [
  home language, first language, native language, primary language, main language, preferred language,
  mother tongue, language at home, język ojczysty, mateřský jazyk, рідна мова, muttersprache, erstsprache,
  familiensprache, lengua materna, idioma materno, langue maternelle, اللغة الأم, मातृभाषा, 母语,
  ]
partner: [
  partner, partners, opponent, plays with, partnerka, przeciwnik, w parze z, gra z, spoluhráč,
  soupeř, партнер, напарник, суперник, partnerin, partner/in, gegner, compañero, compañera, compañero/a,
  pareja, rival, partenaire, binôme, adversaire, الشريك, شريك, الزميل, साथी, जोड़ीदार, 搭档, 伙伴, 对手,
  ]
print: [
  print, print size, font, font size, type size, text size, druk, wydruk, czcionka, tisk, písmo, друк, шрифт,
  druck, schrift, schriftgröße, impresión, letra, tamaño de letra, impression, caractères, police, الطباعة,
  طباعة, الخط, حجم الخط, छपाई, प्रिंट, अक्षर, 打印, 印刷, 字体, 字号,
  ]
large-print: [
  large print, large, large type, big print, duży druk, duża czcionka, velké písmo, velký tisk,
  великий шрифт, великий друк, großdruck, große schrift, letra grande, gros caractères, grands caractères,
  خط كبير, طباعة كبيرة, बड़े अक्षर, बड़ी छपाई, 大字, 大字版,
  ]
