kind: catalogue
lang: ar
translated: model
strings:
  sheet.title: إمبراطورية الضرب
  sheet.rematch: مباراة الإياب
  sheet.tagline: ارمِ النرد، واضرب العددين، وابنِ أعظم إمبراطورية!
  sheet.credit: مقتبسة من ورقة العمل «Zbuduj swoje IMPERIUM mnożenia» من إعداد Małopolskie Centrum Nauki Cogiteon.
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
