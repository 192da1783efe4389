# Resources, structures and signs. Each has a shape of its own, so that it reads in grey at 4 mm.
kind: icons
size: 24
icons:
  kelp:
    - {d: "M12 23C5 21 1 15 2 7c3 1 3.5 4 6 5.5C7 8 11 6 11.5 1c4 3 5 7 3.5 12 3-1.5 3.5-4.5 7-5.5 1 8-3 13.5-10 15.5Z", fill: kelp, stroke: ink, width: 1.2}
    - {d: "M12 22c-1-5 1-9 .5-13M11.5 20 6 14.5M12.5 20l6-5.5", stroke: paper, width: 1}
  steelplast:
    - {d: "M12 1.5 22 6.5v11L12 22.5 2 17.5v-11Z", fill: steel}
    - {d: "M12 1.5 22 6.5 12 11.5 2 6.5Z", fill: steel-light}
    - {d: "M12 11.5 22 6.5v11L12 22.5Z", fill: steel-dark}
    - {d: "M12 1.5 22 6.5v11L12 22.5 2 17.5v-11ZM2 6.5l10 5 10-5M12 11.5v11", stroke: ink, width: 1.2}
  science:
    - {d: "M9 2v7L2.8 19.5Q1.6 22.5 5 22.5h14q3.4 0 2.2-3L15 9V2Z", fill: paper}
    - {d: "M7.2 12 2.8 19.5Q1.6 22.5 5 22.5h14q3.4 0 2.2-3L16.8 12Z", fill: science}
    - {d: "M8.5 18.5a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0 -3 0ZM13 15.5a1 1 0 1 0 2 0a1 1 0 1 0 -2 0Z", fill: paper}
    - {d: "M9 2v7L2.8 19.5Q1.6 22.5 5 22.5h14q3.4 0 2.2-3L15 9V2ZM7.5 2h9", stroke: ink, width: 1.3}
  credit:
    - {d: "M1.7 12a10.3 10.3 0 1 0 20.6 0a10.3 10.3 0 1 0 -20.6 0Z", fill: credit, stroke: ink, width: 1.2}
    - {d: "M15.8 8.5A5 5 0 1 0 15.8 15.5M12 4.7v2M12 17.3v2", stroke: ink, width: 2.1}
  biomatter:
    - {d: "M22.8 13.9C22.6 15.2 19.2 15.6 18 17 16.8 18.4 17 21.9 15.8 22.3 14.5 22.8 12.5 20 10.6 19.7 8.8 19.4 5.9 21.3 4.9 20.4 3.9 19.6 5.3 16.4 4.7 14.7 4 12.9 0.9 11.4 1.2 10.1 1.4 8.8 4.8 8.4 6 7 7.2 5.6 7 2.1 8.2 1.7 9.5 1.2 11.5 4 13.4 4.3 15.2 4.6 18.1 2.7 19.1 3.6 20.1 4.4 18.7 7.6 19.3 9.3 20 11.1 23.1 12.6 22.8 13.9Z", fill: biomatter, stroke: ink, width: 1.2}
    - {d: "M7.3 11.5a3.7 3.7 0 1 0 7.4 0a3.7 3.7 0 1 0 -7.4 0ZM15 15.3a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0 -2.6 0Z", fill: paper}
    - {d: "M9.4 11.5a1.6 1.6 0 1 0 3.2 0a1.6 1.6 0 1 0 -3.2 0Z", fill: ink}
  card:
    - {d: "M6.7 1.5h10.6a2.2 2.2 0 0 1 2.2 2.2v16.6a2.2 2.2 0 0 1 -2.2 2.2h-10.6a2.2 2.2 0 0 1 -2.2 -2.2v-16.6a2.2 2.2 0 0 1 2.2 -2.2Z", fill: paper, stroke: ink, width: 1.2}
    - {d: "M8 4h8a1 1 0 0 1 1 1v14a1 1 0 0 1 -1 1h-8a1 1 0 0 1 -1 -1v-14a1 1 0 0 1 1 -1Z", fill: sea}
    - {d: "M8.5 10q1.7-2 3.5 0t3.5 0M8.5 14.5q1.7-2 3.5 0t3.5 0", stroke: paper, width: 1.2}
  special-card:
    - {d: "M6.7 1.5h10.6a2.2 2.2 0 0 1 2.2 2.2v16.6a2.2 2.2 0 0 1 -2.2 2.2h-10.6a2.2 2.2 0 0 1 -2.2 -2.2v-16.6a2.2 2.2 0 0 1 2.2 -2.2Z", fill: special, stroke: ink, width: 1.2}
    - {d: "M12 5 13.6 10.4 19 12 13.6 13.6 12 19 10.4 13.6 5 12 10.4 10.4Z", fill: paper}
  point:
    - {d: "M12 1.3 16.2 7.2 23.1 9.4 18.8 15.2 18.9 22.5 12 20.2 5.1 22.5 5.2 15.2 0.9 9.4 7.8 7.2Z", fill: point, stroke: ink, width: 1.2}
  farm:
    - {d: "M3 22.5V10.5a9 9 0 0 1 18 0v12Z", fill: farm, stroke: ink, width: 1.2}
    - {d: "M12 14C7 15 5.5 12 5.5 9c4 0 6.5 1.5 6.5 5 0-5 2-7.5 6-7.5 0 4-1 7.5-6 7.5Z", fill: paper}
    - {d: "M12 13v6.5M8 19.7h8", stroke: paper, width: 1.7}
  desalination:
    - {d: "M3 22.5V10.5a9 9 0 0 1 18 0v12Z", fill: desalination, stroke: ink, width: 1.2}
    - {d: "M12 5c2.5 4 5 6.5 5 10a5 5 0 0 1-10 0c0-3.5 2.5-6 5-10Z", fill: ink}
    - {d: "M9.5 15a2.6 2.6 0 0 0 2.5 2.6", stroke: paper, width: 1}
  laboratory:
    - {d: "M3 22.5V10.5a9 9 0 0 1 18 0v12Z", fill: laboratory, stroke: ink, width: 1.2}
    - {d: "M18.1 16.5C17.3 17.7 14 17.2 10.7 15.3 7.4 13.3 5.2 10.7 5.9 9.5 6.7 8.3 10 8.8 13.3 10.7 16.6 12.7 18.8 15.3 18.1 16.5ZM12 20C10.6 20 9.4 16.9 9.4 13 9.4 9.1 10.6 6 12 6 13.4 6 14.6 9.1 14.6 13 14.6 16.9 13.4 20 12 20ZM5.9 16.5C5.2 15.3 7.4 12.7 10.7 10.7 14 8.8 17.3 8.3 18.1 9.5 18.8 10.7 16.6 13.3 13.3 15.3 10 17.2 6.7 17.7 5.9 16.5Z", stroke: ink, width: 1}
    - {d: "M10.5 13a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0 -3 0Z", fill: ink}
  building:
    - {d: "M3 22.5V10.5a9 9 0 0 1 18 0v12Z", fill: steel-light, stroke: ink, width: 1.2}
    - {d: "M7.3 8h3.6v3.6h-3.6ZM13.1 8h3.6v3.6h-3.6ZM9.5 22.5v-5a2.5 2.5 0 0 1 5 0v5Z", fill: ink}
  tunnel:
    - {d: "M2 8h20v10h-20Z", fill: water-3, stroke: ink, width: 1.2}
    - {d: "M9.5 8q2 5 0 10M14 8q2 5 0 10", stroke: ink, width: 1}
    - {d: "M2.3 6h1.4a1.3 1.3 0 0 1 1.3 1.3v11.4a1.3 1.3 0 0 1 -1.3 1.3h-1.4a1.3 1.3 0 0 1 -1.3 -1.3v-11.4a1.3 1.3 0 0 1 1.3 -1.3ZM20.3 6h1.4a1.3 1.3 0 0 1 1.3 1.3v11.4a1.3 1.3 0 0 1 -1.3 1.3h-1.4a1.3 1.3 0 0 1 -1.3 -1.3v-11.4a1.3 1.3 0 0 1 1.3 -1.3Z", fill: steel, stroke: ink, width: 1.2}
  upgrade:
    - {d: "M12 1.5 22 12.5h-5.5v10h-9v-10H2Z", fill: upgrade, stroke: ink, width: 1.2}
  city:
    - {d: "M1.5 18a10.5 13 0 0 1 21 0Z", fill: paper, stroke: ink, width: 1.2}
    - {d: "M5.5 18v-4h3.5v4M10 18V9.5l2-1.5 2 1.5V18M15 18v-6h3.5v6", fill: deep}
    - {d: "M2 18h20a1.2 1.2 0 0 1 1.2 1.2v1.4a1.2 1.2 0 0 1 -1.2 1.2h-20a1.2 1.2 0 0 1 -1.2 -1.2v-1.4a1.2 1.2 0 0 1 1.2 -1.2Z", fill: steel, stroke: ink, width: 1.2}
  symbiotic-city:
    - {d: "M1.5 18a10.5 13 0 0 1 21 0Z", fill: special, stroke: ink, width: 1.2}
    - {d: "M12 18C15.2 15.4 13.9 10.7 12 7.5 8.9 10.7 8.8 15.4 12 18ZM11 17.5C10.8 14.6 7.5 13.4 4.9 13.2 5.4 16.3 8.2 18.3 11 17.5ZM13 17.5C15.8 18.3 18.1 15.6 19.1 13.2 16 12.6 13.2 14.6 13 17.5Z", fill: paper}
    - {d: "M2 18h20a1.2 1.2 0 0 1 1.2 1.2v1.4a1.2 1.2 0 0 1 -1.2 1.2h-20a1.2 1.2 0 0 1 -1.2 -1.2v-1.4a1.2 1.2 0 0 1 1.2 -1.2Z", fill: steel, stroke: ink, width: 1.2}
  metropolis:
    - {d: "M21.8 17.6 12 23.3 2.2 17.6 2.2 6.3 12 0.7 21.8 6.3Z", fill: steel-light, stroke: ink, width: 1.2}
    - {d: "M6 17v-6h3.3v6M10.3 18V7l1.7-2 1.7 2v11M14.7 17V9.5H18V17", fill: ink}
  expansion-site:
    - {d: "M1.7 12a10.3 10.3 0 1 0 20.6 0a10.3 10.3 0 1 0 -20.6 0Z", fill: paper, stroke: ink, width: 1.2}
    - {d: "M19.6 12L19.2 14.3M17.4 17.4L15.5 18.8M12 19.6L9.7 19.2M6.6 17.4L5.2 15.5M4.4 12L4.8 9.7M6.6 6.6L8.5 5.2M12 4.4L14.3 4.8M17.4 6.6L18.8 8.5", stroke: ink, width: 1}
    - {d: "M12 8v8M8 12h8", stroke: ink, width: 2}
  federation:
    - {d: "M1.5 22.5v-5h7v-4.5h7V9h7v13.5Z", fill: sea, stroke: ink, width: 1.2}
    - {d: "M9.5 13V1.5h-7.5l2 2.5-2 2.5h7.5", fill: point, stroke: ink, width: 1.1}
  hand-limit:
    - {d: "M1 7 9 3.5 14.5 18 7 21.5Z", fill: paper, stroke: ink, width: 1.2}
    - {d: "M23 7 15 3.5 9.5 18 17 21.5Z", fill: paper, stroke: ink, width: 1.2}
    - {d: "M8.6 2.5h6.8a1.3 1.3 0 0 1 1.3 1.3v13.4a1.3 1.3 0 0 1 -1.3 1.3h-6.8a1.3 1.3 0 0 1 -1.3 -1.3v-13.4a1.3 1.3 0 0 1 1.3 -1.3Z", fill: sea, stroke: ink, width: 1.2}
    - {d: "M4 22.5h16", stroke: ink, width: 2}
  green:
    - {d: "M6 2h12a4 4 0 0 1 4 4v12a4 4 0 0 1 -4 4h-12a4 4 0 0 1 -4 -4v-12a4 4 0 0 1 4 -4Z", fill: green, stroke: ink, width: 1.2}
    - {d: "M7 9.2l5-3.4 5 3.4M7 13.7l5-3.4 5 3.4M7 18.2l5-3.4 5 3.4", stroke: paper, width: 2}
  red:
    - {d: "M6 2h12a4 4 0 0 1 4 4v12a4 4 0 0 1 -4 4h-12a4 4 0 0 1 -4 -4v-12a4 4 0 0 1 4 -4Z", fill: red, stroke: ink, width: 1.2}
    - {d: "M7 11.2l5-3.4 5 3.4M7 16.2l5-3.4 5 3.4", stroke: paper, width: 2}
  yellow:
    - {d: "M6 2h12a4 4 0 0 1 4 4v12a4 4 0 0 1 -4 4h-12a4 4 0 0 1 -4 -4v-12a4 4 0 0 1 4 -4Z", fill: yellow, stroke: ink, width: 1.2}
    - {d: "M7 13.7l5-3.4 5 3.4", stroke: ink, width: 2}
  instant:
    - {d: "M0.5 12a11.5 11.5 0 1 0 23 0a11.5 11.5 0 1 0 -23 0Z", fill: ink}
    - {d: "M14 3.5 6.5 13.5H11l-1 7 7.5-10H13Z", fill: paper}
  permanent:
    - {d: "M0.5 12a11.5 11.5 0 1 0 23 0a11.5 11.5 0 1 0 -23 0Z", fill: ink}
    - {d: "M12 12C9 7 4.5 8.5 4.5 12S9 17 12 12s7.5-3.5 7.5 0S15 17 12 12Z", stroke: paper, width: 1.9}
  action:
    - {d: "M0.5 12a11.5 11.5 0 1 0 23 0a11.5 11.5 0 1 0 -23 0Z", fill: ink}
    - {d: "M7.5 4 21 12 7.5 20Z", fill: paper}
  production:
    - {d: "M0.5 12a11.5 11.5 0 1 0 23 0a11.5 11.5 0 1 0 -23 0Z", fill: ink}
    - {d: "M17.8 10.4 20.4 10.7 20.4 13.3 17.8 13.6 17.2 15 18.9 17 17 18.9 15 17.2 13.6 17.8 13.3 20.4 10.7 20.4 10.4 17.8 9 17.2 7 18.9 5.1 17 6.8 15 6.2 13.6 3.6 13.3 3.6 10.7 6.2 10.4 6.8 9 5.1 7 7 5.1 9 6.8 10.4 6.2 10.7 3.6 13.3 3.6 13.6 6.2 15 6.8 17 5.1 18.9 7 17.2 9Z", fill: paper}
    - {d: "M9.3 12a2.7 2.7 0 1 0 5.4 0a2.7 2.7 0 1 0 -5.4 0Z", fill: ink}
  discovery:
    - {d: "M16 16l6 6", stroke: ink, width: 3.4}
    - {d: "M1.5 10a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0 -17 0Z", fill: glow, stroke: ink, width: 1.7}
    - {d: "M10 4 11.3 8.7 16 10 11.3 11.3 10 16 8.7 11.3 4 10 8.7 8.7Z", fill: ink}
  free:
    - {d: "M1 12a11 11 0 1 0 22 0a11 11 0 1 0 -22 0Z", fill: credit, stroke: ink, width: 1.8}
    - {d: "M8.2 12a3.8 6 0 1 0 7.6 0a3.8 6 0 1 0 -7.6 0Z", stroke: ink, width: 2.8}
  arrow:
    - {d: "M2 9.5h10V5l10 7-10 7v-4.5H2Z", fill: ink}
  assistant:
    - {d: "M3 23c0-8 18-8 18 0Z", fill: sea, stroke: ink, width: 1.2}
    - {d: "M3.7 9.5a8.3 8.3 0 1 0 16.6 0a8.3 8.3 0 1 0 -16.6 0Z", fill: credit, stroke: ink, width: 1.2}
    - {d: "M7 9.5a5 5 0 1 0 10 0a5 5 0 1 0 -10 0Z", fill: paper, stroke: ink, width: 1.2}
    - {d: "M9.5 9a2.7 2.7 0 0 1 2.3-2.3", stroke: ink, width: 1}
  museum:
    - {d: "M12 1.5 22.5 8h-21ZM1.5 19h21v3.5h-21Z", fill: sand, stroke: ink, width: 1.2}
    - {d: "M5 10.5v6M9.7 10.5v6M14.3 10.5v6M19 10.5v6", stroke: ink, width: 2.2}
  surcharge:
    - {d: "M2 12a10 10 0 1 0 20 0a10 10 0 1 0 -20 0Z", fill: paper, stroke: surcharge, width: 3}
    - {d: "M8 12h8", stroke: surcharge, width: 2.4}
  expansion-mark:
    - {d: "M1 12a11 11 0 1 0 22 0a11 11 0 1 0 -22 0Z", fill: paper, stroke: ink, width: 1.2}
    - {d: "M10.3 13.2C10.3 13 10 12.7 10 12.4 10 12.1 10.1 11.7 10.3 11.5 10.6 11.2 10.9 11 11.3 10.9 11.7 10.8 12.2 10.9 12.6 11.1 13 11.3 13.4 11.7 13.6 12.2 13.7 12.7 13.8 13.4 13.6 13.9 13.4 14.5 13 15.2 12.4 15.5 11.8 15.9 10.8 16.1 10.1 16 9.3 15.8 8.3 15.4 7.7 14.7 7.1 14 6.5 12.8 6.5 11.8 6.5 10.7 6.9 9.3 7.7 8.3 8.5 7.4 9.9 6.3 11.3 6.1 12.7 5.9 15.3 6.7 16.1 6.8", stroke: ink, width: 1.9}
  original:
    - {d: "M3 21l1.5-6L16 3.5q1.2-1.2 2.4 0l2.1 2.1q1.2 1.2 0 2.4L9 19.5Z", fill: paper, stroke: ink, width: 1.7}
    - {d: "M3 21l1.5-6L9 19.5Z", fill: ink}
    - {d: "M14 5.5l4.5 4.5", stroke: ink, width: 1.5}
  always-slot:
    - {d: "M4.5 3h15a3 3 0 0 1 3 3v12a3 3 0 0 1 -3 3h-15a3 3 0 0 1 -3 -3v-12a3 3 0 0 1 3 -3Z", fill: steel-light, stroke: ink, width: 1.2}
    - {d: "M12 12C9 7 4.5 8.5 4.5 12S9 17 12 12s7.5-3.5 7.5 0S15 17 12 12Z", stroke: ink, width: 1.9}
  large-special:
    - {d: "M6.7 1.5h10.6a2.2 2.2 0 0 1 2.2 2.2v16.6a2.2 2.2 0 0 1 -2.2 2.2h-10.6a2.2 2.2 0 0 1 -2.2 -2.2v-16.6a2.2 2.2 0 0 1 2.2 -2.2Z", fill: special, stroke: ink, width: 1.2}
    - {d: "M9.6 6.5a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0 -4.8 0ZM9.6 12a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0 -4.8 0ZM9.6 17.5a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0 -4.8 0Z", fill: credit, stroke: ink, width: 0.7}
  diverse-city:
    - {d: "M1.5 18a10.5 13 0 0 1 21 0Z", fill: paper, stroke: ink, width: 1.2}
    - {d: "M4.5 14.3a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0Z", fill: farm, stroke: ink, width: 0.7}
    - {d: "M9.5 9.8a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0Z", fill: desalination, stroke: ink, width: 0.7}
    - {d: "M14.5 14.3a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0Z", fill: laboratory, stroke: ink, width: 0.7}
    - {d: "M2 18h20a1.2 1.2 0 0 1 1.2 1.2v1.4a1.2 1.2 0 0 1 -1.2 1.2h-20a1.2 1.2 0 0 1 -1.2 -1.2v-1.4a1.2 1.2 0 0 1 1.2 -1.2Z", fill: steel, stroke: ink, width: 1.2}
  structure-set:
    - {d: "M2 11V6a4.5 4.5 0 0 1 9 0v5Z", fill: farm, stroke: ink, width: 1}
    - {d: "M13 11V6a4.5 4.5 0 0 1 9 0v5Z", fill: desalination, stroke: ink, width: 1}
    - {d: "M2 22.5v-5a4.5 4.5 0 0 1 9 0v5Z", fill: laboratory, stroke: ink, width: 1}
    - {d: "M14 15.5h7a1 1 0 0 1 1 1v4a1 1 0 0 1 -1 1h-7a1 1 0 0 1 -1 -1v-4a1 1 0 0 1 1 -1Z", fill: steel, stroke: ink, width: 1}
  card-symbol:
    - {d: "M6.7 1.5h10.6a2.2 2.2 0 0 1 2.2 2.2v16.6a2.2 2.2 0 0 1 -2.2 2.2h-10.6a2.2 2.2 0 0 1 -2.2 -2.2v-16.6a2.2 2.2 0 0 1 2.2 -2.2Z", fill: paper, stroke: ink, width: 1.2}
    - {d: "M8.8 8a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0 -6.4 0ZM8 14h8v1.5h-8ZM8 17.3h8v1.5h-8Z", fill: ink}
  most:
    - {d: "M7 5H2.5c0 5 2 7 5.5 7.5M17 5h4.5c0 5-2 7-5.5 7.5", fill: paper, stroke: ink, width: 1.2}
    - {d: "M6 2h12c0 7-1 11-4.5 13v3.5H17v4H7v-4h3.5V15C7 13 6 9 6 2Z", fill: credit, stroke: ink, width: 1.2}
  solo:
    - {d: "M7 6.5a5 5 0 1 0 10 0a5 5 0 1 0 -10 0ZM3 23c0-13 18-13 18 0Z", fill: ink}
  build:
    - {d: "M1 12a11 11 0 1 0 22 0a11 11 0 1 0 -22 0Z", fill: paper, stroke: ink, width: 1.8}
    - {d: "M7 17.5 14 9.5", stroke: ink, width: 3}
    - {d: "M9.5 7l3.5-3.5 7.5 7L17 14Z", fill: ink}
  discount:
    - {d: "M1 12a11 11 0 1 0 22 0a11 11 0 1 0 -22 0Z", fill: paper, stroke: ink, width: 1.8}
    - {d: "M6.5 12h11", stroke: ink, width: 3.6}
  matching:
    - {d: "M1 12a11 11 0 1 0 22 0a11 11 0 1 0 -22 0Z", fill: paper, stroke: ink, width: 1.8}
    - {d: "M7 9h10M7 15h10", stroke: ink, width: 3}
  twice:
    - {d: "M1 12a11 11 0 1 0 22 0a11 11 0 1 0 -22 0Z", fill: paper, stroke: ink, width: 1.8}
    - {d: "M4.8 10.5l4.4 4.4M9.2 10.5l-4.4 4.4", stroke: ink, width: 1.7}
    - {d: "M12 9c.7-4 6.5-3.3 5.8.7-.4 2.3-4.3 3.8-5.8 6.5h6.3", stroke: ink, width: 2.2}
  player-black:
    - {d: "M4 16C7 8 12 3 19 2c-2 5-2 9 1 14Z", fill: player-black}
    - {d: "M1.5 20q2.6-3 5.2 0t5.3 0 5.2 0 5.3 0", stroke: player-black, width: 2.2}
  player-blue:
    - {d: "M1 12C6 4 14 5 18 10.5L23 6v12l-5-4.5C14 19 6 20 1 12Z", fill: player-blue}
    - {d: "M5.3 11a1.2 1.2 0 1 0 2.4 0a1.2 1.2 0 1 0 -2.4 0Z", fill: paper}
  player-orange:
    - {d: "M5 15a7 5 0 1 0 14 0a7 5 0 1 0 -14 0ZM5 9C0 8 1 2 4 1.5l1 4 2.5-3.5c2.5 2.5 1 7-2.5 7ZM19 9c5-1 4-7 1-7.5l-1 4L16.5 2c-2.5 2.5-1 7 2.5 7Z", fill: player-orange}
    - {d: "M7 12 5 8M17 12l2-4M6 15l-4.5 1M18 15l4.5 1M7 18l-3.5 3.5M17 18l3.5 3.5", stroke: player-orange, width: 1.8}
  player-purple:
    - {d: "M3 12C3-1 21-1 21 12Z", fill: player-purple}
    - {d: "M6 13q-2 2.5 0 4.5t0 4.5M10 13q-2 2.5 0 4.5t0 4.5M14 13q-2 2.5 0 4.5t0 4.5M18 13q-2 2.5 0 4.5t0 4.5", stroke: player-purple, width: 1.7}
  through:
    - {d: "M23.3 12 17.7 21.8 6.4 21.8 0.7 12 6.3 2.2 17.7 2.2Z", fill: blue, stroke: ink, width: 1}
    - {d: "M3.5 10h9V6.5L20.5 12l-8 5.5V14h-9Z", fill: paper}
  city-site:
    - {d: "M5.5 18v-4h3.5v4M10 18V9.5l2-1.5 2 1.5V18M15 18v-6h3.5v6", fill: water-3}
    - {d: "M1.5 18a10.5 13 0 0 1 21 0M2 18h20a1.2 1.2 0 0 1 1.2 1.2v0.1a1.2 1.2 0 0 1 -1.2 1.2h-20a1.2 1.2 0 0 1 -1.2 -1.2v-0.1a1.2 1.2 0 0 1 1.2 -1.2Z", stroke: sea-soft, width: 0.6}
  book:
    - {d: "M12 5C9 3 5 3 1.5 4v15c3.5-1 7.5-1 10.5 1.5C15 18 19 18 22.5 19V4C19 3 15 3 12 5Z", fill: paper, stroke: ink, width: 1.2}
    - {d: "M12 5v15", stroke: ink, width: 1.2}
    - {d: "M4 8q3-.7 5.5.5M4 11.5q3-.7 5.5.5M4 15q3-.7 5.5.5M20 8q-3-.7-5.5.5M20 11.5q-3-.7-5.5.5", stroke: sea, width: 1}
  metropolis-blue:
    - {d: "M21.8 17.6 12 23.3 2.2 17.6 2.2 6.3 12 0.7 21.8 6.3Z", fill: blue, stroke: ink, width: 1.2}
    - {d: "M6 8.5q1.5-2 3 0t3 0 3 0 3 0M6 12q1.5-2 3 0t3 0 3 0 3 0M6 15.5q1.5-2 3 0t3 0 3 0 3 0", stroke: paper, width: 1.5}
  metropolis-brown:
    - {d: "M21.8 17.6 12 23.3 2.2 17.6 2.2 6.3 12 0.7 21.8 6.3Z", fill: brown, stroke: ink, width: 1.2}
    - {d: "M6.5 16.5 5.5 8.5l3.8 3L12 6l2.7 5.5 3.8-3-1 8Z", fill: paper}
  metropolis-green:
    - {d: "M21.8 17.6 12 23.3 2.2 17.6 2.2 6.3 12 0.7 21.8 6.3Z", fill: green, stroke: ink, width: 1.2}
    - {d: "M7 16.5C5.5 9 11 6.5 17.5 7c.5 7-3 11-10.5 9.5Z", fill: paper}
    - {d: "M8.5 15 14 10", stroke: green, width: 1.1}
  slot:
    - {d: "M4.5 3h15a3 3 0 0 1 3 3v12a3 3 0 0 1 -3 3h-15a3 3 0 0 1 -3 -3v-12a3 3 0 0 1 3 -3Z", fill: steel-light, stroke: ink, width: 1.2}
    - {d: "M6 18v-6.5a6 5.5 0 0 1 12 0V18Z", fill: paper, stroke: ink, width: 1.1}
    - {d: "M12 6v12", stroke: ink, width: 1.1}
  pass:
    - {d: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0 -18 0Z", fill: green}
    - {d: "M7.5 12.5l3 3 6-7", stroke: paper, width: 2.2}
  fail:
    - {d: "M5 3h14a2 2 0 0 1 2 2v14a2 2 0 0 1 -2 2h-14a2 2 0 0 1 -2 -2v-14a2 2 0 0 1 2 -2Z", fill: red}
    - {d: "M8 8l8 8M16 8l-8 8", stroke: paper, width: 2.2}
  inconclusive:
    - {d: "M22.5 12 12 22.5 1.5 12 12 1.5Z", fill: yellow, stroke: ink, width: 0.8}
    - {d: "M9.5 10c0-3.3 5-3.3 5 0 0 1.8-2.5 1.8-2.5 3.6M12 16.5v.1", stroke: ink, width: 1.7}
  end:
    - {d: "M0.5 12a11.5 11.5 0 1 0 23 0a11.5 11.5 0 1 0 -23 0Z", fill: ink}
    - {d: "M8 5.5h8c0 4-1.5 5-3 6.5 1.5 1.5 3 2.5 3 6.5H8c0-4 1.5-5 3-6.5-1.5-1.5-3-2.5-3-6.5Z", fill: paper}
    - {d: "M7 5.5h10M7 18.5h10", stroke: paper, width: 1.5}
  start:
    - {d: "M0.5 12a11.5 11.5 0 1 0 23 0a11.5 11.5 0 1 0 -23 0Z", fill: ink}
    - {d: "M8 19V5", stroke: paper, width: 1.6}
    - {d: "M8 5h11l-3 3.7 3 3.8H8Z", fill: paper}
