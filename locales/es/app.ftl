app-today = Juegos del día
app-browser = Abrir en el navegador
app-serving = La página estará en { $address } mientras este programa siga abierto.
app-won = ✓ victoria
app-lost = ✗ derrota
app-open = por jugar
app-day = Juegos del día n.º { $number } · { $date }
app-day-before = Día anterior
app-day-after = Día siguiente
app-previous = Anterior
app-next = Siguiente
app-on = sí
app-off = no
app-reveal = Revelar letra por letra
app-contrast-note = Además de los colores, corchetes y paréntesis muestran las marcas.
app-file = Tus palabras
app-no-file = sin archivo
app-file-words =
    { $n ->
        [one] { $n } palabra
       *[other] { $n } palabras
    }
app-file-note = Un archivo de texto, una hoja de cálculo, un documento, un PDF o tarjetas.
app-file-prompt = Escribe o pega la ruta del archivo, o arrástralo aquí. Déjala vacía para usar las palabras de Letrado.
app-file-report = Palabras: { $words }. Líneas omitidas: { $skipped }.
app-copied = Copiado, si tu terminal lo permite. El texto también aparece al salir.
app-too-small = La ventana mide { $width }x{ $height }. Letrado necesita 80x24: agrándala o sal con Ctrl-C.
app-move = Mover
app-choose = Elegir
app-change = Cambiar
app-scroll = Desplazar
app-help = Ayuda
app-back = Volver
app-quit = Salir
app-help-marks =
    { "  " }Verde o [A]: en el lugar correcto.
    { "  " }Amarillo o (A): en otro lugar.
    { "  " }Gris o minúscula: no está en la palabra.
app-meanings = Significados
app-cannot-serve = No se pudo servir la página: { $cause }
app-grids = Tableros
app-key-enter = Enter
app-key-escape = Esc
app-newer = Más recientes
app-older = Más antiguas
app-other-language = Idioma

host-title = Recibir a la clase
host-teacher = 1. Crea una sala en tu navegador, en
host-pupils = 2. En el mismo wifi, los alumnos escanean el QR o abren esta dirección, y escriben el código de la sala.
host-keep-open = Deja esta ventana abierta durante la clase. Si el cortafuegos pregunta, permite Letrado.
host-no-network = Esta computadora no está en ninguna red, así que los celulares no llegan a ella. Conéctala al wifi o al punto de acceso de un celular.
host-open = Abrir mi página
host-network = Otra red
host-stop = Terminar la clase
host-stop-note = Los celulares de los alumnos se desconectarán. Las salas y los informes se guardan, y continúan cuando vuelvas a recibir a la clase.
host-stopped = La clase terminó. Tu página sigue en { $address } mientras este programa esté abierto.
host-help = Los celulares deben estar en el mismo wifi que este equipo, y el cortafuegos debe permitir Letrado. Si aun así no se conectan, es probable que el wifi aísle los dispositivos: activa el punto de acceso de un celular y conecta a él este equipo y a los alumnos.
host-other-address = Otra dirección
host-new-port = El puerto { $usual } está ocupado, así que Letrado pasa a usar el puerto { $port }. El navegador guarda todo por dirección: las partidas, listas y salas del puerto { $usual } no aparecen aquí.
host-second-copy = Ya hay otra copia de Letrado abierta, así que esta usa el puerto { $port } en vez del { $usual }. El navegador guarda todo por dirección: para ver tus partidas, listas y salas, cierra esta copia y usa la otra.

about-stats = Tus victorias, rachas y habilidad en cada tipo de juego.
about-settings = Idiomas, tus propias palabras y la dificultad de los juegos.
about-browser = Los mismos juegos en el navegador, con listas de palabras y fichas.
about-past = Las partidas que terminaste, cada una con su análisis.
about-external = Un consejo o el análisis de una partida tuya en Wordle o term.ooo.
about-practice = Aprende las palabras de un tema, o las tuyas.
about-host = Los alumnos de tu wifi juegan juntos con sus teléfonos.
about-interface = El idioma de estas pantallas y de las respuestas de los comandos.
about-reveal = Los colores de una fila aparecen uno a uno. Desactivado, aparecen a la vez.
about-size = Cuántas letras tiene la palabra, en el juego libre.
about-lives = Con cuántos fallos se pierde un juego libre. El del día siempre tiene 7.
about-list = Palabras de todos los días, o el diccionario entero, con las raras.
about-figures = Cada tipo de juego tiene sus propias cifras. La racha cuenta victorias seguidas y, en los juegos del día, días seguidos. El gráfico cuenta las victorias por intentos, o por fallos en el Ahorcado, y X son las derrotas. La habilidad, de 0 a 99, dice cuánto se acercaron tus últimas 20 partidas al mejor juego.
about-scores = Tus partidas terminadas, desde la más reciente. 3/6 es una victoria con tres de seis intentos, o con tres fallos en el Ahorcado, y X/6 es una derrota. El análisis recorre la partida jugada a jugada y separa la habilidad de la suerte.
about-file = Todos los juegos y la práctica pueden usar una lista tuya. Pon una palabra por línea, con su pista tras una coma o en la columna siguiente. Sirven archivos de texto, CSV, Excel, ods, Word, PDF, PowerPoint, Markdown, JSON, Anki, Quizlet y kvtml.
about-stages = Primero eliges la palabra entre cuatro, luego ordenas sus letras y al final la escribes. La palabra que fallas vuelve antes, y la que sabes vuelve más tarde. Cada respuesta se guarda.

keys-anywhere =
    Esc vuelve · Ctrl-C sale y guarda las partidas · Ctrl-Z suspende
    El mouse también funciona
keys-menu = ↑ ↓ mueven · Enter elige · 1 a 9 eligen una fila directamente
keys-settings = ↑ ↓ mueven · ← → o Enter cambian la opción, que se guarda al instante
keys-day = ↑ ↓ mueven · Enter juega · ← → van a otros días, que no afectan a la racha
keys-stats = ← → muestran los otros tipos de juego que jugaste
keys-past = ↑ ↓ mueven · Enter abre el análisis · ← → van a partidas más nuevas o antiguas
keys-practice = 1 a 4 eligen · Enter comprueba · Tab significa "no sé"
keys-grid = Enter envía · ← → mueven el cursor · Tab: consejo · Ctrl-N: otra palabra
keys-hangman = Escribe una letra · !: pista · Tab: consejo · Ctrl-N: otra palabra
keys-after-game = Al terminar: Enter sigue · R analiza · C copia · ! muestra los significados
keys-external =
    ← → eligen la letra, y Espacio o un clic cambia su color · Retroceso borra
    Tab cambia el idioma · Ctrl-N vacía la cuadrícula

external-how =
    Escribe un intento que hiciste en Wordle o en term.ooo. Usa 1 a 5 para dar a cada letra el color que tuvo allí: una vez para amarillo, dos para verde.

    Enter da un consejo. Sigue escribiendo para el próximo intento. Con una fila toda verde, Enter analiza la partida.

    La cuadrícula se conserva hasta que salgas de Letrado. Ctrl-N la vacía.
external-colour = Color
external-language = Idioma
external-lost-answer = Si perdiste, la respuesta:
external-clear-question = ¿Borrar los intentos que escribiste?

store-unwritable = No se puede guardar en { $path } ({ $cause }). Puedes jugar, pero no se guardará nada.
store-unreadable = No se puede leer { $path } ({ $cause }).
store-damaged =
    { $n ->
        [one] { $path }: el registro de la línea { $line } está dañado y se dejó como estaba.
       *[other] { $path }: { $n } registros dañados, el primero en la línea { $line }, se dejaron como estaban.
    }
store-newer = { $path } es de una versión más nueva de Letrado y no se modificó.

cause-not-found = no existe
cause-permission-denied = permiso denegado
cause-is-a-folder = es una carpeta
cause-not-a-folder = hay un archivo en lugar de una carpeta
cause-storage-full = el disco está lleno
cause-read-only = el disco es de solo lectura
cause-not-text = no es texto
cause-too-large = el archivo sería más grande de lo permitido
cause-port-taken = el puerto ya está en uso
cause-other-address = esa dirección no es de este equipo
