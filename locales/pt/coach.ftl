hint-button = Sugestão
hint-thinking = Pensando…
hint-remaining =
    { $n ->
        [one] Só resta { $n } palavra possível.
       *[other] Ainda há { $n } palavras possíveis.
    }
hint-letter = Tente a letra { $advice }: ela está em { $amount } das { $n } palavras.
hint-initial = Tente uma palavra que comece com { $advice }.
hint-proved = Melhor palpite: { $advice } (provado).
hint-found = Um bom palpite: { $advice }. Pode haver outro melhor.
hint-heuristic = Um bom palpite: { $advice }. Ainda é cedo para saber qual é o melhor.
hint-gamble = Nada garante a vitória. Sua melhor aposta: { $advice }.
hint-mean =
    { $n ->
        [one] Daqui em diante, { $n } palpite em média.
       *[other] Daqui em diante, { $n } palpites em média.
    }
hint-hangman-proved = Melhor letra: { $advice } (provado). Seguindo as sugestões, sua chance de vencer é de { $amount }%.
hint-hangman-found = Uma boa letra: { $advice }. Seguindo as sugestões, sua chance de vencer é de { $amount }%.
hint-unavailable = As sugestões não puderam ser carregadas. Verifique a conexão.
hint-remaining-by-board = Palavras possíveis em cada tabuleiro: { $advice }.
hint-certain = A palavra tem a letra { $advice }.
hint-proved-familiar = Melhor palpite: { $advice } (provado entre as palavras conhecidas).
hint-placed = Tente uma palavra com { $advice } na { $amount }ª casa.
hint-widened = Nenhuma das palavras mais prováveis combina, então entram também as menos comuns.

review-title = Análise
review-is-proved = O Letrado conferiu todas as possibilidades, então estas comparações são exatas.
review-is-found = No começo do jogo havia possibilidades demais para conferir todas, então pode existir um palpite ainda melhor.
review-is-heuristic = No começo do jogo havia possibilidades demais para conferir todas. As jogadas marcadas com ≈ são estimativas, e as outras são exatas.
review-familiar = Sempre que pode, o Letrado só sugere palavras que quase todo mundo conhece.
review-skill = Habilidade
review-luck = Sorte
review-best = O Letrado não faria melhor.
review-slight = { $best } era melhor, mas por muito pouco.
review-lucky = Você deu sorte.
review-unlucky = Você deu azar.
review-line = Como o Letrado teria jogado
review-exact = Números exatos
review-details = Ver as palavras e os números
review-in-guesses = Cada jogada, em palpites
review-guess = Palpite
review-cost-heading = Custo
review-expected =
    { $n ->
        [one] Quem joga com perfeição leva, em média, { $n } palpite.
       *[other] Quem joga com perfeição leva, em média, { $n } palpites.
    }
review-cost =
    { $n ->
        [one] Suas escolhas custaram { $n } palpite.
       *[other] Suas escolhas custaram { $n } palpites.
    }
review-luck-good = A sorte poupou { $n }.
review-luck-bad = O azar custou { $n }.
review-method = A habilidade é 99 para o melhor palpite e 0 para um que desperdiça a jogada. A sorte diz quantos jogos, de cada 100, teriam sido piores com as mesmas escolhas.
review-solves = { $best } teria resolvido o tabuleiro { $board }.
review-turn-cost =
    { $n ->
        [one] Em média, esta escolha aumenta o jogo em { $n } palpite.
       *[other] Em média, esta escolha aumenta o jogo em { $n } palpites.
    }
review-board-solved = resolvido
review-line-unwon = O Letrado não teria vencido este jogo.
review-boards-caption = Palavras possíveis, antes e depois
review-saved-heading = Poupados pela sorte

figure-skill = habilidade
figure-luck = sorte
figure-coach-guesses =
    { $n ->
        [one] palpite do Letrado
       *[other] palpites do Letrado
    }
figure-coach-misses =
    { $n ->
        [0] erros do Letrado
        [one] erro do Letrado
       *[other] erros do Letrado
    }

verdict-best = O melhor
verdict-slight = Ótimo
verdict-close = Bom
verdict-fair = Razoável
verdict-risky = Arriscado
verdict-costly = Custou caro
verdict-impossible = Sem chance
verdict-solved = Acertou
verdict-unjudged = Sem nota

summary-won = Você { $skill }, { $luck } e { $standing }.
summary-lost = Você { $skill } e { $luck }. A vitória não veio.
summary-skill =
    { $n ->
        [1] jogou bem
        [-1] podia ter escolhido melhor
       *[other] jogou razoavelmente
    }
summary-luck =
    { $n ->
        [1] teve sorte
        [-1] teve azar
       *[other] não teve sorte nem azar
    }
summary-standing =
    { $n ->
        [1] terminou antes do Letrado
        [-1] terminou depois do Letrado
       *[other] empatou com o Letrado
    }

ignored-absent = Você já sabia que a palavra não tem { $letter }.
ignored-elsewhere = Você já sabia que a letra { $letter } não fica na { $place }ª casa.
ignored-placed = Você já sabia que a letra { $letter } fica na { $place }ª casa.
ignored-unused = Você já sabia que a palavra tem { $letter }.

letter-best = A melhor escolha: estava em { $contains } das { $before } palavras possíveis.
letter-unlikely = A letra { $best } era mais provável: estava em { $bestContains } das { $before } palavras possíveis, e a letra { $letter }, só em { $contains }.
letter-costly = A letra { $best } dava mais chance de vencer.
letter-impossible = Nenhuma palavra possível tinha { $letter }. A letra { $best } era melhor.
letter-odds = Chance de vencer jogando o melhor: { $odds }% antes, { $oddsAfter }% depois.
letter-words =
    { $n ->
        [one] Uma palavra possível
       *[other] { $n } palavras possíveis
    }
letter-fatal = O jogo se perdeu na letra { $letter }: a chance de vencer caiu de { $odds }% para { $after }%.
letter-figures = Cada letra
letter-letter = Letra
letter-held = Palavras com ela
letter-chance = Chance de vencer
letter-method = As chances são as de quem conhece a lista inteira. A habilidade é 99 para a melhor letra e 0 para uma que não está em nenhuma palavra possível. A sorte diz quantos jogos, de cada 100, teriam tido mais erros.
letter-unproved = No começo do jogo havia possibilidades demais para conferir todas, então as primeiras chances podem ser um pouco maiores.
letter-only = Todas as palavras possíveis tinham essa letra.

coach-no-answers = A lista não tem respostas que caibam na grade: de 3 a 12 letras, sem espaço ou hífen.
coach-lengths = Os tamanhos das respostas são: { $lengths }.
coach-length = Todas as palavras têm que ter { $length } letras.
coach-too-large = As listas são grandes demais: a busca precisaria de { $megabytes } MB.
coach-no-strategy = Nenhuma estratégia acha todas as respostas em seis palpites.
coach-game-over = Esse jogo já acabou.
coach-stopped = A busca parou antes de achar uma estratégia.
coach-grey-first = As cores não batem: { $guess } tem um { $letter } cinza antes de um amarelo, e o amarelo sempre vem primeiro.
coach-place = As cores não batem: { $guess } diz que a letra { $place } é { $letter }, e { $other } diz que não.
coach-count = As cores não batem: { $guess } indica que a palavra tem mais letras { $letter } do que indica { $other }.
coach-no-room = As cores não batem: não sobra lugar para { $letters }.
coach-no-words = Nenhuma palavra da lista combina com as cores depois de { $guess }.
coach-not-a-word = “{ $text }” não é uma palavra de { $length } letras.
coach-wrong-marks = Se a resposta é { $answer }, as cores de { $guess } estão erradas.
coach-played-on = O jogo já tinha acabado antes de { $guess }.
coach-no-answer = Os palpites acabaram. Digite a resposta para ver a análise.
coach-no-guess = Digite também os seus palpites.
coach-boards = O Letrado analisa até { $most } tabuleiros.
coach-too-few = { $boards } tabuleiros têm essas mesmas cores, mas não há tantas palavras que combinem, e cada tabuleiro tem uma palavra diferente.
coach-same-answer = Dois tabuleiros não podem ter a mesma resposta, { $answer }.
coach-illegal = { $guess } não era permitido. { $cause } Se o seu jogo não era no modo difícil, desligue essa opção.
coach-missing-answer = Digite também a resposta do tabuleiro { $board } para ver a análise.

pattern-solved = A palavra já está completa.
pattern-no-words = Nenhuma palavra da lista combina com essas letras.
pattern-shown-and-missed = { $letter } aparece na palavra e também entre os erros.

external-title = Jogo de outro site
external-note = Está jogando no term.ooo ou no Wordle? Digite os seus palpites e toque em cada letra até ela ficar da cor que teve lá. No meio do jogo sai uma sugestão; no fim, a análise.
external-guess = Palpite { $n }
external-answer = A resposta, se o jogo acabou (aí nem precisa das cores)
external-ask = Analisar
external-clear = Limpar
external-cleared = O jogo foi apagado.
external-other-list = Qualquer palavra conhecida conta como resposta possível.
external-mode = Jogo
external-answers = As respostas, se o jogo acabou (aí nem precisa das cores)
external-answer-on = Resposta { $n }
external-boards-dropped = O que não cabia neste jogo foi apagado.

reason-won = Era a resposta, mas com { $best } um jogo assim costuma acabar antes.
reason-sure-win = { $best } garantia a vitória, e este palpite, não.
reason-wins-more = Nada garantia a vitória, mas { $best } dava mais chance.
reason-only-word = A essa altura, a resposta só podia ser { $best }.
reason-known-board = O tabuleiro { $board } só podia ser { $best }, e jogar essa palavra logo dá pistas de graça para os outros.
reason-separates =
    { $n ->
        [0] { $best } separava melhor as palavras possíveis.
        [1] { $best } separava melhor as palavras possíveis: testa a letra { $last }.
       *[other] { $best } separava melhor as palavras possíveis: testa { $letters } e { $last } de uma vez.
    }
reason-possible = { $best } podia ser a resposta, e as cores já tinham descartado este palpite.
reason-unlisted = { $best } podia ser a resposta, e este palpite não está entre as palavras que o Letrado esperava.
reason-likelier = { $best } tinha mais chance de resolver um tabuleiro na hora.
reason-later = { $best } deixaria palavras mais fáceis de distinguir na jogada seguinte.
reason-solved = Resolveu o tabuleiro { $board }, mas com { $best } um jogo assim costuma acabar antes.
reason-ignored = { $fact } { $best } era melhor.

measure-words = Palavras que costumam sobrar
measure-guesses = Palpites até o fim, em média
measure-chance = Vitórias, em cada 100 jogos

outcome-narrowed =
    { $n ->
        [one] De { $before } palavras, sobrou uma
       *[other] De { $before } palavras, sobraram { $n }
    }
outcome-unchanged =
    { $n ->
        [one] Só uma palavra era possível
       *[other] Não eliminou nenhuma das { $n } palavras
    }
outcome-widened =
    { $n ->
        [one] Não sobrou nenhuma das palavras mais prováveis, só uma menos comum
       *[other] Não sobrou nenhuma das palavras mais prováveis, só { $n } menos comuns
    }
outcome-unknown = Nenhuma palavra que o Letrado conhece combina com essas cores
outcome-known = Era a única palavra que restava
outcome-solved = Havia { $before } palavras possíveis, e você acertou
outcome-unexpected = Você achou uma palavra que o Letrado não esperava
outcome-plausible =
    { $n ->
        [one] Combinava com as cores, então valia tentar, mas ainda restava uma palavra mais provável
       *[other] Combinava com as cores, então valia tentar, mas ainda restavam { $n } palavras mais prováveis
    }
