//! Splits typed lines into cells.

use crate::reader::{
    ReadError,
    blocks::{Block, Blocks, Style},
    profile::{self, Cell, SAMPLE},
    separator::{Line, Separator},
    syllables, tidy,
    weights::{LIKELY, length, share},
};

pub fn line_of(block: Block<'_>) -> Line<'_> {
    Line { text: block.first(), bold: block.look().bold }
}

pub fn separator_of(lines: &Blocks) -> Option<Separator<'_>> {
    // In a list with bullets, the other lines are titles and examples, and must not have a say.
    let has_items = tidy::share(lines.entries().take(SAMPLE), |line| line.is(Style::Item));
    let voters = lines.entries().filter(|line| has_items < share::HALF || line.is(Style::Item));
    let voters = voters.filter(|line| !line.is(Style::Wrapped));
    let mut voters = Vec::from_iter(voters.take(2 * SAMPLE).map(line_of));
    // Nor must a few paragraphs of prose, with their commas.
    let is_prose = |line: &Line| tidy::word_count(line.text) > length::RUN;
    if tidy::share(&voters, is_prose) < share::FEW {
        voters.retain(|line| !is_prose(line));
    }
    Separator::elect(&voters)
}

pub fn splits_few(lines: &Blocks, separator: Option<Separator>) -> bool {
    let is_split = |line| separator.is_some_and(|one| one.split(line_of(line)).is_some());
    tidy::share(lines.entries().take(SAMPLE), is_split) < share::SOME
}

/// For lines with no sure separator, one that they may have, and the points for their having none.
pub fn doubtful_separator(lines: &Blocks) -> Option<(Separator<'static>, f32)> {
    let lines = Vec::from_iter(lines.entries().take(SAMPLE).map(line_of));
    let hyphen = Separator::Symbols("-");
    let is_two_words = |line: &Line| line.text.contains('-') && !syllables::is_one_word(line.text);
    if tidy::most(&lines, is_two_words) {
        return Some((hyphen, if change_language(&lines, hyphen) { -LIKELY } else { LIKELY }));
    }
    change_language(&lines, Separator::Space).then_some((Separator::Space, -LIKELY))
}

/// Whether the lines start in one language and end in another.
fn change_language(lines: &[Line], separator: Separator) -> bool {
    let halves = Vec::from_iter(lines.iter().filter_map(|&line| separator.split(line)));
    if (halves.len() as f32) < share::NEARLY_ALL * lines.len() as f32 || halves.len() < 3 {
        return false;
    }
    let firsts = Vec::from_iter(halves.iter().map(|cells| Cell::new(cells[0])));
    let lasts =
        halves.iter().map(|cells| Cell::new(cells[1].rsplit(' ').next().unwrap_or_default()));
    let lasts = Vec::from_iter(lasts);
    let (firsts, lasts) = (Vec::from_iter(&firsts), Vec::from_iter(&lasts));
    profile::has_own_language(&firsts, &lasts) && profile::has_own_language(&lasts, &firsts)
}

pub fn into_cells(lines: &Blocks, separator: Option<Separator>) -> Result<Blocks, ReadError> {
    // Unless most lines use a colon before the clue, a line such as `Animals:` heads a section.
    let colons_head = !tidy::most(lines.entries().take(SAMPLE), |line| line.first().contains(':'));
    // Where only the words are in bold, a phrase that is all in bold heads a section too.
    let bold_heads =
        tidy::most(lines.entries().take(SAMPLE), |line| line.look().bold > 0 && !line.is_bold());
    let is_title = |line: Block| {
        (colons_head && line.first().ends_with(':'))
            || (bold_heads && line.is_bold() && line.first().contains(' '))
    };
    let mut rows = Blocks::default();
    rows.is_typed = separator.is_some();
    if let Some(Separator::Delimiter(delimiter)) = separator {
        (rows.delimiter, rows.is_spaced) = (Some(delimiter), true);
    }
    for line in lines.iter() {
        let text = line.first();
        if !line.may_be_entry() {
            rows.copy(line)?;
        } else if text.starts_with("http") && text.contains("://") {
            rows.copy_as(line, Style::Prose)?;
        } else if is_title(line) && !line.is(Style::Item) {
            rows.copy_as(line, Style::TITLE)?;
        } else {
            // A line with nothing but a separator is kept whole, so that it is reported as skipped.
            let cells = separator.and_then(|separator| separator.split(line_of(line)));
            let cells = cells.filter(|cells| cells.iter().any(|cell| !tidy::trim(cell).is_empty()));
            rows.push_row(line.line(), &cells.unwrap_or(vec![text]), line.look())?;
            rows.reach_to_end_of(line);
        }
    }
    Ok(rows)
}
