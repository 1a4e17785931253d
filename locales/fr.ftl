# French. Model-translated from en.ftl, whose comments explain the messages.

language-name = Français
action = Action
action-does = Action : { $label }
bar-up = Haut
bar-down = Bas
bar-select = Choisir
bar-play = Jouer
bar-before = Avant
bar-next = Après
bar-begin = Commencer
bar-show-all = Tout voir
bar-read-the-ending = Lire la fin
bar-more = Suite
bar-finish = Finir
bar-skip = Passer
bar-more-options = Autres choix
bar-any-button = Un bouton
bar-hold-for-menu = Maintenir : menu
bar-any-button-or-hold = Un bouton · maintenir : menu
bar-this-way-up = C’est droit
bar-turn = Tourner
back = Retour
continue = Continuer
menu = Menu
cancel = Annuler
delete = Effacer
on = Oui
off = Non
guest = Anonyme
percent = { $percent } %
saves = { $count ->
    [one] { $count } sauvegarde
   *[other] { $count } sauvegardes
}
menu-resume = Reprendre
inventory = Inventaire
start-over = Recommencer
menu-read-again = Relire cette page
history = Pages lues
endings = Fins
credits = Générique
menu-undo = Annuler le dernier pas
library = Bibliothèque
players = Joueurs
settings = Réglages
menu-test = Tester la console
power-off = Éteindre
menu-quit = Quitter
menu-earlier-runs = Récupérer une ancienne partie
library-title = Choisis une histoire
library-title-for = Choisis une histoire, { $name }
library-plug-in = Branche une clé USB pour plus de jeux.
library-on-a-console = Sur une console, les clés USB ajoutent des jeux.
library-drop = Ou dépose ici le dossier, le zip ou le fichier d’un jeu.
library-open = Ouvrir un jeu…
library-open-detail = Un zip ou un fichier d’histoire. Rien n’est envoyé.
library-reading = Lecture de la clé USB…
library-empty-stick = Une clé USB est branchée, mais sans game.json ni autre histoire, même dans un zip.
library-nothing-dropped = Il n’y a pas de jeu dans ce que tu as ouvert.
library-folder = { $count ->
    [one] Un dossier de { $count } histoire
   *[other] Un dossier de { $count } histoires
}
library-underway = Reprendre
library-will-not-load = Ne s’ouvre pas. Choisis-le pour savoir pourquoi.
library-hidden = Un adulte a rangé ce jeu pour le moment.
library-too-many-files = Un jeu partage son dossier avec plus de 120 000 fichiers : certains peuvent être oubliés.
library-broken-stick = Le jeu de cette clé ne s’ouvre pas. La bibliothèque dit pourquoi.
summary-pages = { $count ->
    [one] { $count } page
   *[other] { $count } pages
}
summary-minutes = environ { $minutes } min
summary-endings = { $found ->
    [one] { $found } fin sur { $total }
   *[other] { $found } fins sur { $total }
}
summary-author = Par { $author }
summary-warnings = Contient : { $warnings }
fault-title = Ce jeu ne s’ouvre pas
fault-place = Ligne { $line }, colonne { $column }
fault-new-errors = { $count ->
    [one] Le jeu a { $count } nouvelle erreur
   *[other] Le jeu a { $count } nouvelles erreurs
}
opening-welcome-back = Te revoilà, { $name } !
opening-someone-else = Quelqu’un d’autre joue
opening-died = La dernière fois, ton histoire a fini trop tôt.
opening-try-again = Réessayer
opening-from-the-beginning = Repartir du début
opening-warnings-title = Avant de commencer
opening-warnings = Il y a des avertissements pour « { $title } ».
opening-play-it = Jouer
opening-another-story = Choisir une autre histoire
opening-spell-a-name = Écrire un nom
resumed-earlier = Le jeu a changé et ta page n’existe plus : tu reprends un peu plus tôt.
resumed-afresh = Le jeu a changé et tes pages n’existent plus : il repart du début.
option-needs = Il faut : { $needs }
option-locked = Bloqué
page-too-long = La suite de cette page est trop longue pour s’afficher.
page-health-low = Ta santé est basse !
page-carrying = Sur toi : { $items }
roll-target = Fais { $target } ou plus avec un dé à { $sides } faces.
roll-at-most = Fais { $face } ou moins, sur { $sides }.
roll-secret = Plus le résultat est petit, mieux c’est.
roll-opposed = Fais plus que ton adversaire.
roll-marker = Le curseur doit s’arrêter dans le vert.
roll-secret-marker = Plus c’est vert, mieux c’est.
roll-adds = { $what } ajoute { $amount }.
roll-takes-away = { $what } retire { $amount }.
roll-your-opponent = Ton adversaire
chance = { $word } : { $percent } % de chances de gagner.
chance-impossible = Impossible
chance-long-shot = Très peu probable
chance-unlikely = Peu probable
chance-even = Tout peut arriver
chance-likely = Probable
chance-very-likely = Très probable
chance-certain = Certain
roll-fatal = Si tu échoues, ton histoire s’arrête !
roll-damage = { $damage ->
    [one] Si tu échoues, tu perds { $damage } point de santé.
   *[other] Si tu échoues, tu perds { $damage } points de santé.
}
roll-stage = Manche { $number } sur { $total }
throw-you = Toi
throw-opponent = Adversaire
throw-you-need = Il te faut
throw-or-more = { $target } ou plus
throw-win = Gagné
throw-lose = Perdu
throw-success = Réussite
throw-failure = Échec
throw-tie = Égalité : perdu
throw-sum = Tu as fait { $sum }.
throw-sum-against = Tu as fait { $sum }, contre { $other }.
throw-sum-against-target = Tu as fait { $sum }, il fallait { $target }.
throw-sum-against-at-most = Tu as fait { $sum }, il fallait { $face } ou moins.
closing-the-end = Fin
closing-chapter = Fin du chapitre
closing-death = Ton histoire s’arrête ici
closing-new-ending = Une nouvelle fin !
closing-found-all = { $total ->
    [one] Tu as trouvé { $total } fin, la seule.
   *[other] Tu as trouvé les { $total } fins.
}
closing-found = { $found ->
    [one] Tu as trouvé { $found } fin sur { $total }.
   *[other] Tu as trouvé { $found } fins sur { $total }.
}
closing-try-again-from = Réessayer depuis « { $place } »
closing-try-again-safe = Réessayer depuis le dernier lieu sûr
closing-try-again-earlier = Réessayer d’un peu plus tôt
closing-from-the-beginning = Depuis le tout début.
closing-read-your-story = Lire ton histoire
banner-end = FIN
banner-good = FIN HEUREUSE
banner-bad = FIN TRISTE
banner-neutral = FIN NEUTRE
banner-death = PARTIE PERDUE
inventory-empty = Tu n’as encore rien sur toi.
sheet-empty = Il n’y a encore rien ici.
sheet-empty-text = Rien pour l’instant.
history-empty = Tu en es encore à la première page.
history-order = La dernière page lue est en haut.
whole-story = Ton histoire
whole-story-note = Choisis une page pour la lire.
endings-note = Tu en as trouvé { $found } sur { $total }.
endings-found = Trouvée
endings-not-found = À trouver
earlier-runs = Anciennes parties
earlier-runs-note = Choisis celle à reprendre. Ta partie en cours est gardée aussi.
earlier-runs-steps = Après { $count } pas
players-title = Qui joue ?
players-note = Chaque joueur a ses sauvegardes.
players-current = En jeu
players-new = Nouveau joueur
players-remove = Retirer { $name }
players-rename = Renommer { $name }
players-go-on-as = Continuer comme { $name }
players-name-taken = Quelqu’un s’appelle déjà { $name }. Choisis un autre nom.
name-title = Comment t’appelles-tu ?
name-hyphen = Tiret
name-space = Espace
name-done = Fini
name-more = Plus
name-hint = Suis ta lettre : trois appuis suffisent. Dans « Plus » : Effacer, espace et accents.
start-over-title = Recommencer ?
start-over-note = Tu gardes les fins trouvées, et le menu permet de récupérer cette partie.
start-over-no = Garder ma page
remove-title = Retirer ce joueur ?
remove-note = { $name } perdra ses sauvegardes et ses fins, dans tous les jeux.
remove-no = Garder
remove-yes = Retirer
clear-title = Effacer les sauvegardes ?
clear-note = Tous les joueurs perdront leurs sauvegardes et leurs fins, dans tous les jeux.
clear-no = Les garder
clear-yes = Tout effacer
clear-is-kept = Tu pourras les récupérer jusqu’au prochain effacement.
clear-loses-saves = Les sauvegardes effacées la dernière fois seront perdues pour de bon.
clear-loses-player = Le dernier joueur retiré, { $name }, disparaîtra pour de bon.
power-off-title = Éteindre ?
power-off-note = La prochaine fois, tu pourras reprendre à la même page.
power-off-no = Ne pas éteindre
farewell-title = Au revoir
farewell = Attends dix secondes, puis débranche.
rotation-title = Où est le haut ?
rotation = Appuie sur Action jusqu’à ce que la flèche pointe en haut, puis sur 2.
settings-in-a-terminal = Ceux du son, des lumières et de l’écran valent pour la fenêtre, qui partage ces réglages.
settings-personal = Lecture à voix haute, taille du texte, contraste et annulation ne changent que pour { $name }.
setting-read-aloud = Lire à voix haute
setting-text-size = Taille du texte
setting-high-contrast = Contraste élevé
setting-narration-volume = Volume de la voix
setting-sound-volume = Musique et effets
setting-light-brightness = Éclat des lumières
setting-reduced-motion = Moins d’animations
setting-typewriter = Lettre par lettre
setting-show-chance = Voir les chances
setting-undo = Droit d’annuler
setting-dim = Assombrir au repos
setting-second-chances = Deuxième chance
setting-volume = Volume
setting-volume-limit = Volume maximal
setting-rotation = Sens de l’écran
setting-language = Langue / Language
setting-current = Actuel
setting-never = Jamais
setting-minutes = { $minutes } min
typewriter-story = Selon le jeu
typewriter-slow = Lent
typewriter-medium = Moyen
typewriter-fast = Rapide
volume-note = Sur toute page, maintiens Action et appuie sur 1 pour baisser le son, ou 3 pour le monter.
volume-changed = Volume { $percent } %
volume-loudest = Volume { $percent } %, le maximum
settings-download-backup = Télécharger une copie
settings-load-backup = Charger une copie
settings-clear = Effacer les sauvegardes
settings-damaged = Les réglages étaient abîmés : certains ont pu changer.
settings-later = Les réglages viennent d’une version plus récente : tes changements sont gardés à part.
grown-ups = Pour les adultes
gate-title = Demande à un adulte
gate-code = Code : { $typed }
gate-reset-title = Tape le numéro de secours du manuel
gate-new-code-title = Choisis un code à quatre chiffres
gate-forgot = Oublié
gate-wrong = Ce n’est pas la réponse : rien n’a changé.
code-set = Créer un code
code-change = Changer le code
code-remove = Retirer le code
code-detail = Il est demandé à la place du calcul.
code-removed = Le code est retiré.
code-changed = Le code est maintenant { $code }.
sleep-timer = Minuterie
sleep-timer-note = Une fois le temps écoulé, le jeu s’arrête au bout de la page.
sleep-timer-left = Encore { $minutes } min
sleep-timer-minutes = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}
sleep-title = L’heure du repos
sleep = C’est tout pour le moment. Ta page est gardée, et l’histoire t’attendra.
hide-games = Cacher des jeux
hide-from-whom = À qui ? Un nouveau joueur part de la liste d’Anonyme.
hide-count = { $count ->
    [one] { $count } caché
   *[other] { $count } cachés
}
hide-title = Jeux pour { $name }
hide-note = Choisis un jeu pour le cacher ou le montrer à nouveau.
hide-hidden = Caché
hide-shown = Visible
save-previous-copy = La dernière sauvegarde était abîmée : la précédente la remplace.
save-unreadable = La sauvegarde est illisible : voici une nouvelle partie.
save-later = La sauvegarde est illisible : elle vient d’une version plus récente. Elle est gardée, et voici une nouvelle partie.
save-adopted = On dirait une version modifiée d’un jeu auquel tu as joué : ta sauvegarde y a été copiée.
save-failed = Impossible de sauvegarder : { $cause }. Tu peux continuer à jouer.
saves-unchanged = Impossible de modifier les sauvegardes : { $cause }.
disk-full = le disque est plein
disk-read-only = le disque est en lecture seule
disk-silent = le disque ne répond pas
disk-says = le disque dit « { $error } »
cleared-saves = Sauvegardes effacées. Tu peux les récupérer dans Réglages jusqu’au prochain effacement.
cleared-player = Tu as retiré { $name }. Tu peux récupérer ce joueur dans Joueurs jusqu’au prochain effacement.
restore-saves = Récupérer les sauvegardes
restore-player = Récupérer { $name }
restored-saves = Les sauvegardes sont de retour.
restored-player = { $name } est de retour. Choisis son nom dans Joueurs pour reprendre ses parties.
backup-loaded = La copie est chargée : { $outcome }
backup-not-loaded = Le fichier { $file } n’a pas été chargé, et rien n’a changé : { $cause }.
merged = { $added ->
    [one] { $added } sauvegarde ajoutée, { $changed } { $changed ->
        [one] fusionnée
       *[other] fusionnées
    }, { $unchanged } déjà là.
   *[other] { $added } sauvegardes ajoutées, { $changed } { $changed ->
        [one] fusionnée
       *[other] fusionnées
    }, { $unchanged } déjà là.
}
merged-advice = Quand il y avait deux parties, la plus courte est dans « { $row } ».
about = À propos de la console
about-independent = dm-console est un micrologiciel indépendant. Ce n’est pas le Dungeon Mastron officiel.
back-up = Faire une copie sur clé
restore = Restaurer depuis une clé
restore-note = Ses sauvegardes s’ajoutent à celles de la console. Rien n’est perdu.
restore-unusable = Impossible de l’utiliser : { $cause }.
save-a-report = Écrire un rapport sur clé
no-stick-title = Il n’y a pas de clé
no-stick-to-write = Branche une clé USB et réessaie. Si elle contient des jeux, ils resteront intacts.
no-stick-to-read = Branche la clé USB qui contient la copie, et réessaie.
no-backup-title = Il n’y a pas de copie
no-backup = Une copie est un fichier zip à la racine de la clé, pas dans un dossier.
no-answer = La console n’a pas réussi. Essaie encore.
writing-title = Écriture sur la clé
writing = Ne retire pas la clé et n’éteins pas.
written-title = C’est sur la clé
written = Le fichier s’appelle { $file }. Tu peux retirer la clé.
not-written-title = L’écriture a échoué
not-written = Impossible d’écrire sur la clé : { $cause }. Tes sauvegardes sont intactes.
test-note = Choisis un élément pour voir comment le réparer.
test-good = OK
test-red = Lumières rouges
test-orange = Lumières orange
test-blue = Lumières bleues
test-green = Lumières vertes
test-lights-detail = Allumées quand tu es sur cette ligne. Sinon, vérifie leur fil et leur sens.
test-chime = Jouer un carillon
voice-on = La lecture à voix haute est activée. Maintiens Action cinq secondes pour l’arrêter.
voice-off = La lecture à voix haute est désactivée.
voice-button = Bouton { $button } :
voice-button-locked = Le bouton { $button } est bloqué :
voice-needs = Il faut { $needs }
voice-rolled = Tu as fait { $face }
voice-rolled-total = Tu as fait { $face }, soit { $total } en tout
voice-opponent-rolled = Ton adversaire a fait { $face }, soit { $total } en tout
voice-needed = Il te fallait { $target }
voice-needed-at-most = Il te fallait { $face } ou moins
voice-damage = { $damage ->
    [one] Tu perds { $damage } point de santé
   *[other] Tu perds { $damage } points de santé
}
voice-minus = moins
voice-times = fois
story-go-back = Revenir
story-play-again = Rejouer
story-all-locked = D’ici, tous les chemins sont bloqués.
story-missing-from-game = Les pages qui devraient suivre manquent dans le jeu.
story-missing-from-story = Les pages qui devraient suivre manquent dans l’histoire.
story-nothing-to-do = Tu ne peux rien faire ici.
story-health = Santé
story-strength = Force
story-luck = Chance
story-bonus = Bonus
story-roll = Lancer
story-fight = Combattre
story-rolled = Lancer de { $faces } : { $verdict }
story-rolled-against = Lancer de { $own } contre { $other } : { $verdict }
story-succeeded = réussite
story-failed = échec
story-to-be-continued = À suivre…
story-next-chapter = Continuer avec « { $title } »
story-chapter-again = Rejouer ce chapitre
story-saga-again = Repartir du premier chapitre
story-qualities = Atouts
story-hand = Occasions
story-draw = Piocher une carte
story-discard = Défausser
story-travel = Voyager
story-perhaps-not = Plutôt pas
story-onwards = En avant
story-rare-success = Une réussite rare !
story-where-to = Où aller ?
story-which-one = Que choisis-tu ?
story-chance = { $percent } % de chances
story-broken-element = Ce passage ne marche pas, alors continue sans lui : { $cause }
story-needs-visit = visiter { $place }
story-needs-none = zéro { $name }
story-needs-at-most = au plus { $amount }
story-needs-exactly = exactement { $amount }
story-needs-other = tout sauf { $amount }
story-level-of = { $level } sur { $most }
story-to-next-level = Encore { $points } pour atteindre le niveau { $level }.
story-grew = { $name } : un peu plus.
story-slipped = { $name } : un peu moins.
story-gained = Tu as gagné { $difference } × { $name } (total : { $level }).
story-lost = Tu as perdu { $difference } × { $name } (total : { $level }).
story-rose = { $name } : tu montes à { $level }.
story-fell = { $name } : tu descends à { $level }.
label-memory = Souvenir
label-echo = Écho
label-artifact = Artéfact
label-whisper = Murmure
label-warning = Attention
label-note = Note
label-version = Version
label-board = Carte
label-free-space = Place pour les sauvegardes
label-last-update = Dernière mise à jour
label-updated = La console est à jour
label-update-failed = La mise à jour a échoué
label-display = Écran
label-buttons = Boutons
label-lights = Lumières
label-sound = Son
label-saves = Sauvegardes
label-power = Alimentation
label-video = Vidéo
label-voice = Voix
terminal-whose-game = { $title } · { $name } joue
terminal-default-name = Laisse vide pour t’appeler { $name }.
terminal-type-name = Tape un nom puis Entrée, ou q pour revenir.
terminal-type-answer = Tape la réponse puis Entrée, ou q pour revenir.
terminal-press-enter = Appuie sur Entrée pour continuer
terminal-type-number = Tape un numéro
terminal-ask = { $wanted }, ou q pour quitter.
terminal-ask-or-back = { $wanted }, b pour revenir, ou q pour quitter.
terminal-ask-or-menu = { $wanted }, m pour le menu, ou q pour quitter.
terminal-is-locked = Ce choix est bloqué.
terminal-no-such-number = Ce numéro n’est pas dans la liste.
terminal-locked = bloqué
terminal-more = suite
key-go-on = Entrée continuer
key-back = Échap retour
key-skip = Une touche passer
key-more = Espace suite
key-choose = 1–9 ou ↑↓ Entrée choisir
key-menu = m menu
key-quit = q quitter
key-earlier = ← avant
key-typing-off = t texte d’un coup
key-typing-on = t lettre par lettre
web-keys = Touches : 1, 2, 3 et Espace
web-action-goes-on = Action pour continuer.
web-rolling = Les dés roulent.
web-action-rolls = Action pour lancer : { $prompt } { $stakes }
keywords-combat = combat combattre combattez combattent combattons combattu combattait bataille bagarre duel
keywords-danger = danger dangereux dangereuse menace menacent menaçant menaçante péril périlleux périlleuse
keywords-dragon = dragon dragonne dragonneau dragonneaux
keywords-sanctuary = repos reposer refuge abri sanctuaire
keywords-victory = victoire victorieux victorieuse triomphe triompher triomphez triomphant triomphante vainqueur
keyword-endings = s
