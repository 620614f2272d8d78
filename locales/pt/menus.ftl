dialog-close = Fechar

storage-blocked = O navegador bloqueou o armazenamento: dá para jogar, mas nada será salvo.
storage-full = O armazenamento está cheio: dá para jogar, mas nada novo será salvo.
storage-damaged = Parte dos dados salvos não pôde ser lida e foi mantida como estava.
storage-newer = Parte dos dados salvos é de uma versão mais nova do Letrado e foi mantida como estava.

help-title = Como jogar
help-goal = Descubra a palavra em 6 tentativas. Depois de cada uma, as peças mostram o quanto você chegou perto.
help-correct-word = LIVRO
help-correct = O { $letter } está na palavra, no lugar certo.
help-present-word = PEIXE
help-present = O { $letter } está na palavra, em outro lugar.
help-absent-word = CANTO
help-absent = O { $letter } não está na palavra.
help-accents = Os acentos e a cedilha são preenchidos para você e não são dica. Uma letra pode se repetir.
help-cursor = Toque em uma casa, ou use as setas, para preencher a linha em qualquer ordem.
help-privacy = Sem conta e sem rastreamento: os seus jogos ficam neste aparelho.
help-notices = Créditos das palavras
help-boards-title = Dueto e Quarteto
help-boards = Cada palpite vale para todos os tabuleiros. Cada tecla se divide para mostrar o que você sabe de cada um.
help-hangman-title = Forca
help-hangman = Escolha uma letra por vez. Cada erro custa uma vida, e A revela também Á e Ã.
help-daily-title = Jogo do dia
help-daily = As mesmas palavras para todo mundo, novas à meia-noite. Vença em dias seguidos para fazer uma sequência.
help-hint-title = Sugestões
help-hint = A lâmpada dá uma sugestão, e cada toque conta um pouco mais. Usar uma sugestão ou a dica da Forca marca o jogo como jogado com ajuda.

settings-title = Configurações
settings-hard = Modo difícil
settings-hard-note = Verdes ficam no lugar e letras achadas têm que ser usadas; com vários tabuleiros, basta seguir um dos que faltam. Só começa antes do primeiro palpite.
settings-anyWord = Qualquer palavra
settings-anyWord-note = Aceita palpites que não estão na lista.
settings-theme = Aparência
settings-evil = Modo do mal
settings-evil-note = No jogo livre, a palavra foge enquanto pode, sem nunca mentir.
settings-contrast = Alto contraste
settings-contrast-note = Cores fortes, e uma forma para cada marca.
settings-words = Idioma das palavras
settings-interface = Idioma dos menus
settings-size = Tamanho da palavra
settings-any-size = Qualquer
settings-lives = Vidas
settings-list = Palavras
settings-next-game = O jogo em andamento continua como começou. A mudança vale a partir do próximo.
settings-words-note = Cada idioma guarda os seus jogos.
settings-grids = Termo, Dueto e Quarteto livres
settings-gridSize = Letras por palavra
settings-gridSize-note = Os jogos do dia têm sempre 5.
settings-topic = Tema das palavras
settings-topic-note = O nome do tema é a dica.
settings-no-topic = Nenhum
settings-any-topic = Surpresa
settings-everyWord = Sugestões com palavras raras
settings-everyWord-note = As sugestões e a análise podem usar o dicionário inteiro.
settings-picture = Desenho

colours-system = Do aparelho
colours-light = Clara
colours-dark = Escura

list-everyday = Do dia a dia
list-full = Dicionário todo

games-title = Jogos
games-termo = 1 palavra, 6 tentativas
games-dueto = 2 palavras, 7 tentativas
games-quarteto = 4 palavras, 9 tentativas
games-hangman = Uma letra por vez
games-done = já jogado
games-play = Jogar
games-lists = Minhas listas
games-lists-note = Suas palavras ou um tema: para jogar, praticar, imprimir ou usar com a turma.
games-see-lists = Ver minhas listas
games-new-list = Nova lista
games-join = Entrar em uma sala
games-host = Criar uma sala

archive-title = Dias anteriores
archive-previous = Mês anterior
archive-next = Mês seguinte
archive-open = { $date }
archive-won = { $date }, vitória
archive-lost = { $date }, derrota
archive-note = Jogos de dias anteriores não mexem na sua sequência.

challenge-title = Desafiar alguém
challenge-note = Escolha a palavra e mande o link. Não dá para ler a palavra no link.
challenge-word = Palavra ou frase
challenge-clue = Dica (opcional)
challenge-create = Criar link
challenge-link = Link do desafio

backup-no-practice = Não foi possível carregar a prática, e as respostas dela ficaram de fora. Confira a conexão e tente de novo.
backup-offer = Guardar jogos
backup-title = Guarde seus jogos
backup-why = Seus jogos ficam só neste navegador, que pode apagá-los. O Safari faz isso quando você passa uma semana sem abrir o site.
backup-export = Exporte uma cópia de vez em quando. Ela volta por Importar, nas estatísticas.
backup-install = Instalar também protege: no menu do navegador ou em Compartilhar, escolha “Adicionar à Tela de Início”. No iPhone o app começa vazio, então importe a cópia nele.

offline-ready = Pronto para jogar sem internet.
offline-preparing = Preparando para jogar sem internet…
offline-unavailable = Ainda não dá para jogar sem internet. Para isso, abra o site uma vez com conexão, em um endereço https.

language-offer = Jogar em português
language-unavailable = Não foi possível carregar esse idioma. Confira a conexão.

site-title = Para onde os links apontam?
site-note = Esta cópia do Letrado está só neste computador, e outras pessoas não conseguem abrir o endereço dela. Digite o endereço de um Letrado na internet ou na rede da escola. Só perguntamos uma vez.
site-address = Endereço do site
site-invalid = Isso não é o endereço de um site. Copie-o da barra do navegador.
site-save = Usar este endereço
site-this-one = Só para este computador
site-points-to = Os links apontam para { $site }
site-change = Mudar

guide-title = Guia para professores
guide-unavailable = Não foi possível carregar o guia. Confira a conexão e recarregue a página.
