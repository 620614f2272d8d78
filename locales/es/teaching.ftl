practice-title = Practicar
practice-new =
    { $n ->
        [one] nueva
       *[other] nuevas
    }
practice-learning = en estudio
practice-known =
    { $n ->
        [one] sabida
       *[other] sabidas
    }
practice-due =
    { $n ->
        [one] { $n } palabra para repasar hoy.
       *[other] { $n } palabras para repasar hoy.
    }
practice-wait =
    { $n ->
        [one] El próximo repaso es mañana.
       *[other] El próximo repaso es dentro de { $n } días.
    }
practice-choose = ¿Cuál es la palabra?
practice-order = Ponla en orden.
practice-spell = Escríbela, con sus acentos.
practice-look = Mira bien esta palabra.
practice-hide = Ocultar
practice-just-seen = La palabra que acabas de ver
practice-listen = Escuchar
practice-mute = Ahora no puedo escuchar
practice-answer = Tu respuesta
practice-check = Comprobar
practice-give-up = No sé
practice-next = Continuar
practice-right = ¡Correcto!
practice-accent = Casi: fíjate en los acentos.
practice-near = ¡Casi!
practice-wrong = La palabra es:
practice-typed = la tuya
practice-wanted = la correcta
practice-changed = es { $wanted }, no { $typed }
practice-missing = falta { $wanted }
practice-extra = sobra { $typed }
practice-progress = { $n } de { $total } palabras escritas
practice-score = Escritas a la primera: { $n } de { $total }.
practice-more = Practicar más
practice-go-on = Continuar: { $done } de { $total } hechas
practice-leave = Salir
practice-meet = Una palabra nueva

drill-rules = Intro dos veces significa "no lo sé". Cada respuesta se guarda, así que puedes salir cuando quieras.
drill-hide = Pulsa Enter para ocultarla.
drill-pick = Escribe el número de una de las palabras.
drill-accents = Los números escriben los acentos:{ $keys }
drill-again = Escribe la respuesta, o pulsa Intro otra vez si no la sabes.

paper-wordsearch = Sopa de letras
paper-crossword = Crucigrama
paper-gaps = Letras que faltan
paper-cards = Tarjetas
paper-level = Nivel
paper-easy = Fácil: → ↓
paper-medium = Medio: con diagonales
paper-hard = Difícil: también al revés
paper-another = Otra versión
paper-print = Imprimir
paper-name = Nombre:
paper-date = Fecha:
paper-key = Soluciones
paper-find-easy = Están en horizontal y en vertical.
paper-find-medium = Están en horizontal, en vertical y en diagonal.
paper-find-hard = Están en cualquier dirección, incluso al revés.
paper-fill-crossword = Escribe una letra en cada casilla.
paper-fill-gaps = Completa con las letras que faltan.
paper-cut = Recorta las tarjetas y forma las parejas.
paper-across = Horizontales
paper-down = Verticales
paper-left-out = Quedaron fuera:
paper-none-fits = No cabe ninguna palabra: la cuadrícula admite palabras de 2 a 24 letras.
paper-show = Ver la ficha
paper-no-place = Estas palabras no cupieron en esta ficha: { $words }. Otra versión puede incluirlas.
paper-syllables = Sílabas que faltan
paper-test = Prueba
paper-bingo = Bingo
paper-version = Versión
paper-caller = Hoja para cantar
paper-credit = Imágenes: OpenMoji (openmoji.org), CC BY-SA 4.0
paper-word-bank = Banco de palabras:
paper-scrambled = Letras desordenadas:
paper-dictation = Dictado
paper-find = Encuentra las palabras.
paper-fill-syllabic = Escribe una sílaba en cada casilla.
paper-no-spaces = Los espacios y los guiones no ocupan casilla.
paper-no-articles = No escribas el artículo del principio.
paper-with-articles = Escribe también los artículos.
paper-with-accents = Las tildes cuentan.
paper-fill-syllables = Completa con la sílaba.
paper-fill-words = Completa las palabras.
paper-write = Escribe cada palabra en su línea.
paper-call = Di una palabra o lee su pista, en cualquier orden, y márcala.
paper-win = Gana quien complete antes su cartón.
paper-too-few = El bingo necesita al menos 5 palabras.
paper-missing = Qué falta
paper-missing-letters = Letras
paper-missing-syllables = Sílabas
paper-pupils = Cartones
paper-pupils-count =
    { $n ->
        [one] { $n } cartón
       *[other] { $n } cartones
    }
paper-no-pictures = No se pudieron cargar las imágenes, y la hoja no las tiene. Revisa la conexión y recarga.

class-teams = Equipos
class-as-one = Toda la clase junta
class-team = Equipo { $team }
class-everyone = Clase
class-seconds = Tiempo por turno
class-early = Primeros lectores
class-early-note = Solo palabras con imagen, las más fáciles primero, en mayúsculas.
class-turn = Turno del equipo { $team }
class-out = fuera de esta palabra
class-risk = Arriesgar
class-risk-word = La palabra entera
class-risk-note = Si acierta, el equipo se lleva todas las letras ocultas. Si falla, queda fuera hasta la próxima palabra.
class-risk-alone = Si falla, se pierde la palabra.
class-reveal = Revelar
class-skip = Saltar
class-finish = Terminar
class-full-screen = Pantalla completa
class-clock = Iniciar o parar el reloj
class-points =
    { $n ->
        [one] { $n } punto
       *[other] { $n } puntos
    }
class-winner = ¡Gana el equipo { $teams }!
class-tie = ¡Empate entre los equipos { $teams }!
class-found = Palabras descubiertas: { $n } de { $total }
class-back = Volver al juego
class-word-was = La palabra era { $words }.
class-last-scores = Ver el marcador del último juego
class-revised = Tus cambios valen desde la palabra actual. Los equipos que siguen conservan sus puntos.
class-unrevised = La actividad, las vidas o el idioma cambiaron, así que continuar retoma el juego como era. Para jugar con los cambios, empieza de cero.

news-scored = { $who }: +{ $n }
news-solved = ¡{ $who } acertó! +{ $n }
news-wrong-risk = ¡No es { $word }!
news-time-up = ¡Se acabó el tiempo!

learn-due =
    { $n ->
        [one] { $n } para repasar
       *[other] { $n } para repasar
    }
learn-review-of = Repaso · { $language }
learn-themes = Temas
learn-back = Volver a los temas
learn-review =
    { $n ->
        [one] Repasar { $n } palabra en { $language }
       *[other] Repasar { $n } palabras en { $language }
    }
learn-clues-in = Pistas en
learn-by-translations = La pista de cada palabra es su traducción.
learn-by-meanings = La pista de cada palabra es su significado.

picture-of-word = La imagen de la palabra
picture-column = Imagen
picture-for = Imagen para «{ $name }»
picture-add = Elegir una imagen para { $name }
picture-change = Cambiar la imagen de { $name }
picture-search = Buscar, en cualquiera de los cuatro idiomas
picture-remove = Sin imagen
picture-none-found = Ninguna imagen tiene ese nombre. Prueba otra palabra.
picture-not-loaded = La imagen aún no se cargó.

form-pictured =
    { $n ->
        [one] Queda { $n } de { $total }.
       *[other] Quedan { $n } de { $total }.
    }
form-written-clues = Mostrar también las pistas escritas
form-no-pictures = Ninguna palabra con imagen sirve para esta actividad. Vuelve a la lista y elige imágenes.

pick-easiest = Más fáciles

left-out-no-picture = no hay imagen, y quien aprende a leer la necesita

lists-divided = La palabra es «{ $text }», separada en sílabas.
lists-keep-hyphens = Los guiones son de la palabra
lists-typing-help = Escribe ca-ba-llo para separar las sílabas, o sicólogo/psicólogo para aceptar dos grafías.

activity-early-spelling = Ver la imagen y ordenar las sílabas de la palabra.
activity-early-choice = Ver la imagen y elegir la palabra entre cuatro.
