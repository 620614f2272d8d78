//! What a front shows and offers once a game is over.

use crate::{Now, Place, Solo, solo::OpenGame};
use letrado_rules::{Category, Game, Mode, Setup, Status};
use serde::Serialize;

/// After this many games in one category, the history is worth backing up.
const WORTH_A_BACKUP: u32 = 5;

/// What is shown and offered once a game is over.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Ending {
    /// The attempts used, or Hangman's misses.
    pub score: u32,
    /// How well a won game went. A lost game has no praise.
    pub praise: Option<Praise>,
    /// The meaning of each secret that has one.
    pub meanings: Vec<Meaning>,
    /// After a puzzle that counts toward the streak, the streak as it now stands.
    pub streak: Option<u32>,
    /// Whether the game was an archive puzzle, which does not affect the streak.
    pub outside_streak: bool,
    /// Whether the game was today's puzzle, so that the next comes at midnight.
    pub next_at_midnight: bool,
    /// Whether the coach can review the game.
    pub can_review: bool,
    /// Whether the score in the share text counts misses, not attempts.
    pub counts_misses: bool,
    /// The address that gives a friend the same game.
    pub share_address: String,
    /// Whether the player has played enough to mind losing the history.
    pub worth_a_backup: bool,
}

/// How well a won game went, by how much of its attempts or lives it had to spare.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Praise {
    /// The player made at most a fifth of the mistakes that the game allows.
    Superb,
    /// The player made at most half of them.
    Great,
    /// The player made more than half of them, but not all.
    Good,
    /// One more mistake would have lost the game.
    Close,
}

/// What a secret means.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Meaning {
    /// The secret word, in capitals.
    pub word: String,
    /// The player's own clue, or else the bundled meaning.
    pub text: String,
    /// The code of a picture of what the bundled meaning says, if there is one.
    pub picture: Option<String>,
}

impl Solo {
    pub(crate) fn ending(&self, open: &OpenGame, now: Now) -> Ending {
        let game = &open.in_hand.game;
        let Setup { mode, lang, puzzle, archive, list, .. } = *game.setup();
        let category = Category::of(game.setup());
        let stats =
            self.finished.is_whole.then(|| self.history().stats_of(category, Some(now.today())));
        let place = match puzzle {
            Some(_) => Place::Daily { mode, puzzle, lang: Some(lang) },
            None if open.is_free_play() => Place::Free(mode),
            None => self.place.clone(),
        };
        Ending {
            score: game.tally().0,
            praise: (game.status() == Status::Won).then(|| praise(game)),
            meanings: meanings(open),
            streak: stats
                .as_ref()
                .filter(|_| puzzle.is_some() && !archive)
                .map(|s| s.current_streak),
            outside_streak: archive,
            next_at_midnight: puzzle == Some(now.today()),
            can_review: list.is_some(),
            counts_misses: mode == Mode::Hangman,
            share_address: place.address(),
            worth_a_backup: stats.is_some_and(|stats| stats.played >= WORTH_A_BACKUP),
        }
    }
}

fn praise(game: &Game) -> Praise {
    let (used, allowed) = game.tally();
    // On a grid, a mistake is a guess that solves no board. In Hangman, the last life must be kept.
    let (mistakes, most) = match game.secrets().len() as u32 {
        _ if game.setup().mode == Mode::Hangman => (used, allowed - 1),
        boards => (used.saturating_sub(boards), allowed - boards),
    };
    match mistakes {
        _ if 5 * mistakes <= most => Praise::Superb,
        _ if 2 * mistakes <= most => Praise::Great,
        _ if mistakes < most => Praise::Good,
        _ => Praise::Close,
    }
}

fn meanings(open: &OpenGame) -> Vec<Meaning> {
    let noted = open.in_hand.game.secrets().iter().zip(&open.word_notes);
    let meanings = noted.filter_map(|(word, notes)| {
        let text = notes.own_clue.clone().or(notes.meaning.clone())?;
        let picture = notes.picture.clone().filter(|_| notes.own_clue.is_none());
        Some(Meaning { word: word.with_article().capitals(), text, picture })
    });
    meanings.collect()
}
