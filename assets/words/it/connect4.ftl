### Italian. Model-made: no native speaker has checked this translation.
### Italiano. Traduzione fatta da un modello: nessun madrelingua l’ha controllata.
###
### Glossary: disc = pedina, column = colonna, row = riga, four = quattro in fila, three = tris, move = mossa,
### threat = minaccia, gap = buco, block = bloccare, on top = lì sopra, safe move = mossa sicura,
### open three = tris aperto, fork = forchetta, stack = pila, chain = catena, trap = trappola,
### squeeze, waiting game = gioco d’attesa, odd and even threat = minaccia dispari e pari, slip = svista,
### nudge = spunto, hint = indizio, review = analisi, moment = momento, assisted = con aiuto,
### coach = allenatore, puzzle = sfida, cell = casella, draw = pareggio

## The language

language-name = Italiano
language-direction = ltr
language-fonts = Noto Sans
language-yes = sì, si, s
language-no = no, n
language-title = Lingua
language-automatic = Come il dispositivo
language-unavailable = Questa lingua non si è caricata. Controlla la connessione e sceglila di nuovo.
language-no-font = Questo computer non ha un carattere per quella lingua. Installa { $font } e riavvia il gioco.

## Joining, and dates

join-stop = { $text }.
join-sentences = { $first } { $second }
join-list = { $first }, { $second }
date =
    { $day } { $month ->
       *[1] gen
        [2] feb
        [3] mar
        [4] apr
        [5] mag
        [6] giu
        [7] lug
        [8] ago
        [9] set
        [10] ott
        [11] nov
        [12] dic
    } { $year }
date-and-time = { date }, { $hour }:{ $minute }

## Any command in a terminal

terminal-disc =
    { $colour ->
        [blue] B
        [green] V
        [red] R
        [purple] L
        [orange] A
       *[white] I
    }
terminal-error = errore: { $message }
terminal-note = nota: { $message }
terminal-same-colours = i due giocatori non possono avere entrambi il colore { colour-lower }

## The game

title = Forza 4
default-name = Giocatore { $number }
name-and-colour = { $name } ({ $colour })
lone-player = Giocatore
colour =
    { $colour ->
        [blue] Blu
        [green] Verde
        [red] Rosso
        [purple] Viola
        [orange] Arancione
       *[white] Bianco
    }
colour-lower =
    { $colour ->
        [blue] blu
        [green] verde
        [red] rosso
        [purple] viola
        [orange] arancione
       *[white] bianco
    }
colour-of-disc =
    { $colour ->
        [blue] blu
        [green] verde
        [red] rossa
        [purple] viola
        [orange] arancione
       *[white] bianca
    }
count-wins =
    { $wins } { $wins ->
        [one] vittoria
       *[other] vittorie
    }
count-moves =
    { $moves } { $moves ->
        [one] mossa
       *[other] mosse
    }
opponent =
    { $opponent ->
       *[human] In due
        [beginner] Novellino
        [easy] Facile
        [medium] Medio
        [hard] Difficile
        [expert] Esperto
        [perfect] Perfetto
        [match] Come me
        [remote] A distanza
    }
which-column = In quale colonna metti la pedina?
drop-or-pop = Metti una pedina, o sfilane una!
drop-or-swap = Metti una pedina, o prenditi la prima!
pop-or-draw = La griglia è piena. Sfila una pedina, o scegli il pareggio.
not-a-number = Scrivi un numero, per favore.
not-a-column = Scegli il numero di una colonna, da 1 a { $last }.
column-full = La colonna { $column } è piena. Scegli un’altra colonna.
not-your-disc = Puoi sfilare solo una tua pedina, dalla riga in basso.
no-swap-now = La prima pedina si può prendere solo alla seconda mossa.
no-draw-now = Il pareggio si può scegliere solo a griglia piena.
placed = { $name } ha messo una pedina { colour-of-disc } in riga { $row }, colonna { $column }.
popped = { $name } ha sfilato una pedina dalla colonna { $column }.
swapped = { $name } ha preso la prima pedina.
took-the-draw = { $name } ha scelto il pareggio.
wins = Vince { $name }!
draw = Pareggio!
another-game = Vuoi fare un’altra partita?
your-turn = Tocca a te
turn-of = Tocca a { $name }
to-move = Tocca a { $name }.
thinking = { $name } sta pensando…
looking-for-hint = Cerco un indizio…
hint-simple = { $topic ->
   *[try] Prova la colonna { $column }!
    [win] La colonna { $column } vince!
    [block] Blocca la colonna { $column }!
    }
suggest-after-first-loss = Provane uno più facile: { $level }
suggest-after-wins = { $games } di fila! Prova «{ $level }»
suggest-after-losses = Che fatica. Prova «{ $level }»
offer-position = Muove { colour }
offer-position-detail = Scegli con chi giocare, o guardala con l’allenatore.
offer-imported = Giochi questa?
offer-imported-detail = Era nel file. Quella che lasci ti aspetta nello storico.

## The terminal

no-display = non c’è uno schermo su cui aprire una finestra, ma `connect4 play` avvia il gioco in questo terminale
no-graphics = questa macchina non ha una grafica utilizzabile (Vulkan, Metal, Direct3D o OpenGL), ma `connect4 play` avvia il gioco in questo terminale
no-fonts = questo computer non ha caratteri. Installane uno qualsiasi, oppure gioca in questo terminale con `connect4 play`
no-window = questa versione non ha finestra, ma `connect4 play` avvia il gioco in questo terminale
terminal-welcome = Scrivi help per vedere che altro puoi fare.
terminal-help =
    da 1 a { $last } metti una pedina in quella colonna
    hint     chiedi uno spunto; chiedi ancora per la colonna
    undo     ritira la tua ultima mossa
    quit     smetti di giocare
terminal-nothing-to-undo = Non c’è nessuna mossa da ritirare.
terminal-take-the-board = Il file ha una partita non finita, e anche tu. Mettere sulla griglia quella del file? L’altra ti aspetta nello storico.
terminal-nothing-saved = In { $folder } non c’è niente di salvato, quindi l’esportazione è vuota. È la cartella giusta?
terminal-backup-kept = Questa esportazione è incompleta, quindi { $file } resta com’era. L’esportazione è in { $beside }.
terminal-board-left = La partita non finita del file aspetta nello storico. Per metterla sulla griglia, importa di nuovo con --take-board.

## Notices

notice-bad-link = Non si può aprire la partita di questo link. { $cause } Chiedi di nuovo il link.
notice-bad-exercise-link = Questo link non porta a nessuna lezione e a nessuna sfida del gioco. Chiedi di nuovo il link.
notice-imported =
    Importato, con { $games } { $games ->
        [one] nuova partita
       *[other] nuove partite
    } per lo storico.
notice-import-refused = Non è stato importato nulla. { $cause }
notice-nothing-new = Quel file non ha niente di nuovo, quindi non è cambiato nulla.
notice-import-changed = Altre modifiche: { $parts }.
notice-imported-part = { $part ->
   *[history] partite non finite o riprese
    [board] la griglia
    [scores] punteggi
    [progress] progressi
    [players] nomi e colori
    [settings] opzioni
    }
notice-no-file-chosen = Nessun file scelto. Premi Importa per riprovare.
notice-exported = Le tue partite sono salvate in { $place }.
notice-export-failed = Non è stato esportato nulla. { $cause }
notice-left-out = { $file } è rimasto fuori dall’esportazione. { $cause }
notice-not-counted = { $file } non è contato. { $cause }
notice-damaged = Un file salvato era danneggiato. È stato messo da parte come { $file }. Se hai un’esportazione, importala.
notice-newer-save = Alcune partite salvate sono di una versione più nuova e restano come sono. Aggiorna il gioco per vederle.
notice-cannot-read = Non si possono leggere le partite salvate, quindi questa potrebbe andare persa. { $cause }
notice-cannot-save = Non si può salvare la partita, quindi potrebbe andare persa. { $cause }
notice-storage-not-kept = Questo browser può cancellare le tue partite mentre sei via. Esporta una copia. Oppure installa il gioco e importala lì.
notice-copied = Copiato. Incollalo dove vuoi.
notice-copy-by-hand = Seleziona questo e copialo.
notice-engine-unavailable = Il giocatore del computer non si è caricato. Controlla la connessione: il gioco continua a provare.
file-missing = Questo file o cartella non esiste. Controlla il nome.
file-forbidden = Il gioco non può usare quello spazio di memoria. Controlla i permessi o le impostazioni del browser.
file-full = Non c’è più spazio. Liberane un po’ e riprova.
file-unavailable = Non si può usare lo spazio di memoria. Controlla che ci sia e riprova.
file-too-large = Il file supera { $megabytes } MB, il massimo che il gioco legge.
file-folder = Questa è una cartella. Scegli un file.
file-not-a-save = Non è un salvataggio di Forza 4. Scegli un file creato con Esporta.
file-damaged = Il file è danneggiato alla riga { $line }. Esportalo di nuovo o usa un’altra copia.
file-impossible = Il file ha un valore impossibile per { $field }. Esportalo di nuovo o usa un’altra copia.
file-newer = Il file è di una versione più nuova. Aggiorna il gioco e riprova.

## Buttons that several screens have

button-undo = Annulla
button-redo = Ripeti
button-hint = Indizio
button-reset = Da capo
button-yes = Sì
button-no = No
button-new-game = Nuovo gioco
button-try-again = Riprova
button-share = Invia
button-done = Fatto
button-close = Chiudi
button-dismiss = Nascondi
button-go-back = Indietro
field-link = Testo da copiare

## The board and the cards

card-you = Tu
card =
    { $name }, { colour-lower }, { $seat ->
       *[human] persona
        [beginner] novellino
        [easy] facile
        [medium] medio
        [hard] difficile
        [expert] esperto
        [perfect] perfetto
        [match] al tuo livello
        [remote] a distanza
    }, { count-wins }. Cambia
board-holds =
    { $holds ->
       *[empty] vuota
        [blue] blu
        [green] verde
        [red] rossa
        [purple] viola
        [orange] arancione
        [white] bianca
    }
board-empty-column = Colonna { $column }, vuota
board-column = Colonna { $column }, dal basso: { $discs }
board-cell = Riga { $row }, colonna { $column }: { $holds }
board-column-score = Colonna { $column }: { $score }

## Playing

play-show-me-where = Mostrami dove
play-first-win = La tua prima vittoria contro «{ $level }»!
play-farewell = Grazie per aver giocato!
offer-title = Una partita per te
offer-keep-mine = Tieni la mia
offer-resume = Gioca questa
offer-play-as = Gioca { colour }

## The opponent and the players

opponent-title = Scegli un avversario
opponent-tile = Avversario
opponent-computer = Computer
opponent-two-players = A turno su questo dispositivo
opponent-champion = Campione
variant-title = Griglia
variant-preset = { $preset ->
    [little] Piccola
   *[classic] Classica
    [popout] PopOut
    [big] Grande
    [wide] Larga
    [five] Cinque
  }
variant-size = { $width } × { $height }
variant-line = { $discs } in fila
variant-pop = Sfila una pedina
variant-take-first = Prendi la prima pedina
variant-take-draw = Scegli il pareggio
variant-pop-column = Sfila la tua pedina dalla colonna { $column }
variant-fair-start = Inizio equo
variant-fair-start-detail = Chi gioca per secondo può prendere la prima pedina
variant-own-size = Su misura
variant-columns = Colonne
variant-rows = Righe
variant-connect = Pedine per vincere
variant-play = Gioca su questa griglia
opponent-starts = Chi inizia
opponent-starts-next = Chi inizia la prossima partita
opponent-me = Io
opponent-in-turn = A turno
opponent-rename = Nome e colore
animal-name = { $animal ->
   *[chick] Pulcino
    [rabbit] Coniglio
    [fox] Volpe
    [owl] Gufo
    [lion] Leone
    [robot] Robot
    [chameleon] Camaleonte
    }
animal-call = { $animal ->
   *[chick] Pio!
    [rabbit] Hop!
    [fox] Oho!
    [owl] Uhu!
    [lion] Roar!
    [robot] Bip!
    [chameleon] Ooh!
    }
animal-hello = { $animal ->
   *[chick] Pio! Gioca con me!
    [rabbit] Pronti, attenti, hop!
    [fox] Conosco qualche trucco.
    [owl] Uhu! Fai con calma.
    [lion] Mostra il tuo coraggio!
    [robot] Bip. Ciao a te.
    [chameleon] Gioco proprio come te!
    }
animal-won = { $animal ->
   *[chick] Pio! Ce l’ho fatta! Ancora?
    [rabbit] Hop, hop, urrà! Ancora?
    [fox] Trucco riuscito! Ancora?
    [owl] Ogni partita ci insegna.
    [lion] Che coraggio! Ancora?
    [robot] Bip. Divertente. Ancora?
    [chameleon] Il mio colore fortunato! Ancora?
    }
animal-says = { $event ->
   *[thinking] Mmm…
    [blocks] { animal-call } L’ho visto!
    [is-blocked] { animal-call } Bel blocco!
    [missed-win] Ops! Occasione persa!
    [forks] { animal-call } Due modi per vincere!
    [lost] { animal-call } Ben giocato!
    [lost-to-fork] { animal-call } Che bella forchetta!
    [lost-by-slip] Ops! Che occhio!
    [drew] { animal-call } Bravi tutti e due!
    }
animal-next = Avanti: { $name }
stars-count = Stelle: { $stars } su { $most }
stars-goal = { $goal ->
   *[win] Vinci
    [win-alone] Vinci senza aiuto
    [win-second] Vinci quando inizia l’altro
    [draw] Pareggia o vinci
    }
skin-title = Tabellone e pedine
skin-name = { $skin ->
   *[classic] Classico
    [meadow] Prato
    [candy] Caramella
    [frost] Brina
    }
player-name = Nome
player-colour = Colore
player-clear-score = Azzera il punteggio

## More

more-title = Altro
more-transfer = Porta le tue partite su un altro dispositivo
more-export = Esporta
more-import = Importa
button-install = Installa
settings-title = Opzioni
settings-theme = Tema
settings-dark = Scuro
settings-light = Chiaro
settings-contrast = Contrasto
settings-text-size = Testo
settings-normal = Normale
settings-large = Grande
settings-largest = Enorme
settings-sound = Suono
settings-off = Spento
settings-soft = Basso
settings-medium = Medio
settings-loud = Alto
settings-motion = Movimento
settings-full = Pieno
settings-reduced = Ridotto
settings-column-scores = Dove porta ogni colonna
settings-rows = Colora le righe di ciascuno
settings-hide = Nascondi
settings-show = Mostra
settings-animals = Animali
settings-lively = Vivaci
settings-quiet = Tranquilli
read-aloud = Leggi ad alta voce
history-title = Storico
history-loading = Carico…
history-empty = Qui vedrai le tue partite finite.
history-newer = Recenti
history-older = Vecchie
history-page = Pagina { $page } di { $pages }
history-win = { $winner } ha battuto { $loser }
history-draw = Pareggio: { $first } e { $second }
history-unfinished = Non finita: { $first } e { $second }
history-details =
    { $opponent } · { count-moves }{ $assisted ->
        [0] { "" }
       *[1] { " " }· con aiuto
    }
    { $date }
statistics-title = Statistiche
statistics-won = Vinte
statistics-drawn = Pari
statistics-lost = Perse
statistics-none = Nessuna partita
statistics-pair = { $first } contro { $second }
statistics-others = Altre partite
statistics-results =
    { $won } { $won ->
        [one] vinta
       *[other] vinte
    } · { $drawn } pari · { $lost } { $lost ->
        [one] persa
       *[other] perse
    }
statistics-streaks =
    { $run ->
       *[none] Nessuna serie
        [wins]
            { $games ->
                [one] Vinta l’ultima partita
               *[other] Vinte le ultime { $games }
            }
        [losses]
            { $games ->
                [one] Persa l’ultima partita
               *[other] Perse le ultime { $games }
            }
    } · serie migliore: { $longest }{ $assisted ->
        [0] { "" }
       *[other] { " " }· { $assisted } con aiuto
    }

## Help

help-title = Aiuto
help-goal = A turno, fate cadere una pedina. Vince chi per primo ne mette quattro in fila.
help-goal-of = A turno, fate cadere una pedina. Vince chi per primo ne mette { $discs } in fila.
help-across = In riga
help-up = In su
help-diagonal = In diagonale
help-moving = Tocca o clicca una colonna, o trascinaci la pedina in attesa. Una griglia piena senza quattro in fila è un pareggio. Scegli la scheda di un giocatore per cambiarne nome o colore.
help-coach = L’allenatore
help-hint = Non sai che fare? Chiedi una volta per uno spunto, e ancora per vedere la colonna e il perché.
help-review = Dopo una partita, guarda dove è cambiata e riprova quella mossa.
help-column-scores = Le Opzioni possono mostrare chi vince dopo ogni colonna, e in quante mosse.
help-puzzles = Trova la mossa che vince. Le occasioni che hai perso tornano come sfide.
help-keys = Tasti
key-columns = Da 1 a { $last }
key-column = Metti una pedina
key-aim = Mira, o scorri un’analisi
key-drop = Metti la pedina dove miri
key-replay = Gioca ancora, o no
key-ends = Vai a inizio o fine dell’analisi
key-scroll = Scorri
key-mute = Suono acceso o spento
key-back = Chiudi o torna indietro
key-tab = Vai al pulsante successivo
key-control = Ctrl+{ $key }
key-control-shift = Ctrl+Maiusc+{ $key }
key-name =
    { $name ->
        [Delete] Canc
        [ArrowLeft] Sinistra
        [ArrowRight] Destra
        [ArrowUp] Su
        [ArrowDown] Giù
        [PageUp] Pag su
        [PageDown] Pag giù
        [Escape] Esc
        [Space] Spazio
        [Enter] Invio
        [Home] Home
        [End] Fine
        [Tab] Tab
       *[other] { $name }
    }

## The review's screen

review-title = Analisi
explore-title = Esplora
review-back = Indietro
review-next = Avanti
review-graph = Chi era in vantaggio dopo ogni pedina
review-real-moves = Mosse vere
review-play-on = Continua da qui
review-retry-title = Rifai la mossa { $number }
review-return = Torna all’analisi

## The puzzles' screens

puzzles-title = Sfide

## The coach

coach-colour =
    { $colour ->
        [blue] Blu
        [green] Verde
        [red] Rosso
        [purple] Viola
        [orange] Arancione
       *[white] Bianco
    }
coach-mover =
    { $mover ->
        [blue] Blu
        [green] Verde
        [red] Rosso
        [purple] Viola
        [orange] Arancione
       *[white] Bianco
    }
coach-rival =
    { $rival ->
        [blue] Blu
        [green] Verde
        [red] Rosso
        [purple] Viola
        [orange] Arancione
       *[white] Bianco
    }
rival-dative =
    { $rival ->
        [blue] a Blu
        [green] a Verde
        [red] a Rosso
        [purple] a Viola
        [orange] ad Arancione
       *[white] a Bianco
    }
coach-direction =
    { $direction ->
        [across] in riga { $row }
        [up] in verticale
       *[diagonal] in diagonale
    }
coach-better =
    { $gain ->
        [sooner] La colonna { $better } vince prima.
        [longer] La colonna { $better } resiste di più.
        [first] Era meglio prendere prima la colonna { $better }.
       *[better] La colonna { $better } era migliore.
    }

## The coach: what a move is called, and what a column is worth

coach-label =
    { $label ->
        [missed-win] Vittoria persa
        [missed-block] Blocco mancato
        [under-threat] Sotto una minaccia
        [missed-open-three] Tris aperto mancato
        [missed-fork] Forchetta persa
        [missed-stack] Pila persa
        [missed-chain] Catena persa
        [missed-trap] Trappola persa
        [missed-squeeze] Attesa mancata
        [missed-threat] Minaccia persa
        [allowed-open-three] Tris aperto concesso
        [allowed-fork] Forchetta concessa
        [allowed-stack] Pila concessa
        [allowed-chain] Catena concessa
        [allowed-trap] Trappola concessa
        [allowed-squeeze] Attesa concessa
        [allowed-threat] Minaccia concessa
        [wasted-threat] Minaccia sprecata
        [off-centre] Fuori centro
        [slip] Svista
        [slower-win] Vince più tardi
        [faster-loss] Perde prima
        [good] Buona
       *[best] Migliore
    }
coach-best-find = Gran trovata
coach-room-for-better = Si può migliorare
coach-accuracy = Precisione { $percent }%
coach-accuracy-of = Precisione di { coach-colour }: { $percent }%
coach-win-in = Vince in { $moves }
coach-draw = Pareggio
coach-loss-in = Perde in { $moves }
coach-wins-now = Vince ora
coach-blocks = Blocca
coach-loses-now = Perde ora
coach-too-early = Presto per dirlo
coach-label-allowed-win = Vittoria concessa
coach-label-opening-mistake = Errore d’apertura

## The coach: what happened at a move

coach-headline-missed-win =
    { $mover ->
        [you] Avresti potuto vincere subito.
       *[other] { coach-mover } avrebbe potuto vincere subito.
    }
coach-headline-missed-block =
    { $rival ->
        [you] Avevi un tris { coach-direction }.
       *[other] { coach-rival } aveva un tris { coach-direction }.
    }
coach-headline-under-threat =
    { $rival ->
        [you] Avevi una vittoria in attesa in colonna { $column }.
       *[other] { coach-rival } aveva una vittoria in attesa in colonna { $column }.
    }
coach-headline-missed =
    { $motif ->
        [open-three]
            { $mover ->
                [you] Avresti potuto fare un tris aperto.
               *[other] { coach-mover } avrebbe potuto fare un tris aperto.
            }
        [fork]
            { $mover ->
                [you] Avresti potuto fare una forchetta.
               *[other] { coach-mover } avrebbe potuto fare una forchetta.
            }
        [stack]
            { $mover ->
                [you] Avresti potuto impilare due minacce.
               *[other] { coach-mover } avrebbe potuto impilare due minacce.
            }
        [chain]
            { $mover ->
                [you] Avevi un attacco vincente.
               *[other] { coach-mover } aveva un attacco vincente.
            }
        [trap]
            { $mover ->
                [you] Avresti potuto tendere una trappola.
               *[other] { coach-mover } avrebbe potuto tendere una trappola.
            }
        [squeeze]
            { $mover ->
                [you] Avresti potuto vincere il gioco d’attesa.
               *[other] { coach-mover } avrebbe potuto vincere il gioco d’attesa.
            }
       *[threat]
            { $mover ->
                [you] Avresti potuto creare una minaccia.
               *[other] { coach-mover } avrebbe potuto creare una minaccia.
            }
    }
coach-headline-allowed =
    { $motif ->
        [open-three]
            { $rival ->
                [you] Ora potevi fare un tris aperto.
               *[other] Ora { coach-rival } poteva fare un tris aperto.
            }
        [fork]
            { $rival ->
                [you] Ora potevi fare una forchetta.
               *[other] Ora { coach-rival } poteva fare una forchetta.
            }
        [stack]
            { $rival ->
                [you] Ora potevi impilare due minacce.
               *[other] Ora { coach-rival } poteva impilare due minacce.
            }
        [chain]
            { $rival ->
                [you] Ora avevi un attacco vincente.
               *[other] Ora { coach-rival } aveva un attacco vincente.
            }
        [trap]
            { $rival ->
                [you] Ora potevi tendere una trappola.
               *[other] Ora { coach-rival } poteva tendere una trappola.
            }
        [squeeze]
            { $rival ->
                [you] Ora potevi vincere il gioco d’attesa.
               *[other] Ora { coach-rival } poteva vincere il gioco d’attesa.
            }
       *[threat]
            { $rival ->
                [you] Ora potevi creare una minaccia.
               *[other] Ora { coach-rival } poteva creare una minaccia.
            }
    }
coach-headline-found =
    { $motif ->
        [open-three]
            { $mover ->
                [you] Hai fatto un tris aperto.
               *[other] { coach-mover } ha fatto un tris aperto.
            }
        [fork]
            { $mover ->
                [you] Hai trovato una forchetta.
               *[other] { coach-mover } ha trovato una forchetta.
            }
        [stack]
            { $mover ->
                [you] Hai impilato due minacce.
               *[other] { coach-mover } ha impilato due minacce.
            }
        [chain]
            { $mover ->
                [you] Hai trovato un attacco vincente.
               *[other] { coach-mover } ha trovato un attacco vincente.
            }
        [trap]
            { $mover ->
                [you] Hai teso una trappola.
               *[other] { coach-mover } ha teso una trappola.
            }
        [squeeze]
            { $mover ->
                [you] Hai fatto il gioco d’attesa.
               *[other] { coach-mover } ha fatto il gioco d’attesa.
            }
       *[threat]
            { $mover ->
                [you] Hai creato una minaccia per dopo.
               *[other] { coach-mover } ha creato una minaccia per dopo.
            }
    }
coach-headline-wasted-threat =
    { $mover ->
        [you] Hai sprecato una minaccia.
       *[other] { coach-mover } ha sprecato una minaccia.
    }
coach-headline-off-centre = Il centro era più forte.
coach-headline-opening-mistake = Un errore d’apertura, senza una causa visibile.
coach-headline-win-slipped = Qui è sfuggita una vittoria.
coach-headline-draw-slipped = Qui è sfuggito un pareggio.
coach-headline-slower-win =
    { $mover ->
        [you] Avevi una vittoria più veloce.
       *[other] { coach-mover } aveva una vittoria più veloce.
    }
coach-headline-faster-loss =
    { $mover ->
        [you] Avresti potuto resistere di più.
       *[other] { coach-mover } avrebbe potuto resistere di più.
    }
coach-headline-wins =
    { $mover ->
        [you] Hai fatto quattro in fila.
       *[other] { coach-mover } ha fatto quattro in fila.
    }
coach-headline-saw-danger =
    { $mover ->
        [you] Hai visto il pericolo.
       *[other] { coach-mover } ha visto il pericolo.
    }
coach-headline-no-way-out = Non c’era via d’uscita.
coach-headline-holds-out = La partita era già persa.
coach-headline-best = Nessuna mossa era migliore.
coach-headline-winning-move = Era la mossa vincente.

## The coach: the point of a best move

coach-plays-four = La colonna { $column } fa quattro { coach-direction }. Così si vince la partita.
coach-plays-open-three =
    { $rival ->
        [you] La colonna { $column } fa un tris { coach-direction } con i due lati liberi. Puoi bloccarne solo uno.
       *[other] La colonna { $column } fa un tris { coach-direction } con i due lati liberi. { coach-rival } può bloccarne solo uno.
    }
coach-plays-fork =
    { $rival ->
        [you] La colonna { $column } crea due modi per vincere, nelle colonne { $left } e { $right }. Puoi bloccarne solo uno.
       *[other] La colonna { $column } crea due modi per vincere, nelle colonne { $left } e { $right }. { coach-rival } può bloccarne solo uno.
    }
coach-plays-stack =
    { $rival ->
        [you] La colonna { $column } crea due modi per vincere in colonna { $gap }, uno sopra l’altro. Se blocchi il primo, vince il secondo.
       *[other] La colonna { $column } crea due modi per vincere in colonna { $gap }, uno sopra l’altro. Se { coach-rival } blocca il primo, vince il secondo.
    }
coach-plays-chain =
    { $rival ->
        [you] La colonna { $column } inizia una catena di minacce. Devi bloccarle tutte, finché un blocco non basta più.
       *[other] La colonna { $column } inizia una catena di minacce. { coach-rival } deve bloccarle tutte, finché un blocco non basta più.
    }
coach-plays-too-late =
    { $rival ->
        [you] La colonna { $column } arriva tardi. Hai due modi per vincere, e nessuna mossa li ferma entrambi.
       *[other] La colonna { $column } arriva tardi. { coach-rival } ha due modi per vincere, e nessuna mossa li ferma entrambi.
    }
coach-plays-block =
    { $rival ->
        [you] La colonna { $column } ti impedisce di fare quattro { coach-direction }.
       *[other] La colonna { $column } impedisce { rival-dative } di fare quattro { coach-direction }.
    }
coach-plays-trap =
    { $rival ->
        [you] La colonna { $column } tende una trappola che vince in { count-moves }. Non puoi uscirne.
       *[other] La colonna { $column } tende una trappola che vince in { count-moves }. { coach-rival } non può uscirne.
    }
coach-plays-only-safe =
    { $rival ->
        [you] La colonna { $column } è l’unica che non ti permette di giocare lì sopra e vincere.
       *[other] La colonna { $column } è l’unica che non permette { rival-dative } di giocare lì sopra e vincere.
    }
coach-plays-squeeze =
    { $lacks ->
        [0]
            { $rival ->
                [you] La colonna { $column } è una mossa d’attesa. Alla fine resti senza mosse sicure e giochi sotto il buco in colonna { $gap }, riga { $row }.
               *[other] La colonna { $column } è una mossa d’attesa. Alla fine { coach-rival } resta senza mosse sicure e gioca sotto il buco in colonna { $gap }, riga { $row }.
            }
        [1]
            { $rival ->
                [you] La colonna { $column } fa un tris con un buco in colonna { $gap }, riga { $row }. Alla fine resti senza mosse sicure e giochi lì sotto.
               *[other] La colonna { $column } fa un tris con un buco in colonna { $gap }, riga { $row }. Alla fine { coach-rival } resta senza mosse sicure e gioca lì sotto.
            }
       *[other]
            { $rival ->
                [you] La colonna { $column } prepara una fila con un buco in colonna { $gap }, riga { $row }. Alla fine resti senza mosse sicure e giochi lì sotto.
               *[other] La colonna { $column } prepara una fila con un buco in colonna { $gap }, riga { $row }. Alla fine { coach-rival } resta senza mosse sicure e gioca lì sotto.
            }
    }
coach-plays-prevents =
    { $rival ->
        [you] La colonna { $column } ferma un attacco vincente che avresti potuto iniziare in colonna { $start }.
       *[other] La colonna { $column } ferma un attacco vincente che { coach-rival } avrebbe potuto iniziare in colonna { $start }.
    }
coach-plays-waits =
    { $rival ->
        [you] La colonna { $column } fa un tris con un buco in colonna { $gap }, riga { $row }. Se giochi proprio sotto quel buco, perdi.
       *[other] La colonna { $column } fa un tris con un buco in colonna { $gap }, riga { $row }. Se { coach-rival } gioca proprio sotto quel buco, perde.
    }
coach-plays-denies =
    { $rival ->
        [you] La colonna { $column } prende una casella dove avresti potuto fare un tris.
       *[other] La colonna { $column } prende una casella dove { coach-rival } avrebbe potuto fare un tris.
    }
coach-plays-centre =
    { $column ->
        [4] La colonna { $column } prende il centro. Ci passano più file da quattro che in ogni altra colonna.
       *[other] La colonna { $column } resta vicino al centro. Lì passano più file da quattro che ai bordi.
    }
coach-plays-prepares =
    { $rival ->
        [you] La colonna { $column } prepara un attacco. Se lo ignori, una pedina in colonna { $start } porta alla vittoria.
       *[other] La colonna { $column } prepara un attacco. Se { coach-rival } lo ignora, una pedina in colonna { $start } porta alla vittoria.
    }
coach-plays-plain-win =
    { $mover ->
        [you] La colonna { $column } ti tiene in vantaggio. Giocando al meglio, vinci in { count-moves }.
       *[other] La colonna { $column } tiene { coach-mover } in vantaggio. Giocando al meglio, { coach-mover } vince in { count-moves }.
    }
coach-plays-plain-draw = La colonna { $column } tiene la partita in equilibrio. Giocando al meglio, è pareggio.
coach-move-drop = La colonna { $column }
coach-move-pop = Sfilare una pedina dalla colonna { $column }
coach-move-swap = Prendere la prima pedina
coach-move-draw = Scegliere il pareggio
coach-proof-wins-now = { $play } vince la partita.
coach-proof-loses-now = { $play } perde subito.
coach-proof-others-lose = { $play } è la mossa giusta. Tutte le altre perdono.
coach-proof-wins = { $play } vince in { count-moves }.
coach-proof-loses = { $play } perde in { count-moves }.
coach-proof-draws = { $play } porta al pareggio, giocando al meglio.
coach-proof-better = { $play } è meglio.
coach-too-early-who = È presto per dire chi vince.
coach-proof-guess = { coach-too-early-who } { $play } merita un tentativo.
coach-plays-block-line = La colonna { $column } blocca una fila vincente.

## The coach: a best move that loses all the same

coach-delays-no-safe-column =
    { $rival ->
        [you] Non resta nessuna colonna sicura. La colonna { $column } ti permette di giocare lì sopra e vincere.
       *[other] Non resta nessuna colonna sicura. La colonna { $column } permette { rival-dative } di giocare lì sopra e vincere.
    }
coach-delays-block =
    { $rival ->
        [you] La colonna { $column } blocca, ma puoi vincere lo stesso in { count-moves }.
       *[other] La colonna { $column } blocca, ma { coach-rival } può vincere lo stesso in { count-moves }.
    }
coach-delays-only-safe =
    { $rival ->
        [you] Solo la colonna { $column } non perde subito, ma puoi vincere lo stesso in { count-moves }.
       *[other] Solo la colonna { $column } non perde subito, ma { coach-rival } può vincere lo stesso in { count-moves }.
    }
coach-delays-plain =
    { $rival ->
        [you] Nessuna mossa resiste più della colonna { $column }, ma puoi vincere lo stesso in { count-moves }.
       *[other] Nessuna mossa resiste più della colonna { $column }, ma { coach-rival } può vincere lo stesso in { count-moves }.
    }

## The coach: the point of the move that was missed

coach-misses-four = La colonna { $better } avrebbe fatto quattro { coach-direction } e vinto la partita.
coach-misses-open-three =
    { $rival ->
        [you] { coach-better } Fa un tris { coach-direction } con i due lati liberi, e tu puoi bloccarne solo uno.
       *[other] { coach-better } Fa un tris { coach-direction } con i due lati liberi, e { coach-rival } può bloccarne solo uno.
    }
coach-misses-fork =
    { $rival ->
        [you] { coach-better } Crea due modi per vincere, nelle colonne { $left } e { $right }, e tu puoi bloccarne solo uno.
       *[other] { coach-better } Crea due modi per vincere, nelle colonne { $left } e { $right }, e { coach-rival } può bloccarne solo uno.
    }
coach-misses-stack =
    { $rival ->
        [you] { coach-better } Crea due modi per vincere in colonna { $gap }, uno sopra l’altro, e tu non puoi bloccarli entrambi.
       *[other] { coach-better } Crea due modi per vincere in colonna { $gap }, uno sopra l’altro, e { coach-rival } non può bloccarli entrambi.
    }
coach-misses-chain =
    { $rival ->
        [you] { coach-better } Inizia una catena di minacce. Devi bloccarle tutte, finché un blocco non basta più.
       *[other] { coach-better } Inizia una catena di minacce. { coach-rival } deve bloccarle tutte, finché un blocco non basta più.
    }
coach-misses-trap =
    { $rival ->
        [you] { coach-better } Tende una trappola che vince in { count-moves }, e tu non puoi uscirne.
       *[other] { coach-better } Tende una trappola che vince in { count-moves }, e { coach-rival } non può uscirne.
    }
coach-misses-squeeze =
    { $lacks ->
        [0]
            { $rival ->
                [you] { coach-better } È una mossa d’attesa. Alla fine non hai mosse sicure e giochi sotto il buco in colonna { $gap }, riga { $row }.
               *[other] { coach-better } È una mossa d’attesa. Alla fine { coach-rival } non ha mosse sicure e gioca sotto il buco in colonna { $gap }, riga { $row }.
            }
        [1]
            { $rival ->
                [you] { coach-better } Fa un tris con un buco in colonna { $gap }, riga { $row }. Alla fine non hai mosse sicure e giochi lì sotto.
               *[other] { coach-better } Fa un tris con un buco in colonna { $gap }, riga { $row }. Alla fine { coach-rival } non ha mosse sicure e gioca lì sotto.
            }
       *[other]
            { $rival ->
                [you] { coach-better } Prepara una fila con un buco in colonna { $gap }, riga { $row }. Alla fine non hai mosse sicure e giochi lì sotto.
               *[other] { coach-better } Prepara una fila con un buco in colonna { $gap }, riga { $row }. Alla fine { coach-rival } non ha mosse sicure e gioca lì sotto.
            }
    }
coach-misses-forced-win =
    { $rival ->
        [you] { coach-better } Vince in { count-moves }, perché resti senza mosse sicure.
       *[other] { coach-better } Vince in { count-moves }, perché { coach-rival } resta senza mosse sicure.
    }
coach-misses-prevents =
    { $rival ->
        [you] { coach-better } Ferma un attacco vincente che avresti potuto iniziare in colonna { $start }.
       *[other] { coach-better } Ferma un attacco vincente che { coach-rival } avrebbe potuto iniziare in colonna { $start }.
    }
coach-misses-waits =
    { $rival ->
        [you] { coach-better } Fa un tris con un buco in colonna { $gap }, riga { $row }. Se poi giochi proprio sotto quel buco, perdi.
       *[other] { coach-better } Fa un tris con un buco in colonna { $gap }, riga { $row }. Se poi { coach-rival } gioca proprio sotto quel buco, perde.
    }
coach-misses-denies =
    { $rival ->
        [you] { coach-better } Prende una casella dove avresti potuto fare un tris.
       *[other] { coach-better } Prende una casella dove { coach-rival } avrebbe potuto fare un tris.
    }
coach-misses-centre = { coach-better } È più centrale della colonna { $column }, quindi lì una pedina entra in più file da quattro.
coach-misses-prepares =
    { $rival ->
        [you] { coach-better } Prepara un attacco. Se lo ignori, una pedina in colonna { $start } porta alla vittoria.
       *[other] { coach-better } Prepara un attacco. Se { coach-rival } lo ignora, una pedina in colonna { $start } porta alla vittoria.
    }
coach-plain-slower =
    Anche la colonna { $column } vince, in { $slow } { $slow ->
        [one] mossa
       *[other] mosse
    }. La colonna { $better } vince in { $fast }.
coach-plain-sooner =
    Contro un gioco perfetto ogni colonna perde. La colonna { $better } resiste { $slow } { $slow ->
        [one] mossa
       *[other] mosse
    }, e la colonna { $column } ne resiste { $fast }.
coach-plain-win-to-draw = Questa è difficile da vedere. Con un gioco perfetto la colonna { $better } alla fine vince, ma la colonna { $column } pareggia soltanto.
coach-plain-win-to-loss = Questa è difficile da vedere. Con un gioco perfetto la colonna { $better } alla fine vince, ma la colonna { $column } perde.
coach-plain-draw-to-loss = Questa è difficile da vedere. Con un gioco perfetto la colonna { $better } pareggia, ma la colonna { $column } alla fine perde.

## The coach: the reply that a move allows

coach-answer =
    { $reply ->
        [top] lì sopra
       *[other] in colonna { $reply }
    }
coach-allows-four =
    { $gain ->
        [longer]
            { $rival ->
                [you] La colonna { $column } ti permette di fare quattro { coach-direction }. Bisognava bloccare in colonna { $better }, anche se la partita era già persa.
               *[other] La colonna { $column } permette { rival-dative } di fare quattro { coach-direction }. Bisognava bloccare in colonna { $better }, anche se la partita era già persa.
            }
       *[better]
            { $rival ->
                [you] La colonna { $column } ti permette di fare quattro { coach-direction }. Bisognava bloccare in colonna { $better }.
               *[other] La colonna { $column } permette { rival-dative } di fare quattro { coach-direction }. Bisognava bloccare in colonna { $better }.
            }
    }
coach-allows-on-top =
    { $rival ->
        [you] La colonna { $column } ti permette di giocare lì sopra e vincere. { coach-better }
       *[other] La colonna { $column } permette { rival-dative } di giocare lì sopra e vincere. { coach-better }
    }
coach-allows-open-three =
    { $rival ->
        [you] La colonna { $column } ti permette di giocare { coach-answer } e fare un tris { coach-direction } con i due lati liberi. { coach-better }
       *[other] La colonna { $column } permette { rival-dative } di giocare { coach-answer } e fare un tris { coach-direction } con i due lati liberi. { coach-better }
    }
coach-allows-fork =
    { $rival ->
        [you] La colonna { $column } ti permette di giocare { coach-answer } e creare insieme due modi per vincere. { coach-better }
       *[other] La colonna { $column } permette { rival-dative } di giocare { coach-answer } e creare insieme due modi per vincere. { coach-better }
    }
coach-allows-stack =
    { $rival ->
        [you] La colonna { $column } ti permette di giocare { coach-answer } e avere due modi per vincere, uno sopra l’altro. { coach-better }
       *[other] La colonna { $column } permette { rival-dative } di giocare { coach-answer } e avere due modi per vincere, uno sopra l’altro. { coach-better }
    }
coach-allows-chain =
    { $rival ->
        [you] La colonna { $column } ti permette di giocare { coach-answer } e vincere con una minaccia dopo l’altra. { coach-better }
       *[other] La colonna { $column } permette { rival-dative } di giocare { coach-answer } e vincere con una minaccia dopo l’altra. { coach-better }
    }
coach-allows-trap =
    { $rival ->
        [you] La colonna { $column } ti permette di giocare { coach-answer } e tendere una trappola che vince in { count-moves }. { coach-better }
       *[other] La colonna { $column } permette { rival-dative } di giocare { coach-answer } e tendere una trappola che vince in { count-moves }. { coach-better }
    }
coach-allows-squeeze =
    { $mover ->
        [you] La colonna { $column } permette { rival-dative } di aspettare finché tu resti senza mosse sicure e giochi sotto il buco in colonna { $gap }, riga { $row }. { coach-better }
       *[other]
            { $rival ->
                [you] La colonna { $column } ti permette di aspettare finché { coach-mover } resta senza mosse sicure e gioca sotto il buco in colonna { $gap }, riga { $row }. { coach-better }
               *[other] La colonna { $column } permette { rival-dative } di aspettare finché { coach-mover } resta senza mosse sicure e gioca sotto il buco in colonna { $gap }, riga { $row }. { coach-better }
            }
    }
coach-allows-forced-win =
    { $rival ->
        [you] La colonna { $column } ti permette di giocare { coach-answer } e vincere in { count-moves }. { coach-better }
       *[other] La colonna { $column } permette { rival-dative } di giocare { coach-answer } e vincere in { count-moves }. { coach-better }
    }
coach-allows-waits =
    { $rival ->
        [you] La colonna { $column } ti permette di giocare { coach-answer } e fare un tris con un buco in colonna { $gap }, riga { $row }. { coach-better }
       *[other] La colonna { $column } permette { rival-dative } di giocare { coach-answer } e fare un tris con un buco in colonna { $gap }, riga { $row }. { coach-better }
    }
coach-throws-away =
    { $mover ->
        [you] La colonna { $column } porta la pedina proprio sotto la tua casella vincente, così { coach-rival } può bloccarla. { coach-better }
       *[other]
            { $rival ->
                [you] In colonna { $column } { coach-mover } gioca proprio sotto la sua casella vincente, così puoi bloccarla. { coach-better }
               *[other] In colonna { $column } { coach-mover } gioca proprio sotto la sua casella vincente, così { coach-rival } può bloccarla. { coach-better }
            }
    }
coach-gap-headline = Questo buco ha deciso la partita.
coach-gap-made = È nato alla mossa { $number }, in colonna { $gap }, riga { $row }.
coach-gap-parity =
    { $parity ->
        [even] pari
       *[odd] dispari
    }
coach-gap-rows =
    { $mover ->
        [you] Le righe { coach-gap-parity } sono tue.
       *[other] { coach-mover } ha le righe { coach-gap-parity }.
    }
coach-gap-out-of-moves =
    { $rival ->
        [you] Resti senza mosse sicure e devi giocarci sotto.
       *[other] { coach-rival } resta senza mosse sicure e deve giocarci sotto.
    }
coach-gap-forced =
    { $rival ->
        [you] Alla fine hai dovuto bloccare proprio lì sotto.
       *[other] Alla fine { coach-rival } ha dovuto bloccare proprio lì sotto.
    }

## The coach: the first step of a hint, which names no column

coach-nudge-win =
    { $mover ->
        [you] Puoi vincere con questa mossa.
       *[other] { coach-mover } può vincere con questa mossa.
    }
coach-nudge-open-three =
    { $mover ->
        [you] Puoi fare un tris con i due lati liberi.
       *[other] { coach-mover } può fare un tris con i due lati liberi.
    }
coach-nudge-fork =
    { $mover ->
        [you] Puoi creare due modi per vincere in un colpo.
       *[other] { coach-mover } può creare due modi per vincere in un colpo.
    }
coach-nudge-stack =
    { $mover ->
        [you] Puoi creare due modi per vincere, uno sopra l’altro.
       *[other] { coach-mover } può creare due modi per vincere, uno sopra l’altro.
    }
coach-nudge-chain =
    { $mover ->
        [you] Puoi vincere con una minaccia dopo l’altra.
       *[other] { coach-mover } può vincere con una minaccia dopo l’altra.
    }
coach-nudge-trap =
    { $mover ->
        [you] Puoi tendere una trappola senza uscita.
       *[other] { coach-mover } può tendere una trappola senza uscita.
    }
coach-nudge-squeeze =
    { $rival ->
        [you] Ti si può lasciare senza mosse sicure.
       *[other] Si può lasciare { coach-rival } senza mosse sicure.
    }
coach-nudge-waiting-threat =
    { $mover ->
        [you] Puoi fare un tris ora, con un buco da riempire dopo.
       *[other] { coach-mover } può fare un tris ora, con un buco da riempire dopo.
    }
coach-nudge-attack =
    { $mover ->
        [you] Puoi preparare un attacco.
       *[other] { coach-mover } può preparare un attacco.
    }
coach-nudge-block =
    { $rival ->
        [you] Minacci di vincere.
       *[other] { coach-rival } minaccia di vincere.
    }
coach-nudge-only-safe =
    { $rival ->
        [you] Tutte le colonne tranne una ti lasciano vincere subito sopra.
       *[other] Tutte le colonne tranne una lasciano vincere { coach-rival } subito sopra.
    }
coach-nudge-danger =
    { $rival ->
        [you] Hai un attacco pronto. Che cosa lo ferma?
       *[other] { coach-rival } ha un attacco pronto. Che cosa lo ferma?
    }
coach-nudge-rivals-cell =
    { $rival ->
        [you] Potresti fare un tris alla prossima mossa. Arrivaci prima.
       *[other] { coach-rival } potrebbe fare un tris alla prossima mossa. Arrivaci prima.
    }
coach-nudge-centre = Guarda vicino al centro, dove ci sono più modi per fare quattro.
coach-nudge-others-lose = Attenzione: quasi tutte le mosse perdono.
coach-nudge-plain-win =
    { $mover ->
        [you] Giocando al meglio, vinci in { count-moves }.
       *[other] Giocando al meglio, { coach-mover } vince in { count-moves }.
    }
coach-nudge-plain-draw =
    { $mover ->
        [you] Giocando al meglio, puoi pareggiare.
       *[other] Giocando al meglio, { coach-mover } può pareggiare.
    }
coach-nudge-no-safe-column = Non resta nessuna colonna sicura.
coach-nudge-plain-loss =
    { $rival ->
        [you] Puoi forzare la vittoria, quindi ritardala il più possibile.
       *[other] { coach-rival } può forzare la vittoria, quindi ritardala il più possibile.
    }

## The coach: the review in the terminal

coach-table-move = Mossa
coach-table-player = Giocatore
coach-table-column = Colonna
coach-table-label = Tipo
coach-table-worth = Valore
coach-table-better = Meglio
coach-table-reason = Motivo
coach-table-moment = Momento { $moment } di { $moments }, prima della mossa { $number }: { $label }
coach-table-line = Il seguito, per colonna: { $columns }.

## The review

review-loading = L’allenatore si sta caricando…
review-starts-by-itself = L’analisi inizia appena arriva.
review-opening = Analizzo la partita…
review-progress = Mosse controllate: { $known } su { $moves }.
review-checking = Controllo questa mossa…
review-none-better = Nessuna colonna è meglio della colonna { $column }.
review-step-back = Torna indietro per vedere com’è successo.
review-try-a-line = Metti una pedina per provare un’idea.
review-moment-count =
    { $moments } { $moments ->
        [one] momento
       *[other] momenti
    }
review-moment = Momento { $moment } di { $moments }
review-move = Mossa { $number }
review-spoken = { $place }.
review-spoken-move = Mossa { $number }: { $label }.
review-spoken-own-line = La tua idea: { $label }.

## The review: trying a move again

retry-side = Tu sei { coach-colour }.
retry-win =
    { $moves ->
        [one] Vinci con una mossa
       *[other] Vinci in { $moves } mosse
    }
retry-block = Trova il blocco
retry-play-safe = Trova una colonna sicura
retry-stop =
    { $motif ->
        [open-three] Ferma il tris aperto
        [fork] Ferma la forchetta
        [trap] Evita la trappola
        [squeeze] Non restare senza mosse
       *[other] Ferma l’attacco
    }
retry-hold-out = Resisti di più
retry-keep-win = Tieni la vittoria
retry-hold-draw = Tieni il pareggio
retry-improve = Trova una mossa migliore
retry-lost-already = La partita era già persa, quindi è solo per allenarti.
retry-block-advice = { coach-rival } sta per fare quattro.
retry-play-safe-advice = Guarda la casella subito sopra quella dove cade la tua pedina.
retry-other-column = La colonna { $column } non ha funzionato. Quale funziona?
retry-won = Hai vinto!
retry-won-detail = Ecco la vittoria che la partita nascondeva.
retry-blocked = Bloccato!
retry-stopped = L’hai fermato!
retry-right = Proprio così!
retry-lost-anyway = Però la partita era già persa: { coach-rival } può vincere lo stesso in { count-moves }.
retry-goes-on = È meglio della mossa della partita.

## The review: its screen

review-percent = { $percent }%
review-own-line = La tua idea
review-show-me = Mostrami
review-next-moment = Altro momento
moves-title = Mosse
moves-none = Ancora nessuna mossa.
moves-branch = La tua idea, dalla mossa { $number }
review-losing-move = La mossa perdente
review-deciding-gap = Il buco decisivo
review-fill-it-up = Riempi
review-learn-line = Impara la linea

## Show threats

threats-title = Minacce
threats-hide = Nascondi minacce
threats-show = Mostra minacce
threats-ready = Pieno: una pedina può caderci ora, e vincere.
threats-waiting = Vuoto: aspetta che si riempia la casella sotto.
threats-rows = Un triangolo è in una riga dispari, e un quadrato in una pari.
threats-help = Le Opzioni possono segnare ogni casella dove un giocatore farebbe quattro. Una partita con i segni conta come giocata con aiuto.

## Lessons

lesson-title =
    { $lesson ->
        [make-four] Fai quattro
        [block] Blocca
        [under-threat] Non giocare sotto
        [open-three] Tris aperto
        [fork] La forchetta
        [stack] Minacce impilate
        [centre] Il centro
        [chain] Catene di minacce
        [seven] La forma del 7
        [squeeze] Senza mosse
        [odd-and-even] Righe pari e dispari
        [follow-up] Rispondi sopra
        [odd-against-even] Dispari contro pari
        [same-column] Una colonna, due minacce
        [spoil-the-count] Guasta il conto
        [finish] Chiudi la partita
       *[opening] Come iniziare
    }
lesson-scene-headline =
    { $scene ->
        [make-four-1] Quattro affiancate
        [make-four-2] Quattro a torre
        [make-four-3] Quattro in diagonale
        [block-1] { coach-rival } ne ha tre
        [block-2] Riempi prima tu il buco
        [block-3] Controlla le diagonali
        [under-threat-1] Una minaccia in aria
        [under-threat-2] Non fare il gradino
        [under-threat-3] Gioca altrove
        [open-three-1] Due, con spazio per crescere
        [open-three-2] Tre, con i due lati liberi
        [open-three-3] Un blocco non basta
        [fork-1] Dove due file si incrociano
        [fork-2] Due minacce insieme
        [fork-3] Un blocco non basta
        [stack-1] Una pedina, due file
        [stack-2] Un buco sopra l’altro
        [stack-3] Il blocco è il tuo gradino
        [centre-1] L’angolo è stretto
        [centre-2] Al centro c’è spazio
        [centre-3] Più su è ancora meglio
        [chain-1] Crea una minaccia
        [chain-2] { coach-rival } non ha scelta
        [chain-3] Ora due insieme
        [chain-4] La catena vince
        [seven-1] Vedi il 7?
        [seven-2] Un 7 impila due minacce
        [seven-3] Sali fino a loro
        [squeeze-1] La colonna che nessuno vuole
        [squeeze-2] Consuma le mosse sicure
        [squeeze-3] Non c’è altro posto
        [odd-and-even-1] Inizi tu? Righe dispari
        [odd-and-even-2] Poi aspetta
        [odd-and-even-3] Giochi dopo? Righe pari
        [odd-and-even-4] E aspetta ancora
        [opening-1] Inizia al centro
        [opening-2] Sopra? Fai lo stesso
        [opening-4] Occhio alla riga in basso
        [follow-up-1] Rispondi sopra
        [follow-up-2] Le righe pari sono tue
        [follow-up-3] Il buco arriva a te
        [odd-against-even-1] Dispari contro pari
        [odd-against-even-2] Riempi il resto
        [odd-against-even-3] Vince la dispari
        [same-column-1] { coach-rival } aspetta
        [same-column-2] Mettiti sotto
        [same-column-3] Conta quella più bassa
        [spoil-the-count-1] Il conto è contro di te
        [spoil-the-count-2] Guasta il conto
        [spoil-the-count-3] Salva!
        [opening-3] Non sempre il centro
        [finish-1] Tieni la vittoria
       *[opening-5] Chiudi un lato
    }
lesson-scene =
    { $scene ->
        [make-four-1] Metti in fila quattro delle tue pedine, e vinci.
        [make-four-2] Una fila può andare dritta in su.
        [make-four-3] Può anche essere in diagonale. Sono le più difficili da vedere.
        [block-1] Tre pedine e un buco sono una minaccia. Un’altra pedina vince.
        [block-2] Metti la tua pedina nel buco, e la minaccia sparisce.
        [block-3] Prima di ogni mossa chiediti: dove può fare quattro { coach-rival }?
        [under-threat-1] A { coach-rival } serve il buco in colonna 4, ma non ci arriva ancora.
        [under-threat-2] Se riempi la casella sotto il buco, { coach-rival } vince subito sopra.
        [under-threat-3] Finché quella casella resta vuota, { coach-rival } non può usare il buco.
        [open-three-1] Ne hai due affiancate, e i due lati sono liberi.
        [open-three-2] Ora puoi fare quattro a sinistra o a destra.
        [open-three-3] { coach-rival } chiude un lato, e tu vinci dall’altro.
        [fork-1] La casella segnata è in due tue file: una verticale e una diagonale.
        [fork-2] Una pedina crea una minaccia in tutte e due. Questa è una forchetta.
        [fork-3] { coach-rival } blocca una minaccia, e tu vinci con l’altra.
        [stack-1] La casella segnata è nella tua riga e nella tua diagonale.
        [stack-2] Le tue due minacce sono in colonna 5.
        [stack-3] { coach-rival } deve riempire il buco in basso, così tu vinci subito sopra.
        [centre-1] Una pedina qui ha solo 3 modi per fare quattro.
        [centre-2] Una pedina qui ha 7 modi per fare quattro.
        [centre-3] Qui in riga 3 ne ha 11. Più modi, più minacce dopo.
        [chain-1] Una minaccia va bloccata, quindi sai che cosa viene dopo.
        [chain-2] { coach-rival } blocca, e tocca di nuovo a te.
        [chain-3] La pedina che hai guadagnato ti aiuta a creare due minacce.
        [chain-4] Continua a creare minacce finché ne hai due insieme.
        [seven-1] Tre in riga e tre in diagonale hanno un angolo in comune. Può guardare dai due lati.
        [seven-2] Le due file finiscono in colonna 2, una sopra l’altra.
        [seven-3] Quando la colonna le raggiunge, { coach-rival } può bloccarne solo una.
        [squeeze-1] Se { coach-rival } gioca in colonna 6, tu vinci subito sopra.
        [squeeze-2] Evita anche tu quella colonna, e prendi l’ultima casella libera.
        [squeeze-3] Nessuno può passare. { coach-rival } deve giocare sotto la tua minaccia.
        [odd-and-even-1] Se hai iniziato tu, crea una minaccia che aspetta in riga 3 o 5.
        [odd-and-even-2] Quando la griglia si riempie, le righe dispari di solito vanno a chi ha iniziato.
        [odd-and-even-3] Se non hai iniziato tu, creala in riga 2, 4 o 6.
        [odd-and-even-4] Le righe pari di solito vanno a chi non ha iniziato.
        [opening-1] È l’unica prima mossa che può vincere contro un gioco perfetto.
        [opening-2] Se { coach-rival } gioca sopra di te, fai lo stesso. Avrai le righe dispari.
        [opening-4] Due affiancate qui in basso possono diventare un tris aperto.
        [follow-up-1] Giochi per secondo. Rispondi a ogni pedina nella stessa colonna.
        [follow-up-2] { coach-rival } prende le righe 1, 3 e 5, e tu le righe 2, 4 e 6.
        [follow-up-3] Il tuo buco è in una riga pari, quindi tocca a te.
        [odd-against-even-1] Hai iniziato tu e aspetti in una riga dispari. { coach-rival } aspetta in una pari.
        [odd-against-even-2] Non giocare sotto nessuno dei due buchi e riempi le altre colonne.
        [odd-against-even-3] { coach-rival } resta senza mosse per primo. Una minaccia dispari batte una pari in un’altra colonna.
        [same-column-1] Questa minaccia è in una riga che tocca { rival-dative }. Se resta sola, vince.
        [same-column-2] Fai una minaccia più in basso nella stessa colonna.
        [same-column-3] Una colonna si riempie dal basso, quindi la minaccia più alta arriva tardi.
        [spoil-the-count-1] { coach-rival } ha iniziato e aspetta in una riga dispari. Se nulla cambia, perdi.
        [spoil-the-count-2] Fai una tua minaccia in riga dispari, in un’altra colonna.
        [spoil-the-count-3] Con due colonne chiuse, { coach-rival } resta senza mosse per primo e deve cedere la minaccia.
        [opening-3] Dopo una risposta in colonna 2, 3, 5 o 6, il centro butta via la vittoria. Gioca più in fuori.
        [finish-1] Ogni partita è già vinta e inizia più lontano dalla fine. L’ultima è la griglia vuota.
       *[opening-5] Gioca subito lì accanto, prima che sia tardi.
    }
lesson-task =
    { $task ->
        [block] Ferma { coach-rival }
        [stay-safe] Scegli una colonna sicura
        [stop-open-three] Ferma il tris aperto
        [most-fours] Prendi la casella migliore
        [keep-win] Vinci la partita
        [hold-draw] Tieni il pareggio
       *[open] Trova l’inizio migliore
    }
lesson-advice =
    { $topic ->
        [make-four] Trova tre tue pedine e un buco.
        [open-three] Fai un tris con spazio ai due lati.
        [fork] Trova una pedina che crea due minacce.
        [stack] Crea due minacce in una sola colonna.
        [chain] Crea una minaccia a ogni mossa, e finisci con due.
        [seven] Completa il 7, poi sali fino ai suoi buchi.
        [squeeze] Lascia { rival-dative } solo una mossa sotto la tua minaccia.
        [opening] { coach-rival } ha dimenticato di guardare la riga in basso.
        [block] Dove può fare quattro { coach-rival }?
        [stay-safe] Non giocare subito sotto un buco di { coach-rival }.
        [stop-open-three] { coach-rival } sta per fare un tris con i due lati liberi.
        [most-fours] Quale casella ha più modi per fare quattro?
        [follow-up] Rispondi a ogni pedina nella stessa colonna, fino in fondo.
        [odd-and-even] Fai una minaccia in una delle tue righe, poi aspetta.
        [odd-against-even] Tieni la tua minaccia dispari e resisti più a lungo.
        [same-column] Fai una minaccia sotto l’altra, poi aspetta.
        [spoil-the-count] Fai una minaccia in riga dispari in un’altra colonna.
        [finish] { coach-rival } si difende senza errori. Non perdere la vittoria.
       *[open] Inizi tu. Quale colonna tiene la vittoria?
    }
lesson-right =
    { $task ->
        [block] Hai riempito il buco in tempo.
        [stay-safe] { coach-rival } non può vincere sopra quella.
        [stop-open-three] Ora non c’è spazio per un tris aperto.
        [keep-win] Hai tenuto la vittoria fino in fondo.
        [hold-draw] Hai salvato una partita che sembrava persa.
       *[open] Così resti in vantaggio.
    }
lesson-let-go =
    { $task ->
        [hold-draw] Così sfugge il pareggio
       *[keep-win] Così sfugge la vittoria
    }
lesson-most-fours =
    Quella casella ha { $fours } { $fours ->
        [one] modo
       *[other] modi
    } per fare quattro.
lesson-fewer-fours =
    Quella casella ha { $fours ->
        [one] solo 1 modo
       *[other] { $fours } modi
    } per fare quattro. Un’altra ne ha di più.
lesson-finished = Lezione finita!
lesson-place = { $number } di { $count }
lesson-watch = Guarda
lesson-next = Avanti
lesson-try = Ora prova tu
lesson-following = Altra lezione
lesson-play-perfect = Sfida Perfetto

## Puzzles and exercises on the board

drill-win-in =
    { $moves ->
        [one] Fai quattro
       *[other] Vinci in { $moves } mosse
    }
drill-defend = Trova l’unica difesa
drill-play-win = Tu sei { coach-mover }. Solo una colonna funziona.
drill-play-defend = Tu sei { coach-mover }. Ogni altra colonna perde.
drill-play-own = Tu sei { coach-mover }. È successo in una tua partita.
drill-checking = Vediamo…
drill-right-so-far = Giusto! Continua
drill-right = Proprio così!
drill-solved = Risolta!
drill-made-four = Hai fatto quattro.
drill-beat-defence = Hai battuto la difesa migliore.
drill-wrong = Non quella
drill-not-four = Non sono quattro
drill-fills-board = Quella mossa riempie la griglia senza quattro in fila.
drill-wins-on-top = Era proprio sotto una minaccia, così { coach-rival } vince subito sopra.
drill-wins-now = { coach-rival } fa quattro in colonna { $reply }.
drill-wins-soon = { coach-rival } risponde in colonna { $reply } e vince in { count-moves }.
drill-wins-later = { coach-rival } risponde in colonna { $reply } e ora è in vantaggio.
drill-draws = { coach-rival } risponde in colonna { $reply } e ora può pareggiare.
drill-lasts-longer = { coach-rival } risponde in colonna { $reply }. Puoi ancora vincere, ma non così in fretta.

## The daily puzzle

daily-title = Sfida del giorno
daily-share-button = Condividi il risultato
daily-streak =
    { $days } { $days ->
        [one] giorno
       *[other] giorni
    } di fila
daily-open = Una nuova ogni giorno
daily-solved =
    { $tries ->
        [one] Risolta al primo tentativo
       *[other] Risolta in { $tries } tentativi
    }
daily-solved-with-hint = Risolta con un indizio
daily-share =
    Sfida del giorno di Forza 4, { $date }
    { $squares }
    { $streak } { $streak ->
        [one] giorno
       *[other] giorni
    } di fila

## The Learn page, and the screen of a puzzle

learn-title = Impara
learn-rating = Punteggio sfide
learn-own = Dalle tue partite
learn-wins = Trova la vittoria
learn-defences = Difendi
learn-lessons = Lezioni
learn-chapter =
    { $chapter ->
        [odd-and-even] Pari e dispari
        [beat-perfect] Batti Perfetto
       *[tactics] Primi passi e tattica
    }
learn-start = Inizia
learn-continue = Continua
learn-finished = Fatto
learn-next-puzzle = Prossima sfida
learn-more-puzzles = Altre sfide
learn-difficulty = Difficoltà
learn-difficulty-value = circa { $rating }
learn-match-me = Migliora insieme a te
learn-your-rating = Il tuo punteggio: { $rating }
learn-rating-change = Il tuo punteggio: { $rating } ({ $change })
puzzle-themes = Temi
puzzle-replay = Rigioca
puzzle-theme =
    { $theme ->
        [open-three] Tris aperto
        [fork] Forchetta
        [stack] Minacce impilate
        [chain] Catena
        [trap] Trappola
        [odd-threat] Minaccia dispari
        [even-threat] Minaccia pari
        [block] Blocco
        [defence] Difesa
       *[four] Fai quattro
    }
puzzle-idea =
    { $theme ->
        [open-three] Un tris aperto: si può chiudere un solo lato.
        [fork] Una forchetta: una pedina ha fatto due minacce.
        [stack] Minacce impilate: bloccare quella sotto ti ha dato quella sopra.
        [chain] Una catena: una minaccia dopo l’altra, poi due insieme.
        [trap] Una trappola: una mossa calma senza via d’uscita.
        [odd-threat] Una minaccia dispari: ha aspettato la fine delle mosse sicure.
        [even-threat] Una minaccia pari: ha aspettato la fine delle mosse sicure.
        [block] Un blocco: hai riempito il buco in tempo.
        [defence] Una difesa: hai fermato l’attacco prima che partisse.
       *[four] Hai fatto quattro.
    }
opening-title = Aperture
opening-side =
    { $side ->
        [second] Aperture: rispondi tu
       *[first] Aperture: inizi tu
    }
opening-known = Ne sai { $known } su { $lines }
opening-due = Linee per oggi: { $lines }.
opening-none-due = Le linee di oggi sono fatte.
opening-from-game = Una viene da una tua partita.
opening-answer = Linee dopo la colonna { $column }: { $dots } punti su 3
opening-next = Prossima linea
opening-one-more = Ancora una
opening-learn = Nuova: gioca in colonna { $column }
opening-recall = Qual è la tua mossa?
opening-answered = { coach-rival } ha giocato in colonna { $column }.
opening-you-start = Inizi tu.
opening-other-move = Non è questa linea
opening-other-move-detail = Quella mossa è altrettanto buona, ma la linea ne ha un’altra.
opening-done = Linea fatta!
opening-done-detail =
    { $side ->
        [second] Nessuna mossa mette più in difficoltà l’avversario.
       *[first] Giocando al meglio, la partita ora è tua.
    }
opening-nudge =
    { $part ->
        [left] Guarda a sinistra.
        [right] Guarda a destra.
       *[centre] È al centro.
    }

## The progress page

progress-title = I tuoi progressi
progress-summary =
    { $puzzles } { $puzzles ->
        [one] sfida risolta
       *[other] sfide risolte
    }
progress-accuracy = Precisione
progress-percent = { $percent }%
progress-accuracy-note =
    { $games ->
        [0] Gioca una partita, e l’allenatore la misurerà.
        [one] Nella tua prima partita.
       *[other] Le tue ultime { $games } partite, e la loro media.
    }
progress-rating-note =
    { $puzzles ->
        [0] Risolvi una sfida per cambiare il tuo punteggio.
        [one] Dopo 1 sfida.
       *[other] Su { $puzzles } sfide.
    } La difficoltà di una sfida è stimata da come se la cavano i livelli del computer.
progress-graph = Da { $first } a { $last }.
progress-mistake = Il tuo errore più comune
progress-mistake-count =
    { $out_of ->
        [one] È capitato nella tua ultima partita.
       *[other] È capitato in { $games } delle tue ultime { $out_of } partite.
    }
progress-practise = Allenati
progress-best = Record: { $days }
progress-this-week = { $change } in settimana
progress-days = Sfide del giorno
progress-stars = Stelle

## Positions that cannot be read

position-blank = Qui non c’è una posizione. Scrivi mosse come 4453, un link o una griglia.
position-too-long = È troppo lungo per essere una posizione.
position-not-in-link = Quel link non contiene una posizione.
position-link-cut-off = Quel link è tagliato prima delle mosse. Chiedi il link intero.
position-link-first = Quel link è danneggiato: non dice chi ha iniziato.
position-link-setup = Quel link è danneggiato: non dice quante pedine erano già disposte.
position-link-board = Quel link è danneggiato: non indica una griglia di questo gioco.
position-number = Un foglio di calcolo ha trasformato queste mosse in un numero, quindi alcune potrebbero mancare.
position-column-full = La mossa { $number } è in colonna { $column }, che è già piena.
position-game-over = La mossa { $number } viene dopo la fine della partita.
position-not-allowed = La mossa { $number } non è permessa su questa griglia.
position-zero = La mossa { $number } è uno 0, ma le colonne vanno da 1 a 7.
position-past-six = La mossa { $number } è troppo alta: qui le colonne vanno da 0 a 6.
position-not-a-column = La mossa { $number } è «{ $written }», ma le colonne vanno da 1 a 7.
position-wrong-row = La mossa { $number } dice riga { $written }, ma quella pedina cade in riga { $row }.
board-row-length =
    La linea { $line } ha { $cells } { $cells ->
        [one] casella
       *[other] caselle
    }, ma una riga ne ha 7.
board-row-count =
    Quella griglia ha { $rows } { $rows ->
        [one] riga
       *[other] righe
    }. Scrivile tutte e 6, o solo quelle con pedine.
board-missing-row = A quella griglia manca una riga.
board-wrong-size = La linea { $line } non va bene per una griglia { $width } × { $height }.
board-cell-count =
    Quella griglia ha { $cells } { $cells ->
        [one] casella
       *[other] caselle
    }, ma una griglia ne ha 42.
board-third-symbol = La linea { $line } contiene «{ $symbol }», ma una griglia ha solo due tipi di pedine.
board-junk = La linea { $line } ha una casella che non è né una pedina né vuota.
board-floating = La pedina in riga { $row }, colonna { $column } non ha niente sotto.
board-opener-unknown = Quella griglia non mostra se ha iniziato «{ $one }» o «{ $other }». Scrivi le pedine di chi ha iniziato come X, e le altre come O.
board-opener-absent = Quella griglia non ha pedine «{ $symbol }», quindi non possono aver iniziato.
board-mover-absent = Quella griglia dice che tocca a «{ $symbol }», ma non ha pedine così.
board-several = Qui c’è più di una posizione, dalla linea { $line } in poi. Scrivine una alla volta.
board-count = Le pedine sono { $opener } a { $other }, ma chi inizia ne ha altrettante o una in più.
board-played-on = Nessuna partita porta a quella griglia: si è giocato dopo quattro in fila.
board-no-order = Nessuna partita porta a quella griglia: non possono aver giocato a turno.
board-too-many-orders = Non è stato trovato un ordine di mosse per quella griglia. Scrivi invece le sue mosse.

## The editor

editor-title = Crea una griglia
editor-tap-to-add = Tocca una colonna per mettere una pedina.
editor-tap-to-add-or-change = Tocca per mettere una pedina, o per cambiarla.
editor-tap-to-remove = Tocca una pedina per toglierla.
editor-column-full = La colonna { $column } è piena.
editor-to-move = Muove { colour }.
editor-who-is-next =
    { $discs ->
        [0] La griglia è vuota. Chi inizia?
       *[other] { $discs } a testa. A chi tocca?
    }
editor-won = { colour } ha già vinto.
editor-drawn = La griglia è piena: è pareggio.
editor-too-few =
    A { colour } { $discs ->
        [one] manca 1 pedina
       *[other] mancano { $discs } pedine
    }.
editor-played-on = Si è giocato dopo una vittoria.
editor-too-many-orders = Nessun ordine di mosse trovato per questa griglia.
editor-no-order = Nessuna partita impila così le pedine.
editor-disc-is = La pedina in riga { $row }, colonna { $column } è { colour-of-disc }.
editor-removed = Tolta la pedina in riga { $row }, colonna { $column }.
editor-pasted = Incollato.
editor-cleared = Svuotata.
editor-undone = Annullato.
editor-take-disc = Pedina { colour-of-disc }
editor-eraser = Gomma
editor-add = Metti una pedina { colour-of-disc } in riga { $row }, colonna { $column }
editor-change = Cambia la pedina { colour-of-disc } in riga { $row }, colonna { $column }
editor-remove = Togli la pedina { colour-of-disc } in riga { $row }, colonna { $column }
editor-remove-top = Togli la pedina più in alto della colonna { $column }
editor-best-move = Mossa ideale
editor-play = Gioca da qui
editor-review = Analisi
editor-clear = Svuota
editor-paste = Incolla
editor-type = Scrivi una posizione
position-field = Mosse, un link o una griglia
position-how = Scrivi le colonne nell’ordine in cui sono state giocate, o incolla.
position-discs =
    { $discs ->
        [one] È 1 pedina.
       *[other] Sono { $discs } pedine.
    }
position-set-up = Disponi
key-other-colour = Crea una griglia: prendi l’altro colore
key-remove = Crea una griglia: togli la pedina
key-paste = Crea una griglia: incolla

## Playing a friend far away

online-code-length = Un codice ha 8 lettere e cifre, come K7QM 2XPD.
online-code-character = Nessun codice contiene «{ $character }». Controlla il codice.
online-link-address = Non è l’indirizzo di un server. Un indirizzo è come https://example.org o 192.168.1.5:4444.
online-link-no-code = Quel link non ha un codice dopo un #, quindi non è un invito.
online-link-no-server = Un codice da solo non dice su quale server è la partita. Usa il link intero.
online-link-damaged = Quel link è danneggiato o tagliato. Chiedi al tuo amico di mandarlo di nuovo.
online-link-own = Quello è il link per il tuo amico. Mandaglielo, e te ne manderà uno indietro.
online-link-old = Quel link è di un momento precedente. Ecco com’è ora la partita.
online-link-differs = Le mosse di quel link sono diverse da quelle che hai per questa partita.
online-reaction-hello = Ciao!
online-reaction-good-move = Bella mossa!
online-reaction-wow = Wow!
online-reaction-oops = Ops!
online-reaction-thinking = Fammi pensare…
online-reaction-good-game = Bella partita!
online-refusal-seat-taken = I due posti sono occupati, quindi stai guardando.
online-refusal-withdrawn = Il tuo amico ha ritirato questo invito.
online-refusal-not-seated = Possono farlo solo i due giocatori.
online-refusal-no-opponent = Il tuo amico non è ancora entrato.
online-refusal-not-your-turn = Non tocca a te.
online-refusal-column-full = Quella colonna è piena. Scegli un’altra colonna.
online-refusal-illegal-move = Questa mossa non è permessa qui.
online-refusal-game-over = La partita è già finita.
online-refusal-game-not-over = La partita non è ancora finita.
online-refusal-late = La griglia è cambiata prima, quindi non vale.
online-refusal-nothing-to-take-back = Non hai nessuna mossa da ritirare.
online-refusal-already-declined = Il tuo amico ha già detto di no.
online-refusal-not-asked = Nessuno ha chiesto di ritirare una mossa.
online-refusal-not-organiser = Può farlo solo chi organizza.
online-refusal-not-in-tournament = In un torneo non si può.
online-refusal-tournament-full = Questo torneo è pieno. Ha { $players } posti.
online-refusal-tournament-over = Il torneo è finito.
online-refusal-too-few-players = Per un torneo servono almeno due giocatori.
online-refusal-unknown-push-service = Questo server non manda notifiche al servizio del tuo browser.
online-refusal-too-many-tournaments = Dalla tua rete sono stati creati troppi tornei. Aspetta un minuto.
online-refusal-no-such-room = Non c’è una partita con quel codice. Forse è scritto male, o la partita è scaduta.
online-refusal-damaged = La copia di questa partita sul server è danneggiata.
online-refusal-client-too-old = Questa versione di Forza 4 è troppo vecchia per il server. Ricarica la pagina o aggiorna il programma.
online-refusal-server-too-old = Il server è troppo vecchio per questa versione di Forza 4. Chiedi a chi lo gestisce di aggiornarlo.
online-refusal-bad-message = Il server non è riuscito a leggere un messaggio.
online-refusal-unavailable = Ora le partite non sono raggiungibili.
online-refusal-cannot-store = Ora il server non riesce a salvare le partite. Avvisa chi lo gestisce.
online-refusal-too-large = Un messaggio era più lungo di quanto il server permette.
online-refusal-too-fast = I messaggi sono arrivati più in fretta di quanto il server permette.
online-refusal-too-slow = La connessione ci ha messo troppo a dire per quale partita è.
online-refusal-not-reading = La connessione ha smesso di rispondere al server.
online-refusal-too-many-rooms = Dalla tua rete sono state iniziate troppe partite. Aspetta un minuto.
online-refusal-too-many-wrong-codes = Dalla tua rete sono arrivati troppi codici sbagliati. Aspetta un minuto.
online-refusal-too-many-watchers = Questa partita non ha posto per altri spettatori.
online-refusal-too-many-sockets = Sulla tua rete sono aperte troppe partite.
online-refusal-unknown = Il server ha detto qualcosa che questa versione di Forza 4 non capisce.
online-refusal-wrong-origin = Questo server non accetta giocatori da quel sito. Chi lo gestisce può ammettere il sito con --origin.
online-no-site =
    Questo è un server di Forza 4 senza una pagina sua.
    Per entrare nella partita, incolla questo link nella finestra di Forza 4, o esegui: connect4 play --join LINK
online-here = { $name } è qui.
online-away = { $name } non c’è.
online-offline = Sei offline. Riprovo…
online-bad-certificate = Questo dispositivo non si fida del certificato del server. Forse è scaduto, o l'orologio qui è sbagliato.
online-back = Sei di nuovo online.
online-reacted = { $name }: { $reaction }
online-resigned = { $name } ha abbandonato.
online-take-back-sent = Hai chiesto a { $name } di lasciarti ritirare la mossa.
online-take-back-declined = { $name } preferisce continuare.
online-taken-back = La mossa è stata ritirata.
online-rematch-sent = Aspetto la risposta di { $name }…
online-rematch-declined = { $name } non vuole un’altra partita.
online-no-coach = Nelle partite a distanza con un amico l’allenatore è spento. Puoi analizzare la partita dopo.
online-not-built = questa versione non ha il gioco online: compilala con --features online
online-cannot-reach = non si può giocare su { $server }: { $cause }
online-no-answer = il server non risponde
online-terminal-invitation = Manda al tuo amico quel link, o il codice { $code }. Aspetto il tuo amico…
online-terminal-playing =
    Giochi contro { $friend }. Le tue pedine sono { $colour ->
        [blue] blu
        [green] verdi
        [red] rosse
        [purple] viola
        [orange] arancioni
       *[white] bianche
    }.
online-terminal-take-back-asked = { $name } chiede di ritirare una mossa. Scrivi sì o no, oppure continua a giocare.
online-terminal-come-back = Il tuo posto resta tuo. Per tornarci: connect4 play --join '{ $link }'
online-terminal-send-link = Manda questo link al tuo amico. Lo incolla nel gioco, o lo passa a connect4 play --join:
online-not-on-list = nessuna partita del tuo elenco ha il codice { $code }
online-resign-first = quella partita è in corso: prima abbandonala, così il tuo amico non resta ad aspettare
online-remove-needs-force = in quella partita qualcosa non è stato inviato: aggiungi --force per rimuoverla comunque
online-terminal-help =
    da 1 a 7 metti una pedina in quella colonna
    undo     chiedi di ritirare la tua ultima mossa
    resign   abbandona questa partita
    quit     esci per ora, e tieni il posto
    hello, nice, wow, oops, hmm, gg   manda una reazione

## Friends far away, in the window and the page

online-invite = Invita
online-title = Gioca a distanza
online-your-name = Il tuo nome
online-start = Invita un amico
online-start-detail = Apre un link, e giocate
online-start-needs-server = Prima scrivi qui sotto l’indirizzo di un server
online-host = Ospita su questa rete
online-host-detail = Per un amico sullo stesso Wi-Fi
online-by-links = Gioca mandando link
online-by-links-detail = Ogni mossa è un link, e non serve un server
online-have-code = Ho un codice
online-code-field = Codice o link
online-code-how = Scrivi il codice del tuo amico, o incolla il suo link.
online-open = Apri
online-server = Server
online-games = Le tue partite
online-remove = Togli dall’elenco
online-remove-question = In questa partita qualcosa non è stato inviato. Se la rimuovi, il tuo amico non lo riceverà mai.
online-remove-anyway = Rimuovi comunque
online-keep = Tienila
online-cannot-host = Questa finestra non può ospitare una partita. Forse lo fa già un’altra, o la sua porta è occupata.
online-no-local-network = Questo computer non è su una rete locale, quindi il tuo amico non può raggiungerlo. Collegati al Wi-Fi e riprova.
online-connecting = Mi collego…
online-unreachable = Questa partita non è raggiungibile
online-seat-kept = Il tuo posto resta finché non lo rimuovi.
online-waiting = Aspetto il tuo amico…
online-move-meanwhile = Puoi già fare la prima mossa.
online-invited = Un amico ti invita a giocare
online-invited-by = { $name } ti invita a giocare
online-join = Entra
online-send-link = Manda il link
online-show-invitation = Mostra l’invito
online-send-move = Manda la mossa
online-move-then-send = Fai la tua mossa, poi mandala al tuo amico.
online-send-again = Rimanda il link
online-picture = Un codice QR del link
online-you = Tu
online-card-here = Qui
online-card-away = Assente
online-card-by-links = Con i link
online-card-empty = Non c’è ancora
online-card = { $name }, { $status }, { count-wins }
online-offline-playing = Sei offline. Le tue mosse partiranno quando torni online.
online-offline-clock = Sei offline e l’orologio va avanti. Riprovo…
online-offline-unsent = Sei offline. La tua mossa è salvata, ma non è ancora stata inviata.
online-server-away = Il server non risponde. Riprovo…
online-watching = Stai guardando.
online-watchers =
    { $count ->
        [one] 1 persona sta guardando.
       *[other] { $count } persone stanno guardando.
    }
online-take-back-asked = { $name } chiede di ritirare una mossa.
online-rematch-asked = { $name } vuole un’altra partita. E tu?
online-last-game = L’ultima partita è finita. { $result }
online-leave = Esci
online-react = Reagisci
online-resign = Resa
online-resign-question = Abbandoni questa partita? La vince il tuo amico.
online-give-up = Mi arrendo
online-play-on = Continua
online-row-turn = Tocca a te
online-row-their-turn = Il suo turno
online-row-asked = Aspetta la tua risposta
online-row-unsent = La tua mossa non è partita
online-row-withdrawing = Non ancora ritirato
online-row-result = Guarda com’è finita
online-banner = { $name } · { $state }
online-window-title = ({ $games }) Tocca a te · { $title }
clock-title = Orologio
clock-two-players = In due, con l’orologio
clock-none = Senza tempo
clock-days = { $days ->
    [one] 1 giorno
   *[other] { $days } giorni
    }
clock-days-each = { $time } a mossa
clock-minutes = Orologio { $clock }
clock-how = 3 + 2 sono tre minuti a testa, e due secondi in più a ogni mossa.
clock-play = Gioca
clock-out-of-time = { $name } ha finito il tempo.
clock-hours = { $hours } h { $minutes } min
clock-face = A { $name } resta { $time }
clock-seconds-left = { $seconds ->
    [one] Resta 1 secondo
   *[other] Restano { $seconds } secondi
    }
online-options = Griglia e orologio
online-options-done = Fatto
online-setup = { $board } · { $clock }
online-friend-starts = Il mio amico
online-nudge = Manda il link a { $name }
online-nudge-message = Ho mosso nella nostra partita di { title }, tocca a te: { $link }
online-alerts-on = Avvisami al mio turno
online-alerts-off = Non avvisarmi più
online-alerts-refused = Questo browser non permette le notifiche del gioco.
tournament-title = Torneo
tournament-new = Organizza un torneo
tournament-new-detail = Per una classe o un circolo
tournament-create = Crea il torneo
tournament-rounds = Turni
tournament-round = Turno { $round } di { $rounds }
tournament-games-left = Partite in corso: { $games }
tournament-next-round = Prossimo turno tra { $seconds } s
tournament-needs-players = In attesa che tornino i giocatori
tournament-over = Classifica finale
tournament-standings = Classifica
tournament-players = Giocatori: { $players }
tournament-standing = Posto { $place }, { $name }, punti: { $points }
tournament-step = Posto { $place }: { $names }
tournament-board = { $one } contro { $two }. { $state }
tournament-start = Inizia il primo turno
tournament-you-are-in = Ci sei! La tua prima partita arriverà qui da sola.
tournament-you-wait = La tua prossima partita arriverà qui da sola.
tournament-you-sit-out = Salti questo turno, e prendi un punto.
tournament-you-removed = L’organizzatore ti ha tolto dal torneo.
tournament-settled = Il torneo ha deciso questa partita.
tournament-you-missed = Hai saltato una partita, quindi giocherai di nuovo solo quando dirai che ci sei.
tournament-come-back = Ci sono
tournament-play-too = Gioca anche tu
tournament-to-game = Vai alla tua partita
tournament-review = Rivedi le tue partite
tournament-save = Salva i risultati
tournament-stop = Smetti prima
tournament-end-question = Chiudere ora il torneo per tutti? Le partite in corso valgono come pareggi.
tournament-end = Finisci il torneo
tournament-leave-question = Lasciare il torneo? Tieni i tuoi punti, e puoi rientrare.
tournament-leave = Lascia il torneo
tournament-player-name = Nome del giocatore
tournament-rename = Cambia il nome
tournament-remove = Togli dal torneo
tournament-settle = Decidi questa partita
tournament-settle-how = La partita finisce subito, con il risultato che scegli.
tournament-settle-win = Vittoria di { $name }
tournament-settle-draw = Pareggio
tournament-terminal-made = I giocatori aprono quel link o scrivono il codice { $code }.
tournament-terminal-resume = Il torneo va avanti. Per tornarci: `connect4 tournament --resume { $code }`
tournament-terminal-come-back = Premi Invio per giocare il prossimo turno.
tournament-terminal-help =
    start          avvia il primo turno
    settle N 1     dà la griglia N al primo giocatore
    settle N 2     la dà al secondo
    settle N =     la dichiara pari
    rename N NAME  cambia il nome del giocatore N
    remove N       toglie il giocatore N
    end            chiude subito il torneo
    quit           esce e lo lascia continuare

## The page, before the game has arrived

page-loading = Carico Forza 4…
page-column = Colonna { $column }
page-placed = Una pedina è caduta in riga { $row }, colonna { $column }.
page-replied = Il computer ha messo una pedina in riga { $row }, colonna { $column }.
page-grid = La griglia, dall’alto in basso
page-reload = Ricarica
page-no-webgl = Questo gioco richiede WebGL 2, che questo browser non offre. Attiva l’accelerazione hardware nelle sue impostazioni, o prova un altro browser.
page-no-download = Non è stato possibile scaricare il gioco. Controlla la connessione, poi ricarica la pagina.
page-no-start = Il gioco non è partito. Aggiorna il browser, o provane un altro.
page-stopped = Il gioco si è fermato. Ricarica la pagina per riprendere da dove eri.
