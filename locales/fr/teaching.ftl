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

drill-rules = Entrée seule veut dire « je ne sais pas ». Chaque réponse est enregistrée : vous pouvez partir à tout moment.
drill-hide = Appuyez sur Entrée pour le cacher.
drill-pick = Tapez le numéro d’un des mots.
drill-accents = Les chiffres tapent les accents :{ $keys }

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
paper-find-easy = Trouve les mots. Ils sont à l’horizontale et à la verticale.
paper-find-medium = Trouve les mots. Ils sont à l’horizontale, à la verticale et en diagonale.
paper-find-hard = Trouve les mots. Ils sont dans tous les sens, même à l’envers.
paper-fill-crossword = Écris une lettre par case, sans espaces ni traits d’union.
paper-fill-gaps = Complète avec les lettres manquantes.
paper-cut = Découpe les cartes et forme les paires.
paper-across = Horizontalement
paper-down = Verticalement
paper-left-out = Absents de cette fiche :
paper-none-fits = Aucun mot ne convient : une grille prend des mots de 2 à 24 lettres.
paper-show = Voir la fiche
paper-no-place = Ces mots n’ont pas trouvé de place sur cette fiche : { $words }. Une autre version peut les prendre.

class-teams = Équipes
class-as-one = Toute la classe ensemble
class-team = Équipe { $team }
class-everyone = Classe
class-seconds = Temps par tour
class-early = Lecteurs débutants
class-early-note = Touches dans l’ordre alphabétique et, si le mot en a une, une image comme indice.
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
