//! The rounds that are dealt from a host's request.

use super::limits;
use super::{
    RoomError,
    request::{NewRoom, RoomMode, RoomWord},
};
use crate::{Assignment, Choices, Picture};
use letrado_rules::{Dealer, Game, Language, List, Mode, Setup, SetupError, Shelf, Word, one_line};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The first version of a plan to have spelling and due dates. A plan with neither takes the
/// version of its games' records, which is lower.
const WITH_SPELLING: u32 = 3;

/// Everything about a room that never changes.
#[derive(Serialize, Deserialize)]
pub struct Plan {
    /// The version of the plan and of the events that follow it.
    version: u32,
    #[serde(default)]
    pub(super) name: String,
    pub(super) created: Option<i64>,
    pub(super) setup: Setup,
    /// Whether players spell each word from its clue, instead of playing a game.
    #[serde(default)]
    pub(super) spelling: bool,
    pub(super) rounds: Vec<RoomWord>,
    /// All of the host's words, one to a line. They are also accepted as guesses, and they decide
    /// which keys the keyboard has.
    list: String,
    pub(super) clues: bool,
    pub(super) seconds: Option<usize>,
    pub(super) live: bool,
    /// The due date as it was first set.
    pub(super) due: Option<i64>,
    #[serde(default = "crate::earlier_versions::picture_of_a_plan_without_one")]
    pub(super) picture: Picture,
}

/// The bundled words of a room's language.
pub struct Bundled {
    /// The language's word lists.
    pub shelf: Shelf,
    /// Gives a word's meaning, which is its clue unless the host wrote one.
    pub meaning: fn(&Word) -> Option<&'static str>,
}

impl Plan {
    /// Draws the rounds that the host asks for. `life` runs from now to the room's expiry.
    pub fn deal(
        request: &NewRoom,
        bundled: Bundled,
        life: Range<i64>,
        seed: u64,
    ) -> Result<Self, RoomError> {
        check_limits(request, life.clone())?;
        let read = |entry: &RoomWord| {
            Word::new(&entry.word, request.lang)
                .map_err(|_| RoomError::BadWord { word: one_line(&entry.word, Word::MAX_SIZE) })
        };
        let own = request.words.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let spelling = request.mode == RoomMode::Spelling;
        let mut plan = Self {
            version: if spelling || request.due.is_some() { WITH_SPELLING } else { 1 },
            name: one_line(&request.name, Assignment::MAX_TITLE),
            created: Some(life.start),
            setup: setup_for(request),
            spelling,
            rounds: Vec::new(),
            list: own.iter().flat_map(|word| [word.spelling(), "\n"]).collect(),
            clues: request.clues || spelling,
            seconds: request.seconds,
            live: request.live,
            due: request.due,
            picture: request.picture,
        };
        let games = plan.games_for(request, &own, plan.shelf(bundled.shelf), seed);
        for game in games.map_err(|setup| RoomError::NoGame { setup })? {
            plan.add_round(&game, request, &own, bundled.meaning);
            if plan.rounds.len() == request.rounds {
                break;
            }
        }
        if plan.rounds.is_empty() { Err(RoomError::NoClues) } else { Ok(plan) }
    }

    /// The games that may become rounds, in their order. No word comes twice.
    fn games_for(
        &self,
        request: &NewRoom,
        own: &[Word],
        shelf: Shelf,
        seed: u64,
    ) -> Result<impl Iterator<Item = Game> + use<>, SetupError> {
        let (setup, mut dealer) = (self.setup.clone(), Dealer::new(seed));
        let mut first = Some(dealer.deal(&setup, &shelf)?);
        let is_in_order = request.in_order && !own.is_empty();
        let game = |word: &Word| Game::new(setup.clone(), vec![word.clone()]).ok();
        let mut in_order =
            Vec::from_iter(own.iter().filter(|_| is_in_order).filter_map(game)).into_iter();
        let mut seen = std::collections::BTreeSet::new();
        let mut is_new = move |game: &Game| seen.insert(game.secrets()[0].key().to_vec());
        Ok(std::iter::from_fn(move || match is_in_order {
            true => in_order.find(&mut is_new),
            // The dealer repeats a word only once it has dealt them all.
            false => first.take().or_else(|| dealer.deal(&setup, &shelf).ok()).filter(&mut is_new),
        }))
    }

    /// Adds a round for `game`. A spelling room skips a word that has no usable clue, because
    /// players would have nothing to spell it from.
    fn add_round(
        &mut self,
        game: &Game,
        request: &NewRoom,
        own: &[Word],
        meaning: fn(&Word) -> Option<&'static str>,
    ) {
        let word = game.secrets()[0].with_article();
        let place = own.iter().position(|other| *other == word);
        let clue = place.and_then(|place| request.words[place].clue.as_deref());
        let clue =
            clue.filter(|clue| !clue.trim().is_empty()).or_else(|| meaning(&game.secrets()[0]));
        let clue = clue.map(|clue| one_line(clue, Word::MAX_CLUE));
        if !self.spelling || clue.as_ref().is_some_and(|clue| word.clue(clue).is_some()) {
            self.rounds.push(RoomWord { word: word.spelling().into(), clue });
            self.version = self.version.max(game.version());
        }
    }

    /// The language of the words.
    pub fn language(&self) -> Language {
        self.setup.lang
    }

    /// How many rounds were dealt.
    pub fn rounds(&self) -> usize {
        self.rounds.len()
    }

    pub(super) fn mode(&self) -> RoomMode {
        match self.setup.mode {
            _ if self.spelling => RoomMode::Spelling,
            Mode::Hangman => RoomMode::Hangman,
            _ => RoomMode::Termo,
        }
    }

    /// The `bundled` shelf, with the host's words added.
    pub(super) fn shelf(&self, mut bundled: Shelf) -> Shelf {
        bundled.put(List::Own, self.list.clone());
        bundled
    }

    /// The rows of keys for a spelling room. They cover the whole list, so that they do not give
    /// away which accents a round's word has.
    pub(super) fn spelling_keys(&self, shelf: &Shelf) -> Vec<Vec<String>> {
        let Some(list) = self.spelling.then(|| shelf.secrets(&self.setup)).flatten() else {
            return Vec::new();
        };
        let entries = list.text().lines().map(|word| crate::Entry::new(word, "")).collect();
        let list = Assignment::new("", self.setup.lang, entries, Choices::default());
        list.map(|list| list.spelling_keys()).unwrap_or_default()
    }

    /// Each round's game, before its first move.
    pub(super) fn games(&self) -> Result<Vec<Game>, SetupError> {
        let version = self.version.min(*Game::VERSIONS.end());
        self.rounds.iter().map(|round| Game::as_of(version, &self.setup, &[&round.word])).collect()
    }

    /// The plan as it is stored.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("strings and numbers always serialise")
    }

    /// Opens a stored plan.
    pub fn from_json(text: &str) -> Result<Self, RoomError> {
        let plan = serde_json::from_str::<Self>(text).ok();
        let is_sound = |plan: &Self| plan.games().is_ok_and(|games| !games.is_empty());
        plan.filter(|plan| (1..=WITH_SPELLING).contains(&plan.version) && is_sound(plan))
            .ok_or(RoomError::Unreadable)
    }
}

fn check_limits(request: &NewRoom, life: Range<i64>) -> Result<(), RoomError> {
    let within = |field, value, (least, most)| match (least..=most).contains(&value) {
        true => Ok(()),
        false => Err(RoomError::OutOfRange { field, least, most }),
    };
    within("rounds", request.rounds, (1, limits::ROUNDS))?;
    within("words", request.words.len(), (0, limits::WORDS))?;
    request.seconds.map_or(Ok(()), |seconds| within("seconds", seconds, limits::SECONDS))?;
    request.due.map_or(Ok(()), |due| check_due(due, request.live, life))
}

pub fn check_due(due: i64, is_live: bool, life: Range<i64>) -> Result<(), RoomError> {
    (!is_live && life.contains(&due)).then_some(()).ok_or(RoomError::BadDue)
}

fn setup_for(request: &NewRoom) -> Setup {
    let mode = if request.mode == RoomMode::Termo { Mode::Termo } else { Mode::Hangman };
    let mut setup = Setup::new(mode, request.lang);
    setup.lives = request.lives.unwrap_or(setup.lives);
    setup.any_word = request.any_word;
    setup.list = Some(if request.words.is_empty() { mode.daily_list() } else { List::Own });
    setup
}
