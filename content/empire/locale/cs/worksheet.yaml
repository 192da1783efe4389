kind: catalogue
lang: cs
translated: model
strings:
  worksheet.title: Po hře
  worksheet.line: '**Po hře:** úlohy z partie na tomto plánu'
  worksheet.areas: Vypočítej obsah
  worksheet.areas.how: U každého obdélníku s písmenem spočítej čtverečky podél dvou stran. Čísla vynásob. Bonusy nepočítej.
  worksheet.sides: Chybějící strana
  worksheet.sides.how: Část každého obdélníku zakrývá mrak. Uvnitř je napsán obsah. Jak dlouhá je strana s otazníkem?
  worksheet.place: Nejlepší tah
  worksheet.place.how: Napiš body za každý čárkovaný obdélník a označ nejlepší. Obsah se násobí jen za celé bonusové pole.
  worksheet.working: Výpočet
  worksheet.roll: Nejlepší hod
  worksheet.roll.how: Který hod se na obrázku vejde k obdélníkům tohoto hráče a dá nejvíc bodů? Označ ho, nakresli a vypočítej obsah.
  worksheet.winner: Kdo vyhraje?
  worksheet.winner.how: Sečti body každého hráče a označ vítěze. O kolik bodů má víc než druhý v pořadí?
  worksheet.stars: Kolik hvězd?
  worksheet.stars.how: Sečti body. Na kolik hvězd součet stačí?
  worksheet.stars.how-team: Sečti body každého hráče a pak celého týmu. Kolik je to hvězd?
  worksheet.earlier: Body dosud
  worksheet.last: Poslední tahy
  worksheet.lead: Rozdíl bodů
  worksheet.key: Řešení
  worksheet.key.line: 'Říše násobení: po hře'
  worksheet.key.how: Na každém plánu sehrál počítač partii a z ní úlohy pocházejí. Strany obdélníku lze zapsat v libovolném pořadí. Každý obrázek ukazuje nejlepší tah; kde ho žáci kreslí sami, může být správné i jiné místo.
  worksheet.key.best: 'Nejlepší: **{letter}**'
  worksheet.key.no-room: '{roll}, nevejde se'
  worksheet.key.winner: Vyhrává **{player}** o {lead}
  worksheet.key.team: 'Tým: {total}'
  worksheet.key.stars: 'Hvězdy: **{stars}**'
