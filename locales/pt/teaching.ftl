practice-title = Praticar
practice-new =
    { $n ->
        [0] novas
        [one] nova
       *[other] novas
    }
practice-learning = em estudo
practice-known =
    { $n ->
        [0] sabidas
        [one] sabida
       *[other] sabidas
    }
practice-due =
    { $n ->
        [one] { $n } palavra para rever hoje.
       *[other] { $n } palavras para rever hoje.
    }
practice-wait =
    { $n ->
        [one] A próxima revisão é amanhã.
       *[other] A próxima revisão é daqui a { $n } dias.
    }
practice-choose = Qual é a palavra?
practice-order = Ponha em ordem.
practice-spell = Escreva, com os acentos.
practice-look = Olhe bem esta palavra.
practice-hide = Esconder
practice-just-seen = A palavra que você acabou de ver
practice-listen = Ouvir
practice-mute = Não posso ouvir agora
practice-answer = Sua resposta
practice-check = Conferir
practice-give-up = Não sei
practice-next = Continuar
practice-right = Certo!
practice-accent = Quase: repare nos acentos.
practice-near = Quase!
practice-wrong = A palavra é:
practice-typed = a sua
practice-wanted = a certa
practice-changed = é { $wanted }, e não { $typed }
practice-missing = faltou { $wanted }
practice-extra = sobrou { $typed }
practice-progress = { $n } de { $total } palavras escritas
practice-score = Escritas de primeira: { $n } de { $total }.
practice-more = Praticar mais
practice-go-on = Continuar: { $done } de { $total } feitas
practice-leave = Sair

drill-rules = Só Enter quer dizer “não sei”. Cada resposta fica salva: dá para sair a qualquer hora.
drill-hide = Aperte Enter para esconder.
drill-pick = Digite o número de uma das palavras.
drill-accents = Os números digitam os acentos:{ $keys }

paper-wordsearch = Caça-palavras
paper-crossword = Palavras cruzadas
paper-gaps = Letras que faltam
paper-cards = Cartões
paper-level = Nível
paper-easy = Fácil: → ↓
paper-medium = Médio: com diagonais
paper-hard = Difícil: também ao contrário
paper-another = Outra versão
paper-print = Imprimir
paper-name = Nome:
paper-date = Data:
paper-key = Gabarito
paper-find-easy = Encontre as palavras. Elas estão na horizontal e na vertical.
paper-find-medium = Encontre as palavras. Elas estão na horizontal, na vertical e na diagonal.
paper-find-hard = Encontre as palavras. Elas estão em qualquer direção, até de trás para a frente.
paper-fill-crossword = Escreva uma letra em cada quadrinho, sem espaços nem hifens.
paper-fill-gaps = Complete com as letras que faltam.
paper-cut = Recorte os cartões e forme os pares.
paper-across = Horizontais
paper-down = Verticais
paper-left-out = Ficaram de fora:
paper-none-fits = Nenhuma palavra cabe: a grade leva palavras de 2 a 24 letras.
paper-show = Ver a folha
paper-no-place = Estas palavras não couberam nesta folha: { $words }. Outra versão pode incluí-las.

class-teams = Equipes
class-as-one = A turma toda junta
class-team = Equipe { $team }
class-everyone = Turma
class-seconds = Tempo por jogada
class-early = Alfabetização
class-early-note = Teclas em ordem alfabética e, se a palavra tiver, uma figura como dica.
class-turn = Vez da equipe { $team }
class-out = fora desta palavra
class-risk = Arriscar
class-risk-word = A palavra inteira
class-risk-note = Se acertar, a equipe leva todas as letras escondidas. Se errar, fica fora até a próxima palavra.
class-risk-alone = Se errar, a palavra está perdida.
class-reveal = Revelar
class-skip = Pular
class-finish = Encerrar
class-full-screen = Tela cheia
class-clock = Iniciar ou parar o relógio
class-points =
    { $n ->
        [0] { $n } pontos
        [one] { $n } ponto
       *[other] { $n } pontos
    }
class-winner = A equipe { $teams } venceu!
class-tie = Empate entre as equipes { $teams }!
class-found = Palavras descobertas: { $n } de { $total }
class-back = Voltar ao jogo
class-word-was = A palavra era { $words }.
class-last-scores = Ver o placar do último jogo
class-revised = Suas mudanças valem a partir da palavra atual. As equipes que continuam ficam com os pontos.
class-unrevised = A atividade, as vidas ou o idioma mudaram, então continuar retoma o jogo como ele era. Para jogar com as mudanças, comece do zero.

news-scored = { $who }: +{ $n }
news-solved = { $who } acertou! +{ $n }
news-wrong-risk = Não é { $word }!
news-time-up = Acabou o tempo!
