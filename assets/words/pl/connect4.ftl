### Polish. Model-made: no native speaker has checked this translation.
### Polski. Tłumaczenie wykonał model; nie sprawdził go żaden rodzimy użytkownik języka.
###
### Glossary: disc = żeton, column = kolumna, row = rząd, four = czwórka, three = trójka, move = ruch,
### threat = groźba, gap = luka, block = blokować (blok), on top = tuż nad, safe move = bezpieczny ruch,
### open three = otwarta trójka, fork = widełki, stack = piętrowa groźba (piętro), chain = łańcuch,
### trap = pułapka, squeeze, waiting game = przeczekanie, odd and even threat = groźba nieparzysta i parzysta,
### slip = potknięcie, nudge = wskazówka, hint = podpowiedź (rada on the button), review = analiza,
### moment = moment, assisted = z pomocą, coach = trener, puzzle = zadanie, cell = pole, draw = remis

## The language

language-name = Polski
language-direction = ltr
language-fonts = Noto Sans
language-yes = tak, t
language-no = nie, n
language-title = Język
language-automatic = Jak na urządzeniu
language-unavailable = Ten język się nie wczytał. Sprawdź połączenie i wybierz go jeszcze raz.
language-no-font = Ten komputer nie ma czcionki dla tego języka. Zainstaluj { $font } i uruchom grę ponownie.

## Joining, and dates

join-stop = { $text }.
join-sentences = { $first } { $second }
join-list = { $first }, { $second }
date =
    { $day } { $month ->
       *[1] sty
        [2] lut
        [3] mar
        [4] kwi
        [5] maj
        [6] cze
        [7] lip
        [8] sie
        [9] wrz
        [10] paź
        [11] lis
        [12] gru
    } { $year }
date-and-time = { date }, { $hour }:{ $minute }

## Any command in a terminal

terminal-disc =
    { $colour ->
        [blue] N
        [green] Z
        [red] C
        [purple] F
        [orange] P
       *[white] B
    }
terminal-error = błąd: { $message }
terminal-note = uwaga: { $message }
terminal-same-colours = obaj gracze nie mogą grać { colour-instrumental }

## The game

title = Czwórki
default-name = Gracz { $number }
name-and-colour = { $name } ({ $colour })
lone-player = Gracz
colour =
    { $colour ->
        [blue] Niebieski
        [green] Zielony
        [red] Czerwony
        [purple] Fioletowy
        [orange] Pomarańczowy
       *[white] Biały
    }
colour-adjective =
    { $colour ->
        [blue] niebieski
        [green] zielony
        [red] czerwony
        [purple] fioletowy
        [orange] pomarańczowy
       *[white] biały
    }
colour-instrumental =
    { $colour ->
        [blue] niebieskimi
        [green] zielonymi
        [red] czerwonymi
        [purple] fioletowymi
        [orange] pomarańczowymi
       *[white] białymi
    }
count-wins =
    { $wins } { $wins ->
        [one] wygrana
        [few] wygrane
       *[many] wygranych
    }
count-moves =
    { $moves } { $moves ->
        [one] ruch
        [few] ruchy
       *[many] ruchów
    }
in-moves =
    w { $moves } { $moves ->
        [one] ruchu
        [few] ruchach
       *[many] ruchach
    }
opponent =
    { $opponent ->
       *[human] Dwoje graczy
        [beginner] Nowicjusz
        [easy] Łatwy
        [medium] Średni
        [hard] Trudny
        [expert] Ekspert
        [perfect] Bezbłędny
        [match] Jak ja
        [remote] Zdalnie
    }
which-column = Do której kolumny wrzucasz żeton?
drop-or-pop = Wrzuć żeton albo go wyjmij!
drop-or-swap = Wrzuć żeton albo przejmij pierwszy!
pop-or-draw = Plansza jest pełna. Wyjmij żeton albo wybierz remis.
not-a-number = Wpisz liczbę.
not-a-column = Wybierz numer kolumny, od 1 do { $last }.
column-full = Kolumna { $column } jest pełna. Wybierz inną kolumnę.
not-your-disc = Możesz wyjąć tylko własny żeton z dolnego rzędu.
no-swap-now = Pierwszy żeton można przejąć tylko w drugim ruchu.
no-draw-now = Remis można wybrać tylko przy pełnej planszy.
placed = { $name } wrzuca { colour-adjective } żeton: rząd { $row }, kolumna { $column }.
popped = { $name } wyjmuje żeton z kolumny { $column }.
swapped = { $name } przejmuje pierwszy żeton.
took-the-draw = { $name } wybiera remis.
wins = Wygrywa { $name }!
draw = Remis!
another-game = Chcesz zagrać jeszcze raz?
your-turn = Twój ruch
turn-of = Ruch ma { $name }
to-move = Ruch ma { $name }.
thinking = { $name } myśli…
looking-for-hint = Szukam podpowiedzi…
hint-simple = { $topic ->
   *[try] Spróbuj w kolumnie { $column }!
    [win] Kolumna { $column } wygrywa!
    [block] Zablokuj kolumnę { $column }!
    }
suggest-after-first-loss = Spróbuj łatwiej: { $level }
suggest-after-wins = { $games } z rzędu! Spróbuj: { $level }
suggest-after-losses = Trudna seria. Spróbuj: { $level }
offer-position = Ruch ma { colour }
offer-position-detail = Wybierz stronę albo obejrzyj pozycję z trenerem.
offer-imported = Grać tę partię?
offer-imported-detail = Była w pliku. Ta, której nie wybierzesz, poczeka w historii.

## The terminal

no-display = nie ma ekranu, na którym można otworzyć okno, ale `connect4 play` uruchomi grę w tym terminalu
no-graphics = ten komputer nie ma działającej grafiki (Vulkan, Metal, Direct3D ani OpenGL), ale `connect4 play` uruchomi grę w tym terminalu
no-fonts = na tym komputerze nie ma żadnych czcionek. Zainstaluj dowolną albo zagraj w tym terminalu poleceniem `connect4 play`
no-window = ta wersja nie ma okna, ale `connect4 play` uruchomi grę w tym terminalu
terminal-welcome = Wpisz help, aby zobaczyć, co jeszcze możesz zrobić.
terminal-help =
    1 do { $last }   wrzuć żeton do tej kolumny
    hint     poproś o wskazówkę; za drugim razem poznasz kolumnę
    undo     cofnij swój ostatni ruch
    quit     zakończ grę
terminal-nothing-to-undo = Nie ma ruchu do cofnięcia.
terminal-take-the-board = W pliku jest niedokończona partia i ty też masz taką. Ustawić na planszy tę z pliku? Druga poczeka w historii.
terminal-nothing-saved = W { $folder } nic nie zapisano, więc eksport jest pusty. Czy to właściwy folder?
terminal-backup-kept = Ten eksport jest niepełny, więc plik { $file } zostaje bez zmian. Eksport jest w { $beside }.
terminal-board-left = Niedokończona partia z pliku czeka w historii. Aby ustawić ją na planszy, zaimportuj ponownie z --take-board.

## Notices

notice-bad-link = Nie można otworzyć partii z tego linku. { $cause } Poproś o link jeszcze raz.
notice-bad-exercise-link = Ten link nie prowadzi do żadnej lekcji ani zadania w grze. Poproś o link jeszcze raz.
notice-imported =
    Zaimportowano. W historii: { $games } { $games ->
        [one] nowa partia
        [few] nowe partie
       *[many] nowych partii
    }.
notice-import-refused = Niczego nie zaimportowano. { $cause }
notice-nothing-new = W tym pliku nie ma nic nowego, więc nic się nie zmieniło.
notice-import-changed = Inne zmiany: { $parts }.
notice-imported-part = { $part ->
   *[history] partie niedokończone lub wznowione
    [board] plansza
    [scores] wyniki
    [progress] postępy
    [players] imiona i kolory
    [settings] ustawienia
    }
notice-no-file-chosen = Nie wybrano pliku. Naciśnij „Import”, aby spróbować ponownie.
notice-exported = Twoje partie zapisano w: { $place }.
notice-export-failed = Niczego nie wyeksportowano. { $cause }
notice-left-out = Plik { $file } pominięto w eksporcie. { $cause }
notice-not-counted = Plik { $file } nie jest wliczony. { $cause }
notice-damaged = Zapisany plik był uszkodzony. Odłożono go jako { $file }. Jeśli masz eksport, zaimportuj go.
notice-newer-save = Niektóre zapisane partie są z nowszej wersji i zostają bez zmian. Zaktualizuj grę, aby je zobaczyć.
notice-cannot-read = Nie można odczytać zapisanych partii, więc ta może przepaść. { $cause }
notice-cannot-save = Nie można zapisać partii, więc może przepaść. { $cause }
notice-storage-not-kept = Ta przeglądarka może usunąć twoje partie pod twoją nieobecność. Wyeksportuj kopię. Albo zainstaluj grę i tam ją zaimportuj.
notice-copied = Skopiowano. Wklej, gdzie chcesz.
notice-copy-by-hand = Zaznacz to i skopiuj.
notice-engine-unavailable = Gracz komputerowy się nie wczytał. Sprawdź połączenie: gra wciąż próbuje.
file-missing = Nie ma takiego pliku ani folderu. Sprawdź nazwę.
file-forbidden = Gra nie może używać tego miejsca zapisu. Sprawdź uprawnienia albo ustawienia przeglądarki.
file-full = Zabrakło miejsca. Zwolnij trochę i spróbuj ponownie.
file-unavailable = Nie można użyć miejsca zapisu. Sprawdź, czy jest dostępne, i spróbuj ponownie.
file-too-large = Plik ma ponad { $megabytes } MB, a większych gra nie czyta.
file-folder = To jest folder. Wybierz plik.
file-not-a-save = To nie jest zapis gry Czwórki. Wybierz plik utworzony przyciskiem „Eksport”.
file-damaged = Plik jest uszkodzony w wierszu { $line }. Wyeksportuj go ponownie albo użyj innej kopii.
file-impossible = Plik ma niemożliwą wartość pola { $field }. Wyeksportuj go ponownie albo użyj innej kopii.
file-newer = Plik pochodzi z nowszej wersji gry. Zaktualizuj grę i spróbuj ponownie.

## Buttons that several screens have

button-undo = Cofnij
button-redo = Ponów
button-hint = Rada
button-reset = Od nowa
button-yes = Tak
button-no = Nie
button-new-game = Nowa gra
button-try-again = Jeszcze raz
button-share = Wyślij
button-done = Gotowe
button-close = Zamknij
button-dismiss = Ukryj
button-go-back = Wróć
field-link = Tekst do kopii

## The board and the cards

card-you = Ty
card =
    { $name }, { colour-adjective }, { $seat ->
       *[human] człowiek
        [beginner] nowicjusz
        [easy] łatwy
        [medium] średni
        [hard] trudny
        [expert] ekspert
        [perfect] bezbłędny
        [match] na twoim poziomie
        [remote] zdalnie
    }, { count-wins }. Zmień
board-holds =
    { $holds ->
       *[empty] puste
        [blue] niebieski
        [green] zielony
        [red] czerwony
        [purple] fioletowy
        [orange] pomarańczowy
        [white] biały
    }
board-empty-column = Kolumna { $column }, pusta
board-column = Kolumna { $column }, od dołu: { $discs }
board-cell = Rząd { $row }, kolumna { $column }: { $holds }
board-column-score = Kolumna { $column }: { $score }

## Playing

play-show-me-where = Pokaż, gdzie
play-first-win = Twoja pierwsza wygrana na poziomie „{ $level }”!
play-farewell = Dzięki za grę!
offer-title = Partia dla ciebie
offer-keep-mine = Zostaw moją
offer-resume = Graj tę partię
offer-play-as = Jako { colour }

## The opponent and the players

opponent-title = Wybierz rywala
opponent-tile = Rywal
opponent-computer = Komputer
opponent-two-players = Na zmianę na tym urządzeniu
opponent-champion = Mistrz
variant-title = Plansza
variant-preset = { $preset ->
    [little] Mała
   *[classic] Klasyczna
    [popout] PopOut
    [big] Duża
    [wide] Szeroka
    [five] Piątka
  }
variant-size = { $width } × { $height }
variant-line = { $discs } w linii
variant-pop = Wyjmij żeton
variant-take-first = Przejmij pierwszy żeton
variant-take-draw = Wybierz remis
variant-pop-column = Wyjmij swój żeton z kolumny { $column }
variant-fair-start = Równy start
variant-fair-start-detail = Drugi gracz może przejąć pierwszy żeton
variant-own-size = Własny rozmiar
variant-columns = Kolumny
variant-rows = Rzędy
variant-connect = Żetony w linii
variant-play = Graj na tej planszy
opponent-starts = Kto zaczyna
opponent-starts-next = Kto zaczyna następną partię
opponent-me = Ja
opponent-in-turn = Na zmianę
opponent-rename = Imię i kolor
animal-name = { $animal ->
   *[chick] Kurczak
    [rabbit] Królik
    [fox] Lis
    [owl] Sowa
    [lion] Lew
    [robot] Robot
    [chameleon] Kameleon
    }
animal-call = { $animal ->
   *[chick] Pi, pi!
    [rabbit] Hop!
    [fox] Oho!
    [owl] Hu, hu!
    [lion] Rrr!
    [robot] Bip!
    [chameleon] Ooo!
    }
animal-hello = { $animal ->
   *[chick] Pi, pi! Zagraj ze mną!
    [rabbit] Do biegu, gotowi, hop!
    [fox] Znam parę sztuczek.
    [owl] Hu, hu! Bez pośpiechu.
    [lion] Pokaż swoją odwagę!
    [robot] Bip. Witaj, człowieku.
    [chameleon] Gram tak jak ty!
    }
animal-won = { $animal ->
   *[chick] Pi, pi! Udało się! Jeszcze raz?
    [rabbit] Hop, hop, hura! Jeszcze raz?
    [fox] Sztuczka wyszła! Jeszcze raz?
    [owl] Każda gra czegoś uczy.
    [lion] Odważna gra! Jeszcze raz?
    [robot] Bip. Było fajnie. Jeszcze raz?
    [chameleon] Szczęśliwy kolor! Jeszcze raz?
    }
animal-says = { $event ->
   *[thinking] Hmm…
    [blocks] { animal-call } Widzę to!
    [is-blocked] { animal-call } Dobry blok!
    [missed-win] Ups! Szansa uciekła!
    [forks] { animal-call } Dwie drogi do wygranej!
    [lost] { animal-call } Świetna gra!
    [lost-to-fork] { animal-call } Sprytne widełki!
    [lost-by-slip] Ups! Masz dobre oko!
    [drew] { animal-call } Brawo dla nas!
    }
animal-next = Dalej: { $name }
stars-count = Gwiazdki: { $stars } z { $most }
stars-goal = { $goal ->
   *[win] Wygraj
    [win-alone] Wygraj bez pomocy
    [win-second] Wygraj, gdy zaczyna rywal
    [draw] Zremisuj lub wygraj
    }
skin-title = Plansza i żetony
skin-name = { $skin ->
   *[classic] Klasyka
    [meadow] Łąka
    [candy] Cukierek
    [frost] Szron
    }
player-name = Imię
player-colour = Kolor
player-clear-score = Wyzeruj wynik

## More

more-title = Więcej
more-transfer = Przenieś partie na inne urządzenie
more-export = Eksport
more-import = Import
button-install = Zainstaluj
settings-title = Ustawienia
settings-theme = Motyw
settings-dark = Ciemny
settings-light = Jasny
settings-contrast = Kontrast
settings-text-size = Tekst
settings-normal = Zwykły
settings-large = Duży
settings-largest = Ogromny
settings-sound = Dźwięk
settings-off = Wył.
settings-soft = Cicho
settings-medium = Średnio
settings-loud = Głośno
settings-motion = Animacje
settings-full = Pełne
settings-reduced = Mniej
settings-column-scores = Do czego prowadzi każda kolumna
settings-rows = Koloruj rzędy graczy
settings-hide = Ukryj
settings-show = Pokaż
settings-animals = Zwierzęta
settings-lively = Wesołe
settings-quiet = Ciche
read-aloud = Czytaj na głos
history-title = Historia
history-loading = Wczytuję…
history-empty = Tu pojawią się twoje zakończone partie.
history-newer = Nowsze
history-older = Starsze
history-page = Strona { $page } z { $pages }
history-win = { $winner } – { $loser }, 1:0
history-draw = Remis: { $first } i { $second }
history-unfinished = Niedokończona: { $first } i { $second }
history-details =
    { $opponent } · { count-moves }{ $assisted ->
        [0] { "" }
       *[1] { " " }· z pomocą
    }
    { $date }
statistics-title = Statystyki
statistics-won = Wygrane
statistics-drawn = Remisy
statistics-lost = Porażki
statistics-none = Brak partii
statistics-pair = { $first } kontra { $second }
statistics-others = Inne partie
statistics-results = Wygrane: { $won } · remisy: { $drawn } · porażki: { $lost }
statistics-streaks =
    { $run ->
       *[none] Brak serii
        [wins]
            { $games ->
                [one] Ostatnia partia wygrana
                [few] { $games } wygrane z rzędu
               *[many] { $games } wygranych z rzędu
            }
        [losses]
            { $games ->
                [one] Ostatnia partia przegrana
                [few] { $games } porażki z rzędu
               *[many] { $games } porażek z rzędu
            }
    } · najlepsza seria: { $longest }{ $assisted ->
        [0] { "" }
       *[other] { " " }· z pomocą: { $assisted }
    }

## Help

help-title = Pomoc
help-goal = Wrzucajcie żetony na zmianę. Wygrywa ten, kto pierwszy ułoży cztery w linii.
help-goal-of = Wrzucajcie żetony na zmianę. Wygrywa ten, kto pierwszy ułoży { $discs } w linii.
help-across = Poziomo
help-up = Pionowo
help-diagonal = Po skosie
help-moving = Dotknij lub kliknij kolumnę albo przeciągnij do niej czekający żeton. Pełna plansza bez czwórki to remis. Wybierz kartę gracza, aby zmienić imię lub kolor.
help-coach = Trener
help-hint = Nie wiesz, co dalej? Zapytaj raz o wskazówkę, a drugi raz o kolumnę i powód.
help-review = Po partii zobacz, gdzie się rozstrzygnęła, i spróbuj tego ruchu jeszcze raz.
help-column-scores = Ustawienia mogą pokazać, kto wygrywa po każdej kolumnie i w ilu ruchach.
help-puzzles = Znajdź wygrywający ruch. Przeoczone szanse wracają jako zadania.
help-keys = Klawisze
key-columns = 1 do { $last }
key-column = Wrzuć żeton
key-aim = Celuj albo przeglądaj analizę
key-drop = Wrzuć żeton tam, gdzie celujesz
key-replay = Graj ponownie albo nie
key-ends = Na początek lub koniec analizy
key-scroll = Przewiń
key-mute = Dźwięk wł. lub wył.
key-back = Zamknij albo wróć
key-tab = Do następnego przycisku
key-control = Ctrl+{ $key }
key-control-shift = Ctrl+Shift+{ $key }
key-name =
    { $name ->
        [Delete] Delete
        [ArrowLeft] W lewo
        [ArrowRight] W prawo
        [ArrowUp] W górę
        [ArrowDown] W dół
        [PageUp] Page Up
        [PageDown] Page Down
        [Escape] Esc
        [Space] Spacja
        [Enter] Enter
        [Home] Home
        [End] End
        [Tab] Tab
       *[other] { $name }
    }

## The review's screen

review-title = Analiza
explore-title = Zbadaj
review-back = Wstecz
review-next = Dalej
review-graph = Kto wygrywał po każdym żetonie
review-real-moves = Ruchy z partii
review-play-on = Graj dalej stąd
review-retry-title = Ruch { $number } jeszcze raz
review-return = Wróć do analizy

## The puzzles' screens

puzzles-title = Zadania

## The coach

coach-colour =
    { $colour ->
        [blue] Niebieski
        [green] Zielony
        [red] Czerwony
        [purple] Fioletowy
        [orange] Pomarańczowy
       *[white] Biały
    }
coach-mover =
    { $mover ->
        [blue] Niebieski
        [green] Zielony
        [red] Czerwony
        [purple] Fioletowy
        [orange] Pomarańczowy
       *[white] Biały
    }
mover-genitive =
    { $mover ->
        [blue] Niebieskiego
        [green] Zielonego
        [red] Czerwonego
        [purple] Fioletowego
        [orange] Pomarańczowego
       *[white] Białego
    }
coach-rival =
    { $rival ->
        [blue] Niebieski
        [green] Zielony
        [red] Czerwony
        [purple] Fioletowy
        [orange] Pomarańczowy
       *[white] Biały
    }
rival-genitive =
    { $rival ->
        [blue] Niebieskiego
        [green] Zielonego
        [red] Czerwonego
        [purple] Fioletowego
        [orange] Pomarańczowego
       *[white] Białego
    }
rival-dative =
    { $rival ->
        [blue] Niebieskiemu
        [green] Zielonemu
        [red] Czerwonemu
        [purple] Fioletowemu
        [orange] Pomarańczowemu
       *[white] Białemu
    }
coach-direction =
    { $direction ->
        [across] w rzędzie { $row }
        [up] w pionie
       *[diagonal] po skosie
    }
coach-better =
    { $gain ->
        [sooner] Kolumna { $better } wygrywa szybciej.
        [longer] Kolumna { $better } pozwala bronić się dłużej.
        [first] Lepiej było najpierw zająć kolumnę { $better }.
       *[better] Kolumna { $better } była lepsza.
    }

## The coach: what a move is called, and what a column is worth

coach-label =
    { $label ->
        [missed-win] Pominięta wygrana
        [missed-block] Pominięty blok
        [under-threat] Ruch pod groźbę
        [missed-open-three] Pominięta otwarta trójka
        [missed-fork] Pominięte widełki
        [missed-stack] Pominięte piętro
        [missed-chain] Pominięty łańcuch
        [missed-trap] Pominięta pułapka
        [missed-squeeze] Pominięte przeczekanie
        [missed-threat] Pominięta groźba
        [allowed-open-three] Otwarta trójka rywala
        [allowed-fork] Widełki rywala
        [allowed-stack] Piętro rywala
        [allowed-chain] Łańcuch rywala
        [allowed-trap] Pułapka rywala
        [allowed-squeeze] Przeczekanie rywala
        [allowed-threat] Groźba rywala
        [wasted-threat] Zmarnowana groźba
        [off-centre] Poza środkiem
        [slip] Potknięcie
        [slower-win] Dłuższa wygrana
        [faster-loss] Szybsza porażka
        [good] Dobry
       *[best] Najlepszy
    }
coach-best-find = Odkrycie
coach-room-for-better = Można lepiej
coach-accuracy = Dokładność { $percent }%
coach-accuracy-of = Dokładność ({ coach-colour }): { $percent }%
coach-win-in = Wygrana w { $moves }
coach-draw = Remis
coach-loss-in = Porażka w { $moves }
coach-wins-now = Wygrywa
coach-blocks = Blokuje
coach-loses-now = Przegrywa
coach-too-early = Jeszcze nie wiadomo
coach-label-allowed-win = Oddana wygrana
coach-label-opening-mistake = Błąd w otwarciu

## The coach: what happened at a move

coach-headline-missed-win =
    { $mover ->
        [you] Twój ruch mógł od razu wygrać.
       *[other] { coach-mover } mógł od razu wygrać.
    }
coach-headline-missed-block =
    { $rival ->
        [you] Twoja trójka stała { coach-direction }.
       *[other] { coach-rival } miał trójkę { coach-direction }.
    }
coach-headline-under-threat =
    { $rival ->
        [you] W kolumnie { $column } na ciebie czekała wygrana.
       *[other] W kolumnie { $column } na { rival-genitive } czekała wygrana.
    }
coach-headline-missed =
    { $motif ->
        [open-three]
            { $mover ->
                [you] Twój ruch mógł dać otwartą trójkę.
               *[other] { coach-mover } mógł ułożyć otwartą trójkę.
            }
        [fork]
            { $mover ->
                [you] Twój ruch mógł dać widełki.
               *[other] { coach-mover } mógł zrobić widełki.
            }
        [stack]
            { $mover ->
                [you] Twój ruch mógł dać dwie groźby, jedną nad drugą.
               *[other] { coach-mover } mógł ułożyć dwie groźby, jedną nad drugą.
            }
        [chain]
            { $mover ->
                [you] Twój ruch mógł zacząć wygrywający atak.
               *[other] { coach-mover } miał wygrywający atak.
            }
        [trap]
            { $mover ->
                [you] Twój ruch mógł zastawić pułapkę.
               *[other] { coach-mover } mógł zastawić pułapkę.
            }
        [squeeze]
            { $mover ->
                [you] Twój ruch mógł wygrać na przeczekanie.
               *[other] { coach-mover } mógł wygrać na przeczekanie.
            }
       *[threat]
            { $mover ->
                [you] Twój ruch mógł stworzyć groźbę.
               *[other] { coach-mover } mógł stworzyć groźbę.
            }
    }
coach-headline-allowed =
    { $motif ->
        [open-three]
            { $rival ->
                [you] To dało ci szansę ułożyć otwartą trójkę.
               *[other] Teraz { coach-rival } mógł ułożyć otwartą trójkę.
            }
        [fork]
            { $rival ->
                [you] To dało ci szansę zrobić widełki.
               *[other] Teraz { coach-rival } mógł zrobić widełki.
            }
        [stack]
            { $rival ->
                [you] To dało ci szansę ułożyć dwie groźby, jedną nad drugą.
               *[other] Teraz { coach-rival } mógł ułożyć dwie groźby, jedną nad drugą.
            }
        [chain]
            { $rival ->
                [you] To dało ci wygrywający atak.
               *[other] Teraz { coach-rival } miał wygrywający atak.
            }
        [trap]
            { $rival ->
                [you] To dało ci szansę zastawić pułapkę.
               *[other] Teraz { coach-rival } mógł zastawić pułapkę.
            }
        [squeeze]
            { $rival ->
                [you] To dało ci szansę wygrać na przeczekanie.
               *[other] Teraz { coach-rival } mógł wygrać na przeczekanie.
            }
       *[threat]
            { $rival ->
                [you] To dało ci szansę stworzyć groźbę.
               *[other] Teraz { coach-rival } mógł stworzyć groźbę.
            }
    }
coach-headline-found =
    { $motif ->
        [open-three]
            { $mover ->
                [you] Udało ci się ułożyć otwartą trójkę.
               *[other] { coach-mover } ułożył otwartą trójkę.
            }
        [fork]
            { $mover ->
                [you] Udało ci się znaleźć widełki.
               *[other] { coach-mover } znalazł widełki.
            }
        [stack]
            { $mover ->
                [you] Udało ci się ułożyć dwie groźby, jedną nad drugą.
               *[other] { coach-mover } ułożył dwie groźby, jedną nad drugą.
            }
        [chain]
            { $mover ->
                [you] Udało ci się znaleźć wygrywający atak.
               *[other] { coach-mover } znalazł wygrywający atak.
            }
        [trap]
            { $mover ->
                [you] Udało ci się zastawić pułapkę.
               *[other] { coach-mover } zastawił pułapkę.
            }
        [squeeze]
            { $mover ->
                [you] Udało ci się zagrać na przeczekanie.
               *[other] { coach-mover } zagrał na przeczekanie.
            }
       *[threat]
            { $mover ->
                [you] Udało ci się stworzyć groźbę na później.
               *[other] { coach-mover } stworzył groźbę na później.
            }
    }
coach-headline-wasted-threat =
    { $mover ->
        [you] Twój ruch zmarnował groźbę.
       *[other] { coach-mover } zmarnował groźbę.
    }
coach-headline-off-centre = Środek był mocniejszy.
coach-headline-opening-mistake = Błąd w otwarciu, bez widocznej przyczyny.
coach-headline-win-slipped = Tu uciekła wygrana.
coach-headline-draw-slipped = Tu uciekł remis.
coach-headline-slower-win =
    { $mover ->
        [you] Twój ruch mógł wygrać szybciej.
       *[other] { coach-mover } mógł wygrać szybciej.
    }
coach-headline-faster-loss =
    { $mover ->
        [you] Twoja obrona mogła trwać dłużej.
       *[other] { coach-mover } mógł bronić się dłużej.
    }
coach-headline-wins =
    { $mover ->
        [you] Masz czwórkę.
       *[other] { coach-mover } ułożył czwórkę.
    }
coach-headline-saw-danger =
    { $mover ->
        [you] Udało ci się dostrzec zagrożenie.
       *[other] { coach-mover } dostrzegł zagrożenie.
    }
coach-headline-no-way-out = Nie było wyjścia.
coach-headline-holds-out = Partia była już przegrana.
coach-headline-best = Nie było lepszego ruchu.
coach-headline-winning-move = To był zwycięski ruch.

## The coach: the point of a best move

coach-plays-four = Kolumna { $column } daje czwórkę { coach-direction }. To wygrywa partię.
coach-plays-open-three =
    { $rival ->
        [you] Kolumna { $column } daje trójkę { coach-direction }, otwartą z obu stron. Możesz zablokować tylko jedną stronę.
       *[other] Kolumna { $column } daje trójkę { coach-direction }, otwartą z obu stron. { coach-rival } może zablokować tylko jedną stronę.
    }
coach-plays-fork =
    { $rival ->
        [you] Kolumna { $column } daje dwie drogi do wygranej, w kolumnach { $left } i { $right }. Możesz zablokować tylko jedną.
       *[other] Kolumna { $column } daje dwie drogi do wygranej, w kolumnach { $left } i { $right }. { coach-rival } może zablokować tylko jedną.
    }
coach-plays-stack =
    { $rival ->
        [you] Kolumna { $column } daje dwie drogi do wygranej w kolumnie { $gap }, jedną nad drugą. Jeśli zablokujesz pierwszą, wygra druga.
       *[other] Kolumna { $column } daje dwie drogi do wygranej w kolumnie { $gap }, jedną nad drugą. Jeśli { coach-rival } zablokuje pierwszą, wygra druga.
    }
coach-plays-chain =
    { $rival ->
        [you] Kolumna { $column } zaczyna łańcuch gróźb. Musisz blokować każdą, aż jeden blok nie wystarczy.
       *[other] Kolumna { $column } zaczyna łańcuch gróźb. { coach-rival } musi blokować każdą, aż jeden blok nie wystarczy.
    }
coach-plays-too-late =
    { $rival ->
        [you] Na kolumnę { $column } jest za późno. Masz dwie drogi do wygranej i żaden ruch nie zatrzyma obu.
       *[other] Na kolumnę { $column } jest za późno. { coach-rival } ma dwie drogi do wygranej i żaden ruch nie zatrzyma obu.
    }
coach-plays-block =
    { $rival ->
        [you] Kolumna { $column } nie pozwala ci ułożyć czwórki { coach-direction }.
       *[other] Kolumna { $column } nie pozwala { rival-dative } ułożyć czwórki { coach-direction }.
    }
coach-plays-trap =
    { $rival ->
        [you] Kolumna { $column } zastawia pułapkę, która wygrywa { in-moves }. Nie możesz z niej uciec.
       *[other] Kolumna { $column } zastawia pułapkę, która wygrywa { in-moves }. { coach-rival } nie może z niej uciec.
    }
coach-plays-only-safe =
    { $rival ->
        [you] Tylko kolumna { $column } nie pozwala ci wygrać tuż nad tym żetonem.
       *[other] Tylko kolumna { $column } nie pozwala { rival-dative } wygrać tuż nad tym żetonem.
    }
coach-plays-squeeze =
    { $lacks ->
        [0]
            { $rival ->
                [you] Kolumna { $column } to ruch na przeczekanie. W końcu zabraknie ci bezpiecznych ruchów i zagrasz pod luką w kolumnie { $gap }, rzędzie { $row }.
               *[other] Kolumna { $column } to ruch na przeczekanie. W końcu zabraknie { rival-dative } bezpiecznych ruchów i zagra pod luką w kolumnie { $gap }, rzędzie { $row }.
            }
        [1]
            { $rival ->
                [you] Kolumna { $column } daje trójkę z luką w kolumnie { $gap }, rzędzie { $row }. W końcu zabraknie ci bezpiecznych ruchów i zagrasz pod tą luką.
               *[other] Kolumna { $column } daje trójkę z luką w kolumnie { $gap }, rzędzie { $row }. W końcu zabraknie { rival-dative } bezpiecznych ruchów i zagra pod tą luką.
            }
       *[other]
            { $rival ->
                [you] Kolumna { $column } buduje linię z luką w kolumnie { $gap }, rzędzie { $row }. W końcu zabraknie ci bezpiecznych ruchów i zagrasz pod tą luką.
               *[other] Kolumna { $column } buduje linię z luką w kolumnie { $gap }, rzędzie { $row }. W końcu zabraknie { rival-dative } bezpiecznych ruchów i zagra pod tą luką.
            }
    }
coach-plays-prevents =
    { $rival ->
        [you] Kolumna { $column } zatrzymuje twój wygrywający atak, który mógł ruszyć w kolumnie { $start }.
       *[other] Kolumna { $column } zatrzymuje wygrywający atak, który { coach-rival } mógł zacząć w kolumnie { $start }.
    }
coach-plays-waits =
    { $rival ->
        [you] Kolumna { $column } daje trójkę z luką w kolumnie { $gap }, rzędzie { $row }. Nie możesz grać tuż pod tą luką.
       *[other] Kolumna { $column } daje trójkę z luką w kolumnie { $gap }, rzędzie { $row }. { coach-rival } nie może grać tuż pod tą luką.
    }
coach-plays-denies =
    { $rival ->
        [you] Kolumna { $column } zajmuje pole, na którym mogła powstać twoja trójka.
       *[other] Kolumna { $column } zajmuje pole, na którym { coach-rival } mógł ułożyć trójkę.
    }
coach-plays-centre =
    { $column ->
        [4] Kolumna { $column } zajmuje środek. Przechodzi przez nią więcej czwórek niż przez jakąkolwiek inną.
       *[other] Kolumna { $column } jest blisko środka. Tędy przechodzi więcej czwórek niż przy brzegach.
    }
coach-plays-prepares =
    { $rival ->
        [you] Kolumna { $column } szykuje atak. Jeśli go zlekceważysz, żeton w kolumnie { $start } doprowadzi do wygranej.
       *[other] Kolumna { $column } szykuje atak. Jeśli { coach-rival } go zlekceważy, żeton w kolumnie { $start } doprowadzi do wygranej.
    }
coach-plays-plain-win =
    { $mover ->
        [you] Kolumna { $column } utrzymuje twoją przewagę. Przy najlepszej grze wygrasz { in-moves }.
       *[other] Kolumna { $column } utrzymuje przewagę { mover-genitive }. Przy najlepszej grze { coach-mover } wygra { in-moves }.
    }
coach-plays-plain-draw = Kolumna { $column } utrzymuje równowagę. Przy najlepszej grze będzie remis.
coach-move-drop = Kolumna { $column }
coach-move-pop = Wyjęcie żetonu z kolumny { $column }
coach-move-swap = Przejęcie pierwszego żetonu
coach-move-draw = Wybór remisu
coach-proof-wins-now = { $play } wygrywa partię.
coach-proof-loses-now = { $play } od razu przegrywa.
coach-proof-others-lose = { $play } to właściwy ruch. Każdy inny przegrywa.
coach-proof-wins = { $play } wygrywa. Do końca: { count-moves }.
coach-proof-loses = { $play } przegrywa. Do końca: { count-moves }.
coach-proof-draws = { $play } daje remis przy najlepszej grze.
coach-proof-better = { $play } to lepszy ruch.
coach-too-early-who = Za wcześnie, by powiedzieć, kto wygra.
coach-proof-guess = { coach-too-early-who } { $play } to ruch wart spróbowania.
coach-plays-block-line = Kolumna { $column } blokuje zwycięską linię.

## The coach: a best move that loses all the same

coach-delays-no-safe-column =
    { $rival ->
        [you] Nie ma już bezpiecznej kolumny. Kolumna { $column } pozwala ci wygrać tuż nad tym żetonem.
       *[other] Nie ma już bezpiecznej kolumny. Kolumna { $column } pozwala { rival-dative } wygrać tuż nad tym żetonem.
    }
coach-delays-block =
    { $rival ->
        [you] Kolumna { $column } blokuje, ale i tak możesz wygrać { in-moves }.
       *[other] Kolumna { $column } blokuje, ale { coach-rival } i tak może wygrać { in-moves }.
    }
coach-delays-only-safe =
    { $rival ->
        [you] Tylko kolumna { $column } nie przegrywa od razu, ale i tak możesz wygrać { in-moves }.
       *[other] Tylko kolumna { $column } nie przegrywa od razu, ale { coach-rival } i tak może wygrać { in-moves }.
    }
coach-delays-plain =
    { $rival ->
        [you] Żaden ruch nie pozwala bronić się dłużej niż kolumna { $column }, ale i tak możesz wygrać { in-moves }.
       *[other] Żaden ruch nie pozwala bronić się dłużej niż kolumna { $column }, ale { coach-rival } i tak może wygrać { in-moves }.
    }

## The coach: the point of the move that was missed

coach-misses-four = Kolumna { $better } dałaby czwórkę { coach-direction } i wygraną.
coach-misses-open-three =
    { $rival ->
        [you] { coach-better } Daje trójkę { coach-direction }, otwartą z obu stron, a ty możesz zablokować tylko jedną stronę.
       *[other] { coach-better } Daje trójkę { coach-direction }, otwartą z obu stron, a { coach-rival } może zablokować tylko jedną stronę.
    }
coach-misses-fork =
    { $rival ->
        [you] { coach-better } Daje dwie drogi do wygranej, w kolumnach { $left } i { $right }, a ty możesz zablokować tylko jedną.
       *[other] { coach-better } Daje dwie drogi do wygranej, w kolumnach { $left } i { $right }, a { coach-rival } może zablokować tylko jedną.
    }
coach-misses-stack =
    { $rival ->
        [you] { coach-better } Daje dwie drogi do wygranej w kolumnie { $gap }, jedną nad drugą, a ty nie zablokujesz obu.
       *[other] { coach-better } Daje dwie drogi do wygranej w kolumnie { $gap }, jedną nad drugą, a { coach-rival } nie zablokuje obu.
    }
coach-misses-chain =
    { $rival ->
        [you] { coach-better } Zaczyna łańcuch gróźb. Musisz blokować każdą, aż jeden blok nie wystarczy.
       *[other] { coach-better } Zaczyna łańcuch gróźb. { coach-rival } musi blokować każdą, aż jeden blok nie wystarczy.
    }
coach-misses-trap =
    { $rival ->
        [you] { coach-better } Zastawia pułapkę, która wygrywa { in-moves }, a ty nie możesz z niej uciec.
       *[other] { coach-better } Zastawia pułapkę, która wygrywa { in-moves }, a { coach-rival } nie może z niej uciec.
    }
coach-misses-squeeze =
    { $lacks ->
        [0]
            { $rival ->
                [you] { coach-better } To ruch na przeczekanie. W końcu nie masz bezpiecznego ruchu i grasz pod luką w kolumnie { $gap }, rzędzie { $row }.
               *[other] { coach-better } To ruch na przeczekanie. W końcu { coach-rival } nie ma bezpiecznego ruchu i gra pod luką w kolumnie { $gap }, rzędzie { $row }.
            }
        [1]
            { $rival ->
                [you] { coach-better } Daje trójkę z luką w kolumnie { $gap }, rzędzie { $row }. W końcu nie masz bezpiecznego ruchu i grasz pod tą luką.
               *[other] { coach-better } Daje trójkę z luką w kolumnie { $gap }, rzędzie { $row }. W końcu { coach-rival } nie ma bezpiecznego ruchu i gra pod tą luką.
            }
       *[other]
            { $rival ->
                [you] { coach-better } Buduje linię z luką w kolumnie { $gap }, rzędzie { $row }. W końcu nie masz bezpiecznego ruchu i grasz pod tą luką.
               *[other] { coach-better } Buduje linię z luką w kolumnie { $gap }, rzędzie { $row }. W końcu { coach-rival } nie ma bezpiecznego ruchu i gra pod tą luką.
            }
    }
coach-misses-forced-win =
    { $rival ->
        [you] { coach-better } Wygrywa { in-moves }, bo zabraknie ci bezpiecznych ruchów.
       *[other] { coach-better } Wygrywa { in-moves }, bo zabraknie { rival-dative } bezpiecznych ruchów.
    }
coach-misses-prevents =
    { $rival ->
        [you] { coach-better } Zatrzymuje twój wygrywający atak, który mógł ruszyć w kolumnie { $start }.
       *[other] { coach-better } Zatrzymuje wygrywający atak, który { coach-rival } mógł zacząć w kolumnie { $start }.
    }
coach-misses-waits =
    { $rival ->
        [you] { coach-better } Daje trójkę z luką w kolumnie { $gap }, rzędzie { $row }. Wtedy nie możesz grać tuż pod tą luką.
       *[other] { coach-better } Daje trójkę z luką w kolumnie { $gap }, rzędzie { $row }. Wtedy { coach-rival } nie może grać tuż pod tą luką.
    }
coach-misses-denies =
    { $rival ->
        [you] { coach-better } Zajmuje pole, na którym mogła powstać twoja trójka.
       *[other] { coach-better } Zajmuje pole, na którym { coach-rival } mógł ułożyć trójkę.
    }
coach-misses-centre = { coach-better } Leży bliżej środka niż kolumna { $column }, więc żeton pasuje tam do większej liczby czwórek.
coach-misses-prepares =
    { $rival ->
        [you] { coach-better } Szykuje atak. Jeśli go zlekceważysz, żeton w kolumnie { $start } doprowadzi do wygranej.
       *[other] { coach-better } Szykuje atak. Jeśli { coach-rival } go zlekceważy, żeton w kolumnie { $start } doprowadzi do wygranej.
    }
coach-plain-slower =
    Kolumna { $column } też wygrywa, w { $slow } { $slow ->
        [one] ruchu
        [few] ruchach
       *[many] ruchach
    }. Kolumna { $better } wygrywa w { $fast }.
coach-plain-sooner =
    Przeciw bezbłędnej grze każda kolumna przegrywa. Kolumna { $better } wytrzymuje { $slow } { $slow ->
        [one] ruch
        [few] ruchy
       *[many] ruchów
    }, a kolumna { $column } tylko { $fast }.
coach-plain-win-to-draw = To trudno dostrzec. Przy bezbłędnej grze kolumna { $better } w końcu wygrywa, a kolumna { $column } daje tylko remis.
coach-plain-win-to-loss = To trudno dostrzec. Przy bezbłędnej grze kolumna { $better } w końcu wygrywa, a kolumna { $column } przegrywa.
coach-plain-draw-to-loss = To trudno dostrzec. Przy bezbłędnej grze kolumna { $better } daje remis, a kolumna { $column } w końcu przegrywa.

## The coach: the reply that a move allows

coach-answer =
    { $reply ->
        [top] tuż nad tym żetonem
       *[other] w kolumnie { $reply }
    }
coach-allows-four =
    { $gain ->
        [longer]
            { $rival ->
                [you] Kolumna { $column } pozwala ci ułożyć czwórkę { coach-direction }. Trzeba było zablokować w kolumnie { $better }, choć partia była już przegrana.
               *[other] Kolumna { $column } pozwala { rival-dative } ułożyć czwórkę { coach-direction }. Trzeba było zablokować w kolumnie { $better }, choć partia była już przegrana.
            }
       *[better]
            { $rival ->
                [you] Kolumna { $column } pozwala ci ułożyć czwórkę { coach-direction }. Trzeba było zablokować w kolumnie { $better }.
               *[other] Kolumna { $column } pozwala { rival-dative } ułożyć czwórkę { coach-direction }. Trzeba było zablokować w kolumnie { $better }.
            }
    }
coach-allows-on-top =
    { $rival ->
        [you] Kolumna { $column } pozwala ci wygrać tuż nad tym żetonem. { coach-better }
       *[other] Kolumna { $column } pozwala { rival-dative } wygrać tuż nad tym żetonem. { coach-better }
    }
coach-allows-open-three =
    { $rival ->
        [you] Kolumna { $column } pozwala ci zagrać { coach-answer } i ułożyć trójkę { coach-direction }, otwartą z obu stron. { coach-better }
       *[other] Kolumna { $column } pozwala { rival-dative } zagrać { coach-answer } i ułożyć trójkę { coach-direction }, otwartą z obu stron. { coach-better }
    }
coach-allows-fork =
    { $rival ->
        [you] Kolumna { $column } pozwala ci zagrać { coach-answer } i mieć dwie drogi do wygranej naraz. { coach-better }
       *[other] Kolumna { $column } pozwala { rival-dative } zagrać { coach-answer } i mieć dwie drogi do wygranej naraz. { coach-better }
    }
coach-allows-stack =
    { $rival ->
        [you] Kolumna { $column } pozwala ci zagrać { coach-answer } i mieć dwie drogi do wygranej, jedną nad drugą. { coach-better }
       *[other] Kolumna { $column } pozwala { rival-dative } zagrać { coach-answer } i mieć dwie drogi do wygranej, jedną nad drugą. { coach-better }
    }
coach-allows-chain =
    { $rival ->
        [you] Kolumna { $column } pozwala ci zagrać { coach-answer } i wygrać, tworząc groźbę za groźbą. { coach-better }
       *[other] Kolumna { $column } pozwala { rival-dative } zagrać { coach-answer } i wygrać, tworząc groźbę za groźbą. { coach-better }
    }
coach-allows-trap =
    { $rival ->
        [you] Kolumna { $column } pozwala ci zagrać { coach-answer } i zastawić pułapkę, która wygrywa { in-moves }. { coach-better }
       *[other] Kolumna { $column } pozwala { rival-dative } zagrać { coach-answer } i zastawić pułapkę, która wygrywa { in-moves }. { coach-better }
    }
coach-allows-squeeze =
    { $mover ->
        [you] Kolumna { $column } pozwala { rival-dative } czekać, aż zostaniesz bez bezpiecznych ruchów i zagrasz pod luką w kolumnie { $gap }, rzędzie { $row }. { coach-better }
       *[other]
            { $rival ->
                [you] Kolumna { $column } pozwala ci czekać, aż { coach-mover } zostanie bez bezpiecznych ruchów i zagra pod luką w kolumnie { $gap }, rzędzie { $row }. { coach-better }
               *[other] Kolumna { $column } pozwala { rival-dative } czekać, aż { coach-mover } zostanie bez bezpiecznych ruchów i zagra pod luką w kolumnie { $gap }, rzędzie { $row }. { coach-better }
            }
    }
coach-allows-forced-win =
    { $rival ->
        [you] Kolumna { $column } pozwala ci zagrać { coach-answer } i wygrać { in-moves }. { coach-better }
       *[other] Kolumna { $column } pozwala { rival-dative } zagrać { coach-answer } i wygrać { in-moves }. { coach-better }
    }
coach-allows-waits =
    { $rival ->
        [you] Kolumna { $column } pozwala ci zagrać { coach-answer } i ułożyć trójkę z luką w kolumnie { $gap }, rzędzie { $row }. { coach-better }
       *[other] Kolumna { $column } pozwala { rival-dative } zagrać { coach-answer } i ułożyć trójkę z luką w kolumnie { $gap }, rzędzie { $row }. { coach-better }
    }
coach-throws-away =
    { $mover ->
        [you] Kolumna { $column } to ruch tuż pod twoją własną luką, więc { coach-rival } może ją zablokować. { coach-better }
       *[other]
            { $rival ->
                [you] W kolumnie { $column } { coach-mover } gra tuż pod własną luką, więc możesz ją zablokować. { coach-better }
               *[other] W kolumnie { $column } { coach-mover } gra tuż pod własną luką, więc { coach-rival } może ją zablokować. { coach-better }
            }
    }
coach-gap-headline = Ta luka rozstrzygnęła partię.
coach-gap-made = Powstała w ruchu { $number }, w kolumnie { $gap }, w rzędzie { $row }.
coach-gap-parity =
    { $parity ->
        [even] parzyste
       *[odd] nieparzyste
    }
coach-gap-rows =
    { $mover ->
        [you] Rzędy { coach-gap-parity } są twoje.
       *[other] Rzędy { coach-gap-parity } należą do { mover-genitive }.
    }
coach-gap-out-of-moves =
    { $rival ->
        [you] Zostajesz bez bezpiecznych ruchów i musisz zagrać pod nią.
       *[other] { coach-rival } zostaje bez bezpiecznych ruchów i musi zagrać pod nią.
    }
coach-gap-forced =
    { $rival ->
        [you] Na końcu trzeba ci było blokować tuż pod nią.
       *[other] Na końcu { coach-rival } musiał blokować tuż pod nią.
    }

## The coach: the first step of a hint, which names no column

coach-nudge-win =
    { $mover ->
        [you] Możesz wygrać tym ruchem.
       *[other] { coach-mover } może wygrać tym ruchem.
    }
coach-nudge-open-three =
    { $mover ->
        [you] Możesz ułożyć trójkę otwartą z obu stron.
       *[other] { coach-mover } może ułożyć trójkę otwartą z obu stron.
    }
coach-nudge-fork =
    { $mover ->
        [you] Możesz stworzyć dwie drogi do wygranej naraz.
       *[other] { coach-mover } może stworzyć dwie drogi do wygranej naraz.
    }
coach-nudge-stack =
    { $mover ->
        [you] Możesz stworzyć dwie drogi do wygranej, jedną nad drugą.
       *[other] { coach-mover } może stworzyć dwie drogi do wygranej, jedną nad drugą.
    }
coach-nudge-chain =
    { $mover ->
        [you] Możesz wygrać, tworząc groźbę za groźbą.
       *[other] { coach-mover } może wygrać, tworząc groźbę za groźbą.
    }
coach-nudge-trap =
    { $mover ->
        [you] Możesz zastawić pułapkę bez wyjścia.
       *[other] { coach-mover } może zastawić pułapkę bez wyjścia.
    }
coach-nudge-squeeze =
    { $rival ->
        [you] Da się zostawić cię bez bezpiecznych ruchów.
       *[other] Da się zostawić { rival-genitive } bez bezpiecznych ruchów.
    }
coach-nudge-waiting-threat =
    { $mover ->
        [you] Możesz teraz ułożyć trójkę z luką na później.
       *[other] { coach-mover } może teraz ułożyć trójkę z luką na później.
    }
coach-nudge-attack =
    { $mover ->
        [you] Możesz przygotować atak.
       *[other] { coach-mover } może przygotować atak.
    }
coach-nudge-block =
    { $rival ->
        [you] Grozisz wygraną.
       *[other] { coach-rival } grozi wygraną.
    }
coach-nudge-only-safe =
    { $rival ->
        [you] Każda kolumna oprócz jednej pozwala ci wygrać tuż nad wrzuconym żetonem.
       *[other] Każda kolumna oprócz jednej pozwala { rival-dative } wygrać tuż nad wrzuconym żetonem.
    }
coach-nudge-danger =
    { $rival ->
        [you] Masz gotowy atak. Co go zatrzyma?
       *[other] { coach-rival } ma gotowy atak. Co go zatrzyma?
    }
coach-nudge-rivals-cell =
    { $rival ->
        [you] Możesz zaraz ułożyć trójkę. Zajmij to pole wcześniej.
       *[other] { coach-rival } może zaraz ułożyć trójkę. Zajmij to pole wcześniej.
    }
coach-nudge-centre = Szukaj blisko środka: tam jest najwięcej sposobów na czwórkę.
coach-nudge-others-lose = Uwaga: prawie każdy ruch przegrywa.
coach-nudge-plain-win =
    { $mover ->
        [you] Przy najlepszej grze wygrasz { in-moves }.
       *[other] Przy najlepszej grze { coach-mover } wygra { in-moves }.
    }
coach-nudge-plain-draw =
    { $mover ->
        [you] Przy najlepszej grze możesz utrzymać remis.
       *[other] Przy najlepszej grze { coach-mover } może utrzymać remis.
    }
coach-nudge-no-safe-column = Nie ma już bezpiecznej kolumny.
coach-nudge-plain-loss =
    { $rival ->
        [you] Możesz wymusić wygraną, więc opóźniaj ją, jak się da.
       *[other] { coach-rival } może wymusić wygraną, więc opóźniaj ją, jak się da.
    }

## The coach: the review in the terminal

coach-table-move = Ruch
coach-table-player = Gracz
coach-table-column = Kolumna
coach-table-label = Rodzaj
coach-table-worth = Wartość
coach-table-better = Lepiej
coach-table-reason = Powód
coach-table-moment = Moment { $moment } z { $moments }, przed ruchem { $number }: { $label }
coach-table-line = Wariant, kolumnami: { $columns }.

## The review

review-loading = Trener jeszcze się wczytuje…
review-starts-by-itself = Analiza zacznie się, gdy tylko będzie gotowy.
review-opening = Analizuję partię…
review-progress = Sprawdzone ruchy: { $known } z { $moves }.
review-checking = Sprawdzam ten ruch…
review-none-better = Żadna kolumna nie jest lepsza niż kolumna { $column }.
review-step-back = Cofnij się i zobacz, jak do tego doszło.
review-try-a-line = Wrzuć żeton, aby sprawdzić wariant.
review-moment-count =
    { $moments } { $moments ->
        [one] moment
        [few] momenty
       *[many] momentów
    }
review-moment = Moment { $moment } z { $moments }
review-move = Ruch { $number }
review-spoken = { $place }.
review-spoken-move = Ruch { $number }: { $label }.
review-spoken-own-line = Twój wariant: { $label }.

## The review: trying a move again

retry-side = Grasz { colour-instrumental }.
retry-win = Wygraj { in-moves }
retry-block = Znajdź blok
retry-play-safe = Znajdź bezpieczny ruch
retry-stop =
    { $motif ->
        [open-three] Zatrzymaj otwartą trójkę
        [fork] Zatrzymaj widełki
        [trap] Nie wpadnij w pułapkę
        [squeeze] Nie zostań bez ruchów
       *[other] Zatrzymaj atak
    }
retry-hold-out = Broń się dłużej
retry-keep-win = Utrzymaj wygraną
retry-hold-draw = Utrzymaj remis
retry-improve = Znajdź lepszy ruch
retry-lost-already = Partia była już przegrana, więc to tylko ćwiczenie.
retry-block-advice = { coach-rival } zaraz ułoży czwórkę.
retry-play-safe-advice = Spójrz na pole tuż nad tym, na które spadnie twój żeton.
retry-other-column = Kolumna { $column } nie pomogła. Która pomoże?
retry-won = Wygrywasz!
retry-won-detail = To wygrana, która kryła się w tej partii.
retry-blocked = Jest blok!
retry-stopped = Udało się obronić!
retry-right = Właśnie tak!
retry-lost-anyway = Partia była jednak już przegrana: { coach-rival } i tak może wygrać { in-moves }.
retry-goes-on = To lepsze niż ruch z partii.

## The review: its screen

review-percent = { $percent }%
review-own-line = Twój wariant
review-show-me = Pokaż
review-next-moment = Kolejny moment
moves-title = Ruchy
moves-none = Nie ma jeszcze ruchów.
moves-branch = Twój wariant od ruchu { $number }
review-losing-move = Przegrywający ruch
review-deciding-gap = Decydująca luka
review-fill-it-up = Zapełnij
review-learn-line = Poznaj wariant

## Show threats

threats-title = Groźby
threats-hide = Ukryj groźby
threats-show = Pokaż groźby
threats-ready = Pełny znak: żeton może tam teraz spaść i wygrać.
threats-waiting = Pusty znak: czeka, aż zapełni się pole pod nim.
threats-rows = Trójkąt jest w rzędzie nieparzystym, a kwadrat w parzystym.
threats-help = Ustawienia mogą zaznaczyć każde pole, na którym któryś z graczy ułożyłby czwórkę. Partia ze znakami liczy się jako grana z pomocą.

## Lessons

lesson-title =
    { $lesson ->
        [make-four] Ułóż czwórkę
        [block] Blok
        [under-threat] Nie graj pod luką
        [open-three] Otwarta trójka
        [fork] Widełki
        [stack] Piętrowe groźby
        [centre] Środek
        [chain] Łańcuchy gróźb
        [seven] Kształt siódemki
        [squeeze] Brak ruchów
        [odd-and-even] Parzyste i nieparzyste
        [follow-up] Odpowiadaj na wierzch
        [odd-against-even] Nieparzysta na parzystą
        [same-column] Jedna kolumna, dwie groźby
        [spoil-the-count] Zepsuj rachunek
        [finish] Dokończ wygraną
       *[opening] Jak zacząć
    }
lesson-scene-headline =
    { $scene ->
        [make-four-1] Cztery obok siebie
        [make-four-2] Cztery w wieży
        [make-four-3] Cztery po skosie
        [block-1] { coach-rival } ma trójkę
        [block-2] Zajmij lukę wcześniej
        [block-3] Sprawdzaj też skosy
        [under-threat-1] Groźba w powietrzu
        [under-threat-2] Nie buduj schodka
        [under-threat-3] Zagraj gdzie indziej
        [open-three-1] Dwa i miejsce na więcej
        [open-three-2] Trzy, otwarte z obu stron
        [open-three-3] Jeden blok to za mało
        [fork-1] Gdzie krzyżują się linie
        [fork-2] Dwie groźby naraz
        [fork-3] Jeden blok to za mało
        [stack-1] Jeden żeton, dwie linie
        [stack-2] Luka nad luką
        [stack-3] Blok to twój schodek
        [centre-1] W rogu jest ciasno
        [centre-2] Na środku jest miejsce
        [centre-3] Wyżej jest jeszcze lepiej
        [chain-1] Stwórz groźbę
        [chain-2] { coach-rival } nie ma wyboru
        [chain-3] Teraz dwie naraz
        [chain-4] Łańcuch wygrywa
        [seven-1] Widzisz cyfrę 7?
        [seven-2] 7 daje piętrową groźbę
        [seven-3] Buduj aż do luk
        [squeeze-1] Kolumna, której nikt nie chce
        [squeeze-2] Zużyj bezpieczne ruchy
        [squeeze-3] Nie ma gdzie grać
        [odd-and-even-1] Zaczynasz? Rzędy nieparzyste
        [odd-and-even-2] Potem czekaj
        [odd-and-even-3] Nie zaczynasz? Parzyste
        [odd-and-even-4] I znów czekaj
        [opening-1] Zacznij na środku
        [opening-2] Na wierzch? Ty też
        [opening-4] Pilnuj dolnego rzędu
        [follow-up-1] Odpowiadaj na wierzch
        [follow-up-2] Parzyste rzędy są twoje
        [follow-up-3] Luka przyjdzie do ciebie
        [odd-against-even-1] Nieparzysta na parzystą
        [odd-against-even-2] Zapełnij resztę
        [odd-against-even-3] Nieparzysta wygrywa
        [same-column-1] { coach-rival } czeka
        [same-column-2] Wejdź pod spód
        [same-column-3] Liczy się niższa
        [spoil-the-count-1] Rachunek ci nie sprzyja
        [spoil-the-count-2] Zepsuj rachunek
        [spoil-the-count-3] Uratowane!
        [opening-3] Nie zawsze środek
        [finish-1] Utrzymaj wygraną
       *[opening-5] Zamknij jeden bok
    }
lesson-scene =
    { $scene ->
        [make-four-1] Ułóż cztery swoje żetony w linii, a wygrasz.
        [make-four-2] Linia może iść prosto w górę.
        [make-four-3] Może też iść po skosie. Takie najtrudniej zauważyć.
        [block-1] Trzy żetony i luka to groźba. Jeszcze jeden żeton wygrywa.
        [block-2] Wrzuć w lukę swój żeton, a groźba zniknie.
        [block-3] Przed każdym ruchem pomyśl: gdzie { coach-rival } może ułożyć czwórkę?
        [under-threat-1] { coach-rival } potrzebuje luki w kolumnie 4, ale jeszcze do niej nie sięga.
        [under-threat-2] Jeśli zajmiesz pole pod luką, { coach-rival } wygra tuż nad nim.
        [under-threat-3] Dopóki to pole jest puste, { coach-rival } nie może użyć luki.
        [open-three-1] Masz dwa żetony obok siebie, a obie strony są wolne.
        [open-three-2] Teraz możesz ułożyć czwórkę z lewej albo z prawej.
        [open-three-3] { coach-rival } zamyka jedną stronę, a ty wygrywasz z drugiej.
        [fork-1] Zaznaczone pole leży w dwóch twoich liniach: pionowej i skośnej.
        [fork-2] Jeden żeton tworzy groźbę w obu liniach. To są widełki.
        [fork-3] { coach-rival } blokuje jedną groźbę, a ty wygrywasz drugą.
        [stack-1] Zaznaczone pole leży w twoim rzędzie i na twoim skosie.
        [stack-2] Obie twoje groźby są w kolumnie 5.
        [stack-3] { coach-rival } musi zająć dolną lukę, więc wygrywasz tuż nad nią.
        [centre-1] Żeton w tym miejscu ma tylko 3 sposoby na czwórkę.
        [centre-2] Żeton w tym miejscu ma 7 sposobów na czwórkę.
        [centre-3] W rzędzie 3 jest ich tu 11. Więcej sposobów to więcej gróźb później.
        [chain-1] Groźbę trzeba zablokować, więc wiesz, co będzie dalej.
        [chain-2] { coach-rival } blokuje i znów jest twój ruch.
        [chain-3] Dodatkowy żeton pomaga ci stworzyć dwie groźby.
        [chain-4] Twórz groźby, aż będziesz mieć dwie naraz.
        [seven-1] Trójka pozioma i skośna mają wspólny róg. Siódemka może być też odwrócona.
        [seven-2] Obie linie kończą się w kolumnie 2, jedna nad drugą.
        [seven-3] Gdy kolumna do nich dorośnie, { coach-rival } zablokuje tylko jedną.
        [squeeze-1] Jeśli { coach-rival } zagra w kolumnie 6, wygrasz tuż nad jego żetonem.
        [squeeze-2] Ty też omijaj tę kolumnę i zajmij ostatnie wolne pole.
        [squeeze-3] Nie wolno pasować. { coach-rival } musi zagrać pod twoją groźbą.
        [odd-and-even-1] Jeśli zaczynasz, stwórz groźbę, która czeka w rzędzie 3 lub 5.
        [odd-and-even-2] Gdy plansza się zapełnia, rzędy nieparzyste zwykle dostaje ten, kto zaczął.
        [odd-and-even-3] Jeśli zaczyna rywal, stwórz ją w rzędzie 2, 4 lub 6.
        [odd-and-even-4] Rzędy parzyste zwykle dostaje ten, kto gra jako drugi.
        [opening-1] Tylko ten pierwszy ruch może wygrać z bezbłędną grą.
        [opening-2] Jeśli { coach-rival } zagra tuż nad tobą, zrób to samo. Dostaniesz rzędy nieparzyste.
        [opening-4] Dwa żetony obok siebie tu na dole mogą stać się otwartą trójką.
        [follow-up-1] Grasz jako drugi. Na każdy krążek odpowiadaj w tej samej kolumnie.
        [follow-up-2] { coach-rival } dostaje rzędy 1, 3 i 5, a ty 2, 4 i 6.
        [follow-up-3] Twoja luka jest w parzystym rzędzie, więc przypadnie tobie.
        [odd-against-even-1] Zaczynasz i czekasz w nieparzystym rzędzie. { coach-rival } czeka w parzystym.
        [odd-against-even-2] Nie graj pod żadną z luk i zapełniaj inne kolumny.
        [odd-against-even-3] { coach-rival } pierwszy zostaje bez ruchów. Nieparzysta groźba bije parzystą w innej kolumnie.
        [same-column-1] Ta groźba jest w rzędzie { rival-genitive }. Zostawiona w spokoju wygra.
        [same-column-2] Zrób groźbę niżej w tej samej kolumnie.
        [same-column-3] Kolumna zapełnia się od dołu, więc wyższa groźba się spóźnia.
        [spoil-the-count-1] { coach-rival } zaczął i czeka w nieparzystym rzędzie. Jeśli nic się nie zmieni, przegrasz.
        [spoil-the-count-2] Zrób własną groźbę w nieparzystym rzędzie, w innej kolumnie.
        [spoil-the-count-3] Dwie kolumny są zamknięte, więc { coach-rival } pierwszy zostaje bez ruchów i traci groźbę.
        [opening-3] Po odpowiedzi w kolumnie 2, 3, 5 lub 6 środek marnuje wygraną. Graj dalej od środka.
        [finish-1] Każda partia jest już wygrana i zaczyna się dalej od końca. Ostatnia to pusta plansza.
       *[opening-5] Od razu zagraj tuż obok nich, zanim będzie za późno.
    }
lesson-task =
    { $task ->
        [block] Blokuj { rival-genitive }
        [stay-safe] Wybierz bezpieczny ruch
        [stop-open-three] Zatrzymaj otwartą trójkę
        [most-fours] Zajmij najlepsze pole
        [keep-win] Wygraj partię
        [hold-draw] Utrzymaj remis
       *[open] Znajdź najlepszy początek
    }
lesson-advice =
    { $topic ->
        [make-four] Znajdź trzy swoje żetony i lukę.
        [open-three] Ułóż trójkę z miejscem po obu stronach.
        [fork] Znajdź jeden ruch, który tworzy dwie groźby.
        [stack] Stwórz dwie groźby w jednej kolumnie.
        [chain] Twórz groźbę każdym ruchem, a na koniec dwie.
        [seven] Dokończ siódemkę, a potem buduj aż do jej luk.
        [squeeze] Zostaw { rival-dative } tylko ruch pod twoją groźbą.
        [opening] { coach-rival } zapomniał pilnować dolnego rzędu.
        [block] Gdzie { coach-rival } może ułożyć czwórkę?
        [stay-safe] Nie graj tuż pod luką { rival-genitive }.
        [stop-open-three] { coach-rival } zaraz ułoży trójkę otwartą z obu stron.
        [most-fours] Które pole daje najwięcej sposobów na czwórkę?
        [follow-up] Do samego końca odpowiadaj w tej samej kolumnie.
        [odd-and-even] Zrób groźbę w jednym ze swoich rzędów i czekaj.
        [odd-against-even] Zachowaj nieparzystą groźbę i wytrzymaj dłużej.
        [same-column] Zrób groźbę pod tamtą i czekaj.
        [spoil-the-count] Zrób groźbę w nieparzystym rzędzie innej kolumny.
        [finish] { coach-rival } broni się bezbłędnie. Nie wypuść wygranej.
       *[open] Zaczynasz. Która kolumna zachowuje wygraną?
    }
lesson-right =
    { $task ->
        [block] Luka zajęta na czas.
        [stay-safe] Nad tym żetonem { coach-rival } nie wygra.
        [stop-open-three] Teraz nie ma miejsca na otwartą trójkę.
        [keep-win] Wygrana utrzymana do samego końca.
        [hold-draw] Partia wyglądała na przegraną, a jest uratowana.
       *[open] Tak zachowujesz przewagę.
    }
lesson-let-go =
    { $task ->
        [hold-draw] Tak ucieka remis
       *[keep-win] Tak ucieka wygrana
    }
lesson-most-fours =
    To pole daje { $fours } { $fours ->
        [one] sposób
        [few] sposoby
       *[many] sposobów
    } na czwórkę.
lesson-fewer-fours =
    To pole daje { $fours ->
        [one] tylko 1 sposób
        [few] { $fours } sposoby
       *[many] { $fours } sposobów
    } na czwórkę. Inne daje więcej.
lesson-finished = Koniec lekcji!
lesson-place = { $number } z { $count }
lesson-watch = Zobacz
lesson-next = Dalej
lesson-try = Teraz ty
lesson-following = Następna lekcja
lesson-play-perfect = Graj z Bezbłędnym

## Puzzles and exercises on the board

drill-win-in =
    { $moves ->
        [1] Ułóż czwórkę
       *[other] Wygraj { in-moves }
    }
drill-defend = Znajdź jedyną obronę
drill-play-win = Grasz jako { coach-mover }. Tylko jedna kolumna jest dobra.
drill-play-defend = Grasz jako { coach-mover }. Każda inna kolumna przegrywa.
drill-play-own = Grasz jako { coach-mover }. Tak było w jednej z twoich partii.
drill-checking = Zobaczmy…
drill-right-so-far = Dobrze! Graj dalej
drill-right = Właśnie tak!
drill-solved = Udało się!
drill-made-four = Masz czwórkę.
drill-beat-defence = Udało ci się pokonać najlepszą obronę.
drill-wrong = Nie ta
drill-not-four = To nie czwórka
drill-fills-board = Ten ruch zapełnia planszę bez czwórki.
drill-wins-on-top = To było tuż pod groźbą, więc { coach-rival } wygrywa nad tym żetonem.
drill-wins-now = { coach-rival } układa czwórkę w kolumnie { $reply }.
drill-wins-soon = { coach-rival } odpowiada w kolumnie { $reply } i wygrywa { in-moves }.
drill-wins-later = { coach-rival } odpowiada w kolumnie { $reply } i ma teraz przewagę.
drill-draws = { coach-rival } odpowiada w kolumnie { $reply } i może teraz utrzymać remis.
drill-lasts-longer = { coach-rival } odpowiada w kolumnie { $reply }. Nadal możesz wygrać, ale nie tak szybko.

## The daily puzzle

daily-title = Zadanie dnia
daily-share-button = Udostępnij wynik
daily-streak =
    { $days } { $days ->
        [one] dzień
        [few] dni
       *[many] dni
    } z rzędu
daily-open = Codziennie nowe
daily-solved =
    { $tries ->
        [one] Rozwiązane za pierwszym razem
        [few] Rozwiązane w { $tries } próbach
       *[many] Rozwiązane w { $tries } próbach
    }
daily-solved-with-hint = Rozwiązane z podpowiedzią
daily-share =
    Czwórki: zadanie dnia, { $date }
    { $squares }
    { $streak } { $streak ->
        [one] dzień
        [few] dni
       *[many] dni
    } z rzędu

## The Learn page, and the screen of a puzzle

learn-title = Nauka
learn-rating = Ranking zadań
learn-own = Z twoich partii
learn-wins = Znajdź wygraną
learn-defences = Broń się
learn-lessons = Lekcje
learn-chapter =
    { $chapter ->
        [odd-and-even] Parzyste i nieparzyste
        [beat-perfect] Pokonaj Bezbłędnego
       *[tactics] Pierwsze kroki i taktyka
    }
learn-start = Zacznij
learn-continue = Dalej
learn-finished = Gotowe
learn-next-puzzle = Kolejne zadanie
learn-more-puzzles = Więcej zadań
learn-difficulty = Trudność
learn-difficulty-value = około { $rating }
learn-match-me = Rośnie w siłę razem z tobą
learn-your-rating = Twój ranking: { $rating }
learn-rating-change = Twój ranking: { $rating } ({ $change })
puzzle-themes = Tematy
puzzle-replay = Jeszcze raz
puzzle-theme =
    { $theme ->
        [open-three] Otwarta trójka
        [fork] Widełki
        [stack] Piętrowe groźby
        [chain] Łańcuch
        [trap] Pułapka
        [odd-threat] Nieparzysta groźba
        [even-threat] Parzysta groźba
        [block] Blok
        [defence] Obrona
       *[four] Ułóż cztery
    }
puzzle-idea =
    { $theme ->
        [open-three] Otwarta trójka: da się zablokować tylko jeden koniec.
        [fork] Widełki: jeden krążek dał dwie groźby.
        [stack] Piętrowe groźby: blok dolnej dał ci górną.
        [chain] Łańcuch: groźba za groźbą, a potem dwie naraz.
        [trap] Pułapka: cichy ruch, po którym nie ma wyjścia.
        [odd-threat] Nieparzysta groźba: czekała, aż skończą się bezpieczne ruchy.
        [even-threat] Parzysta groźba: czekała, aż skończą się bezpieczne ruchy.
        [block] Blok: luka zapełniona w porę.
        [defence] Obrona: atak zatrzymany, zanim się zaczął.
       *[four] Masz cztery.
    }
opening-title = Otwarcia
opening-side =
    { $side ->
        [second] Otwarcia: odpowiadasz
       *[first] Otwarcia: zaczynasz
    }
opening-known = Znasz { $known } z { $lines }
opening-due = Warianty na dziś: { $lines }.
opening-none-due = Dzisiejsze warianty zrobione.
opening-from-game = Jeden pochodzi z twojej partii.
opening-answer = Warianty po kolumnie { $column }: { $dots } z 3 kropek
opening-next = Następny wariant
opening-one-more = Jeszcze jeden
opening-learn = Nowy: zagraj w kolumnie { $column }
opening-recall = Jaki jest twój ruch?
opening-answered = { coach-rival } zagrał w kolumnie { $column }.
opening-you-start = Zaczynasz.
opening-other-move = Nie ten wariant
opening-other-move-detail = Ten ruch jest równie dobry, ale wariant ma inny.
opening-done = Wariant zrobiony!
opening-done-detail =
    { $side ->
        [second] Żaden ruch nie sprawia rywalowi większego kłopotu.
       *[first] Przy najlepszej grze partia jest już twoja.
    }
opening-nudge =
    { $part ->
        [left] Szukaj po lewej.
        [right] Szukaj po prawej.
       *[centre] To środek.
    }

## The progress page

progress-title = Twoje postępy
progress-summary =
    { $puzzles } { $puzzles ->
        [one] rozwiązane zadanie
        [few] rozwiązane zadania
       *[many] rozwiązanych zadań
    }
progress-accuracy = Dokładność
progress-percent = { $percent }%
progress-accuracy-note =
    { $games ->
        [0] Zagraj partię, a trener ją zmierzy.
        [one] W twojej pierwszej partii.
        [few] Twoje ostatnie { $games } partie i ich średnia.
       *[many] Twoje ostatnie { $games } partii i ich średnia.
    }
progress-rating-note =
    { $puzzles ->
        [0] Rozwiąż zadanie, aby zmienić ranking.
        [one] Po 1 zadaniu.
        [few] Po { $puzzles } zadaniach.
       *[many] Po { $puzzles } zadaniach.
    } Trudność zadania jest szacowana z tego, jak radzą sobie z nim poziomy komputera.
progress-graph = Zmiana z { $first } na { $last }.
progress-mistake = Twój najczęstszy błąd
progress-mistake-count =
    { $out_of ->
        [one] Pojawił się w twojej ostatniej partii.
        [few] Pojawił się w { $games } z { $out_of } ostatnich partii.
       *[many] Pojawił się w { $games } z { $out_of } ostatnich partii.
    }
progress-practise = Poćwicz
progress-best = Rekord: { $days }
progress-this-week = { $change } w tym tygodniu
progress-days = Zadania dnia
progress-stars = Gwiazdki

## Positions that cannot be read

position-blank = Tu nie ma pozycji. Podaj ruchy, np. 4453, link albo planszę.
position-too-long = To za długie jak na pozycję.
position-not-in-link = W tym linku nie ma pozycji.
position-link-cut-off = Ten link urywa się przed ruchami. Poproś o cały link.
position-link-first = Ten link jest uszkodzony: nie mówi, kto zaczął.
position-link-setup = Ten link jest uszkodzony: nie mówi, ile żetonów ustawiono.
position-link-board = Ten link jest uszkodzony: nie wskazuje planszy, którą ma ta gra.
position-number = Arkusz kalkulacyjny zamienił te ruchy w liczbę, więc część mogła zniknąć.
position-column-full = Ruch { $number } jest w kolumnie { $column }, która jest już pełna.
position-game-over = Ruch { $number } jest już po końcu partii.
position-not-allowed = Ruch { $number } nie jest dozwolony na tej planszy.
position-zero = Ruch { $number } to 0, a kolumny są od 1 do 7.
position-past-six = Ruch { $number } ma za dużą liczbę: tutaj kolumny są od 0 do 6.
position-not-a-column = Ruch { $number } to „{ $written }”, a kolumny są od 1 do 7.
position-wrong-row = Ruch { $number } podaje rząd { $written }, ale ten żeton spada do rzędu { $row }.
board-row-length =
    Wiersz { $line } ma { $cells } { $cells ->
        [one] pole
        [few] pola
       *[many] pól
    }, a rząd ma ich 7.
board-row-count =
    Ta plansza ma { $rows } { $rows ->
        [one] rząd
        [few] rzędy
       *[many] rzędów
    }. Podaj wszystkie 6 albo tylko te z żetonami.
board-missing-row = Na tej planszy brakuje rzędu.
board-wrong-size = Wiersz { $line } nie pasuje do planszy { $width } × { $height }.
board-cell-count =
    Ta plansza ma { $cells } { $cells ->
        [one] pole
        [few] pola
       *[many] pól
    }, a powinna mieć 42.
board-third-symbol = W wierszu { $line } jest „{ $symbol }”, a plansza ma tylko dwa rodzaje żetonów.
board-junk = W wierszu { $line } jest pole, które nie jest ani żetonem, ani puste.
board-floating = Pod żetonem w rzędzie { $row }, kolumnie { $column } nic nie ma.
board-opener-unknown = Z tej planszy nie widać, kto zaczął: „{ $one }” czy „{ $other }”. Zapisz żetony zaczynającego jako X, a pozostałe jako O.
board-opener-absent = Na tej planszy nie ma żetonów „{ $symbol }”, więc nie mogły zacząć.
board-mover-absent = Według tej planszy ruch ma „{ $symbol }”, ale nie ma na niej takich żetonów.
board-several = Jest tu więcej niż jedna pozycja, od wiersza { $line }. Podawaj po jednej.
board-count = Żetonów jest { $opener } do { $other }, a kto zaczyna, ma tyle samo albo o jeden więcej.
board-played-on = Żadna partia nie daje takiej planszy: grano dalej po czwórce.
board-no-order = Żadna partia nie daje takiej planszy: gracze nie mogli grać na zmianę.
board-too-many-orders = Nie znaleziono kolejności ruchów dla tej planszy. Podaj zamiast niej ruchy.

## The editor

editor-title = Ustaw planszę
editor-tap-to-add = Dotknij kolumny, aby dodać żeton.
editor-tap-to-add-or-change = Dotknij, aby dodać żeton albo go zmienić.
editor-tap-to-remove = Dotknij żetonu, aby go usunąć.
editor-column-full = Kolumna { $column } jest pełna.
editor-to-move = Ruch ma { colour }.
editor-who-is-next =
    { $discs ->
        [0] Plansza jest pusta. Kto zaczyna?
       *[other] Po { $discs }. Kto ma ruch?
    }
editor-won = { colour } już wygrał.
editor-drawn = Plansza jest pełna: remis.
editor-too-few =
    { colour } potrzebuje jeszcze { $discs } { $discs ->
        [one] żetonu
        [few] żetonów
       *[many] żetonów
    }.
editor-played-on = Grano dalej po wygranej.
editor-too-many-orders = Nie znaleziono kolejności ruchów dla tej planszy.
editor-no-order = W żadnej partii żetony tak się nie ułożą.
editor-disc-is = Rząd { $row }, kolumna { $column }: { colour-adjective }.
editor-removed = Usunięto żeton z rzędu { $row }, kolumny { $column }.
editor-pasted = Wklejono.
editor-cleared = Wyczyszczono.
editor-undone = Cofnięto.
editor-take-disc = { colour } żeton
editor-eraser = Gumka
editor-add = Dodaj { colour-adjective } żeton w rzędzie { $row }, kolumnie { $column }
editor-change = Zmień { colour-adjective } żeton w rzędzie { $row }, kolumnie { $column }
editor-remove = Usuń { colour-adjective } żeton z rzędu { $row }, kolumny { $column }
editor-remove-top = Usuń górny żeton z kolumny { $column }
editor-best-move = Co zagrać?
editor-play = Graj stąd
editor-review = Analiza
editor-clear = Wyczyść
editor-paste = Wklej
editor-type = Wpisz pozycję
position-field = Ruchy, link albo plansza
position-how = Wpisz kolumny w takiej kolejności, w jakiej je zagrano, albo wklej.
position-discs =
    To { $discs } { $discs ->
        [one] żeton
        [few] żetony
       *[many] żetonów
    }.
position-set-up = Ustaw
key-other-colour = Ustawianie planszy: weź drugi kolor
key-remove = Ustawianie planszy: usuń żeton
key-paste = Ustawianie planszy: wklej

## Playing a friend far away

online-code-length = Kod ma 8 liter i cyfr, np. K7QM 2XPD.
online-code-character = W żadnym kodzie nie ma znaku „{ $character }”. Sprawdź kod.
online-link-address = To nie jest adres serwera. Adres wygląda tak: https://example.org albo 192.168.1.5:4444.
online-link-no-code = Ten link nie ma kodu po znaku #, więc nie jest zaproszeniem.
online-link-no-server = Sam kod nie mówi, na którym serwerze jest partia. Użyj całego linku.
online-link-damaged = Ten link jest uszkodzony albo ucięty. Poproś znajomego, żeby wysłał go jeszcze raz.
online-link-own = To link dla znajomego. Wyślij go, a dostaniesz link w odpowiedzi.
online-link-old = Ten link jest z wcześniejszej części partii. Oto jej obecny stan.
online-link-differs = Ruchy w tym linku różnią się od tych, które masz w tej partii.
online-reaction-hello = Cześć!
online-reaction-good-move = Dobry ruch!
online-reaction-wow = Wow!
online-reaction-oops = Ups!
online-reaction-thinking = Niech pomyślę…
online-reaction-good-game = Dobra gra!
online-refusal-seat-taken = Oba miejsca są zajęte, więc oglądasz.
online-refusal-withdrawn = Znajomy wycofał to zaproszenie.
online-refusal-not-seated = To mogą zrobić tylko gracze.
online-refusal-no-opponent = Znajomy jeszcze nie dołączył.
online-refusal-not-your-turn = To nie twój ruch.
online-refusal-column-full = Ta kolumna jest pełna. Wybierz inną kolumnę.
online-refusal-illegal-move = Ten ruch nie jest tu dozwolony.
online-refusal-game-over = Partia już się skończyła.
online-refusal-game-not-over = Partia jeszcze się nie skończyła.
online-refusal-late = Plansza zmieniła się wcześniej, więc to się nie liczy.
online-refusal-nothing-to-take-back = Nie masz ruchu do cofnięcia.
online-refusal-already-declined = Znajomy już odmówił.
online-refusal-not-asked = Nikt nie prosił o cofnięcie ruchu.
online-refusal-not-organiser = Może to zrobić tylko organizator.
online-refusal-not-in-tournament = W turnieju nie można tego zrobić.
online-refusal-tournament-full = Ten turniej jest pełny. Liczba miejsc: { $players }.
online-refusal-tournament-over = Turniej się skończył.
online-refusal-too-few-players = Do turnieju potrzeba co najmniej dwóch graczy.
online-refusal-unknown-push-service = Ten serwer nie wysyła powiadomień do usługi twojej przeglądarki.
online-refusal-too-many-tournaments = Z twojej sieci utworzono zbyt wiele turniejów. Poczekaj minutę.
online-refusal-no-such-room = Nie ma partii z takim kodem. Może jest w nim literówka albo partia wygasła.
online-refusal-damaged = Kopia tej partii na serwerze jest uszkodzona.
online-refusal-client-too-old = Ta wersja gry Czwórki jest za stara dla serwera. Odśwież stronę albo zaktualizuj program.
online-refusal-server-too-old = Serwer jest za stary dla tej wersji gry Czwórki. Poproś jego opiekuna o aktualizację.
online-refusal-bad-message = Serwer nie mógł odczytać wiadomości.
online-refusal-unavailable = Partie są teraz niedostępne.
online-refusal-cannot-store = Serwer nie może teraz zapisywać partii. Daj znać jego opiekunowi.
online-refusal-too-large = Wiadomość była dłuższa, niż pozwala serwer.
online-refusal-too-fast = Wiadomości przychodziły szybciej, niż pozwala serwer.
online-refusal-too-slow = Połączenie zbyt długo nie podawało, o którą partię chodzi.
online-refusal-not-reading = Połączenie przestało odpowiadać serwerowi.
online-refusal-too-many-rooms = Z twojej sieci zaczęto za dużo partii. Poczekaj minutę.
online-refusal-too-many-wrong-codes = Z twojej sieci przyszło za dużo błędnych kodów. Poczekaj minutę.
online-refusal-too-many-watchers = Ta partia ma już komplet widzów.
online-refusal-too-many-sockets = W twojej sieci jest otwartych za dużo partii.
online-refusal-unknown = Serwer przysłał coś, czego ta wersja gry Czwórki nie rozumie.
online-refusal-wrong-origin = Ten serwer nie przyjmuje graczy z tej strony. Jego opiekun może ją dopuścić opcją --origin.
online-no-site =
    To serwer gry Czwórki bez własnej strony.
    Aby dołączyć do partii, wklej ten link w oknie gry albo uruchom: connect4 play --join LINK
online-here = { $name } jest tutaj.
online-away = { $name } jest poza grą.
online-offline = Nie masz połączenia. Próbuję ponownie…
online-bad-certificate = To urządzenie nie ufa certyfikatowi serwera. Mógł wygasnąć albo zegar tutaj źle chodzi.
online-back = Znów masz połączenie.
online-reacted = { $name }: { $reaction }
online-resigned = { $name } poddaje partię.
online-take-back-sent = { $name } dostaje twoją prośbę o cofnięcie ruchu.
online-take-back-declined = { $name } woli grać dalej.
online-taken-back = Ruch został cofnięty.
online-rematch-sent = Czekamy, aż { $name } odpowie…
online-rematch-declined = { $name } nie chce kolejnej partii.
online-no-coach = W zdalnej grze ze znajomym trener jest wyłączony. Partię możesz przeanalizować potem.
online-not-built = ta wersja nie ma gry przez sieć: zbuduj ją z --features online
online-cannot-reach = nie można grać na { $server }: { $cause }
online-no-answer = serwer nie odpowiada
online-terminal-invitation = Wyślij znajomemu ten link albo kod { $code }. Czekamy na znajomego…
online-terminal-playing = Twój rywal: { $friend }. Grasz { colour-instrumental }.
online-terminal-take-back-asked = { $name } prosi o cofnięcie ruchu. Wpisz tak lub nie albo po prostu graj dalej.
online-terminal-come-back = Twoje miejsce czeka. Aby wrócić: connect4 play --join '{ $link }'
online-terminal-send-link = Wyślij znajomemu ten link. Wklei go do gry albo poda do connect4 play --join:
online-not-on-list = żadna gra na twojej liście nie ma kodu { $code }
online-resign-first = ta gra trwa: najpierw ją poddaj, żeby znajomy nie czekał na darmo
online-remove-needs-force = coś w tej grze nie zostało wysłane: dodaj --force, aby mimo to ją usunąć
online-terminal-help =
    1 do 7   wrzuć żeton do tej kolumny
    undo     poproś o cofnięcie swojego ostatniego ruchu
    resign   poddaj tę partię
    quit     wyjdź na razie i zachowaj miejsce
    hello, nice, wow, oops, hmm, gg   wyślij reakcję

## Friends far away, in the window and the page

online-invite = Zaproś
online-title = Graj zdalnie ze znajomym
online-your-name = Twoje imię
online-start = Zaproś znajomego
online-start-detail = Otwiera link i gracie
online-start-needs-server = Najpierw podaj niżej adres serwera
online-host = Załóż grę w tej sieci
online-host-detail = Dla znajomego w tym samym Wi-Fi
online-by-links = Graj, wysyłając linki
online-by-links-detail = Każdy ruch to link, serwer nie jest potrzebny
online-have-code = Mam kod
online-code-field = Kod albo link
online-code-how = Wpisz kod od znajomego albo wklej link.
online-open = Otwórz
online-server = Serwer
online-games = Twoje partie
online-remove = Usuń z listy
online-remove-question = Coś w tej grze nie zostało wysłane. Jeśli ją usuniesz, znajomy nigdy tego nie dostanie.
online-remove-anyway = Usuń mimo to
online-keep = Zostaw
online-cannot-host = To okno nie może założyć gry. Może zrobiło to już inne albo port jest zajęty.
online-no-local-network = Ten komputer nie jest w sieci lokalnej, więc znajomy się z nim nie połączy. Połącz się z Wi-Fi i spróbuj ponownie.
online-connecting = Łączenie…
online-unreachable = Ta gra jest niedostępna
online-seat-kept = Twoje miejsce czeka, dopóki go nie usuniesz.
online-waiting = Czekamy na znajomego…
online-move-meanwhile = Możesz już zrobić pierwszy ruch.
online-invited = Znajomy zaprasza cię do gry
online-invited-by = { $name } zaprasza cię do gry
online-join = Dołącz
online-send-link = Wyślij link
online-show-invitation = Pokaż zaproszenie
online-send-move = Wyślij ruch
online-move-then-send = Zrób ruch, a potem wyślij go znajomemu.
online-send-again = Wyślij link ponownie
online-picture = Kod QR linku
online-you = Ty
online-card-here = Jest
online-card-away = Nie ma
online-card-by-links = Linkami
online-card-empty = Jeszcze nie ma
online-card = { $name }, { $status }, { count-wins }
online-offline-playing = Nie masz połączenia. Twoje ruchy zostaną wysłane, gdy wróci.
online-offline-clock = Nie masz połączenia, a zegar idzie dalej. Próbuję ponownie…
online-offline-unsent = Jesteś offline. Twój ruch jest zapisany, ale jeszcze nie wysłany.
online-server-away = Serwer nie odpowiada. Próbuję ponownie…
online-watching = Oglądasz partię.
online-watchers =
    { $count } { $count ->
        [one] osoba ogląda
        [few] osoby oglądają
       *[many] osób ogląda
    }.
online-take-back-asked = { $name } prosi o cofnięcie ruchu.
online-rematch-asked = { $name } chce zagrać jeszcze raz. A ty?
online-last-game = Poprzednia partia się skończyła. { $result }
online-leave = Wyjdź
online-react = Reakcja
online-resign = Poddaj
online-resign-question = Poddać tę partię? Wygra ją znajomy.
online-give-up = Poddaję
online-play-on = Gram dalej
online-row-turn = Twój ruch
online-row-their-turn = Ruch rywala
online-row-asked = Czeka na twoją odpowiedź
online-row-unsent = Twój ruch nie jest wysłany
online-row-withdrawing = Jeszcze nie wycofano
online-row-result = Zobacz wynik
online-banner = { $name } · { $state }
online-window-title = ({ $games }) Twój ruch · { $title }
clock-title = Zegar
clock-two-players = Dwie osoby, z zegarem
clock-none = Bez zegara
clock-days = { $days ->
    [one] 1 dzień
    [few] { $days } dni
    [many] { $days } dni
   *[other] { $days } dnia
    }
clock-days-each = { $time } na ruch
clock-minutes = Zegar { $clock }
clock-how = 3 + 2 to trzy minuty dla każdego i dwie sekundy więcej za każdy ruch.
clock-play = Graj
clock-out-of-time = { $name } nie ma już czasu.
clock-hours = { $hours } godz. { $minutes } min
clock-face = { $name }: zostało { $time }
clock-seconds-left = { $seconds ->
    [one] Została 1 sekunda
    [few] Zostały { $seconds } sekundy
    [many] Zostało { $seconds } sekund
   *[other] Zostało { $seconds } sekundy
    }
online-options = Plansza i zegar
online-options-done = Gotowe
online-setup = { $board } · { $clock }
online-friend-starts = Znajomy
online-nudge = Wyślij link: { $name }
online-nudge-message = Mój ruch w { title } już zrobiony, teraz twoja kolej: { $link }
online-alerts-on = Daj znać, gdy moja kolej
online-alerts-off = Nie powiadamiaj
online-alerts-refused = Ta przeglądarka nie pozwala na powiadomienia z gry.
tournament-title = Turniej
tournament-new = Zorganizuj turniej
tournament-new-detail = Dla klasy lub klubu
tournament-create = Utwórz turniej
tournament-rounds = Rundy
tournament-round = Runda { $round } z { $rounds }
tournament-games-left = Trwające gry: { $games }
tournament-next-round = Następna runda za { $seconds } s
tournament-needs-players = Czekamy na powrót graczy
tournament-over = Wyniki końcowe
tournament-standings = Tabela
tournament-players = Gracze: { $players }
tournament-standing = Miejsce { $place }, { $name }, punkty: { $points }
tournament-step = Miejsce { $place }: { $names }
tournament-board = { $one } kontra { $two }. { $state }
tournament-start = Zacznij pierwszą rundę
tournament-you-are-in = Jesteś na liście! Pierwsza gra pojawi się tu sama.
tournament-you-wait = Następna gra pojawi się tu sama.
tournament-you-sit-out = W tej rundzie pauzujesz i dostajesz za to punkt.
tournament-you-removed = Organizator usunął cię z turnieju.
tournament-settled = Turniej rozstrzygnął tę partię.
tournament-you-missed = Ominęła cię partia, więc zagrasz dopiero, gdy zgłosisz powrót.
tournament-come-back = Już jestem
tournament-play-too = Też zagraj
tournament-to-game = Przejdź do swojej gry
tournament-review = Przejrzyj swoje gry
tournament-save = Zapisz wyniki
tournament-stop = Zakończ wcześniej
tournament-end-question = Zakończyć turniej dla wszystkich? Trwające partie liczą się jako remisy.
tournament-end = Zakończ turniej
tournament-leave-question = Opuścić turniej? Zachowasz punkty i możesz dołączyć ponownie.
tournament-leave = Opuść turniej
tournament-player-name = Imię gracza
tournament-rename = Zmień imię
tournament-remove = Usuń z turnieju
tournament-settle = Rozstrzygnij tę grę
tournament-settle-how = Gra kończy się od razu, z wynikiem, który wybierzesz.
tournament-settle-win = Wygrywa { $name }
tournament-settle-draw = Remis
tournament-terminal-made = Gracze otwierają ten link albo wpisują kod { $code }.
tournament-terminal-resume = Turniej trwa dalej. Aby wrócić: `connect4 tournament --resume { $code }`
tournament-terminal-come-back = Naciśnij Enter, aby zagrać w następnej rundzie.
tournament-terminal-help =
    start          zacznij pierwszą rundę
    settle N 1     przyznaj planszę N pierwszemu graczowi
    settle N 2     przyznaj ją drugiemu
    settle N =     uznaj remis
    rename N NAME  zmień imię gracza N
    remove N       usuń gracza N
    end            zakończ turniej teraz
    quit           wyjdź, nie przerywając go

## The page, before the game has arrived

page-loading = Wczytuję Czwórki…
page-column = Kolumna { $column }
page-placed = Żeton spadł do rzędu { $row } w kolumnie { $column }.
page-replied = Komputer wrzucił żeton: rząd { $row }, kolumna { $column }.
page-grid = Plansza, od górnego rzędu w dół
page-reload = Odśwież
page-no-webgl = Ta gra wymaga WebGL 2, którego ta przeglądarka nie oferuje. Włącz w jej ustawieniach akcelerację sprzętową albo użyj innej przeglądarki.
page-no-download = Nie udało się pobrać gry. Sprawdź połączenie i odśwież stronę.
page-no-start = Nie udało się uruchomić gry. Zaktualizuj przeglądarkę albo użyj innej.
page-stopped = Gra się zatrzymała. Odśwież stronę, aby grać dalej od tego samego miejsca.
