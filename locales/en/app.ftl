### The terminal's full-screen app, and its data folder.

app-today = Today's puzzles
app-browser = Open in the browser
app-serving = The page is at { $address } for as long as this program is open.
app-won = ✓ won
app-lost = ✗ lost
app-open = to play
app-day = Daily puzzles no. { $number } · { $date }
app-day-before = Day before
app-day-after = Day after
app-previous = Previous
app-next = Next
app-on = on
app-off = off
app-reveal = Reveal tile by tile
app-contrast-note = Brackets show the marks, as well as colours.
app-file = Your own words
app-no-file = no file
app-file-words =
    { $n ->
        [one] { $n } word
       *[other] { $n } words
    }
app-file-note = A text file, a spreadsheet, a document, a PDF or flashcards.
app-file-prompt = Type, paste or drop the file's path. Leave it empty for Letrado's own words.
app-file-report = Words: { $words }. Rows skipped: { $skipped }.
app-copied = Copied, if your terminal allows it. It is also printed when you leave.
app-too-small = The window is { $width }x{ $height }. Letrado needs 80x24: enlarge it, or leave with Ctrl-C.
app-move = Move
app-choose = Choose
app-change = Change
app-scroll = Scroll
app-help = Help
app-back = Back
app-quit = Quit
app-help-marks =
    { "  " }Green or [A]: right place.
    { "  " }Yellow or (A): elsewhere.
    { "  " }Grey or lower case: not in the word.
app-meanings = Meanings
app-cannot-serve = The page could not be served: { $cause }
app-grids = Grids
app-key-enter = Enter
app-key-escape = Esc
app-newer = Newer
app-older = Older
app-other-language = Language

host-title = Host a class
host-teacher = 1. Create a room in your browser, at
host-pupils = 2. Pupils on the same Wi-Fi scan this code or open this address, and type the room's code.
host-keep-open = Keep this window open during the class. If the firewall asks, allow Letrado.
host-no-network = This computer is on no network, so phones cannot reach it. Connect it to the Wi-Fi or to a phone's hotspot.
host-open = Open my page
host-network = Other network
host-stop = Stop hosting
host-stop-note = The pupils' phones will be disconnected. Rooms and reports are kept, and go on when you host again.
host-stopped = The class can no longer connect. Your own page is at { $address } for as long as this program is open.
host-help = Phones must be on the same Wi-Fi as this computer, and the firewall must allow Letrado. If they still cannot connect, the Wi-Fi probably keeps devices apart: turn on a phone's hotspot, and connect this computer and the pupils to it.
host-other-address = Another address
host-new-port = Port { $usual } is taken, so Letrado is on port { $port } from now on. A browser keeps its history by address: any games, lists and rooms that it had at port { $usual } will not show here.
host-second-copy = Another copy of Letrado is serving, so this one is on port { $port } in place of { $usual }. A browser keeps its history by address: for your games, lists and rooms, close this copy and use that one.

about-stats = Your wins, streaks and skill in each kind of game.
about-settings = Languages, your own words, and how hard the games are.
about-browser = The same games in your browser, with word lists and worksheets.
about-past = The games that you finished, each with the coach's review.
about-external = A hint or a review for a game that you play on Wordle or term.ooo.
about-practice = Learn the words of a theme, or your own.
about-host = Pupils on your Wi-Fi play together on their phones.
about-interface = The language of these screens, and of what the commands print.
about-reveal = A row's colours appear one after another. Off, they appear at once.
about-size = How many letters the word has, in free play.
about-lives = How many misses lose a free game. The daily puzzle always has 7.
about-list = Everyday words, or the whole dictionary with its rare ones.
about-figures = Each kind of game has its own figures. A streak counts wins in a row, and in the daily puzzles days in a row. The chart counts your wins by guesses, or by misses in Hangman, and X is the games lost. Skill, from 0 to 99, is how close your last 20 games came to the best play.
about-scores = Your finished games, the latest first. 3/6 is a win with three guesses of six, or with three misses in Hangman, and X/6 is a loss. A review goes through a game turn by turn, and tells skill from luck.
about-file = Every game, and practice, can use a list of your own. Put one word on each line, with its clue after a comma or in the next column. Text, CSV, Excel, ods, Word, PDF, PowerPoint, Markdown, JSON, Anki, Quizlet and kvtml files all work.
about-stages = You first choose a word among four, then put its letters in order, and then spell it. A word that you miss comes back sooner, and one that you know comes back later. Each answer is saved.

keys-anywhere =
    Esc goes back · Ctrl-C leaves, and games are saved · Ctrl-Z suspends
    The mouse works too
keys-menu = ↑ ↓ move · Enter chooses · 1 to 9 choose a row at once
keys-settings = ↑ ↓ move · ← → or Enter change a setting, which is saved at once
keys-day = ↑ ↓ move · Enter plays · ← → go to other days, which leave the streak alone
keys-stats = ← → show the other kinds of game that you have played
keys-past = ↑ ↓ move · Enter opens the review · ← → go to newer and older games
keys-practice = 1 to 4 choose · Enter checks · Tab means "I don't know"
keys-grid = Enter submits · ← → move the cursor · Tab hints · Ctrl-N draws a new word
keys-hangman = Type a letter · ! shows the clue · Tab hints · Ctrl-N draws a new word
keys-after-game = After a game: Enter goes on · R reviews · C copies · ! shows the meanings
keys-external =
    ← → pick a tile, and Space or a click colours it · Backspace erases
    Tab changes the language · Ctrl-N clears the grid

external-how =
    Type a guess that you made on Wordle or term.ooo. Press 1 to 5 to give each letter the colour that it got there: once for yellow, twice for green.

    Enter gives a hint. Type on for the next guess. Once a row is all green, Enter reviews the game.

    The grid is kept until you leave Letrado. Ctrl-N clears it.
external-colour = Colour
external-language = Language
external-lost-answer = If you lost, the answer:
external-clear-question = Clear the guesses that you typed?

store-unwritable = Cannot save in { $path } ({ $cause }). You can play, but nothing will be kept.
store-unreadable = Cannot read { $path } ({ $cause }).
store-damaged =
    { $n ->
        [one] { $path }: the record on line { $line } is damaged, and was kept as it is.
       *[other] { $path }: { $n } damaged records, the first on line { $line }, were kept as they are.
    }
store-newer = { $path } is from a newer version of Letrado, and was left untouched.

cause-not-found = it does not exist
cause-permission-denied = permission denied
cause-is-a-folder = it is a folder
cause-not-a-folder = a file is in the place of a folder
cause-storage-full = the disk is full
cause-read-only = the disk is read-only
cause-not-text = it is not text
cause-too-large = the file would be larger than is allowed
cause-port-taken = the port is already in use
cause-other-address = that is not an address of this computer
