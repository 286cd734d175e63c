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
