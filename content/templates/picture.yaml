# Finished art: one picture, to the edges, and nothing on top of it.
kind: template
required: [image]
front: [image]
back: [image]
parts:
  image: {image: $image}
