input-standard = entrée standard
input-twice = elle ne se lit qu’une fois, donc ne donnez - que pour un seul fichier
input-no-terminal = les mots viennent de l’entrée standard, et il n’y a pas de terminal où lire les coups ; mettez les mots dans un fichier
input-unsaved = son contenu n’a pas pu être enregistré

output-cannot-write = impossible d’écrire { $path }
output-own-data = Letrado y garde ses propres données ; choisissez un autre nom
output-other-kind = ce fichier n’est pas { $what } de Letrado, et il serait perdu. Choisissez un autre nom, ou ajoutez --force pour le remplacer
output-no-export = un historique exporté
output-no-strategy = un arbre de stratégie
output-no-worksheet = une fiche
output-no-app = la version en un seul fichier
output-no-man-page = une page de manuel
output-more-games =
    { $n ->
        [one] il contient { $n } partie absente de votre historique. Pour l’ajouter, utilisez --import. Pour remplacer le fichier et la perdre, ajoutez --force
       *[other] il contient { $n } parties absentes de votre historique. Pour les ajouter, utilisez --import. Pour remplacer le fichier et les perdre, ajoutez --force
    }
output-more-records = il contient des réponses d’entraînement, des amis ou des chiffres qui manquent à votre historique. Pour les ajouter, utilisez --import. Pour remplacer le fichier et les perdre, ajoutez --force
output-unreadable = il contient des données abîmées ou d’une version plus récente, qui seraient perdues. Choisissez un autre nom, ou ajoutez --force pour le remplacer
output-beside-json = --json et - iraient tous deux sur la sortie standard ; retirez-en un
output-no-folder = son dossier n’existe pas

site-one-file = L’application est dans { $path } ({ $megabytes } Mo). Ouvrez ce fichier dans un navigateur.
site-folder = Le site est dans { $path }. Copiez ce dossier chez n’importe quel hébergeur.
site-not-a-folder = '{ $path }' désigne un fichier, et un site est un dossier. Pour avoir toute l’application dans ce fichier, ajoutez --single-file
site-other-files = le dossier contient d’autres fichiers ; choisissez-en un nouveau ou vide, ou ajoutez --force pour écrire parmi eux
site-other-file = le fichier { $file } n’est pas à Letrado ; déplacez-le, ou ajoutez --force pour le remplacer

serving-at = Letrado est à l’adresse { $url }
serving-network = Les autres appareils de votre réseau peuvent utiliser { $url }
serving-class =
    Pour une classe, ouvrez { $url }class.html
    Ctrl-C pour arrêter.
serving-no-browser = Aucun navigateur n’a pu être ouvert : copiez-y l’adresse vous-même.
serving-cannot-listen = impossible d’écouter sur { $address }
serving-not-a-database = --database : donnez postgres://… ou sqlite:FICHIER
serving-no-rooms = { $cause } Les salles ne marcheront pas, mais le jeu en solo, oui.

worksheet-no-words = aucun mot ne convient : une grille prend des mots de 2 à 24 lettres
worksheet-drawn = { $drawn } des { $all } mots ont été tirés ; un autre --seed en tire d’autres
worksheet-misfits = pas de place pour : { $words }
worksheet-easiest = la feuille a les { $n } plus faciles des { $all } mots illustrés
worksheet-unpictured = laissés de côté faute d’image : { $words }
worksheet-no-pictures = aucun mot n’a d’image, et les lecteurs débutants en ont besoin ; vérifiez --lang
worksheet-not-pdf = la feuille est une page web : nommez-la FICHIER.html, ouvrez-la dans un navigateur, et imprimez-la en PDF

linked-some-words = mots qui conviennent à ce jeu : { $some } sur { $all }
linked-long = le lien a { $length } caractères : c’est trop pour un code QR et pour certaines messageries

argument-sizes = la réponse a { $answer } lettres et l’essai { $guess }
argument-not-plain = '{ $text }' : une grille ne prend que des lettres
argument-not-a-letter = '{ $text }' : '{ $sign }' n’est pas une lettre
argument-too-long = '{ $text }' : il a plus de { $most } caractères
argument-no-letters = '{ $text }' : il n’a pas de lettres
argument-refused = '{ $text }' : { $cause }
argument-no-colon = '{ $text }' : donnez l’essai, un deux-points et ses marques, comme dans carte:-Y--G
argument-not-marks = '{ $text }' : les marques sont G, Y et - (ou des carrés, gyb ou 210), comme dans carte:-Y--G
argument-mark-count = '{ $text }' : donnez une marque par lettre, comme dans carte:-Y--G
argument-no-lives = les erreurs épuisent les { $usual } vies habituelles ; donnez celles qui restent avec --lives
argument-guess-length = --length : les essais ont de { $least } à { $most } lettres
argument-not-bundled = Letrado n’a pas de liste pour la langue '{ $lang }' : utilisez --lang avec l’une de celles-ci : { $codes } ; ou donnez vos mots avec --words FICHIER (--answers FICHIER pour les conseils sur une grille)
argument-no-theme = --theme '{ $text }' n’est aucun de ceux-ci : { $themes }
argument-boards = { $boards } grilles demandent --word { $boards } fois
argument-daily-length = --length ne peut pas changer les mots de --daily
argument-too-early = --daily : le premier jeu est celui du 2026-01-01
argument-lives-length = --length va de 3 à 12 avec --style lives
argument-grid-length = --length va de 3 à 12 sur une grille
argument-board-count =
    { $n ->
        [one] '{ $text }' : donnez les marques de { $n } grille, comme pour le premier essai
       *[other] '{ $text }' : donnez les marques de { $n } grilles, séparées par des virgules, comme dans carta:-Y---,G---- ; laissez vides celles d’une grille résolue
    }
argument-board-open = '{ $text }' : la grille { $n } n’a pas de marques, mais aucun essai précédent ne l’a résolue
argument-answer-count = '{ $text }' : donnez 1, 2 ou 4 réponses, séparées par des virgules

advice-language-taken = Ces essais ne sont pas tous du portugais : c’est donc la liste de --lang { $lang } qui a servi.
advice-other-language = Ces essais ne sont pas tous des mots de '{ $usual }'. Vouliez-vous dire { $flags } ?
advice-or = ou
advice-unfit-answers = --answers : mots écartés pour une espace, un trait d’union ou une apostrophe : { $n }
advice-one-length = Choisissez-en une, par les mots que vous donnez ou avec solve --length.
advice-more-memory = Augmentez --memory, ou baissez --threads.
advice-unfinished = Le premier mot, { $answer }, est la réponse. Aucun essai ne l’a encore trouvée.
advice-no-game = aucune partie n’est encore finie ; jouez-en une, ou donnez une réponse et ses essais
advice-own-words = la dernière partie utilisait vos propres mots ; indiquez leur fichier avec --answers
advice-words-on-a-grid = --words va avec --hangman ; pour une grille, ajoutez --answers et --guesses
advice-elsewhere = Un autre site peut avoir d’autres réponses. Pour ses parties, ajoutez --elsewhere.
advice-elsewhere-game = --elsewhere demande la réponse et les essais de cette partie

progress-parts = { $done } sur { $of }
progress-best = { $done } sur { $of } ; meilleur jusqu’ici : { $word }, { $total }

solve-summary = { $first } : { $guesses } pour { $answers }, { $mean } en moyenne
solve-guesses =
    { $n ->
        [one] { $n } essai
       *[other] { $n } essais
    }
solve-answers =
    { $n ->
        [one] { $n } réponse
       *[other] { $n } réponses
    }
solve-familiar = Seuls des mots courants ont servi d’essais.
solve-proved = Prouvé : aucune stratégie ne fait mieux.
solve-proved-opener = Prouvé : aucune stratégie ne fait mieux avec cette ouverture.
solve-unproved = Non prouvé : la recherche a été arrêtée, et voici son meilleur résultat.
solve-no-other-opener = Prouvé : aucune autre ouverture n’a de stratégie.
solve-proved-top = Prouvé : aucune autre ouverture ne fait mieux que celles-ci.
solve-unproved-top = Non prouvé : la recherche a été arrêtée, et voici ses meilleurs résultats.
solve-unlisted = --first : '{ $word }' n’est pas dans les listes
solve-over-list = --tree écraserait la liste { $path }
solve-stopped = Arrêté : les mots restants ont été joués par la référence, et leurs bornes sont larges.
solve-columns = taille     mots   gagnés          référence  au plus
solve-row-all = tous
solve-row-proved = prouvé
solve-legend =
    Avec { $lives }. La référence prend toujours la lettre présente dans le plus de mots.
    Aucune stratégie ne gagne plus que le dernier chiffre ; là où Letrado l’atteint, il est prouvé que c’est le mieux.

arena-cannot-start = impossible de lancer { $program }
arena-silent = pas de réponse en { $seconds } s. Le robot vide-t-il sa sortie à chaque ligne ? --patience lui laisse plus de temps
arena-ended = le robot s’est arrêté sans répondre
arena-game = partie { $number } ({ $word })
arena-line = ligne { $number } ({ $line })
arena-refused = le robot a répondu '{ $answer }' : { $cause }
arena-guesses = Victoires : { $wins } sur { $games }, avec { $mean } essais en moyenne et { $total } au total.
arena-misses = Victoires : { $wins } sur { $games }, avec { $mean } erreurs en moyenne et { $total } au total.
arena-lost = perdu
arena-worst = Les pires : { $words }
arena-no-optimum = Il n’y a pas d’optimum pour comparer : il n’a pas été prouvé avec le temps et la mémoire donnés, ou aucune stratégie ne gagne toutes les parties.
arena-coach-wins = Letrado en gagne { $best }, et le robot { $wins }.
arena-no-coach = Letrado n’a pas fini ses propres parties à temps, il n’y a donc rien à comparer. --seconds lui laisse plus de temps.
arena-optimum-wins = L’optimum prouvé gagne toutes les parties, en { $best } essais.
arena-optimum = L’optimum prouvé est de { $best } : { $fewer } de moins, soit { $each } par partie.

checked-file = Fichier :
checked-format = Format :
checked-hangman = Pendu :
checked-termo = Termo :
checked-limit = Limite :
checked-unsure = Doute :
checked-plain-list = liste
checked-encoding = encodage { $name }
checked-separator = séparateur { $sign }
checked-sheet = feuille { $name }
checked-header = en-tête à la ligne { $line }
checked-no-header = sans en-tête
checked-word-column = Colonne { $number } : les mots ({ $label })
checked-clue-column = Colonne { $number } : les indices ({ $label })
checked-other-column = Colonne { $number } : inutilisée ({ $label })
checked-of-all =
    { $all ->
        [one] { $n } sur { $all } mot
       *[other] { $n } des { $all } mots
    }
checked-of-them = { $n } d’entre eux
checked-of-length = { $n } avec { $length } lettres
checked-words = Mots : { $n } ; avec un indice : { $clues }
checked-more = … et { $n } de plus ; --json les donne tous
checked-trimmed = Raccourcis : { $n }
checked-trimmed-row = ligne { $line } : { $text } → { $word }
checked-skipped = Lignes ignorées : { $n }
checked-skipped-row = ligne { $line } : { $text } : { $why }
checked-unused = Autres textes laissés de côté : { $n }

reading-skipped =
    { $n ->
        [0] { $file } : la ligne { $line } est ignorée ({ $why }) ; voir `letrado words check`
       *[other] { $file } : la ligne { $line } est ignorée ({ $why }), et { $n } de plus ; voir `letrado words check`
    }
reading-header-alone = un en-tête sans mots en dessous. Si c’est un mot, ajoutez --no-header
reading-empty = il est vide : il ne contient aucun mot
reading-too-many = il a plus de 1 000 000 d’entrées
reading-no-words = il ne contient aucun mot. Ligne { $line } ({ $text }) : { $why }
reading-no-encoding = --encoding '{ $wanted }' ne correspond à rien. Il y a : { $choices } et les autres noms que connaissent les navigateurs
reading-no-such = { $flag } '{ $wanted }' ne correspond à rien. Il y a : { $choices }
reading-binary = ce sont des données binaires, pas une liste de mots. Si c’est du texte, indiquez son encodage, comme dans --encoding utf-16le
reading-unsupported = c’est { $what }, pas une liste de mots. Enregistrez les mots en texte, CSV, xlsx, docx ou PDF
reading-database = une base de données
reading-picture = une image
reading-recording = un enregistrement
reading-archive = une archive compressée
reading-old-office = un ancien document Word ou un fichier Office protégé par un mot de passe
reading-other-document = un document ou une archive d’un autre type
reading-other-markup = un document XML d’un autre type

unsure-column = les mots pourraient être dans ces colonnes : { $others } ; c’est la { $taken } qui a été lue. Choisissez avec --column.
unsure-clue-column = les indices pourraient être dans ces colonnes : { $others } ; c’est la { $taken } qui a été lue. Choisissez avec --clue-column.
unsure-header = la ligne { $line } ({ $text }) a été prise pour un en-tête. Si c’est un mot, ajoutez --no-header.
unsure-sheet = la feuille { $taken } a été lue, pas { $others }. Choisissez avec --sheet, ou indiquez --sheet all.
unsure-encoding = il n’est pas en Unicode, et a été lu en { $taken }. Si des lettres semblent fausses, ajoutez --encoding.
unsure-first-row = la ligne { $line } ({ $text }) a été prise pour un mot. Si c’est un en-tête ou un titre, ajoutez --header.
unsure-lone-line = la ligne { $line } ({ $text }) a été prise pour un mot sans indice. Si elle termine l’indice du dessus, joignez les deux lignes.
unsure-joined-line = la ligne { $line } ({ $text }) a été prise pour la suite de l’indice du dessus. Si c’est un mot, terminez-la par le séparateur.
unsure-language = les mots ne semblent pas être dans la langue '{ $lang }'. Vérifiez --lang et --column.
unsure-layout = lu comme « { $taken } ». Si c’est « { $other } », indiquez --layout { $flag }.
