//! A word on one line, and its clue on the lines below.

use crate::reader::{
    ReadError,
    blocks::{Block, Blocks, Style},
    headings::{Heading, Role},
    languages::Script,
    marks::{self, is_an_entry},
    notation,
    profile::{self, Cell, SAMPLE, SampleRow},
    series, tidy,
    weights::{CLOSE, LIKELY, alternation, length, share},
};
use letrado_languages::Folder;

/// What tells the lines of the words from those of the clues.
#[derive(Clone, Copy, PartialEq)]
pub enum Pairing {
    /// Each word is a heading of this level.
    Heading(u8),
    Bold,
    Listed,
    /// Each word ends in a colon.
    Colon,
    /// Each clue is a quotation, or is indented.
    SetOff,
    /// The words are short, and the clues are sentences.
    Short,
    /// An empty line or a rule comes before each word.
    Gap,
    /// Words and clues take turns.
    Turns,
}

impl Pairing {
    fn is_word(self, line: Block) -> bool {
        let text = line.first();
        match self {
            Self::Heading(level) => line.is(Style::Heading(level)),
            _ if !line.may_be_entry() => false,
            Self::Bold => {
                // Notation may follow, as in `**whisk** /wɪsk/ (verb)`.
                let bold = text.get(..line.look().bold).filter(|bold| !bold.is_empty());
                line.is_bold()
                    || bold.is_some_and(|bold| {
                        !is_an_entry(text) && Cell::new(bold).form == Cell::new(text).form
                    })
            }
            Self::Listed => line.is(Style::Item) && !line.look().is_indented,
            Self::Colon => text.ends_with(':') && tidy::word_count(text) <= length::TERM,
            Self::SetOff => !line.is(Style::Quotation) && !line.look().is_indented,
            Self::Short => tidy::word_count(text) <= length::ENTRY && !tidy::ends_a_sentence(text),
            Self::Gap => {
                line.follows_gap()
                    || line.above().is_none_or(|one| !one.may_be_entry() || !has_text(one))
            }
            Self::Turns => false,
        }
    }

    fn is_clue(self, line: Block) -> bool {
        line.may_be_entry() && !self.is_word(line)
    }
}

/// The likeliest pairing, and its points against reading each line as an entry.
pub fn likeliest(lines: &Blocks) -> (Pairing, f32) {
    let sample = Vec::from_iter(lines.iter().filter(|&line| has_text(line)).take(SAMPLE));
    let marked = [Pairing::Bold, Pairing::Colon, Pairing::Listed, Pairing::SetOff];
    let mut marked = lines
        .heading_levels()
        .into_iter()
        .map(Pairing::Heading)
        .chain(marked)
        .chain([Pairing::Short]);
    if let Some(pairing) = marked.find(|&pairing| fits(pairing, &sample)) {
        return (pairing, CLOSE);
    }
    if fits(Pairing::Gap, &sample) {
        return (Pairing::Gap, LIKELY);
    }
    let rows = profile::sample(sample.into_iter().filter(|line| line.may_be_entry()));
    let are_entries = tidy::share(&rows, |row| is_an_entry(row.row.first())) >= share::SOME;
    let points = match alternation(&rows) {
        result if are_entries || result < alternation::DOUBTFUL => -CLOSE,
        result if result < alternation::ENOUGH => -LIKELY,
        _ => LIKELY,
    };
    (Pairing::Turns, points)
}

/// A rule between the entries, such as `---`, has no text.
fn has_text(line: Block) -> bool {
    line.first().contains(char::is_alphanumeric)
}

/// Whether most lines are in groups of a word and a clue. A heading over a list is not such a
/// group, and neither is an entry over its example.
fn fits(pairing: Pairing, lines: &[Block]) -> bool {
    let groups = lines.chunk_by(|_, next| pairing.is_clue(*next));
    let groups = Vec::from_iter(groups.filter(|group| pairing.is_word(group[0])));
    let pairs = Vec::from_iter(groups.iter().filter(|group| group.len() > 1));
    let below = || pairs.iter().flat_map(|group| &group[1..]);
    let is_long = |line: &Block| {
        tidy::word_count(line.first()) > length::ENTRY && !series::is_of_single_words(line.first())
    };
    // Unless the document marks a line as the word, a comma in it may well part a word from its clue.
    let is_marked = !matches!(pairing, Pairing::Short | Pairing::Gap);
    let has_clue = |(word, rest): (&str, &str)| !notation::is_other_form(word, rest);
    let is_term = |line: Block| {
        (is_marked || !line.first().split_once([',', ';']).is_some_and(has_clue))
            && !is_an_entry(line.first())
            && !series::is_of_single_words(line.first())
            && line.first().contains(char::is_alphabetic)
            && Cell::new(line.first()).words() <= length::TERM
    };
    let has_one_line_each = tidy::share(&pairs, |group| group.len() == 2) >= share::MOST;
    let are_sentences = tidy::share(below(), is_long) >= share::MOST;
    let are_labelled = tidy::most(below(), |line| label_of(line.first()).is_some());
    let are_translated = || {
        let cells = |place: usize| {
            Vec::from_iter(pairs.iter().map(|group| Cell::new(group[place].first())))
        };
        profile::differ_in_language(&Vec::from_iter(&cells(0)), &Vec::from_iter(&cells(1)))
    };
    let entries = lines.iter().filter(|line| line.may_be_entry()).count();
    let least = if pairing == Pairing::Gap { 3 } else { 2 };
    pairs.len() >= least
        && pairs.len() as f32 >= share::MOST * groups.len() as f32
        && (pairs.len() + below().count()) as f32 >= share::HALF * entries as f32
        && tidy::nearly_all(&pairs, |group| is_term(group[0]))
        && (are_labelled || tidy::share(below(), |line| is_an_entry(line.first())) < share::SOME)
        && match pairing {
            Pairing::Short => are_sentences && (has_one_line_each || end_in_full_stops(below())),
            Pairing::Gap => has_one_line_each || are_translated(),
            _ => has_one_line_each || are_sentences || are_labelled,
        }
}

fn end_in_full_stops<'a>(lines: impl Iterator<Item = &'a Block<'a>>) -> bool {
    tidy::most(lines, |line| line.first().ends_with('.'))
}

/// What a line such as `Meaning: to beat eggs` says that it holds, and the rest of the line.
fn label_of(text: &str) -> Option<(Role, &str)> {
    let (label, rest) = marks::split_typed(text)?;
    let heading = Heading::of(label);
    Some((heading.role.filter(|&role| heading.is_whole && role != Role::Words)?, rest))
}

/// How much the odd rows differ from the even ones.
fn alternation(rows: &[SampleRow]) -> f32 {
    let pairs = (rows.len() / 2) as f32;
    let by = |weight: f32, test: &dyn Fn(&Cell) -> bool| {
        let passes = |row: &SampleRow| row.cells.first().is_some_and(|(_, cell)| test(cell));
        let part = |first| tidy::share(rows.iter().skip(first).step_by(2), passes);
        let contrast = (part(0) - part(1)).abs();
        if contrast < share::SOME { 0.0 } else { contrast * pairs.sqrt() * weight }
    };
    let script = rows.first().and_then(|row| row.cells.first()?.1.script);
    let by_language = |folder: &Folder| {
        by(alternation::LANGUAGE, &|cell| cell.languages().contains(&folder.language))
    };
    let signs = [
        by(alternation::SCRIPT, &|cell| cell.script == script),
        by(alternation::LENGTH, &|cell| tidy::word_count(cell.text) >= length::ENTRY),
        by(alternation::ACCENTS_OR_CAPITALS, &|cell| cell.text.is_ascii()),
        by(alternation::ACCENTS_OR_CAPITALS, &|cell| cell.is_capitalised()),
    ];
    Folder::all().map(by_language).chain(signs).fold(0.0, f32::max)
}

/// A row for each word and its clue. The other lines under a word are remarks.
pub fn paired(lines: &Blocks, pairing: Pairing) -> Result<Blocks, ReadError> {
    let mut pairs = Blocks::default();
    pairs.is_typed = true;
    let title = title_before_turns(lines).filter(|_| pairing == Pairing::Turns);
    let mut lines = lines.iter().peekable();
    while let Some(line) = lines.next() {
        let by_turns = pairing == Pairing::Turns && line.may_be_entry();
        if !has_text(line) || title == Some(line.line()) {
            pairs.copy_as(line, Style::TITLE)?;
        } else if by_turns || pairing.is_word(line) {
            let next = || lines.next_if(|&next| pairing.is_clue(next) && has_text(next));
            let below = std::iter::from_fn(next).take(if by_turns { 1 } else { usize::MAX });
            push_entry(line, &Vec::from_iter(below), &mut pairs)?;
        } else {
            pairs.copy_as(line, if line.may_be_entry() { Style::Prose } else { line.style() })?;
        }
    }
    Ok(pairs)
}

/// The number of the first line, if it is left over when the others are paired.
fn title_before_turns(lines: &Blocks) -> Option<usize> {
    let mut entries = lines.entries().filter(|&line| has_text(line));
    let is_odd = entries.clone().count() % 2 == 1;
    let (first, second) = (entries.next()?, entries.next()?);
    (is_odd && (second.follows_gap() || !tidy::is_lower(first.first()))).then_some(first.line())
}

/// The clue is the line that is labelled as one or, failing that, the first that is no note.
fn push_entry(word: Block, below: &[Block], pairs: &mut Blocks) -> Result<(), ReadError> {
    if below.is_empty() {
        return pairs.copy_as(word, if word.is_heading() { word.style() } else { Style::Plain });
    }
    let is_labelled = |line: &Block| matches!(label_of(line.first()), Some((Role::Clues, _)));
    let is_no_note = |line: &Block| {
        let cell = Cell::new(line.first());
        !cell.text.contains(|c| Script::of(c) == Script::Phonetic)
            && !cell.is_pronunciation()
            && !notation::is_label(cell.text)
    };
    let start = below.iter().position(is_labelled).or_else(|| below.iter().position(is_no_note));
    let start = start.unwrap_or(0);
    let goes_on = |pair: &&[Block]| {
        let (text, next) = (pair[0].first(), pair[1].first());
        let is_unfinished = !tidy::ends_a_sentence(text)
            && tidy::word_count(text).max(tidy::word_count(next)) >= length::ENTRY;
        is_unfinished
            && !pair[1].follows_gap()
            && pair[1].is(Style::Plain)
            && label_of(pair[1].first()).is_none()
    };
    let end = start + 1 + below[start..].windows(2).take_while(goes_on).count();
    let clue = Vec::from_iter(below[start..end].iter().map(|line| line.first())).join(" ");
    let clue = label_of(&clue).map_or(&*clue, |(_, rest)| rest.trim_start_matches([' ', ':']));
    pairs.push_row(word.line(), &[word.first().trim_end_matches(':'), clue], Style::Plain)?;
    pairs.reach_to_end_of(below[end - 1]);
    below[..start]
        .iter()
        .chain(&below[end..])
        .try_for_each(|&line| pairs.copy_as(line, Style::Remark))
}
