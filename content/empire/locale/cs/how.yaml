kind: catalogue
lang: cs
translated: model
strings:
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
