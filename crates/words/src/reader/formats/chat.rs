//! What a chat app adds to the messages that are copied from it.

use crate::reader::tidy;

/// How many bytes a stamp may take, with its sender.
const REACH: usize = 120;

/// Splits a line into the stamp that starts it, and the message. The stamp is empty if there is none.
///
/// WhatsApp writes `[time, date] Sender: ` or `date time - Sender: `. Telegram gives each message a
/// line of its own, `Sender, [date time]`.
pub fn split_stamp(line: &str) -> (&str, &str) {
    let start = tidy::start(line, REACH);
    let in_brackets = || start.strip_prefix('[')?.split_once(']');
    let when = in_brackets().or_else(|| start.split_once(" - "));
    if let Some((_, rest)) = when.filter(|(when, _)| is_date_and_time(when)) {
        // A line with no sender is a notice of the app's.
        let end = rest.find(": ").map_or(line.len(), |at| start.len() - rest.len() + at + 1);
        let message = tidy::trim(&line[end..]);
        let is_attachment = message.starts_with('<') && message.ends_with('>');
        return if is_attachment { (line, "") } else { (&line[..end], message) };
    }
    let last = start.strip_suffix(']').and_then(|rest| rest.rsplit_once(", ["));
    if last.is_some_and(|(_, when)| is_date_and_time(when)) { (line, "") } else { ("", line) }
}

fn is_date_and_time(text: &str) -> bool {
    let joins_digits = |signs: &[u8]| {
        let mut threes = text.as_bytes().windows(3);
        threes.any(|three| {
            three[0].is_ascii_digit() && signs.contains(&three[1]) && three[2].is_ascii_digit()
        })
    };
    text.starts_with(|c: char| c.is_ascii_digit()) && joins_digits(b":") && joins_digits(b"/.-")
}

/// A line without the signs around `*bold*` and `_italic_` text, and how many bytes at its start are
/// in bold.
pub fn without_emphasis(line: &str) -> (String, usize) {
    let (mut kept, mut bold, mut rest) = (String::new(), 0, line);
    while let Some((before, sign, inside, after)) = emphasised(rest) {
        let starts_line = sign == '*' && kept.is_empty() && !before.contains(char::is_alphabetic);
        kept.extend([before, inside]);
        bold = if starts_line { kept.len() } else { bold };
        rest = after;
    }
    (kept + rest, bold)
}

/// The text before the first emphasis, its sign, the text in it, and the text after it.
fn emphasised(text: &str) -> Option<(&str, char, &str, &str)> {
    let (before, rest) = text.split_at(text.find(['*', '_'])?);
    let sign = rest.chars().next()?;
    let opened = rest.trim_start_matches(sign);
    let signs = &rest[..rest.len() - opened.len()];
    let (inside, after) = opened.split_once(signs).filter(|_| signs.len() <= 2)?;
    let is_apart = !before.ends_with(char::is_alphanumeric)
        && !after.starts_with(char::is_alphanumeric)
        && inside.trim().len() == inside.len();
    is_apart.then_some((before, sign, inside, after))
}
