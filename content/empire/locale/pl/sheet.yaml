kind: catalogue
lang: pl
translated: model
strings:
  sheet.title: Imperium mnożenia
  sheet.rematch: Rewanż
  sheet.tagline: Rzucaj kostkami, mnóż i zbuduj największe imperium!
  sheet.credit: Na podstawie karty pracy „Zbuduj swoje IMPERIUM mnożenia” Małopolskiego Centrum Nauki Cogiteon.
  sheet.board-number: Plansza {n}
  sheet.blank-name: Pusta plansza {size}
  sheet.code: Kod planszy
  sheet.head-start:
    one: '**Fory:** kto gra jako drugi, ma na początek **{n} punkt**.'
    few: '**Fory:** kto gra jako drugi, ma na początek **{n} punkty**.'
    many: '**Fory:** kto gra jako drugi, ma na początek **{n} punktów**.'
  sheet.head-starts: '**Fory:** punkty na początek, w kolejności gry: **{points}**.'
  sheet.goal.solo: 'Twój cel w punktach: {star} **{good}**   {star}{star} **{better}**   {star}{star}{star} **{best}**'
  sheet.goal.coop: 'Cel waszej drużyny: {star} **{good}**   {star}{star} **{better}**   {star}{star}{star} **{best}**'
  sheet.player.a: Czerwony
  sheet.player.b: Niebieski
  sheet.player.c: Zielony
  sheet.player.d: Fioletowy
  sheet.key.starts: Punkty startowe
  sheet.key.obstacles: Przeszkody
  sheet.key.fields: Tereny z premią
  sheet.key.forest: puszcza
  sheet.key.mountains: góry
  sheet.key.desert: pustynia
  sheet.key.water: woda
  sheet.key.obstacle: mur
  sheet.key.fertile: żyzne pola
  sheet.key.orchards: sady
  sheet.key.minerals: minerały
  sheet.key.science: nauka
