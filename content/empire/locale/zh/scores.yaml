kind: catalogue
lang: zh
translated: model
strings:
  sheet.name: 姓名
  sheet.table.sum: 点数和面积
  sheet.table.total: 总分
  sheet.table.head-start: 让分
  sheet.table.bonus: 奖励
  sheet.table.points: 得分
  sheet.plate.commando: 空降兵
  sheet.plate.lost: 连续轮空
  sheet.plate.rub-out: 轮空一次就打一个勾。只要又画上了，就把这些勾擦掉。
  sheet.plate.turns: 回合
  sheet.plate.total: 最后总分
  sheet.plate.winner: 获胜
  sheet.plate.stars: 星星
  sheet.plate.team-total: 全队总分
  sheet.plate.first-game: 我的第一局
  sheet.plate.both-games: 两局合计
  sheet.scores.title: 记分表
  sheet.scores.how: '**每个长方形记一行。**空降兵记作 1 {times} 1。轮空不占行，在棋盘那一页上打勾。'
