kind: catalogue
lang: pl
translated: model
strings:
  report.title: Raport balansu
  report.footer: To model, a nie test rozgrywki.
  report.model.title: To jest model, a nie test rozgrywki
  report.model: Nikt nie rozegrał partii, by uzyskać te liczby. To najlepsza wartość netto, jaką samotny budowniczy osiąga na każdej planszy przy stałych kursach wymiany. Pominięto rywali, losowość kart i tempo. Raport podpowiada, co sprawdzić przy stole.
  report.subject: Element
  report.verdict: Werdykt
  report.checks: Zaliczone testy
  report.pass: zaliczone
  report.fail: "**niezaliczone**"
  report.inconclusive: "**nierozstrzygnięte**"
  report.board: Plansza
  report.spread: Rozrzut
  report.budget: "{name} ({size})"
  report.curves: Najlepsza wartość netto w punktach według budżetu
  report.gaps: Punkty powyżej lub poniżej średniej grupy
  report.faults: Pierścienie oznaczają miejsca wskazane w testach.
  report.group.basic: Plansze podstawowe
  report.group.advanced: Plansze zaawansowane
  report.group.museum: Plansze do Muzeum
  report.group.asymmetric: Plansze asymetryczne
  report.causes: "**{name}:** miejsca odpowiedzialne za różnicę, z wpływem w punktach: {sites}. Ciągły pierścień wzmacnia planszę, przerywany ją osłabia."
