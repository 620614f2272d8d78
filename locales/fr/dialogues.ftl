dialogue-yes = o
dialogue-clue-offer = Tapez ? pour voir l’indice.
dialogue-decimal-mark = ,

gallows-welcome = Bienvenue au Pendu ! Devinez le mot avant que le bonhomme soit pendu !
gallows-secret = Voici votre mot secret :
gallows-prompt = Proposez une lettre :{ " " }
gallows-not-letters = Seulement des lettres, s’il vous plaît !
gallows-several-letters = Une seule lettre à la fois.
gallows-repeated-hit = Vous avez déjà essayé cette lettre. Choisissez-en une autre.
gallows-repeated-miss = Vous avez déjà essayé cette lettre et elle n’y est pas, croyez-moi.
gallows-miss = Cette lettre n’y est pas ! Essayez-en une autre.
gallows-won = Bravo, vous avez gagné !
gallows-after-win = Encore une partie ?
gallows-lost =
    Perdu ! Vous avez atteint le nombre maximal d’erreurs.
    Le mot secret était --> { $word } <--
gallows-after-loss = Et si vous réessayiez ? :)
gallows-again = Pour jouer, tapez « 1 » ; pour quitter, tapez « 2 » :{ " " }
gallows-new-game = ------------------------->>> NOUVELLE PARTIE <<<-------------------------
gallows-goodbye = À bientôt !

lives-welcome = Bienvenue au jeu du Pendu !
lives-ask-size = Choisissez la longueur du mot [3 - 12, par défaut : au hasard] :{ "\u000A" }
lives-size-set = Le mot aura { $size } lettres.
lives-any-size = Un mot de n’importe quelle longueur sera choisi.
lives-ask-lives = Choisissez le nombre de vies [1 - 10, par défaut : 5] :{ "\u000A" }
lives-lives-set =
    { $n ->
        [one] Vous avez { $n } vie.
       *[other] Vous avez { $n } vies.
    }
lives-chosen = Lettres choisies : { $letters }
lives-state = { $word }   vies : { $left } { $bar }
lives-prompt = Choisissez une nouvelle lettre >{ "\u000A" }
lives-hit = Bien vu !
lives-miss = Raté, vous perdez une vie.
lives-repeated = Vous avez déjà choisi cette lettre.
lives-won = Bravo ! Vous avez gagné ! Le mot est { $word } !
lives-lost = Perdu ! Le mot est { $word } !
lives-again = Voulez-vous rejouer [O/N] ?{ "\u000A" }
lives-goodbye = Au revoir !

termo-welcome =
    { $n ->
        [one] Trouvez le mot de { $length } lettres en { $attempts } essais.
       *[other] Trouvez les { $n } mots de { $length } lettres en { $attempts } essais.
    }
termo-legend =
    { "[" } ] ou G : bonne place. ( ) ou Y : autre place. Tiret : pas dans le mot.
    Les accents s’ajoutent tout seuls et ne donnent aucun indice.
termo-prompt = Essai { $turn } sur { $attempts } :{ " " }
termo-absent = exclues : { $letters }
termo-again = Rejouer ? [O/N]{ " " }
termo-goodbye = À bientôt !
