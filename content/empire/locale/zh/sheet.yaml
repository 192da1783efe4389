kind: catalogue
lang: zh
translated: model
strings:
  sheet.title: 乘法帝国
  sheet.rematch: 再赛一局
  sheet.tagline: 掷骰子，算乘法，建起最大的帝国！
  sheet.credit: 改编自 Małopolskie Centrum Nauki Cogiteon 的学习单“Zbuduj swoje IMPERIUM mnożenia”。
  sheet.board-number: '{n}号棋盘'
  sheet.blank-name: 空白棋盘 {size}
  sheet.code: 棋盘代码
  sheet.head-start:
    other: '**让分：**后走的人一开始就有**{n}分**。'
  sheet.head-starts: '**让分：**按先后顺序，各人一开始有**{points}**分。'
  sheet.goal.solo: 你的目标分数：{star} **{good}**   {star}{star} **{better}**   {star}{star}{star} **{best}**
  sheet.goal.coop: 小队的目标分数：{star} **{good}**   {star}{star} **{better}**   {star}{star}{star} **{best}**
  sheet.player.a: 红方
  sheet.player.b: 蓝方
  sheet.player.c: 绿方
  sheet.player.d: 紫方
  sheet.key.starts: 起点
  sheet.key.obstacles: 障碍
  sheet.key.fields: 奖励区
  sheet.key.forest: 森林
  sheet.key.mountains: 高山
  sheet.key.desert: 沙漠
  sheet.key.water: 水域
  sheet.key.obstacle: 城墙
  sheet.key.fertile: 良田
  sheet.key.orchards: 果园
  sheet.key.minerals: 矿产
  sheet.key.science: 科学
