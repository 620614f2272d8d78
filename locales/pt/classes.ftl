classes-new = Nova turma
classes-create = Criar a turma
classes-edit = Editar a turma
classes-name = Nome da turma
classes-roster = Os alunos, um por linha
classes-add-pupils = Alunos a adicionar, um por linha
classes-private = As turmas ficam só neste navegador. Nenhum link leva a lista de alunos.
classes-empty = Crie uma turma para ver quem entregou e quem precisa de ajuda, semana após semana.
classes-none = Sem turma
classes-none-note = Abra uma atividade para escolher a turma dela.
classes-not-here = Esta turma não está neste aparelho.
classes-no-results = Nenhuma atividade ainda. Abra uma lista, escolha Tarefa ou Ao vivo e indique esta turma.
classes-pupils =
    { $n ->
        [0] Nenhum aluno
        [one] { $n } aluno
       *[other] { $n } alunos
    }
classes-assignments =
    { $n ->
        [0] nenhuma atividade
        [one] { $n } atividade
       *[other] { $n } atividades
    }
classes-delete = Excluir a turma
classes-delete-note = A turma { $name } ({ $size }) será apagada para sempre, com todos os resultados.

roster-left-out = Não foi lido como nome: { $lines }
roster-same-name = Dois alunos se chamariam { $name }. Acrescente um sobrenome ou uma inicial, para separar os resultados deles.
roster-no-name = Digite um nome.
roster-too-many = Uma turma pode ter { $most } alunos.

match-title =
    { $n ->
        [one] { $n } nome para conferir
       *[other] { $n } nomes para conferir
    }
match-who = Quem é?
match-who-is = Quem é { $name }?
match-is = É { $name }
match-second = Um segundo resultado deste aluno, em “{ $title }”.
match-add = Adicionar à turma
match-add-all = Adicionar todos à turma
match-accept-all = Aceitar as { $n } sugestões
match-done = De agora em diante, “{ $name }” é { $pupil }.
match-done-all = { $n } nomes foram associados e serão lembrados.
match-added = Agora na turma: { $names }
match-given = O resultado agora é de { $pupil }.
match-unknown = Este nome não está na turma.
match-shared = Mais de um aluno usa este nome. De quem é este resultado, em “{ $title }”?
match-replace = Contar este no lugar do outro
match-replaced = Este resultado agora vale para { $pupil }, e o outro foi removido.

pupil-average = média de { $percent }%
pupil-nothing-to-review = Nenhuma palavra a revisar. Uma palavra errada fica aqui até ser acertada em outra atividade.
pupil-alias = Também assina como “{ $name }”
pupil-forget-alias = Esquecer “{ $name }”
pupil-alias-forgotten = “{ $name }” não é mais este aluno.
pupil-remove = Tirar da turma
pupil-remove-note = { $name } sai da turma. Os resultados ficam, com os nomes com que chegaram.

homework-send = Enviar a tarefa
homework-by-room = Os resultados voltam sozinhos.
homework-by-links = Cada aluno vai enviar a você um link com o resultado. Cole os links, ou a conversa inteira, em Turmas.
homework-message = Tarefa: { $title }
homework-copied = O link foi copiado. Cole-o na conversa da turma.
homework-qr = QR code
homework-missing = Falta entregar
homework-unfinished = Começou e não terminou: { $names }
homework-remind = Copiar lembrete
homework-reminder = Lembrete para { $names }: falta entregar “{ $title }”.

missed-title = Mais erradas
missed-more = Mais { $n }
missed-make-list = Fazer uma lista

sheet-words = Palavras
sheet-results = Resultados
sheet-list = Lista
sheet-place = Onde
sheet-date = Data
sheet-played-by = Quantos jogaram

results-add = Adicionar resultados
results-paste = Cole os links, ou a conversa inteira em que eles estão
results-on-trust = Estes resultados são aceitos em confiança: vêm dos aparelhos dos alunos e não são verificados.
results-added =
    { $n ->
        [0] Nenhum resultado novo.
        [one] { $n } resultado novo.
       *[other] { $n } resultados novos.
    }
results-known =
    { $n ->
        [one] { $n } já estava contado.
       *[other] { $n } já estavam contados.
    }
results-unread =
    { $n ->
        [one] O último link não foi lido: cabem { $most } de cada vez. Cole-o à parte.
       *[other] Os últimos { $n } links não foram lidos: cabem { $most } de cada vez. Cole esses à parte.
    }
results-unreadable =
    { $n ->
        [one] { $n } link está incompleto ou danificado.
       *[other] { $n } links estão incompletos ou danificados.
    }
results-several = São de mais de uma turma.
results-no-links = Esse texto não tem nenhum link de resultado.
results-not-here = Estes resultados não estão neste aparelho.
results-delete = Excluir esta atividade
results-sender = Veja “{ $text }”.
results-paste-button = Colar resultados
results-spreadsheet = Planilha
results-average = Média
results-percent = { $percent }%
results-unfinished = fez { $n } de { $total }
results-found = Acertou { $n } de { $total }
results-missed = errou { $words }
results-absent = não jogou
results-not-handed-in = não entregou
results-none-yet = Nenhum resultado chegou ainda.
results-earlier =
    { $n ->
        [one] Mostrar { $n } atividade anterior
       *[other] Mostrar atividades anteriores ({ $n })
    }
results-still-removed =
    { $n ->
        [one] { $n } que você tinha removido continua de fora.
       *[other] { $n } que você tinha removido continuam de fora.
    }
results-remove = Remover este resultado
results-remove-of = Remover o resultado de { $name }
results-removed = O resultado de { $name } foi removido.
results-removed-title =
    { $n ->
        [one] { $n } resultado removido
       *[other] { $n } resultados removidos
    }
results-word-number = palavra { $n }
results-words-unknown = Esta tarefa não foi enviada deste navegador, então as palavras dela não aparecem aqui. Se você a enviou pelo programa ou pelo arquivo do Letrado, cole lá os links dos alunos, em Turmas. Senão, restaure uma cópia do navegador que a enviou, ou crie uma lista com as mesmas palavras.
results-not-fetched = O servidor não respondeu, então podem faltar os últimos resultados das suas salas. Tentando de novo…
results-as-of = A sala não existe mais. Estes são os resultados de { $date }, quando este navegador os buscou pela última vez.
results-see-class = Ver a turma
results-open-room = Abrir a sala
results-delete-note = Os resultados dela serão apagados deste navegador para sempre.
results-delete-room-note = Os resultados e a sala dela serão apagados para sempre, e o link deixará de funcionar.
results-renamed = O jogo que { $other } mandou é o mesmo que { $name } já tinha mandado, e por isso vale só para { $name }.
results-also-sent = enviado também como { $names }

report-pupil = Aluno
report-points = Pontos
report-won = Acertos
report-played = Palavras jogadas
report-missed = Quantos erraram
report-title = Relatório
report-who = Quem errou
report-to-review = Palavras a revisar
report-out-of = { $n } de { $total }
report-separator = ;
report-missed-title = { $name }: revisão
