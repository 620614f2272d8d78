//! A worksheet as HTML, for the page and for a file alike. `paper.css` has its styles.

use super::{
    Level, Placed, Worksheet, WorksheetKind,
    gaps::GAP,
    grid::ACROSS,
    label::{Label, Labels},
};
use crate::practice::tiles;
use letrado_rules::{Random, is_separator};
use maud::{DOCTYPE, Markup, PreEscaped, html};

impl Worksheet {
    /// The worksheet as a whole HTML document, with its styles. `locale` is the language of
    /// `labels`.
    pub fn to_document(&self, locale: &str, labels: Labels) -> String {
        let document = html! {
            (DOCTYPE)
            html lang=(locale) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="generator" content="Letrado";
                    title { (self.list.title) " · " (labels(self.name())) }
                    style { (PreEscaped(include_str!("paper.css"))) }
                }
                body { main { (PreEscaped(self.to_html(labels))) } }
            }
        };
        document.into_string() + "\n"
    }

    /// The pupil's page and the answer key, as HTML to put in a page that already has the styles.
    pub fn to_html(&self, labels: Labels) -> String {
        let title = html! { bdi { (self.list.title) } };
        let pages = html! {
            div.paper {
                section.leaf {
                    p.blanks { span { (labels(Label::Name)) } span { (labels(Label::Date)) } }
                    h3 { (title) small { (labels(self.name())) } }
                    p.task { (labels(self.task())) }
                    (self.puzzle(labels))
                }
                section.leaf {
                    h3 { (title) small { (labels(self.name())) " · " (labels(Label::Key)) } }
                    (self.answers(labels))
                    @if !self.misfits.is_empty() {
                        p.task { (labels(Label::LeftOut)) " " (self.misfits.join(", ")) }
                    }
                }
            }
        };
        pages.into_string()
    }

    pub(super) fn name(&self) -> Label {
        match self.kind {
            WorksheetKind::WordSearch => Label::Wordsearch,
            WorksheetKind::Crossword => Label::Crossword,
            WorksheetKind::Gaps => Label::Gaps,
            WorksheetKind::Cards => Label::Cards,
        }
    }

    fn task(&self) -> Label {
        match (self.kind, self.level) {
            (WorksheetKind::WordSearch, Level::Easy) => Label::FindEasy,
            (WorksheetKind::WordSearch, Level::Medium) => Label::FindMedium,
            (WorksheetKind::WordSearch, Level::Hard) => Label::FindHard,
            (WorksheetKind::Crossword, _) => Label::FillCrossword,
            (WorksheetKind::Gaps, _) => Label::FillGaps,
            (WorksheetKind::Cards, _) => Label::Cut,
        }
    }

    fn puzzle(&self, labels: Labels) -> Markup {
        match self.kind {
            WorksheetKind::WordSearch => {
                html! { (self.word_search(false, labels)) (self.bank()) }
            }
            WorksheetKind::Crossword => html! {
                (self.crossword(false, labels))
                (self.clues(labels, |word| self.crossword_clue(word)))
            },
            WorksheetKind::Gaps => self.gaps(false),
            WorksheetKind::Cards => self.cards(),
        }
    }

    fn answers(&self, labels: Labels) -> Markup {
        match self.kind {
            WorksheetKind::WordSearch => html! { (self.word_search(true, labels)) (self.bank()) },
            WorksheetKind::Crossword => html! {
                (self.crossword(true, labels))
                (self.clues(labels, |word| self.spelling(word).into()))
            },
            WorksheetKind::Gaps => self.gaps(true),
            WorksheetKind::Cards => html! {
                ul.pairs {
                    @for word in &self.words {
                        li { b { bdi { (self.spelling(word)) } } " " bdi { (self.list.entries[word.entry].clue) } }
                    }
                }
            },
        }
    }

    fn spelling(&self, word: &Placed) -> &str {
        &self.list.entries[word.entry].word
    }

    pub(super) fn is_right_to_left(&self) -> bool {
        self.words.first().is_some_and(|word| self.list.word(word.entry).is_right_to_left())
    }

    fn direction(&self) -> &'static str {
        if self.is_right_to_left() { "rtl" } else { "ltr" }
    }

    fn bank(&self) -> Markup {
        html! {
            ul.bank.long[self.words.iter().any(|word| word.size > 15)] lang=(self.list.lang) dir=(self.direction()) {
                @for word in &self.words { li { (word.word) } }
            }
        }
    }

    /// The clue to print for a word. A word that has no clue gets its scrambled letters instead.
    fn crossword_clue(&self, word: &Placed) -> String {
        let scrambled = || {
            let bare = letrado_rules::Word::new(&word.word, self.list.lang).ok()?;
            Some(tiles(&bare, &mut Random::new(self.seed ^ word.entry as u64)).join(" · "))
        };
        self.list.clue(word.entry).or_else(scrambled).unwrap_or_default()
    }

    fn clues(&self, labels: Labels, text: impl Fn(&Placed) -> String) -> Markup {
        let starts = self.starts();
        let numbered = |is_across: bool| {
            let words = (1..).zip(&starts).filter_map(move |(number, &start)| {
                let is_it =
                    |w: &&Placed| (w.row, w.column) == start && (w.step == ACROSS) == is_across;
                Some((number, self.words.iter().find(is_it)?))
            });
            Vec::from_iter(words)
        };
        html! {
            div.clues {
                @for (heading, words) in [(Label::Across, numbered(true)), (Label::Down, numbered(false))] {
                    @if !words.is_empty() {
                        h4 { (labels(heading)) }
                        @for (number, word) in words { p { b { (number) } " " bdi { (text(word)) } } }
                    }
                }
            }
        }
    }

    fn gaps(&self, is_solved: bool) -> Markup {
        html! {
            ol.gaps dir=(self.direction()) {
                @for word in &self.words {
                    li.long[word.size > 12].longer[word.size > 28] {
                        div lang=(self.list.lang) {
                            @for (key, cell) in self.grid[word.row].chars().zip(self.list.word(word.entry).cells()) {
                                span.gap[key == GAP].mark[is_separator(key)] { @if is_solved || key != GAP { (cell) } }
                            }
                        }
                        @if let Some(clue) = self.list.clue(word.entry).filter(|_| !is_solved) { p { bdi { (clue) } } }
                    }
                }
            }
        }
    }

    /// The shuffled cards: one for each word and one for its clue. A word that has no clue gets two
    /// cards of the word, so that it still makes a pair.
    fn cards(&self) -> Markup {
        let pair = |word: &Placed| {
            let spelling = (true, self.spelling(word).to_owned());
            [self.list.clue(word.entry).map_or(spelling.clone(), |clue| (false, clue)), spelling]
        };
        let mut cards = Vec::from_iter(self.words.iter().flat_map(pair));
        Random::new(self.seed).shuffle(&mut cards);
        html! {
            div.cards {
                @for (is_word, text) in cards {
                    p.word[is_word].long[text.chars().count() > if is_word { 12 } else { 110 }] { bdi { (text) } }
                }
            }
        }
    }
}
