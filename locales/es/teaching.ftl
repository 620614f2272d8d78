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

drill-rules = Solo Enter significa «no sé». Cada respuesta se guarda, así que puedes salir cuando quieras.
drill-hide = Pulsa Enter para ocultarla.
drill-pick = Escribe el número de una de las palabras.
drill-accents = Los números escriben los acentos:{ $keys }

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
paper-find-easy = Encuentra las palabras. Están en horizontal y en vertical.
paper-find-medium = Encuentra las palabras. Están en horizontal, en vertical y en diagonal.
paper-find-hard = Encuentra las palabras. Están en cualquier dirección, incluso al revés.
paper-fill-crossword = Escribe una letra en cada casilla, sin espacios ni guiones.
paper-fill-gaps = Completa con las letras que faltan.
paper-cut = Recorta las tarjetas y forma las parejas.
paper-across = Horizontales
paper-down = Verticales
paper-left-out = Quedaron fuera:
paper-none-fits = No cabe ninguna palabra: la cuadrícula admite palabras de 2 a 24 letras.
paper-show = Ver la ficha
paper-no-place = Estas palabras no cupieron en esta ficha: { $words }. Otra versión puede incluirlas.

class-teams = Equipos
class-as-one = Toda la clase junta
class-team = Equipo { $team }
class-everyone = Clase
class-seconds = Tiempo por turno
class-early = Primeros lectores
class-early-note = Teclas en orden alfabético y, si la palabra lo tiene, un dibujo como pista.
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
