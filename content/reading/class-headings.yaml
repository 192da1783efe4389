# The headings of a class list's columns, by what the column holds. Case, accents and spaces do not count.
first: [
  first name, first names, first, given name, given names, forename, imię, imiona, pierwsze imię,
  křestní jméno, křestní, ім'я, имя, vorname, prénom, voornaam, prenume, الاسم الأول, पहला नाम, 名,
  ]
last: [
  surname, last name, last, family name, nazwisko, příjmení, priezvisko, прізвище, фамилия, nachname,
  familienname, apellido, apellidos, nom de famille, cognome, sobrenome, apelido, achternaam, اللقب,
  اسم العائلة, उपनाम, 姓,
  ]
name: [
  name, names, full name, pupil, pupils, student, students, child, children, learner, learners,
  name and surname, surname and name, first and last name, imię i nazwisko, nazwisko i imię,
  nazwisko i imiona, uczeń, uczniowie, dane ucznia, jméno, jména, meno, jméno a příjmení,
  příjmení a jméno, celé jméno, žák, žáci, учень, учні, піб, прізвище та ім'я, ім'я та прізвище, фио,
  schüler, schülerin, schüler/in, nombre, nombres, nombre completo, nombre y apellidos,
  apellidos y nombre, alumno, alumna, alumnos, nom, nom et prénom, élève, élèves, nome, naam, nume, név,
  الاسم, اسم الطالب, नाम, छात्र का नाम, 姓名, 名字, 学生,
  ]
number: [
  no, nr, lp, number, numer, nr w dzienniku, č, číslo, pořadí, n°, id,
  ]
