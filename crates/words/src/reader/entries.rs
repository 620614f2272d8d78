//! Checking each row: it becomes a word, or is skipped for a stated reason. Its other cells are
//! noted as unused.

use super::{
    Findings, MAX_ENTRIES, Options, ReadError,
    blocks::{Block, Style},
    choice::Plan,
    notation,
    profile::SAMPLE,
    syllables, tidy,
    weights::{length, share},
};
use crate::{Doubt, FileWord, Reason, Skipped, Trimmed, Vocabulary};
use letrado_rules::{Language, Seen, Word, WordError, unguard_cell};

/// `share_lines` says that the tables are in one text, so that their rows are put in its order.
pub fn collect(
    plans: &[Plan],
    share_lines: bool,
    options: &Options,
    findings: Findings,
) -> Result<Vocabulary, ReadError> {
    if plans.iter().map(|plan| plan.table.iter().len() - plan.body).sum::<usize>() > MAX_ENTRIES {
        return Err(ReadError::TooMany);
    }
    let mut rows = Vec::new();
    for plan in plans {
        rows.extend(plan.table.iter().map(|row| (row, plan)));
    }
    if share_lines && plans.len() > 1 {
        rows.sort_by_key(|(row, ..)| row.line());
    }
    let mut collector = Collector {
        lang: options.lang.unwrap_or(Language::ENGLISH),
        hyphenation: options.lang.unwrap_or(Language::PORTUGUESE),
        seen: Seen::default(),
        findings,
        words: Vec::new(),
        skipped: Vec::new(),
        trimmed: Vec::new(),
    };
    for (row, plan) in rows {
        let set_apart = plan.titles.reason_for(row);
        if plan.headers.iter().any(|&header| repeats(header, row)) {
            collector.findings.leave_out(row.line(), row.texts(), Reason::Header);
        } else if let Some(reason) =
            set_apart.or((row.index() < plan.body).then_some(Reason::Title))
        {
            collector.skip(row, plan, row.excerpt(), reason);
        } else {
            collector.take(row, plan);
        }
    }
    collector.finish(plans)
}

/// Whether `row` is the header or a repeat of it. A header is repeated on each printed page, and
/// above each of a document's tables.
fn repeats(header: Block, row: Block) -> bool {
    let is_same = header.cells().len() == row.cells().len() && header.cells().eq(row.cells());
    is_same && (!row.is_lone() || row.line() == header.line())
}

fn no_words(mut skipped: Vec<Skipped>, plans: &[Plan]) -> ReadError {
    skipped.sort_by_key(|row| row.reason == Reason::Title);
    let first = skipped.into_iter().next();
    let header = plans.iter().find_map(|plan| plan.headers.first());
    match (first, header) {
        (Some(Skipped { line, text, reason, .. }), _)
            if reason != Reason::Title || header.is_none() =>
        {
            ReadError::NoWords { line, text, reason }
        }
        (_, Some(header)) => ReadError::NoWords {
            line: header.line(),
            text: header.excerpt(),
            reason: Reason::Header,
        },
        _ => ReadError::Empty,
    }
}

/// A doubt if a good part of the entries are unlike the rest: with no clue where the others have one,
/// or a sentence where the others are words. Those are often titles, examples or instructions.
fn odd_entries(words: &[FileWord]) -> Option<Doubt> {
    let sample = || words.iter().take(SAMPLE);
    let have_clues = tidy::share(sample(), |entry| entry.clue.is_some()) > share::FEW;
    let are_short = tidy::most(sample(), |entry| tidy::word_count(&entry.word) < length::ENTRY);
    let mut odd = words.iter().filter(|entry| {
        (have_clues && entry.clue.is_none())
            || (are_short && tidy::word_count(&entry.word) > length::ENTRY + 1)
    });
    let n = odd.clone().count();
    let are_many = n > 2 && n as f32 >= share::STRAY * words.len() as f32;
    odd.next().filter(|_| are_many).map(|first| Doubt::OddEntries { n, text: first.word.clone() })
}

struct Collector {
    lang: Language,
    /// The language whose hyphens a word gets back, once its syllables are put together.
    hyphenation: Language,
    /// The entries so far, with their lines.
    seen: Seen<usize>,
    findings: Findings,
    words: Vec<FileWord>,
    skipped: Vec<Skipped>,
    trimmed: Vec<Trimmed>,
}

impl Collector {
    fn take(&mut self, row: Block, plan: &Plan) {
        let Some(cell) = row.get(plan.word) else {
            return self.skip(row, plan, row.excerpt(), Reason::NoWord);
        };
        let whole = tidy::word(cell);
        let form = syllables::joined(notation::first_form(&whole), self.hyphenation);
        let clue = clue(row, plan);
        let word = match self.check(row, &whole, &form, clue.as_deref()) {
            Ok(word) => word.spelling().to_owned(),
            Err(reason) => return self.skip(row, plan, tidy::excerpt(cell), reason),
        };
        if !form.split_whitespace().eq(whole.trim_end_matches([',', ';']).split_whitespace()) {
            let text = tidy::one_line(cell);
            self.trimmed.push(Trimmed { line: row.line(), text, word: word.clone() });
        }
        self.words.push(FileWord { word, clue });
        self.leave_out_other_cells(row, plan);
    }

    fn check(
        &mut self,
        row: Block,
        whole: &str,
        form: &str,
        clue: Option<&str>,
    ) -> Result<Word, Reason> {
        if row.is(Style::Inactive) {
            return Err(Reason::Inactive);
        }
        // If trimming left no letters, the whole cell is checked, so that the reason names what is
        // wrong with the part that was removed.
        let text = if form.contains(char::is_alphabetic) { form } else { whole };
        let word = Word::new(text, self.lang).map_err(|error| match error {
            WordError::NotALetter(c) => {
                Reason::NotALetter { character: tidy::excerpt(&c.to_string()) }
            }
            WordError::TooLong => Reason::TooLong,
            _ => Reason::NoWord,
        })?;
        match self.seen.add(&word, clue, row.line()) {
            Some(line) => Err(Reason::Duplicate { line }),
            None => Ok(word),
        }
    }

    fn skip(&mut self, row: Block, plan: &Plan, text: String, reason: Reason) {
        let is_text = matches!(reason, Reason::Title | Reason::Prose)
            && row.cells().any(|(at, _)| at != plan.word && !plan.is_in_clue(at));
        let (cell, clue) = match is_text || (row.is_lone() && reason != Reason::NoWord) {
            true => (Vec::from_iter(row.texts()).join(" | "), None),
            false => {
                self.leave_out_other_cells(row, plan);
                (row.get(plan.word).unwrap_or_default().into(), clue(row, plan))
            }
        };
        self.skipped.push(Skipped {
            line: row.line(),
            text,
            reason,
            cell: tidy::one_line(&cell),
            clue: clue.unwrap_or_default(),
            words_before: self.words.len(),
        });
    }

    fn leave_out_other_cells(&mut self, row: Block, plan: &Plan) {
        let others = row.cells().filter(|&(at, _)| at != plan.word && !plan.is_in_clue(at));
        self.findings.leave_out(row.line(), others.map(|(_, text)| text), Reason::OtherColumn);
    }

    fn finish(self, plans: &[Plan]) -> Result<Vocabulary, ReadError> {
        let Self {
            words,
            skipped,
            trimmed,
            findings: Findings { reading, mut doubts, unused },
            ..
        } = self;
        // The rows of a spreadsheet or of an export are entries, whatever they look like.
        let is_a_text =
            !["csv", "anki", "kvtml", "json"].contains(&reading.format) && reading.sheet.is_none();
        doubts.extend(odd_entries(&words).filter(|_| is_a_text && doubts.is_empty()));
        match words.is_empty() {
            true => Err(no_words(skipped, plans)),
            false => Ok(Vocabulary { words, skipped, trimmed, unused, reading, doubts }),
        }
    }
}

fn clue(row: Block, plan: &Plan) -> Option<String> {
    let mut text = String::new();
    for (_, cell) in row.cells().filter(|&(at, _)| plan.is_in_clue(at)) {
        let joint = plan.table.delimiter.filter(|_| !text.is_empty());
        text.extend(joint.into_iter().flat_map(|delimiter| [delimiter, ' ']));
        text.push_str(cell);
    }
    // Letrado's own CSV puts an apostrophe before whatever a spreadsheet would not keep as text, so
    // such an apostrophe is removed.
    let text = if text.contains('\'') { unguard_cell(&text) } else { text };
    Some(tidy::one_line(&text)).filter(|clue| !clue.is_empty())
}
