### The commands' results, notes and errors. Only these may name a flag.

input-standard = standard input
input-twice = it can be read only once, so give - for one file at most
input-no-terminal = the words came from standard input, and there is no terminal to read the moves from; put the words in a file
input-unsaved = what it holds could not be saved

output-cannot-write = cannot write { $path }
output-own-data = Letrado keeps its own data there; choose another name
output-other-kind = that file is not Letrado's { $what }, and would be lost. Choose another name, or give --force to replace it
output-no-export = export of a history
output-no-strategy = strategy tree
output-no-worksheet = worksheet
output-no-app = single-file app
output-no-man-page = man page
output-more-games =
    { $n ->
        [one] it has { $n } game that your history lacks. To add it to your history, use --import. To replace the file and lose it, give --force
       *[other] it has { $n } games that your history lacks. To add them to your history, use --import. To replace the file and lose them, give --force
    }
output-more-records = it has practice answers, friends or figures that your history lacks. To add them to your history, use --import. To replace the file and lose them, give --force
output-unreadable = it has records that are damaged or from a newer version, and they would be lost. Choose another name, or give --force to replace it
output-beside-json = --json and - would both go to standard output; leave one out
output-no-folder = its folder does not exist

site-one-file = The app is in { $path } ({ $megabytes } MB). Open that file in a browser.
site-folder = The site is in { $path }. Copy that folder to any web host.
site-not-a-folder = '{ $path }' names one file, and a site is a folder. For the whole app in that one file, add --single-file
site-other-files = it holds other files; choose a new or empty folder, or give --force to write among them
site-other-file = its { $file } is not Letrado's; move that file away, or give --force to replace it

serving-at = Letrado is at { $url }
serving-network = Other devices on your network can use { $url }
serving-class =
    For a class, open { $url }class.html
    Ctrl-C stops it.
serving-no-browser = No browser could be opened: copy the address into one.
serving-cannot-listen = cannot listen on { $address }
serving-not-a-database = --database: expected postgres://… or sqlite:FILE
serving-no-rooms = { $cause } Class rooms will not work, but solo play will.

worksheet-no-words = no word fits: a grid takes words of 2 to 24 letters
worksheet-drawn = { $drawn } of the { $all } words were drawn; another --seed draws others
worksheet-misfits = no place for: { $words }
worksheet-easiest = the sheet has the { $n } easiest of the { $all } words with pictures
worksheet-unpictured = left out for lack of a picture: { $words }
worksheet-no-pictures = none of the words has a picture, which early readers need; check --lang
worksheet-not-pdf = a worksheet is a web page: name it FILE.html, open it in a browser, and print it to PDF there

linked-some-words = { $some } of the { $all } words suit this game
linked-long = the link has { $length } characters: too many for a QR code, and for some chat apps

argument-sizes = the answer has { $answer } letters and the guess { $guess }
argument-not-plain = '{ $text }': only letters can go on a grid
argument-not-a-letter = '{ $text }': '{ $sign }' is not a letter
argument-too-long = '{ $text }': it is longer than { $most } characters
argument-no-letters = '{ $text }': it has no letters
argument-refused = '{ $text }': { $cause }
argument-no-colon = '{ $text }': give a guess, a colon and its marks, as in carta:-Y--G
argument-not-marks = '{ $text }': marks are G, Y and - (or squares, gyb or 210), as in carta:-Y--G
argument-mark-count = '{ $text }': give one mark for each letter, as in carta:-Y--G
argument-no-lives = the misses leave none of the usual { $usual } lives; give the lives left with --lives
argument-guess-length = --length: the guesses have { $least } to { $most } letters
argument-not-bundled = there is no bundled list for the language '{ $lang }': use --lang with one of { $codes }, or give your own words with --words FILE (--answers FILE for the coach of a grid)
argument-no-theme = --theme '{ $text }' is none of: { $themes }
argument-boards = { $boards } boards need --word { $boards } times
argument-daily-length = --length cannot change the words of --daily
argument-too-early = --daily: the first puzzle is that of 2026-01-01
argument-lives-length = --length must be 3 to 12 in the lives style
argument-grid-length = --length must be 3 to 12 on a grid
argument-board-count =
    { $n ->
        [one] '{ $text }': give marks for { $n } board, as the first guess does
       *[other] '{ $text }': give marks for { $n } boards, parted by commas, as in carta:-Y---,G----; leave a solved board's empty
    }
argument-board-open = '{ $text }': board { $n } has no marks, but no earlier guess solved it
argument-answer-count = '{ $text }': give 1, 2 or 4 answers, parted by commas

advice-language-taken = These guesses are not all Portuguese, so they were taken for words of --lang { $lang }.
advice-other-language = These guesses are not all words of '{ $usual }'. Did you mean { $flags }?
advice-or = or
advice-unfit-answers = --answers: left out { $n } with a space, hyphen or apostrophe
advice-one-length = Give words of one of these lengths, or choose one with solve --length.
advice-more-memory = Raise --memory, or lower --threads.
advice-unfinished = The first word, { $answer }, is the answer. No guess has reached it yet.
advice-no-game = no game has been finished yet; play one, or give an answer and its guesses
advice-own-words = the last game was on your own words; name their file with --answers
advice-words-on-a-grid = --words goes with --hangman; for a grid give --answers and --guesses
advice-elsewhere = Another site may have other answers. For its games, add --elsewhere.
advice-elsewhere-game = --elsewhere needs the answer and the guesses of that game

progress-parts = { $done } of { $of }
progress-best = { $done } of { $of }; best so far { $word }, { $total }

solve-summary = { $first }: { $guesses } over { $answers }, { $mean } on average
solve-guesses =
    { $n ->
        [one] { $n } guess
       *[other] { $n } guesses
    }
solve-answers =
    { $n ->
        [one] { $n } answer
       *[other] { $n } answers
    }
solve-familiar = Only familiar words were guessed.
solve-proved = Proved: no strategy does better.
solve-proved-opener = Proved: no strategy with this opener does better.
solve-unproved = Unproved: the search was stopped, and this is its best so far.
solve-no-other-opener = Proved: no other opener has a strategy.
solve-proved-top = Proved: no other opener does better than these.
solve-unproved-top = Unproved: the search was stopped, and these are its best so far.
solve-unlisted = --first: '{ $word }' is not in the lists
solve-over-list = --tree would overwrite the list { $path }
solve-stopped = Stopped: the remaining words were played by the baseline, and their bounds are loose.
solve-columns = length    words     wins           baseline  at most
solve-row-all = all
solve-row-proved = proved
solve-legend =
    With { $lives }. The baseline always takes the letter that is in most words.
    No strategy wins more than the last figure; where the coach reaches it, it is proved the best.

arena-cannot-start = cannot start { $program }
arena-silent = no answer in { $seconds } s. Does the bot flush each line? --patience gives it longer
arena-ended = the bot ended without an answer
arena-game = game { $number } ({ $word })
arena-line = line { $number } ({ $line })
arena-refused = the bot answered '{ $answer }': { $cause }
arena-guesses = Won { $wins } of { $games }, with { $mean } guesses on average and { $total } in all.
arena-misses = Won { $wins } of { $games }, with { $mean } misses on average and { $total } in all.
arena-lost = lost
arena-worst = Worst: { $words }
arena-no-optimum = There is no optimum to compare with: it was not proved in the time and memory given, or no strategy wins every game.
arena-coach-wins = The coach wins { $best }, and the bot { $wins }.
arena-no-coach = The coach did not finish its own games in time, so there is nothing to compare with. --seconds gives it longer.
arena-optimum-wins = The proved optimum wins every game, with { $best } guesses.
arena-optimum = The proved optimum is { $best }: { $fewer } fewer, or { $each } a game.

checked-file = File:
checked-format = Format:
checked-hangman = Hangman:
checked-termo = Termo:
checked-limit = Limit:
checked-unsure = Unsure:
checked-plain-list = list
checked-encoding = encoding { $name }
checked-separator = separator { $sign }
checked-sheet = sheet { $name }
checked-header = header on line { $line }
checked-no-header = no header row
checked-word-column = Column { $number }: the words ({ $label })
checked-clue-column = Column { $number }: the clues ({ $label })
checked-other-column = Column { $number }: not used ({ $label })
checked-of-all =
    { $all ->
        [one] { $n } of { $all } word
       *[other] { $n } of the { $all } words
    }
checked-of-them = { $n } of them
checked-of-length = { $n } with { $length } letters
checked-words = Words: { $n }, with a clue: { $clues }
checked-more = … and { $n } more; --json lists them all
checked-trimmed = Trimmed: { $n }
checked-trimmed-row = line { $line }: { $text } → { $word }
checked-skipped = Skipped: { $n }
checked-skipped-row = line { $line }: { $text }: { $why }
checked-unused = Other text left out: { $n }

reading-skipped =
    { $n ->
        [0] { $file }: skipped line { $line } ({ $why }); see `letrado words check`
       *[other] { $file }: skipped line { $line } ({ $why }) and { $n } more; see `letrado words check`
    }
reading-header-alone = a header with no words below it. If it is a word, give --no-header
reading-empty = it is empty: there are no words in it
reading-too-many = it has more than 1,000,000 entries
reading-no-words = there are no words in it. Line { $line } ({ $text }): { $why }
reading-no-encoding = --encoding '{ $wanted }' matches nothing. There are: { $choices }, and the other labels that browsers know
reading-no-such = { $flag } '{ $wanted }' matches nothing. There are: { $choices }
reading-binary = it is binary data, not a word list. If it is text, name its encoding, as in --encoding utf-16le
reading-unsupported = it is { $what }, not a word list. Save the words as text, CSV, xlsx, docx or PDF
reading-database = a database
reading-picture = a picture
reading-recording = a recording
reading-archive = a compressed archive
reading-old-office = an old Word document or a password-protected Office file
reading-other-document = a document or archive of another kind
reading-other-markup = an XML document of another kind

unsure-column = the words could be in any of these columns: { $others }; took { $taken }. Choose with --column.
unsure-clue-column = the clues could be in any of these columns: { $others }; took { $taken }. Choose with --clue-column.
unsure-header = took line { $line } ({ $text }) for a header. If it is a word, give --no-header.
unsure-sheet = read the sheet { $taken }, not { $others }. Choose with --sheet, or give --sheet all.
unsure-encoding = it is not Unicode, and was read as { $taken }. If letters look wrong, give --encoding.
unsure-first-row = took line { $line } ({ $text }) for a word. If it is a header or a title, give --header.
unsure-lone-line = took line { $line } ({ $text }) for a word with no clue. If it ends the clue above, join the two lines.
unsure-joined-line = took line { $line } ({ $text }) for the rest of the clue above. If it is a word, end it with the separator.
unsure-language = the words do not look like the language '{ $lang }'. Check --lang and --column.
unsure-layout = read it as “{ $taken }”. If it is “{ $other }”, give --layout { $flag }.
