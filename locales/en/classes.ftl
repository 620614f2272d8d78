### Classes, homework and results.

classes-new = New class
classes-create = Create the class
classes-edit = Edit the class
classes-name = The class's name
classes-roster = The pupils, one on each line
classes-add-pupils = Pupils to add, one on each line
classes-private = Classes are kept only in this browser. No link carries the pupils' names.
classes-empty = Make a class to see who has handed in, and who needs help week after week.
classes-none = No class
classes-none-note = Open an assignment to give it a class.
classes-not-here = This class is not on this device.
classes-no-results = No assignment yet. Open a list, choose Homework or Live, and choose this class.
classes-pupils =
    { $n ->
        [one] { $n } pupil
       *[other] { $n } pupils
    }
classes-assignments =
    { $n ->
        [one] { $n } assignment
       *[other] { $n } assignments
    }
classes-delete = Delete the class
classes-delete-note = { $name } ({ $size }) will be deleted for good, with all its results.

roster-left-out = Not taken as names: { $lines }
roster-same-name = Two pupils would be called { $name }. Add a surname or an initial, so that their results can be told apart.
roster-no-name = Type a name.
roster-too-many = A class may have { $most } pupils.

match-title =
    { $n ->
        [one] { $n } name to check
       *[other] { $n } names to check
    }
match-who = Who is it?
match-who-is = Who is { $name }?
match-is = It is { $name }
match-second = A second result for this pupil, in “{ $title }”.
match-add = Add to the class
match-add-all = Add them all to the class
match-accept-all = Accept the { $n } suggestions
match-done = From now on, “{ $name }” is { $pupil }.
match-done-all = { $n } names were matched, and will be remembered.
match-added = Added to the class: { $names }
match-given = The result now belongs to { $pupil }.
match-unknown = This name is not in the class.
match-shared = More than one pupil uses this name. Whose result is this, in “{ $title }”?
match-replace = Count this one instead
match-replaced = This result now counts for { $pupil }, and the other was removed.

pupil-average = average { $percent }%
pupil-nothing-to-review = No words to go over. A missed word stays here until the pupil finds it in a later assignment.
pupil-alias = Also signs as “{ $name }”
pupil-forget-alias = Forget “{ $name }”
pupil-alias-forgotten = “{ $name }” is no longer this pupil.
pupil-remove = Remove from the class
pupil-remove-note = { $name } leaves the class. Their results stay, under the names that they came with.

homework-send = Send the homework
homework-by-room = The results come back by themselves.
homework-by-links = Each pupil will send you a link with their result. Paste the links, or the whole chat, in Classes.
homework-message = Homework: { $title }
homework-copied = The link was copied. Paste it in the class's chat.
homework-qr = QR code
homework-missing = Not handed in
homework-unfinished = Begun, and not finished: { $names }
homework-remind = Copy a reminder
homework-reminder = A reminder for { $names }: “{ $title }” is still to be handed in.

missed-title = Most missed
missed-more = { $n } more
missed-make-list = Make a list

sheet-words = Words
sheet-results = Results
sheet-list = List
sheet-place = Where
sheet-date = Date
sheet-played-by = Played by

results-add = Add results
results-paste = Paste the links, or the whole chat that holds them
results-on-trust = These results are taken on trust: they come from the pupils' own devices, and nothing checks them.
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
results-several = They are of several classes.
results-no-links = That text holds no result's link.
results-not-here = These results are not on this device.
results-delete = Delete this assignment
results-sender = See “{ $text }”.
results-paste-button = Paste results
results-spreadsheet = Spreadsheet
results-average = Average
results-percent = { $percent }%
results-unfinished = did { $n } of { $total }
results-found = Found { $n } of { $total }
results-missed = missed { $words }
results-absent = did not play
results-not-handed-in = not handed in
results-none-yet = No result has come yet.
results-earlier =
    { $n ->
        [one] Show { $n } earlier assignment
       *[other] Show earlier assignments ({ $n })
    }
results-still-removed =
    { $n ->
        [one] { $n } that you had removed stays out.
       *[other] { $n } that you had removed stay out.
    }
results-remove = Remove this result
results-remove-of = Remove the result of { $name }
results-removed = The result of { $name } was removed.
results-removed-title =
    { $n ->
        [one] { $n } removed result
       *[other] { $n } removed results
    }
results-word-number = word { $n }
results-words-unknown = This homework was not sent from this browser, so its words are not known here. If you sent it from Letrado's program or file, paste the pupils' links there, in Classes. Otherwise restore a backup from the browser that sent it, or make a list of the same words.
results-not-fetched = The server did not answer, so the latest results of your rooms may be missing. Trying again…
results-as-of = The room is gone. These are its results as of { $date }, when this browser last fetched them.
results-see-class = See the class
results-open-room = Open the room
results-delete-note = Its results will be deleted from this browser for good.
results-delete-room-note = Its results and its room will be deleted for good, and its link will stop working.
results-renamed = The game that { $other } sent is the one that { $name } had sent, so it counts only for { $name }.
results-also-sent = also sent as { $names }

report-pupil = Pupil
report-points = Points
report-won = Words found
report-played = Words played
report-missed = Missed by
report-title = Report
report-who = Who missed it
report-to-review = Words to go over
report-out-of = { $n } of { $total }
report-separator = ,
report-missed-title = { $name }: to go over
