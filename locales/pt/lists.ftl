lists-title = Minhas listas
lists-new = Nova lista
lists-none = Nenhuma lista ainda. Crie uma a partir de uma planilha, de um texto colado ou de um tema, ou solte um arquivo aqui.
lists-kept-here = Suas listas ficam só neste navegador. Uma cópia de segurança as leva para outro aparelho.
lists-back-up = Salvar cópia
lists-restore = Restaurar cópia
lists-no-backup = Esse arquivo não é uma cópia de listas e turmas, ou está danificado. Para um arquivo de palavras, use “Nova lista”.
lists-bin = Excluídas nos últimos 30 dias
lists-bring-back = Recuperar
lists-deleted = Você excluiu: { $title }
lists-was-deleted = Esta lista foi excluída.
lists-undo = Desfazer
lists-untitled = Lista sem nome
lists-dated = Lista de { $date }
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
lists-blank = Digitar em uma tabela vazia
lists-from-site = Copiar as palavras deste site
lists-not-here = Esta lista não está neste aparelho. Para enviar uma lista, abra-a e escolha Tarefa.
lists-name = Nome da lista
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
lists-trimmed = Entra no jogo como “{ $text }”.
lists-use-row = Usar como palavra
lists-how-read = Colunas erradas? Mude a leitura
lists-read-again = A tabela foi lida de novo do original.
lists-encoding = Codificação, se as letras saíram erradas
lists-export = Baixar como planilha
lists-duplicate = Duplicar
lists-swap = Trocar palavras e dicas
lists-swapped = As palavras e as dicas foram trocadas.
lists-delete = Excluir a lista
lists-shuffle = Embaralhar as palavras
lists-link = Link para os alunos
lists-long-link = Este link tem { $n } caracteres: é demais para um QR code, e alguns aplicativos vão cortá-lo. Uma lista menor é mais segura.
lists-themes = Temas prontos
lists-redo = Refazer
lists-copy-label = cópia
lists-move-to-top = Levar para o topo das listas
lists-moved-to-top = Agora ela é a primeira das suas listas.
lists-words-in =
    { $n ->
        [0] Nenhuma palavra em { $language }
        [one] { $n } palavra em { $language }
       *[other] { $n } palavras em { $language }
    }
lists-saved = salva neste aparelho
lists-unsaved = não salva
lists-unsaved-note = As últimas mudanças não foram salvas e se perdem quando esta página fechar. Salve uma cópia, ou exclua listas e esvazie a lixeira para abrir espaço.
lists-made =
    { $n ->
        [one] { $n } lista foi criada.
       *[other] { $n } listas foram criadas.
    }
lists-no-themes = O Letrado não tem temas neste idioma.
lists-clues-pasted =
    { $n ->
        [one] { $n } dica foi colada.
       *[other] { $n } dicas foram coladas, desta linha para baixo.
    }
lists-header-taken = “{ $columns }” foi lido como cabeçalho.
lists-skipped-line = A linha { $line } do original fica de fora: { $reason }.
lists-seem-to-be = Estas palavras parecem estar em { $language }.
lists-change-to = Mudar para { $language }
lists-also-right = Também vale escrever: { $words }.
lists-which-reading = Qual leitura está certa?
lists-reading-words =
    { $n ->
        [one] { $n } palavra
       *[other] { $n } palavras
    }
lists-all-sheets = todas as abas
lists-one-sheet = só a aba { $name }
lists-no-header = a primeira linha é uma palavra
lists-with-header = a primeira linha é um título
lists-words-from = palavras da coluna { $number }
lists-clues-from = dicas da coluna { $number }
lists-layout = Organização
lists-old-encoding = O arquivo usa uma codificação antiga. Se as letras estiverem erradas, escolha outra abaixo.
lists-unused = Outros textos do original que não foram usados ({ $n })
lists-and-more = … e mais { $n }
lists-added-unsure = Isto pode ser lido de dois jeitos. Para escolher um deles, crie uma lista nova com este conteúdo.
lists-added-without =
    { $n ->
        [0] Ficou de fora: “{ $text }” ({ $reason }).
        [one] Ficou de fora: “{ $text }” e mais um ({ $reason }).
       *[other] Ficou de fora: “{ $text }” e mais { $n } ({ $reason }).
    }
lists-read-over-edits = O original foi lido de novo. As palavras que você acrescentou ficam, mas as outras alterações não. Desfazer as traz de volta.

unplayable-no-words = Nenhuma palavra desta lista serve para esta atividade.
unplayable-too-many = Uma lista pode ter 5.000 linhas. Divida esta em partes.
unplayable-too-long = Estas palavras e dicas são longas demais para um link. Envie menos palavras de cada vez.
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
run-cards-seen = As palavras que você viu
run-someone-else = Outra pessoa vai jogar

restart-title = Começar do zero?
restart-note = O que foi jogado desta lista neste aparelho será perdido, junto com um resultado que não tenha sido enviado.
restart-cancel = Manter

bin-empty = Esvaziar a lixeira
bin-empty-note = Estas listas serão apagadas para sempre: { $titles }.

left-out-repeated = uma linha acima tem a mesma palavra
left-out-header = parece um cabeçalho
left-out-not-for-grid = o Termo só aceita palavras simples de 3 a 12 letras
left-out-no-clue = falta a dica ou a figura, que é a pergunta
left-out-clue-tells = a dica entrega a palavra

place-projector = No telão
place-projector-note = A turma junta, sem celular
place-live = Ao vivo
place-live-note = Cada um no seu celular
place-homework = Tarefa
place-homework-note = Um link para fazer em casa
place-paper = No papel
place-paper-note = Folhas para imprimir, com gabarito
place-here = Só eu
place-here-note = Jogar ou praticar aqui

activity-hangman = Descobrir cada palavra, uma letra de cada vez.
activity-termo = Descobrir cada palavra em seis tentativas, com a ajuda das cores.
activity-spelling = Ler a dica e escrever a palavra, com os acentos. São duas tentativas.
activity-choice = Ler a dica e escolher a palavra entre quatro.
activity-cards = Ver cada palavra com a sua dica, sem perguntas nem pontos.
activity-practice = Escolher cada palavra, pôr as letras em ordem e depois escrevê-la.

form-activity = Atividade
form-how-many = Quantas palavras
form-all = Todas as { $n }
form-which = Quais palavras
form-draw-again = Sortear outras
form-untick = Desmarcar todas
form-most = Aqui cabem no máximo { $n }.
form-tick-some = Marque pelo menos uma palavra.
form-left-out =
    { $n ->
        [one] { $n } linha fica de fora
       *[other] { $n } linhas ficam de fora
    }
form-add-meanings =
    { $n ->
        [one] Usar o significado do Letrado em { $n } palavra
       *[other] Usar os significados do Letrado em { $n } palavras
    }
form-meanings-added =
    { $n ->
        [one] { $n } dica foi adicionada à lista.
       *[other] { $n } dicas foram adicionadas à lista.
    }
form-class = Turma
form-own-pace = Cada um no seu ritmo
form-no-rooms = Uma sala ao vivo precisa do programa Letrado, ou de um servidor Letrado, para os celulares se conectarem. Esta cópia não tem nenhum dos dois.
form-get-rooms = Como jogar ao vivo

pick-random = Sorteadas
pick-first = Primeiras
pick-ticked = Eu escolho

retry-other-word = Essa palavra também serviria, mas a pedida é outra. Não conta como erro.
retry-repeated = Você já tentou isso, então não contou.
