"""`kind: box`."""

from generator.pieces.drawing.box import box_strings, draw_box
from generator.pieces.kinds.single import single_kind
from generator.pieces.model.box import BoxFile, load_box

KIND = single_kind("A tuck box, sized to a deck.", BoxFile, load_box, draw_box, box_strings, "drawn")
