## Positions that cannot be read

position-blank = There is no position here. Give moves such as 4453, a link or a board.
position-too-long = That is too long to be a position.
position-not-in-link = That link has no position in it.
position-link-first = That link is damaged: it does not say which player started.
position-link-setup = That link is damaged: it does not say how many discs were set up.
position-number = A spreadsheet has turned these moves into a number, so some may be lost.
position-column-full = Move { $number } is in column { $column }, which is already full.
position-game-over = Move { $number } comes after the end of the game.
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
board-several = There is more than one position here, from line { $line } on. Give one at a time.
board-count = The discs are { $opener } to { $other }, but whoever starts has as many or one more.
board-played-on = No game reaches that board: play went on after four in a row.
board-no-order = No game reaches that board: the players cannot have taken turns.

## The editor

editor-title = Set up a board
editor-tap-to-add = Tap a column to add a disc.
editor-tap-to-add-or-change = Tap to add a disc, or to change one.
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
editor-played-on = Play went on after four in a row.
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
