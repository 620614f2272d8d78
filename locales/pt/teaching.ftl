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
practice-meet = Uma palavra nova

drill-rules = Enter duas vezes quer dizer "não sei". Cada resposta fica salva, então você pode sair a qualquer hora.
drill-hide = Aperte Enter para esconder.
drill-pick = Digite o número de uma das palavras.
drill-accents = Os números digitam os acentos:{ $keys }
drill-again = Digite a resposta, ou aperte Enter de novo se não souber.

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
paper-find-easy = Elas estão na horizontal e na vertical.
paper-find-medium = Elas estão na horizontal, na vertical e na diagonal.
paper-find-hard = Elas estão em qualquer direção, até de trás para a frente.
paper-fill-crossword = Escreva uma letra em cada quadrinho.
paper-fill-gaps = Complete com as letras que faltam.
paper-cut = Recorte os cartões e forme os pares.
paper-across = Horizontais
paper-down = Verticais
paper-left-out = Ficaram de fora:
paper-none-fits = Nenhuma palavra cabe: a grade leva palavras de 2 a 24 letras.
paper-show = Ver a folha
paper-no-place = Estas palavras não couberam nesta folha: { $words }. Outra versão pode incluí-las.
paper-syllables = Sílabas que faltam
paper-test = Prova
paper-bingo = Bingo
paper-version = Versão
paper-caller = Folha do sorteio
paper-credit = Figuras: OpenMoji (openmoji.org), CC BY-SA 4.0
paper-word-bank = Banco de palavras:
paper-scrambled = Letras embaralhadas:
paper-dictation = Ditado
paper-find = Encontre as palavras.
paper-fill-syllabic = Escreva uma sílaba em cada quadrinho.
paper-no-spaces = Espaços e hifens não ocupam quadrinho.
paper-no-articles = Não escreva o artigo do começo da palavra.
paper-with-articles = Escreva também os artigos.
paper-with-accents = Os acentos contam.
paper-fill-syllables = Complete com a sílaba.
paper-fill-words = Complete as palavras.
paper-write = Escreva cada palavra na sua linha.
paper-call = Diga uma palavra ou leia a dica, em qualquer ordem, e marque.
paper-win = Ganha quem completar a cartela primeiro.
paper-too-few = O bingo precisa de pelo menos 5 palavras.
paper-missing = O que falta
paper-missing-letters = Letras
paper-missing-syllables = Sílabas
paper-pupils = Cartelas
paper-pupils-count =
    { $n ->
        [one] { $n } cartela
       *[other] { $n } cartelas
    }
paper-no-pictures = Não deu para carregar as figuras, e a folha saiu sem elas. Confira a conexão e recarregue.

class-teams = Equipes
class-as-one = A turma toda junta
class-team = Equipe { $team }
class-everyone = Turma
class-seconds = Tempo por jogada
class-early = Alfabetização
class-early-note = Só palavras com figura, das mais fáceis, em letra de forma.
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

learn-due =
    { $n ->
        [one] { $n } para rever
       *[other] { $n } para rever
    }
learn-review-of = Revisão · { $language }
learn-themes = Temas
learn-back = Voltar aos temas
learn-review =
    { $n ->
        [one] Rever { $n } palavra em { $language }
       *[other] Rever { $n } palavras em { $language }
    }
learn-clues-in = Dicas em
learn-by-translations = A dica de cada palavra é a tradução.
learn-by-meanings = A dica de cada palavra é o significado.

picture-of-word = A figura da palavra
picture-column = Figura
picture-for = Figura para “{ $name }”
picture-add = Escolher uma figura para { $name }
picture-change = Trocar a figura de { $name }
picture-search = Buscar, em qualquer dos quatro idiomas
picture-remove = Sem figura
picture-none-found = Nenhuma figura tem esse nome. Tente outra palavra.
picture-not-loaded = A figura ainda não carregou.

form-pictured =
    { $n ->
        [one] Fica { $n } de { $total }.
       *[other] Ficam { $n } de { $total }.
    }
form-written-clues = Mostrar também as dicas escritas
form-no-pictures = Nenhuma palavra com figura serve para esta atividade. Volte à lista e escolha figuras.

pick-easiest = Mais fáceis

left-out-no-picture = não há figura, e a alfabetização precisa dela

lists-divided = A palavra é “{ $text }”, separada em sílabas.
lists-keep-hyphens = Os hifens são da palavra
lists-typing-help = Digite ca-va-lo para separar as sílabas, ou catorze/quatorze para aceitar duas grafias.

activity-early-spelling = Ver a figura e pôr as sílabas da palavra em ordem.
activity-early-choice = Ver a figura e escolher a palavra entre quatro.
