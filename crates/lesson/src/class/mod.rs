//! A class and its results. A class is a name and a roster, which no link or room ever carries.

mod collect;
mod gradebook;
mod names;
mod outcome;
mod results;
mod roster;

pub use collect::Collected;
pub use gradebook::Gradebook;
pub(crate) use names::name_order;
pub use outcome::Outcome;
pub(crate) use results::PupilResult;
pub use results::{HostedRoom, Results, ResultsEdit, ResultsSummary};
pub use roster::Roster;

use crate::stored;
use letrado_rules::{RecordError, one_line};
use names::plain_name;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

/// A teacher's class.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Class {
    /// Identifies the class, and is unique across devices.
    pub id: String,
    /// The class's name.
    pub name: String,
    /// The roster, in the teacher's order.
    pub pupils: Vec<Pupil>,
}

/// A pupil on a roster.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Pupil {
    /// Identifies the pupil within the class.
    pub id: u32,
    /// The name on the roster.
    pub name: String,
    /// Other names that the teacher has matched to this pupil.
    pub aliases: Vec<String>,
}

/// One change to a class.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum ClassEdit {
    /// Renames the class.
    Name(String),
    /// Adds a pupil with this id, which should be random, and this name.
    Add(u32, String),
    /// Renames a pupil. The old name stays as an alias, so that its results stay with the pupil.
    Rename(u32, String),
    /// Takes a pupil off the roster. Their results are kept, under the names that they came with.
    Remove(u32),
    /// Remembers that results under this name are this pupil's.
    Match(u32, String),
    /// Forgets an alias.
    Unmatch(String),
}

/// Why a roster cannot be changed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each message describes its variant")]
pub enum RosterError {
    #[error("two pupils would be called {name}, so their results could not be told apart")]
    SameName { name: String },
    #[error("a pupil needs a name")]
    NoName,
    #[error("a class may have {most} pupils")]
    TooMany { most: usize },
}

impl Class {
    /// The most pupils in a class.
    pub const MAX_PUPILS: usize = 200;
    /// The most characters in the name of a class or of a pupil on its roster.
    pub(crate) const MAX_NAME: usize = 80;

    /// A class with no name and no pupils.
    pub fn new(id: &str) -> Self {
        Self { id: id.into(), name: String::new(), pupils: Vec::new() }
    }

    /// Makes a change, unless it is refused.
    pub fn apply(&mut self, edit: ClassEdit) -> Result<(), RosterError> {
        match edit {
            ClassEdit::Name(name) => self.name = one_line(&name, Self::MAX_NAME),
            ClassEdit::Add(id, name) => {
                let name = self.free_name(&name, id)?;
                if self.pupils.len() >= Self::MAX_PUPILS {
                    return Err(RosterError::TooMany { most: Self::MAX_PUPILS });
                }
                self.forget_alias(&name);
                self.pupils.push(Pupil { id, name, aliases: Vec::new() });
            }
            ClassEdit::Rename(id, name) => {
                let name = self.free_name(&name, id)?;
                self.forget_alias(&name);
                if let Some(pupil) = self.pupil_mut(id) {
                    let old = std::mem::replace(&mut pupil.name, name);
                    pupil.aliases.extend(Some(old).filter(|old| !is_same(old, &pupil.name)));
                }
            }
            ClassEdit::Remove(id) => self.pupils.retain(|pupil| pupil.id != id),
            ClassEdit::Match(id, name) => {
                self.forget_alias(&name);
                self.pupil_mut(id).into_iter().for_each(|pupil| pupil.aliases.push(name.clone()));
            }
            ClassEdit::Unmatch(name) => self.forget_alias(&name),
        }
        Ok(())
    }

    /// Adds the pupils and the aliases of another copy of the class, where this one lacks them.
    /// Returns whether it lacked any.
    pub(crate) fn merge(&mut self, other: Self) -> bool {
        let before = self.clone();
        for Pupil { id, name, aliases } in other.pupils {
            if self.pupil_mut(id).is_none() {
                // The pupil is refused if the roster has that name already, or is full.
                _ = self.apply(ClassEdit::Add(id, name));
            }
            let unknown = aliases.into_iter().filter(|alias| self.position_of(alias).is_none());
            for alias in Vec::from_iter(unknown) {
                _ = self.apply(ClassEdit::Match(id, alias));
            }
        }
        *self != before
    }

    /// The position on the roster of the pupil who goes by `name`. Capitals never matter, and
    /// accents only where they tell two pupils apart.
    pub(crate) fn position_of(&self, name: &str) -> Option<usize> {
        let plain = plain_name(name);
        let only = |is_meant: &dyn Fn(&String) -> bool| {
            let goes_by =
                |pupil: &Pupil| is_meant(&pupil.name) || pupil.aliases.iter().any(is_meant);
            let mut found = (0..self.pupils.len()).filter(|&at| goes_by(&self.pupils[at]));
            found.next().filter(|_| found.next().is_none())
        };
        only(&|other| is_same(other, name)).or_else(|| only(&|other| plain_name(other) == plain))
    }

    /// The class as JSON, for storing.
    pub fn to_text(&self) -> String {
        stored::write(VERSION, self)
    }

    /// Opens what [`Self::to_text`] made.
    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        stored::read(VERSION, text)
    }

    /// Tidies a name for the pupil with this id, unless another pupil has it.
    fn free_name(&self, typed: &str, id: u32) -> Result<String, RosterError> {
        let name = one_line(typed, Self::MAX_NAME);
        match self.pupils.iter().any(|pupil| pupil.id != id && is_same(&pupil.name, &name)) {
            _ if name.is_empty() => Err(RosterError::NoName),
            true => Err(RosterError::SameName { name }),
            false => Ok(name),
        }
    }

    fn pupil_mut(&mut self, id: u32) -> Option<&mut Pupil> {
        self.pupils.iter_mut().find(|pupil| pupil.id == id)
    }

    fn forget_alias(&mut self, name: &str) {
        for pupil in &mut self.pupils {
            pupil.aliases.retain(|alias| !is_same(alias, name));
        }
    }
}

fn is_same(name: &str, other: &str) -> bool {
    name.to_lowercase() == other.to_lowercase()
}
