room-join-title = Rejoindre une salle
room-join = Entrer
room-code = Code de la salle
room-name = Pseudo
room-connecting = Connexion…
room-reconnecting = Pas de connexion. Nouvelle tentative…
room-welcome = Bonjour, { $name } !
room-wait = Attendez la prochaine manche.
room-wait-others = Le mot s’affichera quand tout le monde aura fini.
room-not-found = Pas cette fois.
room-words =
    { $n ->
        [one] Il y a { $n } mot.
       *[other] Il y a { $n } mots.
    }
room-start = Commencer
room-next = Mot suivant
room-round = Manche { $number } sur { $rounds }
room-lobby = En attente de la classe
room-own-pace = Chacun à son rythme
room-finished = Partie terminée
room-time-left = Temps restant
room-standings = Classement
room-rank = Rang
room-my-place =
    { $n ->
        [one] { $name } : { $n } point, rang { $rank }
       *[other] { $name } : { $n } points, rang { $rank }
    }
room-players =
    { $n ->
        [one] { $n } joueur
       *[other] { $n } joueurs
    }
room-moves =
    { $n ->
        [one] { $n } coup
       *[other] { $n } coups
    }
room-is-waiting = en attente
room-is-playing = en jeu
room-is-won = a trouvé
room-is-lost = n’a pas trouvé
room-leave = Changer de joueur
room-leave-note = { $name } garde ses points et peut revenir sur cet appareil.
room-who = Qui joue ?
room-someone-else = Quelqu’un d’autre
room-another = Quelqu’un d’autre, ou une autre salle
room-name-taken = Ce pseudo, ou un autre qui lui ressemble, est déjà pris. Si c’est vous, sur un autre appareil, demandez qu’on vous rende votre place.
room-gone = Cette salle a été supprimée ou a expiré.
room-moved = Votre place est passée sur un autre appareil.
room-renamed = Vous vous appelez maintenant { $name }
room-ok = D’accord
room-has-left = absent
room-sending = En attente de la connexion…
room-clock = Vous avez { $n } secondes par mot.
room-cut-short = Le temps est écoulé.
room-teacher-starts = Attendez la manche { $number } sur { $rounds }.
room-comes-next = Ensuite : manche { $number } sur { $rounds }.
room-practise = Revoir mes erreurs
room-not-it = Ce n’est pas ça.
room-one-more = Il vous reste un essai.
room-letters =
    { $n ->
        [one] { $n } lettre
       *[other] { $n } lettres
    }
room-due = À faire jusqu’au { $date } inclus.
room-was-due = C’était à faire pour le { $date }.
room-was-ended = La manche a été arrêtée.
room-leave-warning = La manche n’attend pas : si elle se termine entre-temps, ce mot est perdu.
room-podium = Podium
room-see-podium = Montrer le podium
room-tie = Ex æquo
room-rank-tied = Place, ex æquo
room-moved-up = en hausse
room-more-players = et { $n } de plus
room-found-of = Trouvés, sur { $total }
room-teacher-has-it = Votre résultat parvient à votre professeur. Vous n’avez rien à envoyer.
room-answer-sent = Réponse envoyée.
room-name-note = Utilisez le nom sous lequel votre professeur vous connaît.
room-wait-the-rest = Attendez que les autres aient fini.
room-no-podium = Personne n’a marqué cette fois.

invite-qr = Code QR de { $url }
invite-go-to = Scannez le code QR, ou tapez le code sur
invite-network = Adresse
invite-unreachable = Seul cet ordinateur a accès à la salle. Pour les téléphones, connectez-le au Wi-Fi, choisissez « Accueillir une classe » dans la fenêtre de Letrado, puis rechargez cette page.

desk-projector = Ouvrir la projection
desk-start = Lancer la manche { $number }
desk-end = Finir la manche
desk-nobody = Personne n’est encore entré.
desk-lock = Verrouiller la salle
desk-rename = Renommer
desk-save = Valider
desk-cancel = Annuler
desk-remove = Retirer
desk-remove-note = { $name } ne sera plus dans la salle, le classement ni le bilan.
desk-words = Voir les mots (en privé)
desk-expires = Le serveur supprime la salle le { $date }. Les résultats restent dans ce navigateur.
desk-finish = Finir la partie
desk-finish-note = Plus personne ne pourra jouer. Le bilan restera disponible.
desk-delete = Supprimer la salle
desk-delete-note = Le serveur supprime pour de bon les pseudos et les coups. Les résultats restent dans ce navigateur.
desk-elsewhere = Cette salle n’a pas été créée dans ce navigateur, ou elle a été supprimée.
desk-end-note = Ceux qui n’ont pas fini n’auront aucun point pour ce mot.
desk-share = Partager le lien
desk-set-due = Fixer l’échéance
desk-lock-and-start = Verrouiller la salle et commencer
desk-why-lock = Dans une salle ouverte, un élève peut revenir sous d’autres noms pour essayer des lettres sans risque.
desk-unlock = Déverrouiller
desk-is-locked = Verrouillée : plus personne n’entre.
desk-is-open = Le code suffit pour entrer.
desk-release = Rendre sa place
desk-release-note = Pour un élève qui a changé d’appareil. La prochaine personne à entrer sous le nom de { $name } reprend cette place et ses points, même si la salle est verrouillée.
desk-released = (peut revenir)
desk-other-device = Utiliser sur un autre appareil
desk-host-warning = Avec ce lien, on voit les mots et le rapport, et on peut supprimer la salle. Il ne peut pas être annulé. Ne l’envoyez qu’à vous, et ne le projetez pas.
desk-show-host-link = Afficher le lien
desk-host-link = Votre lien d’animation
desk-reopen = Rouvrir, avec une nouvelle date
desk-reserve = Annuler la restitution
desk-reserve-note = La place reste sur l’appareil où se trouve { $name }.

create-key = Clé de ce serveur
create-lang = Langue des mots
create-drop = Déposez ici un fichier : Word, PDF, Excel, diapositives, texte, Anki ou Quizlet.
create-choose-file = Choisir un fichier
create-paste = Ou collez les mots, un par ligne
create-paste-sample =
    cœur - il bat dans la poitrine
    parapluie - pour les jours de pluie
create-sheet = Feuille
create-word-column = Colonne des mots
create-clue-column = Colonne des indices
create-no-clues = Aucune
create-header = La première ligne est un en-tête
create-words = Mots lus
create-word = Mot
create-lives = Vies
create-seconds = Temps par manche
create-no-timer = Sans limite
create-timer = { $n } secondes
create-clues = Afficher les indices
create-submit = Créer la salle
create-my-rooms = Vos salles
create-picture = Dessin
create-due = À faire pour le

api-offline = Le serveur n’a pas répondu. Vérifiez la connexion.
api-malformed = Le serveur n’a pas compris la demande. Rechargez la page.
api-out-of-range = Le maximum pour une salle est de { $most } ({ $field }).
api-too-large = Trop volumineux : la limite est de { $kilobytes } Ko.
api-too-slow = L’envoi a pris trop de temps. Réessayez.
api-bad-name = Choisissez un pseudo de 1 à { $most } caractères visibles.
api-bad-word = « { $word } » n’est pas un mot.
api-key-needed = Il faut la bonne clé pour créer des salles sur ce serveur.
api-bad-token = La salle ne reconnaît pas cet appareil. Rejoignez-la à nouveau.
api-forbidden = Vous ne pouvez pas faire cela dans cette salle.
api-removed = On vous a fait sortir de la salle.
api-locked = La salle est verrouillée.
api-no-room = Aucune salle n’a ce code. Elle a peut-être expiré ou été supprimée.
api-no-player = Ce joueur n’est plus dans la salle.
api-no-route = Le serveur ne connaît pas cette demande. Rechargez la page.
api-name-taken = Ce pseudo est déjà pris.
api-room-full = La salle est pleine : { $most } joueurs.
api-out-of-turn = La manche a déjà changé.
api-finished = La partie de cette salle est terminée.
api-worn-out = La salle a atteint sa limite de modifications.
api-too-many-rooms = Le serveur ne peut pas accueillir d’autres salles.
api-too-many-connections = Le serveur est saturé. Réessayez dans un instant.
api-too-fast = Trop de demandes. Patientez un instant.
api-unreadable = La salle vient d’une version plus récente, ou elle est endommagée.
api-wrong-method = Le serveur ne connaît pas cette demande. Rechargez la page.
api-bad-due = L’échéance doit se situer entre aujourd’hui et l’expiration de la salle.
api-no-clues = Cette activité demande des mots avec des indices.
api-past-due = L’échéance de ce devoir est passée.

field-rounds = manches
field-words = mots
field-seconds = secondes

database-unreachable = Le serveur ne joint pas sa base de données.
database-full = Le disque du serveur est plein : rien ne peut être enregistré.
database-damaged = Le fichier des salles du serveur est endommagé.
database-unwritable = Le serveur ne peut pas écrire là où il garde ses salles.
database-newer = Les salles du serveur viennent d’une version plus récente de Letrado.
database-in-use = Une autre copie de Letrado sur cet ordinateur tient les salles. Utilisez-la, ou fermez-la.
