### Spanish. Model-made: no native speaker has checked this translation.
### Español. Traducción hecha por un modelo: ningún hablante nativo la ha revisado.
###
### Glossary: disc = ficha, column = columna, row = fila, four = cuatro en línea, three = trío, move = jugada,
### threat = amenaza, gap = hueco, block = bloquear, on top = encima, safe move = jugada segura,
### open three = trío abierto, fork = tenaza, stack = torre, chain = cadena, trap = trampa,
### squeeze, waiting game = juego de espera, odd and even threat = amenaza impar y par, slip = desliz,
### nudge = empujoncito, hint = pista, review = repaso, moment = momento, assisted = con ayuda,
### coach = entrenador, puzzle = reto, cell = casilla, draw = empate

## The language

language-name = Español
language-direction = ltr
language-fonts = Noto Sans
language-yes = sí, si, s
language-no = no, n
language-title = Idioma
language-automatic = El del dispositivo
language-unavailable = Ese idioma no se ha cargado. Revisa tu conexión y elígelo otra vez.
language-no-font = Este equipo no tiene una fuente para ese idioma. Instala { $font } y vuelve a abrir el juego.

## Joining, and dates

join-stop = { $text }.
join-sentences = { $first } { $second }
join-list = { $first }, { $second }
date =
    { $day } { $month ->
       *[1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
        [12] dic
    } { $year }
date-and-time = { date }, { $hour }:{ $minute }

## Any command in a terminal

terminal-disc =
    { $colour ->
        [blue] A
        [green] V
        [red] R
        [purple] M
        [orange] N
       *[white] B
    }
terminal-error = error: { $message }
terminal-note = nota: { $message }
terminal-same-colours = los dos jugadores no pueden usar el { colour-lower }

## The game

title = Conecta 4
default-name = Jugador { $number }
name-and-colour = { $name } ({ $colour })
lone-player = Jugador
colour =
    { $colour ->
        [blue] Azul
        [green] Verde
        [red] Rojo
        [purple] Morado
        [orange] Naranja
       *[white] Blanco
    }
colour-lower =
    { $colour ->
        [blue] azul
        [green] verde
        [red] rojo
        [purple] morado
        [orange] naranja
       *[white] blanco
    }
colour-of-disc =
    { $colour ->
        [blue] azul
        [green] verde
        [red] roja
        [purple] morada
        [orange] naranja
       *[white] blanca
    }
count-wins =
    { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    }
count-moves =
    { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }
opponent =
    { $opponent ->
       *[human] Dos personas
        [beginner] Novato
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
        [expert] Experto
        [perfect] Perfecto
        [match] A mi nivel
        [remote] A distancia
    }
which-column = ¿En qué columna pones tu ficha?
drop-or-pop = ¡Mete una ficha o saca una!
drop-or-swap = ¡Mete una ficha o quédate con la primera!
pop-or-draw = El tablero está lleno. Saca una ficha o elige el empate.
not-a-number = Escribe un número, por favor.
not-a-column = Elige el número de una columna, del 1 al { $last }.
column-full = La columna { $column } está llena. Elige otra columna.
not-your-disc = Solo puedes sacar una ficha tuya de la fila de abajo.
no-swap-now = Solo puedes quedarte con la primera ficha en la segunda jugada.
no-draw-now = Solo puedes elegir el empate con el tablero lleno.
placed = { $name } puso una ficha { colour-of-disc } en la fila { $row }, columna { $column }.
popped = { $name } sacó una ficha de la columna { $column }.
swapped = { $name } se quedó con la primera ficha.
took-the-draw = { $name } eligió el empate.
wins = ¡Gana { $name }!
draw = ¡Empate!
another-game = ¿Quieres jugar otra partida?
your-turn = Te toca
turn-of = Turno de { $name }
to-move = Le toca a { $name }.
thinking = { $name } está pensando…
looking-for-hint = Buscando una pista…
hint-simple = { $topic ->
   *[try] ¡Prueba la columna { $column }!
    [win] ¡La columna { $column } gana!
    [block] ¡Bloquea la columna { $column }!
    }
suggest-after-first-loss = Prueba uno más fácil: { $level }
suggest-after-wins =
    ¡{ $games } { $games ->
        [one] seguida
       *[other] seguidas
    }! Prueba «{ $level }»
suggest-after-losses = Mala racha. Prueba «{ $level }»
offer-position = Le toca a { colour }
offer-position-detail = Elige con quién jugar, o mírala con el entrenador.
offer-imported = ¿Jugar esta partida?
offer-imported-detail = Venía en el archivo. La que dejes te espera en el historial.

## The terminal

no-display = no hay pantalla donde abrir una ventana, pero `connect4 play` abre el juego en esta terminal
no-graphics = este equipo no tiene gráficos utilizables (Vulkan, Metal, Direct3D u OpenGL), pero `connect4 play` abre el juego en esta terminal
no-fonts = este equipo no tiene fuentes. Instala cualquiera, o juega en este terminal con `connect4 play`
no-window = esta versión no tiene ventana, pero `connect4 play` abre el juego en esta terminal
terminal-welcome = Escribe help para ver qué más puedes hacer.
terminal-help =
    1 a { $last }    soltar una ficha en esa columna
    hint     pedir un empujoncito; pide otra vez para ver la columna
    undo     deshacer tu última jugada
    quit     dejar de jugar
terminal-nothing-to-undo = No hay ninguna jugada que deshacer.
terminal-take-the-board = El archivo tiene una partida sin terminar, y tú también. ¿Poner la del archivo en el tablero? La otra te espera en el historial.
terminal-nothing-saved = No hay nada guardado en { $folder }, así que la exportación está vacía. ¿Es la carpeta correcta?
terminal-backup-kept = Esta exportación está incompleta, así que { $file } queda como estaba. La exportación está en { $beside }.
terminal-board-left = La partida sin terminar del archivo espera en el historial. Para ponerla en el tablero, importa otra vez con --take-board.

## Notices

notice-bad-link = No se puede abrir la partida de este enlace. { $cause } Pide el enlace otra vez.
notice-bad-exercise-link = Este enlace no lleva a ninguna lección ni a ningún reto del juego. Pide el enlace otra vez.
notice-imported =
    Importado, con { $games } { $games ->
        [one] partida nueva
       *[other] partidas nuevas
    } para el historial.
notice-import-refused = No se importó nada. { $cause }
notice-nothing-new = Ese archivo no trae nada nuevo, así que nada cambió.
notice-import-changed = También cambió: { $parts }.
notice-imported-part = { $part ->
   *[history] partidas sin terminar o retomadas
    [board] el tablero
    [scores] marcadores
    [progress] progreso
    [players] nombres y colores
    [settings] ajustes
    }
notice-no-file-chosen = No elegiste ningún archivo. Pulsa Importar para intentarlo otra vez.
notice-exported = Tus partidas están guardadas en { $place }.
notice-export-failed = No se exportó nada. { $cause }
notice-left-out = { $file } quedó fuera de la exportación. { $cause }
notice-not-counted = { $file } no está contado. { $cause }
notice-damaged = Un archivo guardado estaba dañado. Se apartó como { $file }. Si tienes una exportación, impórtala.
notice-newer-save = Algunas partidas guardadas son de una versión más nueva y se quedan como están. Actualiza el juego para verlas.
notice-cannot-read = No se pueden leer las partidas guardadas, así que esta podría perderse. { $cause }
notice-cannot-save = No se puede guardar la partida, así que podría perderse. { $cause }
notice-storage-not-kept = Este navegador puede borrar tus partidas mientras no estás. Exporta una copia. O instala el juego e impórtala allí.
notice-copied = Copiado. Pégalo donde quieras.
notice-copy-by-hand = Selecciona esto y cópialo.
notice-engine-unavailable = El rival automático no se ha cargado. Revisa tu conexión: el juego sigue intentándolo.
file-missing = Ese archivo o carpeta no existe. Revisa el nombre.
file-forbidden = El juego no tiene permiso para usar ese almacenamiento. Revisa los permisos o los ajustes del navegador.
file-full = No queda espacio. Libera un poco e inténtalo otra vez.
file-unavailable = No se puede usar el almacenamiento. Comprueba que está ahí e inténtalo otra vez.
file-too-large = El archivo pasa de { $megabytes } MB, que es lo máximo que lee el juego.
file-folder = Eso es una carpeta. Elige un archivo.
file-not-a-save = No es un archivo de Conecta 4. Elige uno creado con Exportar.
file-damaged = El archivo está dañado en la línea { $line }. Expórtalo otra vez o usa otra copia.
file-impossible = El archivo tiene un valor imposible en { $field }. Expórtalo otra vez o usa otra copia.
file-newer = El archivo es de una versión más nueva. Actualiza el juego e inténtalo otra vez.

## Buttons that several screens have

button-undo = Deshacer
button-redo = Rehacer
button-hint = Pista
button-reset = De nuevo
button-yes = Sí
button-no = No
button-new-game = Otra partida
button-try-again = Reintentar
button-share = Enviar
button-done = Listo
button-close = Cerrar
button-dismiss = Ocultar
button-go-back = Volver
field-link = Texto para copiar

## The board and the cards

card-you = Tú
card =
    { $name }, { colour-lower }, { $seat ->
       *[human] persona
        [beginner] novato
        [easy] fácil
        [medium] medio
        [hard] difícil
        [expert] experto
        [perfect] perfecto
        [match] a tu nivel
        [remote] a distancia
    }, { count-wins }. Cambiar
board-holds =
    { $holds ->
       *[empty] vacía
        [blue] azul
        [green] verde
        [red] roja
        [purple] morada
        [orange] naranja
        [white] blanca
    }
board-empty-column = Columna { $column }, vacía
board-column = Columna { $column }, desde abajo: { $discs }
board-cell = Fila { $row }, columna { $column }: { $holds }
board-column-score = Columna { $column }: { $score }

## Playing

play-show-me-where = Dime dónde
play-first-win = ¡Tu primera victoria contra «{ $level }»!
play-farewell = ¡Gracias por jugar!
offer-title = Una partida para ti
offer-keep-mine = Seguir con la mía
offer-resume = Jugar esta partida
offer-play-as = Ser { colour }

## The opponent and the players

opponent-title = Elige un rival
opponent-tile = Rival
opponent-computer = Máquina
opponent-two-players = Por turnos en este dispositivo
opponent-champion = Campeón
variant-title = Tablero
variant-preset = { $preset ->
    [little] Mini
   *[classic] Clásico
    [popout] PopOut
    [big] Grande
    [wide] Ancho
    [five] Cinco
  }
variant-size = { $width } × { $height }
variant-line = { $discs } en línea
variant-pop = Saca una ficha
variant-take-first = Quedarse la primera ficha
variant-take-draw = Elegir el empate
variant-pop-column = Saca tu ficha de la columna { $column }
variant-fair-start = Inicio justo
variant-fair-start-detail = Quien juega después puede quedarse con la primera ficha
variant-own-size = A tu medida
variant-columns = Columnas
variant-rows = Filas
variant-connect = Fichas para ganar
variant-play = Jugar en este tablero
opponent-starts = Quién empieza
opponent-starts-next = Quién empieza la próxima
opponent-me = Yo
opponent-in-turn = Alternar
opponent-rename = Nombre y color
animal-name = { $animal ->
   *[chick] Pollito
    [rabbit] Conejo
    [fox] Zorro
    [owl] Búho
    [lion] León
    [robot] Robot
    [chameleon] Camaleón
    }
animal-call = { $animal ->
   *[chick] ¡Pío!
    [rabbit] ¡Hop!
    [fox] ¡Ajá!
    [owl] ¡Uhú!
    [lion] ¡Grrr!
    [robot] ¡Bip!
    [chameleon] ¡Oooh!
    }
animal-hello = { $animal ->
   *[chick] ¡Pío! ¡Juega conmigo!
    [rabbit] ¡Preparados, listos, hop!
    [fox] Me sé algún truco.
    [owl] ¡Uhú! Sin prisa.
    [lion] ¡Muestra tu valor!
    [robot] Bip. Hola, colega.
    [chameleon] ¡Juego igual que tú!
    }
animal-won = { $animal ->
   *[chick] ¡Pío! ¡Lo logré! ¿Otra?
    [rabbit] ¡Hop, hop, hurra! ¿Otra?
    [fox] ¡Mi truco funcionó! ¿Otra?
    [owl] Cada partida nos enseña.
    [lion] ¡Qué valiente! ¿Otra?
    [robot] Bip. Qué divertido. ¿Otra?
    [chameleon] ¡Mi color de la suerte! ¿Otra?
    }
animal-says = { $event ->
   *[thinking] Mmm…
    [blocks] { animal-call } ¡Lo he visto!
    [is-blocked] { animal-call } ¡Buen bloqueo!
    [missed-win] ¡Uy! ¡Se me escapó!
    [forks] { animal-call } ¡Dos formas de ganar!
    [lost] { animal-call } ¡Bien jugado!
    [lost-to-fork] { animal-call } ¡Qué buena tenaza!
    [lost-by-slip] ¡Uy! ¡Qué buen ojo!
    [drew] { animal-call } ¡Qué bien jugamos!
    }
animal-next = Sigue: { $name }
stars-count = Estrellas: { $stars } de { $most }
stars-goal = { $goal ->
   *[win] Gana
    [win-alone] Gana sin ayuda
    [win-second] Gana cuando empieza el rival
    [draw] Empata o gana
    }
skin-title = Tablero y fichas
skin-name = { $skin ->
   *[classic] Clásico
    [meadow] Pradera
    [candy] Caramelo
    [frost] Escarcha
    }
player-name = Nombre
player-colour = Color
player-clear-score = Borrar el marcador

## More

more-title = Más
more-transfer = Lleva tus partidas a otro dispositivo
more-export = Exportar
more-import = Importar
button-install = Instalar
settings-title = Ajustes
settings-theme = Tema
settings-dark = Oscuro
settings-light = Claro
settings-contrast = Contraste
settings-text-size = Letra
settings-normal = Normal
settings-large = Grande
settings-largest = Enorme
settings-sound = Sonido
settings-off = No
settings-soft = Bajo
settings-medium = Medio
settings-loud = Alto
settings-motion = Animación
settings-full = Completa
settings-reduced = Reducida
settings-column-scores = A qué lleva cada columna
settings-rows = Colorear las filas de cada uno
settings-hide = Ocultar
settings-show = Mostrar
settings-animals = Animales
settings-lively = Animados
settings-quiet = Tranquilos
read-aloud = Leer en voz alta
history-title = Historial
history-loading = Cargando…
history-empty = Aquí verás tus partidas terminadas.
history-newer = Nuevas
history-older = Antiguas
history-page = Página { $page } de { $pages }
history-win = { $winner } ganó a { $loser }
history-draw = Empate: { $first } contra { $second }
history-unfinished = Sin terminar: { $first } contra { $second }
history-details =
    { $opponent } · { count-moves }{ $assisted ->
        [0] { "" }
       *[1] { " " }· con ayuda
    }
    { $date }
statistics-title = Estadísticas
statistics-won = Ganadas
statistics-drawn = Empates
statistics-lost = Perdidas
statistics-none = Aún sin partidas
statistics-pair = { $first } contra { $second }
statistics-others = Otras partidas
statistics-results =
    { $won } { $won ->
        [one] ganada
       *[other] ganadas
    } · { $drawn } { $drawn ->
        [one] empate
       *[other] empates
    } · { $lost } { $lost ->
        [one] perdida
       *[other] perdidas
    }
statistics-streaks =
    { $run ->
       *[none] Sin racha
        [wins]
            { $games ->
                [one] Ganaste la última
               *[other] Ganaste las últimas { $games }
            }
        [losses]
            { $games ->
                [one] Perdiste la última
               *[other] Perdiste las últimas { $games }
            }
    } · mejor racha: { $longest }{ $assisted ->
        [0] { "" }
       *[other] { " " }· { $assisted } con ayuda
    }

## Help

help-title = Ayuda
help-goal = Cada jugador suelta una ficha en su turno. Gana quien primero pone cuatro en línea.
help-goal-of = Cada jugador suelta una ficha en su turno. Gana quien primero pone { $discs } en línea.
help-across = En fila
help-up = Vertical
help-diagonal = En diagonal
help-moving = Toca una columna, haz clic en ella o arrastra hasta ahí la ficha que espera. Un tablero lleno sin línea es un empate. Elige la tarjeta de un jugador para cambiar su nombre o color.
help-coach = Entrenador
help-hint = ¿No lo ves? Pide una vez para un empujoncito, y otra para ver la columna y el porqué.
help-review = Tras una partida, mira dónde cambió todo y prueba esa jugada otra vez.
help-column-scores = En Ajustes puedes ver quién gana tras cada columna, y en cuántas jugadas.
help-puzzles = Encuentra la jugada que gana. Las ocasiones que perdiste vuelven como retos.
help-keys = Teclas
key-columns = 1 a { $last }
key-column = Soltar una ficha
key-aim = Apuntar, o recorrer un repaso
key-drop = Soltar la ficha donde apuntas
key-replay = Jugar otra vez, o no
key-ends = Ir al inicio o al final del repaso
key-scroll = Desplazar
key-mute = Poner o quitar sonido
key-back = Cerrar o volver
key-tab = Ir al siguiente botón
key-control = Ctrl+{ $key }
key-control-shift = Ctrl+Mayús+{ $key }
key-name =
    { $name ->
        [Delete] Supr
        [ArrowLeft] Izq.
        [ArrowRight] Der.
        [ArrowUp] Arriba
        [ArrowDown] Abajo
        [PageUp] Re Pág
        [PageDown] Av Pág
        [Escape] Esc
        [Space] Espacio
        [Enter] Intro
        [Home] Inicio
        [End] Fin
        [Tab] Tab
       *[other] { $name }
    }

## The review's screen

review-title = Repaso
explore-title = Explorar
review-back = Atrás
review-next = Adelante
review-graph = Quién iba ganando tras cada ficha
review-real-moves = Partida real
review-play-on = Seguir desde aquí
review-retry-title = Jugada { $number } otra vez
review-return = Volver al repaso

## The puzzles' screens

puzzles-title = Retos

## The coach

coach-colour =
    { $colour ->
        [blue] Azul
        [green] Verde
        [red] Rojo
        [purple] Morado
        [orange] Naranja
       *[white] Blanco
    }
coach-mover =
    { $mover ->
        [blue] Azul
        [green] Verde
        [red] Rojo
        [purple] Morado
        [orange] Naranja
       *[white] Blanco
    }
coach-rival =
    { $rival ->
        [blue] Azul
        [green] Verde
        [red] Rojo
        [purple] Morado
        [orange] Naranja
       *[white] Blanco
    }
coach-direction =
    { $direction ->
        [across] en la fila { $row }
        [up] en vertical
       *[diagonal] en diagonal
    }
coach-better =
    { $gain ->
        [sooner] La columna { $better } gana antes.
        [longer] La columna { $better } resiste más.
        [first] Era mejor ocupar antes la columna { $better }.
       *[better] La columna { $better } era mejor.
    }

## The coach: what a move is called, and what a column is worth

coach-label =
    { $label ->
        [missed-win] Victoria perdida
        [missed-block] Faltó bloquear
        [under-threat] Bajo una amenaza
        [missed-open-three] Trío abierto perdido
        [missed-fork] Tenaza perdida
        [missed-stack] Torre perdida
        [missed-chain] Cadena perdida
        [missed-trap] Trampa perdida
        [missed-squeeze] Espera perdida
        [missed-threat] Amenaza perdida
        [allowed-open-three] Permite trío abierto
        [allowed-fork] Permite tenaza
        [allowed-stack] Permite torre
        [allowed-chain] Permite cadena
        [allowed-trap] Permite trampa
        [allowed-squeeze] Permite la espera
        [allowed-threat] Permite amenaza
        [wasted-threat] Amenaza malgastada
        [off-centre] Poco central
        [slip] Desliz
        [slower-win] Gana más tarde
        [faster-loss] Pierde antes
        [good] Buena
       *[best] La mejor
    }
coach-best-find = Gran hallazgo
coach-room-for-better = Se puede mejorar
coach-accuracy = Precisión { $percent } %
coach-accuracy-of = Precisión de { coach-colour }: { $percent } %
coach-win-in = Gana en { $moves }
coach-draw = Empate
coach-loss-in = Pierde en { $moves }
coach-wins-now = Gana ya
coach-blocks = Bloquea
coach-loses-now = Pierde ya
coach-too-early = Aún no se sabe
coach-label-allowed-win = Victoria permitida
coach-label-opening-mistake = Error de apertura

## The coach: what happened at a move

coach-headline-missed-win =
    { $mover ->
        [you] Podías haber ganado ya.
       *[other] { coach-mover } podía haber ganado ya.
    }
coach-headline-missed-block =
    { $rival ->
        [you] Tenías un trío { coach-direction }.
       *[other] { coach-rival } tenía un trío { coach-direction }.
    }
coach-headline-under-threat =
    { $rival ->
        [you] Tenías una victoria esperando en la columna { $column }.
       *[other] { coach-rival } tenía una victoria esperando en la columna { $column }.
    }
coach-headline-missed =
    { $motif ->
        [open-three]
            { $mover ->
                [you] Podías haber hecho un trío abierto.
               *[other] { coach-mover } podía haber hecho un trío abierto.
            }
        [fork]
            { $mover ->
                [you] Podías haber hecho una tenaza.
               *[other] { coach-mover } podía haber hecho una tenaza.
            }
        [stack]
            { $mover ->
                [you] Podías haber apilado dos amenazas.
               *[other] { coach-mover } podía haber apilado dos amenazas.
            }
        [chain]
            { $mover ->
                [you] Tenías un ataque ganador.
               *[other] { coach-mover } tenía un ataque ganador.
            }
        [trap]
            { $mover ->
                [you] Podías haber tendido una trampa.
               *[other] { coach-mover } podía haber tendido una trampa.
            }
        [squeeze]
            { $mover ->
                [you] Podías haber ganado el juego de espera.
               *[other] { coach-mover } podía haber ganado el juego de espera.
            }
       *[threat]
            { $mover ->
                [you] Podías haber creado una amenaza.
               *[other] { coach-mover } podía haber creado una amenaza.
            }
    }
coach-headline-allowed =
    { $motif ->
        [open-three]
            { $rival ->
                [you] Ahora podías hacer un trío abierto.
               *[other] Ahora { coach-rival } podía hacer un trío abierto.
            }
        [fork]
            { $rival ->
                [you] Ahora podías hacer una tenaza.
               *[other] Ahora { coach-rival } podía hacer una tenaza.
            }
        [stack]
            { $rival ->
                [you] Ahora podías apilar dos amenazas.
               *[other] Ahora { coach-rival } podía apilar dos amenazas.
            }
        [chain]
            { $rival ->
                [you] Ahora tenías un ataque ganador.
               *[other] Ahora { coach-rival } tenía un ataque ganador.
            }
        [trap]
            { $rival ->
                [you] Ahora podías tender una trampa.
               *[other] Ahora { coach-rival } podía tender una trampa.
            }
        [squeeze]
            { $rival ->
                [you] Ahora podías ganar el juego de espera.
               *[other] Ahora { coach-rival } podía ganar el juego de espera.
            }
       *[threat]
            { $rival ->
                [you] Ahora podías crear una amenaza.
               *[other] Ahora { coach-rival } podía crear una amenaza.
            }
    }
coach-headline-found =
    { $motif ->
        [open-three]
            { $mover ->
                [you] Hiciste un trío abierto.
               *[other] { coach-mover } hizo un trío abierto.
            }
        [fork]
            { $mover ->
                [you] Encontraste una tenaza.
               *[other] { coach-mover } encontró una tenaza.
            }
        [stack]
            { $mover ->
                [you] Apilaste dos amenazas.
               *[other] { coach-mover } apiló dos amenazas.
            }
        [chain]
            { $mover ->
                [you] Encontraste un ataque ganador.
               *[other] { coach-mover } encontró un ataque ganador.
            }
        [trap]
            { $mover ->
                [you] Tendiste una trampa.
               *[other] { coach-mover } tendió una trampa.
            }
        [squeeze]
            { $mover ->
                [you] Jugaste al juego de espera.
               *[other] { coach-mover } jugó al juego de espera.
            }
       *[threat]
            { $mover ->
                [you] Creaste una amenaza para después.
               *[other] { coach-mover } creó una amenaza para después.
            }
    }
coach-headline-wasted-threat =
    { $mover ->
        [you] Malgastaste una amenaza.
       *[other] { coach-mover } malgastó una amenaza.
    }
coach-headline-off-centre = El centro era más fuerte.
coach-headline-opening-mistake = Un error de apertura, sin causa a la vista.
coach-headline-win-slipped = Aquí se escapó una victoria.
coach-headline-draw-slipped = Aquí se escapó un empate.
coach-headline-slower-win =
    { $mover ->
        [you] Tenías una victoria más rápida.
       *[other] { coach-mover } tenía una victoria más rápida.
    }
coach-headline-faster-loss =
    { $mover ->
        [you] Podías haber resistido más.
       *[other] { coach-mover } podía haber resistido más.
    }
coach-headline-wins =
    { $mover ->
        [you] Hiciste cuatro en línea.
       *[other] { coach-mover } hizo cuatro en línea.
    }
coach-headline-saw-danger =
    { $mover ->
        [you] Viste el peligro.
       *[other] { coach-mover } vio el peligro.
    }
coach-headline-no-way-out = No había salida.
coach-headline-holds-out = La partida ya estaba perdida.
coach-headline-best = No había jugada mejor.
coach-headline-winning-move = Esa fue la jugada ganadora.

## The coach: the point of a best move

coach-plays-four = La columna { $column } hace cuatro { coach-direction }. Eso gana la partida.
coach-plays-open-three =
    { $rival ->
        [you] La columna { $column } hace un trío { coach-direction } con los dos lados libres. Solo puedes bloquear uno.
       *[other] La columna { $column } hace un trío { coach-direction } con los dos lados libres. { coach-rival } solo puede bloquear uno.
    }
coach-plays-fork =
    { $rival ->
        [you] La columna { $column } crea dos formas de ganar, en las columnas { $left } y { $right }. Solo puedes bloquear una.
       *[other] La columna { $column } crea dos formas de ganar, en las columnas { $left } y { $right }. { coach-rival } solo puede bloquear una.
    }
coach-plays-stack =
    { $rival ->
        [you] La columna { $column } crea dos formas de ganar en la columna { $gap }, una sobre otra. Si bloqueas la primera, pierdes por la segunda.
       *[other] La columna { $column } crea dos formas de ganar en la columna { $gap }, una sobre otra. Si { coach-rival } bloquea la primera, pierde por la segunda.
    }
coach-plays-chain =
    { $rival ->
        [you] La columna { $column } empieza una cadena de amenazas. Debes bloquear cada una, hasta que un bloqueo no baste.
       *[other] La columna { $column } empieza una cadena de amenazas. { coach-rival } debe bloquear cada una, hasta que un bloqueo no baste.
    }
coach-plays-too-late =
    { $rival ->
        [you] La columna { $column } llega tarde. Tienes dos formas de ganar, y ninguna jugada frena las dos.
       *[other] La columna { $column } llega tarde. { coach-rival } tiene dos formas de ganar, y ninguna jugada frena las dos.
    }
coach-plays-block =
    { $rival ->
        [you] La columna { $column } te impide hacer cuatro { coach-direction }.
       *[other] La columna { $column } impide a { coach-rival } hacer cuatro { coach-direction }.
    }
coach-plays-trap =
    { $rival ->
        [you] La columna { $column } tiende una trampa que gana en { count-moves }. No puedes escapar.
       *[other] La columna { $column } tiende una trampa que gana en { count-moves }. { coach-rival } no puede escapar.
    }
coach-plays-only-safe =
    { $rival ->
        [you] La columna { $column } es la única que no te deja ganar justo encima.
       *[other] La columna { $column } es la única que no deja a { coach-rival } ganar justo encima.
    }
coach-plays-squeeze =
    { $lacks ->
        [0]
            { $rival ->
                [you] La columna { $column } es una jugada de espera. Al final te quedas sin jugadas seguras y juegas bajo el hueco de la columna { $gap }, fila { $row }.
               *[other] La columna { $column } es una jugada de espera. Al final { coach-rival } se queda sin jugadas seguras y juega bajo el hueco de la columna { $gap }, fila { $row }.
            }
        [1]
            { $rival ->
                [you] La columna { $column } hace un trío con hueco en la columna { $gap }, fila { $row }. Al final te quedas sin jugadas seguras y juegas debajo.
               *[other] La columna { $column } hace un trío con hueco en la columna { $gap }, fila { $row }. Al final { coach-rival } se queda sin jugadas seguras y juega debajo.
            }
       *[other]
            { $rival ->
                [you] La columna { $column } prepara una línea con hueco en la columna { $gap }, fila { $row }. Al final te quedas sin jugadas seguras y juegas debajo.
               *[other] La columna { $column } prepara una línea con hueco en la columna { $gap }, fila { $row }. Al final { coach-rival } se queda sin jugadas seguras y juega debajo.
            }
    }
coach-plays-prevents =
    { $rival ->
        [you] La columna { $column } frena un ataque ganador que podías haber empezado en la columna { $start }.
       *[other] La columna { $column } frena un ataque ganador que { coach-rival } podía haber empezado en la columna { $start }.
    }
coach-plays-waits =
    { $rival ->
        [you] La columna { $column } hace un trío con hueco en la columna { $gap }, fila { $row }. No debes jugar justo bajo ese hueco.
       *[other] La columna { $column } hace un trío con hueco en la columna { $gap }, fila { $row }. { coach-rival } no debe jugar justo bajo ese hueco.
    }
coach-plays-denies =
    { $rival ->
        [you] La columna { $column } ocupa una casilla donde podías haber hecho un trío.
       *[other] La columna { $column } ocupa una casilla donde { coach-rival } podía haber hecho un trío.
    }
coach-plays-centre =
    { $column ->
        [4] La columna { $column } ocupa el centro. Por ella pasan más líneas de cuatro que por cualquier otra.
       *[other] La columna { $column } queda cerca del centro. Por ahí pasan más líneas de cuatro que por los bordes.
    }
coach-plays-prepares =
    { $rival ->
        [you] La columna { $column } prepara un ataque. Si lo ignoras, una ficha en la columna { $start } lleva a la victoria.
       *[other] La columna { $column } prepara un ataque. Si { coach-rival } lo ignora, una ficha en la columna { $start } lleva a la victoria.
    }
coach-plays-plain-win =
    { $mover ->
        [you] La columna { $column } te mantiene por delante. Con el mejor juego, ganas en { count-moves }.
       *[other] La columna { $column } mantiene a { coach-mover } por delante. Con el mejor juego, { coach-mover } gana en { count-moves }.
    }
coach-plays-plain-draw = La columna { $column } mantiene la igualdad. Con el mejor juego, es empate.
coach-move-drop = La columna { $column }
coach-move-pop = Sacar una ficha de la columna { $column }
coach-move-swap = Quedarse con la primera ficha
coach-move-draw = Elegir el empate
coach-proof-wins-now = { $play } gana la partida.
coach-proof-loses-now = { $play } pierde de inmediato.
coach-proof-others-lose = { $play } es la jugada. Todas las demás pierden.
coach-proof-wins = { $play } gana en { count-moves }.
coach-proof-loses = { $play } pierde en { count-moves }.
coach-proof-draws = { $play } lleva al empate con el mejor juego.
coach-proof-better = { $play } es mejor.
coach-too-early-who = Aún es pronto para saber quién gana.
coach-proof-guess = { coach-too-early-who } { $play } merece un intento.
coach-plays-block-line = La columna { $column } bloquea una línea ganadora.

## The coach: a best move that loses all the same

coach-delays-no-safe-column =
    { $rival ->
        [you] No queda ninguna columna segura. La columna { $column } te deja ganar justo encima.
       *[other] No queda ninguna columna segura. La columna { $column } deja a { coach-rival } ganar justo encima.
    }
coach-delays-block =
    { $rival ->
        [you] La columna { $column } bloquea, pero aún puedes ganar en { count-moves }.
       *[other] La columna { $column } bloquea, pero { coach-rival } aún puede ganar en { count-moves }.
    }
coach-delays-only-safe =
    { $rival ->
        [you] Solo la columna { $column } no pierde enseguida, pero aún puedes ganar en { count-moves }.
       *[other] Solo la columna { $column } no pierde enseguida, pero { coach-rival } aún puede ganar en { count-moves }.
    }
coach-delays-plain =
    { $rival ->
        [you] Ninguna jugada resiste más que la columna { $column }, pero aún puedes ganar en { count-moves }.
       *[other] Ninguna jugada resiste más que la columna { $column }, pero { coach-rival } aún puede ganar en { count-moves }.
    }

## The coach: the point of the move that was missed

coach-misses-four = La columna { $better } habría hecho cuatro { coach-direction } y ganado la partida.
coach-misses-open-three =
    { $rival ->
        [you] { coach-better } Hace un trío { coach-direction } con los dos lados libres, y solo puedes bloquear uno.
       *[other] { coach-better } Hace un trío { coach-direction } con los dos lados libres, y { coach-rival } solo puede bloquear uno.
    }
coach-misses-fork =
    { $rival ->
        [you] { coach-better } Crea dos formas de ganar, en las columnas { $left } y { $right }, y solo puedes bloquear una.
       *[other] { coach-better } Crea dos formas de ganar, en las columnas { $left } y { $right }, y { coach-rival } solo puede bloquear una.
    }
coach-misses-stack =
    { $rival ->
        [you] { coach-better } Crea dos formas de ganar en la columna { $gap }, una sobre otra, y no puedes bloquear las dos.
       *[other] { coach-better } Crea dos formas de ganar en la columna { $gap }, una sobre otra, y { coach-rival } no puede bloquear las dos.
    }
coach-misses-chain =
    { $rival ->
        [you] { coach-better } Empieza una cadena de amenazas. Debes bloquear cada una, hasta que un bloqueo no baste.
       *[other] { coach-better } Empieza una cadena de amenazas. { coach-rival } debe bloquear cada una, hasta que un bloqueo no baste.
    }
coach-misses-trap =
    { $rival ->
        [you] { coach-better } Tiende una trampa que gana en { count-moves }, y no puedes escapar.
       *[other] { coach-better } Tiende una trampa que gana en { count-moves }, y { coach-rival } no puede escapar.
    }
coach-misses-squeeze =
    { $lacks ->
        [0]
            { $rival ->
                [you] { coach-better } Es una jugada de espera. Al final no tienes jugada segura y juegas bajo el hueco de la columna { $gap }, fila { $row }.
               *[other] { coach-better } Es una jugada de espera. Al final { coach-rival } no tiene jugada segura y juega bajo el hueco de la columna { $gap }, fila { $row }.
            }
        [1]
            { $rival ->
                [you] { coach-better } Hace un trío con hueco en la columna { $gap }, fila { $row }. Al final no tienes jugada segura y juegas debajo.
               *[other] { coach-better } Hace un trío con hueco en la columna { $gap }, fila { $row }. Al final { coach-rival } no tiene jugada segura y juega debajo.
            }
       *[other]
            { $rival ->
                [you] { coach-better } Prepara una línea con hueco en la columna { $gap }, fila { $row }. Al final no tienes jugada segura y juegas debajo.
               *[other] { coach-better } Prepara una línea con hueco en la columna { $gap }, fila { $row }. Al final { coach-rival } no tiene jugada segura y juega debajo.
            }
    }
coach-misses-forced-win =
    { $rival ->
        [you] { coach-better } Gana en { count-moves }, porque te quedas sin jugadas seguras.
       *[other] { coach-better } Gana en { count-moves }, porque { coach-rival } se queda sin jugadas seguras.
    }
coach-misses-prevents =
    { $rival ->
        [you] { coach-better } Frena un ataque ganador que podías haber empezado en la columna { $start }.
       *[other] { coach-better } Frena un ataque ganador que { coach-rival } podía haber empezado en la columna { $start }.
    }
coach-misses-waits =
    { $rival ->
        [you] { coach-better } Hace un trío con hueco en la columna { $gap }, fila { $row }. Si luego juegas justo bajo ese hueco, pierdes.
       *[other] { coach-better } Hace un trío con hueco en la columna { $gap }, fila { $row }. Si luego { coach-rival } juega justo bajo ese hueco, pierde.
    }
coach-misses-denies =
    { $rival ->
        [you] { coach-better } Ocupa una casilla donde podías haber hecho un trío.
       *[other] { coach-better } Ocupa una casilla donde { coach-rival } podía haber hecho un trío.
    }
coach-misses-centre = { coach-better } Es más central que la columna { $column }, así que una ficha ahí entra en más líneas de cuatro.
coach-misses-prepares =
    { $rival ->
        [you] { coach-better } Prepara un ataque. Si lo ignoras, una ficha en la columna { $start } lleva a la victoria.
       *[other] { coach-better } Prepara un ataque. Si { coach-rival } lo ignora, una ficha en la columna { $start } lleva a la victoria.
    }
coach-plain-slower =
    La columna { $column } también gana, en { $slow } { $slow ->
        [one] jugada
       *[other] jugadas
    }. La columna { $better } gana en { $fast }.
coach-plain-sooner =
    Contra un juego perfecto, toda columna pierde. La columna { $better } resiste { $slow } { $slow ->
        [one] jugada
       *[other] jugadas
    }, y la columna { $column }, { $fast }.
coach-plain-win-to-draw = Esto es difícil de ver. Con juego perfecto, la columna { $better } acaba ganando, pero la columna { $column } solo empata.
coach-plain-win-to-loss = Esto es difícil de ver. Con juego perfecto, la columna { $better } acaba ganando, pero la columna { $column } pierde.
coach-plain-draw-to-loss = Esto es difícil de ver. Con juego perfecto, la columna { $better } empata, pero la columna { $column } acaba perdiendo.

## The coach: the reply that a move allows

coach-answer =
    { $reply ->
        [top] encima
       *[other] en la columna { $reply }
    }
coach-allows-four =
    { $gain ->
        [longer]
            { $rival ->
                [you] La columna { $column } te deja hacer cuatro { coach-direction }. Había que bloquear en la columna { $better }, aunque la partida ya estaba perdida.
               *[other] La columna { $column } deja a { coach-rival } hacer cuatro { coach-direction }. Había que bloquear en la columna { $better }, aunque la partida ya estaba perdida.
            }
       *[better]
            { $rival ->
                [you] La columna { $column } te deja hacer cuatro { coach-direction }. Había que bloquear en la columna { $better }.
               *[other] La columna { $column } deja a { coach-rival } hacer cuatro { coach-direction }. Había que bloquear en la columna { $better }.
            }
    }
coach-allows-on-top =
    { $rival ->
        [you] La columna { $column } te deja ganar justo encima. { coach-better }
       *[other] La columna { $column } deja a { coach-rival } ganar justo encima. { coach-better }
    }
coach-allows-open-three =
    { $rival ->
        [you] La columna { $column } te deja jugar { coach-answer } y hacer un trío { coach-direction } con los dos lados libres. { coach-better }
       *[other] La columna { $column } deja a { coach-rival } jugar { coach-answer } y hacer un trío { coach-direction } con los dos lados libres. { coach-better }
    }
coach-allows-fork =
    { $rival ->
        [you] La columna { $column } te deja jugar { coach-answer } y tener dos formas de ganar a la vez. { coach-better }
       *[other] La columna { $column } deja a { coach-rival } jugar { coach-answer } y tener dos formas de ganar a la vez. { coach-better }
    }
coach-allows-stack =
    { $rival ->
        [you] La columna { $column } te deja jugar { coach-answer } y tener dos formas de ganar, una sobre otra. { coach-better }
       *[other] La columna { $column } deja a { coach-rival } jugar { coach-answer } y tener dos formas de ganar, una sobre otra. { coach-better }
    }
coach-allows-chain =
    { $rival ->
        [you] La columna { $column } te deja jugar { coach-answer } y ganar con una amenaza tras otra. { coach-better }
       *[other] La columna { $column } deja a { coach-rival } jugar { coach-answer } y ganar con una amenaza tras otra. { coach-better }
    }
coach-allows-trap =
    { $rival ->
        [you] La columna { $column } te deja jugar { coach-answer } y tender una trampa que gana en { count-moves }. { coach-better }
       *[other] La columna { $column } deja a { coach-rival } jugar { coach-answer } y tender una trampa que gana en { count-moves }. { coach-better }
    }
coach-allows-squeeze =
    { $mover ->
        [you] La columna { $column } deja a { coach-rival } esperar hasta que te quedes sin jugadas seguras y juegues bajo el hueco de la columna { $gap }, fila { $row }. { coach-better }
       *[other]
            { $rival ->
                [you] La columna { $column } te deja esperar hasta que { coach-mover } se quede sin jugadas seguras y juegue bajo el hueco de la columna { $gap }, fila { $row }. { coach-better }
               *[other] La columna { $column } deja a { coach-rival } esperar hasta que { coach-mover } se quede sin jugadas seguras y juegue bajo el hueco de la columna { $gap }, fila { $row }. { coach-better }
            }
    }
coach-allows-forced-win =
    { $rival ->
        [you] La columna { $column } te deja jugar { coach-answer } y ganar en { count-moves }. { coach-better }
       *[other] La columna { $column } deja a { coach-rival } jugar { coach-answer } y ganar en { count-moves }. { coach-better }
    }
coach-allows-waits =
    { $rival ->
        [you] La columna { $column } te deja jugar { coach-answer } y hacer un trío con hueco en la columna { $gap }, fila { $row }. { coach-better }
       *[other] La columna { $column } deja a { coach-rival } jugar { coach-answer } y hacer un trío con hueco en la columna { $gap }, fila { $row }. { coach-better }
    }
coach-throws-away =
    { $mover ->
        [you] La columna { $column } cae justo bajo tu propio hueco ganador, así que { coach-rival } puede bloquearlo. { coach-better }
       *[other]
            { $rival ->
                [you] La columna { $column } cae justo bajo el propio hueco ganador de { coach-mover }, así que puedes bloquearlo. { coach-better }
               *[other] La columna { $column } cae justo bajo el propio hueco ganador de { coach-mover }, así que { coach-rival } puede bloquearlo. { coach-better }
            }
    }
coach-gap-headline = Este hueco decidió la partida.
coach-gap-made = Nació en la jugada { $number }, en la columna { $gap }, fila { $row }.
coach-gap-parity =
    { $parity ->
        [even] pares
       *[odd] impares
    }
coach-gap-rows =
    { $mover ->
        [you] Las filas { coach-gap-parity } son tuyas.
       *[other] Las filas { coach-gap-parity } son de { coach-mover }.
    }
coach-gap-out-of-moves =
    { $rival ->
        [you] Te quedas sin jugadas seguras y tienes que jugar debajo.
       *[other] { coach-rival } se queda sin jugadas seguras y tiene que jugar debajo.
    }
coach-gap-forced =
    { $rival ->
        [you] Al final tuviste que bloquear justo debajo.
       *[other] Al final { coach-rival } tuvo que bloquear justo debajo.
    }

## The coach: the first step of a hint, which names no column

coach-nudge-win =
    { $mover ->
        [you] Puedes ganar con esta jugada.
       *[other] { coach-mover } puede ganar con esta jugada.
    }
coach-nudge-open-three =
    { $mover ->
        [you] Puedes hacer un trío con los dos lados libres.
       *[other] { coach-mover } puede hacer un trío con los dos lados libres.
    }
coach-nudge-fork =
    { $mover ->
        [you] Puedes crear dos formas de ganar a la vez.
       *[other] { coach-mover } puede crear dos formas de ganar a la vez.
    }
coach-nudge-stack =
    { $mover ->
        [you] Puedes crear dos formas de ganar, una sobre otra.
       *[other] { coach-mover } puede crear dos formas de ganar, una sobre otra.
    }
coach-nudge-chain =
    { $mover ->
        [you] Puedes ganar con una amenaza tras otra.
       *[other] { coach-mover } puede ganar con una amenaza tras otra.
    }
coach-nudge-trap =
    { $mover ->
        [you] Puedes tender una trampa sin salida.
       *[other] { coach-mover } puede tender una trampa sin salida.
    }
coach-nudge-squeeze =
    { $rival ->
        [you] Te pueden dejar sin jugadas seguras.
       *[other] Se puede dejar a { coach-rival } sin jugadas seguras.
    }
coach-nudge-waiting-threat =
    { $mover ->
        [you] Puedes hacer un trío ahora, con un hueco para después.
       *[other] { coach-mover } puede hacer un trío ahora, con un hueco para después.
    }
coach-nudge-attack =
    { $mover ->
        [you] Puedes preparar un ataque.
       *[other] { coach-mover } puede preparar un ataque.
    }
coach-nudge-block =
    { $rival ->
        [you] Amenazas con ganar.
       *[other] { coach-rival } amenaza con ganar.
    }
coach-nudge-only-safe =
    { $rival ->
        [you] Todas las columnas menos una te dejan ganar justo encima.
       *[other] Todas las columnas menos una dejan a { coach-rival } ganar justo encima.
    }
coach-nudge-danger =
    { $rival ->
        [you] Tienes un ataque listo. ¿Qué lo frena?
       *[other] { coach-rival } tiene un ataque listo. ¿Qué lo frena?
    }
coach-nudge-rivals-cell =
    { $rival ->
        [you] Podrías hacer un trío enseguida. Llega tú antes.
       *[other] { coach-rival } podría hacer un trío enseguida. Llega tú antes.
    }
coach-nudge-centre = Mira cerca del centro, donde hay más formas de hacer cuatro.
coach-nudge-others-lose = Cuidado: casi todas las jugadas pierden.
coach-nudge-plain-win =
    { $mover ->
        [you] Con el mejor juego, ganas en { count-moves }.
       *[other] Con el mejor juego, { coach-mover } gana en { count-moves }.
    }
coach-nudge-plain-draw =
    { $mover ->
        [you] Con el mejor juego, puedes empatar.
       *[other] Con el mejor juego, { coach-mover } puede empatar.
    }
coach-nudge-no-safe-column = No queda ninguna columna segura.
coach-nudge-plain-loss =
    { $rival ->
        [you] Puedes forzar la victoria, así que retrásala todo lo posible.
       *[other] { coach-rival } puede forzar la victoria, así que retrásala todo lo posible.
    }

## The coach: the review in the terminal

coach-table-move = Jugada
coach-table-player = Jugador
coach-table-column = Columna
coach-table-label = Tipo
coach-table-worth = Valor
coach-table-better = Mejor
coach-table-reason = Motivo
coach-table-moment = Momento { $moment } de { $moments }, antes de la jugada { $number }: { $label }
coach-table-line = La secuencia, por columnas: { $columns }.

## The review

review-loading = El entrenador se está cargando…
review-starts-by-itself = El repaso empieza en cuanto llegue.
review-opening = Repasando la partida…
review-progress =
    { $known } de { $moves } { $moves ->
        [one] jugada revisada
       *[other] jugadas revisadas
    }.
review-checking = Revisando esta jugada…
review-none-better = Ninguna columna es mejor que la { $column }.
review-step-back = Retrocede para ver cómo pasó.
review-try-a-line = Suelta una ficha para probar otra idea.
review-moment-count =
    { $moments } { $moments ->
        [one] momento
       *[other] momentos
    }
review-moment = Momento { $moment } de { $moments }
review-move = Jugada { $number }
review-spoken = { $place }.
review-spoken-move = Jugada { $number }: { $label }.
review-spoken-own-line = Tu idea: { $label }.

## The review: trying a move again

retry-side = Juegas con { coach-colour }.
retry-win =
    { $moves ->
        [one] Gana con una jugada
       *[other] Gana en { $moves } jugadas
    }
retry-block = Busca el bloqueo
retry-play-safe = Busca una columna segura
retry-stop =
    { $motif ->
        [open-three] Frena el trío abierto
        [fork] Frena la tenaza
        [trap] No caigas en la trampa
        [squeeze] No te quedes sin jugadas
       *[other] Frena el ataque
    }
retry-hold-out = Resiste más
retry-keep-win = No dejes de ganar
retry-hold-draw = Salva el empate
retry-improve = Busca una jugada mejor
retry-lost-already = La partida ya estaba perdida, así que esto es para practicar.
retry-block-advice = { coach-rival } está a punto de hacer cuatro.
retry-play-safe-advice = Mira la casilla justo encima de donde cae tu ficha.
retry-other-column = La columna { $column } no funcionó. ¿Cuál sí?
retry-won = ¡Ganaste!
retry-won-detail = Esa es la victoria que escondía la partida.
retry-blocked = ¡Bloqueado!
retry-stopped = ¡Lo frenaste!
retry-right = ¡Eso es!
retry-lost-anyway = Pero la partida ya estaba perdida: { coach-rival } aún puede ganar en { count-moves }.
retry-goes-on = Es mejor que la jugada de la partida.

## The review: its screen

review-percent = { $percent } %
review-own-line = Tu idea
review-show-me = Muéstrame
review-next-moment = Otro momento
moves-title = Jugadas
moves-none = Aún no hay jugadas.
moves-branch = Tu idea, desde la jugada { $number }
review-losing-move = La jugada que pierde
review-deciding-gap = El hueco decisivo
review-fill-it-up = Llenar
review-learn-line = Aprender la línea

## Show threats

threats-title = Amenazas
threats-hide = Ocultar amenazas
threats-show = Mostrar amenazas
threats-ready = Rellena: una ficha puede caer ahí ahora y ganar.
threats-waiting = Sin rellenar: espera a que se llene la casilla de abajo.
threats-rows = Un triángulo está en una fila impar, y un cuadrado en una par.
threats-help = En Ajustes puedes marcar cada casilla donde un jugador haría cuatro. Una partida con las marcas cuenta como jugada con ayuda.

## Lessons

lesson-title =
    { $lesson ->
        [make-four] Haz cuatro
        [block] Bloquea
        [under-threat] No juegues debajo
        [open-three] Trío abierto
        [fork] La tenaza
        [stack] Torre de amenazas
        [centre] El centro
        [chain] Cadenas de amenazas
        [seven] La forma del 7
        [squeeze] Sin jugadas
        [odd-and-even] Filas pares e impares
        [follow-up] Responde encima
        [odd-against-even] Impar contra par
        [same-column] Una columna, dos amenazas
        [spoil-the-count] Rompe la cuenta
        [finish] Remata la partida
       *[opening] Cómo empezar
    }
lesson-scene-headline =
    { $scene ->
        [make-four-1] Cuatro en fila
        [make-four-2] Cuatro hacia arriba
        [make-four-3] Cuatro en diagonal
        [block-1] { coach-rival } tiene tres
        [block-2] Tapa tú el hueco antes
        [block-3] Mira también las diagonales
        [under-threat-1] Una amenaza en el aire
        [under-threat-2] No le pongas el escalón
        [under-threat-3] Juega en otro lado
        [open-three-1] Dos, con sitio para crecer
        [open-three-2] Tres, con dos lados libres
        [open-three-3] Un bloqueo no basta
        [fork-1] Donde se cruzan dos líneas
        [fork-2] Dos amenazas a la vez
        [fork-3] Un bloqueo no basta
        [stack-1] Una ficha, dos líneas
        [stack-2] Un hueco sobre otro
        [stack-3] Su bloqueo es tu escalón
        [centre-1] La esquina es estrecha
        [centre-2] En el centro hay sitio
        [centre-3] Más arriba, aún mejor
        [chain-1] Crea una amenaza
        [chain-2] { coach-rival } no tiene opción
        [chain-3] Ahora, dos a la vez
        [chain-4] La cadena gana
        [seven-1] ¿Ves el 7?
        [seven-2] Un 7 apila dos amenazas
        [seven-3] Sube hasta ellas
        [squeeze-1] La columna que nadie quiere
        [squeeze-2] Gasta las jugadas seguras
        [squeeze-3] No queda otro sitio
        [odd-and-even-1] ¿Empiezas? Filas impares
        [odd-and-even-2] Luego espera
        [odd-and-even-3] ¿Vas después? Filas pares
        [odd-and-even-4] Y espera otra vez
        [opening-1] Empieza en el centro
        [opening-2] ¿Encima? Haz lo mismo
        [opening-4] Vigila la fila de abajo
        [follow-up-1] Responde encima
        [follow-up-2] Las filas pares son tuyas
        [follow-up-3] El hueco llega a ti
        [odd-against-even-1] Impar contra par
        [odd-against-even-2] Llena el resto
        [odd-against-even-3] Gana la impar
        [same-column-1] { coach-rival } espera
        [same-column-2] Métete debajo
        [same-column-3] Cuenta la de abajo
        [spoil-the-count-1] La cuenta va contra ti
        [spoil-the-count-2] Rompe la cuenta
        [spoil-the-count-3] ¡Salvada!
        [opening-3] No siempre el centro
        [finish-1] Conserva la victoria
       *[opening-5] Cierra un lado
    }
lesson-scene =
    { $scene ->
        [make-four-1] Pon cuatro de tus fichas en línea y ganas.
        [make-four-2] Una línea puede ir hacia arriba.
        [make-four-3] También puede ir en diagonal. Son las más difíciles de ver.
        [block-1] Tres fichas y un hueco son una amenaza. Una ficha más gana.
        [block-2] Pon tu ficha en el hueco y se acabó la amenaza.
        [block-3] Antes de cada jugada, piensa: ¿dónde podría hacer cuatro { coach-rival }?
        [under-threat-1] { coach-rival } necesita el hueco de la columna 4, pero aún no lo alcanza.
        [under-threat-2] Si llenas la casilla bajo el hueco, { coach-rival } gana encima.
        [under-threat-3] Mientras esa casilla siga vacía, { coach-rival } no puede usar el hueco.
        [open-three-1] Tienes dos juntas, y los dos lados están libres.
        [open-three-2] Ahora puedes hacer cuatro por la izquierda o por la derecha.
        [open-three-3] { coach-rival } cierra un lado, y tú ganas por el otro.
        [fork-1] La casilla marcada está en dos líneas tuyas: una vertical y una diagonal.
        [fork-2] Una ficha crea una amenaza en las dos líneas. Eso es una tenaza.
        [fork-3] { coach-rival } bloquea una amenaza, y tú ganas con la otra.
        [stack-1] La casilla marcada está en tu fila y en tu diagonal.
        [stack-2] Tus dos amenazas están en la columna 5.
        [stack-3] { coach-rival } debe tapar el hueco de abajo, así que ganas encima.
        [centre-1] Una ficha aquí solo entra en 3 formas de hacer cuatro.
        [centre-2] Una ficha aquí entra en 7 formas de hacer cuatro.
        [centre-3] Aquí la fila 3 entra en 11. Más formas dan más amenazas después.
        [chain-1] Una amenaza hay que bloquearla, así que sabes lo que viene.
        [chain-2] { coach-rival } bloquea, y te toca otra vez.
        [chain-3] La ficha que ganaste te ayuda a crear dos amenazas.
        [chain-4] Sigue creando amenazas hasta tener dos a la vez.
        [seven-1] Tres en fila y tres en diagonal comparten una esquina. Puede mirar a cualquier lado.
        [seven-2] Las dos líneas acaban en la columna 2, una sobre otra.
        [seven-3] Cuando la columna llegue a ellas, { coach-rival } solo podrá bloquear una.
        [squeeze-1] Si { coach-rival } juega en la columna 6, ganas encima.
        [squeeze-2] Tú tampoco juegues en esa columna, y ocupa la última casilla libre.
        [squeeze-3] Nadie puede pasar. { coach-rival } tiene que jugar bajo tu amenaza.
        [odd-and-even-1] Si empezaste tú, crea una amenaza que espere en la fila 3 o 5.
        [odd-and-even-2] Al llenarse el tablero, las filas impares suelen ser para quien empezó.
        [odd-and-even-3] Si no empezaste tú, créala en la fila 2, 4 o 6.
        [odd-and-even-4] Las filas pares suelen ser para quien no empezó.
        [opening-1] Es la única primera jugada que puede ganar contra un juego perfecto.
        [opening-2] Si { coach-rival } juega encima de ti, haz lo mismo. Te tocan las filas impares.
        [opening-4] Dos juntas aquí abajo pueden volverse un trío abierto.
        [follow-up-1] Juegas en segundo lugar. Responde a cada ficha en la misma columna.
        [follow-up-2] { coach-rival } se queda las filas 1, 3 y 5, y tú las 2, 4 y 6.
        [follow-up-3] Tu hueco está en una fila par, así que te toca a ti.
        [odd-against-even-1] Empezaste tú y esperas en una fila impar. { coach-rival } espera en una par.
        [odd-against-even-2] No juegues bajo ninguno de los dos huecos y llena las otras columnas.
        [odd-against-even-3] { coach-rival } se queda antes sin jugadas. Una amenaza impar vence a una par de otra columna.
        [same-column-1] Esta amenaza está en una fila de { coach-rival }. Si nadie la toca, gana.
        [same-column-2] Haz una amenaza más abajo en la misma columna.
        [same-column-3] Una columna se llena desde abajo, así que la amenaza de arriba llega tarde.
        [spoil-the-count-1] { coach-rival } empezó y espera en una fila impar. Si nada cambia, pierdes.
        [spoil-the-count-2] Haz tu propia amenaza en fila impar, en otra columna.
        [spoil-the-count-3] Con dos columnas cerradas, { coach-rival } se queda antes sin jugadas y pierde su amenaza.
        [opening-3] Tras una respuesta en la columna 2, 3, 5 o 6, el centro tira la victoria. Juega más afuera.
        [finish-1] Cada partida ya está ganada y empieza más lejos del final. La última es el tablero vacío.
       *[opening-5] Juega enseguida justo a su lado, antes de que sea tarde.
    }
lesson-task =
    { $task ->
        [block] Frena a { coach-rival }
        [stay-safe] Elige una columna segura
        [stop-open-three] Frena el trío abierto
        [most-fours] Ocupa la mejor casilla
        [keep-win] Gana la partida
        [hold-draw] Salva el empate
       *[open] Busca el mejor comienzo
    }
lesson-advice =
    { $topic ->
        [make-four] Busca tres fichas tuyas y un hueco.
        [open-three] Haz un trío con sitio a los dos lados.
        [fork] Busca una ficha que cree dos amenazas.
        [stack] Crea dos amenazas en una columna.
        [chain] Crea una amenaza con cada jugada, y termina con dos.
        [seven] Termina el 7 y sube hasta sus huecos.
        [squeeze] Deja a { coach-rival } solo una jugada bajo tu amenaza.
        [opening] { coach-rival } olvidó vigilar la fila de abajo.
        [block] ¿Dónde podría hacer cuatro { coach-rival }?
        [stay-safe] No juegues justo bajo un hueco de { coach-rival }.
        [stop-open-three] { coach-rival } va a hacer un trío con los dos lados libres.
        [most-fours] ¿Qué casilla entra en más formas de hacer cuatro?
        [follow-up] Responde a cada ficha en la misma columna, hasta el final.
        [odd-and-even] Haz una amenaza en una de tus filas y espera.
        [odd-against-even] Conserva tu amenaza impar y aguanta más que la par.
        [same-column] Haz una amenaza debajo de la otra y espera.
        [spoil-the-count] Haz una amenaza en fila impar, en otra columna.
        [finish] { coach-rival } se defiende sin fallos. No dejes escapar la victoria.
       *[open] Empiezas tú. ¿Qué columna conserva la victoria?
    }
lesson-right =
    { $task ->
        [block] Tapaste el hueco a tiempo.
        [stay-safe] { coach-rival } no puede ganar encima de esa.
        [stop-open-three] Ya no hay sitio para un trío abierto.
        [keep-win] Conservaste la victoria hasta el final.
        [hold-draw] Salvaste una partida que parecía perdida.
       *[open] Así sigues con ventaja.
    }
lesson-let-go =
    { $task ->
        [hold-draw] Así se escapa el empate
       *[keep-win] Así se escapa la victoria
    }
lesson-most-fours =
    Esa casilla entra en { $fours } { $fours ->
        [one] forma
       *[other] formas
    } de hacer cuatro.
lesson-fewer-fours =
    Esa casilla { $fours ->
        [one] solo entra en 1 forma
       *[other] entra en { $fours } formas
    } de hacer cuatro. Otra tiene más.
lesson-finished = ¡Lección lista!
lesson-place = { $number } de { $count }
lesson-watch = Mira
lesson-next = Seguir
lesson-try = Ahora tú
lesson-following = Otra lección
lesson-play-perfect = Jugar contra Perfecto

## Puzzles and exercises on the board

drill-win-in =
    { $moves ->
        [one] Haz cuatro
       *[other] Gana en { $moves } jugadas
    }
drill-defend = Busca la única defensa
drill-play-win = Juegas con { coach-mover }. Solo una columna lo logra.
drill-play-defend = Juegas con { coach-mover }. Todas las demás columnas pierden.
drill-play-own = Juegas con { coach-mover }. Esto pasó en una de tus partidas.
drill-checking = A ver…
drill-right-so-far = ¡Bien! Sigue así
drill-right = ¡Eso es!
drill-solved = ¡Resuelto!
drill-made-four = Hiciste cuatro.
drill-beat-defence = Venciste a la mejor defensa.
drill-wrong = Esa no
drill-not-four = Eso no son cuatro
drill-fills-board = Esa jugada llena el tablero sin hacer línea.
drill-wins-on-top = Eso fue justo bajo una amenaza, así que { coach-rival } gana encima.
drill-wins-now = { coach-rival } hace cuatro en la columna { $reply }.
drill-wins-soon = { coach-rival } responde en la columna { $reply } y gana en { count-moves }.
drill-wins-later = { coach-rival } responde en la columna { $reply } y ahora lleva ventaja.
drill-draws = { coach-rival } responde en la columna { $reply } y ahora puede empatar.
drill-lasts-longer = { coach-rival } responde en la columna { $reply }. Aún puedes ganar, pero no tan rápido.

## The daily puzzle

daily-title = Reto del día
daily-share-button = Comparte tu resultado
daily-streak =
    { $days ->
        [one] 1 día seguido
       *[other] { $days } días seguidos
    }
daily-open = Uno nuevo cada día
daily-solved =
    { $tries ->
        [one] Resuelto al primer intento
       *[other] Resuelto en { $tries } intentos
    }
daily-solved-with-hint = Resuelto con una pista
daily-share =
    Reto diario de Conecta 4, { $date }
    { $squares }
    { $streak ->
        [one] 1 día seguido
       *[other] { $streak } días seguidos
    }

## The Learn page, and the screen of a puzzle

learn-title = Aprende
learn-rating = Puntos de retos
learn-own = De tus partidas
learn-wins = Busca cómo ganar
learn-defences = Defiende
learn-lessons = Lecciones
learn-chapter =
    { $chapter ->
        [odd-and-even] Pares e impares
        [beat-perfect] Vence a Perfecto
       *[tactics] Primeros pasos y táctica
    }
learn-start = Empezar
learn-continue = Seguir
learn-finished = Hecho
learn-next-puzzle = Siguiente reto
learn-more-puzzles = Más retos
learn-difficulty = Dificultad
learn-difficulty-value = cerca de { $rating }
learn-match-me = Mejora a la vez que tú
learn-your-rating = Tus puntos: { $rating }
learn-rating-change = Tus puntos: { $rating } ({ $change })
puzzle-themes = Temas
puzzle-replay = Repetir
puzzle-theme =
    { $theme ->
        [open-three] Trío abierto
        [fork] Tenaza
        [stack] Torre de amenazas
        [chain] Cadena
        [trap] Trampa
        [odd-threat] Amenaza impar
        [even-threat] Amenaza par
        [block] Bloqueo
        [defence] Defensa
       *[four] Haz cuatro
    }
puzzle-idea =
    { $theme ->
        [open-three] Un trío abierto: solo se puede tapar un extremo.
        [fork] Una tenaza: una ficha hizo dos amenazas.
        [stack] Una torre: tapar la amenaza de abajo te dio la de arriba.
        [chain] Una cadena: una amenaza tras otra, y luego dos a la vez.
        [trap] Una trampa: una jugada tranquila que no dejó salida.
        [odd-threat] Una amenaza impar: esperó hasta que no quedó jugada segura.
        [even-threat] Una amenaza par: esperó hasta que no quedó jugada segura.
        [block] Un bloqueo: llenaste el hueco a tiempo.
        [defence] Una defensa: frenaste el ataque antes de que empezara.
       *[four] Hiciste cuatro.
    }
opening-title = Aperturas
opening-side =
    { $side ->
        [second] Aperturas: respondes tú
       *[first] Aperturas: empiezas tú
    }
opening-known = Sabes { $known } de { $lines }
opening-due = Líneas para hoy: { $lines }.
opening-none-due = Las líneas de hoy están hechas.
opening-from-game = Una viene de una partida tuya.
opening-answer = Líneas tras la columna { $column }: { $dots } de 3 puntos
opening-next = Otra línea
opening-one-more = Una más
opening-learn = Nueva: juega la columna { $column }
opening-recall = ¿Cuál es tu jugada?
opening-answered = { coach-rival } jugó en la columna { $column }.
opening-you-start = Empiezas tú.
opening-other-move = No es esta línea
opening-other-move-detail = Esa jugada es igual de buena, pero la línea sigue con otra.
opening-done = ¡Línea hecha!
opening-done-detail =
    { $side ->
        [second] Ninguna jugada se lo pone más difícil al rival.
       *[first] Jugando bien, la partida ya es tuya.
    }
opening-nudge =
    { $part ->
        [left] Mira a la izquierda.
        [right] Mira a la derecha.
       *[centre] Está en el centro.
    }

## The progress page

progress-title = Tu progreso
progress-summary =
    { $puzzles ->
        [one] 1 reto resuelto
       *[other] { $puzzles } retos resueltos
    }
progress-accuracy = Precisión
progress-percent = { $percent } %
progress-accuracy-note =
    { $games ->
        [0] Juega una partida y el entrenador la medirá.
        [one] En tu primera partida.
       *[other] Tus últimas { $games } partidas y su promedio.
    }
progress-rating-note =
    { $puzzles ->
        [0] Resuelve un reto para cambiar tus puntos.
        [one] Tras 1 reto.
       *[other] Tras { $puzzles } retos.
    } La dificultad de un reto se estima según cómo les va en él a los niveles de la máquina.
progress-graph = Pasó de { $first } a { $last }.
progress-mistake = Tu error más común
progress-mistake-count =
    { $out_of ->
        [one] Apareció en tu última partida.
       *[other] Apareció en { $games } de tus últimas { $out_of } partidas.
    }
progress-practise = Practícalo
progress-best = Récord: { $days }
progress-this-week = { $change } esta semana
progress-days = Retos diarios
progress-stars = Estrellas

## Positions that cannot be read

position-blank = Aquí no hay ninguna posición. Escribe jugadas como 4453, un enlace o un tablero.
position-too-long = Eso es demasiado largo para ser una posición.
position-not-in-link = Ese enlace no contiene ninguna posición.
position-link-cut-off = Ese enlace se cortó antes de sus jugadas. Pide el enlace completo.
position-link-first = Ese enlace está dañado: no dice quién empezó.
position-link-setup = Ese enlace está dañado: no dice cuántas fichas se colocaron.
position-link-board = Ese enlace está dañado: no indica un tablero que exista en este juego.
position-number = Una hoja de cálculo convirtió estas jugadas en un número, así que pueden faltar algunas.
position-column-full = La jugada { $number } va en la columna { $column }, que ya está llena.
position-game-over = La jugada { $number } llega tras el final de la partida.
position-not-allowed = La jugada { $number } no está permitida en este tablero.
position-zero = La jugada { $number } es un 0, pero las columnas van del 1 al 7.
position-past-six = La jugada { $number } es demasiado alta: aquí las columnas van del 0 al 6.
position-not-a-column = La jugada { $number } es «{ $written }», pero las columnas van del 1 al 7.
position-wrong-row = La jugada { $number } dice fila { $written }, pero esa ficha cae en la fila { $row }.
board-row-length =
    La línea { $line } tiene { $cells } { $cells ->
        [one] casilla
       *[other] casillas
    }, pero una fila tiene 7.
board-row-count =
    Ese tablero tiene { $rows } { $rows ->
        [one] fila
       *[other] filas
    }. Escribe las 6, o solo las que tienen fichas.
board-missing-row = A ese tablero le falta una fila.
board-wrong-size = La línea { $line } no encaja en un tablero de { $width } × { $height }.
board-cell-count =
    Ese tablero tiene { $cells } { $cells ->
        [one] casilla
       *[other] casillas
    }, pero un tablero tiene 42.
board-third-symbol = La línea { $line } tiene un «{ $symbol }», pero un tablero solo tiene dos tipos de ficha.
board-junk = La línea { $line } tiene una casilla que ni es ficha ni está vacía.
board-floating = La ficha de la fila { $row }, columna { $column } no tiene nada debajo.
board-opener-unknown = Ese tablero no muestra si empezó «{ $one }» o «{ $other }». Escribe las fichas de quien empezó como X, y las otras como O.
board-opener-absent = Ese tablero no tiene fichas «{ $symbol }», así que no pudieron empezar.
board-mover-absent = Ese tablero dice que le toca a «{ $symbol }», pero no tiene fichas así.
board-several = Aquí hay más de una posición, desde la línea { $line }. Escribe una cada vez.
board-count = Las fichas van { $opener } a { $other }, pero quien empieza tiene las mismas o una más.
board-played-on = Ninguna partida llega a ese tablero: se siguió jugando tras cuatro en línea.
board-no-order = Ninguna partida llega a ese tablero: no pudieron jugar por turnos.
board-too-many-orders = No se encontró un orden de jugadas para ese tablero. Escribe sus jugadas.

## The editor

editor-title = Prepara un tablero
editor-tap-to-add = Toca una columna para poner una ficha.
editor-tap-to-add-or-change = Toca para poner una ficha, o para cambiarla.
editor-tap-to-remove = Toca una ficha para quitarla.
editor-column-full = La columna { $column } está llena.
editor-to-move = Le toca a { colour }.
editor-who-is-next =
    { $discs ->
        [0] El tablero está vacío. ¿Quién empieza?
       *[other] { $discs } de cada color. ¿A quién le toca?
    }
editor-won = { colour } ya ganó.
editor-drawn = El tablero está lleno: es un empate.
editor-too-few =
    { colour } necesita { $discs } { $discs ->
        [one] ficha
       *[other] fichas
    } más.
editor-played-on = Se siguió jugando tras una victoria.
editor-too-many-orders = No se encontró un orden de jugadas para este tablero.
editor-no-order = Ninguna partida apila así las fichas.
editor-disc-is = La ficha de la fila { $row }, columna { $column } es { colour-of-disc }.
editor-removed = Se quitó la ficha de la fila { $row }, columna { $column }.
editor-pasted = Pegado.
editor-cleared = Borrado.
editor-undone = Deshecho.
editor-take-disc = Ficha { colour-of-disc }
editor-eraser = Goma
editor-add = Poner una ficha { colour-of-disc } en la fila { $row }, columna { $column }
editor-change = Cambiar la ficha { colour-of-disc } de la fila { $row }, columna { $column }
editor-remove = Quitar la ficha { colour-of-disc } de la fila { $row }, columna { $column }
editor-remove-top = Quitar la ficha de arriba de la columna { $column }
editor-best-move = Mejor jugada
editor-play = Jugar desde aquí
editor-review = Repaso
editor-clear = Vaciar
editor-paste = Pegar
editor-type = Escribir una posición
position-field = Jugadas, un enlace o un tablero
position-how = Escribe las columnas en el orden en que se jugaron, o pégalas.
position-discs =
    { $discs ->
        [one] Es 1 ficha.
       *[other] Son { $discs } fichas.
    }
position-set-up = Colocar
key-other-colour = Preparar un tablero: usar el otro color
key-remove = Preparar un tablero: quitar la ficha
key-paste = Preparar un tablero: pegar

## Playing a friend far away

online-code-length = Un código tiene 8 letras y cifras, como K7QM 2XPD.
online-code-character = Ningún código lleva «{ $character }». Revisa el código.
online-link-address = Eso no es la dirección de un servidor. Son como https://example.org o 192.168.1.5:4444.
online-link-no-code = Ese enlace no tiene un código tras un #, así que no es una invitación.
online-link-no-server = Un código solo no dice en qué servidor está la partida. Usa el enlace entero.
online-link-damaged = Ese enlace está dañado o cortado. Pide a tu amigo que lo envíe otra vez.
online-link-own = Ese es el enlace para tu amigo. Envíaselo, y te mandará otro de vuelta.
online-link-old = Ese enlace es de un momento anterior. Así está ahora la partida.
online-link-differs = Las jugadas de ese enlace no son las que tienes de esta partida.
online-reaction-hello = ¡Hola!
online-reaction-good-move = ¡Buena jugada!
online-reaction-wow = ¡Guau!
online-reaction-oops = ¡Uy!
online-reaction-thinking = Déjame pensar…
online-reaction-good-game = ¡Bien jugado!
online-refusal-seat-taken = Los dos puestos están ocupados, así que estás mirando.
online-refusal-withdrawn = Tu amigo ha retirado esta invitación.
online-refusal-not-seated = Solo los dos jugadores pueden hacer eso.
online-refusal-no-opponent = Tu amigo aún no ha entrado.
online-refusal-not-your-turn = No es tu turno.
online-refusal-column-full = Esa columna está llena. Elige otra columna.
online-refusal-illegal-move = Esa jugada no está permitida aquí.
online-refusal-game-over = La partida ya terminó.
online-refusal-game-not-over = La partida aún no ha terminado.
online-refusal-late = El tablero cambió antes, así que eso no contó.
online-refusal-nothing-to-take-back = No tienes ninguna jugada que deshacer.
online-refusal-already-declined = Tu amigo ya dijo que no.
online-refusal-not-asked = Nadie ha pedido deshacer una jugada.
online-refusal-not-organiser = Solo quien organiza puede hacer eso.
online-refusal-not-in-tournament = Eso no se puede hacer en un torneo.
online-refusal-tournament-full = Este torneo está lleno. Tiene { $players } plazas.
online-refusal-tournament-over = El torneo ha terminado.
online-refusal-too-few-players = Un torneo necesita al menos dos jugadores.
online-refusal-unknown-push-service = Este servidor no envía avisos al servicio de tu navegador.
online-refusal-too-many-tournaments = Se han creado demasiados torneos desde tu red. Espera un minuto.
online-refusal-no-such-room = No hay ninguna partida con ese código. Puede estar mal escrito, o la partida puede haber caducado.
online-refusal-damaged = La copia de esta partida en el servidor está dañada.
online-refusal-client-too-old = Esta versión de Conecta 4 es muy antigua para el servidor. Recarga la página o actualiza el programa.
online-refusal-server-too-old = El servidor es muy antiguo para esta versión de Conecta 4. Pide a quien lo administra que lo actualice.
online-refusal-bad-message = El servidor no pudo leer un mensaje.
online-refusal-unavailable = Ahora mismo no se puede acceder a las partidas.
online-refusal-cannot-store = El servidor no puede guardar partidas ahora mismo. Avisa a quien lo administra.
online-refusal-too-large = Un mensaje era más largo de lo que permite el servidor.
online-refusal-too-fast = Los mensajes llegaron más rápido de lo que permite el servidor.
online-refusal-too-slow = La conexión tardó demasiado en decir a qué partida iba.
online-refusal-not-reading = La conexión dejó de responder al servidor.
online-refusal-too-many-rooms = Se han empezado demasiadas partidas desde tu red. Espera un minuto.
online-refusal-too-many-wrong-codes = Han llegado demasiados códigos incorrectos desde tu red. Espera un minuto.
online-refusal-too-many-watchers = En esta partida no caben más espectadores.
online-refusal-too-many-sockets = Hay demasiadas partidas abiertas en tu red.
online-refusal-unknown = El servidor dijo algo que esta versión de Conecta 4 no entiende.
online-refusal-wrong-origin = Este servidor no acepta jugadores de ese sitio. Quien lo administra puede permitirlo con --origin.
online-no-site =
    Este es un servidor de Conecta 4 sin página propia.
    Para entrar en la partida, pega este enlace en la ventana de Conecta 4, o ejecuta: connect4 play --join LINK
online-here = { $name } está aquí.
online-away = { $name } no está.
online-offline = Estás sin conexión. Reintentando…
online-bad-certificate = Este dispositivo no confía en el certificado del servidor. Puede que haya caducado o que la hora de aquí esté mal.
online-back = Ya tienes conexión otra vez.
online-reacted = { $name }: { $reaction }
online-resigned = { $name } se rindió.
online-take-back-sent = Le pediste a { $name } que te deje deshacer tu jugada.
online-take-back-declined = { $name } prefiere seguir jugando.
online-taken-back = Se deshizo la jugada.
online-rematch-sent = Esperando la respuesta de { $name }…
online-rematch-declined = { $name } no quiere otra partida.
online-no-coach = No hay entrenador en las partidas a distancia con un amigo. Puedes repasar la partida después.
online-not-built = esta versión no tiene juego en línea: compílala con --features online
online-cannot-reach = no se puede jugar en { $server }: { $cause }
online-no-answer = el servidor no responde
online-terminal-invitation = Envía a tu amigo ese enlace, o el código { $code }. Esperando a tu amigo…
online-terminal-playing = Juegas contra { $friend }. Tus fichas son de color { colour-lower }.
online-terminal-take-back-asked = { $name } pide deshacer una jugada. Escribe sí o no, o sigue jugando.
online-terminal-come-back = Tu puesto queda guardado. Para volver: connect4 play --join '{ $link }'
online-terminal-send-link = Envía este enlace a tu amigo. Puede pegarlo en el juego o dárselo a connect4 play --join:
online-not-on-list = ninguna partida de tu lista tiene el código { $code }
online-resign-first = esa partida está en curso: ríndete primero, para que tu amigo no se quede esperando
online-remove-needs-force = hay algo de esa partida sin enviar: añade --force para quitarla igualmente
online-terminal-help =
    1 a 7    soltar una ficha en esa columna
    undo     pedir deshacer tu última jugada
    resign   rendirte en esta partida
    quit     salir por ahora y guardar tu puesto
    hello, nice, wow, oops, hmm, gg   enviar una reacción

## Friends far away, in the window and the page

online-invite = Invitar
online-title = Juega a distancia
online-your-name = Tu nombre
online-start = Invita a un amigo
online-start-detail = Abre un enlace, y a jugar
online-start-needs-server = Primero escribe abajo la dirección de un servidor
online-host = Crear en esta red
online-host-detail = Para un amigo en el mismo wifi
online-by-links = Jugar enviando enlaces
online-by-links-detail = Cada jugada es un enlace, sin servidor
online-have-code = Tengo un código
online-code-field = Código o enlace
online-code-how = Escribe el código de tu amigo, o pega su enlace.
online-open = Abrir
online-server = Servidor
online-games = Tus partidas
online-remove = Quitar de la lista
online-remove-question = Hay algo de esta partida que no se ha enviado. Si la quitas, tu amigo nunca lo recibirá.
online-remove-anyway = Quitar igualmente
online-keep = Conservarla
online-cannot-host = Esta ventana no puede crear una partida. Puede que ya lo haga otra, o que su puerto esté en uso.
online-no-local-network = Este ordenador no está en ninguna red local, así que tu amigo no puede llegar a él. Conéctate al wifi y vuelve a intentarlo.
online-connecting = Conectando…
online-unreachable = No se puede acceder a esta partida
online-seat-kept = Tu sitio se guarda hasta que lo quites.
online-waiting = Esperando a tu amigo…
online-move-meanwhile = Ya puedes hacer la primera jugada.
online-invited = Un amigo te invita a jugar
online-invited-by = { $name } te invita a jugar
online-join = Entrar
online-send-link = Enviar el enlace
online-show-invitation = Mostrar la invitación
online-send-move = Enviar tu jugada
online-move-then-send = Haz tu jugada y luego envíasela a tu amigo.
online-send-again = Reenviar el enlace
online-picture = Un código QR del enlace
online-you = Tú
online-card-here = Aquí
online-card-away = Ausente
online-card-by-links = Por enlaces
online-card-empty = Aún no llega
online-card = { $name }, { $status }, { count-wins }
online-offline-playing = Estás sin conexión. Tus jugadas se enviarán cuando vuelvas.
online-offline-clock = No tienes conexión y el reloj sigue. Reintentando…
online-offline-unsent = No tienes conexión. Tu jugada está guardada, pero aún no se ha enviado.
online-server-away = El servidor no responde. Reintentando…
online-watching = Estás mirando.
online-watchers =
    { $count ->
        [one] 1 persona está mirando.
       *[other] { $count } personas están mirando.
    }
online-take-back-asked = { $name } pide deshacer una jugada.
online-rematch-asked = { $name } quiere otra partida. ¿Y tú?
online-last-game = La última partida terminó. { $result }
online-leave = Salir
online-react = Reacción
online-resign = Rendirse
online-resign-question = ¿Te rindes? Tu amigo gana la partida.
online-give-up = Me rindo
online-play-on = Seguir
online-row-turn = Te toca
online-row-their-turn = Le toca
online-row-asked = Esperando tu respuesta
online-row-unsent = Tu jugada aún no se envió
online-row-withdrawing = Aún no se ha retirado
online-row-result = Mira cómo terminó
online-banner = { $name } · { $state }
online-window-title = ({ $games }) Te toca · { $title }
clock-title = Reloj
clock-two-players = Dos jugadores, con reloj
clock-none = Sin reloj
clock-days = { $days ->
    [one] 1 día
   *[other] { $days } días
    }
clock-days-each = { $time } por jugada
clock-minutes = Reloj { $clock }
clock-how = 3 + 2 son tres minutos para cada uno, y dos segundos más por jugada.
clock-play = Jugar
clock-out-of-time = A { $name } se le acabó el tiempo.
clock-hours = { $hours } h { $minutes } min
clock-face = A { $name } le queda { $time }
clock-seconds-left = { $seconds ->
    [one] Queda 1 segundo
   *[other] Quedan { $seconds } segundos
    }
online-options = Tablero y reloj
online-options-done = Listo
online-setup = { $board } · { $clock }
online-friend-starts = Mi amigo
online-nudge = Enviar el enlace a { $name }
online-nudge-message = Ya he jugado en nuestra partida de { title }, te toca: { $link }
online-alerts-on = Avísame cuando me toque
online-alerts-off = Dejar de avisarme
online-alerts-refused = Este navegador no permite notificaciones del juego.
tournament-title = Torneo
tournament-new = Organizar un torneo
tournament-new-detail = Para una clase o un club
tournament-create = Crear el torneo
tournament-rounds = Rondas
tournament-round = Ronda { $round } de { $rounds }
tournament-games-left = Partidas en juego: { $games }
tournament-next-round = Próxima ronda en { $seconds } s
tournament-needs-players = Esperando a que vuelvan los jugadores
tournament-over = Clasificación final
tournament-standings = Clasificación
tournament-players = Jugadores: { $players }
tournament-standing = Puesto { $place }, { $name }, puntos: { $points }
tournament-step = Puesto { $place }: { $names }
tournament-board = { $one } contra { $two }. { $state }
tournament-start = Empezar la primera ronda
tournament-you-are-in = ¡Ya estás dentro! Tu primera partida aparecerá aquí sola.
tournament-you-wait = Tu próxima partida aparecerá aquí sola.
tournament-you-sit-out = Descansas esta ronda, y te llevas un punto.
tournament-you-removed = La organización te ha sacado del torneo.
tournament-settled = El torneo ha decidido esta partida.
tournament-you-missed = Te perdiste una partida, así que no jugarás hasta que digas que has vuelto.
tournament-come-back = He vuelto
tournament-play-too = Jugar también
tournament-to-game = Ir a tu partida
tournament-review = Repasar tus partidas
tournament-save = Guardar los resultados
tournament-stop = Terminar antes
tournament-end-question = ¿Terminar ya el torneo para todos? Las partidas en curso cuentan como empates.
tournament-end = Terminar el torneo
tournament-leave-question = ¿Salir del torneo? Conservas tus puntos y puedes volver a entrar.
tournament-leave = Salir del torneo
tournament-player-name = Nombre del jugador
tournament-rename = Cambiar el nombre
tournament-remove = Sacar del torneo
tournament-settle = Decidir esta partida
tournament-settle-how = La partida termina ya, con el resultado que elijas.
tournament-settle-win = Victoria de { $name }
tournament-settle-draw = Empate
tournament-terminal-made = Los jugadores abren ese enlace o escriben el código { $code }.
tournament-terminal-resume = El torneo sigue. Para volver: `connect4 tournament --resume { $code }`
tournament-terminal-come-back = Pulsa Intro para jugar la próxima ronda.
tournament-terminal-help =
    start          empezar la primera ronda
    settle N 1     dar el tablero N al primer jugador
    settle N 2     dárselo al segundo
    settle N =     dejarlo en empate
    rename N NAME  cambiar el nombre del jugador N
    remove N       sacar al jugador N
    end            terminar ya el torneo
    quit           salir y dejar que siga

## The page, before the game has arrived

page-loading = Cargando Conecta 4…
page-column = Columna { $column }
page-placed = Cayó una ficha en la fila { $row }, columna { $column }.
page-replied = La máquina puso una ficha en la fila { $row }, columna { $column }.
page-grid = El tablero, de arriba abajo
page-reload = Recargar
page-no-webgl = Este juego necesita WebGL 2, y este navegador no lo ofrece. Activa la aceleración por hardware en sus ajustes, o prueba otro navegador.
page-no-download = No se pudo descargar el juego. Revisa tu conexión y recarga la página.
page-no-start = El juego no pudo iniciarse. Actualiza tu navegador o prueba otro.
page-stopped = El juego se detuvo. Recarga la página para seguir donde estabas.
