//! What the host asks for, and the rounds that are dealt from it.

use crate::{error::ApiError, limits};
use letrado_rules::{Dealer, Game, Language, List, Mode, Setup, SetupError, Shelf, Word};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Of a plan and of the events that follow it. Raised whenever an older release would misread them.
const VERSION: u32 = 1;

/// A request for a room.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewRoom {
    /// `hangman` or `termo`.
    #[schema(value_type = String)]
    mode: Mode,
    /// The language of the words, such as `pt`.
    #[schema(value_type = String)]
    lang: Language,
    /// The host's own words. With none, the bundled lists serve.
    #[serde(default)]
    words: Vec<Entry>,
    /// How many words to play. No word comes twice, so a short list gives fewer.
    rounds: usize,
    /// Hangman's lives, 7 by default.
    lives: Option<u8>,
    /// Whether players see each word's clue.
    #[serde(default)]
    clues: bool,
    /// Whether a grid takes any letters as a guess.
    #[serde(default)]
    any_word: bool,
    /// The time for each round.
    seconds: Option<usize>,
    /// Whether the host starts each round; if not, players go at their own pace.
    live: bool,
}

/// A word or phrase, and its clue.
#[derive(Deserialize, Serialize, ToSchema)]
pub struct Entry {
    pub word: String,
    pub clue: Option<String>,
}

/// Everything about a room that never changes.
#[derive(Serialize, Deserialize)]
pub struct Plan {
    version: u32,
    pub setup: Setup,
    pub rounds: Vec<Entry>,
    /// All of the host's words, one a line: they are guesses too, and choose the keyboard.
    list: String,
    pub clues: bool,
    pub seconds: Option<usize>,
    pub live: bool,
}

impl Plan {
    pub fn deal(request: NewRoom, seed: u64) -> Result<Self, ApiError> {
        let NewRoom { mode, lang, words, rounds, lives, clues, any_word, seconds, live } = request;
        let within = |field, value, (least, most)| match (least..=most).contains(&value) {
            true => Ok(()),
            false => Err(ApiError::OutOfRange { field, least, most }),
        };
        within("rounds", rounds, (1, limits::ROUNDS))?;
        within("words", words.len(), (0, limits::WORDS))?;
        seconds.map(|seconds| within("seconds", seconds, limits::SECONDS)).transpose()?;
        if mode.secrets() != 1 {
            return Err(ApiError::malformed("mode must be hangman or termo"));
        }

        let read = |entry: &Entry| {
            Word::new(&entry.word, lang)
                .map_err(|_| ApiError::BadWord { word: shortened(&entry.word, Word::MAX_SIZE) })
        };
        let own = words.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let mut setup = Setup::new(mode, lang);
        setup.lives = lives.unwrap_or(setup.lives);
        setup.any_word = any_word;
        setup.list = Some(if own.is_empty() { mode.daily_list() } else { List::Own });
        let list = own.iter().flat_map(|word| [word.spelling(), "\n"]).collect();
        let mut plan =
            Self { version: VERSION, setup, rounds: Vec::new(), list, clues, seconds, live };

        let (shelf, mut dealer) = (plan.shelf(), Dealer::new(seed));
        let mut dealt: Vec<Word> = Vec::new();
        while dealt.len() < rounds {
            let game =
                dealer.deal(&plan.setup, &shelf).map_err(|setup| ApiError::NoGame { setup })?;
            let secret = &game.secrets()[0];
            if dealt.iter().any(|word| word.key() == secret.key()) {
                break;
            }
            let own_clue = own
                .iter()
                .position(|word| word == secret)
                .and_then(|index| words[index].clue.as_deref());
            let clue = own_clue
                .filter(|clue| !clue.trim().is_empty())
                .or_else(|| letrado_words::meaning(secret));
            plan.rounds.push(Entry {
                word: secret.spelling().into(),
                clue: clue.map(|clue| shortened(clue, limits::CLUE)),
            });
            dealt.push(secret.clone());
        }
        Ok(plan)
    }

    pub fn shelf(&self) -> Shelf {
        let mut shelf = letrado_words::shelf(self.setup.lang);
        shelf.put(List::Own, self.list.clone());
        shelf
    }

    /// Each round's game, before its first move.
    pub fn games(&self) -> Result<Vec<Game>, SetupError> {
        let game = |round: &Entry| {
            let secret =
                Word::new(&round.word, self.setup.lang).map_err(|_| SetupError::NotAWord)?;
            Game::new(self.setup.clone(), vec![secret])
        };
        self.rounds.iter().map(game).collect()
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("strings and numbers always serialise")
    }

    pub fn from_json(text: &str) -> Result<Self, ApiError> {
        let plan = serde_json::from_str::<Self>(text).ok();
        plan.filter(|plan| plan.version == VERSION && plan.games().is_ok())
            .ok_or(ApiError::Unreadable)
    }
}

/// One line of at most `most` characters.
fn shortened(text: &str, most: usize) -> String {
    let mut chars = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut line: String = chars.by_ref().take(most).collect();
    line.extend(chars.next().map(|_| '…'));
    line
}
