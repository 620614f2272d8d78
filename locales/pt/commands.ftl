input-standard = entrada padrão
input-twice = ela só pode ser lida uma vez, então use - para um arquivo só
input-no-terminal = as palavras vieram da entrada padrão, e não há terminal de onde ler as jogadas; ponha as palavras em um arquivo
input-unsaved = não foi possível salvar o conteúdo

output-cannot-write = não dá para gravar { $path }
output-own-data = o Letrado guarda os próprios dados ali; escolha outro nome
output-other-kind = esse arquivo não é { $what } do Letrado, e seria perdido. Escolha outro nome, ou use --force para substituí-lo
output-no-export = um histórico exportado
output-no-strategy = uma árvore de estratégia
output-no-worksheet = uma folha de atividades
output-no-app = a versão em um só arquivo
output-no-man-page = uma página de manual
output-more-games =
    { $n ->
        [one] ele tem { $n } jogo que falta no seu histórico. Para trazê-lo, use --import. Para substituir o arquivo e perdê-lo, use --force
       *[other] ele tem { $n } jogos que faltam no seu histórico. Para trazê-los, use --import. Para substituir o arquivo e perdê-los, use --force
    }
output-more-records = ele tem respostas de treino, amigos ou números que faltam no seu histórico. Para trazê-los, use --import. Para substituir o arquivo e perdê-los, use --force
output-unreadable = ele tem registros danificados ou de uma versão mais nova, que seriam perdidos. Escolha outro nome, ou use --force para substituí-lo
output-beside-json = --json e - iriam ambos para a saída padrão; tire um deles
output-no-folder = a pasta dele não existe

site-one-file = O aplicativo está em { $path } ({ $megabytes } MB). Abra esse arquivo em um navegador.
site-folder = O site está em { $path }. Copie essa pasta para qualquer hospedagem.
site-not-a-folder = '{ $path }' indica um arquivo, e um site é uma pasta. Para ter o aplicativo inteiro nesse arquivo, acrescente --single-file
site-other-files = a pasta tem outros arquivos; escolha uma nova ou vazia, ou use --force para gravar nela mesmo assim
site-other-file = o arquivo { $file } não é do Letrado; tire-o dali, ou use --force para substituí-lo

serving-at = O Letrado está em { $url }
serving-network = Outros aparelhos da sua rede podem usar { $url }
serving-class =
    Para uma turma, abra { $url }class.html
    Ctrl-C encerra.
serving-no-browser = Não foi possível abrir um navegador: copie o endereço para um.
serving-cannot-listen = não dá para atender em { $address }
serving-not-a-database = --database: use postgres://… ou sqlite:ARQUIVO
serving-no-rooms = { $cause } As salas não vão funcionar, mas os jogos individuais, sim.

worksheet-no-words = nenhuma palavra cabe: a grade aceita palavras de 2 a 24 letras
worksheet-drawn = { $drawn } das { $all } palavras foram sorteadas; outro --seed sorteia outras
worksheet-misfits = não houve lugar para: { $words }
worksheet-easiest = a folha tem as { $n } mais fáceis das { $all } palavras com figura
worksheet-unpictured = ficaram de fora por falta de figura: { $words }
worksheet-no-pictures = nenhuma palavra tem figura, e quem está aprendendo a ler precisa delas; confira --lang
worksheet-not-pdf = a folha é uma página web: chame-a de ARQUIVO.html, abra no navegador e imprima em PDF por lá

linked-some-words = palavras que servem para este jogo: { $some } de { $all }
linked-long = o link tem { $length } caracteres: é demais para um código QR e para alguns aplicativos de conversa

argument-sizes = a resposta tem { $answer } letras, e o palpite, { $guess }
argument-not-plain = '{ $text }': só letras cabem na grade
argument-not-a-letter = '{ $text }': '{ $sign }' não é uma letra
argument-too-long = '{ $text }': tem mais de { $most } caracteres
argument-no-letters = '{ $text }': não tem letras
argument-refused = '{ $text }': { $cause }
argument-no-colon = '{ $text }': dê o palpite, dois-pontos e as marcas, como em carta:-Y--G
argument-not-marks = '{ $text }': as marcas são G, Y e - (ou quadrados, gyb ou 210), como em carta:-Y--G
argument-mark-count = '{ $text }': dê uma marca para cada letra, como em carta:-Y--G
argument-no-lives = os erros gastam as { $usual } vidas de costume; diga quantas restam com --lives
argument-guess-length = --length: os palpites têm de { $least } a { $most } letras
argument-not-bundled = o Letrado não traz lista para o idioma '{ $lang }': use --lang com um destes: { $codes }; ou dê as suas palavras com --words ARQUIVO (--answers ARQUIVO para as sugestões em uma grade)
argument-no-theme = --theme '{ $text }' não é nenhum destes: { $themes }
argument-boards = { $boards } grades pedem --word { $boards } vezes
argument-daily-length = --length não pode mudar as palavras de --daily
argument-too-early = --daily: o primeiro jogo é o de 2026-01-01
argument-lives-length = --length vai de 3 a 12 com --style lives
argument-grid-length = --length vai de 3 a 12 em uma grade
argument-board-count =
    { $n ->
        [one] '{ $text }': dê as marcas de { $n } tabuleiro, como no primeiro palpite
       *[other] '{ $text }': dê as marcas de { $n } tabuleiros, separadas por vírgulas, como em carta:-Y---,G----; deixe vazias as de um tabuleiro resolvido
    }
argument-board-open = '{ $text }': o tabuleiro { $n } está sem marcas, mas nenhum palpite anterior o resolveu
argument-answer-count = '{ $text }': dê 1, 2 ou 4 respostas, separadas por vírgulas

advice-language-taken = Nem todos esses palpites são do português, por isso foi usada a lista de --lang { $lang }.
advice-other-language = Nem todos esses palpites são palavras de '{ $usual }'. Você quis dizer { $flags }?
advice-or = ou
advice-unfit-answers = --answers: palavras deixadas de fora por ter espaço, hífen ou apóstrofo: { $n }
advice-one-length = Use um deles: nos palpites, ou em solve --length.
advice-more-memory = Aumente --memory, ou diminua --threads.
advice-unfinished = A primeira palavra, { $answer }, é a resposta. Nenhum palpite chegou a ela ainda.
advice-no-game = nenhum jogo foi terminado ainda; jogue um, ou dê uma resposta e os palpites
advice-own-words = o último jogo foi com as suas palavras; indique o arquivo delas com --answers
advice-words-on-a-grid = --words acompanha --hangman; para uma grade, use --answers e --guesses
advice-elsewhere = Outro site pode ter outras respostas. Para os jogos dele, acrescente --elsewhere.
advice-elsewhere-game = --elsewhere pede a resposta e os palpites daquele jogo

progress-parts = { $done } de { $of }
progress-best = { $done } de { $of }; melhor até agora: { $word }, { $total }

solve-summary = { $first }: { $guesses } para { $answers }, { $mean } em média
solve-guesses =
    { $n ->
        [one] { $n } palpite
       *[other] { $n } palpites
    }
solve-answers =
    { $n ->
        [one] { $n } resposta
       *[other] { $n } respostas
    }
solve-familiar = Só palavras conhecidas serviram de palpite.
solve-proved = Provado: nenhuma estratégia é melhor.
solve-proved-opener = Provado: nenhuma estratégia com esta abertura é melhor.
solve-unproved = Sem prova: a busca foi interrompida, e este é o melhor que ela achou.
solve-no-other-opener = Provado: nenhuma outra abertura tem estratégia.
solve-proved-top = Provado: nenhuma outra abertura é melhor do que estas.
solve-unproved-top = Sem prova: a busca foi interrompida, e estas são as melhores que ela achou.
solve-unlisted = --first: '{ $word }' não está nas listas
solve-over-list = --tree apagaria a lista { $path }
solve-stopped = Interrompido: as palavras restantes foram jogadas pela referência, e os limites delas são folgados.
solve-columns = letras palavras vitórias         referência   máximo
solve-row-all = todas
solve-row-proved = provado
solve-legend =
    Com { $lives }. A referência sempre escolhe a letra que está em mais palavras.
    Nenhuma estratégia ganha mais do que o último número; onde o Letrado chega a ele, está provado que é o melhor.

arena-cannot-start = não dá para iniciar { $program }
arena-silent = sem resposta em { $seconds } s. O robô descarrega a saída a cada linha? --patience dá mais tempo a ele
arena-ended = o robô terminou sem responder
arena-game = jogo { $number } ({ $word })
arena-line = linha { $number } ({ $line })
arena-refused = o robô respondeu '{ $answer }': { $cause }
arena-guesses = Ganhou { $wins } de { $games }, com { $mean } palpites em média e { $total } no total.
arena-misses = Ganhou { $wins } de { $games }, com { $mean } erros em média e { $total } no total.
arena-lost = perdeu
arena-worst = Piores: { $words }
arena-no-optimum = Não há ótimo com que comparar: ele não foi provado no tempo e na memória dados, ou nenhuma estratégia ganha todos os jogos.
arena-coach-wins = O Letrado ganha { $best }, e o robô, { $wins }.
arena-no-coach = O Letrado não terminou os próprios jogos a tempo, então não há com que comparar. --seconds dá mais tempo a ele.
arena-optimum-wins = O ótimo provado ganha todos os jogos, com { $best } palpites.
arena-optimum = O ótimo provado é { $best }: { $fewer } a menos, ou { $each } por jogo.

checked-file = Arquivo:
checked-format = Formato:
checked-hangman = Forca:
checked-termo = Termo:
checked-limit = Limite:
checked-unsure = Dúvida:
checked-plain-list = lista
checked-encoding = codificação { $name }
checked-separator = separador { $sign }
checked-sheet = planilha { $name }
checked-header = cabeçalho na linha { $line }
checked-no-header = sem cabeçalho
checked-word-column = Coluna { $number }: as palavras ({ $label })
checked-clue-column = Coluna { $number }: as dicas ({ $label })
checked-other-column = Coluna { $number }: não usada ({ $label })
checked-of-all =
    { $all ->
        [one] { $n } de { $all } palavra
       *[other] { $n } das { $all } palavras
    }
checked-of-them = { $n } delas
checked-of-length = { $n } com { $length } letras
checked-words = Palavras: { $n }; com dica: { $clues }
checked-more = … e mais { $n }; --json lista todas
checked-trimmed = Encurtadas: { $n }
checked-trimmed-row = linha { $line }: { $text } → { $word }
checked-skipped = Linhas puladas: { $n }
checked-skipped-row = linha { $line }: { $text }: { $why }
checked-unused = Outros textos deixados de fora: { $n }

reading-skipped =
    { $n ->
        [0] { $file }: a linha { $line } foi pulada ({ $why }); veja `letrado words check`
       *[other] { $file }: a linha { $line } foi pulada ({ $why }), e mais { $n }; veja `letrado words check`
    }
reading-header-alone = um cabeçalho sem palavras abaixo. Se for uma palavra, use --no-header
reading-empty = está vazio: não há palavras nele
reading-too-many = tem mais de 1.000.000 de entradas
reading-no-words = não há palavras nele. Linha { $line } ({ $text }): { $why }
reading-no-encoding = --encoding '{ $wanted }' não corresponde a nada. Há: { $choices } e os outros nomes que os navegadores conhecem
reading-no-such = { $flag } '{ $wanted }' não corresponde a nada. Há: { $choices }
reading-binary = são dados binários, não uma lista de palavras. Se for texto, diga a codificação, como em --encoding utf-16le
reading-unsupported = é { $what }, não uma lista de palavras. Salve as palavras como texto, CSV, xlsx, docx ou PDF
reading-database = um banco de dados
reading-picture = uma imagem
reading-recording = uma gravação
reading-archive = um arquivo compactado
reading-old-office = um documento antigo do Word ou um arquivo do Office com senha
reading-other-document = um documento ou arquivo de outro tipo
reading-other-markup = um documento XML de outro tipo

unsure-column = as palavras poderiam estar nestas colunas: { $others }; foi lida a { $taken }. Escolha com --column.
unsure-clue-column = as dicas poderiam estar nestas colunas: { $others }; foi lida a { $taken }. Escolha com --clue-column.
unsure-header = a linha { $line } ({ $text }) foi lida como cabeçalho. Se for uma palavra, use --no-header.
unsure-sheet = foi lida a planilha { $taken }, e não { $others }. Escolha com --sheet, ou use --sheet all.
unsure-encoding = não está em Unicode, e foi lido como { $taken }. Se as letras saírem erradas, use --encoding.
unsure-first-row = a linha { $line } ({ $text }) foi lida como palavra. Se for um cabeçalho ou um título, use --header.
unsure-lone-line = a linha { $line } ({ $text }) foi lida como palavra sem dica. Se ela termina a dica de cima, junte as duas linhas.
unsure-joined-line = a linha { $line } ({ $text }) foi lida como o resto da dica de cima. Se for uma palavra, termine-a com o separador.
unsure-language = as palavras não parecem ser do idioma '{ $lang }'. Confira --lang e --column.
unsure-layout = lido como “{ $taken }”. Se for “{ $other }”, use --layout { $flag }.
