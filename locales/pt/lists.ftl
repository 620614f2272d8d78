lists-title = Minhas listas
lists-new = Nova lista
lists-none = Nenhuma lista ainda. Crie uma a partir de uma planilha, de um texto colado ou de um tema.
lists-kept-here = Suas listas ficam só neste navegador, e nada é enviado. Uma cópia de segurança as leva para outro aparelho.
lists-back-up = Salvar cópia
lists-restore = Restaurar cópia
lists-file-name = listas
lists-restored =
    { $n ->
        [0] Todas as listas da cópia já estão aqui.
        [one] { $n } lista foi restaurada.
       *[other] { $n } listas foram restauradas.
    }
lists-no-backup = Esse arquivo não é uma cópia de listas. Para um arquivo de palavras, use “Nova lista”.
lists-bin = Excluídas nos últimos 30 dias
lists-bring-back = Recuperar
lists-deleted = Você excluiu: { $title }
lists-was-deleted = Esta lista foi excluída. Qualquer alteração a recupera.
lists-undo = Desfazer
lists-untitled = Lista sem nome
lists-dated = Lista de { $date }
lists-copy = { $title } (cópia)
lists-words =
    { $n ->
        [0] Nenhuma palavra
        [one] { $n } palavra
       *[other] { $n } palavras
    }
lists-up = Subir: { $name }
lists-down = Descer: { $name }
lists-remove = Excluir: { $name }
lists-use-pasted = Usar este texto
lists-nothing-pasted = Antes, cole ou digite algumas palavras.
lists-reading = Lendo…
lists-no-reader = Não foi possível ler o arquivo. Confira a conexão ou salve o arquivo de novo.
lists-other-starts = Outros jeitos de começar
lists-from-theme = A partir de um tema
lists-choose = Escolha…
lists-blank = Digitar em uma tabela vazia
lists-from-site = Copiar as palavras deste site
lists-not-here = Esta lista não está neste aparelho. Para enviar uma lista, use o botão Compartilhar dela.
lists-name = Nome da lista
lists-edit = Editar a lista
lists-play = Jogar
lists-more = Mais…
lists-add-word = Adicionar palavra
lists-added =
    { $n ->
        [one] { $n } linha foi adicionada.
       *[other] { $n } linhas foram adicionadas.
    }
lists-skipped-rows =
    { $n ->
        [one] { $n } linha ficou de fora
       *[other] { $n } linhas ficaram de fora
    }
lists-skipped = Fica de fora: { $reason }.
lists-trimmed = Encurtada de “{ $text }”
lists-use-row = Usar como palavra
lists-how-read = Colunas erradas? Mude a leitura
lists-read-again = A tabela foi lida de novo do original.
lists-every-second = Uma linha sim, outra não
lists-encoding = Codificação, se as letras saíram erradas
lists-export = Baixar em CSV, para o Excel
lists-duplicate = Duplicar
lists-swap = Trocar palavras e dicas
lists-swapped = As palavras e as dicas foram trocadas.
lists-delete = Excluir a lista
lists-shuffle = Embaralhar as palavras
lists-some-fit = { $n } das { $total } palavras servem para o Termo.
lists-link = Link para os alunos
lists-link-note = A lista vai dentro do link. Se você a mudar, envie o link novo.
lists-long-link = Este link tem { $n } caracteres: é demais para um QR code, e alguns aplicativos vão cortá-lo. Uma lista menor é mais segura.
lists-qr = O link em QR code. Toque para ampliar.
lists-is-backup = Esse arquivo é uma cópia de listas. Para recuperá-las, use “Restaurar cópia” em Minhas listas.
lists-themes = Temas prontos
lists-themes-note = Um tema abre como uma lista sua: para jogar, projetar, praticar, imprimir ou compartilhar.
lists-host = Criar uma sala com ela

unplayable-no-words = Nenhuma palavra desta lista serve para este jogo.
unplayable-too-many = Uma lista pode ter 5.000 linhas. Divida esta em partes.
unplayable-too-long = Esta lista é longa demais para um link. Divida-a em partes ou envie o CSV.
unplayable-lives = As vidas vão de 1 a 10.

sent-damaged = Este link está incompleto ou danificado. Peça para enviarem de novo.
sent-newer = Este link é de uma versão mais nova do Letrado, ou está danificado.
sent-too-large = Este link passa do limite de 5.000 palavras ou 1 MB.
sent-keep = Salvar nas minhas listas
sent-kept = ✓ Está nas minhas listas

run-start = Começar
run-go-on = Continuar: palavra { $number } de { $total }
run-see-result = Ver o resultado
run-start-over = Começar do zero
run-progress = Palavra { $number } de { $total }
run-finish = Ver como foi
run-found = Você acertou { $n } de { $total }.
run-found-all = { $n } de { $total }: você acertou todas!
run-play-missed =
    { $n ->
        [one] Jogar de novo a que errei
       *[other] Jogar de novo as { $n } que errei
    }
run-back = Voltar à lista
run-not-here = Este jogo não está neste aparelho. Abra de novo o link da lista.
run-send = Envie seu resultado
run-name = Seu nome
run-make-result = Criar o link do resultado
run-result-link = Envie este link a quem passou a lista
run-message = { $name }: meu resultado em “{ $title }”
run-changed = A lista ou as opções mudaram depois que este jogo começou. Para jogar com as mudanças, comece do zero.
run-first-score = Vale a primeira rodada: { $n } de { $total }.

restart-title = Começar do zero?
restart-note = O que foi jogado desta lista neste aparelho será perdido, junto com um resultado que não tenha sido enviado.
restart-cancel = Manter

results-title = Resultados dos alunos
results-add = Adicionar resultados
results-paste = Cole os links, ou a conversa inteira em que eles estão
results-read = Adicionar ao relatório
results-on-trust = Estes resultados são aceitos em confiança: vêm dos aparelhos dos alunos e não são verificados.
results-count =
    { $n ->
        [one] { $n } resultado
       *[other] { $n } resultados
    }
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
results-several = São de mais de uma lista.
results-no-links = Esse texto não tem nenhum link de resultado.
results-not-here = Estes resultados não estão neste aparelho.
results-delete = Excluir estes resultados
results-sender = Veja “{ $text }”.

forget-title = Excluir estes resultados?
forget-note = Para vê-los de novo, será preciso colar os links outra vez.
forget-cancel = Manter

report-pupil = Aluno
report-points = Pontos
report-won = Acertos
report-played = Palavras jogadas
report-missed = Quantos erraram
report-title = Relatório
report-download = Baixar planilha (CSV)
report-back = Voltar à sala
report-empty = Nenhuma rodada terminou ainda.
report-by-word = Palavras com mais erros
report-by-pupil = Alunos
report-who = Quem errou
report-to-review = Palavras a revisar
report-out-of = { $n } de { $total }
report-separator = ;
report-make-list =
    { $n ->
        [one] Criar uma lista com a palavra errada
       *[other] Criar uma lista com as { $n } palavras erradas
    }
report-missed-title = { $name }: revisão
