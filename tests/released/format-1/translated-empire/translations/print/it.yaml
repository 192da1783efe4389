kind: catalogue
lang: it
strings:
  ruler: Not {length} mm? Print at 100%.°
  sheet: Sheet {number}°
  poster.part: 'Sheet {number}, part {part}: trim and join at the marks°'
  poster.heading: Putting it together°
  poster.trim: Trim each sheet along the lines that its corner marks show. The sheets overlap, so nothing is lost.°
  poster.join: Lay the parts out as below, edge to edge, and tape them or glue them onto card.°
  poster.size: 'Check the size: it should be {width} {times} {height} mm.°'
  calibrate.heading: Line up fronts and backs°
  calibrate.print: Print these two pages on one sheet, at 100%, just as you will print your cards.°
  calibrate.hold: Hold the sheet against a window, with the two scales facing you, the right way up.°
  calibrate.read: The cross shows through. Read where it meets each scale, and note both numbers with their signs.°
  calibrate.use: 'Build with them, across first: **--offset 1.5mm,-0.5mm**. Print this sheet with the same offset, and both scales should read 0.°'
  calibrate.front: Front°
  calibrate.right: Across°
  calibrate.down: Down°
sources:
  ruler: fb785def-bf482dad
  sheet: ce70add7-156a5642
  poster.part: edc7ca7f-a062b7ef
  poster.heading: ee953bff-515bee7c
  poster.trim: 90a3065f-a73460b2
  poster.join: 249e6a24-2ffb59c1
  poster.size: 7b3c9d15-ca7f666e
  calibrate.heading: 08be2023-f6b34ba8
  calibrate.print: 90e3dea3-973594a5
  calibrate.hold: f17d02c0-568053a0
  calibrate.read: 878ca44f-d52ea708
  calibrate.use: 4318869f-8176e767
  calibrate.front: 3f3a4df2-5d939597
  calibrate.right: e4f79b4e-7a53d80f
  calibrate.down: bccd3f05-b865710a
