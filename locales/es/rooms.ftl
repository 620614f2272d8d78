room-join-title = Entrar a una sala
room-join = Entrar
room-code = Código de la sala
room-name = Apodo
room-connecting = Conectando…
room-reconnecting = Sin conexión. Reintentando…
room-welcome = ¡Hola, { $name }!
room-wait = Espera la próxima ronda.
room-wait-others = La palabra aparecerá cuando todos terminen.
room-not-found = Esta vez no se pudo.
room-words =
    { $n ->
        [one] Hay { $n } palabra.
       *[other] Hay { $n } palabras.
    }
room-start = Empezar
room-next = Siguiente palabra
room-round = Ronda { $number } de { $rounds }
room-lobby = Esperando al grupo
room-own-pace = Cada quien a su ritmo
room-finished = Fin del juego
room-time-left = Tiempo restante
room-standings = Clasificación
room-rank = Puesto
room-my-place =
    { $n ->
        [one] { $name }: { $n } punto, puesto { $rank }
       *[other] { $name }: { $n } puntos, puesto { $rank }
    }
room-players =
    { $n ->
        [one] { $n } jugador
       *[other] { $n } jugadores
    }
room-moves =
    { $n ->
        [one] { $n } jugada
       *[other] { $n } jugadas
    }
room-is-waiting = esperando
room-is-playing = jugando
room-is-won = acertó
room-is-lost = no acertó
room-leave = Cambiar de jugador
room-leave-note = { $name } conserva sus puntos y puede volver en este aparato.
room-who = ¿Quién va a jugar?
room-someone-else = Otra persona
room-another = Otra persona u otra sala
room-name-taken = Alguien ya usa ese apodo, o uno muy parecido. Si eres tú, en otro aparato, pide a quien creó la sala que te devuelva tu sitio.
room-gone = Esta sala se borró o caducó.
room-moved = Tu sitio pasó a otro aparato.
room-renamed = Ahora te llamas { $name }
room-ok = Entendido
room-has-left = salió
room-sending = Esperando la conexión…
room-clock = Tienes { $n } segundos para cada palabra.
room-cut-short = Se acabó el tiempo.
room-teacher-starts = Espera la ronda { $number } de { $rounds }.
room-comes-next = Sigue la ronda { $number } de { $rounds }.
room-practise = Practicar las que fallé
room-not-it = No es esa.
room-one-more = Tienes un intento más.
room-letters =
    { $n ->
        [one] { $n } letra
       *[other] { $n } letras
    }
room-due = Entregar hasta el final del { $date }.
room-was-due = El plazo terminó el { $date }.
room-was-ended = Se terminó la ronda.
room-leave-warning = La ronda no espera: si termina mientras tanto, se pierde esta palabra.
room-podium = Podio
room-see-podium = Mostrar el podio
room-tie = Empate
room-rank-tied = Puesto, con empate
room-moved-up = subió
room-more-players = y { $n } más
room-found-of = Aciertos, de { $total }
room-teacher-has-it = Tu resultado le llega a quien puso la tarea. No tienes que enviar nada.
room-answer-sent = Respuesta enviada.
room-name-note = Usa el nombre por el que te conoce tu profesor.
room-wait-the-rest = Espera a que terminen los demás.
room-no-podium = Nadie sumó puntos esta vez.

invite-qr = Código QR de { $url }
invite-go-to = Escanea el QR o escribe el código en
invite-network = Dirección
invite-unreachable = Solo esta computadora puede entrar a la sala. Para usar celulares, conéctala al wifi, elige «Recibir a la clase» en la ventana de Letrado y recarga esta página.

desk-projector = Abrir el proyector
desk-start = Empezar la ronda { $number }
desk-end = Terminar la ronda
desk-nobody = Todavía no ha entrado nadie.
desk-lock = Bloquear la sala
desk-rename = Renombrar
desk-save = Guardar
desk-cancel = Cancelar
desk-remove = Quitar
desk-remove-note = { $name } saldrá de la sala, de la clasificación y del informe.
desk-words = Ver las palabras (solo tú)
desk-expires = El servidor borra la sala el { $date }. Los resultados se quedan en este navegador.
desk-finish = Terminar el juego
desk-finish-note = Ya nadie podrá jugar. El informe seguirá disponible.
desk-delete = Eliminar la sala
desk-delete-note = El servidor borra los apodos y las jugadas para siempre. Los resultados se quedan en este navegador.
desk-elsewhere = Esta sala no se creó en este navegador, o ya se eliminó.
desk-end-note = Quienes no hayan terminado no ganarán puntos por esta palabra.
desk-share = Compartir el enlace
desk-set-due = Fijar el plazo
desk-lock-and-start = Bloquear la sala y empezar
desk-why-lock = Con la sala abierta, un alumno puede entrar otra vez con otros nombres para probar letras gratis.
desk-unlock = Desbloquear
desk-is-locked = Bloqueada: nadie más puede entrar.
desk-is-open = Quien tenga el código puede entrar.
desk-release = Devolver el sitio
desk-release-note = Para quien cambió de aparato. La próxima persona que entre como { $name } recibe este sitio y sus puntos, aunque la sala esté bloqueada.
desk-released = (puede volver a entrar)
desk-other-device = Usar en otro aparato
desk-host-warning = Quien tenga este enlace ve las palabras y el informe, y puede borrar la sala. No se puede anular. Envíatelo solo a ti y no lo muestres en el proyector.
desk-show-host-link = Mostrar el enlace
desk-host-link = Tu enlace de control
desk-reopen = Reabrir, con una nueva fecha
desk-reserve = Cancelar la devolución
desk-reserve-note = El sitio sigue en el dispositivo en que está { $name }.

create-key = Clave de este servidor
create-lang = Idioma de las palabras
create-drop = Suelta aquí un archivo: Word, PDF, Excel, diapositivas, texto, Anki o Quizlet.
create-choose-file = Elegir archivo
create-paste = O pega las palabras, una por línea
create-paste-sample =
    piña - fruta tropical
    paraguas - para los días de lluvia
create-sheet = Hoja
create-word-column = Columna de las palabras
create-clue-column = Columna de las pistas
create-no-clues = Ninguna
create-header = La primera línea es un encabezado
create-words = Palabras leídas
create-word = Palabra
create-lives = Vidas
create-seconds = Tiempo por ronda
create-no-timer = Sin límite
create-timer = { $n } segundos
create-clues = Mostrar las pistas
create-submit = Crear la sala
create-my-rooms = Tus salas
create-picture = Dibujo
create-due = Entregar hasta el

api-offline = El servidor no respondió. Revisa la conexión.
api-malformed = El servidor no entendió la solicitud. Recarga la página.
api-out-of-range = El máximo para una sala es { $most } ({ $field }).
api-too-large = Demasiado grande: el límite es de { $kilobytes } KB.
api-too-slow = El envío tardó demasiado. Vuelve a intentarlo.
api-bad-name = Usa un apodo de 1 a { $most } caracteres visibles.
api-bad-word = “{ $word }” no es una palabra.
api-key-needed = Este servidor pide la clave correcta para crear salas.
api-bad-token = La sala no reconoce este dispositivo. Vuelve a entrar.
api-forbidden = No puedes hacer eso en esta sala.
api-removed = Te quitaron de la sala.
api-locked = La sala está bloqueada.
api-no-room = No hay ninguna sala con ese código. Quizá venció o se eliminó.
api-no-player = Ese jugador ya no está en la sala.
api-no-route = El servidor no reconoce esa solicitud. Recarga la página.
api-name-taken = Alguien ya usa ese apodo.
api-room-full = La sala está llena: { $most } jugadores.
api-out-of-turn = Esa ronda ya cambió.
api-finished = El juego de esta sala ya terminó.
api-worn-out = La sala llegó a su límite de cambios.
api-too-many-rooms = El servidor no admite más salas.
api-too-many-connections = El servidor está lleno. Vuelve a intentarlo en un momento.
api-too-fast = Demasiadas solicitudes. Espera un momento.
api-unreadable = La sala es de una versión más nueva, o está dañada.
api-wrong-method = El servidor no conoce esa petición. Recarga la página.
api-bad-due = El plazo debe estar entre hoy y el día en que caduca la sala.
api-no-clues = Esta actividad necesita palabras con pistas.
api-past-due = El plazo de esta tarea terminó.

field-rounds = rondas
field-words = palabras
field-seconds = segundos

database-unreachable = El servidor no puede comunicarse con su base de datos.
database-full = El disco del servidor está lleno y no se puede guardar nada.
database-damaged = El archivo de salas del servidor está dañado.
database-unwritable = El servidor no puede escribir donde guarda las salas.
database-newer = Las salas del servidor son de una versión más nueva de Letrado.
database-in-use = Otra copia de Letrado en ese equipo tiene las salas. Usa esa, o ciérrala.
