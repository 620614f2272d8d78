//! What is kept, for how long, and between which servers.

use crate::*;
use std::thread;

on_both!(
    a_move_counts_once_and_outlives_a_kill,
    deletion_and_expiry_leave_nothing,
    a_room_stored_in_version_1_opens,
);

/// Sends a move through every client at once.
fn race(
    clients: &[Client],
    turn: usize,
    input: impl Fn(usize) -> &'static str + Sync,
) -> Vec<Reply> {
    let input = &input;
    thread::scope(|scope| {
        let threads = clients.iter().enumerate();
        let threads =
            threads.map(|(index, client)| scope.spawn(move || client.play(0, turn, input(index))));
        Vec::from_iter(threads).into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

fn a_move_counts_once_and_outlives_a_kill(store: &Store) {
    let first = store.serve("");
    assert_eq!(first.get("/healthz").body, "ok\n");
    let host = first.create(&plan("termo", true, &["limão"]));
    let ana = host.join("Ana");
    host.begin(0).ok();
    for reply in race(&vec![ana.clone(); 8], 0, |_| "carta") {
        assert_eq!(reply.ok()["game"]["moves"], 1);
    }
    let replies = race(&[ana.clone(), ana.clone()], 1, |index| ["pedra", "vinho"][index]);
    assert_eq!(replies.iter().map(|reply| reply.status).sum::<u16>(), 200 + 409);
    ana.play(0, 5, "terra").refused(409, "out-of-turn");
    let before = ana.play(0, 2, "terra").ok();
    drop(first);

    let second = store.serve("");
    let ana = ana.via(&second);
    assert_eq!(with(ana.play(0, 2, "TERRA").ok(), "now", 0), with(before, "now", 0));
    for _ in 0..2 {
        assert_eq!(ana.play(0, 3, "limao").ok()["me"]["points"], 3);
    }
    assert_eq!(host.via(&second).view()["phase"], "finished");
}

fn deletion_and_expiry_leave_nothing(store: &Store) {
    let (server, plan) = (store.serve(""), plan("hangman", true, &["jabuticaba"]));
    let is_wiped = || !["Anabela", "jabuticaba"].iter().any(|text| store.dump().contains(text));
    let host = server.create(&plan);
    let ana = host.join("Anabela");
    let mut phone = ana.watch(false);
    assert!(!is_wiped());
    host.send("DELETE", "", "").ok();
    assert_eq!(phone.closed(), "no-room");
    ana.get("").refused(404, "no-room");
    assert!(is_wiped());
    drop(server);

    let server = store.serve("--room-lifetime 2s");
    let host = server.create(&plan);
    assert_eq!(host.join("Anabela").watch(false).closed(), "no-room");
    host.get("report").refused(404, "no-room");
    eventually(is_wiped);
}

fn a_room_stored_in_version_1_opens(store: &Store) {
    let mut dump = include_str!("version-1.sql").to_owned();
    if store.is_postgres() {
        dump = dump.replace("BLOB", "BYTEA").replace(" X'", " '\\x");
    }
    store.sql(&dump);
    store.sql("INSERT INTO rooms SELECT 'XXXXXX', host_hash, expires, REPLACE(plan, '\"version\":1', '\"version\":99') FROM rooms");
    let server = store.serve("");
    let (host, ana) = (server.holding("CDF347", "host"), server.holding("CDF347", "ana"));
    let view = ana.view();
    assert_eq!(
        json!([view["round"], view["locked"], view["me"]["marks"]]),
        json!([1, true, ["-Y---"]])
    );
    assert_eq!(ana.play(1, 1, "limao").ok()["me"]["points"], 11);
    let pupils = host.send("PATCH", "", json!({ "finished": true })).ok()["players"].take();
    assert_eq!(column(&pupils, "name"), json!(["Ana", "João"]));
    server.holding("XXXXXX", "host").get("").refused(409, "unreadable");
}

#[test]
fn the_sqlite_file_is_made_with_the_first_room() {
    let store = Store::sqlite();
    let server = store.serve("");
    server.get("/healthz").ok();
    server.holding("CDF347", "").try_join("Ana").refused(404, "no-room");
    server.try_create(&plan("termo", true, &["no"])).refused(422, "no-game");
    assert!(!store.path("rooms.sqlite").exists());
    server.create(&plan("termo", true, &["limão"]));
    assert!(store.path("rooms.sqlite").exists());

    let elsewhere =
        store.serve(&format!("--database sqlite:{}", store.path("memory/é%2541.db").display()));
    elsewhere.create(&plan("termo", true, &["limão"]));
    assert!(store.path("memory/é%41.db").exists());
}

#[test]
#[ignore = "needs PostgreSQL: cargo xtask test-postgres"]
fn a_room_is_played_through_two_servers_and_outlives_one() {
    let store = Store::postgres();
    let (first, second) = (store.serve(""), store.serve(""));
    let host = first.create(&plan("termo", true, &["limão", "carta"]));
    let (ana, bia) = (host.join("Ana"), host.via(&second).join("Bia"));
    let (mut projector, mut phone) = (host.via(&second).watch(true), bia.watch(false));
    host.begin(0).ok();
    phone.until(|view| view["phase"] == "playing");
    let everywhere = [ana.clone(), ana.via(&second), bia.clone(), bia.via(&first)];
    for turn in 0..4 {
        for reply in race(&everywhere, turn, |_| "vinho") {
            assert_eq!(reply.ok()["game"]["moves"], turn + 1);
        }
    }
    ana.play(0, 4, &host.word(0)).ok();
    projector.until(|view| view["players"][0]["status"] == "won");

    // The servers lose their notifications, and make up for it.
    let cut = "SELECT pg_terminate_backend(pid)::text FROM pg_stat_activity
        WHERE query LIKE 'LISTEN%' AND application_name = current_schema()";
    assert_eq!(store.sql(cut).len(), 2);
    host.send("PATCH", "players/1", json!({ "name": "Beatriz" })).ok();
    phone.until(|view| view["me"]["name"] == "Beatriz");

    drop(first);
    let (host, ana) = (host.via(&second), ana.via(&second));
    bia.play(0, 4, &host.word(0)).ok();
    host.begin(1).ok();
    for player in [&ana, &bia] {
        player.play_all(1, &host.word(1));
    }
    let end = projector.until(|view| view["phase"] == "finished");
    assert_eq!(column(&end["players"], "points"), json!([8, 8]));
    let third = store.serve("");
    host.via(&third).send("DELETE", "", "").ok();
    assert_eq!(phone.closed(), "no-room");
}
