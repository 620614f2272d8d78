hint-button = Consejo
hint-thinking = Pensando…
hint-remaining =
    { $n ->
        [one] Solo queda { $n } palabra posible.
       *[other] Quedan { $n } palabras posibles.
    }
hint-letter = Prueba la letra { $advice }: está en { $amount } de las { $n } palabras.
hint-initial = Prueba una palabra que empiece con { $advice }.
hint-proved = Mejor intento: { $advice } (demostrado).
hint-found = Un buen intento: { $advice }. Puede haber otro mejor.
hint-heuristic = Un buen intento: { $advice }. Aún es pronto para saber cuál es el mejor.
hint-gamble = Nada asegura la victoria. Tu mejor opción: { $advice }.
hint-mean =
    { $n ->
        [one] Desde aquí, { $n } intento en promedio.
       *[other] Desde aquí, { $n } intentos en promedio.
    }
hint-hangman-proved = Mejor letra: { $advice } (demostrado). Si sigues los consejos, tu probabilidad de ganar es del { $amount } %.
hint-hangman-found = Una buena letra: { $advice }. Si sigues los consejos, tu probabilidad de ganar es del { $amount } %.
hint-unavailable = No se pudieron cargar los consejos. Revisa la conexión.
hint-remaining-by-board = Palabras posibles en cada tablero: { $advice }.
hint-certain = La palabra tiene la letra { $advice }.
hint-proved-familiar = Mejor intento: { $advice } (demostrado entre las palabras conocidas).
hint-placed = Prueba una palabra con { $advice } en la casilla { $amount }.
hint-widened = Ninguna de las palabras más probables encaja, así que cuentan también las menos comunes.

review-title = Análisis
review-is-proved = Letrado revisó todas las posibilidades, así que estas comparaciones son exactas.
review-is-found = Al principio de la partida había demasiadas posibilidades para revisarlas todas, así que puede existir un intento aún mejor.
review-is-heuristic = Al principio de la partida había demasiadas posibilidades para revisarlas todas. Las jugadas marcadas con ≈ son estimaciones, y las demás son exactas.
review-familiar = Siempre que puede, Letrado solo sugiere palabras que casi todo el mundo conoce.
review-skill = Habilidad
review-luck = Suerte
review-best = Letrado no lo habría hecho mejor.
review-slight = { $best } era mejor, pero por muy poco.
review-lucky = Tuviste suerte.
review-unlucky = Tuviste mala suerte.
review-line = Cómo habría jugado Letrado
review-exact = Cifras exactas
review-details = Ver las palabras y los números
review-in-guesses = Cada jugada, en intentos
review-guess = Intento
review-cost-heading = Costo
review-expected =
    { $n ->
        [one] Una partida perfecta requiere { $n } intento en promedio.
       *[other] Una partida perfecta requiere { $n } intentos en promedio.
    }
review-cost =
    { $n ->
        [one] Tus decisiones costaron { $n } intento.
       *[other] Tus decisiones costaron { $n } intentos.
    }
review-luck-good = La buena suerte ahorró { $n }.
review-luck-bad = La mala suerte costó { $n }.
review-method = La habilidad es 99 para el mejor intento y 0 para uno que desperdicia la jugada. La suerte dice cuántas partidas de cada 100 habrían salido peor con las mismas decisiones.
review-solves = { $best } habría resuelto el tablero { $board }.
review-turn-cost =
    { $n ->
        [one] En promedio, esta elección alarga la partida en { $n } intento.
       *[other] En promedio, esta elección alarga la partida en { $n } intentos.
    }
review-board-solved = resuelto
review-line-unwon = Letrado no habría ganado esta partida.
review-boards-caption = Palabras posibles, antes y después
review-saved-heading = Ahorrados por la suerte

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
verdict-fair = Razonable
verdict-risky = Arriesgado
verdict-costly = Costoso
verdict-impossible = Imposible
verdict-solved = Acierto
verdict-unjudged = Sin nota

summary-won = { $skill }, { $luck } y { $standing }.
summary-lost = { $skill } y { $luck }. La victoria no llegó.
summary-skill =
    { $n ->
        [1] Jugaste bien
        [-1] Podrías haber elegido mejor
       *[other] Jugaste regular
    }
summary-luck =
    { $n ->
        [1] tuviste suerte
        [-1] tuviste mala suerte
       *[other] no tuviste buena ni mala suerte
    }
summary-standing =
    { $n ->
        [1] terminaste antes que Letrado
        [-1] terminaste después que Letrado
       *[other] empataste con Letrado
    }

ignored-absent = Ya sabías que la palabra no tiene { $letter }.
ignored-elsewhere = Ya sabías que la { $letter } no va en la casilla { $place }.
ignored-placed = Ya sabías que la { $letter } va en la casilla { $place }.
ignored-unused = Ya sabías que la palabra tiene { $letter }.

letter-best = La mejor opción: estaba en { $contains } de las { $before } palabras posibles.
letter-unlikely = La { $best } era más probable: estaba en { $bestContains } de las { $before } palabras posibles, y la { $letter }, solo en { $contains }.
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
letter-method = Las probabilidades son las de quien conoce toda la lista. La habilidad es 99 para la mejor letra y 0 para una que no está en ninguna palabra posible. La suerte dice cuántas partidas de cada 100 habrían tenido más errores.
letter-unproved = Al principio de la partida había demasiadas posibilidades para revisarlas todas, así que las primeras probabilidades pueden ser algo mayores.
letter-only = Todas las palabras posibles tenían esa letra.

coach-no-answers = La lista no tiene respuestas que quepan en un tablero: de 3 a 12 letras, sin espacios ni guiones.
coach-lengths = Los tamaños de las respuestas son: { $lengths }.
coach-length = Todas las palabras deben tener { $length } letras.
coach-too-large = Las listas son demasiado grandes: la búsqueda necesitaría { $megabytes } MB.
coach-no-strategy = Ninguna estrategia encuentra todas las respuestas en seis intentos.
coach-game-over = Esa partida ya terminó.
coach-stopped = La búsqueda se detuvo antes de encontrar una estrategia.
coach-grey-first = Los colores se contradicen: { $guess } tiene una { $letter } gris antes de una amarilla, y la amarilla siempre va primero.
coach-place = Los colores se contradicen: { $guess } dice que la { $place }.ª letra es { $letter }, y { $other } dice que no.
coach-count = Los colores se contradicen: { $guess } encuentra más letras { $letter } de las que permite { $other }.
coach-no-room = Los colores se contradicen: no queda lugar para { $letters }.
coach-no-words = Ninguna palabra de la lista coincide con los colores después de { $guess }.
coach-not-a-word = «{ $text }» no es una palabra de { $length } letras.
coach-wrong-marks = Si la respuesta es { $answer }, los colores de { $guess } están mal.
coach-played-on = La partida ya había terminado antes de { $guess }.
coach-no-answer = Se acabaron los intentos. Escribe la respuesta para ver el análisis.
coach-no-guess = Escribe también tus intentos.
coach-boards = Letrado analiza hasta { $most } tableros.
coach-too-few = { $boards } tableros tienen esos mismos colores, pero no hay tantas palabras que encajen, y cada tablero tiene una palabra distinta.
coach-same-answer = Dos tableros no pueden tener la misma respuesta, { $answer }.
coach-illegal = { $guess } no estaba permitido. { $cause } Si tu partida no era en modo difícil, desactiva esa opción.
coach-missing-answer = Escribe también la respuesta del tablero { $board } para ver el análisis.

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
external-other-list = Cualquier palabra conocida cuenta como respuesta posible.
external-mode = Juego
external-answers = Las respuestas, si la partida terminó (así no hacen falta los colores)
external-answer-on = Respuesta { $n }
external-boards-dropped = Se borró lo que no cabía en este juego.

reason-won = Era la respuesta, aunque con { $best } una partida así suele terminar antes.
reason-sure-win = { $best } aseguraba la victoria, y este intento no.
reason-wins-more = Nada aseguraba la victoria, pero { $best } daba más posibilidades.
reason-only-word = A esas alturas, la respuesta solo podía ser { $best }.
reason-known-board = El tablero { $board } solo podía ser { $best }, y jugarla enseguida da pistas gratis para los demás.
reason-separates =
    { $n ->
        [0] { $best } separaba mejor las palabras posibles.
        [1] { $best } separaba mejor las palabras posibles: comprobaba la letra { $last }.
       *[other] { $best } separaba mejor las palabras posibles: comprobaba { $letters } y { $last } a la vez.
    }
reason-possible = { $best } podía ser la respuesta, y los colores ya habían descartado este intento.
reason-unlisted = { $best } podía ser la respuesta, y este intento no está entre las palabras que Letrado esperaba.
reason-likelier = { $best } tenía más posibilidades de resolver un tablero enseguida.
reason-later = { $best } habría dejado palabras más fáciles de distinguir en la jugada siguiente.
reason-solved = Resolvió el tablero { $board }, aunque con { $best } una partida así suele terminar antes.
reason-ignored = { $fact } { $best } era mejor.

measure-words = Palabras que suelen quedar
measure-guesses = Intentos hasta el final, en promedio
measure-chance = Victorias, de cada 100 partidas

outcome-narrowed =
    { $n ->
        [one] De { $before } palabras, quedó una
       *[other] De { $before } palabras, quedaron { $n }
    }
outcome-unchanged =
    { $n ->
        [one] Solo una palabra era posible
       *[other] No descartó ninguna de las { $n } palabras
    }
outcome-widened =
    { $n ->
        [one] No quedó ninguna de las palabras más probables, solo una menos común
       *[other] No quedó ninguna de las palabras más probables, solo { $n } menos comunes
    }
outcome-unknown = Ninguna palabra que Letrado conoce encaja con esos colores
outcome-known = Era la única palabra que quedaba
outcome-solved = Había { $before } palabras posibles, y acertaste
outcome-unexpected = Diste con una palabra que Letrado no esperaba
outcome-plausible =
    { $n ->
        [one] Encajaba con los colores, así que valía la pena probar, pero aún quedaba una palabra más probable
       *[other] Encajaba con los colores, así que valía la pena probar, pero aún quedaban { $n } palabras más probables
    }
