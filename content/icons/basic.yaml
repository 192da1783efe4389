# Our general icons, drawn to read at 4 mm and in a grey photocopy. Write one in text as {coin}.
# The last few are plain signs, and take the colour that a template gives them.
kind: icons
size: 24
line: 1.2
icons:
  coin:
    - {circle: [12, 12, 10], fill: '#f3c13d', stroke: '#1e2a32'}
    - {circle: [12, 12, 6.8], stroke: '#d9912a', width: 1.3}
    - {d: M12 7.6 L15 12 L12 16.4 L9 12 Z, fill: '#d9912a'}
  credit:
    - {circle: [12, 12, 10], fill: '#c9d3da', stroke: '#1e2a32'}
    - {d: M15.6 8.2 A5.2 5.2 0 1 0 15.6 15.8, stroke: '#1e2a32', width: 2.2}
    - {d: M12 4.8 V19.2, stroke: '#1e2a32', width: 1.4}
  gem:
    - {d: M6.5 3.5 H17.5 L22.5 9.5 L12 21.8 L1.5 9.5 Z, fill: '#bfe3f5', stroke: '#1e2a32'}
    - {d: M8 9.5 H22 L12 21 Z, fill: '#4a9ade'}
    - {d: M6.5 3.5 H17.5 L22.5 9.5 L12 21.8 L1.5 9.5 Z M1.5 9.5 H22.5 M12 3.5 L8 9.5 L12 21.5 L16 9.5 Z, stroke: '#1e2a32'}
  star:
    - {d: M12 1.7 L15.1 8.6 L22.7 9.4 L17 14.5 L18.6 22 L12 18.2 L5.4 22 L7 14.5 L1.3 9.4 L8.9 8.6 Z, fill: '#f3c13d', stroke: '#1e2a32'}
  point:
    - {d: M7.5 14 L5 22.5 L9 21 L12 16 L15 21 L19 22.5 L16.5 14 Z, fill: '#dc4b38', stroke: '#1e2a32'}
    - {circle: [12, 9.6, 8.2], fill: '#f3c13d', stroke: '#1e2a32'}
    - {d: M12 4.4 L13.4 7.9 L17.1 8.1 L14.3 10.5 L15.2 14.2 L12 12.2 L8.8 14.2 L9.7 10.5 L6.9 8.1 L10.6 7.9 Z, fill: '#1e2a32'}
  crown:
    - {d: M4 18 L1.8 6 L7.6 11 L12 3.4 L16.4 11 L22.2 6 L20 18 Z, fill: '#f3c13d', stroke: '#1e2a32'}
    - {rect: [3.6, 17.4, 16.8, 3.6, 1], fill: '#d9912a', stroke: '#1e2a32'}
    - {circle: [12, 13.2, 1.8], fill: '#dc4b38'}
  trophy:
    - {d: M6.5 5 H2.4 C2.4 10 4.4 11.6 7.6 12 M17.5 5 H21.6 C21.6 10 19.6 11.6 16.4 12, stroke: '#1e2a32', width: 1.6}
    - {d: M6.4 2.4 H17.6 V8 C17.6 12 15.6 14 13.4 14.6 V18.4 H10.6 V14.6 C8.4 14 6.4 12 6.4 8 Z, fill: '#f3c13d', stroke: '#1e2a32'}
    - {rect: [6.4, 18.2, 11.2, 3.8, 0.8], fill: '#a56e3f', stroke: '#1e2a32'}
  heart:
    - {d: M12 21.4 C6 17 2 13.2 2 8.6 C2 2.6 9.6 1.4 12 6.8 C14.4 1.4 22 2.6 22 8.6 C22 13.2 18 17 12 21.4 Z, fill: '#dc4b38', stroke: '#1e2a32'}
    - {d: M5 8.6 C5 7.2 5.8 6.2 7 6.2, stroke: '#ffffff'}
  sword:
    - {d: M22 2 L21.2 7 L10.6 17 L7 13.4 L17 2.8 Z, fill: '#c9d3da', stroke: '#1e2a32'}
    - {d: M18.6 5.4 L9.5 14.5, stroke: '#85939d', width: 0.9}
    - {d: M7.6 16.4 L3.4 20.6, stroke: '#1e2a32', width: 4.1}
    - {d: M7.6 16.4 L3.4 20.6, stroke: '#a56e3f', width: 1.7}
    - {d: M4.8 12.4 L11.6 19.2, stroke: '#1e2a32', width: 4.1}
    - {d: M4.8 12.4 L11.6 19.2, stroke: '#f3c13d', width: 1.7}
  shield:
    - {d: M12 1.8 C15 3.8 18 4.4 21 4.4 C21 14 18.6 18.8 12 22.4 Z, fill: '#4a9ade'}
    - {d: M12 1.8 C9 3.8 6 4.4 3 4.4 C3 14 5.4 18.8 12 22.4 Z, fill: '#bfe3f5'}
    - {d: M12 1.8 C15 3.8 18 4.4 21 4.4 C21 14 18.6 18.8 12 22.4 C5.4 18.8 3 14 3 4.4 C6 4.4 9 3.8 12 1.8 Z, stroke: '#1e2a32'}
  target:
    - {circle: [12, 12, 10.2], fill: '#dc4b38', stroke: '#1e2a32'}
    - {circle: [12, 12, 6.8], fill: '#ffffff'}
    - {circle: [12, 12, 3.6], fill: '#dc4b38'}
  skull:
    - {d: M12 2 C17.6 2 21 5.6 21 10.6 C21 13.8 19.6 16 17 17 V21.8 H7 V17 C4.4 16 3 13.8 3 10.6 C3 5.6 6.4 2 12 2 Z, fill: '#ffffff', stroke: '#1e2a32'}
    - {circle: [8.2, 11.2, 2.5], fill: '#1e2a32'}
    - {circle: [15.8, 11.2, 2.5], fill: '#1e2a32'}
    - {d: M12 13.6 L13.4 16.4 H10.6 Z, fill: '#1e2a32'}
    - {d: M10.3 19 V21.6 M13.7 19 V21.6, stroke: '#1e2a32'}
  bolt:
    - {d: M15.4 1.4 L4 14 H10.6 L8.6 22.6 L20 9.6 H13.2 Z, fill: '#f3c13d', stroke: '#1e2a32'}
  fire:
    - {d: M11.4 1.4 C12.6 6.4 20 8.4 20 15 C20 19.6 16.4 22.6 12 22.6 C7.6 22.6 4 19.6 4 15 C4 12 5.4 9.8 6.6 8.4 C7 10 7.6 11 8.6 11.4 C8 7.4 9 4 11.4 1.4 Z, fill: '#dc4b38', stroke: '#1e2a32'}
    - {d: M12.2 11.6 C13.4 14.2 16 15.4 16 18 C16 22.6 8 22.6 8 18 C8 15.6 11 14.4 12.2 11.6 Z, fill: '#f3c13d'}
  water:
    - {d: M12 1.6 C15 6.6 19.6 10.6 19.6 15 C19.6 19.4 16.2 22.4 12 22.4 C7.8 22.4 4.4 19.4 4.4 15 C4.4 10.6 9 6.6 12 1.6 Z, fill: '#4a9ade', stroke: '#1e2a32'}
    - {d: M7.6 15 C7.6 17.2 9 18.8 11 19.2, stroke: '#ffffff', width: 1.4}
  wind:
    - {d: M2.4 8.4 H11.6 A2.9 2.9 0 1 0 9 4.4 M2.4 12.6 H18.4 A3.1 3.1 0 1 0 15.8 8 M4.4 16.8 H13.6 A2.6 2.6 0 1 1 11.4 20.6, stroke: '#1e2a32', width: 3.7}
    - {d: M2.4 8.4 H11.6 A2.9 2.9 0 1 0 9 4.4 M2.4 12.6 H18.4 A3.1 3.1 0 1 0 15.8 8 M4.4 16.8 H13.6 A2.6 2.6 0 1 1 11.4 20.6, stroke: '#bfe3f5', width: 1.3}
  snow:
    - {d: M12 12 L12 2 M9.1 3.7 L12 6 L14.9 3.7 M12 12 L20.7 7 M17.8 5.4 L17.2 9 L20.6 10.3 M12 12 L20.7 17 M20.6 13.7 L17.2 15 L17.8 18.6 M12 12 L12 22 M14.9 20.3 L12 18 L9.1 20.3 M12 12 L3.3 17 M6.2 18.6 L6.8 15 L3.4 13.7 M12 12 L3.3 7 M3.4 10.3 L6.8 9 L6.2 5.4, stroke: '#1e2a32', width: 3}
    - {d: M12 12 L12 2 M9.1 3.7 L12 6 L14.9 3.7 M12 12 L20.7 7 M17.8 5.4 L17.2 9 L20.6 10.3 M12 12 L20.7 17 M20.6 13.7 L17.2 15 L17.8 18.6 M12 12 L12 22 M14.9 20.3 L12 18 L9.1 20.3 M12 12 L3.3 17 M6.2 18.6 L6.8 15 L3.4 13.7 M12 12 L3.3 7 M3.4 10.3 L6.8 9 L6.2 5.4, stroke: '#bfe3f5', width: 1.2}
  sun:
    - {d: M12 0.8 L14.2 5.2 L18.6 2.9 L17.8 7.8 L22.7 8.5 L19.2 12 L22.7 15.5 L17.8 16.2 L18.6 21.1 L14.2 18.8 L12 23.2 L9.8 18.8 L5.4 21.1 L6.2 16.2 L1.3 15.5 L4.8 12 L1.3 8.5 L6.2 7.8 L5.4 2.9 L9.8 5.2 Z, fill: '#f08a33', stroke: '#1e2a32'}
    - {circle: [12, 12, 5.6], fill: '#f3c13d', stroke: '#1e2a32'}
  moon:
    - {d: M10.6 2.2 A10 10 0 1 0 21.6 15 A8.6 8.6 0 0 1 10.6 2.2 Z, fill: '#ebcb94', stroke: '#1e2a32'}
  magic:
    - {d: M10 4 Q11 12.4 18.6 13.4 Q11 14.4 10 22.8 Q9 14.4 1.4 13.4 Q9 12.4 10 4 Z, fill: '#9567c9', stroke: '#1e2a32'}
    - {d: M18.6 1.2 Q19.2 5 22.8 5.6 Q19.2 6.2 18.6 10 Q18 6.2 14.4 5.6 Q18 5 18.6 1.2 Z, fill: '#f3c13d', stroke: '#1e2a32'}
  potion:
    - {d: M9.6 5 V8.6 A7.2 7.2 0 1 0 14.4 8.6 V5 Z, fill: '#ffffff', stroke: '#1e2a32'}
    - {d: M5 13.8 H19 A7.2 7.2 0 1 1 5 13.8 Z, fill: '#9567c9', stroke: '#1e2a32'}
    - {rect: [8.4, 1.6, 7.2, 3.6, 1], fill: '#a56e3f', stroke: '#1e2a32'}
    - {circle: [10, 17.4, 1.2], fill: '#ffffff'}
  flask:
    - {d: M9.4 2.4 V9 L3.2 19.6 Q2.2 22 4.8 22 H19.2 Q21.8 22 20.8 19.6 L14.6 9 V2.4 Z, fill: '#ffffff', stroke: '#1e2a32'}
    - {d: M6.5 14 H17.5 L20.8 19.6 Q21.8 22 19.2 22 H4.8 Q2.2 22 3.2 19.6 Z, fill: '#55a85a', stroke: '#1e2a32'}
    - {d: M8 2.4 H16, stroke: '#1e2a32', width: 1.8}
    - {circle: [10, 18, 1.2], fill: '#ffffff'}
  leaf:
    - {d: M21.4 2.6 C22 14 17 21 9.6 19.8 C2.4 18.4 1 3.4 21.4 2.6 Z, fill: '#55a85a', stroke: '#1e2a32'}
    - {d: M3 22 C6 15.6 10.6 11 16.4 7.6, stroke: '#1e2a32', width: 1.4}
  kelp:
    - {d: M11 22.4 C4 21 6.4 16 3.6 13.4 C1.6 11.4 2 8.6 3 6.6 C4 9.6 7.6 10.4 8 14 C8.4 17 11 18 11 22.4 Z, fill: '#2f7f4f', stroke: '#1e2a32'}
    - {d: M13 22.4 C20 21 17.8 17 20.6 14.4 C22.6 12.4 22 9.6 21.2 8 C20 11 16.6 11.4 16.2 15 C15.8 18 13 18.4 13 22.4 Z, fill: '#2f7f4f', stroke: '#1e2a32'}
    - {d: M12 22.6 C7.4 18 11.4 14.6 9.2 10.4 C7.4 6.6 9.6 3 13.4 1.2 C12.4 5 16.2 7 15.2 11.4 C14.4 15 15.8 18.6 12 22.6 Z, fill: '#55a85a', stroke: '#1e2a32'}
  tree:
    - {rect: [10.2, 17, 3.6, 5.6], fill: '#a56e3f', stroke: '#1e2a32'}
    - {d: M12 1.4 L17.4 8.4 H15 L19.4 13.4 H16.8 L21 18.6 H3 L7.2 13.4 H4.6 L9 8.4 H6.6 Z, fill: '#2f7f4f', stroke: '#1e2a32'}
  wood:
    - {d: M4.6 12.6 L16 3.8 C20.4 1.4 24.4 7.6 20.8 11 L11 20.6 Z, fill: '#a56e3f', stroke: '#1e2a32'}
    - {circle: [7.6, 16.4, 5.3], fill: '#ebcb94', stroke: '#1e2a32'}
    - {circle: [7.6, 16.4, 2.1], stroke: '#a56e3f'}
    - {d: M13 10.6 L17.6 7, stroke: '#1e2a32', width: 1}
  stone:
    - {d: M1.8 16.6 L5 7.6 L13 3.6 L19.6 7.6 L22.2 16 L17.6 20.6 H6.4 Z, fill: '#c9d3da', stroke: '#1e2a32'}
    - {d: M13.6 12 L19.6 7.6 L22.2 16 L17.6 20.6 H11.6 Z, fill: '#85939d', stroke: '#1e2a32'}
    - {d: M5 7.6 L13.6 12, stroke: '#1e2a32'}
  brick:
    - {rect: [1.6, 4.4, 20.8, 15.6, 1], fill: '#dc4b38', stroke: '#1e2a32'}
    - {d: M1.6 9.6 H22.4 M1.6 14.8 H22.4 M12 4.4 V9.6 M7 9.6 V14.8 M17 9.6 V14.8 M12 14.8 V20, stroke: '#1e2a32'}
  metal:
    - {d: M1.4 15 L4 9.6 L16 4.6 L20.6 6.6 L22.6 12.6 L9.6 19.8 Z, fill: '#85939d', stroke: '#1e2a32'}
    - {d: M4 9.6 L16 4.6 L20.6 6.6 L8.8 12.4 Z, fill: '#ffffff', stroke: '#1e2a32'}
    - {d: M8.8 12.4 L20.6 6.6 L22.6 12.6 L9.6 19.8 Z, fill: '#c9d3da', stroke: '#1e2a32'}
  wheat:
    - {d: M12 8 V23, stroke: '#1e2a32', width: 1.5}
    - {d: M12 20 C10 16 8 15 5 15 C5 19 8 20.6 12 20 Z M12 20 C14 16 16 15 19 15 C19 19 16 20.6 12 20 Z M12 15.4 C10 11.4 8 10.4 5 10.4 C5 14.4 8 16.0 12 15.4 Z M12 15.4 C14 11.4 16 10.4 19 10.4 C19 14.4 16 16.0 12 15.4 Z M12 10.8 C10 6.800000000000001 8 5.800000000000001 5 5.800000000000001 C5 9.8 8 11.4 12 10.8 Z M12 10.8 C14 6.800000000000001 16 5.800000000000001 19 5.800000000000001 C19 9.8 16 11.4 12 10.8 Z, fill: '#f3c13d', stroke: '#1e2a32'}
    - {d: M12 9.4 C8.6 6.6 9.6 3.6 12 1 C14.4 3.6 15.4 6.6 12 9.4 Z, fill: '#f3c13d', stroke: '#1e2a32'}
  apple:
    - {d: M12 7.4 C17 4.4 21.4 7.6 21 13.4 C20.6 19 16.4 23.6 12 21.4 C7.6 23.6 3.4 19 3 13.4 C2.6 7.6 7 4.4 12 7.4 Z, fill: '#dc4b38', stroke: '#1e2a32'}
    - {d: M12.2 5.6 C12.4 2.4 15 1 18 1.6 C17.6 4.4 15.2 6 12.2 5.6 Z, fill: '#55a85a', stroke: '#1e2a32'}
    - {d: M12 8 C12 5.6 11.2 4 9.8 2.8, stroke: '#1e2a32', width: 1.4}
  fish:
    - {d: M17 12 L22.6 6.6 L21.4 12 L22.6 17.4 Z, fill: '#f08a33', stroke: '#1e2a32'}
    - {d: M1.4 12 C5.6 3.6 14.6 4 18.6 12 C14.6 20 5.6 20.4 1.4 12 Z, fill: '#f08a33', stroke: '#1e2a32'}
    - {circle: [6, 11, 1.2], fill: '#1e2a32'}
    - {d: M9.6 8.4 Q11.6 12 9.6 15.6, stroke: '#1e2a32'}
  paw:
    - {d: M12 11.4 C15.6 11.4 15.6 15 18 17 C20.4 20.6 16.6 22.6 12 20.8 C7.4 22.6 3.6 20.6 6 17 C8.4 15 8.4 11.4 12 11.4 Z, fill: '#a56e3f', stroke: '#1e2a32'}
    - {circle: [3.8, 11, 2.5], fill: '#a56e3f', stroke: '#1e2a32'}
    - {circle: [8.8, 5.4, 2.7], fill: '#a56e3f', stroke: '#1e2a32'}
    - {circle: [15.2, 5.4, 2.7], fill: '#a56e3f', stroke: '#1e2a32'}
    - {circle: [20.2, 11, 2.5], fill: '#a56e3f', stroke: '#1e2a32'}
  mountain:
    - {d: M1 21 L9.6 3.4 L14.6 13 L17 9.4 L23 21 Z, fill: '#85939d', stroke: '#1e2a32'}
    - {d: M9.6 3.4 L13.2 10.3 L11.2 12 L9.4 9.8 L6 11 Z, fill: '#ffffff', stroke: '#1e2a32'}
  house:
    - {rect: [4.6, 11, 14.8, 10.8], fill: '#ebcb94', stroke: '#1e2a32'}
    - {d: M1.4 12.4 L12 2.2 L22.6 12.4 Z, fill: '#dc4b38', stroke: '#1e2a32'}
    - {rect: [9.8, 15.2, 4.4, 6.6], fill: '#1e2a32'}
  castle:
    - {d: M4 2.4 H7.8 V5.4 H10.1 V2.4 H13.9 V5.4 H16.2 V2.4 H20 V8 L17.8 10 L19.4 22 H4.6 L6.2 10 L4 8 Z, fill: '#c9d3da', stroke: '#1e2a32'}
    - {d: M9.4 22 V16.6 A2.6 2.6 0 0 1 14.6 16.6 V22 Z, fill: '#1e2a32'}
    - {d: M6.2 10 H17.8, stroke: '#1e2a32'}
  ship:
    - {d: M12.6 1.6 C17 5 19.6 9.6 20 14 H12.6 Z M10.2 4.6 V14 H3.8 Z, fill: '#ffffff', stroke: '#1e2a32'}
    - {d: M1.6 16.4 H22.4 L18.6 22 H5.4 Z, fill: '#a56e3f', stroke: '#1e2a32'}
  flag:
    - {d: M5 3.6 C10 0.6 14 7 21.4 3.6 V13.6 C14 17 10 10.6 5 13.6 Z, fill: '#dc4b38', stroke: '#1e2a32'}
    - {d: M4.6 2 V22.4, stroke: '#1e2a32', width: 2}
  pawn:
    - {d: M10 9 H14 C14 14 16 16.6 18.4 19 V22.2 H5.6 V19 C8 16.6 10 14 10 9 Z, fill: '#4a9ade', stroke: '#1e2a32'}
    - {circle: [12, 6.2, 4.5], fill: '#4a9ade', stroke: '#1e2a32'}
  card:
    - {d: M2 6.6 L12.4 3.4 L17 18.6 L6.6 21.8 Z, fill: '#4a9ade', stroke: '#1e2a32'}
    - {rect: [9.4, 2.6, 12.2, 17, 1.6], fill: '#ffffff', stroke: '#1e2a32'}
    - {d: M15.5 7 L18.4 11.1 L15.5 15.2 L12.6 11.1 Z, fill: '#dc4b38'}
  die:
    - {rect: [2.6, 2.6, 18.8, 18.8, 3.6], fill: '#ffffff', stroke: '#1e2a32'}
    - {circle: [7.4, 7.4, 1.8], fill: '#1e2a32'}
    - {circle: [16.6, 7.4, 1.8], fill: '#1e2a32'}
    - {circle: [12, 12, 1.8], fill: '#1e2a32'}
    - {circle: [7.4, 16.6, 1.8], fill: '#1e2a32'}
    - {circle: [16.6, 16.6, 1.8], fill: '#1e2a32'}
  hourglass:
    - {d: M6 3 H18 C18 8.6 15.6 10 13.4 12 C15.6 14 18 15.4 18 21 H6 C6 15.4 8.4 14 10.6 12 C8.4 10 6 8.6 6 3 Z, fill: '#bfe3f5', stroke: '#1e2a32'}
    - {d: M7 20.6 L12 15 L17 20.6 Z M8.2 7.2 H15.8 L12 11.4 Z, fill: '#d9912a'}
    - {rect: [4, 1.4, 16, 2.6, 1], fill: '#a56e3f', stroke: '#1e2a32'}
    - {rect: [4, 20, 16, 2.6, 1], fill: '#a56e3f', stroke: '#1e2a32'}
  key:
    - {d: M11 10 L22 19 V22.2 H17.8 V19.6 H15.2 V17 H12.8 L9 13 Z, fill: '#f3c13d', stroke: '#1e2a32'}
    - {circle: [7.8, 7.8, 6.1], fill: '#f3c13d', stroke: '#1e2a32'}
    - {circle: [6.8, 6.8, 1.9], fill: '#ffffff', stroke: '#1e2a32'}
  lock:
    - {d: M7.4 11 V7.4 A4.6 4.6 0 0 1 16.6 7.4 V11, stroke: '#1e2a32', width: 3.8}
    - {d: M7.4 11 V7.4 A4.6 4.6 0 0 1 16.6 7.4 V11, stroke: '#c9d3da', width: 1.4}
    - {rect: [3.6, 10.4, 16.8, 12, 2], fill: '#f3c13d', stroke: '#1e2a32'}
    - {circle: [12, 15.2, 1.9], fill: '#1e2a32'}
    - {d: M12 16 V19, stroke: '#1e2a32', width: 1.7}
  book:
    - {d: M12 5.6 C9 3.2 5 3.2 1.6 4.2 V19 C5 18 9 18.2 12 20.6 C15 18.2 19 18 22.4 19 V4.2 C19 3.2 15 3.2 12 5.6 Z, fill: '#ebcb94', stroke: '#1e2a32'}
    - {d: M12 5.6 V20.4, stroke: '#1e2a32'}
    - {d: M4.6 8.2 L9 8.8 M4.6 12.4 L9 13 M19.4 8.2 L15 8.8 M19.4 12.4 L15 13, stroke: '#a56e3f'}
  gear:
    - {d: M10 4.5 L10.3 1.3 L13.7 1.3 L14 4.5 L15.9 5.2 L18.3 3.3 L20.7 5.7 L18.8 8.1 L19.5 10 L22.7 10.3 L22.7 13.7 L19.5 14 L18.8 15.9 L20.7 18.3 L18.3 20.7 L15.9 18.8 L14 19.5 L13.7 22.7 L10.3 22.7 L10 19.5 L8.1 18.8 L5.7 20.7 L3.3 18.3 L5.2 15.9 L4.5 14 L1.3 13.7 L1.3 10.3 L4.5 10 L5.2 8.1 L3.3 5.7 L5.7 3.3 L8.1 5.2 Z, fill: '#85939d', stroke: '#1e2a32'}
    - {circle: [12, 12, 3.4], fill: '#ffffff', stroke: '#1e2a32'}
  hammer:
    - {d: M14 10 L3.6 20.4, stroke: '#1e2a32', width: 4.4}
    - {d: M14 10 L3.6 20.4, stroke: '#a56e3f', width: 2}
    - {d: M13 1.6 L22.4 11 L17.6 15.8 L8.2 6.4 Z, fill: '#c9d3da', stroke: '#1e2a32'}
  eye:
    - {d: M1 12 C6 3 18 3 23 12 C18 21 6 21 1 12 Z, fill: '#ffffff', stroke: '#1e2a32'}
    - {circle: [12, 12, 4.8], fill: '#4a9ade', stroke: '#1e2a32'}
    - {circle: [12, 12, 2.2], fill: '#1e2a32'}
  arrow:
    - {d: M2.6 12 H20.6 M13.6 4.8 L21 12 L13.6 19.2, stroke: current, width: 3}
  turn:
    - {d: M18.6 7.4 A8.2 8.2 0 1 0 19.8 15.4, stroke: current, width: 2.8}
    - {d: M22.6 2.6 V11.6 H13.6 Z}
  check:
    - {d: M3 13 L9.4 19.4 L21 5, stroke: current, width: 3.4}
  cross:
    - {d: M4.6 4.6 L19.4 19.4 M19.4 4.6 L4.6 19.4, stroke: current, width: 3.4}
  glue:
    - {d: M10.6 6 L11.3 1.4 H12.7 L13.4 6 Z, fill: '#f08a33', stroke: '#1e2a32'}
    - {rect: [8.6, 6, 6.8, 3], fill: '#f08a33', stroke: '#1e2a32'}
    - {rect: [5.6, 9, 12.8, 13.4, 2.6], fill: '#ffffff', stroke: '#1e2a32'}
    - {rect: [7.6, 13, 8.8, 5.4], fill: '#4a9ade'}
  scissors:
    - {circle: [5, 6.4, 3.1], stroke: current, width: 1.7}
    - {circle: [5, 17.6, 3.1], stroke: current, width: 1.7}
    - {d: M7.6 8.4 L22 18 M7.6 15.6 L22 6, stroke: current, width: 2}
  compass:
    - {circle: [12, 12, 7.6], stroke: current, width: 0.3}
    - {d: M12 12 L12 0.4 L14.1 9.9 Z M12 12 L23.6 12 L14.1 14.1 Z M12 12 L12 23.6 L9.9 14.1 Z M12 12 L0.4 12 L9.9 9.9 Z}
    - {d: M12 0.4 L14.1 9.9 L23.6 12 L14.1 14.1 L12 23.6 L9.9 14.1 L0.4 12 L9.9 9.9 Z, stroke: current, width: 0.35}
    - {d: M14.4 9.6 L14.2 8.4 L18.4 5.6 L15.6 9.8 Z M14.4 14.4 L15.6 14.2 L18.4 18.4 L14.2 15.6 Z M9.6 14.4 L9.8 15.6 L5.6 18.4 L8.4 14.2 Z M9.6 9.6 L8.4 9.8 L5.6 5.6 L9.8 8.4 Z}
