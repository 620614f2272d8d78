use crate::*;
use letrado_words::{Options, Vocabulary};

fn list(rows: &[(&str, &str)]) -> OwnList {
    let mut list = OwnList::new("a1", "Bichos", PT);
    list.rows = (1..).zip(rows).map(|(id, (word, clue))| ListRow::new(id, word, clue)).collect();
    list
}

fn words(list: &OwnList) -> String {
    Vec::from_iter(list.rows.iter().map(|row| &*row.word)).join(" ")
}

#[test]
fn each_row_that_cannot_be_played_has_its_reason() {
    let check = list(&[
        ("gato", ""),
        ("", ""),
        ("GATO", ""),
        ("mp3", ""),
        ("", "só a dica"),
        ("o sapo", ""),
        ("bem-te-vi", ""),
    ])
    .check();
    let problems = [
        (3, RowProblem::Duplicate { line: 1 }),
        (4, RowProblem::NotALetter { character: '3' }),
        (5, RowProblem::NoWord),
    ];
    assert_eq!((check.entries.len(), check.grid, &check.problems[..]), (3, 2, &problems[..]));
}

#[test]
fn an_edit_from_an_older_tab_loses_nothing() {
    let mut stored = list(&[("gato", "cat"), ("sapo", "toad"), ("boi", "ox")]);
    let one_tab = [Edit::Move(3, -2), Edit::Remove(vec![2]), Edit::Delete(1)];
    let the_other = [Edit::Clue(1, "a pet".into()), Edit::Word(2, "sapão".into(), None)];
    for edit in one_tab.into_iter().chain(the_other) {
        stored.apply(edit).unwrap();
        stored = OwnList::from_text(&stored.to_text()).unwrap();
    }
    assert_eq!(
        (&*words(&stored), &*stored.rows[1].clue, stored.deleted),
        ("boi gato sapão", "a pet", None)
    );
}

#[test]
fn the_csv_is_read_back_and_holds_no_formula() {
    let rows = [
        ("maçã", "=1+1"),
        ("pão", "a; \"b\", -c"),
        ("¿Qué tal?", "@x"),
        ("word", ""),
        ("agente", "007"),
        ("rock", "'90s"),
        ("menos", "-1,-2"),
    ];
    for separator in *b",;" {
        let csv = list(&rows).to_csv(["Palavra", "Dica"], separator);
        assert!(String::from_utf8_lossy(&csv).contains("\"'=1+1\""));
        let read = Vocabulary::read(&csv, &Options::default()).unwrap().words;
        let read =
            read.iter().map(|entry| (&*entry.word, entry.clue.as_deref().unwrap_or_default()));
        assert_eq!(Vec::from_iter(read), rows);
    }
}

#[test]
fn a_backup_adds_what_is_missing_and_overwrites_nothing() {
    let backup = Backup { lists: vec![list(&[("gato", "")])] }.to_text();
    let restored = |present: &[OwnList]| Backup::from_text(&backup).unwrap().missing_from(present);
    assert_eq!(restored(&[]), [list(&[("gato", "")])]);
    assert_eq!(restored(&restored(&[])), []);

    let mut present = vec![list(&[("gato", ""), ("sapo", "")])];
    present.extend(restored(&present));
    assert_eq!((words(&present[1]), present[1].id == present[0].id), ("gato".into(), false));
    assert_eq!(restored(&present), []);
    assert_eq!(Backup::from_text("{\"version\":2}"), Err(letrado_rules::RecordError::Newer));
}
