### Russian. Model-made: no native speaker has checked this translation.
### Русский. Перевод сделан моделью, носители языка его не проверяли.
###
### Glossary: disc = фишка, column = столбец, row = ряд, four = четвёрка, three = тройка, move = ход,
### threat = угроза, gap = просвет, block = закрыть (блок), on top = сверху, safe move = безопасный ход,
### open three = открытая тройка, fork = вилка, stack = этажерка, chain = цепочка, trap = ловушка,
### squeeze, waiting game = цугцванг, odd and even threat = нечётная и чётная угроза, slip = неточность,
### nudge = намёк, hint = подсказка (совет on the button), review = разбор, moment = момент,
### assisted = с помощью, coach = тренер, puzzle = задача, cell = клетка, draw = ничья

## The language

language-name = Русский
language-direction = ltr
language-fonts = Noto Sans
language-yes = да, д, da
language-no = нет, н, net, nyet
language-title = Язык
language-automatic = Как на устройстве
language-unavailable = Этот язык не загрузился. Проверь подключение и выбери его ещё раз.
language-no-font = На этом компьютере нет шрифта для этого языка. Установи { $font } и запусти игру заново.

## Joining, and dates

join-stop = { $text }.
join-sentences = { $first } { $second }
join-list = { $first }, { $second }
date =
    { $day } { $month ->
       *[1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
        [12] дек.
    } { $year }
date-and-time = { date }, { $hour }:{ $minute }

## Any command in a terminal

terminal-disc =
    { $colour ->
        [blue] С
        [green] З
        [red] К
        [purple] Ф
        [orange] О
       *[white] Б
    }
terminal-error = ошибка: { $message }
terminal-note = примечание: { $message }
terminal-same-colours =
    оба игрока не могут играть { $colour ->
        [blue] синими
        [green] зелёными
        [red] красными
        [purple] фиолетовыми
        [orange] оранжевыми
       *[white] белыми
    }

## The game

title = Четыре в ряд
default-name = Игрок { $number }
name-and-colour = { $name } ({ $colour })
lone-player = Игрок
colour =
    { $colour ->
        [blue] Синий
        [green] Зелёный
        [red] Красный
        [purple] Фиолетовый
        [orange] Оранжевый
       *[white] Белый
    }
colour-lower =
    { $colour ->
        [blue] синие
        [green] зелёные
        [red] красные
        [purple] фиолетовые
        [orange] оранжевые
       *[white] белые
    }
colour-instrumental =
    { $colour ->
        [blue] синими
        [green] зелёными
        [red] красными
        [purple] фиолетовыми
        [orange] оранжевыми
       *[white] белыми
    }
colour-of-disc =
    { $colour ->
        [blue] синяя
        [green] зелёная
        [red] красная
        [purple] фиолетовая
        [orange] оранжевая
       *[white] белая
    }
count-wins =
    { $wins } { $wins ->
        [one] победа
        [few] победы
       *[many] побед
    }
count-moves =
    { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
opponent =
    { $opponent ->
       *[human] Вдвоём
        [beginner] Новичок
        [easy] Лёгкий
        [medium] Средний
        [hard] Сложный
        [expert] Мастер
        [perfect] Идеальный
        [match] Как я
        [remote] По сети
    }
which-column = В какой столбец бросишь фишку?
drop-or-pop = Брось фишку или сними свою!
drop-or-swap = Брось фишку или забери первую себе!
pop-or-draw = Доска заполнена. Сними фишку или выбери ничью.
not-a-number = Введи, пожалуйста, число.
not-a-column = Выбери, пожалуйста, номер столбца от 1 до { $last }.
column-full = Столбец { $column } заполнен. Выбери другой столбец.
not-your-disc = Снять можно только свою фишку из нижнего ряда.
no-swap-now = Забрать первую фишку можно только вторым ходом.
no-draw-now = Выбрать ничью можно только на заполненной доске.
placed =
    { $name } ставит { $colour ->
        [blue] синюю
        [green] зелёную
        [red] красную
        [purple] фиолетовую
        [orange] оранжевую
       *[white] белую
    } фишку: ряд { $row }, столбец { $column }.
popped = { $name } снимает фишку из столбца { $column }.
swapped = { $name } забирает первую фишку себе.
took-the-draw = { $name } выбирает ничью.
wins = Победа: { $name }!
draw = Ничья!
another-game = Хочешь сыграть ещё раз?
your-turn = Твой ход
turn-of = Ходит { $name }
to-move = Ходит { $name }.
thinking = { $name } думает…
looking-for-hint = Ищем подсказку…
hint-simple = { $topic ->
   *[try] Попробуй столбец { $column }!
    [win] Столбец { $column } — победа!
    [block] Закрой столбец { $column }!
    }
suggest-after-first-loss = Попробуй полегче: { $level }
suggest-after-wins = { $games } подряд! Попробуй: { $level }
suggest-after-losses = Было трудно. Попробуй: { $level }
offer-position = Ходят { colour-lower }
offer-position-detail = Выбери, за кого играть, или разбери позицию с тренером.
offer-imported = Сыграть эту партию?
offer-imported-detail = Она была в файле. Та, которую не выберешь, подождёт в истории.

## The terminal

no-display = нет экрана, чтобы открыть окно, но `connect4 play` запустит игру в этом терминале
no-graphics = на этом компьютере нет подходящей графики (Vulkan, Metal, Direct3D или OpenGL), но `connect4 play` запустит игру в этом терминале
no-fonts = на этом компьютере нет шрифтов. Установи любой или запусти игру в этом терминале командой `connect4 play`
no-window = в этой сборке нет окна, но `connect4 play` запустит игру в этом терминале
terminal-welcome = Введи help, чтобы узнать, что ещё можно делать.
terminal-help =
    1–{ $last }      бросить фишку в этот столбец
    hint     получить намёк; спроси ещё раз, чтобы узнать столбец
    undo     отменить свой последний ход
    quit     закончить игру
terminal-nothing-to-undo = Нет хода, который можно отменить.
terminal-take-the-board = Незаконченная партия есть и в файле, и у тебя. Поставить на доску партию из файла? Другая подождёт в истории.
terminal-nothing-saved = В { $folder } ничего не сохранено, поэтому экспорт пуст. Это та папка?
terminal-backup-kept = Этот экспорт неполон, поэтому файл { $file } оставлен как был. Экспорт записан в { $beside }.
terminal-board-left = Незаконченная партия из файла ждёт в истории. Чтобы поставить её на доску, повтори импорт с --take-board.

## Notices

notice-bad-link = Партия по этой ссылке не открывается. { $cause } Попроси прислать ссылку ещё раз.
notice-bad-exercise-link = По этой ссылке нет ни урока, ни задачи. Попроси прислать ссылку ещё раз.
notice-imported =
    Импорт готов: в истории { $games } { $games ->
        [one] новая партия
        [few] новые партии
       *[many] новых партий
    }.
notice-import-refused = Ничего не импортировано. { $cause }
notice-nothing-new = В этом файле нет ничего нового, поэтому ничего не изменилось.
notice-import-changed = Ещё изменилось: { $parts }.
notice-imported-part = { $part ->
   *[history] незаконченные или продолженные партии
    [board] доска
    [scores] счёт
    [progress] прогресс
    [players] имена и цвета
    [settings] настройки
    }
notice-no-file-chosen = Файл не выбран. Нажми «Импорт», чтобы попробовать снова.
notice-exported = Твои партии сохранены: { $place }.
notice-export-failed = Ничего не экспортировано. { $cause }
notice-left-out = Файл { $file } не попал в экспорт. { $cause }
notice-not-counted = Файл { $file } не учтён. { $cause }
notice-damaged = Файл сохранения был повреждён. Он отложен под именем { $file }. Если у тебя есть экспорт, импортируй его.
notice-newer-save = Часть партий сохранена в более новой версии и оставлена как есть. Обнови игру, чтобы их увидеть.
notice-cannot-read = Сохранённые партии не читаются, поэтому эта может не запомниться. { $cause }
notice-cannot-save = Партия не сохраняется, поэтому может не запомниться. { $cause }
notice-storage-not-kept = Этот браузер может стереть твои партии, пока тебя нет. Экспортируй копию. Или установи игру и импортируй копию там.
notice-copied = Скопировано. Вставь куда хочешь.
notice-copy-by-hand = Выдели это и скопируй.
notice-engine-unavailable = Компьютерный соперник не загрузился. Проверь подключение: попытки продолжаются.
file-missing = Такого файла или папки нет. Проверь имя.
file-forbidden = Игре нельзя пользоваться этим хранилищем. Проверь права доступа или настройки браузера.
file-full = Место закончилось. Освободи немного и попробуй снова.
file-unavailable = Хранилище недоступно. Проверь, на месте ли оно, и попробуй снова.
file-too-large = Файл больше { $megabytes } МБ, а больше игра не читает.
file-folder = Это папка. Выбери файл.
file-not-a-save = Это не сохранение игры «Четыре в ряд». Выбери файл, созданный кнопкой «Экспорт».
file-damaged = Файл повреждён в строке { $line }. Экспортируй его заново или возьми другую копию.
file-impossible = В файле невозможное значение поля { $field }. Экспортируй его заново или возьми другую копию.
file-newer = Этот файл из более новой версии игры. Обнови игру и попробуй снова.

## Buttons that several screens have

button-undo = Отменить
button-redo = Вернуть
button-hint = Совет
button-reset = Заново
button-yes = Да
button-no = Нет
button-new-game = Новая игра
button-try-again = Ещё раз
button-share = Послать
button-done = Готово
button-close = Закрыть
button-dismiss = Скрыть
button-go-back = Назад
field-link = Текст для копии

## The board and the cards

card-you = Ты
card =
    { $name }, { colour-lower }, { $seat ->
       *[human] человек
        [beginner] новичок
        [easy] лёгкий
        [medium] средний
        [hard] сложный
        [expert] мастер
        [perfect] идеальный
        [match] твоего уровня
        [remote] по сети
    }, { count-wins }. Изменить
board-holds =
    { $holds ->
       *[empty] пусто
        [blue] синяя
        [green] зелёная
        [red] красная
        [purple] фиолетовая
        [orange] оранжевая
        [white] белая
    }
board-empty-column = Столбец { $column }, пусто
board-column = Столбец { $column }, снизу вверх: { $discs }
board-cell = Ряд { $row }, столбец { $column }: { $holds }
board-column-score = Столбец { $column }: { $score }

## Playing

play-show-me-where = Покажи, куда
play-first-win = Твоя первая победа на уровне «{ $level }»!
play-farewell = Спасибо за игру!
offer-title = Партия для тебя
offer-keep-mine = Оставить мою
offer-resume = Играть эту
offer-play-as =
    За { $colour ->
        [blue] синих
        [green] зелёных
        [red] красных
        [purple] фиолетовых
        [orange] оранжевых
       *[white] белых
    }

## The opponent and the players

opponent-title = Выбери соперника
opponent-tile = Соперник
opponent-computer = Компьютер
opponent-two-players = По очереди на этом устройстве
opponent-champion = Чемпион
variant-title = Доска
variant-preset = { $preset ->
    [little] Малая
   *[classic] Классика
    [popout] PopOut
    [big] Большая
    [wide] Широкая
    [five] Пятёрка
  }
variant-size = { $width } × { $height }
variant-line = { $discs } в линию
variant-pop = Сними фишку
variant-take-first = Забрать первую фишку
variant-take-draw = Выбрать ничью
variant-pop-column = Снять свою фишку из столбца { $column }
variant-fair-start = Честный старт
variant-fair-start-detail = Второй игрок может забрать первую фишку
variant-own-size = Свой размер
variant-columns = Столбцы
variant-rows = Ряды
variant-connect = Фишек в линии
variant-play = Играть на этой доске
opponent-starts = Кто начинает
opponent-starts-next = Кто начнёт следующую партию
opponent-me = Я
opponent-in-turn = По очереди
opponent-rename = Имя и цвет
animal-name = { $animal ->
   *[chick] Цыплёнок
    [rabbit] Кролик
    [fox] Лиса
    [owl] Сова
    [lion] Лев
    [robot] Робот
    [chameleon] Хамелеон
    }
animal-call = { $animal ->
   *[chick] Пи-пи!
    [rabbit] Прыг!
    [fox] Ого!
    [owl] Угу!
    [lion] Р-р-р!
    [robot] Бип!
    [chameleon] О-о!
    }
animal-hello = { $animal ->
   *[chick] Пи-пи! Поиграй со мной!
    [rabbit] На старт, внимание, прыг!
    [fox] Я знаю пару хитростей.
    [owl] Угу! Не торопись.
    [lion] Покажи свою смелость!
    [robot] Бип. Привет, друг.
    [chameleon] Я играю, как ты!
    }
animal-won = { $animal ->
   *[chick] Пи-пи! Получилось! Ещё?
    [rabbit] Прыг-скок, ура! Ещё?
    [fox] Хитрость удалась! Ещё?
    [owl] Каждая игра нас учит.
    [lion] Смелая игра! Ещё?
    [robot] Бип. Было весело. Ещё?
    [chameleon] Мой счастливый цвет! Ещё?
    }
animal-says = { $event ->
   *[thinking] Хм…
    [blocks] { animal-call } Я всё вижу!
    [is-blocked] { animal-call } Отличный блок!
    [missed-win] Ой! Шанс упущен!
    [forks] { animal-call } Два пути к победе!
    [lost] { animal-call } Отличная игра!
    [lost-to-fork] { animal-call } Вот это вилка!
    [lost-by-slip] Ой! Зоркий глаз!
    [drew] { animal-call } Мы оба молодцы!
    }
animal-next = Дальше: { $name }
stars-count = Звёзды: { $stars } из { $most }
stars-goal = { $goal ->
   *[win] Победи
    [win-alone] Победи без помощи
    [win-second] Победи, когда начинает соперник
    [draw] Ничья или победа
    }
skin-title = Доска и фишки
skin-name = { $skin ->
   *[classic] Классика
    [meadow] Луг
    [candy] Леденец
    [frost] Иней
    }
player-name = Имя
player-colour = Цвет
player-clear-score = Обнулить счёт

## More

more-title = Ещё
more-transfer = Перенеси партии на другое устройство
more-export = Экспорт
more-import = Импорт
button-install = Установить
settings-title = Настройки
settings-theme = Тема
settings-dark = Тёмная
settings-light = Светлая
settings-contrast = Контраст
settings-text-size = Размер текста
settings-normal = Обычный
settings-large = Крупный
settings-largest = Огромный
settings-sound = Звук
settings-off = Выкл.
settings-soft = Тихо
settings-medium = Средне
settings-loud = Громко
settings-motion = Анимация
settings-full = Полная
settings-reduced = Меньше
settings-column-scores = К чему ведёт каждый столбец
settings-rows = Подсвечивать ряды игроков
settings-hide = Скрыть
settings-show = Показать
settings-animals = Звери
settings-lively = Весёлые
settings-quiet = Тихие
read-aloud = Читать вслух
history-title = История
history-loading = Загрузка…
history-empty = Здесь появятся твои сыгранные партии.
history-newer = Новее
history-older = Старее
history-page = Стр. { $page } из { $pages }
history-win = { $winner } — { $loser }, 1:0
history-draw = Ничья: { $first } и { $second }
history-unfinished = Не доиграна: { $first } и { $second }
history-details =
    { $opponent } · { count-moves }{ $assisted ->
        [0] { "" }
       *[1] { " " }· с помощью
    }
    { $date }
statistics-title = Статистика
statistics-won = Победы
statistics-drawn = Ничьи
statistics-lost = Поражения
statistics-none = Партий пока нет
statistics-pair = { $first } — { $second }
statistics-others = Другие партии
statistics-results = Побед: { $won } · ничьих: { $drawn } · поражений: { $lost }
statistics-streaks =
    { $run ->
       *[none] Серии нет
        [wins]
            { $games ->
                [1] Последняя партия выиграна
                [one] { $games } победа подряд
                [few] { $games } победы подряд
               *[many] { $games } побед подряд
            }
        [losses]
            { $games ->
                [1] Последняя партия проиграна
                [one] { $games } поражение подряд
                [few] { $games } поражения подряд
               *[many] { $games } поражений подряд
            }
    } · лучшая серия: { $longest }{ $assisted ->
        [0] { "" }
       *[other] { " " }· с помощью: { $assisted }
    }

## Help

help-title = Помощь
help-goal = Бросайте фишки по очереди. Кто первым соберёт четыре в линию, тот победил.
help-goal-of = Бросайте фишки по очереди. Кто первым соберёт { $discs } в линию, тот победил.
help-across = В ряд
help-up = Вверх
help-diagonal = По диагонали
help-moving = Нажми на столбец или перетащи к нему фишку. Если доска полна, а четвёрки нет, это ничья. Нажми на карточку игрока, чтобы сменить имя или цвет.
help-coach = Тренер
help-hint = Не знаешь, как пойти? Спроси раз и получишь намёк, спроси ещё и узнаешь столбец и причину.
help-review = После партии посмотри, где всё решилось, и попробуй этот ход снова.
help-column-scores = В настройках можно показать, кто победит после каждого столбца и за сколько ходов.
help-puzzles = Найди победный ход. Упущенные шансы вернутся к тебе задачами.
help-keys = Клавиши
key-columns = 1–{ $last }
key-column = Бросить фишку
key-aim = Прицелиться или листать разбор
key-drop = Бросить фишку по прицелу
key-replay = Играть снова или нет
key-ends = В начало или конец разбора
key-scroll = Листать
key-mute = Вкл. или выкл. звук
key-back = Закрыть или назад
key-tab = К следующей кнопке
key-control = Ctrl+{ $key }
key-control-shift = Ctrl+Shift+{ $key }
key-name =
    { $name ->
        [Delete] Delete
        [ArrowLeft] Влево
        [ArrowRight] Вправо
        [ArrowUp] Вверх
        [ArrowDown] Вниз
        [PageUp] Page Up
        [PageDown] Page Down
        [Escape] Esc
        [Space] Пробел
        [Enter] Enter
        [Home] Home
        [End] End
        [Tab] Tab
       *[other] { $name }
    }

## The review's screen

review-title = Разбор
explore-title = Изучить
review-back = Назад
review-next = Дальше
review-graph = Кто выигрывал после каждой фишки
review-real-moves = Ходы партии
review-play-on = Играть отсюда
review-retry-title = Ход { $number } ещё раз
review-return = Назад к разбору

## The puzzles' screens

puzzles-title = Задачи

## The coach

coach-colour =
    { $colour ->
        [blue] Синие
        [green] Зелёные
        [red] Красные
        [purple] Фиолетовые
        [orange] Оранжевые
       *[white] Белые
    }
coach-mover =
    { $mover ->
        [blue] Синие
        [green] Зелёные
        [red] Красные
        [purple] Фиолетовые
        [orange] Оранжевые
       *[white] Белые
    }
mover-lower =
    { $mover ->
        [blue] синие
        [green] зелёные
        [red] красные
        [purple] фиолетовые
        [orange] оранжевые
       *[white] белые
    }
mover-genitive =
    { $mover ->
        [blue] синих
        [green] зелёных
        [red] красных
        [purple] фиолетовых
        [orange] оранжевых
       *[white] белых
    }
coach-rival =
    { $rival ->
        [blue] Синие
        [green] Зелёные
        [red] Красные
        [purple] Фиолетовые
        [orange] Оранжевые
       *[white] Белые
    }
rival-lower =
    { $rival ->
        [blue] синие
        [green] зелёные
        [red] красные
        [purple] фиолетовые
        [orange] оранжевые
       *[white] белые
    }
rival-genitive =
    { $rival ->
        [blue] синих
        [green] зелёных
        [red] красных
        [purple] фиолетовых
        [orange] оранжевых
       *[white] белых
    }
rival-dative =
    { $rival ->
        [blue] синим
        [green] зелёным
        [red] красным
        [purple] фиолетовым
        [orange] оранжевым
       *[white] белым
    }
coach-direction =
    { $direction ->
        [across] в ряду { $row }
        [up] по вертикали
       *[diagonal] по диагонали
    }
coach-better =
    { $gain ->
        [sooner] Столбец { $better } выигрывает быстрее.
        [longer] Столбец { $better } держится дольше.
        [first] Лучше было сначала занять столбец { $better }.
       *[better] Столбец { $better } был лучше.
    }

## The coach: what a move is called, and what a column is worth

coach-label =
    { $label ->
        [missed-win] Упущена победа
        [missed-block] Упущен блок
        [under-threat] Ход под угрозу
        [missed-open-three] Упущена открытая тройка
        [missed-fork] Упущена вилка
        [missed-stack] Упущена этажерка
        [missed-chain] Упущена цепочка
        [missed-trap] Упущена ловушка
        [missed-squeeze] Упущен цугцванг
        [missed-threat] Упущена угроза
        [allowed-open-three] Допущена открытая тройка
        [allowed-fork] Допущена вилка
        [allowed-stack] Допущена этажерка
        [allowed-chain] Допущена цепочка
        [allowed-trap] Допущена ловушка
        [allowed-squeeze] Допущен цугцванг
        [allowed-threat] Допущена угроза
        [wasted-threat] Угроза потеряна
        [off-centre] Мимо центра
        [slip] Неточность
        [slower-win] Победа позже
        [faster-loss] Проигрыш раньше
        [good] Хорошо
       *[best] Лучший
    }
coach-best-find = Находка
coach-room-for-better = Можно лучше
coach-accuracy = Точность { $percent }%
coach-accuracy-of =
    Точность { $colour ->
        [blue] синих
        [green] зелёных
        [red] красных
        [purple] фиолетовых
        [orange] оранжевых
       *[white] белых
    }: { $percent }%
coach-win-in = Победа за { $moves }
coach-draw = Ничья
coach-loss-in = Проигрыш за { $moves }
coach-wins-now = Победа
coach-blocks = Блок
coach-loses-now = Проигрыш
coach-too-early = Пока неясно
coach-label-allowed-win = Победа отдана
coach-label-opening-mistake = Дебютная ошибка

## The coach: what happened at a move

coach-headline-missed-win =
    { $mover ->
        [you] У тебя был шанс выиграть сразу.
       *[other] { coach-mover } могли выиграть сразу.
    }
coach-headline-missed-block =
    { $rival ->
        [you] У тебя была тройка { coach-direction }.
       *[other] У { rival-genitive } была тройка { coach-direction }.
    }
coach-headline-under-threat =
    { $rival ->
        [you] В столбце { $column } тебя ждала победа.
       *[other] В столбце { $column } { rival-genitive } ждала победа.
    }
coach-headline-missed =
    { $motif ->
        [open-three]
            { $mover ->
                [you] У тебя был шанс построить открытую тройку.
               *[other] { coach-mover } могли построить открытую тройку.
            }
        [fork]
            { $mover ->
                [you] У тебя был шанс сделать вилку.
               *[other] { coach-mover } могли сделать вилку.
            }
        [stack]
            { $mover ->
                [you] У тебя был шанс построить этажерку из двух угроз.
               *[other] { coach-mover } могли построить этажерку из двух угроз.
            }
        [chain]
            { $mover ->
                [you] У тебя была победная атака.
               *[other] У { mover-genitive } была победная атака.
            }
        [trap]
            { $mover ->
                [you] У тебя был шанс поставить ловушку.
               *[other] { coach-mover } могли поставить ловушку.
            }
        [squeeze]
            { $mover ->
                [you] У тебя был шанс выиграть цугцвангом.
               *[other] { coach-mover } могли выиграть цугцвангом.
            }
       *[threat]
            { $mover ->
                [you] У тебя был шанс создать угрозу.
               *[other] { coach-mover } могли создать угрозу.
            }
    }
coach-headline-allowed =
    { $motif ->
        [open-three]
            { $rival ->
                [you] Теперь у тебя был шанс построить открытую тройку.
               *[other] Теперь { rival-lower } могли построить открытую тройку.
            }
        [fork]
            { $rival ->
                [you] Теперь у тебя был шанс сделать вилку.
               *[other] Теперь { rival-lower } могли сделать вилку.
            }
        [stack]
            { $rival ->
                [you] Теперь у тебя был шанс построить этажерку из двух угроз.
               *[other] Теперь { rival-lower } могли построить этажерку из двух угроз.
            }
        [chain]
            { $rival ->
                [you] Теперь у тебя была победная атака.
               *[other] Теперь у { rival-genitive } была победная атака.
            }
        [trap]
            { $rival ->
                [you] Теперь у тебя был шанс поставить ловушку.
               *[other] Теперь { rival-lower } могли поставить ловушку.
            }
        [squeeze]
            { $rival ->
                [you] Теперь у тебя был шанс выиграть цугцвангом.
               *[other] Теперь { rival-lower } могли выиграть цугцвангом.
            }
       *[threat]
            { $rival ->
                [you] Теперь у тебя был шанс создать угрозу.
               *[other] Теперь { rival-lower } могли создать угрозу.
            }
    }
coach-headline-found =
    { $motif ->
        [open-three]
            { $mover ->
                [you] У тебя получилась открытая тройка.
               *[other] { coach-mover } построили открытую тройку.
            }
        [fork]
            { $mover ->
                [you] Тебе удалось найти вилку.
               *[other] { coach-mover } нашли вилку.
            }
        [stack]
            { $mover ->
                [you] У тебя получилась этажерка из двух угроз.
               *[other] { coach-mover } построили этажерку из двух угроз.
            }
        [chain]
            { $mover ->
                [you] Тебе удалось найти победную атаку.
               *[other] { coach-mover } нашли победную атаку.
            }
        [trap]
            { $mover ->
                [you] Тебе удалось поставить ловушку.
               *[other] { coach-mover } поставили ловушку.
            }
        [squeeze]
            { $mover ->
                [you] Тебе удалось сыграть на цугцванг.
               *[other] { coach-mover } сыграли на цугцванг.
            }
       *[threat]
            { $mover ->
                [you] У тебя получилась угроза на будущее.
               *[other] { coach-mover } создали угрозу на будущее.
            }
    }
coach-headline-wasted-threat =
    { $mover ->
        [you] Твоя угроза пропала зря.
       *[other] { coach-mover } зря отдали угрозу.
    }
coach-headline-off-centre = Центр был сильнее.
coach-headline-opening-mistake = Дебютная ошибка без видимой причины.
coach-headline-win-slipped = Здесь ускользнула победа.
coach-headline-draw-slipped = Здесь ускользнула ничья.
coach-headline-slower-win =
    { $mover ->
        [you] У тебя был шанс выиграть быстрее.
       *[other] { coach-mover } могли выиграть быстрее.
    }
coach-headline-faster-loss =
    { $mover ->
        [you] У тебя был шанс продержаться дольше.
       *[other] { coach-mover } могли продержаться дольше.
    }
coach-headline-wins =
    { $mover ->
        [you] У тебя четвёрка.
       *[other] { coach-mover } собрали четвёрку.
    }
coach-headline-saw-danger =
    { $mover ->
        [you] Тебе удалось заметить опасность.
       *[other] { coach-mover } заметили опасность.
    }
coach-headline-no-way-out = Выхода не было.
coach-headline-holds-out = Партия была уже проиграна.
coach-headline-best = Хода лучше не было.
coach-headline-winning-move = Это был победный ход.

## The coach: the point of a best move

coach-plays-four = Столбец { $column } даёт четвёрку { coach-direction }. Это победа.
coach-plays-open-three =
    { $rival ->
        [you] Столбец { $column } даёт тройку { coach-direction }, открытую с двух концов. Ты можешь закрыть только один.
       *[other] Столбец { $column } даёт тройку { coach-direction }, открытую с двух концов. { coach-rival } могут закрыть только один.
    }
coach-plays-fork =
    { $rival ->
        [you] Столбец { $column } даёт два пути к победе: в столбцах { $left } и { $right }. Ты можешь закрыть только один.
       *[other] Столбец { $column } даёт два пути к победе: в столбцах { $left } и { $right }. { coach-rival } могут закрыть только один.
    }
coach-plays-stack =
    { $rival ->
        [you] Столбец { $column } даёт два пути к победе в столбце { $gap }, один над другим. Если ты закроешь первый, победу принесёт второй путь.
       *[other] Столбец { $column } даёт два пути к победе в столбце { $gap }, один над другим. Если { rival-lower } закроют первый, победу принесёт второй путь.
    }
coach-plays-chain =
    { $rival ->
        [you] Столбец { $column } начинает цепочку угроз. Тебе придётся закрывать каждую, а в конце закрыть всё не получится.
       *[other] Столбец { $column } начинает цепочку угроз. { coach-rival } должны закрывать каждую, а в конце закрыть всё не получится.
    }
coach-plays-too-late =
    { $rival ->
        [you] Столбец { $column } уже не спасает. У тебя два пути к победе, и одним ходом оба не закрыть.
       *[other] Столбец { $column } уже не спасает. У { rival-genitive } два пути к победе, и одним ходом оба не закрыть.
    }
coach-plays-block =
    { $rival ->
        [you] Столбец { $column } не даёт тебе собрать четвёрку { coach-direction }.
       *[other] Столбец { $column } не даёт { rival-dative } собрать четвёрку { coach-direction }.
    }
coach-plays-trap =
    { $rival ->
        [you] Столбец { $column } ставит ловушку с победой за { count-moves }. Ты не сможешь из неё выбраться.
       *[other] Столбец { $column } ставит ловушку с победой за { count-moves }. { coach-rival } не смогут из неё выбраться.
    }
coach-plays-only-safe =
    { $rival ->
        [you] Только столбец { $column } не даёт тебе выиграть ходом сверху.
       *[other] Только столбец { $column } не даёт { rival-dative } выиграть ходом сверху.
    }
coach-plays-squeeze =
    { $lacks ->
        [0]
            { $rival ->
                [you] Столбец { $column } — выжидательный ход. В конце у тебя кончатся безопасные ходы, и придётся пойти под просвет в столбце { $gap }, ряду { $row }.
               *[other] Столбец { $column } — выжидательный ход. В конце у { rival-genitive } кончатся безопасные ходы, и им придётся пойти под просвет в столбце { $gap }, ряду { $row }.
            }
        [1]
            { $rival ->
                [you] Столбец { $column } даёт тройку с просветом в столбце { $gap }, ряду { $row }. В конце у тебя кончатся безопасные ходы, и придётся пойти под просвет.
               *[other] Столбец { $column } даёт тройку с просветом в столбце { $gap }, ряду { $row }. В конце у { rival-genitive } кончатся безопасные ходы, и им придётся пойти под просвет.
            }
       *[other]
            { $rival ->
                [you] Столбец { $column } строит линию с просветом в столбце { $gap }, ряду { $row }. В конце у тебя кончатся безопасные ходы, и придётся пойти под просвет.
               *[other] Столбец { $column } строит линию с просветом в столбце { $gap }, ряду { $row }. В конце у { rival-genitive } кончатся безопасные ходы, и им придётся пойти под просвет.
            }
    }
coach-plays-prevents =
    { $rival ->
        [you] Столбец { $column } срывает победную атаку, которую тебе можно было начать в столбце { $start }.
       *[other] Столбец { $column } срывает победную атаку, которую { rival-lower } могли начать в столбце { $start }.
    }
coach-plays-waits =
    { $rival ->
        [you] Столбец { $column } даёт тройку с просветом в столбце { $gap }, ряду { $row }. Ходить прямо под него тебе нельзя.
       *[other] Столбец { $column } даёт тройку с просветом в столбце { $gap }, ряду { $row }. Ходить прямо под него { rival-dative } нельзя.
    }
coach-plays-denies =
    { $rival ->
        [you] Столбец { $column } занимает клетку, где у тебя могла получиться тройка.
       *[other] Столбец { $column } занимает клетку, где у { rival-genitive } могла получиться тройка.
    }
coach-plays-centre =
    { $column ->
        [4] Столбец { $column } занимает центр. Через него проходит больше четвёрок, чем через любой другой столбец.
       *[other] Столбец { $column } близко к центру. Там проходит больше четвёрок, чем по краям.
    }
coach-plays-prepares =
    { $rival ->
        [you] Столбец { $column } готовит атаку. Если ты не ответишь, фишка в столбце { $start } приведёт к победе.
       *[other] Столбец { $column } готовит атаку. Если { rival-lower } не ответят, фишка в столбце { $start } приведёт к победе.
    }
coach-plays-plain-win =
    { $mover ->
        [you] Столбец { $column } сохраняет перевес за тобой. При лучшей игре ты выиграешь за { count-moves }.
       *[other] Столбец { $column } сохраняет перевес { mover-genitive }. При лучшей игре { mover-lower } выиграют за { count-moves }.
    }
coach-plays-plain-draw = Столбец { $column } сохраняет равенство. При лучшей игре будет ничья.
coach-move-drop = Столбец { $column }
coach-move-pop = Снятие фишки из столбца { $column }
coach-move-swap = Перехват первой фишки
coach-move-draw = Выбор ничьей
coach-proof-wins-now = { $play } выигрывает партию.
coach-proof-loses-now = { $play } сразу проигрывает.
coach-proof-others-lose = { $play } — верный ход. Все остальные проигрывают.
coach-proof-wins = { $play } выигрывает за { count-moves }.
coach-proof-loses = { $play } проигрывает за { count-moves }.
coach-proof-draws = { $play } ведёт к ничьей при лучшей игре.
coach-proof-better = { $play } лучше.
coach-too-early-who = Пока рано говорить, кто победит.
coach-proof-guess = { coach-too-early-who } { $play } — ход, который стоит попробовать.
coach-plays-block-line = Столбец { $column } закрывает победную линию.

## The coach: a best move that loses all the same

coach-delays-no-safe-column =
    { $rival ->
        [you] Безопасных столбцов не осталось. Столбец { $column } даёт тебе выиграть ходом сверху.
       *[other] Безопасных столбцов не осталось. Столбец { $column } даёт { rival-dative } выиграть ходом сверху.
    }
coach-delays-block =
    { $rival ->
        [you] Столбец { $column } закрывает угрозу, но ты всё равно можешь выиграть за { count-moves }.
       *[other] Столбец { $column } закрывает угрозу, но { rival-lower } всё равно могут выиграть за { count-moves }.
    }
coach-delays-only-safe =
    { $rival ->
        [you] Только столбец { $column } не проигрывает сразу, но ты всё равно можешь выиграть за { count-moves }.
       *[other] Только столбец { $column } не проигрывает сразу, но { rival-lower } всё равно могут выиграть за { count-moves }.
    }
coach-delays-plain =
    { $rival ->
        [you] Ни один ход не держится дольше столбца { $column }, но ты всё равно можешь выиграть за { count-moves }.
       *[other] Ни один ход не держится дольше столбца { $column }, но { rival-lower } всё равно могут выиграть за { count-moves }.
    }

## The coach: the point of the move that was missed

coach-misses-four = Столбец { $better } дал бы четвёрку { coach-direction } и победу.
coach-misses-open-three =
    { $rival ->
        [you] { coach-better } Он даёт тройку { coach-direction }, открытую с двух концов, а ты можешь закрыть только один.
       *[other] { coach-better } Он даёт тройку { coach-direction }, открытую с двух концов, а { rival-lower } могут закрыть только один.
    }
coach-misses-fork =
    { $rival ->
        [you] { coach-better } Он даёт два пути к победе, в столбцах { $left } и { $right }, а ты можешь закрыть только один.
       *[other] { coach-better } Он даёт два пути к победе, в столбцах { $left } и { $right }, а { rival-lower } могут закрыть только один.
    }
coach-misses-stack =
    { $rival ->
        [you] { coach-better } Он даёт два пути к победе в столбце { $gap }, один над другим, и оба тебе не закрыть.
       *[other] { coach-better } Он даёт два пути к победе в столбце { $gap }, один над другим, и оба { rival-dative } не закрыть.
    }
coach-misses-chain =
    { $rival ->
        [you] { coach-better } Он начинает цепочку угроз. Тебе придётся закрывать каждую, а в конце закрыть всё не получится.
       *[other] { coach-better } Он начинает цепочку угроз. { coach-rival } должны закрывать каждую, а в конце закрыть всё не получится.
    }
coach-misses-trap =
    { $rival ->
        [you] { coach-better } Он ставит ловушку с победой за { count-moves }, и тебе из неё не выбраться.
       *[other] { coach-better } Он ставит ловушку с победой за { count-moves }, и { rival-dative } из неё не выбраться.
    }
coach-misses-squeeze =
    { $lacks ->
        [0]
            { $rival ->
                [you] { coach-better } Это выжидательный ход. В конце у тебя не будет безопасного хода, и придётся пойти под просвет в столбце { $gap }, ряду { $row }.
               *[other] { coach-better } Это выжидательный ход. В конце у { rival-genitive } не будет безопасного хода, и им придётся пойти под просвет в столбце { $gap }, ряду { $row }.
            }
        [1]
            { $rival ->
                [you] { coach-better } Он даёт тройку с просветом в столбце { $gap }, ряду { $row }. В конце у тебя не будет безопасного хода, и придётся пойти под просвет.
               *[other] { coach-better } Он даёт тройку с просветом в столбце { $gap }, ряду { $row }. В конце у { rival-genitive } не будет безопасного хода, и им придётся пойти под просвет.
            }
       *[other]
            { $rival ->
                [you] { coach-better } Он строит линию с просветом в столбце { $gap }, ряду { $row }. В конце у тебя не будет безопасного хода, и придётся пойти под просвет.
               *[other] { coach-better } Он строит линию с просветом в столбце { $gap }, ряду { $row }. В конце у { rival-genitive } не будет безопасного хода, и им придётся пойти под просвет.
            }
    }
coach-misses-forced-win =
    { $rival ->
        [you] { coach-better } Он выигрывает за { count-moves }, потому что у тебя кончатся безопасные ходы.
       *[other] { coach-better } Он выигрывает за { count-moves }, потому что у { rival-genitive } кончатся безопасные ходы.
    }
coach-misses-prevents =
    { $rival ->
        [you] { coach-better } Он срывает победную атаку, которую тебе можно было начать в столбце { $start }.
       *[other] { coach-better } Он срывает победную атаку, которую { rival-lower } могли начать в столбце { $start }.
    }
coach-misses-waits =
    { $rival ->
        [you] { coach-better } Он даёт тройку с просветом в столбце { $gap }, ряду { $row }. Тогда тебе нельзя ходить прямо под просвет.
       *[other] { coach-better } Он даёт тройку с просветом в столбце { $gap }, ряду { $row }. Тогда { rival-dative } нельзя ходить прямо под просвет.
    }
coach-misses-denies =
    { $rival ->
        [you] { coach-better } Он занимает клетку, где у тебя могла получиться тройка.
       *[other] { coach-better } Он занимает клетку, где у { rival-genitive } могла получиться тройка.
    }
coach-misses-centre = { coach-better } Он ближе к центру, чем столбец { $column }, поэтому фишка там входит в большее число четвёрок.
coach-misses-prepares =
    { $rival ->
        [you] { coach-better } Он готовит атаку. Если ты не ответишь, фишка в столбце { $start } приведёт к победе.
       *[other] { coach-better } Он готовит атаку. Если { rival-lower } не ответят, фишка в столбце { $start } приведёт к победе.
    }
coach-plain-slower =
    Столбец { $column } тоже выигрывает, за { $slow } { $slow ->
        [one] ход
        [few] хода
       *[many] ходов
    }. А столбец { $better } — за { $fast }.
coach-plain-sooner =
    Против идеальной игры проигрывает любой столбец. Столбец { $better } держится { $slow } { $slow ->
        [one] ход
        [few] хода
       *[many] ходов
    }, а столбец { $column } — { $fast }.
coach-plain-win-to-draw = Это трудно увидеть. При идеальной игре столбец { $better } в итоге выигрывает, а столбец { $column } даёт только ничью.
coach-plain-win-to-loss = Это трудно увидеть. При идеальной игре столбец { $better } в итоге выигрывает, а столбец { $column } проигрывает.
coach-plain-draw-to-loss = Это трудно увидеть. При идеальной игре столбец { $better } даёт ничью, а столбец { $column } в итоге проигрывает.

## The coach: the reply that a move allows

coach-answer =
    { $reply ->
        [top] сверху
       *[other] в столбец { $reply }
    }
coach-allows-four =
    { $gain ->
        [longer]
            { $rival ->
                [you] Столбец { $column } даёт тебе собрать четвёрку { coach-direction }. Закрывать надо было столбец { $better }, хотя партия была уже проиграна.
               *[other] Столбец { $column } даёт { rival-dative } собрать четвёрку { coach-direction }. Закрывать надо было столбец { $better }, хотя партия была уже проиграна.
            }
       *[better]
            { $rival ->
                [you] Столбец { $column } даёт тебе собрать четвёрку { coach-direction }. Закрывать надо было столбец { $better }.
               *[other] Столбец { $column } даёт { rival-dative } собрать четвёрку { coach-direction }. Закрывать надо было столбец { $better }.
            }
    }
coach-allows-on-top =
    { $rival ->
        [you] Столбец { $column } даёт тебе выиграть ходом сверху. { coach-better }
       *[other] Столбец { $column } даёт { rival-dative } выиграть ходом сверху. { coach-better }
    }
coach-allows-open-three =
    { $rival ->
        [you] Столбец { $column } даёт тебе пойти { coach-answer } и построить тройку { coach-direction }, открытую с двух концов. { coach-better }
       *[other] Столбец { $column } даёт { rival-dative } пойти { coach-answer } и построить тройку { coach-direction }, открытую с двух концов. { coach-better }
    }
coach-allows-fork =
    { $rival ->
        [you] Столбец { $column } даёт тебе пойти { coach-answer } и получить сразу два пути к победе. { coach-better }
       *[other] Столбец { $column } даёт { rival-dative } пойти { coach-answer } и получить сразу два пути к победе. { coach-better }
    }
coach-allows-stack =
    { $rival ->
        [you] Столбец { $column } даёт тебе пойти { coach-answer } и получить два пути к победе, один над другим. { coach-better }
       *[other] Столбец { $column } даёт { rival-dative } пойти { coach-answer } и получить два пути к победе, один над другим. { coach-better }
    }
coach-allows-chain =
    { $rival ->
        [you] Столбец { $column } даёт тебе пойти { coach-answer } и выиграть, создавая угрозу за угрозой. { coach-better }
       *[other] Столбец { $column } даёт { rival-dative } пойти { coach-answer } и выиграть, создавая угрозу за угрозой. { coach-better }
    }
coach-allows-trap =
    { $rival ->
        [you] Столбец { $column } даёт тебе пойти { coach-answer } и поставить ловушку с победой за { count-moves }. { coach-better }
       *[other] Столбец { $column } даёт { rival-dative } пойти { coach-answer } и поставить ловушку с победой за { count-moves }. { coach-better }
    }
coach-allows-squeeze =
    { $mover ->
        [you] Столбец { $column } даёт { rival-dative } дождаться, когда у тебя кончатся безопасные ходы и ты пойдёшь под просвет в столбце { $gap }, ряду { $row }. { coach-better }
       *[other]
            { $rival ->
                [you] Столбец { $column } даёт тебе дождаться, когда { mover-lower } останутся без безопасных ходов и пойдут под просвет в столбце { $gap }, ряду { $row }. { coach-better }
               *[other] Столбец { $column } даёт { rival-dative } дождаться, когда { mover-lower } останутся без безопасных ходов и пойдут под просвет в столбце { $gap }, ряду { $row }. { coach-better }
            }
    }
coach-allows-forced-win =
    { $rival ->
        [you] Столбец { $column } даёт тебе пойти { coach-answer } и выиграть за { count-moves }. { coach-better }
       *[other] Столбец { $column } даёт { rival-dative } пойти { coach-answer } и выиграть за { count-moves }. { coach-better }
    }
coach-allows-waits =
    { $rival ->
        [you] Столбец { $column } даёт тебе пойти { coach-answer } и построить тройку с просветом в столбце { $gap }, ряду { $row }. { coach-better }
       *[other] Столбец { $column } даёт { rival-dative } пойти { coach-answer } и построить тройку с просветом в столбце { $gap }, ряду { $row }. { coach-better }
    }
coach-throws-away =
    { $mover ->
        [you] Столбец { $column } — ход прямо под твою же победную клетку, и { rival-lower } могут её закрыть. { coach-better }
       *[other]
            { $rival ->
                [you] Столбец { $column } — ход прямо под победную клетку самих { mover-genitive }, и ты можешь её закрыть. { coach-better }
               *[other] Столбец { $column } — ход прямо под победную клетку самих { mover-genitive }, и { rival-lower } могут её закрыть. { coach-better }
            }
    }
coach-gap-headline = Эта клетка решила партию.
coach-gap-made = Угрозу создал ход { $number }: столбец { $gap }, ряд { $row }.
coach-gap-parity =
    { $parity ->
        [even] Чётные
       *[odd] Нечётные
    }
coach-gap-rows =
    { $mover ->
        [you] { coach-gap-parity } ряды твои.
       *[other] { coach-gap-parity } ряды — у { mover-genitive }.
    }
coach-gap-out-of-moves =
    { $rival ->
        [you] Ты остаёшься без безопасных ходов и ходишь под неё.
       *[other] { coach-rival } остаются без безопасных ходов и должны пойти под неё.
    }
coach-gap-forced =
    { $rival ->
        [you] В конце тебе пришлось закрыться прямо под ней.
       *[other] В конце { rival-dative } пришлось закрыться прямо под ней.
    }

## The coach: the first step of a hint, which names no column

coach-nudge-win =
    { $mover ->
        [you] Ты можешь выиграть этим ходом.
       *[other] { coach-mover } могут выиграть этим ходом.
    }
coach-nudge-open-three =
    { $mover ->
        [you] Ты можешь построить тройку, открытую с двух концов.
       *[other] { coach-mover } могут построить тройку, открытую с двух концов.
    }
coach-nudge-fork =
    { $mover ->
        [you] Ты можешь получить сразу два пути к победе.
       *[other] { coach-mover } могут получить сразу два пути к победе.
    }
coach-nudge-stack =
    { $mover ->
        [you] Ты можешь получить два пути к победе, один над другим.
       *[other] { coach-mover } могут получить два пути к победе, один над другим.
    }
coach-nudge-chain =
    { $mover ->
        [you] Ты можешь выиграть, создавая угрозу за угрозой.
       *[other] { coach-mover } могут выиграть, создавая угрозу за угрозой.
    }
coach-nudge-trap =
    { $mover ->
        [you] Ты можешь поставить ловушку без выхода.
       *[other] { coach-mover } могут поставить ловушку без выхода.
    }
coach-nudge-squeeze =
    { $rival ->
        [you] Можно оставить тебя без безопасных ходов.
       *[other] Можно оставить { rival-genitive } без безопасных ходов.
    }
coach-nudge-waiting-threat =
    { $mover ->
        [you] Ты можешь построить тройку сейчас, а просвет заполнить потом.
       *[other] { coach-mover } могут построить тройку сейчас, а просвет заполнить потом.
    }
coach-nudge-attack =
    { $mover ->
        [you] Ты можешь подготовить атаку.
       *[other] { coach-mover } могут подготовить атаку.
    }
coach-nudge-block =
    { $rival ->
        [you] Ты грозишь выиграть.
       *[other] { coach-rival } грозят выиграть.
    }
coach-nudge-only-safe =
    { $rival ->
        [you] Все столбцы, кроме одного, дают тебе выиграть ходом сверху.
       *[other] Все столбцы, кроме одного, дают { rival-dative } выиграть ходом сверху.
    }
coach-nudge-danger =
    { $rival ->
        [you] У тебя готова атака. Что её остановит?
       *[other] У { rival-genitive } готова атака. Что её остановит?
    }
coach-nudge-rivals-cell =
    { $rival ->
        [you] Следующим ходом ты можешь построить тройку. Успей туда раньше.
       *[other] Следующим ходом { rival-lower } могут построить тройку. Успей туда раньше.
    }
coach-nudge-centre = Ищи ближе к центру: там больше всего способов собрать четвёрку.
coach-nudge-others-lose = Осторожно: почти любой ход проигрывает.
coach-nudge-plain-win =
    { $mover ->
        [you] При лучшей игре ты выиграешь за { count-moves }.
       *[other] При лучшей игре { mover-lower } выиграют за { count-moves }.
    }
coach-nudge-plain-draw =
    { $mover ->
        [you] При лучшей игре ты можешь удержать ничью.
       *[other] При лучшей игре { mover-lower } могут удержать ничью.
    }
coach-nudge-no-safe-column = Безопасных столбцов не осталось.
coach-nudge-plain-loss =
    { $rival ->
        [you] Ты можешь выиграть при любой защите, так что тяни как можно дольше.
       *[other] { coach-rival } могут выиграть при любой защите, так что тяни как можно дольше.
    }

## The coach: the review in the terminal

coach-table-move = Ход
coach-table-player = Игрок
coach-table-column = Столбец
coach-table-label = Тип
coach-table-worth = Итог
coach-table-better = Лучше
coach-table-reason = Причина
coach-table-moment = Момент { $moment } из { $moments }, перед ходом { $number }: { $label }
coach-table-line = Вариант по столбцам: { $columns }.

## The review

review-loading = Тренер ещё загружается…
review-starts-by-itself = Разбор начнётся, как только он загрузится.
review-opening = Разбираем партию…
review-progress = Проверено ходов: { $known } из { $moves }.
review-checking = Проверяем этот ход…
review-none-better = Нет столбца лучше, чем столбец { $column }.
review-step-back = Вернись назад и посмотри, как так вышло.
review-try-a-line = Брось фишку и проверь вариант.
review-moment-count =
    { $moments } { $moments ->
        [one] момент
        [few] момента
       *[many] моментов
    }
review-moment = Момент { $moment } из { $moments }
review-move = Ход { $number }
review-spoken = { $place }.
review-spoken-move = Ход { $number }: { $label }.
review-spoken-own-line = Твой вариант: { $label }.

## The review: trying a move again

retry-side = Ты играешь { colour-instrumental }.
retry-win = Выиграй за { count-moves }
retry-block = Найди блок
retry-play-safe = Найди безопасный ход
retry-stop =
    { $motif ->
        [open-three] Помешай открытой тройке
        [fork] Помешай вилке
        [trap] Не попади в ловушку
        [squeeze] Не останься без ходов
       *[other] Останови атаку
    }
retry-hold-out = Продержись дольше
retry-keep-win = Сохрани победу
retry-hold-draw = Удержи ничью
retry-improve = Найди ход получше
retry-lost-already = Партия была уже проиграна, так что это для тренировки.
retry-block-advice = { coach-rival } вот-вот соберут четвёрку.
retry-play-safe-advice = Посмотри на клетку прямо над той, куда упадёт твоя фишка.
retry-other-column = Столбец { $column } не подошёл. А какой подойдёт?
retry-won = Победа!
retry-won-detail = Вот победа, которая пряталась в этой партии.
retry-blocked = Закрыто!
retry-stopped = Угроза отбита!
retry-right = Верно!
retry-lost-anyway = Но партия была уже проиграна: { rival-lower } всё равно могут выиграть за { count-moves }.
retry-goes-on = Это лучше, чем ход в партии.

## The review: its screen

review-percent = { $percent }%
review-own-line = Твой вариант
review-show-me = Покажи
review-next-moment = След. момент
moves-title = Ходы
moves-none = Ходов пока нет.
moves-branch = Твой вариант с хода { $number }
review-losing-move = Проигрывающий ход
review-deciding-gap = Решающая клетка
review-fill-it-up = Заполнить
review-learn-line = Выучить вариант

## Show threats

threats-title = Угрозы
threats-hide = Скрыть угрозы
threats-show = Показать угрозы
threats-ready = Закрашено: фишка может упасть сюда сейчас и выиграть.
threats-waiting = Контур: ждёт, пока заполнится клетка снизу.
threats-rows = Треугольник стоит в нечётном ряду, а квадрат — в чётном.
threats-help = В настройках можно отметить все клетки, где любой из игроков собрал бы четвёрку. Партия с отметками считается сыгранной с помощью.

## Lessons

lesson-title =
    { $lesson ->
        [make-four] Четвёрка
        [block] Блок
        [under-threat] Не ходи под угрозу
        [open-three] Открытая тройка
        [fork] Вилка
        [stack] Этажерка
        [centre] Центр
        [chain] Цепочки угроз
        [seven] Семёрка
        [squeeze] Цугцванг
        [odd-and-even] Чётные и нечётные ряды
        [follow-up] Отвечай сверху
        [odd-against-even] Нечет против чёта
        [same-column] Один столбец, две угрозы
        [spoil-the-count] Сбей счёт
        [finish] Доведи до победы
       *[opening] Как начать
    }
lesson-scene-headline =
    { $scene ->
        [make-four-1] Четыре рядом
        [make-four-2] Четыре башенкой
        [make-four-3] Четыре по диагонали
        [block-1] У { rival-genitive } тройка
        [block-2] Займи просвет раньше
        [block-3] Проверь и диагонали
        [under-threat-1] Угроза висит в воздухе
        [under-threat-2] Не строй ступеньку
        [under-threat-3] Ходи в другое место
        [open-three-1] Две, и есть куда расти
        [open-three-2] Три, и оба конца открыты
        [open-three-3] Одного блока мало
        [fork-1] Где сходятся две линии
        [fork-2] Две угрозы сразу
        [fork-3] Одного блока мало
        [stack-1] Одна фишка, две линии
        [stack-2] Просвет над просветом
        [stack-3] Блок — твоя ступенька
        [centre-1] В углу тесно
        [centre-2] В центре просторно
        [centre-3] Выше — ещё лучше
        [chain-1] Создай угрозу
        [chain-2] У { rival-genitive } нет выбора
        [chain-3] Теперь две сразу
        [chain-4] Цепочка побеждает
        [seven-1] Видишь цифру 7?
        [seven-2] Семёрка даёт этажерку
        [seven-3] Дострой до угроз
        [squeeze-1] Столбец, куда нельзя
        [squeeze-2] Забери безопасные ходы
        [squeeze-3] Больше идти некуда
        [odd-and-even-1] Начинаешь? Нечётные ряды
        [odd-and-even-2] Потом жди
        [odd-and-even-3] Не начинаешь? Чётные ряды
        [odd-and-even-4] И снова жди
        [opening-1] Начни с центра
        [opening-2] Сверху? Ты тоже
        [opening-4] Следи за нижним рядом
        [follow-up-1] Отвечай сверху
        [follow-up-2] Чётные ряды твои
        [follow-up-3] Клетка придёт к тебе
        [odd-against-even-1] Нечет против чёта
        [odd-against-even-2] Заполни остальное
        [odd-against-even-3] Нечет побеждает
        [same-column-1] { coach-rival } ждут
        [same-column-2] Зайди снизу
        [same-column-3] Решает нижняя
        [spoil-the-count-1] Счёт против тебя
        [spoil-the-count-2] Сбей счёт
        [spoil-the-count-3] Спасено!
        [opening-3] Не всегда центр
        [finish-1] Сохрани победу
       *[opening-5] Закрой один конец
    }
lesson-scene =
    { $scene ->
        [make-four-1] Собери четыре свои фишки в линию, и ты победишь.
        [make-four-2] Линия может идти прямо вверх.
        [make-four-3] А может и по диагонали. Такие заметить труднее всего.
        [block-1] Три фишки и просвет — это угроза. Ещё одна фишка, и победа.
        [block-2] Поставь в просвет свою фишку, и угрозы нет.
        [block-3] Перед каждым ходом подумай: где { rival-lower } могут собрать четвёрку?
        [under-threat-1] Просвет в столбце 4 нужен { rival-dative }, но до него пока не достать.
        [under-threat-2] Если ты займёшь клетку под просветом, { rival-lower } выиграют сверху.
        [under-threat-3] Пока эта клетка пуста, { rival-lower } не могут занять просвет.
        [open-three-1] У тебя две фишки рядом, и оба конца свободны.
        [open-three-2] Теперь можно собрать четвёрку слева или справа.
        [open-three-3] { coach-rival } закрывают один конец, а ты выигрываешь на другом.
        [fork-1] Отмеченная клетка входит в две твои линии: вверх и по диагонали.
        [fork-2] Одна фишка создаёт угрозу в обеих линиях. Это вилка.
        [fork-3] { coach-rival } закрывают одну угрозу, а ты выигрываешь другой.
        [stack-1] Отмеченная клетка и в твоём ряду, и на твоей диагонали.
        [stack-2] Обе твои угрозы в столбце 5.
        [stack-3] { coach-rival } должны занять нижний просвет, и ты выигрываешь сверху.
        [centre-1] С фишкой здесь есть только 3 способа собрать четвёрку.
        [centre-2] С фишкой здесь есть 7 способов собрать четвёрку.
        [centre-3] В ряду 3 здесь их 11. Больше способов — больше угроз потом.
        [chain-1] Угрозу надо закрыть, поэтому ты знаешь, что будет дальше.
        [chain-2] { coach-rival } закрывают, и снова твой ход.
        [chain-3] Новая фишка помогает тебе создать две угрозы.
        [chain-4] Создавай угрозы, пока не получатся две сразу.
        [seven-1] Тройка в ряд и тройка по диагонали сходятся углом. Он может смотреть в любую сторону.
        [seven-2] Обе линии кончаются в столбце 2, одна над другой.
        [seven-3] Когда столбец дорастёт до них, { rival-lower } закроют только одну.
        [squeeze-1] Если { rival-lower } пойдут в столбец 6, ты выиграешь сверху.
        [squeeze-2] Ты тоже туда не ходи, а займи последнюю свободную клетку.
        [squeeze-3] Пропускать ход нельзя. { coach-rival } должны пойти под твою угрозу.
        [odd-and-even-1] Если начинаешь ты, создай угрозу, которая ждёт в ряду 3 или 5.
        [odd-and-even-2] Когда доска заполняется, нечётные ряды обычно достаются тому, кто начал.
        [odd-and-even-3] Если начинает соперник, создай её в ряду 2, 4 или 6.
        [odd-and-even-4] Чётные ряды обычно достаются тому, кто ходит вторым.
        [opening-1] Только этот первый ход может победить идеальную игру.
        [opening-2] Если { rival-lower } ходят сверху, делай так же. Нечётные ряды будут твоими.
        [opening-4] Две фишки рядом здесь внизу могут стать открытой тройкой.
        [follow-up-1] Ты ходишь вторым. Отвечай на каждую фишку в том же столбце.
        [follow-up-2] { coach-rival } получают ряды 1, 3 и 5, а ты — 2, 4 и 6.
        [follow-up-3] Твоя пустая клетка в чётном ряду, значит, она достанется тебе.
        [odd-against-even-1] Ты начинаешь и ждёшь в нечётном ряду. { coach-rival } ждут в чётном.
        [odd-against-even-2] Не ходи ни под одну из угроз и заполняй другие столбцы.
        [odd-against-even-3] { coach-rival } первыми остаются без ходов. Нечётная угроза сильнее чётной в другом столбце.
        [same-column-1] Эта угроза стоит в ряду { rival-genitive }. Если её не трогать, она победит.
        [same-column-2] Создай угрозу ниже в том же столбце.
        [same-column-3] Столбец заполняется снизу, поэтому верхняя угроза опаздывает.
        [spoil-the-count-1] { coach-rival } начали и ждут в нечётном ряду. Если ничего не изменить, ты проиграешь.
        [spoil-the-count-2] Создай свою угрозу в нечётном ряду другого столбца.
        [spoil-the-count-3] Два столбца закрыты, и { coach-rival } первыми остаются без ходов и теряют угрозу.
        [opening-3] После ответа в столбец 2, 3, 5 или 6 центр упускает победу. Ходи ближе к краю.
        [finish-1] Каждая партия уже выиграна и начинается всё дальше от конца. Последняя — пустая доска.
       *[opening-5] Сразу ходи вплотную к ним, пока не поздно.
    }
lesson-task =
    { $task ->
        [block] Останови { rival-genitive }
        [stay-safe] Выбери безопасный ход
        [stop-open-three] Помешай открытой тройке
        [most-fours] Займи лучшую клетку
        [keep-win] Выиграй партию
        [hold-draw] Удержи ничью
       *[open] Найди лучшее начало
    }
lesson-advice =
    { $topic ->
        [make-four] Найди три свои фишки и просвет.
        [open-three] Построй тройку с местом на обоих концах.
        [fork] Найди ход, который создаёт две угрозы.
        [stack] Создай две угрозы в одном столбце.
        [chain] Создавай угрозу каждым ходом, а в конце две.
        [seven] Закончи семёрку, потом дострой до её просветов.
        [squeeze] Оставь { rival-dative } только ход под твою угрозу.
        [opening] { coach-rival } забыли про нижний ряд.
        [block] Где { rival-lower } могут собрать четвёрку?
        [stay-safe] Не ходи прямо под просвет { rival-genitive }.
        [stop-open-three] { coach-rival } вот-вот построят тройку, открытую с двух концов.
        [most-fours] С какой клеткой больше всего способов собрать четвёрку?
        [follow-up] До самого конца отвечай в том же столбце.
        [odd-and-even] Создай угрозу в одном из своих рядов и жди.
        [odd-against-even] Сохрани нечётную угрозу и продержись дольше.
        [same-column] Создай угрозу под чужой и жди.
        [spoil-the-count] Создай угрозу в нечётном ряду другого столбца.
        [finish] { coach-rival } защищаются без ошибок. Не упусти победу.
       *[open] Ты начинаешь. Какой столбец сохраняет победу?
    }
lesson-right =
    { $task ->
        [block] Просвет закрыт вовремя.
        [stay-safe] Здесь { rival-lower } не выиграют сверху.
        [stop-open-three] Теперь для открытой тройки нет места.
        [keep-win] Победа сохранена до самого конца.
        [hold-draw] Партия казалась проигранной, но спасена.
       *[open] Так перевес остаётся у тебя.
    }
lesson-let-go =
    { $task ->
        [hold-draw] Так уходит ничья
       *[keep-win] Так уходит победа
    }
lesson-most-fours =
    С этой клеткой есть { $fours } { $fours ->
        [one] способ
        [few] способа
       *[many] способов
    } собрать четвёрку.
lesson-fewer-fours =
    С этой клеткой есть { $fours } { $fours ->
        [one] способ
        [few] способа
       *[many] способов
    } собрать четвёрку. У другой больше.
lesson-finished = Урок пройден!
lesson-place = { $number } из { $count }
lesson-watch = Смотреть
lesson-next = Дальше
lesson-try = Теперь ты
lesson-following = Новый урок
lesson-play-perfect = Сыграть с Идеальным

## Puzzles and exercises on the board

drill-win-in =
    { $moves ->
        [1] Собери четыре
       *[other] Выиграй за { count-moves }
    }
drill-defend = Найди единственную защиту
drill-play-win = Ты играешь за { mover-genitive }. Подходит только один столбец.
drill-play-defend = Ты играешь за { mover-genitive }. Все другие столбцы проигрывают.
drill-play-own = Ты играешь за { mover-genitive }. Так было в одной из твоих партий.
drill-checking = Посмотрим…
drill-right-so-far = Верно! Продолжай
drill-right = Верно!
drill-solved = Решено!
drill-made-four = У тебя четвёрка.
drill-beat-defence = Тебе удалось пробить лучшую защиту.
drill-wrong = Не сюда
drill-not-four = Это не четвёрка
drill-fills-board = Этот ход заполняет доску без четвёрки.
drill-wins-on-top = Это ход прямо под угрозу, и { rival-lower } выигрывают сверху.
drill-wins-now = { coach-rival } собирают четвёрку в столбце { $reply }.
drill-wins-soon = { coach-rival } отвечают в столбец { $reply } и выигрывают за { count-moves }.
drill-wins-later = { coach-rival } отвечают в столбец { $reply } и получают перевес.
drill-draws = { coach-rival } отвечают в столбец { $reply } и теперь могут удержать ничью.
drill-lasts-longer = { coach-rival } отвечают в столбец { $reply }. Ты ещё можешь выиграть, но не так быстро.

## The daily puzzle

daily-title = Задача дня
daily-share-button = Поделиться итогом
daily-streak =
    { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } подряд
daily-open = Каждый день новая
daily-solved =
    { $tries ->
        [1] Решено с первой попытки
        [one] Решено за { $tries } попытку
        [few] Решено за { $tries } попытки
       *[many] Решено за { $tries } попыток
    }
daily-solved-with-hint = Решено с подсказкой
daily-share =
    «Четыре в ряд», задача дня, { $date }
    { $squares }
    { $streak } { $streak ->
        [one] день
        [few] дня
       *[many] дней
    } подряд

## The Learn page, and the screen of a puzzle

learn-title = Учёба
learn-rating = Рейтинг в задачах
learn-own = Из твоих партий
learn-wins = Найди победу
learn-defences = Защита
learn-lessons = Уроки
learn-chapter =
    { $chapter ->
        [odd-and-even] Чёт и нечет
        [beat-perfect] Победи Идеального
       *[tactics] Первые шаги и тактика
    }
learn-start = Начать
learn-continue = Дальше
learn-finished = Готово
learn-next-puzzle = Новая задача
learn-more-puzzles = Ещё задачи
learn-difficulty = Сложность
learn-difficulty-value = около { $rating }
learn-match-me = Растёт вместе с тобой
learn-your-rating = Твой рейтинг: { $rating }
learn-rating-change = Твой рейтинг: { $rating } ({ $change })
puzzle-themes = Темы
puzzle-replay = Ещё раз
puzzle-theme =
    { $theme ->
        [open-three] Открытая тройка
        [fork] Вилка
        [stack] Этажерка
        [chain] Цепочка
        [trap] Ловушка
        [odd-threat] Нечётная угроза
        [even-threat] Чётная угроза
        [block] Блок
        [defence] Защита
       *[four] Собери четыре
    }
puzzle-idea =
    { $theme ->
        [open-three] Открытая тройка: закрыть можно только один конец.
        [fork] Вилка: одна фишка создала две угрозы.
        [stack] Этажерка: блок нижней угрозы открыл тебе верхнюю.
        [chain] Цепочка: угроза за угрозой, а потом две сразу.
        [trap] Ловушка: тихий ход, после которого нет выхода.
        [odd-threat] Нечётная угроза: она ждала, пока кончатся безопасные ходы.
        [even-threat] Чётная угроза: она ждала, пока кончатся безопасные ходы.
        [block] Блок: клетка занята вовремя.
        [defence] Защита: атака остановлена до её начала.
       *[four] Четвёрка собрана.
    }
opening-title = Дебюты
opening-side =
    { $side ->
        [second] Дебюты: ты отвечаешь
       *[first] Дебюты: ты начинаешь
    }
opening-known = Выучено { $known } из { $lines }
opening-due = Вариантов на сегодня: { $lines }.
opening-none-due = На сегодня всё.
opening-from-game = Один — из твоей партии.
opening-answer = Варианты после столбца { $column }: { $dots } из 3 точек
opening-next = Дальше
opening-one-more = Ещё один
opening-learn = Новое: ходи в столбец { $column }
opening-recall = Какой твой ход?
opening-answered = { coach-rival } пошли в столбец { $column }.
opening-you-start = Ты начинаешь.
opening-other-move = Не этот вариант
opening-other-move-detail = Этот ход не хуже, но в варианте другой.
opening-done = Вариант пройден!
opening-done-detail =
    { $side ->
        [second] Ни один ход не ставит сопернику задачу труднее.
       *[first] При лучшей игре партия теперь твоя.
    }
opening-nudge =
    { $part ->
        [left] Ищи слева.
        [right] Ищи справа.
       *[centre] Он в центре.
    }

## The progress page

progress-title = Твои успехи
progress-summary =
    { $puzzles ->
        [one] Решена { $puzzles } задача
        [few] Решены { $puzzles } задачи
       *[many] Решено { $puzzles } задач
    }
progress-accuracy = Точность
progress-percent = { $percent }%
progress-accuracy-note =
    { $games ->
        [0] Сыграй партию, и тренер её измерит.
        [1] В твоей первой партии.
        [one] Последние партии ({ $games }) и среднее по ним.
        [few] Твои последние { $games } партии и среднее по ним.
       *[many] Твои последние { $games } партий и среднее по ним.
    }
progress-rating-note =
    { $puzzles ->
        [0] Реши задачу, чтобы рейтинг изменился.
        [one] После { $puzzles } задачи.
        [few] После { $puzzles } задач.
       *[many] После { $puzzles } задач.
    } Сложность задачи оценена примерно, по тому, как её решают уровни компьютера.
progress-graph = Было { $first }, стало { $last }.
progress-mistake = Твоя самая частая ошибка
progress-mistake-count =
    { $out_of ->
        [1] Она была в твоей последней партии.
        [one] Она была в { $games } из { $out_of } последней партии.
        [few] Она была в { $games } из { $out_of } последних партий.
       *[many] Она была в { $games } из { $out_of } последних партий.
    }
progress-practise = Отработать
progress-best = Рекорд: { $days }
progress-this-week = { $change } за неделю
progress-days = Задачи дня
progress-stars = Звёзды

## Positions that cannot be read

position-blank = Здесь нет позиции. Введи ходы, например 4453, ссылку или доску.
position-too-long = Для позиции это слишком длинно.
position-not-in-link = В этой ссылке нет позиции.
position-link-cut-off = Ссылка обрывается перед ходами. Попроси прислать её целиком.
position-link-first = Ссылка повреждена: в ней не сказано, кто начал.
position-link-setup = Ссылка повреждена: в ней не сказано, сколько фишек было расставлено.
position-link-board = Ссылка повреждена: в ней указана доска, которой нет в игре.
position-number = Электронная таблица превратила эти ходы в число, и часть могла потеряться.
position-column-full = Ход { $number } сделан в столбец { $column }, а он уже заполнен.
position-game-over = Ход { $number } сделан после конца партии.
position-not-allowed = Ход { $number } на этой доске невозможен.
position-zero = Ход { $number } — это 0, а столбцы идут от 1 до 7.
position-past-six = В ходе { $number } слишком большое число: здесь столбцы идут от 0 до 6.
position-not-a-column = Ход { $number } — это «{ $written }», а столбцы идут от 1 до 7.
position-wrong-row = В ходе { $number } указан ряд { $written }, но фишка падает в ряд { $row }.
board-row-length =
    В строке { $line } — { $cells } { $cells ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }, а в ряду их 7.
board-row-count =
    На этой доске { $rows } { $rows ->
        [one] ряд
        [few] ряда
       *[many] рядов
    }. Введи все 6 или только ряды с фишками.
board-missing-row = На этой доске не хватает ряда.
board-wrong-size = Строка { $line } не подходит для доски { $width } × { $height }.
board-cell-count =
    На этой доске { $cells } { $cells ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }, а должно быть 42.
board-third-symbol = В строке { $line } есть «{ $symbol }», но на доске только два вида фишек.
board-junk = В строке { $line } есть клетка, которая не фишка и не пустая.
board-floating = Под фишкой в ряду { $row }, столбце { $column } ничего нет.
board-opener-unknown = По доске не видно, кто начал: «{ $one }» или «{ $other }». Обозначь фишки начавшего буквой X, а остальные буквой O.
board-opener-absent = На доске нет фишек «{ $symbol }», значит, они не могли начать.
board-mover-absent = Указано, что ходит «{ $symbol }», но таких фишек на доске нет.
board-several = Здесь больше одной позиции, начиная со строки { $line }. Вводи по одной.
board-count = Фишек { $opener } против { $other }, но у начавшего их столько же или на одну больше.
board-played-on = Такой доски в партии не бывает: игра шла после четвёрки.
board-no-order = Такой доски в партии не бывает: игроки не могли ходить по очереди.
board-too-many-orders = Для этой доски не нашёлся порядок ходов. Введи сами ходы.

## The editor

editor-title = Расставить фишки
editor-tap-to-add = Нажми на столбец, чтобы добавить фишку.
editor-tap-to-add-or-change = Нажми, чтобы добавить или сменить.
editor-tap-to-remove = Нажми на фишку, чтобы убрать её.
editor-column-full = Столбец { $column } заполнен.
editor-to-move = Ходят { colour-lower }.
editor-who-is-next =
    { $discs ->
        [0] Доска пуста. Кто начинает?
       *[other] У каждого по { $discs }. Чей ход?
    }
editor-won = { coach-colour } уже победили.
editor-drawn = Доска заполнена, это ничья.
editor-too-few =
    { $colour ->
        [blue] Синим
        [green] Зелёным
        [red] Красным
        [purple] Фиолетовым
        [orange] Оранжевым
       *[white] Белым
    } не хватает { $discs } { $discs ->
        [one] фишки
        [few] фишек
       *[many] фишек
    }.
editor-played-on = Игра шла после победы.
editor-too-many-orders = Не найден порядок ходов для этой доски.
editor-no-order = В партии фишки так лечь не могут.
editor-disc-is = Ряд { $row }, столбец { $column }: { colour-of-disc } фишка.
editor-removed = Фишка в ряду { $row }, столбце { $column } убрана.
editor-pasted = Вставлено.
editor-cleared = Очищено.
editor-undone = Отменено.
editor-take-disc =
    { $colour ->
        [blue] Синяя
        [green] Зелёная
        [red] Красная
        [purple] Фиолетовая
        [orange] Оранжевая
       *[white] Белая
    } фишка
editor-eraser = Ластик
editor-add =
    Добавить { $colour ->
        [blue] синюю
        [green] зелёную
        [red] красную
        [purple] фиолетовую
        [orange] оранжевую
       *[white] белую
    } фишку: ряд { $row }, столбец { $column }
editor-change =
    Сменить { $colour ->
        [blue] синюю
        [green] зелёную
        [red] красную
        [purple] фиолетовую
        [orange] оранжевую
       *[white] белую
    } фишку: ряд { $row }, столбец { $column }
editor-remove =
    Убрать { $colour ->
        [blue] синюю
        [green] зелёную
        [red] красную
        [purple] фиолетовую
        [orange] оранжевую
       *[white] белую
    } фишку: ряд { $row }, столбец { $column }
editor-remove-top = Убрать верхнюю фишку из столбца { $column }
editor-best-move = Лучший ход
editor-play = Играть отсюда
editor-review = Разбор
editor-clear = Очистить
editor-paste = Вставить
editor-type = Ввести позицию
position-field = Ходы, ссылка или доска
position-how = Введи столбцы в том порядке, в каком в них ходили, или вставь.
position-discs =
    Это { $discs } { $discs ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }.
position-set-up = Готово
key-other-colour = Расстановка: взять другой цвет
key-remove = Расстановка: убрать фишку
key-paste = Расстановка: вставить

## Playing a friend far away

online-code-length = В коде 8 букв и цифр, например K7QM 2XPD.
online-code-character = В кодах не бывает знака «{ $character }». Проверь код.
online-link-address = Это не адрес сервера. Адрес выглядит так: https://example.org или 192.168.1.5:4444.
online-link-no-code = В этой ссылке нет кода после #, значит, это не приглашение.
online-link-no-server = По одному коду не понять, на каком сервере партия. Нужна вся ссылка.
online-link-damaged = Ссылка повреждена или обрезана. Попроси друга прислать её ещё раз.
online-link-own = Это ссылка для друга. Отправь её, и он пришлёт свою в ответ.
online-link-old = Это старая ссылка из этой партии. Вот как партия выглядит сейчас.
online-link-differs = Ходы в этой ссылке не совпадают с теми, что записаны у тебя для этой партии.
online-reaction-hello = Привет!
online-reaction-good-move = Хороший ход!
online-reaction-wow = Ого!
online-reaction-oops = Ой!
online-reaction-thinking = Дай подумать…
online-reaction-good-game = Хорошая игра!
online-refusal-seat-taken = Оба места заняты, поэтому ты смотришь.
online-refusal-withdrawn = Друг отменил это приглашение.
online-refusal-not-seated = Это могут только двое игроков.
online-refusal-no-opponent = Друг ещё не подключился.
online-refusal-not-your-turn = Сейчас не твой ход.
online-refusal-column-full = Этот столбец заполнен. Выбери другой столбец.
online-refusal-illegal-move = Такой ход здесь невозможен.
online-refusal-game-over = Партия уже закончилась.
online-refusal-game-not-over = Партия ещё не закончилась.
online-refusal-late = Доска успела измениться, поэтому это не засчитано.
online-refusal-nothing-to-take-back = У тебя нет хода, который можно отменить.
online-refusal-already-declined = Друг уже ответил «нет».
online-refusal-not-asked = Никто не просил отменить ход.
online-refusal-not-organiser = Это может сделать только организатор.
online-refusal-not-in-tournament = В турнире так нельзя.
online-refusal-tournament-full = В этом турнире нет мест. Всего их { $players }.
online-refusal-tournament-over = Турнир окончен.
online-refusal-too-few-players = Для турнира нужны хотя бы два игрока.
online-refusal-unknown-push-service = Этот сервер не отправляет уведомления в службу твоего браузера.
online-refusal-too-many-tournaments = Из твоей сети создано слишком много турниров. Подожди минуту.
online-refusal-no-such-room = Партии с таким кодом нет. Может быть, в коде опечатка или срок партии истёк.
online-refusal-damaged = Копия этой партии на сервере повреждена.
online-refusal-client-too-old = Эта версия игры «Четыре в ряд» слишком старая для сервера. Перезагрузи страницу или обнови программу.
online-refusal-server-too-old = Сервер слишком старый для этой версии игры «Четыре в ряд». Попроси владельца обновить его.
online-refusal-bad-message = Сервер не смог прочитать сообщение.
online-refusal-unavailable = Партии сейчас недоступны.
online-refusal-cannot-store = Сервер сейчас не может сохранять партии. Сообщи об этом владельцу.
online-refusal-too-large = Сообщение было длиннее, чем разрешает сервер.
online-refusal-too-fast = Сообщения шли чаще, чем разрешает сервер.
online-refusal-too-slow = Соединение слишком долго не сообщало, к какой партии оно относится.
online-refusal-not-reading = Соединение перестало отвечать серверу.
online-refusal-too-many-rooms = Из твоей сети начато слишком много партий. Подожди минуту.
online-refusal-too-many-wrong-codes = Из твоей сети пришло слишком много неверных кодов. Подожди минуту.
online-refusal-too-many-watchers = В этой партии больше нет мест для зрителей.
online-refusal-too-many-sockets = В твоей сети открыто слишком много партий.
online-refusal-unknown = Сервер прислал что-то, чего эта версия игры «Четыре в ряд» не понимает.
online-refusal-wrong-origin = Этот сервер не принимает игроков с того сайта. Владелец может разрешить сайт флагом --origin.
online-no-site =
    Это сервер игры «Четыре в ряд» без своей страницы.
    Чтобы войти в партию, вставь эту ссылку в окно игры или запусти: connect4 play --join LINK
online-here = { $name } здесь.
online-away = { $name } не в игре.
online-offline = Нет связи. Пробуем снова…
online-bad-certificate = Это устройство не доверяет сертификату сервера. Возможно, он истёк или часы здесь идут неверно.
online-back = Связь снова есть.
online-reacted = { $name }: { $reaction }
online-resigned = { $name } сдаётся.
online-take-back-sent = { $name } получит твою просьбу отменить ход.
online-take-back-declined = { $name } хочет играть дальше.
online-taken-back = Ход отменён.
online-rematch-sent = Ждём, что ответит { $name }…
online-rematch-declined = { $name } не хочет играть ещё.
online-no-coach = В игре с другом по сети тренер выключен. Партию можно разобрать потом.
online-not-built = в этой сборке нет игры по сети: собери её с --features online
online-cannot-reach = не получается играть на { $server }: { $cause }
online-no-answer = сервер не отвечает
online-terminal-invitation = Отправь другу эту ссылку или код { $code }. Ждём друга…
online-terminal-playing = Твой соперник: { $friend }. Твои фишки { colour-lower }.
online-terminal-take-back-asked = { $name } просит отменить ход. Введи «да» или «нет» или просто играй дальше.
online-terminal-come-back = Твоё место сохранено. Чтобы вернуться: connect4 play --join '{ $link }'
online-terminal-send-link = Отправь другу эту ссылку. Её можно вставить в игру или передать в connect4 play --join:
online-not-on-list = в твоём списке нет партии с кодом { $code }
online-resign-first = эта партия ещё идёт: сначала сдайся, чтобы друг не ждал напрасно
online-remove-needs-force = в этой партии есть неотправленное: добавь --force, чтобы всё равно её удалить
online-terminal-help =
    1–7      бросить фишку в этот столбец
    undo     попросить отменить свой последний ход
    resign   сдаться в этой партии
    quit     выйти на время и сохранить место
    hello, nice, wow, oops, hmm, gg   отправить реакцию

## Friends far away, in the window and the page

online-invite = Позвать
online-title = Игра с другом по сети
online-your-name = Твоё имя
online-start = Позвать друга
online-start-detail = Друг откроет ссылку, и вы играете
online-start-needs-server = Сначала введи ниже адрес сервера
online-host = Создать в этой сети
online-host-detail = Для друга в той же сети Wi-Fi
online-by-links = Играть через ссылки
online-by-links-detail = Каждый ход — ссылка, сервер не нужен
online-have-code = У меня есть код
online-code-field = Код или ссылка
online-code-how = Введи код друга или вставь его ссылку.
online-open = Открыть
online-server = Сервер
online-games = Твои партии
online-remove = Убрать из списка
online-remove-question = В этой партии есть неотправленное. Если её удалить, друг этого уже не получит.
online-remove-anyway = Всё равно удалить
online-keep = Оставить
online-cannot-host = Это окно не может создать партию. Возможно, это уже сделало другое окно или порт занят.
online-no-local-network = Этот компьютер не в локальной сети, поэтому друг не сможет подключиться. Подключись к Wi-Fi и попробуй снова.
online-connecting = Подключение…
online-unreachable = Эта партия недоступна
online-seat-kept = Твоё место сохранится, пока ты его не удалишь.
online-waiting = Ждём друга…
online-move-meanwhile = Первый ход можно сделать уже сейчас.
online-invited = Друг зовёт тебя играть
online-invited-by = { $name } зовёт тебя играть
online-join = Войти
online-send-link = Отправить ссылку
online-show-invitation = Показать приглашение
online-send-move = Отправить ход
online-move-then-send = Сделай ход, а потом отправь его другу.
online-send-again = Отправить ссылку снова
online-picture = QR-код ссылки
online-you = Ты
online-card-here = Здесь
online-card-away = Не здесь
online-card-by-links = По ссылкам
online-card-empty = Ждём
online-card = { $name }, { $status }, { count-wins }
online-offline-playing = Нет связи. Твои ходы отправятся, когда она появится.
online-offline-clock = Нет связи, а часы идут. Пробуем снова…
online-offline-unsent = Нет связи. Твой ход сохранён, но ещё не отправлен.
online-server-away = Сервер не отвечает. Пробуем снова…
online-watching = Ты смотришь партию.
online-watchers =
    { $count } { $count ->
        [one] человек смотрит
        [few] человека смотрят
       *[many] человек смотрят
    }.
online-take-back-asked = { $name } просит отменить ход.
online-rematch-asked = { $name } хочет сыграть ещё. А ты?
online-last-game = Прошлая партия закончилась. { $result }
online-leave = Выйти
online-react = Реакция
online-resign = Сдаться
online-resign-question = Сдаться в этой партии? Победит твой друг.
online-give-up = Сдаться
online-play-on = Играть
online-row-turn = Твой ход
online-row-their-turn = Ход друга
online-row-asked = Ждёт твоего ответа
online-row-unsent = Твой ход ещё не отправлен
online-row-withdrawing = Ещё не отозвано
online-row-result = Посмотри итог
online-banner = { $name } · { $state }
online-window-title = ({ $games }) Твой ход · { $title }
clock-title = Часы
clock-two-players = Вдвоём, с часами
clock-none = Без часов
clock-days = { $days ->
    [one] { $days } день
    [few] { $days } дня
    [many] { $days } дней
   *[other] { $days } дня
    }
clock-days-each = { $time } на ход
clock-minutes = Часы { $clock }
clock-how = 3 + 2 — это по три минуты каждому и ещё две секунды за каждый ход.
clock-play = Играть
clock-out-of-time = { $name }: время вышло.
clock-hours = { $hours } ч { $minutes } мин
clock-face = { $name }: осталось { $time }
clock-seconds-left = { $seconds ->
    [one] Осталась { $seconds } секунда
    [few] Осталось { $seconds } секунды
    [many] Осталось { $seconds } секунд
   *[other] Осталось { $seconds } секунды
    }
online-options = Доска и часы
online-options-done = Готово
online-setup = { $board } · { $clock }
online-friend-starts = Друг
online-nudge = Отправить ссылку: { $name }
online-nudge-message = Мой ход в { title } сделан, теперь твой: { $link }
online-alerts-on = Сообщить, когда мой ход
online-alerts-off = Больше не сообщать
online-alerts-refused = Этот браузер не разрешает уведомления от игры.
tournament-title = Турнир
tournament-new = Провести турнир
tournament-new-detail = Для класса или клуба
tournament-create = Создать турнир
tournament-rounds = Туры
tournament-round = Тур { $round } из { $rounds }
tournament-games-left = Осталось партий: { $games }
tournament-next-round = Следующий тур через { $seconds } с
tournament-needs-players = Ждём, когда вернутся игроки
tournament-over = Итоги турнира
tournament-standings = Таблица
tournament-players = Игроков: { $players }
tournament-standing = Место { $place }, { $name }, очки: { $points }
tournament-step = Место { $place }: { $names }
tournament-board = { $one } — { $two }. { $state }
tournament-start = Начать первый тур
tournament-you-are-in = Ты в турнире! Первая партия появится здесь сама.
tournament-you-wait = Следующая партия появится здесь сама.
tournament-you-sit-out = В этом туре ты отдыхаешь и получаешь очко.
tournament-you-removed = Организатор исключил тебя из турнира.
tournament-settled = Исход этой партии решил турнир.
tournament-you-missed = Партия пропущена. Чтобы играть дальше, сообщи, что ты снова здесь.
tournament-come-back = Я снова здесь
tournament-play-too = Тоже играть
tournament-to-game = К своей партии
tournament-review = Разобрать свои партии
tournament-save = Сохранить результаты
tournament-stop = Закончить раньше
tournament-end-question = Закончить турнир для всех? Идущие партии засчитаются как ничьи.
tournament-end = Завершить турнир
tournament-leave-question = Выйти из турнира? Очки сохранятся, и можно будет вернуться.
tournament-leave = Выйти из турнира
tournament-player-name = Имя игрока
tournament-rename = Изменить имя
tournament-remove = Исключить из турнира
tournament-settle = Решить исход партии
tournament-settle-how = Партия сразу закончится с тем результатом, который ты выберешь.
tournament-settle-win = Побеждает { $name }
tournament-settle-draw = Ничья
tournament-terminal-made = Игроки открывают эту ссылку или вводят код { $code }.
tournament-terminal-resume = Турнир продолжается. Чтобы вернуться: `connect4 tournament --resume { $code }`
tournament-terminal-come-back = Нажми Enter, чтобы играть в следующем туре.
tournament-terminal-help =
    start          начать первый тур
    settle N 1     присудить доску N первому игроку
    settle N 2     присудить её второму
    settle N =     объявить ничью
    rename N NAME  переименовать игрока N
    remove N       убрать игрока N
    end            закончить турнир сейчас
    quit           уйти, не останавливая его

## The page, before the game has arrived

page-loading = Загрузка: «Четыре в ряд»…
page-column = Столбец { $column }
page-placed = Фишка упала в ряд { $row }, столбец { $column }.
page-replied = Компьютер поставил фишку в ряд { $row }, столбец { $column }.
page-grid = Доска, с верхнего ряда вниз
page-reload = Обновить
page-no-webgl = Игре нужен WebGL 2, а в этом браузере его нет. Включи в его настройках аппаратное ускорение или попробуй другой браузер.
page-no-download = Не удалось скачать игру. Проверь подключение и обнови страницу.
page-no-start = Игра не запустилась. Обнови браузер или попробуй другой.
page-stopped = Игра остановилась. Обнови страницу, чтобы продолжить с того же места.
