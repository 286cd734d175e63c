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
coach-table-grade = Grade
coach-table-worth = Worth
coach-table-better = Better
coach-table-reason = Reason
coach-table-moment = Moment { $moment } of { $moments }, before move { $number }: { $label }
# $columns is a list of digits.
coach-table-line = The line, by column: { $columns }.
