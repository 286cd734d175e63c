### French. Model-made: no native speaker has checked this translation.
### Français. Traduction faite par un modèle : aucune personne de langue maternelle française ne l’a vérifiée.
###
### Glossary: disc = jeton, column = colonne, row = rangée, four = quatre alignés, three = trio, move = coup,
### threat = menace, gap = trou, block = bloquer, on top = juste au-dessus, safe move = coup sûr,
### open three = trio ouvert, fork = fourchette, stack = pile, chain = chaîne, trap = piège,
### squeeze, waiting game = jeu d’attente, odd and even threat = menace impaire et paire, slip = faux pas,
### nudge = coup de pouce, hint = indice, review = analyse, moment = moment, assisted = avec aide,
### coach = coach, puzzle = défi, cell = case, draw = match nul

## The language

language-name = Français
language-direction = ltr
language-fonts = Noto Sans
language-yes = oui, o
language-no = non, n
language-title = Langue
language-automatic = Celle de l’appareil
language-unavailable = Cette langue ne s’est pas chargée. Vérifie ta connexion et choisis-la à nouveau.
language-no-font = Cet ordinateur n’a pas de police pour cette langue. Installe { $font } et relance le jeu.

## Joining, and dates

join-stop = { $text }.
join-sentences = { $first } { $second }
join-list = { $first }, { $second }
date =
    { $day } { $month ->
       *[1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
        [12] déc.
    } { $year }
date-and-time = { date }, { $hour }:{ $minute }

## Any command in a terminal

terminal-disc =
    { $colour ->
        [blue] B
        [green] V
        [red] R
        [purple] I
        [orange] O
       *[white] L
    }
terminal-error = erreur : { $message }
terminal-note = note : { $message }
terminal-same-colours = les deux joueurs ne peuvent pas être en { colour-lower }

## The game

title = Puissance 4
default-name = Joueur { $number }
name-and-colour = { $name } ({ $colour })
lone-player = Joueur
colour =
    { $colour ->
        [blue] Bleu
        [green] Vert
        [red] Rouge
        [purple] Violet
        [orange] Orange
       *[white] Blanc
    }
colour-lower =
    { $colour ->
        [blue] bleu
        [green] vert
        [red] rouge
        [purple] violet
        [orange] orange
       *[white] blanc
    }
count-wins =
    { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }
count-moves =
    { $moves } { $moves ->
        [one] coup
       *[other] coups
    }
opponent =
    { $opponent ->
       *[human] À deux
        [beginner] Débutant
        [easy] Facile
        [medium] Moyen
        [hard] Difficile
        [expert] Expert
        [perfect] Parfait
        [match] Mon niveau
        [remote] À distance
    }
which-column = Dans quelle colonne mets-tu ton jeton ?
drop-or-pop = Mets un jeton, ou retires-en un !
drop-or-swap = Mets un jeton, ou prends le premier !
pop-or-draw = La grille est pleine. Retire un jeton, ou choisis le match nul.
not-a-number = Entre un nombre, s’il te plaît.
not-a-column = Choisis le numéro d’une colonne, de 1 à { $last }.
column-full = La colonne { $column } est pleine. Choisis une autre colonne.
not-your-disc = Tu ne peux retirer qu’un de tes jetons, dans la rangée du bas.
no-swap-now = On ne peut prendre le premier jeton qu’au deuxième coup.
no-draw-now = On ne peut choisir le match nul que si la grille est pleine.
placed = { $name } a mis un jeton { colour-lower } en rangée { $row }, colonne { $column }.
popped = { $name } a retiré un jeton de la colonne { $column }.
swapped = { $name } a pris le premier jeton.
took-the-draw = { $name } a choisi le match nul.
wins = { $name } gagne !
draw = Match nul !
another-game = Veux-tu faire une autre partie ?
your-turn = À toi
turn-of = À { $name } de jouer
to-move = C’est à { $name } de jouer.
thinking = { $name } réfléchit…
looking-for-hint = Je cherche un indice…
hint-simple = { $topic ->
   *[try] Essaie la colonne { $column } !
    [win] La colonne { $column } gagne !
    [block] Bloque la colonne { $column } !
    }
suggest-after-first-loss = Essaie plus facile : { $level }
suggest-after-wins = { $games } de suite ! Essaie « { $level } »
suggest-after-losses = Dure série. Essaie « { $level } »
offer-position = À { colour } de jouer
offer-position-detail = Choisis ton camp, ou étudie la position avec le coach.
offer-imported = Jouer cette partie ?
offer-imported-detail = Elle était dans le fichier. Celle que tu laisses t’attend dans l’historique.

## The terminal

no-display = il n’y a pas d’écran pour ouvrir une fenêtre, mais `connect4 play` lance le jeu dans ce terminal
no-graphics = cette machine n’a pas de graphismes utilisables (Vulkan, Metal, Direct3D ou OpenGL), mais `connect4 play` lance le jeu dans ce terminal
no-fonts = cet ordinateur n’a aucune police. Installes-en une, ou joue dans ce terminal avec `connect4 play`
no-window = cette version n’a pas de fenêtre, mais `connect4 play` lance le jeu dans ce terminal
terminal-welcome = Tape help pour voir ce que tu peux faire d’autre.
terminal-help =
    1 à { $last }    lâcher un jeton dans cette colonne
    hint     avoir un coup de pouce ; redemande pour la colonne
    undo     reprendre ton dernier coup
    quit     arrêter de jouer
terminal-nothing-to-undo = Il n’y a aucun coup à reprendre.
terminal-take-the-board = Le fichier a une partie en cours, et toi aussi. Mettre celle du fichier sur la grille ? L’autre t’attend dans l’historique.
terminal-nothing-saved = Rien n’est sauvegardé dans { $folder }, donc l’export est vide. Est-ce le bon dossier ?
terminal-backup-kept = Cet export est incomplet, donc { $file } reste tel quel. L’export est dans { $beside }.
terminal-board-left = La partie en cours du fichier attend dans l’historique. Pour la mettre sur la grille, importe à nouveau avec --take-board.

## Notices

notice-bad-link = Impossible d’ouvrir la partie de ce lien. { $cause } Redemande le lien.
notice-bad-exercise-link = Ce lien ne mène à aucune leçon ni à aucun défi du jeu. Redemande le lien.
notice-imported =
    Import terminé, avec { $games } { $games ->
        [one] nouvelle partie
       *[other] nouvelles parties
    } dans l’historique.
notice-import-refused = Rien n’a été importé. { $cause }
notice-nothing-new = Ce fichier n’apporte rien de nouveau, donc rien n’a changé.
notice-import-changed = Autres changements : { $parts }.
notice-imported-part = { $part ->
   *[history] parties en cours ou reprises
    [board] la grille
    [scores] scores
    [progress] progrès
    [players] noms et couleurs
    [settings] réglages
    }
notice-no-file-chosen = Aucun fichier choisi. Appuie sur Importer pour réessayer.
notice-exported = Tes parties sont enregistrées dans { $place }.
notice-export-failed = Rien n’a été exporté. { $cause }
notice-left-out = { $file } n’est pas dans l’export. { $cause }
notice-not-counted = { $file } n’est pas compté. { $cause }
notice-damaged = Une sauvegarde était abîmée. Elle est mise de côté sous le nom { $file }. Si tu as un export, importe-le.
notice-newer-save = Certaines parties viennent d’une version plus récente et restent telles quelles. Mets le jeu à jour pour les voir.
notice-cannot-read = Impossible de lire les sauvegardes : cette partie risque d’être oubliée. { $cause }
notice-cannot-save = Impossible d’enregistrer la partie : elle risque d’être oubliée. { $cause }
notice-storage-not-kept = Ce navigateur peut effacer tes parties en ton absence. Exporte une copie. Ou installe le jeu, et importe-la dedans.
notice-copied = Copié. Colle-le où tu veux.
notice-copy-by-hand = Sélectionne ceci et copie-le.
notice-engine-unavailable = L’adversaire ordinateur ne s’est pas chargé. Vérifie ta connexion : le jeu réessaie.
file-missing = Ce fichier ou dossier n’existe pas. Vérifie son nom.
file-forbidden = Le jeu n’a pas le droit d’utiliser ce stockage. Vérifie les autorisations ou les réglages du navigateur.
file-full = Il n’y a plus de place. Libère de l’espace et réessaie.
file-unavailable = Le stockage est inutilisable. Vérifie qu’il est bien là et réessaie.
file-too-large = Le fichier dépasse { $megabytes } Mo, le maximum que lit le jeu.
file-folder = C’est un dossier. Choisis un fichier.
file-not-a-save = Ce n’est pas une sauvegarde de Puissance 4. Choisis un fichier créé avec Exporter.
file-damaged = Le fichier est abîmé à la ligne { $line }. Exporte-le à nouveau ou prends une autre copie.
file-impossible = Le fichier a une valeur impossible pour { $field }. Exporte-le à nouveau ou prends une autre copie.
file-newer = Le fichier vient d’une version plus récente. Mets le jeu à jour et réessaie.

## Buttons that several screens have

button-undo = Annuler
button-redo = Rétablir
button-hint = Indice
button-reset = À zéro
button-yes = Oui
button-no = Non
button-new-game = Rejouer
button-try-again = Réessayer
button-share = Partager
button-done = Terminé
button-close = Fermer
button-dismiss = Masquer
button-go-back = Retour
field-link = Texte à copier

## The board and the cards

card-you = Toi
card =
    { $name }, { colour-lower }, { $seat ->
       *[human] humain
        [beginner] débutant
        [easy] facile
        [medium] moyen
        [hard] difficile
        [expert] expert
        [perfect] parfait
        [match] à ton niveau
        [remote] à distance
    }, { count-wins }. Modifier
board-holds =
    { $holds ->
       *[empty] vide
        [blue] bleu
        [green] vert
        [red] rouge
        [purple] violet
        [orange] orange
        [white] blanc
    }
board-empty-column = Colonne { $column }, vide
board-column = Colonne { $column }, depuis le bas : { $discs }
board-cell = Rangée { $row }, colonne { $column } : { $holds }
board-column-score = Colonne { $column } : { $score }

## Playing

play-show-me-where = Montre-moi où
play-first-win = Ta première victoire contre « { $level } » !
play-farewell = Merci d’avoir joué !
offer-title = Une partie pour toi
offer-keep-mine = Garder la mienne
offer-resume = Jouer cette partie
offer-play-as = Jouer { colour }

## The opponent and the players

opponent-title = Choisis un adversaire
opponent-tile = Adversaire
opponent-computer = Ordinateur
opponent-two-players = À tour de rôle sur cet appareil
opponent-champion = Champion
variant-title = Grille
variant-preset = { $preset ->
    [little] Petite
   *[classic] Classique
    [popout] PopOut
    [big] Grande
    [wide] Large
    [five] Cinq
  }
variant-size = { $width } × { $height }
variant-line = { $discs } alignés
variant-pop = Retire un jeton
variant-take-first = Prendre le premier jeton
variant-take-draw = Choisir le match nul
variant-pop-column = Retire ton jeton de la colonne { $column }
variant-fair-start = Départ équitable
variant-fair-start-detail = Le second joueur peut prendre le premier jeton
variant-own-size = Ta propre taille
variant-columns = Colonnes
variant-rows = Rangées
variant-connect = Jetons à aligner
variant-play = Jouer sur cette grille
opponent-starts = Qui commence
opponent-starts-next = Qui commence la prochaine
opponent-me = Moi
opponent-in-turn = Alterner
opponent-rename = Nom et couleur
animal-name = { $animal ->
   *[chick] Poussin
    [rabbit] Lapin
    [fox] Renard
    [owl] Hibou
    [lion] Lion
    [robot] Robot
    [chameleon] Caméléon
    }
animal-call = { $animal ->
   *[chick] Piou !
    [rabbit] Hop !
    [fox] Oho !
    [owl] Hou !
    [lion] Roar !
    [robot] Bip !
    [chameleon] Ooh !
    }
animal-hello = { $animal ->
   *[chick] Piou ! Joue avec moi !
    [rabbit] Un, deux, trois, hop !
    [fox] J’ai plus d’un tour.
    [owl] Hou ! Prends ton temps.
    [lion] Montre ton courage !
    [robot] Bip. Bonjour, toi.
    [chameleon] Je joue comme toi !
    }
animal-won = { $animal ->
   *[chick] Piou ! J’ai réussi ! Encore ?
    [rabbit] Hop, hop, hourra ! Encore ?
    [fox] Ma ruse a marché ! Encore ?
    [owl] Chaque partie rend plus sage.
    [lion] Quel courage ! Encore ?
    [robot] Bip. C’était drôle. Encore ?
    [chameleon] Ma couleur fétiche ! Encore ?
    }
animal-says = { $event ->
   *[thinking] Hum…
    [blocks] { animal-call } Je l’ai vu !
    [is-blocked] { animal-call } Bien bloqué !
    [missed-win] Oups ! J’ai raté ma chance !
    [forks] { animal-call } Deux façons de gagner !
    [lost] { animal-call } Bien joué !
    [lost-to-fork] { animal-call } Quelle belle fourchette !
    [lost-by-slip] Oups ! Bien vu !
    [drew] { animal-call } Bravo à nous deux !
    }
animal-next = Au suivant : { $name }
stars-count = Étoiles : { $stars } sur { $most }
stars-goal = { $goal ->
   *[win] Gagne
    [win-alone] Gagne sans aide
    [win-second] Gagne sans commencer
    [draw] Match nul ou victoire
    }
skin-title = Plateau et jetons
skin-name = { $skin ->
   *[classic] Classique
    [meadow] Prairie
    [candy] Bonbon
    [frost] Givre
    }
player-name = Nom
player-colour = Couleur
player-clear-score = Effacer le score

## More

more-title = Plus
more-transfer = Emporte tes parties sur un autre appareil
more-export = Exporter
more-import = Importer
button-install = Installer
settings-title = Réglages
settings-theme = Thème
settings-dark = Sombre
settings-light = Clair
settings-contrast = Contraste
settings-text-size = Texte
settings-normal = Normal
settings-large = Grand
settings-largest = Énorme
settings-sound = Son
settings-off = Coupé
settings-soft = Doux
settings-medium = Moyen
settings-loud = Fort
settings-motion = Animation
settings-full = Complète
settings-reduced = Réduite
settings-column-scores = Où mène chaque colonne
settings-rows = Colorer les rangées de chacun
settings-hide = Masquer
settings-show = Montrer
settings-animals = Animaux
settings-lively = Bavards
settings-quiet = Discrets
read-aloud = Lire à voix haute
history-title = Historique
history-loading = Chargement…
history-empty = Tes parties terminées apparaîtront ici.
history-newer = Récentes
history-older = Passées
history-page = Page { $page } sur { $pages }
history-win = { $winner } a battu { $loser }
history-draw = Nul : { $first } et { $second }
history-unfinished = En cours : { $first } et { $second }
history-details =
    { $opponent } · { count-moves }{ $assisted ->
        [0] { "" }
       *[1] { " " }· avec aide
    }
    { $date }
statistics-title = Statistiques
statistics-won = Gagnées
statistics-drawn = Nulles
statistics-lost = Perdues
statistics-none = Aucune partie
statistics-pair = { $first } contre { $second }
statistics-others = Autres parties
statistics-results =
    { $won } { $won ->
        [one] gagnée
       *[other] gagnées
    } · { $drawn } { $drawn ->
        [one] nulle
       *[other] nulles
    } · { $lost } { $lost ->
        [one] perdue
       *[other] perdues
    }
statistics-streaks =
    { $run ->
       *[none] Pas de série
        [wins]
            { $games ->
                [one] Dernière partie gagnée
               *[other] { $games } victoires de suite
            }
        [losses]
            { $games ->
                [one] Dernière partie perdue
               *[other] { $games } défaites de suite
            }
    } · meilleure série : { $longest }{ $assisted ->
        [0] { "" }
       *[other] { " " }· { $assisted } avec aide
    }

## Help

help-title = Aide
help-goal = Lâchez un jeton à tour de rôle. Le premier qui en aligne quatre gagne.
help-goal-of = Lâchez un jeton à tour de rôle. Le premier qui en aligne { $discs } gagne.
help-across = En ligne
help-up = Vertical
help-diagonal = En diagonale
help-moving = Touche une colonne, clique dessus ou fais-y glisser le jeton qui attend. Une grille pleine sans alignement, c’est un match nul. Choisis la carte d’un joueur pour changer son nom ou sa couleur.
help-coach = Le coach
help-hint = Pas d’idée ? Demande une fois pour un coup de pouce, et encore pour voir la colonne et pourquoi.
help-review = Après une partie, vois où elle a basculé et retente ce coup.
help-column-scores = Les réglages peuvent montrer qui gagne après chaque colonne, et en combien de coups.
help-puzzles = Trouve le coup qui gagne. Tes occasions manquées reviennent en défis.
help-keys = Touches
key-columns = 1 à { $last }
key-column = Lâcher un jeton
key-aim = Viser, ou parcourir une analyse
key-drop = Lâcher le jeton où tu vises
key-replay = Rejouer, ou non
key-ends = Au début ou à la fin de l’analyse
key-scroll = Défiler
key-mute = Son activé ou coupé
key-back = Fermer ou revenir
key-tab = Aller au bouton suivant
key-control = Ctrl+{ $key }
key-control-shift = Ctrl+Maj+{ $key }
key-name =
    { $name ->
        [Delete] Suppr
        [ArrowLeft] Gauche
        [ArrowRight] Droite
        [ArrowUp] Haut
        [ArrowDown] Bas
        [PageUp] Page préc.
        [PageDown] Page suiv.
        [Escape] Échap
        [Space] Espace
        [Enter] Entrée
        [Home] Début
        [End] Fin
        [Tab] Tab
       *[other] { $name }
    }

## The review's screen

review-title = Analyse
explore-title = Explorer
review-back = Avant
review-next = Après
review-graph = Qui menait après chaque jeton
review-real-moves = Vrais coups
review-play-on = Continuer d’ici
review-retry-title = Rejoue le coup { $number }
review-return = Retour à l’analyse

## The puzzles' screens

puzzles-title = Défis

## The coach

coach-colour =
    { $colour ->
        [blue] Bleu
        [green] Vert
        [red] Rouge
        [purple] Violet
        [orange] Orange
       *[white] Blanc
    }
coach-mover =
    { $mover ->
        [blue] Bleu
        [green] Vert
        [red] Rouge
        [purple] Violet
        [orange] Orange
       *[white] Blanc
    }
that-mover =
    { $mover ->
        [blue] que Bleu
        [green] que Vert
        [red] que Rouge
        [purple] que Violet
        [orange] qu’Orange
       *[white] que Blanc
    }
coach-rival =
    { $rival ->
        [blue] Bleu
        [green] Vert
        [red] Rouge
        [purple] Violet
        [orange] Orange
       *[white] Blanc
    }
rival-genitive =
    { $rival ->
        [blue] de Bleu
        [green] de Vert
        [red] de Rouge
        [purple] de Violet
        [orange] d’Orange
       *[white] de Blanc
    }
that-rival =
    { $rival ->
        [blue] que Bleu
        [green] que Vert
        [red] que Rouge
        [purple] que Violet
        [orange] qu’Orange
       *[white] que Blanc
    }
coach-direction =
    { $direction ->
        [across] en rangée { $row }
        [up] à la verticale
       *[diagonal] en diagonale
    }
coach-better =
    { $gain ->
        [sooner] La colonne { $better } gagne plus vite.
        [longer] La colonne { $better } résiste plus longtemps.
        [first] Il valait mieux prendre d’abord la colonne { $better }.
       *[better] La colonne { $better } était meilleure.
    }

## The coach: what a move is called, and what a column is worth

coach-label =
    { $label ->
        [missed-win] Victoire ratée
        [missed-block] Blocage raté
        [under-threat] Sous une menace
        [missed-open-three] Trio ouvert raté
        [missed-fork] Fourchette ratée
        [missed-stack] Pile ratée
        [missed-chain] Chaîne ratée
        [missed-trap] Piège raté
        [missed-squeeze] Jeu d’attente raté
        [missed-threat] Menace ratée
        [allowed-open-three] Trio ouvert permis
        [allowed-fork] Fourchette permise
        [allowed-stack] Pile permise
        [allowed-chain] Chaîne permise
        [allowed-trap] Piège permis
        [allowed-squeeze] Jeu d’attente permis
        [allowed-threat] Menace permise
        [wasted-threat] Menace gâchée
        [off-centre] Loin du centre
        [slip] Faux pas
        [slower-win] Gain plus lent
        [faster-loss] Perd plus vite
        [good] Bon
       *[best] Meilleur
    }
coach-best-find = Trouvaille
coach-room-for-better = Il y a mieux
coach-accuracy = Précision { $percent } %
coach-accuracy-of = Précision pour { coach-colour } : { $percent } %
coach-win-in = Gagne en { $moves }
coach-draw = Nul
coach-loss-in = Perd en { $moves }
coach-wins-now = Gagne direct
coach-blocks = Bloque
coach-loses-now = Perd direct
coach-too-early = Trop tôt pour le dire
coach-label-allowed-win = Victoire offerte
coach-label-opening-mistake = Erreur d’ouverture

## The coach: what happened at a move

coach-headline-missed-win =
    { $mover ->
        [you] Tu aurais pu gagner tout de suite.
       *[other] { coach-mover } aurait pu gagner tout de suite.
    }
coach-headline-missed-block =
    { $rival ->
        [you] Tu avais un trio { coach-direction }.
       *[other] { coach-rival } avait un trio { coach-direction }.
    }
coach-headline-under-threat =
    { $rival ->
        [you] Une victoire t’attendait en colonne { $column }.
       *[other] Une victoire attendait { coach-rival } en colonne { $column }.
    }
coach-headline-missed =
    { $motif ->
        [open-three]
            { $mover ->
                [you] Tu aurais pu faire un trio ouvert.
               *[other] { coach-mover } aurait pu faire un trio ouvert.
            }
        [fork]
            { $mover ->
                [you] Tu aurais pu faire une fourchette.
               *[other] { coach-mover } aurait pu faire une fourchette.
            }
        [stack]
            { $mover ->
                [you] Tu aurais pu empiler deux menaces.
               *[other] { coach-mover } aurait pu empiler deux menaces.
            }
        [chain]
            { $mover ->
                [you] Tu avais une attaque gagnante.
               *[other] { coach-mover } avait une attaque gagnante.
            }
        [trap]
            { $mover ->
                [you] Tu aurais pu tendre un piège.
               *[other] { coach-mover } aurait pu tendre un piège.
            }
        [squeeze]
            { $mover ->
                [you] Tu aurais pu gagner le jeu d’attente.
               *[other] { coach-mover } aurait pu gagner le jeu d’attente.
            }
       *[threat]
            { $mover ->
                [you] Tu aurais pu créer une menace.
               *[other] { coach-mover } aurait pu créer une menace.
            }
    }
coach-headline-allowed =
    { $motif ->
        [open-three]
            { $rival ->
                [you] Tu pouvais alors faire un trio ouvert.
               *[other] { coach-rival } pouvait alors faire un trio ouvert.
            }
        [fork]
            { $rival ->
                [you] Tu pouvais alors faire une fourchette.
               *[other] { coach-rival } pouvait alors faire une fourchette.
            }
        [stack]
            { $rival ->
                [you] Tu pouvais alors empiler deux menaces.
               *[other] { coach-rival } pouvait alors empiler deux menaces.
            }
        [chain]
            { $rival ->
                [you] Tu avais alors une attaque gagnante.
               *[other] { coach-rival } avait alors une attaque gagnante.
            }
        [trap]
            { $rival ->
                [you] Tu pouvais alors tendre un piège.
               *[other] { coach-rival } pouvait alors tendre un piège.
            }
        [squeeze]
            { $rival ->
                [you] Tu pouvais alors gagner le jeu d’attente.
               *[other] { coach-rival } pouvait alors gagner le jeu d’attente.
            }
       *[threat]
            { $rival ->
                [you] Tu pouvais alors créer une menace.
               *[other] { coach-rival } pouvait alors créer une menace.
            }
    }
coach-headline-found =
    { $motif ->
        [open-three]
            { $mover ->
                [you] Tu as fait un trio ouvert.
               *[other] { coach-mover } a fait un trio ouvert.
            }
        [fork]
            { $mover ->
                [you] Tu as trouvé une fourchette.
               *[other] { coach-mover } a trouvé une fourchette.
            }
        [stack]
            { $mover ->
                [you] Tu as empilé deux menaces.
               *[other] { coach-mover } a empilé deux menaces.
            }
        [chain]
            { $mover ->
                [you] Tu as trouvé une attaque gagnante.
               *[other] { coach-mover } a trouvé une attaque gagnante.
            }
        [trap]
            { $mover ->
                [you] Tu as tendu un piège.
               *[other] { coach-mover } a tendu un piège.
            }
        [squeeze]
            { $mover ->
                [you] Tu as joué le jeu d’attente.
               *[other] { coach-mover } a joué le jeu d’attente.
            }
       *[threat]
            { $mover ->
                [you] Tu as créé une menace pour plus tard.
               *[other] { coach-mover } a créé une menace pour plus tard.
            }
    }
coach-headline-wasted-threat =
    { $mover ->
        [you] Tu as gâché une menace.
       *[other] { coach-mover } a gâché une menace.
    }
coach-headline-off-centre = Le centre était plus fort.
coach-headline-opening-mistake = Une erreur d’ouverture, sans cause visible.
coach-headline-win-slipped = Une victoire s’est envolée ici.
coach-headline-draw-slipped = Un match nul s’est envolé ici.
coach-headline-slower-win =
    { $mover ->
        [you] Tu pouvais gagner plus vite.
       *[other] { coach-mover } pouvait gagner plus vite.
    }
coach-headline-faster-loss =
    { $mover ->
        [you] Tu aurais pu résister plus longtemps.
       *[other] { coach-mover } aurait pu résister plus longtemps.
    }
coach-headline-wins =
    { $mover ->
        [you] Tu as aligné quatre jetons.
       *[other] { coach-mover } a aligné quatre jetons.
    }
coach-headline-saw-danger =
    { $mover ->
        [you] Tu as vu le danger.
       *[other] { coach-mover } a vu le danger.
    }
coach-headline-no-way-out = Il n’y avait pas d’issue.
coach-headline-holds-out = La partie était déjà perdue.
coach-headline-best = Aucun coup n’était meilleur.
coach-headline-winning-move = C’était le coup gagnant.

## The coach: the point of a best move

coach-plays-four = La colonne { $column } aligne quatre jetons { coach-direction }. C’est gagné.
coach-plays-open-three =
    { $rival ->
        [you] La colonne { $column } fait un trio { coach-direction }, ouvert aux deux bouts. Tu ne peux en bloquer qu’un.
       *[other] La colonne { $column } fait un trio { coach-direction }, ouvert aux deux bouts. { coach-rival } ne peut en bloquer qu’un.
    }
coach-plays-fork =
    { $rival ->
        [you] La colonne { $column } crée deux façons de gagner, en colonnes { $left } et { $right }. Tu ne peux en bloquer qu’une.
       *[other] La colonne { $column } crée deux façons de gagner, en colonnes { $left } et { $right }. { coach-rival } ne peut en bloquer qu’une.
    }
coach-plays-stack =
    { $rival ->
        [you] La colonne { $column } crée deux cases gagnantes en colonne { $gap }, l’une sur l’autre. Si tu bloques la première, la seconde gagne.
       *[other] La colonne { $column } crée deux cases gagnantes en colonne { $gap }, l’une sur l’autre. Si { coach-rival } bloque la première, la seconde gagne.
    }
coach-plays-chain =
    { $rival ->
        [you] La colonne { $column } lance une chaîne de menaces. Tu dois bloquer chacune, jusqu’à ce qu’un blocage ne suffise plus.
       *[other] La colonne { $column } lance une chaîne de menaces. { coach-rival } doit bloquer chacune, jusqu’à ce qu’un blocage ne suffise plus.
    }
coach-plays-too-late =
    { $rival ->
        [you] La colonne { $column } arrive trop tard. Tu as deux façons de gagner, et aucun coup n’arrête les deux.
       *[other] La colonne { $column } arrive trop tard. { coach-rival } a deux façons de gagner, et aucun coup n’arrête les deux.
    }
coach-plays-block =
    { $rival ->
        [you] La colonne { $column } t’empêche d’aligner quatre jetons { coach-direction }.
       *[other] La colonne { $column } empêche { coach-rival } d’aligner quatre jetons { coach-direction }.
    }
coach-plays-trap =
    { $rival ->
        [you] La colonne { $column } tend un piège qui gagne en { count-moves }. Tu ne peux pas en sortir.
       *[other] La colonne { $column } tend un piège qui gagne en { count-moves }. { coach-rival } ne peut pas en sortir.
    }
coach-plays-only-safe =
    { $rival ->
        [you] La colonne { $column } est la seule qui ne te laisse pas gagner juste au-dessus.
       *[other] La colonne { $column } est la seule qui ne laisse pas { coach-rival } gagner juste au-dessus.
    }
coach-plays-squeeze =
    { $lacks ->
        [0]
            { $rival ->
                [you] La colonne { $column } est un coup d’attente. À la fin, tu n’as plus de coup sûr et tu joues sous le trou en colonne { $gap }, rangée { $row }.
               *[other] La colonne { $column } est un coup d’attente. À la fin, { coach-rival } n’a plus de coup sûr et joue sous le trou en colonne { $gap }, rangée { $row }.
            }
        [1]
            { $rival ->
                [you] La colonne { $column } fait un trio avec un trou en colonne { $gap }, rangée { $row }. À la fin, tu n’as plus de coup sûr et tu joues dessous.
               *[other] La colonne { $column } fait un trio avec un trou en colonne { $gap }, rangée { $row }. À la fin, { coach-rival } n’a plus de coup sûr et joue dessous.
            }
       *[other]
            { $rival ->
                [you] La colonne { $column } prépare une ligne avec un trou en colonne { $gap }, rangée { $row }. À la fin, tu n’as plus de coup sûr et tu joues dessous.
               *[other] La colonne { $column } prépare une ligne avec un trou en colonne { $gap }, rangée { $row }. À la fin, { coach-rival } n’a plus de coup sûr et joue dessous.
            }
    }
coach-plays-prevents =
    { $rival ->
        [you] La colonne { $column } arrête une attaque gagnante que tu aurais pu lancer en colonne { $start }.
       *[other] La colonne { $column } arrête une attaque gagnante { that-rival } aurait pu lancer en colonne { $start }.
    }
coach-plays-waits =
    { $rival ->
        [you] La colonne { $column } fait un trio avec un trou en colonne { $gap }, rangée { $row }. Tu ne dois pas jouer juste sous ce trou.
       *[other] La colonne { $column } fait un trio avec un trou en colonne { $gap }, rangée { $row }. { coach-rival } ne doit pas jouer juste sous ce trou.
    }
coach-plays-denies =
    { $rival ->
        [you] La colonne { $column } prend une case où tu aurais pu faire un trio.
       *[other] La colonne { $column } prend une case où { coach-rival } aurait pu faire un trio.
    }
coach-plays-centre =
    { $column ->
        [4] La colonne { $column } prend le centre. Il y passe plus de lignes de quatre que dans toute autre colonne.
       *[other] La colonne { $column } reste près du centre. Il y passe plus de lignes de quatre que sur les bords.
    }
coach-plays-prepares =
    { $rival ->
        [you] La colonne { $column } prépare une attaque. Si tu l’ignores, un jeton en colonne { $start } mène à la victoire.
       *[other] La colonne { $column } prépare une attaque. Si { coach-rival } l’ignore, un jeton en colonne { $start } mène à la victoire.
    }
coach-plays-plain-win =
    { $mover ->
        [you] Avec la colonne { $column }, tu gardes l’avantage. En jouant au mieux, tu gagnes en { count-moves }.
       *[other] Avec la colonne { $column }, { coach-mover } garde l’avantage. En jouant au mieux, { coach-mover } gagne en { count-moves }.
    }
coach-plays-plain-draw = La colonne { $column } garde l’équilibre. En jouant au mieux, c’est match nul.
coach-move-drop = La colonne { $column }
coach-move-pop = Retirer un jeton de la colonne { $column }
coach-move-swap = Prendre le premier jeton
coach-move-draw = Choisir le match nul
coach-proof-wins-now = { $play } gagne la partie.
coach-proof-loses-now = { $play } perd tout de suite.
coach-proof-others-lose = { $play } est le bon coup. Tous les autres perdent.
coach-proof-wins = { $play } gagne en { count-moves }.
coach-proof-loses = { $play } perd en { count-moves }.
coach-proof-draws = { $play } mène au match nul en jouant au mieux.
coach-proof-better = { $play } vaut mieux.
coach-too-early-who = Il est trop tôt pour dire qui gagne.
coach-proof-guess = { coach-too-early-who } { $play } vaut un essai.
coach-plays-block-line = La colonne { $column } bloque une ligne gagnante.

## The coach: a best move that loses all the same

coach-delays-no-safe-column =
    { $rival ->
        [you] Il ne reste aucune colonne sûre. La colonne { $column } te laisse gagner juste au-dessus.
       *[other] Il ne reste aucune colonne sûre. La colonne { $column } laisse { coach-rival } gagner juste au-dessus.
    }
coach-delays-block =
    { $rival ->
        [you] La colonne { $column } bloque, mais tu peux quand même gagner en { count-moves }.
       *[other] La colonne { $column } bloque, mais { coach-rival } peut quand même gagner en { count-moves }.
    }
coach-delays-only-safe =
    { $rival ->
        [you] Seule la colonne { $column } ne perd pas tout de suite, mais tu peux quand même gagner en { count-moves }.
       *[other] Seule la colonne { $column } ne perd pas tout de suite, mais { coach-rival } peut quand même gagner en { count-moves }.
    }
coach-delays-plain =
    { $rival ->
        [you] Aucun coup ne tient plus longtemps que la colonne { $column }, mais tu peux quand même gagner en { count-moves }.
       *[other] Aucun coup ne tient plus longtemps que la colonne { $column }, mais { coach-rival } peut quand même gagner en { count-moves }.
    }

## The coach: the point of the move that was missed

coach-misses-four = La colonne { $better } aurait aligné quatre jetons { coach-direction } et gagné la partie.
coach-misses-open-three =
    { $rival ->
        [you] { coach-better } Elle fait un trio { coach-direction }, ouvert aux deux bouts, et tu ne peux en bloquer qu’un.
       *[other] { coach-better } Elle fait un trio { coach-direction }, ouvert aux deux bouts, et { coach-rival } ne peut en bloquer qu’un.
    }
coach-misses-fork =
    { $rival ->
        [you] { coach-better } Elle crée deux façons de gagner, en colonnes { $left } et { $right }, et tu ne peux en bloquer qu’une.
       *[other] { coach-better } Elle crée deux façons de gagner, en colonnes { $left } et { $right }, et { coach-rival } ne peut en bloquer qu’une.
    }
coach-misses-stack =
    { $rival ->
        [you] { coach-better } Elle crée deux cases gagnantes en colonne { $gap }, l’une sur l’autre, et tu ne peux pas bloquer les deux.
       *[other] { coach-better } Elle crée deux cases gagnantes en colonne { $gap }, l’une sur l’autre, et { coach-rival } ne peut pas bloquer les deux.
    }
coach-misses-chain =
    { $rival ->
        [you] { coach-better } Elle lance une chaîne de menaces. Tu dois bloquer chacune, jusqu’à ce qu’un blocage ne suffise plus.
       *[other] { coach-better } Elle lance une chaîne de menaces. { coach-rival } doit bloquer chacune, jusqu’à ce qu’un blocage ne suffise plus.
    }
coach-misses-trap =
    { $rival ->
        [you] { coach-better } Elle tend un piège qui gagne en { count-moves }, et tu ne peux pas en sortir.
       *[other] { coach-better } Elle tend un piège qui gagne en { count-moves }, et { coach-rival } ne peut pas en sortir.
    }
coach-misses-squeeze =
    { $lacks ->
        [0]
            { $rival ->
                [you] { coach-better } C’est un coup d’attente. À la fin, tu n’as plus de coup sûr et tu joues sous le trou en colonne { $gap }, rangée { $row }.
               *[other] { coach-better } C’est un coup d’attente. À la fin, { coach-rival } n’a plus de coup sûr et joue sous le trou en colonne { $gap }, rangée { $row }.
            }
        [1]
            { $rival ->
                [you] { coach-better } Elle fait un trio avec un trou en colonne { $gap }, rangée { $row }. À la fin, tu n’as plus de coup sûr et tu joues dessous.
               *[other] { coach-better } Elle fait un trio avec un trou en colonne { $gap }, rangée { $row }. À la fin, { coach-rival } n’a plus de coup sûr et joue dessous.
            }
       *[other]
            { $rival ->
                [you] { coach-better } Elle prépare une ligne avec un trou en colonne { $gap }, rangée { $row }. À la fin, tu n’as plus de coup sûr et tu joues dessous.
               *[other] { coach-better } Elle prépare une ligne avec un trou en colonne { $gap }, rangée { $row }. À la fin, { coach-rival } n’a plus de coup sûr et joue dessous.
            }
    }
coach-misses-forced-win =
    { $rival ->
        [you] { coach-better } Elle gagne en { count-moves }, car tu n’auras plus de coup sûr.
       *[other] { coach-better } Elle gagne en { count-moves }, car { coach-rival } n’aura plus de coup sûr.
    }
coach-misses-prevents =
    { $rival ->
        [you] { coach-better } Elle arrête une attaque gagnante que tu aurais pu lancer en colonne { $start }.
       *[other] { coach-better } Elle arrête une attaque gagnante { that-rival } aurait pu lancer en colonne { $start }.
    }
coach-misses-waits =
    { $rival ->
        [you] { coach-better } Elle fait un trio avec un trou en colonne { $gap }, rangée { $row }. Ensuite, tu ne dois pas jouer juste sous ce trou.
       *[other] { coach-better } Elle fait un trio avec un trou en colonne { $gap }, rangée { $row }. Ensuite, { coach-rival } ne doit pas jouer juste sous ce trou.
    }
coach-misses-denies =
    { $rival ->
        [you] { coach-better } Elle prend une case où tu aurais pu faire un trio.
       *[other] { coach-better } Elle prend une case où { coach-rival } aurait pu faire un trio.
    }
coach-misses-centre = { coach-better } Elle est plus au centre que la colonne { $column } : un jeton placé là fait partie de plus de lignes de quatre.
coach-misses-prepares =
    { $rival ->
        [you] { coach-better } Elle prépare une attaque. Si tu l’ignores, un jeton en colonne { $start } mène à la victoire.
       *[other] { coach-better } Elle prépare une attaque. Si { coach-rival } l’ignore, un jeton en colonne { $start } mène à la victoire.
    }
coach-plain-slower =
    La colonne { $column } gagne aussi, en { $slow } { $slow ->
        [one] coup
       *[other] coups
    }. La colonne { $better } gagne en { $fast }.
coach-plain-sooner =
    Contre un jeu parfait, toutes les colonnes perdent. La colonne { $better } tient { $slow } { $slow ->
        [one] coup
       *[other] coups
    }, et la colonne { $column } en tient { $fast }.
coach-plain-win-to-draw = C’est dur à voir. Avec un jeu parfait, la colonne { $better } finit par gagner, mais la colonne { $column } ne fait que match nul.
coach-plain-win-to-loss = C’est dur à voir. Avec un jeu parfait, la colonne { $better } finit par gagner, mais la colonne { $column } perd.
coach-plain-draw-to-loss = C’est dur à voir. Avec un jeu parfait, la colonne { $better } fait match nul, mais la colonne { $column } finit par perdre.

## The coach: the reply that a move allows

coach-answer =
    { $reply ->
        [top] au-dessus
       *[other] en colonne { $reply }
    }
coach-allows-four =
    { $gain ->
        [longer]
            { $rival ->
                [you] La colonne { $column } te laisse aligner quatre jetons { coach-direction }. Il fallait bloquer en colonne { $better }, même si la partie était déjà perdue.
               *[other] La colonne { $column } laisse { coach-rival } aligner quatre jetons { coach-direction }. Il fallait bloquer en colonne { $better }, même si la partie était déjà perdue.
            }
       *[better]
            { $rival ->
                [you] La colonne { $column } te laisse aligner quatre jetons { coach-direction }. Il fallait bloquer en colonne { $better }.
               *[other] La colonne { $column } laisse { coach-rival } aligner quatre jetons { coach-direction }. Il fallait bloquer en colonne { $better }.
            }
    }
coach-allows-on-top =
    { $rival ->
        [you] La colonne { $column } te laisse gagner juste au-dessus. { coach-better }
       *[other] La colonne { $column } laisse { coach-rival } gagner juste au-dessus. { coach-better }
    }
coach-allows-open-three =
    { $rival ->
        [you] La colonne { $column } te laisse jouer { coach-answer } et faire un trio { coach-direction }, ouvert aux deux bouts. { coach-better }
       *[other] La colonne { $column } laisse { coach-rival } jouer { coach-answer } et faire un trio { coach-direction }, ouvert aux deux bouts. { coach-better }
    }
coach-allows-fork =
    { $rival ->
        [you] La colonne { $column } te laisse jouer { coach-answer } et avoir deux façons de gagner à la fois. { coach-better }
       *[other] La colonne { $column } laisse { coach-rival } jouer { coach-answer } et avoir deux façons de gagner à la fois. { coach-better }
    }
coach-allows-stack =
    { $rival ->
        [you] La colonne { $column } te laisse jouer { coach-answer } et avoir deux cases gagnantes, l’une sur l’autre. { coach-better }
       *[other] La colonne { $column } laisse { coach-rival } jouer { coach-answer } et avoir deux cases gagnantes, l’une sur l’autre. { coach-better }
    }
coach-allows-chain =
    { $rival ->
        [you] La colonne { $column } te laisse jouer { coach-answer } et gagner en enchaînant les menaces. { coach-better }
       *[other] La colonne { $column } laisse { coach-rival } jouer { coach-answer } et gagner en enchaînant les menaces. { coach-better }
    }
coach-allows-trap =
    { $rival ->
        [you] La colonne { $column } te laisse jouer { coach-answer } et tendre un piège qui gagne en { count-moves }. { coach-better }
       *[other] La colonne { $column } laisse { coach-rival } jouer { coach-answer } et tendre un piège qui gagne en { count-moves }. { coach-better }
    }
coach-allows-squeeze =
    { $mover ->
        [you] La colonne { $column } laisse { coach-rival } attendre que tu n’aies plus de coup sûr et que tu joues sous le trou en colonne { $gap }, rangée { $row }. { coach-better }
       *[other]
            { $rival ->
                [you] La colonne { $column } te laisse attendre { that-mover } n’ait plus de coup sûr et doive jouer sous le trou en colonne { $gap }, rangée { $row }. { coach-better }
               *[other] La colonne { $column } laisse { coach-rival } attendre { that-mover } n’ait plus de coup sûr et doive jouer sous le trou en colonne { $gap }, rangée { $row }. { coach-better }
            }
    }
coach-allows-forced-win =
    { $rival ->
        [you] La colonne { $column } te laisse jouer { coach-answer } et gagner en { count-moves }. { coach-better }
       *[other] La colonne { $column } laisse { coach-rival } jouer { coach-answer } et gagner en { count-moves }. { coach-better }
    }
coach-allows-waits =
    { $rival ->
        [you] La colonne { $column } te laisse jouer { coach-answer } et faire un trio avec un trou en colonne { $gap }, rangée { $row }. { coach-better }
       *[other] La colonne { $column } laisse { coach-rival } jouer { coach-answer } et faire un trio avec un trou en colonne { $gap }, rangée { $row }. { coach-better }
    }
coach-throws-away =
    { $mover ->
        [you] En colonne { $column }, tu joues juste sous ta propre case gagnante, donc { coach-rival } peut la bloquer. { coach-better }
       *[other]
            { $rival ->
                [you] En colonne { $column }, { coach-mover } joue juste sous sa propre case gagnante, donc tu peux la bloquer. { coach-better }
               *[other] En colonne { $column }, { coach-mover } joue juste sous sa propre case gagnante, donc { coach-rival } peut la bloquer. { coach-better }
            }
    }
coach-gap-headline = Ce trou a décidé de la partie.
coach-gap-made = Il date du coup { $number }, en colonne { $gap }, rangée { $row }.
coach-gap-parity =
    { $parity ->
        [even] paires
       *[odd] impaires
    }
coach-gap-rows =
    { $mover ->
        [you] Les rangées { coach-gap-parity } sont à toi.
       *[other] Les rangées { coach-gap-parity } sont pour { coach-mover }.
    }
coach-gap-out-of-moves =
    { $rival ->
        [you] Tu n’as plus de coup sûr, et tu dois jouer dessous.
       *[other] { coach-rival } n’a plus de coup sûr, et doit jouer dessous.
    }
coach-gap-forced =
    { $rival ->
        [you] À la fin, tu as dû bloquer juste dessous.
       *[other] À la fin, { coach-rival } a dû bloquer juste dessous.
    }

## The coach: the first step of a hint, which names no column

coach-nudge-win =
    { $mover ->
        [you] Tu peux gagner avec ce coup.
       *[other] { coach-mover } peut gagner avec ce coup.
    }
coach-nudge-open-three =
    { $mover ->
        [you] Tu peux faire un trio ouvert aux deux bouts.
       *[other] { coach-mover } peut faire un trio ouvert aux deux bouts.
    }
coach-nudge-fork =
    { $mover ->
        [you] Tu peux créer deux façons de gagner à la fois.
       *[other] { coach-mover } peut créer deux façons de gagner à la fois.
    }
coach-nudge-stack =
    { $mover ->
        [you] Tu peux créer deux cases gagnantes, l’une sur l’autre.
       *[other] { coach-mover } peut créer deux cases gagnantes, l’une sur l’autre.
    }
coach-nudge-chain =
    { $mover ->
        [you] Tu peux gagner en enchaînant les menaces.
       *[other] { coach-mover } peut gagner en enchaînant les menaces.
    }
coach-nudge-trap =
    { $mover ->
        [you] Tu peux tendre un piège sans issue.
       *[other] { coach-mover } peut tendre un piège sans issue.
    }
coach-nudge-squeeze =
    { $rival ->
        [you] On peut te priver de tout coup sûr.
       *[other] On peut priver { coach-rival } de tout coup sûr.
    }
coach-nudge-waiting-threat =
    { $mover ->
        [you] Tu peux faire un trio maintenant, avec un trou pour plus tard.
       *[other] { coach-mover } peut faire un trio maintenant, avec un trou pour plus tard.
    }
coach-nudge-attack =
    { $mover ->
        [you] Tu peux préparer une attaque.
       *[other] { coach-mover } peut préparer une attaque.
    }
coach-nudge-block =
    { $rival ->
        [you] Tu menaces de gagner.
       *[other] { coach-rival } menace de gagner.
    }
coach-nudge-only-safe =
    { $rival ->
        [you] Toutes les colonnes sauf une te laissent gagner juste au-dessus.
       *[other] Toutes les colonnes sauf une laissent { coach-rival } gagner juste au-dessus.
    }
coach-nudge-danger =
    { $rival ->
        [you] Tu as une attaque prête. Comment l’arrêter ?
       *[other] { coach-rival } a une attaque prête. Comment l’arrêter ?
    }
coach-nudge-rivals-cell =
    { $rival ->
        [you] Tu pourrais faire un trio au prochain coup. Prends la place avant.
       *[other] { coach-rival } pourrait faire un trio au prochain coup. Prends la place avant.
    }
coach-nudge-centre = Regarde vers le centre : c’est là qu’il y a le plus de façons d’aligner quatre jetons.
coach-nudge-others-lose = Attention : presque tous les coups perdent.
coach-nudge-plain-win =
    { $mover ->
        [you] En jouant au mieux, tu gagnes en { count-moves }.
       *[other] En jouant au mieux, { coach-mover } gagne en { count-moves }.
    }
coach-nudge-plain-draw =
    { $mover ->
        [you] En jouant au mieux, tu peux faire match nul.
       *[other] En jouant au mieux, { coach-mover } peut faire match nul.
    }
coach-nudge-no-safe-column = Il ne reste aucune colonne sûre.
coach-nudge-plain-loss =
    { $rival ->
        [you] Tu peux forcer la victoire, alors retarde-la le plus possible.
       *[other] { coach-rival } peut forcer la victoire, alors retarde-la le plus possible.
    }

## The coach: the review in the terminal

coach-table-move = Coup
coach-table-player = Joueur
coach-table-column = Colonne
coach-table-label = Type
coach-table-worth = Valeur
coach-table-better = Mieux
coach-table-reason = Raison
coach-table-moment = Moment { $moment } sur { $moments }, avant le coup { $number } : { $label }
coach-table-line = La suite, par colonne : { $columns }.

## The review

review-loading = Le coach se charge encore…
review-starts-by-itself = L’analyse commence dès qu’il est là.
review-opening = Analyse de la partie…
review-progress = Coups vérifiés : { $known } sur { $moves }.
review-checking = Je vérifie ce coup…
review-none-better = Aucune colonne ne fait mieux que la colonne { $column }.
review-step-back = Reviens en arrière pour voir comment c’est arrivé.
review-try-a-line = Lâche un jeton pour essayer une suite.
review-moment-count =
    { $moments } { $moments ->
        [one] moment
       *[other] moments
    }
review-moment = Moment { $moment } sur { $moments }
review-move = Coup { $number }
review-spoken = { $place }.
review-spoken-move = Coup { $number } : { $label }.
review-spoken-own-line = Ton essai : { $label }.

## The review: trying a move again

retry-side = Tu joues { coach-colour }.
retry-win =
    { $moves ->
        [one] Gagne en un coup
       *[other] Gagne en { $moves } coups
    }
retry-block = Trouve le blocage
retry-play-safe = Trouve une colonne sûre
retry-stop =
    { $motif ->
        [open-three] Arrête le trio ouvert
        [fork] Évite la fourchette
        [trap] Évite le piège
        [squeeze] Garde des coups sûrs
       *[other] Arrête l’attaque
    }
retry-hold-out = Résiste davantage
retry-keep-win = Garde la victoire
retry-hold-draw = Tiens le nul
retry-improve = Trouve un meilleur coup
retry-lost-already = La partie était déjà perdue : c’est pour t’entraîner.
retry-block-advice = { coach-rival } va aligner quatre jetons.
retry-play-safe-advice = Regarde la case juste au-dessus de celle où tombe ton jeton.
retry-other-column = La colonne { $column } n’a pas marché. Laquelle marche ?
retry-won = Tu as gagné !
retry-won-detail = C’est la victoire que cachait cette partie.
retry-blocked = Bloqué !
retry-stopped = Tu l’as arrêté !
retry-right = C’est ça !
retry-lost-anyway = Mais la partie était déjà perdue : { coach-rival } peut quand même gagner en { count-moves }.
retry-goes-on = C’est mieux que le coup de la partie.

## The review: its screen

review-percent = { $percent } %
review-own-line = Ton essai
review-show-me = Montre-moi
review-next-moment = Moment suivant
moves-title = Coups
moves-none = Pas encore de coups.
moves-branch = Ton essai, dès le coup { $number }
review-losing-move = Le coup perdant
review-deciding-gap = Le trou décisif
review-fill-it-up = Remplir
review-learn-line = Apprendre la ligne

## Show threats

threats-title = Menaces
threats-hide = Masquer menaces
threats-show = Voir les menaces
threats-ready = Plein : un jeton peut y tomber maintenant et gagner.
threats-waiting = Creux : il attend que la case du dessous se remplisse.
threats-rows = Un triangle est sur une rangée impaire, un carré sur une rangée paire.
threats-help = Les réglages peuvent marquer chaque case où l’un des joueurs alignerait quatre jetons. Une partie avec ces marques compte comme jouée avec aide.

## Lessons

lesson-title =
    { $lesson ->
        [make-four] Aligne quatre
        [block] Bloque
        [under-threat] Ne joue pas dessous
        [open-three] Trio ouvert
        [fork] Fourchette
        [stack] Menaces empilées
        [centre] Le centre
        [chain] Chaînes de menaces
        [seven] La forme du 7
        [squeeze] Plus de coup sûr
        [odd-and-even] Pair et impair
        [follow-up] Réponds dessus
        [odd-against-even] Impair contre pair
        [same-column] Une colonne, deux menaces
        [spoil-the-count] Fausse le compte
        [finish] Conclus la partie
       *[opening] Bien commencer
    }
lesson-scene-headline =
    { $scene ->
        [make-four-1] Quatre côte à côte
        [make-four-2] Quatre en tour
        [make-four-3] Quatre en diagonale
        [block-1] { coach-rival } en a trois
        [block-2] Bouche le trou avant
        [block-3] Vérifie les diagonales
        [under-threat-1] Une menace en l’air
        [under-threat-2] Ne pose pas la marche
        [under-threat-3] Joue ailleurs
        [open-three-1] Deux, et de la place
        [open-three-2] Trois, et deux bouts libres
        [open-three-3] Un blocage ne suffit pas
        [fork-1] Deux lignes se croisent
        [fork-2] Deux menaces à la fois
        [fork-3] Un blocage ne suffit pas
        [stack-1] Un jeton, deux lignes
        [stack-2] Un trou sur l’autre
        [stack-3] Son blocage est ta marche
        [centre-1] Le coin est étroit
        [centre-2] Au centre, il y a la place
        [centre-3] Plus haut, c’est mieux
        [chain-1] Crée une menace
        [chain-2] { coach-rival } n’a pas le choix
        [chain-3] Puis deux à la fois
        [chain-4] La chaîne gagne
        [seven-1] Vois-tu le 7 ?
        [seven-2] Un 7 empile deux menaces
        [seven-3] Monte jusqu’à elles
        [squeeze-1] Une colonne à éviter
        [squeeze-2] Épuise les coups sûrs
        [squeeze-3] Nulle part où aller
        [odd-and-even-1] Tu commences ? Vise l’impair
        [odd-and-even-2] Puis attends
        [odd-and-even-3] En second ? Vise le pair
        [odd-and-even-4] Et attends encore
        [opening-1] Commence au centre
        [opening-2] Dessus ? Fais pareil
        [opening-4] Surveille la rangée du bas
        [follow-up-1] Réponds dessus
        [follow-up-2] Les rangées paires sont à toi
        [follow-up-3] Le trou vient à toi
        [odd-against-even-1] Impair contre pair
        [odd-against-even-2] Remplis le reste
        [odd-against-even-3] L’impair gagne
        [same-column-1] { coach-rival } attend
        [same-column-2] Passe dessous
        [same-column-3] Celle du bas compte
        [spoil-the-count-1] Le compte est contre toi
        [spoil-the-count-2] Fausse le compte
        [spoil-the-count-3] Sauvé !
        [opening-3] Pas toujours le centre
        [finish-1] Garde la victoire
       *[opening-5] Ferme un bout
    }
lesson-scene =
    { $scene ->
        [make-four-1] Aligne quatre de tes jetons, et tu gagnes.
        [make-four-2] Une ligne peut monter tout droit.
        [make-four-3] Elle peut aussi être en diagonale. Ce sont les plus dures à voir.
        [block-1] Trois jetons et un trou font une menace. Un jeton de plus gagne.
        [block-2] Mets ton jeton dans le trou, et la menace disparaît.
        [block-3] Avant chaque coup, demande-toi : où { coach-rival } peut-il en aligner quatre ?
        [under-threat-1] { coach-rival } veut le trou en colonne 4, mais ne l’atteint pas encore.
        [under-threat-2] Si tu remplis la case sous le trou, { coach-rival } gagne au-dessus.
        [under-threat-3] Tant que cette case reste vide, { coach-rival } ne peut pas utiliser le trou.
        [open-three-1] Tu en as deux côte à côte, et les deux bouts sont libres.
        [open-three-2] Maintenant, tu peux en aligner quatre à gauche ou à droite.
        [open-three-3] { coach-rival } ferme un bout, et tu gagnes à l’autre.
        [fork-1] La case marquée est sur deux de tes lignes : une verticale, une diagonale.
        [fork-2] Un jeton crée une menace sur les deux lignes. C’est une fourchette.
        [fork-3] { coach-rival } bloque une menace, et tu gagnes avec l’autre.
        [stack-1] La case marquée est sur ta rangée et sur ta diagonale.
        [stack-2] Tes deux menaces sont en colonne 5.
        [stack-3] { coach-rival } doit boucher le trou du bas, donc tu gagnes au-dessus.
        [centre-1] Ici, un jeton n’entre que dans 3 lignes de quatre.
        [centre-2] Ici, un jeton entre dans 7 lignes de quatre.
        [centre-3] En rangée 3, il y en a 11 ici. Plus de lignes, c’est plus de menaces ensuite.
        [chain-1] Une menace doit être bloquée, donc tu connais la suite.
        [chain-2] { coach-rival } bloque, et c’est encore à toi.
        [chain-3] Le jeton que tu as gagné t’aide à créer deux menaces.
        [chain-4] Continue à menacer jusqu’à en avoir deux à la fois.
        [seven-1] Trois en ligne et trois en diagonale partagent un coin. Le 7 peut être retourné.
        [seven-2] Les deux lignes finissent en colonne 2, l’une sur l’autre.
        [seven-3] Quand la colonne les atteint, { coach-rival } ne peut en bloquer qu’une.
        [squeeze-1] Si { coach-rival } joue en colonne 6, tu gagnes au-dessus.
        [squeeze-2] Évite cette colonne toi aussi, et prends la dernière case libre.
        [squeeze-3] Personne ne peut passer. { coach-rival } doit jouer sous ta menace.
        [odd-and-even-1] Si tu as commencé, crée une menace qui attend en rangée 3 ou 5.
        [odd-and-even-2] Quand la grille se remplit, les rangées impaires vont souvent à qui a commencé.
        [odd-and-even-3] Si tu as joué en second, crée-la en rangée 2, 4 ou 6.
        [odd-and-even-4] Les rangées paires vont souvent à qui a joué en second.
        [opening-1] C’est le seul premier coup qui peut gagner contre un jeu parfait.
        [opening-2] Si { coach-rival } joue au-dessus de toi, fais pareil. Tu auras les rangées impaires.
        [opening-4] Ici en bas, deux côte à côte peuvent devenir un trio ouvert.
        [follow-up-1] Tu joues en second. Réponds à chaque jeton dans la même colonne.
        [follow-up-2] { coach-rival } prend les rangées 1, 3 et 5, et toi 2, 4 et 6.
        [follow-up-3] Ton trou est dans une rangée paire, donc il te revient.
        [odd-against-even-1] Tu as commencé et tu attends dans une rangée impaire. { coach-rival } attend dans une paire.
        [odd-against-even-2] Ne joue sous aucun des deux trous, et remplis les autres colonnes.
        [odd-against-even-3] { coach-rival } manque de coups en premier. Une menace impaire bat une paire d’une autre colonne.
        [same-column-1] Cette menace est dans une rangée { rival-genitive }. Si on la laisse, elle gagne.
        [same-column-2] Fais une menace plus bas dans la même colonne.
        [same-column-3] Une colonne se remplit par le bas, donc la menace du haut arrive trop tard.
        [spoil-the-count-1] { coach-rival } a commencé et attend dans une rangée impaire. Si rien ne change, tu perds.
        [spoil-the-count-2] Fais ta propre menace en rangée impaire, dans une autre colonne.
        [spoil-the-count-3] Avec deux colonnes fermées, { coach-rival } manque de coups en premier et doit lâcher sa menace.
        [opening-3] Après une réponse en colonne 2, 3, 5 ou 6, le centre gâche la victoire. Joue plus au bord.
        [finish-1] Chaque partie est déjà gagnée, et commence plus loin de la fin. La dernière est la grille vide.
       *[opening-5] Joue tout de suite juste à côté, avant qu’il soit trop tard.
    }
lesson-task =
    { $task ->
        [block] Arrête { coach-rival }
        [stay-safe] Choisis une colonne sûre
        [stop-open-three] Arrête le trio ouvert
        [most-fours] Prends la meilleure case
        [keep-win] Gagne la partie
        [hold-draw] Tiens la nulle
       *[open] Trouve le meilleur début
    }
lesson-advice =
    { $topic ->
        [make-four] Trouve trois de tes jetons et un trou.
        [open-three] Fais un trio avec de la place aux deux bouts.
        [fork] Trouve un jeton qui crée deux menaces.
        [stack] Crée deux menaces dans une même colonne.
        [chain] Crée une menace à chaque coup, et finis avec deux.
        [seven] Termine le 7, puis monte jusqu’à ses trous.
        [squeeze] Ne laisse à { coach-rival } qu’un coup sous ta menace.
        [opening] { coach-rival } a oublié de surveiller la rangée du bas.
        [block] Où { coach-rival } peut-il en aligner quatre ?
        [stay-safe] Ne joue pas juste sous un trou { rival-genitive }.
        [stop-open-three] { coach-rival } va faire un trio ouvert aux deux bouts.
        [most-fours] Quelle case entre dans le plus de lignes de quatre ?
        [follow-up] Réponds à chaque jeton dans la même colonne, jusqu’au bout.
        [odd-and-even] Fais une menace dans une de tes rangées, puis attends.
        [odd-against-even] Garde ta menace impaire, et tiens plus longtemps.
        [same-column] Fais une menace sous l’autre, puis attends.
        [spoil-the-count] Fais une menace en rangée impaire dans une autre colonne.
        [finish] { coach-rival } se défend sans faute. Ne lâche pas la victoire.
       *[open] Tu commences. Quelle colonne garde la victoire ?
    }
lesson-right =
    { $task ->
        [block] Tu as bouché le trou à temps.
        [stay-safe] { coach-rival } ne peut pas gagner au-dessus de celui-là.
        [stop-open-three] Il n’y a plus de place pour un trio ouvert.
        [keep-win] Tu as gardé la victoire jusqu’au bout.
        [hold-draw] Tu as sauvé une partie qui semblait perdue.
       *[open] Tu gardes l’avantage.
    }
lesson-let-go =
    { $task ->
        [hold-draw] La nulle s’échappe
       *[keep-win] La victoire s’échappe
    }
lesson-most-fours =
    Cette case entre dans { $fours } { $fours ->
        [one] ligne
       *[other] lignes
    } de quatre.
lesson-fewer-fours =
    Cette case { $fours ->
        [one] n’entre que dans { $fours } ligne
       *[other] entre dans { $fours } lignes
    } de quatre. Une autre en a plus.
lesson-finished = Leçon finie !
lesson-place = { $number } sur { $count }
lesson-watch = Regarde
lesson-next = Suite
lesson-try = À toi d’essayer
lesson-following = Leçon suivante
lesson-play-perfect = Affronter Parfait

## Puzzles and exercises on the board

drill-win-in =
    { $moves ->
        [one] Aligne quatre
       *[other] Gagne en { $moves } coups
    }
drill-defend = Trouve la seule défense
drill-play-win = Tu joues { coach-mover }. Une seule colonne marche.
drill-play-defend = Tu joues { coach-mover }. Toutes les autres colonnes perdent.
drill-play-own = Tu joues { coach-mover }. C’est arrivé dans une de tes parties.
drill-checking = Voyons…
drill-right-so-far = Bien ! Continue
drill-right = C’est ça !
drill-solved = Réussi !
drill-made-four = Tu as aligné quatre jetons.
drill-beat-defence = Tu as battu la meilleure défense.
drill-wrong = Pas celle-là
drill-not-four = Ça ne fait pas quatre
drill-fills-board = Ce coup remplit la grille sans alignement.
drill-wins-on-top = C’était juste sous une menace, donc { coach-rival } gagne au-dessus.
drill-wins-now = { coach-rival } aligne quatre jetons en colonne { $reply }.
drill-wins-soon = { coach-rival } répond en colonne { $reply } et gagne en { count-moves }.
drill-wins-later = { coach-rival } répond en colonne { $reply } et prend l’avantage.
drill-draws = { coach-rival } répond en colonne { $reply } et peut alors faire match nul.
drill-lasts-longer = { coach-rival } répond en colonne { $reply }. Tu peux encore gagner, mais moins vite.

## The daily puzzle

daily-title = Défi du jour
daily-share-button = Partager ton résultat
daily-streak =
    { $days } { $days ->
        [one] jour
       *[other] jours
    } de suite
daily-open = Un nouveau chaque jour
daily-solved =
    { $tries ->
        [one] Réussi du premier coup
       *[other] Réussi en { $tries } essais
    }
daily-solved-with-hint = Réussi avec un indice
daily-share =
    Défi du jour de Puissance 4, { $date }
    { $squares }
    { $streak } { $streak ->
        [one] jour
       *[other] jours
    } de suite

## The Learn page, and the screen of a puzzle

learn-title = Apprends
learn-rating = Cote aux défis
learn-own = De tes parties
learn-wins = Trouve le gain
learn-defences = Défends
learn-lessons = Leçons
learn-chapter =
    { $chapter ->
        [odd-and-even] Pair et impair
        [beat-perfect] Bats Parfait
       *[tactics] Premiers pas et tactique
    }
learn-start = Démarrer
learn-continue = Suite
learn-finished = Fini
learn-next-puzzle = Défi suivant
learn-more-puzzles = Autres défis
learn-difficulty = Difficulté
learn-difficulty-value = environ { $rating }
learn-match-me = Progresse avec toi
learn-your-rating = Ta cote : { $rating }
learn-rating-change = Ta cote : { $rating } ({ $change })
puzzle-themes = Thèmes
puzzle-replay = Rejouer
puzzle-theme =
    { $theme ->
        [open-three] Trio ouvert
        [fork] Fourchette
        [stack] Menaces empilées
        [chain] Chaîne
        [trap] Piège
        [odd-threat] Menace impaire
        [even-threat] Menace paire
        [block] Blocage
        [defence] Défense
       *[four] Aligne quatre
    }
puzzle-idea =
    { $theme ->
        [open-three] Un trio ouvert : on ne peut bloquer qu’un bout.
        [fork] Une fourchette : un jeton a fait deux menaces.
        [stack] Des menaces empilées : bloquer celle du bas t’a donné l’autre.
        [chain] Une chaîne : menace sur menace, puis deux à la fois.
        [trap] Un piège : un coup calme qui ne laisse aucune issue.
        [odd-threat] Une menace impaire : elle a attendu la fin des coups sûrs.
        [even-threat] Une menace paire : elle a attendu la fin des coups sûrs.
        [block] Un blocage : tu as rempli le trou à temps.
        [defence] Une défense : tu as arrêté l’attaque avant son début.
       *[four] Tu en as aligné quatre.
    }
opening-title = Ouvertures
opening-side =
    { $side ->
        [second] Ouvertures : tu réponds
       *[first] Ouvertures : tu commences
    }
opening-known = { $known } sur { $lines } sues
opening-due = Lignes à revoir aujourd’hui : { $lines }.
opening-none-due = Les lignes du jour sont faites.
opening-from-game = L’une vient d’une de tes parties.
opening-answer = Lignes après la colonne { $column } : { $dots } sur 3 points
opening-next = Ligne suivante
opening-one-more = Encore une
opening-learn = Nouveau : joue en colonne { $column }
opening-recall = Que joues-tu ?
opening-answered = { coach-rival } a joué en colonne { $column }.
opening-you-start = Tu commences.
opening-other-move = Pas cette ligne
opening-other-move-detail = Ce coup est aussi bon, mais la ligne en suit un autre.
opening-done = Ligne finie !
opening-done-detail =
    { $side ->
        [second] Aucun coup ne gêne plus l’adversaire.
       *[first] En jouant au mieux, la partie est à toi.
    }
opening-nudge =
    { $part ->
        [left] Regarde à gauche.
        [right] Regarde à droite.
       *[centre] C’est au centre.
    }

## The progress page

progress-title = Tes progrès
progress-summary =
    { $puzzles } { $puzzles ->
        [one] défi réussi
       *[other] défis réussis
    }
progress-accuracy = Précision
progress-percent = { $percent } %
progress-accuracy-note =
    { $games ->
        [0] Joue une partie, et le coach la mesurera.
        [one] Dans ta première partie.
       *[other] Tes { $games } dernières parties, et leur moyenne.
    }
progress-rating-note =
    { $puzzles ->
        [0] Réussis un défi pour faire bouger ta cote.
        [one] Après 1 défi.
       *[other] Sur { $puzzles } défis.
    } La difficulté d’un défi est estimée d’après les résultats des niveaux de l’ordinateur.
progress-graph = Elle est passée de { $first } à { $last }.
progress-mistake = Ton erreur la plus courante
progress-mistake-count =
    { $out_of ->
        [one] Elle est apparue dans ta dernière partie.
       *[other] Elle est apparue dans { $games } de tes { $out_of } dernières parties.
    }
progress-practise = T’entraîner
progress-best = Record : { $days }
progress-this-week = { $change } cette semaine
progress-days = Défis du jour
progress-stars = Étoiles

## Positions that cannot be read

position-blank = Il n’y a pas de position ici. Donne des coups comme 4453, un lien ou une grille.
position-too-long = C’est trop long pour être une position.
position-not-in-link = Ce lien ne contient pas de position.
position-link-cut-off = Ce lien est coupé avant ses coups. Demande le lien entier.
position-link-first = Ce lien est abîmé : il ne dit pas qui a commencé.
position-link-setup = Ce lien est abîmé : il ne dit pas combien de jetons étaient déjà placés.
position-link-board = Ce lien est abîmé : il ne désigne aucune grille de ce jeu.
position-number = Un tableur a changé ces coups en nombre : il en manque peut-être.
position-column-full = Le coup { $number } est en colonne { $column }, qui est déjà pleine.
position-game-over = Le coup { $number } vient après la fin de la partie.
position-not-allowed = Le coup { $number } n’est pas permis sur cette grille.
position-zero = Le coup { $number } est un 0, mais les colonnes vont de 1 à 7.
position-past-six = Le coup { $number } est trop grand : ici, les colonnes vont de 0 à 6.
position-not-a-column = Le coup { $number } est « { $written } », mais les colonnes vont de 1 à 7.
position-wrong-row = Le coup { $number } indique la rangée { $written }, mais ce jeton tombe en rangée { $row }.
board-row-length =
    La ligne { $line } a { $cells } { $cells ->
        [one] case
       *[other] cases
    }, mais une rangée en a 7.
board-row-count =
    Cette grille a { $rows } { $rows ->
        [one] rangée
       *[other] rangées
    }. Donne les 6, ou seulement celles qui ont des jetons.
board-missing-row = Il manque une rangée à cette grille.
board-wrong-size = La ligne { $line } ne va pas avec une grille de { $width } × { $height }.
board-cell-count =
    Cette grille a { $cells } { $cells ->
        [one] case
       *[other] cases
    }, mais une grille en a 42.
board-third-symbol = La ligne { $line } contient « { $symbol } », mais une grille n’a que deux sortes de jetons.
board-junk = La ligne { $line } a une case qui n’est ni un jeton ni vide.
board-floating = Le jeton en rangée { $row }, colonne { $column } n’a rien dessous.
board-opener-unknown = Cette grille ne montre pas si « { $one } » ou « { $other } » a commencé. Note X les jetons de qui a commencé, et O les autres.
board-opener-absent = Cette grille n’a aucun jeton « { $symbol } » : ils n’ont donc pas pu commencer.
board-mover-absent = Cette grille dit que c’est à « { $symbol } » de jouer, mais elle n’a aucun jeton de ce type.
board-several = Il y a plus d’une position ici, à partir de la ligne { $line }. Donnes-en une à la fois.
board-count = Les jetons sont à { $opener } contre { $other }, mais qui commence en a autant ou un de plus.
board-played-on = Aucune partie ne mène à cette grille : le jeu a continué après quatre alignés.
board-no-order = Aucune partie ne mène à cette grille : les joueurs n’ont pas pu jouer à tour de rôle.
board-too-many-orders = Aucun ordre de coups n’a été trouvé pour cette grille. Donne plutôt ses coups.

## The editor

editor-title = Créer une grille
editor-tap-to-add = Touche une colonne pour ajouter un jeton.
editor-tap-to-add-or-change = Touche pour ajouter un jeton, ou en changer un.
editor-tap-to-remove = Touche un jeton pour l’enlever.
editor-column-full = La colonne { $column } est pleine.
editor-to-move = À { colour } de jouer.
editor-who-is-next =
    { $discs ->
        [0] La grille est vide. Qui commence ?
       *[other] { $discs } chacun. À qui de jouer ?
    }
editor-won = { colour } a déjà gagné.
editor-drawn = La grille est pleine : match nul.
editor-too-few =
    Il manque { $discs } { $discs ->
        [one] jeton
       *[other] jetons
    } à { colour }.
editor-played-on = Le jeu a continué après une victoire.
editor-too-many-orders = Aucun ordre de coups n’a été trouvé pour cette grille.
editor-no-order = Aucune partie n’empile les jetons ainsi.
editor-disc-is = Rangée { $row }, colonne { $column } : { colour-lower }.
editor-removed = Jeton enlevé en rangée { $row }, colonne { $column }.
editor-pasted = Collé.
editor-cleared = Effacé.
editor-undone = Annulé.
editor-take-disc = Jeton { colour-lower }
editor-eraser = Gomme
editor-add = Ajouter un jeton { colour-lower } en rangée { $row }, colonne { $column }
editor-change = Changer le jeton { colour-lower } en rangée { $row }, colonne { $column }
editor-remove = Enlever le jeton { colour-lower } en rangée { $row }, colonne { $column }
editor-remove-top = Enlever le jeton du haut de la colonne { $column }
editor-best-move = Meilleur coup
editor-play = Jouer d’ici
editor-review = Analyse
editor-clear = Vider
editor-paste = Coller
editor-type = Taper une position
position-field = Des coups, un lien ou une grille
position-how = Tape les colonnes dans l’ordre où elles ont été jouées, ou colle-les.
position-discs =
    Cela fait { $discs } { $discs ->
        [one] jeton
       *[other] jetons
    }.
position-set-up = Placer
key-other-colour = Créer une grille : prendre l’autre couleur
key-remove = Créer une grille : enlever le jeton
key-paste = Créer une grille : coller

## Playing a friend far away

online-code-length = Un code a 8 lettres et chiffres, comme K7QM 2XPD.
online-code-character = Aucun code ne contient « { $character } ». Vérifie le code.
online-link-address = Ce n’est pas une adresse de serveur. Elle ressemble à https://example.org ou 192.168.1.5:4444.
online-link-no-code = Ce lien n’a pas de code après un #, ce n’est donc pas une invitation.
online-link-no-server = Un code seul ne dit pas sur quel serveur est la partie. Utilise le lien entier.
online-link-damaged = Ce lien est abîmé ou coupé. Demande à ton ami de le renvoyer.
online-link-own = C’est le lien pour ton ami. Envoie-le-lui, et tu en recevras un en retour.
online-link-old = Ce lien date de plus tôt dans la partie. Voici où elle en est.
online-link-differs = Les coups de ce lien ne sont pas ceux que tu as pour cette partie.
online-reaction-hello = Salut !
online-reaction-good-move = Bien joué !
online-reaction-wow = Waouh !
online-reaction-oops = Oups !
online-reaction-thinking = Je réfléchis…
online-reaction-good-game = Belle partie !
online-refusal-seat-taken = Les deux places sont prises, alors tu regardes.
online-refusal-withdrawn = Ton ami a retiré cette invitation.
online-refusal-not-seated = Seuls les deux joueurs peuvent faire ça.
online-refusal-no-opponent = Ton ami n’est pas encore là.
online-refusal-not-your-turn = Ce n’est pas ton tour.
online-refusal-column-full = Cette colonne est pleine. Choisis une autre colonne.
online-refusal-illegal-move = Ce coup n’est pas permis ici.
online-refusal-game-over = La partie est déjà finie.
online-refusal-game-not-over = La partie n’est pas encore finie.
online-refusal-late = La grille a changé avant, donc ça ne compte pas.
online-refusal-nothing-to-take-back = Tu n’as aucun coup à reprendre.
online-refusal-already-declined = Ton ami a déjà dit non.
online-refusal-not-asked = Personne n’a demandé à reprendre un coup.
online-refusal-not-organiser = Seule la personne qui organise peut faire cela.
online-refusal-not-in-tournament = Ce n’est pas possible dans un tournoi.
online-refusal-tournament-full = Ce tournoi est complet. Il a { $players } places.
online-refusal-tournament-over = Le tournoi est fini.
online-refusal-too-few-players = Il faut au moins deux joueurs pour un tournoi.
online-refusal-unknown-push-service = Ce serveur n’envoie pas de notifications au service de ton navigateur.
online-refusal-too-many-tournaments = Trop de tournois ont été créés depuis ton réseau. Attends une minute.
online-refusal-no-such-room = Aucune partie n’a ce code. Il est peut-être mal tapé, ou la partie a expiré.
online-refusal-damaged = La copie de cette partie sur le serveur est abîmée.
online-refusal-client-too-old = Cette version de Puissance 4 est trop ancienne pour le serveur. Recharge la page ou mets le programme à jour.
online-refusal-server-too-old = Le serveur est trop ancien pour cette version de Puissance 4. Demande à qui s’en occupe de le mettre à jour.
online-refusal-bad-message = Le serveur n’a pas pu lire un message.
online-refusal-unavailable = Les parties sont inaccessibles pour le moment.
online-refusal-cannot-store = Le serveur ne peut pas enregistrer les parties pour le moment. Préviens la personne qui s’en occupe.
online-refusal-too-large = Un message était plus long que ce que le serveur permet.
online-refusal-too-fast = Les messages sont arrivés plus vite que le serveur ne le permet.
online-refusal-too-slow = La connexion a mis trop de temps à indiquer sa partie.
online-refusal-not-reading = La connexion ne répond plus au serveur.
online-refusal-too-many-rooms = Trop de parties ont été lancées depuis ton réseau. Attends une minute.
online-refusal-too-many-wrong-codes = Trop de mauvais codes sont venus de ton réseau. Attends une minute.
online-refusal-too-many-watchers = Cette partie ne peut plus accueillir de spectateurs.
online-refusal-too-many-sockets = Trop de parties sont ouvertes sur ton réseau.
online-refusal-unknown = Le serveur a dit quelque chose que cette version de Puissance 4 ne comprend pas.
online-refusal-wrong-origin = Ce serveur n’accepte pas les joueurs de ce site. La personne qui s’en occupe peut l’autoriser avec --origin.
online-no-site =
    Ceci est un serveur de Puissance 4 sans page à lui.
    Pour rejoindre la partie, colle ce lien dans la fenêtre de Puissance 4, ou lance : connect4 play --join LINK
online-here = { $name } est là.
online-away = { $name } n’est pas là.
online-offline = Tu es hors ligne. Nouvel essai…
online-bad-certificate = Cet appareil ne fait pas confiance au certificat du serveur. Il a peut-être expiré, ou l’horloge d’ici est fausse.
online-back = Tu es de nouveau en ligne.
online-reacted = { $name } : { $reaction }
online-resigned = { $name } a abandonné.
online-take-back-sent = Tu as demandé à { $name } de te laisser reprendre ton coup.
online-take-back-declined = { $name } préfère continuer.
online-taken-back = Le coup a été repris.
online-rematch-sent = { $name } n’a pas encore répondu…
online-rematch-declined = { $name } ne veut pas d’autre partie.
online-no-coach = Pas de coach dans une partie à distance avec un ami. Tu pourras l’analyser après.
online-not-built = cette version n’a pas de jeu en ligne : compile-la avec --features online
online-cannot-reach = impossible de jouer sur { $server } : { $cause }
online-no-answer = le serveur ne répond pas
online-terminal-invitation = Envoie ce lien à ton ami, ou le code { $code }. On attend ton ami…
online-terminal-playing =
    Tu joues contre { $friend }. Tes jetons sont { $colour ->
        [blue] bleus
        [green] verts
        [red] rouges
        [purple] violets
        [orange] orange
       *[white] blancs
    }.
online-terminal-take-back-asked = { $name } demande à reprendre un coup. Tape oui ou non, ou continue à jouer.
online-terminal-come-back = Ta place est gardée. Pour y revenir : connect4 play --join '{ $link }'
online-terminal-send-link = Envoie ce lien à ton ami. Il le colle dans le jeu, ou le donne à connect4 play --join :
online-not-on-list = aucune partie de ta liste n’a le code { $code }
online-resign-first = cette partie est en cours : abandonne-la d’abord, pour que ton ami n’attende pas pour rien
online-remove-needs-force = quelque chose n’a pas été envoyé dans cette partie : ajoute --force pour la retirer quand même
online-terminal-help =
    1 à 7    lâcher un jeton dans cette colonne
    undo     demander à reprendre ton dernier coup
    resign   abandonner cette partie
    quit     partir pour l’instant, en gardant ta place
    hello, nice, wow, oops, hmm, gg   envoyer une réaction

## Friends far away, in the window and the page

online-invite = Inviter
online-title = Joue à distance
online-your-name = Ton nom
online-start = Inviter un ami
online-start-detail = Un lien à ouvrir, et vous jouez
online-start-needs-server = Donne d’abord l’adresse d’un serveur, plus bas
online-host = Héberger sur ce réseau
online-host-detail = Pour un ami sur le même Wi-Fi
online-by-links = Jouer par liens
online-by-links-detail = Chaque coup est un lien, sans serveur
online-have-code = J’ai un code
online-code-field = Code ou lien
online-code-how = Tape le code de ton ami, ou colle son lien.
online-open = Ouvrir
online-server = Serveur
online-games = Tes parties
online-remove = Retirer de la liste
online-remove-question = Quelque chose n’a pas été envoyé dans cette partie. Si tu la retires, ton ami ne le recevra jamais.
online-remove-anyway = Retirer quand même
online-keep = La garder
online-cannot-host = Cette fenêtre ne peut pas héberger de partie. Une autre le fait peut-être déjà, ou son port est pris.
online-no-local-network = Cet ordinateur n’est sur aucun réseau local, donc ton ami ne peut pas le joindre. Connecte-toi au Wi-Fi, puis héberge à nouveau.
online-connecting = Connexion…
online-unreachable = Cette partie est inaccessible
online-seat-kept = Ta place est gardée jusqu’à ce que tu la retires.
online-waiting = On attend ton ami…
online-move-meanwhile = Tu peux déjà jouer le premier coup.
online-invited = Un ami t’invite à jouer
online-invited-by = { $name } t’invite à jouer
online-join = Entrer
online-send-link = Envoyer le lien
online-show-invitation = Montrer l’invitation
online-send-move = Envoyer ton coup
online-move-then-send = Joue ton coup, puis envoie-le à ton ami.
online-send-again = Renvoyer le lien
online-picture = Un code QR du lien
online-you = Toi
online-card-here = Là
online-card-away = Pas là
online-card-by-links = Par liens
online-card-empty = Pas encore là
online-card = { $name }, { $status }, { count-wins }
online-offline-playing = Tu es hors ligne. Tes coups seront envoyés à ton retour.
online-offline-clock = Tu es hors ligne, et la pendule tourne. Nouvel essai…
online-offline-unsent = Tu es hors ligne. Ton coup est enregistré, mais pas encore envoyé.
online-server-away = Le serveur ne répond pas. Nouvel essai…
online-watching = Tu regardes.
online-watchers =
    { $count } { $count ->
        [one] personne regarde
       *[other] personnes regardent
    }.
online-take-back-asked = { $name } demande à reprendre un coup.
online-rematch-asked = { $name } veut rejouer. Et toi ?
online-last-game = La dernière partie est finie. { $result }
online-leave = Quitter
online-react = Réagir
online-resign = Abandon
online-resign-question = Abandonner cette partie ? Ton ami la gagne.
online-give-up = Abandonner
online-play-on = Continuer
online-row-turn = À toi
online-row-their-turn = À ton ami
online-row-asked = Attend ta réponse
online-row-unsent = Ton coup n’est pas encore envoyé
online-row-withdrawing = Pas encore retirée
online-row-result = Voir le résultat
online-banner = { $name } · { $state }
online-window-title = ({ $games }) À toi · { $title }
clock-title = Pendule
clock-two-players = À deux, avec pendule
clock-none = Sans pendule
clock-days = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
    }
clock-days-each = { $time } par coup
clock-minutes = Pendule { $clock }
clock-how = 3 + 2, c’est trois minutes chacun, et deux secondes de plus à chaque coup.
clock-play = Jouer
clock-out-of-time = { $name } n’a plus de temps.
clock-hours = { $hours } h { $minutes } min
clock-face = Il reste { $time } à { $name }
clock-seconds-left = { $seconds ->
    [one] Plus que { $seconds } seconde
   *[other] Plus que { $seconds } secondes
    }
online-options = Grille et pendule
online-options-done = Terminé
online-setup = { $board } · { $clock }
online-friend-starts = Mon ami
online-nudge = Envoyer le lien à { $name }
online-nudge-message = J’ai joué dans notre partie de { title }, à toi : { $link }
online-alerts-on = Me prévenir à mon tour
online-alerts-off = Ne plus me prévenir
online-alerts-refused = Ce navigateur n’autorise pas les notifications du jeu.
tournament-title = Tournoi
tournament-new = Organiser un tournoi
tournament-new-detail = Pour une classe ou un club
tournament-create = Créer le tournoi
tournament-rounds = Rondes
tournament-round = Ronde { $round } sur { $rounds }
tournament-games-left = Parties en cours : { $games }
tournament-next-round = Prochaine ronde dans { $seconds } s
tournament-needs-players = En attente du retour des joueurs
tournament-over = Classement final
tournament-standings = Classement
tournament-players = Joueurs : { $players }
tournament-standing = Place { $place }, { $name }, points : { $points }
tournament-step = Place { $place } : { $names }
tournament-board = { $one } contre { $two }. { $state }
tournament-start = Lancer la première ronde
tournament-you-are-in = C’est bon, tu participes ! Ta première partie arrivera ici toute seule.
tournament-you-wait = Ta prochaine partie arrivera ici toute seule.
tournament-you-sit-out = Tu ne joues pas cette ronde, et tu gagnes un point.
tournament-you-removed = L’organisateur a retiré ton inscription.
tournament-settled = Le tournoi a tranché cette partie.
tournament-you-missed = Tu as manqué une partie. Tu rejoueras quand tu auras dit que tu es de retour.
tournament-come-back = Je suis de retour
tournament-play-too = Jouer aussi
tournament-to-game = Aller à ta partie
tournament-review = Revoir tes parties
tournament-save = Enregistrer les résultats
tournament-stop = Arrêter avant la fin
tournament-end-question = Finir le tournoi maintenant, pour tout le monde ? Les parties en cours comptent comme nulles.
tournament-end = Terminer le tournoi
tournament-leave-question = Quitter le tournoi ? Tu gardes tes points, et tu peux revenir.
tournament-leave = Quitter le tournoi
tournament-player-name = Nom du joueur
tournament-rename = Changer le nom
tournament-remove = Retirer du tournoi
tournament-settle = Trancher cette partie
tournament-settle-how = La partie se termine aussitôt, avec le résultat que tu choisis.
tournament-settle-win = Victoire de { $name }
tournament-settle-draw = Match nul
tournament-terminal-made = Les joueurs ouvrent ce lien, ou tapent le code { $code }.
tournament-terminal-resume = Le tournoi continue. Pour y revenir : `connect4 tournament --resume { $code }`
tournament-terminal-come-back = Appuie sur Entrée pour jouer la prochaine ronde.
tournament-terminal-help =
    start          lancer la première ronde
    settle N 1     donner la grille N au premier joueur
    settle N 2     la donner au second
    settle N =     la déclarer nulle
    rename N NAME  renommer le joueur N
    remove N       retirer le joueur N
    end            finir le tournoi maintenant
    quit           partir en le laissant continuer

## The page, before the game has arrived

page-loading = Chargement de Puissance 4…
page-column = Colonne { $column }
page-placed = Un jeton est tombé en rangée { $row }, colonne { $column }.
page-replied = L’ordinateur a mis un jeton en rangée { $row }, colonne { $column }.
page-grid = La grille, de haut en bas
page-reload = Recharger
page-no-webgl = Ce jeu a besoin de WebGL 2, que ce navigateur ne propose pas. Active l’accélération matérielle dans ses réglages, ou essaie un autre navigateur.
page-no-download = Le jeu n’a pas pu être téléchargé. Vérifie ta connexion, puis recharge la page.
page-no-start = Le jeu n’a pas pu démarrer. Mets ton navigateur à jour, ou essaies-en un autre.
page-stopped = Le jeu s’est arrêté. Recharge la page pour reprendre où tu en étais.
