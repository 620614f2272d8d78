lists-title = Mis listas
lists-new = Nueva lista
lists-none = Aún no hay listas. Crea una a partir de una hoja de cálculo, un texto pegado o un tema.
lists-kept-here = Tus listas se guardan solo en este navegador y no se sube nada. Una copia de seguridad las lleva a otro dispositivo.
lists-back-up = Guardar copia
lists-restore = Restaurar copia
lists-file-name = listas
lists-restored =
    { $n ->
        [0] Todas las listas de la copia ya están aquí.
        [one] Se restauró { $n } lista.
       *[other] Se restauraron { $n } listas.
    }
lists-no-backup = Ese archivo no es una copia de listas. Para un archivo de palabras, usa «Nueva lista».
lists-bin = Eliminadas en los últimos 30 días
lists-bring-back = Recuperar
lists-deleted = Eliminaste: { $title }
lists-was-deleted = Esta lista se eliminó. Cualquier cambio la recupera.
lists-undo = Deshacer
lists-untitled = Lista sin nombre
lists-dated = Lista del { $date }
lists-copy = { $title } (copia)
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
lists-other-starts = Otras formas de empezar
lists-from-theme = A partir de un tema
lists-choose = Elige…
lists-blank = Escribir en una tabla vacía
lists-from-site = Copiar las palabras de este sitio
lists-not-here = Esta lista no está en este dispositivo. Para enviar una lista, usa su botón Compartir.
lists-name = Nombre de la lista
lists-edit = Editar la lista
lists-play = Jugar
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
lists-trimmed = Acortada de «{ $text }»
lists-use-row = Usar como palabra
lists-how-read = ¿Columnas equivocadas? Cambia la lectura
lists-read-again = La tabla se leyó de nuevo del original.
lists-every-second = Una línea de cada dos
lists-encoding = Codificación, si las letras se ven mal
lists-export = Descargar en CSV, para Excel
lists-duplicate = Duplicar
lists-swap = Intercambiar palabras y pistas
lists-swapped = Se intercambiaron las palabras y las pistas.
lists-delete = Eliminar la lista
lists-shuffle = Mezclar las palabras
lists-some-fit = { $n } de las { $total } caben en la cuadrícula.
lists-link = Enlace para los alumnos
lists-link-note = La lista va dentro del enlace. Si la cambias, envía el enlace nuevo.
lists-long-link = Este enlace tiene { $n } caracteres: demasiados para un código QR, y algunas aplicaciones lo cortarán. Una lista más corta es más segura.
lists-qr = El enlace como código QR. Toca para ampliarlo.
lists-is-backup = Ese archivo es una copia de listas. Para recuperarlas, usa “Restaurar” en Mis listas.
lists-themes = Temas preparados
lists-themes-note = Un tema se abre como una lista tuya: para jugar, proyectar, practicar, imprimir o compartir.
lists-host = Crear una sala con ella

unplayable-no-words = Ninguna palabra de esta lista sirve para este juego.
unplayable-too-many = Una lista puede tener 5000 filas. Divide esta en partes.
unplayable-too-long = Esta lista es demasiado larga para un enlace. Divídela en partes o envía el CSV.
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

restart-title = ¿Empezar de cero?
restart-note = Se perderá lo jugado de esta lista en este dispositivo, junto con un resultado que no se haya enviado.
restart-cancel = Conservar

results-title = Resultados de los alumnos
results-add = Añadir resultados
results-paste = Pega los enlaces, o todo el chat que los contiene
results-read = Añadir al informe
results-on-trust = Estos resultados se aceptan de buena fe: vienen de los dispositivos de los alumnos y nada los verifica.
results-count =
    { $n ->
        [one] { $n } resultado
       *[other] { $n } resultados
    }
results-added =
    { $n ->
        [0] Ningún resultado nuevo.
        [one] { $n } resultado nuevo.
       *[other] { $n } resultados nuevos.
    }
results-known =
    { $n ->
        [one] { $n } ya estaba contado.
       *[other] { $n } ya estaban contados.
    }
results-unread =
    { $n ->
        [one] El último enlace no se leyó: caben { $most } cada vez. Pégalo aparte.
       *[other] Los últimos { $n } enlaces no se leyeron: caben { $most } cada vez. Pégalos aparte.
    }
results-unreadable =
    { $n ->
        [one] { $n } enlace está incompleto o dañado.
       *[other] { $n } enlaces están incompletos o dañados.
    }
results-several = Son de varias listas.
results-no-links = Ese texto no tiene ningún enlace de resultado.
results-not-here = Estos resultados no están en este dispositivo.
results-delete = Eliminar estos resultados
results-sender = Mira “{ $text }”.

forget-title = ¿Eliminar estos resultados?
forget-note = Para verlos de nuevo, tendrás que pegar los enlaces otra vez.
forget-cancel = Conservar

report-pupil = Alumno
report-points = Puntos
report-won = Aciertos
report-played = Palabras jugadas
report-missed = Cuántos fallaron
report-title = Informe
report-download = Descargar CSV
report-back = Volver a la sala
report-empty = Todavía no ha terminado ninguna ronda.
report-by-word = Palabras, de más a menos errores
report-by-pupil = Alumnos
report-who = Quiénes fallaron
report-to-review = Palabras por repasar
report-out-of = { $n } de { $total }
report-separator = ;
report-make-list =
    { $n ->
        [one] Crear una lista con la palabra fallada
       *[other] Crear una lista con las { $n } palabras falladas
    }
report-missed-title = { $name }: repaso
