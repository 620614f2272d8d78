//! All that is needed only to open what an earlier release stored.

use crate::Picture;

/// A room's plan had no picture at first, and Hangman then always drew the gallows.
pub fn picture_of_a_plan_without_one() -> Picture {
    Picture::Gallows
}
