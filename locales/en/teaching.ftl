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

drill-rules = Enter alone means "I don't know". Each answer is saved, so you can leave at any time.
drill-hide = Press Enter to hide it.
drill-pick = Type the number of one of the words.
drill-accents = Digits type accents:{ $keys }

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
paper-find-easy = Find the words. They run across and down.
paper-find-medium = Find the words. They run across, down and diagonally.
paper-find-hard = Find the words. They run in any direction, backwards too.
paper-fill-crossword = Write one letter in each square. Leave out spaces and hyphens.
paper-fill-gaps = Fill in the missing letters.
paper-cut = Cut out the cards, and find the pairs.
paper-across = Across
paper-down = Down
paper-left-out = Not on this sheet:
paper-none-fits = No word fits: a grid takes words of 2 to 24 letters.
paper-show = Show the worksheet
paper-no-place = These words found no place on this sheet: { $words }. Another layout may take them.

class-teams = Teams
class-as-one = The class as one
class-team = Team { $team }
class-everyone = Class
class-seconds = Time for a turn
class-early = Early readers
class-early-note = Keys in ABC order, and a picture as the clue where the word has one.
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
