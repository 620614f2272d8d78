//! What the player does in the open game: moves, hints, the clue, and going on to another.

use crate::{
    Effect, Hint, Key, Notice, Place, Pressed, Solo, Step, daily,
    event::Context,
    in_hand::InHand,
    opening::Request,
    solo::{OpenGame, State},
};
use letrado_rules::{Game, Mode, Refusal, Word};

impl Solo {
    pub(crate) fn press(&mut self, key: &Key, context: &mut Context) {
        let Some(open) = self.in_play(context) else { return };
        let InHand { game, screen } = &mut open.in_hand;
        match screen.row.press(key, game.setup().lang, &open.keyboard, game.moves()) {
            Pressed::Edited => self.save(context),
            Pressed::Move { input } => self.make_move(&input, context),
            Pressed::Repeated => context.notify(Notice::Repeated),
            Pressed::Refused { refusal } => {
                context.notify(Notice::Refused { refusal, board: None })
            }
        }
    }

    pub(crate) fn make_move(&mut self, input: &str, context: &mut Context) {
        if !self.catch_up(context) {
            return;
        }
        let time = self.time_of_move(context.now);
        let State::Open(open) = &mut self.state else { return };
        let game = &mut open.in_hand.game;
        daily::archive_if_late(game, context.now);
        if let Err(refusal) = game.play(input, &self.languages.of(game.setup().lang).shelf, time) {
            return context.notify(Notice::Refused { refusal, board: board_meant(game, refusal) });
        }
        // Past midnight, "today" no longer names this game.
        if let Place::Daily { puzzle, .. } = &mut self.place
            && game.setup().puzzle != Some(context.now.today())
        {
            *puzzle = game.setup().puzzle;
        }
        open.in_hand.begin_turn();
        open.question = None;
        open.awaits_help = false;
        let is_over = open.in_hand.is_over();
        self.save(context);
        if is_over {
            self.take_stock(context);
        }
    }

    /// Shows the turn's next hint, each more revealing than the last. The first request of a turn
    /// asks the coach for all of them.
    pub(crate) fn ask_for_hint(&mut self, context: &mut Context) {
        let question = self.next_serial();
        let Some(open) = self.in_play(context).filter(|open| open.can_hint()) else { return };
        if !open.in_hand.screen.hints.is_empty() {
            self.take_hint(context);
        } else if open.question.is_none() {
            open.question = Some(question);
            let record = open.in_hand.game.to_record();
            context.effects.push(Effect::AskCoach { question, record });
        }
    }

    pub(crate) fn hear_coach(&mut self, question: u32, hints: Vec<Hint>, context: &mut Context) {
        let Some(open) = self.in_play(context).filter(|open| open.question == Some(question))
        else {
            return;
        };
        open.question = None;
        if open.in_hand.screen.hints.is_empty() {
            open.in_hand.screen.hints = hints;
        }
        self.take_hint(context);
    }

    fn take_hint(&mut self, context: &mut Context) {
        let State::Open(open) = &mut self.state else { return };
        let screen = &mut open.in_hand.screen;
        if screen.taken < screen.hints.len() {
            screen.taken += 1;
            open.in_hand.game.take_hint();
            self.save(context);
        }
    }

    /// The clue counts as one hint, however often it is asked for.
    pub(crate) fn take_clue(&mut self, context: &mut Context) {
        let meanings_as_clues = self.preferences.meanings_as_clues;
        let Some(open) = self.in_play(context) else { return };
        if open.clue(meanings_as_clues).is_none() {
            context.notify(Notice::NoClue);
        } else if !open.shows_clue() {
            open.in_hand.screen.clue = true;
            open.in_hand.game.take_hint();
            self.save(context);
        }
    }

    pub(crate) fn give_help(&mut self, context: &mut Context) {
        let Some(open) = self.in_play(context) else { return };
        open.awaits_help = true;
        self.give_awaited_help(context);
    }

    /// Gives the help that was asked for, unless a file that may hold the clue is still on its way.
    pub(crate) fn give_awaited_help(&mut self, context: &mut Context) {
        let State::Open(open) = &mut self.state else { return };
        let setup = open.in_hand.game.setup();
        let may_get_a_clue =
            setup.mode == Mode::Hangman && self.languages.of(setup.lang).awaits_clues();
        if may_get_a_clue || !std::mem::take(&mut open.awaits_help) {
            return;
        }
        if open.clue(self.preferences.meanings_as_clues).is_some() && !open.shows_clue() {
            self.take_clue(context);
        } else {
            self.ask_for_hint(context);
        }
    }

    pub(crate) fn new_word(&mut self, confirmed: bool, context: &mut Context) {
        self.catch_up(context);
        let State::Open(open) = &self.state else { return };
        let Some(kind) = open.kind.as_ref().filter(|_| open.is_free_play()) else { return };
        if open.in_hand.is_half_played() && !confirmed {
            return context.effects.push(Effect::ConfirmNewWord);
        }
        if !open.in_hand.is_over() {
            self.saves.discard(kind, &open.in_hand, context);
        }
        self.open(self.place.clone(), Request::afresh(), context);
    }

    pub(crate) fn take_step(&mut self, context: &mut Context) {
        let Some(open) = self.open_game() else { return };
        let Some(step) = self.step(open, context.now) else { return };
        let mode = open.in_hand.game.setup().mode;
        let lang = self.place.lang().filter(|&lang| lang != self.preferences.lang);
        let (place, request) = match step {
            Step::Again => (self.place.clone(), Request::afresh()),
            Step::Free => (Place::Free(mode), Request::default()),
            Step::Today => (Place::Daily { mode, puzzle: None, lang }, Request::default()),
            Step::Daily { mode } => (Place::Daily { mode, puzzle: None, lang }, Request::default()),
            Step::Yesterday => {
                (Place::Daily { mode, puzzle: context.now.yesterday(), lang }, Request::default())
            }
        };
        self.open(place, request, context);
    }

    /// The open game, caught up with other tabs, unless it is over.
    fn in_play(&mut self, context: &mut Context) -> Option<&mut OpenGame> {
        match (self.catch_up(context), &mut self.state) {
            (true, State::Open(open)) => Some(open),
            _ => None,
        }
    }

    pub(crate) fn save(&mut self, context: &mut Context) {
        let State::Open(open) = &mut self.state else { return };
        let Some(kind) = &open.kind else { return };
        let screen = &mut open.in_hand.screen;
        screen.touched = context.now.time.max(screen.touched.saturating_add(1));
        open.has_slot = self.saves.save(kind, &open.in_hand, context);
    }
}

/// The board, counted from 1, that a hard-mode refusal refers to when there are several. A guess
/// may honour any unsolved board, and a refusal describes the first of those.
fn board_meant(game: &Game, refusal: Refusal) -> Option<usize> {
    let is_hard_mode = matches!(refusal, Refusal::GreenMoved { .. } | Refusal::LetterUnused { .. });
    let is_unsolved = |secret: &Word| game.moves().iter().all(|guess| guess.key() != secret.key());
    let first = game.secrets().iter().position(is_unsolved)?;
    (is_hard_mode && game.secrets().len() > 1).then_some(first + 1)
}

impl OpenGame {
    /// A chosen secret gets no hints, because the coach needs the list that the secret came from.
    pub fn can_hint(&self) -> bool {
        !self.in_hand.is_over() && self.in_hand.game.setup().list.is_some()
    }

    pub fn is_free_play(&self) -> bool {
        self.follows_place() && self.in_hand.game.setup().puzzle.is_none()
    }

    pub fn shows_clue(&self) -> bool {
        self.challenge_clue.is_some() || self.in_hand.screen.clue
    }

    /// The clue, with the secret blanked out of it. An evil game has none, since its secret
    /// changes.
    pub fn clue(&self, meanings_as_clues: bool) -> Option<String> {
        let game = &self.in_hand.game;
        let secret = &game.secrets()[0];
        if let Some(clue) = &self.challenge_clue {
            return secret.clue(clue);
        }
        let takes_clue = game.setup().mode == Mode::Hangman && !game.setup().evil;
        let notes = self.word_notes.first().filter(|_| takes_clue)?;
        let meaning = notes.meaning.iter().filter(|_| meanings_as_clues);
        notes.own_clue.iter().chain(meaning).find_map(|text| secret.clue(text))
    }
}
