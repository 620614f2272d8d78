lists-title = Mes listes
lists-new = Nouvelle liste
lists-none = Pas encore de liste. Créez-en une à partir d’un tableur, d’un texte collé ou d’un thème, ou déposez un fichier ici.
lists-kept-here = Vos listes restent dans ce navigateur. Une sauvegarde les emporte sur un autre appareil.
lists-back-up = Sauvegarder
lists-restore = Restaurer
lists-no-backup = Ce fichier n’est pas une sauvegarde de listes et de classes, ou il est abîmé. Pour un fichier de mots, choisissez « Nouvelle liste ».
lists-bin = Supprimées depuis moins de 30 jours
lists-bring-back = Récupérer
lists-deleted = Supprimé : { $title }
lists-was-deleted = Cette liste a été supprimée.
lists-undo = Annuler
lists-untitled = Liste sans nom
lists-dated = Liste du { $date }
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
lists-blank = Remplir un tableau vide
lists-from-site = Copier les mots de ce site
lists-not-here = Cette liste n’est pas sur cet appareil. Pour envoyer une liste, ouvrez-la et choisissez Devoirs.
lists-name = Nom de la liste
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
lists-trimmed = Joué comme « { $text } ».
lists-use-row = L’utiliser comme mot
lists-how-read = Mauvaises colonnes ? Modifiez la lecture
lists-read-again = Le tableau a été relu depuis l’original.
lists-encoding = Encodage, si des lettres sont fausses
lists-export = Télécharger en tableur
lists-duplicate = Dupliquer
lists-swap = Échanger mots et indices
lists-swapped = Les mots et les indices ont été échangés.
lists-delete = Supprimer la liste
lists-shuffle = Mélanger les mots
lists-link = Le lien pour vos élèves
lists-long-link = Ce lien a { $n } caractères : trop pour un code QR, et certaines messageries le couperont. Une liste plus courte est plus sûre.
lists-themes = Thèmes tout prêts
lists-redo = Rétablir
lists-copy-label = copie
lists-move-to-top = Placer en tête de mes listes
lists-moved-to-top = C’est maintenant la première de vos listes.
lists-words-in =
    { $n ->
        [one] { $n } mot en { $language }
       *[other] { $n } mots en { $language }
    }
lists-saved = enregistrée sur cet appareil
lists-unsaved = non enregistrée
lists-unsaved-note = Les dernières modifications n’ont pas été enregistrées et seront perdues à la fermeture de cette page. Faites une sauvegarde, ou supprimez des listes et videz la corbeille.
lists-made =
    { $n ->
        [one] { $n } liste a été créée.
       *[other] { $n } listes ont été créées.
    }
lists-no-themes = Letrado n’a pas de thèmes dans cette langue.
lists-clues-pasted =
    { $n ->
        [one] { $n } indice a été collé.
       *[other] { $n } indices ont été collés, à partir de cette ligne.
    }
lists-header-taken = « { $columns } » a été lu comme en-tête.
lists-skipped-line = La ligne { $line } de l’original est écartée : { $reason }.
lists-seem-to-be = Ces mots semblent être en { $language }.
lists-change-to = Passer en { $language }
lists-also-right = On peut aussi écrire : { $words }.
lists-which-reading = Quelle lecture est la bonne ?
lists-reading-words =
    { $n ->
        [one] { $n } mot
       *[other] { $n } mots
    }
lists-all-sheets = toutes les feuilles
lists-one-sheet = seulement la feuille { $name }
lists-no-header = la première ligne est un mot
lists-with-header = la première ligne est un titre
lists-words-from = mots de la colonne { $number }
lists-clues-from = indices de la colonne { $number }
lists-layout = Disposition
lists-old-encoding = Le fichier utilise un ancien encodage. Si des lettres sont fausses, choisissez-en un autre ci-dessous.
lists-unused = Autres textes de l’original non utilisés ({ $n })
lists-and-more = … et { $n } de plus
lists-added-unsure = Cela peut se lire de deux façons. Pour en choisir une, faites-en une nouvelle liste.
lists-added-without =
    { $n ->
        [0] Laissé de côté : « { $text } » ({ $reason }).
        [one] Laissé de côté : « { $text } » et un autre ({ $reason }).
       *[other] Laissé de côté : « { $text } » et { $n } autres ({ $reason }).
    }
lists-read-over-edits = L’original a été relu. Les mots ajoutés restent, mais pas vos autres modifications. Annuler les rétablit.

unplayable-no-words = Aucun mot de cette liste ne convient à cette activité.
unplayable-too-many = Une liste peut avoir 5 000 lignes. Divisez celle-ci.
unplayable-too-long = Ces mots et ces indices sont trop longs pour un lien. Envoyez moins de mots à la fois.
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
run-cards-seen = Les mots que vous avez vus
run-someone-else = Quelqu’un d’autre va jouer

restart-title = Recommencer ?
restart-note = Ce qui a été joué de cette liste sur cet appareil sera perdu, ainsi qu’un résultat non envoyé.
restart-cancel = Garder

bin-empty = Vider la corbeille
bin-empty-note = Ces listes seront supprimées pour de bon : { $titles }.

left-out-repeated = une ligne plus haut a le même mot
left-out-header = cela ressemble à un en-tête
left-out-not-for-grid = la grille n’accepte que des mots simples de 3 à 12 lettres
left-out-no-clue = il n’y a ni indice ni image pour poser la question
left-out-clue-tells = l’indice donne le mot

place-projector = Au tableau
place-projector-note = Toute la classe, sans téléphone
place-live = En direct
place-live-note = Chacun sur son téléphone
place-homework = Devoirs
place-homework-note = Un lien à faire à la maison
place-paper = Sur papier
place-paper-note = Des fiches, avec le corrigé
place-here = Pour moi
place-here-note = Jouer ou s’entraîner ici

activity-hangman = Trouver chaque mot, lettre par lettre.
activity-termo = Trouver chaque mot en six essais, à l’aide des couleurs.
activity-spelling = Lire l’indice et écrire le mot, avec ses accents. Il y a deux essais.
activity-choice = Lire l’indice et choisir le mot parmi quatre.
activity-cards = Voir chaque mot avec son indice, sans question ni points.
activity-practice = Choisir chaque mot, remettre ses lettres dans l’ordre, puis l’écrire.

form-activity = Activité
form-how-many = Combien de mots
form-all = Les { $n }
form-which = Quels mots
form-draw-again = En tirer d’autres
form-untick = Tout décocher
form-most = Le maximum ici est de { $n }.
form-tick-some = Cochez au moins un mot.
form-left-out =
    { $n ->
        [one] { $n } ligne est écartée
       *[other] { $n } lignes sont écartées
    }
form-add-meanings =
    { $n ->
        [one] Prendre la définition de Letrado pour { $n } mot
       *[other] Prendre les définitions de Letrado pour { $n } mots
    }
form-meanings-added =
    { $n ->
        [one] { $n } indice a été ajouté à la liste.
       *[other] { $n } indices ont été ajoutés à la liste.
    }
form-class = Classe
form-own-pace = Chacun à son rythme
form-no-rooms = Une salle en direct a besoin du programme Letrado, ou d’un serveur Letrado, auquel les téléphones se connectent. Cette copie n’a ni l’un ni l’autre.
form-get-rooms = Comment jouer en direct

pick-random = Au hasard
pick-first = Premiers
pick-ticked = Je choisis

retry-other-word = Ce mot irait aussi, mais c’est un autre qui est attendu. Ce n’est pas une erreur.
retry-repeated = Vous avez déjà essayé cela, donc cela n’a pas compté.
