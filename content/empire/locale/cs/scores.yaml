kind: catalogue
lang: cs
translated: model
strings:
  sheet.name: Jméno
  sheet.table.sum: Kostky a obsah
  sheet.table.total: Celkem
  sheet.table.head-start: Náskok
  sheet.table.bonus: Bonus
  sheet.table.points: Body
  sheet.plate.commando: Komando
  sheet.plate.lost: Ztracené tahy
  sheet.plate.rub-out: 'Ztrácíš tah? Zaškrtni políčko. Jakmile zase něco nakreslíš, zaškrtnutí vygumuj.'
  sheet.plate.turns: Tahy
  sheet.plate.total: Výsledek
  sheet.plate.winner: Vítěz
  sheet.plate.stars: Hvězdy
  sheet.plate.team-total: Výsledek týmu
  sheet.plate.first-game: Moje 1. hra
  sheet.plate.both-games: Obě hry
  sheet.scores.title: Bodovací list
  sheet.scores.how: '**Jeden obdélník, jeden řádek.** Komando je 1 {times} 1. Ztracený tah řádek nezabírá: zaškrtni ho na listu s herním plánem.'
