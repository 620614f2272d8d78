classes-new = Nouvelle classe
classes-create = Créer la classe
classes-edit = Modifier la classe
classes-name = Nom de la classe
classes-roster = Les élèves, un par ligne
classes-add-pupils = Élèves à ajouter, un par ligne
classes-private = Les classes restent dans ce navigateur. Aucun lien ne contient la liste des élèves.
classes-empty = Créez une classe pour voir qui a rendu son travail et qui a besoin d’aide, semaine après semaine.
classes-none = Sans classe
classes-none-note = Ouvrez une activité pour choisir sa classe.
classes-not-here = Cette classe n’est pas sur cet appareil.
classes-no-results = Pas encore d’activité. Ouvrez une liste, choisissez Devoirs ou En direct, puis cette classe.
classes-pupils =
    { $n ->
        [one] { $n } élève
       *[other] { $n } élèves
    }
classes-assignments =
    { $n ->
        [one] { $n } activité
       *[other] { $n } activités
    }
classes-delete = Supprimer la classe
classes-delete-note = La classe { $name } ({ $size }) sera supprimée pour de bon, avec tous ses résultats.

roster-left-out = Non lu comme un nom : { $lines }
roster-same-name = Deux élèves s’appelleraient { $name }. Ajoutez un nom ou une initiale, pour distinguer leurs résultats.
roster-no-name = Saisissez un nom.
roster-too-many = Une classe peut compter { $most } élèves.

match-title =
    { $n ->
        [one] { $n } nom à vérifier
       *[other] { $n } noms à vérifier
    }
match-who = Qui est-ce ?
match-who-is = Qui est { $name } ?
match-is = C’est { $name }
match-second = Un deuxième résultat de cet élève, dans « { $title } ».
match-add = Ajouter à la classe
match-add-all = Les ajouter tous à la classe
match-accept-all = Accepter les { $n } suggestions
match-done = Désormais, « { $name } » est { $pupil }.
match-done-all = { $n } noms ont été associés, et seront retenus.
match-added = Désormais dans la classe : { $names }
match-given = Le résultat est maintenant celui de { $pupil }.
match-unknown = Ce nom n’est pas dans la classe.
match-shared = Plusieurs élèves utilisent ce nom. À qui est ce résultat, dans « { $title } » ?
match-replace = Compter celui-ci à la place
match-replaced = Ce résultat compte maintenant pour { $pupil }, et l’autre a été retiré.

pupil-average = moyenne de { $percent } %
pupil-nothing-to-review = Aucun mot à revoir. Un mot manqué reste ici jusqu’à ce qu’il soit trouvé dans une autre activité.
pupil-alias = Signe aussi « { $name } »
pupil-forget-alias = Oublier « { $name } »
pupil-alias-forgotten = « { $name } » n’est plus cet élève.
pupil-remove = Retirer de la classe
pupil-remove-note = { $name } quitte la classe. Ses résultats restent, sous les noms avec lesquels ils sont arrivés.

homework-send = Envoyer les devoirs
homework-by-room = Les résultats reviennent tout seuls.
homework-by-links = Chaque élève vous enverra un lien avec son résultat. Collez les liens, ou toute la conversation, dans Classes.
homework-message = Devoirs : { $title }
homework-copied = Le lien a été copié. Collez-le dans la conversation de la classe.
homework-qr = Code QR
homework-missing = Pas encore rendu
homework-unfinished = Commencé, pas terminé : { $names }
homework-remind = Copier un rappel
homework-reminder = Rappel pour { $names } : « { $title } » reste à rendre.

missed-title = Les plus manqués
missed-more = { $n } de plus
missed-make-list = En faire une liste

sheet-words = Mots
sheet-results = Résultats
sheet-list = Liste
sheet-place = Où
sheet-date = Date
sheet-played-by = Joué par

results-add = Ajouter des résultats
results-paste = Collez les liens, ou toute la conversation qui les contient
results-on-trust = Ces résultats sont acceptés de bonne foi : ils viennent des appareils des élèves, et rien ne les vérifie.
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
results-several = Ils concernent plusieurs classes.
results-no-links = Ce texte ne contient aucun lien de résultat.
results-not-here = Ces résultats ne sont pas sur cet appareil.
results-delete = Supprimer cette activité
results-sender = Voir « { $text } ».
results-paste-button = Coller des résultats
results-spreadsheet = Tableur
results-average = Moyenne
results-percent = { $percent } %
results-unfinished = { $n } sur { $total } faits
results-found = { $n } sur { $total } trouvés
results-missed = manqués : { $words }
results-absent = n’a pas joué
results-not-handed-in = non rendu
results-none-yet = Aucun résultat n’est encore arrivé.
results-earlier =
    { $n ->
        [one] Afficher { $n } activité précédente
       *[other] Afficher les activités précédentes ({ $n })
    }
results-still-removed =
    { $n ->
        [one] { $n } que vous aviez retiré reste écarté.
       *[other] { $n } que vous aviez retirés restent écartés.
    }
results-remove = Retirer ce résultat
results-remove-of = Retirer le résultat de { $name }
results-removed = Le résultat de { $name } a été retiré.
results-removed-title =
    { $n ->
        [one] { $n } résultat retiré
       *[other] { $n } résultats retirés
    }
results-word-number = mot { $n }
results-words-unknown = Ces devoirs n’ont pas été envoyés depuis ce navigateur, leurs mots sont donc inconnus ici. Si vous les avez envoyés depuis le programme ou le fichier de Letrado, collez-y les liens des élèves, dans Classes. Sinon, restaurez une sauvegarde du navigateur qui les a envoyés, ou créez une liste des mêmes mots.
results-not-fetched = Le serveur n’a pas répondu : les derniers résultats de vos salles peuvent manquer. Nouvel essai…
results-as-of = La salle n’existe plus. Voici ses résultats au { $date }, date à laquelle ce navigateur les a relevés pour la dernière fois.
results-see-class = Voir la classe
results-open-room = Ouvrir la salle
results-delete-note = Ses résultats seront supprimés de ce navigateur pour de bon.
results-delete-room-note = Ses résultats et sa salle seront supprimés pour de bon, et son lien cessera de fonctionner.
results-renamed = La partie envoyée par { $other } est celle que { $name } avait déjà envoyée : elle ne compte que pour { $name }.
results-also-sent = aussi envoyé sous le nom de { $names }

report-pupil = Élève
report-points = Points
report-won = Mots trouvés
report-played = Mots joués
report-missed = Manqué par
report-title = Bilan
report-who = Qui l’a manqué
report-to-review = Mots à revoir
report-out-of = { $n } sur { $total }
report-separator = ;
report-missed-title = { $name } : à revoir
