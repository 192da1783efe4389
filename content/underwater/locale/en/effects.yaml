kind: catalogue
lang: en
strings:
  when.instant:
    text: "{effect}."
    note: "{effect} is a clause such as \"gain 1 point\". The first letter is made a capital for you."

  when.action: "Action: {effect}."
  when.production: In each production, {effect}.
  when.end: At the end of the game, {effect}.
  when.permanent: From now on, {effect}.
  when.start: At the start of the game, {effect}.
  when.solo: In solo play, instead {effect}.
  when.city-built: Whenever you build a city, {effect}.
  when.tunnel-turn: In any turn in which you build at least one tunnel, {effect}.
  when.farm-built: Whenever you build a farm, {effect}.
  when.desalination-built: Whenever you build a desalination plant, {effect}.
  when.laboratory-built: Whenever you build a laboratory, {effect}.
  when.upgraded: Whenever you upgrade a building or a tunnel, {effect}.
  when.metropolis-connected: Whenever you connect a metropolis, {effect}.
  when.special-played: Whenever you play a Special card, {effect}.
  when.science-slot: Whenever an action slot gives you science, {effect}.
  when.federation-slot: Whenever you use the slot that advances you 2 spaces, also {effect}.
  when.always-slot: Whenever you use the always-available slot, {effect}.

  effect.gain: gain {amounts}
  effect.pay: you may pay {cost} to {effect}
  effect.either: "{first}, or {second}"
  effect.then: "{first}, then {second}"
  effect.at-least: "{effect} if you have at least {things}"
  effect.every: {one: "{effect} for every {things}", other: "{effect} for every {things}"}
  effect.steps: gain {points} if you have at least {things}
  effect.steps-above: gain {least}, or {points} if you have at least {things}

  amount.kelp:
    one: "{number} kelp"
    other: "{number} kelp"
    note: The object of "gain" or "pay". {number} may be a series, such as 4/8/12.
  amount.steelplast:
    one: "{number} steelplast"
    other: "{number} steelplast"
    note: The object of "gain" or "pay". {number} may be a series, such as 4/8/12.
  amount.science:
    one: "{number} science"
    other: "{number} science"
    note: The object of "gain" or "pay". {number} may be a series, such as 4/8/12.
  amount.credit:
    one: "{number} credit"
    other: "{number} credits"
    note: The object of "gain" or "pay". {number} may be a series, such as 4/8/12.
  amount.biomatter:
    one: "{number} biomatter"
    other: "{number} biomatter"
    note: The object of "gain" or "pay". {number} may be a series, such as 4/8/12.
  amount.card:
    one: "{number} card"
    other: "{number} cards"
    note: The object of "gain" or "pay". {number} may be a series, such as 4/8/12.
  amount.point:
    one: "{number} point"
    other: "{number} points"
    note: The object of "gain" or "pay". {number} may be a series, such as 4/8/12.

  deed.card: {one: "draw {n} card", other: "draw {n} cards"}
  deed.federation:
    one: advance {n} space on the Federation track
    other: advance {n} spaces on the Federation track
  deed.hand-limit: raise your hand limit by {n}
  deed.play-card: play a card from your hand as if with an action slot of its colour
  deed.reuse-action: use one of your used action cards again
  deed.build-farm: {one: "build a farm at its usual cost", other: "build {n} farms at their usual cost"}
  deed.build-desalination:
    one: build a desalination plant at its usual cost
    other: build {n} desalination plants at their usual cost
  deed.build-laboratory:
    one: build a laboratory at its usual cost
    other: build {n} laboratories at their usual cost
  deed.build-building:
    one: build any building at its usual cost
    other: build any {n} buildings at their usual cost
  deed.build-tunnel: {one: "build a tunnel at its usual cost", other: "build {n} tunnels at their usual cost"}
  deed.build-city: {one: "build a city at its usual cost", other: "build {n} cities at their usual cost"}
  deed.free-farm: {one: "build a farm for free", other: "build {n} farms for free"}
  deed.free-desalination:
    one: build a desalination plant for free
    other: build {n} desalination plants for free
  deed.free-laboratory: {one: "build a laboratory for free", other: "build {n} laboratories for free"}
  deed.free-building: {one: "build any building for free", other: "build any {n} buildings for free"}
  deed.free-tunnel: {one: "build a tunnel for free", other: "build {n} tunnels for free"}
  deed.free-city: {one: "build a city for free", other: "build {n} cities for free"}
  deed.free-upgraded-tunnel: {one: "build an upgraded tunnel for free", other: "build {n} upgraded tunnels for free"}
  deed.free-expansion-building:
    one: build a building for free on an expansion site
    other: build {n} buildings for free on {n} expansion sites
  deed.upgraded-laboratory: build a laboratory and upgrade it at no further cost
  deed.upgrade-building: {one: "upgrade a building for free", other: "upgrade {n} buildings for free"}
  deed.upgrade-tunnel: {one: "upgrade a tunnel for free", other: "upgrade {n} tunnels for free"}
  deed.draft-special: draw the top 3 one- and two-credit Special cards. Play one for free, as if its colour matched; the others go under the deck
  deed.take-small-special: play one of the museum's one- and two-credit Special cards for free
  deed.take-large-special: play one of the museum's three-credit Special cards for free
  deed.double-large-special: use one of your three-credit Special cards twice
  deed.take-brown: place the museum's brown metropolis beside your start city, connected
  deed.take-green: place one of the museum's green metropolises beside your start city, connected
  deed.double-brown: score your brown metropolis twice
  deed.repeat-blue: "carry out all effects of one of your blue metropolises, production included (in a Race, with none yet: of one on offer)"
  deed.wild-slot: the always-available slot counts as matching the colour of the card you play
  deed.city-discount: a city costs you 1 credit or 1 steelplast less. This adds to other discounts, never below 0
  deed.tunnel-discount: a tunnel costs you 1 credit less. This adds to other discounts, never below 0
  deed.expansion-access: you may build on your cities' expansion sites

  each.city: "{effect} for each connected city"
  each.symbiotic-city: "{effect} for each connected symbiotic city"
  each.diverse-city: "{effect} for each connected city with three different buildings"
  each.metropolis: "{effect} for each connected metropolis"
  each.tunnel: "{effect} for each of your tunnels"
  each.upgraded-tunnel: "{effect} for each of your upgraded tunnels"
  each.farm: "{effect} for each of your farms"
  each.desalination: "{effect} for each of your desalination plants"
  each.laboratory: "{effect} for each of your laboratories"
  each.upgraded-building: "{effect} for each of your upgraded buildings"
  each.upgraded-set: "{effect} for each set of four different upgraded structures"
  each.special-card: "{effect} for each Special card you have played"
  each.card-symbol: "{effect} for each different effect symbol on your cards in play (an assistant does not count)"

  most.farm: "{effect} if nobody has more farms than you"
  most.desalination: "{effect} if nobody has more desalination plants than you"
  most.laboratory: "{effect} if nobody has more laboratories than you"
  most.tunnel: "{effect} if nobody has more tunnels than you"

  count.city:
    one: "{number} connected city"
    other: "{number} connected cities"
    note: Follows "you have at least" or "for every". {number} may be a series, such as 5/6/7.
  count.symbiotic-city:
    one: "{number} connected symbiotic city"
    other: "{number} connected symbiotic cities"
    note: Follows "you have at least" or "for every". {number} may be a series, such as 5/6/7.
  count.diverse-city:
    one: "{number} connected city with three different buildings"
    other: "{number} connected cities with three different buildings"
    note: Follows "you have at least" or "for every". {number} may be a series, such as 5/6/7.
  count.metropolis:
    one: "{number} connected metropolis"
    other: "{number} connected metropolises"
    note: Follows "you have at least" or "for every". {number} may be a series, such as 5/6/7.
  count.tunnel:
    one: "{number} tunnel"
    other: "{number} tunnels"
    note: Follows "you have at least" or "for every". {number} may be a series, such as 5/6/7.
  count.upgraded-tunnel:
    one: "{number} upgraded tunnel"
    other: "{number} upgraded tunnels"
    note: Follows "you have at least" or "for every". {number} may be a series, such as 5/6/7.
  count.farm:
    one: "{number} farm"
    other: "{number} farms"
    note: Follows "you have at least" or "for every". {number} may be a series, such as 5/6/7.
  count.desalination:
    one: "{number} desalination plant"
    other: "{number} desalination plants"
    note: Follows "you have at least" or "for every". {number} may be a series, such as 5/6/7.
  count.laboratory:
    one: "{number} laboratory"
    other: "{number} laboratories"
    note: Follows "you have at least" or "for every". {number} may be a series, such as 5/6/7.
  count.upgraded-building:
    one: "{number} upgraded building"
    other: "{number} upgraded buildings"
    note: Follows "you have at least" or "for every". {number} may be a series, such as 5/6/7.
  count.upgraded-set:
    one: "{number} set of four different upgraded structures"
    other: "{number} sets of four different upgraded structures"
    note: Follows "you have at least" or "for every". {number} may be a series, such as 5/6/7.
  count.special-card:
    one: "{number} Special card in play"
    other: "{number} Special cards in play"
    note: Follows "you have at least" or "for every". {number} may be a series, such as 5/6/7.
  count.card-symbol:
    one: "{number} effect symbol on your cards (an assistant does not count)"
    other: "{number} different effect symbols on your cards (an assistant does not count)"
    note: Follows "you have at least" or "for every". {number} may be a series, such as 5/6/7.
