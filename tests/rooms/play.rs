//! Rooms from the lobby to the report.

use crate::*;

on_both!(
    a_live_grid_from_lobby_to_report,
    self_paced_hangman_with_clues,
    timers_end_rounds_even_across_a_restart,
    the_host_locks_renames_and_removes,
    the_report_is_a_safe_spreadsheet,
);

fn a_live_grid_from_lobby_to_report(store: &Store) {
    let server = store.serve("");
    let bundled = json!({ "mode": "termo", "lang": "pt", "live": true, "rounds": 2 });
    let host = server.create(&bundled);
    let ana = host.join("Ana");
    let bia = host.holding(&host.code.to_lowercase(), "").join("Bia");
    let (mut projector, mut phone) = (host.watch(true), ana.watch(false));
    assert_eq!(ana.view()["phase"], "lobby");
    ana.play(0, 0, "xampu").refused(409, "out-of-turn");
    host.begin(1).refused(409, "out-of-turn");

    assert_eq!(host.begin(0).ok()["seq"], host.begin(0).ok()["seq"]);
    assert_eq!(phone.until(|view| view["phase"] == "playing")["game"]["grid"]["length"], 5);
    host.begin(1).refused(409, "out-of-turn");
    assert_eq!(ana.play(0, 0, "zzzzz").refused(422, "refused")["refusal"]["kind"], "not-in-list");
    assert_eq!(ana.play_all(0, &host.word(0))["me"]["points"], 6);
    projector.until(|view| view["players"][0]["marks"] == json!(["GGGGG"]));
    let late = host.join("Caio");
    assert_eq!(late.play_all(0, &format!("abrem {}", host.word(0)))["phase"], "playing");
    host.send("POST", "end", json!({ "round": 0 })).ok();
    bia.play(0, 0, "abrem").refused(409, "out-of-turn");
    for socket in [&mut projector, &mut phone] {
        let view = socket.until(|view| view["phase"] == "revealed");
        assert_eq!(view["answer"]["word"], host.word(0));
        assert!(view["answer"]["meaning"].is_string());
        assert_eq!(column(&view["players"], "name"), json!(["Ana", "Caio", "Bia"]));
        assert_eq!(column(&view["players"], "status"), json!(["won", "won", "lost"]));
    }

    let later = host.join("Davi");
    host.begin(1).ok();
    for player in [&ana, &bia, &late, &later] {
        player.play_all(1, &host.word(1));
    }
    let end = projector.until(|view| view["phase"] == "finished");
    assert_eq!(column(&end["players"], "rank"), json!([1, 2, 3, 3]));
    host.try_join("Eva").refused(409, "finished");
    let report = host.get("report").ok();
    assert_eq!(column(&report["words"], "missed"), json!([["Bia"], []]));
    assert_eq!(column(&report["pupils"], "rounds"), json!([[6, 6], [0, 6], [5, 6], [null, 6]]));
}

fn self_paced_hangman_with_clues(store: &Store) {
    let server = store.serve("");
    // Anagrams, so that the same letters win whichever comes first.
    let plan = with(with(plan("hangman", false, &["maçã", "cama"]), "lives", 2), "clues", true);
    let host = server.create(&with(plan, "rounds", 10));
    let (ana, bia) = (host.join("Ana"), host.join("Bia"));
    host.begin(0).refused(403, "forbidden");
    let view = ana.begin(0).ok();
    assert_eq!((&view["rounds"], &view["clue"]), (&json!(2), &host.view()["words"][0]["meaning"]));
    ana.begin(1).refused(409, "out-of-turn");
    let view = ana.play_all(0, "m z a c");
    assert_eq!((&view["phase"], &view["me"]["marks"]), (&json!("revealed"), &json!(["G-GG"])));
    assert_eq!(view["answer"]["word"], host.word(0));
    ana.begin(1).ok();
    assert_eq!(ana.play_all(1, "x z")["phase"], "finished");

    assert_eq!(bia.view()["phase"], "lobby");
    let seen = [bia.view(), bia.begin(0).ok(), host.get("?projector=true").ok()];
    let seen = json!(seen).to_string().to_uppercase();
    assert!(!seen.contains("MAÇÃ") && !seen.contains("CAMA"), "{seen}");
    host.send("PATCH", "", json!({ "finished": true })).ok();
    bia.play(0, 0, "a").refused(409, "out-of-turn");
    bia.begin(1).refused(409, "finished");
    // Bia made no move in her word, so it is no miss.
    let rounds = column(&host.get("report").ok()["pupils"], "rounds");
    assert_eq!(rounds, json!([[1, 0], [null, null]]));
}

#[test]
fn a_clue_is_offered_only_where_there_is_one_and_never_holds_its_word() {
    let store = Store::sqlite();
    let server = store.serve("");
    for (word, written, shown) in [
        ("pé", "O pé tem cinco dedos", Some("O ___ tem cinco dedos")),
        ("limão", "Limões!", None),
        ("zorblim", " ", None),
    ] {
        let words = json!([{ "word": word, "clue": written }]);
        let plan = with(with(plan("hangman", true, &[word]), "words", words), "clues", true);
        let host = server.create(&plan);
        let ana = host.join("Ana");
        host.begin(0).ok();
        for view in [ana.view(), host.get("?projector=true").ok()] {
            assert_eq!((view["clue"].as_str(), &view["answer"]), (shown, &Value::Null), "{word}");
        }
    }
}

fn timers_end_rounds_even_across_a_restart(store: &Store) {
    let timed = |live| with(plan("termo", live, &["limão", "carta"]), "seconds", 5);
    let first = store.serve("");
    let asleep = first.create(&timed(false)).join("Ana");
    asleep.begin(0).ok();
    drop(first);

    let server = store.serve("");
    let (host, alone) = (server.create(&timed(true)), server.create(&timed(false)).join("Bia"));
    let ana = host.join("Ana");
    let phones = [ana.watch(false), alone.watch(false)];
    assert!(host.begin(0).ok()["deadline"].is_i64() && alone.begin(0).ok()["deadline"].is_i64());
    for mut phone in phones {
        let view = phone.until(|view| view["phase"] == "revealed");
        assert_eq!((&view["game"]["status"], &view["deadline"]), (&json!("lost"), &Value::Null));
        assert_eq!(view["timeUp"], true);
    }
    ana.play(0, 0, "carta").refused(409, "out-of-turn");
    assert_eq!(asleep.via(&server).begin(1).ok()["round"], 1);
}

fn the_host_locks_renames_and_removes(store: &Store) {
    let server = store.serve("");
    let host = server.create(&plan("termo", true, &["limão", "carta"]));
    let (ana, rude) = (host.join("  Ana   Lu\u{301} "), host.join("<b>'\"\\"));
    let (mut phone, mut rude_phone) = (ana.watch(false), rude.watch(false));
    assert_eq!(column(&host.view()["players"], "name"), json!(["Ana Lú", "<b>'\"\\"]));
    host.try_join("ANA LÚ").refused(409, "name-taken");
    for name in ["", " ", "\u{200d}", "\u{301}", "a\u{202e}b", "a\0", &"a".repeat(25)] {
        host.try_join(name).refused(422, "bad-name");
    }
    host.send("PATCH", "", json!({ "locked": true })).ok();
    host.try_join("Caio").refused(403, "locked");
    host.send("PATCH", "players/0", json!({ "name": "Ana" })).ok();
    phone.until(|view| view["me"]["name"] == "Ana");
    host.send("PATCH", "players/1", json!({ "name": "ana" })).refused(409, "name-taken");
    host.send("DELETE", "players/7", "").refused(404, "no-player");

    host.begin(0).ok();
    ana.play_all(0, &host.word(0));
    // The round waited only for the one removed.
    assert_eq!(host.send("DELETE", "players/1", "").ok()["phase"], "revealed");
    assert_eq!(rude_phone.closed(), "removed");
    rude.get("").refused(403, "removed");
    assert_eq!(column(&host.get("report").ok()["pupils"], "name"), json!(["Ana"]));
    host.send("PATCH", "", json!({ "locked": false })).ok();
    host.join("Caio");
}

fn the_report_is_a_safe_spreadsheet(store: &Store) {
    let server = store.serve("");
    let host = server.create(&plan("termo", true, &["limão"]));
    let players = ["João", "=1+1", "a;@b,\"-c"].map(|name| host.join(name));
    host.begin(0).ok();
    players[0].play_all(0, "limao");
    host.send("POST", "end", json!({ "round": 0 })).ok();

    let csv = host.get("report.csv?lang=pt");
    assert!(csv.head.contains("text/csv; charset=utf-8"));
    let rows = [
        "\u{feff}\"Aluno\";\"Pontos\";\"Acertos\";\"Palavras jogadas\";\"limão\"",
        "\"'=1+1\";0;0;1;0",
        "\"a;'@b,'\"\"-c\";0;0;1;0",
        "\"João\";6;1;1;6",
        "\"Quantos erraram\";\"\";\"\";\"\";2\r\n",
    ];
    assert_eq!(csv.body, rows.join("\r\n"));
    assert!(host.get("report.csv").body.starts_with("\u{feff}\"Pupil\",\"Points\","));
}

#[test]
fn the_server_describes_itself() {
    let store = Store::sqlite();
    let server = store.serve("--public-url https://school.example/words");
    assert_eq!(server.get("/api/info").ok()["publicUrl"], "https://school.example/words/");
    assert!(server.get("/api/qr.svg?url=abc").body.contains("<svg"));
    assert!(server.get("/r/cdf347").head.contains("location: ../room.html#CDF347"));
    assert!(server.get("/r").head.contains("location: room.html"));
    server.get("/api/nothing").refused(404, "no-route");

    let reply = server.get("/api/openapi.json");
    let description = reply.ok();
    let paths = description["paths"].as_object().unwrap();
    assert!(paths.contains_key("/api/rooms/{code}/moves"));
    for (path, methods) in paths {
        for method in methods.as_object().unwrap().keys() {
            let reply = server.send(&method.to_uppercase(), &path.replace(['{', '}'], ""), "{}");
            assert!(reply.status < 405 || reply.status == 422, "{method} {path}: {reply:?}");
            assert!(!reply.body.contains("no-route"), "{method} {path}");
        }
    }
    for rest in reply.body.split("#/components/schemas/").skip(1) {
        let (name, _) = rest.split_once('"').unwrap();
        assert!(description["components"]["schemas"][name].is_object(), "{name}");
    }
}
