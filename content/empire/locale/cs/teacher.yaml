kind: catalogue
lang: cs
translated: model
strings:
  teacher.title: Pro učitele
  teacher.line:
    one: 'Říše násobení: {n} plán, {size} čtverečků'
    few: 'Říše násobení: {n} různé plány, {size} čtverečků'
    other: 'Říše násobení: {n} různých plánů, {size} čtverečků'
  teacher.aim: Cíl hodiny
  teacher.aim-text: Žáci procvičují násobilku do **{a} {times} {b}** a každý součin vidí jako obsah obdélníku. Násobí také bonusem a průběžně sčítají body.
  teacher.needs: Co připravit
  teacher.needs-text: Ke každému plánu vytištěný list, **dvě kostky** ({dice}) a pro každého hráče fix nebo pastelku jiné barvy.
  teacher.time: Délka hry
  teacher.time-text:
    one: Asi **{n} minuta** na partii. Počet tahů v simulované partii je v průměru {turns}; předpokládáme {seconds} sekund na tah. Ve třídě jsme čas neměřili.
    few: Asi **{n} minuty** na partii. Počet tahů v simulované partii je v průměru {turns}; předpokládáme {seconds} sekund na tah. Ve třídě jsme čas neměřili.
    other: Asi **{n} minut** na partii. Počet tahů v simulované partii je v průměru {turns}; předpokládáme {seconds} sekund na tah. Ve třídě jsme čas neměřili.
  teacher.lesson: Průběh hodiny
  teacher.step.show: '**Ukažte jeden tah.** Hoďte dvěma kostkami, nakreslete obdélník a spočítejte jeho čtverečky po řadách. Zapište násobení, obdélník otočte a zeptejte se, co se změnilo.'
  teacher.step.hand-out: '**Rozdejte listy.** Přečtěte si společně pravidla a upozorněte na řádek pod názvem: tam je uveden náskok nebo cíl.'
  teacher.step.play: '**Nechte je hrát.** Žáci říkají každé násobení nahlas, navzájem se kontrolují a po každém tahu vyplní řádek tabulky.'
  teacher.step.finish: '**Nechte si pět minut na závěr.** Dojde-li čas, dohrajte kolo, aby měli všichni stejně tahů, a porovnejte součty.'
  teacher.talk: Otázky po hře
  teacher.ask.turn: Proč se obsah obdélníku nezmění, když ho otočíme?
  teacher.ask.same: Které různé hody daly stejný obsah?
  teacher.ask.bonus: V jaký hod jste doufali u bonusového pole a proč?
  teacher.ask.late: Proč se ke konci hry víc hodí malá čísla?
  teacher.adapt: Lehčí a těžší
  teacher.adapt.support: '**Kdo potřebuje pomoc**, může počítat čtverečky, mít po ruce tabulku násobilky nebo hrát ve dvojici.'
  teacher.adapt.stretch: '**Kdo skončí dřív**, může si součet ověřit sečtením obsahů na plánu nebo najít nejlepší hod pro každé zbylé pole.'
  teacher.fair: Jsou plány spravedlivé?
  teacher.fair-text: Počítač prověřil každý plán v nových partiích (nejméně **{games}**) a v různých stylech hry ({styles}). Na dokonale spravedlivém plánu by každý vyhrál {fair} partií ze 100. Na těchto, včetně náskoku, vyhraje hráč v nejlepším postavení nejvýš asi **{worst}**, a to ve stylu, který mu přeje nejvíc.
  teacher.fair-limits: Děti hrají trochu jinak než počítač a mnoho jednotlivých partií rozhodnou kostky.
  teacher.fair-turns: Čísla platí pro partie dohrané do konce. Při pevném počtu tahů se mohou lišit.
  teacher.goals: Cíle
  teacher.goals-text: Nikdo nehraje proti nikomu, takže není žádný náskok. Cíle pro jednu, dvě a tři hvězdy jsou odhadnuty z volných čtverečků, bonusových polí a kostek každého plánu. Jednu hvězdu by měla přinést většina partií; tři chtějí dobré plánování a trochu štěstí.
  teacher.boards: Herní plány
  teacher.reprint: 'Ztracený list lze znovu vytisknout z jeho kódu: **{command}**'
  teacher.figures: Čísla jsou partie ze 100 ve stylu hry, který dal nejméně spravedlivý výsledek; ± je statistická chyba (95 %). **Lepší strana** a **První tah** jsou výhry, které přinášejí navíc. **Nejlepší šance** říká, jak často vyhraje hráč v nejlepším postavení.
  teacher.column.board: Plán
  teacher.column.code: Kód
  teacher.column.pupils: Žáci
  teacher.column.head-start: Náskok
  teacher.column.minutes: Minuty
  teacher.column.side: Lepší strana
  teacher.column.first: První tah
  teacher.column.chooser: Nejlepší šance
  teacher.column.goals: Cíle
