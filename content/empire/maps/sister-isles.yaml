kind: empire-map
name: Sister Isles
grid: |
  WWWWWWWWWWWW...WWWWWWWWW
  WWWWWWWWWWWW......WWWWWW
  WW....WWWWWW........WWWW
  WW.4...WWWWW...F......WW
  WW.4...33WWW...FFF33....
  W........WWW...FFFF..4..
  W...............FFF..4.W
  ................FFF....W
  ......................WW
  .....55..WW...........WW
  A....55..WWW..2.M..55.WW
  .........WWW....MM.55.WW
  ......D...WWW...MM....WW
  W...DDD..........MM....W
  W...DDDD.........MM.....
  W...DDD.....WWW...M..B..
  WW......2...WWW........W
  WW........WWWWWW......WW
  WWWWWWWW..WWWWWWWWWWWWWW
  WWWWWWWWWWWWWWWWWWWWWWWW
