hint-button = Sugestão
hint-thinking = Pensando…
hint-remaining =
    { $n ->
        [one] Só resta { $n } palavra possível.
       *[other] Ainda há { $n } palavras possíveis.
    }
hint-letter = Tente a letra { $advice }: ela está em { $amount } de { $n }.
hint-initial = Tente uma palavra que comece com { $advice }.
hint-proved = Melhor palpite: { $advice } (provado).
hint-found = Melhor palpite achado a tempo: { $advice } (sem prova).
hint-heuristic = Bom palpite: { $advice } (estimativa, para vários tabuleiros).
hint-gamble = Nada garante a vitória. Sua melhor aposta: { $advice }.
hint-mean =
    { $n ->
        [one] Daqui em diante, { $n } palpite em média ({ $total } no total).
       *[other] Daqui em diante, { $n } palpites em média ({ $total } no total).
    }
hint-hangman-proved = Melhor letra: { $advice }, com { $amount }% de chance de vencer (provado).
hint-hangman-found = Melhor letra achada: { $advice }, com { $amount }% de chance de vencer.
hint-unavailable = As sugestões não puderam ser carregadas. Verifique a conexão.
hint-remaining-by-board = Palavras possíveis em cada tabuleiro: { $advice }.
hint-certain = A palavra tem a letra { $advice }.
hint-proved-familiar = Melhor palpite: { $advice } (provado entre as palavras conhecidas).

review-title = Análise
review-is-proved = Todos os números são provados.
review-is-found = A prova era longa demais: as primeiras jogadas mostram o melhor que foi achado.
review-is-heuristic = Com vários tabuleiros, as sugestões são estimativas.
review-familiar = Os melhores palpites são escolhidos entre as palavras conhecidas.
review-skill = Habilidade
review-luck = Sorte
review-best = A melhor escolha.
review-slight = Praticamente perfeito: { $best } era melhor por muito pouco.
review-close = Bom palpite. { $best } era um pouco melhor.
review-costly = { $best } era melhor.
review-risky = Foi arriscado: { $best } garantia a vitória.
review-other = A sugestão teria sido { $best }.
review-solved = Era a resposta. Em média, { $best } terminaria o jogo mais cedo.
review-lucky = Você deu sorte.
review-unlucky = Você deu azar.
review-left =
    { $n ->
        [one] Sobrou uma palavra de { $before }
       *[other] Sobraram { $n } de { $before } palavras
    }
review-groups =
    { $n ->
        [one] deixa as { $largest } juntas
       *[other] forma { $n } grupos, o maior com { $largest }
    }
review-possible = podia ser a resposta
review-groups-note = Cada barra é um grupo de palavras que dariam as mesmas cores; a azul é a da resposta. Em geral, quanto mais barras, e mais baixas, melhor o palpite. Num quase empate, conta se ele podia ser a resposta e se os grupos são fáceis de separar depois.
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
review-cost = Suas escolhas somaram { $n } a essa conta.
review-luck-good = A sorte tirou { $n }.
review-luck-bad = O azar somou { $n }.
review-method = A habilidade é 99 para o melhor palpite e 0 para um que desperdiça a jogada. A sorte é 50 quando as cores revelam o que era de esperar.
review-none-gone =
    { $n ->
        [one] Só uma palavra era possível
       *[other] Não eliminou nenhuma das { $n } palavras
    }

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
verdict-other = Razoável
verdict-risky = Arriscado
verdict-costly = Custou caro
verdict-impossible = Sem chance
verdict-solved = Acertou

summary-ahead = Você terminou antes do Letrado.
summary-level = Você empatou com o Letrado.
summary-behind = O Letrado teria terminado antes.

ignored-absent = Você já sabia que a palavra não tem { $letter }.
ignored-elsewhere = Você já sabia que a letra { $letter } não fica na { $place }ª casa.
ignored-placed = Você já sabia que a letra { $letter } fica na { $place }ª casa.
ignored-unused = Você já sabia que a palavra tem { $letter }.

letter-best = A melhor escolha: estava em { $contains } de { $before }.
letter-unlikely = A letra { $best } era mais provável: estava em { $bestContains } de { $before }, contra { $contains } da letra { $letter }.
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
letter-method = As chances são as de quem conhece a lista inteira. A habilidade é 99 para a melhor letra e 0 para uma que não está em nenhuma palavra possível. A sorte é 50 quando você erra o que era de esperar.
letter-unproved = As primeiras chances são as do melhor jogo encontrado, sem prova.

coach-no-answers = A lista não tem respostas que caibam na grade: de 3 a 12 letras, sem espaço ou hífen.
coach-lengths = Os tamanhos das respostas são: { $lengths }.
coach-length = Todas as palavras têm que ter { $length } letras.
coach-too-large = As listas são grandes demais: a busca precisaria de { $megabytes } MB.
coach-no-strategy = Nenhuma estratégia acha todas as respostas em seis palpites.
coach-game-over = Esse jogo já acabou.
coach-stopped = A busca parou antes de achar uma estratégia.
coach-grey-first = Marcas em conflito: { $guess } tem um { $letter } cinza antes de um amarelo, e o amarelo sempre vem primeiro.
coach-place = Marcas em conflito: { $guess } diz que a letra { $place } é { $letter }, e { $other } diz que não.
coach-count = Marcas em conflito: { $guess } achou mais { $letter } do que { $other } permite.
coach-no-room = Marcas em conflito: não sobra lugar para { $letters }.
coach-unlisted = Nenhuma resposta da lista combina com as marcas depois de { $guess }. Outras palavras que combinam: { $words }.
coach-no-words = Nenhuma palavra da lista combina com as marcas depois de { $guess }.
coach-not-a-word = “{ $text }” não é uma palavra de { $length } letras.
coach-wrong-marks = Se a resposta é { $answer }, as cores de { $guess } estão erradas.
coach-played-on = O jogo já tinha acabado antes de { $guess }.
coach-no-answer = Os palpites acabaram. Digite a resposta para ver a análise.
coach-no-guess = Digite também os seus palpites.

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
external-other-list = Essas palavras vêm da lista do Letrado. O outro site pode ter mais algumas.
