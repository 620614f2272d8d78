### The coach: hints, reviews, and games from another site.

hint-button = Hint
hint-thinking = Thinking…
hint-remaining =
    { $n ->
        [one] Only { $n } word is still possible.
       *[other] { $n } words are still possible.
    }
hint-letter = Try the letter { $advice }: it is in { $amount } of the { $n } words.
hint-initial = Try a word that starts with { $advice }.
hint-proved = Best guess: { $advice } (proved).
hint-found = A good guess: { $advice }. There may be a better one.
hint-heuristic = A good guess: { $advice }. It is too early to be sure of the best.
hint-gamble = Nothing is sure to win. Your best bet: { $advice }.
hint-mean =
    { $n ->
        [one] From here it takes { $n } guess on average.
       *[other] From here it takes { $n } guesses on average.
    }
hint-hangman-proved = Best letter: { $advice } (proved). If you keep to the hints, your chance of winning is { $amount }%.
hint-hangman-found = A good letter: { $advice }. If you keep to the hints, your chance of winning is { $amount }%.
hint-unavailable = The hints could not be loaded. Check the connection.
hint-remaining-by-board = Words still possible on each board: { $advice }.
hint-certain = The word has the letter { $advice }.
hint-proved-familiar = Best guess: { $advice } (proved among familiar words).
hint-placed = Try a word with { $advice } in position { $amount }.
hint-widened = None of the likelier words fits, so less common ones are counted too.

review-title = Review
review-is-proved = Letrado checked every way to play on, so these comparisons are exact.
review-is-found = Early in the game there were too many ways to play on to check them all, so a still better guess may exist.
review-is-heuristic = Early in the game there were too many ways to play on to check them all. Turns marked ≈ are estimates, and the others are exact.
review-familiar = Where it can, Letrado suggests only words that most people know.
review-skill = Skill
review-luck = Luck
review-best = Letrado would have done no better.
review-slight = { $best } was better, but only by a hair.
review-lucky = You were lucky.
review-unlucky = You were unlucky.
review-line = How Letrado would have played
review-exact = Exact figures
review-details = See the words and the figures
review-in-guesses = Each turn, in guesses
review-guess = Guess
review-cost-heading = Cost
review-expected =
    { $n ->
        [one] Perfect play takes { $n } guess on average.
       *[other] Perfect play takes { $n } guesses on average.
    }
review-cost =
    { $n ->
        [one] Your choices added { $n } guess.
       *[other] Your choices added { $n } guesses.
    }
review-luck-good = Good luck saved { $n }.
review-luck-bad = Bad luck added { $n }.
review-method = Skill is 99 for the best guess, and 0 for one that wastes a turn. Luck says how many games in 100 would have gone worse after the same choices.
review-solves = { $best } would have solved board { $board }.
review-turn-cost =
    { $n ->
        [one] On average, this choice makes the game { $n } of a guess longer.
       *[other] On average, this choice makes the game { $n } guesses longer.
    }
review-board-solved = solved
review-line-unwon = Letrado would not have won this game.
review-boards-caption = Possible words, before and after
review-saved-heading = Saved by luck

figure-skill = skill
figure-luck = luck
figure-coach-guesses =
    { $n ->
        [one] guess by Letrado
       *[other] guesses by Letrado
    }
figure-coach-misses =
    { $n ->
        [one] miss by Letrado
       *[other] misses by Letrado
    }

verdict-best = Best
verdict-slight = Excellent
verdict-close = Good
verdict-fair = Fair
verdict-risky = Risky
verdict-costly = Costly
verdict-impossible = No chance
verdict-solved = Solved
verdict-unjudged = Not scored

summary-won = You { $skill }, { $luck } and { $standing }.
summary-lost = You { $skill } and { $luck }. The game was not won.
summary-skill =
    { $n ->
        [1] played well
        [-1] could have chosen better
       *[other] played fairly well
    }
summary-luck =
    { $n ->
        [1] were lucky
        [-1] were unlucky
       *[other] had average luck
    }
summary-standing =
    { $n ->
        [1] finished ahead of Letrado
        [-1] finished after Letrado
       *[other] drew with Letrado
    }

ignored-absent = You already knew that the word has no { $letter }.
ignored-elsewhere = You already knew that { $letter } is not in place { $place }.
ignored-placed = You already knew that { $letter } is in place { $place }.
ignored-unused = You already knew that the word has the letter { $letter }.

letter-best = The best choice: it was in { $contains } of the { $before } possible words.
letter-unlikely = { $best } was likelier: it was in { $bestContains } of the { $before } possible words, and { $letter } in only { $contains }.
letter-costly = { $best } gave a better chance of winning.
letter-impossible = No word that was left has the letter { $letter }. { $best } was better.
letter-odds = Chance of winning with the best play: { $odds }% before it, { $oddsAfter }% after.
letter-words =
    { $n ->
        [one] One possible word
       *[other] { $n } possible words
    }
letter-fatal = The game was lost on { $letter }: the chance of winning fell from { $odds }% to { $after }%.
letter-figures = Each letter
letter-letter = Letter
letter-held = Words with it
letter-chance = Chance of winning
letter-method = The chances are those of a player who knows the whole list. Skill is 99 for the best letter, and 0 for one that no possible word has. Luck says how many games in 100 would have had more misses.
letter-unproved = Early in the game there were too many ways to play on to check them all, so the first chances may be a little higher.
letter-only = Every word that was still possible has this letter.

coach-no-answers = The list has no answer that fits a grid: 3 to 12 letters, with no space or hyphen.
coach-lengths = The answers' lengths are: { $lengths }.
coach-length = Every word must have { $length } letters.
coach-too-large = The lists are too large: the search would need { $megabytes } MB.
coach-no-strategy = No strategy finds every answer within six guesses.
coach-game-over = That game is already over.
coach-stopped = The search was stopped before it found a strategy.
coach-grey-first = The marks conflict: { $guess } has a grey { $letter } before a yellow one, and the yellow always comes first.
coach-place = The marks conflict: { $guess } says that letter { $place } is { $letter }, and { $other } says that it is not.
coach-count = The marks conflict: { $guess } finds more of the letter { $letter } than { $other } allows.
coach-no-room = The marks conflict: no place is left for { $letters }.
coach-no-words = No word in the list fits the marks after { $guess }.
coach-not-a-word = “{ $text }” is not a word of { $length } letters.
coach-wrong-marks = If the answer is { $answer }, the colours of { $guess } are wrong.
coach-played-on = The game was over before { $guess }.
coach-no-answer = The guesses have run out. Type the answer to see the review.
coach-no-guess = Type your guesses too.
coach-boards = Letrado takes up to { $most } boards.
coach-too-few = { $boards } boards have these same colours, but fewer words fit them, and no two boards share a word.
coach-same-answer = Two boards cannot both be { $answer }.
coach-illegal = { $guess } was not allowed. { $cause } If your game was not in hard mode, turn that option off.
coach-missing-answer = Type the answer of board { $board } too, to see the review.

pattern-solved = The pattern has no hidden letter.
pattern-no-words = No word in the list fits that pattern and those misses.
pattern-shown-and-missed = { $letter } is both in the pattern and among the misses.

external-title = Game from another site
external-note = Playing Wordle or term.ooo? Type your guesses, and tap each letter until it has the colour that it got there. You get a hint in mid-game, and a review at the end.
external-guess = Guess { $n }
external-answer = The answer, if the game is over (no need for colours then)
external-ask = Analyse
external-clear = Clear
external-cleared = The game was cleared.
external-other-list = Any word that most people know counts as a possible answer.
external-mode = Game
external-answers = The answers, if the game is over (no need for colours then)
external-answer-on = Answer { $n }
external-boards-dropped = What did not fit this game was removed.

reason-won = That was the answer, though with { $best } a game like this usually ends sooner.
reason-sure-win = { $best } made sure of the win, and this guess did not.
reason-wins-more = No win was sure, but { $best } gave you a better chance.
reason-only-word = By then the answer could only be { $best }.
reason-known-board = Board { $board } could only be { $best }, and playing it at once gives free clues to the others.
reason-separates =
    { $n ->
        [0] { $best } told the possible words apart better.
        [1] { $best } told the possible words apart better: it tests the letter { $last }.
       *[other] { $best } told the possible words apart better: it tests { $letters } and { $last } at once.
    }
reason-possible = { $best } could have been the answer, and the colours had already ruled this guess out.
reason-unlisted = { $best } could have been the answer, and this guess is not one of the words that Letrado expected.
reason-likelier = { $best } had a better chance of solving a board straight away.
reason-later = { $best } would have left words that are easier to tell apart on the next turn.
reason-solved = That solved board { $board }, though with { $best } a game like this usually ends sooner.
reason-ignored = { $fact } { $best } was better.

measure-words = Words left, on average
measure-guesses = Guesses to the end, on average
measure-chance = Wins per 100 games

outcome-narrowed =
    { $n ->
        [one] Of { $before } words, one was left
       *[other] Of { $before } words, { $n } were left
    }
outcome-unchanged =
    { $n ->
        [one] Only one word was possible
       *[other] It ruled out none of the { $n } words
    }
outcome-widened =
    { $n ->
        [one] None of the likelier words was left, but one less common word was
       *[other] None of the likelier words was left, but { $n } less common ones were
    }
outcome-unknown = No word that Letrado knows fits these colours
outcome-known = It was the only word left
outcome-solved = { $before } words were possible, and you picked the right one
outcome-unexpected = You found a word that Letrado did not expect
outcome-plausible =
    { $n ->
        [one] It fitted the colours, so it was a fair try, but one likelier word was still left
       *[other] It fitted the colours, so it was a fair try, but { $n } likelier words were still left
    }
