### Class rooms: the pupil's page, the host's, and the server's refusals.

room-join-title = Join a room
room-join = Join
room-code = Room code
room-name = Nickname
room-connecting = Connecting…
room-reconnecting = No connection. Trying again…
room-welcome = Hello, { $name }!
room-wait = Wait for the next round.
room-wait-others = The word shows when everyone is done.
room-not-found = Not this time.
room-words =
    { $n ->
        [one] There is { $n } word.
       *[other] There are { $n } words.
    }
room-start = Start
room-next = Next word
room-round = Round { $number } of { $rounds }
room-lobby = Waiting for the class
room-own-pace = Everyone at their own pace
room-finished = The game is over
room-time-left = Time left
room-standings = Standings
room-rank = Place
room-my-place =
    { $n ->
        [one] { $name }: { $n } point, place { $rank }
       *[other] { $name }: { $n } points, place { $rank }
    }
room-players =
    { $n ->
        [one] { $n } player
       *[other] { $n } players
    }
room-moves =
    { $n ->
        [one] { $n } move
       *[other] { $n } moves
    }
room-is-waiting = waiting
room-is-playing = playing
room-is-won = found it
room-is-lost = missed it
room-leave = Change player
room-leave-note = { $name } keeps their points, and can come back on this device.
room-who = Who is playing?
room-someone-else = Someone else
room-another = Someone else, or another room
room-name-taken = Someone already has that nickname, or one that looks like it. If it is you, on another device, ask your teacher to give you your seat back.
room-gone = This room has been deleted, or has expired.
room-moved = Your seat has moved to another device.
room-renamed = Your name is now { $name }
room-ok = OK
room-has-left = away
room-sending = Waiting for the connection…
room-clock = You have { $n } seconds for each word.
room-cut-short = Time is up.
room-teacher-starts = Wait for round { $number } of { $rounds }.
room-comes-next = Round { $number } of { $rounds } comes next.
room-practise = Practise what I missed
room-not-it = That is not it.
room-one-more = You have one more try.
room-letters =
    { $n ->
        [one] { $n } letter
       *[other] { $n } letters
    }
room-due = Due by the end of { $date }.
room-was-due = It was due on { $date }.
room-was-ended = The round was ended.
room-leave-warning = The round will not wait: if it ends meanwhile, this word is lost.
room-podium = Podium
room-see-podium = Show the podium
room-tie = Tie
room-rank-tied = Place, tied
room-moved-up = moved up
room-more-players = and { $n } more
room-found-of = Found, of { $total }
room-teacher-has-it = Your teacher gets your result. You need send nothing.
room-answer-sent = Your answer is in.
room-name-note = Use the name that your teacher knows you by.
room-wait-the-rest = Wait for the others to finish.
room-no-podium = Nobody scored this time.

invite-qr = QR code of { $url }
invite-go-to = Scan it, or type the code at
invite-network = Address
invite-unreachable = Only this computer can reach the room. For phones, connect it to the Wi-Fi, choose “Host a class” in Letrado's window, and reload this page.

desk-projector = Open the projector
desk-start = Start round { $number }
desk-end = End the round
desk-nobody = Nobody has joined yet.
desk-lock = Lock the room
desk-rename = Rename
desk-save = Save
desk-cancel = Cancel
desk-remove = Remove
desk-remove-note = { $name } leaves the room, the standings and the report.
desk-words = See the words (only you)
desk-expires = The server deletes the room on { $date }. The results stay in this browser.
desk-finish = Finish the game
desk-finish-note = Nobody can play any more. The report stays available.
desk-delete = Delete the room
desk-delete-note = The server deletes the nicknames and the moves for good. The results stay in this browser.
desk-elsewhere = This room was not made in this browser, or has been deleted.
desk-end-note = Those who have not finished get no points for this word.
desk-share = Share the link
desk-set-due = Set the due date
desk-lock-and-start = Lock the room and start
desk-why-lock = In an open room, a pupil can join again under other names to try letters for free.
desk-unlock = Unlock
desk-is-locked = Locked: nobody else can join.
desk-is-open = Anyone with the code can join.
desk-release = Give seat back
desk-release-note = For a pupil on another device. The next one who joins as { $name } gets this seat and its points, even if the room is locked.
desk-released = (can join again)
desk-other-device = Use on another device
desk-host-warning = Whoever has this link sees the words and the report, and can delete the room. It cannot be taken back. Send it only to yourself, and keep it off the projector.
desk-show-host-link = Show the link
desk-host-link = Your link as the host
desk-reopen = Open again, with a new date
desk-reserve = Take the offer back
desk-reserve-note = The seat stays on the device where { $name } is now.

create-key = This server's key
create-lang = Language of the words
create-drop = Drop a file here: Word, PDF, Excel, slides, text, Anki or Quizlet.
create-choose-file = Choose a file
create-paste = Or paste the words, one a line
create-paste-sample =
    apple - a red fruit
    umbrella - for rainy days
create-sheet = Sheet
create-word-column = Column of the words
create-clue-column = Column of the clues
create-no-clues = None
create-header = The first row is a header
create-words = Words read
create-word = Word
create-lives = Lives
create-seconds = Time for each round
create-no-timer = No limit
create-timer = { $n } seconds
create-clues = Show the clues
create-submit = Create the room
create-my-rooms = Your rooms
create-picture = Picture
create-due = Due on

api-offline = The server did not answer. Check the connection.
api-malformed = The server did not understand the request. Reload the page.
api-out-of-range = A room takes at most { $most } ({ $field }).
api-too-large = Too large: the limit is { $kilobytes } KB.
api-too-slow = Sending took too long. Try again.
api-bad-name = Use a nickname of 1 to { $most } visible characters.
api-bad-word = “{ $word }” is not a word.
api-key-needed = This server needs the right key to create rooms.
api-bad-token = The room does not know this device. Join again.
api-forbidden = You cannot do that in this room.
api-removed = You were removed from the room.
api-locked = The room is locked.
api-no-room = There is no room with that code. It may have expired or been deleted.
api-no-player = That player is no longer in the room.
api-no-route = The server does not know that request. Reload the page.
api-name-taken = Someone already has that nickname.
api-room-full = The room is full, at { $most } players.
api-out-of-turn = That round has moved on.
api-finished = This room's game is over.
api-worn-out = The room has reached its limit of changes.
api-too-many-rooms = The server cannot hold more rooms.
api-too-many-connections = The server is full. Try again shortly.
api-too-fast = Too many requests. Wait a moment.
api-unreadable = The room is from a newer version, or is damaged.
api-wrong-method = The server does not know that request. Reload the page.
api-bad-due = The due date must be between today and the day on which the room expires.
api-no-clues = This activity needs words that have clues.
api-past-due = This homework's due date has passed.

field-rounds = rounds
field-words = words
field-seconds = seconds

database-unreachable = The server cannot reach its database.
database-full = The server's disk is full, so nothing can be saved.
database-damaged = The server's file of rooms is damaged.
database-unwritable = The server cannot write where it keeps its rooms.
database-newer = The server's rooms belong to a newer version of Letrado.
database-in-use = Another copy of Letrado on that computer has the rooms. Use that one, or close it.
