kind: catalogue
lang: ar
translated: model
strings:
  sheet.name: الاسم
  sheet.table.sum: النرد والمساحة
  sheet.table.total: المجموع
  sheet.table.head-start: نقاط مسبقة
  sheet.table.bonus: المكافأة
  sheet.table.points: النقاط
  sheet.plate.commando: المظلّي
  sheet.plate.lost: الأدوار الضائعة
  sheet.plate.rub-out: ضاع دورك؟ ضع علامة. وعندما ترسم من جديد امسح هذه العلامات.
  sheet.plate.turns: الأدوار
  sheet.plate.total: المجموع النهائي
  sheet.plate.winner: الفائز
  sheet.plate.stars: النجوم
  sheet.plate.team-total: مجموع الفريق
  sheet.plate.first-game: لعبتي الأولى
  sheet.plate.both-games: اللعبتان معًا
  sheet.scores.title: ورقة النقاط
  sheet.scores.how: '**سطر واحد لكل مستطيل.** المظلّي هو 1 {times} 1. الدور الضائع لا يأخذ سطرًا: ضع له علامة في ورقة اللوحة.'
