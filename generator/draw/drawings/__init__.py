"""SVG drawings as scenes. `scenes` is the door to this package.

values, outlines  an element's numbers, and its shape
state             what an element gets from those around it
paints, gradients how a shape is filled and stroked
stencils          clip paths and masks
vectors           the walk through the tree, which leaves a `Gap` for what it cannot draw exactly
bitmaps           resvg fills the gaps
"""
