//! Which of the accepted guesses the coach may name.

use crate::Lists;
use letrado_rules::Word;
use std::collections::HashSet;

/// The guesses that advice may use besides the answers. Each list has one spelling on each line, in
/// lower case. The default lets advice use every guess.
#[derive(Debug, Clone, Copy, Default)]
pub struct Advisable<'a> {
    /// The words that most people know.
    pub familiar: &'a str,
    /// The words that the coach never names.
    pub blocked: &'a str,
    /// Whether advice keeps to the familiar words, for as long as one of them can be the secret.
    pub is_familiar_only: bool,
}

impl Lists {
    /// Keeps all the answers, and only those other guesses that may be advised. The player's own
    /// guesses need not be among the words kept.
    pub fn advising(mut self, advisable: Advisable) -> Self {
        let [familiar, blocked] = [advisable.familiar, advisable.blocked]
            .map(|text| HashSet::<&str>::from_iter(text.lines()));
        let mut rare: Vec<Word> = Vec::new();
        for word in std::mem::take(&mut self.others) {
            let spelling = word.spelling().to_lowercase();
            if familiar.contains(&*spelling) {
                self.others.push(word);
            } else if !blocked.contains(&*spelling) {
                rare.push(word);
            }
        }
        self.familiar = self.others.len();
        if advisable.is_familiar_only { &mut self.rare } else { &mut self.others }.extend(rare);
        self
    }

    /// The lists for a game from another site. That site has answers of its own, so every familiar
    /// word counts as one. Call it after [`Self::advising`], which says what words are familiar.
    pub fn for_another_site(mut self) -> Self {
        self.answers.extend(self.others.drain(..std::mem::take(&mut self.familiar)));
        self.is_elsewhere = true;
        self
    }
}
