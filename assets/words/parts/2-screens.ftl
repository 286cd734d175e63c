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
board-truth = Column { $column }: { $truth }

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
opponent-wins = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
}
opponent-beaten = Beaten
opponent-not-beaten = Not beaten
opponent-never-errs = Never errs
opponent-starts = Who starts
opponent-starts-next = Who starts the next game
opponent-me = Me
opponent-in-turn = In turn
opponent-rename = Name and colour

player-name = Name
player-colour = Colour
player-clear-score = Clear the score

## More

more-title = More
more-transfer = Move your games to another device
more-export = Export
more-import = Import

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
settings-truths = What each column leads to
settings-hide = Hide
settings-show = Show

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
help-across = Across
help-up = Up
help-diagonal = Diagonally
help-moving = Tap or click a column, or drag the waiting disc to it. A full board with no line is a draw. Pick a player's card to change their name or colour.
help-coach = The coach
help-hint = Stuck? Ask once for a nudge, and again to see the column and why.
help-review = After a game, see where it turned, and try that move again.
help-truths = Settings can show who wins after each column, and in how many moves.
help-puzzles = Find the move that wins. Chances that you missed come back as puzzles.
help-keys = Keys

key-columns = 1 to 7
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
review-back = Back
review-next = Next
review-graph = Who was winning after each disc
review-real-moves = Real moves
review-play-on = Play on from here
review-retry-title = Move { $number } again
review-return = Back to the review

## The puzzles' screens

puzzles-title = Puzzles
