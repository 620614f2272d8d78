//! Games in hand under the names that the page gave them in version 0.1.0: `termo.pt.daily`,
//! `termo.pt.archive`, `termo.pt.free` and `challenge`.
//!
//! Each is copied to its present name, and removed only once the copy is stored.

use crate::{
    event::Context,
    in_hand::InHand,
    saves::{Saves, kind_of},
    slots,
};
use letrado_rules::Game;

#[derive(Debug, Default)]
pub(crate) struct Renaming {
    /// The old names whose games were copied.
    adopted: Vec<String>,
}

impl Renaming {
    pub fn adopt_games(&mut self, saves: &mut Saves, context: &mut Context) {
        for (name, old) in saves.all(context) {
            if name.contains('.') {
                self.adopt(name, &kind_of(old.game.setup()), &old, saves, context);
            }
        }
        self.remove_adopted(saves, context);
    }

    /// Moves a challenge saved by 0.1.0 to its present name, `kind`. That name depends on the clue,
    /// which 0.1.0 did not store, so the first challenge opened with the same word takes the game.
    pub fn adopt_challenge(
        &mut self,
        kind: &str,
        dealt: &InHand,
        saves: &mut Saves,
        context: &mut Context,
    ) {
        let word = |game: &Game| (game.setup().mode, game.secrets().to_vec());
        for (name, mut old) in saves.all(context) {
            if slots::owner(&name) == "challenge" && word(&old.game) == word(&dealt.game) {
                old.screen.id = dealt.screen.id;
                self.adopt(name, kind, &old, saves, context);
            }
        }
    }

    pub fn remove_adopted(&mut self, saves: &mut Saves, context: &mut Context) {
        if saves.is_settled() {
            for name in std::mem::take(&mut self.adopted) {
                saves.write(&name, None, context);
            }
        }
    }

    fn adopt(
        &mut self,
        name: String,
        kind: &str,
        old: &InHand,
        saves: &mut Saves,
        context: &mut Context,
    ) {
        let is_copied = saves.find(kind, old, context).is_some_and(|copy| !old.is_ahead_of(&copy));
        if is_copied || saves.save(kind, old, context) {
            self.adopted.push(name);
        }
    }
}
