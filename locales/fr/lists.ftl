lists-title = Mes listes
lists-new = Nouvelle liste
lists-none = Aucune liste pour l’instant. Créez-en une à partir d’un tableur, d’un texte collé ou d’un thème.
lists-kept-here = Vos listes restent dans ce navigateur, et rien n’est envoyé. Une sauvegarde les emporte sur un autre appareil.
lists-back-up = Sauvegarder
lists-restore = Restaurer
lists-file-name = listes
lists-restored =
    { $n ->
        [0] Toutes ses listes sont déjà ici.
        [one] { $n } liste a été restaurée.
       *[other] { $n } listes ont été restaurées.
    }
lists-no-backup = Ce n’est pas une sauvegarde de listes. Pour un fichier de mots, choisissez « Nouvelle liste ».
lists-bin = Supprimées depuis moins de 30 jours
lists-bring-back = Récupérer
lists-deleted = Supprimé : { $title }
lists-was-deleted = Cette liste a été supprimée. Toute modification la récupère.
lists-undo = Annuler
lists-untitled = Liste sans nom
lists-dated = Liste du { $date }
lists-copy = { $title } (copie)
lists-words =
    { $n ->
        [one] { $n } mot
       *[other] { $n } mots
    }
lists-up = Monter : { $name }
lists-down = Descendre : { $name }
lists-remove = Supprimer : { $name }
lists-use-pasted = Utiliser ce texte
lists-nothing-pasted = Collez ou tapez d’abord quelques mots.
lists-reading = Lecture…
lists-no-reader = Impossible de lire le fichier. Vérifiez la connexion, ou enregistrez-le de nouveau.
lists-other-starts = Autres façons de commencer
lists-from-theme = À partir d’un thème
lists-choose = Choisir…
lists-blank = Remplir un tableau vide
lists-from-site = Copier les mots de ce site
lists-not-here = Cette liste n’est pas sur cet appareil. Pour envoyer une liste, utilisez son bouton Partager.
lists-name = Nom de la liste
lists-edit = Modifier la liste
lists-play = Jouer
lists-more = Plus…
lists-add-word = Ajouter un mot
lists-added =
    { $n ->
        [one] { $n } ligne a été ajoutée.
       *[other] { $n } lignes ont été ajoutées.
    }
lists-skipped-rows =
    { $n ->
        [one] { $n } ligne écartée
       *[other] { $n } lignes écartées
    }
lists-skipped = Écartée : { $reason }.
lists-trimmed = Raccourci de « { $text } »
lists-use-row = L’utiliser comme mot
lists-how-read = Mauvaises colonnes ? Modifiez la lecture
lists-read-again = Le tableau a été relu depuis l’original.
lists-every-second = Une ligne sur deux
lists-encoding = Encodage, si des lettres sont fausses
lists-export = Télécharger en CSV, pour Excel
lists-duplicate = Dupliquer
lists-swap = Échanger mots et indices
lists-swapped = Les mots et les indices ont été échangés.
lists-delete = Supprimer la liste
lists-shuffle = Mélanger les mots
lists-some-fit = { $n } sur { $total } tiennent dans la grille.
lists-link = Le lien pour vos élèves
lists-link-note = La liste est dans le lien. Si vous la modifiez, envoyez le nouveau lien.
lists-long-link = Ce lien a { $n } caractères : trop pour un code QR, et certaines messageries le couperont. Une liste plus courte est plus sûre.
lists-qr = Le lien en code QR. Appuyez pour l’agrandir.
lists-is-backup = Ce fichier est une sauvegarde de listes. Pour les récupérer, utilisez « Restaurer » dans Mes listes.
lists-themes = Thèmes tout prêts
lists-themes-note = Un thème s’ouvre comme une de vos listes : pour jouer, projeter, s’entraîner, imprimer ou partager.
lists-host = En faire une salle

unplayable-no-words = Aucun mot de cette liste ne convient à ce jeu.
unplayable-too-many = Une liste peut avoir 5 000 lignes. Divisez celle-ci.
unplayable-too-long = Cette liste est trop longue pour un lien. Divisez-la, ou envoyez le CSV.
unplayable-lives = Il faut de 1 à 10 vies.

sent-damaged = Ce lien est incomplet ou abîmé. Demandez qu’on vous le renvoie.
sent-newer = Ce lien vient d’un Letrado plus récent, ou il est abîmé.
sent-too-large = Ce lien dépasse la limite de 5 000 mots ou de 1 Mo.
sent-keep = Garder dans mes listes
sent-kept = ✓ Elle est dans mes listes

run-start = Commencer
run-go-on = Continuer : mot { $number } sur { $total }
run-see-result = Voir le résultat
run-start-over = Recommencer
run-progress = Mot { $number } sur { $total }
run-finish = Voir le bilan
run-found = Vous en avez trouvé { $n } sur { $total }.
run-found-all = { $n } sur { $total } : vous les avez tous trouvés !
run-play-missed =
    { $n ->
        [one] Rejouer ce mot
       *[other] Rejouer ces { $n } mots
    }
run-back = Retour à la liste
run-not-here = Cette partie n’est pas sur cet appareil. Rouvrez le lien de la liste.
run-send = Envoyez votre résultat
run-name = Votre nom
run-make-result = Créer le lien du résultat
run-result-link = Envoyez ce lien à votre professeur
run-message = { $name } : mon résultat pour « { $title } »
run-changed = La liste ou ses options ont changé depuis le début de la partie. Pour en tenir compte, recommencez.
run-first-score = C’est le premier tour qui compte : { $n } sur { $total }.

restart-title = Recommencer ?
restart-note = Ce qui a été joué de cette liste sur cet appareil sera perdu, ainsi qu’un résultat non envoyé.
restart-cancel = Garder

results-title = Résultats des élèves
results-add = Ajouter des résultats
results-paste = Collez les liens, ou toute la conversation qui les contient
results-read = Ajouter au bilan
results-on-trust = Ces résultats sont acceptés de bonne foi : ils viennent des appareils des élèves, et rien ne les vérifie.
results-count =
    { $n ->
        [one] { $n } résultat
       *[other] { $n } résultats
    }
results-added =
    { $n ->
        [0] Aucun nouveau résultat.
        [one] { $n } nouveau résultat.
       *[other] { $n } nouveaux résultats.
    }
results-known =
    { $n ->
        [one] { $n } était déjà compté.
       *[other] { $n } étaient déjà comptés.
    }
results-unread =
    { $n ->
        [one] Le dernier lien n’a pas été lu, car la limite est de { $most } à la fois. Collez-le à part.
       *[other] Les { $n } derniers liens n’ont pas été lus, car la limite est de { $most } à la fois. Collez-les à part.
    }
results-unreadable =
    { $n ->
        [one] { $n } lien est incomplet ou abîmé.
       *[other] { $n } liens sont incomplets ou abîmés.
    }
results-several = Ils concernent plusieurs listes.
results-no-links = Ce texte ne contient aucun lien de résultat.
results-not-here = Ces résultats ne sont pas sur cet appareil.
results-delete = Supprimer ces résultats
results-sender = Voir « { $text } ».

forget-title = Supprimer ces résultats ?
forget-note = Pour les revoir, il faudra recoller les liens.
forget-cancel = Garder

report-pupil = Élève
report-points = Points
report-won = Mots trouvés
report-played = Mots joués
report-missed = Manqué par
report-title = Bilan
report-download = Télécharger le CSV
report-back = Retour à la salle
report-empty = Aucune manche n’est encore terminée.
report-by-word = Mots, les plus manqués d’abord
report-by-pupil = Élèves
report-who = Qui l’a manqué
report-to-review = Mots à revoir
report-out-of = { $n } sur { $total }
report-separator = ;
report-make-list =
    { $n ->
        [one] Faire une liste du mot manqué
       *[other] Faire une liste des { $n } mots manqués
    }
report-missed-title = { $name } : à revoir
