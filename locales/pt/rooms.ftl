room-join-title = Entrar em uma sala
room-join = Entrar
room-code = Código da sala
room-name = Apelido
room-connecting = Conectando…
room-reconnecting = Sem conexão. Tentando de novo…
room-welcome = Olá, { $name }!
room-wait = Aguarde a próxima rodada.
room-wait-others = A palavra aparece quando todos terminarem.
room-not-found = Não foi desta vez.
room-words =
    { $n ->
        [one] É { $n } palavra.
       *[other] São { $n } palavras.
    }
room-start = Começar
room-next = Próxima palavra
room-round = Rodada { $number } de { $rounds }
room-lobby = Esperando a turma
room-own-pace = Cada um no seu ritmo
room-finished = Fim de jogo
room-time-left = Tempo restante
room-standings = Classificação
room-rank = Lugar
room-my-place =
    { $n ->
        [0] { $name }: { $n } pontos, { $rank }º lugar
        [one] { $name }: { $n } ponto, { $rank }º lugar
       *[other] { $name }: { $n } pontos, { $rank }º lugar
    }
room-players =
    { $n ->
        [0] Nenhum jogador
        [one] { $n } jogador
       *[other] { $n } jogadores
    }
room-moves =
    { $n ->
        [0] { $n } jogadas
        [one] { $n } jogada
       *[other] { $n } jogadas
    }
room-is-waiting = esperando
room-is-playing = jogando
room-is-won = acertou
room-is-lost = não acertou
room-leave = Trocar de jogador
room-leave-note = { $name } continua com os pontos e pode voltar neste aparelho.
room-who = Quem vai jogar?
room-someone-else = Outra pessoa
room-another = Outra pessoa ou outra sala
room-name-taken = Alguém já usa esse apelido, ou um muito parecido. Se é você, em outro aparelho, peça a quem criou a sala para devolver o seu lugar.
room-gone = Esta sala foi apagada ou expirou.
room-moved = O seu lugar passou para outro aparelho.
room-renamed = Seu nome agora é { $name }
room-ok = Entendi
room-has-left = saiu
room-sending = Esperando a conexão…
room-clock = Você tem { $n } segundos para cada palavra.
room-cut-short = O tempo acabou.
room-teacher-starts = Aguarde a rodada { $number } de { $rounds }.
room-comes-next = A seguir: rodada { $number } de { $rounds }.
room-practise = Praticar as que errei
room-not-it = Não é essa.
room-one-more = Você tem mais uma tentativa.
room-letters =
    { $n ->
        [one] { $n } letra
       *[other] { $n } letras
    }
room-due = Entregar até o fim de { $date }.
room-was-due = O prazo acabou em { $date }.
room-was-ended = A rodada foi encerrada.
room-leave-warning = A rodada não espera: se ela acabar enquanto isso, esta palavra fica perdida.
room-podium = Pódio
room-see-podium = Mostrar o pódio
room-tie = Empate
room-rank-tied = Lugar, com empate
room-moved-up = subiu
room-more-players = e mais { $n }
room-found-of = Acertos, de { $total }
room-teacher-has-it = Seu resultado chega a quem passou a tarefa. Você não precisa enviar nada.
room-answer-sent = Resposta enviada.
room-name-note = Use o nome pelo qual seu professor conhece você.
room-wait-the-rest = Aguarde os outros terminarem.
room-no-podium = Ninguém pontuou desta vez.

invite-qr = Código QR de { $url }
invite-go-to = Leia o QR, ou digite o código em
invite-network = Endereço
invite-unreachable = Só este computador alcança a sala. Para os celulares, conecte-o ao Wi-Fi, escolha “Receber a turma” na janela do Letrado e recarregue esta página.

desk-projector = Abrir o telão
desk-start = Começar a rodada { $number }
desk-end = Encerrar a rodada
desk-nobody = Ninguém entrou ainda.
desk-lock = Trancar a sala
desk-rename = Renomear
desk-save = Salvar
desk-cancel = Cancelar
desk-remove = Remover
desk-remove-note = { $name } sai da sala, da classificação e do relatório.
desk-words = Ver as palavras (só você)
desk-expires = O servidor apaga a sala em { $date }. Os resultados ficam neste navegador.
desk-finish = Encerrar o jogo
desk-finish-note = Ninguém mais poderá jogar. O relatório continua disponível.
desk-delete = Apagar a sala
desk-delete-note = O servidor apaga os apelidos e as jogadas para sempre. Os resultados ficam neste navegador.
desk-elsewhere = Esta sala não foi criada neste navegador, ou já foi apagada.
desk-end-note = Quem ainda não terminou fica sem os pontos desta palavra.
desk-share = Compartilhar o link
desk-set-due = Definir o prazo
desk-lock-and-start = Trancar a sala e começar
desk-why-lock = Com a sala aberta, um aluno pode entrar de novo com outros nomes para testar letras de graça.
desk-unlock = Destrancar
desk-is-locked = Trancada: ninguém mais entra.
desk-is-open = Quem tiver o código pode entrar.
desk-release = Devolver o lugar
desk-release-note = Para quem trocou de aparelho. A próxima pessoa que entrar como { $name } fica com este lugar e os pontos, mesmo com a sala trancada.
desk-released = (pode entrar de novo)
desk-other-device = Usar em outro aparelho
desk-host-warning = Quem tiver este link vê as palavras e o relatório, e pode apagar a sala. Não dá para cancelá-lo. Mande só para você, e não o mostre no telão.
desk-show-host-link = Mostrar o link
desk-host-link = Seu link de comando
desk-reopen = Reabrir, com um novo prazo
desk-reserve = Cancelar a devolução
desk-reserve-note = O lugar continua no aparelho em que { $name } está agora.

create-key = Chave deste servidor
create-lang = Idioma das palavras
create-drop = Solte aqui um arquivo: Word, PDF, Excel, slides, texto, Anki ou Quizlet.
create-choose-file = Escolher arquivo
create-paste = Ou cole as palavras, uma por linha
create-paste-sample =
    maçã - fruta vermelha
    guarda-chuva - para dias de chuva
create-sheet = Aba
create-word-column = Coluna das palavras
create-clue-column = Coluna das dicas
create-no-clues = Nenhuma
create-header = A primeira linha é um cabeçalho
create-words = Palavras lidas
create-word = Palavra
create-lives = Vidas
create-seconds = Tempo por rodada
create-no-timer = Sem limite
create-timer = { $n } segundos
create-clues = Mostrar as dicas
create-submit = Criar a sala
create-my-rooms = Suas salas
create-picture = Desenho
create-due = Entregar até

api-offline = O servidor não respondeu. Verifique a conexão.
api-malformed = O servidor não entendeu o pedido. Recarregue a página.
api-out-of-range = Uma sala aceita no máximo { $most } ({ $field }).
api-too-large = Grande demais: o limite é { $kilobytes } KB.
api-too-slow = O envio demorou demais. Tente de novo.
api-bad-name = Use um apelido de 1 a { $most } caracteres visíveis.
api-bad-word = “{ $word }” não é uma palavra.
api-key-needed = Este servidor pede a chave certa para criar salas.
api-bad-token = A sala não reconhece este aparelho. Entre de novo.
api-forbidden = Você não pode fazer isso nesta sala.
api-removed = Você foi removido da sala.
api-locked = A sala está trancada.
api-no-room = Não há sala com esse código. Ela pode ter expirado ou sido apagada.
api-no-player = Esse jogador não está mais na sala.
api-no-route = O servidor não conhece esse pedido. Recarregue a página.
api-name-taken = Alguém já usa esse apelido.
api-room-full = A sala está cheia: { $most } jogadores.
api-out-of-turn = Essa rodada já mudou.
api-finished = O jogo desta sala já acabou.
api-worn-out = A sala chegou ao limite de mudanças.
api-too-many-rooms = O servidor não comporta mais salas.
api-too-many-connections = O servidor está cheio. Tente daqui a pouco.
api-too-fast = Pedidos demais. Espere um pouco.
api-unreadable = A sala é de uma versão mais nova, ou está danificada.
api-wrong-method = O servidor não conhece esse pedido. Recarregue a página.
api-bad-due = O prazo precisa ficar entre hoje e o dia em que a sala expira.
api-no-clues = Esta atividade precisa de palavras com dicas.
api-past-due = O prazo desta tarefa acabou.

field-rounds = rodadas
field-words = palavras
field-seconds = segundos

database-unreachable = O servidor não consegue falar com o banco de dados.
database-full = O disco do servidor está cheio, e nada pode ser salvo.
database-damaged = O arquivo de salas do servidor está danificado.
database-unwritable = O servidor não consegue gravar onde guarda as salas.
database-newer = As salas do servidor são de uma versão mais nova do Letrado.
database-in-use = Outra cópia do Letrado nesse computador está com as salas. Use essa outra, ou feche-a.
