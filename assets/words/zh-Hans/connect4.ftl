### Simplified Chinese. Model-made: no native speaker has checked this translation.
### 简体中文。本译文由模型生成，未经母语者校对。
###
### Glossary: disc = 棋子, column = 列, row = 行, four = 四连, three = 三连, move = 步,
### threat = 威胁, gap = 空位, block = 挡, on top = 正上方, safe move = 安全的棋,
### open three = 活三, fork = 双杀, stack = 叠杀, chain = 连攻, trap = 陷阱,
### squeeze, waiting game = 等待战, odd and even threat = 奇数行威胁和偶数行威胁, slip = 小失误,
### nudge = 线索, hint = 提示, review = 复盘, moment = 关键点, assisted = 有辅助,
### coach = 教练, puzzle = 谜题, cell = 格, draw = 平局

## The language

language-name = 简体中文
language-direction = ltr
language-fonts = Noto Sans CJK SC, Noto Sans SC, Source Han Sans SC, Microsoft YaHei, Hiragino Sans GB, Heiti SC, WenQuanYi Micro Hei
language-yes = 是, 好, 要, shi, hao
language-no = 否, 不, 不要, fou, bu
language-title = 语言
language-automatic = 跟随设备
language-unavailable = 这种语言没能加载。请检查网络，再选一次。
language-no-font = 这台电脑没有这种语言的字体。请安装{ $font }，再重新启动游戏。

## Joining, and dates

join-stop = { $text }。
join-sentences = { $first }{ $second }
join-list = { $first }、{ $second }
date = { $year }年{ $month }月{ $day }日
date-and-time = { date } { $hour }:{ $minute }

## Any command in a terminal

terminal-disc =
    { $colour ->
        [blue] B
        [green] G
        [red] R
        [purple] P
        [orange] O
       *[white] W
    }
terminal-error = 错误：{ $message }
terminal-note = 注意：{ $message }
terminal-same-colours = 两位玩家不能都用{ colour }

## The game

title = 四子棋
default-name = 玩家{ $number }
name-and-colour = { $name }（{ $colour }）
lone-player = 玩家
colour =
    { $colour ->
        [blue] 蓝色
        [green] 绿色
        [red] 红色
        [purple] 紫色
        [orange] 橙色
       *[white] 白色
    }
opponent =
    { $opponent ->
       *[human] 双人对战
        [beginner] 入门
        [easy] 简单
        [medium] 中等
        [hard] 困难
        [expert] 高手
        [perfect] 完美
        [match] 和我相当
        [remote] 远程对战
    }
which-column = 你要把棋子放进哪一列？
drop-or-pop = 放入一枚，或抽出一枚！
drop-or-swap = 放入一枚，或把第一枚变成你的！
pop-or-draw = 棋盘满了。抽出一枚，或选择平局。
not-a-number = 请输入一个数字。
not-a-column = 请选择列号，从1到{ $last }。
column-full = 第{ $column }列满了，请换一列。
not-your-disc = 只能抽出最底行里你自己的棋子。
no-swap-now = 只有第二步才能拿走第一枚棋子。
no-draw-now = 只有棋盘满了才能选择平局。
placed = { $name }在第{ $row }行第{ $column }列放了一枚{ colour }棋子。
popped = { $name }从第{ $column }列抽出了一枚棋子。
swapped = { $name }拿走了第一枚棋子。
took-the-draw = { $name }选择了平局。
wins = { $name }赢了！
draw = 平局！
another-game = 要再玩一局吗？
your-turn = 轮到你了
turn-of = 轮到{ $name }了
to-move = 该{ $name }下了。
thinking = { $name }正在思考…
looking-for-hint = 正在找提示…
hint-simple = { $topic ->
   *[try] 试试第{ $column }列！
    [win] 下第{ $column }列就赢啦！
    [block] 挡住第{ $column }列！
    }
suggest-after-first-loss = 试试简单点的：{ $level }
suggest-after-wins = { $games }连胜！试试“{ $level }”
suggest-after-losses = 这几局真难。试试“{ $level }”
offer-position = 轮到{ coach-colour }
offer-position-detail = 选一方来下，或者和教练一起看看。
offer-imported = 要下这一局吗？
offer-imported-detail = 这一局来自文件。没选的那局会留在历史里。

## The terminal

no-display = 没有可以打开窗口的显示器，不过`connect4 play`可以在这个终端里玩
no-graphics = 这台机器没有可用的图形接口（Vulkan、Metal、Direct3D或OpenGL），不过`connect4 play`可以在这个终端里玩
no-fonts = 这台电脑没有任何字体。请安装任意一种字体，或用 `connect4 play` 在此终端中玩
no-window = 这个版本没有窗口，不过`connect4 play`可以在这个终端里玩
terminal-welcome = 输入help，看看还能做什么。
terminal-help =
    1到{ $last }     把棋子放进那一列
    hint     要一条线索；再问一次就告诉你哪一列
    undo     收回你的上一步
    quit     不玩了
terminal-nothing-to-undo = 没有可以悔的棋。
terminal-take-the-board = 文件里有一局没下完，你也有一局。要把文件里的那局摆上棋盘吗？另一局会留在历史里。
terminal-nothing-saved = { $folder }里没有存档，所以导出的内容是空的。文件夹选对了吗？
terminal-backup-kept = 这次导出不完整，所以{ $file }保持不变。导出的内容在{ $beside }里。
terminal-board-left = 文件里没下完的那局留在历史里。要把它摆上棋盘，请加上 --take-board 再导入一次。

## Notices

notice-bad-link = 打不开这个链接里的对局。{ $cause }请对方再发一次链接。
notice-bad-exercise-link = 这个链接里的课程或谜题不存在。请对方再发一次链接。
notice-imported = 导入完成，历史里新增了{ $games }局。
notice-import-refused = 没有导入任何内容。{ $cause }
notice-nothing-new = 这个文件里没有新内容，所以什么都没变。
notice-import-changed = 其他改动：{ $parts }。
notice-imported-part = { $part ->
   *[history] 没下完或接着下的对局
    [board] 棋盘
    [scores] 比分
    [progress] 进度
    [players] 名字和颜色
    [settings] 设置
    }
notice-no-file-chosen = 没有选择文件。按“导入”再试一次。
notice-exported = 你的对局已保存到{ $place }。
notice-export-failed = 没有导出任何内容。{ $cause }
notice-left-out = { $file }没有导出。{ $cause }
notice-not-counted = { $file }没有算进去。{ $cause }
notice-damaged = 有个存档损坏了，已另存为{ $file }。如果你有导出的文件，请导入它。
notice-newer-save = 有些存档来自更新的版本，已原样保留。更新游戏就能看到它们。
notice-cannot-read = 无法读取存档，所以这一局可能留不下来。{ $cause }
notice-cannot-save = 无法保存，所以这一局可能留不下来。{ $cause }
notice-storage-not-kept = 你离开期间，这个浏览器可能会清除你的对局。请导出一份备份。也可以安装游戏，再把备份导入进去。
notice-copied = 已复制，想贴到哪里都可以。
notice-copy-by-hand = 请选中这段文字并复制。
notice-engine-unavailable = 电脑对手还没加载好。请检查网络，游戏会继续重试。
file-missing = 没有这个文件或文件夹。请检查名称。
file-forbidden = 游戏无权使用这个存储位置。请检查权限或浏览器设置。
file-full = 没有空间了。请腾出一些空间再试。
file-unavailable = 存储位置无法使用。请确认它还在，然后再试。
file-too-large = 文件超过了{ $megabytes } MB，游戏最多只能读这么大。
file-folder = 这是文件夹。请选择文件。
file-not-a-save = 这不是四子棋的存档。请选择用“导出”生成的文件。
file-damaged = 文件第{ $line }行损坏了。请重新导出，或换一份副本。
file-impossible = 文件中{ $field }的值不可能出现。请重新导出，或换一份副本。
file-newer = 这个文件来自更新的版本。请更新游戏再试。

## Buttons that several screens have

button-undo = 悔棋
button-redo = 恢复
button-hint = 提示
button-reset = 重来
button-yes = 是
button-no = 否
button-new-game = 新的一局
button-try-again = 再试一次
button-share = 分享
button-done = 完成
button-close = 关闭
button-dismiss = 知道了
button-go-back = 返回
field-link = 要复制的文字

## The board and the cards

card-you = 你
card =
    { $name }，{ colour }，{ $seat ->
       *[human] 真人
        [beginner] 入门
        [easy] 简单
        [medium] 中等
        [hard] 困难
        [expert] 高手
        [perfect] 完美
        [match] 和你相当
        [remote] 远程
    }，{ $wins }胜。更改
board-holds =
    { $holds ->
       *[empty] 空
        [blue] 蓝色
        [green] 绿色
        [red] 红色
        [purple] 紫色
        [orange] 橙色
        [white] 白色
    }
board-empty-column = 第{ $column }列，空
board-column = 第{ $column }列，从下往上：{ $discs }
board-cell = 第{ $row }行第{ $column }列：{ $holds }
board-column-score = 第{ $column }列：{ $score }

## Playing

play-show-me-where = 告诉我下哪里
play-first-win = 你第一次战胜了“{ $level }”！
play-farewell = 谢谢你来玩！
offer-title = 给你的一局棋
offer-keep-mine = 保留我的
offer-resume = 下这一局
offer-play-as = 我下{ coach-colour }

## The opponent and the players

opponent-title = 选择对手
opponent-tile = 对手
opponent-computer = 电脑
opponent-two-players = 在这台设备上轮流下
opponent-champion = 冠军
variant-title = 棋盘
variant-preset = { $preset ->
    [little] 小棋盘
   *[classic] 经典
    [popout] 抽子
    [big] 大棋盘
    [wide] 宽棋盘
    [five] 五子
  }
variant-size = { $width } × { $height }
variant-line = 连成{ $discs }子
variant-pop = 抽出一枚
variant-take-first = 拿走第一枚棋子
variant-take-draw = 选择平局
variant-pop-column = 从第{ $column }列抽出你的棋子
variant-fair-start = 公平开局
variant-fair-start-detail = 后手可以拿走第一枚棋子
variant-own-size = 自定义大小
variant-columns = 列数
variant-rows = 行数
variant-connect = 连几子获胜
variant-play = 用这个棋盘玩
opponent-starts = 谁先下
opponent-starts-next = 下一局谁先下
opponent-me = 我
opponent-in-turn = 轮流
opponent-rename = 名字和颜色
animal-name = { $animal ->
   *[chick] 小鸡
    [rabbit] 兔子
    [fox] 狐狸
    [owl] 猫头鹰
    [lion] 狮子
    [robot] 机器人
    [chameleon] 变色龙
    }
animal-call = { $animal ->
   *[chick] 叽叽！
    [rabbit] 蹦蹦！
    [fox] 哦嚯！
    [owl] 咕咕！
    [lion] 嗷呜！
    [robot] 哔哔！
    [chameleon] 哇哦！
    }
animal-hello = { $animal ->
   *[chick] 叽叽！和我玩吧！
    [rabbit] 预备，跳！
    [fox] 我可有几个妙招哦。
    [owl] 咕咕！慢慢来。
    [lion] 让我看看你的勇气！
    [robot] 哔哔。你好，朋友。
    [chameleon] 我和你下得一样！
    }
animal-won = { $animal ->
   *[chick] 叽叽！我做到了！再来？
    [rabbit] 蹦蹦跳，好耶！再来？
    [fox] 妙招成功！再来？
    [owl] 每下一盘都更聪明。
    [lion] 下得真勇敢！再来？
    [robot] 哔哔。真好玩。再来？
    [chameleon] 我的幸运色！再来？
    }
animal-says = { $event ->
   *[thinking] 嗯……
    [blocks] { animal-call }我看见啦！
    [is-blocked] { animal-call }挡得好！
    [missed-win] 哎呀！我错过机会了！
    [forks] { animal-call }我有双杀啦！
    [lost] { animal-call }下得真好！
    [lost-to-fork] { animal-call }好漂亮的双杀！
    [lost-by-slip] 哎呀！被你发现了！
    [drew] { animal-call }我们都很棒！
    }
animal-next = 下一位：{ $name }
stars-count = 星星：{ $stars }／{ $most }
stars-goal = { $goal ->
   *[win] 获胜
    [win-alone] 不用辅助获胜
    [win-second] 后手获胜
    [draw] 平局或获胜
    }
skin-title = 棋盘和棋子
skin-name = { $skin ->
   *[classic] 经典
    [meadow] 草地
    [candy] 糖果
    [frost] 冰霜
    }
player-name = 名字
player-colour = 颜色
player-clear-score = 比分清零

## More

more-title = 更多
more-transfer = 把对局转到另一台设备
more-export = 导出
more-import = 导入
button-install = 安装
settings-title = 设置
settings-theme = 主题
settings-dark = 深色
settings-light = 浅色
settings-contrast = 高对比
settings-text-size = 文字大小
settings-normal = 标准
settings-large = 大
settings-largest = 最大
settings-sound = 声音
settings-off = 关
settings-soft = 轻
settings-medium = 中
settings-loud = 响
settings-motion = 动画
settings-full = 完整
settings-reduced = 减少
settings-column-scores = 每一列的结果
settings-rows = 给双方的行上色
settings-hide = 隐藏
settings-show = 显示
settings-animals = 动物
settings-lively = 热闹
settings-quiet = 安静
read-aloud = 朗读
history-title = 历史
history-loading = 加载中…
history-empty = 你下完的对局会列在这里。
history-newer = 较新
history-older = 较早
history-page = 第{ $page }页，共{ $pages }页
history-win = { $winner }战胜{ $loser }
history-draw = 平局：{ $first }和{ $second }
history-unfinished = 未下完：{ $first }和{ $second }
history-details =
    { $opponent } · { $moves }步{ $assisted ->
        [0] { "" }
       *[1] { " " }· 有辅助
    }
    { $date }
statistics-title = 统计
statistics-won = 胜
statistics-drawn = 平
statistics-lost = 负
statistics-none = 还没有对局
statistics-pair = { $first }对{ $second }
statistics-others = 其他对局
statistics-results = { $won }胜 · { $drawn }平 · { $lost }负
statistics-streaks =
    { $run ->
       *[none] 没有连胜或连败
        [wins]
            { $games ->
                [1] 上一局赢了
               *[other] { $games }连胜
            }
        [losses]
            { $games ->
                [1] 上一局输了
               *[other] { $games }连败
            }
    } · 最长{ $longest }连胜{ $assisted ->
        [0] { "" }
       *[other] { " " }· { $assisted }局有辅助
    }

## Help

help-title = 帮助
help-goal = 两人轮流放棋子，先把四枚连成一线的人赢。
help-goal-of = 两人轮流放棋子，先把{ $discs }枚连成一线的人赢。
help-across = 横着
help-up = 竖着
help-diagonal = 斜着
help-moving = 点一下某一列，或把等着的棋子拖过去。棋盘满了还没有四连，就是平局。点玩家的卡片可以改名字或颜色。
help-coach = 教练
help-hint = 想不出来？问一次得到线索，再问一次就知道下哪一列、为什么。
help-review = 下完一局，看看转折在哪里，再试一次那步棋。
help-column-scores = 在设置里可以显示下每一列之后谁会赢、要几步。
help-puzzles = 找出能赢的那一步。你错过的机会会变成谜题。
help-keys = 按键
key-columns = 1到{ $last }
key-column = 放下棋子
key-aim = 瞄准，或逐步复盘
key-drop = 放下瞄准好的棋子
key-replay = 再玩一局，或不玩
key-ends = 跳到复盘的开头或结尾
key-scroll = 滚动
key-mute = 打开或关闭声音
key-back = 关闭或返回
key-tab = 移到下一个按钮
key-control = Ctrl+{ $key }
key-control-shift = Ctrl+Shift+{ $key }
key-name =
    { $name ->
        [Delete] Delete
        [ArrowLeft] 左
        [ArrowRight] 右
        [ArrowUp] 上
        [ArrowDown] 下
        [PageUp] Page Up
        [PageDown] Page Down
        [Escape] Esc
        [Space] 空格
        [Enter] 回车
        [Home] Home
        [End] End
        [Tab] Tab
       *[other] { $name }
    }

## The review's screen

review-title = 复盘
explore-title = 探索
review-back = 上一步
review-next = 下一步
review-graph = 每一步之后谁占优
review-real-moves = 实战下法
review-play-on = 从这里接着下
review-retry-title = 重下第{ $number }步
review-return = 回到复盘

## The puzzles' screens

puzzles-title = 谜题

## The coach

coach-colour =
    { $colour ->
        [blue] 蓝方
        [green] 绿方
        [red] 红方
        [purple] 紫方
        [orange] 橙方
       *[white] 白方
    }
coach-mover =
    { $mover ->
        [blue] 蓝方
        [green] 绿方
        [red] 红方
        [purple] 紫方
        [orange] 橙方
       *[white] 白方
    }
mover-name =
    { $mover ->
        [you] 你
       *[other] { coach-mover }
    }
coach-rival =
    { $rival ->
        [blue] 蓝方
        [green] 绿方
        [red] 红方
        [purple] 紫方
        [orange] 橙方
       *[white] 白方
    }
rival-name =
    { $rival ->
        [you] 你
       *[other] { coach-rival }
    }
coach-direction =
    { $direction ->
        [across] 在第{ $row }行
        [up] 竖着
       *[diagonal] 斜着
    }
coach-better =
    { $gain ->
        [sooner] 下第{ $better }列赢得更快。
        [longer] 下第{ $better }列能撑得更久。
        [first] 先占第{ $better }列更好。
       *[better] 下第{ $better }列更好。
    }

## The coach: what a move is called, and what a column is worth

coach-label =
    { $label ->
        [missed-win] 错过胜利
        [missed-block] 漏挡
        [under-threat] 下在威胁下方
        [missed-open-three] 错过活三
        [missed-fork] 错过双杀
        [missed-stack] 错过叠杀
        [missed-chain] 错过连攻
        [missed-trap] 错过陷阱
        [missed-squeeze] 错过等待战
        [missed-threat] 错过威胁
        [allowed-open-three] 漏防活三
        [allowed-fork] 漏防双杀
        [allowed-stack] 漏防叠杀
        [allowed-chain] 漏防连攻
        [allowed-trap] 漏防陷阱
        [allowed-squeeze] 漏防等待战
        [allowed-threat] 漏防威胁
        [wasted-threat] 浪费威胁
        [off-centre] 偏离中间
        [slip] 小失误
        [slower-win] 赢得更慢
        [faster-loss] 输得更快
        [good] 好棋
       *[best] 最佳
    }
coach-best-find = 最妙一步
coach-room-for-better = 还能更好
coach-accuracy = 准确率{ $percent }%
coach-accuracy-of = { coach-colour }的准确率：{ $percent }%
coach-win-in = { $moves }步胜
coach-draw = 平局
coach-loss-in = { $moves }步负
coach-wins-now = 马上赢
coach-blocks = 挡住
coach-loses-now = 马上输
coach-too-early = 还看不出
coach-label-allowed-win = 让对方能赢
coach-label-opening-mistake = 开局失误

## The coach: what happened at a move

coach-headline-missed-win = { mover-name }本来可以马上赢。
coach-headline-missed-block = { rival-name }已经{ coach-direction }有了三连。
coach-headline-under-threat = { rival-name }在第{ $column }列有个等着赢的空位。
coach-headline-missed =
    { $motif ->
        [open-three] { mover-name }本来可以做出活三。
        [fork] { mover-name }本来可以做出双杀。
        [stack] { mover-name }本来可以把两个威胁叠起来。
        [chain] { mover-name }本来有必胜的进攻。
        [trap] { mover-name }本来可以设下陷阱。
        [squeeze] { mover-name }本来可以赢下等待战。
       *[threat] { mover-name }本来可以做出威胁。
    }
coach-headline-allowed =
    { $motif ->
        [open-three] 这下{ rival-name }可以做出活三了。
        [fork] 这下{ rival-name }可以做出双杀了。
        [stack] 这下{ rival-name }可以把两个威胁叠起来了。
        [chain] 这下{ rival-name }有了必胜的进攻。
        [trap] 这下{ rival-name }可以设下陷阱了。
        [squeeze] 这下{ rival-name }可以赢下等待战了。
       *[threat] 这下{ rival-name }可以做出威胁了。
    }
coach-headline-found =
    { $motif ->
        [open-three] { mover-name }做出了活三。
        [fork] { mover-name }找到了双杀。
        [stack] { mover-name }把两个威胁叠了起来。
        [chain] { mover-name }找到了必胜的进攻。
        [trap] { mover-name }设下了陷阱。
        [squeeze] { mover-name }打起了等待战。
       *[threat] { mover-name }为后面做好了一个威胁。
    }
coach-headline-wasted-threat = { mover-name }浪费了一个威胁。
coach-headline-off-centre = 下中间更有力。
coach-headline-opening-mistake = 这是看不出原因的开局失误。
coach-headline-win-slipped = 胜利在这里溜走了。
coach-headline-draw-slipped = 平局在这里溜走了。
coach-headline-slower-win = { mover-name }本来可以赢得更快。
coach-headline-faster-loss = { mover-name }本来可以撑得更久。
coach-headline-wins = { mover-name }连成了四子。
coach-headline-saw-danger = { mover-name }发现了危险。
coach-headline-no-way-out = 已经没有办法了。
coach-headline-holds-out = 这局棋早已输定了。
coach-headline-best = 没有比这更好的棋了。
coach-headline-winning-move = 这是制胜的一步。

## The coach: the point of a best move

coach-plays-four = 下第{ $column }列，{ coach-direction }连成四子，这局就赢了。
coach-plays-open-three = 下第{ $column }列，{ coach-direction }做出两头都空的三连。{ rival-name }只能挡一头。
coach-plays-fork = 下第{ $column }列，就有两处能赢：第{ $left }列和第{ $right }列。{ rival-name }只能挡一处。
coach-plays-stack = 下第{ $column }列，第{ $gap }列就有上下两处能赢。{ rival-name }就算挡住下面一处，也会输在上面一处。
coach-plays-chain = 下第{ $column }列，开始一连串威胁。{ rival-name }每个都得挡，直到挡不过来。
coach-plays-too-late = 下第{ $column }列已经晚了。{ rival-name }有两处能赢，哪一步都没法同时挡住。
coach-plays-block = 下第{ $column }列，不让{ rival-name }{ coach-direction }连成四子。
coach-plays-trap = 下第{ $column }列，设下{ $moves }步就能赢的陷阱。{ rival-name }逃不掉。
coach-plays-only-safe = 只有下第{ $column }列，才不会让{ rival-name }在正上方获胜。
coach-plays-squeeze =
    { $lacks ->
        [0] 下第{ $column }列，先等一等。最后{ rival-name }没有安全的棋可下，只好下在第{ $gap }列第{ $row }行的空位下方。
        [1] 下第{ $column }列，做出空位在第{ $gap }列第{ $row }行的三连。最后{ rival-name }没有安全的棋可下，只好下在这个空位下方。
       *[other] 下第{ $column }列，搭起一条空位在第{ $gap }列第{ $row }行的线。最后{ rival-name }没有安全的棋可下，只好下在这个空位下方。
    }
coach-plays-prevents = 下第{ $column }列，阻止了{ rival-name }本可以从第{ $start }列发起的必胜进攻。
coach-plays-waits = 下第{ $column }列，做出空位在第{ $gap }列第{ $row }行的三连。{ rival-name }不能下在这个空位的正下方。
coach-plays-denies = 下第{ $column }列，占住了{ rival-name }本可以做出三连的位置。
coach-plays-centre =
    { $column ->
        [4] 下第{ $column }列，占住中间。经过这一列的四连比其他任何一列都多。
       *[other] 第{ $column }列靠近中间。经过这里的四连比边上多。
    }
coach-plays-prepares = 下第{ $column }列，为进攻做准备。如果{ rival-name }不理，再下第{ $start }列就能走向胜利。
coach-plays-plain-win = 下第{ $column }列，{ mover-name }保持领先。按最佳下法，{ mover-name }{ $moves }步就能赢。
coach-plays-plain-draw = 下第{ $column }列，双方不相上下。按最佳下法是平局。
coach-move-drop = 下第{ $column }列
coach-move-pop = 从第{ $column }列抽出棋子
coach-move-swap = 拿走第一枚棋子
coach-move-draw = 选择平局
coach-proof-wins-now = { $play }，这局就赢了。
coach-proof-loses-now = { $play }，马上就会输。
coach-proof-others-lose = 应该{ $play }。其他下法都会输。
coach-proof-wins = { $play }，{ $moves }步就能赢。
coach-proof-loses = { $play }，{ $moves }步后会输。
coach-proof-draws = { $play }，按最佳下法是平局。
coach-proof-better = { $play }更好。
coach-too-early-who = 现在还看不出谁会赢。
coach-proof-guess = { coach-too-early-who }可以试试{ $play }。
coach-plays-block-line = 下第{ $column }列，挡住对方的连线。

## The coach: a best move that loses all the same

coach-delays-no-safe-column = 没有安全的列了。下第{ $column }列，{ rival-name }就能在正上方获胜。
coach-delays-block = 下第{ $column }列挡住了，但{ rival-name }还是能用{ $moves }步获胜。
coach-delays-only-safe = 只有第{ $column }列不会马上输，但{ rival-name }还是能用{ $moves }步获胜。
coach-delays-plain = 没有哪一步比第{ $column }列撑得更久，但{ rival-name }还是能用{ $moves }步获胜。

## The coach: the point of the move that was missed

coach-misses-four = 要是下第{ $better }列，就能{ coach-direction }连成四子，赢下这局。
coach-misses-open-three = { coach-better }这样能{ coach-direction }做出两头都空的三连，{ rival-name }只能挡一头。
coach-misses-fork = { coach-better }这样第{ $left }列和第{ $right }列两处都能赢，{ rival-name }只能挡一处。
coach-misses-stack = { coach-better }这样第{ $gap }列有上下两处能赢，{ rival-name }没法都挡住。
coach-misses-chain = { coach-better }这样能开始一连串威胁。{ rival-name }每个都得挡，直到挡不过来。
coach-misses-trap = { coach-better }这样能设下{ $moves }步就赢的陷阱，{ rival-name }逃不掉。
coach-misses-squeeze =
    { $lacks ->
        [0] { coach-better }这一步是先等一等。最后{ rival-name }没有安全的棋可下，只好下在第{ $gap }列第{ $row }行的空位下方。
        [1] { coach-better }这样能做出空位在第{ $gap }列第{ $row }行的三连。最后{ rival-name }没有安全的棋可下，只好下在这个空位下方。
       *[other] { coach-better }这样能搭起一条空位在第{ $gap }列第{ $row }行的线。最后{ rival-name }没有安全的棋可下，只好下在这个空位下方。
    }
coach-misses-forced-win = { coach-better }这样{ $moves }步就能赢，因为{ rival-name }会没有安全的棋可下。
coach-misses-prevents = { coach-better }这样能阻止{ rival-name }本可以从第{ $start }列发起的必胜进攻。
coach-misses-waits = { coach-better }这样能做出空位在第{ $gap }列第{ $row }行的三连，{ rival-name }就不能下在这个空位的正下方了。
coach-misses-denies = { coach-better }这样能占住{ rival-name }本可以做出三连的位置。
coach-misses-centre = { coach-better }它比第{ $column }列更靠中间，那里的棋子能组成更多四连。
coach-misses-prepares = { coach-better }这样能为进攻做准备。如果{ rival-name }不理，再下第{ $start }列就能走向胜利。
coach-plain-slower = 下第{ $column }列也能赢，要{ $slow }步。下第{ $better }列只要{ $fast }步。
coach-plain-sooner = 面对完美的下法，哪一列都会输。第{ $better }列能撑{ $slow }步，第{ $column }列能撑{ $fast }步。
coach-plain-win-to-draw = 这一步很难看出来。按完美的下法，第{ $better }列最后能赢，第{ $column }列只能打平。
coach-plain-win-to-loss = 这一步很难看出来。按完美的下法，第{ $better }列最后能赢，第{ $column }列却会输。
coach-plain-draw-to-loss = 这一步很难看出来。按完美的下法，第{ $better }列能打平，第{ $column }列最后会输。

## The coach: the reply that a move allows

coach-answer =
    { $reply ->
        [top] 正上方
       *[other] 第{ $reply }列
    }
coach-allows-four =
    { $gain ->
        [longer] 下了第{ $column }列，{ rival-name }就能{ coach-direction }连成四子。该挡的是第{ $better }列，不过这局棋早已输定了。
       *[better] 下了第{ $column }列，{ rival-name }就能{ coach-direction }连成四子。该挡的是第{ $better }列。
    }
coach-allows-on-top = 下了第{ $column }列，{ rival-name }就能在它的正上方获胜。{ coach-better }
coach-allows-open-three = 下了第{ $column }列，{ rival-name }就能下在{ coach-answer }，{ coach-direction }做出两头都空的三连。{ coach-better }
coach-allows-fork = 下了第{ $column }列，{ rival-name }就能下在{ coach-answer }，同时有两处能赢。{ coach-better }
coach-allows-stack = 下了第{ $column }列，{ rival-name }就能下在{ coach-answer }，有上下两处能赢。{ coach-better }
coach-allows-chain = 下了第{ $column }列，{ rival-name }就能下在{ coach-answer }，用一个接一个的威胁获胜。{ coach-better }
coach-allows-trap = 下了第{ $column }列，{ rival-name }就能下在{ coach-answer }，设下{ $moves }步就赢的陷阱。{ coach-better }
coach-allows-squeeze = 下了第{ $column }列，{ rival-name }就能一直等，等到{ mover-name }没有安全的棋可下，只好下在第{ $gap }列第{ $row }行的空位下方。{ coach-better }
coach-allows-forced-win = 下了第{ $column }列，{ rival-name }就能下在{ coach-answer }，用{ $moves }步获胜。{ coach-better }
coach-allows-waits = 下了第{ $column }列，{ rival-name }就能下在{ coach-answer }，做出空位在第{ $gap }列第{ $row }行的三连。{ coach-better }
coach-throws-away = 第{ $column }列正好下在{ mover-name }自己能赢的空位下方，{ rival-name }就能把它挡住。{ coach-better }
coach-gap-headline = 这个空位决定了胜负。
coach-gap-made = 它在第{ $number }步形成，位于第{ $gap }列第{ $row }行。
coach-gap-parity =
    { $parity ->
        [even] 偶数
       *[odd] 奇数
    }
coach-gap-rows =
    { $mover ->
        [you] { coach-gap-parity }行归你。
       *[other] { coach-gap-parity }行归{ coach-mover }。
    }
coach-gap-out-of-moves =
    { $rival ->
        [you] 你没有安全的棋可下，只好下在它的下方。
       *[other] { coach-rival }没有安全的棋可下，只好下在它的下方。
    }
coach-gap-forced =
    { $rival ->
        [you] 最后你只好堵在它的正下方。
       *[other] 最后{ coach-rival }只好堵在它的正下方。
    }

## The coach: the first step of a hint, which names no column

coach-nudge-win = { mover-name }这一步就能赢。
coach-nudge-open-three = { mover-name }可以做出两头都空的三连。
coach-nudge-fork = { mover-name }可以同时做出两处能赢的地方。
coach-nudge-stack = { mover-name }可以做出上下两处能赢的地方。
coach-nudge-chain = { mover-name }可以用一个接一个的威胁获胜。
coach-nudge-trap = { mover-name }可以设下逃不掉的陷阱。
coach-nudge-squeeze = 可以让{ rival-name }没有安全的棋可下。
coach-nudge-waiting-threat = { mover-name }可以先做出三连，空位留到以后再填。
coach-nudge-attack = { mover-name }可以为进攻做准备。
coach-nudge-block = { rival-name }有获胜的威胁。
coach-nudge-only-safe = 除了一列，下其他列都会让{ rival-name }在正上方获胜。
coach-nudge-danger = { rival-name }已经准备好进攻了。怎么阻止呢？
coach-nudge-rivals-cell = { rival-name }下一步可能做出三连。抢先占住那里。
coach-nudge-centre = 看看中间附近，那里连成四子的办法最多。
coach-nudge-others-lose = 小心：几乎每一步都会输。
coach-nudge-plain-win = 按最佳下法，{ mover-name }{ $moves }步就能赢。
coach-nudge-plain-draw = 按最佳下法，{ mover-name }可以守成平局。
coach-nudge-no-safe-column = 没有安全的列了。
coach-nudge-plain-loss = { rival-name }有必胜的下法，那就尽量拖久一点。

## The coach: the review in the terminal

coach-table-move = 步数
coach-table-player = 玩家
coach-table-column = 列
coach-table-label = 类型
coach-table-worth = 结果
coach-table-better = 更好
coach-table-reason = 原因
coach-table-moment = 关键点{ $moment }/{ $moments }，第{ $number }步之前：{ $label }
coach-table-line = 后续下法（列号）：{ $columns }。

## The review

review-loading = 教练还在加载…
review-starts-by-itself = 教练一到，复盘就开始。
review-opening = 正在复盘…
review-progress = 共{ $moves }步，已检查{ $known }步。
review-checking = 正在检查这一步…
review-none-better = 没有哪一列比第{ $column }列更好。
review-step-back = 往回退，看看是怎么走到这一步的。
review-try-a-line = 放一枚棋子，试试别的下法。
review-moment-count = { $moments }个关键点
review-moment = 关键点{ $moment }/{ $moments }
review-move = 第{ $number }步
review-spoken = { $place }。
review-spoken-move = 第{ $number }步：{ $label }。
review-spoken-own-line = 你的试下：{ $label }。

## The review: trying a move again

retry-side = 你是{ coach-colour }。
retry-win = 用{ $moves }步获胜
retry-block = 找出该挡哪里
retry-play-safe = 找出安全的一列
retry-stop =
    { $motif ->
        [open-three] 阻止活三
        [fork] 阻止双杀
        [trap] 避开陷阱
        [squeeze] 别让自己没棋可下
       *[other] 阻止进攻
    }
retry-hold-out = 撑得更久
retry-keep-win = 保住胜利
retry-hold-draw = 守住平局
retry-improve = 找出更好的一步
retry-lost-already = 这局棋早已输定了，就当练习吧。
retry-block-advice = { coach-rival }马上要连成四子了。
retry-play-safe-advice = 看看你的棋子落下后，正上方的那一格。
retry-other-column = 第{ $column }列不行。哪一列行呢？
retry-won = 你赢了！
retry-won-detail = 这就是这局棋里藏着的胜利。
retry-blocked = 挡住了！
retry-stopped = 你防住了！
retry-right = 就是这步！
retry-lost-anyway = 不过这局棋早已输定了：{ coach-rival }还是能用{ $moves }步获胜。
retry-goes-on = 这比实战的那一步好。

## The review: its screen

review-percent = { $percent }%
review-own-line = 你的试下
review-show-me = 给我看
review-next-moment = 下个关键点
moves-title = 棋谱
moves-none = 还没有落子。
moves-branch = 从第{ $number }步开始的试下
review-losing-move = 致败的一步
review-deciding-gap = 决胜的空位
review-fill-it-up = 填满看看
review-learn-line = 学这个变化

## Show threats

threats-title = 威胁
threats-hide = 隐藏威胁
threats-show = 显示威胁
threats-ready = 实心：棋子现在就能落在那里并获胜。
threats-waiting = 空心：要等它下方的格子填上。
threats-rows = 三角形在奇数行，正方形在偶数行。
threats-help = 在设置里可以标出双方所有能连成四子的格子。开着标记下的对局算作有辅助。

## Lessons

lesson-title =
    { $lesson ->
        [make-four] 连成四子
        [block] 挡住
        [under-threat] 别下在它下方
        [open-three] 活三
        [fork] 双杀
        [stack] 叠杀
        [centre] 中间
        [chain] 连攻
        [seven] 7字形
        [squeeze] 没棋可下
        [odd-and-even] 奇数行和偶数行
        [follow-up] 跟在上面下
        [odd-against-even] 奇数对偶数
        [same-column] 同一列两个威胁
        [spoil-the-count] 打乱奇偶
        [finish] 赢到最后
       *[opening] 怎样开局
    }
lesson-scene-headline =
    { $scene ->
        [make-four-1] 横着四枚
        [make-four-2] 竖着四枚
        [make-four-3] 斜着四枚
        [block-1] { coach-rival }有三连了
        [block-2] 抢先填上空位
        [block-3] 斜线也要看
        [under-threat-1] 悬在空中的威胁
        [under-threat-2] 别给对手搭台阶
        [under-threat-3] 下在别处
        [open-three-1] 两枚，还能变长
        [open-three-2] 三枚，两头都空
        [open-three-3] 挡一次不够
        [fork-1] 两条线交叉的地方
        [fork-2] 同时两个威胁
        [fork-3] 挡一次不够
        [stack-1] 一枚棋子，两条线
        [stack-2] 空位上面还有空位
        [stack-3] 对手一挡，就是台阶
        [centre-1] 角落太挤
        [centre-2] 中间宽敞
        [centre-3] 高一点更好
        [chain-1] 做一个威胁
        [chain-2] { coach-rival }别无选择
        [chain-3] 现在同时两个
        [chain-4] 连攻获胜
        [seven-1] 看到7了吗？
        [seven-2] 7字形叠起两个威胁
        [seven-3] 往上垒过去
        [squeeze-1] 谁都不想下的一列
        [squeeze-2] 把安全的棋下完
        [squeeze-3] 没别处可下了
        [odd-and-even-1] 先手？争奇数行
        [odd-and-even-2] 然后等着
        [odd-and-even-3] 后手？争偶数行
        [odd-and-even-4] 还是等着
        [opening-1] 从中间开始
        [opening-2] 对方叠上来？你也叠
        [opening-4] 留意最下面一行
        [follow-up-1] 跟在上面下
        [follow-up-2] 偶数行都归你
        [follow-up-3] 空位会轮到你
        [odd-against-even-1] 奇数对偶数
        [odd-against-even-2] 填满其余的列
        [odd-against-even-3] 奇数获胜
        [same-column-1] { coach-rival }在等待
        [same-column-2] 钻到下面
        [same-column-3] 下面的先算
        [spoil-the-count-1] 奇偶对你不利
        [spoil-the-count-2] 打乱奇偶
        [spoil-the-count-3] 得救了！
        [opening-3] 不总是中间
        [finish-1] 保住胜利
       *[opening-5] 堵住一头
    }
lesson-scene =
    { $scene ->
        [make-four-1] 把你的四枚棋子连成一线，你就赢了。
        [make-four-2] 这条线可以是竖着的。
        [make-four-3] 也可以是斜着的。斜线最难发现。
        [block-1] 三枚棋子加一个空位就是威胁，再下一枚就赢。
        [block-2] 把你的棋子放进空位，威胁就没了。
        [block-3] 每下一步之前先想想：{ coach-rival }能在哪里连成四子？
        [under-threat-1] { coach-rival }需要第4列的空位，但现在还够不着。
        [under-threat-2] 如果你填上空位下方的那一格，{ coach-rival }就在正上方获胜。
        [under-threat-3] 只要那一格空着，{ coach-rival }就用不上这个空位。
        [open-three-1] 你有两枚并排的棋子，两头都空着。
        [open-three-2] 现在你在左边或右边都能连成四子。
        [open-three-3] { coach-rival }堵住一头，你就在另一头获胜。
        [fork-1] 标出的格子在你的两条线上：一条竖线，一条斜线。
        [fork-2] 一枚棋子在两条线上都做出威胁，这就是双杀。
        [fork-3] { coach-rival }挡住一个威胁，你就用另一个获胜。
        [stack-1] 标出的格子既在你的横线上，也在你的斜线上。
        [stack-2] 你的两个威胁都在第5列。
        [stack-3] { coach-rival }必须填上下面的空位，你就在正上方获胜。
        [centre-1] 这里的棋子只有3种办法连成四子。
        [centre-2] 这里的棋子有7种办法连成四子。
        [centre-3] 这里的第3行有11种。办法越多，以后的威胁就越多。
        [chain-1] 有威胁就必须挡，所以你知道对手下一步会下哪里。
        [chain-2] { coach-rival }挡住了，又轮到你了。
        [chain-3] 多出来的那枚棋子能帮你做出两个威胁。
        [chain-4] 不停地做威胁，直到同时有两个。
        [seven-1] 横着的三枚和斜着的三枚共用一个角，朝哪边都行。
        [seven-2] 两条线都通到第2列，一上一下。
        [seven-3] 等这一列垒到那里，{ coach-rival }只能挡住一个。
        [squeeze-1] 如果{ coach-rival }下第6列，你就在正上方获胜。
        [squeeze-2] 你自己也别下那一列，去占别处最后的空格。
        [squeeze-3] 谁都不能跳过不下。{ coach-rival }只好下在你的威胁下方。
        [odd-and-even-1] 如果你是先手，就在第3行或第5行做一个威胁等着。
        [odd-and-even-2] 棋盘渐渐填满时，奇数行通常归先手。
        [odd-and-even-3] 如果你是后手，就把威胁做在第2、4或6行。
        [odd-and-even-4] 偶数行通常归后手。
        [opening-1] 面对完美的下法，第一步只有这样下才能赢。
        [opening-2] 如果{ coach-rival }下在你的正上方，你也照着下。奇数行就归你了。
        [opening-4] 在最下面并排的两枚棋子可能变成活三。
        [follow-up-1] 你是后手。对方下在哪一列，你就下在哪一列。
        [follow-up-2] { coach-rival }得到第1、3、5行，你得到第2、4、6行。
        [follow-up-3] 你的空位在偶数行，所以一定归你。
        [odd-against-even-1] 你是先手，在奇数行等待。{ coach-rival }在偶数行等待。
        [odd-against-even-2] 别下在两个空位的下方，去填其他的列。
        [odd-against-even-3] { coach-rival }先无棋可下。奇数行的威胁胜过另一列偶数行的威胁。
        [same-column-1] 这个威胁在{ coach-rival }的行里。不去管它，它就会赢。
        [same-column-2] 在同一列更低的地方做一个威胁。
        [same-column-3] 每列都从下往上填，所以上面的威胁来不及。
        [spoil-the-count-1] { coach-rival }是先手，在奇数行等待。照这样下去你会输。
        [spoil-the-count-2] 在另一列的奇数行做一个自己的威胁。
        [spoil-the-count-3] 两列都不能下，{ coach-rival }先无棋可下，只好放弃威胁。
        [opening-3] 对方下在第2、3、5或6列后，下中间会丢掉胜利。要往外下。
        [finish-1] 每一局都已是胜势，而且离结束越来越远。最后一局是空棋盘。
       *[opening-5] 马上紧挨着它们下，晚了就来不及了。
    }
lesson-task =
    { $task ->
        [block] 挡住{ coach-rival }
        [stay-safe] 选安全的一列
        [stop-open-three] 阻止活三
        [most-fours] 占最好的一格
        [keep-win] 赢下这一局
        [hold-draw] 守住平局
       *[open] 找出最好的开局
    }
lesson-advice =
    { $topic ->
        [make-four] 找到你的三枚棋子和一个空位。
        [open-three] 做出两头都空的三连。
        [fork] 找一步能做出两个威胁的棋。
        [stack] 在同一列做出两个威胁。
        [chain] 每一步都做威胁，最后同时做两个。
        [seven] 摆好7字形，再往上垒到它的空位。
        [squeeze] 让{ coach-rival }只能下在你的威胁下方。
        [opening] { coach-rival }忘了留意最下面一行。
        [block] { coach-rival }能在哪里连成四子？
        [stay-safe] 别下在{ coach-rival }空位的正下方。
        [stop-open-three] { coach-rival }马上要做出两头都空的三连了。
        [most-fours] 哪一格连成四子的办法最多？
        [follow-up] 一直跟在同一列下，直到最后。
        [odd-and-even] 在自己的行里做一个威胁，然后等待。
        [odd-against-even] 保住奇数行的威胁，比对方撑得更久。
        [same-column] 在对方威胁的下方做一个威胁，然后等待。
        [spoil-the-count] 在另一列的奇数行做一个威胁。
        [finish] { coach-rival }的防守毫无破绽。别让胜利溜走。
       *[open] 你是先手。哪一列能保住胜利？
    }
lesson-right =
    { $task ->
        [block] 你及时填上了空位。
        [stay-safe] { coach-rival }没法在这枚棋子的正上方获胜。
        [stop-open-three] 现在没地方做活三了。
        [keep-win] 你把胜利保持到了最后。
        [hold-draw] 你救回了看似要输的一局。
       *[open] 这样你仍然领先。
    }
lesson-let-go =
    { $task ->
        [hold-draw] 这样平局就溜走了
       *[keep-win] 这样胜利就溜走了
    }
lesson-most-fours = 这一格有{ $fours }种办法连成四子。
lesson-fewer-fours = 这一格有{ $fours }种办法连成四子。还有一格更多。
lesson-finished = 这一课学完了！
lesson-place = { $number }/{ $count }
lesson-watch = 看一看
lesson-next = 下一步
lesson-try = 你来试试
lesson-following = 下一课
lesson-play-perfect = 挑战完美

## Puzzles and exercises on the board

drill-win-in =
    { $moves ->
        [1] 连成四子
       *[other] 用{ $moves }步获胜
    }
drill-defend = 找出唯一的防守
drill-play-win = 你是{ coach-mover }。只有一列能做到。
drill-play-defend = 你是{ coach-mover }。下其他列都会输。
drill-play-own = 你是{ coach-mover }。这是你下过的一局里的局面。
drill-checking = 我看看…
drill-right-so-far = 对了！继续
drill-right = 就是这步！
drill-solved = 解开了！
drill-made-four = 你连成了四子。
drill-beat-defence = 你攻破了最好的防守。
drill-wrong = 不是这步
drill-not-four = 还没连成四子
drill-fills-board = 这一步填满了棋盘，却没有四连。
drill-wins-on-top = 这一步正好在威胁下方，所以{ coach-rival }在正上方获胜。
drill-wins-now = { coach-rival }在第{ $reply }列连成四子。
drill-wins-soon = { coach-rival }接着下第{ $reply }列，用{ $moves }步获胜。
drill-wins-later = { coach-rival }接着下第{ $reply }列，占了上风。
drill-draws = { coach-rival }接着下第{ $reply }列，现在能守成平局了。
drill-lasts-longer = { coach-rival }接着下第{ $reply }列。你还能赢，只是没那么快。

## The daily puzzle

daily-title = 今日谜题
daily-share-button = 分享成绩
daily-streak = 连续{ $days }天
daily-open = 每天一道新题
daily-solved =
    { $tries ->
        [1] 一次就解开了
       *[other] 试了{ $tries }次解开
    }
daily-solved-with-hint = 用提示解开了
daily-share =
    四子棋每日谜题，{ $date }
    { $squares }
    连续{ $streak }天

## The Learn page, and the screen of a puzzle

learn-title = 学习
learn-rating = 解题等级分
learn-own = 来自你的对局
learn-wins = 找出胜招
learn-defences = 防守
learn-lessons = 课程
learn-chapter =
    { $chapter ->
        [odd-and-even] 奇数与偶数
        [beat-perfect] 战胜完美
       *[tactics] 入门与战术
    }
learn-start = 开始
learn-continue = 继续
learn-finished = 已完成
learn-next-puzzle = 下一题
learn-more-puzzles = 更多谜题
learn-difficulty = 难度
learn-difficulty-value = 约{ $rating }
learn-match-me = 你变强，它也变强
learn-your-rating = 你的等级分：{ $rating }
learn-rating-change = 你的等级分：{ $rating }（{ $change }）
puzzle-themes = 主题
puzzle-replay = 再来一次
puzzle-theme =
    { $theme ->
        [open-three] 活三
        [fork] 双杀
        [stack] 叠加威胁
        [chain] 连续威胁
        [trap] 陷阱
        [odd-threat] 奇数行威胁
        [even-threat] 偶数行威胁
        [block] 封堵
        [defence] 防守
       *[four] 连成四子
    }
puzzle-idea =
    { $theme ->
        [open-three] 活三：只能堵住一头。
        [fork] 双杀：一子做出两个威胁。
        [stack] 叠加威胁：堵住下面的，上面的就归你。
        [chain] 连续威胁：一个接一个，最后两个同时出现。
        [trap] 陷阱：安静的一步，却无路可逃。
        [odd-threat] 奇数行威胁：一直等到对方没有安全的棋。
        [even-threat] 偶数行威胁：一直等到对方没有安全的棋。
        [block] 封堵：你及时填上了空位。
        [defence] 防守：你在进攻开始前就阻止了它。
       *[four] 你连成了四子。
    }
opening-title = 开局
opening-side =
    { $side ->
        [second] 开局：你后手
       *[first] 开局：你先手
    }
opening-known = 已掌握 { $known }/{ $lines }
opening-due = 今天要练的变化：{ $lines }。
opening-none-due = 今天的变化练完了。
opening-from-game = 其中一个来自你的对局。
opening-answer = 第{ $column }列之后的变化：3个点中的{ $dots }个
opening-next = 下一个变化
opening-one-more = 再来一个
opening-learn = 新着法：下第{ $column }列
opening-recall = 你下哪里？
opening-answered = { coach-rival }下在了第{ $column }列。
opening-you-start = 你先下。
opening-other-move = 不是这个变化
opening-other-move-detail = 这步一样好，但这个变化是另一步。
opening-done = 变化完成！
opening-done-detail =
    { $side ->
        [second] 没有哪一步能让对方更为难。
       *[first] 只要下得最好，这一局就是你的了。
    }
opening-nudge =
    { $part ->
        [left] 看左边。
        [right] 看右边。
       *[centre] 在中间。
    }

## The progress page

progress-title = 你的进步
progress-summary = 已解开{ $puzzles }道谜题
progress-accuracy = 准确率
progress-percent = { $percent }%
progress-accuracy-note =
    { $games ->
        [0] 玩一局，教练就会帮你算出来。
        [1] 来自你的第一局。
       *[other] 你最近的{ $games }局和它们的平均值。
    }
progress-rating-note =
    { $puzzles ->
        [0] 解一道谜题，等级分就会变化。
       *[other] 来自{ $puzzles }道谜题。
    }谜题的难度是根据各级电脑的解题表现估计的。
progress-graph = 从{ $first }变成了{ $last }。
progress-mistake = 你最常犯的错误
progress-mistake-count =
    { $out_of ->
        [1] 你上一局里出现过。
       *[other] 你最近的{ $out_of }局里，有{ $games }局出现过。
    }
progress-practise = 练一练
progress-best = 最佳：{ $days }
progress-this-week = 本周 { $change }
progress-days = 每日谜题
progress-stars = 星星

## Positions that cannot be read

position-blank = 这里没有局面。请输入4453这样的棋步、链接或棋盘。
position-too-long = 太长了，不可能是一个局面。
position-not-in-link = 这个链接里没有局面。
position-link-cut-off = 链接在棋步之前被截断了。请向对方要完整的链接。
position-link-first = 链接损坏了：没有写明谁先下。
position-link-setup = 链接损坏了：没有写明预先摆了几枚棋子。
position-link-board = 链接损坏了：游戏里没有它写的那种棋盘。
position-number = 电子表格把这些棋步变成了数值，有些可能已经丢失。
position-column-full = 第{ $number }步下在第{ $column }列，但这一列已经满了。
position-game-over = 第{ $number }步是在对局结束之后下的。
position-not-allowed = 第{ $number }步在这个棋盘上不能下。
position-zero = 第{ $number }步是0，但列号是1到7。
position-past-six = 第{ $number }步的数太大了：这里的列号是0到6。
position-not-a-column = 第{ $number }步是“{ $written }”，但列号是1到7。
position-wrong-row = 第{ $number }步写的是第{ $written }行，但棋子会落在第{ $row }行。
board-row-length = 文本第{ $line }行有{ $cells }格，但棋盘一行是7格。
board-row-count = 这个棋盘有{ $rows }行。请给出全部6行，或只给有棋子的行。
board-missing-row = 这个棋盘少了一行。
board-wrong-size = 文本第{ $line }行不符合{ $width } × { $height }的棋盘。
board-cell-count = 这个棋盘有{ $cells }格，但棋盘应该是42格。
board-third-symbol = 文本第{ $line }行有“{ $symbol }”，但棋盘上只有两种棋子。
board-junk = 文本第{ $line }行有一格既不是棋子，也不是空格。
board-floating = 第{ $row }行第{ $column }列的棋子下面是空的。
board-opener-unknown = 从棋盘上看不出是“{ $one }”还是“{ $other }”先下。请把先手的棋子写成X，另一方写成O。
board-opener-absent = 棋盘上没有“{ $symbol }”棋子，所以它不可能是先手。
board-mover-absent = 棋盘写着该“{ $symbol }”下，但上面没有这种棋子。
board-several = 从文本第{ $line }行起还有别的局面。请一次只给一个。
board-count = 棋子数是{ $opener }比{ $other }，但先手的棋子应该一样多或多一枚。
board-played-on = 下不出这样的棋盘：连成四子后还在继续下。
board-no-order = 下不出这样的棋盘：双方不可能是轮流下的。
board-too-many-orders = 没有找到能下成这个棋盘的顺序。请改为输入棋步。

## The editor

editor-title = 摆棋盘
editor-tap-to-add = 点一列，加一枚棋子。
editor-tap-to-add-or-change = 点一下，加一枚棋子或换颜色。
editor-tap-to-remove = 点棋子，把它拿走。
editor-column-full = 第{ $column }列满了。
editor-to-move = 下一步轮到{ coach-colour }。
editor-who-is-next =
    { $discs ->
        [0] 棋盘是空的。谁先下？
       *[other] 各有{ $discs }枚。接下来谁下？
    }
editor-won = { coach-colour }已经赢了。
editor-drawn = 棋盘满了，是平局。
editor-too-few = { coach-colour }还差{ $discs }枚棋子。
editor-played-on = 分出胜负后还在继续下。
editor-too-many-orders = 没有找到能走成这个局面的顺序。
editor-no-order = 对局里棋子不可能这样叠。
editor-disc-is = 第{ $row }行第{ $column }列是{ colour }。
editor-removed = 已拿走第{ $row }行第{ $column }列的棋子。
editor-pasted = 已粘贴。
editor-cleared = 已清空。
editor-undone = 已撤销。
editor-take-disc = { colour }棋子
editor-eraser = 橡皮
editor-add = 在第{ $row }行第{ $column }列加一枚{ colour }棋子
editor-change = 更换第{ $row }行第{ $column }列的{ colour }棋子
editor-remove = 拿走第{ $row }行第{ $column }列的{ colour }棋子
editor-remove-top = 拿走第{ $column }列最上面的棋子
editor-best-move = 最佳一步
editor-play = 从这里开始下
editor-review = 复盘
editor-clear = 清空
editor-paste = 粘贴
editor-type = 输入局面
position-field = 棋步、链接或棋盘
position-how = 按下棋的顺序输入列号，也可以粘贴。
position-discs = 一共{ $discs }枚棋子。
position-set-up = 摆好
key-other-colour = 摆棋盘：换另一种颜色
key-remove = 摆棋盘：拿走棋子
key-paste = 摆棋盘：粘贴

## Playing a friend far away

online-code-length = 邀请码由8个字母和数字组成，比如K7QM 2XPD。
online-code-character = 邀请码里不会有“{ $character }”。请检查一下。
online-link-address = 这不是服务器地址。地址应该像 https://example.org 或 192.168.1.5:4444 这样。
online-link-no-code = 这个链接的#后面没有邀请码，所以不是邀请。
online-link-no-server = 只有邀请码，不知道对局在哪台服务器上。请使用完整的链接。
online-link-damaged = 链接损坏了，或者不完整。请让朋友再发一次。
online-link-own = 这是给朋友的链接。发过去，朋友会再发一个回来。
online-link-old = 这是这局棋早些时候的链接。下面是现在的局面。
online-link-differs = 这个链接里的棋步和你保存的这局棋不一样。
online-reaction-hello = 你好！
online-reaction-good-move = 好棋！
online-reaction-wow = 哇！
online-reaction-oops = 哎呀！
online-reaction-thinking = 让我想想…
online-reaction-good-game = 下得真开心！
online-refusal-seat-taken = 两个座位都有人了，你正在观战。
online-refusal-withdrawn = 你的朋友撤回了这个邀请。
online-refusal-not-seated = 只有两位玩家才能这样做。
online-refusal-no-opponent = 你的朋友还没加入。
online-refusal-not-your-turn = 还没轮到你。
online-refusal-column-full = 这一列满了，请换一列。
online-refusal-illegal-move = 这里不能这样走。
online-refusal-game-over = 对局已经结束了。
online-refusal-game-not-over = 对局还没结束。
online-refusal-late = 棋盘先变了，所以刚才的不算。
online-refusal-nothing-to-take-back = 你没有可以悔的棋。
online-refusal-already-declined = 你的朋友已经拒绝了。
online-refusal-not-asked = 没有人请求悔棋。
online-refusal-not-organiser = 只有组织者才能这样做。
online-refusal-not-in-tournament = 比赛中不能这样做。
online-refusal-tournament-full = 这场比赛已满，最多{ $players }人。
online-refusal-tournament-over = 比赛已经结束。
online-refusal-too-few-players = 比赛至少需要两名棋手。
online-refusal-unknown-push-service = 这台服务器不向你的浏览器的服务发送通知。
online-refusal-too-many-tournaments = 你的网络创建的比赛太多了。请等一分钟。
online-refusal-no-such-room = 没有这个邀请码的对局。可能输错了，也可能对局已过期。
online-refusal-damaged = 服务器上这局棋的记录损坏了。
online-refusal-client-too-old = 这个版本的四子棋太旧，服务器不支持。请刷新页面或更新程序。
online-refusal-server-too-old = 服务器太旧，不支持这个版本的四子棋。请让管理员更新它。
online-refusal-bad-message = 服务器读不懂一条消息。
online-refusal-unavailable = 暂时连不上对局。
online-refusal-cannot-store = 服务器暂时无法保存对局。请告诉管理员。
online-refusal-too-large = 有条消息超过了服务器允许的长度。
online-refusal-too-fast = 消息发得太快，超过了服务器的限制。
online-refusal-too-slow = 这个连接太久没有说明要进哪一局。
online-refusal-not-reading = 这个连接不再回应服务器了。
online-refusal-too-many-rooms = 你的网络开了太多对局。请等一分钟。
online-refusal-too-many-wrong-codes = 你的网络发来了太多错误的邀请码。请等一分钟。
online-refusal-too-many-watchers = 这局棋的观战人数已满。
online-refusal-too-many-sockets = 你的网络上同时打开的对局太多了。
online-refusal-unknown = 服务器发来了这个版本的四子棋看不懂的内容。
online-refusal-wrong-origin = 这台服务器不接受来自那个网站的玩家。管理员可以用 --origin 允许该网站。
online-no-site =
    这是一台四子棋服务器，没有自己的网页。
    要加入对局，请把这个链接粘贴到四子棋窗口里，或运行：connect4 play --join LINK
online-here = { $name }来了。
online-away = { $name }离开了。
online-offline = 你掉线了。正在重试…
online-bad-certificate = 这台设备不信任服务器的证书。证书可能已过期，或者本机的时间不对。
online-back = 你重新连上了。
online-reacted = { $name }：{ $reaction }
online-resigned = { $name }认输了。
online-take-back-sent = 你已向{ $name }请求悔棋。
online-take-back-declined = { $name }想接着下。
online-taken-back = 这步棋已经收回。
online-rematch-sent = 正在等{ $name }回答…
online-rematch-declined = { $name }不想再下一局了。
online-no-coach = 和远方的朋友下棋时不能用教练。下完以后可以复盘。
online-not-built = 这个版本不能联网对战：请用 --features online 构建
online-cannot-reach = 无法在{ $server }上对战：{ $cause }
online-no-answer = 服务器没有响应
online-terminal-invitation = 把这个链接或邀请码{ $code }发给朋友。正在等朋友…
online-terminal-playing = 你的对手是{ $friend }。你的棋子是{ colour }的。
online-terminal-take-back-asked = { $name }请求悔棋。请输入“是”或“否”，也可以直接接着下。
online-terminal-come-back = 座位给你留着。要回来请运行：connect4 play --join '{ $link }'
online-terminal-send-link = 把这个链接发给你的朋友。对方可以把它粘贴到游戏里，或交给 connect4 play --join：
online-not-on-list = 你的列表里没有代码为 { $code } 的对局
online-resign-first = 那一局还在进行：请先认输，免得你的朋友一直等
online-remove-needs-force = 那一局还有内容没有发出：加上 --force 才会移除
online-terminal-help =
    1到7     把棋子放进那一列
    undo     请求收回你的上一步
    resign   这一局认输
    quit     先离开，保留座位
    hello, nice, wow, oops, hmm, gg   发一句快捷语

## Friends far away, in the window and the page

online-invite = 邀请
online-title = 和远方的朋友下棋
online-your-name = 你的名字
online-start = 邀请朋友
online-start-detail = 朋友打开链接就能下
online-start-needs-server = 请先在下面填写服务器地址
online-host = 在本地网络开一局
online-host-detail = 适合连着同一个Wi-Fi的朋友
online-by-links = 互发链接下棋
online-by-links-detail = 每一步都是一个链接，不需要服务器
online-have-code = 我有邀请码
online-code-field = 邀请码或链接
online-code-how = 输入朋友的邀请码，或粘贴链接。
online-open = 打开
online-server = 服务器
online-games = 你的对局
online-remove = 从列表中移除
online-remove-question = 这一局还有内容没有发出。如果移除，你的朋友就再也收不到了。
online-remove-anyway = 仍然移除
online-keep = 保留
online-cannot-host = 这个窗口没法开局。可能别的窗口已经开了，或者端口被占用。
online-no-local-network = 这台电脑不在任何局域网里，朋友连不上它。请连上 Wi-Fi 后再试。
online-connecting = 正在连接…
online-unreachable = 连不上这一局
online-seat-kept = 你的座位会一直保留，直到你移除它。
online-waiting = 正在等朋友…
online-move-meanwhile = 你现在就可以走第一步。
online-invited = 朋友邀请你下棋
online-invited-by = { $name }邀请你下棋
online-join = 加入
online-send-link = 发送链接
online-show-invitation = 显示邀请
online-send-move = 发送这一步
online-move-then-send = 先走一步，再发给你的朋友。
online-send-again = 再发一次链接
online-picture = 链接的二维码
online-you = 你
online-card-here = 在线
online-card-away = 离开
online-card-by-links = 互发链接
online-card-empty = 还没来
online-card = { $name }，{ $status }，{ $wins }胜
online-offline-playing = 你掉线了。重新连上后，你下的棋会发出去。
online-offline-clock = 你已离线，棋钟仍在走。正在重试…
online-offline-unsent = 你已离线。你的这步棋已保存，但还没有发出。
online-server-away = 服务器没有响应。正在重试…
online-watching = 你正在观战。
online-watchers = { $count }人正在观战。
online-take-back-asked = { $name }请求悔棋。
online-rematch-asked = { $name }想再下一局。你呢？
online-last-game = 上一局结束了。{ $result }
online-leave = 离开
online-react = 快捷语
online-resign = 认输
online-resign-question = 这一局要认输吗？你的朋友会获胜。
online-give-up = 认输
online-play-on = 接着下
online-row-turn = 轮到你了
online-row-their-turn = 轮到对方
online-row-asked = 等你回答
online-row-unsent = 你的这一步还没发出
online-row-withdrawing = 尚未撤回
online-row-result = 看看结果
online-banner = { $name } · { $state }
online-window-title = （{ $games }）轮到你了 · { $title }
clock-title = 计时
clock-two-players = 双人计时对局
clock-none = 不计时
clock-days = { $days } 天
clock-days-each = 每步 { $time }
clock-minutes = 计时 { $clock }
clock-how = 3 + 2 表示每人三分钟，每走一步加两秒。
clock-play = 开始
clock-out-of-time = { $name }超时了。
clock-hours = { $hours }小时{ $minutes }分
clock-face = { $name }还剩 { $time }
clock-seconds-left = 还剩 { $seconds } 秒
online-options = 棋盘和计时
online-options-done = 完成
online-setup = { $board } · { $clock }
online-friend-starts = 朋友
online-nudge = 把链接发给{ $name }
online-nudge-message = 我在 { title } 里走了一步，该你了： { $link }
online-alerts-on = 轮到我时通知我
online-alerts-off = 不再通知
online-alerts-refused = 这个浏览器不允许游戏发送通知。
tournament-title = 比赛
tournament-new = 举办比赛
tournament-new-detail = 适合班级或俱乐部
tournament-create = 创建比赛
tournament-rounds = 轮数
tournament-round = 第 { $round } 轮，共 { $rounds } 轮
tournament-games-left = 还剩 { $games } 局
tournament-next-round = { $seconds } 秒后开始下一轮
tournament-needs-players = 等待选手回来
tournament-over = 最终排名
tournament-standings = 排名
tournament-players = 选手：{ $players } 人
tournament-standing = 第 { $place } 名，{ $name }，{ $points } 分
tournament-step = 第 { $place } 名：{ $names }
tournament-board = { $one } 对 { $two }。{ $state }
tournament-start = 开始第一轮
tournament-you-are-in = 报名成功！第一局会自动出现在这里。
tournament-you-wait = 下一局会自动出现在这里。
tournament-you-sit-out = 这一轮你轮空，得一分。
tournament-you-removed = 组织者已把你移出比赛。
tournament-settled = 这一局由比赛判定。
tournament-you-missed = 你错过了一局。说一声你回来了，才会再给你配对。
tournament-come-back = 我回来了
tournament-play-too = 我也参加
tournament-to-game = 去下你的那一局
tournament-review = 复盘你的对局
tournament-save = 保存成绩
tournament-stop = 提前结束
tournament-end-question = 现在为所有人结束比赛吗？还在进行的对局算作平局。
tournament-end = 结束比赛
tournament-leave-question = 要退出比赛吗？积分会保留，之后还能再加入。
tournament-leave = 退出比赛
tournament-player-name = 选手的名字
tournament-rename = 修改名字
tournament-remove = 移出比赛
tournament-settle = 裁定这一局
tournament-settle-how = 这一局会立即按你选的结果结束。
tournament-settle-win = { $name }获胜
tournament-settle-draw = 平局
tournament-terminal-made = 棋手打开这个链接，或输入代码 { $code }。
tournament-terminal-resume = 比赛继续进行。要回来，请运行：`connect4 tournament --resume { $code }`
tournament-terminal-come-back = 按 Enter 参加下一轮。
tournament-terminal-help =
    start          开始第一轮
    settle N 1     判第N台第一位棋手胜
    settle N 2     判第二位棋手胜
    settle N =     判为平局
    rename N NAME  修改第N位棋手的名字
    remove N       移出第N位棋手
    end            立即结束比赛
    quit           离开，比赛继续

## The page, before the game has arrived

page-loading = 正在加载四子棋…
page-column = 第{ $column }列
page-placed = 一枚棋子落在了第{ $row }行第{ $column }列。
page-replied = 电脑在第{ $row }行第{ $column }列放了一枚棋子。
page-grid = 棋盘，从最上面一行往下
page-reload = 刷新
page-no-webgl = 这个游戏需要WebGL 2，但这个浏览器不支持。请在设置里打开硬件加速，或换一个浏览器。
page-no-download = 游戏下载失败。请检查网络，然后刷新页面。
page-no-start = 游戏无法启动。请更新浏览器，或换一个试试。
page-stopped = 游戏停止了。刷新页面就能从刚才的地方继续。
