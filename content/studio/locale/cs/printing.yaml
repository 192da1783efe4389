# The class set, the other things to print, and translations.
kind: catalogue
lang: cs
translated: model
strings:
  class.title: Sada pro třídu
  class.lead: Pro každou dvojici jiný spravedlivý plán Říše násobení, s pravidly přímo na listu.
  class.by: Kdo hraje?
  class.by.number: Počet plánů
  class.by.list: Seznam třídy
  class.boards: Plány
  class.boards-hint: Jeden plán je pro dva žáky.
  class.names: Žáci
  class.names-hint: Vložte seznam třídy, každého žáka na jeden řádek. Jména zůstanou v tomto počítači.
  class.pupils:
    one: '{n} žák'
    few: '{n} žáci'
    other: '{n} žáků'
  class.board-count:
    one: '{n} plán'
    few: '{n} plány'
    other: '{n} plánů'
  class.bad-list: Tento seznam nelze přečíst
  class.level: Úroveň
  level.easy: Lehká
  level.standard: Běžná
  level.hard: Těžká
  level.up-to: do {n} · {n}
  class.play: Způsob hry
  play-mode.versus: Proti sobě
  play-mode.coop: Jako tým
  play-mode.solo: Každý sám
  class.layout: Krajina
  layout.symmetric: Souměrná
  layout.organic: Přirozená (hledá se déle)
  class.turns: Tahů na hráče
  class.turns-none: Bez omezení
  class.square: Čtvereček v mm
  class.seed: Číslo sady
  class.seed-new: Pokaždé nové
  class.seed-hint: Stejné číslo a nastavení dají stejné plány.
  class.make: Připravit sadu
  class.sample: Ukázkový list. Každý z vašich bude mít vlastní krajinu.
  class.searching: Hledají se spravedlivé plány
  class.searching-hint: Počítač na každém odehraje tisíce partií.
  class.ready:
    one: 'Hotovo: {n} spravedlivý plán'
    few: 'Hotovo: {n} spravedlivé plány'
    other: 'Hotovo: {n} spravedlivých plánů'
  class.ready-hint: Sada číslo {seed}. Tiskněte jednostranně.
  class.sheets: Listy pro žáky
  class.notes: Pro učitele
  class.stale: Formulář se změnil. Nové nastavení se použije, až sadu připravíte znovu.
  class.failed: S tímto nastavením sadu připravit nelze
  library.title: Další tisk
  library.what: Co potřebujete?
  library.make: Zobrazit strany
  library.busy: Strany se připravují.
  library.reprint: Plán podle kódu
  library.reprint-hint: Ztratil se list? Napište kód z jeho rohu nebo z poznámek pro učitele a dostanete stejný plán znovu.
  library.codes: Kódy plánů
  library.codes-hint: Každý kód na jeden řádek.
  library.bad-code: 'Zkontrolujte kód: nepatří žádnému plánu'
  library.rules: Pravidla
  library.rules-hint: 'Celá pravidla s obrázky: jako strany, sešitek, velkým písmem nebo ve dvou jazycích vedle sebe.'
  library.layout: Rozvržení
  library.second: Druhý jazyk
  rules-layout.page: Strany
  rules-layout.booklet: Sešitek
  rules-layout.large: Velké písmo
  library.blank: Prázdné plány
  library.blank-hint: 'Jen čtverečky a starty: pro první hru nebo pro vlastní krajinu žáků.'
  library.maps: Hotové mapy
  library.maps-hint: Mapy Říše násobení dodávané s programem Boardpress, i s pravidly.
  library.kit: 'Podmořská města: sada'
  library.kit-hint: 'Neoficiální sada rozšíření Nové objevy: karty, destičky, desky a pravidla. Potřebujete základní hru.'
  library.deal: 'Podmořská města: příprava'
  library.deal-hint: Rozdá desky a destičky pro libovolnou variantu a vypíše kroky po pořádku.
  library.do-deal: Rozdat
  library.variant: Varianta
  library.quick-start: Rychlý start
  library.seed: Číslo rozdání
  variant.standard: Standardní hra
  variant.race: Závod o metropole
  variant.choice: Výběr metropolí
  variant.museum: Muzeum
  variant.museum-race: Muzeum a Závod o metropole
  variant.solo: Sólová hra
  translate.title: Přeložte hru
  translate.lead: Vyplňte jeden sloupec tabulky a tiskněte v novém jazyce.
  translate.into: Do jazyka
  translate.other: Jiný jazyk
  translate.code: Kód jazyka
  translate.code-hint: Například sw nebo pt-BR.
  translate.step-export: Stáhněte texty
  translate.step-import: Nahrajte překlad
  translate.step-status: Zjistěte, co zbývá
  translate.format: Druh souboru
  translate.export: Stáhnout soubor
  translate.import: Vybrat vyplněný soubor
  translate.status: Zkontrolovat překlad
  translate.busy: Každý text se měří na své straně.
  translate.empty: List v jazyce každého žáka
  translate.empty-hint: Soubor uvádí, kde se který text objeví a kolik má místa. Překlady se ukládají do vaší složky.
  translate.exported: Soubor {file} je mezi staženými
  translate.exported-hint: Vyplňte sloupec s překladem, soubor uložte a nahrajte ho v kroku 2. Nemusí být hotový najednou.
  translate.imported:
    one: 'Nové nebo změněné texty: {n}'
    few: 'Nové nebo změněné texty: {n}'
    other: 'Nové nebo změněné texty: {n}'
  translate.refused: Nic se nenačetlo. Opravte tato místa a vyberte soubor znovu
  translate.complete: '{language}: hotovo'
  translate.incomplete: '{language}: nedokončeno'
  translate.tally: 'Přeložené texty: {done} z {total}'
  translate.by-model: Překlad dodávaný s programem Boardpress vytvořil jazykový model. Vaše opravy mají přednost.
  translate.ready: Tento jazyk už můžete zvolit při tisku.
  translate.go-on: 'Stáhněte soubor v kroku 1: obsahuje, co je hotovo, a označuje, co zbývá.'
  translate.missing: Chybí
  translate.stale: Originál se změnil
  translate.faulty: Chybné
  translate.will_not_fit: Příliš dlouhé
  translate.glossary: Liší se od slovníčku
