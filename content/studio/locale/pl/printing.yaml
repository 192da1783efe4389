# The class set, the other things to print, and translations.
kind: catalogue
lang: pl
translated: model
strings:
  class.title: Zestaw dla klasy
  class.lead: Dla każdej pary inna, sprawiedliwa plansza Imperium mnożenia, z zasadami na karcie.
  class.by: Kto gra?
  class.by.number: Liczba plansz
  class.by.list: Lista klasy
  class.boards: Plansze
  class.boards-hint: Jedna plansza jest dla dwojga uczniów.
  class.names: Uczniowie
  class.names-hint: Wklej listę klasy, po jednej osobie w wierszu. Nazwiska zostają na tym komputerze.
  class.pupils:
    one: '{n} osoba'
    few: '{n} osoby'
    many: '{n} osób'
  class.board-count:
    one: '{n} plansza'
    few: '{n} plansze'
    many: '{n} plansz'
  class.bad-list: Nie można odczytać tej listy
  class.level: Poziom
  level.easy: Łatwy
  level.standard: Zwykły
  level.hard: Trudny
  level.up-to: do {n} · {n}
  class.play: Sposób gry
  play-mode.versus: Rywalizacja
  play-mode.coop: Współpraca
  play-mode.solo: W pojedynkę
  class.layout: Krajobraz
  layout.symmetric: Symetryczny
  layout.organic: Naturalny (szukanie trwa dłużej)
  class.turns: Kolejek na gracza
  class.turns-none: Bez limitu
  class.square: Kratka w mm
  class.seed: Numer zestawu
  class.seed-new: Za każdym razem nowy
  class.seed-hint: Ten sam numer i ustawienia dają te same plansze.
  class.make: Przygotuj zestaw
  class.sample: Przykładowa karta. Każda z twoich będzie miała inny krajobraz.
  class.searching: Szukanie sprawiedliwych plansz
  class.searching-hint: Komputer rozgrywa na każdej tysiące partii.
  class.ready:
    one: 'Gotowe: {n} sprawiedliwa plansza'
    few: 'Gotowe: {n} sprawiedliwe plansze'
    many: 'Gotowe: {n} sprawiedliwych plansz'
  class.ready-hint: Zestaw numer {seed}. Drukuj jednostronnie.
  class.sheets: Karty uczniów
  class.notes: Dla nauczyciela
  class.stale: Formularz się zmienił. Przygotuj zestaw ponownie, aby użyć nowych ustawień.
  class.failed: Z tymi ustawieniami nie da się przygotować zestawu
  library.title: Inne wydruki
  library.what: Czego potrzebujesz?
  library.make: Pokaż strony
  library.busy: Trwa składanie stron.
  library.reprint: Plansza z kodu
  library.reprint-hint: Karta zginęła? Wpisz kod z jej rogu albo z notatek nauczyciela, a dostaniesz tę samą planszę.
  library.codes: Kody plansz
  library.codes-hint: Po jednym kodzie w wierszu.
  library.bad-code: 'Sprawdź kod: nie pasuje do żadnej planszy'
  library.rules: Zasady gry
  library.rules-hint: 'Pełne zasady z ilustracjami: jako strony, książeczka, dużym drukiem albo w dwóch językach obok siebie.'
  library.layout: Układ
  library.second: Drugi język
  rules-layout.page: Strony
  rules-layout.booklet: Książeczka
  rules-layout.large: Duży druk
  library.blank: Puste plansze
  library.blank-hint: 'Same kratki i punkty startowe: na pierwszą grę albo do narysowania własnej krainy.'
  library.maps: Gotowe mapy
  library.maps-hint: Mapy Imperium mnożenia dołączone do programu Boardpress, razem z zasadami.
  library.kit: 'Podwodne miasta: zestaw'
  library.kit-hint: 'Nieoficjalny zestaw dodatku Nowe odkrycia: karty, kafle, plansze i instrukcja. Potrzebna jest gra podstawowa.'
  library.deal: 'Podwodne miasta: rozdanie'
  library.deal-hint: Losuje plansze i kafle do dowolnego wariantu i podaje kolejne kroki.
  library.do-deal: Rozdaj
  library.variant: Wariant
  library.quick-start: Szybki start
  library.seed: Numer rozdania
  variant.standard: Gra standardowa
  variant.race: Wyścig o metropolie
  variant.choice: Wybór metropolii
  variant.museum: Muzeum
  variant.museum-race: Muzeum i Wyścig o metropolie
  variant.solo: Gra solo
  translate.title: Przetłumacz grę
  translate.lead: Wypełnij jedną kolumnę arkusza i drukuj w nowym języku.
  translate.into: Na język
  translate.other: Inny język
  translate.code: Kod języka
  translate.code-hint: Na przykład sw albo pt-BR.
  translate.step-export: Pobierz teksty
  translate.step-import: Wczytaj tłumaczenie
  translate.step-status: Sprawdź, co zostało
  translate.format: Rodzaj pliku
  translate.export: Pobierz plik
  translate.import: Wybierz wypełniony plik
  translate.status: Sprawdź tłumaczenie
  translate.busy: Każdy tekst jest mierzony na swojej stronie.
  translate.empty: Karta w języku każdego ucznia
  translate.empty-hint: Plik podaje, gdzie pojawia się każdy tekst i ile ma miejsca. Tłumaczenia są przechowywane w twoim folderze.
  translate.exported: Plik {file} jest w pobranych
  translate.exported-hint: Wypełnij kolumnę tłumaczenia, zapisz plik i wczytaj go w kroku 2. Nie trzeba kończyć za jednym razem.
  translate.imported:
    one: 'Nowe lub zmienione teksty: {n}'
    few: 'Nowe lub zmienione teksty: {n}'
    many: 'Nowe lub zmienione teksty: {n}'
  translate.refused: Niczego nie wczytano. Popraw te miejsca i wybierz plik ponownie
  translate.complete: '{language}: gotowe'
  translate.incomplete: '{language}: niedokończone'
  translate.tally: 'Przetłumaczone teksty: {done} z {total}'
  translate.by-model: Tłumaczenie dołączone do programu Boardpress wykonał model językowy. Twoje poprawki mają pierwszeństwo.
  translate.ready: Możesz już wybrać ten język przy drukowaniu.
  translate.go-on: 'Pobierz plik w kroku 1: zawiera to, co gotowe, i wskazuje, co zostało.'
  translate.missing: Brakujące
  translate.stale: Oryginał się zmienił
  translate.faulty: Błędne
  translate.will_not_fit: Za długie na swoje miejsce
  translate.glossary: Niezgodne ze słowniczkiem
