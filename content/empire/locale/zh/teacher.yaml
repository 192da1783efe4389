kind: catalogue
lang: zh
translated: model
strings:
  teacher.title: 教学建议
  teacher.line:
    other: 乘法帝国：{n}张棋盘，每张 {size} 格
  teacher.aim: 教学目标
  teacher.aim-text: 学生练习 **{a} {times} {b}** 以内的乘法，把每个积看作长方形的面积，同时练习乘奖励倍数和累加总分。
  teacher.needs: 课前准备
  teacher.needs-text: 每张棋盘需要：打印好的游戏纸、**两个骰子**（{dice}），每人一支不同颜色的笔。
  teacher.time: 游戏时间
  teacher.time-text:
    other: 每局约**{n}分钟**。模拟对局共约{turns}个回合，按每回合{seconds}秒估算；未在课堂上实测。
  teacher.lesson: 教学过程
  teacher.step.show: '**示范一步。**掷两个骰子，画出长方形，一行一行地数方格。写出乘法算式，再把长方形转个方向，问学生什么变了。'
  teacher.step.hand-out: '**发游戏纸。**一起读规则，并提醒学生看标题下面的一行：那里印着让分或目标分数。'
  teacher.step.play: '**学生游戏。**学生说出每个乘法算式，互相检查答案，每走一步填表格的一行。'
  teacher.step.finish: '**留五分钟收尾。**如果时间不够，就走完这一轮，让每人的回合数相同，再比较总分。'
  teacher.talk: 课后提问
  teacher.ask.turn: 长方形转个方向，面积为什么不变？
  teacher.ask.same: 哪些不同的点数得到了相同的面积？
  teacher.ask.bonus: 在奖励区旁边时，你希望掷出几和几？为什么？
  teacher.ask.late: 快结束时，为什么较小的点数更有用？
  teacher.adapt: 分层教学
  teacher.adapt.support: '**需要帮助的学生**可以数方格、对照乘法口诀表，或两人一队。'
  teacher.adapt.stretch: '**提前完成的学生**可以把棋盘上的面积加起来验算总分，或为剩下的每个奖励区找出最好的点数。'
  teacher.fair: 棋盘公平吗？
  teacher.fair-text: 计算机用{styles}种玩法，在每张棋盘上另外模拟了至少**{games}**局。在完全公平的棋盘上，每人每100局应胜{fair}局。在这些棋盘上，算上让分，处境最有利的一方即使在对其最有利的玩法下，也最多胜约**{worst}**局。
  teacher.fair-limits: 孩子的玩法和计算机不完全一样，单局的胜负也常由骰子决定。
  teacher.fair-turns: 以上数据来自玩到结束的对局。限定回合数时，结果可能不同。
  teacher.goals: 目标分数
  teacher.goals-text: 没有对手，所以没有让分。一星、二星、三星的目标分数是根据每张棋盘的空格、奖励区和骰子估算的。多数对局应能得一颗星；得三颗星需要好的计划和一点运气。
  teacher.boards: 棋盘一览
  teacher.reprint: 游戏纸丢了，可以用代码重新打印：**{command}**
  teacher.figures: 数据为每100局中的局数，取结果最不公平的玩法；±表示误差范围（95%）。**位置优势**和**先手优势**是各自带来的额外胜局。**最高胜率**是处境最有利的一方的胜局数。
  teacher.column.board: 棋盘
  teacher.column.code: 代码
  teacher.column.pupils: 学生
  teacher.column.head-start: 让分
  teacher.column.minutes: 分钟
  teacher.column.side: 位置优势
  teacher.column.first: 先手优势
  teacher.column.chooser: 最高胜率
  teacher.column.goals: 目标
