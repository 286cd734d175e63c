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
