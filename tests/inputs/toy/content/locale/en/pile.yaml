kind: catalogue
lang: en
strings:
  pile: "{n} stones of {size} mm"
  even: "{n} stones can be shared evenly."
  odd: "{n} stones cannot be shared evenly."
