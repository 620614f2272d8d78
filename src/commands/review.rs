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
use letrado_rules::{Game, List, Mode, Setup, Status};
use letrado_solver::{GameReview, Rules};

#[derive(clap::Args)]
pub struct Args {
    /// The secret word [default: the last game in your history]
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
    let words = Vec::from_iter(args.played.iter().chain([answer]).map(String::as_str));
    let flags = args.lists.for_guesses(&words);
    let lang = flags.language();
    let answer = letters(answer, lang)?;
    let lists = flags.load(Some(answer.size()))?;

    // Replaying the guesses through the rules checks that they make a legal game.
    let setup = Setup { hard: args.hard, ..Setup::new(Mode::Termo, lang) };
    let shelf = shelf_of(&lists);
    let mut game = Game::new(setup, vec![answer]).map_err(|error| Usage(phrase(&error)))?;
    for guess in &args.played {
        let refused = |refusal| {
            let cause = phrase(&refusal);
            Usage(phrase(msg::ArgumentRefused { text: guess, cause }))
        };
        game.play(guess, &shelf, 0).map_err(refused)?;
    }

    if game.status() == Status::Playing {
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
    Ok(say(wording::review::on_a_grid(&review, lang, voice()).join("\n"))?)
}

fn of_last_game(args: &Args) -> Result<()> {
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
