skip-title = título acima das palavras
skip-no-word = sem palavra na coluna das palavras, ou sem nenhuma letra
skip-not-a-letter = “{ $character }” não é letra, número nem pontuação
skip-too-long = mais de 60 caracteres
skip-duplicate = repete a linha { $line }
skip-inactive = marcada como inativa
skip-header = um cabeçalho, que dá nome às colunas
skip-remark = uma observação sobre uma palavra
skip-prose = texto em volta da lista, como uma instrução
skip-other-column = em uma coluna que não é usada
skip-other-sheet = na aba { $name }, que não foi lida
skip-margin = fora do texto principal: cabeçalho, rodapé, menu ou nota
skip-metadata = informação sobre o arquivo
skip-stamp = a hora e o remetente de uma mensagem
skip-numbering = os números que contam as linhas

file-io = Não foi possível ler o arquivo.
file-too-large = O arquivo passa de 50 MB, descompactado.
file-too-many = O arquivo tem linhas demais.
file-unsupported = Isto não é uma lista de palavras. Salve as palavras como texto em UTF-8, ou em um arquivo do Word, do Excel ou PDF.
file-damaged = O arquivo está danificado. Tente salvá-lo de novo.
file-empty = O arquivo não tem palavras.
file-no-words = Nenhuma linha tem uma palavra. A linha { $line } é: { $text }
file-no-such = O arquivo não tem “{ $wanted }”.
file-anki = Este é um pacote do Anki ou uma exportação de cartões. No Anki, escolha Arquivo > Exportar, depois as notas em texto simples (.txt), e use esse arquivo.
file-too-many-sheets = O arquivo tem mais de 1.000 planilhas ou tipos de tabela. Salve as palavras em um arquivo só delas.
file-too-repetitive = O arquivo repete demais as planilhas, as células ou os desenhos. Salve as palavras em um arquivo só delas.
file-too-sparse = As células estão longe demais umas das outras para um arquivo antigo do Excel. Salve como xlsx.
file-scanned = Este PDF foi escaneado, ou não tem texto que se possa copiar. Use o documento original, ou digite as palavras.
file-locked = Este PDF tem senha. Abra-o e salve uma cópia sem senha.
file-scripted = Esta página só mostra o texto quando é aberta no navegador. Abra-a, copie as palavras e cole-as.

doubt-encoding = O arquivo usa uma codificação antiga e foi lido como { $taken }. Se as letras saírem erradas, salve-o em UTF-8.
doubt-clue-column = As dicas podem estar em qualquer destas colunas: { $others }. Foi lida a coluna { $taken }. Se estiver errado, ponha o cabeçalho “Dica” sobre a certa.
doubt-first-row = A linha { $line } ({ $text }) foi lida como palavra. Se for um título, apague-a.
doubt-lone-line = A linha { $line } ({ $text }) foi lida como palavra sem dica. Se ela continua a dica de cima, junte as duas linhas.
doubt-language = Estas palavras não parecem ser do idioma escolhido.
doubt-joined-line = A linha { $line } ({ $text }) foi lida como continuação da dica de cima.
doubt-column = As palavras podem estar em qualquer destas colunas: { $others }. Foi lida a coluna { $taken }. Se não for essa, ponha o cabeçalho “Palavra” sobre a coluna certa.
doubt-header = A linha { $line } ({ $text }) foi lida como cabeçalho. Se for uma palavra, passe-a mais para baixo.
doubt-sheet = Foi lida a planilha { $taken }, e não: { $others }. Para jogar outra, salve-a em um arquivo à parte.
doubt-layout = O arquivo foi lido como “{ $taken }”, mas pode ser “{ $other }”.
doubt-boolean = A planilha guardou uma palavra da linha { $line } como valor lógico, e ela foi lida como “{ $text }”. Se estiver errado, digite um apóstrofo antes da palavra.
doubt-unread-pages =
    { $n ->
        [one] A página { $page } é só uma imagem ou está danificada, e podem faltar palavras dela.
       *[other] A página { $page } e outras, { $n } ao todo, são só imagens ou estão danificadas, e podem faltar palavras delas.
    }
doubt-open-quote = As aspas da linha { $line } parecem não ter sido fechadas, e a célula ficou com as linhas de baixo. Feche ou apague as aspas.
doubt-odd-entries = { $n } entradas são diferentes das outras, como “{ $text }”. Confira se não são títulos, exemplos ou instruções.

limit-syllables = Nesta escrita, cada sílaba ou caractere conta como uma letra, e só dá para digitar os da lista.
limit-vowel-signs = Nesta escrita, cada sinal de vogal conta como uma letra, e só dá para digitar as letras da lista.

layout-rows = palavra e dica em cada linha
layout-pairs = cada dica abaixo da sua palavra
layout-words = só palavras, sem dicas
layout-groups = palavras agrupadas por categoria
layout-side-by-side = listas lado a lado
