kind: catalogue
lang: en
strings:
  picture.address: "{name} is an address, not a file"
  picture.address.advice: "Boardpress downloads nothing: save the picture beside this file, and write its name."
  picture.damaged: this is not a PNG or JPEG picture, nor WebP, GIF, TIFF, BMP or AVIF, or it is damaged
  picture.damaged-named: "{name} is not a PNG or JPEG picture, nor WebP, GIF, TIFF, BMP or AVIF, or it is damaged"
  picture.damaged-named.advice: Open it in a picture editor, and save it as PNG, JPEG or SVG.
  picture.damaged.advice: Open it in a picture editor, and save it as PNG, JPEG or SVG.
  picture.save-plain-svg: Open it in a drawing program, and save it as plain SVG.
  picture.svg-link: the drawing takes a part from another file, {link}
  picture.svg-link.advice: Copy that part into it.
  picture.svg-flowed-text: the drawing has flowed or HTML text
  picture.svg-flowed-text.advice: Convert its text to paths.
  picture.svg-style: the drawing's style {style} is not understood, so it prints without it
  picture.svg-style.advice: Open it in a drawing program, and save it as plain SVG with sRGB colours, or as PNG.
  picture.svg-unreadable: "the drawing cannot be read: {reason}"
  picture.svg-unreadable.advice: Open it in a drawing program, and save it as plain SVG or as PNG.
  picture.svg-no-size: the drawing has no width or no height
  picture.svg-entities: the drawing declares XML entities, which are not expanded
  picture.svg-damaged: this is not an SVG drawing, or it is damaged
  picture.not-svg: this is not an SVG drawing
