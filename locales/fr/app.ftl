app-today = Jeux du jour
app-browser = Ouvrir dans le navigateur
app-serving = La page est à l’adresse { $address } tant que ce programme reste ouvert.
app-won = ✓ victoire
app-lost = ✗ défaite
app-open = à jouer
app-day = Jeux du jour n° { $number } · { $date }
app-day-before = Jour d’avant
app-day-after = Jour d’après
app-previous = Précédent
app-next = Suivant
app-on = oui
app-off = non
app-reveal = Révéler case par case
app-contrast-note = En plus des couleurs, crochets et parenthèses montrent les marques.
app-file = Vos mots
app-no-file = aucun fichier
app-file-words =
    { $n ->
        [one] { $n } mot
       *[other] { $n } mots
    }
app-file-note = Un fichier texte, un tableur, un document, un PDF ou des cartes.
app-file-prompt = Tapez ou collez le chemin du fichier, ou déposez-le ici. Laissez vide pour utiliser les mots de Letrado.
app-file-report = Mots : { $words }. Lignes ignorées : { $skipped }.
app-copied = Copié, si votre terminal le permet. Le texte s’affiche aussi en quittant.
app-too-small = La fenêtre fait { $width }x{ $height }. Letrado a besoin de 80x24 : agrandissez-la, ou quittez avec Ctrl-C.
app-move = Naviguer
app-choose = Choisir
app-change = Changer
app-scroll = Défiler
app-help = Aide
app-back = Retour
app-quit = Quitter
app-help-marks =
    { "  " }Vert ou [A] : à la bonne place.
    { "  " }Jaune ou (A) : à une autre place.
    { "  " }Gris ou minuscule : pas dans le mot.
app-meanings = Définitions
app-cannot-serve = Impossible de servir la page : { $cause }
app-grids = Grilles
app-key-enter = Entrée
app-key-escape = Échap
app-newer = Plus récentes
app-older = Plus anciennes
app-other-language = Langue

host-title = Accueillir une classe
host-teacher = 1. Créez une salle dans votre navigateur :
host-pupils = 2. Sur le même Wi-Fi, les élèves scannent ce code ou ouvrent cette adresse, puis tapent le code de la salle.
host-keep-open = Gardez cette fenêtre ouverte pendant le cours. Si le pare-feu le demande, autorisez Letrado.
host-no-network = Cet ordinateur n’est sur aucun réseau : les téléphones ne peuvent pas le joindre. Connectez-le au Wi-Fi ou au partage de connexion d’un téléphone.
host-open = Ouvrir ma page
host-network = Autre réseau
host-stop = Finir le cours
host-stop-note = Les téléphones des élèves seront déconnectés. Les salles et les rapports sont conservés, et reprendront au prochain cours.
host-stopped = Le cours est fini. Votre page reste à l’adresse { $address } tant que ce programme est ouvert.
host-help = Les téléphones doivent être sur le même Wi-Fi que cet ordinateur, et le pare-feu doit autoriser Letrado. Si cela ne suffit pas, le Wi-Fi isole sans doute les appareils : activez le partage de connexion d’un téléphone, puis connectez-y cet ordinateur et les élèves.
host-other-address = Autre adresse
host-new-port = Le port { $usual } est pris : Letrado utilise désormais le port { $port }. Le navigateur range tout par adresse : les parties, listes et salles du port { $usual } n’apparaissent pas ici.
host-second-copy = Une autre copie de Letrado est déjà ouverte : celle-ci utilise le port { $port } au lieu du { $usual }. Le navigateur range tout par adresse : pour vos parties, listes et salles, fermez cette copie et utilisez l’autre.

about-stats = Vos victoires, vos séries et votre stratégie dans chaque type de jeu.
about-settings = Les langues, vos propres mots et la difficulté des jeux.
about-browser = Les mêmes jeux dans le navigateur, avec des listes de mots et des fiches.
about-past = Les parties que vous avez finies, chacune avec son analyse.
about-external = Un conseil ou l’analyse d’une partie jouée sur Wordle ou term.ooo.
about-practice = Apprenez les mots d’un thème, ou les vôtres.
about-host = Les élèves connectés à votre Wi-Fi jouent ensemble sur leur téléphone.
about-interface = La langue de ces écrans et des réponses des commandes.
about-reveal = Les couleurs d’une ligne apparaissent une à une. Sinon, elles apparaissent d’un coup.
about-size = Le nombre de lettres du mot, en jeu libre.
about-lives = Le nombre d’erreurs qui fait perdre en jeu libre. Le jeu du jour en a toujours 7.
about-list = Les mots de tous les jours, ou tout le dictionnaire avec ses mots rares.
about-figures = Chaque type de jeu a ses chiffres. Une série compte les victoires d’affilée et, pour les jeux du jour, les jours d’affilée. Le graphique compte les victoires par essais, ou par erreurs au Pendu, et X les défaites. La stratégie, de 0 à 99, dit à quel point vos 20 dernières parties approchent le meilleur jeu.
about-scores = Vos parties finies, la plus récente d’abord. 3/6 est une victoire en trois essais sur six, ou avec trois erreurs au Pendu, et X/6 une défaite. L’analyse reprend la partie coup par coup et distingue la stratégie de la chance.
about-file = Tous les jeux et l’entraînement peuvent utiliser votre liste. Mettez un mot par ligne, avec son indice après une virgule ou dans la colonne suivante. Les fichiers texte, CSV, Excel, ods, Word, PDF, PowerPoint, Markdown, JSON, Anki, Quizlet et kvtml conviennent.
about-stages = Vous choisissez d’abord le mot parmi quatre, puis vous remettez ses lettres dans l’ordre, et enfin vous l’écrivez. Un mot manqué revient plus tôt, et un mot connu plus tard. Chaque réponse est enregistrée.

keys-anywhere =
    Échap : retour · Ctrl-C : enregistrer et quitter · Ctrl-Z : suspendre
    La souris marche aussi
keys-menu = ↑ ↓ : se déplacer · Entrée : choisir · 1 à 9 : choisir une ligne
keys-settings = ↑ ↓ : se déplacer · ← → ou Entrée : changer le réglage, aussitôt enregistré
keys-day = ↑ ↓ : se déplacer · Entrée : jouer · ← → : autres jours, sans effet sur la série
keys-stats = ← → : les autres types de jeu auxquels vous avez joué
keys-past = ↑ ↓ : se déplacer · Entrée : analyse · ← → : parties plus récentes ou anciennes
keys-practice = 1 à 4 : choisir · Entrée : vérifier · Tab : « je ne sais pas »
keys-grid = Entrée : valider · ← → : curseur · Tab : conseil · Ctrl-N : nouveau mot
keys-hangman = Tapez une lettre · ! : indice · Tab : conseil · Ctrl-N : nouveau mot
keys-after-game = À la fin : Entrée : continuer · R : analyse · C : copier · ! : définitions
keys-external =
    ← → : choisir une case · Espace ou clic : sa couleur · Retour : effacer
    Tab : changer de langue · Ctrl-N : vider la grille

external-how =
    Tapez un essai joué sur Wordle ou term.ooo. Avec 1 à 5, donnez à chaque lettre la couleur qu’elle a eue là-bas : une fois pour jaune, deux pour vert.

    Entrée donne un conseil. Continuez à taper pour l’essai suivant. Quand une ligne est toute verte, Entrée analyse la partie.

    La grille reste là jusqu’à ce que vous quittiez Letrado. Ctrl-N la vide.
external-colour = Couleur
external-language = Langue
external-lost-answer = Si c’est perdu, la réponse :
external-clear-question = Effacer les essais que vous avez tapés ?

store-unwritable = Impossible d’enregistrer dans { $path } ({ $cause }). Vous pouvez jouer, mais rien ne sera gardé.
store-unreadable = Impossible de lire { $path } ({ $cause }).
store-damaged =
    { $n ->
        [one] { $path } : l’enregistrement de la ligne { $line } est endommagé et a été gardé tel quel.
       *[other] { $path } : { $n } enregistrements endommagés, le premier à la ligne { $line }, ont été gardés tels quels.
    }
store-newer = { $path } vient d’une version plus récente de Letrado et n’a pas été modifié.

cause-not-found = introuvable
cause-permission-denied = accès refusé
cause-is-a-folder = c’est un dossier
cause-not-a-folder = il y a un fichier à la place d’un dossier
cause-storage-full = le disque est plein
cause-read-only = le disque est en lecture seule
cause-not-text = ce n’est pas du texte
cause-too-large = le fichier dépasserait la taille permise
cause-port-taken = le port est déjà utilisé
cause-other-address = cette adresse n’est pas celle de cet ordinateur
