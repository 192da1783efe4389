kind: catalogue
lang: ar
translated: model
strings:
  sheet.more-rows: انتهت الأسطر؟ اكتب على ظهر الورقة.
  sheet.name: الاسم
  sheet.table.sum: النرد والمساحة
  sheet.table.bonus: المكافأة
  sheet.table.total: المجموع
  sheet.table.head-start: نقاط مسبقة
