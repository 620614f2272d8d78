//! An external game, which is played on another site: typing in its guesses and colours, and asking
//! the coach about it.

use super::{Action, App, Event, Overlay, Screen, choices::cycle, coach::hurried};
use crate::{store::Words, wording};
use letrado_locales::msg;
use letrado_rules::{Language, Mark, Setup};
use letrado_solver::{Control, ExternalGame, ExternalGameError, ExternalRow, Help};

pub const WIDTH: usize = Setup::USUAL_SIZE;
/// The most guesses in a game. One more row follows them, for the answer of a game that was lost.
pub const GUESSES: usize = 6;
/// How many of the words that are still possible are listed.
const WORDS: usize = 30;

#[derive(Default)]
pub struct ExternalGrid {
    /// The letters typed, row after row.
    pub tiles: Vec<(char, Mark)>,
    /// The tile that Space colours.
    pub cursor: usize,
    /// The coach's advice on the tiles as they stand.
    pub advice: Vec<String>,
    /// The language, once the player has picked one.
    lang: Option<Language>,
    /// The number of edits so far. It lets the app drop a reply from the coach about earlier tiles.
    version: u32,
}

impl ExternalGrid {
    /// Handles one key: a letter adds a tile, and a digit or a space changes a tile's colour.
    fn type_key(&mut self, key: char) {
        let row_start = self.cursor / WIDTH * WIDTH;
        match key.to_digit(10).map(|digit| digit as usize) {
            Some(place @ 1..=WIDTH) => self.colour(row_start + place - 1),
            _ if key == ' ' => self.colour(self.cursor),
            _ => self.add_letter(key),
        }
    }

    /// Adds the pasted letters as tiles. If the text has the coloured squares of a shared result,
    /// they colour the last tiles, one square each.
    fn paste(&mut self, text: &str) {
        text.chars().for_each(|letter| self.add_letter(letter));
        let squares = text.chars().filter(|c| !c.is_ascii()).filter_map(wording::advice::mark);
        for ((_, mark), square) in self.tiles.iter_mut().rev().zip(squares.rev()) {
            *mark = square;
        }
    }

    fn add_letter(&mut self, letter: char) {
        if letter.is_alphabetic() && self.tiles.len() < WIDTH * (GUESSES + 1) {
            self.cursor = self.tiles.len();
            self.tiles.push((letter.to_uppercase().next().unwrap_or(letter), Mark::Absent));
        }
    }

    /// Gives a guess's tile its next colour.
    fn colour(&mut self, place: usize) {
        if let Some((_, mark)) = self.tiles.get_mut(place).filter(|_| place < WIDTH * GUESSES) {
            *mark = cycle([Mark::Absent, Mark::Present, Mark::Correct], *mark, true);
            self.cursor = place;
        }
    }

    fn move_cursor(&mut self, to: usize) {
        self.cursor = to.min(self.tiles.len().saturating_sub(1));
    }

    fn game(&self, lang: Language, hard: bool) -> ExternalGame {
        let row = |tiles: &[(char, Mark)]| {
            let (guess, marks) =
                tiles.iter().map(|&(letter, mark)| (letter, mark.symbol())).unzip();
            ExternalRow { guess, marks: vec![marks] }
        };
        let mut rows = Vec::from_iter(self.tiles.chunks(WIDTH).map(row));
        let answer = rows.split_off(rows.len().min(GUESSES)).pop().map(|row| row.guess);
        ExternalGame { lang, hard, rows, answers: vec![answer.unwrap_or_default()] }
    }
}

impl App {
    /// The language of the external game: the one that the player picked, or else that of the app's
    /// words if it has a bundled dictionary, or else English.
    pub(super) fn external_language(&self) -> Language {
        let usual = bundled().find(|&lang| lang == self.player.words.lang);
        self.external.lang.or(usual).unwrap_or(Language::ENGLISH)
    }

    pub(super) fn act_in_external_game(&mut self, action: Action) {
        let (lang, game) = (self.external_language(), &mut self.external);
        match action {
            Action::Confirm => return self.ask_for_help(),
            Action::Move(by) => return game.move_cursor(game.cursor.saturating_add_signed(by)),
            Action::Type(text) => match Vec::from_iter(text.chars())[..] {
                [key] => game.type_key(key),
                _ => game.paste(&text),
            },
            Action::Cursor(place) => game.colour(place),
            Action::Erase => {
                game.tiles.pop();
                game.move_cursor(usize::MAX);
            }
            Action::Hint => game.lang = Some(cycle(bundled(), lang, true)),
            Action::NewWord { confirmed: false } if !game.tiles.is_empty() => {
                return self.ask_to_clear();
            }
            Action::NewWord { .. } => (game.tiles, game.cursor) = (Vec::new(), 0),
            _ => return,
        }
        game.version += 1;
        game.advice.clear();
    }

    fn ask_to_clear(&mut self) {
        let question = vec![self.messages.get(msg::ExternalClearQuestion)];
        let mut overlay = Overlay::new(self.messages.get(msg::ExternalTitle), question);
        overlay.on_enter = Some((msg::ExternalClear, Action::NewWord { confirmed: true }));
        self.overlay = Some(overlay);
    }

    fn ask_for_help(&mut self) {
        let lang = self.external_language();
        let (game, version) = (self.external.game(lang, self.settings.hard), self.external.version);
        let advisable = Words::advisable(lang, !self.settings.every_word);
        self.external.advice = vec![self.messages.get(msg::HintThinking)];
        self.think(move || {
            let help =
                |control: &Control| game.help(&letrado_words::shelf(lang), advisable, control);
            let help = if game.is_over() { help(&Control::default()) } else { hurried(help) };
            Event::Help(version, Box::new(help))
        });
    }

    pub(super) fn hear_help(&mut self, version: u32, help: Result<Help, ExternalGameError>) {
        if version != self.external.version {
            return;
        }
        let (lang, messages) = (self.external_language(), &self.messages);
        self.external.advice = match &help {
            Ok(Help::Hint(hint)) => vec![
                wording::advice::best_guess(hint, lang, messages),
                String::new(),
                messages.get(msg::HintRemaining { n: hint.remaining }),
                wording::review::listed(&hint.words, hint.remaining, WORDS),
                String::new(),
                messages.get(if hint.widened { msg::HintWidened } else { msg::ExternalOtherList }),
            ],
            Ok(_) => Vec::new(),
            Err(error) => vec![wording::outcomes::external_game_error(error, messages)],
        };
        if let (Ok(Help::Review(review)), Screen::ExternalGame) = (help, &self.screen) {
            self.show_overlay(
                msg::ReviewTitle,
                wording::grid_review::lines(&review, lang, messages),
            );
        }
    }
}

fn bundled() -> impl Iterator<Item = Language> {
    letrado_languages::with_words()
}
