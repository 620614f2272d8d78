skip-title = título acima das palavras
skip-no-word = sem palavra na coluna das palavras
skip-not-a-letter = “{ $character }” não é letra nem pontuação
skip-too-long = mais de 60 caracteres
skip-duplicate = repete a linha { $line }
skip-inactive = marcada como inativa
skip-header = um cabeçalho sem palavras abaixo
skip-remark = uma observação sobre uma palavra

file-io = Não foi possível ler o arquivo.
file-too-large = O arquivo passa de 50 MB, descompactado.
file-too-many = O arquivo tem linhas demais.
file-unsupported = Isto não é uma lista de palavras. Salve como texto em UTF-8, ou como CSV, xlsx, ods ou docx.
file-damaged = O arquivo está danificado. Tente salvá-lo de novo.
file-empty = O arquivo não tem palavras.
file-no-words = Nenhuma linha tem uma palavra. A linha { $line } é: { $text }
file-no-such = O arquivo não tem “{ $wanted }”.
file-anki = Este é um pacote do Anki ou uma exportação de cartões. No Anki, escolha Arquivo > Exportar, depois as notas em texto simples (.txt), e use esse arquivo.
file-too-many-sheets = O arquivo tem mais de 1.000 planilhas ou tipos de tabela. Salve as palavras em um arquivo só delas.
file-too-repetitive = O arquivo repete planilhas ou células vezes demais. Salve as palavras em um arquivo só delas.
file-too-sparse = As células estão longe demais umas das outras para um arquivo antigo do Excel. Salve como xlsx.

doubt-encoding = O arquivo usa uma codificação antiga e foi lido como { $taken }. Se as letras saírem erradas, salve-o em UTF-8.
doubt-clue-column = As dicas podem estar em qualquer destas colunas: { $others }. Foi lida a coluna { $taken }. Se estiver errado, ponha o cabeçalho “Dica” sobre a certa.
doubt-first-row = A linha { $line } ({ $text }) foi lida como palavra. Se for um título, apague-a.
doubt-pairs = As linhas foram lidas alternadamente como palavra e dica.
doubt-lone-line = A linha { $line } ({ $text }) foi lida como palavra sem dica. Se ela continua a dica de cima, junte as duas linhas.
doubt-language = Estas palavras não parecem ser do idioma escolhido.
doubt-no-pairs = Todas as linhas foram lidas como palavras. Se uma linha sim, outra não, for dica, deixe uma linha vazia após cada par.
doubt-joined-line = A linha { $line } ({ $text }) foi lida como continuação da dica de cima.
doubt-column = As palavras podem estar em qualquer destas colunas: { $others }. Foi lida a coluna { $taken }. Se não for essa, ponha o cabeçalho “Palavra” sobre a coluna certa.
doubt-header = A linha { $line } ({ $text }) foi lida como cabeçalho. Se for uma palavra, passe-a mais para baixo.
doubt-sheet = Foi lida a planilha { $taken }, e não: { $others }. Para jogar outra, salve-a em um arquivo à parte.

limit-syllables = Nesta escrita, cada sílaba ou caractere conta como uma letra, e só dá para digitar os da lista.
limit-vowel-signs = Nesta escrita, cada sinal de vogal conta como uma letra, e só dá para digitar as letras da lista.
