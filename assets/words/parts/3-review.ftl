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
