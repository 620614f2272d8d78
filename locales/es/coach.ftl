hint-button = Consejo
hint-thinking = Pensando…
hint-remaining =
    { $n ->
        [one] Solo queda { $n } palabra posible.
       *[other] Quedan { $n } palabras posibles.
    }
hint-letter = Prueba la letra { $advice }: está en { $amount } de { $n }.
hint-initial = Prueba una palabra que empiece con { $advice }.
hint-proved = Mejor intento: { $advice } (demostrado).
hint-found = Mejor intento encontrado a tiempo: { $advice } (sin demostrar).
hint-heuristic = Un buen intento: { $advice } (estimación, para varios tableros).
hint-gamble = Nada asegura la victoria. Tu mejor opción: { $advice }.
hint-mean =
    { $n ->
        [one] Desde aquí, { $n } intento en promedio ({ $total } en total).
       *[other] Desde aquí, { $n } intentos en promedio ({ $total } en total).
    }
hint-hangman-proved = Mejor letra: { $advice }, con { $amount }% de probabilidad de ganar (demostrado).
hint-hangman-found = Mejor letra encontrada: { $advice }, con { $amount }% de probabilidad de ganar.
hint-unavailable = No se pudieron cargar los consejos. Revisa la conexión.
hint-remaining-by-board = Palabras posibles en cada tablero: { $advice }.
hint-certain = La palabra tiene la letra { $advice }.
hint-proved-familiar = Mejor intento: { $advice } (demostrado entre las palabras conocidas).

review-title = Análisis
review-is-proved = Todas las cifras están demostradas.
review-is-found = La demostración era demasiado larga: las primeras jugadas muestran lo mejor que se encontró.
review-is-heuristic = Con varios tableros, los consejos son estimaciones.
review-familiar = Los mejores intentos se eligen entre las palabras conocidas.
review-skill = Habilidad
review-luck = Suerte
review-best = La mejor opción.
review-slight = Prácticamente perfecto: { $best } era mejor por muy poco.
review-close = Buen intento. { $best } era un poco mejor.
review-costly = { $best } era mejor.
review-risky = Fue arriesgado: { $best } aseguraba la victoria.
review-other = El consejo habría sido { $best }.
review-solved = Era la respuesta. En promedio, { $best } terminaría antes.
review-lucky = Tuviste suerte.
review-unlucky = Tuviste mala suerte.
review-left =
    { $n ->
        [one] Quedó una palabra de { $before }
       *[other] Quedaron { $n } de { $before } palabras
    }
review-groups =
    { $n ->
        [one] deja juntas las { $largest }
       *[other] forma { $n } grupos, el mayor de { $largest }
    }
review-possible = podía ser la respuesta
review-groups-note = Cada barra es un grupo de palabras que darían los mismos colores; la azul es la de la respuesta. En general, cuantas más barras, y más bajas, mejor el intento. Si están parejos, cuenta si podía ser la respuesta y si los grupos son fáciles de separar después.
review-line = Cómo habría jugado Letrado
review-exact = Cifras exactas
review-details = Ver las palabras y los números
review-in-guesses = Cada jugada, en intentos
review-guess = Intento
review-cost-heading = Costo
review-expected =
    { $n ->
        [one] Una partida perfecta toma { $n } intento en promedio.
       *[other] Una partida perfecta toma { $n } intentos en promedio.
    }
review-cost = Tus decisiones sumaron { $n } a esa cifra.
review-luck-good = La buena suerte restó { $n }.
review-luck-bad = La mala suerte sumó { $n }.
review-method = La habilidad es 99 para el mejor intento y 0 para uno que desperdicia la jugada. La suerte es 50 cuando los colores revelan lo que cabía esperar.
review-none-gone =
    { $n ->
        [one] Solo una palabra era posible
       *[other] No descartó ninguna de las { $n } palabras
    }

figure-skill = habilidad
figure-luck = suerte
figure-coach-guesses =
    { $n ->
        [one] intento de Letrado
       *[other] intentos de Letrado
    }
figure-coach-misses =
    { $n ->
        [one] error de Letrado
       *[other] errores de Letrado
    }

verdict-best = El mejor
verdict-slight = Excelente
verdict-close = Bueno
verdict-other = Razonable
verdict-risky = Arriesgado
verdict-costly = Costoso
verdict-impossible = Imposible
verdict-solved = Acierto

summary-ahead = Terminaste antes que Letrado.
summary-level = Empataste con Letrado.
summary-behind = Letrado habría terminado antes.

ignored-absent = Ya sabías que la palabra no tiene { $letter }.
ignored-elsewhere = Ya sabías que la { $letter } no va en la casilla { $place }.
ignored-placed = Ya sabías que la { $letter } va en la casilla { $place }.
ignored-unused = Ya sabías que la palabra tiene { $letter }.

letter-best = La mejor opción: estaba en { $contains } de { $before }.
letter-unlikely = La { $best } era más probable: estaba en { $bestContains } de { $before }, y la { $letter }, en { $contains }.
letter-costly = La { $best } daba más posibilidades de ganar.
letter-impossible = Ninguna palabra posible tenía { $letter }. La { $best } era mejor.
letter-odds = Probabilidad de ganar con el mejor juego: { $odds }% antes, { $oddsAfter }% después.
letter-words =
    { $n ->
        [one] Una palabra posible
       *[other] { $n } palabras posibles
    }
letter-fatal = La partida se perdió con la { $letter }: la probabilidad de ganar bajó del { $odds }% al { $after }%.
letter-figures = Cada letra
letter-letter = Letra
letter-held = Palabras con ella
letter-chance = Probabilidad de ganar
letter-method = Las probabilidades son las de quien conoce toda la lista. La habilidad es 99 para la mejor letra y 0 para una que no está en ninguna palabra posible. La suerte es 50 cuando fallas lo que cabía esperar.
letter-unproved = Las primeras probabilidades son las del mejor juego encontrado, sin demostración.

coach-no-answers = La lista no tiene respuestas que quepan en un tablero: de 3 a 12 letras, sin espacios ni guiones.
coach-lengths = Los tamaños de las respuestas son: { $lengths }.
coach-length = Todas las palabras deben tener { $length } letras.
coach-too-large = Las listas son demasiado grandes: la búsqueda necesitaría { $megabytes } MB.
coach-no-strategy = Ninguna estrategia encuentra todas las respuestas en seis intentos.
coach-game-over = Esa partida ya terminó.
coach-stopped = La búsqueda se detuvo antes de encontrar una estrategia.
coach-grey-first = Las marcas se contradicen: { $guess } tiene una { $letter } gris antes de una amarilla, y la amarilla siempre va primero.
coach-place = Las marcas se contradicen: { $guess } dice que la { $place }.ª letra es { $letter }, y { $other } dice que no.
coach-count = Las marcas se contradicen: { $guess } encuentra más letras { $letter } de las que permite { $other }.
coach-no-room = Las marcas se contradicen: no queda lugar para { $letters }.
coach-unlisted = Ninguna respuesta de la lista coincide con las marcas después de { $guess }. Otras palabras que sí coinciden: { $words }.
coach-no-words = Ninguna palabra de la lista coincide con las marcas después de { $guess }.
coach-not-a-word = «{ $text }» no es una palabra de { $length } letras.
coach-wrong-marks = Si la respuesta es { $answer }, los colores de { $guess } están mal.
coach-played-on = La partida ya había terminado antes de { $guess }.
coach-no-answer = Se acabaron los intentos. Escribe la respuesta para ver el análisis.
coach-no-guess = Escribe también tus intentos.

pattern-solved = La palabra ya está completa.
pattern-no-words = Ninguna palabra de la lista coincide con esas letras y esos errores.
pattern-shown-and-missed = La { $letter } aparece en la palabra y también entre los errores.

external-title = Partida de otro sitio
external-note = ¿Juegas en Wordle o en term.ooo? Escribe tus intentos y toca cada letra hasta que tenga el color que tuvo allí. A mitad de partida recibes un consejo; al final, el análisis.
external-guess = Intento { $n }
external-answer = La respuesta, si la partida terminó (así no hacen falta los colores)
external-ask = Analizar
external-clear = Borrar
external-cleared = Se borró la partida.
external-other-list = Estas palabras vienen de la lista de Letrado. El otro sitio puede tener algunas más.
