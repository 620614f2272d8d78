### What was skipped, guessed or refused in a word file.

skip-title = a title above the words
skip-no-word = no word in the word column, or no letter in it
skip-not-a-letter = “{ $character }” is not a letter, a digit or a punctuation mark
skip-too-long = longer than 60 characters
skip-duplicate = a duplicate of line { $line }
skip-inactive = marked inactive
skip-header = a header, which names the columns
skip-remark = a remark on a word
skip-prose = text around the list, such as an instruction
skip-other-column = in a column that is not used
skip-other-sheet = on the sheet { $name }, which was not read
skip-margin = outside the main text: a page’s head or foot, a menu or a note
skip-metadata = information about the file
skip-stamp = the time and the sender of a message
skip-numbering = the numbers that count the lines

file-io = The file could not be read.
file-too-large = The file holds more than 50 MB, unpacked.
file-too-many = The file has too many rows.
file-unsupported = This is not a word list. Save the words as text in UTF-8, or as a Word, Excel or PDF file.
file-damaged = The file is damaged. Try saving it again.
file-empty = There are no words in the file.
file-no-words = No row has a word. Line { $line } is: { $text }
file-no-such = The file has no “{ $wanted }”.
file-anki = This is an Anki package or an export of cards. In Anki, choose File > Export, then “Notes in Plain Text (.txt)”, and use that file.
file-too-many-sheets = The file has more than 1,000 sheets or kinds of table. Save the words in a file of their own.
file-too-repetitive = The file repeats its sheets, cells or drawings too often. Save the words in a file of their own.
file-too-sparse = The cells are too far apart for an old Excel file. Save it as xlsx.
file-scanned = This PDF is scanned, or has no text that can be copied. Use the document that it was made from, or type the words.
file-locked = This PDF has a password. Open it, and save a copy without one.
file-scripted = This web page has no text until a browser opens it. Open it, copy the words, and paste them.

doubt-encoding = The file is in an old encoding, and was read as { $taken }. If letters look wrong, save it as UTF-8.
doubt-clue-column = The clues could be in any of these columns: { $others }. Column { $taken } was read. If that is wrong, put the header “Clue” over the right one.
doubt-first-row = Line { $line } ({ $text }) was taken for a word. If it is a title, remove it.
doubt-lone-line = Line { $line } ({ $text }) was taken for a word with no clue. If it ends the clue above, join the two lines.
doubt-language = These words do not look like the chosen language.
doubt-joined-line = Line { $line } ({ $text }) was taken for the rest of the clue above it.
doubt-column = The words could be in any of these columns: { $others }. Column { $taken } was read. If that is wrong, put the header “Word” over the right one.
doubt-header = Line { $line } ({ $text }) was taken for a header. If it is a word, move it further down.
doubt-sheet = The sheet { $taken } was read, and not: { $others }. To play another, save it in a file of its own.
doubt-layout = The file was read as “{ $taken }”, but could be “{ $other }”.
doubt-boolean = The spreadsheet stored a word on line { $line } as true or false, and it was read as “{ $text }”. If that is wrong, type an apostrophe before the word.
doubt-unread-pages =
    { $n ->
        [one] Page { $page } is only a picture, or is damaged, so words on it may be missing.
       *[other] Page { $page } and others, { $n } in all, are only pictures or are damaged, so words on them may be missing.
    }
doubt-open-quote = A quotation mark on line { $line } seems not to be closed, so that its cell holds the lines below. Close it or remove it.
doubt-odd-entries = { $n } entries are unlike the rest, such as “{ $text }”. Check that they are not titles, examples or instructions.

limit-syllables = In this script each syllable or character is one letter, and only those in the list can be typed.
limit-vowel-signs = In this script each vowel sign is a letter of its own, and only the letters in the list can be typed.

layout-rows = a word and its clue on each line
layout-pairs = each clue below its word
layout-words = all words, with no clues
layout-groups = words under their categories
layout-side-by-side = lists side by side
