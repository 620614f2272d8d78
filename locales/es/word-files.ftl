skip-title = título encima de las palabras
skip-no-word = sin palabra en la columna de las palabras, o sin ninguna letra
skip-not-a-letter = «{ $character }» no es una letra, un número ni un signo de puntuación
skip-too-long = más de 60 caracteres
skip-duplicate = repite la línea { $line }
skip-inactive = marcada como inactiva
skip-header = un encabezado, que da nombre a las columnas
skip-remark = una observación sobre una palabra
skip-prose = texto alrededor de la lista, como una instrucción
skip-other-column = en una columna que no se usa
skip-other-sheet = en la hoja { $name }, que no se leyó
skip-margin = fuera del texto principal: encabezado, pie de página, menú o nota
skip-metadata = información sobre el archivo
skip-stamp = la hora y el remitente de un mensaje
skip-numbering = los números que cuentan las líneas

file-io = No se pudo leer el archivo.
file-too-large = El archivo ocupa más de 50 MB al descomprimirlo.
file-too-many = El archivo tiene demasiadas líneas.
file-unsupported = Esto no es una lista de palabras. Guarda las palabras como texto en UTF-8, o en un archivo de Word, de Excel o PDF.
file-damaged = El archivo está dañado. Intenta guardarlo de nuevo.
file-empty = El archivo no tiene palabras.
file-no-words = Ninguna línea tiene una palabra. La línea { $line } dice: { $text }
file-no-such = El archivo no tiene “{ $wanted }”.
file-anki = Esto es un paquete de Anki o una exportación de tarjetas. En Anki, elige Archivo > Exportar, luego las notas en texto plano (.txt), y usa ese archivo.
file-too-many-sheets = El archivo tiene más de 1000 hojas o tipos de tabla. Guarda las palabras en un archivo aparte.
file-too-repetitive = El archivo repite demasiado sus hojas, celdas o dibujos. Guarda las palabras en un archivo aparte.
file-too-sparse = Las celdas están demasiado separadas para un archivo antiguo de Excel. Guárdalo como xlsx.
file-scanned = Este PDF está escaneado, o no tiene texto que se pueda copiar. Usa el documento original, o escribe las palabras.
file-locked = Este PDF tiene contraseña. Ábrelo y guarda una copia sin ella.
file-scripted = Esta página solo muestra su texto al abrirla en el navegador. Ábrela, copia las palabras y pégalas.

doubt-encoding = El archivo usa una codificación antigua y se leyó como { $taken }. Si las letras se ven mal, guárdalo en UTF-8.
doubt-clue-column = Las pistas podrían estar en cualquiera de estas columnas: { $others }. Se leyó la columna { $taken }. Si no es esa, pon el encabezado «Pista» sobre la correcta.
doubt-first-row = La línea { $line } ({ $text }) se leyó como palabra. Si es un título, bórrala.
doubt-lone-line = La línea { $line } ({ $text }) se leyó como palabra sin pista. Si continúa la pista de arriba, une las dos líneas.
doubt-language = Estas palabras no parecen del idioma elegido.
doubt-joined-line = La línea { $line } ({ $text }) se leyó como continuación de la pista de arriba.
doubt-column = Las palabras podrían estar en cualquiera de estas columnas: { $others }. Se leyó la columna { $taken }. Si no es esa, pon el encabezado “Palabra” sobre la correcta.
doubt-header = La línea { $line } ({ $text }) se tomó como encabezado. Si es una palabra, muévela más abajo.
doubt-sheet = Se leyó la hoja { $taken }, y no: { $others }. Para jugar con otra, guárdala en un archivo aparte.
doubt-layout = El archivo se leyó como «{ $taken }», pero podría ser «{ $other }».
doubt-boolean = La hoja guardó una palabra de la línea { $line } como valor lógico, y se leyó como «{ $text }». Si no es así, escribe un apóstrofo antes de la palabra.
doubt-unread-pages =
    { $n ->
        [one] La página { $page } es solo una imagen o está dañada, y pueden faltar palabras de ella.
       *[other] La página { $page } y otras, { $n } en total, son solo imágenes o están dañadas, y pueden faltar palabras de ellas.
    }
doubt-open-quote = Las comillas de la línea { $line } parecen no cerrarse, y la celda se quedó con las líneas de abajo. Ciérralas o quítalas.
doubt-odd-entries = { $n } entradas son distintas de las demás, como «{ $text }». Comprueba que no sean títulos, ejemplos o instrucciones.

limit-syllables = En esta escritura, cada sílaba o carácter cuenta como una letra, y solo se pueden escribir los de la lista.
limit-vowel-signs = En esta escritura, cada signo vocálico cuenta como una letra, y solo se pueden escribir las letras de la lista.

layout-rows = palabra y pista en cada línea
layout-pairs = cada pista debajo de su palabra
layout-words = solo palabras, sin pistas
layout-groups = palabras agrupadas por categoría
layout-side-by-side = listas una junto a otra
