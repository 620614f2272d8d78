//! Who may know what, and do what.

use crate::*;

on_both!(
    a_live_round_tells_no_secret_and_no_letters,
    only_the_hosts_token_gives_a_hosts_rights,
    the_key_guards_creation_and_no_token_is_kept,
);

#[track_caller]
fn lacks(seen: &str, secrets: &[&str]) {
    let seen = seen.to_uppercase();
    for secret in secrets {
        assert!(!seen.contains(&secret.to_uppercase()), "{secret} is in {seen}");
    }
}

/// The letters that a grid's tiles or a gallows' cells would give away one by one. `G` is a mark.
fn letters(seen: &str) -> String {
    seen.split('"')
        .filter(|piece| {
            piece.chars().count() == 1 && *piece != "G" && piece.contains(char::is_alphabetic)
        })
        .collect()
}

fn a_live_round_tells_no_secret_and_no_letters(store: &Store) {
    let server = store.serve("");
    for (mode, losing) in
        [("termo", "vinho vinho vinho vinho vinho vinho"), ("hangman", "v i n h o x z")]
    {
        let words = ["carta", "pedra", "terra"];
        let mut plan = with(plan(mode, true, &words), "clues", true);
        for (index, word) in words.iter().enumerate() {
            plan["words"][index]["clue"] = format!("pista{index}: uma {word}").into();
        }
        let host = server.create(&plan);
        let [winner, loser, idle] = ["Ana", "Bia", "Caio"].map(|name| host.join(name));
        let mut sockets = [host.watch(true), idle.watch(false), loser.watch(false)];
        let (secret, ahead) = (host.word(0), host.view()["words"][1]["meaning"].take());
        let ahead = [&host.word(1), &host.word(2), &ahead.as_str().unwrap()[..6]];
        host.begin(0).ok();

        let mut winning = Vec::from_iter(secret.chars().map(String::from));
        winning.sort();
        winning.dedup();
        let won =
            winner.play_all(0, &if mode == "termo" { secret.clone() } else { winning.join(" ") });
        let lost = loser.play_all(0, losing);
        assert_eq!(json!([won["me"]["status"], lost["me"]["status"]]), json!(["won", "lost"]));
        lacks(&won.to_string(), &ahead);
        lacks(&letters(&won.to_string()), &["v", "i", "n", "h", "o"]);
        // A rename is pushed to everyone.
        let seq = host.send("PATCH", "players/2", json!({ "name": "Davi" })).ok()["seq"].take();
        let [projector, idle_heard, loser_heard] = sockets.each_mut().map(|socket| {
            socket.until(|view| view["seq"] == seq);
            socket.heard.clone()
        });
        let others =
            projector + &idle_heard + &idle.get("").body + &host.get("?projector=true").body;
        let losers = loser_heard + &lost.to_string() + &loser.play(0, 7, "a").body;
        assert_eq!(letters(&others), "");
        lacks(&letters(&losers), &Vec::from_iter(winning.iter().map(String::as_str)));
        lacks(&others, &["vinho"]);
        lacks(&(others + &losers), &[&secret, ahead[0], ahead[1], ahead[2]]);

        host.send("POST", "end", json!({ "round": 0 })).ok();
        for socket in &mut sockets {
            assert_eq!(socket.until(|view| view["phase"] == "revealed")["answer"]["word"], secret);
            lacks(&socket.heard, &ahead);
        }
    }
}

fn only_the_hosts_token_gives_a_hosts_rights(store: &Store) {
    let server = store.serve("");
    let [host, other] = [(); 2].map(|()| server.create(&plan("termo", true, &["limão"])));
    let ana = host.join("Ana");
    let strangers = ["", &host.code, &other.token].map(|token| host.holding(&host.code, token));
    for (method, path, body) in [
        ("GET", "?projector=true", ""),
        ("GET", "report", ""),
        ("GET", "report.csv", ""),
        ("POST", "begin", r#"{"round":0}"#),
        ("POST", "end", r#"{"round":0}"#),
        ("PATCH", "", r#"{"locked":true}"#),
        ("PATCH", "players/0", r#"{"name":"Bia"}"#),
        ("DELETE", "players/0", ""),
        ("DELETE", "", ""),
    ] {
        ana.send(method, path, body).refused(403, "forbidden");
        for stranger in &strangers {
            stranger.send(method, path, body).refused(401, "bad-token");
        }
    }
    assert_eq!(ana.try_watch(true).unwrap().closed(), "forbidden");
    assert_eq!(strangers[2].try_watch(false).unwrap().closed(), "bad-token");
    host.play(0, 0, "limao").refused(403, "forbidden");
    assert_eq!(host.view()["seq"], 1);
}

fn the_key_guards_creation_and_no_token_is_kept(store: &Store) {
    let server = store.serve("--room-key open-sesame --log debug");
    let plan = plan("termo", true, &["limão"]);
    assert_eq!(server.get("/api/info").ok()["keyNeeded"], true);
    for stranger in ["", "open-sesam"].map(|key| server.holding("", key)) {
        stranger.try_create(&plan).refused(401, "key-needed");
    }
    let host = server.holding("", "open-sesame").create(&plan);
    let ana = host.join("Anabela");
    let _sockets = [host.watch(true), ana.watch(false)];
    host.begin(0).ok();
    ana.play_all(0, "limao");
    ana.get(&format!("/api/{0}?token={0}", ana.token)).refused(404, "no-route");

    let (dump, log) = (store.dump(), store.log());
    assert!(dump.contains("Anabela"));
    lacks(&(dump + &log), &[&host.token, &ana.token, "open-sesam"]);
    lacks(&log, &["Anabela", "limão"]);
    let lines = Value::from_iter(log.lines().filter_map(|line| line.parse::<Value>().ok()));
    assert!(column(&lines, "route").to_string().contains("/api/rooms/{code}/moves"), "{log}");
    let stored = store.sql("SELECT host_hash FROM rooms");
    host.holding(&host.code, &stored[0]).get("").refused(401, "bad-token");
}
