lists-title = Mis listas
lists-new = Nueva lista
lists-none = Aún no hay listas. Crea una a partir de una hoja de cálculo, un texto pegado o un tema, o suelta aquí un archivo.
lists-kept-here = Tus listas se guardan solo en este navegador. Una copia de seguridad las lleva a otro dispositivo.
lists-back-up = Guardar copia
lists-restore = Restaurar copia
lists-no-backup = Ese archivo no es una copia de listas y clases, o está dañado. Para un archivo de palabras, usa «Nueva lista».
lists-bin = Eliminadas en los últimos 30 días
lists-bring-back = Recuperar
lists-deleted = Eliminaste: { $title }
lists-was-deleted = Esta lista se eliminó.
lists-undo = Deshacer
lists-untitled = Lista sin nombre
lists-dated = Lista del { $date }
lists-words =
    { $n ->
        [one] { $n } palabra
       *[other] { $n } palabras
    }
lists-up = Subir: { $name }
lists-down = Bajar: { $name }
lists-remove = Eliminar: { $name }
lists-use-pasted = Usar este texto
lists-nothing-pasted = Primero pega o escribe algunas palabras.
lists-reading = Leyendo…
lists-no-reader = No se pudo leer el archivo. Revisa la conexión o guárdalo de nuevo.
lists-blank = Escribir en una tabla vacía
lists-from-site = Copiar las palabras de este sitio
lists-not-here = Esta lista no está en este dispositivo. Para enviar una lista, ábrela y elige Tarea.
lists-name = Nombre de la lista
lists-more = Más…
lists-add-word = Añadir palabra
lists-added =
    { $n ->
        [one] Se añadió { $n } fila.
       *[other] Se añadieron { $n } filas.
    }
lists-skipped-rows =
    { $n ->
        [one] { $n } fila quedó fuera
       *[other] { $n } filas quedaron fuera
    }
lists-skipped = Queda fuera: { $reason }.
lists-trimmed = Se juega como «{ $text }».
lists-use-row = Usar como palabra
lists-how-read = ¿Columnas equivocadas? Cambia la lectura
lists-read-again = La tabla se leyó de nuevo del original.
lists-encoding = Codificación, si las letras se ven mal
lists-export = Descargar como hoja de cálculo
lists-duplicate = Duplicar
lists-swap = Intercambiar palabras y pistas
lists-swapped = Se intercambiaron las palabras y las pistas.
lists-delete = Eliminar la lista
lists-shuffle = Mezclar las palabras
lists-link = Enlace para los alumnos
lists-long-link = Este enlace tiene { $n } caracteres: demasiados para un código QR, y algunas aplicaciones lo cortarán. Una lista más corta es más segura.
lists-themes = Temas preparados
lists-redo = Rehacer
lists-copy-label = copia
lists-move-to-top = Llevar al principio de mis listas
lists-moved-to-top = Ahora es la primera de tus listas.
lists-words-in =
    { $n ->
        [one] { $n } palabra en { $language }
       *[other] { $n } palabras en { $language }
    }
lists-saved = guardada en este dispositivo
lists-unsaved = sin guardar
lists-unsaved-note = Los últimos cambios no se guardaron y se perderán al cerrar esta página. Guarda una copia, o elimina listas y vacía la papelera para hacer sitio.
lists-made =
    { $n ->
        [one] Se creó { $n } lista.
       *[other] Se crearon { $n } listas.
    }
lists-no-themes = Letrado no tiene temas en este idioma.
lists-clues-pasted =
    { $n ->
        [one] Se pegó { $n } pista.
       *[other] Se pegaron { $n } pistas, desde esta fila hacia abajo.
    }
lists-header-taken = «{ $columns }» se leyó como encabezado.
lists-skipped-line = La fila { $line } del original queda fuera: { $reason }.
lists-seem-to-be = Estas palabras parecen estar en { $language }.
lists-change-to = Cambiar a { $language }
lists-also-right = También vale escribir: { $words }.
lists-which-reading = ¿Qué lectura es la correcta?
lists-reading-words =
    { $n ->
        [one] { $n } palabra
       *[other] { $n } palabras
    }
lists-all-sheets = todas las hojas
lists-one-sheet = solo la hoja { $name }
lists-no-header = la primera línea es una palabra
lists-with-header = la primera línea es un título
lists-words-from = palabras de la columna { $number }
lists-clues-from = pistas de la columna { $number }
lists-layout = Disposición
lists-old-encoding = El archivo usa una codificación antigua. Si las letras se ven mal, elige otra abajo.
lists-unused = Otros textos del original que no se usaron ({ $n })
lists-and-more = … y { $n } más
lists-added-unsure = Esto se puede leer de dos maneras. Para elegir una, crea una lista nueva con este contenido.
lists-added-without =
    { $n ->
        [0] Quedó fuera: «{ $text }» ({ $reason }).
        [one] Quedó fuera: «{ $text }» y uno más ({ $reason }).
       *[other] Quedó fuera: «{ $text }» y { $n } más ({ $reason }).
    }
lists-read-over-edits = El original se leyó de nuevo. Las palabras que añadiste se quedan, pero no tus otros cambios. Deshacer los recupera.

unplayable-no-words = Ninguna palabra de esta lista sirve para esta actividad.
unplayable-too-many = Una lista puede tener 5000 filas. Divide esta en partes.
unplayable-too-long = Estas palabras y pistas son demasiado largas para un enlace. Envía menos palabras cada vez.
unplayable-lives = Las vidas van de 1 a 10.

sent-damaged = Este enlace está incompleto o dañado. Pide que lo envíen de nuevo.
sent-newer = Este enlace es de una versión más nueva de Letrado, o está dañado.
sent-too-large = Este enlace supera el límite de 5000 palabras o 1 MB.
sent-keep = Guardar en mis listas
sent-kept = ✓ Está en mis listas

run-start = Empezar
run-go-on = Continuar: palabra { $number } de { $total }
run-see-result = Ver el resultado
run-start-over = Empezar de cero
run-progress = Palabra { $number } de { $total }
run-finish = Ver cómo fue
run-found = Acertaste { $n } de { $total }.
run-found-all = { $n } de { $total }: ¡las acertaste todas!
run-play-missed =
    { $n ->
        [one] Jugar otra vez la que fallé
       *[other] Jugar otra vez las { $n } que fallé
    }
run-back = Volver a la lista
run-not-here = Esta partida no está en este dispositivo. Abre de nuevo el enlace de la lista.
run-send = Envía tu resultado
run-name = Tu nombre
run-make-result = Crear el enlace del resultado
run-result-link = Envía este enlace a tu docente
run-message = { $name }: mi resultado en «{ $title }»
run-changed = La lista o las opciones cambiaron después de empezar. Para jugar con los cambios, empieza de cero.
run-first-score = Cuenta la primera ronda: { $n } de { $total }.
run-cards-seen = Las palabras que viste
run-someone-else = Va a jugar otra persona

restart-title = ¿Empezar de cero?
restart-note = Se perderá lo jugado de esta lista en este dispositivo, junto con un resultado que no se haya enviado.
restart-cancel = Conservar

bin-empty = Vaciar la papelera
bin-empty-note = Estas listas se borrarán para siempre: { $titles }.

left-out-repeated = una fila anterior tiene la misma palabra
left-out-header = parece un encabezado
left-out-not-for-grid = Termo solo acepta palabras sueltas de 3 a 12 letras
left-out-no-clue = no hay pista ni imagen con que preguntar
left-out-clue-tells = la pista delata la palabra

place-projector = En el proyector
place-projector-note = Toda la clase, sin teléfonos
place-live = En vivo
place-live-note = Cada cual en su teléfono
place-homework = Tarea
place-homework-note = Un enlace para hacer en casa
place-paper = En papel
place-paper-note = Fichas, con las soluciones
place-here = Solo yo
place-here-note = Jugar o practicar aquí

activity-hangman = Descubrir cada palabra, letra a letra.
activity-termo = Descubrir cada palabra en seis intentos, con la ayuda de los colores.
activity-spelling = Leer la pista y escribir la palabra, con sus tildes. Hay dos intentos.
activity-choice = Leer la pista y elegir la palabra entre cuatro.
activity-cards = Ver cada palabra con su pista, sin preguntas ni puntos.
activity-practice = Elegir cada palabra, ordenar sus letras y después escribirla.

form-activity = Actividad
form-how-many = Cuántas palabras
form-all = Las { $n }
form-which = Qué palabras
form-draw-again = Sortear otras
form-untick = Desmarcar todas
form-most = Aquí caben { $n } como máximo.
form-tick-some = Marca al menos una palabra.
form-left-out =
    { $n ->
        [one] { $n } fila queda fuera
       *[other] { $n } filas quedan fuera
    }
form-add-meanings =
    { $n ->
        [one] Usar el significado de Letrado en { $n } palabra
       *[other] Usar los significados de Letrado en { $n } palabras
    }
form-meanings-added =
    { $n ->
        [one] Se añadió { $n } pista a la lista.
       *[other] Se añadieron { $n } pistas a la lista.
    }
form-class = Clase
form-own-pace = Cada cual a su ritmo
form-no-rooms = Una sala en vivo necesita el programa Letrado, o un servidor de Letrado, para que los teléfonos se conecten. Esta copia no tiene ninguno.
form-get-rooms = Cómo jugar en vivo

pick-random = Al azar
pick-first = Primeras
pick-ticked = Yo elijo

retry-other-word = Esa palabra también valdría, pero se pide otra. No cuenta como error.
retry-repeated = Ya probaste eso, así que no contó.
