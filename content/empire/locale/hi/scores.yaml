kind: catalogue
lang: hi
translated: model
strings:
  sheet.more-rows: पंक्तियाँ खत्म? पन्ने के पीछे लिखो।
  sheet.name: नाम
  sheet.table.sum: पासे और क्षेत्रफल
  sheet.table.bonus: बोनस
  sheet.table.total: कुल
  sheet.table.head-start: बढ़त
