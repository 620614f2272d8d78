//! `letrado review`

use super::{
    effort::Effort,
    lists::{ListArgs, failure, print_json},
    score::letters,
};
use crate::{commands::console::say, commands::failure::Usage, wording::Messages, wording::advice};
use anyhow::Result;
use letrado_rules::{Game, Language, Mode, Setup, Shelf};
use letrado_solver::Rules;

#[derive(clap::Args)]
pub struct Args {
    /// The secret word
    answer: String,

    /// The guesses, in order
    #[arg(value_name = "GUESS", required = true)]
    played: Vec<String>,

    /// The game was in hard mode
    #[arg(long)]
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
    let lang = args.lists.language();
    let answer = letters(&args.answer, lang)?;
    let lists = args.lists.load(Some(answer.size()))?;

    // The rules say whether this is a game at all.
    let english = Messages::new(Language::ENGLISH);
    let mut setup = Setup::new(Mode::Termo, lang);
    setup.hard = args.hard;
    let mut shelf = Shelf::new(lang);
    shelf.put(
        letrado_rules::List::Own,
        lists.words().flat_map(|word| [word.spelling(), "\n"]).collect::<String>(),
    );
    let mut game =
        Game::new(setup, vec![answer]).map_err(|error| Usage(english.explain("setup", &error)))?;
    for guess in &args.played {
        let refused =
            |refusal| Usage(format!("'{guess}': {}", english.explain("refusal", &refusal)));
        game.play(guess, &shelf, 0).map_err(refused)?;
    }

    let rules = Rules { hard: args.hard, attempts: game.tally().1 as usize };
    let review = args.effort.run(Effort::INTERACTIVE, |control| {
        letrado_solver::review(&lists, game.secrets(), game.moves(), rules, control)
    })?;
    let review = review.map_err(failure)?;
    if args.json {
        return print_json(&review);
    }
    Ok(say(advice::review(&review, lang, &Messages::new(lang)).join("\n"))?)
}
