//! Cuts a WordNet gloss down to one short line.

/// The most characters in a meaning.
pub const LONGEST: usize = 110;
/// A clause that is cut shorter than this says too little, as in "a small device".
const SHORTEST_CUT: usize = 36;

/// What opens a clause that the words before it can do without.
const OPENERS: &str = "that which who whose where when especially used having consisting \
    containing including characterized";
/// What cannot end a clause.
const DANGLING: &str = "a an and or but the of in on to by for from with at into as is are so \
    such than through that which not especially usually typically often sometimes widely \
    commonly formerly without those";

/// The gloss without its examples, which are quoted.
pub fn definition(gloss: &str) -> String {
    tidy(&gloss.split('"').next().unwrap_or_default().replace('`', "'"))
}

/// The definition in at most `room` characters. `None` if it is longer and
/// has no clause boundary to cut at.
pub fn shorten(gloss: &str, room: usize) -> Option<String> {
    let definition = definition(gloss);
    if definition.len() <= room {
        return Some(definition);
    }
    let bare = without_asides(&definition);
    let whole_clauses = |text: &str| {
        let ends = text.match_indices([';', ':']).map(|(end, _)| end).chain([text.len()]);
        longest(text, ends, room)
    };
    whole_clauses(&definition).or_else(|| whole_clauses(&bare)).or_else(|| {
        let ends = bare.match_indices(' ').map(|(end, _)| end).filter(|&end| {
            let before = bare[..end].rsplit(' ').next().unwrap_or_default();
            let after = bare[end + 1..].split(' ').next().unwrap_or_default();
            end >= SHORTEST_CUT && listed(OPENERS, after) && !listed(DANGLING, before)
        });
        longest(&bare, ends, room)
    })
}

/// The longest start of `text` that stops at one of `ends`, outside brackets, and fits.
fn longest(text: &str, ends: impl Iterator<Item = usize>, room: usize) -> Option<String> {
    let starts = ends.map(|end| tidy(&text[..end]));
    let closed = starts.filter(|start| start.matches('(').count() == start.matches(')').count());
    closed.take_while(|start| start.len() <= room).last()
}

fn listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|entry| entry == word)
}

fn without_asides(text: &str) -> String {
    let mut depth = 0_usize;
    let outside = text.chars().filter(|&c| {
        depth += usize::from(c == '(');
        let keep = depth == 0;
        depth = depth.saturating_sub(usize::from(c == ')'));
        keep
    });
    tidy(&outside.collect::<String>())
}

/// Single spaces, and no punctuation or "e.g." left hanging by a cut.
fn tidy(text: &str) -> String {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let text = text.replace(" ;", ";").replace(" ,", ",");
    let loose = [' ', ';', ':', ',', '('];
    text.trim_end_matches(loose).trim_end_matches("e.g.").trim_end_matches(loose).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn examples_go_first_then_clauses_then_asides() {
        let gloss = r#"a seat (of wood; or not) for one; a throne; "he sat down""#;
        let cut = |room| shorten(gloss, room).unwrap_or_default();
        assert_eq!(cut(60), "a seat (of wood; or not) for one; a throne");
        assert_eq!(cut(35), "a seat (of wood; or not) for one");
        assert_eq!(cut(20), "a seat for one");
    }

    #[test]
    fn a_clause_is_never_cut_in_mid_phrase() {
        let gloss = "a long and narrow boat of bark or hide that is light and that one paddles";
        let cut = shorten(gloss, 60);
        assert_eq!(cut.as_deref(), Some("a long and narrow boat of bark or hide"));
        assert_eq!(shorten(gloss, 30), None);
    }
}
