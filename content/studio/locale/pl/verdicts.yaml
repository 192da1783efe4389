# What the checks of an Empire map find. A `thing` always stands in the nominative.
kind: catalogue
lang: pl
translated: model
strings:
  verdict.pass: W porządku
  verdict.fail: Do poprawy
  verdict.inconclusive: Niepewne
  checks.passed:
    one: '{n} test zaliczony'
    few: '{n} testy zaliczone'
    many: '{n} testów zaliczonych'
  player.a: Czerwony
  player.b: Niebieski
  player.c: Zielony
  player.d: Fioletowy
  turn.0: Pierwszy
  turn.1: Drugi
  turn.2: Trzeci
  turn.3: Czwarty
  mover.0: Pierwszy gracz
  mover.1: Drugi gracz
  mover.2: Trzeci gracz
  mover.3: Czwarty gracz
  place: wiersz {row}, kolumna {column}
  thing.at: '{what} ({place})'
  thing.more: inne ({n})
  thing.field: teren ×{times}
  thing.forest: puszcza
  thing.mountains: góry
  thing.desert: pustynia
  thing.water: woda
  thing.obstacle: mur
  thing.start: start gracza „{player}”
  square.field: Teren z premią ×{times}
  square.forest: Puszcza
  square.mountains: Góry
  square.desert: Pustynia
  square.water: Woda
  square.obstacle: Mur
  square.start: 'Start: {player}'
  square.open: Wolna kratka
  style.random: Losowy
  style.greedy: Zachłanny
  style.racer: Sprinter
  style.prospector: Poszukiwacz
  style.commando: Komandosi
  style.waller: Murarz
  style.packer: Układacz
  style.child: Dziecko
  style.planner: Strateg
  style.random-hint: Stawia prostokąty gdziekolwiek.
  style.greedy-hint: W każdej kolejce bierze najwięcej punktów.
  style.racer-hint: Pędzi do najbliższego terenu z premią.
  style.prospector-hint: Zmierza tam, gdzie premie są największe.
  style.commando-hint: Wcześnie wysyła komandosów.
  style.waller-hint: Próbuje cię odgrodzić.
  style.packer-hint: Układa prostokąty ciasno.
  style.child-hint: Nie zauważa części okazji.
  style.planner-hint: Planuje, zanim zrobi ruch.
  check.starts: Punkty startowe
  check.first-rectangle: Miejsce na początek
  check.reach: Dostępność
  check.field-size: Tereny z premią
  check.side-bias: Lepsza strona
  check.first-move-edge: Pierwszy ruch
  check.draws: Remisy
  check.length: Długość gry
  check.coverage: Wykorzystanie planszy
  check.choice: Wybór
  check.lost-turns: Stracone kolejki
  check.skill: Umiejętności
  lean.wins: '{who} wygrywa {wins} na 100 partii w stylu {style}; sprawiedliwie byłoby {fair}.'
  lean.close: To zbyt blisko granicy, by mieć pewność.
  cause.is: 'Przyczyna: {things}. Bez tego byłoby {wins}.'
  cause.worse: 'Co to pogarsza: {things}. Bez tego byłoby {wins}.'
  cause.bare.side-bias: Punkty startowe są nierówne nawet na pustej planszy.
  cause.bare.first-move-edge: Pierwszy gracz zajmuje za dużo miejsca nawet na pustej planszy.
  cure.head-start:
    one: 'Pomogą fory: {n} punkt.'
    few: 'Pomogą fory: {n} punkty.'
    many: 'Pomogą fory: {n} punktów.'
  cure.none: Żadne fory nie pomogą we wszystkich stylach gry naraz.
  cure.apply: Ustaw te fory
  pass.side-bias: Żaden start nie daje więcej dodatkowych wygranych niż {points} na 100.
  pass.first-move-edge: Kolejność gry nie daje więcej dodatkowych wygranych niż {points} na 100.
  pass.starts: Każdy gracz ma własny punkt startowy.
  fail.starts: Dwa punkty startowe się stykają ({place}). Rozsuń je.
  pass.reach: 'Kratki, do których gracz nie dotrze: {figure}.'
  fail.reach: Gracz nie dotrze do części kratek ({place}). Otwórz przejście albo wypełnij je przeszkodą.
  pass.field-size: Każdy teren z premią da się zdobyć.
  fail.field-size: Żaden rzut nie zakryje całego terenu ({place}). Zmniejsz go albo zrób wokół miejsce.
  figure.first-rectangle: 'Rzuty, które mieszczą się na najciaśniejszym starcie: {figure}.'
  figure.draws: 'Partie zakończone remisem: {figure}.'
  figure.length: 'Prostokąty na gracza: około {figure}.'
  figure.coverage: 'Wolne kratki zakryte w partii: {figure}.'
  figure.choice: 'Kolejki, w których jest wybór: {figure}.'
  figure.lost-turns: 'Kolejki stracone przez gracza: około {figure}.'
  figure.skill: 'Partie, w których przemyślana gra wygrywa z losową: {figure}.'
  advice.first-rectangle: Zrób więcej miejsca ({place}) albo przesuń start.
  advice.draws: Większa plansza albo kilka premii zróżnicuje wyniki.
  advice.length: 'Gra kończy się za szybko: powiększ planszę.'
  advice.too-long: 'Gra trwa za długo: zmniejsz planszę albo weź większe kostki.'
  advice.coverage: Poszerz wąskie miejsca albo weź mniejsze kostki.
  advice.choice: Daj graczom więcej miejsca albo mniejsze kostki.
  advice.lost-turns: 'Końcówka się dłuży: wypełnij wąskie miejsca albo weź mniejsze kostki.'
  advice.skill: 'Decyduje samo szczęście: dodaj miejsca i premii, aby wybory miały znaczenie.'
