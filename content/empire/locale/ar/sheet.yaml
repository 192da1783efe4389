kind: catalogue
lang: ar
translated: model
strings:
  sheet.title: إمبراطورية الضرب
  sheet.tagline: ارمِ النرد، واضرب العددين، وابنِ أعظم إمبراطورية!
  sheet.credit: مقتبسة من ورقة العمل «Zbuduj swoje IMPERIUM mnożenia» من إعداد Małopolskie Centrum Nauki Cogiteon.
  sheet.more-rows: انتهت الأسطر؟ اكتب على ظهر الورقة.
  sheet.board-number: اللوحة {n}
  sheet.blank-name: لوحة فارغة {size}
  sheet.code: رمز اللوحة
  sheet.head-start:
    zero: '**نقاط مسبقة:** يبدأ اللاعب الثاني ومعه **{n} نقطة**.'
    one: '**نقاط مسبقة:** يبدأ اللاعب الثاني ومعه **نقطة واحدة**.'
    two: '**نقاط مسبقة:** يبدأ اللاعب الثاني ومعه **نقطتان**.'
    few: '**نقاط مسبقة:** يبدأ اللاعب الثاني ومعه **{n} نقاط**.'
    many: '**نقاط مسبقة:** يبدأ اللاعب الثاني ومعه **{n} نقطة**.'
    other: '**نقاط مسبقة:** يبدأ اللاعب الثاني ومعه **{n} نقطة**.'
  sheet.head-starts: '**نقاط مسبقة** بحسب ترتيب اللعب: **{points}**.'
  sheet.goal.solo: 'هدفك بالنقاط: {star} **{good}**   {star}{star} **{better}**   {star}{star}{star} **{best}**'
  sheet.goal.coop: 'هدف فريقكم: {star} **{good}**   {star}{star} **{better}**   {star}{star}{star} **{best}**'
  sheet.player.a: الأحمر
  sheet.player.b: الأزرق
  sheet.player.c: الأخضر
  sheet.player.d: البنفسجي
  sheet.name: الاسم
  sheet.table.sum: النرد والمساحة
  sheet.table.bonus: المكافأة
  sheet.table.total: المجموع
  sheet.table.head-start: نقاط مسبقة
  sheet.key.starts: البدايات
  sheet.key.obstacles: العوائق
  sheet.key.fields: مناطق المكافأة
  sheet.key.forest: غابة
  sheet.key.mountains: جبال
  sheet.key.desert: صحراء
  sheet.key.water: ماء
  sheet.key.obstacle: سور
  sheet.key.fertile: حقول خصبة
  sheet.key.orchards: بساتين
  sheet.key.minerals: معادن
  sheet.key.science: علوم
  sheet.how: طريقة اللعب
  sheet.example: مثال
  sheet.rule.begin: '**الأصغر سنًّا** يختار لونًا ويبدأ. ثم العبا بالتناوب.'
  sheet.rule.begin-named: '**يبدأ الأصغر سنًّا.** العبا بالتناوب. لونك بجانب اسمك.'
  sheet.rule.begin-many-named: '**يبدأ الأصغر سنًّا.** اعرف لونك، ثم العبوا بهذا الترتيب: {order}'
  sheet.rule.begin-many: '**الأصغر سنًّا** يختار لونًا ويبدأ. العبوا بهذا الترتيب: {order}'
  sheet.rule.begin-solo: '**أنت تلعب وحدك.** ابنِ أكبر إمبراطورية تستطيع بناءها.'
  sheet.rule.begin-coop: '**أنتم فريق واحد.** لكل لاعب لون. العبوا بالتناوب وخطّطوا معًا.'
  sheet.rule.roll: '**ارمِ حجرَي النرد.** ارسم مستطيلًا بُعداه هذان العددان، أفقيًّا أو رأسيًّا. اكتب مساحته داخله.'
  sheet.rule.roll-special: '**ارمِ حجرَي النرد** ({dice}). ارسم مستطيلًا بُعداه هذان العددان، أفقيًّا أو رأسيًّا. اكتب مساحته داخله.'
  sheet.rule.grow: '**توسّع.** مستطيلك الأول يغطي بدايتك. كل مستطيل جديد يلاصق بضلعه أحد مستطيلاتك. تجنّب العوائق والمستطيلات وبدايات غيرك.'
  sheet.rule.grow-solo: '**توسّع.** مستطيلك الأول يغطي البداية. كل مستطيل جديد يلاصق بضلعه مستطيلًا سابقًا. لا تغطِّ العوائق ولا المستطيلات.'
  sheet.rule.bonus: '**المكافأة.** غطِّ منطقة مكافأة كاملة بحركة واحدة، واضرب المساحة في عددها.'
  sheet.rule.double: '**ظهر 1 على الحجرين؟** علِّم المربع وارمِ مرة أخرى.'
  sheet.rule.commando: '**المظلّي** {commando} مرة واحدة في اللعبة، بعد مستطيلك الأول، خذ أي مربع فارغ بدل رمي النرد. يمكنك التوسع منه.'
  sheet.rule.stuck: '**لا يوجد مكان؟** يضيع دورك. إذا ضاعت ثلاثة أدوار متتالية فتوقّف.'
  sheet.rule.win: '**يفوز صاحب أكبر مجموع** بعد أن يتوقف الجميع.'
  sheet.rule.win-solo: '**عُدَّ نجومك.** كم نجمة نلت بمجموعك؟'
  sheet.rule.win-coop: '**اجمعوا نقاطكم معًا** في النهاية. كم نجمة نلتم؟'
  sheet.rule.turns:
    zero: '**لديك {n} دور.** لكل دور سطر في جدولك، حتى الدور الضائع.'
    one: '**لديك دور واحد.** اكتبه في سطر من جدولك.'
    two: '**لديك دوران.** لكل دور سطر في جدولك، حتى الدور الضائع.'
    few: '**لديك {n} أدوار.** لكل دور سطر في جدولك، حتى الدور الضائع.'
    many: '**لديك {n} دورًا.** لكل دور سطر في جدولك، حتى الدور الضائع.'
    other: '**لديك {n} دور.** لكل دور سطر في جدولك، حتى الدور الضائع.'
  sheet.dice.alike: على كل منهما الأعداد {faces}
  sheet.dice.unlike: على أحدهما الأعداد {first}، وعلى الآخر {second}
  dice.title: نرد ورقي وأقراص دوّارة
  dice.line: حجرا نرد، {dice}.
  dice.nets: النرد
  dice.nets-how: '{scissors} قُصَّ على الخطوط المتصلة. اطوِ على الخطوط المتقطعة. ألصق الألسنة من الداخل.'
  dice.spinners: الأقراص الدوّارة
  dice.spinners-how: ضع مشبك ورق على النقطة، وثبّته برأس قلم رصاص، ثم أدِره بإصبعك.
