### A teacher's lists: editing, sending and playing them, and the results.

lists-title = My lists
lists-new = New list
lists-none = No list yet. Make one from a spreadsheet, pasted text or a theme.
lists-kept-here = Your lists are kept only in this browser, and nothing is uploaded. A backup carries them to another device.
lists-back-up = Back up
lists-restore = Restore a backup
lists-file-name = lists
lists-restored =
    { $n ->
        [0] All of its lists are here already.
        [one] { $n } list was restored.
       *[other] { $n } lists were restored.
    }
lists-no-backup = That is not a backup of lists. For a word file, choose “New list”.
lists-bin = Deleted in the last 30 days
lists-bring-back = Bring back
lists-deleted = Deleted: { $title }
lists-was-deleted = This list was deleted. Any change brings it back.
lists-undo = Undo
lists-untitled = Untitled list
lists-dated = List of { $date }
lists-copy = { $title } (copy)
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
lists-other-starts = Other ways to start
lists-from-theme = From a theme
lists-choose = Choose…
lists-blank = Type in an empty table
lists-from-site = Copy this site's words
lists-not-here = This list is not on this device. To send a list, use its Share button.
lists-name = The list's name
lists-edit = Edit the list
lists-play = Play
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
lists-trimmed = Shortened from “{ $text }”
lists-use-row = Use it as a word
lists-how-read = Wrong columns? Change how it was read
lists-read-again = The table was read again from the original.
lists-every-second = Every second line
lists-encoding = Encoding, if letters look wrong
lists-export = Download as CSV, for Excel
lists-duplicate = Duplicate
lists-swap = Swap words and clues
lists-swapped = The words and the clues were swapped.
lists-delete = Delete the list
lists-shuffle = Shuffle the words
lists-some-fit = { $n } of the { $total } words fit the grid.
lists-link = The link for your pupils
lists-link-note = The list is inside the link. If you change it, send the new link.
lists-long-link = This link has { $n } characters: too many for a QR code, and some chat apps will cut it. A shorter list is safer.
lists-qr = The link as a QR code. Press to enlarge it.
lists-is-backup = That file is a backup of lists. To bring them back, use “Restore” in My lists.
lists-themes = Ready-made themes
lists-themes-note = A theme opens as a list of yours: to play, show, practise, print or share.
lists-host = Create a room with it

unplayable-no-words = No word of this list suits this game.
unplayable-too-many = A list may have 5,000 rows. Split this one in parts.
unplayable-too-long = This list is too long for a link. Split it in parts, or send it as a CSV.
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

restart-title = Start over?
restart-note = What was played of this list on this device will be lost, with any result that was not sent.
restart-cancel = Keep it

results-title = Pupils' results
results-add = Add results
results-paste = Paste the links, or the whole chat that holds them
results-read = Add to the report
results-on-trust = These results are taken on trust: they come from the pupils' own devices, and nothing checks them.
results-count =
    { $n ->
        [one] { $n } result
       *[other] { $n } results
    }
results-added =
    { $n ->
        [0] No new result.
        [one] { $n } new result.
       *[other] { $n } new results.
    }
results-known =
    { $n ->
        [one] { $n } was counted already.
       *[other] { $n } were counted already.
    }
results-unread =
    { $n ->
        [one] The last link was not read: one paste takes { $most }. Paste it on its own.
       *[other] The last { $n } links were not read: one paste takes { $most }. Paste those on their own.
    }
results-unreadable =
    { $n ->
        [one] { $n } link is cut short or damaged.
       *[other] { $n } links are cut short or damaged.
    }
results-several = They are of several lists.
results-no-links = That text holds no result's link.
results-not-here = These results are not on this device.
results-delete = Delete these results
results-sender = See “{ $text }”.

forget-title = Delete these results?
forget-note = To see them again, you would have to paste the links again.
forget-cancel = Keep them

report-pupil = Pupil
report-points = Points
report-won = Words found
report-played = Words played
report-missed = Missed by
report-title = Report
report-download = Download CSV
report-back = Back to the room
report-empty = No round has ended yet.
report-by-word = Words, most missed first
report-by-pupil = Pupils
report-who = Who missed it
report-to-review = Words to go over
report-out-of = { $n } of { $total }
report-separator = ,
report-make-list =
    { $n ->
        [one] Make a list of the word missed
       *[other] Make a list of the { $n } words missed
    }
report-missed-title = { $name }: to go over
