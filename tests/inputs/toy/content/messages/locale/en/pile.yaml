kind: catalogue
lang: en
strings:
  toy.added: Added a stone.
  toy.too-many: there are not {count} larger piles
