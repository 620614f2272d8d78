### The games that are played line by line. Scripts compare the two English Hangman dialogues byte for byte.

dialogue-yes = y
dialogue-clue-offer = Type ? for a clue.
dialogue-decimal-mark = { "." }

gallows-welcome = Welcome to Hangman! Guess the word before your man gets hung!
gallows-secret = This is your secret word:
gallows-prompt = Guess a letter:{ " " }
gallows-not-letters = Only letters please!
gallows-several-letters = Only one letter at a time.
gallows-repeated-hit = You've tried this letter already. Choose a different one.
gallows-repeated-miss = You've tried this letter before and it's not there just trust me.
gallows-miss = No such letter! Try a different one.
gallows-won = Congratulations, you won!
gallows-after-win = Fancy playing one more time?
gallows-lost =
    You lost! You have reached the maximum number of incorrect guesses.
    The secret word was --> { $word } <--
gallows-after-loss = Why don't you try again? :)
gallows-again = To play press '1', to exit press '2':{ " " }
gallows-new-game = ---------------------------->>>  NEW GAME <<<----------------------------
gallows-goodbye = See you soon!

lives-welcome = Welcome to the Hangman Game!
lives-ask-size = Please choose a size of a word to be guessed [3 - 12, default any size]:{ "\u000A" }
lives-size-set = The word size is set to { $size }.
lives-any-size = A dictionary word of any size will be chosen.
lives-ask-lives = Please choose a number of lives [1 - 10, default 5]:{ "\u000A" }
lives-lives-set =
    { $n ->
        [one] You have { $n } lives.
       *[other] You have { $n } lives.
    }
lives-chosen = Letters chosen: { $letters }
lives-state = { $word }   lives: { $left } { $bar }
lives-prompt = Please choose a new letter >{ "\u000A" }
lives-hit = You guessed right!
lives-miss = You guessed wrong, you lost one life.
lives-repeated = You have already chosen this letter.
lives-won = Congratulations!!! You won! The word is { $word }!
lives-lost = You lost! The word is { $word }!
lives-again = Would you like to play again [Y/N]?{ "\u000A" }
lives-goodbye = Goodbye!

termo-welcome =
    { $n ->
        [one] Find the word of { $length } letters in { $attempts } attempts.
       *[other] Find the { $n } words of { $length } letters in { $attempts } attempts.
    }
termo-legend =
    { "[" } ] or G: right place. ( ) or Y: elsewhere. A dash: not in the word.
    Accents are filled in for you and are no clue.
termo-prompt = Attempt { $turn } of { $attempts }:{ " " }
termo-absent = out: { $letters }
termo-again = Play again? [Y/N]{ " " }
termo-goodbye = See you soon!
