### Japanese. Model-made: no native speaker has checked this translation.
### 日本語。モデルによる翻訳で、日本語を母語とする人の確認は受けていません。
###
### Glossary: disc = コマ, column = 列, row = 段, four = 4つ並び, three = 3つ並び, move = 手,
### threat = リーチ, gap = あきマス, block = ふせぐ, on top = すぐ上, safe move = 安全な手,
### open three = 両あきの3, fork = ダブルリーチ, stack = 重ねリーチ, chain = 連続リーチ, trap = わな,
### squeeze, waiting game = がまんくらべ, odd and even threat = 奇数段・偶数段のリーチ, slip = かくれミス,
### nudge = 手がかり, hint = ヒント, review = ふり返り, moment = 分かれ目, assisted = 手助けあり,
### coach = コーチ, puzzle = パズル, cell = マス, draw = 引き分け

## The language

language-name = 日本語
language-direction = ltr
language-fonts = Noto Sans CJK JP, Noto Sans JP, Source Han Sans JP, Yu Gothic, Meiryo, Hiragino Sans, IPAexGothic
language-yes = はい, うん, hai
language-no = いいえ, ううん, iie
language-title = 言語
language-automatic = この端末に合わせる
language-unavailable = その言語を読みこめませんでした。接続を確かめて、もう一度選んでください。
language-no-font = このコンピューターにはその言語のフォントがありません。{ $font }をインストールして、ゲームを起動し直してください。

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
terminal-error = エラー：{ $message }
terminal-note = お知らせ：{ $message }
terminal-same-colours = 2人とも{ colour }にすることはできません

## The game

title = 四目並べ
default-name = プレイヤー{ $number }
name-and-colour = { $name }（{ $colour }）
lone-player = プレイヤー
colour =
    { $colour ->
        [blue] 青
        [green] 緑
        [red] 赤
        [purple] 紫
        [orange] オレンジ
       *[white] 白
    }
opponent =
    { $opponent ->
       *[human] 2人で対戦
        [beginner] はじめて
        [easy] かんたん
        [medium] ふつう
        [hard] つよい
        [expert] 達人
        [perfect] かんぺき
        [match] 同じ強さ
        [remote] 通信対戦
    }
which-column = どの列にコマを入れますか？
drop-or-pop = コマを入れる？ それともぬく？
drop-or-swap = コマを入れる？ それとも最初のコマをもらう？
pop-or-draw = 盤がいっぱいです。コマをぬくか、引き分けをえらんでください。
not-a-number = 数字を入力してください。
not-a-column = 列の番号を1から{ $last }で選んでください。
column-full = { $column }列目はいっぱいです。ほかの列を選んでください。
not-your-disc = ぬけるのは、いちばん下の段にある自分のコマだけです。
no-swap-now = 最初のコマをもらえるのは2手目だけです。
no-draw-now = 引き分けをえらべるのは、盤がいっぱいのときだけです。
placed = { $name }が{ $column }列目の{ $row }段目に{ colour }のコマを置きました。
popped = { $name }が{ $column }列目のコマをぬきました。
swapped = { $name }が最初のコマをもらいました。
took-the-draw = { $name }が引き分けをえらびました。
wins = { $name }の勝ち！
draw = 引き分け！
another-game = もう一度遊びますか？
your-turn = あなたの番
turn-of = { $name }の番
to-move = { $name }の番です。
thinking = { $name }が考え中…
looking-for-hint = ヒントをさがしています…
hint-simple = { $topic ->
   *[try] { $column }列目はどう？
    [win] { $column }列目で勝てるよ！
    [block] { $column }列目をふせごう！
    }
suggest-after-first-loss = やさしい相手はどう？「{ $level }」
suggest-after-wins = { $games }連勝！次は「{ $level }」
suggest-after-losses = 手ごわいね。「{ $level }」はどう？
offer-position = { colour }の番です
offer-position-detail = どちらかの色で遊ぶか、コーチといっしょに見てみましょう。
offer-imported = これで遊びますか？
offer-imported-detail = ファイルに入っていたゲームです。選ばなかったほうは記録に残ります。

## The terminal

no-display = ウィンドウを開く画面がありませんが、`connect4 play`ならこのターミナルで遊べます
no-graphics = このマシンには使えるグラフィックス（Vulkan、Metal、Direct3D、OpenGL）がありませんが、`connect4 play`ならこのターミナルで遊べます
no-fonts = このコンピューターにはフォントがありません。どれか1つをインストールするか、`connect4 play` でこのターミナルで遊んでください
no-window = このビルドにはウィンドウがありませんが、`connect4 play`ならこのターミナルで遊べます
terminal-welcome = helpと入力すると、ほかにできることがわかります。
terminal-help =
    1～{ $last }     その列にコマを入れる
    hint     手がかりをもらう。もう一度で列がわかる
    undo     自分の最後の手をもどす
    quit     ゲームをやめる
terminal-nothing-to-undo = もどせる手がありません。
terminal-take-the-board = ファイルにも手もとにも、とちゅうのゲームがあります。ファイルのゲームを盤に出しますか？もう一方は記録に残ります。
terminal-nothing-saved = { $folder }には何も保存されていないので、書き出した中身は空です。フォルダは合っていますか？
terminal-backup-kept = 書き出しに足りないものがあるので、{ $file }はそのままにしました。書き出したものは{ $beside }にあります。
terminal-board-left = ファイルのとちゅうのゲームは記録にあります。盤に出すには、--take-board をつけてもう一度読みこんでください。

## Notices

notice-bad-link = このリンクのゲームは開けません。{ $cause }リンクをもう一度送ってもらってください。
notice-bad-exercise-link = このリンクのレッスンやパズルは見つかりません。リンクをもう一度送ってもらってください。
notice-imported = 読みこみました。記録にゲームが{ $games }件ふえました。
notice-import-refused = 何も読みこんでいません。{ $cause }
notice-nothing-new = このファイルに新しいものはないので、何も変わっていません。
notice-import-changed = ほかに変わったもの：{ $parts }。
notice-imported-part = { $part ->
   *[history] とちゅうやつづきのゲーム
    [board] 盤
    [scores] スコア
    [progress] 進みぐあい
    [players] 名前と色
    [settings] 設定
    }
notice-no-file-chosen = ファイルが選ばれていません。「読みこむ」をおして、やり直してください。
notice-exported = ゲームを{ $place }に保存しました。
notice-export-failed = 何も書き出していません。{ $cause }
notice-left-out = { $file }は書き出しにふくまれていません。{ $cause }
notice-not-counted = { $file }は数えていません。{ $cause }
notice-damaged = 保存したファイルがこわれていました。{ $file }として別に残してあります。書き出したファイルがあれば、読みこんでください。
notice-newer-save = 新しいバージョンで保存されたゲームがあり、そのままにしてあります。見るにはゲームを更新してください。
notice-cannot-read = 保存したゲームを読めないので、このゲームも残らないかもしれません。{ $cause }
notice-cannot-save = ゲームを保存できないので、残らないかもしれません。{ $cause }
notice-storage-not-kept = しばらく来ないと、ブラウザが記録を消すことがあります。書き出しておくか、ゲームをインストールして、そこで読みこんでください。
notice-copied = コピーしました。好きな所にはりつけてください。
notice-copy-by-hand = これを選んでコピーしてください。
notice-engine-unavailable = コンピューターの相手を読みこめていません。接続を確かめてください。読みこみは続けています。
file-missing = そのファイルやフォルダーはありません。名前を確かめてください。
file-forbidden = その保存場所を使う許可がありません。アクセス権かブラウザーの設定を確かめてください。
file-full = 空き容量がありません。空きを作って、やり直してください。
file-unavailable = 保存場所を使えません。そこにあるか確かめて、やり直してください。
file-too-large = ファイルが、読みこめる上限の{ $megabytes } MBをこえています。
file-folder = それはフォルダーです。ファイルを選んでください。
file-not-a-save = 四目並べの保存ファイルではありません。「書き出す」で作ったファイルを選んでください。
file-damaged = ファイルの{ $line }行目がこわれています。書き出し直すか、別のコピーを使ってください。
file-impossible = ファイルの{ $field }がありえない値です。書き出し直すか、別のコピーを使ってください。
file-newer = 新しいバージョンのファイルです。ゲームを更新して、やり直してください。

## Buttons that several screens have

button-undo = もどす
button-redo = すすむ
button-hint = ヒント
button-reset = リセット
button-yes = はい
button-no = いいえ
button-new-game = 新しく遊ぶ
button-try-again = もう一度
button-share = 共有
button-done = 完了
button-close = 閉じる
button-dismiss = 消す
button-go-back = もどる
field-link = コピーする文字

## The board and the cards

card-you = あなた
card =
    { $name }、{ colour }、{ $seat ->
       *[human] 人
        [beginner] はじめて
        [easy] かんたん
        [medium] ふつう
        [hard] つよい
        [expert] 達人
        [perfect] かんぺき
        [match] あなたと同じ強さ
        [remote] 通信対戦
    }、{ $wins }勝。変更する
board-holds =
    { $holds ->
       *[empty] 空
        [blue] 青
        [green] 緑
        [red] 赤
        [purple] 紫
        [orange] オレンジ
        [white] 白
    }
board-empty-column = { $column }列目、空
board-column = { $column }列目、下から：{ $discs }
board-cell = { $column }列目の{ $row }段目：{ $holds }
board-column-score = { $column }列目：{ $score }

## Playing

play-show-me-where = 場所を教えて
play-first-win = 「{ $level }」に初勝利！
play-farewell = 遊んでくれてありがとう！
offer-title = ゲームがとどきました
offer-keep-mine = 今のを続ける
offer-resume = このゲームで遊ぶ
offer-play-as = { colour }で遊ぶ

## The opponent and the players

opponent-title = 相手を選ぼう
opponent-tile = 相手
opponent-computer = CPU
opponent-two-players = この端末でかわりばんこ
opponent-champion = チャンピオン
variant-title = 盤
variant-preset = { $preset ->
    [little] ミニ
   *[classic] いつもの
    [popout] コマぬき
    [big] ビッグ
    [wide] ワイド
    [five] 5つ並べ
  }
variant-size = { $width } × { $height }
variant-line = { $discs }つ並べ
variant-pop = コマをぬく
variant-take-first = 最初のコマをもらう
variant-take-draw = 引き分けにする
variant-pop-column = { $column }列目の自分のコマをぬく
variant-fair-start = 公平スタート
variant-fair-start-detail = 後手は最初のコマをもらえます
variant-own-size = 大きさをえらぶ
variant-columns = 列の数
variant-rows = 段の数
variant-connect = 並べる数
variant-play = この盤であそぶ
opponent-starts = 先手
opponent-starts-next = 次のゲームの先手
opponent-me = 自分
opponent-in-turn = 交代
opponent-rename = 名前と色
animal-name = { $animal ->
   *[chick] ひよこ
    [rabbit] うさぎ
    [fox] きつね
    [owl] ふくろう
    [lion] ライオン
    [robot] ロボット
    [chameleon] カメレオン
    }
animal-call = { $animal ->
   *[chick] ピヨ！
    [rabbit] ぴょん！
    [fox] コン！
    [owl] ホー！
    [lion] ガオー！
    [robot] ピピッ！
    [chameleon] おお！
    }
animal-hello = { $animal ->
   *[chick] ピヨ！あそぼう！
    [rabbit] よーい、ぴょん！
    [fox] とっておきの手があるよ。
    [owl] ホー！ゆっくりどうぞ。
    [lion] ゆうきを見せてごらん！
    [robot] ピピッ。コンニチハ。
    [chameleon] きみのまねをするよ！
    }
animal-won = { $animal ->
   *[chick] ピヨ！できた！もう1回？
    [rabbit] ぴょん、やったー！もう1回？
    [fox] うまくいった！もう1回？
    [owl] あそぶたびに、かしこくなる。
    [lion] いいしょうぶだ！もう1回？
    [robot] ピピッ。タノシイ。モウ1回？
    [chameleon] ラッキーカラーだ！もう1回？
    }
animal-says = { $event ->
   *[thinking] うーん…
    [blocks] { animal-call }見えてたよ！
    [is-blocked] { animal-call }よくふせいだね！
    [missed-win] あっ！チャンスだったのに！
    [forks] { animal-call }ダブルリーチ！
    [lost] { animal-call }おみごと！
    [lost-to-fork] { animal-call }すごいダブルリーチ！
    [lost-by-slip] あっ！よく見つけたね！
    [drew] { animal-call }ふたりともがんばった！
    }
animal-next = つぎは{ $name }
stars-count = 星：{ $stars }／{ $most }
stars-goal = { $goal ->
   *[win] 勝つ
    [win-alone] 手助けなしで勝つ
    [win-second] 後手で勝つ
    [draw] 引き分けか勝ち
    }
skin-title = ボードとコマ
skin-name = { $skin ->
   *[classic] いつもの
    [meadow] はらっぱ
    [candy] キャンディ
    [frost] こおり
    }
player-name = 名前
player-colour = 色
player-clear-score = スコアを消す

## More

more-title = その他
more-transfer = ゲームを別の端末にうつす
more-export = 書き出す
more-import = 読みこむ
button-install = インストール
settings-title = 設定
settings-theme = テーマ
settings-dark = ダーク
settings-light = ライト
settings-contrast = くっきり
settings-text-size = 文字サイズ
settings-normal = ふつう
settings-large = 大
settings-largest = 特大
settings-sound = 音
settings-off = オフ
settings-soft = 小
settings-medium = 中
settings-loud = 大
settings-motion = 動き
settings-full = ふつう
settings-reduced = 少なめ
settings-column-scores = それぞれの列の結果
settings-rows = それぞれの段に色をつける
settings-hide = かくす
settings-show = 見せる
settings-animals = どうぶつ
settings-lively = にぎやか
settings-quiet = しずか
read-aloud = 読み上げ
history-title = 記録
history-loading = 読みこみ中…
history-empty = 終わったゲームがここに並びます。
history-newer = 新しい
history-older = 古い
history-page = { $page }／{ $pages }ページ
history-win = { $winner }が{ $loser }に勝利
history-draw = 引き分け：{ $first }と{ $second }
history-unfinished = とちゅう：{ $first }と{ $second }
history-details =
    { $opponent }・{ $moves }手{ $assisted ->
        [0] { "" }
       *[1] ・手助けあり
    }
    { $date }
statistics-title = 成績
statistics-won = 勝ち
statistics-drawn = 引き分け
statistics-lost = 負け
statistics-none = まだ対戦なし
statistics-pair = { $first } 対 { $second }
statistics-others = そのほかのゲーム
statistics-results = { $won }勝・{ $drawn }分け・{ $lost }敗
statistics-streaks =
    { $run ->
       *[none] 連勝・連敗なし
        [wins]
            { $games ->
                [1] 前回は勝ち
               *[other] { $games }連勝中
            }
        [losses]
            { $games ->
                [1] 前回は負け
               *[other] { $games }連敗中
            }
    }・最高{ $longest }連勝{ $assisted ->
        [0] { "" }
       *[other] ・手助けあり{ $assisted }回
    }

## Help

help-title = 遊び方
help-goal = かわりばんこにコマを入れます。先に4つ並べたほうの勝ちです。
help-goal-of = かわりばんこにコマを入れます。先に{ $discs }つ並べたほうの勝ちです。
help-across = よこ
help-up = たて
help-diagonal = ななめ
help-moving = 列をタップかクリックするか、待っているコマを列までドラッグします。4つ並ばずに盤がうまると引き分けです。プレイヤーのカードを選ぶと、名前や色を変えられます。
help-coach = コーチ
help-hint = こまったら聞いてみましょう。1回目は手がかり、2回目は列と理由がわかります。
help-review = ゲームのあと、勝負の分かれ目を見て、その手をやり直せます。
help-column-scores = 設定で、どの列ならどちらが何手で勝つかを表示できます。
help-puzzles = 勝てる手を見つけましょう。のがしたチャンスはパズルになって出てきます。
help-keys = キー操作
key-columns = 1～{ $last }
key-column = コマを入れる
key-aim = ねらう、ふり返りで1手ずつ動く
key-drop = ねらった列に入れる
key-replay = もう一度遊ぶ、やめる
key-ends = ふり返りの最初や最後へ
key-scroll = スクロール
key-mute = 音のオン・オフ
key-back = 閉じる、もどる
key-tab = 次のボタンへ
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
        [Space] スペース
        [Enter] Enter
        [Home] Home
        [End] End
        [Tab] Tab
       *[other] { $name }
    }

## The review's screen

review-title = ふり返り
explore-title = 調べる
review-back = 前へ
review-next = 次へ
review-graph = 1手ごとに、どちらが有利だったか
review-real-moves = 本当の手順
review-play-on = ここから続ける
review-retry-title = { $number }手目をもう一度
review-return = ふり返りにもどる

## The puzzles' screens

puzzles-title = パズル

## The coach

coach-colour =
    { $colour ->
        [blue] 青
        [green] 緑
        [red] 赤
        [purple] 紫
        [orange] オレンジ
       *[white] 白
    }
coach-mover =
    { $mover ->
        [blue] 青
        [green] 緑
        [red] 赤
        [purple] 紫
        [orange] オレンジ
       *[white] 白
    }
mover-name =
    { $mover ->
        [you] あなた
       *[other] { coach-mover }
    }
coach-rival =
    { $rival ->
        [blue] 青
        [green] 緑
        [red] 赤
        [purple] 紫
        [orange] オレンジ
       *[white] 白
    }
rival-name =
    { $rival ->
        [you] あなた
       *[other] { coach-rival }
    }
coach-direction =
    { $direction ->
        [across] { $row }段目に
        [up] たてに
       *[diagonal] ななめに
    }
coach-better =
    { $gain ->
        [sooner] { $better }列目ならもっと早く勝てます。
        [longer] { $better }列目ならもっと長くねばれます。
        [first] 先に{ $better }列目に打つほうがよい手でした。
       *[better] { $better }列目のほうがよい手でした。
    }

## The coach: what a move is called, and what a column is worth

coach-label =
    { $label ->
        [missed-win] 勝ちをのがした
        [missed-block] ふせぎ忘れ
        [under-threat] リーチの真下
        [missed-open-three] 両あきの3をのがした
        [missed-fork] ダブルリーチ見のがし
        [missed-stack] 重ねリーチ見のがし
        [missed-chain] 連続リーチ見のがし
        [missed-trap] わなをのがした
        [missed-squeeze] がまんくらべ見のがし
        [missed-threat] リーチをのがした
        [allowed-open-three] 両あきの3を許した
        [allowed-fork] ダブルリーチを許した
        [allowed-stack] 重ねリーチを許した
        [allowed-chain] 連続リーチを許した
        [allowed-trap] わなを許した
        [allowed-squeeze] がまんくらべを許した
        [allowed-threat] リーチを許した
        [wasted-threat] リーチがむだに
        [off-centre] 中央から遠い
        [slip] かくれミス
        [slower-win] 遠回りの勝ち
        [faster-loss] 早まる負け
        [good] よい手
       *[best] 最善手
    }
coach-best-find = いちばんの手
coach-room-for-better = もっとよい手あり
coach-accuracy = 正確さ{ $percent }%
coach-accuracy-of = { coach-colour }の正確さ：{ $percent }%
coach-win-in = { $moves }手で勝ち
coach-draw = 引き分け
coach-loss-in = { $moves }手で負け
coach-wins-now = 即勝ち
coach-blocks = ふせぐ
coach-loses-now = 即負け
coach-too-early = まだわからない
coach-label-allowed-win = 勝ちをゆるした
coach-label-opening-mistake = 序盤のミス

## The coach: what happened at a move

coach-headline-missed-win = { mover-name }はすぐに勝てたはずです。
coach-headline-missed-block = { rival-name }のコマが{ coach-direction }3つ並んでいました。
coach-headline-under-threat = { $column }列目に{ rival-name }の勝てるマスがありました。
coach-headline-missed =
    { $motif ->
        [open-three] { mover-name }は両あきの3を作れたはずです。
        [fork] { mover-name }はダブルリーチを作れたはずです。
        [stack] { mover-name }はリーチを2つ重ねられたはずです。
        [chain] { mover-name }には勝てる攻めがありました。
        [trap] { mover-name }はわなをしかけられたはずです。
        [squeeze] { mover-name }はがまんくらべで勝てたはずです。
       *[threat] { mover-name }はリーチを作れたはずです。
    }
coach-headline-allowed =
    { $motif ->
        [open-three] これで{ rival-name }は両あきの3を作れます。
        [fork] これで{ rival-name }はダブルリーチを作れます。
        [stack] これで{ rival-name }はリーチを2つ重ねられます。
        [chain] これで{ rival-name }に勝てる攻めができました。
        [trap] これで{ rival-name }はわなをしかけられます。
        [squeeze] これで{ rival-name }はがまんくらべで勝てます。
       *[threat] これで{ rival-name }はリーチを作れます。
    }
coach-headline-found =
    { $motif ->
        [open-three] { mover-name }は両あきの3を作りました。
        [fork] { mover-name }はダブルリーチを見つけました。
        [stack] { mover-name }はリーチを2つ重ねました。
        [chain] { mover-name }は勝てる攻めを見つけました。
        [trap] { mover-name }はわなをしかけました。
        [squeeze] { mover-name }はがまんくらべに持ちこみました。
       *[threat] { mover-name }はあとで役立つリーチを作りました。
    }
coach-headline-wasted-threat = { mover-name }はリーチをむだにしました。
coach-headline-off-centre = 中央のほうが強い手でした。
coach-headline-opening-mistake = 理由の見えない序盤のミスです。
coach-headline-win-slipped = ここで勝ちがにげました。
coach-headline-draw-slipped = ここで引き分けがにげました。
coach-headline-slower-win = { mover-name }はもっと早く勝てました。
coach-headline-faster-loss = { mover-name }はもっと長くねばれたはずです。
coach-headline-wins = { mover-name }は4つ並べました。
coach-headline-saw-danger = { mover-name }はピンチに気づきました。
coach-headline-no-way-out = にげ道はありませんでした。
coach-headline-holds-out = もう負けが決まっていました。
coach-headline-best = これよりよい手はありません。
coach-headline-winning-move = これが勝ちを決めた手です。

## The coach: the point of a best move

coach-plays-four = { $column }列目で{ coach-direction }4つ並びます。これで勝ちです。
coach-plays-open-three = { $column }列目で{ coach-direction }3つ並び、両はしがあきます。{ rival-name }は片方しかふせげません。
coach-plays-fork = { $column }列目で、勝てるマスが{ $left }列目と{ $right }列目の2つできます。{ rival-name }は片方しかふせげません。
coach-plays-stack = { $column }列目で、勝てるマスが{ $gap }列目に上下2つできます。{ rival-name }が1つ目をふせいでも、2つ目で勝ちです。
coach-plays-chain = { $column }列目から連続リーチが始まります。{ rival-name }は毎回ふせぐしかなく、最後はふせぎきれません。
coach-plays-too-late = { $column }列目では間に合いません。{ rival-name }には勝てるマスが2つあり、両方を止める手はありません。
coach-plays-block = { $column }列目で、{ rival-name }が{ coach-direction }4つ並べるのをふせぎます。
coach-plays-trap = { $column }列目は{ $moves }手で勝てるわなです。{ rival-name }はぬけ出せません。
coach-plays-only-safe = { rival-name }にすぐ上で勝たれないのは、{ $column }列目だけです。
coach-plays-squeeze =
    { $lacks ->
        [0] { $column }列目は待ちの手です。最後に{ rival-name }は安全な手がなくなり、{ $gap }列目{ $row }段目のあきマスの下に打ちます。
        [1] { $column }列目で、{ $gap }列目{ $row }段目だけがあいた3つ並びができます。最後に{ rival-name }は安全な手がなくなり、そのマスの下に打ちます。
       *[other] { $column }列目で、{ $gap }列目{ $row }段目のあきマスを使う並びを作っていきます。最後に{ rival-name }は安全な手がなくなり、そのマスの下に打ちます。
    }
coach-plays-prevents = { rival-name }は{ $start }列目から攻めれば勝てるところでした。{ $column }列目で、それを止めます。
coach-plays-waits = { $column }列目で、{ $gap }列目{ $row }段目だけがあいた3つ並びができます。{ rival-name }はそのマスの真下に打ってはいけません。
coach-plays-denies = { $column }列目で、{ rival-name }が3つ並べられたはずのマスを取ります。
coach-plays-centre =
    { $column ->
        [4] { $column }列目で中央を取ります。4つ並びの通り道が、どの列よりも多い列です。
       *[other] { $column }列目は中央の近くです。4つ並びの通り道が、はしよりも多い所です。
    }
coach-plays-prepares = { $column }列目は攻めの準備です。{ rival-name }がほうっておくと、次に{ $start }列目に打つ手が勝ちにつながります。
coach-plays-plain-win = { $column }列目なら{ mover-name }が有利なままです。最善をつくせば{ mover-name }が{ $moves }手で勝ちます。
coach-plays-plain-draw = { $column }列目なら互角のままです。最善をつくせば引き分けです。
coach-move-drop = { $column }列目
coach-move-pop = { $column }列目のコマをぬく手
coach-move-swap = 最初のコマをもらう手
coach-move-draw = 引き分けをえらぶ手
coach-proof-wins-now = { $play }で勝ちです。
coach-proof-loses-now = { $play }だとすぐに負けます。
coach-proof-others-lose = { $play }が正解です。ほかの手はすべて負けます。
coach-proof-wins = { $play }なら{ $moves }手で勝てます。
coach-proof-loses = { $play }だと{ $moves }手で負けます。
coach-proof-draws = { $play }なら、最善をつくせば引き分けです。
coach-proof-better = { $play }のほうがよい手です。
coach-too-early-who = どちらが勝つかは、まだわかりません。
coach-proof-guess = { coach-too-early-who }{ $play }をためしてみましょう。
coach-plays-block-line = { $column }列目で相手のリーチをふせぎます。

## The coach: a best move that loses all the same

coach-delays-no-safe-column = 安全な列はもうありません。{ $column }列目だと、{ rival-name }がすぐ上で勝てます。
coach-delays-block = { $column }列目でふせげますが、それでも{ rival-name }は{ $moves }手で勝てます。
coach-delays-only-safe = すぐに負けないのは{ $column }列目だけですが、それでも{ rival-name }は{ $moves }手で勝てます。
coach-delays-plain = { $column }列目より長くねばれる手はありませんが、それでも{ rival-name }は{ $moves }手で勝てます。

## The coach: the point of the move that was missed

coach-misses-four = { $better }列目なら{ coach-direction }4つ並んで、勝っていました。
coach-misses-open-three = { coach-better }{ coach-direction }3つ並んで両はしがあき、{ rival-name }は片方しかふせげません。
coach-misses-fork = { coach-better }勝てるマスが{ $left }列目と{ $right }列目の2つでき、{ rival-name }は片方しかふせげません。
coach-misses-stack = { coach-better }勝てるマスが{ $gap }列目に上下2つでき、{ rival-name }は両方はふせげません。
coach-misses-chain = { coach-better }連続リーチが始まります。{ rival-name }は毎回ふせぐしかなく、最後はふせぎきれません。
coach-misses-trap = { coach-better }{ $moves }手で勝てるわなになり、{ rival-name }はぬけ出せません。
coach-misses-squeeze =
    { $lacks ->
        [0] { coach-better }待ちの手です。最後に{ rival-name }は安全な手がなくなり、{ $gap }列目{ $row }段目のあきマスの下に打ちます。
        [1] { coach-better }{ $gap }列目{ $row }段目だけがあいた3つ並びができます。最後に{ rival-name }は安全な手がなくなり、そのマスの下に打ちます。
       *[other] { coach-better }{ $gap }列目{ $row }段目のあきマスを使う並びを作っていきます。最後に{ rival-name }は安全な手がなくなり、そのマスの下に打ちます。
    }
coach-misses-forced-win = { coach-better }{ rival-name }の安全な手がなくなるので、{ $moves }手で勝てます。
coach-misses-prevents = { coach-better }{ rival-name }は{ $start }列目から攻めれば勝てますが、それを止められます。
coach-misses-waits = { coach-better }{ $gap }列目{ $row }段目だけがあいた3つ並びができます。すると{ rival-name }はそのマスの真下に打てません。
coach-misses-denies = { coach-better }{ rival-name }が3つ並べられたはずのマスを取れます。
coach-misses-centre = { coach-better }{ $column }列目より中央に近いので、コマをより多くの4つ並びに使えます。
coach-misses-prepares = { coach-better }攻めの準備になります。{ rival-name }がほうっておくと、次に{ $start }列目に打つ手が勝ちにつながります。
coach-plain-slower = { $column }列目でも{ $slow }手で勝てます。{ $better }列目なら{ $fast }手で勝てます。
coach-plain-sooner = かんぺきな相手には、どの列でも負けます。{ $better }列目なら{ $slow }手、{ $column }列目なら{ $fast }手ねばれます。
coach-plain-win-to-draw = 気づきにくいところです。かんぺきに打てば{ $better }列目は最後に勝ちますが、{ $column }列目は引き分け止まりです。
coach-plain-win-to-loss = 気づきにくいところです。かんぺきに打てば{ $better }列目は最後に勝ちますが、{ $column }列目は負けます。
coach-plain-draw-to-loss = 気づきにくいところです。かんぺきに打てば{ $better }列目は引き分けですが、{ $column }列目は最後に負けます。

## The coach: the reply that a move allows

coach-answer =
    { $reply ->
        [top] すぐ上
       *[other] { $reply }列目
    }
coach-allows-four =
    { $gain ->
        [longer] { $column }列目だと、{ rival-name }が{ coach-direction }4つ並べられます。ふせぐ手は{ $better }列目でした。ただ、もう負けは決まっていました。
       *[better] { $column }列目だと、{ rival-name }が{ coach-direction }4つ並べられます。ふせぐ手は{ $better }列目でした。
    }
coach-allows-on-top = { $column }列目だと、{ rival-name }がそのすぐ上で勝てます。{ coach-better }
coach-allows-open-three = { $column }列目だと、{ rival-name }が{ coach-answer }に打って、両はしがあいた3つ並びを{ coach-direction }作れます。{ coach-better }
coach-allows-fork = { $column }列目だと、{ rival-name }が{ coach-answer }に打って、勝てるマスを同時に2つ作れます。{ coach-better }
coach-allows-stack = { $column }列目だと、{ rival-name }が{ coach-answer }に打って、勝てるマスを上下に2つ作れます。{ coach-better }
coach-allows-chain = { $column }列目だと、{ rival-name }が{ coach-answer }に打って、連続リーチで勝てます。{ coach-better }
coach-allows-trap = { $column }列目だと、{ rival-name }が{ coach-answer }に打って、{ $moves }手で勝てるわなをしかけられます。{ coach-better }
coach-allows-squeeze = { $column }列目だと、{ rival-name }は待つだけですみます。{ mover-name }は安全な手がなくなり、{ $gap }列目{ $row }段目のあきマスの下に打つことになります。{ coach-better }
coach-allows-forced-win = { $column }列目だと、{ rival-name }が{ coach-answer }に打って、{ $moves }手で勝てます。{ coach-better }
coach-allows-waits = { $column }列目だと、{ rival-name }が{ coach-answer }に打って、{ $gap }列目{ $row }段目だけがあいた3つ並びを作れます。{ coach-better }
coach-throws-away = { $column }列目は{ mover-name }が勝てるマスの真下なので、{ rival-name }がそこをふせげます。{ coach-better }
coach-gap-headline = このマスが勝負を決めました。
coach-gap-made = { $number }手目に、{ $gap }列目の{ $row }段目にできました。
coach-gap-parity =
    { $parity ->
        [even] 偶数
       *[odd] 奇数
    }
coach-gap-rows =
    { $mover ->
        [you] { coach-gap-parity }段はあなたのものです。
       *[other] { coach-gap-parity }段は{ coach-mover }のものです。
    }
coach-gap-out-of-moves =
    { $rival ->
        [you] あなたは安全な手がなくなり、その下に打つしかありません。
       *[other] { coach-rival }は安全な手がなくなり、その下に打つしかありません。
    }
coach-gap-forced =
    { $rival ->
        [you] 最後はあなたがその真下で止めるしかありませんでした。
       *[other] 最後は{ coach-rival }がその真下で止めるしかありませんでした。
    }

## The coach: the first step of a hint, which names no column

coach-nudge-win = { mover-name }はこの1手で勝てます。
coach-nudge-open-three = { mover-name }は両はしのあいた3つ並びを作れます。
coach-nudge-fork = { mover-name }は勝てるマスを同時に2つ作れます。
coach-nudge-stack = { mover-name }は勝てるマスを上下に2つ作れます。
coach-nudge-chain = { mover-name }は連続リーチで勝てます。
coach-nudge-trap = { mover-name }はにげ道のないわなをしかけられます。
coach-nudge-squeeze = { rival-name }の安全な手をなくすことができます。
coach-nudge-waiting-threat = { mover-name }は今3つ並べて、あきマスをあとでうめられます。
coach-nudge-attack = { mover-name }は攻めの準備ができます。
coach-nudge-block = { rival-name }がリーチをかけています。
coach-nudge-only-safe = 1つの列のほかは、どこに打っても{ rival-name }がすぐ上で勝てます。
coach-nudge-danger = { rival-name }は攻めの準備ができています。どう止めますか？
coach-nudge-rivals-cell = { rival-name }は次に3つ並べられます。先にそこを取りましょう。
coach-nudge-centre = 中央の近くを見ましょう。4つの並べ方がいちばん多い所です。
coach-nudge-others-lose = 気をつけて。ほとんどの手は負けになります。
coach-nudge-plain-win = 最善をつくせば、{ mover-name }が{ $moves }手で勝ちます。
coach-nudge-plain-draw = 最善をつくせば、{ mover-name }は引き分けにできます。
coach-nudge-no-safe-column = 安全な列はもうありません。
coach-nudge-plain-loss = { rival-name }には必ず勝てる手順があります。できるだけ長くねばりましょう。

## The coach: the review in the terminal

coach-table-move = 手
coach-table-player = プレイヤー
coach-table-column = 列
coach-table-label = 種類
coach-table-worth = 結果
coach-table-better = よい手
coach-table-reason = 理由
coach-table-moment = 分かれ目 { $moment }／{ $moments }、{ $number }手目の前：{ $label }
coach-table-line = 手順（列の番号）：{ $columns }。

## The review

review-loading = コーチを読みこんでいます…
review-starts-by-itself = 読みこめたら、すぐにふり返りが始まります。
review-opening = ゲームをふり返っています…
review-progress = { $moves }手のうち{ $known }手を調べました。
review-checking = この手を調べています…
review-none-better = { $column }列目よりよい列はありません。
review-step-back = 手をもどして、こうなったわけを見ましょう。
review-try-a-line = コマを入れて、別の手をためせます。
review-moment-count = 分かれ目：{ $moments }
review-moment = 分かれ目 { $moment }／{ $moments }
review-move = { $number }手目
review-spoken = { $place }。
review-spoken-move = { $number }手目：{ $label }。
review-spoken-own-line = ためした手：{ $label }。

## The review: trying a move again

retry-side = あなたは{ coach-colour }です。
retry-win = { $moves }手で勝とう
retry-block = ふせぐ手はどこ？
retry-play-safe = 安全な列をさがそう
retry-stop =
    { $motif ->
        [open-three] 両あきの3を止めよう
        [fork] ダブルリーチを止めよう
        [trap] わなをよけよう
        [squeeze] 打つ手をなくさないで
       *[other] 攻めを止めよう
    }
retry-hold-out = もっとねばろう
retry-keep-win = 勝ちを守ろう
retry-hold-draw = 引き分けを守ろう
retry-improve = もっとよい手をさがそう
retry-lost-already = もう負けが決まっていたので、これは練習です。
retry-block-advice = { coach-rival }が4つ並べようとしています。
retry-play-safe-advice = コマが落ちるマスの、すぐ上を見ましょう。
retry-other-column = { $column }列目ではだめでした。どの列ならよいでしょう？
retry-won = 勝ちました！
retry-won-detail = これが、このゲームにかくれていた勝ちです。
retry-blocked = ふせいだ！
retry-stopped = 止めました！
retry-right = 正解！
retry-lost-anyway = ただ、もう負けは決まっていました。それでも{ coach-rival }は{ $moves }手で勝てます。
retry-goes-on = ゲームで打った手よりよい手です。

## The review: its screen

review-percent = { $percent }%
review-own-line = ためした手
review-show-me = 見せて
review-next-moment = 次の分かれ目
moves-title = 棋譜
moves-none = まだ手がありません。
moves-branch = { $number }手目からためした手
review-losing-move = 負けを決めた手
review-deciding-gap = 勝負を決めたマス
review-fill-it-up = うめてみる
review-learn-line = この手順を覚える

## Show threats

threats-title = リーチ
threats-hide = リーチをかくす
threats-show = リーチを見せる
threats-ready = ぬりつぶし：今コマを入れると勝ちです。
threats-waiting = 白ぬき：下のマスがうまるのを待っています。
threats-rows = 三角は奇数段、四角は偶数段です。
threats-help = 設定で、どちらかが4つ並べられるマスすべてに印をつけられます。印をつけたゲームは「手助けあり」になります。

## Lessons

lesson-title =
    { $lesson ->
        [make-four] 4つ並べる
        [block] ふせぐ
        [under-threat] 下に打たない
        [open-three] 両あきの3
        [fork] ダブルリーチ
        [stack] 重ねリーチ
        [centre] 中央
        [chain] 連続リーチ
        [seven] 7の形
        [squeeze] がまんくらべ
        [odd-and-even] 奇数段と偶数段
        [follow-up] 上に重ねる
        [odd-against-even] 奇数と偶数の勝負
        [same-column] 同じ列に2つのリーチ
        [spoil-the-count] 数をくずす
        [finish] 勝ちきる
       *[opening] はじめの打ち方
    }
lesson-scene-headline =
    { $scene ->
        [make-four-1] よこに4つ
        [make-four-2] たてに4つ
        [make-four-3] ななめに4つ
        [block-1] { coach-rival }が3つ並べた
        [block-2] 先にあきマスをうめよう
        [block-3] ななめも確かめよう
        [under-threat-1] 宙にういたリーチ
        [under-threat-2] ふみ台を作らないで
        [under-threat-3] ほかの所に打とう
        [open-three-1] のばせる2つ
        [open-three-2] 両はしがあいた3つ
        [open-three-3] 1回ではふせげない
        [fork-1] 2つの並びが交わる所
        [fork-2] 同時に2つのリーチ
        [fork-3] 1回ではふせげない
        [stack-1] 1つのコマで2つの並び
        [stack-2] あきマスが上下に2つ
        [stack-3] ふせいだコマがふみ台
        [centre-1] すみはせまい
        [centre-2] 中央は広い
        [centre-3] 上ならもっとよい
        [chain-1] リーチをかけよう
        [chain-2] { coach-rival }はふせぐしかない
        [chain-3] 今度は同時に2つ
        [chain-4] 連続リーチで勝ち
        [seven-1] 7が見えるかな？
        [seven-2] 7はリーチを2つ重ねる
        [seven-3] そこまで積み上げよう
        [squeeze-1] だれも打ちたくない列
        [squeeze-2] 安全な手を使い切ろう
        [squeeze-3] ほかに打つ所がない
        [odd-and-even-1] 先手なら奇数段
        [odd-and-even-2] あとは待とう
        [odd-and-even-3] 後手なら偶数段
        [odd-and-even-4] また待とう
        [opening-1] 中央から始めよう
        [opening-2] 重ねられたら重ねる
        [opening-4] いちばん下の段に注意
        [follow-up-1] 上に重ねよう
        [follow-up-2] 偶数段はぜんぶ自分のもの
        [follow-up-3] あきマスがやってくる
        [odd-against-even-1] 奇数と偶数の勝負
        [odd-against-even-2] 残りをうめよう
        [odd-against-even-3] 奇数の勝ち
        [same-column-1] { coach-rival }が待っている
        [same-column-2] 下にもぐろう
        [same-column-3] 下のほうが先
        [spoil-the-count-1] このままでは負け
        [spoil-the-count-2] 数をくずそう
        [spoil-the-count-3] 助かった！
        [opening-3] いつも中央とはかぎらない
        [finish-1] 勝ちを守ろう
       *[opening-5] 片方をふさごう
    }
lesson-scene =
    { $scene ->
        [make-four-1] 自分のコマをまっすぐ4つ並べたら勝ちです。
        [make-four-2] たてに並べてもかまいません。
        [make-four-3] ななめでもかまいません。いちばん見つけにくい形です。
        [block-1] コマ3つとあきマス1つでリーチです。あと1つで勝ちます。
        [block-2] あきマスに自分のコマを入れれば、リーチは消えます。
        [block-3] 打つ前に毎回考えましょう。{ coach-rival }はどこで4つ並べられるでしょう？
        [under-threat-1] { coach-rival }は4列目のあきマスがほしいのですが、まだとどきません。
        [under-threat-2] あきマスの下をうめると、{ coach-rival }がすぐ上で勝ちます。
        [under-threat-3] そのマスが空のうちは、{ coach-rival }はあきマスを使えません。
        [open-three-1] よこに2つ並んでいて、両はしがあいています。
        [open-three-2] これで左でも右でも4つ並べられます。
        [open-three-3] { coach-rival }が片方をふさいでも、反対側で勝てます。
        [fork-1] 印のマスは、たてとななめの2つの並びに入っています。
        [fork-2] 1つのコマで両方がリーチになります。これがダブルリーチです。
        [fork-3] { coach-rival }が片方をふせいでも、もう片方で勝てます。
        [stack-1] 印のマスは、よこの並びにもななめの並びにも入っています。
        [stack-2] リーチは2つとも5列目にあります。
        [stack-3] { coach-rival }は下のあきマスをうめるしかないので、すぐ上で勝てます。
        [centre-1] ここのコマを使う4つの並べ方は、3通りだけです。
        [centre-2] ここのコマを使う4つの並べ方は、7通りあります。
        [centre-3] ここの3段目なら11通り。多いほど、あとでリーチがふえます。
        [chain-1] リーチはふせぐしかないので、次の手が読めます。
        [chain-2] { coach-rival }がふせいで、またあなたの番です。
        [chain-3] ふえたコマのおかげで、リーチを2つ作れます。
        [chain-4] 同時に2つできるまで、リーチをかけ続けましょう。
        [seven-1] よこの3つとななめの3つが角でつながります。向きはどちらでもかまいません。
        [seven-2] どちらの並びも2列目で終わり、上下に重なります。
        [seven-3] 列がそこまでとどくと、{ coach-rival }は片方しかふせげません。
        [squeeze-1] { coach-rival }が6列目に打てば、あなたがすぐ上で勝ちます。
        [squeeze-2] 自分もその列には打たず、残った最後のマスを取りましょう。
        [squeeze-3] パスはできません。{ coach-rival }はあなたのリーチの下に打つしかありません。
        [odd-and-even-1] 先手なら、3段目か5段目で待つリーチを作りましょう。
        [odd-and-even-2] 盤がうまっていくと、奇数段はたいてい先手のものになります。
        [odd-and-even-3] 後手なら、2段目、4段目、6段目のどれかに作りましょう。
        [odd-and-even-4] 偶数段はたいてい後手のものになります。
        [opening-1] かんぺきな相手にも勝てる1手目は、これだけです。
        [opening-2] { coach-rival }がすぐ上に打ったら、同じようにしましょう。奇数段が取れます。
        [opening-4] ここでよこに2つ並ぶと、両あきの3になるかもしれません。
        [follow-up-1] あなたは後手です。毎回、同じ列に打ち返しましょう。
        [follow-up-2] { coach-rival }は1、3、5段目を、あなたは2、4、6段目を取ります。
        [follow-up-3] あなたのあきマスは偶数段なので、かならず自分に回ってきます。
        [odd-against-even-1] 先手のあなたは奇数段で、{ coach-rival }は偶数段で待っています。
        [odd-against-even-2] どちらのあきマスの下にも打たず、ほかの列をうめましょう。
        [odd-against-even-3] 先に{ coach-rival }の手がなくなります。奇数段のリーチは、別の列の偶数段のリーチに勝ちます。
        [same-column-1] このリーチは{ coach-rival }の段にあります。ほうっておくと負けます。
        [same-column-2] 同じ列のもっと下にリーチを作りましょう。
        [same-column-3] 列は下からうまるので、上のリーチは間に合いません。
        [spoil-the-count-1] 先手の{ coach-rival }が奇数段で待っています。このままだと負けます。
        [spoil-the-count-2] 別の列の奇数段に、自分のリーチを作りましょう。
        [spoil-the-count-3] 2つの列が使えないので、先に{ coach-rival }の手がなくなり、リーチを手放します。
        [opening-3] 2、3、5、6列目に返されたあと、中央に打つと勝ちがにげます。もっと外に打ちましょう。
        [finish-1] どれも勝てる局面で、だんだん終わりから遠くなります。最後は空の盤です。
       *[opening-5] 手おくれになる前に、すぐとなりに打ちましょう。
    }
lesson-task =
    { $task ->
        [block] { coach-rival }を止めよう
        [stay-safe] 安全な列を選ぼう
        [stop-open-three] 両あきの3を止めよう
        [most-fours] いちばんよいマスは？
        [keep-win] 勝ちきろう
        [hold-draw] 引き分けを守ろう
       *[open] 最善の1手目をさがそう
    }
lesson-advice =
    { $topic ->
        [make-four] 自分のコマ3つと、あきマスをさがしましょう。
        [open-three] 両はしをあけて3つ並べましょう。
        [fork] リーチが2つできる1手をさがしましょう。
        [stack] 1つの列にリーチを2つ作りましょう。
        [chain] 毎回リーチをかけて、最後は2つ作りましょう。
        [seven] 7を完成させて、あきマスまで積み上げましょう。
        [squeeze] { coach-rival }がリーチの下に打つしかないようにしましょう。
        [opening] { coach-rival }はいちばん下の段を見落としました。
        [block] { coach-rival }はどこで4つ並べられるでしょう？
        [stay-safe] { coach-rival }のあきマスの真下には打たないでください。
        [stop-open-three] { coach-rival }が両あきの3を作ろうとしています。
        [most-fours] 4つの並べ方がいちばん多いマスはどれでしょう？
        [follow-up] 最後まで、同じ列に打ち返しましょう。
        [odd-and-even] 自分の段にリーチを作って、待ちましょう。
        [odd-against-even] 奇数段のリーチを守って、待ちきりましょう。
        [same-column] 相手のリーチの下にリーチを作って、待ちましょう。
        [spoil-the-count] 別の列の奇数段にリーチを作りましょう。
        [finish] { coach-rival }はかんぺきに守ります。勝ちをのがさないで。
       *[open] あなたが先手です。勝ちを守れる列はどれ？
    }
lesson-right =
    { $task ->
        [block] あきマスをうめるのが間に合いました。
        [stay-safe] そこなら{ coach-rival }はすぐ上で勝てません。
        [stop-open-three] これで両あきの3を作る場所はありません。
        [keep-win] 最後まで勝ちを守りました。
        [hold-draw] 負けそうなゲームを救いました。
       *[open] これで有利なままです。
    }
lesson-let-go =
    { $task ->
        [hold-draw] それでは引き分けがにげます
       *[keep-win] それでは勝ちがにげます
    }
lesson-most-fours = そのマスを使う4つの並べ方は{ $fours }通りです。
lesson-fewer-fours = そのマスを使う4つの並べ方は{ $fours }通りです。もっと多いマスがあります。
lesson-finished = レッスン完了！
lesson-place = { $number }／{ $count }
lesson-watch = 見る
lesson-next = 次へ
lesson-try = やってみよう
lesson-following = 次のレッスン
lesson-play-perfect = かんぺきと対戦

## Puzzles and exercises on the board

drill-win-in =
    { $moves ->
        [1] 4つ並べよう
       *[other] { $moves }手で勝とう
    }
drill-defend = ただ1つの守りをさがそう
drill-play-win = あなたは{ coach-mover }です。正解の列は1つだけです。
drill-play-defend = あなたは{ coach-mover }です。ほかの列はすべて負けます。
drill-play-own = あなたは{ coach-mover }です。自分のゲームに出てきた場面です。
drill-checking = どれどれ…
drill-right-so-far = 正解！続けよう
drill-right = 正解！
drill-solved = クリア！
drill-made-four = 4つ並べました。
drill-beat-defence = 最善の守りをやぶりました。
drill-wrong = そこじゃないよ
drill-not-four = 4つ並んでいないよ
drill-fills-board = その手では、4つ並ばずに盤がうまります。
drill-wins-on-top = リーチの真下だったので、{ coach-rival }がすぐ上で勝ちます。
drill-wins-now = { coach-rival }が{ $reply }列目で4つ並べます。
drill-wins-soon = { coach-rival }が{ $reply }列目に打ち返して、{ $moves }手で勝ちます。
drill-wins-later = { coach-rival }が{ $reply }列目に打ち返して、有利になります。
drill-draws = { coach-rival }が{ $reply }列目に打ち返して、引き分けにできるようになります。
drill-lasts-longer = { coach-rival }が{ $reply }列目に打ち返します。まだ勝てますが、遠回りです。

## The daily puzzle

daily-title = 今日のパズル
daily-share-button = 結果を共有する
daily-streak = { $days }日連続
daily-open = 毎日新しい問題
daily-solved = { $tries }回目でクリア
daily-solved-with-hint = ヒントでクリア
daily-share =
    四目並べ 今日のパズル { $date }
    { $squares }
    { $streak }日連続

## The Learn page, and the screen of a puzzle

learn-title = 学ぶ
learn-rating = パズルのレート
learn-own = 自分のゲームから
learn-wins = 勝ちをさがす
learn-defences = 守る
learn-lessons = レッスン
learn-chapter =
    { $chapter ->
        [odd-and-even] 奇数と偶数
        [beat-perfect] かんぺきに勝つ
       *[tactics] はじめの一歩と手筋
    }
learn-start = 始める
learn-continue = 続ける
learn-finished = 完了
learn-next-puzzle = 次のパズル
learn-more-puzzles = ほかのパズル
learn-difficulty = むずかしさ
learn-difficulty-value = 約{ $rating }
learn-match-me = あなたに合わせて強くなる
learn-your-rating = あなたのレート：{ $rating }
learn-rating-change = あなたのレート：{ $rating }（{ $change }）
puzzle-themes = テーマ
puzzle-replay = もう一度
puzzle-theme =
    { $theme ->
        [open-three] 両あきの3
        [fork] ダブルリーチ
        [stack] 重ねリーチ
        [chain] 連続リーチ
        [trap] わな
        [odd-threat] 奇数段のリーチ
        [even-threat] 偶数段のリーチ
        [block] ブロック
        [defence] 守り
       *[four] 4つ並べる
    }
puzzle-idea =
    { $theme ->
        [open-three] 両あきの3：止められるのは片方だけです。
        [fork] ダブルリーチ：1枚で2つのリーチができました。
        [stack] 重ねリーチ：下を止めると上で勝てます。
        [chain] 連続リーチ：次々にリーチをかけ、最後は2つ同時です。
        [trap] わな：にげ道をなくす静かな一手です。
        [odd-threat] 奇数段のリーチ：安全な手がなくなるまで待ちました。
        [even-threat] 偶数段のリーチ：安全な手がなくなるまで待ちました。
        [block] ブロック：あきマスを先にうめました。
        [defence] 守り：攻めが始まる前に止めました。
       *[four] 4つ並びました。
    }
opening-title = 定石
opening-side =
    { $side ->
        [second] 定石：後手
       *[first] 定石：先手
    }
opening-known = 覚えた数 { $known }/{ $lines }
opening-due = 今日の手順：{ $lines }。
opening-none-due = 今日の手順は終わりました。
opening-from-game = 1つはあなたのゲームからです。
opening-answer = { $column }列目のあとの手順：3つ中{ $dots }つ
opening-next = 次の手順
opening-one-more = もう1つ
opening-learn = 新しい手：{ $column }列目
opening-recall = どこに打つ？
opening-answered = { coach-rival }は{ $column }列目に打ちました。
opening-you-start = あなたが先手です。
opening-other-move = この手順ではありません
opening-other-move-detail = 同じくらい良い手ですが、この手順は別の手です。
opening-done = 手順クリア！
opening-done-detail =
    { $side ->
        [second] 相手にとって、これがいちばんむずかしい手です。
       *[first] 最善をつくせば、ここから勝てます。
    }
opening-nudge =
    { $part ->
        [left] 左側を見て。
        [right] 右側を見て。
       *[centre] 中央です。
    }

## The progress page

progress-title = 上達のようす
progress-summary = パズルを{ $puzzles }問クリア
progress-accuracy = 正確さ
progress-percent = { $percent }%
progress-accuracy-note =
    { $games ->
        [0] ゲームをすると、コーチがはかってくれます。
        [1] 最初のゲームの結果です。
       *[other] 最近の{ $games }ゲームと、その平均です。
    }
progress-rating-note =
    { $puzzles ->
        [0] パズルをとくとレートが動きます。
       *[other] パズル{ $puzzles }問の結果です。
    }むずかしさは、コンピューターの各レベルの成績から見積もった目安です。
progress-graph = { $first }から{ $last }になりました。
progress-mistake = いちばん多いミス
progress-mistake-count =
    { $out_of ->
        [1] 前回のゲームで出ました。
       *[other] 最近の{ $out_of }ゲームのうち{ $games }ゲームで出ました。
    }
progress-practise = 練習する
progress-best = 最高：{ $days }
progress-this-week = 今週 { $change }
progress-days = 毎日のパズル
progress-stars = 星

## Positions that cannot be read

position-blank = 局面がありません。4453のような手順か、リンクか、盤を入力してください。
position-too-long = 局面にしては長すぎます。
position-not-in-link = そのリンクには局面が入っていません。
position-link-cut-off = リンクが手順の前で切れています。リンク全体をもう一度もらってください。
position-link-first = リンクがこわれています。どちらが先手か書かれていません。
position-link-setup = リンクがこわれています。最初に置いたコマの数が書かれていません。
position-link-board = リンクがこわれています。このゲームにない盤が書かれています。
position-number = 表計算ソフトが手順を数値に変えたため、一部が消えているかもしれません。
position-column-full = { $number }手目は{ $column }列目ですが、その列はもういっぱいです。
position-game-over = { $number }手目は、ゲームが終わったあとの手です。
position-not-allowed = { $number }手目は、この盤では打てません。
position-zero = { $number }手目が0ですが、列は1から7です。
position-past-six = { $number }手目の数が大きすぎます。ここでは列は0から6です。
position-not-a-column = { $number }手目が「{ $written }」ですが、列は1から7です。
position-wrong-row = { $number }手目は{ $written }段目とありますが、コマが落ちるのは{ $row }段目です。
board-row-length = { $line }行目は{ $cells }マスですが、1段は7マスです。
board-row-count = その盤は{ $rows }段です。6段すべてか、コマのある段だけを入力してください。
board-missing-row = その盤は段が1つ足りません。
board-wrong-size = { $line }行目は、{ $width } × { $height }の盤に合いません。
board-cell-count = その盤は{ $cells }マスですが、盤は42マスです。
board-third-symbol = { $line }行目に「{ $symbol }」がありますが、コマは2種類だけです。
board-junk = { $line }行目に、コマでも空でもないマスがあります。
board-floating = { $column }列目の{ $row }段目のコマの下に何もありません。
board-opener-unknown = その盤では「{ $one }」と「{ $other }」のどちらが先手かわかりません。先手のコマをX、後手のコマをOで書いてください。
board-opener-absent = その盤には「{ $symbol }」のコマがないので、先手のはずがありません。
board-mover-absent = 次は「{ $symbol }」の番と書かれていますが、盤にそのコマがありません。
board-several = { $line }行目から、別の局面が入っています。1つずつ入力してください。
board-count = コマの数が{ $opener }対{ $other }ですが、先手のコマは同じ数か1つ多いはずです。
board-played-on = ありえない盤です。4つ並んだあともゲームが続いています。
board-no-order = ありえない盤です。かわりばんこに打っても、こうはなりません。
board-too-many-orders = その盤になる手順が見つかりませんでした。かわりに手順を入力してください。

## The editor

editor-title = 盤を作る
editor-tap-to-add = 列をタップするとコマを置けます。
editor-tap-to-add-or-change = タップでコマを置いたり、色を変えたりできます。
editor-tap-to-remove = コマをタップすると取れます。
editor-column-full = { $column }列目はいっぱいです。
editor-to-move = 次は{ colour }の番です。
editor-who-is-next =
    { $discs ->
        [0] 盤は空です。先手はどちら？
       *[other] { $discs }個ずつです。次はどちらの番？
    }
editor-won = もう{ colour }が勝っています。
editor-drawn = 盤がうまって、引き分けです。
editor-too-few = { colour }のコマがあと{ $discs }個いります。
editor-played-on = 勝負がついたあともゲームが続いています。
editor-too-many-orders = この盤面になる手順が見つかりませんでした。
editor-no-order = ゲームでこの積み方にはなりません。
editor-disc-is = { $column }列目の{ $row }段目は{ colour }です。
editor-removed = { $column }列目の{ $row }段目のコマを取りました。
editor-pasted = はりつけました。
editor-cleared = 消しました。
editor-undone = もどしました。
editor-take-disc = { colour }のコマ
editor-eraser = 消しゴム
editor-add = { $column }列目の{ $row }段目に{ colour }のコマを置く
editor-change = { $column }列目の{ $row }段目の{ colour }のコマを変える
editor-remove = { $column }列目の{ $row }段目の{ colour }のコマを取る
editor-remove-top = { $column }列目のいちばん上のコマを取る
editor-best-move = 最善手
editor-play = ここから遊ぶ
editor-review = ふり返り
editor-clear = 全消去
editor-paste = はりつけ
editor-type = 局面を入力
position-field = 手順、リンク、または盤
position-how = 打った順に列の番号を入力するか、はりつけてください。
position-discs = コマは{ $discs }個です。
position-set-up = 並べる
key-other-colour = 盤を作る：もう一方の色にする
key-remove = 盤を作る：コマを取る
key-paste = 盤を作る：はりつける

## Playing a friend far away

online-code-length = コードは、K7QM 2XPDのような8文字の英数字です。
online-code-character = コードに「{ $character }」は使われません。コードを確かめてください。
online-link-address = サーバーのアドレスではありません。アドレスは https://example.org や 192.168.1.5:4444 のような形です。
online-link-no-code = そのリンクは#のあとにコードがないので、招待ではありません。
online-link-no-server = コードだけでは、どのサーバーのゲームかわかりません。リンク全体を使ってください。
online-link-damaged = リンクがこわれているか、とちゅうで切れています。友だちにもう一度送ってもらってください。
online-link-own = それは友だち用のリンクです。友だちに送ると、返事のリンクがとどきます。
online-link-old = それはこのゲームの前のリンクです。今の盤はこちらです。
online-link-differs = そのリンクの手順は、手もとにあるこのゲームの手順とちがいます。
online-reaction-hello = よろしく！
online-reaction-good-move = いい手！
online-reaction-wow = すごい！
online-reaction-oops = あっ！
online-reaction-thinking = うーん…
online-reaction-good-game = いい勝負！
online-refusal-seat-taken = 席が2つともうまっているので、観戦になります。
online-refusal-withdrawn = 友だちがこの招待を取り消しました。
online-refusal-not-seated = それができるのは、対戦している2人だけです。
online-refusal-no-opponent = 友だちはまだ参加していません。
online-refusal-not-your-turn = あなたの番ではありません。
online-refusal-column-full = その列はいっぱいです。ほかの列を選んでください。
online-refusal-illegal-move = その手はここでは打てません。
online-refusal-game-over = ゲームはもう終わっています。
online-refusal-game-not-over = ゲームはまだ終わっていません。
online-refusal-late = 先に盤が変わったので、今のは無効です。
online-refusal-nothing-to-take-back = もどせる手がありません。
online-refusal-already-declined = 友だちにはもう、ことわられています。
online-refusal-not-asked = だれも手をもどしたいと言っていません。
online-refusal-not-organiser = それができるのは主催者だけです。
online-refusal-not-in-tournament = 大会ではそれはできません。
online-refusal-tournament-full = この大会は満員です。定員は{ $players }人です。
online-refusal-tournament-over = 大会は終わりました。
online-refusal-too-few-players = 大会には2人以上が必要です。
online-refusal-unknown-push-service = このサーバーは、お使いのブラウザーの通知サービスには送りません。
online-refusal-too-many-tournaments = 同じネットワークから大会が作られすぎています。1分待ってください。
online-refusal-no-such-room = そのコードのゲームはありません。入力ミスか、期限切れかもしれません。
online-refusal-damaged = サーバーにあるこのゲームのデータがこわれています。
online-refusal-client-too-old = この四目並べのバージョンは、サーバーには古すぎます。ページを読みこみ直すか、プログラムを更新してください。
online-refusal-server-too-old = この四目並べのバージョンには、サーバーが古すぎます。管理している人に更新をたのんでください。
online-refusal-bad-message = サーバーがメッセージを読めませんでした。
online-refusal-unavailable = 今はゲームにつながりません。
online-refusal-cannot-store = サーバーが今はゲームを保存できません。管理している人に知らせてください。
online-refusal-too-large = メッセージの長さが、サーバーの上限をこえました。
online-refusal-too-fast = メッセージを送る速さが、サーバーの上限をこえました。
online-refusal-too-slow = どのゲームへの接続かを伝えるのに、時間がかかりすぎました。
online-refusal-not-reading = 接続がサーバーに応答しなくなりました。
online-refusal-too-many-rooms = このネットワークから始めたゲームが多すぎます。1分ほど待ってください。
online-refusal-too-many-wrong-codes = このネットワークから、まちがったコードが何度も送られました。1分ほど待ってください。
online-refusal-too-many-watchers = このゲームの観戦は満員です。
online-refusal-too-many-sockets = このネットワークで開いているゲームが多すぎます。
online-refusal-unknown = この四目並べのバージョンではわからない返事が、サーバーから来ました。
online-refusal-wrong-origin = このサーバーは、そのサイトからのプレイヤーを受け付けません。管理している人が --origin で許可できます。
online-no-site =
    これは四目並べのサーバーで、専用のページはありません。
    参加するには、このリンクを四目並べのウィンドウにはりつけるか、次を実行してください：connect4 play --join LINK
online-here = { $name }が来ています。
online-away = { $name }は席をはずしています。
online-offline = オフラインです。つなぎ直しています…
online-bad-certificate = サーバーの証明書をこの端末は信頼していません。期限切れか、端末の時計がずれている可能性があります。
online-back = オンラインにもどりました。
online-reacted = { $name }：{ $reaction }
online-resigned = { $name }が降参しました。
online-take-back-sent = 手をもどしてよいか、{ $name }に聞いています。
online-take-back-declined = { $name }はこのまま続けたいそうです。
online-taken-back = 手をもどしました。
online-rematch-sent = { $name }の返事を待っています…
online-rematch-declined = { $name }は次のゲームはしないそうです。
online-no-coach = 通信対戦では、コーチはお休みです。終わったあとでふり返りができます。
online-not-built = このビルドには通信対戦がありません。--features online をつけてビルドしてください
online-cannot-reach = { $server }では遊べません：{ $cause }
online-no-answer = サーバーが応答しません
online-terminal-invitation = そのリンクか、コード{ $code }を友だちに送ってください。友だちを待っています…
online-terminal-playing = 相手は{ $friend }です。あなたのコマは{ colour }です。
online-terminal-take-back-asked = { $name }が手をもどしたいそうです。「はい」か「いいえ」を入力するか、そのまま続けてください。
online-terminal-come-back = 席は取ってあります。もどるには：connect4 play --join '{ $link }'
online-terminal-send-link = このリンクを友だちに送ってください。ゲームに貼り付けるか、connect4 play --join に渡すと開けます：
online-not-on-list = コードが { $code } のゲームは一覧にありません
online-resign-first = そのゲームは進行中です。友だちを待たせないよう、先に投了してください
online-remove-needs-force = そのゲームには未送信のものがあります。それでも削除するには --force を付けてください
online-terminal-help =
    1～7     その列にコマを入れる
    undo     最後の手をもどしてよいか聞く
    resign   このゲームを降参する
    quit     席を残したまま、いったんぬける
    hello, nice, wow, oops, hmm, gg   ひとことを送る

## Friends far away, in the window and the page

online-invite = 招待
online-title = 遠くの友だちと対戦
online-your-name = あなたの名前
online-start = 友だちを招待
online-start-detail = 友だちがリンクを開けば遊べます
online-start-needs-server = 先に下でサーバーのアドレスを入力
online-host = このネットワークで開く
online-host-detail = 同じWi-Fiにいる友だちと
online-by-links = リンクを送り合って遊ぶ
online-by-links-detail = 1手ごとにリンクを送ります。サーバーは不要
online-have-code = コードで参加
online-code-field = コードかリンク
online-code-how = 友だちのコードを入力するか、リンクをはりつけてください。
online-open = 開く
online-server = サーバー
online-games = あなたのゲーム
online-remove = 一覧から消す
online-remove-question = このゲームには、まだ送っていないものがあります。削除すると、友だちには届きません。
online-remove-anyway = それでも削除
online-keep = 残す
online-cannot-host = このウィンドウではゲームを開けません。ほかのウィンドウがもう開いているか、ポートが使用中かもしれません。
online-no-local-network = このコンピューターはローカルネットワークにつながっていないため、友だちは入れません。Wi-Fi につないで、やり直してください。
online-connecting = 接続中…
online-unreachable = このゲームにはつながりません
online-seat-kept = 削除するまで、あなたの席は残ります。
online-waiting = 友だちを待っています…
online-move-meanwhile = 先に1手目を打てます。
online-invited = 友だちから招待が来ました
online-invited-by = { $name }から招待が来ました
online-join = 参加
online-send-link = リンクを送る
online-show-invitation = 招待を見せる
online-send-move = 手を送る
online-move-then-send = 1手打ってから、友だちに送りましょう。
online-send-again = もう一度リンクを送る
online-picture = リンクのQRコード
online-you = あなた
online-card-here = 接続中
online-card-away = 離席中
online-card-by-links = リンク対戦
online-card-empty = まだ来ていません
online-card = { $name }、{ $status }、{ $wins }勝
online-offline-playing = オフラインです。手は、つながったときに送られます。
online-offline-clock = オフラインですが、時計は進んでいます。つなぎ直しています…
online-offline-unsent = オフラインです。あなたの手は保存されていますが、まだ送られていません。
online-server-away = サーバーが応答しません。つなぎ直しています…
online-watching = 観戦しています。
online-watchers = { $count }人が観戦しています。
online-take-back-asked = { $name }が手をもどしたいそうです。
online-rematch-asked = { $name }がもう一度遊びたいそうです。どうしますか？
online-last-game = 前のゲームは終わりました。{ $result }
online-leave = ぬける
online-react = ひとこと
online-resign = 降参
online-resign-question = 降参しますか？友だちの勝ちになります。
online-give-up = 降参する
online-play-on = 続ける
online-row-turn = あなたの番
online-row-their-turn = 相手の番
online-row-asked = あなたの返事待ち
online-row-unsent = まだ手を送っていません
online-row-withdrawing = 取り消しはまだ届いていません
online-row-result = 結果を見る
online-banner = { $name }・{ $state }
online-window-title = （{ $games }）あなたの番・{ $title }
clock-title = 持ち時間
clock-two-players = ふたりで（持ち時間あり）
clock-none = 時間なし
clock-days = { $days }日
clock-days-each = 1手{ $time }
clock-minutes = 持ち時間 { $clock }
clock-how = 3 + 2 は、ひとり3分で、1手ごとに2秒ふえます。
clock-play = あそぶ
clock-out-of-time = { $name }は時間切れです。
clock-hours = { $hours }時間{ $minutes }分
clock-face = { $name }の残り時間 { $time }
clock-seconds-left = 残り{ $seconds }秒
online-options = 盤と持ち時間
online-options-done = 決定
online-setup = { $board }・{ $clock }
online-friend-starts = 友だち
online-nudge = { $name }にリンクを送る
online-nudge-message = { title } で1手打ったよ。きみの番です： { $link }
online-alerts-on = 自分の番になったら知らせる
online-alerts-off = 知らせるのをやめる
online-alerts-refused = このブラウザーでは、ゲームからの通知が許可されていません。
tournament-title = 大会
tournament-new = 大会をひらく
tournament-new-detail = クラスやクラブで
tournament-create = 大会をつくる
tournament-rounds = ラウンド数
tournament-round = ラウンド { $round }／{ $rounds }
tournament-games-left = 残り{ $games }試合
tournament-next-round = 次のラウンドまで{ $seconds }秒
tournament-needs-players = 参加者がもどるのを待っています
tournament-over = 最終順位
tournament-standings = 順位
tournament-players = 参加者 { $players }人
tournament-standing = { $place }位、{ $name }、{ $points }点
tournament-step = { $place }位：{ $names }
tournament-board = { $one } 対 { $two }。{ $state }
tournament-start = 第1ラウンドを始める
tournament-you-are-in = 参加できました！最初の試合は、ここに自動で出ます。
tournament-you-wait = 次の試合は、ここに自動で出ます。
tournament-you-sit-out = このラウンドはお休みです。1点もらえます。
tournament-you-removed = 主催者により、大会から外れました。
tournament-settled = このゲームの結果は大会が決めました。
tournament-you-missed = ゲームを1つ欠席しました。もどったと知らせるまで、対戦は組まれません。
tournament-come-back = もどりました
tournament-play-too = 自分も参加
tournament-to-game = 自分の試合へ
tournament-review = 自分の試合をふり返る
tournament-save = 結果を保存
tournament-stop = 途中でやめる
tournament-end-question = 全員の大会を今すぐ終わりますか？対戦中のゲームは引き分けになります。
tournament-end = 大会を終える
tournament-leave-question = 大会をぬけますか？点数は残り、また参加できます。
tournament-leave = 大会をぬける
tournament-player-name = 参加者の名前
tournament-rename = 名前を変える
tournament-remove = 大会から外す
tournament-settle = この試合の結果を決める
tournament-settle-how = 選んだ結果で、試合がすぐに終わります。
tournament-settle-win = { $name }の勝ち
tournament-settle-draw = 引き分け
tournament-terminal-made = 参加する人は、このリンクを開くか、コード { $code } を入力します。
tournament-terminal-resume = 大会は続きます。もどるには：`connect4 tournament --resume { $code }`
tournament-terminal-come-back = 次の回戦に出るには Enter を押してください。
tournament-terminal-help =
    start          1回戦を始める
    settle N 1     N番の盤を1人目の勝ちにする
    settle N 2     2人目の勝ちにする
    settle N =     引き分けにする
    rename N NAME  N番の人の名前を変える
    remove N       N番の人を外す
    end            大会を今すぐ終わる
    quit           大会を続けたまま出る

## The page, before the game has arrived

page-loading = 四目並べを読みこみ中…
page-column = { $column }列目
page-placed = コマが{ $column }列目の{ $row }段目に入りました。
page-replied = コンピューターが{ $column }列目の{ $row }段目にコマを置きました。
page-grid = 盤（上の段から順に）
page-reload = 再読込
page-no-webgl = このゲームにはWebGL 2が必要ですが、このブラウザーでは使えません。設定でハードウェアアクセラレーションをオンにするか、別のブラウザーをためしてください。
page-no-download = ゲームをダウンロードできませんでした。接続を確かめて、ページを読みこみ直してください。
page-no-start = ゲームを始められませんでした。ブラウザーを更新するか、別のブラウザーをためしてください。
page-stopped = ゲームが止まりました。ページを読みこみ直すと、続きから遊べます。
