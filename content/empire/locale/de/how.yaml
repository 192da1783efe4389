kind: catalogue
lang: de
translated: model
strings:
  sheet.how: So geht’s
  sheet.example: Beispiel
  sheet.rule.begin: '**Wer jünger ist**, wählt eine Farbe und beginnt. Wechselt euch dann ab.'
  sheet.rule.begin-named: '**Wer jünger ist, beginnt.** Wechselt euch ab. Deine Farbe steht bei deinem Namen.'
  sheet.rule.begin-many-named: '**Wer am jüngsten ist, beginnt.** Suche deine Farbe. Spielt in dieser Reihenfolge: {order}'
  sheet.rule.begin-many: '**Wer am jüngsten ist**, wählt eine Farbe und beginnt. Spielt in dieser Reihenfolge: {order}'
  sheet.rule.begin-solo: '**Du spielst allein.** Baue dein Imperium so groß, wie du kannst.'
  sheet.rule.begin-coop: '**Ihr seid ein Team.** Jedes Kind hat eine Farbe. Wechselt euch ab und plant gemeinsam.'
  sheet.rule.roll: '**Wirf zwei Würfel.** Zeichne ein Rechteck mit diesen Seiten, hoch oder quer. Trage den Flächeninhalt ein.'
  sheet.rule.roll-special: '**Wirf zwei Würfel** ({dice}). Zeichne ein Rechteck mit diesen Seiten, hoch oder quer. Trage den Flächeninhalt ein.'
  sheet.rule.grow: '**Baue an.** Dein erstes Rechteck bedeckt deinen Start. Jedes neue grenzt mit einer Seite an eines von dir. Hindernisse, Rechtecke und fremde Starts sind tabu.'
  sheet.rule.grow-solo: '**Baue an.** Dein erstes Rechteck bedeckt den Start. Jedes neue grenzt mit einer Seite an ein früheres. Hindernisse und Rechtecke sind tabu.'
  sheet.rule.bonus: '**Bonus.** Bedecke ein ganzes Bonusfeld in einem Zug und rechne Flächeninhalt mal Bonuszahl.'
  sheet.rule.double: '**Zwei Einsen?** Kästchen markieren, neu würfeln.'
  sheet.rule.commando: '**Fallschirm** {commando} Einmal im Spiel, nach deinem ersten Rechteck: Nimm ein freies Kästchen, statt zu würfeln. Dort darfst du anbauen.'
  sheet.rule.stuck: '**Kein Platz?** Du setzt aus. Nach drei Mal in Folge hörst du auf.'
  sheet.rule.win: Am Ende **gewinnt die höchste Summe.**
  sheet.rule.win-solo: '**Zähle deine Sterne.** Für wie viele reicht deine Summe?'
  sheet.rule.win-coop: '**Addiert am Ende eure Summen.** Wie viele Sterne habt ihr?'
  sheet.rule.turns:
    one: '**Du hast {n} Zug.** Trage ihn in eine Zeile deiner Tabelle ein.'
    other: '**Du hast {n} Züge.** Jeder bekommt eine Zeile, auch wenn du aussetzt.'
  sheet.dice.alike: jeweils mit den Zahlen {faces}
  sheet.dice.unlike: einer mit {first}, der andere mit {second}
  dice.title: Papierwürfel und Glücksräder
  dice.line: Zwei Würfel, {dice}.
  dice.nets: Würfel
  dice.nets-how: '{scissors} Schneide an den durchgezogenen Linien. Falte an den gestrichelten. Klebe die Laschen innen fest.'
  dice.spinners: Glücksräder
  dice.spinners-how: Lege eine Büroklammer auf den Punkt, halte sie mit der Bleistiftspitze dort und schnipse sie an.
