### Portuguese. Model-made: no native speaker has checked this translation.
### Português. Tradução feita por um modelo: nenhum falante nativo a revisou.
###
### Glossary: disc = peça, column = coluna, row = fileira, four = quatro em linha, three = trinca, move = jogada,
### threat = ameaça, gap = buraco, block = bloquear, on top = em cima, safe move = jogada segura,
### open three = trinca aberta, fork = garfo, stack = pilha, chain = sequência, trap = armadilha,
### squeeze, waiting game = jogo de espera, odd and even threat = ameaça ímpar e par, slip = deslize,
### nudge = pista, hint = dica, review = análise, moment = momento, assisted = com ajuda,
### coach = treinador, puzzle = desafio, cell = casa, draw = empate

## The language

language-name = Português
language-direction = ltr
language-fonts = Noto Sans
language-yes = sim, s
language-no = não, nao, n
language-title = Idioma
language-automatic = Como no aparelho
language-unavailable = Esse idioma não carregou. Verifique a conexão e escolha-o de novo.
language-no-font = Este computador não tem fonte para esse idioma. Instale { $font } e abra o jogo de novo.

## Joining, and dates

join-stop = { $text }.
join-sentences = { $first } { $second }
join-list = { $first }, { $second }
date =
    { $day } { $month ->
       *[1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] maio
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
        [12] dez.
    } { $year }
date-and-time = { date }, { $hour }:{ $minute }

## Any command in a terminal

terminal-disc =
    { $colour ->
        [blue] A
        [green] V
        [red] M
        [purple] R
        [orange] L
       *[white] B
    }
terminal-error = erro: { $message }
terminal-note = nota: { $message }
terminal-same-colours = os dois jogadores não podem usar o { colour-lower }

## The game

title = Quatro em Linha
default-name = Jogador { $number }
name-and-colour = { $name } ({ $colour })
lone-player = Jogador
colour =
    { $colour ->
        [blue] Azul
        [green] Verde
        [red] Vermelho
        [purple] Roxo
        [orange] Laranja
       *[white] Branco
    }
colour-lower =
    { $colour ->
        [blue] azul
        [green] verde
        [red] vermelho
        [purple] roxo
        [orange] laranja
       *[white] branco
    }
colour-of-disc =
    { $colour ->
        [blue] azul
        [green] verde
        [red] vermelha
        [purple] roxa
        [orange] laranja
       *[white] branca
    }
count-wins =
    { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
count-moves =
    { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
opponent =
    { $opponent ->
       *[human] A dois
        [beginner] Iniciante
        [easy] Fácil
        [medium] Médio
        [hard] Difícil
        [expert] Mestre
        [perfect] Perfeito
        [match] Meu nível
        [remote] A distância
    }
which-column = Em que coluna você põe a peça?
drop-or-pop = Ponha uma peça ou tire uma!
drop-or-swap = Ponha uma peça ou fique com a primeira!
pop-or-draw = O tabuleiro está cheio. Tire uma peça ou escolha o empate.
not-a-number = Digite um número, por favor.
not-a-column = Escolha o número de uma coluna, de 1 a { $last }.
column-full = A coluna { $column } está cheia. Escolha outra coluna.
not-your-disc = Você só pode tirar uma peça sua, da fileira de baixo.
no-swap-now = Só dá para ficar com a primeira peça na segunda jogada.
no-draw-now = Só dá para escolher o empate com o tabuleiro cheio.
placed = { $name } pôs uma peça { colour-of-disc } na fileira { $row }, coluna { $column }.
popped = { $name } tirou uma peça da coluna { $column }.
swapped = { $name } ficou com a primeira peça.
took-the-draw = { $name } escolheu o empate.
wins = { $name } venceu!
draw = Empate!
another-game = Quer jogar outra partida?
your-turn = Sua vez
turn-of = Vez de { $name }
to-move = É a vez de { $name }.
thinking = { $name } está pensando…
looking-for-hint = Procurando uma dica…
hint-simple = { $topic ->
   *[try] Tente a coluna { $column }!
    [win] A coluna { $column } ganha!
    [block] Bloqueie a coluna { $column }!
    }
suggest-after-first-loss = Tente um mais fácil: { $level }
suggest-after-wins =
    { $games } { $games ->
        [one] seguida
       *[other] seguidas
    }! Tente “{ $level }”
suggest-after-losses = Fase difícil. Tente “{ $level }”
offer-position = É a vez do { colour }
offer-position-detail = Escolha um lado para jogar, ou estude com o treinador.
offer-imported = Jogar esta partida?
offer-imported-detail = Ela veio no arquivo. A que você deixar fica no histórico.

## The terminal

no-display = não há tela onde abrir uma janela, mas `connect4 play` abre o jogo neste terminal
no-graphics = esta máquina não tem gráficos utilizáveis (Vulkan, Metal, Direct3D ou OpenGL), mas `connect4 play` abre o jogo neste terminal
no-fonts = este computador não tem fontes. Instale qualquer uma, ou jogue neste terminal com `connect4 play`
no-window = esta versão não tem janela, mas `connect4 play` abre o jogo neste terminal
terminal-welcome = Digite help para ver o que mais você pode fazer.
terminal-help =
    1 a { $last }    soltar uma peça nessa coluna
    hint     pedir uma pista; peça de novo para ver a coluna
    undo     desfazer a sua última jogada
    quit     parar de jogar
terminal-nothing-to-undo = Não há jogada para desfazer.
terminal-take-the-board = O arquivo tem uma partida inacabada, e você também. Pôr a do arquivo no tabuleiro? A outra fica no histórico.
terminal-nothing-saved = Não há nada guardado em { $folder }, então a exportação está vazia. É a pasta certa?
terminal-backup-kept = Esta exportação está incompleta, então { $file } fica como estava. A exportação está em { $beside }.
terminal-board-left = A partida inacabada do arquivo fica no histórico. Para pô-la no tabuleiro, importe de novo com --take-board.

## Notices

notice-bad-link = Não dá para abrir a partida deste link. { $cause } Peça o link de novo.
notice-bad-exercise-link = Este link não leva a nenhuma lição nem a nenhum desafio do jogo. Peça o link de novo.
notice-imported =
    Importado, com { $games ->
        [0] { $games } partidas novas
        [one] { $games } partida nova
       *[other] { $games } partidas novas
    } para o histórico.
notice-import-refused = Nada foi importado. { $cause }
notice-nothing-new = Esse arquivo não traz nada de novo, então nada mudou.
notice-import-changed = Também mudou: { $parts }.
notice-imported-part = { $part ->
   *[history] partidas inacabadas ou retomadas
    [board] o tabuleiro
    [scores] placares
    [progress] progresso
    [players] nomes e cores
    [settings] ajustes
    }
notice-no-file-chosen = Nenhum arquivo foi escolhido. Aperte Importar para tentar de novo.
notice-exported = Suas partidas estão guardadas em { $place }.
notice-export-failed = Nada foi exportado. { $cause }
notice-left-out = { $file } ficou fora da exportação. { $cause }
notice-not-counted = { $file } não foi contado. { $cause }
notice-damaged = Um arquivo guardado estava danificado. Ele foi separado como { $file }. Se você tem uma exportação, importe-a.
notice-newer-save = Algumas partidas guardadas são de uma versão mais nova e ficam como estão. Atualize o jogo para vê-las.
notice-cannot-read = Não dá para ler as partidas guardadas, então esta pode se perder. { $cause }
notice-cannot-save = Não dá para guardar a partida, então ela pode se perder. { $cause }
notice-storage-not-kept = Este navegador pode apagar suas partidas enquanto você está fora. Exporte uma cópia. Ou instale o jogo e importe a cópia lá.
notice-copied = Copiado. Cole onde quiser.
notice-copy-by-hand = Selecione isto e copie.
notice-engine-unavailable = O jogador do computador não carregou. Verifique a conexão: o jogo continua tentando.
file-missing = Esse arquivo ou pasta não existe. Verifique o nome.
file-forbidden = O jogo não pode usar esse armazenamento. Verifique as permissões ou as configurações do navegador.
file-full = Não há mais espaço. Libere um pouco e tente de novo.
file-unavailable = Não dá para usar o armazenamento. Veja se ele está lá e tente de novo.
file-too-large = O arquivo passa de { $megabytes } MB, que é o máximo que o jogo lê.
file-folder = Isso é uma pasta. Escolha um arquivo.
file-not-a-save = Não é um arquivo do Quatro em Linha. Escolha um criado com Exportar.
file-damaged = O arquivo está danificado na linha { $line }. Exporte de novo ou use outra cópia.
file-impossible = O arquivo tem um valor impossível em { $field }. Exporte de novo ou use outra cópia.
file-newer = O arquivo é de uma versão mais nova. Atualize o jogo e tente de novo.

## Buttons that several screens have

button-undo = Desfazer
button-redo = Refazer
button-hint = Dica
button-reset = Do zero
button-yes = Sim
button-no = Não
button-new-game = Novo jogo
button-try-again = De novo
button-share = Enviar
button-done = Pronto
button-close = Fechar
button-dismiss = Dispensar
button-go-back = Voltar
field-link = Texto a copiar

## The board and the cards

card-you = Você
card =
    { $name }, { colour-lower }, { $seat ->
       *[human] pessoa
        [beginner] iniciante
        [easy] fácil
        [medium] médio
        [hard] difícil
        [expert] mestre
        [perfect] perfeito
        [match] no seu nível
        [remote] a distância
    }, { count-wins }. Mudar
board-holds =
    { $holds ->
       *[empty] vazia
        [blue] azul
        [green] verde
        [red] vermelha
        [purple] roxa
        [orange] laranja
        [white] branca
    }
board-empty-column = Coluna { $column }, vazia
board-column = Coluna { $column }, de baixo para cima: { $discs }
board-cell = Fileira { $row }, coluna { $column }: { $holds }
board-column-score = Coluna { $column }: { $score }

## Playing

play-show-me-where = Mostre onde
play-first-win = Sua primeira vitória contra “{ $level }”!
play-farewell = Obrigado por jogar!
offer-title = Um jogo para você
offer-keep-mine = Manter a minha
offer-resume = Jogar esta partida
offer-play-as = Ser { colour }

## The opponent and the players

opponent-title = Escolha um rival
opponent-tile = Rival
opponent-computer = Computador
opponent-two-players = Um de cada vez neste aparelho
opponent-champion = Campeão
variant-title = Tabuleiro
variant-preset = { $preset ->
    [little] Pequeno
   *[classic] Clássico
    [popout] PopOut
    [big] Grande
    [wide] Largo
    [five] Cinco
  }
variant-size = { $width } × { $height }
variant-line = { $discs } em linha
variant-pop = Tire uma peça
variant-take-first = Ficar com a primeira peça
variant-take-draw = Escolher o empate
variant-pop-column = Tire sua peça da coluna { $column }
variant-fair-start = Início justo
variant-fair-start-detail = Quem joga depois pode ficar com a primeira peça
variant-own-size = Do seu tamanho
variant-columns = Colunas
variant-rows = Fileiras
variant-connect = Peças para vencer
variant-play = Jogar neste tabuleiro
opponent-starts = Quem começa
opponent-starts-next = Quem começa a próxima partida
opponent-me = Eu
opponent-in-turn = Alternar
opponent-rename = Nome e cor
animal-name = { $animal ->
   *[chick] Pintinho
    [rabbit] Coelho
    [fox] Raposa
    [owl] Coruja
    [lion] Leão
    [robot] Robô
    [chameleon] Camaleão
    }
animal-call = { $animal ->
   *[chick] Piu!
    [rabbit] Upa!
    [fox] Arrá!
    [owl] Uhu!
    [lion] Grrr!
    [robot] Bip!
    [chameleon] Ooh!
    }
animal-hello = { $animal ->
   *[chick] Piu! Joga comigo!
    [rabbit] Um, dois, três, upa!
    [fox] Conheço uns truques.
    [owl] Uhu! Sem pressa.
    [lion] Mostre sua coragem!
    [robot] Bip. Olá, colega.
    [chameleon] Eu jogo como você!
    }
animal-won = { $animal ->
   *[chick] Piu! Consegui! De novo?
    [rabbit] Upa, upa, viva! De novo?
    [fox] O truque deu certo! De novo?
    [owl] Cada partida nos ensina.
    [lion] Que coragem! De novo?
    [robot] Bip. Foi divertido. De novo?
    [chameleon] Minha cor da sorte! De novo?
    }
animal-says = { $event ->
   *[thinking] Hum…
    [blocks] { animal-call } Eu vi isso!
    [is-blocked] { animal-call } Belo bloqueio!
    [missed-win] Opa! Perdi a chance!
    [forks] { animal-call } Dois jeitos de ganhar!
    [lost] { animal-call } Bem jogado!
    [lost-to-fork] { animal-call } Que garfo esperto!
    [lost-by-slip] Opa! Que olho bom!
    [drew] { animal-call } Nós dois jogamos bem!
    }
animal-next = A seguir: { $name }
stars-count = Estrelas: { $stars } de { $most }
stars-goal = { $goal ->
   *[win] Vença
    [win-alone] Vença sem ajuda
    [win-second] Vença quando o rival começa
    [draw] Empate ou vença
    }
skin-title = Tabuleiro e peças
skin-name = { $skin ->
   *[classic] Clássico
    [meadow] Campo
    [candy] Doce
    [frost] Gelo
    }
player-name = Nome
player-colour = Cor
player-clear-score = Zerar o placar

## More

more-title = Mais
more-transfer = Leve suas partidas para outro aparelho
more-export = Exportar
more-import = Importar
button-install = Instalar
settings-title = Ajustes
settings-theme = Tema
settings-dark = Escuro
settings-light = Claro
settings-contrast = Contraste
settings-text-size = Letra
settings-normal = Normal
settings-large = Grande
settings-largest = Enorme
settings-sound = Som
settings-off = Mudo
settings-soft = Baixo
settings-medium = Médio
settings-loud = Alto
settings-motion = Animação
settings-full = Completa
settings-reduced = Reduzida
settings-column-scores = Aonde leva cada coluna
settings-rows = Colorir as fileiras de cada um
settings-hide = Ocultar
settings-show = Mostrar
settings-animals = Animais
settings-lively = Animados
settings-quiet = Quietos
read-aloud = Ler em voz alta
history-title = Histórico
history-loading = Carregando…
history-empty = Suas partidas terminadas vão aparecer aqui.
history-newer = Novas
history-older = Antigas
history-page = Página { $page } de { $pages }
history-win = { $winner } venceu { $loser }
history-draw = Empate: { $first } e { $second }
history-unfinished = Inacabada: { $first } e { $second }
history-details =
    { $opponent } · { count-moves }{ $assisted ->
        [0] { "" }
       *[1] { " " }· com ajuda
    }
    { $date }
statistics-title = Estatísticas
statistics-won = Vitórias
statistics-drawn = Empates
statistics-lost = Derrotas
statistics-none = Sem partidas
statistics-pair = { $first } contra { $second }
statistics-others = Outras partidas
statistics-results = Vitórias: { $won } · empates: { $drawn } · derrotas: { $lost }
statistics-streaks =
    { $run ->
       *[none] Sem série
        [wins]
            { $games ->
                [one] Venceu a última
               *[other] Venceu as últimas { $games }
            }
        [losses]
            { $games ->
                [one] Perdeu a última
               *[other] Perdeu as últimas { $games }
            }
    } · melhor série: { $longest }{ $assisted ->
        [0] { "" }
       *[other] { " " }· { $assisted } com ajuda
    }

## Help

help-title = Ajuda
help-goal = Cada um solta uma peça na sua vez. Vence quem alinhar quatro primeiro.
help-goal-of = Cada um solta uma peça na sua vez. Vence quem alinhar { $discs } primeiro.
help-across = Deitada
help-up = Em pé
help-diagonal = Na diagonal
help-moving = Toque ou clique numa coluna, ou arraste até ela a peça que espera. Tabuleiro cheio sem linha é empate. Escolha o cartão de um jogador para mudar o nome ou a cor.
help-coach = O treinador
help-hint = Sem ideias? Peça uma vez para ter uma pista, e de novo para ver a coluna e o porquê.
help-review = Depois da partida, veja onde ela virou e tente essa jogada de novo.
help-column-scores = Os Ajustes podem mostrar quem vence após cada coluna, e em quantas jogadas.
help-puzzles = Ache a jogada que vence. As chances que você perdeu voltam como desafios.
help-keys = Teclas
key-columns = 1 a { $last }
key-column = Soltar uma peça
key-aim = Mirar, ou percorrer uma análise
key-drop = Soltar a peça onde mirou
key-replay = Jogar de novo, ou não
key-ends = Ir ao início ou ao fim da análise
key-scroll = Rolar
key-mute = Ligar ou tirar o som
key-back = Fechar ou voltar
key-tab = Ir ao próximo botão
key-control = Ctrl+{ $key }
key-control-shift = Ctrl+Shift+{ $key }
key-name =
    { $name ->
        [Delete] Delete
        [ArrowLeft] Esquerda
        [ArrowRight] Direita
        [ArrowUp] Cima
        [ArrowDown] Baixo
        [PageUp] Page Up
        [PageDown] Page Down
        [Escape] Esc
        [Space] Espaço
        [Enter] Enter
        [Home] Home
        [End] End
        [Tab] Tab
       *[other] { $name }
    }

## The review's screen

review-title = Análise
explore-title = Explorar
review-back = Voltar
review-next = Avançar
review-graph = Quem estava ganhando após cada peça
review-real-moves = Jogadas reais
review-play-on = Continuar daqui
review-retry-title = Jogada { $number } de novo
review-return = Voltar à análise

## The puzzles' screens

puzzles-title = Desafios

## The coach

coach-colour =
    { $colour ->
        [blue] Azul
        [green] Verde
        [red] Vermelho
        [purple] Roxo
        [orange] Laranja
       *[white] Branco
    }
coach-mover =
    { $mover ->
        [blue] Azul
        [green] Verde
        [red] Vermelho
        [purple] Roxo
        [orange] Laranja
       *[white] Branco
    }
coach-rival =
    { $rival ->
        [blue] Azul
        [green] Verde
        [red] Vermelho
        [purple] Roxo
        [orange] Laranja
       *[white] Branco
    }
coach-direction =
    { $direction ->
        [across] na fileira { $row }
        [up] na vertical
       *[diagonal] na diagonal
    }
coach-better =
    { $gain ->
        [sooner] A coluna { $better } vence mais cedo.
        [longer] A coluna { $better } resiste mais.
        [first] Era melhor ocupar antes a coluna { $better }.
       *[better] A coluna { $better } era melhor.
    }

## The coach: what a move is called, and what a column is worth

coach-label =
    { $label ->
        [missed-win] Vitória perdida
        [missed-block] Faltou bloquear
        [under-threat] Sob uma ameaça
        [missed-open-three] Trinca aberta perdida
        [missed-fork] Garfo perdido
        [missed-stack] Pilha perdida
        [missed-chain] Sequência perdida
        [missed-trap] Armadilha perdida
        [missed-squeeze] Espera perdida
        [missed-threat] Ameaça perdida
        [allowed-open-three] Permitiu trinca aberta
        [allowed-fork] Permitiu garfo
        [allowed-stack] Permitiu pilha
        [allowed-chain] Permitiu sequência
        [allowed-trap] Permitiu armadilha
        [allowed-squeeze] Permitiu a espera
        [allowed-threat] Permitiu ameaça
        [wasted-threat] Ameaça jogada fora
        [off-centre] Fora do centro
        [slip] Deslize
        [slower-win] Vitória lenta
        [faster-loss] Derrota rápida
        [good] Boa
       *[best] A melhor
    }
coach-best-find = Melhor achado
coach-room-for-better = Dá para melhorar
coach-accuracy = Precisão { $percent }%
coach-accuracy-of = Precisão do { coach-colour }: { $percent }%
coach-win-in = Vence em { $moves }
coach-draw = Empate
coach-loss-in = Perde em { $moves }
coach-wins-now = Vence já
coach-blocks = Bloqueia
coach-loses-now = Perde já
coach-too-early = Cedo para saber
coach-label-allowed-win = Vitória permitida
coach-label-opening-mistake = Erro de abertura

## The coach: what happened at a move

coach-headline-missed-win =
    { $mover ->
        [you] Você podia ter vencido na hora.
       *[other] O { coach-mover } podia ter vencido na hora.
    }
coach-headline-missed-block =
    { $rival ->
        [you] Você tinha uma trinca { coach-direction }.
       *[other] O { coach-rival } tinha uma trinca { coach-direction }.
    }
coach-headline-under-threat =
    { $rival ->
        [you] Você tinha uma vitória à espera na coluna { $column }.
       *[other] O { coach-rival } tinha uma vitória à espera na coluna { $column }.
    }
coach-headline-missed =
    { $motif ->
        [open-three]
            { $mover ->
                [you] Você podia ter feito uma trinca aberta.
               *[other] O { coach-mover } podia ter feito uma trinca aberta.
            }
        [fork]
            { $mover ->
                [you] Você podia ter feito um garfo.
               *[other] O { coach-mover } podia ter feito um garfo.
            }
        [stack]
            { $mover ->
                [you] Você podia ter empilhado duas ameaças.
               *[other] O { coach-mover } podia ter empilhado duas ameaças.
            }
        [chain]
            { $mover ->
                [you] Você tinha um ataque vencedor.
               *[other] O { coach-mover } tinha um ataque vencedor.
            }
        [trap]
            { $mover ->
                [you] Você podia ter montado uma armadilha.
               *[other] O { coach-mover } podia ter montado uma armadilha.
            }
        [squeeze]
            { $mover ->
                [you] Você podia ter vencido o jogo de espera.
               *[other] O { coach-mover } podia ter vencido o jogo de espera.
            }
       *[threat]
            { $mover ->
                [you] Você podia ter criado uma ameaça.
               *[other] O { coach-mover } podia ter criado uma ameaça.
            }
    }
coach-headline-allowed =
    { $motif ->
        [open-three]
            { $rival ->
                [you] Agora você podia fazer uma trinca aberta.
               *[other] Agora o { coach-rival } podia fazer uma trinca aberta.
            }
        [fork]
            { $rival ->
                [you] Agora você podia fazer um garfo.
               *[other] Agora o { coach-rival } podia fazer um garfo.
            }
        [stack]
            { $rival ->
                [you] Agora você podia empilhar duas ameaças.
               *[other] Agora o { coach-rival } podia empilhar duas ameaças.
            }
        [chain]
            { $rival ->
                [you] Agora você tinha um ataque vencedor.
               *[other] Agora o { coach-rival } tinha um ataque vencedor.
            }
        [trap]
            { $rival ->
                [you] Agora você podia montar uma armadilha.
               *[other] Agora o { coach-rival } podia montar uma armadilha.
            }
        [squeeze]
            { $rival ->
                [you] Agora você podia vencer o jogo de espera.
               *[other] Agora o { coach-rival } podia vencer o jogo de espera.
            }
       *[threat]
            { $rival ->
                [you] Agora você podia criar uma ameaça.
               *[other] Agora o { coach-rival } podia criar uma ameaça.
            }
    }
coach-headline-found =
    { $motif ->
        [open-three]
            { $mover ->
                [you] Você fez uma trinca aberta.
               *[other] O { coach-mover } fez uma trinca aberta.
            }
        [fork]
            { $mover ->
                [you] Você achou um garfo.
               *[other] O { coach-mover } achou um garfo.
            }
        [stack]
            { $mover ->
                [you] Você empilhou duas ameaças.
               *[other] O { coach-mover } empilhou duas ameaças.
            }
        [chain]
            { $mover ->
                [you] Você achou um ataque vencedor.
               *[other] O { coach-mover } achou um ataque vencedor.
            }
        [trap]
            { $mover ->
                [you] Você montou uma armadilha.
               *[other] O { coach-mover } montou uma armadilha.
            }
        [squeeze]
            { $mover ->
                [you] Você fez o jogo de espera.
               *[other] O { coach-mover } fez o jogo de espera.
            }
       *[threat]
            { $mover ->
                [you] Você criou uma ameaça para depois.
               *[other] O { coach-mover } criou uma ameaça para depois.
            }
    }
coach-headline-wasted-threat =
    { $mover ->
        [you] Você jogou fora uma ameaça.
       *[other] O { coach-mover } jogou fora uma ameaça.
    }
coach-headline-off-centre = O centro era mais forte.
coach-headline-opening-mistake = Um erro de abertura, sem causa à vista.
coach-headline-win-slipped = Aqui escapou uma vitória.
coach-headline-draw-slipped = Aqui escapou um empate.
coach-headline-slower-win =
    { $mover ->
        [you] Você tinha uma vitória mais rápida.
       *[other] O { coach-mover } tinha uma vitória mais rápida.
    }
coach-headline-faster-loss =
    { $mover ->
        [you] Você podia ter resistido mais.
       *[other] O { coach-mover } podia ter resistido mais.
    }
coach-headline-wins =
    { $mover ->
        [you] Você fez quatro em linha.
       *[other] O { coach-mover } fez quatro em linha.
    }
coach-headline-saw-danger =
    { $mover ->
        [you] Você viu o perigo.
       *[other] O { coach-mover } viu o perigo.
    }
coach-headline-no-way-out = Não havia saída.
coach-headline-holds-out = A partida já estava perdida.
coach-headline-best = Nenhuma jogada era melhor.
coach-headline-winning-move = Essa foi a jogada da vitória.

## The coach: the point of a best move

coach-plays-four = A coluna { $column } faz quatro { coach-direction }. Essa jogada ganha a partida.
coach-plays-open-three =
    { $rival ->
        [you] A coluna { $column } faz uma trinca { coach-direction } com as duas pontas livres. Você só pode bloquear uma.
       *[other] A coluna { $column } faz uma trinca { coach-direction } com as duas pontas livres. O { coach-rival } só pode bloquear uma.
    }
coach-plays-fork =
    { $rival ->
        [you] A coluna { $column } cria duas formas de vencer, nas colunas { $left } e { $right }. Você só pode bloquear uma.
       *[other] A coluna { $column } cria duas formas de vencer, nas colunas { $left } e { $right }. O { coach-rival } só pode bloquear uma.
    }
coach-plays-stack =
    { $rival ->
        [you] A coluna { $column } cria duas formas de vencer na coluna { $gap }, uma sobre a outra. Se você bloquear a primeira, a segunda vence.
       *[other] A coluna { $column } cria duas formas de vencer na coluna { $gap }, uma sobre a outra. Se o { coach-rival } bloquear a primeira, a segunda vence.
    }
coach-plays-chain =
    { $rival ->
        [you] A coluna { $column } começa uma sequência de ameaças. Você tem de bloquear cada uma, até um bloqueio não bastar.
       *[other] A coluna { $column } começa uma sequência de ameaças. O { coach-rival } tem de bloquear cada uma, até um bloqueio não bastar.
    }
coach-plays-too-late =
    { $rival ->
        [you] A coluna { $column } chega tarde. Você tem duas formas de vencer, e nenhuma jogada impede as duas.
       *[other] A coluna { $column } chega tarde. O { coach-rival } tem duas formas de vencer, e nenhuma jogada impede as duas.
    }
coach-plays-block =
    { $rival ->
        [you] A coluna { $column } impede você de fazer quatro { coach-direction }.
       *[other] A coluna { $column } impede o { coach-rival } de fazer quatro { coach-direction }.
    }
coach-plays-trap =
    { $rival ->
        [you] A coluna { $column } monta uma armadilha que vence em { count-moves }. Você não tem como escapar.
       *[other] A coluna { $column } monta uma armadilha que vence em { count-moves }. O { coach-rival } não tem como escapar.
    }
coach-plays-only-safe =
    { $rival ->
        [you] A coluna { $column } é a única que não deixa você jogar em cima dessa peça e vencer.
       *[other] A coluna { $column } é a única que não deixa o { coach-rival } jogar em cima dessa peça e vencer.
    }
coach-plays-squeeze =
    { $lacks ->
        [0]
            { $rival ->
                [you] A coluna { $column } é uma jogada de espera. No fim, você fica sem jogadas seguras e joga embaixo do buraco na coluna { $gap }, fileira { $row }.
               *[other] A coluna { $column } é uma jogada de espera. No fim, o { coach-rival } fica sem jogadas seguras e joga embaixo do buraco na coluna { $gap }, fileira { $row }.
            }
        [1]
            { $rival ->
                [you] A coluna { $column } faz uma trinca com buraco na coluna { $gap }, fileira { $row }. No fim, você fica sem jogadas seguras e joga embaixo do buraco.
               *[other] A coluna { $column } faz uma trinca com buraco na coluna { $gap }, fileira { $row }. No fim, o { coach-rival } fica sem jogadas seguras e joga embaixo do buraco.
            }
       *[other]
            { $rival ->
                [you] A coluna { $column } prepara uma linha com buraco na coluna { $gap }, fileira { $row }. No fim, você fica sem jogadas seguras e joga embaixo do buraco.
               *[other] A coluna { $column } prepara uma linha com buraco na coluna { $gap }, fileira { $row }. No fim, o { coach-rival } fica sem jogadas seguras e joga embaixo do buraco.
            }
    }
coach-plays-prevents =
    { $rival ->
        [you] A coluna { $column } impede um ataque vencedor que você podia ter começado na coluna { $start }.
       *[other] A coluna { $column } impede um ataque vencedor que o { coach-rival } podia ter começado na coluna { $start }.
    }
coach-plays-waits =
    { $rival ->
        [you] A coluna { $column } faz uma trinca com buraco na coluna { $gap }, fileira { $row }. Se você jogar logo embaixo dele, perde.
       *[other] A coluna { $column } faz uma trinca com buraco na coluna { $gap }, fileira { $row }. Se o { coach-rival } jogar logo embaixo do buraco, perde.
    }
coach-plays-denies =
    { $rival ->
        [you] A coluna { $column } ocupa uma casa onde você podia ter feito uma trinca.
       *[other] A coluna { $column } ocupa uma casa onde o { coach-rival } podia ter feito uma trinca.
    }
coach-plays-centre =
    { $column ->
        [4] A coluna { $column } ocupa o centro. Por ela passam mais linhas de quatro que por qualquer outra.
       *[other] A coluna { $column } fica perto do centro. Por ali passam mais linhas de quatro que pelas bordas.
    }
coach-plays-prepares =
    { $rival ->
        [you] A coluna { $column } prepara um ataque. Se você o ignorar, uma peça na coluna { $start } leva à vitória.
       *[other] A coluna { $column } prepara um ataque. Se o { coach-rival } o ignorar, uma peça na coluna { $start } leva à vitória.
    }
coach-plays-plain-win =
    { $mover ->
        [you] A coluna { $column } mantém você na frente. Com o melhor jogo, você vence em { count-moves }.
       *[other] A coluna { $column } mantém o { coach-mover } na frente. Com o melhor jogo, o { coach-mover } vence em { count-moves }.
    }
coach-plays-plain-draw = A coluna { $column } mantém o equilíbrio. Com o melhor jogo, dá empate.
coach-move-drop = A coluna { $column }
coach-move-pop = Tirar uma peça da coluna { $column }
coach-move-swap = Ficar com a primeira peça
coach-move-draw = Escolher o empate
coach-proof-wins-now = { $play } ganha a partida.
coach-proof-loses-now = { $play } perde na hora.
coach-proof-others-lose = { $play } é a jogada certa. Todas as outras perdem.
coach-proof-wins = { $play } vence em { count-moves }.
coach-proof-loses = { $play } perde em { count-moves }.
coach-proof-draws = { $play } leva ao empate, com o melhor jogo.
coach-proof-better = { $play } é melhor.
coach-too-early-who = Ainda é cedo para saber quem vence.
coach-proof-guess = { coach-too-early-who } { $play } vale a tentativa.
coach-plays-block-line = A coluna { $column } bloqueia uma linha vencedora.

## The coach: a best move that loses all the same

coach-delays-no-safe-column =
    { $rival ->
        [you] Não resta coluna segura. A coluna { $column } deixa você jogar em cima dessa peça e vencer.
       *[other] Não resta coluna segura. A coluna { $column } deixa o { coach-rival } jogar em cima dessa peça e vencer.
    }
coach-delays-block =
    { $rival ->
        [you] A coluna { $column } bloqueia, mas você ainda pode vencer em { count-moves }.
       *[other] A coluna { $column } bloqueia, mas o { coach-rival } ainda pode vencer em { count-moves }.
    }
coach-delays-only-safe =
    { $rival ->
        [you] Só a coluna { $column } não perde na hora, mas você ainda pode vencer em { count-moves }.
       *[other] Só a coluna { $column } não perde na hora, mas o { coach-rival } ainda pode vencer em { count-moves }.
    }
coach-delays-plain =
    { $rival ->
        [you] Nenhuma jogada resiste mais que a coluna { $column }, mas você ainda pode vencer em { count-moves }.
       *[other] Nenhuma jogada resiste mais que a coluna { $column }, mas o { coach-rival } ainda pode vencer em { count-moves }.
    }

## The coach: the point of the move that was missed

coach-misses-four = A coluna { $better } teria feito quatro { coach-direction } e vencido a partida.
coach-misses-open-three =
    { $rival ->
        [you] { coach-better } Ela faz uma trinca { coach-direction } com as duas pontas livres, e você só pode bloquear uma.
       *[other] { coach-better } Ela faz uma trinca { coach-direction } com as duas pontas livres, e o { coach-rival } só pode bloquear uma.
    }
coach-misses-fork =
    { $rival ->
        [you] { coach-better } Ela cria duas formas de vencer, nas colunas { $left } e { $right }, e você só pode bloquear uma.
       *[other] { coach-better } Ela cria duas formas de vencer, nas colunas { $left } e { $right }, e o { coach-rival } só pode bloquear uma.
    }
coach-misses-stack =
    { $rival ->
        [you] { coach-better } Ela cria duas formas de vencer na coluna { $gap }, uma sobre a outra, e você não pode bloquear as duas.
       *[other] { coach-better } Ela cria duas formas de vencer na coluna { $gap }, uma sobre a outra, e o { coach-rival } não pode bloquear as duas.
    }
coach-misses-chain =
    { $rival ->
        [you] { coach-better } Ela começa uma sequência de ameaças. Você tem de bloquear cada uma, até um bloqueio não bastar.
       *[other] { coach-better } Ela começa uma sequência de ameaças. O { coach-rival } tem de bloquear cada uma, até um bloqueio não bastar.
    }
coach-misses-trap =
    { $rival ->
        [you] { coach-better } Ela monta uma armadilha que vence em { count-moves }, e você não tem como escapar.
       *[other] { coach-better } Ela monta uma armadilha que vence em { count-moves }, e o { coach-rival } não tem como escapar.
    }
coach-misses-squeeze =
    { $lacks ->
        [0]
            { $rival ->
                [you] { coach-better } É uma jogada de espera. No fim, você fica sem jogada segura e joga embaixo do buraco na coluna { $gap }, fileira { $row }.
               *[other] { coach-better } É uma jogada de espera. No fim, o { coach-rival } fica sem jogada segura e joga embaixo do buraco na coluna { $gap }, fileira { $row }.
            }
        [1]
            { $rival ->
                [you] { coach-better } Ela faz uma trinca com buraco na coluna { $gap }, fileira { $row }. No fim, você fica sem jogada segura e joga embaixo do buraco.
               *[other] { coach-better } Ela faz uma trinca com buraco na coluna { $gap }, fileira { $row }. No fim, o { coach-rival } fica sem jogada segura e joga embaixo do buraco.
            }
       *[other]
            { $rival ->
                [you] { coach-better } Ela prepara uma linha com buraco na coluna { $gap }, fileira { $row }. No fim, você fica sem jogada segura e joga embaixo do buraco.
               *[other] { coach-better } Ela prepara uma linha com buraco na coluna { $gap }, fileira { $row }. No fim, o { coach-rival } fica sem jogada segura e joga embaixo do buraco.
            }
    }
coach-misses-forced-win =
    { $rival ->
        [you] { coach-better } Ela vence em { count-moves }, porque você fica sem jogadas seguras.
       *[other] { coach-better } Ela vence em { count-moves }, porque o { coach-rival } fica sem jogadas seguras.
    }
coach-misses-prevents =
    { $rival ->
        [you] { coach-better } Ela impede um ataque vencedor que você podia ter começado na coluna { $start }.
       *[other] { coach-better } Ela impede um ataque vencedor que o { coach-rival } podia ter começado na coluna { $start }.
    }
coach-misses-waits =
    { $rival ->
        [you] { coach-better } Ela faz uma trinca com buraco na coluna { $gap }, fileira { $row }. Aí, se você jogar logo embaixo dele, perde.
       *[other] { coach-better } Ela faz uma trinca com buraco na coluna { $gap }, fileira { $row }. Aí, se o { coach-rival } jogar logo embaixo do buraco, perde.
    }
coach-misses-denies =
    { $rival ->
        [you] { coach-better } Ela ocupa uma casa onde você podia ter feito uma trinca.
       *[other] { coach-better } Ela ocupa uma casa onde o { coach-rival } podia ter feito uma trinca.
    }
coach-misses-centre = { coach-better } Ela é mais central que a coluna { $column }, então uma peça ali entra em mais linhas de quatro.
coach-misses-prepares =
    { $rival ->
        [you] { coach-better } Ela prepara um ataque. Se você o ignorar, uma peça na coluna { $start } leva à vitória.
       *[other] { coach-better } Ela prepara um ataque. Se o { coach-rival } o ignorar, uma peça na coluna { $start } leva à vitória.
    }
coach-plain-slower =
    A coluna { $column } também vence, em { $slow } { $slow ->
        [one] jogada
       *[other] jogadas
    }. A coluna { $better } vence em { $fast }.
coach-plain-sooner =
    Contra um jogo perfeito, toda coluna perde. A coluna { $better } resiste { $slow } { $slow ->
        [one] jogada
       *[other] jogadas
    }, e a coluna { $column } resiste { $fast }.
coach-plain-win-to-draw = Esta é difícil de ver. Com jogo perfeito, a coluna { $better } vence no fim, mas a coluna { $column } só empata.
coach-plain-win-to-loss = Esta é difícil de ver. Com jogo perfeito, a coluna { $better } vence no fim, mas a coluna { $column } perde.
coach-plain-draw-to-loss = Esta é difícil de ver. Com jogo perfeito, a coluna { $better } empata, mas a coluna { $column } perde no fim.

## The coach: the reply that a move allows

coach-answer =
    { $reply ->
        [top] em cima
       *[other] na coluna { $reply }
    }
coach-allows-four =
    { $gain ->
        [longer]
            { $rival ->
                [you] A coluna { $column } deixa você fazer quatro { coach-direction }. Era preciso bloquear na coluna { $better }, embora a partida já estivesse perdida.
               *[other] A coluna { $column } deixa o { coach-rival } fazer quatro { coach-direction }. Era preciso bloquear na coluna { $better }, embora a partida já estivesse perdida.
            }
       *[better]
            { $rival ->
                [you] A coluna { $column } deixa você fazer quatro { coach-direction }. Era preciso bloquear na coluna { $better }.
               *[other] A coluna { $column } deixa o { coach-rival } fazer quatro { coach-direction }. Era preciso bloquear na coluna { $better }.
            }
    }
coach-allows-on-top =
    { $rival ->
        [you] A coluna { $column } deixa você jogar em cima dessa peça e vencer. { coach-better }
       *[other] A coluna { $column } deixa o { coach-rival } jogar em cima dessa peça e vencer. { coach-better }
    }
coach-allows-open-three =
    { $rival ->
        [you] A coluna { $column } deixa você jogar { coach-answer } e fazer uma trinca { coach-direction } com as duas pontas livres. { coach-better }
       *[other] A coluna { $column } deixa o { coach-rival } jogar { coach-answer } e fazer uma trinca { coach-direction } com as duas pontas livres. { coach-better }
    }
coach-allows-fork =
    { $rival ->
        [you] A coluna { $column } deixa você jogar { coach-answer } e criar ao mesmo tempo duas formas de vencer. { coach-better }
       *[other] A coluna { $column } deixa o { coach-rival } jogar { coach-answer } e criar ao mesmo tempo duas formas de vencer. { coach-better }
    }
coach-allows-stack =
    { $rival ->
        [you] A coluna { $column } deixa você jogar { coach-answer } e ter duas formas de vencer, uma sobre a outra. { coach-better }
       *[other] A coluna { $column } deixa o { coach-rival } jogar { coach-answer } e ter duas formas de vencer, uma sobre a outra. { coach-better }
    }
coach-allows-chain =
    { $rival ->
        [you] A coluna { $column } deixa você jogar { coach-answer } e vencer com uma ameaça atrás da outra. { coach-better }
       *[other] A coluna { $column } deixa o { coach-rival } jogar { coach-answer } e vencer com uma ameaça atrás da outra. { coach-better }
    }
coach-allows-trap =
    { $rival ->
        [you] A coluna { $column } deixa você jogar { coach-answer } e montar uma armadilha que vence em { count-moves }. { coach-better }
       *[other] A coluna { $column } deixa o { coach-rival } jogar { coach-answer } e montar uma armadilha que vence em { count-moves }. { coach-better }
    }
coach-allows-squeeze =
    { $mover ->
        [you] A coluna { $column } deixa o { coach-rival } esperar até você ficar sem jogadas seguras e ter de jogar embaixo do buraco na coluna { $gap }, fileira { $row }. { coach-better }
       *[other]
            { $rival ->
                [you] A coluna { $column } deixa você esperar até o { coach-mover } ficar sem jogadas seguras e ter de jogar embaixo do buraco na coluna { $gap }, fileira { $row }. { coach-better }
               *[other] A coluna { $column } deixa o { coach-rival } esperar até o { coach-mover } ficar sem jogadas seguras e ter de jogar embaixo do buraco na coluna { $gap }, fileira { $row }. { coach-better }
            }
    }
coach-allows-forced-win =
    { $rival ->
        [you] A coluna { $column } deixa você jogar { coach-answer } e vencer em { count-moves }. { coach-better }
       *[other] A coluna { $column } deixa o { coach-rival } jogar { coach-answer } e vencer em { count-moves }. { coach-better }
    }
coach-allows-waits =
    { $rival ->
        [you] A coluna { $column } deixa você jogar { coach-answer } e fazer uma trinca com buraco na coluna { $gap }, fileira { $row }. { coach-better }
       *[other] A coluna { $column } deixa o { coach-rival } jogar { coach-answer } e fazer uma trinca com buraco na coluna { $gap }, fileira { $row }. { coach-better }
    }
coach-throws-away =
    { $mover ->
        [you] Na coluna { $column }, você joga logo embaixo da sua casa da vitória, então o { coach-rival } pode bloqueá-la. { coach-better }
       *[other]
            { $rival ->
                [you] Na coluna { $column }, o { coach-mover } joga logo embaixo da própria casa da vitória, então você pode bloqueá-la. { coach-better }
               *[other] Na coluna { $column }, o { coach-mover } joga logo embaixo da própria casa da vitória, então o { coach-rival } pode bloqueá-la. { coach-better }
            }
    }
coach-gap-headline = Esta casa decidiu a partida.
coach-gap-made = A ameaça nasceu na jogada { $number }, na coluna { $gap }, fileira { $row }.
coach-gap-parity =
    { $parity ->
        [even] pares
       *[odd] ímpares
    }
coach-gap-rows =
    { $mover ->
        [you] As fileiras { coach-gap-parity } são suas.
       *[other] As fileiras { coach-gap-parity } são do { coach-mover }.
    }
coach-gap-out-of-moves =
    { $rival ->
        [you] Você fica sem jogadas seguras e tem de jogar embaixo dela.
       *[other] O { coach-rival } fica sem jogadas seguras e tem de jogar embaixo dela.
    }
coach-gap-forced =
    { $rival ->
        [you] No fim, você teve de bloquear bem embaixo dela.
       *[other] No fim, o { coach-rival } teve de bloquear bem embaixo dela.
    }

## The coach: the first step of a hint, which names no column

coach-nudge-win =
    { $mover ->
        [you] Você pode vencer com esta jogada.
       *[other] O { coach-mover } pode vencer com esta jogada.
    }
coach-nudge-open-three =
    { $mover ->
        [you] Você pode fazer uma trinca com as duas pontas livres.
       *[other] O { coach-mover } pode fazer uma trinca com as duas pontas livres.
    }
coach-nudge-fork =
    { $mover ->
        [you] Você pode criar duas formas de vencer de uma vez.
       *[other] O { coach-mover } pode criar duas formas de vencer de uma vez.
    }
coach-nudge-stack =
    { $mover ->
        [you] Você pode criar duas formas de vencer, uma sobre a outra.
       *[other] O { coach-mover } pode criar duas formas de vencer, uma sobre a outra.
    }
coach-nudge-chain =
    { $mover ->
        [you] Você pode vencer com uma ameaça atrás da outra.
       *[other] O { coach-mover } pode vencer com uma ameaça atrás da outra.
    }
coach-nudge-trap =
    { $mover ->
        [you] Você pode montar uma armadilha sem saída.
       *[other] O { coach-mover } pode montar uma armadilha sem saída.
    }
coach-nudge-squeeze =
    { $rival ->
        [you] Dá para deixar você sem jogadas seguras.
       *[other] Dá para deixar o { coach-rival } sem jogadas seguras.
    }
coach-nudge-waiting-threat =
    { $mover ->
        [you] Você pode fazer uma trinca agora, com um buraco para depois.
       *[other] O { coach-mover } pode fazer uma trinca agora, com um buraco para depois.
    }
coach-nudge-attack =
    { $mover ->
        [you] Você pode preparar um ataque.
       *[other] O { coach-mover } pode preparar um ataque.
    }
coach-nudge-block =
    { $rival ->
        [you] Você ameaça vencer.
       *[other] O { coach-rival } ameaça vencer.
    }
coach-nudge-only-safe =
    { $rival ->
        [you] Todas as colunas, menos uma, deixam você jogar em cima dessa peça e vencer.
       *[other] Todas as colunas, menos uma, deixam o { coach-rival } jogar em cima dessa peça e vencer.
    }
coach-nudge-danger =
    { $rival ->
        [you] Você tem um ataque pronto. Como impedir?
       *[other] O { coach-rival } tem um ataque pronto. Como impedir?
    }
coach-nudge-rivals-cell =
    { $rival ->
        [you] Você pode fazer uma trinca a seguir. Chegue lá antes.
       *[other] O { coach-rival } pode fazer uma trinca a seguir. Chegue lá antes.
    }
coach-nudge-centre = Olhe perto do centro, onde há mais formas de fazer quatro.
coach-nudge-others-lose = Cuidado: quase toda jogada perde.
coach-nudge-plain-win =
    { $mover ->
        [you] Com o melhor jogo, você vence em { count-moves }.
       *[other] Com o melhor jogo, o { coach-mover } vence em { count-moves }.
    }
coach-nudge-plain-draw =
    { $mover ->
        [you] Com o melhor jogo, você pode segurar o empate.
       *[other] Com o melhor jogo, o { coach-mover } pode segurar o empate.
    }
coach-nudge-no-safe-column = Não resta coluna segura.
coach-nudge-plain-loss =
    { $rival ->
        [you] Você pode forçar a vitória, então faça isso demorar o máximo.
       *[other] O { coach-rival } pode forçar a vitória, então faça isso demorar o máximo.
    }

## The coach: the review in the terminal

coach-table-move = Jogada
coach-table-player = Jogador
coach-table-column = Coluna
coach-table-label = Tipo
coach-table-worth = Valor
coach-table-better = Melhor
coach-table-reason = Motivo
coach-table-moment = Momento { $moment } de { $moments }, antes da jogada { $number }: { $label }
coach-table-line = A continuação, por coluna: { $columns }.

## The review

review-loading = O treinador está carregando…
review-starts-by-itself = A análise começa assim que ele chegar.
review-opening = Analisando a partida…
review-progress = Jogadas conferidas: { $known } de { $moves }.
review-checking = Conferindo esta jogada…
review-none-better = Nenhuma coluna é melhor que a coluna { $column }.
review-step-back = Volte para ver como isso aconteceu.
review-try-a-line = Solte uma peça para testar uma ideia.
review-moment-count =
    { $moments ->
        [0] { $moments } momentos
        [one] { $moments } momento
       *[other] { $moments } momentos
    }
review-moment = Momento { $moment } de { $moments }
review-move = Jogada { $number }
review-spoken = { $place }.
review-spoken-move = Jogada { $number }: { $label }.
review-spoken-own-line = Sua ideia: { $label }.

## The review: trying a move again

retry-side = Você é o { coach-colour }.
retry-win =
    { $moves ->
        [one] Vença com uma jogada
       *[other] Vença em { $moves } jogadas
    }
retry-block = Ache o bloqueio
retry-play-safe = Ache uma coluna segura
retry-stop =
    { $motif ->
        [open-three] Impeça a trinca aberta
        [fork] Impeça o garfo
        [trap] Fuja da armadilha
        [squeeze] Não fique sem jogadas
       *[other] Impeça o ataque
    }
retry-hold-out = Resista mais
retry-keep-win = Segure a vitória
retry-hold-draw = Segure o empate
retry-improve = Ache uma jogada melhor
retry-lost-already = A partida já estava perdida, então isto é só treino.
retry-block-advice = O { coach-rival } está prestes a fazer quatro.
retry-play-safe-advice = Olhe a casa logo acima de onde a sua peça cai.
retry-other-column = A coluna { $column } não deu certo. Qual dá?
retry-won = Você venceu!
retry-won-detail = Essa é a vitória que a partida escondia.
retry-blocked = Bloqueou!
retry-stopped = Você impediu!
retry-right = Isso mesmo!
retry-lost-anyway = Mas a partida já estava perdida: o { coach-rival } ainda pode vencer em { count-moves }.
retry-goes-on = Essa é melhor que a jogada da partida.

## The review: its screen

review-percent = { $percent }%
review-own-line = Sua ideia
review-show-me = Mostre
review-next-moment = Próximo momento
moves-title = Jogadas
moves-none = Ainda não há jogadas.
moves-branch = Sua ideia, desde a jogada { $number }
review-losing-move = A jogada que perde
review-deciding-gap = A casa decisiva
review-fill-it-up = Encher
review-learn-line = Aprender a linha

## Show threats

threats-title = Ameaças
threats-hide = Ocultar ameaças
threats-show = Mostrar ameaças
threats-ready = Cheia: uma peça pode cair ali agora e vencer.
threats-waiting = Vazada: espera a casa de baixo ser ocupada.
threats-rows = O triângulo fica numa fileira ímpar, e o quadrado numa par.
threats-help = Os Ajustes podem marcar cada casa onde um dos jogadores faria quatro. Uma partida com as marcas conta como jogada com ajuda.

## Lessons

lesson-title =
    { $lesson ->
        [make-four] Faça quatro
        [block] Bloqueie
        [under-threat] Não jogue embaixo
        [open-three] Trinca aberta
        [fork] O garfo
        [stack] Pilha de ameaças
        [centre] O centro
        [chain] Ameaças em sequência
        [seven] A forma do 7
        [squeeze] Sem jogadas
        [odd-and-even] Fileiras pares e ímpares
        [follow-up] Responda em cima
        [odd-against-even] Ímpar contra par
        [same-column] Uma coluna, duas ameaças
        [spoil-the-count] Estrague a conta
        [finish] Feche a partida
       *[opening] Como começar
    }
lesson-scene-headline =
    { $scene ->
        [make-four-1] Quatro lado a lado
        [make-four-2] Quatro numa torre
        [make-four-3] Quatro na diagonal
        [block-1] O { coach-rival } tem três
        [block-2] Tape o buraco antes
        [block-3] Olhe também as diagonais
        [under-threat-1] Uma ameaça no ar
        [under-threat-2] Não faça o degrau
        [under-threat-3] Jogue em outro lugar
        [open-three-1] Duas, com espaço livre
        [open-three-2] Três, com duas pontas livres
        [open-three-3] Um bloqueio não basta
        [fork-1] Onde duas linhas se cruzam
        [fork-2] Duas ameaças de uma vez
        [fork-3] Um bloqueio não basta
        [stack-1] Uma peça, duas linhas
        [stack-2] Um buraco sobre o outro
        [stack-3] O bloqueio é o seu degrau
        [centre-1] O canto é apertado
        [centre-2] O centro tem espaço
        [centre-3] Mais alto é ainda melhor
        [chain-1] Crie uma ameaça
        [chain-2] O { coach-rival } não tem escolha
        [chain-3] Agora duas de uma vez
        [chain-4] A sequência vence
        [seven-1] Está vendo o 7?
        [seven-2] Um 7 empilha duas ameaças
        [seven-3] Suba até elas
        [squeeze-1] A coluna que ninguém quer
        [squeeze-2] Gaste as jogadas seguras
        [squeeze-3] Sem outro lugar
        [odd-and-even-1] Começou? Fileiras ímpares
        [odd-and-even-2] Depois espere
        [odd-and-even-3] Não começou? Fileiras pares
        [odd-and-even-4] E espere de novo
        [opening-1] Comece no centro
        [opening-2] Em cima? Faça igual
        [opening-4] Vigie a fileira de baixo
        [follow-up-1] Responda em cima
        [follow-up-2] As fileiras pares são suas
        [follow-up-3] A casa vem até você
        [odd-against-even-1] Ímpar contra par
        [odd-against-even-2] Encha o resto
        [odd-against-even-3] A ímpar vence
        [same-column-1] O { coach-rival } espera
        [same-column-2] Entre por baixo
        [same-column-3] Vale a de baixo
        [spoil-the-count-1] A conta está contra você
        [spoil-the-count-2] Estrague a conta
        [spoil-the-count-3] Salvo!
        [opening-3] Nem sempre o centro
        [finish-1] Segure a vitória
       *[opening-5] Feche uma ponta
    }
lesson-scene =
    { $scene ->
        [make-four-1] Ponha quatro das suas peças em linha, e você vence.
        [make-four-2] Uma linha pode subir reto.
        [make-four-3] Também pode ser diagonal. Essas são as mais difíceis de ver.
        [block-1] Três peças e um buraco são uma ameaça. Mais uma peça vence.
        [block-2] Ponha a sua peça no buraco, e a ameaça acaba.
        [block-3] Antes de cada jogada, pense: onde o { coach-rival } pode fazer quatro?
        [under-threat-1] O { coach-rival } precisa do buraco na coluna 4, mas ainda não o alcança.
        [under-threat-2] Se você ocupar a casa embaixo do buraco, o { coach-rival } vence em cima.
        [under-threat-3] Enquanto essa casa ficar vazia, o { coach-rival } não pode usar o buraco.
        [open-three-1] Você tem duas lado a lado, e as duas pontas estão livres.
        [open-three-2] Agora você pode fazer quatro pela esquerda ou pela direita.
        [open-three-3] O { coach-rival } fecha uma ponta, e você vence na outra.
        [fork-1] A casa marcada está em duas linhas suas: uma vertical e uma diagonal.
        [fork-2] Uma peça cria uma ameaça nas duas linhas. Isso é um garfo.
        [fork-3] O { coach-rival } bloqueia uma ameaça, e você vence com a outra.
        [stack-1] A casa marcada está na sua fileira e na sua diagonal.
        [stack-2] As suas duas ameaças estão na coluna 5.
        [stack-3] O { coach-rival } tem de tapar o buraco de baixo, e você vence em cima.
        [centre-1] Uma peça aqui entra em só 3 formas de fazer quatro.
        [centre-2] Uma peça aqui entra em 7 formas de fazer quatro.
        [centre-3] Aqui a fileira 3 entra em 11. Mais formas dão mais ameaças depois.
        [chain-1] Uma ameaça tem de ser bloqueada, então você sabe o que vem.
        [chain-2] O { coach-rival } bloqueia, e é a sua vez de novo.
        [chain-3] A peça que você ganhou ajuda a criar duas ameaças.
        [chain-4] Continue criando ameaças até ter duas de uma vez.
        [seven-1] Três na horizontal e três na diagonal dividem um canto. Pode virar para qualquer lado.
        [seven-2] As duas linhas acabam na coluna 2, uma sobre a outra.
        [seven-3] Quando a coluna chegar a elas, o { coach-rival } só pode bloquear uma.
        [squeeze-1] Se o { coach-rival } jogar na coluna 6, você vence em cima.
        [squeeze-2] Fique longe dessa coluna você também, e ocupe a última casa livre.
        [squeeze-3] Ninguém pode passar a vez. O { coach-rival } tem de jogar embaixo da sua ameaça.
        [odd-and-even-1] Se você começou, crie uma ameaça que espere na fileira 3 ou 5.
        [odd-and-even-2] Quando o tabuleiro enche, as fileiras ímpares costumam ficar com quem começou.
        [odd-and-even-3] Se você jogou em segundo, crie-a na fileira 2, 4 ou 6.
        [odd-and-even-4] As fileiras pares costumam ficar com quem jogou em segundo.
        [opening-1] É a única primeira jogada que pode vencer um jogo perfeito.
        [opening-2] Se o { coach-rival } jogar em cima de você, faça o mesmo. As fileiras ímpares ficam suas.
        [opening-4] Duas lado a lado aqui embaixo podem virar uma trinca aberta.
        [follow-up-1] Você joga em segundo. Responda a cada peça na mesma coluna.
        [follow-up-2] O { coach-rival } fica com as fileiras 1, 3 e 5, e você com 2, 4 e 6.
        [follow-up-3] Sua casa vazia está numa fileira par, então ela fica com você.
        [odd-against-even-1] Você começou e espera numa fileira ímpar. O { coach-rival } espera numa par.
        [odd-against-even-2] Não jogue embaixo de nenhuma das duas ameaças e encha as outras colunas.
        [odd-against-even-3] O { coach-rival } fica sem jogadas primeiro. Uma ameaça ímpar vence uma par em outra coluna.
        [same-column-1] Esta ameaça está numa fileira do { coach-rival }. Se ninguém mexer, ela vence.
        [same-column-2] Faça uma ameaça mais embaixo na mesma coluna.
        [same-column-3] A coluna enche de baixo para cima, então a ameaça de cima chega tarde.
        [spoil-the-count-1] O { coach-rival } começou e espera numa fileira ímpar. Se nada mudar, você perde.
        [spoil-the-count-2] Faça sua própria ameaça em fileira ímpar, em outra coluna.
        [spoil-the-count-3] Com duas colunas fechadas, o { coach-rival } fica sem jogadas primeiro e perde a ameaça.
        [opening-3] Depois de uma resposta na coluna 2, 3, 5 ou 6, o centro joga a vitória fora. Jogue mais para o lado.
        [finish-1] Cada partida já está ganha e começa mais longe do fim. A última é o tabuleiro vazio.
       *[opening-5] Jogue já bem ao lado delas, antes que seja tarde.
    }
lesson-task =
    { $task ->
        [block] Pare o { coach-rival }
        [stay-safe] Escolha uma coluna segura
        [stop-open-three] Impeça a trinca aberta
        [most-fours] Ocupe a melhor casa
        [keep-win] Vença a partida
        [hold-draw] Segure o empate
       *[open] Ache o melhor começo
    }
lesson-advice =
    { $topic ->
        [make-four] Ache três peças suas e um buraco.
        [open-three] Faça uma trinca com espaço nas duas pontas.
        [fork] Ache uma peça que crie duas ameaças.
        [stack] Crie duas ameaças numa só coluna.
        [chain] Crie uma ameaça a cada jogada, e termine com duas.
        [seven] Complete o 7 e suba até os buracos dele.
        [squeeze] Deixe ao { coach-rival } só uma jogada embaixo da sua ameaça.
        [opening] O { coach-rival } esqueceu de vigiar a fileira de baixo.
        [block] Onde o { coach-rival } pode fazer quatro?
        [stay-safe] Não jogue logo embaixo de um buraco do { coach-rival }.
        [stop-open-three] O { coach-rival } vai fazer uma trinca com as duas pontas livres.
        [most-fours] Que casa entra em mais formas de fazer quatro?
        [follow-up] Responda a cada peça na mesma coluna, até o fim.
        [odd-and-even] Faça uma ameaça numa das suas fileiras e espere.
        [odd-against-even] Guarde sua ameaça ímpar e aguente mais que a par.
        [same-column] Faça uma ameaça embaixo da outra e espere.
        [spoil-the-count] Faça uma ameaça em fileira ímpar, em outra coluna.
        [finish] O { coach-rival } se defende sem errar. Não solte a vitória.
       *[open] Você começa. Qual coluna mantém a vitória?
    }
lesson-right =
    { $task ->
        [block] Você tapou o buraco a tempo.
        [stay-safe] O { coach-rival } não pode vencer em cima dessa.
        [stop-open-three] Agora não há espaço para uma trinca aberta.
        [keep-win] Você segurou a vitória até o fim.
        [hold-draw] Você salvou uma partida que parecia perdida.
       *[open] Assim você segue na frente.
    }
lesson-let-go =
    { $task ->
        [hold-draw] Assim o empate escapa
       *[keep-win] Assim a vitória escapa
    }
lesson-most-fours =
    Essa casa entra em { $fours } { $fours ->
        [one] forma
       *[other] formas
    } de fazer quatro.
lesson-fewer-fours =
    Essa casa entra em { $fours ->
        [one] só { $fours } forma
       *[other] { $fours } formas
    } de fazer quatro. Outra tem mais.
lesson-finished = Lição feita!
lesson-place = { $number } de { $count }
lesson-watch = Veja
lesson-next = Avançar
lesson-try = Agora é você
lesson-following = Próxima lição
lesson-play-perfect = Enfrentar o Perfeito

## Puzzles and exercises on the board

drill-win-in =
    { $moves ->
        [one] Faça quatro
       *[other] Vença em { $moves } jogadas
    }
drill-defend = Ache a única defesa
drill-play-win = Você é o { coach-mover }. Só uma coluna consegue.
drill-play-defend = Você é o { coach-mover }. Todas as outras colunas perdem.
drill-play-own = Você é o { coach-mover }. Isto aconteceu numa partida sua.
drill-checking = Vamos ver…
drill-right-so-far = Certo! Continue
drill-right = Isso mesmo!
drill-solved = Resolvido!
drill-made-four = Você fez quatro.
drill-beat-defence = Você venceu a melhor defesa.
drill-wrong = Essa não
drill-not-four = Isso não dá quatro
drill-fills-board = Essa jogada enche o tabuleiro sem fazer linha.
drill-wins-on-top = Foi logo embaixo de uma ameaça, então o { coach-rival } vence em cima.
drill-wins-now = O { coach-rival } faz quatro na coluna { $reply }.
drill-wins-soon = O { coach-rival } responde na coluna { $reply } e vence em { count-moves }.
drill-wins-later = O { coach-rival } responde na coluna { $reply } e fica em vantagem.
drill-draws = O { coach-rival } responde na coluna { $reply } e agora pode segurar o empate.
drill-lasts-longer = O { coach-rival } responde na coluna { $reply }. Você ainda pode vencer, mas não tão rápido.

## The daily puzzle

daily-title = Desafio do dia
daily-share-button = Enviar o resultado
daily-streak =
    { $days ->
        [0] { $days } dias seguidos
        [one] 1 dia seguido
       *[other] { $days } dias seguidos
    }
daily-open = Um novo todo dia
daily-solved =
    { $tries ->
        [one] Resolvido de primeira
       *[other] Feito em { $tries } tentativas
    }
daily-solved-with-hint = Resolvido com dica
daily-share =
    Desafio diário do Quatro em Linha, { $date }
    { $squares }
    { $streak ->
        [0] { $streak } dias seguidos
        [one] 1 dia seguido
       *[other] { $streak } dias seguidos
    }

## The Learn page, and the screen of a puzzle

learn-title = Aprender
learn-rating = Pontos de desafio
learn-own = Das suas partidas
learn-wins = Ache a vitória
learn-defences = Defenda
learn-lessons = Lições
learn-chapter =
    { $chapter ->
        [odd-and-even] Par e ímpar
        [beat-perfect] Vença o Perfeito
       *[tactics] Primeiros passos e tática
    }
learn-start = Começar
learn-continue = Seguir
learn-finished = Feito
learn-next-puzzle = Próximo desafio
learn-more-puzzles = Mais desafios
learn-difficulty = Dificuldade
learn-difficulty-value = cerca de { $rating }
learn-match-me = Fica mais forte com você
learn-your-rating = Seus pontos: { $rating }
learn-rating-change = Seus pontos: { $rating } ({ $change })
puzzle-themes = Temas
puzzle-replay = Repetir
puzzle-theme =
    { $theme ->
        [open-three] Trinca aberta
        [fork] Garfo
        [stack] Pilha de ameaças
        [chain] Sequência
        [trap] Armadilha
        [odd-threat] Ameaça ímpar
        [even-threat] Ameaça par
        [block] Bloqueio
        [defence] Defesa
       *[four] Faça quatro
    }
puzzle-idea =
    { $theme ->
        [open-three] Uma trinca aberta: só dá para fechar uma ponta.
        [fork] Um garfo: uma peça fez duas ameaças.
        [stack] Uma pilha: bloquear a ameaça de baixo deu a você a de cima.
        [chain] Uma sequência: uma ameaça atrás da outra, e depois duas juntas.
        [trap] Uma armadilha: uma jogada calma que não deixou saída.
        [odd-threat] Uma ameaça ímpar: esperou até não restar jogada segura.
        [even-threat] Uma ameaça par: esperou até não restar jogada segura.
        [block] Um bloqueio: você ocupou a casa a tempo.
        [defence] Uma defesa: você parou o ataque antes de começar.
       *[four] Você fez quatro.
    }
opening-title = Aberturas
opening-side =
    { $side ->
        [second] Aberturas: você responde
       *[first] Aberturas: você começa
    }
opening-known = Sabe { $known } de { $lines }
opening-due = Linhas para hoje: { $lines }.
opening-none-due = As linhas de hoje estão feitas.
opening-from-game = Uma vem de uma partida sua.
opening-answer = Linhas após a coluna { $column }: { $dots } de 3 pontos
opening-next = Próxima linha
opening-one-more = Mais uma
opening-learn = Nova: jogue na coluna { $column }
opening-recall = Qual é a sua jogada?
opening-answered = O { coach-rival } jogou na coluna { $column }.
opening-you-start = Você começa.
opening-other-move = Não é esta linha
opening-other-move-detail = Essa jogada é tão boa quanto, mas a linha tem outra.
opening-done = Linha feita!
opening-done-detail =
    { $side ->
        [second] Nenhuma jogada dificulta mais para o adversário.
       *[first] Jogando certo, a partida já é sua.
    }
opening-nudge =
    { $part ->
        [left] Olhe à esquerda.
        [right] Olhe à direita.
       *[centre] É no centro.
    }

## The progress page

progress-title = Seu progresso
progress-summary =
    { $puzzles ->
        [0] Nenhum desafio resolvido
        [one] 1 desafio resolvido
       *[other] { $puzzles } desafios resolvidos
    }
progress-accuracy = Precisão
progress-percent = { $percent }%
progress-accuracy-note =
    { $games ->
        [0] Jogue uma partida, e o treinador vai medi-la.
        [one] Na sua primeira partida.
       *[other] Suas últimas { $games } partidas, e a média delas.
    }
progress-rating-note =
    { $puzzles ->
        [0] Resolva um desafio para mudar seus pontos.
        [one] Após 1 desafio.
       *[other] Em { $puzzles } desafios.
    } A dificuldade de um desafio é estimada pelo resultado dos níveis do computador nele.
progress-graph = Foi de { $first } para { $last }.
progress-mistake = Seu erro mais comum
progress-mistake-count =
    { $out_of ->
        [one] Apareceu na sua última partida.
       *[other] Apareceu em { $games } das suas últimas { $out_of } partidas.
    }
progress-practise = Treinar
progress-best = Recorde: { $days }
progress-this-week = { $change } nesta semana
progress-days = Desafios diários
progress-stars = Estrelas

## Positions that cannot be read

position-blank = Não há posição aqui. Informe jogadas como 4453, um link ou um tabuleiro.
position-too-long = Isso é longo demais para ser uma posição.
position-not-in-link = Esse link não tem nenhuma posição.
position-link-cut-off = Esse link foi cortado antes das jogadas. Peça o link inteiro.
position-link-first = Esse link está danificado: não diz quem começou.
position-link-setup = Esse link está danificado: não diz quantas peças foram montadas.
position-link-board = Esse link está danificado: não indica um tabuleiro deste jogo.
position-number = Uma planilha transformou estas jogadas num número, então algumas podem ter se perdido.
position-column-full = A jogada { $number } é na coluna { $column }, que já está cheia.
position-game-over = A jogada { $number } vem depois do fim da partida.
position-not-allowed = A jogada { $number } não é permitida neste tabuleiro.
position-zero = A jogada { $number } é um 0, mas as colunas vão de 1 a 7.
position-past-six = A jogada { $number } é alta demais: aqui as colunas vão de 0 a 6.
position-not-a-column = A jogada { $number } é “{ $written }”, mas as colunas vão de 1 a 7.
position-wrong-row = A jogada { $number } diz fileira { $written }, mas essa peça cai na fileira { $row }.
board-row-length =
    A linha { $line } tem { $cells } { $cells ->
        [one] casa
       *[other] casas
    }, mas uma fileira tem 7.
board-row-count =
    Esse tabuleiro tem { $rows } { $rows ->
        [one] fileira
       *[other] fileiras
    }. Informe as 6, ou só as que têm peças.
board-missing-row = Falta uma fileira nesse tabuleiro.
board-wrong-size = A linha { $line } não serve para um tabuleiro de { $width } × { $height }.
board-cell-count =
    Esse tabuleiro tem { $cells } { $cells ->
        [one] casa
       *[other] casas
    }, mas um tabuleiro tem 42.
board-third-symbol = A linha { $line } tem um “{ $symbol }”, mas um tabuleiro só tem dois tipos de peça.
board-junk = A linha { $line } tem uma casa que não é peça nem está vazia.
board-floating = A peça na fileira { $row }, coluna { $column } não tem nada embaixo.
board-opener-unknown = Esse tabuleiro não mostra se começou “{ $one }” ou “{ $other }”. Escreva as peças de quem começou como X, e as outras como O.
board-opener-absent = Esse tabuleiro não tem peças “{ $symbol }”, então elas não podem ter começado.
board-mover-absent = Esse tabuleiro diz que é a vez de “{ $symbol }”, mas não tem peças assim.
board-several = Há mais de uma posição aqui, a partir da linha { $line }. Informe uma de cada vez.
board-count = As peças estão { $opener } a { $other }, mas quem começa tem o mesmo número ou uma a mais.
board-played-on = Nenhuma partida chega a esse tabuleiro: o jogo seguiu após quatro em linha.
board-no-order = Nenhuma partida chega a esse tabuleiro: os jogadores não podem ter se alternado.
board-too-many-orders = Não foi achada uma ordem de jogadas para esse tabuleiro. Informe as jogadas dele.

## The editor

editor-title = Montar tabuleiro
editor-tap-to-add = Toque numa coluna para pôr uma peça.
editor-tap-to-add-or-change = Toque para pôr uma peça, ou para trocá-la.
editor-tap-to-remove = Toque numa peça para tirá-la.
editor-column-full = A coluna { $column } está cheia.
editor-to-move = É a vez do { colour }.
editor-who-is-next =
    { $discs ->
        [0] O tabuleiro está vazio. Quem começa?
       *[other] { $discs } de cada. De quem é a vez?
    }
editor-won = O { colour } já venceu.
editor-drawn = O tabuleiro está cheio: é empate.
editor-too-few =
    O { colour } precisa de mais { $discs } { $discs ->
        [one] peça
       *[other] peças
    }.
editor-played-on = O jogo seguiu após uma vitória.
editor-too-many-orders = Não foi achada uma ordem de jogadas para este tabuleiro.
editor-no-order = Nenhuma partida empilha as peças assim.
editor-disc-is = A peça na fileira { $row }, coluna { $column } é { colour-of-disc }.
editor-removed = Peça tirada da fileira { $row }, coluna { $column }.
editor-pasted = Colado.
editor-cleared = Limpo.
editor-undone = Desfeito.
editor-take-disc = Peça { colour-of-disc }
editor-eraser = Borracha
editor-add = Pôr uma peça { colour-of-disc } na fileira { $row }, coluna { $column }
editor-change = Trocar a peça { colour-of-disc } na fileira { $row }, coluna { $column }
editor-remove = Tirar a peça { colour-of-disc } da fileira { $row }, coluna { $column }
editor-remove-top = Tirar a peça de cima da coluna { $column }
editor-best-move = Melhor jogada
editor-play = Jogar daqui
editor-review = Análise
editor-clear = Limpar
editor-paste = Colar
editor-type = Digitar uma posição
position-field = Jogadas, um link ou um tabuleiro
position-how = Digite as colunas na ordem em que foram jogadas, ou cole.
position-discs =
    { $discs ->
        [0] Nenhuma peça.
        [one] É 1 peça.
       *[other] São { $discs } peças.
    }
position-set-up = Montar
key-other-colour = Montar tabuleiro: usar a outra cor
key-remove = Montar tabuleiro: tirar a peça
key-paste = Montar tabuleiro: colar

## Playing a friend far away

online-code-length = Um código tem 8 letras e números, como K7QM 2XPD.
online-code-character = Nenhum código tem “{ $character }”. Confira o código.
online-link-address = Isso não é um endereço de servidor. Ele é como https://example.org ou 192.168.1.5:4444.
online-link-no-code = Esse link não tem código depois de um #, então não é um convite.
online-link-no-server = Só o código não diz em que servidor está a partida. Use o link inteiro.
online-link-damaged = Esse link está danificado ou cortado. Peça ao seu amigo que o envie de novo.
online-link-own = Esse é o link para o seu amigo. Envie-o, e você recebe outro de volta.
online-link-old = Esse link é de antes nesta partida. Veja como ela está agora.
online-link-differs = As jogadas desse link são diferentes das que você tem nesta partida.
online-reaction-hello = Olá!
online-reaction-good-move = Boa jogada!
online-reaction-wow = Uau!
online-reaction-oops = Ops!
online-reaction-thinking = Vou pensar…
online-reaction-good-game = Bom jogo!
online-refusal-seat-taken = Os dois lugares estão ocupados, então você está assistindo.
online-refusal-withdrawn = Seu amigo retirou este convite.
online-refusal-not-seated = Só os dois jogadores podem fazer isso.
online-refusal-no-opponent = Seu amigo ainda não entrou.
online-refusal-not-your-turn = Não é a sua vez.
online-refusal-column-full = Essa coluna está cheia. Escolha outra coluna.
online-refusal-illegal-move = Essa jogada não é permitida aqui.
online-refusal-game-over = A partida já acabou.
online-refusal-game-not-over = A partida ainda não acabou.
online-refusal-late = O tabuleiro mudou antes, então isso não valeu.
online-refusal-nothing-to-take-back = Você não tem jogada para desfazer.
online-refusal-already-declined = Seu amigo já disse que não.
online-refusal-not-asked = Ninguém pediu para desfazer uma jogada.
online-refusal-not-organiser = Só quem organiza pode fazer isso.
online-refusal-not-in-tournament = Não dá para fazer isso num torneio.
online-refusal-tournament-full = Este torneio está cheio. Ele tem { $players } vagas.
online-refusal-tournament-over = O torneio acabou.
online-refusal-too-few-players = Um torneio precisa de pelo menos dois jogadores.
online-refusal-unknown-push-service = Este servidor não envia avisos ao serviço do seu navegador.
online-refusal-too-many-tournaments = Torneios demais foram criados na sua rede. Espere um minuto.
online-refusal-no-such-room = Não há partida com esse código. Ele pode estar errado, ou a partida pode ter expirado.
online-refusal-damaged = A cópia desta partida no servidor está danificada.
online-refusal-client-too-old = Esta versão do Quatro em Linha é antiga demais para o servidor. Recarregue a página ou atualize o programa.
online-refusal-server-too-old = O servidor é antigo demais para esta versão do Quatro em Linha. Peça a quem cuida dele que o atualize.
online-refusal-bad-message = O servidor não conseguiu ler uma mensagem.
online-refusal-unavailable = Não dá para acessar as partidas agora.
online-refusal-cannot-store = O servidor não consegue salvar as partidas agora. Avise quem cuida dele.
online-refusal-too-large = Uma mensagem era mais longa do que o servidor permite.
online-refusal-too-fast = As mensagens vieram mais rápido do que o servidor permite.
online-refusal-too-slow = A conexão demorou demais para dizer de que partida é.
online-refusal-not-reading = A conexão parou de responder ao servidor.
online-refusal-too-many-rooms = Partidas demais foram criadas na sua rede. Espere um minuto.
online-refusal-too-many-wrong-codes = Códigos errados demais vieram da sua rede. Espere um minuto.
online-refusal-too-many-watchers = Nesta partida não cabem mais espectadores.
online-refusal-too-many-sockets = Há partidas demais abertas na sua rede.
online-refusal-unknown = O servidor disse algo que esta versão do Quatro em Linha não entende.
online-refusal-wrong-origin = Este servidor não aceita jogadores desse site. Quem cuida dele pode permitir o site com --origin.
online-no-site =
    Este é um servidor do Quatro em Linha sem página própria.
    Para entrar na partida, cole este link na janela do jogo, ou execute: connect4 play --join LINK
online-here = { $name } está aqui.
online-away = { $name } está ausente.
online-offline = Você está sem conexão. Tentando de novo…
online-bad-certificate = Este aparelho não confia no certificado do servidor. Ele pode ter expirado, ou o relógio daqui pode estar errado.
online-back = Sua conexão voltou.
online-reacted = { $name }: { $reaction }
online-resigned = { $name } desistiu.
online-take-back-sent = Você pediu a { $name } para desfazer a sua jogada.
online-take-back-declined = { $name } prefere continuar.
online-taken-back = A jogada foi desfeita.
online-rematch-sent = Esperando { $name } responder…
online-rematch-declined = { $name } não quer outra partida.
online-no-coach = O treinador fica desligado em partidas a distância com um amigo. Você pode analisar a partida depois.
online-not-built = esta versão não tem jogo online: compile-a com --features online
online-cannot-reach = não dá para jogar em { $server }: { $cause }
online-no-answer = o servidor não responde
online-terminal-invitation = Envie ao seu amigo esse link, ou o código { $code }. Esperando seu amigo…
online-terminal-playing =
    Você joga contra { $friend }. Suas peças são { $colour ->
        [blue] azuis
        [green] verdes
        [red] vermelhas
        [purple] roxas
        [orange] laranja
       *[white] brancas
    }.
online-terminal-take-back-asked = { $name } pede para desfazer uma jogada. Digite sim ou não, ou continue jogando.
online-terminal-come-back = Seu lugar está guardado. Para voltar: connect4 play --join '{ $link }'
online-terminal-send-link = Envie este link para seu amigo. Ele cola no jogo ou passa para connect4 play --join:
online-not-on-list = nenhuma partida da sua lista tem o código { $code }
online-resign-first = essa partida está em andamento: desista dela primeiro, para seu amigo não ficar esperando
online-remove-needs-force = algo nessa partida não foi enviado: acrescente --force para removê-la mesmo assim
online-terminal-help =
    1 a 7    soltar uma peça nessa coluna
    undo     pedir para desfazer a sua última jogada
    resign   desistir desta partida
    quit     sair por enquanto e guardar o lugar
    hello, nice, wow, oops, hmm, gg   enviar uma reação

## Friends far away, in the window and the page

online-invite = Convidar
online-title = Jogue a distância
online-your-name = Seu nome
online-start = Convide um amigo
online-start-detail = Ele abre um link, e vocês jogam
online-start-needs-server = Primeiro informe abaixo o endereço de um servidor
online-host = Criar nesta rede
online-host-detail = Para um amigo no mesmo Wi-Fi
online-by-links = Jogar enviando links
online-by-links-detail = Cada jogada é um link, sem servidor
online-have-code = Tenho um código
online-code-field = Código ou link
online-code-how = Digite o código do seu amigo, ou cole o link.
online-open = Abrir
online-server = Servidor
online-games = Suas partidas
online-remove = Tirar da lista
online-remove-question = Algo nesta partida não foi enviado. Se você a remover, seu amigo nunca vai receber.
online-remove-anyway = Remover mesmo assim
online-keep = Manter
online-cannot-host = Esta janela não pode criar uma partida. Talvez outra já tenha criado, ou a porta esteja em uso.
online-no-local-network = Este computador não está em nenhuma rede local, então seu amigo não consegue acessá-lo. Entre no Wi-Fi e tente de novo.
online-connecting = Conectando…
online-unreachable = Não dá para acessar esta partida
online-seat-kept = Seu lugar fica guardado até você removê-lo.
online-waiting = Esperando seu amigo…
online-move-meanwhile = Você já pode fazer a primeira jogada.
online-invited = Um amigo chama você para jogar
online-invited-by = { $name } chama você para jogar
online-join = Entrar
online-send-link = Enviar o link
online-show-invitation = Mostrar o convite
online-send-move = Enviar sua jogada
online-move-then-send = Faça sua jogada e depois envie para seu amigo.
online-send-again = Reenviar o link
online-picture = Um código QR do link
online-you = Você
online-card-here = Aqui
online-card-away = Ausente
online-card-by-links = Por links
online-card-empty = Não chegou
online-card = { $name }, { $status }, { count-wins }
online-offline-playing = Você está sem conexão. Suas jogadas serão enviadas quando ela voltar.
online-offline-clock = Você está sem conexão e o relógio continua. Tentando de novo…
online-offline-unsent = Você está sem conexão. Sua jogada está salva, mas ainda não foi enviada.
online-server-away = O servidor não responde. Tentando de novo…
online-watching = Você está assistindo.
online-watchers =
    { $count ->
        [0] Ninguém está assistindo.
        [one] 1 pessoa está assistindo.
       *[other] { $count } pessoas estão assistindo.
    }
online-take-back-asked = { $name } pede para desfazer uma jogada.
online-rematch-asked = { $name } quer outra partida. E você?
online-last-game = A última partida acabou. { $result }
online-leave = Sair
online-react = Reagir
online-resign = Desistir
online-resign-question = Desistir desta partida? Seu amigo vence.
online-give-up = Desistir
online-play-on = Continuar
online-row-turn = Sua vez
online-row-their-turn = Vez do amigo
online-row-asked = Esperando sua resposta
online-row-unsent = Sua jogada não foi enviada
online-row-withdrawing = Ainda não foi retirado
online-row-result = Veja como acabou
online-banner = { $name } · { $state }
online-window-title = ({ $games }) Sua vez · { $title }
clock-title = Relógio
clock-two-players = Dois jogadores, com relógio
clock-none = Sem relógio
clock-days = { $days ->
    [one] { $days } dia
   *[other] { $days } dias
    }
clock-days-each = { $time } por jogada
clock-minutes = Relógio { $clock }
clock-how = 3 + 2 são três minutos para cada um, e mais dois segundos por jogada.
clock-play = Jogar
clock-out-of-time = O tempo de { $name } acabou.
clock-hours = { $hours } h { $minutes } min
clock-face = { $name } ainda tem { $time }
clock-seconds-left = { $seconds ->
    [one] Resta { $seconds } segundo
   *[other] Restam { $seconds } segundos
    }
online-options = Tabuleiro e relógio
online-options-done = Pronto
online-setup = { $board } · { $clock }
online-friend-starts = Meu amigo
online-nudge = Enviar o link para { $name }
online-nudge-message = Já joguei na nossa partida de { title }, é a sua vez: { $link }
online-alerts-on = Avise quando for minha vez
online-alerts-off = Parar de avisar
online-alerts-refused = Este navegador não permite notificações do jogo.
tournament-title = Torneio
tournament-new = Organizar um torneio
tournament-new-detail = Para uma turma ou um clube
tournament-create = Criar o torneio
tournament-rounds = Rodadas
tournament-round = Rodada { $round } de { $rounds }
tournament-games-left = Partidas restantes: { $games }
tournament-next-round = Próxima rodada em { $seconds } s
tournament-needs-players = Esperando os jogadores voltarem
tournament-over = Classificação final
tournament-standings = Classificação
tournament-players = Jogadores: { $players }
tournament-standing = Posição { $place }, { $name }, pontos: { $points }
tournament-step = Posição { $place }: { $names }
tournament-board = { $one } contra { $two }. { $state }
tournament-start = Começar a primeira rodada
tournament-you-are-in = Você entrou! Sua primeira partida vai aparecer aqui sozinha.
tournament-you-wait = Sua próxima partida vai aparecer aqui sozinha.
tournament-you-sit-out = Você folga nesta rodada e ganha um ponto.
tournament-you-removed = A organização tirou você do torneio.
tournament-settled = O torneio decidiu esta partida.
tournament-you-missed = Você faltou a uma partida, então só joga de novo quando avisar que voltou.
tournament-come-back = Voltei
tournament-play-too = Jogar também
tournament-to-game = Ir para sua partida
tournament-review = Rever suas partidas
tournament-save = Salvar os resultados
tournament-stop = Parar antes do fim
tournament-end-question = Encerrar o torneio agora, para todos? As partidas em andamento contam como empate.
tournament-end = Encerrar o torneio
tournament-leave-question = Sair do torneio? Você fica com seus pontos e pode voltar.
tournament-leave = Sair do torneio
tournament-player-name = Nome do jogador
tournament-rename = Mudar o nome
tournament-remove = Tirar do torneio
tournament-settle = Decidir esta partida
tournament-settle-how = A partida termina na hora, com o resultado que você escolher.
tournament-settle-win = Vitória de { $name }
tournament-settle-draw = Empate
tournament-terminal-made = Os jogadores abrem esse link ou digitam o código { $code }.
tournament-terminal-resume = O torneio continua. Para voltar: `connect4 tournament --resume { $code }`
tournament-terminal-come-back = Aperte Enter para jogar a próxima rodada.
tournament-terminal-help =
    start          começar a primeira rodada
    settle N 1     dar o tabuleiro N ao primeiro jogador
    settle N 2     dar ao segundo
    settle N =     declarar empate
    rename N NAME  mudar o nome do jogador N
    remove N       tirar o jogador N
    end            encerrar o torneio agora
    quit           sair e deixar que continue

## The page, before the game has arrived

page-loading = Abrindo Quatro em Linha…
page-column = Coluna { $column }
page-placed = Uma peça caiu na fileira { $row }, coluna { $column }.
page-replied = O computador pôs uma peça na fileira { $row }, coluna { $column }.
page-grid = O tabuleiro, de cima para baixo
page-reload = Atualizar
page-no-webgl = Este jogo precisa de WebGL 2, que este navegador não oferece. Ative a aceleração de hardware nas configurações, ou tente outro navegador.
page-no-download = Não foi possível baixar o jogo. Verifique a conexão e recarregue a página.
page-no-start = O jogo não conseguiu iniciar. Atualize o navegador ou tente outro.
page-stopped = O jogo parou. Recarregue a página para continuar de onde estava.
