### Turkish. Model-made: no native speaker has checked this translation.
### Türkçe. Bu çeviriyi bir model yaptı; ana dili Türkçe olan biri denetlemedi.
###
### Glossary: disc = pul, column = sütun, row = satır, four = dörtlü, three = üçlü, move = hamle,
### threat = tehdit, gap = boşluk, block = engellemek (engel), on top = hemen üstü, safe move = güvenli hamle,
### open three = açık üçlü, fork = çatal, stack = katlı tehdit, chain = zincir, trap = tuzak,
### squeeze, waiting game = bekleme oyunu, odd and even threat = tek ve çift satır tehdidi, slip = ince hata,
### nudge = küçük ipucu, hint = ipucu, review = inceleme, moment = kritik an, assisted = yardımlı,
### coach = koç, puzzle = bulmaca, cell = kare, draw = beraberlik

## The language

language-name = Türkçe
language-direction = ltr
language-fonts = Noto Sans
language-yes = evet, e
language-no = hayır, hayir, h
language-title = Dil
language-automatic = Bu cihazdaki gibi
language-unavailable = Bu dil yüklenmedi. Bağlantını kontrol et ve yeniden seç.
language-no-font = Bu bilgisayarda o dil için yazı tipi yok. { $font } yazı tipini kur ve oyunu yeniden başlat.

## Joining, and dates

join-stop = { $text }.
join-sentences = { $first } { $second }
join-list = { $first }, { $second }
date =
    { $day } { $month ->
       *[1] Oca
        [2] Şub
        [3] Mar
        [4] Nis
        [5] May
        [6] Haz
        [7] Tem
        [8] Ağu
        [9] Eyl
        [10] Eki
        [11] Kas
        [12] Ara
    } { $year }
date-and-time = { date }, { $hour }:{ $minute }

## Any command in a terminal

terminal-disc =
    { $colour ->
        [blue] M
        [green] Y
        [red] K
        [purple] R
        [orange] T
       *[white] B
    }
terminal-error = hata: { $message }
terminal-note = not: { $message }
terminal-same-colours = iki oyuncu birden { colour-adjective } olamaz

## The game

title = Hedef 4
default-name = Oyuncu { $number }
name-and-colour = { $name } ({ $colour })
lone-player = Oyuncu
colour =
    { $colour ->
        [blue] Mavi
        [green] Yeşil
        [red] Kırmızı
        [purple] Mor
        [orange] Turuncu
       *[white] Beyaz
    }
colour-adjective =
    { $colour ->
        [blue] mavi
        [green] yeşil
        [red] kırmızı
        [purple] mor
        [orange] turuncu
       *[white] beyaz
    }
opponent =
    { $opponent ->
       *[human] İki oyuncu
        [beginner] Acemi
        [easy] Kolay
        [medium] Orta
        [hard] Zor
        [expert] Usta
        [perfect] Kusursuz
        [match] Bana göre
        [remote] Uzaktan
    }
which-column = Pulunu hangi sütuna atacaksın?
drop-or-pop = Bir pul at ya da bir pul çek!
drop-or-swap = Bir pul at ya da ilk pulu al!
pop-or-draw = Tahta doldu. Bir pul çek ya da beraberliği seç.
not-a-number = Lütfen bir sayı yaz.
not-a-column = Lütfen 1 ile { $last } arasında bir sütun numarası seç.
column-full = { $column }. sütun dolu. Lütfen başka bir sütun seç.
not-your-disc = Yalnızca en alt satırdaki kendi pulunu çekebilirsin.
no-swap-now = İlk pul yalnızca ikinci hamlede alınabilir.
no-draw-now = Beraberlik yalnızca tahta doluyken seçilebilir.
placed = { $name }, { $row }. satır, { $column }. sütuna { colour-adjective } bir pul koydu.
popped = { $name }, { $column }. sütundan bir pul çekti.
swapped = { $name } ilk pulu aldı.
took-the-draw = { $name } beraberliği seçti.
wins = { $name } kazandı!
draw = Berabere!
another-game = Bir oyun daha oynamak ister misin?
your-turn = Sıra sende
turn-of = Sıra: { $name }
to-move = Şimdi { $name } oynayacak.
thinking = { $name } düşünüyor…
looking-for-hint = İpucu aranıyor…
hint-simple = { $topic ->
   *[try] { $column }. sütunu dene!
    [win] { $column }. sütun kazandırır!
    [block] { $column }. sütunu engelle!
    }
suggest-after-first-loss = Daha kolayını dene: { $level }
suggest-after-wins = Üst üste { $games }! Şunu dene: { $level }
suggest-after-losses = Zor geçti. Şunu dene: { $level }
offer-position = { colour } oynayacak
offer-position-detail = Oynamak için bir taraf seç ya da koçla birlikte incele.
offer-imported = Bu oyun oynansın mı?
offer-imported-detail = Dosyayla birlikte geldi. Seçmediğin oyun geçmişte bekler.

## The terminal

no-display = pencere açılacak bir ekran yok, ama `connect4 play` oyunu bu terminalde çalıştırır
no-graphics = bu makinede kullanılabilir grafik desteği (Vulkan, Metal, Direct3D ya da OpenGL) yok, ama `connect4 play` oyunu bu terminalde çalıştırır
no-fonts = bu bilgisayarda hiç yazı tipi yok. Herhangi birini kur ya da oyunu bu terminalde `connect4 play` ile çalıştır
no-window = bu sürümde pencere yok, ama `connect4 play` oyunu bu terminalde çalıştırır
terminal-welcome = Başka neler yapabileceğini görmek için help yaz.
terminal-help =
    1-{ $last }      o sütuna bir pul at
    hint     küçük bir ipucu al; sütun için yeniden sor
    undo     son hamleni geri al
    quit     oyunu bırak
terminal-nothing-to-undo = Geri alınacak hamle yok.
terminal-take-the-board = Dosyada da sende de bitmemiş bir oyun var. Dosyadaki oyun tahtaya konsun mu? Diğeri geçmişte bekler.
terminal-nothing-saved = { $folder } içinde kayıt yok, bu yüzden dışa aktarılan dosya boş. Doğru klasör bu mu?
terminal-backup-kept = Bu dışa aktarma eksik, bu yüzden { $file } olduğu gibi bırakıldı. Yeni dosya: { $beside }.
terminal-board-left = Dosyadaki bitmemiş oyun geçmişte bekliyor. Tahtaya koymak için --take-board ile yeniden içe aktar.

## Notices

notice-bad-link = Bu bağlantıdaki oyun açılamıyor. { $cause } Bağlantıyı yeniden iste.
notice-bad-exercise-link = Bu bağlantı oyundaki hiçbir derse ya da bulmacaya gitmiyor. Bağlantıyı yeniden iste.
notice-imported = İçe aktarıldı, geçmişe { $games } yeni oyun eklendi.
notice-import-refused = Hiçbir şey içe aktarılmadı. { $cause }
notice-nothing-new = Bu dosyada yeni bir şey yok, bu yüzden hiçbir şey değişmedi.
notice-import-changed = Ayrıca değişenler: { $parts }.
notice-imported-part = { $part ->
   *[history] bitmemiş ya da sürdürülen oyunlar
    [board] tahta
    [scores] skorlar
    [progress] ilerleme
    [players] adlar ve renkler
    [settings] ayarlar
    }
notice-no-file-chosen = Dosya seçilmedi. Yeniden denemek için “İçe aktar” düğmesine bas.
notice-exported = Oyunların şuraya kaydedildi: { $place }.
notice-export-failed = Hiçbir şey dışa aktarılmadı. { $cause }
notice-left-out = { $file } dışa aktarılmadı. { $cause }
notice-not-counted = { $file } sayılmadı. { $cause }
notice-damaged = Kayıtlı bir dosya bozuktu. { $file } adıyla bir kenara ayrıldı. Dışa aktardığın bir dosya varsa onu içe aktar.
notice-newer-save = Bazı kayıtlı oyunlar daha yeni bir sürümden; oldukları gibi bırakıldı. Görmek için oyunu güncelle.
notice-cannot-read = Kayıtlı oyunlar okunamıyor, bu yüzden bu oyun saklanmayabilir. { $cause }
notice-cannot-save = Oyun kaydedilemiyor, bu yüzden saklanmayabilir. { $cause }
notice-storage-not-kept = Bu tarayıcı, sen yokken oyunlarını silebilir. Bir kopyasını dışa aktar. Ya da oyunu yükle ve kopyayı orada içe aktar.
notice-copied = Kopyalandı. İstediğin yere yapıştır.
notice-copy-by-hand = Bunu seç ve kopyala.
notice-engine-unavailable = Bilgisayar oyuncusu yüklenmedi. Bağlantını kontrol et: oyun denemeye devam ediyor.
file-missing = Böyle bir dosya ya da klasör yok. Adını kontrol et.
file-forbidden = Oyunun bu depolama alanını kullanma izni yok. İzinleri ya da tarayıcı ayarlarını kontrol et.
file-full = Yer kalmadı. Biraz yer aç ve yeniden dene.
file-unavailable = Depolama alanı kullanılamıyor. Yerinde olduğuna bak ve yeniden dene.
file-too-large = Dosya, oyunun okuyabildiği { $megabytes } MB sınırından büyük.
file-folder = Bu bir klasör. Bir dosya seç.
file-not-a-save = Bu bir Hedef 4 kaydı değil. “Dışa aktar” ile yapılmış bir dosya seç.
file-damaged = Dosyanın { $line }. satırı bozuk. Yeniden dışa aktar ya da başka bir kopya kullan.
file-impossible = Dosyada { $field } için olanaksız bir değer var. Yeniden dışa aktar ya da başka bir kopya kullan.
file-newer = Dosya, oyunun daha yeni bir sürümünden. Oyunu güncelle ve yeniden dene.

## Buttons that several screens have

button-undo = Geri al
button-redo = Yinele
button-hint = İpucu
button-reset = Sıfırla
button-yes = Evet
button-no = Hayır
button-new-game = Yeni oyun
button-try-again = Yine dene
button-share = Paylaş
button-done = Tamam
button-close = Kapat
button-dismiss = Gizle
button-go-back = Geri dön
field-link = Kopyalanacak yazı

## The board and the cards

card-you = Sen
card =
    { $name }, { colour-adjective }, { $seat ->
       *[human] insan
        [beginner] acemi
        [easy] kolay
        [medium] orta
        [hard] zor
        [expert] usta
        [perfect] kusursuz
        [match] sana göre
        [remote] uzakta
    }, { $wins } galibiyet. Değiştir
board-holds =
    { $holds ->
       *[empty] boş
        [blue] mavi
        [green] yeşil
        [red] kırmızı
        [purple] mor
        [orange] turuncu
        [white] beyaz
    }
board-empty-column = { $column }. sütun, boş
board-column = { $column }. sütun, alttan üste: { $discs }
board-cell = { $row }. satır, { $column }. sütun: { $holds }
board-column-score = { $column }. sütun: { $score }

## Playing

play-show-me-where = Yerini göster
play-first-win = “{ $level }” düzeyinde ilk galibiyetin!
play-farewell = Oynadığın için sağ ol!
offer-title = Sana bir oyun var
offer-keep-mine = Oyunum kalsın
offer-resume = Bu oyunu oyna
offer-play-as = { colour } ol

## The opponent and the players

opponent-title = Bir rakip seç
opponent-tile = Rakip
opponent-computer = Bilgisayar
opponent-two-players = Bu cihazda sırayla oynayın
opponent-champion = Şampiyon
variant-title = Tahta
variant-preset = { $preset ->
    [little] Minik
   *[classic] Klasik
    [popout] PopOut
    [big] Büyük
    [wide] Geniş
    [five] Beşli
  }
variant-size = { $width } × { $height }
variant-line = { $discs } pul yan yana
variant-pop = Bir pul çek
variant-take-first = İlk pulu al
variant-take-draw = Beraberliği seç
variant-pop-column = { $column }. sütundan pulunu çek
variant-fair-start = Adil başlangıç
variant-fair-start-detail = İkinci oyuncu ilk pulu alabilir
variant-own-size = Kendi boyutun
variant-columns = Sütunlar
variant-rows = Satırlar
variant-connect = Dizilecek pul
variant-play = Bu tahtada oyna
opponent-starts = Kim başlar
opponent-starts-next = Sonraki oyuna kim başlar
opponent-me = Ben
opponent-in-turn = Sırayla
opponent-rename = Ad ve renk
animal-name = { $animal ->
   *[chick] Civciv
    [rabbit] Tavşan
    [fox] Tilki
    [owl] Baykuş
    [lion] Aslan
    [robot] Robot
    [chameleon] Bukalemun
    }
animal-call = { $animal ->
   *[chick] Cik!
    [rabbit] Hop!
    [fox] Oho!
    [owl] Huu!
    [lion] Grrr!
    [robot] Bip!
    [chameleon] Ooo!
    }
animal-hello = { $animal ->
   *[chick] Cik! Benimle oyna!
    [rabbit] Bir, iki, üç, hop!
    [fox] Birkaç numaram var.
    [owl] Huu! Acele etme.
    [lion] Cesaretini göster!
    [robot] Bip. Merhaba, dostum.
    [chameleon] Senin gibi oynarım!
    }
animal-won = { $animal ->
   *[chick] Cik! Başardım! Bir daha?
    [rabbit] Hop, hop, yaşasın! Bir daha?
    [fox] Numaram tuttu! Bir daha?
    [owl] Her oyun bir şey öğretir.
    [lion] Cesur bir oyundu! Bir daha?
    [robot] Bip. Eğlenceliydi. Bir daha?
    [chameleon] Şanslı rengim! Bir daha?
    }
animal-says = { $event ->
   *[thinking] Hımm…
    [blocks] { animal-call } Onu gördüm!
    [is-blocked] { animal-call } İyi engel!
    [missed-win] Hay aksi! Fırsat kaçtı!
    [forks] { animal-call } Kazanmanın iki yolu!
    [lost] { animal-call } İyi oynadın!
    [lost-to-fork] { animal-call } Ne akıllıca bir çatal!
    [lost-by-slip] Hay aksi! İyi gördün!
    [drew] { animal-call } İkimiz de iyiydik!
    }
animal-next = Sıradaki: { $name }
stars-count = Yıldız: { $stars } / { $most }
stars-goal = { $goal ->
   *[win] Kazan
    [win-alone] Yardımsız kazan
    [win-second] Rakip başlarken kazan
    [draw] Berabere kal ya da kazan
    }
skin-title = Tahta ve pullar
skin-name = { $skin ->
   *[classic] Klasik
    [meadow] Çayır
    [candy] Şeker
    [frost] Buz
    }
player-name = Ad
player-colour = Renk
player-clear-score = Skoru sıfırla

## More

more-title = Diğer
more-transfer = Oyunlarını başka bir cihaza taşı
more-export = Dışa aktar
more-import = İçe aktar
button-install = Yükle
settings-title = Ayarlar
settings-theme = Tema
settings-dark = Koyu
settings-light = Açık
settings-contrast = Kontrast
settings-text-size = Yazı boyutu
settings-normal = Normal
settings-large = Büyük
settings-largest = En büyük
settings-sound = Ses
settings-off = Kapalı
settings-soft = Kısık
settings-medium = Orta
settings-loud = Yüksek
settings-motion = Hareket
settings-full = Tam
settings-reduced = Az
settings-column-scores = Her sütunun sonucu
settings-rows = Oyuncuların satırlarını boya
settings-hide = Gizle
settings-show = Göster
settings-animals = Hayvanlar
settings-lively = Neşeli
settings-quiet = Sakin
read-aloud = Sesli oku
history-title = Geçmiş
history-loading = Yükleniyor…
history-empty = Biten oyunların burada sıralanacak.
history-newer = Yeniler
history-older = Eskiler
history-page = Sayfa { $page } / { $pages }
history-win = { $winner } yendi, { $loser } yenildi
history-draw = Berabere: { $first } ve { $second }
history-unfinished = Bitmedi: { $first } ve { $second }
history-details =
    { $opponent } · { $moves } hamle{ $assisted ->
        [0] { "" }
       *[1] { " " }· yardımlı
    }
    { $date }
statistics-title = İstatistikler
statistics-won = Galip
statistics-drawn = Berabere
statistics-lost = Mağlup
statistics-none = Henüz oyun yok
statistics-pair = { $first } – { $second }
statistics-others = Diğer oyunlar
statistics-results = { $won } galibiyet · { $drawn } beraberlik · { $lost } yenilgi
statistics-streaks =
    { $run ->
       *[none] Seri yok
        [wins]
            { $games ->
                [one] Son oyunu kazandın
               *[other] Son { $games } oyunu kazandın
            }
        [losses]
            { $games ->
                [one] Son oyunu kaybettin
               *[other] Son { $games } oyunu kaybettin
            }
    } · en iyi seri { $longest }{ $assisted ->
        [0] { "" }
       *[other] { " " }· { $assisted } yardımlı
    }

## Help

help-title = Yardım
help-goal = Sırayla birer pul atın. Dört pulu ilk dizen kazanır.
help-goal-of = Sırayla birer pul atın. { $discs } pulu ilk dizen kazanır.
help-across = Yatay
help-up = Dikey
help-diagonal = Çapraz
help-moving = Bir sütuna dokun, tıkla ya da bekleyen pulu oraya sürükle. Tahta dolar da dörtlü olmazsa oyun berabere biter. Adını ya da rengini değiştirmek için oyuncunun kartını seç.
help-coach = Koç
help-hint = Takıldın mı? Bir kez sor, küçük bir ipucu al; yine sor, sütunu ve nedenini gör.
help-review = Oyundan sonra nerede döndüğünü gör ve o hamleyi yeniden dene.
help-column-scores = Ayarlar, her sütundan sonra kimin kaç hamlede kazanacağını gösterebilir.
help-puzzles = Kazandıran hamleyi bul. Kaçırdığın fırsatlar bulmaca olarak geri gelir.
help-keys = Tuşlar
key-columns = 1-{ $last }
key-column = Pul at
key-aim = Nişan al ya da incelemede ilerle
key-drop = Nişan aldığın yere pulu at
key-replay = Yine oyna ya da oynama
key-ends = İncelemenin başına ya da sonuna git
key-scroll = Kaydır
key-mute = Sesi aç ya da kapat
key-back = Kapat ya da geri dön
key-tab = Sonraki düğmeye geç
key-control = Ctrl+{ $key }
key-control-shift = Ctrl+Shift+{ $key }
key-name =
    { $name ->
        [Delete] Delete
        [ArrowLeft] Sol
        [ArrowRight] Sağ
        [ArrowUp] Yukarı
        [ArrowDown] Aşağı
        [PageUp] Page Up
        [PageDown] Page Down
        [Escape] Esc
        [Space] Boşluk
        [Enter] Enter
        [Home] Home
        [End] End
        [Tab] Tab
       *[other] { $name }
    }

## The review's screen

review-title = İnceleme
explore-title = Keşfet
review-back = Geri
review-next = İleri
review-graph = Her puldan sonra kim öndeydi
review-real-moves = Asıl hamleler
review-play-on = Buradan devam et
review-retry-title = Yeniden { $number }. hamle
review-return = İncelemeye dön

## The puzzles' screens

puzzles-title = Bulmacalar

## The coach

coach-colour =
    { $colour ->
        [blue] Mavi
        [green] Yeşil
        [red] Kırmızı
        [purple] Mor
        [orange] Turuncu
       *[white] Beyaz
    }
coach-mover =
    { $mover ->
        [blue] Mavi
        [green] Yeşil
        [red] Kırmızı
        [purple] Mor
        [orange] Turuncu
       *[white] Beyaz
    }
mover-genitive =
    { $mover ->
        [blue] Mavi’nin
        [green] Yeşil’in
        [red] Kırmızı’nın
        [purple] Mor’un
        [orange] Turuncu’nun
       *[white] Beyaz’ın
    }
coach-rival =
    { $rival ->
        [blue] Mavi
        [green] Yeşil
        [red] Kırmızı
        [purple] Mor
        [orange] Turuncu
       *[white] Beyaz
    }
rival-genitive =
    { $rival ->
        [blue] Mavi’nin
        [green] Yeşil’in
        [red] Kırmızı’nın
        [purple] Mor’un
        [orange] Turuncu’nun
       *[white] Beyaz’ın
    }
rival-dative =
    { $rival ->
        [blue] Mavi’ye
        [green] Yeşil’e
        [red] Kırmızı’ya
        [purple] Mor’a
        [orange] Turuncu’ya
       *[white] Beyaz’a
    }
rival-accusative =
    { $rival ->
        [blue] Mavi’yi
        [green] Yeşil’i
        [red] Kırmızı’yı
        [purple] Mor’u
        [orange] Turuncu’yu
       *[white] Beyaz’ı
    }
coach-direction =
    { $direction ->
        [across] { $row }. satırda
        [up] dikey
       *[diagonal] çapraz
    }
coach-better =
    { $gain ->
        [sooner] { $better }. sütun daha çabuk kazandırır.
        [longer] { $better }. sütun daha uzun dayanır.
        [first] Önce { $better }. sütunu almak daha iyiydi.
       *[better] { $better }. sütun daha iyiydi.
    }

## The coach: what a move is called, and what a column is worth

coach-label =
    { $label ->
        [missed-win] Kaçan zafer
        [missed-block] Kaçan engel
        [under-threat] Tehdidin altı
        [missed-open-three] Kaçan açık üçlü
        [missed-fork] Kaçan çatal
        [missed-stack] Kaçan katlı tehdit
        [missed-chain] Kaçan zincir
        [missed-trap] Kaçan tuzak
        [missed-squeeze] Kaçan bekleme oyunu
        [missed-threat] Kaçan tehdit
        [allowed-open-three] Açık üçlüye izin
        [allowed-fork] Çatala izin
        [allowed-stack] Katlı tehdide izin
        [allowed-chain] Zincire izin
        [allowed-trap] Tuzağa izin
        [allowed-squeeze] Bekleme oyununa izin
        [allowed-threat] Tehdide izin
        [wasted-threat] Harcanan tehdit
        [off-centre] Ortadan uzak
        [slip] İnce hata
        [slower-win] Geç zafer
        [faster-loss] Erken yenilgi
        [good] İyi
       *[best] En iyi
    }
coach-best-find = En iyi buluş
coach-room-for-better = Daha iyisi var
coach-accuracy = İsabet %{ $percent }
coach-accuracy-of = { coach-colour } için isabet: %{ $percent }
coach-win-in = Zafere { $moves }
coach-draw = Berabere
coach-loss-in = Yenilgiye { $moves }
coach-wins-now = Kazanır
coach-blocks = Engeller
coach-loses-now = Kaybeder
coach-too-early = Henüz belli değil
coach-label-allowed-win = Galibiyete izin
coach-label-opening-mistake = Açılış hatası

## The coach: what happened at a move

coach-headline-missed-win =
    { $mover ->
        [you] Hemen kazanabilirdin.
       *[other] { coach-mover } hemen kazanabilirdi.
    }
coach-headline-missed-block =
    { $rival ->
        [you] Senin { coach-direction } bir üçlün vardı.
       *[other] { rival-genitive } { coach-direction } bir üçlüsü vardı.
    }
coach-headline-under-threat =
    { $rival ->
        [you] { $column }. sütunda seni bekleyen bir zafer vardı.
       *[other] { $column }. sütunda { rival-accusative } bekleyen bir zafer vardı.
    }
coach-headline-missed =
    { $motif ->
        [open-three]
            { $mover ->
                [you] Açık üçlü yapabilirdin.
               *[other] { coach-mover } açık üçlü yapabilirdi.
            }
        [fork]
            { $mover ->
                [you] Çatal yapabilirdin.
               *[other] { coach-mover } çatal yapabilirdi.
            }
        [stack]
            { $mover ->
                [you] Alt alta iki tehdit kurabilirdin.
               *[other] { coach-mover } alt alta iki tehdit kurabilirdi.
            }
        [chain]
            { $mover ->
                [you] Kazandıran bir atağın vardı.
               *[other] { mover-genitive } kazandıran bir atağı vardı.
            }
        [trap]
            { $mover ->
                [you] Tuzak kurabilirdin.
               *[other] { coach-mover } tuzak kurabilirdi.
            }
        [squeeze]
            { $mover ->
                [you] Bekleme oyununu kazanabilirdin.
               *[other] { coach-mover } bekleme oyununu kazanabilirdi.
            }
       *[threat]
            { $mover ->
                [you] Bir tehdit kurabilirdin.
               *[other] { coach-mover } bir tehdit kurabilirdi.
            }
    }
coach-headline-allowed =
    { $motif ->
        [open-three]
            { $rival ->
                [you] Artık açık üçlü yapabilirdin.
               *[other] { coach-rival } artık açık üçlü yapabilirdi.
            }
        [fork]
            { $rival ->
                [you] Artık çatal yapabilirdin.
               *[other] { coach-rival } artık çatal yapabilirdi.
            }
        [stack]
            { $rival ->
                [you] Artık alt alta iki tehdit kurabilirdin.
               *[other] { coach-rival } artık alt alta iki tehdit kurabilirdi.
            }
        [chain]
            { $rival ->
                [you] Artık kazandıran bir atağın vardı.
               *[other] Artık { rival-genitive } kazandıran bir atağı vardı.
            }
        [trap]
            { $rival ->
                [you] Artık tuzak kurabilirdin.
               *[other] { coach-rival } artık tuzak kurabilirdi.
            }
        [squeeze]
            { $rival ->
                [you] Artık bekleme oyununu kazanabilirdin.
               *[other] { coach-rival } artık bekleme oyununu kazanabilirdi.
            }
       *[threat]
            { $rival ->
                [you] Artık bir tehdit kurabilirdin.
               *[other] { coach-rival } artık bir tehdit kurabilirdi.
            }
    }
coach-headline-found =
    { $motif ->
        [open-three]
            { $mover ->
                [you] Açık üçlü yaptın.
               *[other] { coach-mover } açık üçlü yaptı.
            }
        [fork]
            { $mover ->
                [you] Bir çatal buldun.
               *[other] { coach-mover } bir çatal buldu.
            }
        [stack]
            { $mover ->
                [you] Alt alta iki tehdit kurdun.
               *[other] { coach-mover } alt alta iki tehdit kurdu.
            }
        [chain]
            { $mover ->
                [you] Kazandıran bir atak buldun.
               *[other] { coach-mover } kazandıran bir atak buldu.
            }
        [trap]
            { $mover ->
                [you] Tuzak kurdun.
               *[other] { coach-mover } tuzak kurdu.
            }
        [squeeze]
            { $mover ->
                [you] Bekleme oyunu oynadın.
               *[other] { coach-mover } bekleme oyunu oynadı.
            }
       *[threat]
            { $mover ->
                [you] Sonrası için bir tehdit kurdun.
               *[other] { coach-mover } sonrası için bir tehdit kurdu.
            }
    }
coach-headline-wasted-threat =
    { $mover ->
        [you] Bir tehdidi harcadın.
       *[other] { coach-mover } bir tehdidi harcadı.
    }
coach-headline-off-centre = Orta daha güçlüydü.
coach-headline-opening-mistake = Nedeni görünmeyen bir açılış hatası.
coach-headline-win-slipped = Burada bir zafer kaçtı.
coach-headline-draw-slipped = Burada beraberlik kaçtı.
coach-headline-slower-win =
    { $mover ->
        [you] Daha çabuk kazanabilirdin.
       *[other] { coach-mover } daha çabuk kazanabilirdi.
    }
coach-headline-faster-loss =
    { $mover ->
        [you] Daha uzun dayanabilirdin.
       *[other] { coach-mover } daha uzun dayanabilirdi.
    }
coach-headline-wins =
    { $mover ->
        [you] Dörtlü yaptın.
       *[other] { coach-mover } dörtlü yaptı.
    }
coach-headline-saw-danger =
    { $mover ->
        [you] Tehlikeyi gördün.
       *[other] { coach-mover } tehlikeyi gördü.
    }
coach-headline-no-way-out = Çıkış yolu yoktu.
coach-headline-holds-out = Oyun zaten kaybedilmişti.
coach-headline-best = Daha iyi hamle yoktu.
coach-headline-winning-move = Kazandıran hamle buydu.

## The coach: the point of a best move

coach-plays-four = { $column }. sütun, { coach-direction } bir dörtlü yapar. Bu, oyunu kazandırır.
coach-plays-open-three =
    { $rival ->
        [you] { $column }. sütun, { coach-direction }, iki ucu açık bir üçlü yapar. Yalnızca bir ucu engelleyebilirsin.
       *[other] { $column }. sütun, { coach-direction }, iki ucu açık bir üçlü yapar. { coach-rival } yalnızca bir ucu engelleyebilir.
    }
coach-plays-fork =
    { $rival ->
        [you] { $column }. sütun, { $left }. ve { $right }. sütunlarda iki kazanma yolu açar. Yalnızca birini engelleyebilirsin.
       *[other] { $column }. sütun, { $left }. ve { $right }. sütunlarda iki kazanma yolu açar. { coach-rival } yalnızca birini engelleyebilir.
    }
coach-plays-stack =
    { $rival ->
        [you] { $column }. sütun, { $gap }. sütunda alt alta iki kazanma yolu açar. İlkini engellersen ikincisi kazandırır.
       *[other] { $column }. sütun, { $gap }. sütunda alt alta iki kazanma yolu açar. { coach-rival } ilkini engellerse ikincisi kazandırır.
    }
coach-plays-chain =
    { $rival ->
        [you] { $column }. sütun bir tehdit zinciri başlatır. Her birini engellemek zorundasın, ama sonunda hepsine yetişemezsin.
       *[other] { $column }. sütun bir tehdit zinciri başlatır. { coach-rival } her birini engellemek zorunda, ama sonunda hepsine yetişemez.
    }
coach-plays-too-late =
    { $rival ->
        [you] { $column }. sütun için çok geç. İki kazanma yolun var ve hiçbir hamle ikisini birden durduramaz.
       *[other] { $column }. sütun için çok geç. { rival-genitive } iki kazanma yolu var ve hiçbir hamle ikisini birden durduramaz.
    }
coach-plays-block =
    { $rival ->
        [you] { $column }. sütun, senin { coach-direction } bir dörtlü yapmanı engeller.
       *[other] { $column }. sütun, { rival-genitive } { coach-direction } bir dörtlü yapmasını engeller.
    }
coach-plays-trap =
    { $rival ->
        [you] { $column }. sütun, { $moves } hamlede kazandıran bir tuzak kurar. Bundan kurtulamazsın.
       *[other] { $column }. sütun, { $moves } hamlede kazandıran bir tuzak kurar. { coach-rival } bundan kurtulamaz.
    }
coach-plays-only-safe =
    { $rival ->
        [you] Senin hemen üstüne oynayıp kazanmana izin vermeyen tek sütun { $column }. sütun.
       *[other] { rival-genitive } hemen üstüne oynayıp kazanmasına izin vermeyen tek sütun { $column }. sütun.
    }
coach-plays-squeeze =
    { $lacks ->
        [0]
            { $rival ->
                [you] { $column }. sütun bir bekleme hamlesi. Sonunda güvenli hamlen kalmaz ve { $gap }. sütun, { $row }. satırdaki boşluğun altına oynarsın.
               *[other] { $column }. sütun bir bekleme hamlesi. Sonunda { coach-rival } güvenli hamle bulamaz ve { $gap }. sütun, { $row }. satırdaki boşluğun altına oynar.
            }
        [1]
            { $rival ->
                [you] { $column }. sütun, boşluğu { $gap }. sütun, { $row }. satırda olan bir üçlü yapar. Sonunda güvenli hamlen kalmaz ve o boşluğun altına oynarsın.
               *[other] { $column }. sütun, boşluğu { $gap }. sütun, { $row }. satırda olan bir üçlü yapar. Sonunda { coach-rival } güvenli hamle bulamaz ve o boşluğun altına oynar.
            }
       *[other]
            { $rival ->
                [you] { $column }. sütun, boşluğu { $gap }. sütun, { $row }. satırda olan bir dizi kurar. Sonunda güvenli hamlen kalmaz ve o boşluğun altına oynarsın.
               *[other] { $column }. sütun, boşluğu { $gap }. sütun, { $row }. satırda olan bir dizi kurar. Sonunda { coach-rival } güvenli hamle bulamaz ve o boşluğun altına oynar.
            }
    }
coach-plays-prevents =
    { $rival ->
        [you] { $column }. sütun, senin { $start }. sütunda başlatabileceğin kazandıran atağı durdurur.
       *[other] { $column }. sütun, { rival-genitive } { $start }. sütunda başlatabileceği kazandıran atağı durdurur.
    }
coach-plays-waits =
    { $rival ->
        [you] { $column }. sütun, boşluğu { $gap }. sütun, { $row }. satırda olan bir üçlü yapar. O boşluğun hemen altına oynamamalısın.
       *[other] { $column }. sütun, boşluğu { $gap }. sütun, { $row }. satırda olan bir üçlü yapar. { coach-rival } o boşluğun hemen altına oynamamalı.
    }
coach-plays-denies =
    { $rival ->
        [you] { $column }. sütun, senin üçlü yapabileceğin bir kareyi alır.
       *[other] { $column }. sütun, { rival-genitive } üçlü yapabileceği bir kareyi alır.
    }
coach-plays-centre =
    { $column ->
        [4] { $column }. sütun ortayı alır. Buradan, diğer her sütundan daha çok dörtlü geçer.
       *[other] { $column }. sütun ortaya yakın. Buradan, kenarlara göre daha çok dörtlü geçer.
    }
coach-plays-prepares =
    { $rival ->
        [you] { $column }. sütun bir atak hazırlar. Aldırmazsan { $start }. sütuna atılan pul zafere götürür.
       *[other] { $column }. sütun bir atak hazırlar. { coach-rival } aldırmazsa { $start }. sütuna atılan pul zafere götürür.
    }
coach-plays-plain-win =
    { $mover ->
        [you] { $column }. sütunla önde kalırsın. En iyi oyunla { $moves } hamlede kazanırsın.
       *[other] { $column }. sütunla { coach-mover } önde kalır. En iyi oyunla { $moves } hamlede kazanır.
    }
coach-plays-plain-draw = { $column }. sütun oyunu dengede tutar. En iyi oyunla berabere biter.
coach-move-drop = { $column }. sütun
coach-move-pop = { $column }. sütundan pul çekmek
coach-move-swap = İlk pulu almak
coach-move-draw = Beraberliği seçmek
coach-proof-wins-now = { $play } oyunu kazandırır.
coach-proof-loses-now = { $play } hemen kaybettirir.
coach-proof-others-lose = { $play } doğru hamle. Diğer her hamle kaybettirir.
coach-proof-wins = { $play }, { $moves } hamlede kazandırır.
coach-proof-loses = { $play }, { $moves } hamlede kaybettirir.
coach-proof-draws = { $play }, en iyi oyunla beraberliğe götürür.
coach-proof-better = { $play } daha iyi.
coach-too-early-who = Kimin kazanacağını söylemek için erken.
coach-proof-guess = { coach-too-early-who } { $play } denemeye değer.
coach-plays-block-line = { $column }. sütun kazandıran bir diziyi engeller.

## The coach: a best move that loses all the same

coach-delays-no-safe-column =
    { $rival ->
        [you] Güvenli sütun kalmadı. { $column }. sütundan sonra hemen üstüne oynayıp kazanabilirsin.
       *[other] Güvenli sütun kalmadı. { $column }. sütundan sonra { coach-rival } hemen üstüne oynayıp kazanabilir.
    }
coach-delays-block =
    { $rival ->
        [you] { $column }. sütun engeller, ama sen yine de { $moves } hamlede kazanabilirsin.
       *[other] { $column }. sütun engeller, ama { coach-rival } yine de { $moves } hamlede kazanabilir.
    }
coach-delays-only-safe =
    { $rival ->
        [you] Yalnızca { $column }. sütun hemen kaybettirmez, ama sen yine de { $moves } hamlede kazanabilirsin.
       *[other] Yalnızca { $column }. sütun hemen kaybettirmez, ama { coach-rival } yine de { $moves } hamlede kazanabilir.
    }
coach-delays-plain =
    { $rival ->
        [you] Hiçbir hamle { $column }. sütundan uzun dayanmaz, ama sen yine de { $moves } hamlede kazanabilirsin.
       *[other] Hiçbir hamle { $column }. sütundan uzun dayanmaz, ama { coach-rival } yine de { $moves } hamlede kazanabilir.
    }

## The coach: the point of the move that was missed

coach-misses-four = { $better }. sütun, { coach-direction } bir dörtlü yapıp oyunu kazandırırdı.
coach-misses-open-three =
    { $rival ->
        [you] { coach-better } Bu hamle { coach-direction }, iki ucu açık bir üçlü yapar ve sen yalnızca bir ucu engelleyebilirsin.
       *[other] { coach-better } Bu hamle { coach-direction }, iki ucu açık bir üçlü yapar ve { coach-rival } yalnızca bir ucu engelleyebilir.
    }
coach-misses-fork =
    { $rival ->
        [you] { coach-better } Bu hamle { $left }. ve { $right }. sütunlarda iki kazanma yolu açar ve sen yalnızca birini engelleyebilirsin.
       *[other] { coach-better } Bu hamle { $left }. ve { $right }. sütunlarda iki kazanma yolu açar ve { coach-rival } yalnızca birini engelleyebilir.
    }
coach-misses-stack =
    { $rival ->
        [you] { coach-better } Bu hamle { $gap }. sütunda alt alta iki kazanma yolu açar ve sen ikisini birden engelleyemezsin.
       *[other] { coach-better } Bu hamle { $gap }. sütunda alt alta iki kazanma yolu açar ve { coach-rival } ikisini birden engelleyemez.
    }
coach-misses-chain =
    { $rival ->
        [you] { coach-better } Bu hamle bir tehdit zinciri başlatır. Her birini engellemek zorundasın, ama sonunda hepsine yetişemezsin.
       *[other] { coach-better } Bu hamle bir tehdit zinciri başlatır. { coach-rival } her birini engellemek zorunda, ama sonunda hepsine yetişemez.
    }
coach-misses-trap =
    { $rival ->
        [you] { coach-better } Bu hamle { $moves } hamlede kazandıran bir tuzak kurar ve sen bundan kurtulamazsın.
       *[other] { coach-better } Bu hamle { $moves } hamlede kazandıran bir tuzak kurar ve { coach-rival } bundan kurtulamaz.
    }
coach-misses-squeeze =
    { $lacks ->
        [0]
            { $rival ->
                [you] { coach-better } Bu bir bekleme hamlesi. Sonunda güvenli hamlen kalmaz ve { $gap }. sütun, { $row }. satırdaki boşluğun altına oynarsın.
               *[other] { coach-better } Bu bir bekleme hamlesi. Sonunda { coach-rival } güvenli hamle bulamaz ve { $gap }. sütun, { $row }. satırdaki boşluğun altına oynar.
            }
        [1]
            { $rival ->
                [you] { coach-better } Boşluğu { $gap }. sütun, { $row }. satırda olan bir üçlü yapar. Sonunda güvenli hamlen kalmaz ve o boşluğun altına oynarsın.
               *[other] { coach-better } Boşluğu { $gap }. sütun, { $row }. satırda olan bir üçlü yapar. Sonunda { coach-rival } güvenli hamle bulamaz ve o boşluğun altına oynar.
            }
       *[other]
            { $rival ->
                [you] { coach-better } Boşluğu { $gap }. sütun, { $row }. satırda olan bir dizi kurar. Sonunda güvenli hamlen kalmaz ve o boşluğun altına oynarsın.
               *[other] { coach-better } Boşluğu { $gap }. sütun, { $row }. satırda olan bir dizi kurar. Sonunda { coach-rival } güvenli hamle bulamaz ve o boşluğun altına oynar.
            }
    }
coach-misses-forced-win =
    { $rival ->
        [you] { coach-better } { $moves } hamlede kazandırır, çünkü senin güvenli hamlen kalmaz.
       *[other] { coach-better } { $moves } hamlede kazandırır, çünkü { rival-genitive } güvenli hamlesi kalmaz.
    }
coach-misses-prevents =
    { $rival ->
        [you] { coach-better } Bu hamle senin { $start }. sütunda başlatabileceğin kazandıran atağı durdurur.
       *[other] { coach-better } Bu hamle { rival-genitive } { $start }. sütunda başlatabileceği kazandıran atağı durdurur.
    }
coach-misses-waits =
    { $rival ->
        [you] { coach-better } Boşluğu { $gap }. sütun, { $row }. satırda olan bir üçlü yapar. O zaman sen o boşluğun hemen altına oynamamalısın.
       *[other] { coach-better } Boşluğu { $gap }. sütun, { $row }. satırda olan bir üçlü yapar. O zaman { coach-rival } o boşluğun hemen altına oynamamalı.
    }
coach-misses-denies =
    { $rival ->
        [you] { coach-better } Bu hamle senin üçlü yapabileceğin bir kareyi alır.
       *[other] { coach-better } Bu hamle { rival-genitive } üçlü yapabileceği bir kareyi alır.
    }
coach-misses-centre = { coach-better } Ortaya { $column }. sütundan daha yakın, bu yüzden oradaki pul daha çok dörtlüye girer.
coach-misses-prepares =
    { $rival ->
        [you] { coach-better } Bu hamle bir atak hazırlar. Aldırmazsan { $start }. sütuna atılan pul zafere götürür.
       *[other] { coach-better } Bu hamle bir atak hazırlar. { coach-rival } aldırmazsa { $start }. sütuna atılan pul zafere götürür.
    }
coach-plain-slower = { $column }. sütun da kazandırır, ama { $slow } hamlede. { $better }. sütun ise { $fast } hamlede kazandırır.
coach-plain-sooner = Kusursuz oyuna karşı her sütun kaybettirir. { $better }. sütun { $slow } hamle, { $column }. sütun ise { $fast } hamle dayanır.
coach-plain-win-to-draw = Bunu görmek zor. Kusursuz oyunla { $better }. sütun sonunda kazandırır, ama { $column }. sütun yalnızca beraberlik getirir.
coach-plain-win-to-loss = Bunu görmek zor. Kusursuz oyunla { $better }. sütun sonunda kazandırır, ama { $column }. sütun kaybettirir.
coach-plain-draw-to-loss = Bunu görmek zor. Kusursuz oyunla { $better }. sütun beraberlik getirir, ama { $column }. sütun sonunda kaybettirir.

## The coach: the reply that a move allows

coach-answer =
    { $reply ->
        [top] hemen üstüne
       *[other] { $reply }. sütuna
    }
coach-allows-four =
    { $gain ->
        [longer]
            { $rival ->
                [you] { $column }. sütundan sonra sen { coach-direction } bir dörtlü yapabilirsin. { $better }. sütunda engellemek gerekiyordu, ama oyun zaten kaybedilmişti.
               *[other] { $column }. sütundan sonra { coach-rival } { coach-direction } bir dörtlü yapabilir. { $better }. sütunda engellemek gerekiyordu, ama oyun zaten kaybedilmişti.
            }
       *[better]
            { $rival ->
                [you] { $column }. sütundan sonra sen { coach-direction } bir dörtlü yapabilirsin. { $better }. sütunda engellemek gerekiyordu.
               *[other] { $column }. sütundan sonra { coach-rival } { coach-direction } bir dörtlü yapabilir. { $better }. sütunda engellemek gerekiyordu.
            }
    }
coach-allows-on-top =
    { $rival ->
        [you] { $column }. sütundan sonra sen hemen üstüne oynayıp kazanabilirsin. { coach-better }
       *[other] { $column }. sütundan sonra { coach-rival } hemen üstüne oynayıp kazanabilir. { coach-better }
    }
coach-allows-open-three =
    { $rival ->
        [you] { $column }. sütundan sonra sen { coach-answer } oynayıp { coach-direction }, iki ucu açık bir üçlü yapabilirsin. { coach-better }
       *[other] { $column }. sütundan sonra { coach-rival } { coach-answer } oynayıp { coach-direction }, iki ucu açık bir üçlü yapabilir. { coach-better }
    }
coach-allows-fork =
    { $rival ->
        [you] { $column }. sütundan sonra sen { coach-answer } oynayıp aynı anda iki kazanma yolu açabilirsin. { coach-better }
       *[other] { $column }. sütundan sonra { coach-rival } { coach-answer } oynayıp aynı anda iki kazanma yolu açabilir. { coach-better }
    }
coach-allows-stack =
    { $rival ->
        [you] { $column }. sütundan sonra sen { coach-answer } oynayıp alt alta iki kazanma yolu açabilirsin. { coach-better }
       *[other] { $column }. sütundan sonra { coach-rival } { coach-answer } oynayıp alt alta iki kazanma yolu açabilir. { coach-better }
    }
coach-allows-chain =
    { $rival ->
        [you] { $column }. sütundan sonra sen { coach-answer } oynayıp art arda tehditlerle kazanabilirsin. { coach-better }
       *[other] { $column }. sütundan sonra { coach-rival } { coach-answer } oynayıp art arda tehditlerle kazanabilir. { coach-better }
    }
coach-allows-trap =
    { $rival ->
        [you] { $column }. sütundan sonra sen { coach-answer } oynayıp { $moves } hamlede kazandıran bir tuzak kurabilirsin. { coach-better }
       *[other] { $column }. sütundan sonra { coach-rival } { coach-answer } oynayıp { $moves } hamlede kazandıran bir tuzak kurabilir. { coach-better }
    }
coach-allows-squeeze =
    { $mover ->
        [you] { $column }. sütundan sonra { coach-rival } bekleyebilir: sonunda senin güvenli hamlen kalmaz ve { $gap }. sütun, { $row }. satırdaki boşluğun altına oynarsın. { coach-better }
       *[other]
            { $rival ->
                [you] { $column }. sütundan sonra sen bekleyebilirsin: sonunda { coach-mover } güvenli hamle bulamaz ve { $gap }. sütun, { $row }. satırdaki boşluğun altına oynar. { coach-better }
               *[other] { $column }. sütundan sonra { coach-rival } bekleyebilir: sonunda { coach-mover } güvenli hamle bulamaz ve { $gap }. sütun, { $row }. satırdaki boşluğun altına oynar. { coach-better }
            }
    }
coach-allows-forced-win =
    { $rival ->
        [you] { $column }. sütundan sonra sen { coach-answer } oynayıp { $moves } hamlede kazanabilirsin. { coach-better }
       *[other] { $column }. sütundan sonra { coach-rival } { coach-answer } oynayıp { $moves } hamlede kazanabilir. { coach-better }
    }
coach-allows-waits =
    { $rival ->
        [you] { $column }. sütundan sonra sen { coach-answer } oynayıp boşluğu { $gap }. sütun, { $row }. satırda olan bir üçlü yapabilirsin. { coach-better }
       *[other] { $column }. sütundan sonra { coach-rival } { coach-answer } oynayıp boşluğu { $gap }. sütun, { $row }. satırda olan bir üçlü yapabilir. { coach-better }
    }
coach-throws-away =
    { $mover ->
        [you] { $column }. sütun, senin kendi boşluğunun hemen altına düşer; böylece { coach-rival } o boşluğu kapatabilir. { coach-better }
       *[other]
            { $rival ->
                [you] { $column }. sütun, { mover-genitive } kendi boşluğunun hemen altına düşer; böylece sen o boşluğu kapatabilirsin. { coach-better }
               *[other] { $column }. sütun, { mover-genitive } kendi boşluğunun hemen altına düşer; böylece { coach-rival } o boşluğu kapatabilir. { coach-better }
            }
    }
coach-gap-headline = Oyunu bu boşluk belirledi.
coach-gap-made = { $number }. hamlede, { $gap }. sütun { $row }. satırda doğdu.
coach-gap-parity =
    { $parity ->
        [even] Çift
       *[odd] Tek
    }
coach-gap-rows =
    { $mover ->
        [you] { coach-gap-parity } satırlar senin.
       *[other] { coach-gap-parity } satırlar { mover-genitive }.
    }
coach-gap-out-of-moves =
    { $rival ->
        [you] Güvenli hamlen kalmaz ve altına oynamak zorundasın.
       *[other] { coach-rival } güvenli hamlesiz kalır ve altına oynamak zorundadır.
    }
coach-gap-forced =
    { $rival ->
        [you] Sonunda tam altını kapatmak zorunda kaldın.
       *[other] Sonunda { coach-rival } tam altını kapatmak zorunda kaldı.
    }

## The coach: the first step of a hint, which names no column

coach-nudge-win =
    { $mover ->
        [you] Bu hamleyle kazanabilirsin.
       *[other] { coach-mover } bu hamleyle kazanabilir.
    }
coach-nudge-open-three =
    { $mover ->
        [you] İki ucu açık bir üçlü yapabilirsin.
       *[other] { coach-mover } iki ucu açık bir üçlü yapabilir.
    }
coach-nudge-fork =
    { $mover ->
        [you] Aynı anda iki kazanma yolu açabilirsin.
       *[other] { coach-mover } aynı anda iki kazanma yolu açabilir.
    }
coach-nudge-stack =
    { $mover ->
        [you] Alt alta iki kazanma yolu açabilirsin.
       *[other] { coach-mover } alt alta iki kazanma yolu açabilir.
    }
coach-nudge-chain =
    { $mover ->
        [you] Art arda tehditlerle kazanabilirsin.
       *[other] { coach-mover } art arda tehditlerle kazanabilir.
    }
coach-nudge-trap =
    { $mover ->
        [you] Çıkışı olmayan bir tuzak kurabilirsin.
       *[other] { coach-mover } çıkışı olmayan bir tuzak kurabilir.
    }
coach-nudge-squeeze =
    { $rival ->
        [you] Güvenli hamlesiz bırakılabilirsin.
       *[other] { coach-rival } güvenli hamlesiz bırakılabilir.
    }
coach-nudge-waiting-threat =
    { $mover ->
        [you] Boşluğu sonra dolacak bir üçlüyü şimdi yapabilirsin.
       *[other] { coach-mover } boşluğu sonra dolacak bir üçlüyü şimdi yapabilir.
    }
coach-nudge-attack =
    { $mover ->
        [you] Bir atak hazırlayabilirsin.
       *[other] { coach-mover } bir atak hazırlayabilir.
    }
coach-nudge-block =
    { $rival ->
        [you] Kazanma tehdidin var.
       *[other] { coach-rival } kazanmakla tehdit ediyor.
    }
coach-nudge-only-safe =
    { $rival ->
        [you] Biri dışında her sütunda sen hemen üstüne oynayıp kazanabilirsin.
       *[other] Biri dışında her sütunda { coach-rival } hemen üstüne oynayıp kazanabilir.
    }
coach-nudge-danger =
    { $rival ->
        [you] Atağın hazır. Onu ne durdurur?
       *[other] { rival-genitive } atağı hazır. Onu ne durdurur?
    }
coach-nudge-rivals-cell =
    { $rival ->
        [you] Sonraki hamlede üçlü yapabilirsin. Orayı önce sen al.
       *[other] { coach-rival } sonraki hamlede üçlü yapabilir. Orayı önce sen al.
    }
coach-nudge-centre = Ortaya yakın bak: dörtlü yapmanın en çok yolu orada.
coach-nudge-others-lose = Dikkat: neredeyse her hamle kaybettirir.
coach-nudge-plain-win =
    { $mover ->
        [you] En iyi oyunla { $moves } hamlede kazanırsın.
       *[other] En iyi oyunla { coach-mover } { $moves } hamlede kazanır.
    }
coach-nudge-plain-draw =
    { $mover ->
        [you] En iyi oyunla beraberliği koruyabilirsin.
       *[other] En iyi oyunla { coach-mover } beraberliği koruyabilir.
    }
coach-nudge-no-safe-column = Güvenli sütun kalmadı.
coach-nudge-plain-loss =
    { $rival ->
        [you] Kazanmayı zorlayabilirsin, o yüzden bunu olabildiğince geciktir.
       *[other] { coach-rival } kazanmayı zorlayabilir, o yüzden bunu olabildiğince geciktir.
    }

## The coach: the review in the terminal

coach-table-move = Hamle
coach-table-player = Oyuncu
coach-table-column = Sütun
coach-table-label = Tür
coach-table-worth = Değer
coach-table-better = Daha iyi
coach-table-reason = Neden
coach-table-moment = Kritik an { $moment } / { $moments }, { $number }. hamleden önce: { $label }
coach-table-line = Sütun sütun devamı: { $columns }.

## The review

review-loading = Koç hâlâ yükleniyor…
review-starts-by-itself = Koç gelir gelmez inceleme başlar.
review-opening = Oyun inceleniyor…
review-progress = { $moves } hamleden { $known } tanesine bakıldı.
review-checking = Bu hamleye bakılıyor…
review-none-better = { $column }. sütundan daha iyi bir sütun yok.
review-step-back = Buraya nasıl gelindiğini görmek için geri git.
review-try-a-line = Başka bir yol denemek için pul at.
review-moment-count = { $moments } kritik an
review-moment = Kritik an { $moment } / { $moments }
review-move = { $number }. hamle
review-spoken = { $place }.
review-spoken-move = { $number }. hamle: { $label }.
review-spoken-own-line = Senin denemen: { $label }.

## The review: trying a move again

retry-side = Senin rengin { coach-colour }.
retry-win =
    { $moves ->
        [one] Tek hamlede kazan
       *[other] { $moves } hamlede kazan
    }
retry-block = Engeli bul
retry-play-safe = Güvenli bir sütun bul
retry-stop =
    { $motif ->
        [open-three] Açık üçlüyü durdur
        [fork] Çatalı durdur
        [trap] Tuzağa düşme
        [squeeze] Hamlesiz kalma
       *[other] Atağı durdur
    }
retry-hold-out = Daha uzun dayan
retry-keep-win = Zaferi koru
retry-hold-draw = Beraberliği koru
retry-improve = Daha iyi bir hamle bul
retry-lost-already = Oyun zaten kaybedilmişti, bu yalnızca alıştırma.
retry-block-advice = { coach-rival } dörtlü yapmak üzere.
retry-play-safe-advice = Pulunun düşeceği yerin hemen üstüne bak.
retry-other-column = { $column }. sütun olmadı. Hangisi olur?
retry-won = Kazandın!
retry-won-detail = Oyunda saklı olan zafer buydu.
retry-blocked = Engelledin!
retry-stopped = Durdurdun!
retry-right = İşte bu!
retry-lost-anyway = Ama oyun zaten kaybedilmişti: { coach-rival } yine de { $moves } hamlede kazanabilir.
retry-goes-on = Bu, oyundaki hamleden daha iyi.

## The review: its screen

review-percent = %{ $percent }
review-own-line = Senin denemen
review-show-me = Göster
review-next-moment = Sonraki an
moves-title = Hamleler
moves-none = Henüz hamle yok.
moves-branch = { $number }. hamleden sonra denemen
review-losing-move = Kaybettiren hamle
review-deciding-gap = Belirleyici boşluk
review-fill-it-up = Doldur
review-learn-line = Bu yolu öğren

## Show threats

threats-title = Tehditler
threats-hide = Tehditleri gizle
threats-show = Tehditleri göster
threats-ready = İçi dolu: oraya şimdi bir pul düşüp kazanabilir.
threats-waiting = İçi boş: altındaki karenin dolmasını bekliyor.
threats-rows = Üçgen tek satırda, dörtgen çift satırda olur.
threats-help = Ayarlar, oyunculardan birinin dörtlü yapacağı her kareyi işaretleyebilir. İşaretler açıkken oynanan oyun yardımlı sayılır.

## Lessons

lesson-title =
    { $lesson ->
        [make-four] Dörtlü yap
        [block] Engelle
        [under-threat] Altına oynama
        [open-three] Açık üçlü
        [fork] Çatal
        [stack] Katlı tehdit
        [centre] Orta
        [chain] Tehdit zinciri
        [seven] 7 şekli
        [squeeze] Hamle bitince
        [odd-and-even] Tek ve çift satırlar
        [follow-up] Üstüne oyna
        [odd-against-even] Tek, çifte karşı
        [same-column] Bir sütun, iki tehdit
        [spoil-the-count] Hesabı boz
        [finish] Kazancı bitir
       *[opening] Nasıl başlanır
    }
lesson-scene-headline =
    { $scene ->
        [make-four-1] Yan yana dört
        [make-four-2] Üst üste dört
        [make-four-3] Çapraz dört
        [block-1] { rival-genitive } üçlüsü var
        [block-2] Boşluğu önce sen doldur
        [block-3] Çaprazlara da bak
        [under-threat-1] Havada bir tehdit
        [under-threat-2] Basamağı sen yapma
        [under-threat-3] Başka yere oyna
        [open-three-1] İki pul, iki yanı boş
        [open-three-2] Üç pul, iki ucu açık
        [open-three-3] Tek engel yetmez
        [fork-1] İki dizinin kesiştiği yer
        [fork-2] Aynı anda iki tehdit
        [fork-3] Tek engel yetmez
        [stack-1] Bir pul, iki dizi
        [stack-2] Alt alta iki boşluk
        [stack-3] Engel sana basamak olur
        [centre-1] Köşe dar
        [centre-2] Orta geniş
        [centre-3] Yukarısı daha da iyi
        [chain-1] Bir tehdit kur
        [chain-2] { rival-genitive } seçeneği yok
        [chain-3] Şimdi ikisi birden
        [chain-4] Zincir kazandırır
        [seven-1] 7’yi görüyor musun?
        [seven-2] 7, katlı tehdit kurar
        [seven-3] Onlara kadar yüksel
        [squeeze-1] Kimsenin istemediği sütun
        [squeeze-2] Güvenli hamleleri tüket
        [squeeze-3] Gidecek başka yer yok
        [odd-and-even-1] Başladın mı? Tek satırlar
        [odd-and-even-2] Sonra bekle
        [odd-and-even-3] İkinci misin? Çift satırlar
        [odd-and-even-4] Yine bekle
        [opening-1] Ortadan başla
        [opening-2] Üstüne mi? Sen de
        [opening-4] Alt satıra dikkat et
        [follow-up-1] Üstüne oyna
        [follow-up-2] Çift satırlar senin
        [follow-up-3] Boşluk sana gelir
        [odd-against-even-1] Tek, çifte karşı
        [odd-against-even-2] Kalanı doldur
        [odd-against-even-3] Tek kazanır
        [same-column-1] { coach-rival } bekliyor
        [same-column-2] Altına gir
        [same-column-3] Alttaki sayılır
        [spoil-the-count-1] Hesap sana karşı
        [spoil-the-count-2] Hesabı boz
        [spoil-the-count-3] Kurtuldun!
        [opening-3] Her zaman orta değil
        [finish-1] Kazancı koru
       *[opening-5] Bir ucu kapat
    }
lesson-scene =
    { $scene ->
        [make-four-1] Dört pulunu aynı hizaya diz, kazanırsın.
        [make-four-2] Dizi dümdüz yukarı çıkabilir.
        [make-four-3] Çapraz da olabilir. Görmesi en zor olanlar bunlar.
        [block-1] Üç pul ve bir boşluk bir tehdittir. Bir pul daha kazandırır.
        [block-2] Boşluğa kendi pulunu koy, tehdit biter.
        [block-3] Her hamleden önce sor: { coach-rival } nerede dörtlü yapabilir?
        [under-threat-1] { rival-dative } 4. sütundaki boşluk lazım, ama henüz oraya yetişemiyor.
        [under-threat-2] Boşluğun altındaki kareyi doldurursan { coach-rival } üstüne oynayıp kazanır.
        [under-threat-3] O kare boş kaldıkça { coach-rival } boşluğu kullanamaz.
        [open-three-1] Yan yana iki pulun var ve iki uç da boş.
        [open-three-2] Şimdi solda ya da sağda dörtlü yapabilirsin.
        [open-three-3] { coach-rival } bir ucu kapatır, sen öbür uçta kazanırsın.
        [fork-1] İşaretli kare senin iki dizinde de var: biri dikey, biri çapraz.
        [fork-2] Tek pul iki dizide de tehdit kurar. Buna çatal denir.
        [fork-3] { coach-rival } bir tehdidi engeller, sen öbürüyle kazanırsın.
        [stack-1] İşaretli kare hem satırında hem çaprazında.
        [stack-2] İki tehdidin de 5. sütunda.
        [stack-3] { coach-rival } alttaki boşluğu doldurmak zorunda, sen de üstünde kazanırsın.
        [centre-1] Buradaki pulla dörtlü yapmanın yalnızca 3 yolu var.
        [centre-2] Buradaki pulla dörtlü yapmanın 7 yolu var.
        [centre-3] Burada 3. satırda 11 yol var. Çok yol, ileride çok tehdit demek.
        [chain-1] Tehdit engellenmek zorunda, yani sonra ne olacağını bilirsin.
        [chain-2] { coach-rival } engeller ve sıra yine sana gelir.
        [chain-3] Kazandığın pul, iki tehdit kurmana yardım eder.
        [chain-4] Aynı anda iki tane olana kadar tehdit kurmayı sürdür.
        [seven-1] Bir yatay üçlü ile bir çapraz üçlü köşede birleşir. İki yöne de bakabilir.
        [seven-2] İki dizi de 2. sütunda, üst üste biter.
        [seven-3] Sütun onlara ulaşınca { coach-rival } yalnızca birini engelleyebilir.
        [squeeze-1] { coach-rival } 6. sütuna oynarsa üstüne oynayıp kazanırsın.
        [squeeze-2] Sen de o sütundan uzak dur ve son boş kareyi al.
        [squeeze-3] Kimse pas geçemez. { coach-rival } tehdidinin altına oynamak zorunda.
        [odd-and-even-1] Sen başladıysan 3. ya da 5. satırda bekleyen bir tehdit kur.
        [odd-and-even-2] Tahta doldukça tek satırlar genellikle başlayana kalır.
        [odd-and-even-3] İkinci oynadıysan tehdidi 2., 4. ya da 6. satırda kur.
        [odd-and-even-4] Çift satırlar genellikle ikinci oynayana kalır.
        [opening-1] Kusursuz oyuna karşı kazanabilen tek ilk hamle budur.
        [opening-2] { coach-rival } senin üstüne oynarsa sen de aynısını yap. Tek satırlar senin olur.
        [opening-4] Burada, altta yan yana iki pul açık üçlüye dönüşebilir.
        [follow-up-1] İkinci oynuyorsun. Her pula aynı sütunda karşılık ver.
        [follow-up-2] { coach-rival } 1, 3 ve 5. satırları alır, sen de 2, 4 ve 6. satırları.
        [follow-up-3] Boşluğun çift satırda, bu yüzden sana kalır.
        [odd-against-even-1] Sen başladın ve tek satırda bekliyorsun. { coach-rival } çift satırda bekliyor.
        [odd-against-even-2] İki boşluğun da altına oynama, öteki sütunları doldur.
        [odd-against-even-3] Önce { coach-rival } hamlesiz kalır. Tek tehdit, başka sütundaki çift tehdidi yener.
        [same-column-1] Bu tehdit { rival-genitive } satırında. Dokunulmazsa kazanır.
        [same-column-2] Aynı sütunda daha aşağıda bir tehdit kur.
        [same-column-3] Sütun aşağıdan dolar, bu yüzden üstteki tehdit geç kalır.
        [spoil-the-count-1] { coach-rival } başladı ve tek satırda bekliyor. Bir şey değişmezse kaybedersin.
        [spoil-the-count-2] Başka bir sütunda, tek satırda kendi tehdidini kur.
        [spoil-the-count-3] İki sütun kapalıyken önce { coach-rival } hamlesiz kalır ve tehdidinden olur.
        [opening-3] 2, 3, 5 ya da 6. sütundaki bir yanıttan sonra orta, kazancı kaçırır. Daha dışa oyna.
        [finish-1] Her oyun zaten kazanılmış, ve her biri sondan daha uzakta başlıyor. Sonuncusu boş tahta.
       *[opening-5] Çok geç olmadan hemen yanlarına oyna.
    }
lesson-task =
    { $task ->
        [block] { rival-accusative } durdur
        [stay-safe] Güvenli bir sütun seç
        [stop-open-three] Açık üçlüyü durdur
        [most-fours] En iyi kareyi al
        [keep-win] Oyunu kazan
        [hold-draw] Beraberliği tut
       *[open] En iyi başlangıcı bul
    }
lesson-advice =
    { $topic ->
        [make-four] Üç pulunu ve bir boşluk bul.
        [open-three] İki ucunda da yer olan bir üçlü yap.
        [fork] İki tehdit kuran tek bir hamle bul.
        [stack] Bir sütunda iki tehdit kur.
        [chain] Her hamlede bir tehdit kur, sonunda iki tane kur.
        [seven] 7 şeklini tamamla, sonra boşluklarına kadar yüksel.
        [squeeze] { rival-dative } yalnızca tehdidinin altındaki hamleyi bırak.
        [opening] { coach-rival } alt satıra bakmayı unuttu.
        [block] { coach-rival } nerede dörtlü yapabilir?
        [stay-safe] { rival-genitive } boşluğunun hemen altına oynama.
        [stop-open-three] { coach-rival } iki ucu açık bir üçlü yapmak üzere.
        [most-fours] Hangi kareyle dörtlü yapmanın en çok yolu var?
        [follow-up] Sonuna kadar her pula aynı sütunda karşılık ver.
        [odd-and-even] Kendi satırlarından birinde tehdit kur ve bekle.
        [odd-against-even] Tek tehdidini koru ve daha uzun dayan.
        [same-column] Ötekinin altında bir tehdit kur ve bekle.
        [spoil-the-count] Başka bir sütunda, tek satırda tehdit kur.
        [finish] { coach-rival } kusursuz savunuyor. Kazancı kaçırma.
       *[open] Sen başlıyorsun. Hangi sütun kazancı korur?
    }
lesson-right =
    { $task ->
        [block] Boşluğu zamanında doldurdun.
        [stay-safe] { coach-rival } bunun üstüne oynayıp kazanamaz.
        [stop-open-three] Artık açık üçlüye yer yok.
        [keep-win] Kazancı sonuna kadar korudun.
        [hold-draw] Kayıp görünen bir oyunu kurtardın.
       *[open] Böyle önde kalırsın.
    }
lesson-let-go =
    { $task ->
        [hold-draw] Bu, beraberliği kaçırır
       *[keep-win] Bu, kazancı kaçırır
    }
lesson-most-fours = Bu kareyle dörtlü yapmanın { $fours } yolu var.
lesson-fewer-fours = Bu kareyle dörtlü yapmanın { $fours } yolu var. Başka bir karede daha çok.
lesson-finished = Ders bitti!
lesson-place = { $number } / { $count }
lesson-watch = İzle
lesson-next = İleri
lesson-try = Şimdi sen dene
lesson-following = Sonraki ders
lesson-play-perfect = Kusursuz’la oyna

## Puzzles and exercises on the board

drill-win-in =
    { $moves ->
        [one] Dörtlü yap
       *[other] { $moves } hamlede kazan
    }
drill-defend = Tek savunmayı bul
drill-play-win = Senin rengin { coach-mover }. Yalnızca bir sütun işe yarar.
drill-play-defend = Senin rengin { coach-mover }. Diğer her sütun kaybettirir.
drill-play-own = Senin rengin { coach-mover }. Bu, oyunlarından birinde çıktı.
drill-checking = Bakalım…
drill-right-so-far = Doğru! Devam et
drill-right = İşte bu!
drill-solved = Çözdün!
drill-made-four = Dörtlü yaptın.
drill-beat-defence = En iyi savunmayı yendin.
drill-wrong = O değil
drill-not-four = Bu dörtlü değil
drill-fills-board = Bu hamle tahtayı dörtlü olmadan doldurur.
drill-wins-on-top = Bu, bir tehdidin hemen altıydı; { coach-rival } üstüne oynayıp kazanır.
drill-wins-now = { coach-rival } { $reply }. sütunda dörtlü yapar.
drill-wins-soon = { coach-rival } { $reply }. sütunla karşılık verir ve { $moves } hamlede kazanır.
drill-wins-later = { coach-rival } { $reply }. sütunla karşılık verir ve öne geçer.
drill-draws = { coach-rival } { $reply }. sütunla karşılık verir ve artık beraberliği koruyabilir.
drill-lasts-longer = { coach-rival } { $reply }. sütunla karşılık verir. Yine kazanabilirsin, ama o kadar çabuk değil.

## The daily puzzle

daily-title = Günün bulmacası
daily-share-button = Sonucunu paylaş
daily-streak = Üst üste { $days } gün
daily-open = Her gün yenisi
daily-solved =
    { $tries ->
        [one] İlk denemede çözüldü
       *[other] { $tries } denemede çözüldü
    }
daily-solved-with-hint = İpucuyla çözüldü
daily-share =
    Hedef 4 günün bulmacası, { $date }
    { $squares }
    Üst üste { $streak } gün

## The Learn page, and the screen of a puzzle

learn-title = Öğren
learn-rating = Bulmaca puanı
learn-own = Oyunlarından
learn-wins = Zaferi bul
learn-defences = Savun
learn-lessons = Dersler
learn-chapter =
    { $chapter ->
        [odd-and-even] Tek ve çift
        [beat-perfect] Kusursuz’u yen
       *[tactics] İlk adımlar ve taktik
    }
learn-start = Başla
learn-continue = Devam
learn-finished = Bitti
learn-next-puzzle = Sonraki bulmaca
learn-more-puzzles = Başka bulmacalar
learn-difficulty = Zorluk
learn-difficulty-value = yaklaşık { $rating }
learn-match-me = Seninle birlikte güçlenir
learn-your-rating = Puanın: { $rating }
learn-rating-change = Puanın: { $rating } ({ $change })
puzzle-themes = Konular
puzzle-replay = Yeniden oyna
puzzle-theme =
    { $theme ->
        [open-three] Açık üçlü
        [fork] Çatal
        [stack] Katlı tehdit
        [chain] Zincir
        [trap] Tuzak
        [odd-threat] Tek satır tehdidi
        [even-threat] Çift satır tehdidi
        [block] Engel
        [defence] Savunma
       *[four] Dörtle
    }
puzzle-idea =
    { $theme ->
        [open-three] Açık üçlü: yalnızca bir ucu kapatılabilir.
        [fork] Çatal: bir pul iki tehdit kurdu.
        [stack] Katlı tehdit: alttakini kapatmak üsttekini sana verdi.
        [chain] Zincir: art arda tehdit, sonra ikisi birden.
        [trap] Tuzak: çıkış bırakmayan sessiz bir hamle.
        [odd-threat] Tek satır tehdidi: güvenli hamle bitene kadar bekledi.
        [even-threat] Çift satır tehdidi: güvenli hamle bitene kadar bekledi.
        [block] Engel: boşluğu zamanında doldurdun.
        [defence] Savunma: saldırıyı başlamadan durdurdun.
       *[four] Dörtledin.
    }
opening-title = Açılışlar
opening-side =
    { $side ->
        [second] Açılışlar: ikinci sensin
       *[first] Açılışlar: sen başlarsın
    }
opening-known = Bilinen: { $known }/{ $lines }
opening-due = Bugünkü devam yolları: { $lines }.
opening-none-due = Bugünlük bitti.
opening-from-game = Biri senin oyunundan.
opening-answer = { $column }. sütundan sonraki yollar: 3 noktadan { $dots }
opening-next = Sonraki yol
opening-one-more = Bir tane daha
opening-learn = Yeni: { $column }. sütuna oyna
opening-recall = Hamlen ne?
opening-answered = { coach-rival } { $column }. sütuna oynadı.
opening-you-start = Sen başlıyorsun.
opening-other-move = Bu yol değil
opening-other-move-detail = O hamle de iyi, ama bu yolda başka bir hamle var.
opening-done = Yol tamam!
opening-done-detail =
    { $side ->
        [second] Hiçbir hamle rakibi daha çok zorlamaz.
       *[first] En iyi oyunla oyun artık senin.
    }
opening-nudge =
    { $part ->
        [left] Sola bak.
        [right] Sağa bak.
       *[centre] Ortada.
    }

## The progress page

progress-title = Gelişimin
progress-summary = { $puzzles } bulmaca çözüldü
progress-accuracy = İsabet
progress-percent = %{ $percent }
progress-accuracy-note =
    { $games ->
        [0] Bir oyun oyna, koç ölçsün.
        [one] İlk oyununda.
       *[other] Son { $games } oyunun ve ortalaması.
    }
progress-rating-note =
    { $puzzles ->
        [0] Puanını değiştirmek için bir bulmaca çöz.
       *[other] { $puzzles } bulmacadan sonra.
    } Bulmacanın zorluğu, bilgisayar düzeylerinin ondaki başarısına dayanan bir tahmindir.
progress-graph = Önce { $first } idi, şimdi { $last }.
progress-mistake = En sık yaptığın hata
progress-mistake-count =
    { $out_of ->
        [one] Son oyununda çıktı.
       *[other] Son { $out_of } oyununun { $games } tanesinde çıktı.
    }
progress-practise = Alıştırma yap
progress-best = Rekor: { $days }
progress-this-week = Bu hafta { $change }
progress-days = Günlük bulmacalar
progress-stars = Yıldızlar

## Positions that cannot be read

position-blank = Burada bir konum yok. 4453 gibi hamleler, bir bağlantı ya da bir tahta ver.
position-too-long = Bu, bir konum olamayacak kadar uzun.
position-not-in-link = Bu bağlantıda konum yok.
position-link-cut-off = Bu bağlantı hamlelerden önce kesilmiş. Bağlantının tamamını iste.
position-link-first = Bu bağlantı bozuk: kimin başladığını söylemiyor.
position-link-setup = Bu bağlantı bozuk: kaç pulun önceden dizildiğini söylemiyor.
position-link-board = Bu bağlantı bozuk: bu oyunda olan bir tahtayı göstermiyor.
position-number = Bir tablo programı bu hamleleri sayıya çevirmiş, bazıları kaybolmuş olabilir.
position-column-full = { $number }. hamle, zaten dolu olan { $column }. sütunda.
position-game-over = { $number }. hamle, oyun bittikten sonra geliyor.
position-not-allowed = { $number }. hamle bu tahtada yapılamaz.
position-zero = { $number }. hamle 0, ama sütunlar 1 ile 7 arasında.
position-past-six = { $number }. hamle çok büyük: burada sütunlar 0 ile 6 arasında.
position-not-a-column = { $number }. hamle “{ $written }”, ama sütunlar 1 ile 7 arasında.
position-wrong-row = { $number }. hamle { $written }. satır diyor, ama o pul { $row }. satıra düşer.
board-row-length = Metnin { $line }. satırında { $cells } kare var, ama bir satırda 7 kare olur.
board-row-count = Bu tahtada { $rows } satır var. Ya 6 satırın hepsini ya da yalnızca pul olanları ver.
board-missing-row = Bu tahtanın bir satırı eksik.
board-wrong-size = Metnin { $line }. satırı { $width } × { $height } boyutunda bir tahtaya uymuyor.
board-cell-count = Bu tahtada { $cells } kare var, ama bir tahtada 42 kare olur.
board-third-symbol = Metnin { $line }. satırında “{ $symbol }” var, ama tahtada yalnızca iki tür pul olur.
board-junk = Metnin { $line }. satırında ne pul ne de boş olan bir kare var.
board-floating = { $row }. satır, { $column }. sütundaki pulun altı boş.
board-opener-unknown = Bu tahtada “{ $one }” ile “{ $other }” arasından hangisinin başladığı belli değil. Başlayanın pullarını X, diğerlerini O olarak yaz.
board-opener-absent = Bu tahtada hiç “{ $symbol }” pulu yok, yani onlar başlamış olamaz.
board-mover-absent = Bu tahtaya göre sıra “{ $symbol }” pulunda, ama tahtada böyle bir pul yok.
board-several = Burada, { $line }. satırdan itibaren birden çok konum var. Birer birer ver.
board-count = Pul sayıları { $opener } ve { $other }, ama başlayanın pulu ya eşit ya da bir fazla olur.
board-played-on = Hiçbir oyun bu tahtaya varmaz: dörtlüden sonra oyun sürmüş.
board-no-order = Hiçbir oyun bu tahtaya varmaz: oyuncular sırayla oynamış olamaz.
board-too-many-orders = Bu tahta için bir hamle sırası bulunamadı. Onun yerine hamleleri ver.

## The editor

editor-title = Tahta diz
editor-tap-to-add = Pul eklemek için bir sütuna dokun.
editor-tap-to-add-or-change = Pul eklemek ya da değiştirmek için dokun.
editor-tap-to-remove = Kaldırmak için bir pula dokun.
editor-column-full = { $column }. sütun dolu.
editor-to-move = Şimdi { colour } oynayacak.
editor-who-is-next =
    { $discs ->
        [0] Tahta boş. Kim başlıyor?
       *[other] İkisinde de { $discs } pul var. Sıra kimde?
    }
editor-won = { colour } zaten kazanmış.
editor-drawn = Tahta dolu, oyun berabere.
editor-too-few = { colour } için { $discs } pul daha gerek.
editor-played-on = Galibiyetten sonra oyun sürmüş.
editor-too-many-orders = Bu tahta için bir hamle sırası bulunamadı.
editor-no-order = Hiçbir oyunda pullar böyle dizilemez.
editor-disc-is = { $row }. satır, { $column }. sütun { colour-adjective }.
editor-removed = { $row }. satır, { $column }. sütundaki pul kaldırıldı.
editor-pasted = Yapıştırıldı.
editor-cleared = Temizlendi.
editor-undone = Geri alındı.
editor-take-disc = { colour } pul
editor-eraser = Silgi
editor-add = { $row }. satır, { $column }. sütuna { colour-adjective } pul ekle
editor-change = { $row }. satır, { $column }. sütundaki { colour-adjective } pulu değiştir
editor-remove = { $row }. satır, { $column }. sütundaki { colour-adjective } pulu kaldır
editor-remove-top = { $column }. sütunun en üstündeki pulu kaldır
editor-best-move = En iyi hamle
editor-play = Buradan oyna
editor-review = İncele
editor-clear = Temizle
editor-paste = Yapıştır
editor-type = Bir konum yaz
position-field = Hamleler, bağlantı ya da tahta
position-how = Sütunları oynandıkları sırayla yaz ya da yapıştır.
position-discs = Bu, { $discs } pul eder.
position-set-up = Diz
key-other-colour = Tahta dizme: öbür rengi al
key-remove = Tahta dizme: pulu kaldır
key-paste = Tahta dizme: yapıştır

## Playing a friend far away

online-code-length = Kod 8 harf ve rakamdan oluşur, örneğin K7QM 2XPD.
online-code-character = Hiçbir kodda “{ $character }” olmaz. Lütfen kodu kontrol et.
online-link-address = Bu bir sunucu adresi değil. Adres https://example.org ya da 192.168.1.5:4444 gibi olur.
online-link-no-code = Bu bağlantıda # işaretinden sonra kod yok, yani bu bir davet değil.
online-link-no-server = Kod tek başına oyunun hangi sunucuda olduğunu söylemez. Lütfen bağlantının tamamını kullan.
online-link-damaged = Bu bağlantı bozuk ya da yarım kalmış. Arkadaşından yeniden göndermesini iste.
online-link-own = Bu, arkadaşın için olan bağlantı. Ona gönder, o da sana bir tane göndersin.
online-link-old = Bu bağlantı oyunun önceki bir anından. İşte oyunun şimdiki hâli.
online-link-differs = Bu bağlantıdaki hamleler, bu oyun için sende olanlardan farklı.
online-reaction-hello = Merhaba!
online-reaction-good-move = Güzel hamle!
online-reaction-wow = Vay!
online-reaction-oops = Eyvah!
online-reaction-thinking = Bir düşüneyim…
online-reaction-good-game = Güzel oyundu!
online-refusal-seat-taken = İki yer de dolu, bu yüzden izliyorsun.
online-refusal-withdrawn = Arkadaşın bu daveti geri çekti.
online-refusal-not-seated = Bunu yalnızca iki oyuncu yapabilir.
online-refusal-no-opponent = Arkadaşın henüz katılmadı.
online-refusal-not-your-turn = Sıra sende değil.
online-refusal-column-full = O sütun dolu. Lütfen başka bir sütun seç.
online-refusal-illegal-move = Burada bu hamle yapılamaz.
online-refusal-game-over = Oyun zaten bitti.
online-refusal-game-not-over = Oyun henüz bitmedi.
online-refusal-late = Tahta daha önce değişti, bu yüzden bu sayılmadı.
online-refusal-nothing-to-take-back = Geri alacak hamlen yok.
online-refusal-already-declined = Arkadaşın zaten hayır dedi.
online-refusal-not-asked = Kimse hamle geri almak istemedi.
online-refusal-not-organiser = Bunu yalnızca düzenleyen yapabilir.
online-refusal-not-in-tournament = Bu, turnuvada yapılamaz.
online-refusal-tournament-full = Bu turnuva dolu. { $players } oyuncu alır.
online-refusal-tournament-over = Turnuva bitti.
online-refusal-too-few-players = Turnuva için en az iki oyuncu gerekir.
online-refusal-unknown-push-service = Bu sunucu, tarayıcının hizmetine bildirim göndermiyor.
online-refusal-too-many-tournaments = Ağından çok fazla turnuva açıldı. Bir dakika bekle.
online-refusal-no-such-room = Bu kodla bir oyun yok. Kod yanlış yazılmış ya da oyunun süresi dolmuş olabilir.
online-refusal-damaged = Bu oyunun sunucudaki kopyası bozuk.
online-refusal-client-too-old = Bu Hedef 4 sürümü sunucu için çok eski. Lütfen sayfayı yenile ya da programı güncelle.
online-refusal-server-too-old = Sunucu bu Hedef 4 sürümü için çok eski. Sunucuyu yönetenden güncellemesini iste.
online-refusal-bad-message = Sunucu bir mesajı okuyamadı.
online-refusal-unavailable = Oyunlara şu an ulaşılamıyor.
online-refusal-cannot-store = Sunucu şu an oyunları kaydedemiyor. Lütfen sunucuyu yönetene haber ver.
online-refusal-too-large = Bir mesaj, sunucunun izin verdiğinden uzundu.
online-refusal-too-fast = Mesajlar, sunucunun izin verdiğinden hızlı geldi.
online-refusal-too-slow = Bağlantı, hangi oyun için olduğunu söylemekte çok gecikti.
online-refusal-not-reading = Bağlantı sunucuya yanıt vermeyi kesti.
online-refusal-too-many-rooms = Ağından çok fazla oyun başlatıldı. Lütfen bir dakika bekle.
online-refusal-too-many-wrong-codes = Ağından çok fazla yanlış kod geldi. Lütfen bir dakika bekle.
online-refusal-too-many-watchers = Bu oyunda başka izleyiciye yer yok.
online-refusal-too-many-sockets = Ağında çok fazla oyun açık.
online-refusal-unknown = Sunucu, bu Hedef 4 sürümünün anlamadığı bir şey söyledi.
online-refusal-wrong-origin = Bu sunucu o siteden oyuncu almıyor. Sunucuyu yöneten, --origin ile siteye izin verebilir.
online-no-site =
    Bu, kendi sayfası olmayan bir Hedef 4 sunucusu.
    Oyuna katılmak için bu bağlantıyı Hedef 4 penceresine yapıştır ya da şunu çalıştır: connect4 play --join LINK
online-here = { $name } burada.
online-away = { $name } burada değil.
online-offline = Çevrimdışısın. Yeniden deneniyor…
online-bad-certificate = Bu cihaz sunucunun sertifikasına güvenmiyor. Süresi dolmuş ya da buradaki saat yanlış olabilir.
online-back = Yeniden çevrimiçisin.
online-reacted = { $name }: { $reaction }
online-resigned = { $name } pes etti.
online-take-back-sent = Hamleni geri almak için izin istedin. { $name } karar verecek.
online-take-back-declined = { $name } devam etmek istiyor.
online-taken-back = Hamle geri alındı.
online-rematch-sent = Yanıt bekleniyor: { $name }…
online-rematch-declined = { $name } bir oyun daha istemiyor.
online-no-coach = Uzaktaki bir arkadaşla oynarken koç kapalıdır. Oyunu sonra inceleyebilirsin.
online-not-built = bu sürümde çevrimiçi oyun yok: --features online ile derle
online-cannot-reach = { $server } adresinde oynanamıyor: { $cause }
online-no-answer = sunucu yanıt vermiyor
online-terminal-invitation = Arkadaşına bu bağlantıyı ya da { $code } kodunu gönder. Arkadaşın bekleniyor…
online-terminal-playing = Rakibin { $friend }. Senin pulların { colour-adjective }.
online-terminal-take-back-asked = { $name } bir hamleyi geri almak istiyor. Evet ya da hayır yaz, ya da oynamaya devam et.
online-terminal-come-back = Yerin saklanıyor. Geri dönmek için: connect4 play --join '{ $link }'
online-terminal-send-link = Bu bağlantıyı arkadaşına gönder. Oyuna yapıştırabilir ya da connect4 play --join komutuna verebilir:
online-not-on-list = listende { $code } kodlu bir oyun yok
online-resign-first = o oyun sürüyor: arkadaşın boşuna beklemesin diye önce pes et
online-remove-needs-force = o oyunda gönderilmemiş bir şey var: yine de kaldırmak için --force ekle
online-terminal-help =
    1-7      o sütuna bir pul at
    undo     son hamleni geri almak için izin iste
    resign   bu oyunda pes et
    quit     şimdilik çık, yerin kalsın
    hello, nice, wow, oops, hmm, gg   tepki gönder

## Friends far away, in the window and the page

online-invite = Davet et
online-title = Uzaktaki arkadaşla oyna
online-your-name = Adın
online-start = Arkadaş davet et
online-start-detail = Bağlantıyı açar, oynarsınız
online-start-needs-server = Önce aşağıya bir sunucu adresi yaz
online-host = Bu ağda oyun kur
online-host-detail = Aynı Wi-Fi ağındaki arkadaş için
online-by-links = Bağlantı göndererek oyna
online-by-links-detail = Her hamle bir bağlantı, sunucu gerekmez
online-have-code = Kodum var
online-code-field = Kod veya bağlantı
online-code-how = Arkadaşının kodunu yaz ya da bağlantısını yapıştır.
online-open = Aç
online-server = Sunucu
online-games = Oyunların
online-remove = Listeden çıkar
online-remove-question = Bu oyunda gönderilmemiş bir şey var. Kaldırırsan arkadaşına hiç ulaşmaz.
online-remove-anyway = Yine de kaldır
online-keep = Kalsın
online-cannot-host = Bu pencere oyun kuramıyor. Başka bir pencere kurmuş ya da port kullanımda olabilir.
online-no-local-network = Bu bilgisayar yerel bir ağda değil, bu yüzden arkadaşın ona ulaşamaz. Wi-Fi’ye bağlanıp yeniden dene.
online-connecting = Bağlanıyor…
online-unreachable = Bu oyuna ulaşılamıyor
online-seat-kept = Sen kaldırana kadar yerin saklanır.
online-waiting = Arkadaşın bekleniyor…
online-move-meanwhile = İlk hamleyi şimdiden yapabilirsin.
online-invited = Bir arkadaşın seni oyuna çağırıyor
online-invited-by = { $name } seni oyuna çağırıyor
online-join = Katıl
online-send-link = Bağlantıyı gönder
online-show-invitation = Daveti göster
online-send-move = Hamleni gönder
online-move-then-send = Hamleni yap, sonra arkadaşına gönder.
online-send-again = Bağlantıyı yine gönder
online-picture = Bağlantının QR kodu
online-you = Sen
online-card-here = Burada
online-card-away = Yok
online-card-by-links = Bağlantıyla
online-card-empty = Henüz gelmedi
online-card = { $name }, { $status }, { $wins } galibiyet
online-offline-playing = Çevrimdışısın. Hamlelerin, geri döndüğünde gönderilecek.
online-offline-clock = Bağlantın yok ve saat işliyor. Yeniden deneniyor…
online-offline-unsent = Çevrimdışısın. Hamlen kaydedildi ama henüz gönderilmedi.
online-server-away = Sunucu yanıt vermiyor. Yeniden deneniyor…
online-watching = İzliyorsun.
online-watchers = { $count } kişi izliyor.
online-take-back-asked = { $name } bir hamleyi geri almak istiyor.
online-rematch-asked = { $name } bir oyun daha istiyor. Ya sen?
online-last-game = Son oyun bitti. { $result }
online-leave = Ayrıl
online-react = Tepki
online-resign = Pes et
online-resign-question = Pes ediyor musun? Oyunu arkadaşın kazanır.
online-give-up = Pes et
online-play-on = Devam et
online-row-turn = Sıra sende
online-row-their-turn = Sıra onda
online-row-asked = Yanıtın bekleniyor
online-row-unsent = Hamlen henüz gönderilmedi
online-row-withdrawing = Henüz geri çekilmedi
online-row-result = Nasıl bittiğine bak
online-banner = { $name } · { $state }
online-window-title = ({ $games }) Sıra sende · { $title }
clock-title = Saat
clock-two-players = İki oyuncu, saatli
clock-none = Saatsiz
clock-days = { $days } gün
clock-days-each = Hamle başına { $time }
clock-minutes = Saat { $clock }
clock-how = 3 + 2, herkese üç dakika ve her hamlede iki saniye daha demektir.
clock-play = Oyna
clock-out-of-time = { $name } süresini bitirdi.
clock-hours = { $hours } sa { $minutes } dk
clock-face = { $name }: { $time } kaldı
clock-seconds-left = { $seconds } saniye kaldı
online-options = Tahta ve saat
online-options-done = Tamam
online-setup = { $board } · { $clock }
online-friend-starts = Arkadaşım
online-nudge = Bağlantıyı gönder: { $name }
online-nudge-message = { title } oyunumuzda hamlemi yaptım, sıra sende: { $link }
online-alerts-on = Sıra bana gelince haber ver
online-alerts-off = Artık haber verme
online-alerts-refused = Bu tarayıcı oyunun bildirimlerine izin vermiyor.
tournament-title = Turnuva
tournament-new = Turnuva düzenle
tournament-new-detail = Bir sınıf ya da kulüp için
tournament-create = Turnuvayı oluştur
tournament-rounds = Turlar
tournament-round = Tur { $round } / { $rounds }
tournament-games-left = Kalan oyun: { $games }
tournament-next-round = Sonraki tura { $seconds } sn
tournament-needs-players = Oyuncuların dönmesi bekleniyor
tournament-over = Son sıralama
tournament-standings = Sıralama
tournament-players = Oyuncu: { $players }
tournament-standing = Sıra { $place }, { $name }, puan: { $points }
tournament-step = Sıra { $place }: { $names }
tournament-board = { $one } – { $two }. { $state }
tournament-start = İlk turu başlat
tournament-you-are-in = Katıldın! İlk oyunun buraya kendiliğinden gelecek.
tournament-you-wait = Sonraki oyunun buraya kendiliğinden gelecek.
tournament-you-sit-out = Bu turda dinleniyorsun ve bir puan alıyorsun.
tournament-you-removed = Düzenleyici seni turnuvadan çıkardı.
tournament-settled = Bu oyunun sonucunu turnuva belirledi.
tournament-you-missed = Bir oyunu kaçırdın. Döndüğünü söyleyene kadar eşleşmeyeceksin.
tournament-come-back = Döndüm
tournament-play-too = Ben de oynayayım
tournament-to-game = Oyununa git
tournament-review = Oyunlarını incele
tournament-save = Sonuçları kaydet
tournament-stop = Erken bitir
tournament-end-question = Turnuva şimdi herkes için bitsin mi? Süren oyunlar berabere sayılır.
tournament-end = Turnuvayı bitir
tournament-leave-question = Turnuvadan ayrılmak istiyor musun? Puanların kalır, yeniden katılabilirsin.
tournament-leave = Turnuvadan ayrıl
tournament-player-name = Oyuncunun adı
tournament-rename = Adı değiştir
tournament-remove = Turnuvadan çıkar
tournament-settle = Bu oyunu sonuçlandır
tournament-settle-how = Oyun, seçtiğin sonuçla hemen biter.
tournament-settle-win = Kazanan: { $name }
tournament-settle-draw = Berabere
tournament-terminal-made = Oyuncular bu bağlantıyı açar ya da { $code } kodunu girer.
tournament-terminal-resume = Turnuva sürüyor. Dönmek için: `connect4 tournament --resume { $code }`
tournament-terminal-come-back = Sonraki turda oynamak için Enter’a bas.
tournament-terminal-help =
    start          ilk turu başlat
    settle N 1     N. tahtayı ilk oyuncuya ver
    settle N 2     ikinci oyuncuya ver
    settle N =     berabere say
    rename N NAME  N. oyuncunun adını değiştir
    remove N       N. oyuncuyu çıkar
    end            turnuvayı şimdi bitir
    quit           turnuva sürerken çık

## The page, before the game has arrived

page-loading = Hedef 4 yükleniyor…
page-column = { $column }. sütun
page-placed = Bir pul { $row }. satır, { $column }. sütuna düştü.
page-replied = Bilgisayar { $row }. satır, { $column }. sütuna bir pul koydu.
page-grid = Tahta, en üst satırdan aşağıya
page-reload = Yenile
page-no-webgl = Bu oyun için WebGL 2 gerekli, ama bu tarayıcı onu sunmuyor. Ayarlarından donanım hızlandırmayı aç ya da başka bir tarayıcı dene.
page-no-download = Oyun indirilemedi. Bağlantını kontrol et, sonra sayfayı yenile.
page-no-start = Oyun başlayamadı. Tarayıcını güncelle ya da başka bir tarayıcı dene.
page-stopped = Oyun durdu. Kaldığın yerden devam etmek için sayfayı yenile.
