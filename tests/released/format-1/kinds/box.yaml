# A tuck box. Print it on thin card with:  boardpress build THIS-FILE.yaml
# Cut along the solid lines, fold along the dashed ones, and glue the white tab inside the far side.
kind: box
name: Far Shores
cards: 54            # or name the deck, and it is counted and measured:  deck: my-deck.yaml
size: poker
thickness: 0.32mm    # of one card; about 0.6mm in a sleeve
colour: primary
scenery: sea         # or  image: cover.jpg
subtitle: A card game for 2 to 4 players
text: Sail out, settle the islands and be home before the storm.
