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

/// Each question as its name and the pupils whom it may mean.
fn questions(class: &Class, results: &[Results]) -> Value {
    let questions = Gradebook::new(class, results, 9, 9).questions.into_iter();
    questions.map(|question| json!([question.name, question.likely])).collect()
}

#[test]
fn a_roster_is_read_as_people_paste_it() {
    for (text, names, left_out) in [
        ("Ana, Bia;Caio", "Ana|Bia|Caio", ""),
        ("1. Ana Lima\r\n\r\n02 - Bia\r\n• Caio\r\n3º Davi", "Ana Lima|Bia|Caio|Davi", ""),
        ("Lima, Ana\nReis, Bia", "Lima, Ana|Reis, Bia", ""),
        ("Ana, Bia Costa e Silva, Caio e Davi", "Ana|Bia Costa e Silva|Caio|Davi", ""),
        ("1\tAna\tLima\tana@example.org\t9,5\n2\t", "Ana Lima", "2"),
        ("1 Ana Lima 12/03/2012 F\n2\tBia\t01/02/2012\tF", "Ana Lima|Bia", ""),
        (
            "Nº\tNome\tNome da mãe\tSituação\n1\tAna\tRita\tAtivo",
            "Ana",
            "Nº Nome Nome da mãe Situação",
        ),
        ("Last name,First name,Year\nLima,Ana,Seven", "Ana Lima", "Last name,First name,Year"),
        ("Turma 7º A\nNome\nAna\nTotal: 1", "Ana", "Turma 7º A|Nome|Total: 1"),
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
    assert_eq!(book.columns[0].missing, [0, 2]);
    assert_eq!(questions(&class, std::slice::from_ref(&first)), json!([["ana", [1]], ["Zé", []]]));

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
fn a_short_or_misspelt_name_suggests_its_pupils() {
    let class = class("Ana Lima\nAna Reis\nThiago Melo\nBia");
    let results = [handed_in(1, &[("Ana", &[]), ("Tiago Mello", &[]), ("Lia", &[])])];
    assert_eq!(
        questions(&class, &results),
        json!([["Ana", [1, 2]], ["Lia", []], ["Tiago Mello", [3]]])
    );
}

#[test]
fn a_name_that_two_pupils_have_used_is_asked_about_each_time() {
    let mut class = class("Ana Lima\nAna Reis");
    let mut results = [handed_in(1, &[("ana", &["boi"])]), handed_in(2, &[("Ana", &[])])];
    class.apply(ClassEdit::Match(1, "Ana".into())).unwrap();
    results[0].apply(ResultsEdit::Claim(1, "Ana".into()));
    class.apply(ClassEdit::Share(2, "Ana".into())).unwrap();
    class.apply(ClassEdit::Share(2, "ana lima".into())).unwrap();
    assert_eq!(class.pupils[1].aliases, ["Ana"]);
    assert_eq!(
        grid(&class, &results),
        json!([["Ana Lima", [null, 67]], ["Ana Reis", [null, null]], ["Ana", [100, null]]])
    );
    assert_eq!(questions(&class, &results), json!([["Ana", [1, 2]]]));

    let saved = Backup { classes: vec![class.clone()], ..Backup::default() };
    let present = Backup { classes: vec![self::class("Ana Lima")], ..Backup::default() };
    assert_eq!(saved.missing_from(present, "").classes, [class]);
}

#[test]
fn a_second_result_is_shown_until_it_is_given_away_or_removed() {
    let class = class("Ana\nAna Clara");
    let mut results = [handed_in(1, &[("Ana", &["boi"]), ("ana", &[])])];
    assert_eq!(
        grid(&class, &results),
        json!([["Ana", [67]], ["Ana Clara", [null]], ["Ana (2)", [100]]])
    );
    let questioned = Gradebook::new(&class, &results, 9, 9).questions.remove(0).result.unwrap();
    let second = questioned.score.id;
    assert!(questioned.first.is_some_and(|first| first != second));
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

    // In a live game, Bia was there for most of it, Caio for little, and Davi never made a move.
    results[0].is_live = true;
    let mut pupils = [
        pupil(0, "Ana Maria de Albuquerque", json!([3, 0, 3])),
        pupil(1, "Bia", json!([null, 3, 3])),
        pupil(2, "Caio", json!([null, null, 3])),
        pupil(3, "Davi", json!([0, 0, 0])),
    ];
    pupils[3]["idle"] = json!(true);
    results[0].apply(
        serde_json::from_value(json!({ "report": { "words": words, "pupils": pupils } })).unwrap(),
    );
    let book =
        Gradebook::new(&class("Ana Maria de Albuquerque Lima\nBia\nCaio\nDavi"), &results, 9, 9);
    let scores = book.rows.iter().map(|row| row.scores[0].as_ref().unwrap());
    let scores = Vec::from_iter(scores.map(|score| (score.played, score.out_of, score.percent)));
    assert_eq!(scores, [(3, 3, Some(67)), (2, 2, Some(100)), (1, 3, None), (0, 3, None)]);
}

#[test]
fn a_result_link_holds_no_word_and_finds_them_in_the_teachers_list() {
    let mut all = Vec::new();
    Results::collect(&result(&homework(1), "Ana", 1, &["sapo"]), &mut all, 5);
    assert!(!all[0].to_text().contains("sapo"));
    all[0].find_words(&[list(&[("gato", ""), ("boi", ""), ("sapo", "")])]);
    assert!(!all[0].to_text().contains("sapo"));
    all[0].find_words(&[list(&[("gato", ""), ("sapo", "pula"), ("boi", "")])]);
    let Entry { word, clue, .. } =
        Gradebook::new(&class(""), &all, 9, 9).missed_words[0].entry.clone();
    assert_eq!([word, clue], ["sapo", "pula"]);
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
    // The links are pasted with nothing between them.
    let chat = ["Ana", "Caio", "Ana"].map(|name| result(&homework(1), name, 1, &[])).concat();
    let mut all = Vec::new();
    let Collected { added, known, renamed, .. } = Results::collect(&chat, &mut all, 0);
    assert_eq!((added, known, renamed), (1, 2, vec![("Caio".into(), "Ana".into())]));
    let rows = Gradebook::new(&class("Ana\nCaio"), &all, 9, 9).rows;
    assert_eq!(rows[0].scores[0].as_ref().unwrap().other_names, ["Caio"]);
    assert_eq!(rows[1].scores, [None]);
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
    assert_eq!((saved.contradictions(&saved).len(), saved.contradictions(&present).len()), (0, 1));
    let mut corrected = saved.clone();
    let first = Gradebook::new(&class(""), &saved.results, 9, 9).rows[0].scores[0].clone();
    corrected.results[0].apply(ResultsEdit::Removed(first.unwrap().id, true));
    assert_eq!(corrected.contradictions(&saved), ["Bichos"]);

    let added = restored(&present);
    assert_eq!((&*added.lists[0].title, added.lists[0].id == "a1"), ("Bichos (backup)", false));
    assert_eq!(grid(&added.classes[0], &added.results), json!([["Ana Lima", [67]], ["Bia", [67]]]));
    present = Backup { lists: [present.lists, added.lists].concat(), ..added };
    assert_eq!(restored(&present), Backup::default());
    assert_eq!(Backup::from_text("{\"version\":3}"), Err(letrado_rules::RecordError::Newer));
}
