kind: catalogue
lang: fr
translated: model
strings:
  sheet.how: Comment jouer
  sheet.example: Exemple
  sheet.rule.begin: '**Le plus jeune** choisit une couleur et commence. Jouez à tour de rôle.'
  sheet.rule.begin-named: '**Le plus jeune** commence. Jouez à tour de rôle. Ta couleur est à côté de ton prénom.'
  sheet.rule.begin-many-named: '**Le plus jeune** commence. Trouve ta couleur. Jouez dans cet ordre : {order}'
  sheet.rule.begin-many: '**Le plus jeune** choisit une couleur et commence. Jouez dans cet ordre : {order}'
  sheet.rule.begin-solo: '**Tu joues en solo.** Bâtis le plus grand empire possible.'
  sheet.rule.begin-coop: '**Vous êtes une équipe.** Chacun a sa couleur. Jouez à tour de rôle et réfléchissez ensemble.'
  sheet.rule.roll: '**Lance deux dés.** Trace un rectangle avec ces côtés, dans un sens ou dans l’autre. Écris son aire dedans.'
  sheet.rule.roll-special: '**Lance deux dés** ({dice}). Trace un rectangle avec ces côtés, dans un sens ou dans l’autre. Écris son aire dedans.'
  sheet.rule.grow: '**Agrandis.** Ton premier rectangle couvre ton départ. Les suivants touchent un des tiens par un côté. Évite obstacles, rectangles et autres départs.'
  sheet.rule.grow-solo: '**Agrandis.** Ton premier rectangle couvre le départ. Les suivants touchent un des tiens par un côté. Évite obstacles et rectangles.'
  sheet.rule.bonus: '**Bonus.** Couvre toute une zone bonus en un coup et multiplie l’aire par son nombre.'
  sheet.rule.double: '**Double 1 ?** Marque la case et relance.'
  sheet.rule.commando: '**Parachute** {commando} Une fois par partie, après ton premier rectangle, prends une case libre au lieu de lancer. Tu peux t’agrandir de là.'
  sheet.rule.stuck: '**Pas de place ?** Passe ton tour. Après trois fois de suite, tu t’arrêtes.'
  sheet.rule.win: À la fin, **le plus grand total gagne.**
  sheet.rule.win-solo: '**Compte tes étoiles.** Combien ton total en rapporte-t-il ?'
  sheet.rule.win-coop: '**Additionnez vos totaux** à la fin. Combien d’étoiles avez-vous ?'
  sheet.rule.turns:
    one: '**Tu as {n} tour.** Note-le sur une ligne de ton tableau.'
    other: '**Tu as {n} tours.** Chacun prend une ligne du tableau, même si tu passes.'
  sheet.dice.alike: chacun avec les nombres {faces}
  sheet.dice.unlike: l’un avec les nombres {first}, l’autre avec {second}
  dice.title: Dés et roues en papier
  dice.line: Deux dés, {dice}.
  dice.nets: Dés
  dice.nets-how: '{scissors} Découpe sur les traits pleins. Plie sur les pointillés. Colle les languettes à l’intérieur.'
  dice.spinners: Roues
  dice.spinners-how: Pose un trombone sur le point, tiens-le avec la pointe d’un crayon et fais-le tourner.
