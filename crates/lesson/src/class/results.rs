//! What the teacher keeps of one assignment: when and to whom she set it, and how each pupil did.

use super::{names::plain_name, outcome::checksum};
use crate::{
    Activity, Assignment, Choices, Entry, ListError, OwnList, earlier_versions, room::Report,
    stored,
};
use letrado_rules::{Language, RecordError};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 2;

/// The results of one assignment, whether they came as links or from a room.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Results {
    /// The [`Assignment::id`] of homework that was sent as a link, or a name made for a room.
    pub id: String,
    /// The list's title.
    pub title: String,
    /// The id of the class that the results belong to.
    pub class: Option<String>,
    /// The activity, if it is known.
    pub activity: Option<Activity>,
    /// The language of the words, if it is known.
    pub lang: Option<Language>,
    /// Whether it was played in class, and so was not homework.
    pub is_live: bool,
    /// When it was set or, failing that, when its first result came. All times are in milliseconds
    /// since 1970.
    pub time: Option<i64>,
    /// When the homework is due.
    pub due: Option<i64>,
    /// The words. They are empty texts if the homework was not sent from this browser, until a list
    /// with the same words is [found](Self::find_words).
    pub entries: Vec<Entry>,
    /// What those unknown words are found by.
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub(crate) checksum: Option<u32>,
    /// The homework's link without its site, from the `#` on.
    pub link: Option<String>,
    /// The room that the results come from.
    pub room: Option<HostedRoom>,
    /// Each pupil's result, in the order that they arrived.
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub(crate) pupils: Vec<PupilResult>,
}

/// What a list of assignments shows of each. The other fields are those of [`Results`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ResultsSummary<'a> {
    id: &'a str,
    title: &'a str,
    class: Option<&'a str>,
    activity: Option<Activity>,
    is_live: bool,
    time: Option<i64>,
    room: Option<&'a HostedRoom>,
    /// Whether the words are still unknown.
    lacks_words: bool,
    /// The id and the name of each result that the teacher has removed.
    removed: Vec<(u32, &'a str)>,
}

/// A room that this teacher hosts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct HostedRoom {
    /// The room's code.
    pub code: String,
    /// The host's token.
    pub token: String,
    /// When the server deletes the room.
    pub expires: i64,
    /// When its report was last fetched.
    pub fetched: Option<i64>,
    /// Whether play had ended by then.
    pub is_finished: bool,
}

/// One pupil's result.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PupilResult {
    /// The run's id, or the player's number in the room.
    pub id: u32,
    /// The name that the pupil gave.
    pub name: String,
    /// Other names that the same run was sent under later.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_names: Vec<String>,
    /// The points for each word: 0 for a miss, and `None` if it was not played.
    pub points: Vec<Option<u32>>,
    /// The id of the pupil that the teacher gave this very result to, whatever its name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pupil: Option<u32>,
    /// Whether the teacher removed it. It is kept, so that it does not come back with the next paste.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
}

/// One change to an assignment's results.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum ResultsEdit {
    /// Moves the results to the class with this id, or to none.
    Class(Option<String>),
    /// Removes the result with this id, or brings it back.
    Removed(u32, bool),
    /// Gives the result with the first id to the pupil with the second, or to whoever has its name.
    Give(u32, Option<u32>),
    /// Gives this pupil every result under this name that has not been given to anyone.
    Claim(u32, String),
    /// Takes the room's report in place of the last one.
    Report(#[cfg_attr(feature = "typescript", ts(type = "unknown"))] Report),
    /// Notes that the room was deleted, or found to be gone, at this time.
    RoomGone(i64),
    /// Notes what the server has said of the room.
    #[serde(rename_all = "camelCase")]
    #[expect(missing_docs, reason = "the fields are those of `Results`")]
    Room {
        room: Option<HostedRoom>,
        title: String,
        activity: Option<Activity>,
        lang: Option<Language>,
        is_live: bool,
        time: Option<i64>,
        due: Option<i64>,
    },
}

impl PupilResult {
    pub fn new(id: u32, name: String, points: Vec<Option<u32>>) -> Self {
        Self { id, name, other_names: Vec::new(), points, pupil: None, removed: false }
    }
}

impl Results {
    /// Results of which nothing is known yet.
    pub fn new(id: &str, title: &str) -> Self {
        Self { id: id.into(), title: title.into(), ..Self::default() }
    }

    /// The results, so far empty, of homework that is sent as a link at the time `now`.
    pub fn of_homework(assignment: &Assignment, now: i64) -> Result<Self, ListError> {
        Ok(Self {
            activity: Some(assignment.choices.activity),
            lang: Some(assignment.lang),
            time: Some(now),
            entries: assignment.entries.clone(),
            link: Some(assignment.link("")?),
            ..Self::new(&assignment.id(), &assignment.title)
        })
    }

    /// What a list of assignments shows.
    pub fn summary(&self) -> ResultsSummary<'_> {
        let removed = self.pupils.iter().filter(|result| result.removed);
        ResultsSummary {
            id: &self.id,
            title: &self.title,
            class: self.class.as_deref(),
            activity: self.activity,
            is_live: self.is_live,
            time: self.time,
            room: self.room.as_ref(),
            lacks_words: self.checksum.is_some(),
            removed: removed.map(|result| (result.id, &*result.name)).collect(),
        }
    }

    /// Makes a change.
    pub fn apply(&mut self, edit: ResultsEdit) {
        match edit {
            ResultsEdit::Class(class) => self.class = class,
            ResultsEdit::Removed(id, removed) => {
                self.result_mut(id).into_iter().for_each(|result| result.removed = removed);
            }
            ResultsEdit::Give(id, pupil) => {
                self.result_mut(id).into_iter().for_each(|result| result.pupil = pupil);
            }
            ResultsEdit::Claim(pupil, name) => {
                let has_name = |one: &&mut PupilResult| plain_name(&one.name) == plain_name(&name);
                for result in self.pupils.iter_mut().filter(has_name) {
                    result.pupil.get_or_insert(pupil);
                }
            }
            ResultsEdit::Report(report) => self.take_report(report),
            ResultsEdit::RoomGone(time) => {
                self.room.iter_mut().for_each(|room| room.expires = room.expires.min(time));
            }
            ResultsEdit::Room { room, title, activity, lang, is_live, time, due } => {
                let rest = std::mem::take(self);
                *self = Self { room, title, activity, lang, is_live, time, due, ..rest };
            }
        }
    }

    /// If the words are unknown, takes them from whichever of `lists` has exactly those words.
    pub fn find_words(&mut self, lists: &[OwnList]) {
        let Some(wanted) = self.checksum else { return };
        for list in lists {
            let activity = self.activity.unwrap_or_default();
            let usable = list.check(Choices { activity, ..Choices::default() }).entries;
            let entries = Vec::from_iter(usable.into_iter().map(|(_, entry)| entry));
            if checksum(&entries) == wanted && entries.len() == self.entries.len() {
                (self.entries, self.lang, self.checksum) = (entries, Some(list.lang), None);
                return;
            }
        }
    }

    /// Adds what another copy of these results has and this one lacks. Returns whether it had any.
    pub(crate) fn merge(&mut self, other: Self) -> bool {
        let before = self.clone();
        // Results that came as links before the backup was restored know nothing of their homework.
        if self.link.is_none() && self.room.is_none() && other.link.is_some() {
            let (pupils, class) = (std::mem::take(&mut self.pupils), self.class.take());
            *self = Self { pupils, class: class.or(other.class.clone()), ..other.clone() };
        }
        self.class = self.class.take().or(other.class);
        if self.entries.is_empty() {
            self.entries = other.entries;
        }
        for result in other.pupils {
            if self.result_mut(result.id).is_none() {
                self.pupils.push(result);
            }
        }
        *self != before
    }

    /// Whether the teacher decided otherwise in another copy of these results: their class, whose a
    /// result is, or whether it counts.
    pub(crate) fn contradicts(&self, other: &Self) -> bool {
        let differs = |one: &PupilResult| {
            let same = other.pupils.iter().find(|other| other.id == one.id);
            same.is_some_and(|other| (other.pupil, other.removed) != (one.pupil, one.removed))
        };
        let is_moved = self.class.is_some() && other.class.is_some() && self.class != other.class;
        is_moved || self.pupils.iter().any(differs)
    }

    /// The results as JSON, for storing.
    pub fn to_text(&self) -> String {
        stored::write(VERSION, self)
    }

    /// Opens what [`Self::to_text`] made.
    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        stored::read(VERSION, text).or_else(|error| earlier_versions::results(text).or(Err(error)))
    }

    pub(super) fn result_mut(&mut self, id: u32) -> Option<&mut PupilResult> {
        self.pupils.iter_mut().find(|result| result.id == id)
    }

    /// The room knows the names and the points, and the teacher's own changes are kept.
    fn take_report(&mut self, Report { words, pupils }: Report) {
        let entries =
            words.iter().map(|one| Entry::new(&one.word, one.clue.as_deref().unwrap_or("")));
        self.entries = entries.collect();
        let earlier = std::mem::take(&mut self.pupils);
        for player in pupils {
            let known = earlier.iter().find(|result| result.id == player.id);
            let (pupil, removed) = known.map_or((None, false), |one| (one.pupil, one.removed));
            // A phone that was silent for a whole live game says nothing of what its pupil knows.
            let is_absent = self.is_live && player.idle;
            let points = player.rounds.into_iter().map(|points| points.filter(|_| !is_absent));
            let result = PupilResult::new(player.id, player.name, points.collect());
            self.pupils.push(PupilResult { pupil, removed, ..result });
        }
        self.pupils.sort_by_key(|result| result.id);
    }
}
