kind: catalogue
lang: de
translated: model
strings:
  report.title: Balancebericht
  report.footer: Ein Modell, kein Spieltest.
  report.model.title: Dies ist ein Modell und kein Spieltest
  report.model: Für diese Zahlen hat niemand gespielt. Sie sind der beste Nettowert, den man allein auf jedem Tableau erreicht, bei festen Tauschkursen. Gegner, Kartenglück und Timing fehlen. Der Bericht zeigt, was man am Tisch erproben sollte.
  report.subject: Gegenstand
  report.verdict: Urteil
  report.checks: Bestandene Prüfungen
  report.pass: bestanden
  report.fail: "**nicht bestanden**"
  report.inconclusive: "**unklar**"
  report.board: Tableau
  report.spread: Spanne
  report.budget: "{name} ({size})"
  report.curves: Bester Nettowert in Punkten, nach Budget
  report.gaps: Punkte über oder unter dem Gruppenmittel
  report.causes: Plätze hinter dem Abstand
  report.causes.key: Ein voller Ring markiert einen Platz, der ein reicheres Tableau hebt, ein gestrichelter einen, der ein ärmeres bremst. Die Zahl ist seine Wirkung in Punkten.
  report.marked: "**{name}:** {sites}"
  report.faults: Die Ringe markieren die Plätze, die die Prüfungen nennen.
  report.discoveries: Geringste Kosten der ersten bis fünften Entdeckung
