//! Which of the accepted guesses the coach may name.

use crate::Lists;
use std::collections::HashSet;

/// The guesses that advice may use besides the answers. Each variant holds a word list with one
/// spelling on each line, in lower case.
#[derive(Debug, Clone, Copy)]
pub enum Advisable<'a> {
    /// Every guess except these blocked words.
    AllBut(&'a str),
    /// Only these words, which most people know.
    Familiar(&'a str),
}

impl Advisable<'_> {
    /// Lets advice use every guess.
    pub const ALL: Self = Self::AllBut("");
}

impl Lists {
    /// Keeps all the answers, and only those other guesses that may be advised. The player's own
    /// guesses need not be among the words kept.
    pub fn advising(mut self, advisable: Advisable) -> Self {
        let (text, is_wanted) = match advisable {
            Advisable::AllBut(blocked) => (blocked, false),
            Advisable::Familiar(familiar) => (familiar, true),
        };
        let listed: HashSet<&str> = text.lines().collect();
        let count = self.others.len();
        self.others.retain(|word| listed.contains(&*word.spelling().to_lowercase()) == is_wanted);
        self.is_familiar |= is_wanted && self.others.len() < count;
        self
    }
}
