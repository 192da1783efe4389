# A side, the lid or the base of a tuck box.
kind: template
front: [title]
parts:
  title: {text: $title, margin: [0.8, 4], font: heading, size: 17pt, min_size: 4pt, leading: 1, hyphenate: false, bold: true, align: centre, colour: on $ground}
