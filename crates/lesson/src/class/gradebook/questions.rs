//! The results that the teacher must say whose they are.

use super::{Placed, Score};
use crate::class::{
    Class, Pupil, PupilResult,
    names::{could_mean, is_misspelling, name_order},
};
use serde::Serialize;
use std::collections::BTreeSet;

/// A name that could mean more pupils than this gets no suggestion.
const MOST_LIKELY: usize = 3;

/// A question about a name on a result.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct NameQuestion {
    /// The name, as it was typed.
    pub name: String,
    /// The ids of the pupils whom it may mean.
    pub likely: Vec<u32>,
    /// The one result that the question is about. With none, it is about the name, and the answer
    /// is remembered.
    pub result: Option<QuestionedResult>,
}

/// A result under a name that several pupils go by, or a pupil's second result.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct QuestionedResult {
    /// The id of the assignment's results.
    pub assignment: String,
    /// The result.
    pub score: Score,
    /// For a second result, the id of the one that counts.
    pub first: Option<u32>,
}

/// The questions about all results that are in no pupil's row, sorted by name.
pub fn questions(class: &Class, placed: &[Placed]) -> Vec<NameQuestion> {
    let (mut questions, mut unknown) = (Vec::new(), BTreeSet::new());
    for assignment in placed {
        let strays = assignment.pupils.iter().filter(|(row, _)| *row >= class.pupils.len());
        for (_, result) in strays {
            let key = result.name.to_lowercase();
            if result.pupil.is_none() && unknown.contains(&key) {
                continue;
            }
            if let Some(question) = about_result(class, assignment, result) {
                questions.push(question);
            } else if unknown.insert(key) {
                // Suggestions take a pass over the roster, so a flood of names gets none.
                let pupils = if unknown.len() <= Class::MAX_PUPILS { &*class.pupils } else { &[] };
                let likely = likely_pupils(&result.name, pupils);
                questions.push(NameQuestion { name: result.name.clone(), likely, result: None });
            }
        }
    }
    questions.sort_by_cached_key(|question| name_order(&question.name));
    questions
}

/// The question about this one result, or `None` if no pupil goes by its name.
fn about_result(class: &Class, assignment: &Placed, result: &PupilResult) -> Option<NameQuestion> {
    let given = class.pupils.iter().position(|pupil| Some(pupil.id) == result.pupil);
    let rows = given.map_or_else(|| class.going_by(&result.name), |row| vec![row]);
    let counted = assignment.pupils.iter().find(|(row, _)| rows == [*row]);
    (!rows.is_empty()).then(|| NameQuestion {
        name: result.name.clone(),
        likely: rows.iter().map(|&row| class.pupils[row].id).collect(),
        result: Some(QuestionedResult {
            assignment: assignment.results.id.clone(),
            score: Score::of(result, assignment.results),
            first: counted.map(|(_, first)| first.id),
        }),
    })
}

fn likely_pupils(name: &str, pupils: &[Pupil]) -> Vec<u32> {
    let those = |fits: fn(&str, &str) -> bool| {
        Vec::from_iter(pupils.iter().filter(|pupil| fits(name, &pupil.name)).map(|pupil| pupil.id))
    };
    let likely = Some(those(could_mean)).filter(|likely| !likely.is_empty());
    let likely = likely.unwrap_or_else(|| those(is_misspelling));
    if likely.len() <= MOST_LIKELY { likely } else { Vec::new() }
}
