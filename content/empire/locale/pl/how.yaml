kind: catalogue
lang: pl
translated: model
strings:
  sheet.how: Jak grać
  sheet.example: Przykład
  sheet.rule.begin: '**Młodsza osoba** wybiera kolor i zaczyna. Gracie na zmianę.'
  sheet.rule.begin-named: '**Zaczyna młodsza osoba.** Gracie na zmianę. Twój kolor jest przy twoim imieniu.'
  sheet.rule.begin-many-named: '**Zaczyna najmłodsza osoba.** Znajdź swój kolor. Gracie w tej kolejności: {order}'
  sheet.rule.begin-many: '**Najmłodsza osoba** wybiera kolor i zaczyna. Gracie w tej kolejności: {order}'
  sheet.rule.begin-solo: '**Grasz w pojedynkę.** Zbuduj jak największe imperium.'
  sheet.rule.begin-coop: '**Jesteście drużyną.** Każdy gra jednym kolorem. Rzucajcie na zmianę i planujcie razem.'
  sheet.rule.roll: '**Rzuć dwiema kostkami.** Narysuj prostokąt o takich bokach, pionowo lub poziomo. Wpisz jego pole.'
  sheet.rule.roll-special: '**Rzuć dwiema kostkami** ({dice}). Narysuj prostokąt o takich bokach, pionowo lub poziomo. Wpisz jego pole.'
  sheet.rule.grow: '**Buduj.** Pierwszy prostokąt zakrywa twój start. Każdy następny styka się bokiem z którymś z twoich. Omijaj przeszkody, prostokąty i cudze starty.'
  sheet.rule.grow-solo: '**Buduj.** Pierwszy prostokąt zakrywa start. Każdy następny styka się bokiem z wcześniejszym. Omijaj przeszkody i prostokąty.'
  sheet.rule.bonus: '**Premia.** Zakryj jednym ruchem cały teren z premią i pomnóż pole prostokąta przez tę premię.'
  sheet.rule.double: '**Dwie jedynki?** Zaznacz kratkę i rzuć jeszcze raz.'
  sheet.rule.commando: '**Komandosi** {commando} Raz w grze, po pierwszym prostokącie, zamiast rzucać zajmij dowolną wolną kratkę. Możesz od niej budować.'
  sheet.rule.stuck: '**Brak miejsca?** Tracisz kolejkę. Po trzech straconych z rzędu kończysz grę.'
  sheet.rule.win: '**Wygrywa największa suma**, gdy wszyscy skończą.'
  sheet.rule.win-solo: '**Policz gwiazdki.** Na ile wystarczy twoja suma?'
  sheet.rule.win-coop: '**Na koniec dodajcie swoje sumy.** Ile macie gwiazdek?'
  sheet.rule.turns:
    one: '**Masz {n} kolejkę.** Zapisz ją w jednym wierszu tabeli.'
    few: '**Masz {n} kolejki.** Każda, nawet stracona, to jeden wiersz tabeli.'
    many: '**Masz {n} kolejek.** Każda, nawet stracona, to jeden wiersz tabeli.'
  sheet.dice.alike: każda z liczbami {faces}
  sheet.dice.unlike: jedna z liczbami {first}, druga {second}
  dice.title: Papierowe kostki i ruletki
  dice.line: Dwie kostki, {dice}.
  dice.nets: Kostki
  dice.nets-how: '{scissors} Wytnij wzdłuż linii ciągłych. Zagnij wzdłuż przerywanych. Zakładki wklej do środka.'
  dice.spinners: Ruletki
  dice.spinners-how: Połóż spinacz na kropce, przytrzymaj go czubkiem ołówka i pstryknij.
