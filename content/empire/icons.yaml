# Bonus fields, starts and signs. Our own art. Starts differ in shape, so that grey copies tell them apart.
kind: icons
icons:
  fertile-fields:
    - {stroke: field-ink, width: 1.3, d: M12 23V8}
    - {fill: gold, stroke: field-ink, width: 0.7, d: M12 11.4Q6.5 12.9 5.3 7.1Q11.1 5.8 12 11.4ZM12 11.4Q12.9 5.8 18.7 7.1Q17.5 12.9 12 11.4ZM12 16Q6.5 17.5 5.3 11.7Q11.1 10.4 12 16ZM12 16Q12.9 10.4 18.7 11.7Q17.5 17.5 12 16ZM12 20.6Q6.5 22.1 5.3 16.3Q11.1 15 12 20.6ZM12 20.6Q12.9 15 18.7 16.3Q17.5 22.1 12 20.6ZM12 8.6Q7.8 4.8 12 0.6Q16.2 4.8 12 8.6Z}
  orchards:
    - {fill: fruit, stroke: field-ink, width: 1.1, d: M12 8C8 5 3 7.4 3 13C3 18 7 23.4 10 22.4Q12 21.6 14 22.4C17 23.4 21 18 21 13C21 7.4 16 5 12 8Z}
    - {stroke: field-ink, width: 1.3, d: M12 8.6Q12 4.6 10 2.4}
    - {fill: leaf-light, stroke: field-ink, width: 1, d: M12.6 5.4Q13.4 .8 18.6 1.4Q17.8 6 12.6 5.4Z}
    - {stroke: paper, width: 1.4, d: M6.2 13.4Q6.2 10.6 8.4 10}
  minerals:
    - {fill: gem, d: M6.4 3.4 17.6 3.4 22.6 9.6 12 22 1.4 9.6Z}
    - {fill: paper, d: M12 3.4 16 9.6 12 22 8 9.6Z}
    - {stroke: field-ink, width: 1.05, d: M6.4 3.4 17.6 3.4 22.6 9.6 12 22 1.4 9.6ZM1.4 9.6H22.6M12 3.4 16 9.6 12 22 8 9.6ZM6.4 3.4L8 9.6M17.6 3.4L16 9.6}
  science:
    - {fill: paper, d: M9.6 2.4V9L3.6 19.4Q2.4 22.4 5.6 22.4H18.4Q21.6 22.4 20.4 19.4L14.4 9V2.4Z}
    - {fill: potion, d: M6.8 13.8Q9.6 12.6 12 13.8T17.2 13.8L20.4 19.4Q21.6 22.4 18.4 22.4H5.6Q2.4 22.4 3.6 19.4Z}
    - {stroke: field-ink, width: 1.2, d: M9.6 2.4V9L3.6 19.4Q2.4 22.4 5.6 22.4H18.4Q21.6 22.4 20.4 19.4L14.4 9V2.4M8 2.2H16}
    - {fill: paper, d: M8.3 18.4a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0 -2.6 0ZM13.5 17.2a0.9 0.9 0 1 0 1.8 0a0.9 0.9 0 1 0 -1.8 0Z}
    - {fill: field-ink, d: M11.6 10.4a0.8 0.8 0 1 0 1.6 0a0.8 0.8 0 1 0 -1.6 0ZM11 7a0.6 0.6 0 1 0 1.2 0a0.6 0.6 0 1 0 -1.2 0Z}
  start-a:
    - {fill: player-a, d: M2.4 2.6Q7.6 2.6 12 .8Q16.4 2.6 21.6 2.6V12Q21.6 19.6 12 23.4Q2.4 19.6 2.4 12Z}
    - {fill: paper, d: M7.6 17.6L8.4 10.6L7 9.4V5.4H9.2V7H10.9V5.4H13.1V7H14.8V5.4H17V9.4L15.6 10.6L16.4 17.6H13.4V14.6A1.4 1.4 0 0 0 10.6 14.6V17.6Z}
  start-b:
    - {fill: paper, stroke: player-b, width: 1.9, d: M1.6 12a10.4 10.4 0 1 0 20.8 0a10.4 10.4 0 1 0 -20.8 0Z}
    - {fill: player-b, d: M12 4 14.1 9.4 19.8 9.7 15.3 13.3 16.8 18.8 12 15.7 7.2 18.8 8.7 13.3 4.2 9.7 9.9 9.4Z}
  start-c:
    - {fill: player-c, stroke: player-c, width: 1.6, d: M12 1.4 22.6 12 12 22.6 1.4 12Z}
    - {fill: paper, d: M7.4 15.8L6.2 9.2L9.6 11.6L12 7L14.4 11.6L17.8 9.2L16.6 15.8Z}
  start-d:
    - {fill: paper, stroke: player-d, width: 1.9, d: M12 1.8 22.8 21.6 1.2 21.6Z}
    - {fill: player-d, stroke: player-d, width: 0.6, d: M13.6 8L8 15.8H11.4L10.4 20.4L16 13.4H12.6Z}
  commando:
    - {stroke: ink, width: 0.9, d: M2.4 10.4L10.4 18M21.6 10.4L13.6 18M8.8 10.4L11.4 18M15.2 10.4L12.6 18}
    - {fill: gold, stroke: ink, width: 1.1, d: M2.2 10.8A9.8 9.6 0 0 1 21.8 10.8Q18.4 8.4 15.2 10.8Q12 8.4 8.8 10.8Q5.6 8.4 2.2 10.8Z}
    - {fill: paper, stroke: ink, width: 1, d: M12 1.2Q8.4 5 8.8 10.8Q12 8.4 15.2 10.8Q15.6 5 12 1.2Z}
    - {fill: ink, d: M9.4 17.8H14.6V23H9.4Z}
  star:
    - {fill: gold, stroke: ink, width: 1.2, d: M12 1.6 15.1 8.8 22.8 9.5 16.9 14.6 18.7 22.2 12 18.2 5.3 22.2 7.1 14.6 1.2 9.5 8.9 8.8Z}
  allowed:
    - {fill: green, stroke: paper, width: 1.4, d: M1 12a11 11 0 1 0 22 0a11 11 0 1 0 -22 0Z}
    - {stroke: paper, width: 2.8, d: M6.6 12.6L10.4 16.4L17.4 8.2}
  forbidden:
    - {fill: paper, stroke: ink, width: 1.8, d: M1.4 12a10.6 10.6 0 1 0 21.2 0a10.6 10.6 0 1 0 -21.2 0Z}
    - {stroke: ink, width: 2.8, d: M7.8 7.8L16.2 16.2M16.2 7.8L7.8 16.2}
  unsure:
    - {fill: gold-tint, stroke: ink, width: 1.8, d: M1.4 12a10.6 10.6 0 1 0 21.2 0a10.6 10.6 0 1 0 -21.2 0Z}
    - {stroke: ink, width: 2.4, d: M8.4 9.4A3.6 3.6 0 1 1 13.6 12.4Q12 13.2 12 14.4M12 18V18.1}
  dice:
    - {fill: paper, stroke: ink, width: 1.6, d: M5 2H19Q22 2 22 5V19Q22 22 19 22H5Q2 22 2 19V5Q2 2 5 2Z}
    - {fill: ink, d: M5.5 7.4a1.9 1.9 0 1 0 3.8 0a1.9 1.9 0 1 0 -3.8 0ZM14.7 7.4a1.9 1.9 0 1 0 3.8 0a1.9 1.9 0 1 0 -3.8 0ZM10.1 12a1.9 1.9 0 1 0 3.8 0a1.9 1.9 0 1 0 -3.8 0ZM5.5 16.6a1.9 1.9 0 1 0 3.8 0a1.9 1.9 0 1 0 -3.8 0ZM14.7 16.6a1.9 1.9 0 1 0 3.8 0a1.9 1.9 0 1 0 -3.8 0Z}
  again:
    - {stroke: ink, width: 2.6, d: M19.6 14.6A8 8 0 1 1 16.6 5.8}
    - {fill: ink, d: M22.4 10.8L13 9.6L19.8 1.8Z}
  clock:
    - {fill: paper, stroke: ink, width: 1.6, d: M1.8 12a10.2 10.2 0 1 0 20.4 0a10.2 10.2 0 1 0 -20.4 0Z}
    - {stroke: ink, width: 1.8, d: M12 6V12L16 14.6}
  flag:
    - {fill: gold, stroke: ink, width: 1.3, d: M5 3.4Q9 1 12.6 3.4T21 3.4V13.4Q16.2 15.8 12.6 13.4T5 13.4Z}
    - {stroke: ink, width: 1.8, d: M5 2V22.6}
  scissors:
    - {stroke: ink, width: 1.7, d: M1.6 6.4a3.4 3.4 0 1 0 6.8 0a3.4 3.4 0 1 0 -6.8 0ZM1.6 17.6a3.4 3.4 0 1 0 6.8 0a3.4 3.4 0 1 0 -6.8 0ZM7.8 8.4L22.4 17.6M7.8 15.6L22.4 6.4}
