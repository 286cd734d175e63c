### English, the original of every translation. docs/translating.md says how to add one.

## The language. The first three are each one line of plain text.

# What its speakers call it.
language-name = English
# ltr or rtl.
language-direction = ltr
# Font families that can draw it. The page is given the first; a window takes any that it finds.
language-fonts = Noto Sans
# What a person may type for each. English's answers work in every language.
language-yes = yes, y
language-no = no, n

language-title = Language
language-automatic = As on this device
language-unavailable = That language has not loaded. Check your connection, and choose it again.
language-no-font = This computer has no font for that language. Install { $font }, and start the game again.

## Joining, and dates

# Ends a heading that is read aloud.
join-stop = { $text }.
join-sentences = { $first } { $second }
join-list = { $first }, { $second }
# $month is a number, so it can also be written as one.
date = { $day } { $month ->
   *[1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
    [12] Dec
} { $year }
# $hour is 00 to 23.
date-and-time = { date }, { $hour }:{ $minute }

## Any command in a terminal

# A disc on the grid: six different letters, each one cell wide and written from left to right.
terminal-disc = { $colour ->
   *[blue] B
    [green] G
    [red] R
    [purple] P
    [orange] O
    [white] W
}
terminal-error = error: { $message }
terminal-note = note: { $message }
terminal-same-colours = both players cannot be { $colour ->
   *[blue] blue
    [green] green
    [red] red
    [purple] purple
    [orange] orange
    [white] white
}

## The game
## $colour is one of blue, green, red, purple, orange and white.

title = Connect 4
default-name = Player { $number }
# Tells two online players of one name apart. $colour is the word for their discs' colour.
name-and-colour = { $name } ({ $colour })
# In the terminal, an unnamed player 1 who faces the computer.
lone-player = Player
colour = { $colour ->
   *[blue] Blue
    [green] Green
    [red] Red
    [purple] Purple
    [orange] Orange
    [white] White
}
opponent = { $opponent ->
   *[human] Two players
    [beginner] Beginner
    [easy] Easy
    [medium] Medium
    [hard] Hard
    [expert] Expert
    [perfect] Perfect
    [match] Match me
    [remote] Far away
}

which-column = Which column do you put a disc into?
drop-or-pop = Drop one in, or pull one out!
drop-or-swap = Drop one in, or make the first disc yours!
pop-or-draw = The board is full. Pull one out, or take the draw.
not-a-number = Please enter a number.
not-a-column = Please choose the number of a column, from 1 to { $last }.
column-full = Column { $column } is full. Please choose another column.
not-your-disc = You can only pull out a disc of your own, from the bottom row.
no-swap-now = The first disc can only be taken as the second move.
no-draw-now = The draw can only be taken when the board is full.
placed = { $name } has placed { $colour ->
   *[blue] a blue
    [green] a green
    [red] a red
    [purple] a purple
    [orange] an orange
    [white] a white
} disc in row { $row }, column { $column }.
popped = { $name } has pulled a disc out of column { $column }.
swapped = { $name } has taken the first disc.
took-the-draw = { $name } has taken the draw.
wins = { $name } wins!
draw = It's a draw!
another-game = Do you want to play another game?

your-turn = Your turn
turn-of = { $name }'s turn
to-move = { $name } is to move.
thinking = { $name } is thinking…
looking-for-hint = Looking for a hint…
# For a small child. The cell is lit as well.
hint-simple = { $topic ->
   *[try] Try column { $column }!
    [win] Column { $column } wins!
    [block] Block column { $column }!
    }

suggest-after-first-loss = Try an easier one: { $level }
suggest-after-wins = { $games } in a row! Try { $level }
suggest-after-losses = A tough run. Try { $level }

offer-position = { $colour ->
   *[blue] Blue
    [green] Green
    [red] Red
    [purple] Purple
    [orange] Orange
    [white] White
} is to move
offer-position-detail = Pick a side to play, or look it over with the coach.
offer-imported = Play this game?
offer-imported-detail = It came with the file. Whichever you leave waits in the history.

## The terminal

no-display = there is no display to open a window on, but `connect4 play` runs the game in this terminal
no-graphics = this machine has no usable graphics (Vulkan, Metal, Direct3D or OpenGL), but `connect4 play` runs the game in this terminal
no-fonts = this machine has no fonts. Install any one, or run the game in this terminal with `connect4 play`
no-window = this build has no window, but `connect4 play` runs the game in this terminal
terminal-welcome = Type help to see what else you can do.
terminal-help =
    1 to { $last }   drop a disc into that column
    hint     get a nudge; ask again for the column
    undo     take your last move back
    quit     stop playing
terminal-nothing-to-undo = There is no move to take back.
terminal-take-the-board = The file has an unfinished game, and so have you. Put the file's game on the board? The other waits in the history.
terminal-nothing-saved = Nothing is saved in { $folder }, so the export is empty. Is that the right folder?
terminal-backup-kept = This export is incomplete, so { $file } is left as it was. The export is in { $beside }.
terminal-board-left = The file's unfinished game waits in the history. To put it on the board, import again with --take-board.

## Notices
## $cause is one or two whole sentences, from the messages about files or about positions.

notice-bad-link = This link's game cannot be opened. { $cause } Ask for the link again.
notice-bad-exercise-link = This link names no lesson or puzzle that the game has. Ask for the link again.
notice-imported = { $games ->
    [one] Imported, with { $games } new game for the history.
   *[other] Imported, with { $games } new games for the history.
}
notice-import-refused = Nothing was imported. { $cause }
notice-nothing-new = That file has nothing new, so nothing has changed.
# Follows notice-imported. $parts is a list of notice-imported-part.
notice-import-changed = Also changed: { $parts }.
notice-imported-part = { $part ->
   *[history] unfinished or replayed games
    [board] the board
    [scores] scores
    [progress] progress
    [players] names and colours
    [settings] settings
    }
notice-no-file-chosen = No file was chosen. Press Import to try again.
notice-exported = Your games are saved in { $place }.
notice-export-failed = Nothing was exported. { $cause }
notice-left-out = { $file } is left out of the export. { $cause }
notice-not-counted = { $file } is not counted. { $cause }
notice-damaged = A saved file was damaged. It has been kept aside as { $file }. If you have an export, import it.
notice-newer-save = Some saved games are from a newer version, and are left as they are. Update the game to see them.
notice-cannot-read = Saved games cannot be read, so this one may not be remembered. { $cause }
notice-cannot-save = The game cannot be saved, so it may not be remembered. { $cause }
notice-storage-not-kept = This browser may erase your games while you are away. Export a copy. Or install the game, and import the copy there.
notice-copied = Copied. Paste it wherever you like.
notice-copy-by-hand = Select this, and copy it.
notice-engine-unavailable = The computer player has not loaded. Check your connection: it keeps trying.

file-missing = There is no such file or folder. Check its name.
file-forbidden = The game is not allowed to use that storage. Check the permissions, or the browser's settings.
file-full = There is no room left. Free some space, and try again.
file-unavailable = The storage cannot be used. Check that it is there, and try again.
file-too-large = The file is larger than { $megabytes } MB, which is the most that the game reads.
file-folder = That is a folder. Choose a file.
file-not-a-save = It is not a Connect 4 save. Choose a file that Export made.
file-damaged = The file is damaged at line { $line }. Export it again, or use another copy.
file-impossible = The file has an impossible value for { $field }. Export it again, or use another copy.
file-newer = The file is from a newer version of the game. Update the game, and try again.

## Buttons that several screens have

button-undo = Undo
button-redo = Redo
button-hint = Hint
button-reset = Reset
button-yes = Yes
button-no = No
button-new-game = New game
button-try-again = Try again
button-share = Share
button-done = Done
button-close = Close
button-dismiss = Dismiss
button-go-back = Go back
field-link = Text to copy

## The board and the cards. Most of this is for screen readers.

card-you = You
card = { $name }, { $colour ->
   *[blue] blue
    [green] green
    [red] red
    [purple] purple
    [orange] orange
    [white] white
}, { $seat ->
   *[human] human
    [beginner] beginner
    [easy] easy
    [medium] medium
    [hard] hard
    [expert] expert
    [perfect] perfect
    [match] matching you
    [remote] far away
}, { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
}. Change
board-holds = { $holds ->
   *[empty] empty
    [blue] blue
    [green] green
    [red] red
    [purple] purple
    [orange] orange
    [white] white
}
board-empty-column = Column { $column }, empty
board-column = Column { $column }, from the bottom: { $discs }
board-cell = Row { $row }, column { $column }: { $holds }
board-column-score = Column { $column }: { $score }

## Playing

play-show-me-where = Show me where
play-first-win = Your first win against { $level }!
play-farewell = Thanks for playing!

offer-title = A game for you
offer-keep-mine = Keep my game
offer-resume = Play this game
offer-play-as = { $colour ->
   *[blue] Play blue
    [green] Play green
    [red] Play red
    [purple] Play purple
    [orange] Play orange
    [white] Play white
}

## The opponent and the players

opponent-title = Pick an opponent
opponent-tile = Opponent
opponent-computer = Computer
opponent-two-players = Take turns on this device
# The top level, on a board where it is not perfect.
opponent-champion = Champion
# The sheet that picks the board's size and the rules.
variant-title = Board
variant-preset = { $preset ->
    [little] Little
   *[classic] Classic
    [popout] PopOut
    [big] Big
    [wide] Wide
    [five] Five
  }
# Columns by rows.
variant-size = { $width } × { $height }
variant-line = { $discs } in a row
variant-pop = Pull one out
variant-take-first = Take the first disc
variant-take-draw = Take the draw
variant-pop-column = Pull your disc out of column { $column }
variant-fair-start = Fair start
variant-fair-start-detail = The second player may take the first disc
variant-own-size = Your own size
variant-columns = Columns
variant-rows = Rows
variant-connect = Discs to win
variant-play = Play on this board
opponent-starts = Who starts
opponent-starts-next = Who starts the next game
opponent-me = Me
opponent-in-turn = In turn
opponent-rename = Name and colour
animal-name = { $animal ->
   *[chick] Chick
    [rabbit] Rabbit
    [fox] Fox
    [owl] Owl
    [lion] Lion
    [robot] Robot
    [chameleon] Chameleon
    }
# The noise that each makes.
animal-call = { $animal ->
   *[chick] Peep!
    [rabbit] Hop!
    [fox] Oho!
    [owl] Hoo!
    [lion] Roar!
    [robot] Beep!
    [chameleon] Ooh!
    }
# What the animals say goes in a small bubble: a few words, and never unkind.
animal-hello = { $animal ->
   *[chick] Peep! Play with me!
    [rabbit] Ready, steady, hop!
    [fox] I know a trick or two.
    [owl] Hoo! Take your time.
    [lion] Show me how brave you are!
    [robot] Beep. Hello, friend.
    [chameleon] I play just like you!
    }
animal-won = { $animal ->
   *[chick] Peep! I did it! Again?
    [rabbit] Hop, hop, hooray! Again?
    [fox] My trick worked! Again?
    [owl] Every game makes us wiser.
    [lion] A brave game! Once more?
    [robot] Beep. That was fun. Again?
    [chameleon] My lucky colour! Again?
    }
animal-says = { $event ->
   *[thinking] Hmm…
    [blocks] { animal-call } I saw that!
    [is-blocked] { animal-call } Good block!
    [missed-win] Oops! I missed my chance!
    [forks] { animal-call } Two ways to win!
    [lost] { animal-call } Well played!
    [lost-to-fork] { animal-call } What a clever fork!
    [lost-by-slip] Oops! You spotted it!
    [drew] { animal-call } We both did well!
    }
animal-next = Next: { $name }
stars-count = Stars: { $stars } of { $most }
# What earns each star.
stars-goal = { $goal ->
   *[win] Win
    [win-alone] Win with no help
    [win-second] Win when it starts
    [draw] Draw or win
    }
skin-title = Board and discs
skin-name = { $skin ->
   *[classic] Classic
    [meadow] Meadow
    [candy] Candy
    [frost] Frost
    }

player-name = Name
player-colour = Colour
player-clear-score = Clear the score

## More

more-title = More
more-transfer = Move your games to another device
more-export = Export
more-import = Import
button-install = Install

settings-title = Settings
settings-theme = Theme
settings-dark = Dark
settings-light = Light
settings-contrast = Contrast
settings-text-size = Text size
settings-normal = Normal
settings-large = Large
settings-largest = Largest
settings-sound = Sound
settings-off = Off
settings-soft = Soft
settings-medium = Medium
settings-loud = Loud
settings-motion = Motion
settings-full = Full
settings-reduced = Reduced
settings-column-scores = What each column leads to
settings-rows = Tint each player’s rows
settings-hide = Hide
settings-show = Show
settings-animals = Animals
settings-lively = Lively
settings-quiet = Quiet
read-aloud = Read aloud

history-title = History
history-loading = Loading…
history-empty = Your finished games will be listed here.
history-newer = Newer
history-older = Older
history-page = Page { $page } of { $pages }
history-win = { $winner } beat { $loser }
history-draw = Draw: { $first } and { $second }
history-unfinished = Unfinished: { $first } and { $second }
history-details =
    { $opponent } · { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }{ $assisted ->
        [0] { "" }
       *[1] { " " }· assisted
    }
    { $date }

statistics-title = Statistics
statistics-won = Won
statistics-drawn = Drawn
statistics-lost = Lost
statistics-none = No games yet
# The wins beside it are those of $first.
statistics-pair = { $first } against { $second }
# Games from a set-up position, or in which the opponent changed.
statistics-others = Other games
statistics-results = { $won } won · { $drawn } drawn · { $lost } lost
statistics-streaks = { $run ->
   *[none] No streak
    [wins] { $games ->
        [one] Won the last game
       *[other] Won the last { $games }
    }
    [losses] { $games ->
        [one] Lost the last game
       *[other] Lost the last { $games }
    }
} · best streak { $longest }{ $assisted ->
    [0] { "" }
   *[other] { " " }· { $assisted } assisted
}

## Help

help-title = Help
help-goal = Take turns to drop a disc. The first to line up four wins.
# $discs is 3 or 5.
help-goal-of = Take turns to drop a disc. The first to line up { $discs } wins.
help-across = Across
help-up = Up
help-diagonal = Diagonally
help-moving = Tap or click a column, or drag the waiting disc to it. A full board with no line is a draw. Pick a player's card to change their name or colour.
help-coach = The coach
help-hint = Stuck? Ask once for a nudge, and again to see the column and why.
help-review = After a game, see where it turned, and try that move again.
help-column-scores = Settings can show who wins after each column, and in how many moves.
help-puzzles = Find the move that wins. Chances that you missed come back as puzzles.
help-keys = Keys

key-columns = 1 to { $last }
key-column = Drop a disc
key-aim = Aim, or step through a review
key-drop = Drop the disc you aimed
key-replay = Play again, or not
key-ends = Go to either end of a review
key-scroll = Scroll
key-mute = Sound on or off
key-back = Close, or go back
key-tab = Go to the next button
key-control = Ctrl+{ $key }
key-control-shift = Ctrl+Shift+{ $key }
key-name = { $name ->
    [Delete] Delete
    [ArrowLeft] Left
    [ArrowRight] Right
    [ArrowUp] Up
    [ArrowDown] Down
    [PageUp] Page Up
    [PageDown] Page Down
    [Escape] Esc
    [Space] Space
    [Enter] Enter
    [Home] Home
    [End] End
    [Tab] Tab
   *[other] { $name }
}

## The review's screen

review-title = Review
explore-title = Explore
review-back = Back
review-next = Next
review-graph = Who was winning after each disc
review-real-moves = Real moves
review-play-on = Play on from here
review-retry-title = Move { $number } again
review-return = Back to the review

## The puzzles' screens

puzzles-title = Puzzles

## The coach
##
## $mover made the move that is spoken of, and $rival is the other player. Each is a key:
## `you` or a colour. $column is the move, $better the move to prefer and $reply the
## rival's answer. $gap and $row place the empty cell of a threat. $moves counts the winner's moves,
## and is 2 or more in a sentence.

coach-colour =
    { $colour ->
        [blue] Blue
        [green] Green
        [red] Red
        [purple] Purple
        [orange] Orange
       *[white] White
    }
coach-mover =
    { $mover ->
        [blue] Blue
        [green] Green
        [red] Red
        [purple] Purple
        [orange] Orange
       *[white] White
    }
coach-rival =
    { $rival ->
        [blue] Blue
        [green] Green
        [red] Red
        [purple] Purple
        [orange] Orange
       *[white] White
    }
# Which way a line runs. It follows "three" or "four".
coach-direction =
    { $direction ->
        [across] in row { $row }
        [up] straight up
       *[diagonal] on a diagonal
    }
# Every reason for a move that is not best names the better one with this sentence.
coach-better =
    { $gain ->
        [sooner] Column { $better } wins sooner.
        [longer] Column { $better } holds out longer.
        [first] Taking column { $better } first was better.
       *[better] Column { $better } was better.
    }

## The coach: what a move is called, and what a column is worth

coach-label =
    { $label ->
        [missed-win] Missed win
        [missed-block] Missed block
        [under-threat] Under a threat
        [missed-open-three] Missed open three
        [missed-fork] Missed fork
        [missed-stack] Missed stack
        [missed-chain] Missed chain
        [missed-trap] Missed trap
        [missed-squeeze] Missed squeeze
        [missed-threat] Missed threat
        [allowed-open-three] Allowed open three
        [allowed-fork] Allowed fork
        [allowed-stack] Allowed stack
        [allowed-chain] Allowed chain
        [allowed-trap] Allowed trap
        [allowed-squeeze] Allowed squeeze
        [allowed-threat] Allowed threat
        [wasted-threat] Wasted threat
        [off-centre] Off centre
        [slip] Slip
        [slower-win] Slower win
        [faster-loss] Faster loss
        [good] Good
       *[best] Best
    }
coach-best-find = Best find
coach-room-for-better = Could be better
coach-accuracy = Accuracy { $percent }%
coach-accuracy-of = Accuracy of { coach-colour }: { $percent }%
coach-win-in = Win in { $moves }
coach-draw = Draw
coach-loss-in = Loss in { $moves }
coach-wins-now = Wins now
coach-blocks = Blocks
coach-loses-now = Loses now
coach-too-early = Too early to tell
coach-label-allowed-win = Allowed a win
coach-label-opening-mistake = Opening mistake

## The coach: what happened at a move

coach-headline-missed-win =
    { $mover ->
        [you] You could have won at once.
       *[other] { coach-mover } could have won at once.
    }
coach-headline-missed-block =
    { $rival ->
        [you] You had three { coach-direction }.
       *[other] { coach-rival } had three { coach-direction }.
    }
coach-headline-under-threat =
    { $rival ->
        [you] You had a win waiting in column { $column }.
       *[other] { coach-rival } had a win waiting in column { $column }.
    }
coach-headline-missed =
    { $motif ->
        [open-three]
            { $mover ->
                [you] You could have made an open three.
               *[other] { coach-mover } could have made an open three.
            }
        [fork]
            { $mover ->
                [you] You could have made a fork.
               *[other] { coach-mover } could have made a fork.
            }
        [stack]
            { $mover ->
                [you] You could have stacked two threats.
               *[other] { coach-mover } could have stacked two threats.
            }
        [chain]
            { $mover ->
                [you] You had a winning attack.
               *[other] { coach-mover } had a winning attack.
            }
        [trap]
            { $mover ->
                [you] You could have set a trap.
               *[other] { coach-mover } could have set a trap.
            }
        [squeeze]
            { $mover ->
                [you] You could have won the waiting game.
               *[other] { coach-mover } could have won the waiting game.
            }
       *[threat]
            { $mover ->
                [you] You could have made a threat.
               *[other] { coach-mover } could have made a threat.
            }
    }
coach-headline-allowed =
    { $motif ->
        [open-three]
            { $rival ->
                [you] You could now make an open three.
               *[other] { coach-rival } could now make an open three.
            }
        [fork]
            { $rival ->
                [you] You could now make a fork.
               *[other] { coach-rival } could now make a fork.
            }
        [stack]
            { $rival ->
                [you] You could now stack two threats.
               *[other] { coach-rival } could now stack two threats.
            }
        [chain]
            { $rival ->
                [you] You now had a winning attack.
               *[other] { coach-rival } now had a winning attack.
            }
        [trap]
            { $rival ->
                [you] You could now set a trap.
               *[other] { coach-rival } could now set a trap.
            }
        [squeeze]
            { $rival ->
                [you] You could now win the waiting game.
               *[other] { coach-rival } could now win the waiting game.
            }
       *[threat]
            { $rival ->
                [you] You could now make a threat.
               *[other] { coach-rival } could now make a threat.
            }
    }
coach-headline-found =
    { $motif ->
        [open-three]
            { $mover ->
                [you] You made an open three.
               *[other] { coach-mover } made an open three.
            }
        [fork]
            { $mover ->
                [you] You found a fork.
               *[other] { coach-mover } found a fork.
            }
        [stack]
            { $mover ->
                [you] You stacked two threats.
               *[other] { coach-mover } stacked two threats.
            }
        [chain]
            { $mover ->
                [you] You found a winning attack.
               *[other] { coach-mover } found a winning attack.
            }
        [trap]
            { $mover ->
                [you] You set a trap.
               *[other] { coach-mover } set a trap.
            }
        [squeeze]
            { $mover ->
                [you] You played the waiting game.
               *[other] { coach-mover } played the waiting game.
            }
       *[threat]
            { $mover ->
                [you] You made a threat for later.
               *[other] { coach-mover } made a threat for later.
            }
    }
coach-headline-wasted-threat =
    { $mover ->
        [you] You gave up a threat.
       *[other] { coach-mover } gave up a threat.
    }
coach-headline-off-centre = The centre was stronger.
coach-headline-opening-mistake = An opening mistake, with no cause to see.
coach-headline-win-slipped = A win slipped away here.
coach-headline-draw-slipped = A draw slipped away here.
coach-headline-slower-win =
    { $mover ->
        [you] You had a faster win.
       *[other] { coach-mover } had a faster win.
    }
coach-headline-faster-loss =
    { $mover ->
        [you] You could have held out longer.
       *[other] { coach-mover } could have held out longer.
    }
coach-headline-wins =
    { $mover ->
        [you] You made four.
       *[other] { coach-mover } made four.
    }
coach-headline-saw-danger =
    { $mover ->
        [you] You saw the danger.
       *[other] { coach-mover } saw the danger.
    }
coach-headline-no-way-out = There was no way out.
coach-headline-holds-out = The game was lost already.
coach-headline-best = No move was better.
coach-headline-winning-move = That was the winning move.

## The coach: the point of a best move

coach-plays-four = Column { $column } makes four { coach-direction }. That wins the game.
coach-plays-open-three =
    { $rival ->
        [you] Column { $column } makes three { coach-direction } with both ends open. You can block only one end.
       *[other] Column { $column } makes three { coach-direction } with both ends open. { coach-rival } can block only one end.
    }
coach-plays-fork =
    { $rival ->
        [you] Column { $column } makes two ways to win, in columns { $left } and { $right }. You can block only one.
       *[other] Column { $column } makes two ways to win, in columns { $left } and { $right }. { coach-rival } can block only one.
    }
coach-plays-stack =
    { $rival ->
        [you] Column { $column } makes two ways to win in column { $gap }, one above the other. If you block the first, the second wins.
       *[other] Column { $column } makes two ways to win in column { $gap }, one above the other. If { coach-rival } blocks the first, the second wins.
    }
coach-plays-chain =
    { $rival ->
        [you] Column { $column } starts a chain of threats. You must block each one, until one block is not enough.
       *[other] Column { $column } starts a chain of threats. { coach-rival } must block each one, until one block is not enough.
    }
coach-plays-too-late =
    { $rival ->
        [you] Column { $column } comes too late. You have two ways to win, and no move stops both.
       *[other] Column { $column } comes too late. { coach-rival } has two ways to win, and no move stops both.
    }
coach-plays-block =
    { $rival ->
        [you] Column { $column } stops you from making four { coach-direction }.
       *[other] Column { $column } stops { coach-rival } from making four { coach-direction }.
    }
coach-plays-trap =
    { $rival ->
        [you] Column { $column } sets a trap that wins in { $moves } moves. You cannot get out of it.
       *[other] Column { $column } sets a trap that wins in { $moves } moves. { coach-rival } cannot get out of it.
    }
coach-plays-only-safe =
    { $rival ->
        [you] Column { $column } is the only one that does not let you win right on top.
       *[other] Column { $column } is the only one that does not let { coach-rival } win right on top.
    }
# $lacks is how many discs the threat still needed before the move.
coach-plays-squeeze =
    { $lacks ->
        [0]
            { $rival ->
                [you] Column { $column } is a waiting move. In the end you run out of safe moves and play under the gap in column { $gap }, row { $row }.
               *[other] Column { $column } is a waiting move. In the end { coach-rival } runs out of safe moves and plays under the gap in column { $gap }, row { $row }.
            }
        [1]
            { $rival ->
                [you] Column { $column } makes three with a gap in column { $gap }, row { $row }. In the end you run out of safe moves and play under it.
               *[other] Column { $column } makes three with a gap in column { $gap }, row { $row }. In the end { coach-rival } runs out of safe moves and plays under it.
            }
       *[other]
            { $rival ->
                [you] Column { $column } builds a line with a gap in column { $gap }, row { $row }. In the end you run out of safe moves and play under it.
               *[other] Column { $column } builds a line with a gap in column { $gap }, row { $row }. In the end { coach-rival } runs out of safe moves and plays under it.
            }
    }
coach-plays-prevents =
    { $rival ->
        [you] Column { $column } stops a winning attack that you could have started in column { $start }.
       *[other] Column { $column } stops a winning attack that { coach-rival } could have started in column { $start }.
    }
coach-plays-waits =
    { $rival ->
        [you] Column { $column } makes three with a gap in column { $gap }, row { $row }. You must not play just under that gap.
       *[other] Column { $column } makes three with a gap in column { $gap }, row { $row }. { coach-rival } must not play just under that gap.
    }
coach-plays-denies =
    { $rival ->
        [you] Column { $column } takes a spot where you could have made three in a line.
       *[other] Column { $column } takes a spot where { coach-rival } could have made three in a line.
    }
coach-plays-centre =
    { $column ->
        [4] Column { $column } takes the centre. More lines of four go through it than through any other column.
       *[other] Column { $column } stays near the centre. More lines of four go through there than along the edges.
    }
coach-plays-prepares =
    { $rival ->
        [you] Column { $column } gets an attack ready. If you ignore it, a disc in column { $start } leads to a win.
       *[other] Column { $column } gets an attack ready. If { coach-rival } ignores it, a disc in column { $start } leads to a win.
    }
coach-plays-plain-win =
    { $mover ->
        [you] Column { $column } keeps you ahead. With best play you win in { $moves } moves.
       *[other] Column { $column } keeps { coach-mover } ahead. With best play { coach-mover } wins in { $moves } moves.
    }
coach-plays-plain-draw = Column { $column } keeps the game level. With best play it is a draw.
# A move, as $play in the messages below, where it always starts a sentence.
coach-move-drop = Column { $column }
coach-move-pop = Pulling a disc out of column { $column }
coach-move-swap = Taking the first disc
coach-move-draw = Taking the draw
coach-proof-wins-now = { $play } wins the game.
coach-proof-loses-now = { $play } loses at once.
coach-proof-others-lose = { $play } is the one to play. Every other move loses.
coach-proof-wins = { $play } wins in { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
  }.
coach-proof-loses = { $play } loses in { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
  }.
coach-proof-draws = { $play } leads to a draw, with best play.
coach-proof-better = { $play } is better.
coach-too-early-who = It is too early to tell who wins.
coach-proof-guess = { coach-too-early-who } { $play } is worth a try.
coach-plays-block-line = Column { $column } blocks a winning line.

## The coach: a best move that loses all the same

coach-delays-no-safe-column =
    { $rival ->
        [you] No safe column is left. Column { $column } lets you win right on top.
       *[other] No safe column is left. Column { $column } lets { coach-rival } win right on top.
    }
coach-delays-block =
    { $rival ->
        [you] Column { $column } blocks, but you can still win in { $moves } moves.
       *[other] Column { $column } blocks, but { coach-rival } can still win in { $moves } moves.
    }
coach-delays-only-safe =
    { $rival ->
        [you] Only column { $column } does not lose at once, but you can still win in { $moves } moves.
       *[other] Only column { $column } does not lose at once, but { coach-rival } can still win in { $moves } moves.
    }
coach-delays-plain =
    { $rival ->
        [you] No move lasts longer than column { $column }, but you can still win in { $moves } moves.
       *[other] No move lasts longer than column { $column }, but { coach-rival } can still win in { $moves } moves.
    }

## The coach: the point of the move that was missed

coach-misses-four = Column { $better } would have made four { coach-direction } and won the game.
coach-misses-open-three =
    { $rival ->
        [you] { coach-better } It makes three { coach-direction } with both ends open, and you can block only one end.
       *[other] { coach-better } It makes three { coach-direction } with both ends open, and { coach-rival } can block only one end.
    }
coach-misses-fork =
    { $rival ->
        [you] { coach-better } It makes two ways to win, in columns { $left } and { $right }, and you can block only one.
       *[other] { coach-better } It makes two ways to win, in columns { $left } and { $right }, and { coach-rival } can block only one.
    }
coach-misses-stack =
    { $rival ->
        [you] { coach-better } It makes two ways to win in column { $gap }, one above the other, and you cannot block both.
       *[other] { coach-better } It makes two ways to win in column { $gap }, one above the other, and { coach-rival } cannot block both.
    }
coach-misses-chain =
    { $rival ->
        [you] { coach-better } It starts a chain of threats. You must block each one, until one block is not enough.
       *[other] { coach-better } It starts a chain of threats. { coach-rival } must block each one, until one block is not enough.
    }
coach-misses-trap =
    { $rival ->
        [you] { coach-better } It sets a trap that wins in { $moves } moves, and you cannot get out of it.
       *[other] { coach-better } It sets a trap that wins in { $moves } moves, and { coach-rival } cannot get out of it.
    }
coach-misses-squeeze =
    { $lacks ->
        [0]
            { $rival ->
                [you] { coach-better } It is a waiting move. In the end you have no safe move, and play under the gap in column { $gap }, row { $row }.
               *[other] { coach-better } It is a waiting move. In the end { coach-rival } has no safe move, and plays under the gap in column { $gap }, row { $row }.
            }
        [1]
            { $rival ->
                [you] { coach-better } It makes three with a gap in column { $gap }, row { $row }. In the end you have no safe move, and play under it.
               *[other] { coach-better } It makes three with a gap in column { $gap }, row { $row }. In the end { coach-rival } has no safe move, and plays under it.
            }
       *[other]
            { $rival ->
                [you] { coach-better } It builds a line with a gap in column { $gap }, row { $row }. In the end you have no safe move, and play under it.
               *[other] { coach-better } It builds a line with a gap in column { $gap }, row { $row }. In the end { coach-rival } has no safe move, and plays under it.
            }
    }
coach-misses-forced-win =
    { $rival ->
        [you] { coach-better } It wins in { $moves } moves, because you run out of safe moves.
       *[other] { coach-better } It wins in { $moves } moves, because { coach-rival } runs out of safe moves.
    }
coach-misses-prevents =
    { $rival ->
        [you] { coach-better } It stops a winning attack that you could have started in column { $start }.
       *[other] { coach-better } It stops a winning attack that { coach-rival } could have started in column { $start }.
    }
coach-misses-waits =
    { $rival ->
        [you] { coach-better } It makes three with a gap in column { $gap }, row { $row }. Then you must not play just under that gap.
       *[other] { coach-better } It makes three with a gap in column { $gap }, row { $row }. Then { coach-rival } must not play just under that gap.
    }
coach-misses-denies =
    { $rival ->
        [you] { coach-better } It takes a spot where you could have made three in a line.
       *[other] { coach-better } It takes a spot where { coach-rival } could have made three in a line.
    }
coach-misses-centre = { coach-better } It is more central than column { $column }, so a disc there fits into more lines of four.
coach-misses-prepares =
    { $rival ->
        [you] { coach-better } It gets an attack ready. If you ignore it, a disc in column { $start } leads to a win.
       *[other] { coach-better } It gets an attack ready. If { coach-rival } ignores it, a disc in column { $start } leads to a win.
    }
coach-plain-slower = Column { $column } still wins, in { $slow } moves. Column { $better } wins in { $fast }.
coach-plain-sooner = Against perfect play every column loses. Column { $better } lasts { $slow } moves, and column { $column } lasts { $fast }.
coach-plain-win-to-draw = This one is hard to see. With perfect play column { $better } wins in the end, but column { $column } only draws.
coach-plain-win-to-loss = This one is hard to see. With perfect play column { $better } wins in the end, but column { $column } loses.
coach-plain-draw-to-loss = This one is hard to see. With perfect play column { $better } draws, but column { $column } loses in the end.

## The coach: the reply that a move allows

# Where the rival answers. It follows "play".
coach-answer =
    { $reply ->
        [top] on top
       *[other] column { $reply }
    }
coach-allows-four =
    { $gain ->
        [longer]
            { $rival ->
                [you] Column { $column } lets you make four { coach-direction }. Column { $better } was the block, though the game was lost already.
               *[other] Column { $column } lets { coach-rival } make four { coach-direction }. Column { $better } was the block, though the game was lost already.
            }
       *[better]
            { $rival ->
                [you] Column { $column } lets you make four { coach-direction }. Column { $better } was the block.
               *[other] Column { $column } lets { coach-rival } make four { coach-direction }. Column { $better } was the block.
            }
    }
coach-allows-on-top =
    { $rival ->
        [you] Column { $column } lets you win right on top of it. { coach-better }
       *[other] Column { $column } lets { coach-rival } win right on top of it. { coach-better }
    }
coach-allows-open-three =
    { $rival ->
        [you] Column { $column } lets you play { coach-answer } and make three { coach-direction } with both ends open. { coach-better }
       *[other] Column { $column } lets { coach-rival } play { coach-answer } and make three { coach-direction } with both ends open. { coach-better }
    }
coach-allows-fork =
    { $rival ->
        [you] Column { $column } lets you play { coach-answer } and have two ways to win at once. { coach-better }
       *[other] Column { $column } lets { coach-rival } play { coach-answer } and have two ways to win at once. { coach-better }
    }
coach-allows-stack =
    { $rival ->
        [you] Column { $column } lets you play { coach-answer } and have two ways to win, one above the other. { coach-better }
       *[other] Column { $column } lets { coach-rival } play { coach-answer } and have two ways to win, one above the other. { coach-better }
    }
coach-allows-chain =
    { $rival ->
        [you] Column { $column } lets you play { coach-answer } and win with one threat after another. { coach-better }
       *[other] Column { $column } lets { coach-rival } play { coach-answer } and win with one threat after another. { coach-better }
    }
coach-allows-trap =
    { $rival ->
        [you] Column { $column } lets you play { coach-answer } and set a trap that wins in { $moves } moves. { coach-better }
       *[other] Column { $column } lets { coach-rival } play { coach-answer } and set a trap that wins in { $moves } moves. { coach-better }
    }
coach-allows-squeeze =
    { $mover ->
        [you] Column { $column } lets { coach-rival } wait until you run out of safe moves and play under the gap in column { $gap }, row { $row }. { coach-better }
       *[other]
            { $rival ->
                [you] Column { $column } lets you wait until { coach-mover } runs out of safe moves and plays under the gap in column { $gap }, row { $row }. { coach-better }
               *[other] Column { $column } lets { coach-rival } wait until { coach-mover } runs out of safe moves and plays under the gap in column { $gap }, row { $row }. { coach-better }
            }
    }
coach-allows-forced-win =
    { $rival ->
        [you] Column { $column } lets you play { coach-answer } and win in { $moves } moves. { coach-better }
       *[other] Column { $column } lets { coach-rival } play { coach-answer } and win in { $moves } moves. { coach-better }
    }
coach-allows-waits =
    { $rival ->
        [you] Column { $column } lets you play { coach-answer } and make three with a gap in column { $gap }, row { $row }. { coach-better }
       *[other] Column { $column } lets { coach-rival } play { coach-answer } and make three with a gap in column { $gap }, row { $row }. { coach-better }
    }
coach-throws-away =
    { $mover ->
        [you] Column { $column } goes just under your own winning spot, so { coach-rival } can block it. { coach-better }
       *[other]
            { $rival ->
                [you] Column { $column } goes just under { coach-mover }'s own winning spot, so you can block it. { coach-better }
               *[other] Column { $column } goes just under { coach-mover }'s own winning spot, so { coach-rival } can block it. { coach-better }
            }
    }
coach-gap-headline = This gap decided the game.
coach-gap-made = Move { $number } made it, in column { $gap }, row { $row }.
coach-gap-parity =
    { $parity ->
        [even] even
       *[odd] odd
    }
coach-gap-rows =
    { $mover ->
        [you] The { coach-gap-parity } rows are yours.
       *[other] The { coach-gap-parity } rows are { coach-mover }’s.
    }
coach-gap-out-of-moves =
    { $rival ->
        [you] You run out of safe moves, and have to play under it.
       *[other] { coach-rival } runs out of safe moves, and has to play under it.
    }
coach-gap-forced =
    { $rival ->
        [you] In the end you had to block right under it.
       *[other] In the end { coach-rival } had to block right under it.
    }

## The coach: the first step of a hint, which names no column

coach-nudge-win =
    { $mover ->
        [you] You can win with this move.
       *[other] { coach-mover } can win with this move.
    }
coach-nudge-open-three =
    { $mover ->
        [you] You can make three with both ends open.
       *[other] { coach-mover } can make three with both ends open.
    }
coach-nudge-fork =
    { $mover ->
        [you] You can make two ways to win at once.
       *[other] { coach-mover } can make two ways to win at once.
    }
coach-nudge-stack =
    { $mover ->
        [you] You can make two ways to win, one above the other.
       *[other] { coach-mover } can make two ways to win, one above the other.
    }
coach-nudge-chain =
    { $mover ->
        [you] You can win with one threat after another.
       *[other] { coach-mover } can win with one threat after another.
    }
coach-nudge-trap =
    { $mover ->
        [you] You can set a trap with no way out.
       *[other] { coach-mover } can set a trap with no way out.
    }
coach-nudge-squeeze =
    { $rival ->
        [you] You can be made to run out of safe moves.
       *[other] { coach-rival } can be made to run out of safe moves.
    }
coach-nudge-waiting-threat =
    { $mover ->
        [you] You can make three now, with a gap to fill later.
       *[other] { coach-mover } can make three now, with a gap to fill later.
    }
coach-nudge-attack =
    { $mover ->
        [you] You can get an attack ready.
       *[other] { coach-mover } can get an attack ready.
    }
coach-nudge-block =
    { $rival ->
        [you] You threaten to win.
       *[other] { coach-rival } threatens to win.
    }
coach-nudge-only-safe =
    { $rival ->
        [you] All the columns but one let you win right on top.
       *[other] All the columns but one let { coach-rival } win right on top.
    }
coach-nudge-danger =
    { $rival ->
        [you] You have an attack ready. What stops it?
       *[other] { coach-rival } has an attack ready. What stops it?
    }
coach-nudge-rivals-cell =
    { $rival ->
        [you] You could make three in a line next. Get there first.
       *[other] { coach-rival } could make three in a line next. Get there first.
    }
coach-nudge-centre = Look near the centre, where there are most ways to make four.
coach-nudge-others-lose = Careful: nearly every move loses.
coach-nudge-plain-win =
    { $mover ->
        [you] With best play you win in { $moves } moves.
       *[other] With best play { coach-mover } wins in { $moves } moves.
    }
coach-nudge-plain-draw =
    { $mover ->
        [you] With best play you can hold a draw.
       *[other] With best play { coach-mover } can hold a draw.
    }
coach-nudge-no-safe-column = No safe column is left.
coach-nudge-plain-loss =
    { $rival ->
        [you] You can force a win, so make it as slow as possible.
       *[other] { coach-rival } can force a win, so make it as slow as possible.
    }

## The coach: the review in the terminal

coach-table-move = Move
coach-table-player = Player
coach-table-column = Column
# Heads the column of labels such as "Best" and "Missed block".
coach-table-label = Label
coach-table-worth = Worth
coach-table-better = Better
coach-table-reason = Reason
coach-table-moment = Moment { $moment } of { $moments }, before move { $number }: { $label }
# $columns is a list of digits.
coach-table-line = The line, by column: { $columns }.

## The review

review-loading = The coach is still loading…
review-starts-by-itself = The review starts as soon as it is here.
review-opening = Reviewing the game…
review-progress =
    { $moves ->
        [one] { $known } of { $moves } move checked.
       *[other] { $known } of { $moves } moves checked.
    }
review-checking = Checking this move…
review-none-better = No column does better than column { $column }.
review-step-back = Step back to see how it came about.
review-try-a-line = Drop a disc to try a line.
review-moment-count =
    { $moments ->
        [one] { $moments } moment
       *[other] { $moments } moments
    }
review-moment = Moment { $moment } of { $moments }
review-move = Move { $number }
# For a screen reader. $place is review-moment, and $label is coach-label.
review-spoken = { $place }.
review-spoken-move = Move { $number }: { $label }.
review-spoken-own-line = Your line: { $label }.

## The review: trying a move again

retry-side = You play { coach-colour }.
retry-win =
    { $moves ->
        [one] Win with one move
       *[other] Win in { $moves } moves
    }
retry-block = Find the block
retry-play-safe = Find a safe column
retry-stop =
    { $motif ->
        [open-three] Stop the open three
        [fork] Stop the fork
        [trap] Stay out of the trap
        [squeeze] Don’t run out of moves
       *[other] Stop the attack
    }
retry-hold-out = Hold out longer
retry-keep-win = Keep the win
retry-hold-draw = Hold the draw
retry-improve = Find a better move
retry-lost-already = The game was lost already, so this is for practice.
retry-block-advice = { coach-rival } is about to make four.
retry-play-safe-advice = Look at the spot just above where your disc lands.
retry-other-column = Column { $column } did not work. Which one does?
retry-won = You won it!
retry-won-detail = That is the win that the game had in it.
retry-blocked = Blocked!
retry-stopped = You stopped it!
retry-right = That’s it!
retry-lost-anyway = The game was lost already, though: { coach-rival } can still win in { $moves } moves.
retry-goes-on = That is better than the move in the game.

## The review: its screen

review-percent = { $percent }%
review-own-line = Your line
review-show-me = Show me
review-next-moment = Next moment
moves-title = Moves
moves-none = No moves yet.
moves-branch = Your line, from move { $number }
review-losing-move = The losing move
review-deciding-gap = The deciding gap
review-fill-it-up = Fill it up
review-learn-line = Learn this line

## Show threats

threats-title = Threats
threats-hide = Hide threats
threats-show = Show threats
threats-ready = Filled: a disc can land there now, and win.
threats-waiting = Hollow: it waits for the spot under it to fill.
threats-rows = A triangle is in an odd row, and a square in an even one.
threats-help = Settings can mark every spot where either player would make four. A game with the marks on counts as assisted.

## Lessons
##
## $scene is a lesson's name and the number of one of its scenes. $rival is the other player’s
## colour, as a key.

lesson-title =
    { $lesson ->
        [make-four] Make four
        [block] Block
        [under-threat] Don’t play under it
        [open-three] Open three
        [fork] The fork
        [stack] Stacked threats
        [centre] The centre
        [chain] Forcing chains
        [seven] The shape of a 7
        [squeeze] Out of moves
        [odd-and-even] Odd and even
        [follow-up] Answer on top
        [odd-against-even] Odd against even
        [same-column] One column, two threats
        [spoil-the-count] Spoil the count
        [finish] Finish a won game
       *[opening] How to open
    }
lesson-scene-headline =
    { $scene ->
        [make-four-1] Four side by side
        [make-four-2] Four in a tower
        [make-four-3] Four on a slope
        [block-1] { coach-rival } has three
        [block-2] Fill the gap first
        [block-3] Check the slopes too
        [under-threat-1] A threat in the air
        [under-threat-2] Don’t build the step
        [under-threat-3] Play somewhere else
        [open-three-1] Two, with room to grow
        [open-three-2] Three, open at both ends
        [open-three-3] One block is not enough
        [fork-1] Where two lines cross
        [fork-2] Two threats at once
        [fork-3] One block is not enough
        [stack-1] One disc, two lines
        [stack-2] One gap above the other
        [stack-3] The block is your step
        [centre-1] The corner is cramped
        [centre-2] The centre has room
        [centre-3] Higher is even better
        [chain-1] Make a threat
        [chain-2] { coach-rival } has no choice
        [chain-3] Now two at once
        [chain-4] The chain wins
        [seven-1] Can you see the 7?
        [seven-2] A 7 stacks two threats
        [seven-3] Build up to them
        [squeeze-1] A column nobody wants
        [squeeze-2] Use up the safe moves
        [squeeze-3] Nowhere else to go
        [odd-and-even-1] Started? Go for odd rows
        [odd-and-even-2] Then wait
        [odd-and-even-3] Second? Go for even rows
        [odd-and-even-4] And wait again
        [opening-1] Start in the centre
        [opening-2] On top? Do the same
        [opening-4] Watch the bottom row
        [follow-up-1] Answer on top
        [follow-up-2] You get every even row
        [follow-up-3] The gap comes to you
        [odd-against-even-1] Odd against even
        [odd-against-even-2] Fill the rest
        [odd-against-even-3] Odd wins
        [same-column-1] { coach-rival } is waiting
        [same-column-2] Get under it
        [same-column-3] The lower one counts
        [spoil-the-count-1] The count is against you
        [spoil-the-count-2] Spoil the count
        [spoil-the-count-3] Saved!
        [opening-3] Not always the centre
        [finish-1] Keep the win
       *[opening-5] Close one end
    }
lesson-scene =
    { $scene ->
        [make-four-1] Get four of your discs in a line, and you win.
        [make-four-2] A line can go straight up.
        [make-four-3] It can slope, too. These are the hardest to see.
        [block-1] Three discs and a gap make a threat. One more disc wins.
        [block-2] Put your own disc in the gap, and the threat is gone.
        [block-3] Before every move, ask: where could { coach-rival } make four?
        [under-threat-1] { coach-rival } needs the gap in column 4, but can’t reach it yet.
        [under-threat-2] If you fill the cell under the gap, { coach-rival } wins on top.
        [under-threat-3] While that cell stays empty, { coach-rival } can’t use the gap.
        [open-three-1] You have two side by side, and both ends are free.
        [open-three-2] Now you can make four on the left or on the right.
        [open-three-3] { coach-rival } closes one end, and you win at the other.
        [fork-1] The marked cell is in two of your lines: one up, one sloping.
        [fork-2] One disc makes a threat in both lines. That is a fork.
        [fork-3] { coach-rival } blocks one threat, and you win with the other.
        [stack-1] The marked cell is in your row and on your slope.
        [stack-2] Both of your threats are in column 5.
        [stack-3] { coach-rival } must fill the lower gap, so you win on top.
        [centre-1] A disc here is part of only 3 ways to make four.
        [centre-2] A disc here is part of 7 ways to make four.
        [centre-3] Row 3 is part of 11 here. More ways mean more threats later.
        [chain-1] A threat must be blocked, so you know what comes next.
        [chain-2] { coach-rival } blocks, and it is your turn again.
        [chain-3] The disc that you gained helps you make two threats.
        [chain-4] Keep making threats until you have two at once.
        [seven-1] Three across and three on a slope share a corner. It may face either way.
        [seven-2] Both lines end in column 2, one above the other.
        [seven-3] When the column reaches them, { coach-rival } can block only one.
        [squeeze-1] If { coach-rival } plays in column 6, you win on top.
        [squeeze-2] Keep out of that column yourself, and take the last free cell.
        [squeeze-3] Nobody may pass. { coach-rival } has to play under your threat.
        [odd-and-even-1] If you started, make a threat that waits in row 3 or 5.
        [odd-and-even-2] As the board fills, the odd rows usually fall to whoever started.
        [odd-and-even-3] If you went second, make it in row 2, 4 or 6.
        [odd-and-even-4] The even rows usually fall to whoever went second.
        [opening-1] It is the only first move that can win against perfect play.
        [opening-2] If { coach-rival } plays on top of you, do the same. You get the odd rows.
        [opening-4] Two side by side down here can become an open three.
        [follow-up-1] You went second. Answer each disc in the same column.
        [follow-up-2] { coach-rival } gets rows 1, 3 and 5, and you get 2, 4 and 6.
        [follow-up-3] Your gap is in an even row, so it has to fall to you.
        [odd-against-even-1] You started, and wait in an odd row. { coach-rival } waits in an even one.
        [odd-against-even-2] Keep out from under both gaps, and fill the other columns.
        [odd-against-even-3] { coach-rival } runs out of moves first. An odd threat beats an even one in another column.
        [same-column-1] This threat is in one of { coach-rival }’s rows. Left alone, it wins.
        [same-column-2] Make a threat lower down in the same column.
        [same-column-3] A column fills from the bottom, so the higher threat comes too late.
        [spoil-the-count-1] { coach-rival } started, and waits in an odd row. If nothing changes, you lose.
        [spoil-the-count-2] Make an odd-row threat of your own, in another column.
        [spoil-the-count-3] With two columns shut, { coach-rival } runs out of moves first, and has to give the threat up.
        [opening-3] After an answer in column 2, 3, 5 or 6, the centre throws the win away. Play further out.
        [finish-1] Each game is won already, and starts further from the end. The last is the empty grid.
       *[opening-5] Play right beside them at once, before it is too late.
    }
lesson-task =
    { $task ->
        [block] Stop { coach-rival }
        [stay-safe] Pick a safe column
        [stop-open-three] Stop the open three
        [most-fours] Take the best cell
        [keep-win] Win the game
        [hold-draw] Hold the draw
       *[open] Find the best start
    }
# $topic is the lesson's name if the task is to win, and otherwise the task's.
lesson-advice =
    { $topic ->
        [make-four] Find three of your discs and a gap.
        [open-three] Make three with room at both ends.
        [fork] Find one disc that makes two threats.
        [stack] Make two threats in one column.
        [chain] Make a threat with every move, and end with two.
        [seven] Finish the 7, then build up to its gaps.
        [squeeze] Leave { coach-rival } only a move under your threat.
        [opening] { coach-rival } forgot to watch the bottom row.
        [block] Where could { coach-rival } make four?
        [stay-safe] Don’t play right under a gap of { coach-rival }’s.
        [stop-open-three] { coach-rival } is about to make three with both ends open.
        [most-fours] Which cell is part of the most ways to make four?
        [follow-up] Answer each disc in the same column, to the very end.
        [odd-and-even] Make a threat in one of your own rows, and then wait.
        [odd-against-even] Keep your odd threat, and outlast the even one.
        [same-column] Make a threat under the other one, and then wait.
        [spoil-the-count] Make an odd-row threat in another column.
        [finish] { coach-rival } defends perfectly. Don’t let the win go.
       *[open] You start. Which column keeps the win?
    }
lesson-right =
    { $task ->
        [block] You filled the gap in time.
        [stay-safe] { coach-rival } can’t win on top of that one.
        [stop-open-three] Now there is no room for an open three.
        [keep-win] You kept the win to the very end.
        [hold-draw] You saved a game that looked lost.
       *[open] That keeps you ahead.
    }
lesson-let-go =
    { $task ->
        [hold-draw] That lets the draw go
       *[keep-win] That lets the win go
    }
lesson-most-fours = That cell is part of { $fours } ways to make four.
lesson-fewer-fours =
    { $fours ->
        [one] That cell is part of only 1 way to make four. Another has more.
       *[other] That cell is part of { $fours } ways to make four. Another has more.
    }
lesson-finished = Lesson done!
lesson-place = { $number } of { $count }
lesson-watch = Watch
lesson-next = Next
lesson-try = Now you try
lesson-following = Next lesson
lesson-play-perfect = Play Perfect

## Puzzles and exercises on the board
##
## $mover and $rival are colours, as keys. $reply is the rival’s column, and $moves counts the winner’s moves.

drill-win-in =
    { $moves ->
        [one] Make four
       *[other] Win in { $moves } moves
    }
drill-defend = Find the only defence
drill-play-win = You play { coach-mover }. Only one column does it.
drill-play-defend = You play { coach-mover }. Every other column loses.
drill-play-own = You play { coach-mover }. This came up in one of your games.
drill-checking = Let’s see…
drill-right-so-far = Right! Keep going
drill-right = That’s it!
drill-solved = Solved!
drill-made-four = You made four.
drill-beat-defence = You beat the best defence.
drill-wrong = Not that one
drill-not-four = That isn’t four
drill-fills-board = That move fills the board with no line.
drill-wins-on-top = That was right under a threat, so { coach-rival } wins on top.
drill-wins-now = { coach-rival } makes four in column { $reply }.
drill-wins-soon = { coach-rival } answers in column { $reply } and wins in { $moves } moves.
drill-wins-later = { coach-rival } answers in column { $reply } and now has the upper hand.
drill-draws = { coach-rival } answers in column { $reply } and can now hold a draw.
drill-lasts-longer = { coach-rival } answers in column { $reply }. You can still win, but not as fast.

## The daily puzzle

daily-title = Today’s puzzle
daily-share-button = Share your result
daily-streak =
    { $days ->
        [one] 1 day in a row
       *[other] { $days } days in a row
    }
daily-open = A new one every day
daily-solved =
    { $tries ->
        [one] Solved at the first try
       *[other] Solved in { $tries } tries
    }
daily-solved-with-hint = Solved with a hint
# $squares is a picture of the tries. It names no column, and neither may the words.
daily-share =
    Connect 4 daily puzzle, { $date }
    { $squares }
    { $streak ->
        [one] 1 day in a row
       *[other] { $streak } days in a row
    }

## The Learn page, and the screen of a puzzle

learn-title = Learn
learn-rating = Puzzle rating
learn-own = From your games
learn-wins = Find the win
learn-defences = Defend
learn-lessons = Lessons
learn-chapter =
    { $chapter ->
        [odd-and-even] Odd and even
        [beat-perfect] Beat Perfect
       *[tactics] First steps and tactics
    }
learn-start = Start
learn-continue = Go on
learn-finished = Done
learn-next-puzzle = Next puzzle
learn-more-puzzles = More puzzles
learn-difficulty = Difficulty
# $rating is an estimate.
learn-difficulty-value = about { $rating }
learn-match-me = Gets stronger as you do
learn-your-rating = Your rating: { $rating }
learn-rating-change = Your rating: { $rating } ({ $change })
puzzle-themes = Themes
puzzle-replay = Play it again
puzzle-theme =
    { $theme ->
        [open-three] Open three
        [fork] Fork
        [stack] Stacked threats
        [chain] Chain
        [trap] Trap
        [odd-threat] Odd threat
        [even-threat] Even threat
        [block] Block
        [defence] Defence
       *[four] Make four
    }
puzzle-idea =
    { $theme ->
        [open-three] An open three: only one end can be blocked.
        [fork] A fork: one disc made two threats.
        [stack] Stacked threats: blocking the lower one gave you the upper.
        [chain] A chain: one threat after another, and then two at once.
        [trap] A trap: a quiet move that left no way out.
        [odd-threat] An odd threat: it waited until no safe move was left.
        [even-threat] An even threat: it waited until no safe move was left.
        [block] A block: you filled the gap in time.
        [defence] A defence: you stopped the attack before it began.
       *[four] You made four.
    }
opening-title = Openings
opening-side =
    { $side ->
        [second] Openings: you go second
       *[first] Openings: you start
    }
opening-known = { $known } of { $lines } known
opening-due = Lines due today: { $lines }.
opening-none-due = Today’s lines are done.
opening-from-game = One is from a game of yours.
opening-answer = Lines after column { $column }: { $dots } of 3 dots
opening-next = Next line
opening-one-more = One more
opening-learn = New: play column { $column }
opening-recall = What is your move?
opening-answered = { coach-rival } played column { $column }.
opening-you-start = You start.
opening-other-move = Not this line
opening-other-move-detail = That move is as good, but the line has another.
opening-done = Line done!
opening-done-detail =
    { $side ->
        [second] No move makes it harder for the other player.
       *[first] With best play, the game is yours from here.
    }
opening-nudge =
    { $part ->
        [left] Look on the left.
        [right] Look on the right.
       *[centre] It is in the centre.
    }

## The progress page

progress-title = Your progress
progress-summary =
    { $puzzles ->
        [one] 1 puzzle solved
       *[other] { $puzzles } puzzles solved
    }
progress-accuracy = Accuracy
progress-percent = { $percent }%
progress-accuracy-note =
    { $games ->
        [0] Play a game, and the coach will measure it.
        [one] In your first game.
       *[other] Your last { $games } games, and their average.
    }
progress-rating-note =
    { $puzzles ->
        [0] Solve a puzzle to move your rating. A puzzle’s difficulty is an estimate, from how the computer’s levels do on it.
        [one] After 1 puzzle. A puzzle’s difficulty is an estimate, from how the computer’s levels do on it.
       *[other] Over { $puzzles } puzzles. A puzzle’s difficulty is an estimate, from how the computer’s levels do on it.
    }
progress-graph = It went from { $first } to { $last }.
progress-mistake = Your commonest mistake
progress-mistake-count =
    { $out_of ->
        [one] It came up in your last game.
       *[other] It came up in { $games } of your last { $out_of } games.
    }
progress-practise = Practise it
# The longest streak of daily puzzles.
progress-best = Best: { $days }
# $change is the rating’s, with its sign.
progress-this-week = { $change } this week
progress-days = Daily puzzles
progress-stars = Stars

## Positions that cannot be read

position-blank = There is no position here. Give moves such as 4453, a link or a board.
position-too-long = That is too long to be a position.
position-not-in-link = That link has no position in it.
position-link-cut-off = That link was cut off before its moves. Ask for the whole link.
position-link-first = That link is damaged: it does not say which player started.
position-link-setup = That link is damaged: it does not say how many discs were set up.
position-link-board = That link is damaged: it does not name a board that this game has.
position-number = A spreadsheet has turned these moves into a number, so some may be lost.
position-column-full = Move { $number } is in column { $column }, which is already full.
position-game-over = Move { $number } comes after the end of the game.
position-not-allowed = Move { $number } is not allowed on this board.
position-zero = Move { $number } is a 0, but the columns are 1 to 7.
position-past-six = Move { $number } is too high: here the columns are 0 to 6.
position-not-a-column = Move { $number } is “{ $written }”, but the columns are 1 to 7.
position-wrong-row = Move { $number } says row { $written }, but that disc lands in row { $row }.

board-row-length =
    { $cells ->
        [one] Line { $line } has 1 cell, but a row has 7.
       *[other] Line { $line } has { $cells } cells, but a row has 7.
    }
board-row-count =
    { $rows ->
        [one] That board has 1 row. Give all 6, or only the rows that hold discs.
       *[other] That board has { $rows } rows. Give all 6, or only the rows that hold discs.
    }
board-missing-row = A row of that board is missing.
board-wrong-size = Line { $line } does not fit a board of { $width } × { $height }.
board-cell-count =
    { $cells ->
        [one] That board has 1 cell, but a board has 42.
       *[other] That board has { $cells } cells, but a board has 42.
    }
board-third-symbol = Line { $line } has a “{ $symbol }”, but a board has only two kinds of disc.
board-junk = Line { $line } has a cell that is neither a disc nor empty.
board-floating = The disc in row { $row }, column { $column } has nothing under it.
board-opener-unknown = That board does not show whether “{ $one }” or “{ $other }” started. Write the starter’s discs as X, and the others as O.
board-opener-absent = That board has no “{ $symbol }” discs, so they cannot have started.
board-mover-absent = That board says that “{ $symbol }” moves next, but it has no such discs.
board-several = There is more than one position here, from line { $line } on. Give one at a time.
board-count = The discs are { $opener } to { $other }, but whoever starts has as many or one more.
board-played-on = No game reaches that board: play went on after four in a row.
board-no-order = No game reaches that board: the players cannot have taken turns.
board-too-many-orders = No order of moves was found for that board. Give its moves instead.

## The editor

editor-title = Set up a board
editor-tap-to-add = Tap a column to add a disc.
editor-tap-to-add-or-change = Tap to add or change a disc.
editor-tap-to-remove = Tap a disc to remove it.
editor-column-full = Column { $column } is full.
editor-to-move = { $colour ->
   *[blue] Blue
    [green] Green
    [red] Red
    [purple] Purple
    [orange] Orange
    [white] White
} moves next.
editor-who-is-next = { $discs ->
    [0] The board is empty. Who starts?
   *[other] { $discs } each. Who moves next?
}
editor-won = { $colour ->
   *[blue] Blue
    [green] Green
    [red] Red
    [purple] Purple
    [orange] Orange
    [white] White
} has already won.
editor-drawn = The board is full, and it is a draw.
editor-too-few = { $colour ->
   *[blue] Blue
    [green] Green
    [red] Red
    [purple] Purple
    [orange] Orange
    [white] White
} needs { $discs ->
    [one] 1 more disc
   *[other] { $discs } more discs
}.
editor-played-on = Play went on after a win.
editor-too-many-orders = No order of moves was found for this board.
editor-no-order = No game can stack the discs like this.
editor-disc-is = Row { $row }, column { $column } is { $colour ->
   *[blue] blue
    [green] green
    [red] red
    [purple] purple
    [orange] orange
    [white] white
}.
editor-removed = Removed the disc in row { $row }, column { $column }.
editor-pasted = Pasted.
editor-cleared = Cleared.
editor-undone = Undone.
editor-take-disc = { $colour ->
   *[blue] Blue
    [green] Green
    [red] Red
    [purple] Purple
    [orange] Orange
    [white] White
} disc
editor-eraser = Eraser
editor-add = Add { $colour ->
   *[blue] a blue
    [green] a green
    [red] a red
    [purple] a purple
    [orange] an orange
    [white] a white
} disc in row { $row }, column { $column }
editor-change = Change the { $colour ->
   *[blue] blue
    [green] green
    [red] red
    [purple] purple
    [orange] orange
    [white] white
} disc in row { $row }, column { $column }
editor-remove = Remove the { $colour ->
   *[blue] blue
    [green] green
    [red] red
    [purple] purple
    [orange] orange
    [white] white
} disc in row { $row }, column { $column }
editor-remove-top = Remove the top disc of column { $column }
editor-best-move = Best move
editor-play = Play from here
editor-review = Review
editor-clear = Clear
editor-paste = Paste
editor-type = Type a position
position-field = Moves, a link or a board
position-how = Type the columns in the order in which they were played, or paste.
position-discs = { $discs ->
    [one] That is 1 disc.
   *[other] That is { $discs } discs.
}
position-set-up = Set up
key-other-colour = Set up a board: take the other colour
key-remove = Set up a board: remove the disc
key-paste = Set up a board: paste

## Playing a friend far away

online-code-length = A code has 8 letters and digits, such as K7QM 2XPD.
online-code-character = No code has “{ $character }” in it. Please check the code.
online-link-address = That is not a server's address. One looks like https://example.org or 192.168.1.5:4444.
online-link-no-code = That link has no code after a #, so it is not an invitation.
online-link-no-server = A code alone does not say which server the game is on. Please use the whole link.

online-link-damaged = That link is damaged, or was cut short. Please ask your friend to send it again.
online-link-own = That is the link for your friend. Send it to them, and they will send one back.
online-link-old = That link is from earlier in the game. Here is the game as it stands.
online-link-differs = That link's moves differ from those that you have for this game.

online-reaction-hello = Hello!
online-reaction-good-move = Good move!
online-reaction-wow = Wow!
online-reaction-oops = Oops!
online-reaction-thinking = Let me think…
online-reaction-good-game = Good game!

online-refusal-seat-taken = Both seats are taken, so you are watching.
online-refusal-withdrawn = Your friend withdrew this invitation.
online-refusal-not-seated = Only the two players can do that.
online-refusal-no-opponent = Your friend has not joined yet.
online-refusal-not-your-turn = It is not your turn.
online-refusal-column-full = That column is full. Please choose another column.
online-refusal-illegal-move = That move is not allowed here.
online-refusal-game-over = The game is already over.
online-refusal-game-not-over = The game is not over yet.
online-refusal-late = The board changed first, so that did not count.
online-refusal-nothing-to-take-back = You have no move to take back.
online-refusal-already-declined = Your friend has already said no.
online-refusal-not-asked = Nobody has asked to take a move back.
online-refusal-not-organiser = Only the organiser can do that.
online-refusal-not-in-tournament = That cannot be done in a tournament.
online-refusal-tournament-full = This tournament is full. It takes { $players } players.
online-refusal-tournament-over = The tournament is over.
online-refusal-too-few-players = A tournament needs at least two players.
online-refusal-unknown-push-service = This server does not send notifications to your browser’s service.
online-refusal-too-many-tournaments = Too many tournaments have been made from your network. Please wait a minute.
online-refusal-no-such-room = There is no game with that code. It may be mistyped, or the game may have expired.
online-refusal-damaged = The server's copy of this game is damaged.
online-refusal-client-too-old = This version of Connect 4 is too old for the server. Please reload the page, or update the program.
online-refusal-server-too-old = The server is too old for this version of Connect 4. Please ask whoever runs it to update it.
online-refusal-bad-message = The server could not read a message.
online-refusal-unavailable = The games cannot be reached just now.
# The server's disk is full, or its database is read-only. The game tries again by itself.
online-refusal-cannot-store = The server cannot save games just now. Please tell whoever runs it.
online-refusal-too-large = A message was longer than the server allows.
online-refusal-too-fast = Messages came faster than the server allows.
online-refusal-too-slow = The connection took too long to say which game it is for.
online-refusal-not-reading = The connection stopped answering the server.
online-refusal-too-many-rooms = Too many games have been started from your network. Please wait a minute.
online-refusal-too-many-wrong-codes = Too many wrong codes have come from your network. Please wait a minute.
online-refusal-too-many-watchers = This game has as many watchers as it can take.
online-refusal-too-many-sockets = Too many games are open on your network.
online-refusal-unknown = The server said something that this version of Connect 4 does not understand.

online-refusal-wrong-origin = This server takes no players from that site. Whoever runs it can allow the site with --origin.
online-no-site =
    This is a Connect 4 server with no page of its own.
    To join the game, paste this link into the Connect 4 window, or run: connect4 play --join LINK

online-here = { $name } is here.
online-away = { $name } is away.
online-offline = You are offline. Trying again…
online-bad-certificate = The server's certificate is not one that this device trusts. It may have expired, or the clock here may be wrong.
online-back = You are back online.
# $reaction is one of the reactions above.
online-reacted = { $name }: { $reaction }
online-resigned = { $name } has resigned.
online-take-back-sent = You have asked { $name } to let you take your move back.
online-take-back-declined = { $name } would rather play on.
online-taken-back = The move has been taken back.
online-rematch-sent = Waiting for { $name } to answer…
online-rematch-declined = { $name } does not want another game.
online-no-coach = The coach is off in a game with a friend far away. You can review the game afterwards.

online-not-built = this build has no online play: build it with --features online
online-cannot-reach = cannot play at { $server }: { $cause }
online-no-answer = the server does not answer
online-terminal-invitation = Send your friend that link, or the code { $code }. Waiting for your friend…
online-terminal-playing = You are playing { $friend }. Your discs are { $colour ->
   *[blue] blue
    [green] green
    [red] red
    [purple] purple
    [orange] orange
    [white] white
    }.
online-terminal-take-back-asked = { $name } asks to take a move back. Type yes or no, or just play on.
online-terminal-come-back = Your seat is kept. To go back to it: connect4 play --join '{ $link }'
online-terminal-send-link = Send your friend this link. They paste it into the game, or give it to connect4 play --join:
online-not-on-list = no game on your list has the code { $code }
online-resign-first = that game is under way: resign it first, so that your friend is not left waiting
online-remove-needs-force = something in that game has not been sent: add --force to remove it anyway
online-terminal-help =
    1 to 7   drop a disc into that column
    undo     ask to take your last move back
    resign   give this game up
    quit     leave for now, and keep your seat
    hello, nice, wow, oops, hmm, gg   send a reaction

## Friends far away, in the window and the page

online-invite = Invite
online-title = Play a friend far away
online-your-name = Your name
online-start = Invite a friend
online-start-detail = They open a link, and you play
online-start-needs-server = First give a server's address, below
online-host = Host on this network
online-host-detail = For a friend on the same Wi-Fi
online-by-links = Play by sending links
online-by-links-detail = Each move is a link, and no server is needed
online-have-code = I have a code
online-code-field = Code or link
online-code-how = Type your friend's code, or paste their link.
online-open = Open
online-server = Server
online-games = Your games
online-remove = Remove from the list
online-remove-question = Something in this game has not been sent. If you remove it, your friend will never get it.
online-remove-anyway = Remove anyway
online-keep = Keep it
online-cannot-host = This window cannot host a game. Another may be hosting already, or its port may be in use.
online-no-local-network = This computer is on no local network, so a friend cannot reach it. Join the Wi-Fi, and host again.

online-connecting = Connecting…
online-unreachable = This game cannot be reached
online-seat-kept = Your seat is kept until you remove it.
online-waiting = Waiting for your friend…
online-move-meanwhile = You can make the first move now.
online-invited = A friend invites you to play
online-invited-by = { $name } invites you to play
online-join = Join
online-send-link = Send the link
online-show-invitation = Show the invitation
online-send-move = Send your move
online-move-then-send = Make your move, and then send it to your friend.
online-send-again = Send the link again
online-picture = A QR code of the link

online-you = You
online-card-here = Here
online-card-away = Away
online-card-by-links = By links
online-card-empty = Not here yet
online-card = { $name }, { $status }, { $wins ->
    [one] 1 win
   *[other] { $wins } wins
    }
online-offline-playing = You are offline. Your moves will be sent when you are back.
online-offline-clock = You are offline, and the clock runs on. Trying again…
online-offline-unsent = You are offline. Your move is saved, but not sent yet.
online-server-away = The server does not answer. Trying again…
online-watching = You are watching.
online-watchers = { $count ->
    [one] 1 person is watching.
   *[other] { $count } people are watching.
    }
online-take-back-asked = { $name } asks to take a move back.
online-rematch-asked = { $name } wants another game. Do you?
# $result is a whole sentence, such as "Ada wins!".
online-last-game = The last game is over. { $result }
online-leave = Leave
online-react = React
online-resign = Resign
online-resign-question = Give this game up? Your friend wins it.
online-give-up = Give up
online-play-on = Play on

online-row-turn = Your turn
online-row-their-turn = Their turn
online-row-asked = Waiting for your answer
online-row-unsent = Your move is not sent yet
online-row-withdrawing = Not withdrawn yet
online-row-result = See how it ended
# Leads to an online game. $state is one of the rows above, such as "Your turn".
online-banner = { $name } · { $state }
online-window-title = ({ $games }) Your turn · { $title }
clock-title = Clock
clock-two-players = Two players, with a clock
clock-none = No clock
clock-days = { $days ->
    [one] 1 day
   *[other] { $days } days
    }
# $time is one of the above, such as "3 days".
clock-days-each = { $time } for each move
# $clock is minutes and added seconds, such as "3+2".
clock-minutes = Clock { $clock }
clock-how = 3 + 2 is three minutes each, and two more seconds for every move.
clock-play = Play
clock-out-of-time = { $name } has run out of time.
clock-hours = { $hours } h { $minutes } min
# $time is what is left, such as "2:59".
clock-face = { $name } has { $time } left
clock-seconds-left = { $seconds ->
    [one] 1 second left
   *[other] { $seconds } seconds left
    }
online-options = Board and clock
online-options-done = Done
# The board and the clock of an invitation, such as "7 × 6 · No clock".
online-setup = { $board } · { $clock }
online-friend-starts = My friend
online-nudge = Send { $name } the link
# What is sent to a friend who is away. The link comes last, with nothing after it.
online-nudge-message = I have moved in our { title } game, so it’s your turn: { $link }
online-alerts-on = Tell me when it’s my turn
online-alerts-off = Stop telling me
online-alerts-refused = This browser does not allow notifications from the game.
tournament-title = Tournament
tournament-new = Hold a tournament
tournament-new-detail = For a class or a club
tournament-create = Make the tournament
tournament-rounds = Rounds
tournament-round = Round { $round } of { $rounds }
tournament-games-left = Games left: { $games }
tournament-next-round = Next round in { $seconds } s
tournament-needs-players = Waiting for players to come back
tournament-over = Final standings
tournament-standings = Standings
tournament-players = Players: { $players }
# For a screen reader. $points may be "1½".
tournament-standing = Place { $place }, { $name }, points: { $points }
tournament-step = Place { $place }: { $names }
# For a screen reader. $state is a whole sentence, such as "Ada wins!".
tournament-board = { $one } against { $two }. { $state }
tournament-start = Start the first round
tournament-you-are-in = You are in! Your first game will come here by itself.
tournament-you-wait = Your next game will come here by itself.
tournament-you-sit-out = You sit this round out, and get a point for it.
tournament-you-removed = The organiser has taken you out of the tournament.
tournament-settled = The tournament has settled this game.
tournament-you-missed = You missed a game, so you will not be paired until you say that you are back.
tournament-come-back = I am back
tournament-play-too = Play too
tournament-to-game = Go to your game
tournament-review = Review your games
tournament-save = Save the results
tournament-stop = Stop early
tournament-end-question = End the tournament now, for everyone? Games that are still going on count as draws.
tournament-end = End the tournament
tournament-leave-question = Leave the tournament? You keep your points, and can join again.
tournament-leave = Leave the tournament
tournament-player-name = The player’s name
tournament-rename = Change the name
tournament-remove = Take out of the tournament
tournament-settle = Settle this game
tournament-settle-how = The game ends at once, with the result that you choose.
tournament-settle-win = A win for { $name }
tournament-settle-draw = A draw
tournament-terminal-made = Players open that link, or give the code { $code }.
tournament-terminal-resume = The tournament goes on. To come back to it: `connect4 tournament --resume { $code }`
tournament-terminal-come-back = Press Enter to play in the next round.
tournament-terminal-help =
    start          start the first round
    settle N 1     give board N to the first player
    settle N 2     give it to the second player
    settle N =     call it a draw
    rename N NAME  change the name of player N
    remove N       take player N out
    end            end the tournament now
    quit           leave it running, and go

## The page, before the game has arrived
## The page reads these for itself, as it does your-turn, which-column and column-full.
## Each must be one line, with no selector.

page-loading = Loading Connect 4…
page-column = Column { $column }
page-placed = A disc has landed in row { $row }, column { $column }.
page-replied = The computer has placed a disc in row { $row }, column { $column }.
page-grid = The grid, from the top row down
page-reload = Reload
page-no-webgl = This game needs WebGL 2, which this browser does not offer. Turn on hardware acceleration in its settings, or try another browser.
page-no-download = The game could not be downloaded. Check your connection, then reload the page.
page-no-start = The game could not start. Update your browser, or try another one.
page-stopped = The game has stopped. Reload the page to carry on where you were.
