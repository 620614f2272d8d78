skip-title = titre au-dessus des mots
skip-no-word = pas de mot dans la colonne des mots, ou aucune lettre
skip-not-a-letter = « { $character } » n’est ni une lettre, ni un chiffre, ni un signe de ponctuation
skip-too-long = plus de 60 caractères
skip-duplicate = doublon de la ligne { $line }
skip-inactive = marquée comme inactive
skip-header = un en-tête, qui nomme les colonnes
skip-remark = une remarque sur un mot
skip-prose = du texte autour de la liste, comme une consigne
skip-other-column = dans une colonne qui n’est pas utilisée
skip-other-sheet = sur la feuille { $name }, qui n’a pas été lue
skip-margin = hors du texte principal : en-tête, pied de page, menu ou note
skip-metadata = des informations sur le fichier
skip-stamp = l’heure et l’expéditeur d’un message
skip-numbering = les numéros des lignes

file-io = Impossible de lire le fichier.
file-too-large = Le fichier dépasse 50 Mo une fois décompressé.
file-too-many = Le fichier a trop de lignes.
file-unsupported = Ce n’est pas une liste de mots. Enregistrez les mots en texte UTF-8, ou dans un fichier Word, Excel ou PDF.
file-damaged = Le fichier est endommagé. Essayez de l’enregistrer à nouveau.
file-empty = Le fichier ne contient aucun mot.
file-no-words = Aucune ligne ne contient de mot. Voici la ligne { $line } : { $text }
file-no-such = Le fichier ne contient pas « { $wanted } ».
file-anki = C’est un paquet Anki ou un export de cartes. Dans Anki, choisissez Fichier > Exporter, puis les notes en texte brut (.txt), et utilisez ce fichier.
file-too-many-sheets = Le fichier a plus de 1 000 feuilles ou sortes de tableaux. Enregistrez les mots dans un fichier à part.
file-too-repetitive = Le fichier répète trop ses feuilles, ses cellules ou ses dessins. Enregistrez les mots dans un fichier à part.
file-too-sparse = Les cellules sont trop éloignées pour un ancien fichier Excel. Enregistrez-le en xlsx.
file-scanned = Ce PDF est numérisé, ou n’a pas de texte que l’on puisse copier. Utilisez le document d’origine, ou tapez les mots.
file-locked = Ce PDF a un mot de passe. Ouvrez-le et enregistrez une copie sans mot de passe.
file-scripted = Cette page n’affiche son texte qu’une fois ouverte dans un navigateur. Ouvrez-la, copiez les mots et collez-les.

doubt-encoding = Le fichier utilise un ancien encodage et a été lu en { $taken }. Si des lettres sont fausses, enregistrez-le en UTF-8.
doubt-clue-column = Les indices peuvent être dans l’une de ces colonnes : { $others }. La colonne { $taken } a été lue. Si c’est une erreur, mettez l’en-tête « Indice » sur la bonne.
doubt-first-row = La ligne { $line } ({ $text }) a été lue comme un mot. Si c’est un titre, supprimez-la.
doubt-lone-line = La ligne { $line } ({ $text }) a été lue comme un mot sans indice. Si elle termine l’indice du dessus, réunissez les deux lignes.
doubt-language = Ces mots ne semblent pas être dans la langue choisie.
doubt-joined-line = La ligne { $line } ({ $text }) a été lue comme la suite de l’indice du dessus.
doubt-column = Les mots pourraient être dans l’une de ces colonnes : { $others }. La colonne { $taken } a été lue. Si ce n’est pas la bonne, mettez l’en-tête « Mot » au-dessus de celle qui convient.
doubt-header = La ligne { $line } ({ $text }) a été prise pour un en-tête. Si c’est un mot, placez-le plus bas.
doubt-sheet = La feuille { $taken } a été lue, et non : { $others }. Pour jouer avec une autre, enregistrez-la dans un fichier à part.
doubt-layout = Le fichier a été lu comme « { $taken } », mais pourrait être « { $other } ».
doubt-boolean = Le tableur a enregistré un mot de la ligne { $line } comme valeur logique, et il a été lu « { $text } ». Si c’est faux, tapez une apostrophe avant le mot.
doubt-unread-pages =
    { $n ->
        [one] La page { $page } n’est qu’une image ou est abîmée, et des mots peuvent y manquer.
       *[other] La page { $page } et d’autres, { $n } en tout, ne sont que des images ou sont abîmées, et des mots peuvent y manquer.
    }
doubt-open-quote = Un guillemet de la ligne { $line } semble ne pas être fermé, et sa cellule contient les lignes suivantes. Fermez-le ou supprimez-le.
doubt-odd-entries = { $n } entrées ne ressemblent pas aux autres, comme « { $text } ». Vérifiez que ce ne sont pas des titres, des exemples ou des consignes.

limit-syllables = Dans cette écriture, chaque syllabe ou caractère compte pour une lettre, et seuls ceux de la liste peuvent être tapés.
limit-vowel-signs = Dans cette écriture, chaque signe de voyelle compte pour une lettre, et seules les lettres de la liste peuvent être tapées.

layout-rows = un mot et son indice par ligne
layout-pairs = chaque indice sous son mot
layout-words = que des mots, sans indices
layout-groups = des mots groupés par catégorie
layout-side-by-side = des listes côte à côte
