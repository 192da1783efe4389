kind: catalogue
lang: es
translated: model
strings:
  sheet.how: Cómo se juega
  sheet.example: Ejemplo
  sheet.rule.begin: '**Quien sea más joven** elige color y empieza. Se juega por turnos.'
  sheet.rule.begin-named: '**Empieza quien sea más joven.** Se juega por turnos. Tu color está junto a tu nombre.'
  sheet.rule.begin-many-named: '**Empieza quien sea más joven.** Busca tu color. Se juega en este orden: {order}'
  sheet.rule.begin-many: '**Quien sea más joven** elige color y empieza. Se juega en este orden: {order}'
  sheet.rule.begin-solo: '**Juegas por tu cuenta.** Haz tu imperio tan grande como puedas.'
  sheet.rule.begin-coop: '**Se juega en equipo**, por turnos y con un plan común. Cada cual usa un color.'
  sheet.rule.roll: '**Lanza dos dados.** Dibuja un rectángulo con esos lados, en vertical u horizontal. Escribe dentro su área.'
  sheet.rule.roll-special: '**Lanza dos dados** ({dice}). Dibuja un rectángulo con esos lados, en vertical u horizontal. Escribe dentro su área.'
  sheet.rule.grow: '**Crece.** Tu primer rectángulo cubre tu salida. Cada uno nuevo toca por un lado a otro tuyo. No cubras obstáculos, rectángulos ni otras salidas.'
  sheet.rule.grow-solo: '**Crece.** Tu primer rectángulo cubre la salida. Cada uno nuevo toca por un lado a otro anterior. No cubras obstáculos ni rectángulos.'
  sheet.rule.bonus: '**Premio.** Cubre toda una zona de premio en una jugada y multiplica el área por su número.'
  sheet.rule.double: '**¿Dos unos?** Marca la casilla y lanza otra vez.'
  sheet.rule.commando: '**Paracaidista** {commando} Una vez por partida, tras tu primer rectángulo, ocupa una casilla libre en vez de lanzar. Puedes crecer desde allí.'
  sheet.rule.stuck: '**¿No cabe?** Pierdes el turno. Tres seguidos y terminas.'
  sheet.rule.win: Al final, **gana el total más alto.**
  sheet.rule.win-solo: '**Cuenta tus estrellas.** ¿Cuántas ganas con tu total?'
  sheet.rule.win-coop: '**Al final se suman los totales.** ¿Cuántas estrellas gana el equipo?'
  sheet.rule.turns:
    one: '**Tienes {n} turno.** Anótalo en una fila de tu tabla.'
    other: '**Tienes {n} turnos.** Usa una fila para cada uno, aunque lo pierdas.'
  sheet.dice.alike: cada uno con los números {faces}
  sheet.dice.unlike: uno con los números {first} y otro con {second}
  dice.title: Dados y ruletas de papel
  dice.line: Dos dados, {dice}.
  dice.nets: Dados
  dice.nets-how: '{scissors} Recorta por las líneas continuas. Dobla por las discontinuas. Pega las pestañas por dentro.'
  dice.spinners: Ruletas
  dice.spinners-how: Pon un clip sobre el punto, sujétalo con la punta de un lápiz y hazlo girar.
