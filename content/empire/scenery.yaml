# What grows and stands on the terrain. Our own art; 24 units are one square of the board.
kind: icons
icons:
  fir:
    width: 16
    height: 22
    parts:
      - {fill: bark, stroke: leaf-line, width: 0.6, d: M7 18.4 9 18.4 9 21.5 7 21.5Z}
      - {fill: leaf, d: M8 0.7 12.1 7.3 10 6.9 13.7 13 10.7 12.6 15.3 18.4 0.7 18.4 5.3 12.6 2.3 13 6 6.9 3.9 7.3Z}
      - {fill: leaf-dark, d: M8 0.7 12.1 7.3 10 6.9 13.7 13 10.7 12.6 15.3 18.4 8.6 18.4Z}
      - {stroke: leaf-line, width: 0.75, d: M8 0.7 12.1 7.3 10 6.9 13.7 13 10.7 12.6 15.3 18.4 0.7 18.4 5.3 12.6 2.3 13 6 6.9 3.9 7.3Z}
  spruce:
    width: 13
    height: 24
    parts:
      - {fill: bark, stroke: leaf-line, width: 0.6, d: M5.5 20.4 7.5 20.4 7.5 23.5 5.5 23.5Z}
      - {fill: leaf, d: M6.5 0.7 9.5 6.4 7.9 6 10.4 11.3 8.4 10.9 11.4 15.9 8.8 15.6 12.3 20.4 0.7 20.4 4.2 15.6 1.6 15.9 4.6 10.9 2.6 11.3 5.1 6 3.5 6.4Z}
      - {fill: leaf-dark, d: M6.5 0.7 9.5 6.4 7.9 6 10.4 11.3 8.4 10.9 11.4 15.9 8.8 15.6 12.3 20.4 7.1 20.4Z}
      - {stroke: leaf-line, width: 0.75, d: M6.5 0.7 9.5 6.4 7.9 6 10.4 11.3 8.4 10.9 11.4 15.9 8.8 15.6 12.3 20.4 0.7 20.4 4.2 15.6 1.6 15.9 4.6 10.9 2.6 11.3 5.1 6 3.5 6.4Z}
  oak:
    width: 18
    height: 21
    parts:
      - {fill: bark, stroke: leaf-line, width: 0.6, d: M7.8 13L7.6 19L6.6 20.5H11.4L10.4 19L10.2 13Z}
      - {fill: leaf-light, stroke: leaf-line, width: 0.75, d: M15.7 10.3A3.2 3.2 0 0 1 12.3 14.1A3.3 3.3 0 0 1 6.9 14.5A3.2 3.2 0 0 1 2.8 11.4A3 3 0 0 1 2.3 6.5A3.2 3.2 0 0 1 5.7 2.7A3.3 3.3 0 0 1 11.1 2.3A3.2 3.2 0 0 1 15.2 5.4A3 3 0 0 1 15.7 10.3Z}
      - {fill: leaf, d: M15.2 8.5Q15.6 12 12.8 12.6Q11.6 15.2 8.4 14.2Q13.6 13 15.2 8.5Z}
      - {stroke: leaf-line, width: 0.6, d: M4.6 8.4q1.3 1.6 2.8 .3M8.6 5.2q1.3 1.6 2.8 .3M9 10q1.2 1.3 2.6 0}
  poplar:
    width: 12
    height: 23
    parts:
      - {fill: leaf-light, d: M6 .6C9.4 2.6 11.3 8.6 11.3 13C11.3 16.8 9 18.6 6 18.6C3 18.6 .7 16.8 .7 13C.7 8.6 2.6 2.6 6 .6Z}
      - {fill: leaf, d: M6 .6C9.4 2.6 11.3 8.6 11.3 13C11.3 16.8 9 18.6 6 18.6Z}
      - {stroke: leaf-line, width: 0.75, d: M6 .6C9.4 2.6 11.3 8.6 11.3 13C11.3 16.8 9 18.6 6 18.6C3 18.6 .7 16.8 .7 13C.7 8.6 2.6 2.6 6 .6Z}
      - {stroke: leaf-line, width: 0.9, d: M6 22.3V8M6 15L3.6 12.4M6 12.6L8.2 10.2}
  bush:
    width: 13
    height: 8
    parts:
      - {fill: leaf-light, stroke: leaf-line, width: 0.75, d: M1.6 7.4A2.6 2.6 0 0 1 3.2 3A3.3 3.3 0 0 1 9.4 2.8A2.7 2.7 0 0 1 11.4 7.4Z}
      - {stroke: leaf-line, width: 0.6, d: M4.8 4.8q1.2 1.2 2.6 0}
  peak:
    width: 24
    height: 21
    parts:
      - {fill: rock, d: M0.6 20.4 5.6 11 7.2 10.2 11.6 0.8 15.8 8.6 17.4 9.8 23.4 20.4Z}
      - {fill: rock-shade, d: M11.6 0.8 15.8 8.6 17.4 9.8 23.4 20.4 13 20.4 14 15 11 11 12.6 7Z}
      - {fill: paper, stroke: rock-line, width: 0.45, d: M11.6 0.8 15 7.2 13.2 6.4 11.8 8.6 10.4 6.4 8.4 7.6Z}
      - {stroke: rock-line, width: 0.75, d: M0.6 20.4 5.6 11 7.2 10.2 11.6 0.8 15.8 8.6 17.4 9.8 23.4 20.4M7.2 10.2 8 13.4 6.6 16}
  twin-peaks:
    width: 24
    height: 20
    parts:
      - {fill: rock, d: M9 19.4 16 0.8 19.6 8.4 23.4 19.4Z}
      - {fill: rock-shade, d: M16 0.8 19.6 8.4 23.4 19.4 18 19.4 15.6 10 16.8 6Z}
      - {fill: paper, stroke: rock-line, width: 0.45, d: M16 0.8 18.5 6 16.9 5.4 15.6 7.4 14 6.2Z}
      - {stroke: rock-line, width: 0.75, d: M9 19.4 16 0.8 19.6 8.4 23.4 19.4}
      - {fill: rock, d: M0.6 19.4 4.4 11.6 7.8 6 11.4 12.4 16 19.4Z}
      - {fill: rock-shade, d: M7.8 6 11.4 12.4 16 19.4 9.4 19.4 7.4 14 8.6 11Z}
      - {stroke: rock-line, width: 0.75, d: M0.6 19.4 4.4 11.6 7.8 6 11.4 12.4 16 19.4}
  crag:
    width: 24
    height: 18
    parts:
      - {fill: rock, d: M0.6 17.4 3.4 9.4 6 7.6 9.4 1 13.4 7.4 16.4 4.4 20 10.4 23.4 17.4Z}
      - {fill: rock-shade, d: M9.4 1 13.4 7.4 16.4 4.4 20 10.4 23.4 17.4 11.6 17.4 8.8 10 10 6.4Z}
      - {stroke: rock-line, width: 0.75, d: M0.6 17.4 3.4 9.4 6 7.6 9.4 1 13.4 7.4 16.4 4.4 20 10.4 23.4 17.4M6 7.6 5.8 12}
      - {fill: rock, d: M13.4 7.4 16.4 4.4 16.8 9.4 15.6 12.4 17.4 17.4 14.6 17.4 12.6 12Z}
      - {stroke: rock-line, width: 0.75, d: M13.4 7.4 16.4 4.4}
  range:
    width: 48
    height: 24
    parts:
      - {fill: rock, d: M24 23.4 31 11 35 4.6 40 12 42 13 47.4 23.4Z}
      - {fill: rock-shade, d: M35 4.6 40 12 42 13 47.4 23.4 38 23.4 34.6 14 36 10Z}
      - {fill: paper, stroke: rock-line, width: 0.45, d: M35 4.6 37.9 9 36.2 8.6 35 10.6 33.8 8.6 32.2 9.2Z}
      - {stroke: rock-line, width: 0.75, d: M24 23.4 31 11 35 4.6 40 12 42 13 47.4 23.4}
      - {fill: rock, d: M7 23.4 14 10.4 16 9.4 20.6 0.7 25.4 9 27.4 10.4 35 23.4Z}
      - {fill: rock-shade, d: M20.6 0.7 25.4 9 27.4 10.4 35 23.4 22.4 23.4 23.6 17 20 12 21.6 7Z}
      - {fill: paper, stroke: rock-line, width: 0.45, d: M20.6 0.7 24.6 7.6 22.4 6.8 20.8 9.4 19.2 6.8 16.8 8Z}
      - {stroke: rock-line, width: 0.75, d: M7 23.4 14 10.4 16 9.4 20.6 0.7 25.4 9 27.4 10.4 35 23.4M16 9.4 16.6 13.4}
      - {fill: rock, d: M0.6 23.4 4.6 15.4 8.4 10.4 12.6 16 18 23.4Z}
      - {fill: rock-shade, d: M8.4 10.4 12.6 16 18 23.4 10.4 23.4 8 18 9.2 15Z}
      - {stroke: rock-line, width: 0.75, d: M0.6 23.4 4.6 15.4 8.4 10.4 12.6 16 18 23.4}
  massif:
    width: 48
    height: 44
    parts:
      - {fill: rock, d: M24 38 33 18 37 11.6 42 22 47.4 38Z}
      - {fill: rock-shade, d: M37 11.6 42 22 47.4 38 40 38 36.6 24 38 19Z}
      - {fill: paper, stroke: rock-line, width: 0.45, d: M37 11.6 39.8 17.4 38 16.6 36.8 19 35.4 16.6 33.4 17.4Z}
      - {stroke: rock-line, width: 0.75, d: M24 38 33 18 37 11.6 42 22 47.4 38}
      - {fill: rock, d: M2 38 11 19.4 14.4 17 21.6 0.8 27.6 12.6 30.4 15 41 41Z}
      - {fill: rock-shade, d: M21.6 0.8 27.6 12.6 30.4 15 41 41 24 41 26 27 20.6 18 23 10Z}
      - {fill: paper, stroke: rock-line, width: 0.45, d: M21.6 0.8 27.6 12.6 24.8 11.2 22.6 15.6 20 11.4 17.6 14.4 16.4 12.5Z}
      - {stroke: rock-line, width: 0.75, d: M2 38 11 19.4 14.4 17 21.6 0.8 27.6 12.6 30.4 15 41 41M14.4 17 15.6 22.6 13.8 26M19 25 20.4 29}
      - {fill: rock, d: M0.6 43.4 5 33 10 25.6 15.4 33 23 43.4Z}
      - {fill: rock-shade, d: M10 25.6 15.4 33 23 43.4 12.6 43.4 9.4 36 11 32Z}
      - {stroke: rock-line, width: 0.75, d: M0.6 43.4 5 33 10 25.6 15.4 33 23 43.4}
      - {fill: rock, d: M25 43.4 33.4 32 37.6 37 43.4 43.4Z}
      - {fill: rock-shade, d: M33.4 32 37.6 37 43.4 43.4 35 43.4 33 39 34 36.6Z}
      - {stroke: rock-line, width: 0.75, d: M25 43.4 33.4 32 37.6 37 43.4 43.4}
  boulders:
    width: 15
    height: 8
    parts:
      - {fill: rock, d: M6 7.4 8.4 3.6 11 2.8 13.4 4.6 14.4 7.4Z}
      - {fill: rock-shade, d: M11 2.8 13.4 4.6 14.4 7.4 11 7.4 11.4 5Z}
      - {stroke: rock-line, width: 0.75, d: M6 7.4 8.4 3.6 11 2.8 13.4 4.6 14.4 7.4}
      - {fill: rock, d: M0.6 7.4 2 2.8 5 0.7 8 2.8 9.4 7.4Z}
      - {fill: rock-shade, d: M5 0.7 8 2.8 9.4 7.4 5.4 7.4 5.8 3.6Z}
      - {stroke: rock-line, width: 0.75, d: M0.6 7.4 2 2.8 5 0.7 8 2.8 9.4 7.4}
  dune:
    width: 24
    height: 15
    parts:
      - {fill: sand, d: M7 5.7C10.3 4.2 11.9 0.7 16.2 0.7C19.5 0.7 20.4 4.7 23.4 5.7Z}
      - {fill: sand-shade, d: M16.2 0.7C19.5 0.7 20.4 4.7 23.4 5.7C20.1 5.7 16.8 5.7 12.9 5.7C21.1 4.3 14.5 2.7 16.2 0.7Z}
      - {stroke: sand-line, width: 0.75, d: M7 5.7C10.3 4.2 11.9 0.7 16.2 0.7C19.5 0.7 20.4 4.7 23.4 5.7}
      - {fill: sand, d: M0.6 10.6C4.6 8.8 6.6 4.6 11.8 4.6C15.8 4.6 17 9.4 20.6 10.6Z}
      - {fill: sand-shade, d: M11.8 4.6C15.8 4.6 17 9.4 20.6 10.6C16.6 10.6 12.6 10.6 7.8 10.6C17.8 8.9 9.8 7 11.8 4.6Z}
      - {stroke: sand-line, width: 0.75, d: M0.6 10.6C4.6 8.8 6.6 4.6 11.8 4.6C15.8 4.6 17 9.4 20.6 10.6}
      - {stroke: sand-line, width: 0.55, d: M6 13.8q3-1.6 6-.2t6-.2}
  dunes:
    width: 48
    height: 18
    parts:
      - {fill: sand, d: M18 8.1C23.8 5.9 26.7 0.7 34.2 0.7C40 0.7 41.8 6.6 47 8.1Z}
      - {fill: sand-shade, d: M34.2 0.7C40 0.7 41.8 6.6 47 8.1C41.2 8.1 35.4 8.1 28.4 8.1C42.9 6 31.3 3.7 34.2 0.7Z}
      - {stroke: sand-line, width: 0.75, d: M18 8.1C23.8 5.9 26.7 0.7 34.2 0.7C40 0.7 41.8 6.6 47 8.1}
      - {fill: sand, d: M0.6 12.8C6.8 10.3 9.9 4.4 18 4.4C24.2 4.4 26 11.1 31.6 12.8Z}
      - {fill: sand-shade, d: M18 4.4C24.2 4.4 26 11.1 31.6 12.8C25.4 12.8 19.2 12.8 11.8 12.8C27.3 10.4 14.9 7.8 18 4.4Z}
      - {stroke: sand-line, width: 0.75, d: M0.6 12.8C6.8 10.3 9.9 4.4 18 4.4C24.2 4.4 26 11.1 31.6 12.8}
      - {fill: sand, d: M22 17C26.6 15.2 28.9 11 34.9 11C39.5 11 40.9 15.8 45 17Z}
      - {fill: sand-shade, d: M34.9 11C39.5 11 40.9 15.8 45 17C40.4 17 35.8 17 30.3 17C41.8 15.3 32.6 13.4 34.9 11Z}
      - {stroke: sand-line, width: 0.75, d: M22 17C26.6 15.2 28.9 11 34.9 11C39.5 11 40.9 15.8 45 17}
      - {stroke: sand-line, width: 0.55, d: M5 16.4q3-1.4 6 0t6 0}
  cactus:
    width: 15
    height: 22
    parts:
      - {stroke: leaf-line, width: 4.2, d: M7.5 20V3M7.5 14.4H5Q2.6 14.4 2.6 12V8.4M7.5 11.6H10Q12.4 11.6 12.4 9.2V6}
      - {stroke: leaf-light, width: 2.8, d: M7.5 20V3M7.5 14.4H5Q2.6 14.4 2.6 12V8.4M7.5 11.6H10Q12.4 11.6 12.4 9.2V6}
      - {stroke: leaf-line, width: 0.45, d: M7.5 4.6V19}
      - {fill: sand, d: M.6 21.6Q7.5 17.6 14.4 21.6Z}
      - {stroke: sand-line, width: 0.75, d: M.6 21.6Q7.5 17.6 14.4 21.6}
  pyramids:
    width: 24
    height: 16
    parts:
      - {fill: sand, stroke: sand-line, width: 0.75, d: M13 13 18.4 5 23.4 13Z}
      - {fill: sand-shade, stroke: sand-line, width: 0.75, d: M18.4 5 23.4 13 19.8 13Z}
      - {fill: sand, stroke: sand-line, width: 0.75, d: M0.6 15 10 0.8 19 14 13 15.4Z}
      - {fill: sand-shade, stroke: sand-line, width: 0.75, d: M10 0.8 19 14 13 15.4Z}
      - {stroke: sand-line, width: 0.5, d: M7.2 5.4H10.8M5 8.6H9M7.6 11.8H12M3 11.8H5}
  palm:
    width: 20
    height: 23
    parts:
      - {fill: sand-shade, stroke: sand-line, width: 0.65, d: M8 22Q7.4 14 10 7.4L11.2 7.6Q9.6 14 10.8 22Z}
      - {fill: leaf, stroke: leaf-line, width: 0.6, d: M10.5 7Q5 2.6 .7 9.4Q5.4 6.8 10.5 7Q4.4 8 4.6 14.4Q7 9.6 10.5 7Q13.6 9.6 15.6 14.4Q16.4 8 10.5 7Q15 6.6 19.3 9.4Q16 2.6 10.5 7Q12.4 3.6 16.4 2Q10.8 -.2 10.5 7Q9.8 -.6 4 1.8Q8.4 3.4 10.5 7Z}
      - {fill: sand, d: M2.6 22.5Q9.5 19 16.4 22.5Z}
      - {stroke: sand-line, width: 0.75, d: M2.6 22.5Q9.5 19 16.4 22.5}
  camel:
    width: 24
    height: 20
    parts:
      - {fill: sand-shade, stroke: sand-line, width: 0.65, d: M1.8 12.4Q1.4 7.6 4 6.4Q5.8 1.2 8.2 5.6Q10.8 .8 12.8 6.2Q14.2 9 16.2 8Q17.4 7.2 17.4 3.6L17.2 1.4L18.6 2.2Q21 1.8 23 3.8Q23.2 5.2 20.2 5Q20.4 11.4 14.6 12L15 15.4L15.6 19.2H14.2L13.4 15.6L12.8 13.6L12 16L11.8 19.2H10.4L10.6 15.6L10.8 12.6Q8.6 13 7 12.2L6.6 15.4L7.8 19.2H6.4L5 15.6L5 14L3.8 16L3.6 19.2H2.2L2.4 15.4L3 12L2.6 9.6Z}
      - {fill: sand-line, d: M19.4 3.3a0.4 0.4 0 1 0 0.8 0a0.4 0.4 0 1 0 -0.8 0Z}
  ripples:
    width: 20
    height: 11
    parts:
      - {stroke: sand-line, width: 0.65, d: M.6 3q3-3 6-.6t6-.6M7 9q3-3 6-.6t6.4-.6}
      - {fill: sand-line, d: M15.9 2.4a0.5 0.5 0 1 0 1 0a0.5 0.5 0 1 0 -1 0ZM18 4a0.4 0.4 0 1 0 0.8 0a0.4 0.4 0 1 0 -0.8 0ZM2.5 7.4a0.5 0.5 0 1 0 1 0a0.5 0.5 0 1 0 -1 0ZM0.8 9.4a0.4 0.4 0 1 0 0.8 0a0.4 0.4 0 1 0 -0.8 0ZM4.2 10a0.4 0.4 0 1 0 0.8 0a0.4 0.4 0 1 0 -0.8 0Z}
  bricks:
    - {stroke: stone-line, width: 0.6, d: M0 6H24M0 12H24M0 18H24M12 0V6M6 6V12M18 6V12M12 12V18M6 18V24M18 18V24}
    - {fill: stone-shade, d: M7 7H17V11H7ZM13 13H23V17H13Z}
  old-bricks:
    - {stroke: stone-line, width: 0.6, d: M0 6H24M0 12H24M0 18H24M12 0V6M6 6V12M18 6V12M12 12V18M6 18V24M18 18V24M15 12L16.6 14.6L15.6 16}
    - {fill: stone-shade, d: M1 1H11V5H1ZM7 19H17V23H7Z}
  cloud:
    width: 22
    height: 9
    parts:
      - {fill: paper, stroke: rule, width: 0.6, d: M2.6 8.4A2.4 2.4 0 0 1 4.4 4.2A4.2 4.2 0 0 1 12 3.2A3.4 3.4 0 0 1 17.4 4.8A2 2 0 1 1 19 8.4Z}
  citadel:
    width: 34
    height: 30
    parts:
      - {stroke: ink, width: 0.7, d: M17 8V.8}
      - {fill: gold, stroke: ink, width: 0.55, d: M17 .9H23.4L21.8 2.7L23.4 4.5H17Z}
      - {fill: stone, stroke: ink, width: 0.75, d: M7 29.4V17H9.4V18.6H11.6V17H22.4V18.6H24.6V17H27V29.4Z}
      - {fill: paper, stroke: ink, width: 0.75, d: M12.6 29.4V13H21.4V29.4Z}
      - {fill: gold, stroke: ink, width: 0.75, d: M11.4 13L17 5.6L22.6 13Z}
      - {fill: paper, stroke: ink, width: 0.75, d: M1.6 29.4V16H8V29.4ZM26 29.4V16H32.4V29.4Z}
      - {fill: player-a, stroke: ink, width: 0.75, d: M.6 16L4.8 8.4L9 16Z}
      - {fill: player-b, stroke: ink, width: 0.75, d: M25 16L29.2 8.4L33.4 16Z}
      - {fill: ink, d: M14.6 29.4V25A2.4 2.4 0 0 1 19.4 25V29.4ZM3.9 22.4V20A.9 .9 0 0 1 5.7 20V22.4ZM28.3 22.4V20A.9 .9 0 0 1 30.1 20V22.4Z}
      - {stroke: ink, width: 1.1, d: M15.3 15.8L18.7 19.2M18.7 15.8L15.3 19.2}
  waves:
    width: 20
    height: 11
    parts:
      - {stroke: water-line, width: 0.85, d: M.7 2.6q2.2 2.6 4.4-1.6q2.2 4.2 4.4 0q2.2 4.2 4.4 1.6M6 8.6q2.2 2.6 4.4-1.6q2.2 4.2 4.4 0q2.2 4.2 4.4 1.6}
  wave:
    width: 15
    height: 4
    parts:
      - {stroke: water-line, width: 0.85, d: M.7 2.6q2.2 2.2 4.4-1.8q2.2 4.2 4.6 0q2.2 4 4.4 1.8}
  boat:
    width: 20
    height: 21
    parts:
      - {stroke: water-line, width: 0.8, d: M10.4 .7V15}
      - {fill: paper, stroke: water-line, width: 0.7, d: M9.2 3Q7.4 10 3.4 13.2H9.2ZM11.6 1.6Q17 6.6 17.2 13.2H11.6Z}
      - {fill: bark, stroke: water-line, width: 0.7, d: M2 15H18.4L15.6 19H4.8Z}
      - {stroke: water-line, width: 0.85, d: M.6 19.6q2.3 1.6 4.7-.8q2.3 2.8 4.7 0q2.3 2.8 4.7 0q2.3 2.4 4.7 .8}
  fish:
    width: 18
    height: 10
    parts:
      - {fill: paper, stroke: water-line, width: 0.75, d: M.7 5.6Q6 -.4 12.6 4.6L16.8 2Q15.8 5.6 16.8 9.2L12.6 6.6Q6 11.6 .7 5.6Z}
      - {stroke: water-line, width: 0.6, d: M5.8 3.4Q7.4 5.6 5.8 7.8}
      - {fill: water-line, d: M3.2 5.2a0.6 0.6 0 1 0 1.2 0a0.6 0.6 0 1 0 -1.2 0Z}
