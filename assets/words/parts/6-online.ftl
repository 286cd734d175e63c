## Playing a friend far away

online-code-length = A code has 8 letters and digits, such as K7QM 2XPD.
online-code-character = No code has “{ $character }” in it. Please check the code.
online-link-address = That is not a server's address. One looks like https://example.org or 192.168.1.5:4444.
online-link-no-code = That link has no code after a #, so it is not an invitation.
online-link-no-server = A code alone does not say which server the game is on. Please use the whole link.

online-letter-none = That link holds no move.
online-letter-damaged = That link is damaged, or was cut short. Please ask your friend to send it again.
online-letter-own = That is the link for your friend. Send it to them, and they will send one back.
online-letter-old = That link is from earlier in the game. Here is the game as it stands.
online-letter-differs = That link's moves differ from those that you have for this game.

online-reaction-hello = Hello!
online-reaction-good-move = Good move!
online-reaction-wow = Wow!
online-reaction-oops = Oops!
online-reaction-thinking = Let me think…
online-reaction-good-game = Good game!

online-refusal-seat-taken = Both seats are taken, so you are watching.
online-refusal-not-seated = Only the two players can do that.
online-refusal-no-opponent = Your friend has not joined yet.
online-refusal-not-your-turn = It is not your turn.
online-refusal-column-full = That column is full. Please choose another column.
online-refusal-game-over = The game is already over.
online-refusal-game-not-over = The game is not over yet.
online-refusal-late = The board changed first, so that did not count.
online-refusal-nothing-to-take-back = You have no move to take back.
online-refusal-already-declined = Your friend has already said no.
online-refusal-not-asked = Nobody has asked to take a move back.
online-refusal-no-such-room = There is no game with that code. It may be mistyped, or the game may have expired.
online-refusal-damaged = The server's copy of this game is damaged.
online-refusal-client-too-old = This version of Connect 4 is too old for the server. Please reload the page, or update the program.
online-refusal-server-too-old = The server is too old for this version of Connect 4. Please ask whoever runs it to update it.
online-refusal-bad-message = The server could not read a message.
online-refusal-unavailable = The games cannot be reached just now.
online-refusal-too-large = A message was longer than the server allows.
online-refusal-too-fast = Messages came faster than the server allows.
online-refusal-too-slow = The connection took too long to say which game it is for.
online-refusal-not-reading = The connection stopped answering the server.
online-refusal-too-many-rooms = Too many games have been started from your network. Please wait a minute.
online-refusal-too-many-wrong-codes = Too many wrong codes have come from your network. Please wait a minute.
online-refusal-too-many-watchers = This game has as many watchers as it can take.
online-refusal-too-many-sockets = Too many games are open on your network.
online-refusal-unknown = The server said something that this version of Connect 4 does not understand.

online-wrong-origin = This server takes no players from that site. Whoever runs it can allow the site with --origin.
online-no-site =
    This is a Connect 4 server with no page of its own.
    To join the game, paste this link into the Connect 4 window, or run: connect4 play --join LINK

online-here = { $name } is here.
online-away = { $name } is away.
online-offline = You are offline. Trying again…
online-back = You are back online.
# $reaction is one of the reactions above.
online-reacted = { $name }: { $reaction }
online-resigned = { $name } has resigned.
online-take-back-sent = You have asked { $name } to let you take your move back.
online-take-back-declined = { $name } would rather play on.
online-taken-back = The move has been taken back.
online-rematch-sent = Waiting for { $name } to answer…
online-rematch-declined = { $name } does not want another game.
online-no-coach = The coach is off in a game with a friend far away. You can review the game afterwards.

online-not-built = this build has no online play: build it with --features online
online-cannot-reach = cannot play at { $server }: { $cause }
online-no-answer = the server does not answer
online-cannot-keep-seat = your seat cannot be saved, so it is lost if you quit: { $cause }
online-terminal-invitation = Send your friend that link, or the code { $code }. Waiting for your friend…
online-terminal-playing = You are playing { $friend }. Your discs are { $colour ->
   *[blue] blue
    [green] green
    [red] red
    [purple] purple
    [orange] orange
    [white] white
    }.
online-terminal-take-back-asked = { $name } asks to take a move back. Type yes or no, or just play on.
online-terminal-come-back = Your seat is kept. To go back to it: connect4 play --join '{ $link }'
online-terminal-help =
    1 to 7   drop a disc into that column
    undo     ask to take your last move back
    resign   give this game up
    quit     leave for now, and keep your seat
    hello, nice, wow, oops, hmm, gg   send a reaction

## Friends far away, in the window and the page

far-invite = Invite
far-title = Play a friend far away
far-your-name = Your name
far-start = Invite a friend
far-start-detail = They open a link, and you play
far-start-needs-server = First give a server's address, below
far-host = Host on this network
far-host-detail = For a friend on the same Wi-Fi
far-post = Play by sending links
far-post-detail = Each move is a link, and no server is needed
far-have-code = I have a code
far-code-field = Code or link
far-code-how = Type your friend's code, or paste their link.
far-open = Open
far-server = Server
far-games = Your games
far-forget = Remove from the list
far-cannot-host = This window cannot host a game. Another may be hosting already, or its port may be in use.

far-looking = Connecting…
far-lost = This game cannot go on
far-waiting = Waiting for your friend…
far-invited = A friend invites you to play
far-invited-by = { $name } invites you to play
far-join = Join
far-send-link = Send the link
far-show-invitation = Show the invitation
far-send-move = Send your move
far-send-again = Send the link again
far-picture = A QR code of the link

far-you = You
far-card-here = Here
far-card-away = Away
far-card-by-post = By links
far-card-empty = Not here yet
far-card = { $name }, { $status }, { $wins ->
    [one] 1 win
   *[other] { $wins } wins
    }
far-offline = You are offline. Your moves will be sent when you are back.
far-no-answer = The server does not answer. Trying again…
far-watching = You are watching.
far-watchers = { $count ->
    [one] 1 person is watching.
   *[other] { $count } people are watching.
    }
far-take-back-asked = { $name } asks to take a move back.
far-rematch-asked = { $name } wants another game. Do you?
# $result is a whole sentence, such as "Ada wins!".
far-last-game = The last game is over. { $result }
far-leave = Leave
far-react = React
far-resign = Resign
far-resign-question = Give this game up? Your friend wins it.
far-give-up = Give up
far-play-on = Play on

far-row-turn = Your turn
far-row-their-turn = Their turn
far-row-asked = Waiting for your answer
far-row-unsent = Your move is not sent yet
far-row-result = See how it ended
far-window-title = ({ $games }) Your turn · { $title }
