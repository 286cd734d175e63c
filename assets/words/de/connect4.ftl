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
name-and-colour = { $name } ({ $colour })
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
drop-or-pop = Wirf einen ein oder zieh einen heraus!
drop-or-swap = Wirf einen ein oder übernimm den ersten Stein!
pop-or-draw = Das Brett ist voll. Zieh einen heraus oder wähle das Remis.
not-a-number = Bitte gib eine Zahl ein.
not-a-column = Bitte wähle die Nummer einer Spalte, von 1 bis { $last }.
column-full = Spalte { $column } ist voll. Bitte wähle eine andere Spalte.
not-your-disc = Du kannst nur einen eigenen Stein aus der untersten Reihe ziehen.
no-swap-now = Den ersten Stein kann man nur im zweiten Zug übernehmen.
no-draw-now = Das Remis kann man nur bei vollem Brett wählen.
placed =
    { $name } hat einen { $colour ->
        [blue] blauen
        [green] grünen
        [red] roten
        [purple] lila
        [orange] orangen
       *[white] weißen
    } Stein in Reihe { $row }, Spalte { $column } gesetzt.
popped = { $name } hat einen Stein aus Spalte { $column } gezogen.
swapped = { $name } hat den ersten Stein übernommen.
took-the-draw = { $name } hat das Remis gewählt.
wins = { $name } gewinnt!
draw = Unentschieden!
another-game = Möchtest du noch einmal spielen?
your-turn = Du bist dran
turn-of = { $name } ist dran
to-move = { $name } ist am Zug.
thinking = { $name } überlegt…
looking-for-hint = Ich suche einen Tipp…
hint-simple = { $topic ->
   *[try] Probier Spalte { $column }!
    [win] Spalte { $column } gewinnt!
    [block] Blocke Spalte { $column }!
    }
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
no-fonts = auf diesem Computer ist keine Schriftart installiert. Installiere irgendeine, oder spiele mit `connect4 play` in diesem Terminal
no-window = diese Version hat kein Fenster, aber `connect4 play` startet das Spiel in diesem Terminal
terminal-welcome = Tippe help, um zu sehen, was du noch tun kannst.
terminal-help =
    1 bis { $last }  einen Stein in diese Spalte werfen
    hint     ein Denkanstoß; frag noch einmal für die Spalte
    undo     deinen letzten Zug zurücknehmen
    quit     aufhören
terminal-nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
terminal-take-the-board = In der Datei ist ein offenes Spiel, und du hast auch eins. Soll das aus der Datei aufs Brett? Das andere wartet im Verlauf.
terminal-nothing-saved = In { $folder } ist nichts gespeichert, also ist der Export leer. Ist das der richtige Ordner?
terminal-backup-kept = Dieser Export ist unvollständig, also bleibt { $file } unverändert. Der Export steht in { $beside }.
terminal-board-left = Das offene Spiel aus der Datei wartet im Verlauf. Um es aufs Brett zu holen, importiere noch einmal mit --take-board.

## Notices

notice-bad-link = Das Spiel aus diesem Link lässt sich nicht öffnen. { $cause } Lass dir den Link noch einmal schicken.
notice-bad-exercise-link = Zu diesem Link gibt es keine Lektion und kein Rätsel. Lass dir den Link noch einmal schicken.
notice-imported =
    Importiert, mit { $games } { $games ->
        [one] neuem Spiel
       *[other] neuen Spielen
    } für den Verlauf.
notice-import-refused = Es wurde nichts importiert. { $cause }
notice-nothing-new = In der Datei ist nichts Neues, also bleibt alles, wie es war.
notice-import-changed = Auch geändert: { $parts }.
notice-imported-part = { $part ->
   *[history] offene oder fortgesetzte Spiele
    [board] das Brett
    [scores] Spielstände
    [progress] Fortschritt
    [players] Namen und Farben
    [settings] Optionen
    }
notice-no-file-chosen = Keine Datei gewählt. Drücke „Import“, um es noch einmal zu versuchen.
notice-exported = Deine Spiele sind in { $place } gespeichert.
notice-export-failed = Es wurde nichts exportiert. { $cause }
notice-left-out = { $file } fehlt im Export. { $cause }
notice-not-counted = { $file } ist nicht mitgezählt. { $cause }
notice-damaged = Eine gespeicherte Datei war beschädigt. Sie wurde als { $file } beiseitegelegt. Wenn du einen Export hast, importiere ihn.
notice-newer-save = Einige Spielstände sind aus einer neueren Version und bleiben, wie sie sind. Aktualisiere das Spiel, um sie zu sehen.
notice-cannot-read = Die Spielstände lassen sich nicht lesen, darum geht dieses Spiel vielleicht verloren. { $cause }
notice-cannot-save = Das Spiel lässt sich nicht speichern, darum geht es vielleicht verloren. { $cause }
notice-storage-not-kept = Dieser Browser kann deine Spiele löschen, während du weg bist. Exportiere eine Kopie. Oder installiere das Spiel und importiere sie dort.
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
board-column-score = Spalte { $column }: { $score }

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
opponent-champion = Champion
variant-title = Brett
variant-preset = { $preset ->
    [little] Klein
   *[classic] Klassisch
    [popout] PopOut
    [big] Groß
    [wide] Breit
    [five] Fünf
  }
variant-size = { $width } × { $height }
variant-line = { $discs } in einer Linie
variant-pop = Stein ziehen
variant-take-first = Ersten Stein übernehmen
variant-take-draw = Remis wählen
variant-pop-column = Deinen Stein aus Spalte { $column } ziehen
variant-fair-start = Fairer Start
variant-fair-start-detail = Wer als Zweites zieht, darf den ersten Stein übernehmen
variant-own-size = Eigene Größe
variant-columns = Spalten
variant-rows = Reihen
variant-connect = Steine zum Sieg
variant-play = Auf diesem Brett spielen
opponent-starts = Wer beginnt
opponent-starts-next = Wer beginnt das nächste Spiel
opponent-me = Ich
opponent-in-turn = Reihum
opponent-rename = Name und Farbe
animal-name = { $animal ->
   *[chick] Küken
    [rabbit] Hase
    [fox] Fuchs
    [owl] Eule
    [lion] Löwe
    [robot] Roboter
    [chameleon] Chamäleon
    }
animal-call = { $animal ->
   *[chick] Piep!
    [rabbit] Hopp!
    [fox] Oho!
    [owl] Huhu!
    [lion] Roar!
    [robot] Biep!
    [chameleon] Ooh!
    }
animal-hello = { $animal ->
   *[chick] Piep! Spiel mit mir!
    [rabbit] Achtung, fertig, hopp!
    [fox] Ich kenne ein paar Tricks.
    [owl] Huhu! Lass dir Zeit.
    [lion] Zeig mir deinen Mut!
    [robot] Biep. Hallo, Mensch.
    [chameleon] Ich spiele wie du!
    }
animal-won = { $animal ->
   *[chick] Piep! Geschafft! Noch mal?
    [rabbit] Hopp, hopp, hurra! Noch mal?
    [fox] Mein Trick klappt! Noch mal?
    [owl] Jedes Spiel macht klüger.
    [lion] Mutig gespielt! Noch mal?
    [robot] Biep. Das war schön. Noch mal?
    [chameleon] Meine Glücksfarbe! Noch mal?
    }
animal-says = { $event ->
   *[thinking] Hmm…
    [blocks] { animal-call } Hab’s gesehen!
    [is-blocked] { animal-call } Gut geblockt!
    [missed-win] Hoppla! Chance verpasst!
    [forks] { animal-call } Zwei Wege zum Sieg!
    [lost] { animal-call } Gut gespielt!
    [lost-to-fork] { animal-call } Was für eine Gabel!
    [lost-by-slip] Hoppla! Gut aufgepasst!
    [drew] { animal-call } Wir waren beide gut!
    }
animal-next = Weiter: { $name }
stars-count = Sterne: { $stars } von { $most }
stars-goal = { $goal ->
   *[win] Gewinne
    [win-alone] Gewinne ohne Hilfe
    [win-second] Gewinne, wenn der Gegner beginnt
    [draw] Remis oder Sieg
    }
skin-title = Brett und Steine
skin-name = { $skin ->
   *[classic] Klassisch
    [meadow] Wiese
    [candy] Bonbon
    [frost] Frost
    }
player-name = Name
player-colour = Farbe
player-clear-score = Punkte löschen

## More

more-title = Mehr
more-transfer = Nimm deine Spiele auf ein anderes Gerät mit
more-export = Export
more-import = Import
button-install = Installieren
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
settings-column-scores = Wohin jede Spalte führt
settings-rows = Reihen beider Seiten färben
settings-hide = Aus
settings-show = An
settings-animals = Tiere
settings-lively = Lebhaft
settings-quiet = Still
read-aloud = Vorlesen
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
statistics-pair = { $first } gegen { $second }
statistics-others = Andere Spiele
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
help-goal-of = Werft abwechselnd einen Stein ein. Wer zuerst { $discs } in einer Linie hat, gewinnt.
help-across = Quer
help-up = Hoch
help-diagonal = Schräg
help-moving = Tippe oder klicke auf eine Spalte, oder zieh den wartenden Stein dorthin. Ein volles Brett ohne Vierer ist unentschieden. Wähle eine Spielerkarte, um Name oder Farbe zu ändern.
help-coach = Der Trainer
help-hint = Keine Idee? Frag einmal für einen Denkanstoß und noch einmal für die Spalte und den Grund.
help-review = Sieh nach dem Spiel, wo es gekippt ist, und versuch den Zug noch einmal.
help-column-scores = Die Optionen können für jede Spalte zeigen, wer dann gewinnt und in wie vielen Zügen.
help-puzzles = Finde den Zug, der gewinnt. Verpasste Chancen kommen als Rätsel wieder.
help-keys = Tasten
key-columns = 1 bis { $last }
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
explore-title = Erkunden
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
coach-too-early = Noch offen
coach-label-allowed-win = Sieg zugelassen
coach-label-opening-mistake = Eröffnungsfehler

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
coach-headline-opening-mistake = Ein Eröffnungsfehler ohne sichtbaren Grund.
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
coach-headline-winning-move = Das war der Siegzug.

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
coach-move-drop = Spalte { $column }
coach-move-pop = Das Herausziehen aus Spalte { $column }
coach-move-swap = Das Übernehmen des ersten Steins
coach-move-draw = Das Remis
coach-proof-wins-now = { $play } gewinnt das Spiel.
coach-proof-loses-now = { $play } verliert sofort.
coach-proof-others-lose = { $play } ist der richtige Zug. Jeder andere verliert.
coach-proof-wins = { $play } gewinnt in { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
  }.
coach-proof-loses = { $play } verliert in { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
  }.
coach-proof-draws = { $play } führt bei bestem Spiel zum Unentschieden.
coach-proof-better = { $play } ist besser.
coach-too-early-who = Wer gewinnt, lässt sich noch nicht sagen.
coach-proof-guess = { coach-too-early-who } { $play } ist einen Versuch wert.
coach-plays-block-line = Spalte { $column } blockt eine Gewinnlinie.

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
coach-gap-headline = Diese Lücke hat entschieden.
coach-gap-made = Zug { $number } schuf sie: Spalte { $gap }, Reihe { $row }.
coach-gap-parity =
    { $parity ->
        [even] geraden
       *[odd] ungeraden
    }
coach-gap-rows =
    { $mover ->
        [you] Die { coach-gap-parity } Reihen gehören dir.
       *[other] Die { coach-gap-parity } Reihen gehören { coach-mover }.
    }
coach-gap-out-of-moves =
    { $rival ->
        [you] Ohne sicheren Zug musst du darunter spielen.
       *[other] Ohne sicheren Zug muss { coach-rival } darunter spielen.
    }
coach-gap-forced =
    { $rival ->
        [you] Am Ende musstest du direkt darunter blocken.
       *[other] Am Ende musste { coach-rival } direkt darunter blocken.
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
coach-nudge-others-lose = Vorsicht: Fast jeder Zug verliert.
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
coach-table-label = Art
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
moves-title = Züge
moves-none = Noch keine Züge.
moves-branch = Dein Versuch ab Zug { $number }
review-losing-move = Der Verlustzug
review-deciding-gap = Die Siegeslücke
review-fill-it-up = Auffüllen
review-learn-line = Variante lernen

## Show threats

threats-title = Drohungen
threats-hide = Drohungen aus
threats-show = Drohungen an
threats-ready = Gefüllt: Dort kann jetzt ein Stein landen und gewinnen.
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
        [follow-up] Obendrauf antworten
        [odd-against-even] Ungerade gegen gerade
        [same-column] Eine Spalte, zwei Drohungen
        [spoil-the-count] Die Rechnung stören
        [finish] Den Sieg heimbringen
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
        [opening-2] Obendrauf? Du auch
        [opening-4] Achte auf die untere Reihe
        [follow-up-1] Antworte obendrauf
        [follow-up-2] Jede gerade Reihe ist deine
        [follow-up-3] Die Lücke kommt zu dir
        [odd-against-even-1] Ungerade gegen gerade
        [odd-against-even-2] Füll den Rest
        [odd-against-even-3] Ungerade gewinnt
        [same-column-1] { coach-rival } wartet
        [same-column-2] Komm darunter
        [same-column-3] Die untere zählt
        [spoil-the-count-1] Die Rechnung ist gegen dich
        [spoil-the-count-2] Stör die Rechnung
        [spoil-the-count-3] Gerettet!
        [opening-3] Nicht immer die Mitte
        [finish-1] Halte den Sieg
       *[opening-5] Schließ ein Ende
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
        [opening-4] Aus zwei nebeneinander kann hier unten ein offener Dreier werden.
        [follow-up-1] Du ziehst als Zweiter. Antworte auf jeden Stein in derselben Spalte.
        [follow-up-2] { coach-rival } bekommt die Reihen 1, 3 und 5, du bekommst 2, 4 und 6.
        [follow-up-3] Deine Lücke liegt in einer geraden Reihe, also fällt sie dir zu.
        [odd-against-even-1] Du hast begonnen und wartest in einer ungeraden Reihe, { coach-rival } in einer geraden.
        [odd-against-even-2] Bleib unter beiden Lücken weg und füll die anderen Spalten.
        [odd-against-even-3] { coach-rival } gehen die Züge zuerst aus. Eine ungerade Drohung schlägt eine gerade in einer anderen Spalte.
        [same-column-1] Diese Drohung liegt in einer Reihe von { coach-rival }. Bleibt sie allein, gewinnt sie.
        [same-column-2] Bau weiter unten in derselben Spalte eine Drohung.
        [same-column-3] Eine Spalte füllt sich von unten, also kommt die obere Drohung zu spät.
        [spoil-the-count-1] { coach-rival } hat begonnen und wartet in einer ungeraden Reihe. Bleibt es so, verlierst du.
        [spoil-the-count-2] Bau selbst eine Drohung in einer ungeraden Reihe, in einer anderen Spalte.
        [spoil-the-count-3] Zwei Spalten sind gesperrt. { coach-rival } gehen die Züge zuerst aus, und die Drohung ist weg.
        [opening-3] Nach einer Antwort in Spalte 2, 3, 5 oder 6 verschenkt die Mitte den Sieg. Spiel weiter außen.
        [finish-1] Jedes Spiel ist schon gewonnen und beginnt früher als das davor. Das letzte ist das leere Brett.
       *[opening-5] Spiel sofort direkt daneben, bevor es zu spät ist.
    }
lesson-task =
    { $task ->
        [block] Stopp { coach-rival }
        [stay-safe] Wähle eine sichere Spalte
        [stop-open-three] Stopp den offenen Dreier
        [most-fours] Nimm das beste Feld
        [keep-win] Gewinn das Spiel
        [hold-draw] Halte das Remis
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
        [follow-up] Antworte bis zum Ende auf jeden Stein in derselben Spalte.
        [odd-and-even] Bau eine Drohung in einer deiner Reihen und warte dann.
        [odd-against-even] Behalte deine ungerade Drohung und halte länger durch.
        [same-column] Bau eine Drohung unter der anderen und warte dann.
        [spoil-the-count] Bau in einer anderen Spalte eine Drohung in ungerader Reihe.
        [finish] { coach-rival } verteidigt perfekt. Gib den Sieg nicht her.
       *[open] Du beginnst. Welche Spalte hält den Sieg?
    }
lesson-right =
    { $task ->
        [block] Du hast die Lücke rechtzeitig gefüllt.
        [stay-safe] Darüber kann { coach-rival } nicht gewinnen.
        [stop-open-three] Jetzt ist kein Platz mehr für einen offenen Dreier.
        [keep-win] Du hast den Sieg bis zum Ende gehalten.
        [hold-draw] Du hast ein Spiel gerettet, das verloren aussah.
       *[open] So bleibst du vorn.
    }
lesson-let-go =
    { $task ->
        [hold-draw] Das verschenkt das Remis
       *[keep-win] Das verschenkt den Sieg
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
lesson-finished = Lektion fertig!
lesson-place = { $number } von { $count }
lesson-watch = Ansehen
lesson-next = Weiter
lesson-try = Jetzt du
lesson-following = Nächste Lektion
lesson-play-perfect = Gegen Perfekt spielen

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
daily-solved-with-hint = Mit Tipp gelöst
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
learn-chapter =
    { $chapter ->
        [odd-and-even] Ungerade und gerade
        [beat-perfect] Perfekt besiegen
       *[tactics] Erste Schritte und Taktik
    }
learn-start = Start
learn-continue = Weiter
learn-finished = Fertig
learn-next-puzzle = Nächstes Rätsel
learn-more-puzzles = Mehr Rätsel
learn-difficulty = Schwierigkeit
learn-difficulty-value = etwa { $rating }
learn-match-me = Wird mit dir stärker
learn-your-rating = Deine Wertung: { $rating }
learn-rating-change = Deine Wertung: { $rating } ({ $change })
puzzle-themes = Themen
puzzle-replay = Noch einmal
puzzle-theme =
    { $theme ->
        [open-three] Offener Dreier
        [fork] Gabel
        [stack] Gestapelte Drohungen
        [chain] Kette
        [trap] Falle
        [odd-threat] Ungerade Drohung
        [even-threat] Gerade Drohung
        [block] Blocken
        [defence] Verteidigung
       *[four] Vierer
    }
puzzle-idea =
    { $theme ->
        [open-three] Ein offener Dreier: Nur ein Ende lässt sich blocken.
        [fork] Eine Gabel: Ein Stein macht zwei Drohungen.
        [stack] Gestapelte Drohungen: Der Block unten gab dir die obere.
        [chain] Eine Kette: Drohung auf Drohung, dann zwei zugleich.
        [trap] Eine Falle: ein stiller Zug ohne Ausweg.
        [odd-threat] Eine ungerade Drohung: Sie wartete, bis kein sicherer Zug blieb.
        [even-threat] Eine gerade Drohung: Sie wartete, bis kein sicherer Zug blieb.
        [block] Ein Block: Du hast die Lücke rechtzeitig gefüllt.
        [defence] Eine Verteidigung: Du hast den Angriff im Keim gestoppt.
       *[four] Du hast einen Vierer.
    }
opening-title = Eröffnungen
opening-side =
    { $side ->
        [second] Eröffnungen: du antwortest
       *[first] Eröffnungen: du beginnst
    }
opening-known = { $known } von { $lines } sitzen
opening-due = Heute fällige Varianten: { $lines }.
opening-none-due = Für heute ist alles geschafft.
opening-from-game = Eine stammt aus deinem Spiel.
opening-answer = Varianten nach Spalte { $column }: { $dots } von 3 Punkten
opening-next = Nächste Variante
opening-one-more = Noch eine
opening-learn = Neu: Spiel Spalte { $column }
opening-recall = Was ziehst du?
opening-answered = { coach-rival } hat Spalte { $column } gespielt.
opening-you-start = Du beginnst.
opening-other-move = Nicht diese Variante
opening-other-move-detail = Der Zug ist ebenso gut, aber die Variante geht anders.
opening-done = Variante geschafft!
opening-done-detail =
    { $side ->
        [second] Kein Zug macht es der Gegenseite schwerer.
       *[first] Bei bestem Spiel gehört dir die Partie.
    }
opening-nudge =
    { $part ->
        [left] Schau links.
        [right] Schau rechts.
       *[centre] Er liegt in der Mitte.
    }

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
progress-best = Rekord: { $days }
progress-this-week = { $change } diese Woche
progress-days = Tagesrätsel
progress-stars = Sterne

## Positions that cannot be read

position-blank = Hier ist keine Stellung. Gib Züge wie 4453, einen Link oder ein Brett an.
position-too-long = Das ist zu lang für eine Stellung.
position-not-in-link = In diesem Link ist keine Stellung.
position-link-cut-off = Dieser Link bricht vor seinen Zügen ab. Bitte um den ganzen Link.
position-link-first = Dieser Link ist beschädigt: Er sagt nicht, wer begonnen hat.
position-link-setup = Dieser Link ist beschädigt: Er sagt nicht, wie viele Steine aufgebaut waren.
position-link-board = Dieser Link ist beschädigt: Er nennt kein Brett, das dieses Spiel kennt.
position-number = Eine Tabellenkalkulation hat aus diesen Zügen eine Zahl gemacht, darum fehlen vielleicht welche.
position-column-full = Zug { $number } geht in Spalte { $column }, die schon voll ist.
position-game-over = Zug { $number } kommt nach dem Ende des Spiels.
position-not-allowed = Zug { $number } ist auf diesem Brett nicht erlaubt.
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
board-wrong-size = Zeile { $line } passt nicht zu einem Brett von { $width } × { $height }.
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
board-mover-absent = Laut diesem Brett ist „{ $symbol }“ am Zug, aber es hat keine solchen Steine.
board-several = Hier steht mehr als eine Stellung, ab Zeile { $line }. Gib immer nur eine an.
board-count = Bei den Steinen steht es { $opener } zu { $other }, aber wer beginnt, hat gleich viele oder einen mehr.
board-played-on = Kein Spiel führt zu diesem Brett: Nach einem Vierer wurde weitergespielt.
board-no-order = Kein Spiel führt zu diesem Brett: Es kann nicht abwechselnd gezogen worden sein.
board-too-many-orders = Für dieses Brett wurde keine Zugfolge gefunden. Gib stattdessen seine Züge an.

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
editor-played-on = Nach einem Sieg wurde weitergespielt.
editor-too-many-orders = Für dieses Brett wurde keine Zugfolge gefunden.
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
online-link-damaged = Dieser Link ist beschädigt oder abgeschnitten. Bitte deinen Freund, ihn noch einmal zu schicken.
online-link-own = Das ist der Link für deinen Freund. Schick ihn ab, dann bekommst du einen zurück.
online-link-old = Dieser Link ist von früher im Spiel. Hier ist der jetzige Stand.
online-link-differs = Die Züge in diesem Link sind anders als die, die du für dieses Spiel hast.
online-reaction-hello = Hallo!
online-reaction-good-move = Guter Zug!
online-reaction-wow = Wow!
online-reaction-oops = Ups!
online-reaction-thinking = Mal überlegen…
online-reaction-good-game = Gutes Spiel!
online-refusal-seat-taken = Beide Plätze sind besetzt, also schaust du zu.
online-refusal-withdrawn = Dein Freund hat diese Einladung zurückgezogen.
online-refusal-not-seated = Das können nur die beiden, die spielen.
online-refusal-no-opponent = Dein Freund ist noch nicht da.
online-refusal-not-your-turn = Du bist nicht dran.
online-refusal-column-full = Diese Spalte ist voll. Bitte wähle eine andere Spalte.
online-refusal-illegal-move = Dieser Zug ist hier nicht erlaubt.
online-refusal-game-over = Das Spiel ist schon vorbei.
online-refusal-game-not-over = Das Spiel ist noch nicht vorbei.
online-refusal-late = Das Brett hat sich vorher geändert, darum zählt das nicht.
online-refusal-nothing-to-take-back = Du hast keinen Zug zum Zurücknehmen.
online-refusal-already-declined = Dein Freund hat schon Nein gesagt.
online-refusal-not-asked = Niemand will einen Zug zurücknehmen.
online-refusal-not-organiser = Das darf nur die Turnierleitung.
online-refusal-not-in-tournament = Das geht in einem Turnier nicht.
online-refusal-tournament-full = Dieses Turnier ist voll. Es hat { $players } Plätze.
online-refusal-tournament-over = Das Turnier ist vorbei.
online-refusal-too-few-players = Ein Turnier braucht mindestens zwei Leute.
online-refusal-unknown-push-service = Dieser Server schickt keine Mitteilungen an den Dienst deines Browsers.
online-refusal-too-many-tournaments = Aus deinem Netz wurden zu viele Turniere angelegt. Bitte warte eine Minute.
online-refusal-no-such-room = Zu diesem Code gibt es kein Spiel. Vielleicht ist er vertippt, oder das Spiel ist abgelaufen.
online-refusal-damaged = Die Kopie dieses Spiels auf dem Server ist beschädigt.
online-refusal-client-too-old = Diese Version von Vier gewinnt ist zu alt für den Server. Bitte lade die Seite neu oder aktualisiere das Programm.
online-refusal-server-too-old = Der Server ist zu alt für diese Version von Vier gewinnt. Bitte die Person, die ihn betreibt, um ein Update.
online-refusal-bad-message = Der Server konnte eine Nachricht nicht lesen.
online-refusal-unavailable = Die Spiele sind gerade nicht erreichbar.
online-refusal-cannot-store = Der Server kann gerade keine Spiele speichern. Bitte sag es der Person, die ihn betreibt.
online-refusal-too-large = Eine Nachricht war länger, als der Server erlaubt.
online-refusal-too-fast = Die Nachrichten kamen schneller, als der Server erlaubt.
online-refusal-too-slow = Die Verbindung hat zu lange gebraucht, um ihr Spiel zu nennen.
online-refusal-not-reading = Die Verbindung antwortet dem Server nicht mehr.
online-refusal-too-many-rooms = Aus deinem Netzwerk wurden zu viele Spiele gestartet. Bitte warte eine Minute.
online-refusal-too-many-wrong-codes = Aus deinem Netzwerk kamen zu viele falsche Codes. Bitte warte eine Minute.
online-refusal-too-many-watchers = Bei diesem Spiel kann niemand mehr zuschauen: Es ist voll.
online-refusal-too-many-sockets = In deinem Netzwerk sind zu viele Spiele offen.
online-refusal-unknown = Der Server hat etwas gesagt, das diese Version von Vier gewinnt nicht versteht.
online-refusal-wrong-origin = Dieser Server nimmt keine Spieler von dieser Website an. Wer ihn betreibt, kann sie mit --origin erlauben.
online-no-site =
    Das ist ein Server für Vier gewinnt ohne eigene Seite.
    Zum Mitspielen füge diesen Link im Fenster von Vier gewinnt ein, oder starte: connect4 play --join LINK
online-here = { $name } ist da.
online-away = { $name } ist weg.
online-offline = Du bist offline. Neuer Versuch…
online-bad-certificate = Dieses Gerät vertraut dem Zertifikat des Servers nicht. Vielleicht ist es abgelaufen, oder die Uhr hier geht falsch.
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
online-terminal-invitation = Schick deinem Freund diesen Link oder den Code { $code }. Warte auf deinen Freund…
online-terminal-playing = Du spielst gegen { $friend }. Deine Steine sind { colour-adjective }.
online-terminal-take-back-asked = { $name } möchte einen Zug zurücknehmen. Tippe ja oder nein, oder spiel einfach weiter.
online-terminal-come-back = Dein Platz bleibt frei. So kommst du zurück: connect4 play --join '{ $link }'
online-terminal-send-link = Schick diesen Link weiter. Er wird ins Spiel eingefügt oder an connect4 play --join übergeben:
online-not-on-list = kein Spiel auf deiner Liste hat den Code { $code }
online-resign-first = dieses Spiel läuft noch: gib es erst auf, damit niemand vergeblich wartet
online-remove-needs-force = in diesem Spiel ist etwas noch nicht gesendet: mit --force wird es trotzdem entfernt
online-terminal-help =
    1 bis 7  einen Stein in diese Spalte werfen
    undo     fragen, ob du deinen letzten Zug zurücknehmen darfst
    resign   dieses Spiel aufgeben
    quit     erst einmal gehen und den Platz behalten
    hello, nice, wow, oops, hmm, gg   eine Reaktion senden

## Friends far away, in the window and the page

online-invite = Einladen
online-title = Fernspiel mit Freunden
online-your-name = Dein Name
online-start = Freund einladen
online-start-detail = Link öffnen, und ihr spielt
online-start-needs-server = Gib zuerst unten eine Serveradresse an
online-host = In diesem Netz anbieten
online-host-detail = Für Freunde im selben WLAN
online-by-links = Mit Links spielen
online-by-links-detail = Jeder Zug ist ein Link, ganz ohne Server
online-have-code = Ich habe einen Code
online-code-field = Code oder Link
online-code-how = Tippe den Code deines Freundes, oder füge den Link ein.
online-open = Öffnen
online-server = Server
online-games = Deine Spiele
online-remove = Aus der Liste entfernen
online-remove-question = In diesem Spiel ist etwas noch nicht gesendet. Wenn du es entfernst, kommt es nie an.
online-remove-anyway = Trotzdem entfernen
online-keep = Behalten
online-cannot-host = Dieses Fenster kann kein Spiel anbieten. Vielleicht tut das schon ein anderes, oder sein Port ist belegt.
online-no-local-network = Dieser Computer ist in keinem lokalen Netz, darum erreicht ihn niemand. Geh ins WLAN und starte das Spiel neu.
online-connecting = Verbinde…
online-unreachable = Dieses Spiel ist nicht erreichbar
online-seat-kept = Dein Platz bleibt, bis du ihn entfernst.
online-waiting = Warte auf deinen Freund…
online-move-meanwhile = Du kannst schon den ersten Zug machen.
online-invited = Ein Freund lädt dich ein
online-invited-by = { $name } lädt dich zum Spiel ein
online-join = Mitmachen
online-send-link = Link senden
online-show-invitation = Einladung zeigen
online-send-move = Zug senden
online-move-then-send = Mach deinen Zug und schick ihn dann weiter.
online-send-again = Link erneut senden
online-picture = Ein QR-Code des Links
online-you = Du
online-card-here = Da
online-card-away = Weg
online-card-by-links = Per Link
online-card-empty = Noch nicht da
online-card =
    { $name }, { $status }, { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
online-offline-playing = Du bist offline. Deine Züge werden gesendet, wenn du zurück bist.
online-offline-clock = Du bist offline, und die Uhr läuft weiter. Neuer Versuch …
online-offline-unsent = Du bist offline. Dein Zug ist gespeichert, aber noch nicht gesendet.
online-server-away = Der Server antwortet nicht. Neuer Versuch…
online-watching = Du schaust zu.
online-watchers =
    { $count ->
        [one] 1 Person schaut zu.
       *[other] { $count } Personen schauen zu.
    }
online-take-back-asked = { $name } möchte einen Zug zurücknehmen.
online-rematch-asked = { $name } will noch ein Spiel. Du auch?
online-last-game = Das letzte Spiel ist vorbei. { $result }
online-leave = Gehen
online-react = Reaktion
online-resign = Aufgeben
online-resign-question = Dieses Spiel aufgeben? Dann gewinnt dein Freund.
online-give-up = Aufgeben
online-play-on = Weiter
online-row-turn = Du bist dran
online-row-their-turn = Gegner am Zug
online-row-asked = Wartet auf deine Antwort
online-row-unsent = Dein Zug ist noch nicht gesendet
online-row-withdrawing = Noch nicht zurückgezogen
online-row-result = Sieh, wie es ausging
online-banner = { $name } · { $state }
online-window-title = ({ $games }) Du bist dran · { $title }
clock-title = Uhr
clock-two-players = Zu zweit, mit Uhr
clock-none = Ohne Uhr
clock-days = { $days ->
    [one] 1 Tag
   *[other] { $days } Tage
    }
clock-days-each = { $time } pro Zug
clock-minutes = Uhr { $clock }
clock-how = 3 + 2 heißt: drei Minuten für jeden, und zwei Sekunden dazu für jeden Zug.
clock-play = Spielen
clock-out-of-time = { $name } hat keine Zeit mehr.
clock-hours = { $hours } Std. { $minutes } Min.
clock-face = { $name } hat noch { $time }
clock-seconds-left = { $seconds ->
    [one] Noch 1 Sekunde
   *[other] Noch { $seconds } Sekunden
    }
online-options = Brett und Uhr
online-options-done = Fertig
online-setup = { $board } · { $clock }
online-friend-starts = Mein Gegenüber
online-nudge = Link an { $name } senden
online-nudge-message = Ich habe in unserem Spiel { title } gezogen, du bist dran: { $link }
online-alerts-on = Sag mir, wenn ich dran bin
online-alerts-off = Nicht mehr melden
online-alerts-refused = Dieser Browser erlaubt keine Mitteilungen vom Spiel.
tournament-title = Turnier
tournament-new = Ein Turnier ausrichten
tournament-new-detail = Für eine Klasse oder einen Verein
tournament-create = Turnier anlegen
tournament-rounds = Runden
tournament-round = Runde { $round } von { $rounds }
tournament-games-left = Offene Spiele: { $games }
tournament-next-round = Nächste Runde in { $seconds } s
tournament-needs-players = Warten, bis genug zurück sind
tournament-over = Endstand
tournament-standings = Tabelle
tournament-players = Dabei: { $players }
tournament-standing = Platz { $place }, { $name }, Punkte: { $points }
tournament-step = Platz { $place }: { $names }
tournament-board = { $one } gegen { $two }. { $state }
tournament-start = Erste Runde starten
tournament-you-are-in = Du bist dabei! Dein erstes Spiel kommt von selbst hierher.
tournament-you-wait = Dein nächstes Spiel kommt von selbst hierher.
tournament-you-sit-out = Du setzt diese Runde aus und bekommst dafür einen Punkt.
tournament-you-removed = Die Turnierleitung hat dich aus dem Turnier genommen.
tournament-settled = Das Turnier hat dieses Spiel entschieden.
tournament-you-missed = Du hast ein Spiel verpasst und wirst erst wieder eingeteilt, wenn du dich zurückmeldest.
tournament-come-back = Ich bin wieder da
tournament-play-too = Mitspielen
tournament-to-game = Zu deinem Spiel
tournament-review = Deine Spiele ansehen
tournament-save = Ergebnisse speichern
tournament-stop = Vorzeitig aufhören
tournament-end-question = Das Turnier jetzt für alle beenden? Laufende Spiele zählen als Remis.
tournament-end = Turnier beenden
tournament-leave-question = Das Turnier verlassen? Du behältst deine Punkte und kannst wieder einsteigen.
tournament-leave = Turnier verlassen
tournament-player-name = Name der Person
tournament-rename = Namen ändern
tournament-remove = Aus dem Turnier nehmen
tournament-settle = Dieses Spiel entscheiden
tournament-settle-how = Das Spiel endet sofort, mit dem Ergebnis, das du wählst.
tournament-settle-win = Sieg für { $name }
tournament-settle-draw = Unentschieden
tournament-terminal-made = Wer mitspielt, öffnet diesen Link oder gibt den Code { $code } ein.
tournament-terminal-resume = Das Turnier läuft weiter. So kommst du zurück: `connect4 tournament --resume { $code }`
tournament-terminal-come-back = Drück Enter, um in der nächsten Runde zu spielen.
tournament-terminal-help =
    start          die erste Runde starten
    settle N 1     Brett N für die erste Person werten
    settle N 2     für die zweite Person werten
    settle N =     als Remis werten
    rename N NAME  Person N umbenennen
    remove N       Person N herausnehmen
    end            das Turnier jetzt beenden
    quit           gehen und es weiterlaufen lassen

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
