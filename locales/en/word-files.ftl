### What was skipped, guessed or refused in a word file.

skip-title = a title above the words
skip-no-word = no word in the word column
skip-not-a-letter = “{ $character }” is not a letter or a punctuation mark
skip-too-long = longer than 60 characters
skip-duplicate = a duplicate of line { $line }
skip-inactive = marked inactive
skip-header = a header with no words below it
skip-remark = a remark on a word

file-io = The file could not be read.
file-too-large = The file holds more than 50 MB, unpacked.
file-too-many = The file has too many rows.
file-unsupported = This is not a word list. Save it as text in UTF-8, or as CSV, xlsx, ods or docx.
file-damaged = The file is damaged. Try saving it again.
file-empty = There are no words in the file.
file-no-words = No row has a word. Line { $line } is: { $text }
file-no-such = The file has no “{ $wanted }”.
file-anki = This is an Anki package or an export of cards. In Anki, choose File > Export, then “Notes in Plain Text (.txt)”, and use that file.
file-too-many-sheets = The file has more than 1,000 sheets or kinds of table. Save the words in a file of their own.
file-too-repetitive = The file repeats its sheets or cells too often. Save the words in a file of their own.
file-too-sparse = The cells are too far apart for an old Excel file. Save it as xlsx.

doubt-encoding = The file is in an old encoding, and was read as { $taken }. If letters look wrong, save it as UTF-8.
doubt-clue-column = The clues could be in any of these columns: { $others }. Column { $taken } was read. If that is wrong, put the header “Clue” over the right one.
doubt-first-row = Line { $line } ({ $text }) was taken for a word. If it is a title, remove it.
doubt-pairs = The lines were read as a word and its clue by turns.
doubt-lone-line = Line { $line } ({ $text }) was taken for a word with no clue. If it ends the clue above, join the two lines.
doubt-language = These words do not look like the chosen language.
doubt-no-pairs = Every line was taken for a word. If every second line is a clue, put an empty line after each pair.
doubt-joined-line = Line { $line } ({ $text }) was taken for the rest of the clue above it.
doubt-column = The words could be in any of these columns: { $others }. Column { $taken } was read. If that is wrong, put the header “Word” over the right one.
doubt-header = Line { $line } ({ $text }) was taken for a header. If it is a word, move it further down.
doubt-sheet = The sheet { $taken } was read, and not: { $others }. To play another, save it in a file of its own.

limit-syllables = In this script each syllable or character is one letter, and only those in the list can be typed.
limit-vowel-signs = In this script each vowel sign is a letter of its own, and only the letters in the list can be typed.
