# Two unlike islands, joined by two causeways.
# A map of our own: the worksheet that the game comes from has none.
kind: empire-map
name: Sister Isles
head_start: 7
grid: |
  WWWWWWW..WWWWWWWWW....WWWW
  WWW........WWWW.........WW
  WW...44.....WW....3......W
  W........................W
  W........................W
  W...........WW...MM...B..W
  ....FF...2..WWW...MM......
  ...FFFF......WW...........
  ....FF......WWW.......44..
  W..........WWW............
  W..55......WWW......DD...W
  ...........WW.......DDD..W
  ...........WWW...2...DD...
  ......MM....WW............
  ..A....M....WW............
  W.........................
  W........................W
  WW.....3....WW.....44....W
  WWW........WWWW.........WW
  WWWWW..WWWWWWWWWW...WWWWWW
