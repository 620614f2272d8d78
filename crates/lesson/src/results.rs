//! Pupils' results, which come back to the teacher as links. They are taken on trust.

use crate::{Assignment, LinkError, Report, stored, token};
use letrado_rules::{RecordError, Setup, one_line};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How one pupil did on one run.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// The [`Assignment::id`].
    pub(crate) assignment: String,
    pub(crate) title: String,
    /// The assignment's words, in the list's order.
    pub(crate) words: Vec<String>,
    pub(crate) run: u32,
    pub(crate) name: String,
    /// The points for each of the words.
    pub(crate) points: Vec<u32>,
}

impl Outcome {
    /// The most characters in a pupil's name.
    pub(crate) const MAX_NAME: usize = 40;

    /// Returns `None` if `name` is empty.
    pub(crate) fn new(list: &Assignment, run: u32, name: &str, points: Vec<u32>) -> Option<Self> {
        (!name.is_empty()).then(|| Self {
            assignment: list.id(),
            title: list.title.clone(),
            words: list.entries.iter().map(|entry| entry.word.clone()).collect(),
            run,
            name: name.into(),
            points,
        })
    }

    /// A link that delivers this result to the teacher's copy of Letrado, at `site`.
    pub fn link(&self, site: &str) -> String {
        token::link(site, &format!("r/{}", token::pack(&stored::write(self))))
    }

    /// Opens what follows `#r/` in a link.
    pub fn from_token(token: &str) -> Result<Self, LinkError> {
        let mut outcome: Self =
            stored::read(&token::unpack(token)?).map_err(|error| match error {
                RecordError::Newer => LinkError::Newer,
                _ => LinkError::Damaged,
            })?;
        outcome.name = one_line(&outcome.name, Self::MAX_NAME);
        outcome.title = one_line(&outcome.title, Assignment::MAX_TITLE);
        outcome.words = outcome.words.iter().map(|word| one_line(word, 120)).collect();
        let is_sound = outcome.assignment.len() == 16
            && outcome.assignment.bytes().all(|byte| byte.is_ascii_hexdigit())
            && !outcome.name.is_empty()
            && outcome.words.len() <= Assignment::MAX_WORDS
            && outcome.points.len() == outcome.words.len()
            && outcome.points.iter().all(|&points| points <= u32::from(*Setup::LIVES.end()));
        is_sound.then_some(outcome).ok_or(LinkError::Damaged)
    }
}

/// The results collected for one assignment. Each run appears once.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Results {
    /// The [`Assignment::id`].
    pub id: String,
    /// The list's title.
    pub title: String,
    words: Vec<String>,
    /// Each run's id, pupil's name and points, in the order that they arrived.
    runs: Vec<(u32, String, Vec<u32>)>,
}

/// A summary of what [`Results::collect`] found in a text.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Collected {
    /// How many results were new.
    pub added: usize,
    /// How many results had been collected before.
    pub known: usize,
    /// The error for each link that could not be opened.
    pub errors: Vec<LinkError>,
    /// The line of text before each link that failed, where there is one. In a chat, that line
    /// shows who sent the link.
    pub senders: Vec<String>,
    /// The ids of the results that the links belong to.
    pub ids: Vec<String>,
    /// How many links at the end of the text were past [`Results::MAX_LINKS`], and were not read.
    pub unread: usize,
}

impl Results {
    /// The most links that are read from one text.
    pub const MAX_LINKS: usize = 10_000;

    /// Adds to `all` every result that is linked in `text`, such as a whole chat.
    pub fn collect(text: &str, all: &mut Vec<Self>) -> Collected {
        let mut collected = Collected::default();
        let pieces = || text.split("#r/");
        for (before, token) in pieces().zip(pieces().skip(1)).take(Self::MAX_LINKS) {
            match Outcome::from_token(token)
                .and_then(|outcome| add(outcome, all, &mut collected.ids))
            {
                Ok(true) => collected.added += 1,
                Ok(false) => collected.known += 1,
                Err(error) => {
                    collected.errors.push(error);
                    collected.senders.extend(last_remark(before));
                }
            }
        }
        collected.unread = pieces().skip(1 + Self::MAX_LINKS).count();
        collected
    }

    /// Makes the teacher's report. A repeated name, from a namesake or a second try, gets a number.
    pub fn report(&self) -> Report {
        let mut namesakes = BTreeMap::new();
        let pupil = |(_, name, points): &(u32, String, Vec<u32>)| {
            let count = namesakes.entry(name.to_lowercase()).or_insert(0);
            *count += 1;
            let name = if *count == 1 { name.clone() } else { format!("{name} ({count})") };
            (name, points.iter().copied().map(Some).collect())
        };
        let words = self.words.iter().map(|word| (word.clone(), None)).collect();
        Report::new(words, self.runs.iter().map(pupil).collect())
    }

    /// The results as JSON, for storing.
    pub fn to_text(&self) -> String {
        stored::write(self)
    }

    /// Opens what [`Self::to_text`] made.
    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        stored::read(text)
    }
}

/// The last line of `text` before the address that ends it.
fn last_remark(text: &str) -> Option<String> {
    let (remarks, _address) = text.rsplit_once(char::is_whitespace)?;
    let line = remarks.trim_end().lines().last().filter(|line| line.contains(' '))?;
    Some(one_line(line, 60))
}

/// Adds a result to `all`, and returns whether it was new. A run counts once. If the same run
/// arrives under a second name, which may correct a typo or be a friend's, the teacher sees both.
fn add(outcome: Outcome, all: &mut Vec<Results>, ids: &mut Vec<String>) -> Result<bool, LinkError> {
    let Outcome { assignment: id, title, words, run, name, points } = outcome;
    let place = all.iter().position(|results| results.id == id).unwrap_or(all.len());
    if place == all.len() {
        all.push(Results { id: id.clone(), title, words, runs: Vec::new() });
    } else if all[place].words != words {
        return Err(LinkError::Damaged);
    }
    if !ids.contains(&id) {
        ids.push(id);
    }
    let Some((_, names, _)) = all[place].runs.iter_mut().find(|(other, ..)| *other == run) else {
        all[place].runs.push((run, name, points));
        return Ok(true);
    };
    if !format!(" / {names} / ").contains(&format!(" / {name} / ")) {
        *names = one_line(&format!("{names} / {name}"), 3 * Outcome::MAX_NAME);
    }
    Ok(false)
}
