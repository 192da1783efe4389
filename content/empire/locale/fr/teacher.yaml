kind: catalogue
lang: fr
translated: model
strings:
  teacher.title: Fiche pédagogique
  teacher.line:
    one: 'L’Empire des multiplications : {n} plateau de {size} cases'
    other: 'L’Empire des multiplications : {n} plateaux différents de {size} cases'
  teacher.aim: Objectif
  teacher.aim-text: Les élèves révisent les tables de multiplication jusqu’à **{a} {times} {b}** et voient chaque produit comme l’aire d’un rectangle. Ils multiplient aussi par un bonus et tiennent leur total à jour.
  teacher.needs: Matériel
  teacher.needs-text: 'Par plateau : sa fiche imprimée, **deux dés** ({dice}) et un crayon de couleur différente par joueur.'
  teacher.time: Durée
  teacher.time-text:
    one: Environ **{n} minute** par partie. Les parties simulées durent environ {turns} tours en tout, et nous comptons {seconds} secondes par tour ; aucune classe n’a été chronométrée.
    other: Environ **{n} minutes** par partie. Les parties simulées durent environ {turns} tours en tout, et nous comptons {seconds} secondes par tour ; aucune classe n’a été chronométrée.
  teacher.lesson: Déroulement de la séance
  teacher.step.show: '**Montrez un coup.** Lancez deux dés, tracez le rectangle et comptez ses cases ligne par ligne. Écrivez la multiplication, tournez le rectangle et demandez ce qui a changé.'
  teacher.step.hand-out: '**Distribuez les fiches.** Lisez les règles ensemble et montrez la ligne sous le titre : l’avance ou l’objectif y figure.'
  teacher.step.play: '**Laissez-les jouer.** Les élèves disent chaque multiplication à voix haute, se vérifient entre eux et remplissent une ligne du tableau par coup.'
  teacher.step.finish: '**Gardez cinq minutes pour la fin.** Si le temps manque, finissez le tour de table, pour que chacun ait joué autant de fois, et comparez les totaux.'
  teacher.talk: Questions pour la mise en commun
  teacher.ask.turn: Pourquoi l’aire d’un rectangle ne change-t-elle pas quand on le tourne ?
  teacher.ask.same: Quels lancers différents ont donné la même aire ?
  teacher.ask.bonus: Quel lancer espérais-tu près d’une zone bonus, et pourquoi ?
  teacher.ask.late: Pourquoi les petits nombres sont-ils plus utiles vers la fin ?
  teacher.adapt: Différenciation
  teacher.adapt.support: '**Les élèves qui ont besoin d’aide** peuvent compter les cases, garder les tables sous les yeux ou jouer en binôme.'
  teacher.adapt.stretch: '**Les plus rapides** peuvent vérifier leur total en additionnant les aires du plateau, ou chercher le meilleur lancer pour chaque zone bonus restante.'
  teacher.fair: Les plateaux sont-ils équitables ?
  teacher.fair-text: Un ordinateur a joué au moins **{games}** nouvelles parties sur chaque plateau, dans {styles} styles de jeu. Sur un plateau parfaitement équitable, chacun gagnerait {fair} parties sur 100. Ici, avance comprise, le joueur le mieux placé en gagne au plus **{worst}** environ, dans le style qui le favorise le plus.
  teacher.fair-limits: Les enfants ne jouent pas tout à fait comme un ordinateur, et les dés décident de bien des parties.
  teacher.fair-turns: Ces chiffres valent pour des parties jouées jusqu’au bout. Avec un nombre de tours fixé, ils peuvent varier.
  teacher.goals: Les objectifs
  teacher.goals-text: Il n’y a pas d’adversaire, donc pas d’avance. Les objectifs à une, deux et trois étoiles sont estimés d’après les cases libres, les zones bonus et les dés de chaque plateau. La plupart des parties devraient valoir une étoile ; pour trois, il faut un bon plan et un peu de chance.
  teacher.boards: Les plateaux
  teacher.reprint: 'Une fiche perdue se réimprime à partir de son code : **{command}**'
  teacher.figures: Les chiffres sont des parties sur 100, dans le style de jeu le moins équitable ; ± est la marge d’erreur (95 %). **Meilleur côté** et **Premier coup** sont les victoires que chacun apporte en plus. **Meilleure chance** indique combien en gagne le joueur le mieux placé.
  teacher.column.board: Plateau
  teacher.column.code: Code
  teacher.column.pupils: Élèves
  teacher.column.head-start: Avance
  teacher.column.minutes: Minutes
  teacher.column.side: Meilleur côté
  teacher.column.first: Premier coup
  teacher.column.chooser: Meilleure chance
  teacher.column.goals: Objectifs
