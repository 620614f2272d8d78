### The coach: hints, reviews, and games from another site.

hint-button = Hint
hint-thinking = Thinking…
hint-remaining =
    { $n ->
        [one] Only { $n } word is still possible.
       *[other] { $n } words are still possible.
    }
hint-letter = Try the letter { $advice }: it is in { $amount } of { $n }.
hint-initial = Try a word that starts with { $advice }.
hint-proved = Best guess: { $advice } (proved).
hint-found = Best guess found in time: { $advice } (unproved).
hint-heuristic = A good guess: { $advice } (a heuristic, for several boards).
hint-gamble = Nothing is sure to win. Your best bet: { $advice }.
hint-mean = From here, { $n } guesses on average ({ $total } in total).
hint-hangman-proved = Best letter: { $advice }, with a { $amount }% chance to win (proved).
hint-hangman-found = Best letter found: { $advice }, with a { $amount }% chance to win.
hint-unavailable = The coach could not be loaded. Check the connection.
hint-remaining-by-board = Words still possible on each board: { $advice }.
hint-certain = The word has the letter { $advice }.
hint-proved-familiar = Best guess: { $advice } (proved among familiar words).

review-title = Review
review-is-proved = Every figure is proved.
review-is-found = The proof was too long to finish: the first turns show the best found.
review-is-heuristic = With several boards, the suggestions are a heuristic.
review-familiar = The best guesses are chosen among familiar words.
review-skill = Skill
review-luck = Luck
review-best = The best choice.
review-slight = All but perfect: { $best } was better by a hair.
review-close = A good guess. { $best } was a little better.
review-costly = { $best } was better.
review-risky = That was a risk: { $best } would have made sure of the win.
review-other = The hint would have been { $best }.
review-solved = That was the answer. On average, { $best } would finish sooner.
review-lucky = You were lucky.
review-unlucky = You were unlucky.
review-left =
    { $n ->
        [one] One word of { $before } was left
       *[other] { $n } of { $before } words were left
    }
review-groups =
    { $n ->
        [one] leaves all { $largest } together
       *[other] makes { $n } groups, the largest of { $largest }
    }
review-possible = it could be the answer
review-groups-note = Each bar is a group of words that would get the same colours; the blue one holds the answer. More and lower bars usually make a better guess. In a close call, what counts is whether it could be the answer, and how easily each group splits next.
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
review-cost = Your choices added { $n } to that.
review-luck-good = Good luck took off { $n }.
review-luck-bad = Bad luck added { $n }.
review-method = Skill is 99 for the best guess, and 0 for one that wastes a turn. Luck is 50 when the colours tell as much as could be expected.
review-none-gone =
    { $n ->
        [one] Only one word was possible
       *[other] It ruled out none of the { $n } words
    }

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
verdict-other = Fair
verdict-risky = Risky
verdict-costly = Costly
verdict-impossible = No chance
verdict-solved = Solved

summary-ahead = You finished ahead of Letrado.
summary-level = You drew with Letrado.
summary-behind = Letrado would have finished sooner.

ignored-absent = You already knew that the word has no { $letter }.
ignored-elsewhere = You already knew that { $letter } is not in place { $place }.
ignored-placed = You already knew that { $letter } is in place { $place }.
ignored-unused = You already knew that the word has the letter { $letter }.

letter-best = The best choice: it was in { $contains } of { $before }.
letter-unlikely = { $best } was likelier: it was in { $bestContains } of { $before }, and { $letter } in { $contains }.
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
letter-method = The odds are those of a player who knows the whole list. Skill is 99 for the best letter, and 0 for one that no word left has. Luck is 50 when you miss as often as could be expected.
letter-unproved = The first odds are those of the best play found, without a proof.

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
coach-unlisted = No answer in the list fits the marks after { $guess }. Other words that do: { $words }.
coach-no-words = No word in the list fits the marks after { $guess }.
coach-not-a-word = “{ $text }” is not a word of { $length } letters.
coach-wrong-marks = If the answer is { $answer }, the colours of { $guess } are wrong.
coach-played-on = The game was over before { $guess }.
coach-no-answer = The guesses have run out. Type the answer to see the review.
coach-no-guess = Type your guesses too.

pattern-solved = The pattern has no hidden letter.
pattern-no-words = No word in the list fits that pattern and those misses.
pattern-shown-and-missed = { $letter } is both in the pattern and among the misses.

external-title = Game from another site
external-note = Playing Wordle or term.ooo? Type your guesses, and tap each letter until it has the colour that it got there. You get a hint in mid-game, and a review at the end.
external-guess = Guess { $n }
external-answer = The answer, if the game is over (then the colours can wait)
external-ask = Analyse
external-clear = Clear
external-cleared = The game was cleared.
external-other-list = These words come from Letrado's list. The other site may have some more.
