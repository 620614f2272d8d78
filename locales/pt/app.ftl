app-today = Jogos do dia
app-browser = Abrir no navegador
app-serving = A página está em { $address } enquanto este programa ficar aberto.
app-won = ✓ vitória
app-lost = ✗ derrota
app-open = a jogar
app-day = Jogos do dia nº { $number } · { $date }
app-day-before = Dia anterior
app-day-after = Dia seguinte
app-previous = Anterior
app-next = Próximo
app-on = sim
app-off = não
app-reveal = Revelar peça por peça
app-contrast-note = Colchetes e parênteses mostram as marcas, além das cores.
app-file = Suas palavras
app-no-file = nenhum arquivo
app-file-words =
    { $n ->
        [one] { $n } palavra
       *[other] { $n } palavras
    }
app-file-note = Um arquivo de texto, uma planilha, um documento, um PDF ou cartões.
app-file-prompt = Digite, cole ou arraste o caminho do arquivo. Deixe vazio para voltar às palavras do Letrado.
app-file-report = Palavras: { $words }. Linhas puladas: { $skipped }.
app-copied = Copiado, se o terminal permitir. O texto também aparece ao sair.
app-too-small = A janela tem { $width }x{ $height }. O Letrado precisa de 80x24: aumente-a, ou saia com Ctrl-C.
app-move = Mover
app-choose = Escolher
app-change = Mudar
app-scroll = Rolar
app-help = Ajuda
app-back = Voltar
app-quit = Sair
app-help-marks =
    { "  " }Verde ou [A]: no lugar certo.
    { "  " }Amarelo ou (A): em outro lugar.
    { "  " }Cinza ou minúscula: fora da palavra.
app-meanings = Significados
app-cannot-serve = Não foi possível servir a página: { $cause }
app-grids = Grades
app-key-enter = Enter
app-key-escape = Esc
app-newer = Mais recentes
app-older = Mais antigos
app-other-language = Idioma

host-title = Receber a turma
host-teacher = 1. Crie uma sala no seu navegador, em
host-pupils = 2. No mesmo Wi-Fi, os alunos leem o QR ou abrem este endereço, e digitam o código da sala.
host-keep-open = Deixe esta janela aberta durante a aula. Se o firewall perguntar, permita o Letrado.
host-no-network = Este computador não está em nenhuma rede, e os celulares não o alcançam. Conecte-o ao Wi-Fi ou ao roteador de um celular.
host-open = Abrir minha página
host-network = Outra rede
host-stop = Encerrar a aula
host-stop-note = Os celulares dos alunos serão desconectados. As salas e os relatórios ficam guardados, e continuam quando você receber a turma de novo.
host-stopped = A aula foi encerrada. A sua página continua em { $address } enquanto este programa ficar aberto.
host-help = Os celulares precisam estar no mesmo Wi-Fi que este computador, e o firewall precisa permitir o Letrado. Se mesmo assim não conectarem, é provável que o Wi-Fi isole os aparelhos: ative o ponto de acesso de um celular e conecte a ele este computador e os alunos.
host-other-address = Outro endereço
host-new-port = A porta { $usual } está ocupada, então o Letrado passa a usar a porta { $port }. O navegador guarda tudo por endereço: jogos, listas e salas que estavam na porta { $usual } não aparecem aqui.
host-second-copy = Outra cópia do Letrado já está aberta, então esta usa a porta { $port } em vez da { $usual }. O navegador guarda tudo por endereço: para ver seus jogos, listas e salas, feche esta cópia e use a outra.

about-stats = Suas vitórias, sequências e habilidade em cada tipo de jogo.
about-settings = Idiomas, as suas palavras e a dificuldade dos jogos.
about-browser = Os mesmos jogos no navegador, com listas de palavras e folhas de atividades.
about-past = Os jogos que você terminou, cada um com a sua análise.
about-external = Uma sugestão ou a análise de um jogo seu no term.ooo ou no Wordle.
about-practice = Aprenda as palavras de um tema, ou as suas.
about-host = Os alunos no seu Wi-Fi jogam juntos pelo celular.
about-interface = O idioma destas telas e das respostas dos comandos.
about-reveal = As cores de uma linha aparecem uma a uma. Desligado, aparecem de uma vez.
about-size = Quantas letras a palavra tem, no jogo livre.
about-lives = Com quantos erros se perde um jogo livre. O do dia sempre tem 7.
about-list = Palavras do dia a dia, ou o dicionário inteiro, com as raras.
about-figures = Cada tipo de jogo tem os seus números. A sequência conta vitórias seguidas e, nos jogos do dia, dias seguidos. O gráfico conta as vitórias por palpites, ou por erros na Forca, e X são as derrotas. A habilidade, de 0 a 99, diz o quanto os últimos 20 jogos chegaram perto da melhor jogada.
about-scores = Os seus jogos terminados, do mais recente ao mais antigo. 3/6 é uma vitória com três de seis palpites, ou com três erros na Forca, e X/6 é uma derrota. A análise percorre o jogo jogada a jogada e separa a habilidade da sorte.
about-file = Todos os jogos e o treino podem usar uma lista sua. Ponha uma palavra por linha, com a dica depois de uma vírgula ou na coluna seguinte. Servem arquivos de texto, CSV, Excel, ods, Word, PDF, PowerPoint, Markdown, JSON, Anki, Quizlet e kvtml.
about-stages = Primeiro você escolhe a palavra entre quatro, depois põe as letras em ordem e por fim a escreve. A palavra que você erra volta mais cedo, e a que você sabe volta mais tarde. Cada resposta fica salva.

keys-anywhere =
    Esc volta · Ctrl-C sai, e os jogos ficam salvos · Ctrl-Z suspende
    O mouse também funciona
keys-menu = ↑ ↓ movem · Enter escolhe · 1 a 9 escolhem uma linha direto
keys-settings = ↑ ↓ movem · ← → ou Enter mudam a opção, que fica salva na hora
keys-day = ↑ ↓ movem · Enter joga · ← → vão a outros dias, que não mexem na sequência
keys-stats = ← → mostram os outros tipos de jogo que você jogou
keys-past = ↑ ↓ movem · Enter abre a análise · ← → vão a jogos mais novos e mais antigos
keys-practice = 1 a 4 escolhem · Enter confere · Tab quer dizer "não sei"
keys-grid = Enter envia · ← → movem o cursor · Tab sugere · Ctrl-N troca a palavra
keys-hangman = Digite uma letra · ! mostra a dica · Tab sugere · Ctrl-N troca a palavra
keys-after-game = Depois do jogo: Enter segue · R analisa · C copia · ! mostra os significados
keys-external =
    ← → escolhem a letra, e Espaço ou um clique muda a cor · Backspace apaga
    Tab troca o idioma · Ctrl-N limpa a grade

external-how =
    Digite um palpite que você deu no term.ooo ou no Wordle. Use 1 a 5 para dar a cada letra a cor que ela teve lá: uma vez para amarelo, duas para verde.

    Enter dá uma sugestão. Continue digitando para o próximo palpite. Com uma linha toda verde, Enter analisa o jogo.

    A grade fica aqui até você sair do Letrado. Ctrl-N limpa tudo.
external-colour = Cor
external-language = Idioma
external-lost-answer = Se perdeu, a resposta:
external-clear-question = Apagar os palpites que você digitou?

store-unwritable = Não foi possível salvar em { $path } ({ $cause }). Dá para jogar, mas nada será guardado.
store-unreadable = Não foi possível ler { $path } ({ $cause }).
store-damaged =
    { $n ->
        [one] { $path }: o registro da linha { $line } está danificado e foi mantido como estava.
       *[other] { $path }: { $n } registros danificados, o primeiro na linha { $line }, foram mantidos como estavam.
    }
store-newer = { $path } é de uma versão mais nova do Letrado e não foi alterado.

cause-not-found = não existe
cause-permission-denied = sem permissão
cause-is-a-folder = é uma pasta
cause-not-a-folder = há um arquivo no lugar de uma pasta
cause-storage-full = o disco está cheio
cause-read-only = o disco é só de leitura
cause-not-text = não é texto
cause-too-large = o arquivo ficaria maior do que o permitido
cause-port-taken = a porta já está em uso
cause-other-address = esse endereço não é deste computador
