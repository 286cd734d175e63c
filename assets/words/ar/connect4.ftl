### Arabic. Model-made: no native speaker has checked this translation.
### العربية. ترجمة من صنع نموذج آلي، ولم يراجعها أي ناطق أصلي بالعربية.
###
### Glossary: disc = قرص, column = عمود, row = صف, four = رباعية, three = ثلاثية, move = نقلة,
### threat = تهديد, gap = فراغ, block = صد, on top = فوقه مباشرة, safe move = نقلة آمنة,
### open three = ثلاثية مفتوحة, fork = شوكة, stack = تراكب, chain = سلسلة, trap = فخ,
### squeeze, waiting game = لعبة الانتظار, odd and even threat = تهديد فردي وتهديد زوجي, slip = هفوة,
### nudge = إشارة, hint = تلميح, review = مراجعة, moment = لحظة, assisted = بمساعدة,
### coach = المدرب, puzzle = لغز, cell = خانة, draw = تعادل

## The language

language-name = العربية
language-direction = rtl
language-fonts = Noto Sans Arabic, Noto Naskh Arabic, Segoe UI, Geeza Pro, DejaVu Sans
language-yes = نعم, ن, naam
language-no = لا, ل, la
language-title = اللغة
language-automatic = لغة هذا الجهاز
language-unavailable = لم يتم تحميل هذه اللغة. تحقق من اتصالك، ثم اخترها من جديد.
language-no-font = لا يوجد في هذا الحاسوب خط لهذه اللغة. ثبّت { $font }، ثم شغّل اللعبة من جديد.

## Joining, and dates

join-stop = { $text }.
join-sentences = { $first } { $second }
join-list = { $first }، { $second }
date =
    { $day } { $month ->
       *[1] يناير
        [2] فبراير
        [3] مارس
        [4] أبريل
        [5] مايو
        [6] يونيو
        [7] يوليو
        [8] أغسطس
        [9] سبتمبر
        [10] أكتوبر
        [11] نوفمبر
        [12] ديسمبر
    } { $year }
date-and-time = { date }، { $hour }:{ $minute }

## Any command in a terminal

terminal-disc =
    { $colour ->
        [blue] B
        [green] G
        [red] R
        [purple] P
        [orange] O
       *[white] W
    }
terminal-error = خطأ: { $message }
terminal-note = ملاحظة: { $message }
terminal-same-colours = لا يمكن أن يختار اللاعبان معًا اللون { colour }

## The game

title = أربعة في صف
default-name = اللاعب { $number }
name-and-colour = { $name } ({ $colour })
lone-player = اللاعب
colour =
    { $colour ->
        [blue] الأزرق
        [green] الأخضر
        [red] الأحمر
        [purple] البنفسجي
        [orange] البرتقالي
       *[white] الأبيض
    }
colour-adjective =
    { $colour ->
        [blue] أزرق
        [green] أخضر
        [red] أحمر
        [purple] بنفسجي
        [orange] برتقالي
       *[white] أبيض
    }
count-wins =
    { $wins ->
        [one] فوز واحد
        [two] فوزان
        [few] { $wins } انتصارات
        [many] { $wins } فوزًا
       *[other] { $wins } فوز
    }
count-moves =
    { $moves ->
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }
in-moves =
    { $moves ->
        [one] في نقلة واحدة
        [two] في نقلتين
        [few] في { $moves } نقلات
        [many] في { $moves } نقلة
       *[other] في { $moves } نقلة
    }
opponent =
    { $opponent ->
       *[human] لاعبان
        [beginner] مبتدئ
        [easy] سهل
        [medium] متوسط
        [hard] صعب
        [expert] خبير
        [perfect] مثالي
        [match] في مستواي
        [remote] عن بُعد
    }
which-column = في أي عمود تضع قرصك؟
drop-or-pop = أسقط قرصًا أو اسحب قرصًا!
drop-or-swap = أسقط قرصًا أو خذ القرص الأول لك!
pop-or-draw = اللوحة ممتلئة. اسحب قرصًا أو اختر التعادل.
not-a-number = من فضلك أدخل رقمًا.
not-a-column = من فضلك اختر رقم عمود من 1 إلى { $last }.
column-full = العمود { $column } ممتلئ. من فضلك اختر عمودًا آخر.
not-your-disc = يمكنك سحب قرص من أقراصك فقط، من الصف السفلي.
no-swap-now = لا يمكن أخذ القرص الأول إلا في النقلة الثانية.
no-draw-now = لا يمكن اختيار التعادل إلا عندما تمتلئ اللوحة.
placed = نقلة { $name }: قرص { colour-adjective } في الصف { $row }، العمود { $column }.
popped = نقلة { $name }: سحب قرص من العمود { $column }.
swapped = نقلة { $name }: أخذ القرص الأول.
took-the-draw = نقلة { $name }: اختيار التعادل.
wins = فوز { $name }!
draw = تعادل!
another-game = ما رأيك في مباراة أخرى؟
your-turn = دورك
turn-of = دور { $name }
to-move = الآن دور { $name }.
thinking = { $name }: لحظة تفكير…
looking-for-hint = نبحث عن تلميح…
hint-simple = { $topic ->
   *[try] ما رأيك في العمود { $column }؟
    [win] العمود { $column } يفوز!
    [block] الصد في العمود { $column }!
    }
suggest-after-first-loss = جرّب مستوى أسهل: { $level }
suggest-after-wins =
    { $games ->
        [one] فوز واحد
        [two] فوزان متتاليان
        [few] { $games } انتصارات متتالية
        [many] { $games } فوزًا متتاليًا
       *[other] { $games } فوز متتالٍ
    }! جرّب «{ $level }»
suggest-after-losses = مباريات صعبة. جرّب «{ $level }»
offer-position = دور { colour }
offer-position-detail = اختر لونًا تلعب به، أو ادرس الوضعية مع المدرب.
offer-imported = نلعب هذه المباراة؟
offer-imported-detail = جاءت مع الملف. المباراة التي تتركها تنتظرك في السجل.

## The terminal

no-display = لا توجد شاشة لفتح نافذة، لكن `connect4 play` يشغّل اللعبة في هذه الطرفية
no-graphics = لا توجد في هذا الجهاز رسوميات صالحة (Vulkan أو Metal أو Direct3D أو OpenGL)، لكن `connect4 play` يشغّل اللعبة في هذه الطرفية
no-fonts = لا توجد خطوط على هذا الجهاز. ثبّت أي خط، أو شغّل اللعبة في هذه الطرفية بالأمر `connect4 play`
no-window = هذه النسخة بلا نافذة، لكن `connect4 play` يشغّل اللعبة في هذه الطرفية
terminal-welcome = اكتب help لترى ما يمكنك فعله أيضًا.
terminal-help =
    1 إلى { $last }  أسقط قرصًا في ذلك العمود
    hint     خذ إشارة، واطلب ثانية لتعرف العمود
    undo     تراجع عن نقلتك الأخيرة
    quit     توقف عن اللعب
terminal-nothing-to-undo = لا توجد نقلة للتراجع عنها.
terminal-take-the-board = في الملف مباراة لم تنتهِ، ولديك واحدة أيضًا. هل نضع مباراة الملف على اللوحة؟ الأخرى تنتظرك في السجل.
terminal-nothing-saved = لا شيء محفوظ في { $folder }، فالتصدير فارغ. هل هذا هو المجلد الصحيح؟
terminal-backup-kept = هذا التصدير ناقص، فبقي { $file } كما هو. التصدير في { $beside }.
terminal-board-left = مباراة الملف التي لم تنتهِ تنتظر في السجل. لوضعها على اللوحة، استورد من جديد مع --take-board.

## Notices

notice-bad-link = لا يمكن فتح مباراة هذا الرابط. { $cause } اطلب الرابط من جديد.
notice-bad-exercise-link = لا يشير هذا الرابط إلى درس أو لغز في اللعبة. اطلب الرابط من جديد.
notice-imported =
    تم الاستيراد. الجديد في السجل: { $games ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $games } مباريات
        [many] { $games } مباراة
       *[other] { $games } مباراة
    }.
notice-import-refused = لم يتم استيراد شيء. { $cause }
notice-nothing-new = لا جديد في هذا الملف، فلم يتغير شيء.
notice-import-changed = وتغيّر أيضًا: { $parts }.
notice-imported-part = { $part ->
   *[history] مباريات لم تنتهِ أو أُعيدت
    [board] اللوحة
    [scores] النتائج
    [progress] التقدم
    [players] الأسماء والألوان
    [settings] الإعدادات
    }
notice-no-file-chosen = لم يتم اختيار ملف. اضغط «استيراد» لتحاول من جديد.
notice-exported = مبارياتك محفوظة في { $place }.
notice-export-failed = لم يتم تصدير شيء. { $cause }
notice-left-out = لم يدخل الملف { $file } في التصدير. { $cause }
notice-not-counted = لم يُحتسب { $file }. { $cause }
notice-damaged = كان أحد الملفات المحفوظة تالفًا، فوضعناه جانبًا باسم { $file }. إن كانت لديك نسخة مصدّرة فاستوردها.
notice-newer-save = بعض المباريات المحفوظة من إصدار أحدث، وقد تُركت كما هي. حدّث اللعبة لتراها.
notice-cannot-read = لا يمكن قراءة المباريات المحفوظة، لذلك قد تضيع هذه المباراة. { $cause }
notice-cannot-save = لا يمكن حفظ المباراة، لذلك قد تضيع. { $cause }
notice-storage-not-kept = قد يمحو هذا المتصفح مبارياتك في غيابك. صدّر نسخة. أو ثبّت اللعبة واستورد النسخة فيها.
notice-copied = تم النسخ. الصقه حيث تشاء.
notice-copy-by-hand = حدّد هذا النص وانسخه.
notice-engine-unavailable = لم يتم تحميل لاعب الحاسوب. تحقق من اتصالك، فالمحاولة مستمرة.
file-missing = لا يوجد ملف أو مجلد بهذا الاسم. تحقق من الاسم.
file-forbidden = لا يُسمح للعبة باستخدام مكان التخزين هذا. تحقق من الأذونات أو من إعدادات المتصفح.
file-full = لم تبقَ مساحة. أفرغ بعض المساحة وحاول من جديد.
file-unavailable = لا يمكن استخدام مكان التخزين. تأكد من وجوده وحاول من جديد.
file-too-large = حجم الملف أكبر من { $megabytes } ميغابايت، وهو أقصى ما تقرؤه اللعبة.
file-folder = هذا مجلد. اختر ملفًا.
file-not-a-save = هذا ليس ملف حفظ للعبة «أربعة في صف». اختر ملفًا صنعه زر «تصدير».
file-damaged = الملف تالف عند السطر { $line }. صدّره من جديد، أو استخدم نسخة أخرى.
file-impossible = في الملف قيمة مستحيلة للحقل { $field }. صدّره من جديد، أو استخدم نسخة أخرى.
file-newer = الملف من إصدار أحدث للعبة. حدّث اللعبة وحاول من جديد.

## Buttons that several screens have

button-undo = تراجع
button-redo = إعادة
button-hint = تلميح
button-reset = من جديد
button-yes = نعم
button-no = لا
button-new-game = مباراة جديدة
button-try-again = حاول ثانية
button-share = مشاركة
button-done = تم
button-close = إغلاق
button-dismiss = إخفاء
button-go-back = رجوع
field-link = نص للنسخ

## The board and the cards

card-you = أنت
card =
    { $name }، { colour }، { $seat ->
       *[human] إنسان
        [beginner] مبتدئ
        [easy] سهل
        [medium] متوسط
        [hard] صعب
        [expert] خبير
        [perfect] مثالي
        [match] في مستواك
        [remote] عن بُعد
    }، { count-wins }. تغيير
board-holds =
    { $holds ->
       *[empty] فارغ
        [blue] أزرق
        [green] أخضر
        [red] أحمر
        [purple] بنفسجي
        [orange] برتقالي
        [white] أبيض
    }
board-empty-column = العمود { $column }، فارغ
board-column = العمود { $column }، من الأسفل: { $discs }
board-cell = الصف { $row }، العمود { $column }: { $holds }
board-column-score = العمود { $column }: { $score }

## Playing

play-show-me-where = أرني أين
play-first-win = أول فوز لك على مستوى «{ $level }»!
play-farewell = شكرًا على اللعب!
offer-title = مباراة لك
offer-keep-mine = أبقِ مباراتي
offer-resume = العب هذه المباراة
offer-play-as = اختر { colour }

## The opponent and the players

opponent-title = اختر خصمًا
opponent-tile = الخصم
opponent-computer = الحاسوب
opponent-two-players = بالتناوب على هذا الجهاز
opponent-champion = بطل
variant-title = اللوحة
variant-preset = { $preset ->
    [little] صغيرة
   *[classic] كلاسيكية
    [popout] السحب
    [big] كبيرة
    [wide] عريضة
    [five] خمسة
  }
variant-size = { $width } × { $height }
variant-line = { $discs } في خط
variant-pop = اسحب قرصًا
variant-take-first = خذ القرص الأول
variant-take-draw = اختر التعادل
variant-pop-column = اسحب قرصك من العمود { $column }
variant-fair-start = بداية عادلة
variant-fair-start-detail = يمكن للاعب الثاني أخذ القرص الأول
variant-own-size = حجم من اختيارك
variant-columns = الأعمدة
variant-rows = الصفوف
variant-connect = أقراص للفوز
variant-play = العب على هذه اللوحة
opponent-starts = من يبدأ
opponent-starts-next = من يبدأ المباراة التالية
opponent-me = أنا
opponent-in-turn = بالتناوب
opponent-rename = الاسم واللون
animal-name = { $animal ->
   *[chick] الكتكوت
    [rabbit] الأرنب
    [fox] الثعلب
    [owl] البومة
    [lion] الأسد
    [robot] الروبوت
    [chameleon] الحرباء
    }
animal-call = { $animal ->
   *[chick] صوصو!
    [rabbit] هوب!
    [fox] أوهو!
    [owl] هوو!
    [lion] غررر!
    [robot] بيب!
    [chameleon] أوه!
    }
animal-hello = { $animal ->
   *[chick] صوصو! هيا نلعب!
    [rabbit] واحد، اثنان، هوب!
    [fox] عندي حيلة أو حيلتان.
    [owl] هوو! لا داعي للعجلة.
    [lion] هيا إلى لعبة الشجعان!
    [robot] بيب. مرحبًا يا صديقي.
    [chameleon] ألعب مثلك تمامًا!
    }
animal-won = { $animal ->
   *[chick] صوصو! نجحت! مرة أخرى؟
    [rabbit] هوب، هوب، مرحى! مرة أخرى؟
    [fox] نجحت حيلتي! مرة أخرى؟
    [owl] كل لعبة تزيدنا حكمة.
    [lion] لعبة شجاعة! مرة أخرى؟
    [robot] بيب. كان ممتعًا. مرة أخرى؟
    [chameleon] لون حظي! مرة أخرى؟
    }
animal-says = { $event ->
   *[thinking] همم…
    [blocks] { animal-call } رأيت ذلك!
    [is-blocked] { animal-call } صدّ رائع!
    [missed-win] أوه! فاتتني الفرصة!
    [forks] { animal-call } طريقان للفوز!
    [lost] { animal-call } لعب رائع!
    [lost-to-fork] { animal-call } يا لها من شوكة ذكية!
    [lost-by-slip] أوه! لم تفتك هذه!
    [drew] { animal-call } كلانا أحسن اللعب!
    }
animal-next = التالي: { $name }
stars-count = النجوم: { $stars } من { $most }
stars-goal = { $goal ->
   *[win] فوز
    [win-alone] فوز دون مساعدة
    [win-second] فوز والخصم يبدأ
    [draw] تعادل أو فوز
    }
skin-title = اللوحة والأقراص
skin-name = { $skin ->
   *[classic] كلاسيكي
    [meadow] مرج
    [candy] حلوى
    [frost] صقيع
    }
player-name = الاسم
player-colour = اللون
player-clear-score = امسح النتيجة

## More

more-title = المزيد
more-transfer = انقل مبارياتك إلى جهاز آخر
more-export = تصدير
more-import = استيراد
button-install = تثبيت
settings-title = الإعدادات
settings-theme = المظهر
settings-dark = داكن
settings-light = فاتح
settings-contrast = تباين
settings-text-size = حجم النص
settings-normal = عادي
settings-large = كبير
settings-largest = الأكبر
settings-sound = الصوت
settings-off = صامت
settings-soft = خافت
settings-medium = متوسط
settings-loud = عالٍ
settings-motion = الحركة
settings-full = كاملة
settings-reduced = مخففة
settings-column-scores = إلى أين يؤدي كل عمود
settings-rows = لوّن صفوف كل لاعب
settings-hide = إخفاء
settings-show = إظهار
settings-animals = الحيوانات
settings-lively = مرحة
settings-quiet = هادئة
read-aloud = القراءة بصوت عالٍ
history-title = السجل
history-loading = جارٍ التحميل…
history-empty = ستظهر هنا مبارياتك المنتهية.
history-newer = الأحدث
history-older = الأقدم
history-page = الصفحة { $page } من { $pages }
history-win = فوز { $winner } على { $loser }
history-draw = تعادل: { $first } و{ $second }
history-unfinished = لم تنتهِ: { $first } و{ $second }
history-details =
    { $opponent } · { count-moves }{ $assisted ->
        [0] { "" }
       *[1] { " " }· بمساعدة
    }
    { $date }
statistics-title = الإحصاءات
statistics-won = فوز
statistics-drawn = تعادل
statistics-lost = خسارة
statistics-none = لا مباريات بعد
statistics-pair = { $first } ضد { $second }
statistics-others = مباريات أخرى
statistics-results = فوز: { $won } · تعادل: { $drawn } · خسارة: { $lost }
statistics-streaks =
    { $run ->
       *[none] لا نتائج متتالية
        [wins]
            فوز في آخر { $games ->
                [one] مباراة
                [two] مباراتين
                [few] { $games } مباريات
                [many] { $games } مباراة
               *[other] { $games } مباراة
            }
        [losses]
            خسارة في آخر { $games ->
                [one] مباراة
                [two] مباراتين
                [few] { $games } مباريات
                [many] { $games } مباراة
               *[other] { $games } مباراة
            }
    } · أطول فوز متتالٍ: { $longest }{ $assisted ->
        [0] { "" }
       *[other] { " " }· بمساعدة: { $assisted }
    }

## Help

help-title = مساعدة
help-goal = يُسقط كل لاعب قرصًا في دوره. يفوز أول من يصفّ أربعة أقراص في خط.
help-goal-of = يُسقط كل لاعب قرصًا في دوره. يفوز أول من يصفّ { $discs } أقراص في خط.
help-across = أفقيًا
help-up = عموديًا
help-diagonal = قطريًا
help-moving = المس عمودًا أو انقر عليه، أو اسحب إليه القرص المنتظر. إذا امتلأت اللوحة بلا رباعية فالنتيجة تعادل. اختر بطاقة لاعب لتغيير اسمه أو لونه.
help-coach = المدرب
help-hint = احترت؟ اطلب مرة لتأخذ إشارة، ومرة ثانية لترى العمود والسبب.
help-review = بعد المباراة، شاهد أين انقلبت، وجرّب تلك النقلة من جديد.
help-column-scores = يمكن أن تُظهر الإعدادات من يفوز بعد كل عمود، وفي كم نقلة.
help-puzzles = جد النقلة الفائزة. الفرص التي فاتتك تعود إليك ألغازًا.
help-keys = المفاتيح
key-columns = 1 إلى { $last }
key-column = إسقاط قرص
key-aim = التصويب، أو التنقل في المراجعة
key-drop = إسقاط القرص حيث صوّبت
key-replay = اللعب ثانية، أو لا
key-ends = إلى أول المراجعة أو آخرها
key-scroll = تمرير
key-mute = تشغيل الصوت أو كتمه
key-back = إغلاق أو رجوع
key-tab = إلى الزر التالي
key-control = Ctrl+{ $key }
key-control-shift = Ctrl+Shift+{ $key }
key-name =
    { $name ->
        [Delete] حذف
        [ArrowLeft] يسار
        [ArrowRight] يمين
        [ArrowUp] أعلى
        [ArrowDown] أسفل
        [PageUp] Page Up
        [PageDown] Page Down
        [Escape] Esc
        [Space] مسافة
        [Enter] Enter
        [Home] Home
        [End] End
        [Tab] Tab
       *[other] { $name }
    }

## The review's screen

review-title = المراجعة
explore-title = استكشف
review-back = السابق
review-next = التالي
review-graph = من كان متقدمًا بعد كل قرص
review-real-moves = النقلات الأصلية
review-play-on = تابع اللعب من هنا
review-retry-title = النقلة { $number } من جديد
review-return = عودة إلى المراجعة

## The puzzles' screens

puzzles-title = الألغاز

## The coach

coach-colour =
    { $colour ->
        [blue] الأزرق
        [green] الأخضر
        [red] الأحمر
        [purple] البنفسجي
        [orange] البرتقالي
       *[white] الأبيض
    }
coach-mover =
    { $mover ->
        [blue] الأزرق
        [green] الأخضر
        [red] الأحمر
        [purple] البنفسجي
        [orange] البرتقالي
       *[white] الأبيض
    }
coach-rival =
    { $rival ->
        [blue] الأزرق
        [green] الأخضر
        [red] الأحمر
        [purple] البنفسجي
        [orange] البرتقالي
       *[white] الأبيض
    }
coach-direction =
    { $direction ->
        [across] في الصف { $row }
        [up] عمودية
       *[diagonal] قطرية
    }
coach-better =
    { $gain ->
        [sooner] العمود { $better } يفوز أسرع.
        [longer] العمود { $better } يصمد أطول.
        [first] كان الأفضل أخذ العمود { $better } أولًا.
       *[better] كان العمود { $better } أفضل.
    }

## The coach: what a move is called, and what a column is worth

coach-label =
    { $label ->
        [missed-win] فوز ضائع
        [missed-block] صد ضائع
        [under-threat] تحت تهديد
        [missed-open-three] ثلاثية مفتوحة ضائعة
        [missed-fork] شوكة ضائعة
        [missed-stack] تراكب ضائع
        [missed-chain] سلسلة ضائعة
        [missed-trap] فخ ضائع
        [missed-squeeze] لعبة انتظار ضائعة
        [missed-threat] تهديد ضائع
        [allowed-open-three] سماح بثلاثية مفتوحة
        [allowed-fork] سماح بشوكة
        [allowed-stack] سماح بتراكب
        [allowed-chain] سماح بسلسلة
        [allowed-trap] سماح بفخ
        [allowed-squeeze] سماح بلعبة الانتظار
        [allowed-threat] سماح بتهديد
        [wasted-threat] تهديد مهدور
        [off-centre] بعيد عن الوسط
        [slip] هفوة
        [slower-win] فوز أبطأ
        [faster-loss] خسارة أسرع
        [good] جيدة
       *[best] الأفضل
    }
coach-best-find = أفضل اكتشاف
coach-room-for-better = هناك أفضل
coach-accuracy = الدقة { $percent }%
coach-accuracy-of = دقة { coach-colour }: { $percent }%
coach-win-in = فوز في { $moves }
coach-draw = تعادل
coach-loss-in = خسارة في { $moves }
coach-wins-now = فوز فوري
coach-blocks = يصد
coach-loses-now = خسارة فورية
coach-too-early = من المبكر الحكم
coach-label-allowed-win = سمح بالفوز
coach-label-opening-mistake = خطأ افتتاحي

## The coach: what happened at a move

coach-headline-missed-win =
    { $mover ->
        [you] كان بإمكانك الفوز فورًا.
       *[other] كان بإمكان { coach-mover } الفوز فورًا.
    }
coach-headline-missed-block =
    { $rival ->
        [you] كانت لديك ثلاثية { coach-direction }.
       *[other] كانت لدى { coach-rival } ثلاثية { coach-direction }.
    }
coach-headline-under-threat =
    { $rival ->
        [you] كان لديك فوز ينتظر في العمود { $column }.
       *[other] كان لدى { coach-rival } فوز ينتظر في العمود { $column }.
    }
coach-headline-missed =
    { $motif ->
        [open-three]
            { $mover ->
                [you] كان بإمكانك صنع ثلاثية مفتوحة.
               *[other] كان بإمكان { coach-mover } صنع ثلاثية مفتوحة.
            }
        [fork]
            { $mover ->
                [you] كان بإمكانك صنع شوكة.
               *[other] كان بإمكان { coach-mover } صنع شوكة.
            }
        [stack]
            { $mover ->
                [you] كان بإمكانك صنع تهديدين متراكبين.
               *[other] كان بإمكان { coach-mover } صنع تهديدين متراكبين.
            }
        [chain]
            { $mover ->
                [you] كان لديك هجوم فائز.
               *[other] كان لدى { coach-mover } هجوم فائز.
            }
        [trap]
            { $mover ->
                [you] كان بإمكانك نصب فخ.
               *[other] كان بإمكان { coach-mover } نصب فخ.
            }
        [squeeze]
            { $mover ->
                [you] كان بإمكانك الفوز بلعبة الانتظار.
               *[other] كان بإمكان { coach-mover } الفوز بلعبة الانتظار.
            }
       *[threat]
            { $mover ->
                [you] كان بإمكانك صنع تهديد.
               *[other] كان بإمكان { coach-mover } صنع تهديد.
            }
    }
coach-headline-allowed =
    { $motif ->
        [open-three]
            { $rival ->
                [you] صار بإمكانك صنع ثلاثية مفتوحة.
               *[other] صار بإمكان { coach-rival } صنع ثلاثية مفتوحة.
            }
        [fork]
            { $rival ->
                [you] صار بإمكانك صنع شوكة.
               *[other] صار بإمكان { coach-rival } صنع شوكة.
            }
        [stack]
            { $rival ->
                [you] صار بإمكانك صنع تهديدين متراكبين.
               *[other] صار بإمكان { coach-rival } صنع تهديدين متراكبين.
            }
        [chain]
            { $rival ->
                [you] صار لديك هجوم فائز.
               *[other] صار لدى { coach-rival } هجوم فائز.
            }
        [trap]
            { $rival ->
                [you] صار بإمكانك نصب فخ.
               *[other] صار بإمكان { coach-rival } نصب فخ.
            }
        [squeeze]
            { $rival ->
                [you] صار بإمكانك الفوز بلعبة الانتظار.
               *[other] صار بإمكان { coach-rival } الفوز بلعبة الانتظار.
            }
       *[threat]
            { $rival ->
                [you] صار بإمكانك صنع تهديد.
               *[other] صار بإمكان { coach-rival } صنع تهديد.
            }
    }
coach-headline-found =
    { $motif ->
        [open-three]
            { $mover ->
                [you] لقد صنعت ثلاثية مفتوحة.
               *[other] صنع { coach-mover } ثلاثية مفتوحة.
            }
        [fork]
            { $mover ->
                [you] لقد وجدت شوكة.
               *[other] وجد { coach-mover } شوكة.
            }
        [stack]
            { $mover ->
                [you] لقد صنعت تهديدين متراكبين.
               *[other] صنع { coach-mover } تهديدين متراكبين.
            }
        [chain]
            { $mover ->
                [you] لقد وجدت هجومًا فائزًا.
               *[other] وجد { coach-mover } هجومًا فائزًا.
            }
        [trap]
            { $mover ->
                [you] لقد نصبت فخًا.
               *[other] نصب { coach-mover } فخًا.
            }
        [squeeze]
            { $mover ->
                [you] لقد لعبت لعبة الانتظار.
               *[other] لعب { coach-mover } لعبة الانتظار.
            }
       *[threat]
            { $mover ->
                [you] لقد صنعت تهديدًا لوقت لاحق.
               *[other] صنع { coach-mover } تهديدًا لوقت لاحق.
            }
    }
coach-headline-wasted-threat =
    { $mover ->
        [you] لقد أهدرت تهديدًا.
       *[other] أهدر { coach-mover } تهديدًا.
    }
coach-headline-off-centre = كان الوسط أقوى.
coach-headline-opening-mistake = خطأ افتتاحي لا يُرى سببه.
coach-headline-win-slipped = هنا ضاع فوز.
coach-headline-draw-slipped = هنا ضاع تعادل.
coach-headline-slower-win =
    { $mover ->
        [you] كان لديك فوز أسرع.
       *[other] كان لدى { coach-mover } فوز أسرع.
    }
coach-headline-faster-loss =
    { $mover ->
        [you] كان بإمكانك الصمود أطول.
       *[other] كان بإمكان { coach-mover } الصمود أطول.
    }
coach-headline-wins =
    { $mover ->
        [you] لقد صنعت رباعية.
       *[other] صنع { coach-mover } رباعية.
    }
coach-headline-saw-danger =
    { $mover ->
        [you] لقد رأيت الخطر.
       *[other] رأى { coach-mover } الخطر.
    }
coach-headline-no-way-out = لم يكن هناك مخرج.
coach-headline-holds-out = كانت المباراة خاسرة أصلًا.
coach-headline-best = لم تكن هناك نقلة أفضل.
coach-headline-winning-move = كانت هذه نقلة الفوز.

## The coach: the point of a best move

coach-plays-four = العمود { $column } يصنع رباعية { coach-direction }. وهذا يفوز بالمباراة.
coach-plays-open-three =
    { $rival ->
        [you] العمود { $column } يصنع ثلاثية { coach-direction } مفتوحة الطرفين. بإمكانك صد طرف واحد فقط.
       *[other] العمود { $column } يصنع ثلاثية { coach-direction } مفتوحة الطرفين. بإمكان { coach-rival } صد طرف واحد فقط.
    }
coach-plays-fork =
    { $rival ->
        [you] العمود { $column } يصنع طريقين للفوز، في العمودين { $left } و{ $right }. بإمكانك صد واحد فقط.
       *[other] العمود { $column } يصنع طريقين للفوز، في العمودين { $left } و{ $right }. بإمكان { coach-rival } صد واحد فقط.
    }
coach-plays-stack =
    { $rival ->
        [you] العمود { $column } يصنع طريقين للفوز في العمود { $gap }، أحدهما فوق الآخر. إذا صددت الأول، جاء الفوز من الثاني.
       *[other] العمود { $column } يصنع طريقين للفوز في العمود { $gap }، أحدهما فوق الآخر. إذا صد { coach-rival } الأول، جاء الفوز من الثاني.
    }
coach-plays-chain =
    { $rival ->
        [you] العمود { $column } يبدأ سلسلة تهديدات. عليك صدها واحدًا واحدًا، إلى أن يصبح صد واحد غير كافٍ.
       *[other] العمود { $column } يبدأ سلسلة تهديدات. على { coach-rival } صدها واحدًا واحدًا، إلى أن يصبح صد واحد غير كافٍ.
    }
coach-plays-too-late =
    { $rival ->
        [you] العمود { $column } يأتي بعد فوات الأوان. لديك طريقان للفوز، ولا نقلة توقفهما معًا.
       *[other] العمود { $column } يأتي بعد فوات الأوان. لدى { coach-rival } طريقان للفوز، ولا نقلة توقفهما معًا.
    }
coach-plays-block =
    { $rival ->
        [you] العمود { $column } يمنعك من صنع رباعية { coach-direction }.
       *[other] العمود { $column } يمنع { coach-rival } من صنع رباعية { coach-direction }.
    }
coach-plays-trap =
    { $rival ->
        [you] العمود { $column } ينصب فخًا يفوز { in-moves }. ليس بإمكانك الخروج منه.
       *[other] العمود { $column } ينصب فخًا يفوز { in-moves }. ليس بإمكان { coach-rival } الخروج منه.
    }
coach-plays-only-safe =
    { $rival ->
        [you] العمود { $column } هو الوحيد الذي لا يمكّنك من الفوز فوقه مباشرة.
       *[other] العمود { $column } هو الوحيد الذي لا يمكّن { coach-rival } من الفوز فوقه مباشرة.
    }
coach-plays-squeeze =
    { $lacks ->
        [0]
            { $rival ->
                [you] العمود { $column } نقلة انتظار. في النهاية تنفد نقلاتك الآمنة، فعليك اللعب تحت الفراغ في العمود { $gap }، الصف { $row }.
               *[other] العمود { $column } نقلة انتظار. في النهاية تنفد نقلات { coach-rival } الآمنة، فعليه اللعب تحت الفراغ في العمود { $gap }، الصف { $row }.
            }
        [1]
            { $rival ->
                [you] العمود { $column } يصنع ثلاثية فراغها في العمود { $gap }، الصف { $row }. في النهاية تنفد نقلاتك الآمنة، فعليك اللعب تحت الفراغ.
               *[other] العمود { $column } يصنع ثلاثية فراغها في العمود { $gap }، الصف { $row }. في النهاية تنفد نقلات { coach-rival } الآمنة، فعليه اللعب تحت الفراغ.
            }
       *[other]
            { $rival ->
                [you] العمود { $column } يبني خطًا فراغه في العمود { $gap }، الصف { $row }. في النهاية تنفد نقلاتك الآمنة، فعليك اللعب تحت الفراغ.
               *[other] العمود { $column } يبني خطًا فراغه في العمود { $gap }، الصف { $row }. في النهاية تنفد نقلات { coach-rival } الآمنة، فعليه اللعب تحت الفراغ.
            }
    }
coach-plays-prevents =
    { $rival ->
        [you] العمود { $column } يوقف هجومًا فائزًا كان بإمكانك بدؤه في العمود { $start }.
       *[other] العمود { $column } يوقف هجومًا فائزًا كان بإمكان { coach-rival } بدؤه في العمود { $start }.
    }
coach-plays-waits =
    { $rival ->
        [you] العمود { $column } يصنع ثلاثية فراغها في العمود { $gap }، الصف { $row }. عليك تجنب اللعب تحت هذا الفراغ مباشرة.
       *[other] العمود { $column } يصنع ثلاثية فراغها في العمود { $gap }، الصف { $row }. على { coach-rival } تجنب اللعب تحت هذا الفراغ مباشرة.
    }
coach-plays-denies =
    { $rival ->
        [you] العمود { $column } يأخذ خانة كان بإمكانك صنع ثلاثية فيها.
       *[other] العمود { $column } يأخذ خانة كان بإمكان { coach-rival } صنع ثلاثية فيها.
    }
coach-plays-centre =
    { $column ->
        [4] العمود { $column } يأخذ الوسط. تمر به رباعيات أكثر من أي عمود آخر.
       *[other] العمود { $column } يبقى قرب الوسط. تمر هناك رباعيات أكثر مما يمر بالأطراف.
    }
coach-plays-prepares =
    { $rival ->
        [you] العمود { $column } يجهّز هجومًا. إذا تجاهلته، فقرص في العمود { $start } يقود إلى الفوز.
       *[other] العمود { $column } يجهّز هجومًا. إذا تجاهله { coach-rival }، فقرص في العمود { $start } يقود إلى الفوز.
    }
coach-plays-plain-win =
    { $mover ->
        [you] العمود { $column } يبقيك في المقدمة. بأفضل لعب يكون الفوز لك { in-moves }.
       *[other] العمود { $column } يبقي { coach-mover } في المقدمة. بأفضل لعب يفوز { coach-mover } { in-moves }.
    }
coach-plays-plain-draw = العمود { $column } يبقي المباراة متكافئة. بأفضل لعب تنتهي بالتعادل.
coach-move-drop = العمود { $column }
coach-move-pop = سحب قرص من العمود { $column }
coach-move-swap = أخذ القرص الأول
coach-move-draw = اختيار التعادل
coach-proof-wins-now = { $play } يفوز بالمباراة.
coach-proof-loses-now = { $play } يخسر فورًا.
coach-proof-others-lose = { $play } هو الخيار الصحيح. كل نقلة أخرى تخسر.
coach-proof-wins = { $play } يفوز، والباقي { count-moves }.
coach-proof-loses = { $play } يخسر، والباقي { count-moves }.
coach-proof-draws = { $play } يؤدي إلى التعادل بأفضل لعب.
coach-proof-better = { $play } أفضل.
coach-too-early-who = من المبكر معرفة من سيفوز.
coach-proof-guess = { coach-too-early-who } { $play } يستحق المحاولة.
coach-plays-block-line = العمود { $column } يصد خطًا فائزًا.

## The coach: a best move that loses all the same

coach-delays-no-safe-column =
    { $rival ->
        [you] لم يبقَ عمود آمن. العمود { $column } يمكّنك من الفوز فوقه مباشرة.
       *[other] لم يبقَ عمود آمن. العمود { $column } يمكّن { coach-rival } من الفوز فوقه مباشرة.
    }
coach-delays-block =
    { $rival ->
        [you] العمود { $column } يصد، لكن ما زال بإمكانك الفوز { in-moves }.
       *[other] العمود { $column } يصد، لكن ما زال بإمكان { coach-rival } الفوز { in-moves }.
    }
coach-delays-only-safe =
    { $rival ->
        [you] العمود { $column } وحده لا يخسر فورًا، لكن ما زال بإمكانك الفوز { in-moves }.
       *[other] العمود { $column } وحده لا يخسر فورًا، لكن ما زال بإمكان { coach-rival } الفوز { in-moves }.
    }
coach-delays-plain =
    { $rival ->
        [you] لا نقلة تصمد أطول من العمود { $column }، لكن ما زال بإمكانك الفوز { in-moves }.
       *[other] لا نقلة تصمد أطول من العمود { $column }، لكن ما زال بإمكان { coach-rival } الفوز { in-moves }.
    }

## The coach: the point of the move that was missed

coach-misses-four = كان العمود { $better } سيصنع رباعية { coach-direction } ويفوز بالمباراة.
coach-misses-open-three =
    { $rival ->
        [you] { coach-better } فهو يصنع ثلاثية { coach-direction } مفتوحة الطرفين، وبإمكانك صد طرف واحد فقط.
       *[other] { coach-better } فهو يصنع ثلاثية { coach-direction } مفتوحة الطرفين، وبإمكان { coach-rival } صد طرف واحد فقط.
    }
coach-misses-fork =
    { $rival ->
        [you] { coach-better } فهو يصنع طريقين للفوز، في العمودين { $left } و{ $right }، وبإمكانك صد واحد فقط.
       *[other] { coach-better } فهو يصنع طريقين للفوز، في العمودين { $left } و{ $right }، وبإمكان { coach-rival } صد واحد فقط.
    }
coach-misses-stack =
    { $rival ->
        [you] { coach-better } فهو يصنع طريقين للفوز في العمود { $gap }، أحدهما فوق الآخر، وليس بإمكانك صدهما معًا.
       *[other] { coach-better } فهو يصنع طريقين للفوز في العمود { $gap }، أحدهما فوق الآخر، وليس بإمكان { coach-rival } صدهما معًا.
    }
coach-misses-chain =
    { $rival ->
        [you] { coach-better } فهو يبدأ سلسلة تهديدات. عليك صدها واحدًا واحدًا، إلى أن يصبح صد واحد غير كافٍ.
       *[other] { coach-better } فهو يبدأ سلسلة تهديدات. على { coach-rival } صدها واحدًا واحدًا، إلى أن يصبح صد واحد غير كافٍ.
    }
coach-misses-trap =
    { $rival ->
        [you] { coach-better } فهو ينصب فخًا يفوز { in-moves }، وليس بإمكانك الخروج منه.
       *[other] { coach-better } فهو ينصب فخًا يفوز { in-moves }، وليس بإمكان { coach-rival } الخروج منه.
    }
coach-misses-squeeze =
    { $lacks ->
        [0]
            { $rival ->
                [you] { coach-better } فهو نقلة انتظار. في النهاية تنفد نقلاتك الآمنة، فعليك اللعب تحت الفراغ في العمود { $gap }، الصف { $row }.
               *[other] { coach-better } فهو نقلة انتظار. في النهاية تنفد نقلات { coach-rival } الآمنة، فعليه اللعب تحت الفراغ في العمود { $gap }، الصف { $row }.
            }
        [1]
            { $rival ->
                [you] { coach-better } فهو يصنع ثلاثية فراغها في العمود { $gap }، الصف { $row }. في النهاية تنفد نقلاتك الآمنة، فعليك اللعب تحت الفراغ.
               *[other] { coach-better } فهو يصنع ثلاثية فراغها في العمود { $gap }، الصف { $row }. في النهاية تنفد نقلات { coach-rival } الآمنة، فعليه اللعب تحت الفراغ.
            }
       *[other]
            { $rival ->
                [you] { coach-better } فهو يبني خطًا فراغه في العمود { $gap }، الصف { $row }. في النهاية تنفد نقلاتك الآمنة، فعليك اللعب تحت الفراغ.
               *[other] { coach-better } فهو يبني خطًا فراغه في العمود { $gap }، الصف { $row }. في النهاية تنفد نقلات { coach-rival } الآمنة، فعليه اللعب تحت الفراغ.
            }
    }
coach-misses-forced-win =
    { $rival ->
        [you] { coach-better } فهو يفوز { in-moves }، لأن نقلاتك الآمنة تنفد.
       *[other] { coach-better } فهو يفوز { in-moves }، لأن نقلات { coach-rival } الآمنة تنفد.
    }
coach-misses-prevents =
    { $rival ->
        [you] { coach-better } فهو يوقف هجومًا فائزًا كان بإمكانك بدؤه في العمود { $start }.
       *[other] { coach-better } فهو يوقف هجومًا فائزًا كان بإمكان { coach-rival } بدؤه في العمود { $start }.
    }
coach-misses-waits =
    { $rival ->
        [you] { coach-better } فهو يصنع ثلاثية فراغها في العمود { $gap }، الصف { $row }. وبعدها عليك تجنب اللعب تحت هذا الفراغ مباشرة.
       *[other] { coach-better } فهو يصنع ثلاثية فراغها في العمود { $gap }، الصف { $row }. وبعدها على { coach-rival } تجنب اللعب تحت هذا الفراغ مباشرة.
    }
coach-misses-denies =
    { $rival ->
        [you] { coach-better } فهو يأخذ خانة كان بإمكانك صنع ثلاثية فيها.
       *[other] { coach-better } فهو يأخذ خانة كان بإمكان { coach-rival } صنع ثلاثية فيها.
    }
coach-misses-centre = { coach-better } فهو أقرب إلى الوسط من العمود { $column }، والقرص فيه يدخل في رباعيات أكثر.
coach-misses-prepares =
    { $rival ->
        [you] { coach-better } فهو يجهّز هجومًا. إذا تجاهلته، فقرص في العمود { $start } يقود إلى الفوز.
       *[other] { coach-better } فهو يجهّز هجومًا. إذا تجاهله { coach-rival }، فقرص في العمود { $start } يقود إلى الفوز.
    }
coach-plain-slower =
    العمود { $column } يفوز أيضًا، في { $slow ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $slow } نقلات
        [many] { $slow } نقلة
       *[other] { $slow } نقلة
    }. أما العمود { $better } فيفوز في { $fast ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $fast } نقلات
        [many] { $fast } نقلة
       *[other] { $fast } نقلة
    }.
coach-plain-sooner =
    أمام اللعب المثالي تخسر كل الأعمدة. العمود { $better } يصمد { $slow ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $slow } نقلات
        [many] { $slow } نقلة
       *[other] { $slow } نقلة
    }، والعمود { $column } يصمد { $fast ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $fast } نقلات
        [many] { $fast } نقلة
       *[other] { $fast } نقلة
    }.
coach-plain-win-to-draw = هذه تصعب رؤيتها. باللعب المثالي يفوز العمود { $better } في النهاية، أما العمود { $column } فيتعادل فقط.
coach-plain-win-to-loss = هذه تصعب رؤيتها. باللعب المثالي يفوز العمود { $better } في النهاية، أما العمود { $column } فيخسر.
coach-plain-draw-to-loss = هذه تصعب رؤيتها. باللعب المثالي يتعادل العمود { $better }، أما العمود { $column } فيخسر في النهاية.

## The coach: the reply that a move allows

coach-answer =
    { $reply ->
        [top] فوقه
       *[other] في العمود { $reply }
    }
coach-allows-four =
    { $gain ->
        [longer]
            { $rival ->
                [you] العمود { $column } يمكّنك من صنع رباعية { coach-direction }. كان يجب الصد في العمود { $better }، مع أن المباراة كانت خاسرة أصلًا.
               *[other] العمود { $column } يمكّن { coach-rival } من صنع رباعية { coach-direction }. كان يجب الصد في العمود { $better }، مع أن المباراة كانت خاسرة أصلًا.
            }
       *[better]
            { $rival ->
                [you] العمود { $column } يمكّنك من صنع رباعية { coach-direction }. كان يجب الصد في العمود { $better }.
               *[other] العمود { $column } يمكّن { coach-rival } من صنع رباعية { coach-direction }. كان يجب الصد في العمود { $better }.
            }
    }
coach-allows-on-top =
    { $rival ->
        [you] العمود { $column } يمكّنك من الفوز فوقه مباشرة. { coach-better }
       *[other] العمود { $column } يمكّن { coach-rival } من الفوز فوقه مباشرة. { coach-better }
    }
coach-allows-open-three =
    { $rival ->
        [you] العمود { $column } يمكّنك من اللعب { coach-answer } وصنع ثلاثية { coach-direction } مفتوحة الطرفين. { coach-better }
       *[other] العمود { $column } يمكّن { coach-rival } من اللعب { coach-answer } وصنع ثلاثية { coach-direction } مفتوحة الطرفين. { coach-better }
    }
coach-allows-fork =
    { $rival ->
        [you] العمود { $column } يمكّنك من اللعب { coach-answer } وصنع طريقين للفوز في آن واحد. { coach-better }
       *[other] العمود { $column } يمكّن { coach-rival } من اللعب { coach-answer } وصنع طريقين للفوز في آن واحد. { coach-better }
    }
coach-allows-stack =
    { $rival ->
        [you] العمود { $column } يمكّنك من اللعب { coach-answer } وصنع طريقين للفوز، أحدهما فوق الآخر. { coach-better }
       *[other] العمود { $column } يمكّن { coach-rival } من اللعب { coach-answer } وصنع طريقين للفوز، أحدهما فوق الآخر. { coach-better }
    }
coach-allows-chain =
    { $rival ->
        [you] العمود { $column } يمكّنك من اللعب { coach-answer } والفوز بتهديد بعد تهديد. { coach-better }
       *[other] العمود { $column } يمكّن { coach-rival } من اللعب { coach-answer } والفوز بتهديد بعد تهديد. { coach-better }
    }
coach-allows-trap =
    { $rival ->
        [you] العمود { $column } يمكّنك من اللعب { coach-answer } ونصب فخ يفوز { in-moves }. { coach-better }
       *[other] العمود { $column } يمكّن { coach-rival } من اللعب { coach-answer } ونصب فخ يفوز { in-moves }. { coach-better }
    }
coach-allows-squeeze =
    { $mover ->
        [you] العمود { $column } يمكّن { coach-rival } من الانتظار حتى تنفد نقلاتك الآمنة، فيكون عليك اللعب تحت الفراغ في العمود { $gap }، الصف { $row }. { coach-better }
       *[other]
            { $rival ->
                [you] العمود { $column } يمكّنك من الانتظار حتى تنفد نقلات { coach-mover } الآمنة، فيكون عليه اللعب تحت الفراغ في العمود { $gap }، الصف { $row }. { coach-better }
               *[other] العمود { $column } يمكّن { coach-rival } من الانتظار حتى تنفد نقلات { coach-mover } الآمنة، فيكون عليه اللعب تحت الفراغ في العمود { $gap }، الصف { $row }. { coach-better }
            }
    }
coach-allows-forced-win =
    { $rival ->
        [you] العمود { $column } يمكّنك من اللعب { coach-answer } والفوز { in-moves }. { coach-better }
       *[other] العمود { $column } يمكّن { coach-rival } من اللعب { coach-answer } والفوز { in-moves }. { coach-better }
    }
coach-allows-waits =
    { $rival ->
        [you] العمود { $column } يمكّنك من اللعب { coach-answer } وصنع ثلاثية فراغها في العمود { $gap }، الصف { $row }. { coach-better }
       *[other] العمود { $column } يمكّن { coach-rival } من اللعب { coach-answer } وصنع ثلاثية فراغها في العمود { $gap }، الصف { $row }. { coach-better }
    }
coach-throws-away =
    { $mover ->
        [you] العمود { $column } يضع القرص تحت خانة فوزك مباشرة، فيصير بإمكان { coach-rival } صدها. { coach-better }
       *[other]
            { $rival ->
                [you] العمود { $column } يضع القرص تحت خانة فوز { coach-mover } مباشرة، فيصير بإمكانك صدها. { coach-better }
               *[other] العمود { $column } يضع القرص تحت خانة فوز { coach-mover } مباشرة، فيصير بإمكان { coach-rival } صدها. { coach-better }
            }
    }
coach-gap-headline = هذا الفراغ حسم المباراة.
coach-gap-made = صنعته النقلة { $number }، في العمود { $gap }، الصف { $row }.
coach-gap-parity =
    { $parity ->
        [even] الزوجية
       *[odd] الفردية
    }
coach-gap-rows =
    { $mover ->
        [you] الصفوف { coach-gap-parity } لك.
       *[other] الصفوف { coach-gap-parity } من نصيب { coach-mover }.
    }
coach-gap-out-of-moves =
    { $rival ->
        [you] تنفد نقلاتك الآمنة، فتضطر إلى اللعب تحته.
       *[other] تنفد نقلات { coach-rival } الآمنة، فيضطر إلى اللعب تحته.
    }
coach-gap-forced =
    { $rival ->
        [you] في النهاية اضطررت إلى الصدّ تحته مباشرة.
       *[other] في النهاية اضطر { coach-rival } إلى الصدّ تحته مباشرة.
    }

## The coach: the first step of a hint, which names no column

coach-nudge-win =
    { $mover ->
        [you] بإمكانك الفوز بهذه النقلة.
       *[other] بإمكان { coach-mover } الفوز بهذه النقلة.
    }
coach-nudge-open-three =
    { $mover ->
        [you] بإمكانك صنع ثلاثية مفتوحة الطرفين.
       *[other] بإمكان { coach-mover } صنع ثلاثية مفتوحة الطرفين.
    }
coach-nudge-fork =
    { $mover ->
        [you] بإمكانك صنع طريقين للفوز في آن واحد.
       *[other] بإمكان { coach-mover } صنع طريقين للفوز في آن واحد.
    }
coach-nudge-stack =
    { $mover ->
        [you] بإمكانك صنع طريقين للفوز، أحدهما فوق الآخر.
       *[other] بإمكان { coach-mover } صنع طريقين للفوز، أحدهما فوق الآخر.
    }
coach-nudge-chain =
    { $mover ->
        [you] بإمكانك الفوز بتهديد بعد تهديد.
       *[other] بإمكان { coach-mover } الفوز بتهديد بعد تهديد.
    }
coach-nudge-trap =
    { $mover ->
        [you] بإمكانك نصب فخ لا مخرج منه.
       *[other] بإمكان { coach-mover } نصب فخ لا مخرج منه.
    }
coach-nudge-squeeze =
    { $rival ->
        [you] يمكن جعل نقلاتك الآمنة تنفد.
       *[other] يمكن جعل نقلات { coach-rival } الآمنة تنفد.
    }
coach-nudge-waiting-threat =
    { $mover ->
        [you] بإمكانك صنع ثلاثية الآن، وملء فراغها لاحقًا.
       *[other] بإمكان { coach-mover } صنع ثلاثية الآن، وملء فراغها لاحقًا.
    }
coach-nudge-attack =
    { $mover ->
        [you] بإمكانك تجهيز هجوم.
       *[other] بإمكان { coach-mover } تجهيز هجوم.
    }
coach-nudge-block =
    { $rival ->
        [you] لديك تهديد بالفوز.
       *[other] لدى { coach-rival } تهديد بالفوز.
    }
coach-nudge-only-safe =
    { $rival ->
        [you] كل الأعمدة إلا واحدًا تمكّنك من الفوز فوقها مباشرة.
       *[other] كل الأعمدة إلا واحدًا تمكّن { coach-rival } من الفوز فوقها مباشرة.
    }
coach-nudge-danger =
    { $rival ->
        [you] لديك هجوم جاهز. ما الذي يوقفه؟
       *[other] لدى { coach-rival } هجوم جاهز. ما الذي يوقفه؟
    }
coach-nudge-rivals-cell =
    { $rival ->
        [you] بإمكانك صنع ثلاثية في النقلة التالية. اسبق إلى هناك.
       *[other] بإمكان { coach-rival } صنع ثلاثية في النقلة التالية. اسبق إلى هناك.
    }
coach-nudge-centre = انظر قرب الوسط، فهناك أكثر الطرق لصنع رباعية.
coach-nudge-others-lose = انتبه: كل النقلات تقريبًا تخسر.
coach-nudge-plain-win =
    { $mover ->
        [you] بأفضل لعب يكون الفوز لك { in-moves }.
       *[other] بأفضل لعب يفوز { coach-mover } { in-moves }.
    }
coach-nudge-plain-draw =
    { $mover ->
        [you] بأفضل لعب بإمكانك الحفاظ على التعادل.
       *[other] بأفضل لعب بإمكان { coach-mover } الحفاظ على التعادل.
    }
coach-nudge-no-safe-column = لم يبقَ عمود آمن.
coach-nudge-plain-loss =
    { $rival ->
        [you] بإمكانك فرض الفوز، فأخّره قدر الإمكان.
       *[other] بإمكان { coach-rival } فرض الفوز، فأخّره قدر الإمكان.
    }

## The coach: the review in the terminal

coach-table-move = النقلة
coach-table-player = اللاعب
coach-table-column = العمود
coach-table-label = الوصف
coach-table-worth = القيمة
coach-table-better = الأفضل
coach-table-reason = السبب
coach-table-moment = اللحظة { $moment } من { $moments }، قبل النقلة { $number }: { $label }
coach-table-line = المسار بأرقام الأعمدة: { $columns }.

## The review

review-loading = ما زال تحميل المدرب جاريًا…
review-starts-by-itself = تبدأ المراجعة فور وصوله.
review-opening = نراجع المباراة…
review-progress = النقلات المفحوصة: { $known } من { $moves }.
review-checking = نفحص هذه النقلة…
review-none-better = لا عمود أفضل من العمود { $column }.
review-step-back = ارجع إلى الخلف لترى كيف حدث هذا.
review-try-a-line = أسقط قرصًا لتجرّب مسارًا.
review-moment-count =
    { $moments ->
        [one] لحظة واحدة
        [two] لحظتان
        [few] { $moments } لحظات
        [many] { $moments } لحظة
       *[other] { $moments } لحظة
    }
review-moment = اللحظة { $moment } من { $moments }
review-move = النقلة { $number }
review-spoken = { $place }.
review-spoken-move = النقلة { $number }: { $label }.
review-spoken-own-line = مسارك: { $label }.

## The review: trying a move again

retry-side = لونك هو { coach-colour }.
retry-win = فُز { in-moves }
retry-block = جد نقلة الصد
retry-play-safe = جد عمودًا آمنًا
retry-stop =
    { $motif ->
        [open-three] أوقف الثلاثية المفتوحة
        [fork] أوقف الشوكة
        [trap] ابتعد عن الفخ
        [squeeze] لا تدع نقلاتك تنفد
       *[other] أوقف الهجوم
    }
retry-hold-out = اصمد أطول
retry-keep-win = حافظ على الفوز
retry-hold-draw = حافظ على التعادل
retry-improve = جد نقلة أفضل
retry-lost-already = كانت المباراة خاسرة أصلًا، فهذا للتدريب.
retry-block-advice = { coach-rival } على وشك صنع رباعية.
retry-play-safe-advice = انظر إلى الخانة التي فوق مكان قرصك مباشرة.
retry-other-column = لم ينجح العمود { $column }. أي عمود ينجح؟
retry-won = لقد فزت!
retry-won-detail = هذا هو الفوز الذي كان مخبأً في المباراة.
retry-blocked = تم الصد!
retry-stopped = لقد أوقفته!
retry-right = أحسنت!
retry-lost-anyway = لكن المباراة كانت خاسرة أصلًا: ما زال بإمكان { coach-rival } الفوز { in-moves }.
retry-goes-on = هذه أفضل من نقلة المباراة.

## The review: its screen

review-percent = { $percent }%
review-own-line = مسارك
review-show-me = أرني
review-next-moment = اللحظة التالية
moves-title = النقلات
moves-none = لا نقلات بعد.
moves-branch = مسارك من النقلة { $number }
review-losing-move = النقلة الخاسرة
review-deciding-gap = الفراغ الحاسم
review-fill-it-up = املأ اللوحة
review-learn-line = تعلّم المسار

## Show threats

threats-title = التهديدات
threats-hide = إخفاء التهديدات
threats-show = إظهار التهديدات
threats-ready = علامة ممتلئة: يمكن أن يستقر قرص هناك الآن ويفوز.
threats-waiting = علامة مجوفة: تنتظر امتلاء الخانة التي تحتها.
threats-rows = المثلث في صف فردي، والمربع في صف زوجي.
threats-help = يمكن أن تضع الإعدادات علامة على كل خانة يصنع فيها أحد اللاعبين رباعية. المباراة بهذه العلامات تُحسب «بمساعدة».

## Lessons

lesson-title =
    { $lesson ->
        [make-four] اصنع رباعية
        [block] الصد
        [under-threat] لا تلعب تحته
        [open-three] ثلاثية مفتوحة
        [fork] الشوكة
        [stack] تهديدان متراكبان
        [centre] الوسط
        [chain] سلاسل التهديد
        [seven] شكل الرقم 7
        [squeeze] نفاد النقلات
        [odd-and-even] صفوف فردية وزوجية
        [follow-up] رُدّ فوقه
        [odd-against-even] فردي ضد زوجي
        [same-column] عمود واحد وتهديدان
        [spoil-the-count] أفسد الحساب
        [finish] أكمل الفوز
       *[opening] كيف تبدأ
    }
lesson-scene-headline =
    { $scene ->
        [make-four-1] أربعة جنبًا إلى جنب
        [make-four-2] أربعة في برج
        [make-four-3] أربعة في خط مائل
        [block-1] لدى { coach-rival } ثلاثية
        [block-2] املأ الفراغ أولًا
        [block-3] افحص الخطوط المائلة أيضًا
        [under-threat-1] تهديد في الهواء
        [under-threat-2] لا تبنِ له الدرجة
        [under-threat-3] العب في مكان آخر
        [open-three-1] قرصان، وحولهما متسع
        [open-three-2] ثلاثية مفتوحة الطرفين
        [open-three-3] صد واحد لا يكفي
        [fork-1] حيث يتقاطع خطان
        [fork-2] تهديدان معًا
        [fork-3] صد واحد لا يكفي
        [stack-1] قرص واحد وخطان
        [stack-2] فراغ فوق فراغ
        [stack-3] قرص الصد درجة لك
        [centre-1] الزاوية ضيقة
        [centre-2] الوسط واسع
        [centre-3] والأعلى أفضل
        [chain-1] اصنع تهديدًا
        [chain-2] لا خيار أمام { coach-rival }
        [chain-3] والآن اثنان معًا
        [chain-4] السلسلة تفوز
        [seven-1] أين الرقم 7؟
        [seven-2] شكل 7: تهديدان متراكبان
        [seven-3] ابنِ حتى تصل إليهما
        [squeeze-1] عمود لا يريده أحد
        [squeeze-2] استهلك النقلات الآمنة
        [squeeze-3] لا مكان آخر
        [odd-and-even-1] بدأت؟ اختر الصفوف الفردية
        [odd-and-even-2] ثم انتظر
        [odd-and-even-3] لم تبدأ؟ اختر الزوجية
        [odd-and-even-4] وانتظر من جديد
        [opening-1] ابدأ في الوسط
        [opening-2] فوقك؟ افعل مثله
        [opening-4] راقب الصف السفلي
        [follow-up-1] رُدّ فوقه
        [follow-up-2] الصفوف الزوجية كلها لك
        [follow-up-3] الفراغ يأتي إليك
        [odd-against-even-1] فردي ضد زوجي
        [odd-against-even-2] املأ الباقي
        [odd-against-even-3] الفردي يفوز
        [same-column-1] { coach-rival } ينتظر
        [same-column-2] ادخل تحته
        [same-column-3] الأدنى هو المهم
        [spoil-the-count-1] الحساب ضدك
        [spoil-the-count-2] أفسد الحساب
        [spoil-the-count-3] نجوت!
        [opening-3] ليس الوسط دائمًا
        [finish-1] حافظ على الفوز
       *[opening-5] أغلق أحد الطرفين
    }
lesson-scene =
    { $scene ->
        [make-four-1] صُفّ أربعة من أقراصك في خط، والفوز لك.
        [make-four-2] يمكن أن يصعد الخط إلى الأعلى.
        [make-four-3] ويمكن أن يميل أيضًا. وهذا أصعب الخطوط رؤية.
        [block-1] ثلاثة أقراص وفراغ تصنع تهديدًا. قرص آخر يفوز.
        [block-2] ضع قرصك في الفراغ، فيزول التهديد.
        [block-3] اسأل قبل كل نقلة: أين يستطيع { coach-rival } صنع رباعية؟
        [under-threat-1] يحتاج { coach-rival } إلى الفراغ في العمود 4، لكنه لا يصل إليه بعد.
        [under-threat-2] إذا ملأت الخانة التي تحت الفراغ، فاز { coach-rival } فوقها.
        [under-threat-3] ما دامت تلك الخانة فارغة، لا يستطيع { coach-rival } استخدام الفراغ.
        [open-three-1] لديك قرصان متجاوران، والطرفان خاليان.
        [open-three-2] الآن بإمكانك صنع رباعية من اليسار أو من اليمين.
        [open-three-3] يغلق { coach-rival } طرفًا، والفوز لك في الطرف الآخر.
        [fork-1] الخانة المعلّمة في خطين لك: واحد عمودي وآخر مائل.
        [fork-2] قرص واحد يصنع تهديدًا في الخطين. هذه هي الشوكة.
        [fork-3] يصد { coach-rival } تهديدًا، والفوز لك بالآخر.
        [stack-1] الخانة المعلّمة في صفك وفي خطك المائل.
        [stack-2] تهديداك كلاهما في العمود 5.
        [stack-3] على { coach-rival } ملء الفراغ الأسفل، فيكون الفوز لك فوقه.
        [centre-1] القرص هنا يدخل في 3 طرق فقط لصنع رباعية.
        [centre-2] القرص هنا يدخل في 7 طرق لصنع رباعية.
        [centre-3] الصف 3 هنا يدخل في 11 طريقة. طرق أكثر تعني تهديدات أكثر لاحقًا.
        [chain-1] لا بد من صد التهديد، فالنقلة التالية معروفة لك.
        [chain-2] يصد { coach-rival }، ويعود الدور إليك.
        [chain-3] القرص الذي كسبته يساعدك على صنع تهديدين.
        [chain-4] واصل التهديد حتى يصير لديك تهديدان معًا.
        [seven-1] ثلاثية أفقية وأخرى مائلة تلتقيان في زاوية. وقد يتجه الشكل يمينًا أو يسارًا.
        [seven-2] ينتهي الخطان في العمود 2، أحدهما فوق الآخر.
        [seven-3] حين يصل العمود إليهما، يستطيع { coach-rival } صد واحد فقط.
        [squeeze-1] إذا لعب { coach-rival } في العمود 6، فالفوز لك فوقه.
        [squeeze-2] ابتعد أنت أيضًا عن ذلك العمود، وخذ آخر خانة خالية.
        [squeeze-3] لا يجوز لأحد ترك دوره. على { coach-rival } اللعب تحت تهديدك.
        [odd-and-even-1] إذا بدأت أنت، فاصنع تهديدًا ينتظر في الصف 3 أو 5.
        [odd-and-even-2] مع امتلاء اللوحة، تكون الصفوف الفردية عادة لمن بدأ.
        [odd-and-even-3] إذا لعبت ثانيًا، فاصنعه في الصف 2 أو 4 أو 6.
        [odd-and-even-4] تكون الصفوف الزوجية عادة لمن لعب ثانيًا.
        [opening-1] هذه هي النقلة الأولى الوحيدة التي يمكن أن تفوز على اللعب المثالي.
        [opening-2] إذا لعب { coach-rival } فوق قرصك، فافعل مثله. ستكون الصفوف الفردية لك.
        [opening-4] قرصان متجاوران هنا في الأسفل قد يصيران ثلاثية مفتوحة.
        [follow-up-1] أنت الثاني. رُدّ على كل قرص في العمود نفسه.
        [follow-up-2] يأخذ { coach-rival } الصفوف 1 و3 و5، وتأخذ أنت 2 و4 و6.
        [follow-up-3] فراغك في صف زوجي، فلا بد أن يكون لك.
        [odd-against-even-1] بدأت أنت وتنتظر في صف فردي. وينتظر { coach-rival } في صف زوجي.
        [odd-against-even-2] لا تلعب تحت أي من الفراغين، واملأ الأعمدة الأخرى.
        [odd-against-even-3] تنفد نقلات { coach-rival } أولًا. التهديد الفردي يغلب الزوجي في عمود آخر.
        [same-column-1] هذا التهديد في أحد صفوف { coach-rival }. إن تركته فاز.
        [same-column-2] اصنع تهديدًا أدنى منه في العمود نفسه.
        [same-column-3] يمتلئ العمود من الأسفل، فيأتي التهديد الأعلى متأخرًا.
        [spoil-the-count-1] بدأ { coach-rival } وينتظر في صف فردي. إن لم يتغير شيء خسرت.
        [spoil-the-count-2] اصنع تهديدك في صف فردي، في عمود آخر.
        [spoil-the-count-3] مع إغلاق عمودين تنفد نقلات { coach-rival } أولًا، فيتخلى عن تهديده.
        [opening-3] بعد رد في العمود 2 أو 3 أو 5 أو 6، يضيّع الوسط الفوز. العب أبعد عنه.
        [finish-1] كل مباراة رابحة أصلًا، وتبدأ أبعد عن النهاية. والأخيرة هي اللوحة الفارغة.
       *[opening-5] العب بجانبهما فورًا، قبل فوات الأوان.
    }
lesson-task =
    { $task ->
        [block] أوقف { coach-rival }
        [stay-safe] اختر عمودًا آمنًا
        [stop-open-three] أوقف الثلاثية المفتوحة
        [most-fours] خذ أفضل خانة
        [keep-win] اربح المباراة
        [hold-draw] حافظ على التعادل
       *[open] جد أفضل بداية
    }
lesson-advice =
    { $topic ->
        [make-four] جد ثلاثة من أقراصك وفراغًا.
        [open-three] اصنع ثلاثية طرفاها خاليان.
        [fork] جد قرصًا واحدًا يصنع تهديدين.
        [stack] اصنع تهديدين في عمود واحد.
        [chain] اصنع تهديدًا بكل نقلة، واختم بتهديدين.
        [seven] أكمل شكل 7، ثم ابنِ حتى تصل إلى فراغيه.
        [squeeze] لا تترك أمام { coach-rival } إلا نقلة تحت تهديدك.
        [opening] نسي { coach-rival } مراقبة الصف السفلي.
        [block] أين يستطيع { coach-rival } صنع رباعية؟
        [stay-safe] لا تلعب مباشرة تحت فراغ يحتاج إليه { coach-rival }.
        [stop-open-three] { coach-rival } على وشك صنع ثلاثية مفتوحة الطرفين.
        [most-fours] أي خانة تدخل في أكثر الطرق لصنع رباعية؟
        [follow-up] رُدّ على كل قرص في العمود نفسه حتى النهاية.
        [odd-and-even] اصنع تهديدًا في أحد صفوفك، ثم انتظر.
        [odd-against-even] احتفظ بتهديدك الفردي، واصمد أطول.
        [same-column] اصنع تهديدًا تحت الآخر، ثم انتظر.
        [spoil-the-count] اصنع تهديدًا في صف فردي في عمود آخر.
        [finish] يدافع { coach-rival } بلا خطأ. لا تضيّع الفوز.
       *[open] أنت تبدأ. أي عمود يحفظ الفوز؟
    }
lesson-right =
    { $task ->
        [block] لقد ملأت الفراغ في الوقت المناسب.
        [stay-safe] لا يستطيع { coach-rival } الفوز فوق هذا القرص.
        [stop-open-three] الآن لا مكان لثلاثية مفتوحة.
        [keep-win] حافظت على الفوز حتى النهاية.
        [hold-draw] أنقذت مباراة بدت خاسرة.
       *[open] هكذا تبقى في المقدمة.
    }
lesson-let-go =
    { $task ->
        [hold-draw] هذا يضيّع التعادل
       *[keep-win] هذا يضيّع الفوز
    }
lesson-most-fours = هذه الخانة تدخل في { count-ways } لصنع رباعية.
count-ways =
    { $fours ->
        [one] طريقة واحدة فقط
        [two] طريقتين
        [few] { $fours } طرق
        [many] { $fours } طريقة
       *[other] { $fours } طريقة
    }
lesson-fewer-fours = هذه الخانة تدخل في { count-ways } لصنع رباعية. هناك خانة تدخل في أكثر.
lesson-finished = انتهى الدرس!
lesson-place = { $number } من { $count }
lesson-watch = شاهد
lesson-next = التالي
lesson-try = الآن دورك
lesson-following = الدرس التالي
lesson-play-perfect = العب ضد المثالي

## Puzzles and exercises on the board

drill-win-in =
    { $moves ->
        [1] اصنع رباعية
       *[other] فُز { in-moves }
    }
drill-defend = جد الدفاع الوحيد
drill-play-win = لونك هو { coach-mover }. عمود واحد فقط ينجح.
drill-play-defend = لونك هو { coach-mover }. كل عمود آخر يخسر.
drill-play-own = لونك هو { coach-mover }. حدث هذا في إحدى مبارياتك.
drill-checking = لنرَ…
drill-right-so-far = صحيح! تابع
drill-right = أحسنت!
drill-solved = تم الحل!
drill-made-four = لقد صنعت رباعية.
drill-beat-defence = لقد تغلبت على أفضل دفاع.
drill-wrong = ليس هذا
drill-not-four = هذه ليست رباعية
drill-fills-board = هذه النقلة تملأ اللوحة بلا رباعية.
drill-wins-on-top = كان هذا تحت تهديد مباشرة، فيفوز { coach-rival } فوقه.
drill-wins-now = يصنع { coach-rival } رباعية في العمود { $reply }.
drill-wins-soon = يرد { coach-rival } في العمود { $reply } ويفوز { in-moves }.
drill-wins-later = يرد { coach-rival } في العمود { $reply } ويصير في المقدمة.
drill-draws = يرد { coach-rival } في العمود { $reply } ويصير بإمكانه الحفاظ على التعادل.
drill-lasts-longer = يرد { coach-rival } في العمود { $reply }. ما زال بإمكانك الفوز، لكن ليس بالسرعة نفسها.

## The daily puzzle

daily-title = لغز اليوم
daily-share-button = شارك نتيجتك
daily-streak =
    { $days ->
        [one] يوم واحد
        [two] يومان متتاليان
        [few] { $days } أيام متتالية
        [many] { $days } يومًا متتاليًا
       *[other] { $days } يوم على التوالي
    }
daily-open = لغز جديد كل يوم
daily-solved =
    تم الحل { $tries ->
        [one] من أول محاولة
        [two] في محاولتين
        [few] في { $tries } محاولات
        [many] في { $tries } محاولة
       *[other] في { $tries } محاولة
    }
daily-solved-with-hint = تم الحل بتلميح
daily-share =
    لغز اليوم في «أربعة في صف»، { $date }
    { $squares }
    { $streak ->
        [one] يوم واحد
        [two] يومان متتاليان
        [few] { $streak } أيام متتالية
        [many] { $streak } يومًا متتاليًا
       *[other] { $streak } يوم على التوالي
    }

## The Learn page, and the screen of a puzzle

learn-title = تعلّم
learn-rating = تصنيف الألغاز
learn-own = من مبارياتك
learn-wins = جد الفوز
learn-defences = دافع
learn-lessons = الدروس
learn-chapter =
    { $chapter ->
        [odd-and-even] فردي وزوجي
        [beat-perfect] اهزم المثالي
       *[tactics] الخطوات الأولى والتكتيك
    }
learn-start = ابدأ
learn-continue = تابع
learn-finished = تم
learn-next-puzzle = اللغز التالي
learn-more-puzzles = ألغاز أخرى
learn-difficulty = الصعوبة
learn-difficulty-value = نحو { $rating }
learn-match-me = يزداد قوة معك
learn-your-rating = تصنيفك: { $rating }
learn-rating-change = تصنيفك: { $rating } ({ $change })
puzzle-themes = المواضيع
puzzle-replay = مرة أخرى
puzzle-theme =
    { $theme ->
        [open-three] ثلاثية مفتوحة
        [fork] شوكة
        [stack] تهديدان متراكبان
        [chain] سلسلة
        [trap] فخ
        [odd-threat] تهديد فردي
        [even-threat] تهديد زوجي
        [block] صدّ
        [defence] دفاع
       *[four] اصنع رباعية
    }
puzzle-idea =
    { $theme ->
        [open-three] ثلاثية مفتوحة: لا يُسدّ إلا طرف واحد.
        [fork] شوكة: قرص واحد صنع تهديدين.
        [stack] تهديدان متراكبان: صدّ الأدنى أعطاك الأعلى.
        [chain] سلسلة: تهديد بعد تهديد، ثم اثنان معًا.
        [trap] فخ: نقلة هادئة لم تترك مخرجًا.
        [odd-threat] تهديد فردي: انتظر حتى نفدت النقلات الآمنة.
        [even-threat] تهديد زوجي: انتظر حتى نفدت النقلات الآمنة.
        [block] صدّ: ملأت الفراغ في وقته.
        [defence] دفاع: أوقفت الهجوم قبل أن يبدأ.
       *[four] صنعت رباعية.
    }
opening-title = الافتتاحيات
opening-side =
    { $side ->
        [second] الافتتاحيات: أنت الثاني
       *[first] الافتتاحيات: أنت تبدأ
    }
opening-known = تعرف { $known } من { $lines }
opening-due = مسارات اليوم: { $lines }.
opening-none-due = انتهت مسارات اليوم.
opening-from-game = أحدها من مباراة لك.
opening-answer = المسارات بعد العمود { $column }: { $dots } من 3 نقاط
opening-next = المسار التالي
opening-one-more = واحد آخر
opening-learn = جديد: العب في العمود { $column }
opening-recall = ما نقلتك؟
opening-answered = لعب { coach-rival } في العمود { $column }.
opening-you-start = أنت تبدأ.
opening-other-move = ليس هذا المسار
opening-other-move-detail = هذه النقلة جيدة مثلها، لكن للمسار نقلة أخرى.
opening-done = اكتمل المسار!
opening-done-detail =
    { $side ->
        [second] لا نقلة أصعب منها على الخصم.
       *[first] بأفضل لعب، المباراة لك من هنا.
    }
opening-nudge =
    { $part ->
        [left] انظر إلى اليسار.
        [right] انظر إلى اليمين.
       *[centre] إنها في الوسط.
    }

## The progress page

progress-title = تقدّمك
progress-summary =
    { $puzzles ->
        [one] لغز واحد محلول
        [two] لغزان محلولان
        [few] { $puzzles } ألغاز محلولة
        [many] { $puzzles } لغزًا محلولًا
       *[other] { $puzzles } لغز محلول
    }
progress-accuracy = الدقة
progress-percent = { $percent }%
progress-accuracy-note =
    { $games ->
        [0] العب مباراة، وسيقيسها المدرب.
        [one] في مباراتك الأولى.
        [two] آخر مباراتين لك، ومتوسطهما.
        [few] آخر { $games } مباريات لك، ومتوسطها.
        [many] آخر { $games } مباراة لك، ومتوسطها.
       *[other] آخر { $games } مباراة لك، ومتوسطها.
    }
progress-rating-note =
    { $puzzles ->
        [0] حُلّ لغزًا ليتغير تصنيفك.
        [one] بعد لغز واحد.
        [two] بعد لغزين.
        [few] بعد { $puzzles } ألغاز.
        [many] بعد { $puzzles } لغزًا.
       *[other] بعد { $puzzles } لغز.
    } صعوبة اللغز تقديرية، مأخوذة من أداء مستويات الحاسوب فيه.
progress-graph = تغيّر الرقم من { $first } إلى { $last }.
progress-mistake = أكثر أخطائك تكرارًا
progress-mistake-count =
    { $out_of ->
        [one] ظهر في مباراتك الأخيرة.
        [two] ظهر في { $games } من آخر مباراتين لك.
        [few] ظهر في { $games } من آخر { $out_of } مباريات لك.
        [many] ظهر في { $games } من آخر { $out_of } مباراة لك.
       *[other] ظهر في { $games } من آخر { $out_of } مباراة لك.
    }
progress-practise = تدرّب عليه
progress-best = الأفضل: { $days }
progress-this-week = { $change } هذا الأسبوع
progress-days = الألغاز اليومية
progress-stars = النجوم

## Positions that cannot be read

position-blank = لا توجد وضعية هنا. أدخل نقلات مثل 4453، أو رابطًا، أو لوحة.
position-too-long = هذا أطول من أن يكون وضعية.
position-not-in-link = لا توجد وضعية في هذا الرابط.
position-link-cut-off = انقطع هذا الرابط قبل نقلاته. اطلب الرابط كاملًا.
position-link-first = هذا الرابط تالف: لا يذكر أي لاعب بدأ.
position-link-setup = هذا الرابط تالف: لا يذكر عدد الأقراص الموضوعة مسبقًا.
position-link-board = هذا الرابط تالف: لا يذكر لوحة تعرفها هذه اللعبة.
position-number = حوّل برنامج جداول هذه النقلات إلى عدد، فربما ضاع بعضها.
position-column-full = النقلة { $number } في العمود { $column }، وهو ممتلئ.
position-game-over = النقلة { $number } تأتي بعد نهاية المباراة.
position-not-allowed = النقلة { $number } غير مسموح بها على هذه اللوحة.
position-zero = النقلة { $number } هي 0، لكن الأعمدة من 1 إلى 7.
position-past-six = رقم العمود في النقلة { $number } كبير جدًا: الأعمدة هنا من 0 إلى 6.
position-not-a-column = النقلة { $number } هي «{ $written }»، لكن الأعمدة من 1 إلى 7.
position-wrong-row = النقلة { $number } تذكر الصف { $written }، لكن القرص يستقر في الصف { $row }.
board-row-length = السطر { $line } فيه { count-cells }، لكن في الصف 7 خانات.
count-cells =
    { $cells ->
        [one] خانة واحدة
        [two] خانتان
        [few] { $cells } خانات
        [many] { $cells } خانة
       *[other] { $cells } خانة
    }
board-row-count =
    في هذه اللوحة { $rows ->
        [one] صف واحد
        [two] صفان
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }. أدخل الصفوف الستة كلها، أو التي فيها أقراص فقط.
board-missing-row = ينقص هذه اللوحة صف.
board-wrong-size = السطر { $line } لا يناسب لوحة مقاسها { $width } × { $height }.
board-cell-count = في هذه اللوحة { count-cells }، لكن اللوحة الكاملة فيها 42 خانة.
board-third-symbol = في السطر { $line } الرمز «{ $symbol }»، لكن في اللوحة نوعين من الأقراص فقط.
board-junk = في السطر { $line } خانة ليست قرصًا ولا فارغة.
board-floating = لا شيء تحت القرص الذي في الصف { $row }، العمود { $column }.
board-opener-unknown = لا تبيّن هذه اللوحة هل بدأ «{ $one }» أم «{ $other }». اكتب أقراص من بدأ بالحرف X، والأخرى بالحرف O.
board-opener-absent = ليس في هذه اللوحة أقراص «{ $symbol }»، فلا يمكن أن تكون هي التي بدأت.
board-mover-absent = تقول هذه اللوحة إن الدور على «{ $symbol }»، لكن ليس فيها أقراص كهذه.
board-several = هنا أكثر من وضعية، بدءًا من السطر { $line }. أدخل واحدة كل مرة.
board-count = الأقراص { $opener } مقابل { $other }، لكن من يبدأ له العدد نفسه أو قرص زائد.
board-played-on = لا تصل أي مباراة إلى هذه اللوحة: استمر اللعب بعد رباعية.
board-no-order = لا تصل أي مباراة إلى هذه اللوحة: لا يمكن أن يكون اللعب بالتناوب.
board-too-many-orders = لم يُعثر على ترتيب نقلات يصل إلى هذه اللوحة. أدخل نقلاتها بدلًا منها.

## The editor

editor-title = جهّز لوحة
editor-tap-to-add = المس عمودًا لإضافة قرص.
editor-tap-to-add-or-change = المس لإضافة قرص أو لتغييره.
editor-tap-to-remove = المس قرصًا لإزالته.
editor-column-full = العمود { $column } ممتلئ.
editor-to-move = الآن دور { colour }.
editor-who-is-next =
    { $discs ->
        [0] اللوحة فارغة. من يبدأ؟
       *[other] { $discs } لكل لاعب. لمن الدور؟
    }
editor-won = لقد فاز { colour } بالفعل.
editor-drawn = اللوحة ممتلئة، والنتيجة تعادل.
editor-too-few =
    يحتاج { colour } إلى { $discs ->
        [one] قرص آخر
        [two] قرصين آخرين
        [few] { $discs } أقراص أخرى
        [many] { $discs } قرصًا آخر
       *[other] { $discs } قرص آخر
    }.
editor-played-on = استمر اللعب بعد الفوز.
editor-too-many-orders = لم يُعثر على ترتيب نقلات لهذه اللوحة.
editor-no-order = لا توجد مباراة ترتّب الأقراص هكذا.
editor-disc-is = الصف { $row }، العمود { $column }: { colour-adjective }.
editor-removed = أُزيل القرص من الصف { $row }، العمود { $column }.
editor-pasted = تم اللصق.
editor-cleared = تم المسح.
editor-undone = تم التراجع.
editor-take-disc = قرص { colour-adjective }
editor-eraser = ممحاة
editor-add = إضافة قرص { colour-adjective } في الصف { $row }، العمود { $column }
editor-change = تغيير القرص { colour } في الصف { $row }، العمود { $column }
editor-remove = إزالة القرص { colour } من الصف { $row }، العمود { $column }
editor-remove-top = إزالة أعلى قرص في العمود { $column }
editor-best-move = أفضل نقلة
editor-play = العب من هنا
editor-review = مراجعة
editor-clear = مسح
editor-paste = لصق
editor-type = اكتب وضعية
position-field = نقلات أو رابط أو لوحة
position-how = اكتب أرقام الأعمدة بترتيب اللعب، أو الصقها.
position-discs =
    { $discs ->
        [one] هذا قرص واحد.
        [two] هذان قرصان.
        [few] هذه { $discs } أقراص.
        [many] هذه { $discs } قرصًا.
       *[other] هذه { $discs } قرص.
    }
position-set-up = جهّز
key-other-colour = تجهيز لوحة: أخذ اللون الآخر
key-remove = تجهيز لوحة: إزالة القرص
key-paste = تجهيز لوحة: لصق

## Playing a friend far away

online-code-length = الرمز من 8 حروف وأرقام، مثل K7QM 2XPD.
online-code-character = لا يحتوي أي رمز على «{ $character }». من فضلك تحقق من الرمز.
online-link-address = هذا ليس عنوان خادم. العنوان يشبه https://example.org أو 192.168.1.5:4444.
online-link-no-code = ليس في هذا الرابط رمز بعد #، فهو ليس دعوة.
online-link-no-server = الرمز وحده لا يبيّن على أي خادم المباراة. من فضلك استخدم الرابط كاملًا.
online-link-damaged = هذا الرابط تالف أو ناقص. اطلب من صديقك إرساله من جديد.
online-link-own = هذا الرابط لصديقك. أرسله إليه، وسيرد عليك برابط.
online-link-old = هذا الرابط من وقت سابق في المباراة. هذه هي المباراة كما هي الآن.
online-link-differs = نقلات هذا الرابط تختلف عن النقلات التي لديك لهذه المباراة.
online-reaction-hello = مرحبًا!
online-reaction-good-move = نقلة جيدة!
online-reaction-wow = رائع!
online-reaction-oops = أوه!
online-reaction-thinking = دعني أفكر…
online-reaction-good-game = مباراة جميلة!
online-refusal-seat-taken = المقعدان مشغولان، فلك المشاهدة فقط.
online-refusal-withdrawn = سحب صديقك هذه الدعوة.
online-refusal-not-seated = هذا للاعبَين فقط.
online-refusal-no-opponent = لم ينضم صديقك بعد.
online-refusal-not-your-turn = ليس دورك.
online-refusal-column-full = هذا العمود ممتلئ. من فضلك اختر عمودًا آخر.
online-refusal-illegal-move = هذه النقلة غير مسموح بها هنا.
online-refusal-game-over = انتهت المباراة بالفعل.
online-refusal-game-not-over = لم تنتهِ المباراة بعد.
online-refusal-late = تغيّرت اللوحة قبل ذلك، فلم يُحتسب.
online-refusal-nothing-to-take-back = ليست لديك نقلة للتراجع عنها.
online-refusal-already-declined = لقد رفض صديقك من قبل.
online-refusal-not-asked = لم يطلب أحد التراجع عن نقلة.
online-refusal-not-organiser = لا يفعل ذلك إلا المنظِّم.
online-refusal-not-in-tournament = لا يمكن فعل ذلك في بطولة.
online-refusal-tournament-full = هذه البطولة ممتلئة. عدد مقاعدها { $players }.
online-refusal-tournament-over = انتهت البطولة.
online-refusal-too-few-players = تحتاج البطولة إلى لاعبَين على الأقل.
online-refusal-unknown-push-service = هذا الخادم لا يرسل إشعارات إلى خدمة متصفحك.
online-refusal-too-many-tournaments = أُنشئت بطولات كثيرة من شبكتك. انتظر دقيقة.
online-refusal-no-such-room = لا توجد مباراة بهذا الرمز. ربما كُتب خطأً، أو انتهت صلاحية المباراة.
online-refusal-damaged = نسخة هذه المباراة على الخادم تالفة.
online-refusal-client-too-old = هذا الإصدار من «أربعة في صف» أقدم مما يقبله الخادم. أعد تحميل الصفحة، أو حدّث البرنامج.
online-refusal-server-too-old = الخادم أقدم مما يقبله هذا الإصدار من «أربعة في صف». اطلب ممن يديره أن يحدّثه.
online-refusal-bad-message = لم يستطع الخادم قراءة رسالة.
online-refusal-unavailable = لا يمكن الوصول إلى المباريات الآن.
online-refusal-cannot-store = لا يستطيع الخادم حفظ المباريات الآن. من فضلك أخبر من يديره.
online-refusal-too-large = كانت إحدى الرسائل أطول مما يسمح به الخادم.
online-refusal-too-fast = وصلت الرسائل أسرع مما يسمح به الخادم.
online-refusal-too-slow = تأخر الاتصال كثيرًا في تحديد مباراته.
online-refusal-not-reading = توقف الاتصال عن الرد على الخادم.
online-refusal-too-many-rooms = بدأت مباريات كثيرة جدًا من شبكتك. من فضلك انتظر دقيقة.
online-refusal-too-many-wrong-codes = وصلت رموز خاطئة كثيرة جدًا من شبكتك. من فضلك انتظر دقيقة.
online-refusal-too-many-watchers = لا تتسع هذه المباراة لمزيد من المشاهدين.
online-refusal-too-many-sockets = على شبكتك مباريات مفتوحة كثيرة جدًا.
online-refusal-unknown = قال الخادم شيئًا لا يفهمه هذا الإصدار من «أربعة في صف».
online-refusal-wrong-origin = لا يقبل هذا الخادم لاعبين من ذلك الموقع. يستطيع من يديره السماح بالموقع بالخيار --origin.
online-no-site =
    هذا خادم للعبة «أربعة في صف» ليست له صفحة.
    للانضمام إلى المباراة، الصق هذا الرابط في نافذة اللعبة، أو شغّل: connect4 play --join LINK
online-here = { $name } هنا.
online-away = { $name } خارج اللعبة الآن.
online-offline = انقطع اتصالك. نحاول من جديد…
online-bad-certificate = لا يثق هذا الجهاز بشهادة الخادم. ربما انتهت صلاحيتها، أو ربما كانت ساعة الجهاز غير صحيحة.
online-back = عاد اتصالك.
online-reacted = { $name }: { $reaction }
online-resigned = انتهت المباراة بانسحاب { $name }.
online-take-back-sent = لقد طلبت من { $name } السماح لك بالتراجع عن نقلتك.
online-take-back-declined = جواب { $name }: لنواصل اللعب.
online-taken-back = تم التراجع عن النقلة.
online-rematch-sent = في انتظار جواب { $name }…
online-rematch-declined = جواب { $name }: لا مباراة أخرى.
online-no-coach = المدرب متوقف في اللعب مع صديق عن بُعد. بإمكانك مراجعة المباراة بعد انتهائها.
online-not-built = هذه النسخة بلا لعب عبر الإنترنت: ابنِها بالخيار --features online
online-cannot-reach = لا يمكن اللعب على { $server }: { $cause }
online-no-answer = الخادم لا يرد
online-terminal-invitation = أرسل إلى صديقك هذا الرابط، أو الرمز { $code }. في انتظار صديقك…
online-terminal-playing = مباراتك مع { $friend }. لون أقراصك هو { colour }.
online-terminal-take-back-asked = طلب من { $name } للتراجع عن نقلة. اكتب نعم أو لا، أو تابع اللعب.
online-terminal-come-back = مقعدك محفوظ. للعودة إليه: connect4 play --join '{ $link }'
online-terminal-send-link = أرسل هذا الرابط إلى صديقك. يلصقه في اللعبة، أو يعطيه للأمر connect4 play --join:
online-not-on-list = ليس في قائمتك لعبة رمزها { $code }
online-resign-first = هذه اللعبة جارية: استسلم أولًا حتى لا يبقى صديقك منتظرًا
online-remove-needs-force = في تلك اللعبة شيء لم يُرسل: أضف --force لإزالتها مع ذلك
online-terminal-help =
    1 إلى 7  أسقط قرصًا في ذلك العمود
    undo     اطلب التراجع عن نقلتك الأخيرة
    resign   انسحب من هذه المباراة
    quit     اخرج الآن واحتفظ بمقعدك
    hello, nice, wow, oops, hmm, gg   أرسل تفاعلًا

## Friends far away, in the window and the page

online-invite = دعوة
online-title = العب مع صديق عن بُعد
online-your-name = اسمك
online-start = ادعُ صديقًا
online-start-detail = يفتح رابطًا، وتلعبان
online-start-needs-server = أدخل أولًا عنوان خادم في الأسفل
online-host = استضف على هذه الشبكة
online-host-detail = لصديق على شبكة Wi-Fi نفسها
online-by-links = العب بتبادل الروابط
online-by-links-detail = كل نقلة رابط، ولا حاجة إلى خادم
online-have-code = لديّ رمز
online-code-field = رمز أو رابط
online-code-how = اكتب رمز صديقك، أو الصق رابطه.
online-open = افتح
online-server = الخادم
online-games = مبارياتك
online-remove = إزالة من القائمة
online-remove-question = في هذه اللعبة شيء لم يُرسل بعد. إذا أزلتها فلن يصل إلى صديقك أبدًا.
online-remove-anyway = أزلها مع ذلك
online-keep = أبقِها
online-cannot-host = لا تستطيع هذه النافذة استضافة مباراة. ربما تستضيف نافذة أخرى مباراة، أو المنفذ مشغول.
online-no-local-network = هذا الحاسوب غير متصل بشبكة محلية، فلا يستطيع صديقك الوصول إليه. اتصل بشبكة Wi-Fi ثم استضف من جديد.
online-connecting = جارٍ الاتصال…
online-unreachable = تعذّر الوصول إلى هذه اللعبة
online-seat-kept = يبقى مقعدك محفوظًا إلى أن تزيله.
online-waiting = في انتظار صديقك…
online-move-meanwhile = يمكنك لعب النقلة الأولى الآن.
online-invited = صديق يدعوك إلى اللعب
online-invited-by = دعوة إلى اللعب من { $name }
online-join = انضم
online-send-link = أرسل الرابط
online-show-invitation = اعرض الدعوة
online-send-move = أرسل نقلتك
online-move-then-send = العب نقلتك، ثم أرسلها إلى صديقك.
online-send-again = أرسل الرابط ثانية
online-picture = رمز QR للرابط
online-you = أنت
online-card-here = هنا
online-card-away = غائب
online-card-by-links = بالروابط
online-card-empty = لم يصل بعد
online-card = { $name }، { $status }، { count-wins }
online-offline-playing = انقطع اتصالك. ستُرسل نقلاتك حين يعود.
online-offline-clock = أنت غير متصل، والساعة تعمل. نحاول مجددًا…
online-offline-unsent = لا يوجد اتصال. نقلتك محفوظة، لكنها لم تُرسل بعد.
online-server-away = الخادم لا يرد. نحاول من جديد…
online-watching = أنت في وضع المشاهدة.
online-watchers =
    { $count ->
        [one] شخص واحد يشاهد.
        [two] شخصان يشاهدان.
        [few] { $count } أشخاص يشاهدون.
        [many] { $count } شخصًا يشاهدون.
       *[other] { $count } شخص يشاهدون.
    }
online-take-back-asked = طلب من { $name } للتراجع عن نقلة.
online-rematch-asked = دعوة من { $name } إلى مباراة أخرى. ما رأيك؟
online-last-game = انتهت المباراة السابقة. { $result }
online-leave = خروج
online-react = تفاعل
online-resign = انسحاب
online-resign-question = انسحاب من هذه المباراة؟ سيفوز بها صديقك.
online-give-up = انسحب
online-play-on = تابع اللعب
online-row-turn = دورك
online-row-their-turn = دور صديقك
online-row-asked = في انتظار جوابك
online-row-unsent = لم تُرسل نقلتك بعد
online-row-withdrawing = لم تُسحب بعد
online-row-result = شاهد كيف انتهت
online-banner = { $name } · { $state }
online-window-title = ({ $games }) دورك · { $title }
clock-title = الساعة
clock-two-players = لاعبان، مع ساعة
clock-none = بلا ساعة
clock-days = { $days ->
    [one] يوم
    [two] يومان
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
    }
clock-days-each = { $time } لكل نقلة
clock-minutes = الساعة { $clock }
clock-how = 3 + 2 تعني ثلاث دقائق لكل لاعب، وثانيتين إضافيتين مع كل نقلة.
clock-play = العب
clock-out-of-time = نفد وقت { $name }.
clock-hours = { $hours } س { $minutes } د
clock-face = بقي لـ{ $name } { $time }
clock-seconds-left = { $seconds ->
    [one] بقيت ثانية
    [two] بقيت ثانيتان
    [few] بقيت { $seconds } ثوانٍ
    [many] بقيت { $seconds } ثانية
   *[other] بقيت { $seconds } ثانية
    }
online-options = اللوحة والساعة
online-options-done = تم
online-setup = { $board } · { $clock }
online-friend-starts = صديقي
online-nudge = أرسل الرابط إلى { $name }
online-nudge-message = لعبتُ نقلتي في لعبتنا { title }، والآن دورك: { $link }
online-alerts-on = نبّهني عندما يحين دوري
online-alerts-off = أوقف التنبيه
online-alerts-refused = لا يسمح هذا المتصفح بإشعارات من اللعبة.
tournament-title = بطولة
tournament-new = نظّم بطولة
tournament-new-detail = لصف أو نادٍ
tournament-create = أنشئ البطولة
tournament-rounds = الجولات
tournament-round = الجولة { $round } من { $rounds }
tournament-games-left = الألعاب المتبقية: { $games }
tournament-next-round = الجولة التالية بعد { $seconds } ث
tournament-needs-players = في انتظار عودة اللاعبين
tournament-over = الترتيب النهائي
tournament-standings = الترتيب
tournament-players = اللاعبون: { $players }
tournament-standing = المركز { $place }، { $name }، النقاط: { $points }
tournament-step = المركز { $place }: { $names }
tournament-board = { $one } ضد { $two }. { $state }
tournament-start = ابدأ الجولة الأولى
tournament-you-are-in = أنت مشارك! ستظهر لعبتك الأولى هنا تلقائيًا.
tournament-you-wait = ستظهر لعبتك التالية هنا تلقائيًا.
tournament-you-sit-out = تستريح في هذه الجولة، وتحصل على نقطة.
tournament-you-removed = أخرجك المنظّم من البطولة.
tournament-settled = حسمت البطولة هذه المباراة.
tournament-you-missed = فاتتك مباراة، فلن تلعب حتى تقول إنك عدت.
tournament-come-back = لقد عدت
tournament-play-too = العب أيضًا
tournament-to-game = اذهب إلى لعبتك
tournament-review = راجع ألعابك
tournament-save = احفظ النتائج
tournament-stop = توقف مبكرًا
tournament-end-question = أتنهي البطولة الآن للجميع؟ المباريات الجارية تُحسب تعادلًا.
tournament-end = أنهِ البطولة
tournament-leave-question = هل تغادر البطولة؟ تحتفظ بنقاطك، ويمكنك الانضمام من جديد.
tournament-leave = غادر البطولة
tournament-player-name = اسم اللاعب
tournament-rename = غيّر الاسم
tournament-remove = أخرجه من البطولة
tournament-settle = احسم هذه اللعبة
tournament-settle-how = تنتهي اللعبة فورًا بالنتيجة التي تختارها.
tournament-settle-win = فوز لـ{ $name }
tournament-settle-draw = تعادل
tournament-terminal-made = يفتح اللاعبون هذا الرابط، أو يكتبون الرمز { $code }.
tournament-terminal-resume = البطولة مستمرة. للعودة إليها: `connect4 tournament --resume { $code }`
tournament-terminal-come-back = اضغط Enter لتلعب في الجولة التالية.
tournament-terminal-help =
    start          ابدأ الجولة الأولى
    settle N 1     أعطِ اللوحة N للاعب الأول
    settle N 2     أعطها للاعب الثاني
    settle N =     احسبها تعادلًا
    rename N NAME  غيّر اسم اللاعب N
    remove N       أخرج اللاعب N
    end            أنهِ البطولة الآن
    quit           اخرج واتركها مستمرة

## The page, before the game has arrived

page-loading = جارٍ تحميل «أربعة في صف»…
page-column = العمود { $column }
page-placed = استقر قرص في الصف { $row }، العمود { $column }.
page-replied = وضع الحاسوب قرصًا في الصف { $row }، العمود { $column }.
page-grid = اللوحة، من الصف الأعلى إلى الأسفل
page-reload = تحديث
page-no-webgl = تحتاج هذه اللعبة إلى WebGL 2، وهذا المتصفح لا يوفره. فعّل تسريع الأجهزة في إعداداته، أو جرّب متصفحًا آخر.
page-no-download = تعذر تنزيل اللعبة. تحقق من اتصالك، ثم أعد تحميل الصفحة.
page-no-start = تعذر تشغيل اللعبة. حدّث متصفحك، أو جرّب متصفحًا آخر.
page-stopped = توقفت اللعبة. أعد تحميل الصفحة لتتابع من حيث توقفت.
