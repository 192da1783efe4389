# The terms that the cards, boards and rules keep the same. `/` adds forms whose stem changes.
# The Czech terms follow the Czech rulebook; the others are model-translated.
kind: glossary
terms:
  kelp: {cs: řasa, pl: wodorosty}
  steelplast: {cs: oceloplast, pl: plastal}
  science: {cs: věda, pl: nauka}
  credit: {cs: kredit, pl: kredyt}
  biomatter: {cs: organická hmota, pl: biomateria}
  point: {cs: bod, pl: punkt, note: A victory point.}
  farm: {cs: farma, pl: farma}
  desalination plant: {cs: odsolovací zařízení, pl: odsalarnia}
  laboratory: {cs: laboratoř, pl: laboratorium}
  city: {cs: město, pl: miasto / mieście}
  tunnel: {cs: tunel, pl: tunel}
  metropolis: {cs: metropole, pl: metropolia}
  expansion site: {cs: dodatečné místo, pl: dodatkowe miejsce}
  action slot: {cs: akční pole, pl: pole akcji}
  discovery token: {cs: žeton objevu, pl: żeton odkrycia}
  display case: {cs: vitrína, pl: gablota}
  Quick Start: {cs: Rychlý start, pl: Szybki start}
  Metropolis Race: {cs: Závod o metropole, pl: Wyścig o metropolie}
  Metropolis Choice: {cs: Výběr metropolí, pl: Wybór metropolii}
