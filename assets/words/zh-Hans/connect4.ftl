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
not-a-number = 请输入一个数字。
not-a-column = 请选择列号，从1到7。
column-full = 第{ $column }列满了，请换一列。
placed = { $name }在第{ $row }行第{ $column }列放了一枚{ colour }棋子。
wins = { $name }赢了！
draw = 平局！
another-game = 要再玩一局吗？
your-turn = 轮到你了
turn-of = 轮到{ $name }了
to-move = 该{ $name }下了。
thinking = { $name }正在思考…
looking-for-hint = 正在找提示…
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
no-window = 这个版本没有窗口，不过`connect4 play`可以在这个终端里玩
terminal-welcome = 输入help，看看还能做什么。
terminal-help =
    1到7     把棋子放进那一列
    hint     要一条线索；再问一次就告诉你哪一列
    undo     收回你的上一步
    quit     不玩了
terminal-nothing-to-undo = 没有可以悔的棋。
terminal-take-the-board = 文件里有一局没下完，你也有一局。要把文件里的那局摆上棋盘吗？另一局会留在历史里。

## Notices

notice-bad-link = 打不开这个链接里的对局。{ $cause }请对方再发一次链接。
notice-imported = 导入完成，历史里新增了{ $games }局。
notice-import-refused = 没有导入任何内容。{ $cause }
notice-no-file-chosen = 没有选择文件。按“导入”再试一次。
notice-exported = 你的对局已保存到{ $place }。
notice-export-failed = 没有导出任何内容。{ $cause }
notice-left-out = { $file }没有导出。{ $cause }
notice-damaged = 有个存档损坏了，已另存为{ $file }。如果你有导出的文件，请导入它。
notice-newer-save = 有些存档来自更新的版本，已原样保留。更新游戏就能看到它们。
notice-cannot-read = 无法读取存档，所以这一局可能留不下来。{ $cause }
notice-cannot-save = 无法保存，所以这一局可能留不下来。{ $cause }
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
board-truth = 第{ $column }列：{ $truth }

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
opponent-wins = { $wins }胜
opponent-beaten = 已战胜
opponent-not-beaten = 未战胜
opponent-never-errs = 从不出错
opponent-starts = 谁先下
opponent-starts-next = 下一局谁先下
opponent-me = 我
opponent-in-turn = 轮流
opponent-rename = 名字和颜色
player-name = 名字
player-colour = 颜色
player-clear-score = 比分清零

## More

more-title = 更多
more-transfer = 把对局转到另一台设备
more-export = 导出
more-import = 导入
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
settings-truths = 每一列的结果
settings-hide = 隐藏
settings-show = 显示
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
help-across = 横着
help-up = 竖着
help-diagonal = 斜着
help-moving = 点一下某一列，或把等着的棋子拖过去。棋盘满了还没有四连，就是平局。点玩家的卡片可以改名字或颜色。
help-coach = 教练
help-hint = 想不出来？问一次得到线索，再问一次就知道下哪一列、为什么。
help-review = 下完一局，看看转折在哪里，再试一次那步棋。
help-truths = 在设置里可以显示下每一列之后谁会赢、要几步。
help-puzzles = 找出能赢的那一步。你错过的机会会变成谜题。
help-keys = 按键
key-columns = 1到7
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
coach-headline-win-slipped = 胜利在这里溜走了。
coach-headline-draw-slipped = 平局在这里溜走了。
coach-headline-slower-win = { mover-name }本来可以赢得更快。
coach-headline-faster-loss = { mover-name }本来可以撑得更久。
coach-headline-wins = { mover-name }连成了四子。
coach-headline-saw-danger = { mover-name }发现了危险。
coach-headline-no-way-out = 已经没有办法了。
coach-headline-holds-out = 这局棋早已输定了。
coach-headline-best = 没有比这更好的棋了。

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
coach-nudge-plain-win = 按最佳下法，{ mover-name }{ $moves }步就能赢。
coach-nudge-plain-draw = 按最佳下法，{ mover-name }可以守成平局。
coach-nudge-no-safe-column = 没有安全的列了。
coach-nudge-plain-loss = { rival-name }有必胜的下法，那就尽量拖久一点。

## The coach: the review in the terminal

coach-table-move = 步数
coach-table-player = 玩家
coach-table-column = 列
coach-table-grade = 评价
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

## Show threats

threats-title = 威胁
threats-hide = 隐藏威胁
threats-show = 显示威胁
threats-ready = 实心：棋子现在就能落在那里，连成四子。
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
        [opening-2] 守在中间
        [opening-3] 留意最下面一行
       *[opening-4] 堵住一头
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
        [opening-3] 在最下面并排的两枚棋子可能变成活三。
       *[opening-4] 马上紧挨着它们下，晚了就来不及了。
    }
lesson-task =
    { $task ->
        [block] 挡住{ coach-rival }
        [stay-safe] 选安全的一列
        [stop-open-three] 阻止活三
        [most-fours] 占最好的一格
        [odd-row] 在奇数行做威胁
        [even-row] 在偶数行做威胁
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
        [odd-row] 你是先手。做一个空位在第3行或第5行的三连。
        [even-row] 你是后手。做一个空位在第2、4或6行的三连。
       *[open] 你先下。只有一列能保持优势。
    }
lesson-right =
    { $task ->
        [block] 你及时填上了空位。
        [stay-safe] { coach-rival }没法在这枚棋子的正上方获胜。
        [stop-open-three] 现在没地方做活三了。
        [odd-row] 别下在它下方，它会一直等到棋盘填满。
        [even-row] 别下在它下方，它会一直等到棋盘填满。
       *[open] 下中间让你保持领先。
    }
lesson-most-fours = 这一格有{ $fours }种办法连成四子。
lesson-fewer-fours = 这一格有{ $fours }种办法连成四子。还有一格更多。
lesson-wrong-row =
    { $task ->
        [odd-row] 这样在第3行或第5行做不出留得住的威胁。
       *[even-row] 这样在第2、4或6行做不出留得住的威胁。
    }
lesson-finished = 这一课学完了！
lesson-place = { $number }/{ $count }
lesson-watch = 看一看
lesson-next = 下一步
lesson-try = 你来试试
lesson-following = 下一课
lesson-all = 全部课程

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
drill-held = 只有这一步守得住。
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
learn-start = 开始
learn-continue = 继续
learn-finished = 已完成
learn-next-puzzle = 下一题
learn-more-puzzles = 更多谜题
learn-difficulty = 难度
learn-difficulty-value = 约{ $rating }
learn-match-me = 你变强，它也变强
learn-your-rating = 你的等级分：{ $rating }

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

## Positions that cannot be read

position-blank = 这里没有局面。请输入4453这样的棋步、链接或棋盘。
position-too-long = 太长了，不可能是一个局面。
position-not-in-link = 这个链接里没有局面。
position-link-first = 链接损坏了：没有写明谁先下。
position-link-setup = 链接损坏了：没有写明预先摆了几枚棋子。
position-number = 电子表格把这些棋步变成了数值，有些可能已经丢失。
position-column-full = 第{ $number }步下在第{ $column }列，但这一列已经满了。
position-game-over = 第{ $number }步是在对局结束之后下的。
position-zero = 第{ $number }步是0，但列号是1到7。
position-past-six = 第{ $number }步的数太大了：这里的列号是0到6。
position-not-a-column = 第{ $number }步是“{ $written }”，但列号是1到7。
position-wrong-row = 第{ $number }步写的是第{ $written }行，但棋子会落在第{ $row }行。
board-row-length = 文本第{ $line }行有{ $cells }格，但棋盘一行是7格。
board-row-count = 这个棋盘有{ $rows }行。请给出全部6行，或只给有棋子的行。
board-missing-row = 这个棋盘少了一行。
board-cell-count = 这个棋盘有{ $cells }格，但棋盘应该是42格。
board-third-symbol = 文本第{ $line }行有“{ $symbol }”，但棋盘上只有两种棋子。
board-junk = 文本第{ $line }行有一格既不是棋子，也不是空格。
board-floating = 第{ $row }行第{ $column }列的棋子下面是空的。
board-opener-unknown = 从棋盘上看不出是“{ $one }”还是“{ $other }”先下。请把先手的棋子写成X，另一方写成O。
board-opener-absent = 棋盘上没有“{ $symbol }”棋子，所以它不可能是先手。
board-several = 从文本第{ $line }行起还有别的局面。请一次只给一个。
board-count = 棋子数是{ $opener }比{ $other }，但先手的棋子应该一样多或多一枚。
board-played-on = 下不出这样的棋盘：连成四子后还在继续下。
board-no-order = 下不出这样的棋盘：双方不可能是轮流下的。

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
editor-played-on = 连成四子后还在继续下。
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
online-letter-none = 这个链接里没有棋步。
online-letter-damaged = 链接损坏了，或者不完整。请让朋友再发一次。
online-letter-own = 这是给朋友的链接。发过去，朋友会再发一个回来。
online-letter-old = 这是这局棋早些时候的链接。下面是现在的局面。
online-letter-differs = 这个链接里的棋步和你保存的这局棋不一样。
online-reaction-hello = 你好！
online-reaction-good-move = 好棋！
online-reaction-wow = 哇！
online-reaction-oops = 哎呀！
online-reaction-thinking = 让我想想…
online-reaction-good-game = 下得真开心！
online-refusal-seat-taken = 两个座位都有人了，你正在观战。
online-refusal-not-seated = 只有两位玩家才能这样做。
online-refusal-no-opponent = 你的朋友还没加入。
online-refusal-not-your-turn = 还没轮到你。
online-refusal-column-full = 这一列满了，请换一列。
online-refusal-game-over = 对局已经结束了。
online-refusal-game-not-over = 对局还没结束。
online-refusal-late = 棋盘先变了，所以刚才的不算。
online-refusal-nothing-to-take-back = 你没有可以悔的棋。
online-refusal-already-declined = 你的朋友已经拒绝了。
online-refusal-not-asked = 没有人请求悔棋。
online-refusal-no-such-room = 没有这个邀请码的对局。可能输错了，也可能对局已过期。
online-refusal-damaged = 服务器上这局棋的记录损坏了。
online-refusal-client-too-old = 这个版本的四子棋太旧，服务器不支持。请刷新页面或更新程序。
online-refusal-server-too-old = 服务器太旧，不支持这个版本的四子棋。请让管理员更新它。
online-refusal-bad-message = 服务器读不懂一条消息。
online-refusal-unavailable = 暂时连不上对局。
online-refusal-too-large = 有条消息超过了服务器允许的长度。
online-refusal-too-fast = 消息发得太快，超过了服务器的限制。
online-refusal-too-slow = 这个连接太久没有说明要进哪一局。
online-refusal-not-reading = 这个连接不再回应服务器了。
online-refusal-too-many-rooms = 你的网络开了太多对局。请等一分钟。
online-refusal-too-many-wrong-codes = 你的网络发来了太多错误的邀请码。请等一分钟。
online-refusal-too-many-watchers = 这局棋的观战人数已满。
online-refusal-too-many-sockets = 你的网络上同时打开的对局太多了。
online-refusal-unknown = 服务器发来了这个版本的四子棋看不懂的内容。
online-wrong-origin = 这台服务器不接受来自那个网站的玩家。管理员可以用 --origin 允许该网站。
online-no-site =
    这是一台四子棋服务器，没有自己的网页。
    要加入对局，请把这个链接粘贴到四子棋窗口里，或运行：connect4 play --join LINK
online-here = { $name }来了。
online-away = { $name }离开了。
online-offline = 你掉线了。正在重试…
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
online-cannot-keep-seat = 无法保存你的座位，退出后就没有了：{ $cause }
online-terminal-invitation = 把这个链接或邀请码{ $code }发给朋友。正在等朋友…
online-terminal-playing = 你的对手是{ $friend }。你的棋子是{ colour }的。
online-terminal-take-back-asked = { $name }请求悔棋。请输入“是”或“否”，也可以直接接着下。
online-terminal-come-back = 座位给你留着。要回来请运行：connect4 play --join '{ $link }'
online-terminal-help =
    1到7     把棋子放进那一列
    undo     请求收回你的上一步
    resign   这一局认输
    quit     先离开，保留座位
    hello, nice, wow, oops, hmm, gg   发一句快捷语

## Friends far away, in the window and the page

far-invite = 邀请
far-title = 和远方的朋友下棋
far-your-name = 你的名字
far-start = 邀请朋友
far-start-detail = 朋友打开链接就能下
far-start-needs-server = 请先在下面填写服务器地址
far-host = 在本地网络开一局
far-host-detail = 适合连着同一个Wi-Fi的朋友
far-post = 互发链接下棋
far-post-detail = 每一步都是一个链接，不需要服务器
far-have-code = 我有邀请码
far-code-field = 邀请码或链接
far-code-how = 输入朋友的邀请码，或粘贴链接。
far-open = 打开
far-server = 服务器
far-games = 你的对局
far-forget = 从列表中移除
far-cannot-host = 这个窗口没法开局。可能别的窗口已经开了，或者端口被占用。
far-looking = 正在连接…
far-lost = 这局棋无法继续
far-waiting = 正在等朋友…
far-invited = 朋友邀请你下棋
far-invited-by = { $name }邀请你下棋
far-join = 加入
far-send-link = 发送链接
far-show-invitation = 显示邀请
far-send-move = 发送这一步
far-send-again = 再发一次链接
far-picture = 链接的二维码
far-you = 你
far-card-here = 在线
far-card-away = 离开
far-card-by-post = 互发链接
far-card-empty = 还没来
far-card = { $name }，{ $status }，{ $wins }胜
far-offline = 你掉线了。重新连上后，你下的棋会发出去。
far-no-answer = 服务器没有响应。正在重试…
far-watching = 你正在观战。
far-watchers = { $count }人正在观战。
far-take-back-asked = { $name }请求悔棋。
far-rematch-asked = { $name }想再下一局。你呢？
far-last-game = 上一局结束了。{ $result }
far-leave = 离开
far-react = 快捷语
far-resign = 认输
far-resign-question = 这一局要认输吗？你的朋友会获胜。
far-give-up = 认输
far-play-on = 接着下
far-row-turn = 轮到你了
far-row-their-turn = 轮到对方
far-row-asked = 等你回答
far-row-unsent = 你的这一步还没发出
far-row-result = 看看结果
far-window-title = （{ $games }）轮到你了 · { $title }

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
