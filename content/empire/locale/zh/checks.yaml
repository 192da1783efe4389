kind: catalogue
lang: zh
translated: model
strings:
  check.aside: '{name}（{aside}）'
  check.interval: 经过{games}局，真实数值可能在{low}到{high}之间，而界限是{limit}。
  check.ringed: 原因已圈出。
  check.cause: 原因：{features}。去掉后，每100局胜{wins}局。
  check.starts.fine: 每一方都有自己的起点。
  check.starts.miscounted: 地图需要一个起点{letter}，现在有{count}个。
  check.starts.crowded: '{player}的起点在{place}，在{share}的对局中画不下第一个长方形：位置被其他玩家占了。请加大棋盘，或改用点数较小的骰子。'
  check.starts.touch: '{first}和{second}的起点在{place}相邻，会互相挡住第一个长方形。'
  check.first-rectangle.fine: 最差情况下，{share}的点数组合在起点处画得下。
  check.first-rectangle.none: '{player}的起点在{place}，任何点数组合都画不下。'
  check.first-rectangle.few: '{player}的起点在{place}，只有{share}的点数组合画得下。'
  check.first-rectangle.only: '{player}的起点在{place}，只有{rolls}画得下。'
  check.double: 两个{number}点
  check.reach.fine: 每一方都能到达每个方格。
  check.reach.squares: 从{place}起，有{count}个方格是{players}到不了的。
  check.reach.fields: 同样到不了的还有：{features}。
  check.reach.commando: 只有空降兵能到那里。
  check.field-size.fine: 每个奖励区都能用某种点数整个盖住。
  check.field-size.no-fields: 地图上没有奖励区。
  check.field-size.blocked: '{place}的{number}奖励区无法赢得：有东西挡着。'
  check.field-size.too-large: '{place}的{number}奖励区无法赢得：它长{length}格、宽{width}格，而最大的点数是{roll}。'
  check.field-size.others: 同样无法赢得的还有：{features}。
  check.side-bias.fine: 起点是均衡的：最差情况下，较好的起点每100局约多胜{about}局，至多{most}局。
  check.side-bias.better: 这一方的起点在{place}，位置较好。
  check.side-bias.worse: 这一方的起点在{place}，位置较差。
  check.first-move-edge.fine: 最差情况下，先后顺序使每100局约多胜{about}局，至多{most}局。
  check.cure.too-large: 让分太多。
  check.cure.enough: 这样，优势会降到每100局多胜{left}局。
  check.cure.just-enough: 这样，优势会降到每100局多胜{left}局，应该刚好够。
  check.cure.doubtful: 最好的让分是 {setting}，但可能不够：每100局仍多胜约{left}局。
  check.cure.no-better: 没有哪种比地图现有的 {setting} 更好。
  check.cure.best: 最好的是 {setting}，每100局仍多胜{left}局。
  check.cure.lower-fields: 请调低位于各方之间的奖励区的数字。
  check.cure.larger-board: 请加大棋盘。
  check.draws: 最差情况是在{style}玩法下，{figure}的对局是平局。
  check.length: 最差情况是在{style}玩法下，每人约画{figure}个长方形。
  check.length.short: 要延长游戏，请加大棋盘或改用点数较小的骰子。
  check.length.long: 要缩短游戏，请缩小棋盘或改用点数较大的骰子。
  check.coverage: 最差情况是在{style}玩法下，一局盖住{figure}的空方格。
  check.choice: 最差情况是在{style}玩法下，{figure}的回合有真正的选择。
  check.lost-turns: 最差情况是在{style}玩法下，每人在终局等待合适的点数，约轮空{figure}次。
  check.skill: 提前想几步的一方对阵随机玩法，能赢{figure}的对局。
