skip-title = titre au-dessus des mots
skip-no-word = aucun mot dans la colonne des mots
skip-not-a-letter = « { $character } » n’est ni une lettre ni un signe de ponctuation
skip-too-long = plus de 60 caractères
skip-duplicate = doublon de la ligne { $line }
skip-inactive = marquée comme inactive
skip-header = un en-tête sans mots en dessous
skip-remark = une remarque sur un mot

file-io = Impossible de lire le fichier.
file-too-large = Le fichier dépasse 50 Mo une fois décompressé.
file-too-many = Le fichier a trop de lignes.
file-unsupported = Ce n’est pas une liste de mots. Enregistrez-la en texte UTF-8, ou en CSV, xlsx, ods ou docx.
file-damaged = Le fichier est endommagé. Essayez de l’enregistrer à nouveau.
file-empty = Le fichier ne contient aucun mot.
file-no-words = Aucune ligne ne contient de mot. Voici la ligne { $line } : { $text }
file-no-such = Le fichier ne contient pas « { $wanted } ».
file-anki = C’est un paquet Anki ou un export de cartes. Dans Anki, choisissez Fichier > Exporter, puis les notes en texte brut (.txt), et utilisez ce fichier.
file-too-many-sheets = Le fichier a plus de 1 000 feuilles ou sortes de tableaux. Enregistrez les mots dans un fichier à part.
file-too-repetitive = Le fichier répète trop de feuilles ou de cellules. Enregistrez les mots dans un fichier à part.
file-too-sparse = Les cellules sont trop éloignées pour un ancien fichier Excel. Enregistrez-le en xlsx.

doubt-encoding = Le fichier utilise un ancien encodage et a été lu en { $taken }. Si des lettres sont fausses, enregistrez-le en UTF-8.
doubt-clue-column = Les indices peuvent être dans l’une de ces colonnes : { $others }. La colonne { $taken } a été lue. Si c’est une erreur, mettez l’en-tête « Indice » sur la bonne.
doubt-first-row = La ligne { $line } ({ $text }) a été lue comme un mot. Si c’est un titre, supprimez-la.
doubt-pairs = Les lignes ont été lues tour à tour comme un mot et son indice.
doubt-lone-line = La ligne { $line } ({ $text }) a été lue comme un mot sans indice. Si elle termine l’indice du dessus, réunissez les deux lignes.
doubt-language = Ces mots ne semblent pas être dans la langue choisie.
doubt-no-pairs = Chaque ligne a été lue comme un mot. Si une ligne sur deux est un indice, laissez une ligne vide après chaque paire.
doubt-joined-line = La ligne { $line } ({ $text }) a été lue comme la suite de l’indice du dessus.
doubt-column = Les mots pourraient être dans l’une de ces colonnes : { $others }. La colonne { $taken } a été lue. Si ce n’est pas la bonne, mettez l’en-tête « Mot » au-dessus de celle qui convient.
doubt-header = La ligne { $line } ({ $text }) a été prise pour un en-tête. Si c’est un mot, placez-le plus bas.
doubt-sheet = La feuille { $taken } a été lue, et non : { $others }. Pour jouer avec une autre, enregistrez-la dans un fichier à part.

limit-syllables = Dans cette écriture, chaque syllabe ou caractère compte pour une lettre, et seuls ceux de la liste peuvent être tapés.
limit-vowel-signs = Dans cette écriture, chaque signe de voyelle compte pour une lettre, et seules les lettres de la liste peuvent être tapées.
