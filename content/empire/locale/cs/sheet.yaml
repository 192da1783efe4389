kind: catalogue
lang: cs
translated: model
strings:
  sheet.title: Říše násobení
  sheet.tagline: Házej kostkami, násob a vybuduj největší říši!
  sheet.credit: Podle pracovního listu „Zbuduj swoje IMPERIUM mnożenia“, Małopolskie Centrum Nauki Cogiteon.
  sheet.more-rows: Došly řádky? Piš na druhou stranu.
  sheet.board-number: Plán {n}
  sheet.blank-name: Prázdný plán {size}
  sheet.code: Kód plánu
  sheet.head-start:
    one: '**Náskok:** kdo hraje druhý, má na začátku **{n} bod**.'
    few: '**Náskok:** kdo hraje druhý, má na začátku **{n} body**.'
    other: '**Náskok:** kdo hraje druhý, má na začátku **{n} bodů**.'
  sheet.head-starts: '**Náskok:** body na začátku, v pořadí hráčů: **{points}**.'
  sheet.goal.solo: 'Tvůj cíl v bodech: {star} **{good}**   {star}{star} **{better}**   {star}{star}{star} **{best}**'
  sheet.goal.coop: 'Cíl vašeho týmu: {star} **{good}**   {star}{star} **{better}**   {star}{star}{star} **{best}**'
  sheet.player.a: Červený
  sheet.player.b: Modrý
  sheet.player.c: Zelený
  sheet.player.d: Fialový
  sheet.name: Jméno
  sheet.table.sum: Kostky a obsah
  sheet.table.bonus: Bonus
  sheet.table.total: Celkem
  sheet.table.head-start: Náskok
  sheet.key.starts: Starty
  sheet.key.obstacles: Překážky
  sheet.key.fields: Bonusová pole
  sheet.key.forest: prales
  sheet.key.mountains: hory
  sheet.key.desert: poušť
  sheet.key.water: voda
  sheet.key.obstacle: zeď
  sheet.key.fertile: úrodná pole
  sheet.key.orchards: sady
  sheet.key.minerals: nerosty
  sheet.key.science: věda
  sheet.how: Jak se hraje
  sheet.example: Příklad
  sheet.rule.begin: '**Mladší hráč** si vybere barvu a začíná. Pak se střídáte.'
  sheet.rule.begin-named: '**Začíná mladší hráč.** Střídáte se. Svou barvu najdeš u svého jména.'
  sheet.rule.begin-many-named: '**Začíná nejmladší hráč.** Najdi svou barvu. Střídáte se v tomto pořadí: {order}'
  sheet.rule.begin-many: '**Nejmladší hráč** si vybere barvu a začíná. Střídáte se v tomto pořadí: {order}'
  sheet.rule.begin-solo: '**Hraješ bez soupeře.** Vybuduj co největší říši.'
  sheet.rule.begin-coop: '**Jste tým.** Každý hraje za jednu barvu. Střídejte se a plánujte spolu.'
  sheet.rule.roll: '**Hoď dvěma kostkami.** Nakresli obdélník s těmito stranami, na výšku či na šířku. Vepiš do něj obsah.'
  sheet.rule.roll-special: '**Hoď dvěma kostkami** ({dice}). Nakresli obdélník s těmito stranami, na výšku či na šířku. Vepiš do něj obsah.'
  sheet.rule.grow: '**Stavěj.** První obdélník zakryje tvůj start. Každý další sousedí stranou s některým z tvých. Vyhýbej se překážkám, obdélníkům a cizím startům.'
  sheet.rule.grow-solo: '**Stavěj.** První obdélník zakryje start. Každý další sousedí stranou s některým dřívějším. Vyhýbej se překážkám a obdélníkům.'
  sheet.rule.bonus: '**Bonus.** Zakryj jedním tahem celé bonusové pole a vynásob obsah jeho číslem.'
  sheet.rule.double: '**Dvě jedničky?** Označ čtvereček a házej znovu.'
  sheet.rule.commando: '**Komando** {commando} Jednou za hru, po prvním obdélníku, obsaď místo hodu libovolný volný čtvereček. Můžeš od něj stavět dál.'
  sheet.rule.stuck: '**Není místo?** Ztrácíš tah. Po třech ztracených v řadě končíš.'
  sheet.rule.win: '**Vyhrává nejvyšší součet**, až všichni skončí.'
  sheet.rule.win-solo: '**Spočítej si hvězdy.** Na kolik stačí tvůj součet?'
  sheet.rule.win-coop: '**Nakonec své body sečtěte.** Kolik máte hvězd?'
  sheet.rule.turns:
    one: '**Máš {n} tah.** Zapiš ho do jednoho řádku tabulky.'
    few: '**Máš {n} tahy.** Každý, i ztracený, je jeden řádek tabulky.'
    other: '**Máš {n} tahů.** Každý, i ztracený, je jeden řádek tabulky.'
  sheet.dice.alike: každá s čísly {faces}
  sheet.dice.unlike: jedna s čísly {first}, druhá {second}
  dice.title: Papírové kostky a ruletky
  dice.line: Dvě kostky, {dice}.
  dice.nets: Kostky
  dice.nets-how: '{scissors} Stříhej po plných čarách. Ohýbej po čárkovaných. Chlopně vlep dovnitř.'
  dice.spinners: Ruletky
  dice.spinners-how: Polož na tečku kancelářskou sponku, přidrž ji hrotem tužky a cvrnkni do ní.
