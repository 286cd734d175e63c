## The game
## $colour is one of blue, green, red, purple, orange and white.

title = Connect 4
default-name = Player { $number }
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
not-a-number = Please enter a number.
not-a-column = Please choose the number of a column, from 1 to 7.
column-full = Column { $column } is full. Please choose another column.
placed = { $name } has placed { $colour ->
   *[blue] a blue
    [green] a green
    [red] a red
    [purple] a purple
    [orange] an orange
    [white] a white
} disc in row { $row }, column { $column }.
wins = { $name } wins!
draw = It's a draw!
another-game = Do you want to play another game?

your-turn = Your turn
turn-of = { $name }'s turn
to-move = { $name } is to move.
thinking = { $name } is thinking…
looking-for-hint = Looking for a hint…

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
no-window = this build has no window, but `connect4 play` runs the game in this terminal
terminal-welcome = Type help to see what else you can do.
terminal-help =
    1 to 7   drop a disc into that column
    hint     get a nudge; ask again for the column
    undo     take your last move back
    quit     stop playing
terminal-nothing-to-undo = There is no move to take back.
terminal-take-the-board = The file has an unfinished game, and so have you. Put the file's game on the board? The other waits in the history.

## Notices
## $cause is one or two whole sentences, from the messages about files or about positions.

notice-bad-link = This link's game cannot be opened. { $cause } Ask for the link again.
notice-imported = { $games ->
    [one] Imported, with { $games } new game for the history.
   *[other] Imported, with { $games } new games for the history.
}
notice-import-refused = Nothing was imported. { $cause }
notice-no-file-chosen = No file was chosen. Press Import to try again.
notice-exported = Your games are saved in { $place }.
notice-export-failed = Nothing was exported. { $cause }
notice-left-out = { $file } is left out of the export. { $cause }
notice-damaged = A saved file was damaged. It has been kept aside as { $file }. If you have an export, import it.
notice-newer-save = Some saved games are from a newer version, and are left as they are. Update the game to see them.
notice-cannot-read = Saved games cannot be read, so this one may not be remembered. { $cause }
notice-cannot-save = The game cannot be saved, so it may not be remembered. { $cause }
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
