kind: catalogue
lang: de
translated: model
strings:
  worksheet.title: Nach dem Spiel
  worksheet.line: '**Nach dem Spiel:** Aufgaben zu diesem Spielplan'
  worksheet.areas: Flächeninhalt
  worksheet.areas.how: Zähle bei jedem Rechteck mit Buchstaben die Kästchen an zwei Seiten. Nimm die Zahlen mal. Ein Bonus zählt hier nicht.
  worksheet.sides: Fehlende Seite
  worksheet.sides.how: Eine Wolke verdeckt einen Teil jedes Rechtecks. Innen steht der Flächeninhalt. Wie lang ist die Seite mit dem Fragezeichen?
  worksheet.place: Der beste Zug
  worksheet.place.how: Trage die Punkte für jedes gestrichelte Rechteck ein und kreuze das beste an. Nur ein ganzes Bonusfeld vervielfacht die Fläche.
  worksheet.working: Rechnung
  worksheet.roll: Der beste Wurf
  worksheet.roll.how: Welcher Wurf passt im Bild an die Rechtecke dieser Farbe und bringt die meisten Punkte? Kreuze an, zeichne und berechne die Fläche.
  worksheet.winner: Wer gewinnt?
  worksheet.winner.how: Addiere die Punkte jeder Farbe und kreuze an, wer gewinnt. Wie groß ist der Abstand zum zweiten Platz?
  worksheet.stars: Wie viele Sterne?
  worksheet.stars.how: Addiere die Punkte. Für wie viele Sterne reicht die Summe?
  worksheet.stars.how-team: Addiere die Punkte jeder Farbe, dann die des Teams. Wie viele Sterne gibt das?
  worksheet.earlier: Punkte bisher
  worksheet.last: Letzte Züge
  worksheet.lead: Abstand
  worksheet.key: Lösungen
  worksheet.key.line: 'Einmaleins-Imperium: nach dem Spiel'
  worksheet.key.how: Auf jedem Spielplan hat ein Computer eine Partie gespielt; aus ihr stammen die Aufgaben. Die beiden Seiten eines Rechtecks dürfen in beliebiger Reihenfolge stehen. Jedes Bild zeigt den besten Zug; wo die Kinder ihn selbst zeichnen, kann auch eine andere Stelle richtig sein.
  worksheet.key.best: 'Am besten: **{letter}**'
  worksheet.key.no-room: '{roll}, kein Platz'
  worksheet.key.winner: '**{player}** gewinnt, Abstand {lead}'
  worksheet.key.team: 'Team: {total}'
  worksheet.key.stars: 'Sterne: **{stars}**'
