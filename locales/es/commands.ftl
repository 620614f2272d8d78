input-standard = entrada estándar
input-twice = solo se puede leer una vez, así que usa - para un solo archivo
input-no-terminal = las palabras vinieron de la entrada estándar, y no hay terminal de donde leer las jugadas; pon las palabras en un archivo
input-unsaved = no se pudo guardar su contenido

output-cannot-write = no se puede escribir { $path }
output-own-data = Letrado guarda ahí sus propios datos; elige otro nombre
output-other-kind = ese archivo no es { $what } de Letrado, y se perdería. Elige otro nombre, o usa --force para reemplazarlo
output-no-export = un historial exportado
output-no-strategy = un árbol de estrategia
output-no-worksheet = una ficha
output-no-app = la versión en un solo archivo
output-no-man-page = una página de manual
output-more-games =
    { $n ->
        [one] tiene { $n } partida que falta en tu historial. Para importarla, usa --import. Para reemplazar el archivo y perderla, usa --force
       *[other] tiene { $n } partidas que faltan en tu historial. Para importarlas, usa --import. Para reemplazar el archivo y perderlas, usa --force
    }
output-more-records = tiene respuestas de práctica, amigos o cifras que faltan en tu historial. Para importarlas, usa --import. Para reemplazar el archivo y perderlas, usa --force
output-unreadable = tiene registros dañados o de una versión más nueva, que se perderían. Elige otro nombre, o usa --force para reemplazarlo
output-beside-json = --json y - irían ambos a la salida estándar; quita uno
output-no-folder = su carpeta no existe

site-one-file = La aplicación está en { $path } ({ $megabytes } MB). Abre ese archivo en un navegador.
site-folder = El sitio está en { $path }. Copia esa carpeta a cualquier alojamiento web.
site-not-a-folder = '{ $path }' nombra un archivo, y un sitio es una carpeta. Para tener toda la aplicación en ese archivo, añade --single-file
site-other-files = la carpeta tiene otros archivos; elige una nueva o vacía, o usa --force para escribir entre ellos
site-other-file = el archivo { $file } no es de Letrado; sácalo de ahí, o usa --force para reemplazarlo

serving-at = Letrado está en { $url }
serving-network = Otros dispositivos de tu red pueden usar { $url }
serving-class =
    Para una clase, abre { $url }class.html
    Ctrl-C lo detiene.
serving-no-browser = No se pudo abrir un navegador: copia la dirección en uno.
serving-cannot-listen = no se puede escuchar en { $address }
serving-not-a-database = --database: usa postgres://… o sqlite:ARCHIVO
serving-no-rooms = { $cause } Las salas no funcionarán, pero los juegos individuales sí.

worksheet-no-words = ninguna palabra cabe: la cuadrícula admite palabras de 2 a 24 letras
worksheet-drawn = se sortearon { $drawn } de las { $all } palabras; otro --seed sortea otras
worksheet-misfits = no hubo lugar para: { $words }
worksheet-easiest = la hoja tiene las { $n } más fáciles de las { $all } palabras con imagen
worksheet-unpictured = quedaron fuera por falta de imagen: { $words }
worksheet-no-pictures = ninguna palabra tiene imagen, y quien aprende a leer las necesita; revisa --lang
worksheet-not-pdf = la hoja es una página web: llámala ARCHIVO.html, ábrela en el navegador e imprímela en PDF desde allí

linked-some-words = palabras que sirven para este juego: { $some } de { $all }
linked-long = el enlace tiene { $length } caracteres: demasiados para un código QR y para algunas aplicaciones de chat

argument-sizes = la respuesta tiene { $answer } letras, y el intento, { $guess }
argument-not-plain = '{ $text }': en la cuadrícula solo caben letras
argument-not-a-letter = '{ $text }': '{ $sign }' no es una letra
argument-too-long = '{ $text }': tiene más de { $most } caracteres
argument-no-letters = '{ $text }': no tiene letras
argument-refused = '{ $text }': { $cause }
argument-no-colon = '{ $text }': escribe el intento, dos puntos y sus marcas, como en carta:-Y--G
argument-not-marks = '{ $text }': las marcas son G, Y y - (o cuadrados, gyb o 210), como en carta:-Y--G
argument-mark-count = '{ $text }': escribe una marca por cada letra, como en carta:-Y--G
argument-no-lives = los fallos agotan las { $usual } vidas habituales; indica cuántas quedan con --lives
argument-guess-length = --length: los intentos tienen de { $least } a { $most } letras
argument-not-bundled = Letrado no incluye lista para el idioma '{ $lang }': usa --lang con uno de estos: { $codes }; o da tus palabras con --words ARCHIVO (--answers ARCHIVO para los consejos en una cuadrícula)
argument-no-theme = --theme '{ $text }' no es ninguno de estos: { $themes }
argument-boards = { $boards } cuadrículas necesitan --word { $boards } veces
argument-daily-length = --length no puede cambiar las palabras de --daily
argument-too-early = --daily: el primer juego es el de 2026-01-01
argument-lives-length = --length va de 3 a 12 con --style lives
argument-grid-length = --length va de 3 a 12 en una cuadrícula
argument-board-count =
    { $n ->
        [one] '{ $text }': da las marcas de { $n } tablero, como en el primer intento
       *[other] '{ $text }': da las marcas de { $n } tableros, separadas por comas, como en carta:-Y---,G----; deja vacías las de un tablero resuelto
    }
argument-board-open = '{ $text }': el tablero { $n } no tiene marcas, pero ningún intento anterior lo resolvió
argument-answer-count = '{ $text }': da 1, 2 o 4 respuestas, separadas por comas

advice-language-taken = No todos esos intentos son del portugués, así que se usó la lista de --lang { $lang }.
advice-other-language = No todos esos intentos son palabras de '{ $usual }'. ¿Quisiste decir { $flags }?
advice-or = o
advice-unfit-answers = --answers: palabras omitidas por tener espacio, guion o apóstrofo: { $n }
advice-one-length = Elige uno, con las palabras que escribas o con solve --length.
advice-more-memory = Sube --memory, o baja --threads.
advice-unfinished = La primera palabra, { $answer }, es la respuesta. Ningún intento ha llegado a ella todavía.
advice-no-game = todavía no hay partidas terminadas; juega una, o da una respuesta y sus intentos
advice-own-words = la última partida fue con tus propias palabras; indica su archivo con --answers
advice-words-on-a-grid = --words va con --hangman; para una cuadrícula, usa --answers y --guesses
advice-elsewhere = Otro sitio puede tener otras respuestas. Para sus partidas, añade --elsewhere.
advice-elsewhere-game = --elsewhere necesita la respuesta y los intentos de esa partida

progress-parts = { $done } de { $of }
progress-best = { $done } de { $of }; el mejor hasta ahora: { $word }, { $total }

solve-summary = { $first }: { $guesses } para { $answers }, { $mean } en promedio
solve-guesses =
    { $n ->
        [one] { $n } intento
       *[other] { $n } intentos
    }
solve-answers =
    { $n ->
        [one] { $n } respuesta
       *[other] { $n } respuestas
    }
solve-familiar = Solo se usaron palabras conocidas como intentos.
solve-proved = Demostrado: ninguna estrategia es mejor.
solve-proved-opener = Demostrado: ninguna estrategia con esta apertura es mejor.
solve-unproved = Sin demostrar: la búsqueda se detuvo, y esto es lo mejor que encontró.
solve-no-other-opener = Demostrado: ninguna otra apertura tiene estrategia.
solve-proved-top = Demostrado: ninguna otra apertura es mejor que estas.
solve-unproved-top = Sin demostrar: la búsqueda se detuvo, y estas son las mejores que encontró.
solve-unlisted = --first: '{ $word }' no está en las listas
solve-over-list = --tree sobrescribiría la lista { $path }
solve-stopped = Detenido: las palabras restantes las jugó la referencia, y sus límites son holgados.
solve-columns = letras palabras  ganadas         referencia   máximo
solve-row-all = todas
solve-row-proved = demostrado
solve-legend =
    Con { $lives }. La referencia siempre elige la letra que está en más palabras.
    Ninguna estrategia gana más que la última cifra; donde Letrado la alcanza, está demostrado que es lo mejor.

arena-cannot-start = no se puede iniciar { $program }
arena-silent = sin respuesta en { $seconds } s. ¿El bot vacía su salida en cada línea? --patience le da más tiempo
arena-ended = el bot terminó sin responder
arena-game = partida { $number } ({ $word })
arena-line = línea { $number } ({ $line })
arena-refused = el bot respondió '{ $answer }': { $cause }
arena-guesses = Ganó { $wins } de { $games }, con { $mean } intentos en promedio y { $total } en total.
arena-misses = Ganó { $wins } de { $games }, con { $mean } fallos en promedio y { $total } en total.
arena-lost = perdió
arena-worst = Peores: { $words }
arena-no-optimum = No hay óptimo con el que comparar: no se demostró con el tiempo y la memoria dados, o ninguna estrategia gana todas las partidas.
arena-coach-wins = Letrado gana { $best }, y el bot, { $wins }.
arena-no-coach = Letrado no terminó sus propias partidas a tiempo, así que no hay con qué comparar. --seconds le da más tiempo.
arena-optimum-wins = El óptimo demostrado gana todas las partidas, con { $best } intentos.
arena-optimum = El óptimo demostrado es { $best }: { $fewer } menos, o { $each } por partida.

checked-file = Archivo:
checked-format = Formato:
checked-hangman = Ahorcado:
checked-termo = Termo:
checked-limit = Límite:
checked-unsure = Duda:
checked-plain-list = lista
checked-encoding = codificación { $name }
checked-separator = separador { $sign }
checked-sheet = hoja { $name }
checked-header = encabezado en la línea { $line }
checked-no-header = sin encabezado
checked-word-column = Columna { $number }: las palabras ({ $label })
checked-clue-column = Columna { $number }: las pistas ({ $label })
checked-other-column = Columna { $number }: sin usar ({ $label })
checked-of-all =
    { $all ->
        [one] { $n } de { $all } palabra
       *[other] { $n } de las { $all } palabras
    }
checked-of-them = { $n } de ellas
checked-of-length = { $n } con { $length } letras
checked-words = Palabras: { $n }; con pista: { $clues }
checked-more = … y { $n } más; --json las muestra todas
checked-trimmed = Recortadas: { $n }
checked-trimmed-row = línea { $line }: { $text } → { $word }
checked-skipped = Filas omitidas: { $n }
checked-skipped-row = línea { $line }: { $text }: { $why }
checked-unused = Otros textos que quedan fuera: { $n }

reading-skipped =
    { $n ->
        [0] { $file }: se omitió la línea { $line } ({ $why }); consulta `letrado words check`
       *[other] { $file }: se omitió la línea { $line } ({ $why }) y { $n } más; consulta `letrado words check`
    }
reading-header-alone = un encabezado sin palabras debajo. Si es una palabra, usa --no-header
reading-empty = está vacío: no tiene palabras
reading-too-many = tiene más de 1.000.000 de entradas
reading-no-words = no tiene palabras. Línea { $line } ({ $text }): { $why }
reading-no-encoding = --encoding '{ $wanted }' no coincide con nada. Hay: { $choices } y los demás nombres que conocen los navegadores
reading-no-such = { $flag } '{ $wanted }' no coincide con nada. Hay: { $choices }
reading-binary = son datos binarios, no una lista de palabras. Si es texto, indica su codificación, como en --encoding utf-16le
reading-unsupported = es { $what }, no una lista de palabras. Guarda las palabras como texto, CSV, xlsx, docx o PDF
reading-database = una base de datos
reading-picture = una imagen
reading-recording = una grabación
reading-archive = un archivo comprimido
reading-old-office = un documento antiguo de Word o un archivo de Office con contraseña
reading-other-document = un documento o archivo de otro tipo
reading-other-markup = un documento XML de otro tipo

unsure-column = las palabras podrían estar en estas columnas: { $others }; se leyó la { $taken }. Elige con --column.
unsure-clue-column = las pistas podrían estar en estas columnas: { $others }; se leyó la { $taken }. Elige con --clue-column.
unsure-header = la línea { $line } ({ $text }) se tomó por un encabezado. Si es una palabra, usa --no-header.
unsure-sheet = se leyó la hoja { $taken }, no { $others }. Elige con --sheet, o usa --sheet all.
unsure-encoding = no está en Unicode, y se leyó como { $taken }. Si las letras salen mal, usa --encoding.
unsure-first-row = la línea { $line } ({ $text }) se tomó por una palabra. Si es un encabezado o un título, usa --header.
unsure-lone-line = la línea { $line } ({ $text }) se tomó por una palabra sin pista. Si termina la pista de arriba, une las dos líneas.
unsure-joined-line = la línea { $line } ({ $text }) se tomó por el resto de la pista de arriba. Si es una palabra, termínala con el separador.
unsure-language = las palabras no parecen del idioma '{ $lang }'. Revisa --lang y --column.
unsure-layout = se leyó como «{ $taken }». Si es «{ $other }», usa --layout { $flag }.
