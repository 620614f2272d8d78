skip-title = título encima de las palabras
skip-no-word = sin palabra en la columna de las palabras
skip-not-a-letter = «{ $character }» no es una letra ni un signo de puntuación
skip-too-long = más de 60 caracteres
skip-duplicate = repite la línea { $line }
skip-inactive = marcada como inactiva
skip-header = un encabezado sin palabras debajo
skip-remark = una observación sobre una palabra

file-io = No se pudo leer el archivo.
file-too-large = El archivo ocupa más de 50 MB al descomprimirlo.
file-too-many = El archivo tiene demasiadas líneas.
file-unsupported = Esto no es una lista de palabras. Guárdala como texto en UTF-8, o como CSV, xlsx, ods o docx.
file-damaged = El archivo está dañado. Intenta guardarlo de nuevo.
file-empty = El archivo no tiene palabras.
file-no-words = Ninguna línea tiene una palabra. La línea { $line } dice: { $text }
file-no-such = El archivo no tiene “{ $wanted }”.
file-anki = Esto es un paquete de Anki o una exportación de tarjetas. En Anki, elige Archivo > Exportar, luego las notas en texto plano (.txt), y usa ese archivo.
file-too-many-sheets = El archivo tiene más de 1000 hojas o tipos de tabla. Guarda las palabras en un archivo aparte.
file-too-repetitive = El archivo repite hojas o celdas demasiadas veces. Guarda las palabras en un archivo aparte.
file-too-sparse = Las celdas están demasiado separadas para un archivo antiguo de Excel. Guárdalo como xlsx.

doubt-encoding = El archivo usa una codificación antigua y se leyó como { $taken }. Si las letras se ven mal, guárdalo en UTF-8.
doubt-clue-column = Las pistas podrían estar en cualquiera de estas columnas: { $others }. Se leyó la columna { $taken }. Si no es esa, pon el encabezado «Pista» sobre la correcta.
doubt-first-row = La línea { $line } ({ $text }) se leyó como palabra. Si es un título, bórrala.
doubt-pairs = Las líneas se leyeron alternadamente como palabra y pista.
doubt-lone-line = La línea { $line } ({ $text }) se leyó como palabra sin pista. Si continúa la pista de arriba, une las dos líneas.
doubt-language = Estas palabras no parecen del idioma elegido.
doubt-no-pairs = Todas las líneas se leyeron como palabras. Si una de cada dos es una pista, deja una línea vacía tras cada par.
doubt-joined-line = La línea { $line } ({ $text }) se leyó como continuación de la pista de arriba.
doubt-column = Las palabras podrían estar en cualquiera de estas columnas: { $others }. Se leyó la columna { $taken }. Si no es esa, pon el encabezado “Palabra” sobre la correcta.
doubt-header = La línea { $line } ({ $text }) se tomó como encabezado. Si es una palabra, muévela más abajo.
doubt-sheet = Se leyó la hoja { $taken }, y no: { $others }. Para jugar con otra, guárdala en un archivo aparte.

limit-syllables = En esta escritura, cada sílaba o carácter cuenta como una letra, y solo se pueden escribir los de la lista.
limit-vowel-signs = En esta escritura, cada signo vocálico cuenta como una letra, y solo se pueden escribir las letras de la lista.
