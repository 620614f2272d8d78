//! The one form that makes an assignment of a list, for whichever place it goes to.

use super::{OwnList, RowProblem};
use crate::{
    Activity, Assignment, Choices, ContestChoices, Entry, WorksheetKind, room::MAX_ROUNDS,
};
use letrado_rules::Random;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// A list of up to this many words is taken whole, unless the teacher asks for fewer. From a longer
/// list, this many are taken.
const USUAL_COUNT: usize = 20;
/// The most words that go along with an assignment because they have the clue of one of its words.
const MOST_SYNONYMS: usize = 100;
/// A choice of fewer words than this draws its wrong options from more of the list.
const ENOUGH_OPTIONS: usize = 10;

/// Where an assignment is done.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Place {
    /// The whole class plays at one screen.
    Projector,
    /// Pupils play in a room, each on a phone.
    Live,
    /// Pupils play from a link, in their own time.
    Homework,
    /// The words go on a worksheet.
    Paper,
    /// The list's owner plays on this device.
    Here,
}

impl Place {
    /// The activities that the place offers. Paper offers kinds of worksheet instead.
    fn activities(self) -> &'static [Activity] {
        use Activity::*;
        match self {
            Self::Projector | Self::Live => &[Hangman, Termo, Spelling, Choice, Cards],
            Self::Homework => &[Hangman, Termo, Spelling, Choice, Practice],
            Self::Here => &[Hangman, Termo, Spelling, Choice, Cards, Practice],
            Self::Paper => &[],
        }
    }
}

/// Which words are taken, when not all of them are.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Pick {
    /// Words drawn by the form's seed.
    #[default]
    Random,
    /// The first words of the list.
    First,
    /// The words that the teacher ticked.
    Ticked,
}

/// What the teacher chose for one use of a list. To make one, change fields of the default value.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct Form {
    /// The activity, and how it is played.
    pub choices: Choices,
    /// How many words to take, or `None` for the usual number.
    pub count: Option<usize>,
    /// Which words to take.
    pub pick: Pick,
    /// The ids of the rows that the teacher ticked.
    pub ticked: Vec<u32>,
    /// Decides which words are drawn.
    pub seed: u32,
    /// The id of the class that the results belong to.
    pub class: Option<String>,
    /// The projector's teams and clock.
    pub contest: ContestChoices,
    /// The seconds that a room allows for each word, or `None` for no limit.
    pub seconds: Option<usize>,
    /// Whether pupils in a live room go at their own pace.
    pub own_pace: bool,
    /// The kind of worksheet.
    pub sheet: WorksheetKind,
}

/// What a form makes of a list.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FormView {
    /// The activities to choose among.
    pub activities: Vec<Activity>,
    /// The id and the word of each row that the activity can use.
    pub usable: Vec<(u32, String)>,
    /// How many of the list's words early readers could have in this activity, and out of how many.
    pub pictured: (usize, usize),
    /// The ids of the rows that are taken.
    pub taken: Vec<u32>,
    /// The most words that can be taken.
    pub most: usize,
    /// Whether the teacher chooses the words. Practice on this device chooses its own.
    pub chooses_words: bool,
    /// The id of each row that the activity cannot use, with the reason.
    pub left_out: Vec<(u32, RowProblem)>,
    /// The assignment, unless no word is taken.
    pub assignment: Option<Assignment>,
}

impl OwnList {
    /// The form of a place, as it was last filled in.
    pub fn form(&self, place: Place) -> Form {
        let mut choices = self.choices;
        if !place.activities().contains(&choices.activity) {
            choices.activity = Activity::default();
        }
        self.forms.get(&place).cloned().unwrap_or(Form { choices, ..Form::default() })
    }

    /// The assignment that `form` makes of the list, with the words that it takes and leaves.
    pub fn assign(&self, place: Place, form: &Form) -> FormView {
        let choices = match place {
            // A worksheet can print any word, as cards can show any.
            Place::Paper => Choices { activity: Activity::Cards, ..form.choices },
            _ => form.choices,
        };
        let check = self.check(choices);
        let ids = Vec::from_iter(check.entries.iter().map(|&(id, _)| id));
        let most = ids.len().min(form.limit(place));
        let chooses_words = (place, choices.activity) != (Place::Here, Activity::Practice);
        let taken =
            if chooses_words { form.take(&ids, most, place) } else { ids.into_iter().collect() };
        let (asked, rest): (Vec<_>, Vec<_>) =
            check.entries.iter().partition(|(id, _)| taken.contains(id));
        let entries = asked.iter().map(|(_, entry)| entry.clone()).collect();
        let assignment = Assignment::new(&self.title, self.lang, entries, choices).ok();
        let rest = rest.into_iter().map(|(_, entry)| entry);
        let pictured = self.check(Choices { early_readers: true, ..choices });
        FormView {
            activities: place.activities().to_vec(),
            usable: check.entries.iter().map(|(id, entry)| (*id, entry.word.clone())).collect(),
            taken: asked.iter().map(|&&(id, _)| id).collect(),
            most,
            pictured: (pictured.entries.len(), self.entries().len()),
            chooses_words,
            assignment: assignment.map(|assignment| with_the_rest(assignment, rest)),
            left_out: check.problems,
        }
    }
}

impl Form {
    /// The most words that the place can take.
    fn limit(&self, place: Place) -> usize {
        match place {
            Place::Live | Place::Homework => MAX_ROUNDS,
            Place::Paper => self.sheet.most_words(),
            Place::Projector | Place::Here => Assignment::MAX_WORDS,
        }
    }

    /// Takes at most `most` of the rows that have these ids.
    fn take(&self, ids: &[u32], most: usize, place: Place) -> BTreeSet<u32> {
        let usual = match place {
            Place::Paper => self.sheet.usual_count(ids.len(), self.choices.early_readers),
            _ => USUAL_COUNT,
        };
        let count = self.count.unwrap_or(usual);
        let mut ids = ids.to_vec();
        match self.pick {
            Pick::Ticked => {
                let ticked = BTreeSet::from_iter(&self.ticked);
                return ids.into_iter().filter(|id| ticked.contains(id)).take(most).collect();
            }
            // Each row draws its own lot, so that editing one row does not change the other words.
            Pick::Random => ids.sort_by_cached_key(|&id| lot(self.seed, id)),
            Pick::First => {}
        }
        ids.into_iter().take(count.clamp(1, most.max(1))).collect()
    }
}

fn lot(seed: u32, id: u32) -> usize {
    Random::new(u64::from(seed) << 32 | u64::from(id)).below(u32::MAX as usize)
}

/// Adds those of the `rest` of the list that the activity has a use for. Typing needs the words
/// that have an asked word's clue or picture, so that typing one is no miss. A short choice needs more options.
fn with_the_rest<'a>(assignment: Assignment, rest: impl Iterator<Item = &'a Entry>) -> Assignment {
    let cues =
        |entry: &Entry| [Some(entry.clue_key()), entry.picture.clone()].into_iter().flatten();
    let asked = BTreeSet::from_iter(assignment.entries.iter().flat_map(cues));
    let is_synonym =
        |entry: &&Entry| cues(entry).any(|cue| !cue.is_empty() && asked.contains(&cue));
    let lacking = ENOUGH_OPTIONS.saturating_sub(assignment.entries.len());
    match assignment.choices.activity {
        Activity::Spelling | Activity::Practice => {
            assignment.with_unasked(rest.filter(is_synonym).take(MOST_SYNONYMS).cloned())
        }
        Activity::Choice => assignment.with_unasked(rest.take(lacking).cloned()),
        _ => assignment,
    }
}
