use crate::*;
use serde_json::{Value, json};

fn class(roster: &str) -> Class {
    let mut class = Class::new("c1");
    for (id, name) in (1..).zip(Roster::read(roster).unwrap().names) {
        class.apply(ClassEdit::Add(id, name)).unwrap();
    }
    class
}

fn homework(tag: u32) -> Assignment {
    assignment("gato,sapo,boi", |choices| choices.shuffled = true).tagged(tag)
}

/// The link of a result, in which these words were missed.
fn result(homework: &Assignment, name: &str, seed: u64, missed: &[&str]) -> String {
    let mut run = Run::homework(homework.clone(), seed);
    play(&mut run, missed);
    run.play_missed();
    play(&mut run, &[]);
    run.sign(name);
    run.outcome().unwrap().link(SITE)
}

/// The results of homework that was set on the day `tag`, with one result for each name.
fn handed_in(tag: u32, pupils: &[(&str, &[&str])]) -> Results {
    let mut all = vec![Results::of_homework(&homework(tag), tag.into()).unwrap()];
    for (seed, (name, missed)) in (1..).zip(pupils) {
        assert_eq!(
            Results::collect(&result(&homework(tag), name, seed, missed), &mut all, 0).added,
            1
        );
    }
    all.remove(0)
}

/// Each row as its name and its percentages, the latest first.
fn grid(class: &Class, results: &[Results]) -> Value {
    let rows = Gradebook::new(class, results, 9, 9).rows.into_iter();
    rows.map(|row| {
        json!([row.name, Vec::from_iter(row.scores.iter().map(|s| s.as_ref()?.percent))])
    })
    .collect()
}

#[test]
fn a_roster_is_read_as_people_paste_it() {
    for (text, names, left_out) in [
        ("Ana, Bia;Caio", "Ana|Bia|Caio", ""),
        ("1. Ana Lima\r\n\r\n02 - Bia\r\n• Caio\r\n3º Davi", "Ana Lima|Bia|Caio|Davi", ""),
        ("Lima, Ana\nReis, Bia", "Lima, Ana|Reis, Bia", ""),
        (
            "Nº\tNome do aluno\n1\tAna\tLima\tana@example.org\t9,5\n2\t",
            "Ana Lima",
            "Nº Nome do aluno|2",
        ),
        ("Aluno 1\nAluno 2", "Aluno 1|Aluno 2", ""),
    ] {
        let roster = Roster::read(text).unwrap();
        assert_eq!((&*roster.names.join("|"), &*roster.left_out.join("|")), (names, left_out));
    }
    assert_eq!(Roster::read(&"Ana\n".repeat(900)), Err(RosterError::TooMany { most: 200 }));
    let twice = class("Ana").apply(ClassEdit::Add(9, "ANA ".into()));
    assert_eq!(twice, Err(RosterError::SameName { name: "ANA".into() }));
}

#[test]
fn a_name_is_matched_once_and_remembered() {
    let mut class = class("Ana Lima\nJosé\nJose\nCélia");
    let first = handed_in(1, &[("ana", &["boi"]), ("JOSÉ", &[]), ("celia", &[]), ("Zé", &[])]);
    let book = Gradebook::new(&class, std::slice::from_ref(&first), 9, 9);
    let strangers = Vec::from_iter(book.rows[4..].iter().map(|row| (&*row.name, row.likely)));
    assert_eq!(
        (strangers, &book.columns[0].missing),
        (vec![("ana", Some(1)), ("Zé", None)], &vec![0, 2])
    );

    class.apply(ClassEdit::Match(1, "ana".into())).unwrap();
    class.apply(ClassEdit::Match(3, "Zé".into())).unwrap();
    class.apply(ClassEdit::Rename(4, "Célia Reis".into())).unwrap();
    let class = Class::from_text(&class.to_text()).unwrap();
    assert_eq!(
        grid(&class, &[first, handed_in(2, &[("Ana", &[])])]),
        json!([
            ["Ana Lima", [100, 67]],
            ["José", [null, 100]],
            ["Jose", [null, 100]],
            ["Célia Reis", [null, 100]]
        ])
    );
}

#[test]
fn a_second_result_is_shown_until_it_is_given_away_or_removed() {
    let class = class("Ana\nAna Clara");
    let mut results = [handed_in(1, &[("Ana", &["boi"]), ("ana", &[])])];
    assert_eq!(
        grid(&class, &results),
        json!([["Ana", [67]], ["Ana Clara", [null]], ["Ana (2)", [100]]])
    );
    let (_, second) = Gradebook::new(&class, &results, 9, 9).rows[2].second_results[0].clone();
    results[0].apply(ResultsEdit::Give(second, Some(2)));
    assert_eq!(grid(&class, &results), json!([["Ana", [67]], ["Ana Clara", [100]]]));

    results[0].apply(ResultsEdit::Removed(second, true));
    let mut all = results.to_vec();
    assert_eq!(Results::collect(&result(&homework(1), "ana", 2, &[]), &mut all, 0).removed, 1);
    assert_eq!(grid(&class, &all), json!([["Ana", [67]], ["Ana Clara", [null]]]));
}

#[test]
fn a_word_is_to_go_over_until_the_pupil_finds_it() {
    let results = [
        handed_in(1, &[("Ana", &["gato", "sapo"]), ("Bia", &["sapo", "boi"])]),
        handed_in(2, &[("Ana", &["sapo"])]),
    ];
    let book = Gradebook::new(&class("Ana\nBia"), &results, 1, 9);
    let missed = Vec::from_iter(
        book.missed_words.iter().map(|one| (&*one.entry.word, &one.rows[..], one.played)),
    );
    assert_eq!(missed, [("sapo", &[0, 1][..], 2), ("boi", &[1], 2)]);
    assert_eq!((book.assignments, book.columns.len(), book.rows[0].average), (2, 1, Some(50)));
}

#[test]
fn a_rooms_report_tells_who_has_not_finished() {
    let pupil = |id, name, rounds| json!({ "id": id, "name": name, "points": 0, "played": 0, "won": 0, "rounds": rounds });
    let words =
        ["um", "dois", "três"].map(|word| json!({ "word": word, "played": 0, "missed": [] }));
    let pupils =
        [pupil(0, "Ana", json!([3, null, null])), pupil(1, "Bia", json!([null, null, null]))];
    let mut results = [Results::new("r1", "Lição")];
    results[0].apply(
        serde_json::from_value(json!({ "report": { "words": words, "pupils": pupils } })).unwrap(),
    );
    let book = Gradebook::new(&class("Ana\nBia\nCaio"), &results, 9, 9);
    let score = book.rows[0].scores[0].as_ref().unwrap();
    assert_eq!((score.found, score.out_of, score.percent), (1, 3, None));
    assert_eq!((&book.columns[0].unfinished, &book.columns[0].missing), (&vec![0], &vec![1, 2]));

    results[0].is_live = true;
    assert_eq!(grid(&class("Ana\nBia"), &results), json!([["Ana", [100]], ["Bia", [null]]]));
}

#[test]
fn a_result_link_holds_no_word_and_finds_them_in_the_teachers_list() {
    let mut all = Vec::new();
    Results::collect(&result(&homework(1), "Ana", 1, &["sapo"]), &mut all, 5);
    assert!(!all[0].to_text().contains("sapo"));
    all[0].find_words(&[list(&[("gato", ""), ("boi", ""), ("sapo", "")])]);
    assert!(!all[0].to_text().contains("sapo"));
    all[0].find_words(&[list(&[("gato", ""), ("sapo", "pula"), ("boi", "")])]);
    assert_eq!(
        Gradebook::new(&class(""), &all, 9, 9).missed_words[0].entry,
        Entry::new("sapo", "pula")
    );
}

#[test]
fn a_chat_gives_each_result_once_to_its_own_homework() {
    let ten = result(&homework(1), "Aluno 10", 1, &["sapo"]);
    let chat = format!(
        "[10:02] {ten}.\nde novo ({ten})\n{} {}\n[9:07] Bia: fiz!\n{}",
        result(&homework(1), "aluno 6", 2, &[]),
        result(&homework(2), "Aluno 10", 3, &[]),
        &ten[..ten.len() - 9],
    );
    let mut all = Vec::new();
    let Collected { added, known, errors, senders, ids, .. } = Results::collect(&chat, &mut all, 0);
    assert_eq!((added, known, ids.len()), (3, 1, 2));
    assert_eq!((errors, senders), (vec![LinkError::Damaged], vec!["[9:07] Bia: fiz!".into()]));
    assert_eq!(Results::collect(&chat, &mut all, 0).added, 0);
    assert_eq!(grid(&class(""), &all[..1]), json!([["aluno 6", [100]], ["Aluno 10", [67]]]));
}

#[test]
fn a_result_under_two_names_counts_once_and_shows_both() {
    let chat = ["Aan", "Ana", "Aan"].map(|name| result(&homework(1), name, 1, &[])).join("\n");
    let mut all = Vec::new();
    assert_eq!(Results::collect(&chat, &mut all, 0).added, 1);
    assert_eq!(grid(&class(""), &all), json!([["Aan / Ana", [100]]]));
}

#[test]
fn links_past_the_limit_of_one_paste_are_counted_as_unread() {
    let chat = (result(&homework(1), "Ana", 1, &[]) + " ").repeat(Results::MAX_LINKS + 7);
    let collected = Results::collect(&chat, &mut Vec::new(), 0);
    assert_eq!((collected.known, collected.unread), (Results::MAX_LINKS - 1, 7));
}

#[test]
fn a_backup_adds_what_is_missing_and_overwrites_nothing() {
    let mut saved_class = class("Ana\nBia");
    saved_class.apply(ClassEdit::Match(2, "Bi".into())).unwrap();
    let saved = Backup {
        lists: vec![list(&[("gato", "")])],
        classes: vec![saved_class],
        results: vec![handed_in(1, &[("Ana", &[]), ("Bi", &["boi"])])],
    };
    let restored = |present: &Backup| {
        Backup::from_text(&saved.to_text()).unwrap().missing_from(present.clone(), "backup")
    };
    assert_eq!(restored(&Backup::default()), saved);
    assert_eq!(restored(&saved), Backup::default());

    let mut present = Backup {
        lists: vec![list(&[("gato", ""), ("sapo", "")])],
        classes: vec![class("Ana Lima")],
        results: vec![handed_in(1, &[("Ana Lima", &["gato"])])],
    };
    let added = restored(&present);
    assert_eq!((&*added.lists[0].title, added.lists[0].id == "a1"), ("Bichos (backup)", false));
    assert_eq!(grid(&added.classes[0], &added.results), json!([["Ana Lima", [67]], ["Bia", [67]]]));
    present = Backup { lists: [present.lists, added.lists].concat(), ..added };
    assert_eq!(restored(&present), Backup::default());
    assert_eq!(Backup::from_text("{\"version\":3}"), Err(letrado_rules::RecordError::Newer));
}
