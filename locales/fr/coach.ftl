hint-button = Conseil
hint-thinking = Réflexion…
hint-remaining =
    { $n ->
        [one] Il reste seulement { $n } mot possible.
       *[other] Il reste { $n } mots possibles.
    }
hint-letter = Essayez la lettre { $advice } (mots qui la contiennent : { $amount } sur { $n }).
hint-initial = Essayez un mot qui commence par { $advice }.
hint-proved = Meilleur essai : { $advice } (prouvé).
hint-found = Meilleur essai trouvé à temps : { $advice } (non prouvé).
hint-heuristic = Un bon essai : { $advice } (estimation, pour plusieurs grilles).
hint-gamble = Rien ne garantit la victoire. Votre meilleure chance : { $advice }.
hint-mean =
    { $n ->
        [one] À partir d’ici, { $n } essai en moyenne ({ $total } au total).
       *[other] À partir d’ici, { $n } essais en moyenne ({ $total } au total).
    }
hint-hangman-proved = Meilleure lettre : { $advice }, avec { $amount } % de chances de gagner (prouvé).
hint-hangman-found = Meilleure lettre trouvée : { $advice }, avec { $amount } % de chances de gagner.
hint-unavailable = Impossible de charger les conseils. Vérifiez la connexion.
hint-remaining-by-board = Mots possibles dans chaque grille : { $advice }.
hint-certain = Le mot contient la lettre { $advice }.
hint-proved-familiar = Meilleur essai : { $advice } (prouvé parmi les mots courants).

review-title = Analyse
review-is-proved = Tous les chiffres sont prouvés.
review-is-found = La preuve était trop longue : les premiers coups montrent le meilleur choix trouvé.
review-is-heuristic = Avec plusieurs grilles, les conseils sont des estimations.
review-familiar = Les meilleurs essais sont choisis parmi les mots courants.
review-skill = Stratégie
review-luck = Chance
review-best = Le meilleur choix.
review-slight = Quasi parfait : { $best } était meilleur de très peu.
review-close = Un bon essai. { $best } était un peu meilleur.
review-costly = { $best } était meilleur.
review-risky = C’était risqué : { $best } assurait la victoire.
review-other = Le conseil aurait été { $best }.
review-solved = C’était la réponse. En moyenne, { $best } aurait fini plus tôt.
review-lucky = Vous avez eu de la chance.
review-unlucky = Vous n’avez pas eu de chance.
review-left =
    { $n ->
        [one] Il restait un mot sur { $before }
       *[other] Il restait { $n } mots sur { $before }
    }
review-groups =
    { $n ->
        [one] laisse les { $largest } ensemble
       *[other] forme { $n } groupes, le plus grand de { $largest }
    }
review-possible = pouvait être la réponse
review-groups-note = Chaque barre est un groupe de mots qui donneraient les mêmes couleurs ; la bleue contient la réponse. En général, plus les barres sont nombreuses et basses, meilleur est l’essai. Quand c’est serré, il compte qu’il puisse être la réponse et que les groupes se séparent bien ensuite.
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
review-cost = Vos choix y ont ajouté { $n }.
review-luck-good = La chance en a retiré { $n }.
review-luck-bad = La malchance en a ajouté { $n }.
review-method = La stratégie vaut 99 pour le meilleur essai et 0 pour un coup perdu. La chance vaut 50 quand les couleurs en disent autant que prévu.
review-none-gone =
    { $n ->
        [one] Un seul mot était possible
       *[other] Aucun des { $n } mots n’a été écarté
    }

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
verdict-other = Correct
verdict-risky = Risqué
verdict-costly = Coûteux
verdict-impossible = Impossible
verdict-solved = Trouvé

summary-ahead = Vous avez fini avant Letrado.
summary-level = Vous avez fait jeu égal avec Letrado.
summary-behind = Letrado aurait fini plus tôt.

ignored-absent = Vous saviez déjà que le mot n’a pas de { $letter }.
ignored-elsewhere = Vous saviez déjà que le { $letter } n’est pas dans la case { $place }.
ignored-placed = Vous saviez déjà que le { $letter } est dans la case { $place }.
ignored-unused = Vous saviez déjà que le mot contient un { $letter }.

letter-best = Le meilleur choix : elle était dans { $contains } sur { $before }.
letter-unlikely = Le { $best } était plus probable : il était dans { $bestContains } sur { $before }, et le { $letter } dans { $contains }.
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
letter-method = Les chances sont celles d’un joueur qui connaît toute la liste. La stratégie vaut 99 pour la meilleure lettre et 0 pour une lettre absente de tous les mots possibles. La chance vaut 50 quand vous vous trompez autant que prévu.
letter-unproved = Les premières chances sont celles du meilleur jeu trouvé, sans preuve.

coach-no-answers = Aucune réponse de la liste n’entre dans une grille : il faut de 3 à 12 lettres, sans espace ni trait d’union.
coach-lengths = Les longueurs des réponses sont : { $lengths }.
coach-length = Tous les mots doivent avoir { $length } lettres.
coach-too-large = Les listes sont trop grandes : la recherche demanderait { $megabytes } Mo.
coach-no-strategy = Aucune stratégie ne trouve toutes les réponses en six essais.
coach-game-over = Cette partie est déjà terminée.
coach-stopped = La recherche a été arrêtée avant de trouver une stratégie.
coach-grey-first = Les marques se contredisent : { $guess } a un { $letter } gris avant un jaune, alors que le jaune vient toujours en premier.
coach-place = Les marques se contredisent : { $guess } dit que la lettre n° { $place } est { $letter }, et { $other } dit le contraire.
coach-count = Les marques se contredisent : { $guess } trouve plus de lettres { $letter } que ne le permet { $other }.
coach-no-room = Les marques se contredisent : il ne reste aucune place pour { $letters }.
coach-unlisted = Aucune réponse de la liste ne correspond aux marques après { $guess }. Autres mots possibles : { $words }.
coach-no-words = Aucun mot de la liste ne correspond aux marques après { $guess }.
coach-not-a-word = « { $text } » n’est pas un mot de { $length } lettres.
coach-wrong-marks = Si la réponse est { $answer }, les couleurs de { $guess } sont fausses.
coach-played-on = La partie était finie avant { $guess }.
coach-no-answer = Il n’y a plus d’essais. Tapez la réponse pour voir l’analyse.
coach-no-guess = Tapez aussi vos essais.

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
external-other-list = Ces mots viennent de la liste de Letrado. L’autre site peut en avoir d’autres.
