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

## Show threats

threats-title = Threats
threats-hide = Hide threats
threats-show = Show threats
threats-ready = Filled: a disc can land there now, and make four.
threats-waiting-odd = Hollow: it waits for the spot under it to fill.
threats-waiting-even = A triangle is in an odd row, and a square in an even one.
threats-help = Settings can mark every spot where either player would make four. A game with the marks on counts as assisted.
