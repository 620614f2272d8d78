practice-title = S’entraîner
practice-new =
    { $n ->
        [one] nouveau
       *[other] nouveaux
    }
practice-learning = en cours
practice-known =
    { $n ->
        [one] su
       *[other] sus
    }
practice-due =
    { $n ->
        [one] { $n } mot à revoir aujourd’hui.
       *[other] { $n } mots à revoir aujourd’hui.
    }
practice-wait =
    { $n ->
        [one] La prochaine révision est demain.
       *[other] La prochaine révision est dans { $n } jours.
    }
practice-choose = Quel est le mot ?
practice-order = Remettez dans l’ordre.
practice-spell = Écrivez-le, avec les accents.
practice-look = Regardez bien ce mot.
practice-hide = Cacher
practice-just-seen = Le mot que vous venez de voir
practice-listen = Écouter
practice-mute = Je ne peux pas écouter
practice-answer = Votre réponse
practice-check = Vérifier
practice-give-up = Je ne sais pas
practice-next = Continuer
practice-right = Juste !
practice-accent = Presque : regardez les accents.
practice-near = Presque !
practice-wrong = Le mot est :
practice-typed = le vôtre
practice-wanted = le bon
practice-changed = c’est { $wanted }, pas { $typed }
practice-missing = il manque { $wanted }
practice-extra = { $typed } est en trop
practice-progress = { $n } sur { $total } mots écrits
practice-score = Écrits du premier coup : { $n } sur { $total }.
practice-more = Continuer l’entraînement
practice-go-on = Reprendre : { $done } sur { $total }
practice-leave = Quitter
practice-meet = Un nouveau mot

drill-rules = Entrée deux fois veut dire « je ne sais pas ». Chaque réponse est enregistrée : vous pouvez partir à tout moment.
drill-hide = Appuyez sur Entrée pour le cacher.
drill-pick = Tapez le numéro d’un des mots.
drill-accents = Les chiffres tapent les accents :{ $keys }
drill-again = Tapez votre réponse, ou appuyez encore sur Entrée si vous ne savez pas.

paper-wordsearch = Mots mêlés
paper-crossword = Mots croisés
paper-gaps = Lettres manquantes
paper-cards = Cartes
paper-level = Niveau
paper-easy = Facile : → ↓
paper-medium = Moyen : avec diagonales
paper-hard = Difficile : aussi à l’envers
paper-another = Autre version
paper-print = Imprimer
paper-name = Nom :
paper-date = Date :
paper-key = Corrigé
paper-find-easy = Ils sont à l’horizontale et à la verticale.
paper-find-medium = Ils sont à l’horizontale, à la verticale et en diagonale.
paper-find-hard = Ils sont dans tous les sens, même à l’envers.
paper-fill-crossword = Écris une lettre dans chaque case.
paper-fill-gaps = Complète avec les lettres manquantes.
paper-cut = Découpe les cartes et forme les paires.
paper-across = Horizontalement
paper-down = Verticalement
paper-left-out = Absents de cette fiche :
paper-none-fits = Aucun mot ne convient : une grille prend des mots de 2 à 24 lettres.
paper-show = Voir la fiche
paper-no-place = Ces mots n’ont pas trouvé de place sur cette fiche : { $words }. Une autre version peut les prendre.
paper-syllables = Syllabes manquantes
paper-test = Contrôle
paper-bingo = Loto
paper-version = Version
paper-caller = Feuille du meneur
paper-credit = Images : OpenMoji (openmoji.org), CC BY-SA 4.0
paper-word-bank = Banque de mots :
paper-scrambled = Lettres mélangées :
paper-dictation = Dictée
paper-find = Trouve les mots.
paper-fill-syllabic = Écris une syllabe dans chaque case.
paper-no-spaces = Les espaces et les traits d’union ne prennent pas de case.
paper-no-articles = N’écris pas l’article du début.
paper-with-articles = Écris aussi les articles.
paper-with-accents = Les accents comptent.
paper-fill-syllables = Complète avec la syllabe.
paper-fill-words = Complète les mots.
paper-write = Écris chaque mot sur sa ligne.
paper-call = Annoncez un mot ou lisez son indice, dans n’importe quel ordre, puis cochez.
paper-win = Le premier qui remplit son carton gagne.
paper-too-few = Il faut au moins 5 mots pour le loto.
paper-missing = Ce qui manque
paper-missing-letters = Lettres
paper-missing-syllables = Syllabes
paper-pupils = Cartons
paper-pupils-count =
    { $n ->
        [one] { $n } carton
       *[other] { $n } cartons
    }
paper-no-pictures = Les images n’ont pas pu être chargées, et la feuille n’en a pas. Vérifiez la connexion, puis rechargez.

class-teams = Équipes
class-as-one = Toute la classe ensemble
class-team = Équipe { $team }
class-everyone = Classe
class-seconds = Temps par tour
class-early = Lecteurs débutants
class-early-note = Seulement les mots illustrés, les plus faciles d’abord, en capitales.
class-turn = Au tour de l’équipe { $team }
class-out = hors jeu pour ce mot
class-risk = Tenter le mot
class-risk-word = Le mot entier
class-risk-note = Si c’est juste, l’équipe gagne toutes les lettres cachées. Sinon, elle attend le mot suivant.
class-risk-alone = Si c’est faux, le mot est perdu.
class-reveal = Révéler
class-skip = Passer
class-finish = Terminer
class-full-screen = Plein écran
class-clock = Lancer ou arrêter le chrono
class-points =
    { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
class-winner = L’équipe { $teams } gagne !
class-tie = Égalité entre les équipes { $teams } !
class-found = Mots trouvés : { $n } sur { $total }
class-back = Revenir au jeu
class-word-was = Le mot était { $words }.
class-last-scores = Voir les scores de la dernière partie
class-revised = Vos modifications s’appliquent dès le mot en cours. Les équipes qui restent gardent leurs points.
class-unrevised = L’activité, les vies ou la langue ont changé : continuer reprend donc la partie telle qu’elle était. Pour jouer avec les modifications, recommencez.

news-scored = { $who } : +{ $n }
news-solved = { $who } a trouvé ! +{ $n }
news-wrong-risk = Ce n’est pas { $word } !
news-time-up = Temps écoulé !

learn-due =
    { $n ->
        [one] { $n } à revoir
       *[other] { $n } à revoir
    }
learn-review-of = Révision · { $language }
learn-themes = Thèmes
learn-back = Retour aux thèmes
learn-review =
    { $n ->
        [one] Revoir { $n } mot en { $language }
       *[other] Revoir { $n } mots en { $language }
    }
learn-clues-in = Indices en
learn-by-translations = L’indice de chaque mot est sa traduction.
learn-by-meanings = L’indice de chaque mot est sa définition.

picture-of-word = L’image du mot
picture-column = Image
picture-for = Image pour « { $name } »
picture-add = Choisir une image pour { $name }
picture-change = Changer l’image de { $name }
picture-search = Chercher, dans l’une des quatre langues
picture-remove = Pas d’image
picture-none-found = Aucune image ne porte ce nom. Essayez un autre mot.
picture-not-loaded = L’image n’est pas encore chargée.

form-pictured =
    { $n ->
        [one] Il en reste { $n } sur { $total }.
       *[other] Il en reste { $n } sur { $total }.
    }
form-written-clues = Montrer aussi les indices écrits
form-no-pictures = Aucun mot illustré ne convient à cette activité. Revenez à la liste pour choisir des images.

pick-easiest = Plus faciles

left-out-no-picture = il n’y a pas d’image, et les lecteurs débutants en ont besoin

lists-divided = Le mot est « { $text } », coupé en syllabes.
lists-keep-hyphens = Les traits d’union font partie du mot
lists-typing-help = Tapez la-va-bo pour couper les syllabes, ou clé/clef pour accepter deux orthographes.

activity-early-spelling = Voir l’image, et remettre dans l’ordre les syllabes du mot.
activity-early-choice = Voir l’image, et choisir le mot parmi quatre.
