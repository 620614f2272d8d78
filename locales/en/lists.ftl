### A teacher's lists: editing them, the form that sends one to a place, and playing one.

lists-title = My lists
lists-new = New list
lists-none = No list yet. Make one from a spreadsheet, pasted text or a theme, or drop a file here.
lists-kept-here = Your lists are kept only in this browser. A backup carries them to another device.
lists-back-up = Back up
lists-restore = Restore a backup
lists-no-backup = That file is not a backup of lists and classes, or it is damaged. For a word file, choose “New list”.
lists-bin = Deleted in the last 30 days
lists-bring-back = Bring back
lists-deleted = Deleted: { $title }
lists-was-deleted = This list was deleted.
lists-undo = Undo
lists-untitled = Untitled list
lists-dated = List of { $date }
lists-words =
    { $n ->
        [one] { $n } word
       *[other] { $n } words
    }
lists-up = Move up: { $name }
lists-down = Move down: { $name }
lists-remove = Delete: { $name }
lists-use-pasted = Use this text
lists-nothing-pasted = Paste or type some words first.
lists-reading = Reading…
lists-no-reader = The file could not be read. Check the connection, or save the file again.
lists-blank = Type in an empty table
lists-from-site = Copy this site's words
lists-not-here = This list is not on this device. To send a list, open it and choose Homework.
lists-name = The list's name
lists-more = More…
lists-add-word = Add a word
lists-added =
    { $n ->
        [one] { $n } row was added.
       *[other] { $n } rows were added.
    }
lists-skipped-rows =
    { $n ->
        [one] { $n } row left out
       *[other] { $n } rows left out
    }
lists-skipped = Left out: { $reason }.
lists-trimmed = Played as “{ $text }”.
lists-use-row = Use it as a word
lists-how-read = Wrong columns? Change how it was read
lists-read-again = The table was read again from the original.
lists-encoding = Encoding, if letters look wrong
lists-export = Download as a spreadsheet
lists-duplicate = Duplicate
lists-swap = Swap words and clues
lists-swapped = The words and the clues were swapped.
lists-delete = Delete the list
lists-shuffle = Shuffle the words
lists-link = The link for your pupils
lists-long-link = This link has { $n } characters: too many for a QR code, and some chat apps will cut it. A shorter list is safer.
lists-themes = Ready-made themes
lists-redo = Redo
lists-copy-label = copy
lists-move-to-top = Move to the top of my lists
lists-moved-to-top = It is now the first of your lists.
lists-words-in =
    { $n ->
        [one] { $n } word in { $language }
       *[other] { $n } words in { $language }
    }
lists-saved = saved on this device
lists-unsaved = not saved
lists-unsaved-note = The latest changes could not be saved, and will be lost when this page closes. Back up, or delete lists and empty the bin to make room.
lists-made =
    { $n ->
        [one] { $n } list was made.
       *[other] { $n } lists were made.
    }
lists-no-themes = Letrado has no themes in this language.
lists-clues-pasted =
    { $n ->
        [one] { $n } clue was pasted.
       *[other] { $n } clues were pasted, from this row down.
    }
lists-header-taken = “{ $columns }” was read as the header.
lists-skipped-line = Row { $line } of the original is left out: { $reason }.
lists-seem-to-be = These words seem to be in { $language }.
lists-change-to = Change to { $language }
lists-also-right = Also right when typed: { $words }.
lists-which-reading = Which reading is right?
lists-reading-words =
    { $n ->
        [one] { $n } word
       *[other] { $n } words
    }
lists-all-sheets = all the sheets
lists-one-sheet = only the sheet { $name }
lists-no-header = the first line is a word
lists-with-header = the first line is a title
lists-words-from = words from column { $number }
lists-clues-from = clues from column { $number }
lists-layout = Layout
lists-old-encoding = The file is in an old encoding. If letters look wrong, choose another below.
lists-unused = Other text in the original that was not used ({ $n })
lists-and-more = … and { $n } more
lists-added-unsure = This could be read in two ways. To choose between them, make a new list of it.
lists-added-without =
    { $n ->
        [0] Left out: “{ $text }” ({ $reason }).
        [one] Left out: “{ $text }” and one more ({ $reason }).
       *[other] Left out: “{ $text }” and { $n } more ({ $reason }).
    }
lists-read-over-edits = The original was read again. Words that you added stay, but not your other changes. Undo brings them back.

unplayable-no-words = No word of this list suits this activity.
unplayable-too-many = A list may have 5,000 rows. Split this one in parts.
unplayable-too-long = These words and clues are too long for a link. Send fewer words at a time.
unplayable-lives = Lives go from 1 to 10.

sent-damaged = This link is cut short or damaged. Ask for it to be sent again.
sent-newer = This link is from a newer Letrado, or it is damaged.
sent-too-large = This link holds more than the limit of 5,000 words or 1 MB.
sent-keep = Keep in my lists
sent-kept = ✓ It is in my lists

run-start = Start
run-go-on = Go on: word { $number } of { $total }
run-see-result = See the result
run-start-over = Start over
run-progress = Word { $number } of { $total }
run-finish = See how it went
run-found = You found { $n } of { $total }.
run-found-all = { $n } of { $total }: you found them all!
run-play-missed =
    { $n ->
        [one] Play the missed word again
       *[other] Play the { $n } missed words again
    }
run-back = Back to the list
run-not-here = This game is not on this device. Open the list's link again.
run-send = Send your result
run-name = Your name
run-make-result = Make my result's link
run-result-link = Send this link to your teacher
run-message = { $name }: my result in “{ $title }”
run-changed = The list or its choices have changed since this was begun. To play with the changes, start over.
run-first-score = It is the first round that counts: { $n } of { $total }.
run-cards-seen = The words that you saw
run-someone-else = Someone else will play

restart-title = Start over?
restart-note = What was played of this list on this device will be lost, with any result that was not sent.
restart-cancel = Keep it

bin-empty = Empty the bin
bin-empty-note = These lists will be deleted for good: { $titles }.

left-out-repeated = an earlier row has the same word
left-out-header = it looks like a header
left-out-not-for-grid = the grid takes single words of 3 to 12 letters
left-out-no-clue = there is no clue or picture to ask with
left-out-clue-tells = the clue gives the word away

place-projector = On the projector
place-projector-note = The class together, with no phones
place-live = Live
place-live-note = Each on their own phone
place-homework = Homework
place-homework-note = A link to do at home
place-paper = On paper
place-paper-note = Worksheets, with the answers
place-here = Just me
place-here-note = Play or practise here

activity-hangman = Find each word a letter at a time.
activity-termo = Find each word in six guesses, with colours as hints.
activity-spelling = Read the clue and spell the word, accents and all. There are two tries.
activity-choice = Read the clue and choose the word among four.
activity-cards = See each word with its clue. Nothing is asked, and there are no points.
activity-practice = Choose each word, put its letters in order, and then spell it.

form-activity = Activity
form-how-many = How many words
form-all = All { $n }
form-which = Which words
form-draw-again = Draw others
form-untick = Untick all
form-most = The most here is { $n }.
form-tick-some = Tick at least one word.
form-left-out =
    { $n ->
        [one] { $n } row cannot be used
       *[other] { $n } rows cannot be used
    }
form-add-meanings =
    { $n ->
        [one] Use Letrado's meaning for { $n } word
       *[other] Use Letrado's meanings for { $n } words
    }
form-meanings-added =
    { $n ->
        [one] { $n } clue was added to the list.
       *[other] { $n } clues were added to the list.
    }
form-class = Class
form-own-pace = Each at their own pace
form-no-rooms = A live room needs the Letrado program, or a Letrado server, for the phones to connect to. This copy has neither.
form-get-rooms = How to play live

pick-random = At random
pick-first = The first
pick-ticked = I choose

retry-other-word = That word would do too, but another is wanted. It is not a miss.
retry-repeated = You have tried that already, so it did not count.
