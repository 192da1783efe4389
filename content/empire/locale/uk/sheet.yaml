kind: catalogue
lang: uk
translated: model
strings:
  sheet.title: Імперія множення
  sheet.tagline: Кидай кубики, множ і збудуй найбільшу імперію!
  sheet.credit: За робочим аркушем «Zbuduj swoje IMPERIUM mnożenia» від Małopolskie Centrum Nauki Cogiteon.
  sheet.more-rows: Бракує рядків? Пиши на звороті.
  sheet.board-number: Поле {n}
  sheet.blank-name: Порожнє поле {size}
  sheet.code: Код поля
  sheet.head-start:
    one: '**Фора:** хто ходить другим, має на початку **{n} бал**.'
    few: '**Фора:** хто ходить другим, має на початку **{n} бали**.'
    many: '**Фора:** хто ходить другим, має на початку **{n} балів**.'
  sheet.head-starts: '**Фора:** бали на початку, за черговістю ходів: **{points}**.'
  sheet.goal.solo: 'Твоя мета в балах: {star} **{good}**   {star}{star} **{better}**   {star}{star}{star} **{best}**'
  sheet.goal.coop: 'Мета вашої команди: {star} **{good}**   {star}{star} **{better}**   {star}{star}{star} **{best}**'
  sheet.player.a: Червоний
  sheet.player.b: Синій
  sheet.player.c: Зелений
  sheet.player.d: Фіолетовий
  sheet.name: Ім’я
  sheet.table.sum: Кубики і площа
  sheet.table.bonus: Бонус
  sheet.table.total: Разом
  sheet.table.head-start: Фора
  sheet.key.starts: Старти
  sheet.key.obstacles: Перешкоди
  sheet.key.fields: Бонуси
  sheet.key.forest: ліс
  sheet.key.mountains: гори
  sheet.key.desert: пустеля
  sheet.key.water: вода
  sheet.key.obstacle: мур
  sheet.key.fertile: родючі поля
  sheet.key.orchards: сади
  sheet.key.minerals: мінерали
  sheet.key.science: наука
  sheet.how: Як грати
  sheet.example: Приклад
  sheet.rule.begin: '**Хто молодший**, обирає колір і починає. Далі ходіть по черзі.'
  sheet.rule.begin-named: '**Починає молодший.** Ходіть по черзі. Твій колір — біля твого імені.'
  sheet.rule.begin-many-named: '**Починає наймолодший.** Знайди свій колір. Ходіть у такому порядку: {order}'
  sheet.rule.begin-many: '**Хто наймолодший**, обирає колір і починає. Ходіть у такому порядку: {order}'
  sheet.rule.begin-solo: '**Ти граєш самостійно.** Збудуй якнайбільшу імперію.'
  sheet.rule.begin-coop: '**Ви — команда.** У кожного свій колір. Ходіть по черзі й плануйте разом.'
  sheet.rule.roll: '**Кинь два кубики.** Накресли прямокутник із такими сторонами, вздовж чи впоперек. Впиши його площу.'
  sheet.rule.roll-special: '**Кинь два кубики** ({dice}). Накресли прямокутник із такими сторонами, вздовж чи впоперек. Впиши його площу.'
  sheet.rule.grow: '**Будуй.** Перший прямокутник накриває твій старт. Кожен новий прилягає стороною до одного з твоїх. Оминай перешкоди, прямокутники й чужі старти.'
  sheet.rule.grow-solo: '**Будуй.** Перший прямокутник накриває старт. Кожен новий прилягає стороною до вже накресленого. Оминай перешкоди й прямокутники.'
  sheet.rule.bonus: '**Бонус.** Накрий усю бонусну ділянку за один хід і помнож площу на її число.'
  sheet.rule.double: '**Дві одиниці?** Познач клітинку й кидай ще раз.'
  sheet.rule.commando: '**Парашутист** {commando} Раз за гру, після першого прямокутника, замість кидка займи будь-яку вільну клітинку. Від неї можна будувати.'
  sheet.rule.stuck: '**Немає місця?** Пропускаєш хід. Три пропуски поспіль — і ти зупиняєшся.'
  sheet.rule.win: '**Перемагає найбільша сума**, коли всі зупиняться.'
  sheet.rule.win-solo: '**Полічи зірки.** На скільки вистачило твоїх балів?'
  sheet.rule.win-coop: '**Наприкінці додайте свої бали.** Скільки у вас зірок?'
  sheet.rule.turns:
    one: '**У тебе {n} хід.** Кожен, навіть пропущений, — це рядок таблиці.'
    few: '**У тебе {n} ходи.** Кожен, навіть пропущений, — це рядок таблиці.'
    many: '**У тебе {n} ходів.** Кожен, навіть пропущений, — це рядок таблиці.'
  sheet.dice.alike: на кожному числа {faces}
  sheet.dice.unlike: на одному числа {first}, на другому {second}
  dice.title: Паперові кубики та рулетки
  dice.line: Два кубики, {dice}.
  dice.nets: Кубики
  dice.nets-how: '{scissors} Виріж по суцільних лініях. Зігни по пунктирних. Приклей клапани зсередини.'
  dice.spinners: Рулетки
  dice.spinners-how: Поклади скріпку на точку, притримай її вістрям олівця і крутни.
