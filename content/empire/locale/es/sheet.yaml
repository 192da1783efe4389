kind: catalogue
lang: es
translated: model
strings:
  sheet.title: El imperio de la multiplicación
  sheet.rematch: Revancha
  sheet.tagline: ¡Lanza los dados, multiplica y construye el mayor imperio!
  sheet.credit: Basado en la ficha «Zbuduj swoje IMPERIUM mnożenia», de Małopolskie Centrum Nauki Cogiteon.
  sheet.board-number: Tablero {n}
  sheet.blank-name: Tablero en blanco {size}
  sheet.code: Código del tablero
  sheet.head-start:
    one: '**Ventaja:** quien juega en segundo lugar empieza con **{n} punto**.'
    other: '**Ventaja:** quien juega en segundo lugar empieza con **{n} puntos**.'
  sheet.head-starts: '**Ventaja:** por orden de turno, se empieza con **{points}** puntos.'
  sheet.goal.solo: 'Tu meta, en puntos: {star} **{good}**   {star}{star} **{better}**   {star}{star}{star} **{best}**'
  sheet.goal.coop: 'La meta del equipo: {star} **{good}**   {star}{star} **{better}**   {star}{star}{star} **{best}**'
  sheet.player.a: Rojo
  sheet.player.b: Azul
  sheet.player.c: Verde
  sheet.player.d: Morado
  sheet.key.starts: Salidas
  sheet.key.obstacles: Obstáculos
  sheet.key.fields: Premios
  sheet.key.forest: bosque
  sheet.key.mountains: montañas
  sheet.key.desert: desierto
  sheet.key.water: agua
  sheet.key.obstacle: muro
  sheet.key.fertile: cultivos
  sheet.key.orchards: frutales
  sheet.key.minerals: minerales
  sheet.key.science: ciencia
