dialogue-yes = s
dialogue-clue-offer = Digite ? para ver a dica.
dialogue-decimal-mark = ,

gallows-welcome = Boas-vindas à Forca! Descubra a palavra antes que o boneco seja enforcado!
gallows-secret = Esta é a sua palavra secreta:
gallows-prompt = Digite uma letra:{ " " }
gallows-not-letters = Só letras, por favor!
gallows-several-letters = Só uma letra de cada vez.
gallows-repeated-hit = Você já tentou essa letra. Escolha outra.
gallows-repeated-miss = Você já tentou essa letra e ela não está na palavra, pode acreditar.
gallows-miss = Não tem essa letra! Tente outra.
gallows-won = Parabéns, você ganhou!
gallows-after-win = Que tal mais uma?
gallows-lost =
    Você perdeu! Chegou ao número máximo de erros.
    A palavra secreta era --> { $word } <--
gallows-after-loss = Por que não tenta de novo? :)
gallows-again = Para jogar digite '1', para sair digite '2':{ " " }
gallows-new-game = ---------------------------->>> NOVO JOGO <<<----------------------------
gallows-goodbye = Até logo!

lives-welcome = Boas-vindas ao Jogo da Forca!
lives-ask-size = Escolha o tamanho da palavra [3 - 12, padrão: qualquer tamanho]:{ "\u000A" }
lives-size-set = O tamanho da palavra será { $size }.
lives-any-size = Será sorteada uma palavra de qualquer tamanho.
lives-ask-lives = Escolha o número de vidas [1 - 10, padrão: 5]:{ "\u000A" }
lives-lives-set =
    { $n ->
        [one] Você tem { $n } vida.
       *[other] Você tem { $n } vidas.
    }
lives-chosen = Letras escolhidas: { $letters }
lives-state = { $word }   vidas: { $left } { $bar }
lives-prompt = Escolha uma nova letra >{ "\u000A" }
lives-hit = Você acertou!
lives-miss = Você errou e perdeu uma vida.
lives-repeated = Você já escolheu essa letra.
lives-won = Parabéns!!! Você ganhou! A palavra é { $word }!
lives-lost = Você perdeu! A palavra é { $word }!
lives-again = Quer jogar de novo [S/N]?{ "\u000A" }
lives-goodbye = Tchau!

termo-welcome =
    { $n ->
        [one] Descubra a palavra de { $length } letras em { $attempts } tentativas.
       *[other] Descubra as { $n } palavras de { $length } letras em { $attempts } tentativas.
    }
termo-legend =
    { "[" } ] ou G: no lugar certo. ( ) ou Y: em outro lugar. Traço: fora da palavra.
    Os acentos são preenchidos para você e não são dica.
termo-prompt = Tentativa { $turn } de { $attempts }:{ " " }
termo-absent = fora: { $letters }
termo-again = Jogar novamente? [S/N]{ " " }
termo-goodbye = Até logo!
