# A board of Multiplication Empire. Print it with `boardpress build FILE`,
# check it with `boardpress validate FILE`, and mend it with `boardpress fix FILE -o fair.yaml`.
kind: empire-map
name: My Valley
dice: d6        # d4 to d12; two unlike, [d6, d10]; or their faces, [[2, 3, 4], [1, 5]]
head_start: 0   # points with which the player who moves second begins

# One character a square, one line a row; 4 to 60 squares each way.
#   .        open
#   A B      the starts of Red and Blue (C and D for a third and a fourth player)
#   F M D W  forest, mountains, desert, water; a # is a wall
#   2 to 9   bonus fields: equal digits that share sides are one field
grid: |
  A.........FFFF....
  ...........FFF..5.
  ....33......F.....
  ..................
  .2.....MM.........
  .2......MM....DD..
  ....44..MM...DDD..
  ..DDD...MM..44....
  ..DD....MM......2.
  .........MM.....2.
  ..................
  .....F......33....
  .5..FFF...........
  ....FFFF.........B
