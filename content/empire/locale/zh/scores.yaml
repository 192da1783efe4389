kind: catalogue
lang: zh
translated: model
strings:
  sheet.more-rows: 表格不够用？写在背面。
  sheet.name: 姓名
  sheet.table.sum: 点数和面积
  sheet.table.bonus: 奖励
  sheet.table.total: 总分
  sheet.table.head-start: 让分
