//! A teacher's order, the activities that are no game, the standings, and homework.

use crate::*;
use letrado_lesson::Assignment;

on_both!(
    spelling_has_two_tries_and_tells_no_letter,
    homework_closes_when_it_is_due,
    choosing_builds_standings_that_everyone_sees_at_the_end
);

fn in_order(mode: &str, live: bool, words: &[&str]) -> Value {
    with(with(plan(mode, live, words), "inOrder", true), "name", " 6º B ")
}

fn spelling_has_two_tries_and_tells_no_letter(store: &Store) {
    let server = store.serve("");
    let mut plan = in_order("spelling", true, &["xyz", "guarda-chuva", "maçã"]);
    plan["words"][0]["clue"] = "".into();
    let host = server.create(&plan);
    let [ana, bia] = ["Ana", "Bia"].map(|name| host.join(name));
    let view = host.begin(0).ok();
    assert_eq!(
        json!([view["name"], view["rounds"], view["blanks"]]),
        json!(["6º B", 2, "______-_____"])
    );
    ana.play(0, 0, " ").refused(422, "refused");
    ana.play(0, 0, "guarda chuva").ok();
    ana.play(0, 0, "guarda chuva").ok();
    let view = ana.play(0, 1, "Guarda chuva").ok();
    assert_eq!(view["spelling"]["tries"], json!([["guarda chuva", "near"]]));
    assert_eq!(view["spelling"]["keys"][0], json!(["ã", "ç", "-"]));
    assert_eq!(ana.play(0, 1, "Guarda-Chuva").ok()["me"]["points"], 1);
    assert!(!bia.play(0, 0, "guarda").body.to_lowercase().contains("chuva"));
    assert_eq!(bia.play(0, 1, "sol").ok()["spelling"]["correction"]["word"], "guarda-chuva");
    host.begin(1).ok();
    ana.play(1, 0, "maçã").ok();
    host.send("POST", "end", json!({ "round": 1 })).ok();
    assert_eq!(json!([bia.view()["cutShort"], bia.view()["timeUp"]]), json!([true, false]));
    drop(server);

    let server = store.serve("");
    let report = host.via(&server).get("report").ok();
    assert_eq!(column(&report["pupils"], "rounds"), json!([[1, 3], [0, 0]]));
    server.try_create(&with(plan, "words", json!([{ "word": "xyz" }]))).refused(422, "no-clues");
}

fn homework_closes_when_it_is_due(store: &Store) {
    let server = store.serve("");
    let mut plan = in_order("hangman", false, &["ovo", "uva", "ovo", "boi"]);
    plan["words"][2] = plan["words"][0].clone();
    server.try_create(&with(plan.clone(), "due", 1)).refused(422, "bad-due");
    let host = server.create(&plan);
    assert_eq!(column(&host.view()["words"], "word"), json!(["OVO", "UVA", "BOI"]));
    let set_due = |milliseconds: i64| {
        host.send(
            "PATCH",
            "",
            json!({ "due": host.view()["now"].as_i64().unwrap() + milliseconds }),
        )
    };
    let ana = host.join("Ana");
    ana.begin(0).ok();
    set_due(40 * 86_400_000).refused(422, "bad-due");
    eventually(|| set_due(300).status == 200);
    eventually(|| host.view()["phase"] == "finished");
    host.try_join("Bia").refused(409, "past-due");
    let view = ana.play_all(0, "a b c d e f g");
    ana.begin(1).refused(409, "past-due");
    let practice =
        Assignment::from_token(view["practice"].as_str().unwrap().strip_prefix("./#l/").unwrap());
    assert_eq!(practice.unwrap().entries(), [letrado_lesson::Entry::new("ovo", "pista 0")]);
    set_due(86_400_000).ok();
    assert_eq!(ana.begin(1).ok()["phase"], "playing");
    host.send("PATCH", "", json!({ "finished": true })).ok();
    ana.begin(2).refused(409, "finished");
    // The word that she had only looked at is neither a miss nor revealed, and she gets it back.
    assert_eq!(host.get("report").ok()["pupils"][0]["rounds"], json!([0, null, null]));
    assert_eq!(ana.view()["answer"]["word"], "OVO");
    set_due(86_400_000).ok();
    assert_eq!(ana.play_all(1, "u v a")["me"]["found"], 1);
}

fn choosing_builds_standings_that_everyone_sees_at_the_end(store: &Store) {
    let server = store.serve("");
    let host = server.create(&in_order("choice", true, &["avô", "avó", "tio", "tia"]));
    let [ana, bia] = ["Ana", "Bia"].map(|name| host.join(name));
    let options = host.begin(0).ok()["choice"]["options"].take();
    assert_eq!(
        (options.as_array().unwrap().len(), &ana.view()["choice"]["options"]),
        (4, &options)
    );
    ana.play(0, 0, "primo").refused(422, "refused");
    assert_eq!(ana.play(0, 0, "avô").ok()["choice"]["correction"], Value::Null);
    assert_eq!(bia.play(0, 0, "avó").ok()["choice"]["correction"]["word"], "avô");
    host.begin(1).ok();
    ana.send("POST", "leave", "").ok();
    bia.play(1, 0, "avó").ok();
    drop(server);

    let server = store.serve("");
    host.via(&server).send("PATCH", "", json!({ "finished": true })).ok();
    let players = ana.via(&server).view()["players"].take();
    let columns =
        ["name", "rank", "earlierRank", "gained", "found"].map(|one| column(&players, one));
    assert_eq!(json!(columns), json!([["Ana", "Bia"], [1, 1], [1, 2], [0, 3], [1, 1]]));
}

#[test]
fn cards_are_shown_at_once_and_score_nothing() {
    let store = Store::sqlite();
    let server = store.serve("");
    let host = server.create(&in_order("cards", true, &["gato", "boi"]));
    let ana = host.join("Ana");
    host.begin(0).ok();
    assert_eq!(ana.view()["card"]["correction"]["word"], "gato");
    assert_eq!(host.begin(1).ok()["phase"], "finished");
    assert_eq!(column(&host.get("report").ok()["pupils"], "rounds"), json!([[null, null]]));
    server.try_create(&plan("practice", true, &["gato"])).refused(422, "no-practice");
}

#[test]
fn a_room_names_the_words_that_it_cannot_use_and_forgives_a_synonym() {
    let store = Store::sqlite();
    let server = store.serve("");
    let words = json!([{ "word": "begin", "clue": "começar" }, { "word": "house" }, { "word": "start", "clue": "começar" }]);
    let plan = with(
        with(with(in_order("spelling", true, &["one"]), "words", words), "lang", "en"),
        "ownCluesOnly",
        true,
    );
    assert_eq!(server.try_create(&plan).ok()["leftOut"], json!(["house"]));
    let host = server.create(&plan);
    let ana = host.join("Ana");
    host.begin(0).ok();
    ana.play(0, 0, "start").refused(422, "other-word");
    assert_eq!(ana.play(0, 0, "begin").ok()["me"]["points"], 3);
}
