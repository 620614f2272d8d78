//! `letrado review`

use super::{
    effort::Effort,
    lists::{ListArgs, failure, print_json, shelf_of},
    score::letters,
    voice::{phrase, voice},
};
use crate::{
    commands::{
        console::{note, say},
        failure::Usage,
    },
    store::{self, Player, Reviewer, Store},
    wording,
};
use anyhow::{Context, Result};
use letrado_locales::msg;
use letrado_rules::{Game, List, Mode, Setup, Status, Word};
use letrado_solver::{GameReview, Rules};

#[derive(clap::Args)]
pub struct Args {
    /// The secret word, or one for each board parted by commas [default: the last game in your history]
    #[arg(requires = "played")]
    answer: Option<String>,

    /// The guesses, in order
    #[arg(value_name = "GUESS")]
    played: Vec<String>,

    /// The game was in hard mode
    #[arg(long, requires = "answer")]
    hard: bool,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    lists: ListArgs,

    #[command(flatten)]
    effort: Effort,
}

pub fn run(args: &Args) -> Result<()> {
    let Some(answer) = &args.answer else { return of_last_game(args) };
    let answers = Vec::from_iter(answer.split(',').map(str::trim));
    let grids = [Mode::Termo, Mode::Dueto, Mode::Quarteto];
    let mode = grids.into_iter().find(|mode| mode.secrets() == answers.len());
    let mode = mode.filter(|_| answers.len() == 1 || !answers.contains(&""));
    let mode = mode.ok_or_else(|| Usage(phrase(msg::ArgumentAnswerCount { text: answer })))?;
    let words = Vec::from_iter(args.played.iter().map(String::as_str).chain(answers.clone()));
    let flags = args.lists.for_guesses(&words);
    let lang = flags.language();
    let secrets = answers.iter().map(|text| letters(text, lang)).collect::<Result<Vec<_>, _>>()?;
    let lists = flags.load(Some(secrets[0].size()))?;
    let secrets = Vec::from_iter(secrets.iter().map(|secret| lists.spelled(secret).clone()));
    let is_repeated =
        |&secret: &&Word| secrets.iter().filter(|s| s.key() == secret.key()).count() > 1;
    if let Some(secret) = secrets.iter().find(is_repeated) {
        return Err(Usage(phrase(msg::CoachSameAnswer { answer: secret.capitals() })).into());
    }

    // Replaying the guesses through the rules checks that they make a legal game.
    let setup = Setup { hard: args.hard, any_word: flags.is_elsewhere(), ..Setup::new(mode, lang) };
    let shelf = shelf_of(&lists);
    let mut game = Game::new(setup, secrets).map_err(|error| Usage(phrase(&error)))?;
    for guess in &args.played {
        let refused = |refusal| {
            let cause = phrase(&refusal);
            Usage(phrase(msg::ArgumentRefused { text: guess, cause }))
        };
        game.play(guess, &shelf, 0).map_err(refused)?;
    }

    if game.status() == Status::Playing && mode == Mode::Termo {
        let answer = game.secrets()[0].capitals();
        note(phrase(msg::AdviceUnfinished { answer }));
    }

    let lists = flags.advised(lists);
    let rules = Rules { hard: args.hard, attempts: game.tally().1 as usize };
    let review = args.effort.run(None, |control| {
        letrado_solver::review(&lists, game.secrets(), game.moves(), rules, control)
    })?;
    let review = review.map_err(failure)?;
    if args.json {
        return print_json(&review);
    }
    say(wording::grid_review::lines(&review, lang, voice()).join("\n"))?;
    let is_listed = |secret: &Word| lists.answers().iter().any(|word| word.key() == secret.key());
    if flags.has_bundled_answers() && !game.secrets().iter().all(is_listed) {
        note(phrase(msg::AdviceElsewhere));
    }
    Ok(())
}

fn of_last_game(args: &Args) -> Result<()> {
    if args.lists.is_elsewhere() {
        return Err(Usage(phrase(msg::AdviceElsewhereGame)).into());
    }
    let (mut player, settings) = Player::with_history(Store::new(store::folder()));
    for trouble in player.store.take_troubles() {
        note(wording::files::trouble(&trouble, voice()));
    }
    let last = player.solo.history().latest(None).next();
    let advice = phrase(msg::AdviceNoGame);
    let game = Game::from_record(&last.context(advice)?.record)?;
    let lang = game.setup().lang;
    let own = args.lists.own_words(lang)?.map(|own| own.list());
    if game.setup().list == Some(List::Own) && own.is_none() {
        return Err(Usage(phrase(msg::AdviceOwnWords)).into());
    }
    let is_familiar = args.lists.wants_familiar().unwrap_or(!settings.every_word);
    let reviewer = Reviewer { own, is_familiar };
    let review = args.effort.run(None, |control| reviewer.review(&game, control))?;
    match review.map_err(failure)? {
        GameReview::Grid(review) if args.json => print_json(&review),
        GameReview::Hangman(review) if args.json => print_json(&review),
        review => {
            say(wording::past_game(&game, voice()).join(" · "))?;
            Ok(say(wording::review::review(&review, lang, voice()).join("\n"))?)
        }
    }
}
