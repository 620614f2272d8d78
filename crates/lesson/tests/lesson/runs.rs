use crate::*;
use letrado_rules::{Shelf, Status};

/// Plays a round, missing these words, and gives the order of play.
fn play(run: &mut Run, missed: &[&str]) -> Vec<String> {
    let mut order = Vec::new();
    while let Some(mut game) = run.game() {
        let word = game.secrets()[0].spelling().to_owned();
        for letter in if missed.contains(&&*word) { "kwyzxjq" } else { &word }.chars() {
            _ = game.play(&letter.to_string(), &Shelf::new(PT), 0);
        }
        assert_ne!(game.status(), Status::Playing);
        // As after a reload.
        for _ in 0..2 {
            run.finish(&game);
            *run = Run::from_text(&run.to_text()).unwrap();
        }
        run.advance();
        order.push(word);
    }
    order
}

fn result_link(name: &str, seed: u64, missed: &[&str]) -> String {
    let mut run =
        Run::homework(assignment("gato,sapo,boi", |choices| choices.shuffled = true), seed);
    play(&mut run, missed);
    run.play_missed();
    play(&mut run, &[]);
    run.sign(name);
    run.outcome().unwrap().link(SITE)
}

#[test]
fn a_run_goes_through_the_list_once_and_then_through_the_missed_words() {
    let mut run = Run::new(assignment("gato,sapo,boi", |_| {}), 1);
    assert_eq!(play(&mut run, &["gato", "boi"]), ["gato", "sapo", "boi"]);
    assert_eq!(
        (run.view().is_over, run.view().missed.len(), run.view().has_result),
        (true, 2, false)
    );
    run.play_missed();
    assert_eq!(play(&mut run, &[]), ["gato", "boi"]);
    assert_eq!(run.view().missed, []);
}

#[test]
fn a_shuffled_run_has_each_word_once_in_an_order_of_its_own() {
    let order = |seed| {
        play(&mut Run::new(assignment("a,b,c,d,e,f", |choices| choices.shuffled = true), seed), &[])
    };
    assert_ne!(order(1), order(2));
    let mut sorted = order(1);
    sorted.sort();
    assert_eq!(sorted.concat(), "abcdef");
}

#[test]
fn a_chat_becomes_a_report_with_each_result_once() {
    let ten = result_link("Aluno 10", 1, &["sapo"]);
    let chat = format!(
        "[10:02] {ten}.\nde novo ({ten})\n{}\n{} {}\n{}",
        result_link("aluno 6", 2, &[]),
        result_link("=Zé", 3, &["sapo", "boi"]),
        result_link("Aluno 6", 4, &[]),
        &ten[..ten.len() - 9],
    );
    let mut all = Vec::new();
    let collected = Results::collect(&chat, &mut all);
    assert_eq!(
        (collected.added, collected.known, collected.errors),
        (4, 1, vec![LinkError::Damaged])
    );
    assert_eq!(Results::collect(&chat, &mut all).added, 0);

    let headings = headings();
    let csv = String::from_utf8(all[0].report().to_csv(&headings)).unwrap().replace('"', "");
    let expected = "\u{feff}pupil;points;won;played;gato;sapo;boi\n'=Zé;7;1;3;7;0;0\naluno 6;21;3;3;7;7;7\n\
        Aluno 6 (2);21;3;3;7;7;7\nAluno 10;14;2;3;7;0;7\nmissed;;;;0;2;1\n";
    assert_eq!(csv.replace('\r', ""), expected);
}

#[test]
fn a_result_under_two_names_counts_once_and_shows_both() {
    let chat = ["Aan", "Ana", "Aan"].map(|name| result_link(name, 1, &[])).join("\n");
    let mut all = Vec::new();
    assert_eq!(Results::collect(&chat, &mut all).added, 1);
    assert!(all[0].to_text().contains(r#""Aan / Ana""#));
}

#[test]
fn a_cut_result_is_told_by_its_sender() {
    let link = result_link("Ana", 1, &[]);
    let chat = format!("{link}\n[9:07] Bia: fiz!\n{}", &link[..link.len() - 9]);
    assert_eq!(Results::collect(&chat, &mut Vec::new()).senders, ["[9:07] Bia: fiz!"]);
}

#[test]
fn a_name_that_looks_like_a_number_or_a_date_is_text_in_the_csv() {
    let headings = headings();
    let row_of = |name| {
        let mut all = Vec::new();
        Results::collect(&result_link(name, 1, &[]), &mut all);
        let csv = String::from_utf8(all[0].report().to_csv(&headings)).unwrap();
        csv.lines().nth(1).unwrap().to_owned()
    };
    for name in ["007", "1e5", "1,5", "3/4", "10%", "(5)", "R$ 5", "12:30", "Mar 2", "1 julho"] {
        assert_eq!(row_of(name), format!("\"'{name}\";21;3;3;7;7;7"));
    }
    for name in ["Maria 2", "2B", "Mar", "E"] {
        assert_eq!(row_of(name), format!("\"{name}\";21;3;3;7;7;7"));
    }
}

#[test]
fn every_link_of_a_long_chat_counts_and_those_past_the_limit_are_told() {
    let chat = Vec::from_iter((0..2_030).map(|run| result_link("Ana", run, &[]))).join("\n");
    let mut all = Vec::new();
    let collected = Results::collect(&chat, &mut all);
    assert_eq!((collected.added, collected.unread), (2_030, 0));
    assert!(serde_json::to_string(&all[0].report()).unwrap().contains("Ana (2030)"));

    let chat = (result_link("Ana", 1, &[]) + " ").repeat(Results::MAX_LINKS + 7);
    let collected = Results::collect(&chat, &mut all);
    assert_eq!((collected.known, collected.unread), (Results::MAX_LINKS, 7));
}

fn headings() -> ReportHeadings {
    let columns = ["pupil", "points", "won", "played"].map(String::from);
    ReportHeadings { columns, missed: "missed".into(), separator: ';' }
}
