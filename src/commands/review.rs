//! `letrado review`

use super::{
    effort::Effort,
    lists::{ListArgs, failure, print_json, shelf_of},
    score::letters,
};
use crate::{
    commands::{
        console::{note, say},
        failure::Usage,
    },
    store::{self, Player, Reviewer, Store},
    wording::{self, Messages},
};
use anyhow::{Context, Result};
use letrado_rules::{Game, Language, List, Mode, Setup, Status};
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
    let lang = args.lists.language();
    let answer = letters(answer, lang)?;
    let lists = args.lists.load(Some(answer.size()))?;

    let guesses = Vec::from_iter(args.played.iter().flat_map(|guess| letters(guess, lang)));
    args.lists.suggest_language(&Vec::from_iter(guesses.iter().chain([&answer])));

    // The rules say whether this is a game at all.
    let english = Messages::new(Language::ENGLISH);
    let mut setup = Setup::new(Mode::Termo, lang);
    setup.hard = args.hard;
    let shelf = shelf_of(&lists);
    let mut game =
        Game::new(setup, vec![answer]).map_err(|error| Usage(english.explain("setup", &error)))?;
    for guess in &args.played {
        let refused =
            |refusal| Usage(format!("'{guess}': {}", english.explain("refusal", &refusal)));
        game.play(guess, &shelf, 0).map_err(refused)?;
    }

    if game.status() == Status::Playing {
        let answer = game.secrets()[0].capitals();
        note(format_args!("The first word, {answer}, is the answer. No guess has reached it yet."));
    }

    let lists = args.lists.advisable(lists);
    let rules = Rules { hard: args.hard, attempts: game.tally().1 as usize };
    let review = args.effort.run(Effort::INTERACTIVE, |control| {
        letrado_solver::review(&lists, game.secrets(), game.moves(), rules, control)
    })?;
    let review = review.map_err(failure)?;
    if args.json {
        return print_json(&review);
    }
    Ok(say(wording::review::on_a_grid(&review, lang, &args.lists.messages()).join("\n"))?)
}

fn of_last_game(args: &Args) -> Result<()> {
    let (mut player, settings) = Player::with_history(Store::new(store::folder()));
    let messages = Messages::new(settings.interface());
    for trouble in player.store.take_troubles() {
        note(wording::files::trouble(&trouble, &messages));
    }
    let last = player.solo.history().latest(None).next();
    let advice = "no game has been finished yet; play one, or give an answer and its guesses";
    let game = Game::from_record(&last.context(advice)?.record)?;
    let lang = game.setup().lang;
    let own = args.lists.own_words(lang)?.map(|own| own.list());
    if game.setup().list == Some(List::Own) && own.is_none() {
        let advice = "the last game was on your own words; name their file with --answers";
        return Err(Usage(advice.into()).into());
    }
    let reviewer = Reviewer { own, is_familiar: args.lists.is_familiar() || !settings.every_word };
    let review = args.effort.run(Effort::INTERACTIVE, |control| reviewer.review(&game, control))?;
    match review.map_err(failure)? {
        GameReview::Grid(review) if args.json => print_json(&review),
        GameReview::Hangman(review) if args.json => print_json(&review),
        review => {
            say(wording::past_game(&game, &messages).join(" · "))?;
            Ok(say(wording::review::review(&review, lang, &messages).join("\n"))?)
        }
    }
}
