### German. Model-made: no native speaker has checked this translation.
### Deutsch. Von einem Modell übersetzt: Niemand mit Deutsch als Muttersprache hat diese Übersetzung geprüft.
###
### Glossary: disc = Stein, column = Spalte, row = Reihe, four = Vierer, three = Dreier, move = Zug,
### threat = Drohung, gap = Lücke, block = blocken, on top = direkt darüber, safe move = sicherer Zug,
### open three = offener Dreier, fork = Gabel, stack = Stapel, chain = Kette, trap = Falle,
### squeeze, waiting game = Zugzwang, odd and even threat = ungerade und gerade Drohung, slip = Versehen,
### nudge = Denkanstoß, hint = Tipp, review = Analyse, moment = Moment, assisted = mit Hilfe,
### coach = Trainer, puzzle = Rätsel, cell = Feld, draw = unentschieden (Remis in a short label)

## The language

language-name = Deutsch
language-direction = ltr
language-fonts = Noto Sans
language-yes = ja, j
language-no = nein, n
language-title = Sprache
language-automatic = Wie auf diesem Gerät
language-unavailable = Diese Sprache wurde nicht geladen. Prüfe deine Verbindung und wähle sie noch einmal.
language-no-font = Dieser Computer hat keine Schrift für diese Sprache. Installiere { $font } und starte das Spiel neu.

## Joining, and dates

join-stop = { $text }.
join-sentences = { $first } { $second }
join-list = { $first }, { $second }
date =
    { $day }. { $month ->
       *[1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
        [12] Dez.
    } { $year }
date-and-time = { date }, { $hour }:{ $minute }

## Any command in a terminal

terminal-disc =
    { $colour ->
        [blue] B
        [green] G
        [red] R
        [purple] L
        [orange] O
       *[white] W
    }
terminal-error = Fehler: { $message }
terminal-note = Hinweis: { $message }
terminal-same-colours = es können nicht beide { colour } spielen

## The game

title = Vier gewinnt
default-name = Spieler { $number }
lone-player = Spieler
colour =
    { $colour ->
        [blue] Blau
        [green] Grün
        [red] Rot
        [purple] Lila
        [orange] Orange
       *[white] Weiß
    }
colour-adjective =
    { $colour ->
        [blue] blau
        [green] grün
        [red] rot
        [purple] lila
        [orange] orange
       *[white] weiß
    }
opponent =
    { $opponent ->
       *[human] Zu zweit
        [beginner] Anfänger
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [expert] Profi
        [perfect] Perfekt
        [match] Wie ich
        [remote] Fernspiel
    }
which-column = In welche Spalte wirfst du deinen Stein?
not-a-number = Bitte gib eine Zahl ein.
not-a-column = Bitte wähle die Nummer einer Spalte, von 1 bis 7.
column-full = Spalte { $column } ist voll. Bitte wähle eine andere Spalte.
placed =
    { $name } hat einen { $colour ->
        [blue] blauen
        [green] grünen
        [red] roten
        [purple] lila
        [orange] orangen
       *[white] weißen
    } Stein in Reihe { $row }, Spalte { $column } gesetzt.
wins = { $name } gewinnt!
draw = Unentschieden!
another-game = Möchtest du noch einmal spielen?
your-turn = Du bist dran
turn-of = { $name } ist dran
to-move = { $name } ist am Zug.
thinking = { $name } überlegt…
looking-for-hint = Ich suche einen Tipp…
suggest-after-first-loss = Versuch es leichter: { $level }
suggest-after-wins =
    { $games ->
        [one] { $games } Sieg
       *[other] { $games } Siege in Folge
    }! Probier „{ $level }“
suggest-after-losses = Das war hart. Probier „{ $level }“
offer-position = { colour } ist am Zug
offer-position-detail = Wähle eine Seite, oder sieh es dir mit dem Trainer an.
offer-imported = Dieses Spiel spielen?
offer-imported-detail = Es war in der Datei. Das Spiel, das du nicht wählst, wartet im Verlauf.

## The terminal

no-display = es gibt keinen Bildschirm für ein Fenster, aber `connect4 play` startet das Spiel in diesem Terminal
no-graphics = dieser Rechner hat keine nutzbare Grafik (Vulkan, Metal, Direct3D oder OpenGL), aber `connect4 play` startet das Spiel in diesem Terminal
no-window = diese Version hat kein Fenster, aber `connect4 play` startet das Spiel in diesem Terminal
terminal-welcome = Tippe help, um zu sehen, was du noch tun kannst.
terminal-help =
    1 bis 7  einen Stein in diese Spalte werfen
    hint     ein Denkanstoß; frag noch einmal für die Spalte
    undo     deinen letzten Zug zurücknehmen
    quit     aufhören
terminal-nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
terminal-take-the-board = In der Datei ist ein offenes Spiel, und du hast auch eins. Soll das aus der Datei aufs Brett? Das andere wartet im Verlauf.

## Notices

notice-bad-link = Das Spiel aus diesem Link lässt sich nicht öffnen. { $cause } Lass dir den Link noch einmal schicken.
notice-imported =
    Importiert, mit { $games } { $games ->
        [one] neuem Spiel
       *[other] neuen Spielen
    } für den Verlauf.
notice-import-refused = Es wurde nichts importiert. { $cause }
notice-no-file-chosen = Keine Datei gewählt. Drücke „Import“, um es noch einmal zu versuchen.
notice-exported = Deine Spiele sind in { $place } gespeichert.
notice-export-failed = Es wurde nichts exportiert. { $cause }
notice-left-out = { $file } fehlt im Export. { $cause }
notice-damaged = Eine gespeicherte Datei war beschädigt. Sie wurde als { $file } beiseitegelegt. Wenn du einen Export hast, importiere ihn.
notice-newer-save = Einige Spielstände sind aus einer neueren Version und bleiben, wie sie sind. Aktualisiere das Spiel, um sie zu sehen.
notice-cannot-read = Die Spielstände lassen sich nicht lesen, darum geht dieses Spiel vielleicht verloren. { $cause }
notice-cannot-save = Das Spiel lässt sich nicht speichern, darum geht es vielleicht verloren. { $cause }
notice-copied = Kopiert. Füge es ein, wo du willst.
notice-copy-by-hand = Markiere das und kopiere es.
notice-engine-unavailable = Der Computergegner ist nicht geladen. Prüfe deine Verbindung: Das Spiel versucht es weiter.
file-missing = Diese Datei oder diesen Ordner gibt es nicht. Prüfe den Namen.
file-forbidden = Das Spiel darf diesen Speicher nicht nutzen. Prüfe die Rechte oder die Einstellungen des Browsers.
file-full = Es ist kein Platz mehr frei. Schaffe Platz und versuch es noch einmal.
file-unavailable = Der Speicher lässt sich nicht nutzen. Prüfe, ob er da ist, und versuch es noch einmal.
file-too-large = Die Datei ist größer als { $megabytes } MB. Mehr liest das Spiel nicht.
file-folder = Das ist ein Ordner. Wähle eine Datei.
file-not-a-save = Das ist kein Spielstand von Vier gewinnt. Wähle eine Datei, die mit „Export“ erstellt wurde.
file-damaged = Die Datei ist in Zeile { $line } beschädigt. Exportiere sie neu oder nimm eine andere Kopie.
file-impossible = Die Datei hat einen unmöglichen Wert für { $field }. Exportiere sie neu oder nimm eine andere Kopie.
file-newer = Die Datei ist aus einer neueren Version. Aktualisiere das Spiel und versuch es noch einmal.

## Buttons that several screens have

button-undo = Zurück
button-redo = Vor
button-hint = Tipp
button-reset = Neustart
button-yes = Ja
button-no = Nein
button-new-game = Neues Spiel
button-try-again = Noch einmal
button-share = Teilen
button-done = Fertig
button-close = Schließen
button-dismiss = Ausblenden
button-go-back = Zurückgehen
field-link = Text zum Kopieren

## The board and the cards

card-you = Du
card =
    { $name }, { colour-adjective }, { $seat ->
       *[human] Mensch
        [beginner] Anfänger
        [easy] leicht
        [medium] mittel
        [hard] schwer
        [expert] Profi
        [perfect] perfekt
        [match] so stark wie du
        [remote] im Fernspiel
    }, { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }. Ändern
board-holds =
    { $holds ->
       *[empty] leer
        [blue] blau
        [green] grün
        [red] rot
        [purple] lila
        [orange] orange
        [white] weiß
    }
board-empty-column = Spalte { $column }, leer
board-column = Spalte { $column }, von unten: { $discs }
board-cell = Reihe { $row }, Spalte { $column }: { $holds }
board-truth = Spalte { $column }: { $truth }

## Playing

play-show-me-where = Zeig mir, wo
play-first-win = Dein erster Sieg gegen „{ $level }“!
play-farewell = Danke fürs Spielen!
offer-title = Ein Spiel für dich
offer-keep-mine = Meins behalten
offer-resume = Dieses Spiel spielen
offer-play-as = { colour } spielen

## The opponent and the players

opponent-title = Wähle einen Gegner
opponent-tile = Gegner
opponent-computer = Computer
opponent-two-players = Abwechselnd an diesem Gerät
opponent-wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
opponent-beaten = Besiegt
opponent-not-beaten = Unbesiegt
opponent-never-errs = Fehlerlos
opponent-starts = Wer beginnt
opponent-starts-next = Wer beginnt das nächste Spiel
opponent-me = Ich
opponent-in-turn = Reihum
opponent-rename = Name und Farbe
player-name = Name
player-colour = Farbe
player-clear-score = Punkte löschen

## More

more-title = Mehr
more-transfer = Nimm deine Spiele auf ein anderes Gerät mit
more-export = Export
more-import = Import
settings-title = Optionen
settings-theme = Design
settings-dark = Dunkel
settings-light = Hell
settings-contrast = Kontrast
settings-text-size = Textgröße
settings-normal = Normal
settings-large = Groß
settings-largest = Riesig
settings-sound = Ton
settings-off = Aus
settings-soft = Leise
settings-medium = Mittel
settings-loud = Laut
settings-motion = Bewegung
settings-full = Voll
settings-reduced = Weniger
settings-truths = Wohin jede Spalte führt
settings-hide = Aus
settings-show = An
history-title = Verlauf
history-loading = Lädt…
history-empty = Hier stehen bald deine beendeten Spiele.
history-newer = Neuere
history-older = Ältere
history-page = Seite { $page } von { $pages }
history-win = { $winner } besiegte { $loser }
history-draw = Remis: { $first } und { $second }
history-unfinished = Nicht beendet: { $first } und { $second }
history-details =
    { $opponent } · { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }{ $assisted ->
        [0] { "" }
       *[1] { " " }· mit Hilfe
    }
    { $date }
statistics-title = Statistik
statistics-won = Siege
statistics-drawn = Remis
statistics-lost = Verloren
statistics-none = Noch keine Spiele
statistics-results = { $won } gewonnen · { $drawn } remis · { $lost } verloren
statistics-streaks =
    { $run ->
       *[none] Keine Serie
        [wins]
            { $games ->
                [one] Letztes Spiel gewonnen
               *[other] Die letzten { $games } gewonnen
            }
        [losses]
            { $games ->
                [one] Letztes Spiel verloren
               *[other] Die letzten { $games } verloren
            }
    } · beste Serie { $longest }{ $assisted ->
        [0] { "" }
       *[other] { " " }· { $assisted } mit Hilfe
    }

## Help

help-title = Hilfe
help-goal = Werft abwechselnd einen Stein ein. Wer zuerst vier in einer Linie hat, gewinnt.
help-across = Quer
help-up = Hoch
help-diagonal = Schräg
help-moving = Tippe oder klicke auf eine Spalte, oder zieh den wartenden Stein dorthin. Ein volles Brett ohne Vierer ist unentschieden. Wähle eine Spielerkarte, um Name oder Farbe zu ändern.
help-coach = Der Trainer
help-hint = Keine Idee? Frag einmal für einen Denkanstoß und noch einmal für die Spalte und den Grund.
help-review = Sieh nach dem Spiel, wo es gekippt ist, und versuch den Zug noch einmal.
help-truths = Die Optionen können für jede Spalte zeigen, wer dann gewinnt und in wie vielen Zügen.
help-puzzles = Finde den Zug, der gewinnt. Verpasste Chancen kommen als Rätsel wieder.
help-keys = Tasten
key-columns = 1 bis 7
key-column = Stein einwerfen
key-aim = Zielen oder durch die Analyse gehen
key-drop = Stein dort einwerfen
key-replay = Noch einmal oder nicht
key-ends = Zum Anfang oder Ende der Analyse
key-scroll = Scrollen
key-mute = Ton an oder aus
key-back = Schließen oder zurück
key-tab = Zum nächsten Knopf
key-control = Strg+{ $key }
key-control-shift = Strg+Umschalt+{ $key }
key-name =
    { $name ->
        [Delete] Entf
        [ArrowLeft] Links
        [ArrowRight] Rechts
        [ArrowUp] Hoch
        [ArrowDown] Runter
        [PageUp] Bild auf
        [PageDown] Bild ab
        [Escape] Esc
        [Space] Leertaste
        [Enter] Enter
        [Home] Pos1
        [End] Ende
        [Tab] Tab
       *[other] { $name }
    }

## The review's screen

review-title = Analyse
review-back = Zurück
review-next = Weiter
review-graph = Wer nach jedem Stein vorn lag
review-real-moves = Echte Züge
review-play-on = Ab hier weiterspielen
review-retry-title = Zug { $number } noch einmal
review-return = Zurück zur Analyse

## The puzzles' screens

puzzles-title = Rätsel

## The coach

coach-colour =
    { $colour ->
        [blue] Blau
        [green] Grün
        [red] Rot
        [purple] Lila
        [orange] Orange
       *[white] Weiß
    }
coach-mover =
    { $mover ->
        [blue] Blau
        [green] Grün
        [red] Rot
        [purple] Lila
        [orange] Orange
       *[white] Weiß
    }
coach-rival =
    { $rival ->
        [blue] Blau
        [green] Grün
        [red] Rot
        [purple] Lila
        [orange] Orange
       *[white] Weiß
    }
in-moves =
    { $moves ->
        [one] in { $moves } Zug
       *[other] in { $moves } Zügen
    }
coach-direction =
    { $direction ->
        [across] in Reihe { $row }
        [up] in der Senkrechten
       *[diagonal] in der Diagonale
    }
coach-better =
    { $gain ->
        [sooner] Spalte { $better } gewinnt schneller.
        [longer] Spalte { $better } hält länger durch.
        [first] Besser war zuerst Spalte { $better }.
       *[better] Spalte { $better } war besser.
    }

## The coach: what a move is called, and what a column is worth

coach-label =
    { $label ->
        [missed-win] Sieg verpasst
        [missed-block] Nicht geblockt
        [under-threat] Unter einer Drohung
        [missed-open-three] Offenen Dreier verpasst
        [missed-fork] Gabel verpasst
        [missed-stack] Stapel verpasst
        [missed-chain] Kette verpasst
        [missed-trap] Falle verpasst
        [missed-squeeze] Zugzwang verpasst
        [missed-threat] Drohung verpasst
        [allowed-open-three] Offenen Dreier erlaubt
        [allowed-fork] Gabel erlaubt
        [allowed-stack] Stapel erlaubt
        [allowed-chain] Kette erlaubt
        [allowed-trap] Falle erlaubt
        [allowed-squeeze] Zugzwang erlaubt
        [allowed-threat] Drohung erlaubt
        [wasted-threat] Drohung verschenkt
        [off-centre] Zu weit außen
        [slip] Versehen
        [slower-win] Späterer Sieg
        [faster-loss] Früher verloren
        [good] Gut
       *[best] Bester Zug
    }
coach-best-find = Bester Fund
coach-room-for-better = Geht noch besser
coach-accuracy = Genauigkeit { $percent } %
coach-accuracy-of = Genauigkeit von { coach-colour }: { $percent } %
coach-win-in = Sieg in { $moves }
coach-draw = Remis
coach-loss-in = Verlust in { $moves }
coach-wins-now = Siegt jetzt
coach-blocks = Blockt
coach-loses-now = Verliert nun

## The coach: what happened at a move

coach-headline-missed-win =
    { $mover ->
        [you] Du hättest sofort gewinnen können.
       *[other] { coach-mover } hätte sofort gewinnen können.
    }
coach-headline-missed-block =
    { $rival ->
        [you] Du hattest einen Dreier { coach-direction }.
       *[other] { coach-rival } hatte einen Dreier { coach-direction }.
    }
coach-headline-under-threat =
    { $rival ->
        [you] In Spalte { $column } wartete ein Sieg auf dich.
       *[other] In Spalte { $column } wartete ein Sieg auf { coach-rival }.
    }
coach-headline-missed =
    { $motif ->
        [open-three]
            { $mover ->
                [you] Du hättest einen offenen Dreier bauen können.
               *[other] { coach-mover } hätte einen offenen Dreier bauen können.
            }
        [fork]
            { $mover ->
                [you] Du hättest eine Gabel bauen können.
               *[other] { coach-mover } hätte eine Gabel bauen können.
            }
        [stack]
            { $mover ->
                [you] Du hättest zwei Drohungen stapeln können.
               *[other] { coach-mover } hätte zwei Drohungen stapeln können.
            }
        [chain]
            { $mover ->
                [you] Du hattest einen Gewinnangriff.
               *[other] { coach-mover } hatte einen Gewinnangriff.
            }
        [trap]
            { $mover ->
                [you] Du hättest eine Falle stellen können.
               *[other] { coach-mover } hätte eine Falle stellen können.
            }
        [squeeze]
            { $mover ->
                [you] Du hättest durch Zugzwang gewinnen können.
               *[other] { coach-mover } hätte durch Zugzwang gewinnen können.
            }
       *[threat]
            { $mover ->
                [you] Du hättest eine Drohung bauen können.
               *[other] { coach-mover } hätte eine Drohung bauen können.
            }
    }
coach-headline-allowed =
    { $motif ->
        [open-three]
            { $rival ->
                [you] Jetzt konntest du einen offenen Dreier bauen.
               *[other] Jetzt konnte { coach-rival } einen offenen Dreier bauen.
            }
        [fork]
            { $rival ->
                [you] Jetzt konntest du eine Gabel bauen.
               *[other] Jetzt konnte { coach-rival } eine Gabel bauen.
            }
        [stack]
            { $rival ->
                [you] Jetzt konntest du zwei Drohungen stapeln.
               *[other] Jetzt konnte { coach-rival } zwei Drohungen stapeln.
            }
        [chain]
            { $rival ->
                [you] Jetzt hattest du einen Gewinnangriff.
               *[other] Jetzt hatte { coach-rival } einen Gewinnangriff.
            }
        [trap]
            { $rival ->
                [you] Jetzt konntest du eine Falle stellen.
               *[other] Jetzt konnte { coach-rival } eine Falle stellen.
            }
        [squeeze]
            { $rival ->
                [you] Jetzt konntest du durch Zugzwang gewinnen.
               *[other] Jetzt konnte { coach-rival } durch Zugzwang gewinnen.
            }
       *[threat]
            { $rival ->
                [you] Jetzt konntest du eine Drohung bauen.
               *[other] Jetzt konnte { coach-rival } eine Drohung bauen.
            }
    }
coach-headline-found =
    { $motif ->
        [open-three]
            { $mover ->
                [you] Du hast einen offenen Dreier gebaut.
               *[other] { coach-mover } hat einen offenen Dreier gebaut.
            }
        [fork]
            { $mover ->
                [you] Du hast eine Gabel gefunden.
               *[other] { coach-mover } hat eine Gabel gefunden.
            }
        [stack]
            { $mover ->
                [you] Du hast zwei Drohungen gestapelt.
               *[other] { coach-mover } hat zwei Drohungen gestapelt.
            }
        [chain]
            { $mover ->
                [you] Du hast einen Gewinnangriff gefunden.
               *[other] { coach-mover } hat einen Gewinnangriff gefunden.
            }
        [trap]
            { $mover ->
                [you] Du hast eine Falle gestellt.
               *[other] { coach-mover } hat eine Falle gestellt.
            }
        [squeeze]
            { $mover ->
                [you] Du hast auf Zugzwang gespielt.
               *[other] { coach-mover } hat auf Zugzwang gespielt.
            }
       *[threat]
            { $mover ->
                [you] Du hast eine Drohung für später gebaut.
               *[other] { coach-mover } hat eine Drohung für später gebaut.
            }
    }
coach-headline-wasted-threat =
    { $mover ->
        [you] Du hast eine Drohung verschenkt.
       *[other] { coach-mover } hat eine Drohung verschenkt.
    }
coach-headline-off-centre = Die Mitte war stärker.
coach-headline-win-slipped = Hier ging ein Sieg verloren.
coach-headline-draw-slipped = Hier ging ein Remis verloren.
coach-headline-slower-win =
    { $mover ->
        [you] Du hattest einen schnelleren Sieg.
       *[other] { coach-mover } hatte einen schnelleren Sieg.
    }
coach-headline-faster-loss =
    { $mover ->
        [you] Du hättest länger durchhalten können.
       *[other] { coach-mover } hätte länger durchhalten können.
    }
coach-headline-wins =
    { $mover ->
        [you] Du hast einen Vierer.
       *[other] { coach-mover } hat einen Vierer.
    }
coach-headline-saw-danger =
    { $mover ->
        [you] Du hast die Gefahr erkannt.
       *[other] { coach-mover } hat die Gefahr erkannt.
    }
coach-headline-no-way-out = Es gab keinen Ausweg.
coach-headline-holds-out = Das Spiel war schon verloren.
coach-headline-best = Kein Zug war besser.

## The coach: the point of a best move

coach-plays-four = Spalte { $column } macht einen Vierer { coach-direction }. Das ist der Sieg.
coach-plays-open-three =
    { $rival ->
        [you] Spalte { $column } baut einen Dreier { coach-direction } mit zwei offenen Enden. Du kannst nur ein Ende blocken.
       *[other] Spalte { $column } baut einen Dreier { coach-direction } mit zwei offenen Enden. { coach-rival } kann nur ein Ende blocken.
    }
coach-plays-fork =
    { $rival ->
        [you] Spalte { $column } schafft zwei Wege zum Sieg, in Spalte { $left } und { $right }. Du kannst nur einen blocken.
       *[other] Spalte { $column } schafft zwei Wege zum Sieg, in Spalte { $left } und { $right }. { coach-rival } kann nur einen blocken.
    }
coach-plays-stack =
    { $rival ->
        [you] Spalte { $column } schafft in Spalte { $gap } zwei Wege zum Sieg übereinander. Blockst du den ersten, gewinnt der zweite.
       *[other] Spalte { $column } schafft in Spalte { $gap } zwei Wege zum Sieg übereinander. Blockt { coach-rival } den ersten, gewinnt der zweite.
    }
coach-plays-chain =
    { $rival ->
        [you] Spalte { $column } startet eine Kette von Drohungen. Du musst jede blocken, bis ein Block nicht mehr reicht.
       *[other] Spalte { $column } startet eine Kette von Drohungen. { coach-rival } muss jede blocken, bis ein Block nicht mehr reicht.
    }
coach-plays-too-late =
    { $rival ->
        [you] Spalte { $column } kommt zu spät. Du hast zwei Wege zum Sieg, und kein Zug stoppt beide.
       *[other] Spalte { $column } kommt zu spät. { coach-rival } hat zwei Wege zum Sieg, und kein Zug stoppt beide.
    }
coach-plays-block =
    { $rival ->
        [you] Spalte { $column } verhindert deinen Vierer { coach-direction }.
       *[other] Spalte { $column } verhindert den Vierer von { coach-rival } { coach-direction }.
    }
coach-plays-trap =
    { $rival ->
        [you] Spalte { $column } stellt eine Falle, die { in-moves } gewinnt. Du kommst nicht mehr heraus.
       *[other] Spalte { $column } stellt eine Falle, die { in-moves } gewinnt. { coach-rival } kommt nicht mehr heraus.
    }
coach-plays-only-safe =
    { $rival ->
        [you] Spalte { $column } ist die einzige, bei der du nicht direkt darüber gewinnst.
       *[other] Spalte { $column } ist die einzige, bei der { coach-rival } nicht direkt darüber gewinnt.
    }
coach-plays-squeeze =
    { $lacks ->
        [0]
            { $rival ->
                [you] Spalte { $column } ist ein Wartezug. Am Ende hast du keinen sicheren Zug mehr und spielst unter die Lücke in Spalte { $gap }, Reihe { $row }.
               *[other] Spalte { $column } ist ein Wartezug. Am Ende hat { coach-rival } keinen sicheren Zug mehr und spielt unter die Lücke in Spalte { $gap }, Reihe { $row }.
            }
        [1]
            { $rival ->
                [you] Spalte { $column } baut einen Dreier mit Lücke in Spalte { $gap }, Reihe { $row }. Am Ende hast du keinen sicheren Zug mehr und spielst unter die Lücke.
               *[other] Spalte { $column } baut einen Dreier mit Lücke in Spalte { $gap }, Reihe { $row }. Am Ende hat { coach-rival } keinen sicheren Zug mehr und spielt unter die Lücke.
            }
       *[other]
            { $rival ->
                [you] Spalte { $column } baut an einer Linie mit Lücke in Spalte { $gap }, Reihe { $row }. Am Ende hast du keinen sicheren Zug mehr und spielst unter die Lücke.
               *[other] Spalte { $column } baut an einer Linie mit Lücke in Spalte { $gap }, Reihe { $row }. Am Ende hat { coach-rival } keinen sicheren Zug mehr und spielt unter die Lücke.
            }
    }
coach-plays-prevents =
    { $rival ->
        [you] Spalte { $column } stoppt einen Gewinnangriff, den du in Spalte { $start } hättest starten können.
       *[other] Spalte { $column } stoppt einen Gewinnangriff, den { coach-rival } in Spalte { $start } hätte starten können.
    }
coach-plays-waits =
    { $rival ->
        [you] Spalte { $column } baut einen Dreier mit Lücke in Spalte { $gap }, Reihe { $row }. Du darfst nicht direkt unter diese Lücke spielen.
       *[other] Spalte { $column } baut einen Dreier mit Lücke in Spalte { $gap }, Reihe { $row }. { coach-rival } darf nicht direkt unter diese Lücke spielen.
    }
coach-plays-denies =
    { $rival ->
        [you] Spalte { $column } nimmt ein Feld, auf dem du einen Dreier hättest bauen können.
       *[other] Spalte { $column } nimmt ein Feld, auf dem { coach-rival } einen Dreier hätte bauen können.
    }
coach-plays-centre =
    { $column ->
        [4] Spalte { $column } besetzt die Mitte. Durch sie gehen mehr Vierer als durch jede andere Spalte.
       *[other] Spalte { $column } bleibt nah an der Mitte. Dort gehen mehr Vierer hindurch als am Rand.
    }
coach-plays-prepares =
    { $rival ->
        [you] Spalte { $column } bereitet einen Angriff vor. Tust du nichts dagegen, führt ein Stein in Spalte { $start } zum Sieg.
       *[other] Spalte { $column } bereitet einen Angriff vor. Tut { coach-rival } nichts dagegen, führt ein Stein in Spalte { $start } zum Sieg.
    }
coach-plays-plain-win =
    { $mover ->
        [you] Mit Spalte { $column } bleibst du vorn. Bei bestem Spiel gewinnst du { in-moves }.
       *[other] Mit Spalte { $column } bleibt { coach-mover } vorn. Bei bestem Spiel gewinnt { coach-mover } { in-moves }.
    }
coach-plays-plain-draw = Spalte { $column } hält das Spiel ausgeglichen. Bei bestem Spiel endet es unentschieden.

## The coach: a best move that loses all the same

coach-delays-no-safe-column =
    { $rival ->
        [you] Keine Spalte ist mehr sicher. Nach Spalte { $column } kannst du direkt darüber gewinnen.
       *[other] Keine Spalte ist mehr sicher. Nach Spalte { $column } kann { coach-rival } direkt darüber gewinnen.
    }
coach-delays-block =
    { $rival ->
        [you] Spalte { $column } blockt, aber du kannst trotzdem { in-moves } gewinnen.
       *[other] Spalte { $column } blockt, aber { coach-rival } kann trotzdem { in-moves } gewinnen.
    }
coach-delays-only-safe =
    { $rival ->
        [you] Nur Spalte { $column } verliert nicht sofort, aber du kannst trotzdem { in-moves } gewinnen.
       *[other] Nur Spalte { $column } verliert nicht sofort, aber { coach-rival } kann trotzdem { in-moves } gewinnen.
    }
coach-delays-plain =
    { $rival ->
        [you] Kein Zug hält länger durch als Spalte { $column }, aber du kannst trotzdem { in-moves } gewinnen.
       *[other] Kein Zug hält länger durch als Spalte { $column }, aber { coach-rival } kann trotzdem { in-moves } gewinnen.
    }

## The coach: the point of the move that was missed

coach-misses-four = Spalte { $better } hätte einen Vierer { coach-direction } gemacht und gewonnen.
coach-misses-open-three =
    { $rival ->
        [you] { coach-better } Das baut einen Dreier { coach-direction } mit zwei offenen Enden, und du kannst nur eins blocken.
       *[other] { coach-better } Das baut einen Dreier { coach-direction } mit zwei offenen Enden, und { coach-rival } kann nur eins blocken.
    }
coach-misses-fork =
    { $rival ->
        [you] { coach-better } Das schafft zwei Wege zum Sieg, in Spalte { $left } und { $right }, und du kannst nur einen blocken.
       *[other] { coach-better } Das schafft zwei Wege zum Sieg, in Spalte { $left } und { $right }, und { coach-rival } kann nur einen blocken.
    }
coach-misses-stack =
    { $rival ->
        [you] { coach-better } Das schafft in Spalte { $gap } zwei Wege zum Sieg übereinander, und du kannst nicht beide blocken.
       *[other] { coach-better } Das schafft in Spalte { $gap } zwei Wege zum Sieg übereinander, und { coach-rival } kann nicht beide blocken.
    }
coach-misses-chain =
    { $rival ->
        [you] { coach-better } Das startet eine Kette von Drohungen. Du musst jede blocken, bis ein Block nicht mehr reicht.
       *[other] { coach-better } Das startet eine Kette von Drohungen. { coach-rival } muss jede blocken, bis ein Block nicht mehr reicht.
    }
coach-misses-trap =
    { $rival ->
        [you] { coach-better } Das stellt eine Falle, die { in-moves } gewinnt, und du kommst nicht mehr heraus.
       *[other] { coach-better } Das stellt eine Falle, die { in-moves } gewinnt, und { coach-rival } kommt nicht mehr heraus.
    }
coach-misses-squeeze =
    { $lacks ->
        [0]
            { $rival ->
                [you] { coach-better } Das ist ein Wartezug. Am Ende hast du keinen sicheren Zug und spielst unter die Lücke in Spalte { $gap }, Reihe { $row }.
               *[other] { coach-better } Das ist ein Wartezug. Am Ende hat { coach-rival } keinen sicheren Zug und spielt unter die Lücke in Spalte { $gap }, Reihe { $row }.
            }
        [1]
            { $rival ->
                [you] { coach-better } Das baut einen Dreier mit Lücke in Spalte { $gap }, Reihe { $row }. Am Ende hast du keinen sicheren Zug und spielst unter die Lücke.
               *[other] { coach-better } Das baut einen Dreier mit Lücke in Spalte { $gap }, Reihe { $row }. Am Ende hat { coach-rival } keinen sicheren Zug und spielt unter die Lücke.
            }
       *[other]
            { $rival ->
                [you] { coach-better } Das baut an einer Linie mit Lücke in Spalte { $gap }, Reihe { $row }. Am Ende hast du keinen sicheren Zug und spielst unter die Lücke.
               *[other] { coach-better } Das baut an einer Linie mit Lücke in Spalte { $gap }, Reihe { $row }. Am Ende hat { coach-rival } keinen sicheren Zug und spielt unter die Lücke.
            }
    }
coach-misses-forced-win =
    { $rival ->
        [you] { coach-better } Das gewinnt { in-moves }, weil dir die sicheren Züge ausgehen.
       *[other] { coach-better } Das gewinnt { in-moves }, weil { coach-rival } die sicheren Züge ausgehen.
    }
coach-misses-prevents =
    { $rival ->
        [you] { coach-better } Das stoppt einen Gewinnangriff, den du in Spalte { $start } hättest starten können.
       *[other] { coach-better } Das stoppt einen Gewinnangriff, den { coach-rival } in Spalte { $start } hätte starten können.
    }
coach-misses-waits =
    { $rival ->
        [you] { coach-better } Das baut einen Dreier mit Lücke in Spalte { $gap }, Reihe { $row }. Dann darfst du nicht direkt unter diese Lücke spielen.
       *[other] { coach-better } Das baut einen Dreier mit Lücke in Spalte { $gap }, Reihe { $row }. Dann darf { coach-rival } nicht direkt unter diese Lücke spielen.
    }
coach-misses-denies =
    { $rival ->
        [you] { coach-better } Das nimmt ein Feld, auf dem du einen Dreier hättest bauen können.
       *[other] { coach-better } Das nimmt ein Feld, auf dem { coach-rival } einen Dreier hätte bauen können.
    }
coach-misses-centre = { coach-better } Sie liegt näher an der Mitte als Spalte { $column }, darum passt ein Stein dort in mehr Vierer.
coach-misses-prepares =
    { $rival ->
        [you] { coach-better } Das bereitet einen Angriff vor. Tust du nichts dagegen, führt ein Stein in Spalte { $start } zum Sieg.
       *[other] { coach-better } Das bereitet einen Angriff vor. Tut { coach-rival } nichts dagegen, führt ein Stein in Spalte { $start } zum Sieg.
    }
coach-plain-slower =
    Spalte { $column } gewinnt auch, in { $slow } { $slow ->
        [one] Zug
       *[other] Zügen
    }. Spalte { $better } gewinnt in { $fast }.
coach-plain-sooner =
    Gegen perfektes Spiel verliert jede Spalte. Spalte { $better } hält { $slow } { $slow ->
        [one] Zug
       *[other] Züge
    } durch, Spalte { $column } nur { $fast }.
coach-plain-win-to-draw = Das ist schwer zu sehen. Bei perfektem Spiel gewinnt Spalte { $better } am Ende, aber Spalte { $column } bringt nur ein Remis.
coach-plain-win-to-loss = Das ist schwer zu sehen. Bei perfektem Spiel gewinnt Spalte { $better } am Ende, aber Spalte { $column } verliert.
coach-plain-draw-to-loss = Das ist schwer zu sehen. Bei perfektem Spiel bringt Spalte { $better } ein Remis, aber Spalte { $column } verliert am Ende.

## The coach: the reply that a move allows

coach-answer =
    { $reply ->
        [top] direkt darüber
       *[other] in Spalte { $reply }
    }
coach-allows-four =
    { $gain ->
        [longer]
            { $rival ->
                [you] Nach Spalte { $column } kannst du einen Vierer { coach-direction } machen. Spalte { $better } hätte geblockt, doch das Spiel war schon verloren.
               *[other] Nach Spalte { $column } kann { coach-rival } einen Vierer { coach-direction } machen. Spalte { $better } hätte geblockt, doch das Spiel war schon verloren.
            }
       *[better]
            { $rival ->
                [you] Nach Spalte { $column } kannst du einen Vierer { coach-direction } machen. Spalte { $better } hätte geblockt.
               *[other] Nach Spalte { $column } kann { coach-rival } einen Vierer { coach-direction } machen. Spalte { $better } hätte geblockt.
            }
    }
coach-allows-on-top =
    { $rival ->
        [you] Nach Spalte { $column } kannst du direkt darüber gewinnen. { coach-better }
       *[other] Nach Spalte { $column } kann { coach-rival } direkt darüber gewinnen. { coach-better }
    }
coach-allows-open-three =
    { $rival ->
        [you] Nach Spalte { $column } kannst du { coach-answer } spielen und einen Dreier { coach-direction } mit zwei offenen Enden bauen. { coach-better }
       *[other] Nach Spalte { $column } kann { coach-rival } { coach-answer } spielen und einen Dreier { coach-direction } mit zwei offenen Enden bauen. { coach-better }
    }
coach-allows-fork =
    { $rival ->
        [you] Nach Spalte { $column } kannst du { coach-answer } spielen und hast zwei Wege zum Sieg zugleich. { coach-better }
       *[other] Nach Spalte { $column } kann { coach-rival } { coach-answer } spielen und hat zwei Wege zum Sieg zugleich. { coach-better }
    }
coach-allows-stack =
    { $rival ->
        [you] Nach Spalte { $column } kannst du { coach-answer } spielen und hast zwei Wege zum Sieg übereinander. { coach-better }
       *[other] Nach Spalte { $column } kann { coach-rival } { coach-answer } spielen und hat zwei Wege zum Sieg übereinander. { coach-better }
    }
coach-allows-chain =
    { $rival ->
        [you] Nach Spalte { $column } kannst du { coach-answer } spielen und mit einer Drohung nach der anderen gewinnen. { coach-better }
       *[other] Nach Spalte { $column } kann { coach-rival } { coach-answer } spielen und mit einer Drohung nach der anderen gewinnen. { coach-better }
    }
coach-allows-trap =
    { $rival ->
        [you] Nach Spalte { $column } kannst du { coach-answer } spielen und eine Falle stellen, die { in-moves } gewinnt. { coach-better }
       *[other] Nach Spalte { $column } kann { coach-rival } { coach-answer } spielen und eine Falle stellen, die { in-moves } gewinnt. { coach-better }
    }
coach-allows-squeeze =
    { $mover ->
        [you] Nach Spalte { $column } kann { coach-rival } warten, bis du keinen sicheren Zug mehr hast und unter die Lücke in Spalte { $gap }, Reihe { $row } spielst. { coach-better }
       *[other]
            { $rival ->
                [you] Nach Spalte { $column } kannst du warten, bis { coach-mover } keinen sicheren Zug mehr hat und unter die Lücke in Spalte { $gap }, Reihe { $row } spielt. { coach-better }
               *[other] Nach Spalte { $column } kann { coach-rival } warten, bis { coach-mover } keinen sicheren Zug mehr hat und unter die Lücke in Spalte { $gap }, Reihe { $row } spielt. { coach-better }
            }
    }
coach-allows-forced-win =
    { $rival ->
        [you] Nach Spalte { $column } kannst du { coach-answer } spielen und { in-moves } gewinnen. { coach-better }
       *[other] Nach Spalte { $column } kann { coach-rival } { coach-answer } spielen und { in-moves } gewinnen. { coach-better }
    }
coach-allows-waits =
    { $rival ->
        [you] Nach Spalte { $column } kannst du { coach-answer } spielen und einen Dreier mit Lücke in Spalte { $gap }, Reihe { $row } bauen. { coach-better }
       *[other] Nach Spalte { $column } kann { coach-rival } { coach-answer } spielen und einen Dreier mit Lücke in Spalte { $gap }, Reihe { $row } bauen. { coach-better }
    }
coach-throws-away =
    { $mover ->
        [you] In Spalte { $column } spielst du direkt unter deine eigene Lücke, also kann { coach-rival } sie blocken. { coach-better }
       *[other]
            { $rival ->
                [you] In Spalte { $column } spielt { coach-mover } direkt unter die eigene Lücke, also kannst du sie blocken. { coach-better }
               *[other] In Spalte { $column } spielt { coach-mover } direkt unter die eigene Lücke, also kann { coach-rival } sie blocken. { coach-better }
            }
    }

## The coach: the first step of a hint, which names no column

coach-nudge-win =
    { $mover ->
        [you] Du kannst mit diesem Zug gewinnen.
       *[other] { coach-mover } kann mit diesem Zug gewinnen.
    }
coach-nudge-open-three =
    { $mover ->
        [you] Du kannst einen Dreier mit zwei offenen Enden bauen.
       *[other] { coach-mover } kann einen Dreier mit zwei offenen Enden bauen.
    }
coach-nudge-fork =
    { $mover ->
        [you] Du kannst zwei Wege zum Sieg zugleich schaffen.
       *[other] { coach-mover } kann zwei Wege zum Sieg zugleich schaffen.
    }
coach-nudge-stack =
    { $mover ->
        [you] Du kannst zwei Wege zum Sieg übereinander schaffen.
       *[other] { coach-mover } kann zwei Wege zum Sieg übereinander schaffen.
    }
coach-nudge-chain =
    { $mover ->
        [you] Du kannst mit einer Drohung nach der anderen gewinnen.
       *[other] { coach-mover } kann mit einer Drohung nach der anderen gewinnen.
    }
coach-nudge-trap =
    { $mover ->
        [you] Du kannst eine Falle ohne Ausweg stellen.
       *[other] { coach-mover } kann eine Falle ohne Ausweg stellen.
    }
coach-nudge-squeeze =
    { $rival ->
        [you] Man kann dir die sicheren Züge ausgehen lassen.
       *[other] Man kann { coach-rival } die sicheren Züge ausgehen lassen.
    }
coach-nudge-waiting-threat =
    { $mover ->
        [you] Du kannst jetzt einen Dreier bauen, mit einer Lücke für später.
       *[other] { coach-mover } kann jetzt einen Dreier bauen, mit einer Lücke für später.
    }
coach-nudge-attack =
    { $mover ->
        [you] Du kannst einen Angriff vorbereiten.
       *[other] { coach-mover } kann einen Angriff vorbereiten.
    }
coach-nudge-block =
    { $rival ->
        [you] Du drohst zu gewinnen.
       *[other] { coach-rival } droht zu gewinnen.
    }
coach-nudge-only-safe =
    { $rival ->
        [you] Bei allen Spalten außer einer kannst du direkt darüber gewinnen.
       *[other] Bei allen Spalten außer einer kann { coach-rival } direkt darüber gewinnen.
    }
coach-nudge-danger =
    { $rival ->
        [you] Du hast einen Angriff vorbereitet. Was stoppt ihn?
       *[other] { coach-rival } hat einen Angriff vorbereitet. Was stoppt ihn?
    }
coach-nudge-rivals-cell =
    { $rival ->
        [you] Du könntest gleich einen Dreier bauen. Sei zuerst da.
       *[other] { coach-rival } könnte gleich einen Dreier bauen. Sei zuerst da.
    }
coach-nudge-centre = Schau zur Mitte: Dort gibt es die meisten Wege zu einem Vierer.
coach-nudge-plain-win =
    { $mover ->
        [you] Bei bestem Spiel gewinnst du { in-moves }.
       *[other] Bei bestem Spiel gewinnt { coach-mover } { in-moves }.
    }
coach-nudge-plain-draw =
    { $mover ->
        [you] Bei bestem Spiel kannst du ein Remis halten.
       *[other] Bei bestem Spiel kann { coach-mover } ein Remis halten.
    }
coach-nudge-no-safe-column = Keine Spalte ist mehr sicher.
coach-nudge-plain-loss =
    { $rival ->
        [you] Du kannst den Sieg erzwingen. Zögere ihn so lange wie möglich hinaus.
       *[other] { coach-rival } kann den Sieg erzwingen. Zögere ihn so lange wie möglich hinaus.
    }

## The coach: the review in the terminal

coach-table-move = Zug
coach-table-player = Spieler
coach-table-column = Spalte
coach-table-grade = Urteil
coach-table-worth = Wert
coach-table-better = Besser
coach-table-reason = Grund
coach-table-moment = Moment { $moment } von { $moments }, vor Zug { $number }: { $label }
coach-table-line = Die Zugfolge, nach Spalten: { $columns }.

## The review

review-loading = Der Trainer lädt noch…
review-starts-by-itself = Die Analyse beginnt, sobald er da ist.
review-opening = Das Spiel wird analysiert…
review-progress =
    { $known } von { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    } geprüft.
review-checking = Dieser Zug wird geprüft…
review-none-better = Keine Spalte ist besser als Spalte { $column }.
review-step-back = Geh zurück und sieh, wie es dazu kam.
review-try-a-line = Wirf einen Stein ein und probier etwas aus.
review-moment-count =
    { $moments ->
        [one] { $moments } Moment
       *[other] { $moments } Momente
    }
review-moment = Moment { $moment } von { $moments }
review-move = Zug { $number }
review-spoken = { $place }.
review-spoken-move = Zug { $number }: { $label }.
review-spoken-own-line = Dein Versuch: { $label }.

## The review: trying a move again

retry-side = Du spielst { coach-colour }.
retry-win =
    { $moves ->
        [one] Gewinne mit einem Zug
       *[other] Gewinne in { $moves } Zügen
    }
retry-block = Finde den Block
retry-play-safe = Finde eine sichere Spalte
retry-stop =
    { $motif ->
        [open-three] Stopp den offenen Dreier
        [fork] Stopp die Gabel
        [trap] Meide die Falle
        [squeeze] Meide den Zugzwang
       *[other] Stopp den Angriff
    }
retry-hold-out = Halte länger durch
retry-keep-win = Halte den Sieg
retry-hold-draw = Halte das Remis
retry-improve = Finde einen besseren Zug
retry-lost-already = Das Spiel war schon verloren, das hier ist zum Üben.
retry-block-advice = { coach-rival } hat gleich einen Vierer.
retry-play-safe-advice = Achte auf das Feld direkt über dem, wo dein Stein landet.
retry-other-column = Spalte { $column } hat nicht geklappt. Welche klappt?
retry-won = Gewonnen!
retry-won-detail = Das ist der Sieg, der in diesem Spiel steckte.
retry-blocked = Geblockt!
retry-stopped = Du hast es gestoppt!
retry-right = Genau!
retry-lost-anyway = Das Spiel war aber schon verloren: { coach-rival } kann trotzdem { in-moves } gewinnen.
retry-goes-on = Das ist besser als der Zug im Spiel.

## The review: its screen

review-percent = { $percent } %
review-own-line = Dein Versuch
review-show-me = Zeig es
review-next-moment = Nächster Moment

## Show threats

threats-title = Drohungen
threats-hide = Drohungen aus
threats-show = Drohungen an
threats-ready = Gefüllt: Dort kann jetzt ein Stein landen und einen Vierer machen.
threats-waiting = Hohl: Das Feld darunter muss erst gefüllt werden.
threats-rows = Ein Dreieck steht in einer ungeraden Reihe, ein Quadrat in einer geraden.
threats-help = Die Optionen können jedes Feld markieren, auf dem jemand einen Vierer machen würde. Ein Spiel mit Markierungen zählt als „mit Hilfe“.

## Lessons

lesson-title =
    { $lesson ->
        [make-four] Der Vierer
        [block] Blocken
        [under-threat] Spiel nicht darunter
        [open-three] Offener Dreier
        [fork] Die Gabel
        [stack] Gestapelte Drohungen
        [centre] Die Mitte
        [chain] Zwingende Ketten
        [seven] Die Form einer 7
        [squeeze] Zugzwang
        [odd-and-even] Ungerade und gerade
       *[opening] Der Anfang
    }
lesson-scene-headline =
    { $scene ->
        [make-four-1] Vier nebeneinander
        [make-four-2] Vier als Turm
        [make-four-3] Vier in der Diagonale
        [block-1] { coach-rival } hat drei
        [block-2] Füll die Lücke zuerst
        [block-3] Prüf auch die Diagonalen
        [under-threat-1] Eine Drohung in der Luft
        [under-threat-2] Bau nicht die Stufe
        [under-threat-3] Spiel woanders
        [open-three-1] Zwei, mit Platz zum Wachsen
        [open-three-2] Drei, an beiden Enden offen
        [open-three-3] Ein Block reicht nicht
        [fork-1] Wo sich zwei Linien kreuzen
        [fork-2] Zwei Drohungen zugleich
        [fork-3] Ein Block reicht nicht
        [stack-1] Ein Stein, zwei Linien
        [stack-2] Eine Lücke über der anderen
        [stack-3] Der Block ist deine Stufe
        [centre-1] In der Ecke ist es eng
        [centre-2] In der Mitte ist Platz
        [centre-3] Höher ist noch besser
        [chain-1] Bau eine Drohung
        [chain-2] { coach-rival } hat keine Wahl
        [chain-3] Jetzt zwei zugleich
        [chain-4] Die Kette gewinnt
        [seven-1] Siehst du die 7?
        [seven-2] Die 7 stapelt zwei Drohungen
        [seven-3] Bau zu ihnen hoch
        [squeeze-1] Eine Spalte, die keiner will
        [squeeze-2] Verbrauch die sicheren Züge
        [squeeze-3] Kein anderer Platz
        [odd-and-even-1] Du beginnst? Ungerade Reihen
        [odd-and-even-2] Dann warte
        [odd-and-even-3] Als Zweites? Gerade Reihen
        [odd-and-even-4] Und wieder warten
        [opening-1] Beginne in der Mitte
        [opening-2] Bleib in der Mitte
        [opening-3] Achte auf die untere Reihe
       *[opening-4] Schließ ein Ende
    }
lesson-scene =
    { $scene ->
        [make-four-1] Bring vier deiner Steine in eine Linie, dann gewinnst du.
        [make-four-2] Eine Linie kann gerade nach oben gehen.
        [make-four-3] Sie kann auch schräg sein. Die sieht man am schwersten.
        [block-1] Drei Steine und eine Lücke sind eine Drohung. Noch ein Stein gewinnt.
        [block-2] Setz deinen Stein in die Lücke, und die Drohung ist weg.
        [block-3] Frag dich vor jedem Zug: Wo könnte { coach-rival } einen Vierer machen?
        [under-threat-1] { coach-rival } braucht die Lücke in Spalte 4, kommt aber noch nicht heran.
        [under-threat-2] Füllst du das Feld unter der Lücke, gewinnt { coach-rival } direkt darüber.
        [under-threat-3] Solange das Feld leer bleibt, kann { coach-rival } die Lücke nicht nutzen.
        [open-three-1] Du hast zwei nebeneinander, und beide Enden sind frei.
        [open-three-2] Jetzt kannst du links oder rechts einen Vierer machen.
        [open-three-3] { coach-rival } schließt ein Ende, und du gewinnst am anderen.
        [fork-1] Das markierte Feld liegt in zwei deiner Linien: nach oben und schräg.
        [fork-2] Ein Stein baut in beiden Linien eine Drohung. Das ist eine Gabel.
        [fork-3] { coach-rival } blockt eine Drohung, und du gewinnst mit der anderen.
        [stack-1] Das markierte Feld liegt in deiner Reihe und in deiner Diagonale.
        [stack-2] Deine Drohungen liegen beide in Spalte 5.
        [stack-3] { coach-rival } muss die untere Lücke füllen, also gewinnst du direkt darüber.
        [centre-1] Ein Stein hier gehört nur zu 3 möglichen Vierern.
        [centre-2] Ein Stein hier gehört zu 7 möglichen Vierern.
        [centre-3] In Reihe 3 sind es hier 11. Mehr Wege bringen später mehr Drohungen.
        [chain-1] Eine Drohung muss geblockt werden, also weißt du, was kommt.
        [chain-2] { coach-rival } blockt, und du bist wieder dran.
        [chain-3] Der Stein, den du dazubekommen hast, hilft dir zu zwei Drohungen.
        [chain-4] Droh immer weiter, bis du zwei Drohungen zugleich hast.
        [seven-1] Drei quer und drei schräg teilen sich eine Ecke. Die 7 darf auch gespiegelt sein.
        [seven-2] Beide Linien enden in Spalte 2, eine über der anderen.
        [seven-3] Wenn die Spalte so hoch ist, kann { coach-rival } nur eine blocken.
        [squeeze-1] Spielt { coach-rival } in Spalte 6, gewinnst du direkt darüber.
        [squeeze-2] Meide diese Spalte selbst und nimm das letzte freie Feld.
        [squeeze-3] Niemand darf aussetzen. { coach-rival } muss unter deine Drohung spielen.
        [odd-and-even-1] Hast du begonnen, bau eine Drohung, die in Reihe 3 oder 5 wartet.
        [odd-and-even-2] Wird das Brett voll, bekommt die ungeraden Reihen meist, wer begonnen hat.
        [odd-and-even-3] Hast du nicht begonnen, bau sie in Reihe 2, 4 oder 6.
        [odd-and-even-4] Die geraden Reihen bekommt meist, wer nicht begonnen hat.
        [opening-1] Nur dieser erste Zug kann gegen perfektes Spiel gewinnen.
        [opening-2] Spielt { coach-rival } direkt über dir, mach es genauso. Du bekommst die ungeraden Reihen.
        [opening-3] Aus zwei nebeneinander kann hier unten ein offener Dreier werden.
       *[opening-4] Spiel sofort direkt daneben, bevor es zu spät ist.
    }
lesson-task =
    { $task ->
        [block] Stopp { coach-rival }
        [stay-safe] Wähle eine sichere Spalte
        [stop-open-three] Stopp den offenen Dreier
        [most-fours] Nimm das beste Feld
        [odd-row] Droh in ungerader Reihe
        [even-row] Droh in gerader Reihe
       *[open] Finde den besten Anfang
    }
lesson-advice =
    { $topic ->
        [make-four] Finde drei deiner Steine und eine Lücke.
        [open-three] Bau einen Dreier mit Platz an beiden Enden.
        [fork] Finde einen Stein, der zwei Drohungen baut.
        [stack] Bau zwei Drohungen in einer Spalte.
        [chain] Bau mit jedem Zug eine Drohung und am Ende zwei.
        [seven] Mach die 7 fertig und bau dann zu ihren Lücken hoch.
        [squeeze] Lass { coach-rival } nur einen Zug unter deine Drohung übrig.
        [opening] { coach-rival } hat nicht auf die untere Reihe geachtet.
        [block] Wo könnte { coach-rival } einen Vierer machen?
        [stay-safe] Spiel nicht direkt unter eine Lücke von { coach-rival }.
        [stop-open-three] { coach-rival } baut gleich einen Dreier mit zwei offenen Enden.
        [most-fours] Welches Feld gehört zu den meisten möglichen Vierern?
        [odd-row] Du hast begonnen. Bau einen Dreier mit Lücke in Reihe 3 oder 5.
        [even-row] Du hast nicht begonnen. Bau einen Dreier mit Lücke in Reihe 2, 4 oder 6.
       *[open] Du beginnst. Nur eine Spalte hält dich vorn.
    }
lesson-right =
    { $task ->
        [block] Du hast die Lücke rechtzeitig gefüllt.
        [stay-safe] Darüber kann { coach-rival } nicht gewinnen.
        [stop-open-three] Jetzt ist kein Platz mehr für einen offenen Dreier.
        [odd-row] Spiel nicht darunter, dann wartet sie, bis das Brett voll wird.
        [even-row] Spiel nicht darunter, dann wartet sie, bis das Brett voll wird.
       *[open] Die Mitte hält dich vorn.
    }
lesson-most-fours =
    Dieses Feld gehört zu { $fours } möglichen { $fours ->
        [one] Vierer
       *[other] Vierern
    }.
lesson-fewer-fours =
    Dieses Feld gehört { $fours ->
        [one] nur zu 1 möglichen Vierer
       *[other] zu { $fours } möglichen Vierern
    }. Ein anderes hat mehr.
lesson-wrong-row =
    { $task ->
        [odd-row] Das baut keine bleibende Drohung in Reihe 3 oder 5.
       *[even-row] Das baut keine bleibende Drohung in Reihe 2, 4 oder 6.
    }
lesson-finished = Lektion fertig!
lesson-place = { $number } von { $count }
lesson-watch = Ansehen
lesson-next = Weiter
lesson-try = Jetzt du
lesson-following = Nächste Lektion
lesson-all = Alle Lektionen

## Puzzles and exercises on the board

drill-win-in =
    { $moves ->
        [one] Bau den Vierer
       *[other] Gewinne in { $moves } Zügen
    }
drill-defend = Finde die einzige Abwehr
drill-play-win = Du spielst { coach-mover }. Nur eine Spalte schafft es.
drill-play-defend = Du spielst { coach-mover }. Jede andere Spalte verliert.
drill-play-own = Du spielst { coach-mover }. Das kam in einem deiner Spiele vor.
drill-checking = Mal sehen…
drill-right-so-far = Richtig! Weiter so
drill-right = Genau!
drill-solved = Gelöst!
drill-made-four = Du hast einen Vierer.
drill-beat-defence = Du hast die beste Abwehr besiegt.
drill-held = Das war der einzige Zug, der hält.
drill-wrong = Der nicht
drill-not-four = Das ist kein Vierer
drill-fills-board = Dieser Zug füllt das Brett, ohne Vierer.
drill-wins-on-top = Das war direkt unter einer Drohung, also gewinnt { coach-rival } darüber.
drill-wins-now = { coach-rival } macht in Spalte { $reply } einen Vierer.
drill-wins-soon = { coach-rival } antwortet in Spalte { $reply } und gewinnt { in-moves }.
drill-wins-later = { coach-rival } antwortet in Spalte { $reply } und liegt jetzt vorn.
drill-draws = { coach-rival } antwortet in Spalte { $reply } und kann jetzt ein Remis halten.
drill-lasts-longer = { coach-rival } antwortet in Spalte { $reply }. Du kannst noch gewinnen, aber nicht so schnell.

## The daily puzzle

daily-title = Rätsel des Tages
daily-share-button = Ergebnis teilen
daily-streak =
    { $days ->
        [one] 1 Tag in Folge
       *[other] { $days } Tage in Folge
    }
daily-open = Jeden Tag ein neues
daily-solved =
    { $tries ->
        [one] Im ersten Versuch gelöst
       *[other] In { $tries } Versuchen gelöst
    }
daily-share =
    Vier gewinnt: Rätsel des Tages, { $date }
    { $squares }
    { $streak ->
        [one] 1 Tag in Folge
       *[other] { $streak } Tage in Folge
    }

## The Learn page, and the screen of a puzzle

learn-title = Lernen
learn-rating = Rätselwertung
learn-own = Aus deinen Spielen
learn-wins = Finde den Sieg
learn-defences = Wehre ab
learn-lessons = Lektionen
learn-start = Start
learn-continue = Weiter
learn-finished = Fertig
learn-next-puzzle = Nächstes Rätsel
learn-more-puzzles = Mehr Rätsel
learn-difficulty = Schwierigkeit
learn-difficulty-value = etwa { $rating }
learn-match-me = Wird mit dir stärker
learn-your-rating = Deine Wertung: { $rating }

## The progress page

progress-title = Dein Fortschritt
progress-summary = { $puzzles } Rätsel gelöst
progress-accuracy = Genauigkeit
progress-percent = { $percent } %
progress-accuracy-note =
    { $games ->
        [0] Spiel eine Runde, dann misst der Trainer sie.
        [one] In deinem ersten Spiel.
       *[other] Deine letzten { $games } Spiele und ihr Durchschnitt.
    }
progress-rating-note =
    { $puzzles ->
        [0] Löse ein Rätsel, um deine Wertung zu ändern.
        [one] Nach 1 Rätsel.
       *[other] Aus { $puzzles } Rätseln.
    } Die Schwierigkeit eines Rätsels ist geschätzt: danach, wie die Stufen des Computers es lösen.
progress-graph = Sie ging von { $first } auf { $last }.
progress-mistake = Dein häufigster Fehler
progress-mistake-count =
    { $out_of ->
        [one] Er kam in deinem letzten Spiel vor.
       *[other] Er kam in { $games } deiner letzten { $out_of } Spiele vor.
    }
progress-practise = Jetzt üben

## Positions that cannot be read

position-blank = Hier ist keine Stellung. Gib Züge wie 4453, einen Link oder ein Brett an.
position-too-long = Das ist zu lang für eine Stellung.
position-not-in-link = In diesem Link ist keine Stellung.
position-link-first = Dieser Link ist beschädigt: Er sagt nicht, wer begonnen hat.
position-link-setup = Dieser Link ist beschädigt: Er sagt nicht, wie viele Steine aufgebaut waren.
position-number = Eine Tabellenkalkulation hat aus diesen Zügen eine Zahl gemacht, darum fehlen vielleicht welche.
position-column-full = Zug { $number } geht in Spalte { $column }, die schon voll ist.
position-game-over = Zug { $number } kommt nach dem Ende des Spiels.
position-zero = Zug { $number } ist eine 0, aber die Spalten gehen von 1 bis 7.
position-past-six = Zug { $number } ist zu hoch: Hier gehen die Spalten von 0 bis 6.
position-not-a-column = Zug { $number } ist „{ $written }“, aber die Spalten gehen von 1 bis 7.
position-wrong-row = Zug { $number } nennt Reihe { $written }, aber der Stein landet in Reihe { $row }.
board-row-length =
    Zeile { $line } hat { $cells } { $cells ->
        [one] Feld
       *[other] Felder
    }, aber eine Reihe hat 7.
board-row-count =
    Dieses Brett hat { $rows } { $rows ->
        [one] Reihe
       *[other] Reihen
    }. Gib alle 6 an oder nur die mit Steinen.
board-missing-row = Diesem Brett fehlt eine Reihe.
board-cell-count =
    Dieses Brett hat { $cells } { $cells ->
        [one] Feld
       *[other] Felder
    }, aber ein Brett hat 42.
board-third-symbol = In Zeile { $line } steht ein „{ $symbol }“, aber ein Brett hat nur zwei Sorten Steine.
board-junk = In Zeile { $line } ist ein Feld weder ein Stein noch leer.
board-floating = Unter dem Stein in Reihe { $row }, Spalte { $column } ist nichts.
board-opener-unknown = Dieses Brett zeigt nicht, ob „{ $one }“ oder „{ $other }“ begonnen hat. Schreib X für die Steine, die begonnen haben, und O für die anderen.
board-opener-absent = Dieses Brett hat keine „{ $symbol }“-Steine, also können sie nicht begonnen haben.
board-several = Hier steht mehr als eine Stellung, ab Zeile { $line }. Gib immer nur eine an.
board-count = Bei den Steinen steht es { $opener } zu { $other }, aber wer beginnt, hat gleich viele oder einen mehr.
board-played-on = Kein Spiel führt zu diesem Brett: Nach einem Vierer wurde weitergespielt.
board-no-order = Kein Spiel führt zu diesem Brett: Es kann nicht abwechselnd gezogen worden sein.

## The editor

editor-title = Brett aufbauen
editor-tap-to-add = Tippe auf eine Spalte für einen neuen Stein.
editor-tap-to-add-or-change = Tippe, um einen Stein zu setzen oder zu ändern.
editor-tap-to-remove = Tippe auf einen Stein zum Entfernen.
editor-column-full = Spalte { $column } ist voll.
editor-to-move = { colour } ist am Zug.
editor-who-is-next =
    { $discs ->
        [0] Das Brett ist leer. Wer beginnt?
       *[other] Je { $discs }. Wer ist am Zug?
    }
editor-won = { colour } hat schon gewonnen.
editor-drawn = Das Brett ist voll: unentschieden.
editor-too-few =
    { colour } braucht noch { $discs } { $discs ->
        [one] Stein
       *[other] Steine
    }.
editor-played-on = Nach einem Vierer wurde weitergespielt.
editor-no-order = So stapelt kein Spiel die Steine.
editor-disc-is = Reihe { $row }, Spalte { $column } ist { colour-adjective }.
editor-removed = Stein in Reihe { $row }, Spalte { $column } entfernt.
editor-pasted = Eingefügt.
editor-cleared = Geleert.
editor-undone = Rückgängig.
editor-take-disc =
    { $colour ->
        [blue] Blauer
        [green] Grüner
        [red] Roter
        [purple] Lila
        [orange] Oranger
       *[white] Weißer
    } Stein
editor-eraser = Radierer
editor-add =
    Einen { $colour ->
        [blue] blauen
        [green] grünen
        [red] roten
        [purple] lila
        [orange] orangen
       *[white] weißen
    } Stein in Reihe { $row }, Spalte { $column } setzen
editor-change =
    Den { $colour ->
        [blue] blauen
        [green] grünen
        [red] roten
        [purple] lila
        [orange] orangen
       *[white] weißen
    } Stein in Reihe { $row }, Spalte { $column } ändern
editor-remove =
    Den { $colour ->
        [blue] blauen
        [green] grünen
        [red] roten
        [purple] lila
        [orange] orangen
       *[white] weißen
    } Stein in Reihe { $row }, Spalte { $column } entfernen
editor-remove-top = Den obersten Stein aus Spalte { $column } entfernen
editor-best-move = Bester Zug
editor-play = Ab hier spielen
editor-review = Analyse
editor-clear = Leeren
editor-paste = Einfügen
editor-type = Stellung eintippen
position-field = Züge, ein Link oder ein Brett
position-how = Tippe die Spalten in der Reihenfolge, in der sie gespielt wurden, oder füge etwas ein.
position-discs =
    { $discs ->
        [one] Das ist 1 Stein.
       *[other] Das sind { $discs } Steine.
    }
position-set-up = Aufbauen
key-other-colour = Brett aufbauen: die andere Farbe nehmen
key-remove = Brett aufbauen: den Stein entfernen
key-paste = Brett aufbauen: einfügen

## Playing a friend far away

online-code-length = Ein Code hat 8 Buchstaben und Ziffern, etwa K7QM 2XPD.
online-code-character = In keinem Code kommt „{ $character }“ vor. Bitte prüfe den Code.
online-link-address = Das ist keine Serveradresse. Die sieht aus wie https://example.org oder 192.168.1.5:4444.
online-link-no-code = Dieser Link hat keinen Code nach einem #, also ist er keine Einladung.
online-link-no-server = Ein Code allein sagt nicht, auf welchem Server das Spiel ist. Bitte nimm den ganzen Link.
online-letter-none = In diesem Link ist kein Zug.
online-letter-damaged = Dieser Link ist beschädigt oder abgeschnitten. Bitte deinen Freund, ihn noch einmal zu schicken.
online-letter-own = Das ist der Link für deinen Freund. Schick ihn ab, dann bekommst du einen zurück.
online-letter-old = Dieser Link ist von früher im Spiel. Hier ist der jetzige Stand.
online-letter-differs = Die Züge in diesem Link sind anders als die, die du für dieses Spiel hast.
online-reaction-hello = Hallo!
online-reaction-good-move = Guter Zug!
online-reaction-wow = Wow!
online-reaction-oops = Ups!
online-reaction-thinking = Mal überlegen…
online-reaction-good-game = Gutes Spiel!
online-refusal-seat-taken = Beide Plätze sind besetzt, also schaust du zu.
online-refusal-not-seated = Das können nur die beiden, die spielen.
online-refusal-no-opponent = Dein Freund ist noch nicht da.
online-refusal-not-your-turn = Du bist nicht dran.
online-refusal-column-full = Diese Spalte ist voll. Bitte wähle eine andere Spalte.
online-refusal-game-over = Das Spiel ist schon vorbei.
online-refusal-game-not-over = Das Spiel ist noch nicht vorbei.
online-refusal-late = Das Brett hat sich vorher geändert, darum zählt das nicht.
online-refusal-nothing-to-take-back = Du hast keinen Zug zum Zurücknehmen.
online-refusal-already-declined = Dein Freund hat schon Nein gesagt.
online-refusal-not-asked = Niemand will einen Zug zurücknehmen.
online-refusal-no-such-room = Zu diesem Code gibt es kein Spiel. Vielleicht ist er vertippt, oder das Spiel ist abgelaufen.
online-refusal-damaged = Die Kopie dieses Spiels auf dem Server ist beschädigt.
online-refusal-client-too-old = Diese Version von Vier gewinnt ist zu alt für den Server. Bitte lade die Seite neu oder aktualisiere das Programm.
online-refusal-server-too-old = Der Server ist zu alt für diese Version von Vier gewinnt. Bitte die Person, die ihn betreibt, um ein Update.
online-refusal-bad-message = Der Server konnte eine Nachricht nicht lesen.
online-refusal-unavailable = Die Spiele sind gerade nicht erreichbar.
online-refusal-too-large = Eine Nachricht war länger, als der Server erlaubt.
online-refusal-too-fast = Die Nachrichten kamen schneller, als der Server erlaubt.
online-refusal-too-slow = Die Verbindung hat zu lange gebraucht, um ihr Spiel zu nennen.
online-refusal-not-reading = Die Verbindung antwortet dem Server nicht mehr.
online-refusal-too-many-rooms = Aus deinem Netzwerk wurden zu viele Spiele gestartet. Bitte warte eine Minute.
online-refusal-too-many-wrong-codes = Aus deinem Netzwerk kamen zu viele falsche Codes. Bitte warte eine Minute.
online-refusal-too-many-watchers = Bei diesem Spiel kann niemand mehr zuschauen: Es ist voll.
online-refusal-too-many-sockets = In deinem Netzwerk sind zu viele Spiele offen.
online-refusal-unknown = Der Server hat etwas gesagt, das diese Version von Vier gewinnt nicht versteht.
online-wrong-origin = Dieser Server nimmt keine Spieler von dieser Website an. Wer ihn betreibt, kann sie mit --origin erlauben.
online-no-site =
    Das ist ein Server für Vier gewinnt ohne eigene Seite.
    Zum Mitspielen füge diesen Link im Fenster von Vier gewinnt ein, oder starte: connect4 play --join LINK
online-here = { $name } ist da.
online-away = { $name } ist weg.
online-offline = Du bist offline. Neuer Versuch…
online-back = Du bist wieder online.
online-reacted = { $name }: { $reaction }
online-resigned = { $name } hat aufgegeben.
online-take-back-sent = Du hast { $name } gefragt, ob du deinen Zug zurücknehmen darfst.
online-take-back-declined = { $name } möchte lieber weiterspielen.
online-taken-back = Der Zug wurde zurückgenommen.
online-rematch-sent = Warte auf die Antwort von { $name }…
online-rematch-declined = { $name } möchte nicht noch einmal spielen.
online-no-coach = Im Fernspiel mit Freunden ist der Trainer aus. Danach kannst du das Spiel analysieren.
online-not-built = diese Version hat kein Onlinespiel: Baue sie mit --features online
online-cannot-reach = auf { $server } lässt sich nicht spielen: { $cause }
online-no-answer = der Server antwortet nicht
online-cannot-keep-seat = dein Platz lässt sich nicht speichern und geht verloren, wenn du aufhörst: { $cause }
online-terminal-invitation = Schick deinem Freund diesen Link oder den Code { $code }. Warte auf deinen Freund…
online-terminal-playing = Du spielst gegen { $friend }. Deine Steine sind { colour-adjective }.
online-terminal-take-back-asked = { $name } möchte einen Zug zurücknehmen. Tippe ja oder nein, oder spiel einfach weiter.
online-terminal-come-back = Dein Platz bleibt frei. So kommst du zurück: connect4 play --join '{ $link }'
online-terminal-help =
    1 bis 7  einen Stein in diese Spalte werfen
    undo     fragen, ob du deinen letzten Zug zurücknehmen darfst
    resign   dieses Spiel aufgeben
    quit     erst einmal gehen und den Platz behalten
    hello, nice, wow, oops, hmm, gg   eine Reaktion senden

## Friends far away, in the window and the page

far-invite = Einladen
far-title = Fernspiel mit Freunden
far-your-name = Dein Name
far-start = Freund einladen
far-start-detail = Link öffnen, und ihr spielt
far-start-needs-server = Gib zuerst unten eine Serveradresse an
far-host = In diesem Netz anbieten
far-host-detail = Für Freunde im selben WLAN
far-post = Mit Links spielen
far-post-detail = Jeder Zug ist ein Link, ganz ohne Server
far-have-code = Ich habe einen Code
far-code-field = Code oder Link
far-code-how = Tippe den Code deines Freundes, oder füge den Link ein.
far-open = Öffnen
far-server = Server
far-games = Deine Spiele
far-forget = Aus der Liste entfernen
far-cannot-host = Dieses Fenster kann kein Spiel anbieten. Vielleicht tut das schon ein anderes, oder sein Port ist belegt.
far-looking = Verbinde…
far-lost = Dieses Spiel geht nicht weiter
far-waiting = Warte auf deinen Freund…
far-invited = Ein Freund lädt dich ein
far-invited-by = { $name } lädt dich zum Spiel ein
far-join = Mitmachen
far-send-link = Link senden
far-show-invitation = Einladung zeigen
far-send-move = Zug senden
far-send-again = Link erneut senden
far-picture = Ein QR-Code des Links
far-you = Du
far-card-here = Da
far-card-away = Weg
far-card-by-post = Per Link
far-card-empty = Noch nicht da
far-card =
    { $name }, { $status }, { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
far-offline = Du bist offline. Deine Züge werden gesendet, wenn du zurück bist.
far-no-answer = Der Server antwortet nicht. Neuer Versuch…
far-watching = Du schaust zu.
far-watchers =
    { $count ->
        [one] 1 Person schaut zu.
       *[other] { $count } Personen schauen zu.
    }
far-take-back-asked = { $name } möchte einen Zug zurücknehmen.
far-rematch-asked = { $name } will noch ein Spiel. Du auch?
far-last-game = Das letzte Spiel ist vorbei. { $result }
far-leave = Gehen
far-react = Reaktion
far-resign = Aufgeben
far-resign-question = Dieses Spiel aufgeben? Dann gewinnt dein Freund.
far-give-up = Aufgeben
far-play-on = Weiter
far-row-turn = Du bist dran
far-row-their-turn = Gegner am Zug
far-row-asked = Wartet auf deine Antwort
far-row-unsent = Dein Zug ist noch nicht gesendet
far-row-result = Sieh, wie es ausging
far-window-title = ({ $games }) Du bist dran · { $title }

## The page, before the game has arrived

page-loading = Vier gewinnt lädt…
page-column = Spalte { $column }
page-placed = Ein Stein ist in Reihe { $row }, Spalte { $column } gelandet.
page-replied = Der Computer hat einen Stein in Reihe { $row }, Spalte { $column } gesetzt.
page-grid = Das Brett, von der obersten Reihe abwärts
page-reload = Neu laden
page-no-webgl = Dieses Spiel braucht WebGL 2, das dieser Browser nicht bietet. Schalte in seinen Einstellungen die Hardwarebeschleunigung ein, oder nimm einen anderen Browser.
page-no-download = Das Spiel ließ sich nicht herunterladen. Prüfe deine Verbindung und lade die Seite neu.
page-no-start = Das Spiel konnte nicht starten. Aktualisiere deinen Browser oder nimm einen anderen.
page-stopped = Das Spiel wurde angehalten. Lade die Seite neu, um dort weiterzumachen, wo du warst.
