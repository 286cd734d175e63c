## The game

default-name = Player { $number }
