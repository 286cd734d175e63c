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
        [odd-and-even] Odd and even rows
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
        [opening-2] Stay in the centre
        [opening-3] Watch the bottom row
       *[opening-4] Close one end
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
        [opening-3] Two side by side down here can become an open three.
       *[opening-4] Play right beside them at once, before it is too late.
    }
lesson-task =
    { $task ->
        [block] Stop { coach-rival }
        [stay-safe] Pick a safe column
        [stop-open-three] Stop the open three
        [most-fours] Take the best cell
        [odd-row] Threaten in an odd row
        [even-row] Threaten in an even row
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
        [odd-row] You started. Make three with a gap in row 3 or 5.
        [even-row] You went second. Make three with a gap in row 2, 4 or 6.
       *[open] You start. Only one column keeps the upper hand.
    }
lesson-right =
    { $task ->
        [block] You filled the gap in time.
        [stay-safe] { coach-rival } can’t win on top of that one.
        [stop-open-three] Now there is no room for an open three.
        [odd-row] Keep out from under it, and it waits for the board to fill.
        [even-row] Keep out from under it, and it waits for the board to fill.
       *[open] The centre keeps you ahead.
    }
lesson-most-fours = That cell is part of { $fours } ways to make four.
lesson-fewer-fours =
    { $fours ->
        [one] That cell is part of only 1 way to make four. Another has more.
       *[other] That cell is part of { $fours } ways to make four. Another has more.
    }
lesson-wrong-row =
    { $task ->
        [odd-row] That makes no lasting threat in row 3 or 5.
       *[even-row] That makes no lasting threat in row 2, 4 or 6.
    }
lesson-finished = Lesson done!
lesson-place = { $number } of { $count }
lesson-watch = Watch
lesson-next = Next
lesson-try = Now you try
lesson-following = Next lesson
lesson-all = All lessons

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
drill-held = That was the only move that holds.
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
learn-streak = Days in a row
learn-own = From your games
learn-wins = Find the win
learn-defences = Defend
learn-lessons = Lessons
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
