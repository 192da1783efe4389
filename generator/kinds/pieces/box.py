"""`kind: box`."""

from generator.components.pieces.box import box_strings, draw_box
from generator.kinds.pieces.single import single_kind
from generator.spec.pieces.box import BoxFile, load_box

KIND = single_kind("A tuck box, sized to a deck.", BoxFile, load_box, draw_box, box_strings, "drawn")
