kind: catalogue
lang: en
strings:
  rules.subtitle: Rules of an unofficial kit for Underwater Cities
  rules.fact.players: "1–4 players"
  rules.fact.base: Needs the base game
  rules.footer: An unofficial kit. The game and its expansion are designed by Vladimír Suchý.
  rules.lead: There is more down there than anyone thought. This kit adds cards, sixteen new seabeds and several ways to play. The base game's rules hold wherever these pages say nothing else.
  rules.cards: New cards
  rules.cards.mix: Shuffle the new era cards and Special cards into their decks, and add the building discs to the supply. The sign {expansion-mark} lets you sort the cards out again.
  rules.cards.era: An era card
  rules.cards.special: A Special card, with its price
  rules.cards.reading: "Chevrons repeat a card's colour: {green}\_green, {red}\_red, {yellow}\_yellow."
  rules.original.title: Our own designs
  rules.original: The expansion's rulebook does not show every card, tile and board. What bears a pencil is ours, and differs from the published game. So do the names of era cards and green metropolises, the cards' eras and colours, and the points of Grand Archive.
  rules.setup: Setting up
  rules.setup.lead: "Choose a variant from the table, with or without Quick Start. Then, in this order:"
  rules.setup.table: Lay out the cards and tiles that the variant needs.
  rules.setup.boards: Choose colours. Deal each player a random board, all from one group.
  rules.setup.metropolises: Hand out metropolises as the variant says.
  rules.setup.order: Settle the turn order.
  rules.setup.cards: Deal each player six era I cards.
  rules.setup.assistants: With Quick Start, deal two assistants each.
  rules.setup.tiles: With Quick Start, pick starting tiles.
  rules.setup.choose: Before your first turn, discard three cards. If you have a choice of assistants or metropolises, make it now.
  rules.table.variant:
    text: Variant
    note: In the rulebook.
  rules.table.boards:
    text: Boards
    note: In the rulebook.
  rules.table.setup: Metropolises, for n players
  rules.standard: Standard game
  rules.race: Metropolis Race
  rules.choice: Metropolis Choice
  rules.museum:
    text: Museum
    note: In the rulebook.
  rules.museum-race: Museum and Race
  rules.solo: Solo game
  rules.quick: Quick Start
  rules.table.standard: Each player gets 1 {metropolis-brown} brown and 2 {metropolis-blue} blue.
  rules.table.race: Each gets 1 {metropolis-brown}. Lay out n + 1 {metropolis-blue} and n + 1 {metropolis-green} green.
  rules.table.choice: Draw what your board shows, and keep one for each space.
  rules.table.museum: As in the standard game. Set up the museum too.
  rules.table.museum-race: As in the Race. Set up the museum too.
  rules.table.solo: As in Metropolis Choice, always with Quick Start.
  rules.boards: Reading a board
  rules.boards.groups: Boards 1–4 are basic, 5–8 advanced, 9–12 for the Museum and 13–16 asymmetric. Large circles are city sites, small ones building sites, and capsules tunnel sites. A dashed circle {expansion-site} is a city's expansion site.
  rules.boards.bonus: "**Bonus.** Build on a site, and at once gain what is printed in it."
  rules.boards.surcharge: "**Surcharge.** Pay what the red circle shows as well, even for a free build."
  rules.boards.multiplier: "**Multiplied production.** What stands here produces that many times over."
  rules.boards.zone: "**Zone.** Once every site in the white outline is built on, gain its reward."
  rules.boards.doubled: "**Doubled space.** The metropolis's instant, production and end effects count twice."
  rules.boards.through: "**Way through.** Once this metropolis is connected, your network may go on from it."
  rules.boards.building: You build as ever. A new city lies one tunnel site from a city that you have. Tunnels must lead back to your start, and may pass empty city sites. A brown metropolis needs both its tunnels.
  rules.doubling.title: Doubling, by example
  rules.doubling: "4 {credit} and 1 {point} become 8 and 2. One free tunnel becomes two. 4/8/12 {point} for 5/6/7 cities become 8/16/24, for the same cities."
  rules.standard.text: Play the base game with the new cards, all on boards 1–4 or all on boards 5–8. Each player puts one brown and two blue metropolises on the spaces of their colour.
  rules.quick.lead: Begin with a little already built, and a round fewer to play. Quick Start goes with every variant.
  rules.quick.deal: Leave the base game's assistants in the box. Deal each player two new ones; keep one.
  rules.quick.pick: Lay out one more starting tile than there are players. Pick one each, in reverse turn order. Take its resources, and build what it shows for free.
  rules.quick.begin: Nobody gets the usual starting stock or a Federation bonus. Play begins in round 2.
  rules.quick.assistants: An assistant is an action card with a second effect. That effect works whether or not you have used the action, and ends if you discard the card.
  rules.race.lead: "Each player gets a brown metropolis, and leaves the two blue spaces open. Lay out blue and green metropolises face up: of each colour, one more than there are players. Whoever connects first chooses first."
  rules.race.first: The **first** open space that you connect takes a blue metropolis of your choice.
  rules.race.second: The **second** takes a green one.
  rules.choice.text: Play on boards 13–16. Draw as many metropolises of each colour as the lower right corner of your board shows. Before your first turn, put one on each space of its colour, and return the rest.
  rules.choice.board: A board for Metropolis Choice and solo play, with its draw in the lower right.
  rules.museum.lead: Play on boards 9–12, with metropolises as in the standard game. Choose a side of the museum, and lay out face up what its green cases need.
  rules.museum.side-a: "**Side A:** 1 brown metropolis, and 4 Special cards that cost one or two credits."
  rules.museum.side-b: "**Side B:** 2 green metropolises, and 3 Special cards that cost three credits."
  rules.museum.tokens: The player on your right shuffles your five discovery tokens, and lays them face down on the sandy places of your board.
  rules.museum.discovering: Making a discovery
  rules.museum.site: A discovery site, and the place for its token
  rules.museum.reveal: When you build on a site with {discovery}, turn its token over and gain the bonus.
  rules.museum.move: "Move the token to the museum: your first to case I, your second to row II, and so on up to row V."
  rules.museum.reward: Case I has room for everyone, and gives 2 cards. In the other rows choose a free display case, and take its reward. Some are better than others, so hurry.
  rules.museum.token:
    text: "**{name}**\n{effect}"
    note: Under the picture of a discovery token.
  rules.museum.rows-a: Side A
  rules.museum.rows-b: Side B
  rules.museum-race.text: Play on boards 9–12, and set up both variants. If a reward of side B repeats a blue metropolis and you have none yet, use one of those on offer.
  rules.readings.title: Two readings of ours
  rules.readings: The original rulebook is unclear twice. We use boards 9–12 in a Race only with the Museum. And the card that row IV of side A lets you use twice is a three-credit one.
  rules.solo.text: Follow the base game's solo rules, on one of boards 13–16 and with Quick Start. Draw two assistants and two starting tiles, and keep one of each. Your goal is **125 points**.
  rules.solo.cards: Three cards {solo} reward desalination plants, laboratories or tunnels. Played alone, each gives 4 points; 8 if you have five of that kind; 12 if you have seven.
  rules.variants: Ways to play
  rules.cards.timing: "The dark symbol says when an effect happens: {instant}\_at once; {permanent}\_from now on; {action}\_when you use the action; {production}\_in each production; {end}\_in the final scoring. The player aid explains the other symbols."
