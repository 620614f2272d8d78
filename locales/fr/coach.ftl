hint-button = Conseil
hint-thinking = Réflexion…
hint-remaining =
    { $n ->
        [one] Il reste seulement { $n } mot possible.
       *[other] Il reste { $n } mots possibles.
    }
hint-letter = Essayez la lettre { $advice } : elle est dans { $amount } des { $n } mots.
hint-initial = Essayez un mot qui commence par { $advice }.
hint-proved = Meilleur essai : { $advice } (prouvé).
hint-found = Un bon essai : { $advice }. Il en existe peut-être un meilleur.
hint-heuristic = Un bon essai : { $advice }. Il est trop tôt pour connaître le meilleur.
hint-gamble = Rien ne garantit la victoire. Votre meilleure chance : { $advice }.
hint-mean =
    { $n ->
        [one] À partir d’ici, { $n } essai en moyenne.
       *[other] À partir d’ici, { $n } essais en moyenne.
    }
hint-hangman-proved = Meilleure lettre : { $advice } (prouvé). En suivant les conseils, vous avez { $amount } % de chances de gagner.
hint-hangman-found = Une bonne lettre : { $advice }. En suivant les conseils, vous avez { $amount } % de chances de gagner.
hint-unavailable = Impossible de charger les conseils. Vérifiez la connexion.
hint-remaining-by-board = Mots possibles dans chaque grille : { $advice }.
hint-certain = Le mot contient la lettre { $advice }.
hint-proved-familiar = Meilleur essai : { $advice } (prouvé parmi les mots courants).
hint-placed = Essayez un mot avec un { $advice } dans la case { $amount }.
hint-widened = Aucun des mots les plus probables ne convient : les mots moins courants comptent donc aussi.

review-title = Analyse
review-is-proved = Letrado a vérifié toutes les possibilités : ces comparaisons sont donc exactes.
review-is-found = En début de partie, il y avait trop de possibilités pour toutes les vérifier : un essai encore meilleur existe peut-être.
review-is-heuristic = En début de partie, il y avait trop de possibilités pour toutes les vérifier. Les coups marqués ≈ sont des estimations, et les autres sont exacts.
review-familiar = Quand il le peut, Letrado ne propose que des mots que presque tout le monde connaît.
review-skill = Stratégie
review-luck = Chance
review-best = Letrado n’aurait pas fait mieux.
review-slight = { $best } était meilleur, mais de très peu.
review-lucky = Vous avez eu de la chance.
review-unlucky = Vous n’avez pas eu de chance.
review-line = Comment Letrado aurait joué
review-exact = Chiffres exacts
review-details = Voir les mots et les chiffres
review-in-guesses = Chaque coup, en essais
review-guess = Essai
review-cost-heading = Coût
review-expected =
    { $n ->
        [one] Une partie parfaite demande { $n } essai en moyenne.
       *[other] Une partie parfaite demande { $n } essais en moyenne.
    }
review-cost =
    { $n ->
        [one] Vos choix ont coûté { $n } essai.
       *[other] Vos choix ont coûté { $n } essais.
    }
review-luck-good = La chance en a fait gagner { $n }.
review-luck-bad = La malchance en a coûté { $n }.
review-method = La stratégie vaut 99 pour le meilleur essai et 0 pour un coup perdu. La chance dit combien de parties sur 100 auraient moins bien tourné avec les mêmes choix.
review-solves = { $best } aurait résolu la grille { $board }.
review-turn-cost =
    { $n ->
        [one] En moyenne, ce choix allonge la partie de { $n } essai.
       *[other] En moyenne, ce choix allonge la partie de { $n } essais.
    }
review-board-solved = résolue
review-line-unwon = Letrado n’aurait pas gagné cette partie.
review-boards-caption = Mots possibles, avant et après
review-saved-heading = Gagnés par chance

figure-skill = stratégie
figure-luck = chance
figure-coach-guesses =
    { $n ->
        [one] essai de Letrado
       *[other] essais de Letrado
    }
figure-coach-misses =
    { $n ->
        [one] erreur de Letrado
       *[other] erreurs de Letrado
    }

verdict-best = Le meilleur
verdict-slight = Excellent
verdict-close = Bon
verdict-fair = Passable
verdict-risky = Risqué
verdict-costly = Coûteux
verdict-impossible = Impossible
verdict-solved = Trouvé
verdict-unjudged = Non noté

summary-won = Vous avez { $skill }, { $luck } et { $standing }.
summary-lost = Vous avez { $skill } et { $luck }. La victoire n’est pas venue.
summary-skill =
    { $n ->
        [1] bien joué
        [-1] fait des choix coûteux
       *[other] assez bien joué
    }
summary-luck =
    { $n ->
        [1] eu de la chance
        [-1] manqué de chance
       *[other] eu une chance ordinaire
    }
summary-standing =
    { $n ->
        [1] fini avant Letrado
        [-1] fini après Letrado
       *[other] fait jeu égal avec Letrado
    }

ignored-absent = Vous saviez déjà que le mot n’a pas de { $letter }.
ignored-elsewhere = Vous saviez déjà que le { $letter } n’est pas dans la case { $place }.
ignored-placed = Vous saviez déjà que le { $letter } est dans la case { $place }.
ignored-unused = Vous saviez déjà que le mot contient un { $letter }.

letter-best = Le meilleur choix : cette lettre était dans { $contains } des { $before } mots possibles.
letter-unlikely = Le { $best } était plus probable : il était dans { $bestContains } des { $before } mots possibles, et le { $letter } dans { $contains } seulement.
letter-costly = Le { $best } donnait plus de chances de gagner.
letter-impossible = Aucun mot possible n’avait de { $letter }. Le { $best } était meilleur.
letter-odds = Chances de gagner en jouant au mieux : { $odds } % avant, { $oddsAfter } % après.
letter-words =
    { $n ->
        [one] Un mot possible
       *[other] { $n } mots possibles
    }
letter-fatal = La partie s’est perdue sur le { $letter } : les chances de gagner sont tombées de { $odds } % à { $after } %.
letter-figures = Chaque lettre
letter-letter = Lettre
letter-held = Mots qui l’ont
letter-chance = Chances de gagner
letter-method = Les chances sont celles d’un joueur qui connaît toute la liste. La stratégie vaut 99 pour la meilleure lettre et 0 pour une lettre absente de tous les mots possibles. La chance dit combien de parties sur 100 auraient compté plus d’erreurs.
letter-unproved = En début de partie, il y avait trop de possibilités pour toutes les vérifier : les premières chances sont peut-être un peu plus élevées.
letter-only = Tous les mots possibles contenaient cette lettre.

coach-no-answers = Aucune réponse de la liste n’entre dans une grille : il faut de 3 à 12 lettres, sans espace ni trait d’union.
coach-lengths = Les longueurs des réponses sont : { $lengths }.
coach-length = Tous les mots doivent avoir { $length } lettres.
coach-too-large = Les listes sont trop grandes : la recherche demanderait { $megabytes } Mo.
coach-no-strategy = Aucune stratégie ne trouve toutes les réponses en six essais.
coach-game-over = Cette partie est déjà terminée.
coach-stopped = La recherche a été arrêtée avant de trouver une stratégie.
coach-grey-first = Les couleurs se contredisent : { $guess } a un { $letter } gris avant un jaune, alors que le jaune vient toujours en premier.
coach-place = Les couleurs se contredisent : { $guess } dit que la lettre n° { $place } est { $letter }, et { $other } dit le contraire.
coach-count = Les couleurs se contredisent : { $guess } trouve plus de lettres { $letter } que ne le permet { $other }.
coach-no-room = Les couleurs se contredisent : il ne reste aucune place pour { $letters }.
coach-no-words = Aucun mot de la liste ne correspond aux couleurs après { $guess }.
coach-not-a-word = « { $text } » n’est pas un mot de { $length } lettres.
coach-wrong-marks = Si la réponse est { $answer }, les couleurs de { $guess } sont fausses.
coach-played-on = La partie était finie avant { $guess }.
coach-no-answer = Il n’y a plus d’essais. Tapez la réponse pour voir l’analyse.
coach-no-guess = Tapez aussi vos essais.
coach-boards = Letrado analyse jusqu’à { $most } grilles.
coach-too-few = { $boards } grilles ont ces mêmes couleurs, mais il n’y a pas autant de mots qui conviennent, et chaque grille a un mot différent.
coach-same-answer = Deux grilles ne peuvent pas avoir la même réponse, { $answer }.
coach-illegal = { $guess } n’était pas permis. { $cause } Si votre partie n’était pas en mode difficile, désactivez cette option.
coach-missing-answer = Tapez aussi la réponse de la grille { $board } pour voir l’analyse.

pattern-solved = Le mot est déjà complet.
pattern-no-words = Aucun mot de la liste ne correspond à ces lettres et à ces erreurs.
pattern-shown-and-missed = Le { $letter } est à la fois dans le mot et parmi les erreurs.

external-title = Partie d’un autre site
external-note = Vous jouez à Wordle ou à term.ooo ? Tapez vos essais et touchez chaque lettre jusqu’à lui donner la couleur qu’elle a eue là-bas. Vous aurez un conseil en cours de partie, et l’analyse à la fin.
external-guess = Essai { $n }
external-answer = La réponse, si la partie est finie (les couleurs sont alors inutiles)
external-ask = Analyser
external-clear = Effacer
external-cleared = La partie a été effacée.
external-other-list = Tout mot courant compte comme réponse possible.
external-mode = Jeu
external-answers = Les réponses, si la partie est finie (les couleurs sont alors inutiles)
external-answer-on = Réponse { $n }
external-boards-dropped = Ce qui ne tenait pas dans ce jeu a été effacé.

reason-won = C’était la réponse, mais avec { $best } une telle partie se termine d’habitude plus tôt.
reason-sure-win = { $best } assurait la victoire, contrairement à cet essai.
reason-wins-more = Rien n’assurait la victoire, mais { $best } donnait plus de chances.
reason-only-word = À ce stade, la réponse ne pouvait être que { $best }.
reason-known-board = La grille { $board } ne pouvait être que { $best }, et le jouer tout de suite donne des indices gratuits pour les autres.
reason-separates =
    { $n ->
        [0] { $best } départageait mieux les mots possibles.
        [1] { $best } départageait mieux les mots possibles : il teste la lettre { $last }.
       *[other] { $best } départageait mieux les mots possibles : il teste { $letters } et { $last } d’un coup.
    }
reason-possible = { $best } pouvait être la réponse, alors que les couleurs avaient déjà écarté cet essai.
reason-unlisted = { $best } pouvait être la réponse, alors que cet essai n’est pas parmi les mots que Letrado attendait.
reason-likelier = { $best } avait plus de chances de résoudre une grille tout de suite.
reason-later = { $best } aurait laissé des mots plus faciles à distinguer au coup suivant.
reason-solved = Cela a résolu la grille { $board }, mais avec { $best } une telle partie se termine d’habitude plus tôt.
reason-ignored = { $fact } { $best } était meilleur.

measure-words = Mots qui restent d’habitude
measure-guesses = Essais jusqu’à la fin, en moyenne
measure-chance = Victoires, sur 100 parties

outcome-narrowed =
    { $n ->
        [one] Sur { $before } mots, il en restait un
       *[other] Sur { $before } mots, il en restait { $n }
    }
outcome-unchanged =
    { $n ->
        [one] Un seul mot était possible
       *[other] Aucun des { $n } mots n’a été écarté
    }
outcome-widened =
    { $n ->
        [one] Il ne restait aucun des mots les plus probables, seulement un mot moins courant
       *[other] Il ne restait aucun des mots les plus probables, seulement { $n } mots moins courants
    }
outcome-unknown = Aucun mot connu de Letrado ne correspond à ces couleurs
outcome-known = C’était le seul mot qui restait
outcome-solved = Il y avait { $before } mots possibles, et vous avez trouvé le bon
outcome-unexpected = Vous avez trouvé un mot que Letrado n’attendait pas
outcome-plausible =
    { $n ->
        [one] Il collait aux couleurs et méritait d’être tenté, mais il restait un mot plus probable
       *[other] Il collait aux couleurs et méritait d’être tenté, mais il restait { $n } mots plus probables
    }
