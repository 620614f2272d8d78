dialogue-yes = s
dialogue-clue-offer = Escribe ? para ver la pista.
dialogue-decimal-mark = ,

gallows-welcome = ¡Te damos la bienvenida al Ahorcado! ¡Adivina la palabra y salva al muñeco!
gallows-secret = Esta es tu palabra secreta:
gallows-prompt = Escribe una letra:{ " " }
gallows-not-letters = ¡Solo letras, por favor!
gallows-several-letters = Solo una letra a la vez.
gallows-repeated-hit = Ya probaste esa letra. Elige otra.
gallows-repeated-miss = Ya probaste esa letra y no está en la palabra, créeme.
gallows-miss = ¡Esa letra no está! Prueba otra.
gallows-won = ¡Felicitaciones, ganaste!
gallows-after-win = ¿Jugamos otra vez?
gallows-lost =
    ¡Perdiste! Llegaste al máximo de errores.
    La palabra secreta era --> { $word } <--
gallows-after-loss = ¿Por qué no lo intentas de nuevo? :)
gallows-again = Para jugar escribe '1', para salir escribe '2':{ " " }
gallows-new-game = -------------------------->>> NUEVA PARTIDA <<<--------------------------
gallows-goodbye = ¡Hasta pronto!

lives-welcome = ¡Te damos la bienvenida al juego del Ahorcado!
lives-ask-size = Elige el tamaño de la palabra [3 - 12, por defecto: cualquiera]:{ "\u000A" }
lives-size-set = La palabra tendrá { $size } letras.
lives-any-size = Se elegirá una palabra de cualquier tamaño.
lives-ask-lives = Elige el número de vidas [1 - 10, por defecto: 5]:{ "\u000A" }
lives-lives-set =
    { $n ->
        [one] Tienes { $n } vida.
       *[other] Tienes { $n } vidas.
    }
lives-chosen = Letras elegidas: { $letters }
lives-state = { $word }   vidas: { $left } { $bar }
lives-prompt = Elige una letra nueva >{ "\u000A" }
lives-hit = ¡Acertaste!
lives-miss = Fallaste y perdiste una vida.
lives-repeated = Ya elegiste esa letra.
lives-won = ¡Felicitaciones! ¡Ganaste! ¡La palabra es { $word }!
lives-lost = ¡Perdiste! ¡La palabra es { $word }!
lives-again = ¿Quieres jugar de nuevo [S/N]?{ "\u000A" }
lives-goodbye = ¡Adiós!

termo-welcome =
    { $n ->
        [one] Descubre la palabra de { $length } letras en { $attempts } intentos.
       *[other] Descubre las { $n } palabras de { $length } letras en { $attempts } intentos.
    }
termo-legend =
    { "[" } ] o G: lugar correcto. ( ) o Y: otro lugar. Guion: no está en la palabra.
    Las tildes se ponen solas y no dan pistas.
termo-prompt = Intento { $turn } de { $attempts }:{ " " }
termo-absent = fuera: { $letters }
termo-again = ¿Jugar de nuevo? [S/N]{ " " }
termo-goodbye = ¡Hasta pronto!
