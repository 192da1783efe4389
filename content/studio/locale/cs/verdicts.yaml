# What the checks of an Empire map find. A `thing` always stands in the nominative.
kind: catalogue
lang: cs
translated: model
strings:
  verdict.pass: V pořádku
  verdict.fail: Nevyhovuje
  verdict.inconclusive: Nejisté
  checks.passed:
    one: '{n} kontrola v pořádku'
    few: '{n} kontroly v pořádku'
    other: '{n} kontrol v pořádku'
  player.a: Červený
  player.b: Modrý
  player.c: Zelený
  player.d: Fialový
  turn.0: První
  turn.1: Druhý
  turn.2: Třetí
  turn.3: Čtvrtý
  mover.0: První hráč
  mover.1: Druhý hráč
  mover.2: Třetí hráč
  mover.3: Čtvrtý hráč
  place: řádek {row}, sloupec {column}
  thing.at: '{what} ({place})'
  thing.more: další ({n})
  thing.field: pole ×{times}
  thing.forest: prales
  thing.mountains: hory
  thing.desert: poušť
  thing.water: voda
  thing.obstacle: zeď
  thing.start: start hráče „{player}“
  square.field: Bonusové pole ×{times}
  square.forest: Prales
  square.mountains: Hory
  square.desert: Poušť
  square.water: Voda
  square.obstacle: Zeď
  square.start: 'Start: {player}'
  square.open: Volný čtvereček
  style.random: Náhodný
  style.greedy: Chamtivý
  style.racer: Závodník
  style.prospector: Zlatokop
  style.commando: Komando
  style.waller: Zedník
  style.packer: Skladník
  style.child: Dítě
  style.planner: Stratég
  style.random-hint: Pokládá obdélníky kamkoli.
  style.greedy-hint: V každém tahu bere nejvíc bodů.
  style.racer-hint: Žene se k nejbližšímu bonusovému poli.
  style.prospector-hint: Míří tam, kde jsou bonusy nejbohatší.
  style.commando-hint: Vysílá komando brzy.
  style.waller-hint: Snaží se vás obestavět.
  style.packer-hint: Skládá obdélníky natěsno.
  style.child-hint: Některé příležitosti přehlédne.
  style.planner-hint: Před tahem přemýšlí dopředu.
  check.starts: Starty
  check.first-rectangle: Místo pro začátek
  check.reach: Dostupnost
  check.field-size: Bonusová pole
  check.side-bias: Lepší strana
  check.first-move-edge: První tah
  check.draws: Remízy
  check.length: Délka hry
  check.coverage: Využití plánu
  check.choice: Možnost volby
  check.lost-turns: Ztracené tahy
  check.skill: Dovednost
  lean.wins: '{who} vyhraje {wins} ze 100 partií ve stylu {style}; spravedlivé by bylo {fair}.'
  lean.close: To je příliš blízko meze na jistý závěr.
  cause.is: 'Příčina: {things}. Bez toho by to bylo {wins}.'
  cause.worse: 'Co to zhoršuje: {things}. Bez toho by to bylo {wins}.'
  cause.bare.side-bias: Starty nejsou rovnocenné ani na prázdném plánu.
  cause.bare.first-move-edge: První hráč zabere příliš místa i na prázdném plánu.
  cure.head-start:
    one: Pomůže náskok {n} bod.
    few: Pomůže náskok {n} body.
    other: Pomůže náskok {n} bodů.
  cure.none: Žádný náskok nepomůže ve všech stylech hry zároveň.
  cure.apply: Nastavit tento náskok
  pass.side-bias: Žádný start nedává víc výher navíc než {points} ze 100.
  pass.first-move-edge: Pořadí hráčů nedává víc výher navíc než {points} ze 100.
  pass.starts: Každý hráč má vlastní start.
  fail.starts: Dva starty se dotýkají ({place}). Posuňte je od sebe.
  pass.reach: 'Čtverečky, kam se hráč nedostane: {figure}.'
  fail.reach: Hráč se nedostane k některým čtverečkům ({place}). Otevřete průchod, nebo je zaplňte překážkou.
  pass.field-size: Každé bonusové pole lze získat.
  fail.field-size: Žádný hod nezakryje celé pole ({place}). Zmenšete ho, nebo kolem něj udělejte místo.
  figure.first-rectangle: 'Hody, které se vejdou na nejtěsnější start: {figure}.'
  figure.draws: 'Partie, které skončí remízou: {figure}.'
  figure.length: 'Obdélníků na hráče: asi {figure}.'
  figure.coverage: 'Volné čtverečky zakryté během partie: {figure}.'
  figure.choice: 'Tahy, ve kterých je z čeho vybírat: {figure}.'
  figure.lost-turns: 'Ztracených tahů na hráče: asi {figure}.'
  figure.skill: 'Partie, ve kterých promyšlená hra porazí náhodnou: {figure}.'
  advice.first-rectangle: Udělejte víc místa ({place}), nebo start posuňte.
  advice.draws: Větší plán nebo pár bonusových polí výsledky rozliší.
  advice.length: 'Hra skončí příliš brzy: zvětšete plán.'
  advice.too-long: 'Hra trvá příliš dlouho: zmenšete plán, nebo použijte větší kostky.'
  advice.coverage: Rozšiřte úzká místa, nebo použijte menší kostky.
  advice.choice: Dejte hráčům víc místa nebo menší kostky.
  advice.lost-turns: 'Konec se vleče: zaplňte úzká místa, nebo použijte menší kostky.'
  advice.skill: 'Rozhoduje jen štěstí: přidejte místo a bonusová pole, aby na volbě záleželo.'
