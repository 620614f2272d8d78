classes-new = Nueva clase
classes-create = Crear la clase
classes-edit = Editar la clase
classes-name = Nombre de la clase
classes-roster = Los alumnos, uno por línea
classes-add-pupils = Alumnos por añadir, uno por línea
classes-private = Las clases se guardan solo en este navegador. Ningún enlace lleva la lista de alumnos.
classes-empty = Crea una clase para ver quién entregó y quién necesita ayuda, semana tras semana.
classes-none = Sin clase
classes-none-note = Abre una actividad para elegir su clase.
classes-not-here = Esta clase no está en este dispositivo.
classes-no-results = Aún no hay actividades. Abre una lista, elige Tarea o En vivo e indica esta clase.
classes-pupils =
    { $n ->
        [one] { $n } alumno
       *[other] { $n } alumnos
    }
classes-assignments =
    { $n ->
        [one] { $n } actividad
       *[other] { $n } actividades
    }
classes-delete = Eliminar la clase
classes-delete-note = La clase { $name } ({ $size }) se borrará para siempre, con todos sus resultados.

roster-left-out = No se leyó como nombre: { $lines }
roster-same-name = Dos alumnos se llamarían { $name }. Añade un apellido o una inicial, para distinguir sus resultados.
roster-no-name = Escribe un nombre.
roster-too-many = Una clase puede tener { $most } alumnos.

match-title =
    { $n ->
        [one] { $n } nombre por revisar
       *[other] { $n } nombres por revisar
    }
match-who = ¿Quién es?
match-who-is = ¿Quién es { $name }?
match-is = Es { $name }
match-second = Un segundo resultado de este alumno, en «{ $title }».
match-add = Añadir a la clase
match-add-all = Añadir a todos a la clase
match-accept-all = Aceptar las { $n } sugerencias
match-done = Desde ahora, «{ $name }» es { $pupil }.
match-done-all = Se asociaron { $n } nombres, y se recordarán.
match-added = Ahora en la clase: { $names }
match-given = El resultado ahora es de { $pupil }.
match-unknown = Este nombre no está en la clase.
match-shared = Más de un alumno usa este nombre. ¿De quién es este resultado, en «{ $title }»?
match-replace = Contar este en lugar del otro
match-replaced = Este resultado ahora cuenta para { $pupil }, y el otro se quitó.

pupil-average = promedio de { $percent } %
pupil-nothing-to-review = No hay palabras por repasar. Una palabra fallada se queda aquí hasta que se acierte en otra actividad.
pupil-alias = También firma como «{ $name }»
pupil-forget-alias = Olvidar «{ $name }»
pupil-alias-forgotten = «{ $name }» ya no es este alumno.
pupil-remove = Quitar de la clase
pupil-remove-note = { $name } sale de la clase. Sus resultados se quedan, con los nombres con que llegaron.

homework-send = Enviar la tarea
homework-by-room = Los resultados vuelven solos.
homework-by-links = Cada alumno te enviará un enlace con su resultado. Pega los enlaces, o todo el chat, en Clases.
homework-message = Tarea: { $title }
homework-copied = Se copió el enlace. Pégalo en el chat de la clase.
homework-qr = Código QR
homework-missing = Falta entregar
homework-unfinished = Empezó y no terminó: { $names }
homework-remind = Copiar recordatorio
homework-reminder = Recordatorio para { $names }: falta entregar «{ $title }».

missed-title = Más falladas
missed-more = { $n } más
missed-make-list = Hacer una lista

sheet-words = Palabras
sheet-results = Resultados
sheet-list = Lista
sheet-place = Dónde
sheet-date = Fecha
sheet-played-by = Cuántos jugaron

results-add = Añadir resultados
results-paste = Pega los enlaces, o todo el chat que los contiene
results-on-trust = Estos resultados se aceptan de buena fe: vienen de los dispositivos de los alumnos y nada los verifica.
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
results-several = Son de más de una clase.
results-no-links = Ese texto no tiene ningún enlace de resultado.
results-not-here = Estos resultados no están en este dispositivo.
results-delete = Eliminar esta actividad
results-sender = Mira “{ $text }”.
results-paste-button = Pegar resultados
results-spreadsheet = Hoja de cálculo
results-average = Promedio
results-percent = { $percent } %
results-unfinished = hizo { $n } de { $total }
results-found = Acertó { $n } de { $total }
results-missed = falló { $words }
results-absent = no jugó
results-not-handed-in = no entregó
results-none-yet = Aún no llegó ningún resultado.
results-earlier =
    { $n ->
        [one] Mostrar { $n } actividad anterior
       *[other] Mostrar actividades anteriores ({ $n })
    }
results-still-removed =
    { $n ->
        [one] { $n } que habías quitado sigue fuera.
       *[other] { $n } que habías quitado siguen fuera.
    }
results-remove = Quitar este resultado
results-remove-of = Quitar el resultado de { $name }
results-removed = Se quitó el resultado de { $name }.
results-removed-title =
    { $n ->
        [one] { $n } resultado quitado
       *[other] { $n } resultados quitados
    }
results-word-number = palabra { $n }
results-words-unknown = Esta tarea no se envió desde este navegador, así que sus palabras no aparecen aquí. Si la enviaste desde el programa o el archivo de Letrado, pega allí los enlaces de los alumnos, en Clases. Si no, restaura una copia del navegador que la envió, o crea una lista con las mismas palabras.
results-not-fetched = El servidor no respondió, así que pueden faltar los últimos resultados de tus salas. Reintentando…
results-as-of = La sala ya no existe. Estos son los resultados del { $date }, cuando este navegador los consultó por última vez.
results-see-class = Ver la clase
results-open-room = Abrir la sala
results-delete-note = Sus resultados se borrarán de este navegador para siempre.
results-delete-room-note = Sus resultados y su sala se borrarán para siempre, y el enlace dejará de funcionar.
results-renamed = La partida que envió { $other } es la misma que ya había enviado { $name }, así que solo cuenta para { $name }.
results-also-sent = enviado también como { $names }

report-pupil = Alumno
report-points = Puntos
report-won = Aciertos
report-played = Palabras jugadas
report-missed = Cuántos fallaron
report-title = Informe
report-who = Quiénes fallaron
report-to-review = Palabras por repasar
report-out-of = { $n } de { $total }
report-separator = ;
report-missed-title = { $name }: repaso
