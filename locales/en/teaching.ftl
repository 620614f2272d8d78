### Practice, worksheets, and a contest of the whole class.

practice-title = Practice
practice-new =
    { $n ->
        [one] new
       *[other] new
    }
practice-learning = being learned
practice-known =
    { $n ->
        [one] known
       *[other] known
    }
practice-due =
    { $n ->
        [one] { $n } word is due today.
       *[other] { $n } words are due today.
    }
practice-wait =
    { $n ->
        [one] The next review is tomorrow.
       *[other] The next review is in { $n } days.
    }
practice-choose = Which word is it?
practice-order = Put it in order.
practice-spell = Spell it, accents and all.
practice-look = Look well at this word.
practice-hide = Hide it
practice-just-seen = The word that you just saw
practice-listen = Listen
practice-mute = I can't listen now
practice-answer = Your answer
practice-check = Check
practice-give-up = I don't know
practice-next = Continue
practice-right = Right!
practice-accent = Nearly: look at the accents.
practice-near = Nearly!
practice-wrong = The word is:
practice-typed = yours
practice-wanted = right
practice-changed = it is { $wanted }, not { $typed }
practice-missing = { $wanted } is missing
practice-extra = { $typed } is extra
practice-progress = { $n } of { $total } words spelled
practice-score = Spelled at the first try: { $n } of { $total }.
practice-more = Practise more
practice-go-on = Go on: { $done } of { $total } done
practice-leave = Leave
practice-meet = A new word

drill-rules = Enter twice means "I don't know". Each answer is saved, so you can leave at any time.
drill-hide = Press Enter to hide it.
drill-pick = Type the number of one of the words.
drill-accents = Digits type accents:{ $keys }
drill-again = Type your answer, or press Enter again if you don't know.

paper-wordsearch = Word search
paper-crossword = Crossword
paper-gaps = Missing letters
paper-cards = Cards
paper-level = Level
paper-easy = Easy: → ↓
paper-medium = Medium: diagonals too
paper-hard = Hard: backwards too
paper-another = Another layout
paper-print = Print
paper-name = Name:
paper-date = Date:
paper-key = Answers
paper-find-easy = They run across and down.
paper-find-medium = They run across, down and diagonally.
paper-find-hard = They run in any direction, backwards too.
paper-fill-crossword = Write one letter in each square.
paper-fill-gaps = Fill in the missing letters.
paper-cut = Cut out the cards, and find the pairs.
paper-across = Across
paper-down = Down
paper-left-out = Not on this sheet:
paper-none-fits = No word fits: a grid takes words of 2 to 24 letters.
paper-show = Show the worksheet
paper-no-place = These words found no place on this sheet: { $words }. Another layout may take them.
paper-syllables = Missing syllables
paper-test = Test
paper-bingo = Bingo
paper-version = Version
paper-caller = Caller's sheet
paper-credit = Pictures: OpenMoji (openmoji.org), CC BY-SA 4.0
paper-word-bank = Word bank:
paper-scrambled = Scrambled letters:
paper-dictation = Dictation
paper-find = Find the words.
paper-fill-syllabic = Write one syllable in each square.
paper-no-spaces = Spaces and hyphens take no square.
paper-no-articles = Leave out the article that a word starts with.
paper-with-articles = Write the articles too.
paper-with-accents = Accents count.
paper-fill-syllables = Fill in the missing syllable.
paper-fill-words = Complete the words.
paper-write = Write each word on its line.
paper-call = Call a word or read its clue, in any order, and tick it.
paper-win = The first to fill a card wins.
paper-too-few = Bingo needs at least 5 words.
paper-missing = What is missing
paper-missing-letters = Letters
paper-missing-syllables = Syllables
paper-pupils = Cards
paper-pupils-count =
    { $n ->
        [one] { $n } card
       *[other] { $n } cards
    }
paper-no-pictures = The pictures could not be loaded, so the sheet has none. Check the connection, and reload.

class-teams = Teams
class-as-one = The class as one
class-team = Team { $team }
class-everyone = Class
class-seconds = Time for a turn
class-early = Early readers
class-early-note = Only words with pictures, easiest first, in capitals.
class-turn = Team { $team }'s turn
class-out = out of this word
class-risk = Risk the word
class-risk-word = The whole word
class-risk-note = If it is right, the team gets every hidden letter. If not, it is out until the next word.
class-risk-alone = If it is wrong, the word is lost.
class-reveal = Reveal
class-skip = Skip
class-finish = End
class-full-screen = Full screen
class-clock = Start or stop the clock
class-points =
    { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
class-winner = Team { $teams } wins!
class-tie = A tie between teams { $teams }!
class-found = Words found: { $n } of { $total }
class-back = Back to the game
class-word-was = The word was { $words }.
class-last-scores = See the last game's scores
class-revised = Your changes will apply from the current word on. The teams that stay keep their points.
class-unrevised = The activity, the lives or the language have changed, so going on plays the game as it was. To play with the changes, start over.

news-scored = { $who }: +{ $n }
news-solved = { $who } got it! +{ $n }
news-wrong-risk = It is not { $word }!
news-time-up = Time is up!

learn-due =
    { $n ->
        [one] { $n } to review
       *[other] { $n } to review
    }
learn-review-of = Review · { $language }
learn-themes = Themes
learn-back = Back to the themes
learn-review =
    { $n ->
        [one] Review { $n } word in { $language }
       *[other] Review { $n } words in { $language }
    }
learn-clues-in = Clues in
learn-by-translations = Each word's clue is its translation.
learn-by-meanings = Each word's clue is its meaning.

picture-of-word = The word's picture
picture-column = Picture
picture-for = A picture for “{ $name }”
picture-add = Choose a picture for { $name }
picture-change = Change the picture of { $name }
picture-search = Search, in any of the four languages
picture-remove = No picture
picture-none-found = No picture has that name. Try another word.
picture-not-loaded = The picture has not loaded yet.

form-pictured =
    { $n ->
        [one] That leaves { $n } of { $total }.
       *[other] That leaves { $n } of { $total }.
    }
form-written-clues = Show the written clues too
form-no-pictures = No word with a picture suits this activity. Go back to the list, and choose pictures there.

pick-easiest = Easiest

left-out-no-picture = there is no picture, which early readers need

lists-divided = The word is “{ $text }”, divided into syllables.
lists-keep-hyphens = The hyphens are part of the word
lists-typing-help = Type ca-va-lo to divide a word into syllables, or colour/color to accept two spellings.

activity-early-spelling = See the picture, and put its word's syllables in order.
activity-early-choice = See the picture, and choose its word among four.
