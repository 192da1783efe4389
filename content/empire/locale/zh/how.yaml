kind: catalogue
lang: zh
translated: model
strings:
  sheet.how: 怎么玩
  sheet.example: 示例
  sheet.rule.begin: '**年龄小的**选一种颜色，先走。然后轮流进行。'
  sheet.rule.begin-named: '**年龄小的**先走，轮流进行。你的颜色就在名字旁边。'
  sheet.rule.begin-many-named: '**年龄最小的**先走。找到你的颜色，按这个顺序轮流：{order}'
  sheet.rule.begin-many: '**年龄最小的**选一种颜色，先走。按这个顺序轮流：{order}'
  sheet.rule.begin-solo: '**你一个人玩。**把你的帝国建得越大越好。'
  sheet.rule.begin-coop: '**你们是一个小队。**每人用一种颜色，轮流走，一起想办法。'
  sheet.rule.roll: '**掷两个骰子。**用两个点数作长和宽，画一个长方形，横竖都行。在里面写上面积。'
  sheet.rule.roll-special: '**掷两个骰子**（{dice}）。用两个点数作长和宽，画一个长方形，横竖都行。在里面写上面积。'
  sheet.rule.grow: '**扩建。**第一个长方形要盖住你的起点。以后每个都要有边挨着你的长方形。不能盖住障碍、长方形和别人的起点。'
  sheet.rule.grow-solo: '**扩建。**第一个长方形要盖住起点。以后每个都要有边挨着已有的长方形。不能盖住障碍和长方形。'
  sheet.rule.bonus: '**奖励。**一步盖住整个奖励区，得分是面积乘区内的数。'
  sheet.rule.double: '**两个都是1？**标出这一格，再掷一次。'
  sheet.rule.commando: '**空降兵** {commando} 每局一次：画过第一个长方形后，可以不掷骰子，任选一个空格占领。之后可以从这里扩建。'
  sheet.rule.stuck: '**画不下？**这次轮空。连续轮空三次就停止。'
  sheet.rule.win: 大家都停止后，**总分最高的获胜。**
  sheet.rule.win-solo: '**数一数星星。**你的总分能得几颗星？'
  sheet.rule.win-coop: 最后**把大家的总分加起来。**你们能得几颗星？
  sheet.rule.turns:
    other: '**你有{n}个回合。**每个回合填表格的一行，轮空也算。'
  sheet.dice.alike: 点数都是{faces}
  sheet.dice.unlike: 一个的点数是{first}，另一个是{second}
  dice.title: 纸骰子和转盘
  dice.line: 两个骰子，{dice}。
  dice.nets: 骰子
  dice.nets-how: '{scissors} 沿实线剪开，沿虚线折好，把粘贴边粘在里面。'
  dice.spinners: 转盘
  dice.spinners-how: 把回形针放在圆点上，用铅笔尖定住，再用手指一弹。
