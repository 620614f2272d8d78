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

use crate::{room::MAX_NICKNAME, stored};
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
    /// Notes that this pupil too has used another's alias, which from then on stands for neither.
    /// A name on the roster is never shared.
    Share(u32, String),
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
                self.add_alias(id, name);
            }
            ClassEdit::Share(id, name) => {
                if !self.pupils.iter().any(|pupil| plain_name(&pupil.name) == plain_name(&name)) {
                    self.add_alias(id, name);
                }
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
            for alias in aliases.into_iter().filter(|alias| before.going_by(alias).is_empty()) {
                self.add_alias(id, alias);
            }
        }
        *self != before
    }

    /// Whether another copy of the class has another name for it, or for one of its pupils.
    pub(crate) fn contradicts(&self, other: &Self) -> bool {
        let is_renamed = |pupil: &Pupil| {
            other.pupils.iter().any(|other| other.id == pupil.id && other.name != pupil.name)
        };
        self.name != other.name || self.pupils.iter().any(is_renamed)
    }

    /// The positions on the roster of the pupils who go by `name`. Capitals never matter, and
    /// accents only where they tell two pupils apart. A room's longest nickname may be a name cut short.
    pub(crate) fn going_by(&self, name: &str) -> Vec<usize> {
        let those = |is_meant: &dyn Fn(&String) -> bool| {
            let goes_by =
                |pupil: &Pupil| is_meant(&pupil.name) || pupil.aliases.iter().any(is_meant);
            Vec::from_iter((0..self.pupils.len()).filter(|&at| goes_by(&self.pupils[at])))
        };
        let (exact, plain) = (those(&|other| is_same(other, name)), plain_name(name));
        // The cut may have fallen after a space, which is then trimmed.
        let may_be_cut = (MAX_NICKNAME - 1..=MAX_NICKNAME).contains(&name.chars().count());
        let is_meant = |other: String| other == plain || (may_be_cut && other.starts_with(&plain));
        if exact.is_empty() { those(&|other| is_meant(plain_name(other))) } else { exact }
    }

    /// The position on the roster of the only pupil who goes by `name`.
    pub(crate) fn position_of(&self, name: &str) -> Option<usize> {
        <[usize; 1]>::try_from(self.going_by(name)).ok().map(|[position]| position)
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

    fn add_alias(&mut self, id: u32, name: String) {
        let lacks_it = |pupil: &&mut Pupil| {
            !pupil.aliases.iter().chain([&pupil.name]).any(|known| is_same(known, &name))
        };
        if let Some(pupil) = self.pupil_mut(id).filter(lacks_it) {
            pupil.aliases.push(name);
        }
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
