//! Pupils who share phones, lose replies and change devices.

use crate::*;

on_both!(
    a_join_that_is_sent_again_gets_the_same_seat,
    one_who_leaves_holds_up_no_round_and_can_come_back,
    the_host_gives_a_seat_back_on_another_device,
    whoever_began_a_round_stays_even_with_no_move,
);

fn rejoin(player: &Client, name: &str) -> Reply {
    player.send("POST", "players", json!({ "name": name, "token": player.token }))
}

fn names(host: &Client) -> Value {
    column(&host.view()["players"], "name")
}

fn a_join_that_is_sent_again_gets_the_same_seat(store: &Store) {
    let server = store.serve("");
    let host = server.create(&plan("termo", true, &["limão"]));
    let ana = host.holding(&host.code, &"a1".repeat(24));
    assert_eq!(rejoin(&ana, "Ana").ok()["token"], ana.token);
    host.send("PATCH", "", json!({ "locked": true })).ok();
    rejoin(&ana, "Other").ok();
    assert_eq!(names(&host), json!(["Ana"]));
    rejoin(&host, "Bia").refused(403, "forbidden");
    rejoin(&host.holding(&host.code, "weak"), "Bia").refused(400, "malformed");
}

fn one_who_leaves_holds_up_no_round_and_can_come_back(store: &Store) {
    let server = store.serve("");
    let host = server.create(&plan("termo", true, &["limão", "carta", "pedra"]));
    let [ana, bia, ghost, hidden] = ["Ana", "Bia", "Caio", "Davi"].map(|name| host.join(name));
    for player in [&ghost, &hidden] {
        player.send("POST", "leave", "").ok();
    }
    assert_eq!(column(&host.view()["players"], "left"), json!([false, false, true, true]));
    host.join("caio").send("POST", "leave", "").ok();
    host.send("PATCH", "", json!({ "locked": true })).ok();
    host.try_join("Davi").refused(403, "locked");
    rejoin(&hidden, "Davi").ok();
    hidden.send("POST", "leave", "").ok();

    host.begin(0).ok();
    ana.play_all(0, &host.word(0));
    assert_eq!(bia.play_all(0, &host.word(0))["phase"], "revealed");
    host.begin(1).ok();
    ana.play_all(1, &host.word(1));
    assert_eq!(bia.send("POST", "leave", "").ok()["phase"], "revealed");
    host.begin(2).ok();
    rejoin(&bia, "Bia").ok();
    bia.play_all(2, &host.word(2));
    assert_eq!(host.get("report").ok()["pupils"][1]["rounds"], json!([6, null, 6]));
    assert_eq!(names(&host), json!(["Ana", "Bia", "Caio", "Davi"]));
}

fn the_host_gives_a_seat_back_on_another_device(store: &Store) {
    let server = store.serve("");
    let host = server.create(&plan("termo", true, &["limão"]));
    let ana = host.join("Ana");
    let mut old_phone = ana.watch(false);
    host.begin(0).ok();
    ana.play(0, 0, "carta").ok();
    host.try_join("Ana").refused(409, "name-taken");
    host.send("PATCH", "", json!({ "locked": true })).ok();
    ana.send("POST", "players/0/release", "").refused(403, "forbidden");
    host.send("POST", "players/0/release", "").ok();
    ana.send("DELETE", "players/0/release", "").refused(403, "forbidden");
    assert_eq!(host.send("DELETE", "players/0/release", "").ok()["players"][0]["released"], false);
    host.try_join("Ana").refused(409, "name-taken");
    host.send("POST", "players/0/release", "").ok();
    let moved = host.join("ana");
    assert_eq!(old_phone.closed(), "bad-token");
    host.try_join("Ana").refused(409, "name-taken");
    drop(server);
    assert_eq!(moved.via(&store.serve("")).play(0, 1, "limao").ok()["me"]["points"], 5);
}

fn whoever_began_a_round_stays_even_with_no_move(store: &Store) {
    let server = store.serve("");
    let host = server.create(&with(plan("termo", false, &["limão", "carta"]), "seconds", 5));
    let [ana, bia] = ["Ana", "Bia"].map(|name| host.join(name));
    ana.begin(0).ok();
    bia.begin(0).ok();
    bia.send("POST", "leave", "").ok();
    let rounds = || column(&host.get("report").ok()["pupils"], "rounds");
    eventually(|| rounds() == json!([[0, null], [0, null]]));
    ana.send("POST", "leave", "").ok();

    assert_eq!(rounds(), json!([[0, null], [0, null]]));
    assert_eq!(names(&host), json!(["Ana", "Bia"]));
    assert!(host.get("report.csv").body.contains("\"Ana\",0,0,1,0"));
    host.try_join("Ana").refused(409, "name-taken");
}

#[test]
fn a_nickname_that_could_pass_for_another_is_refused() {
    let store = Store::sqlite();
    let server = store.serve("");
    let host = server.create(&plan("termo", true, &["limão"]));
    for name in ["Ana", "Bia", "Iara", "Lara", "José", "Jose", "Анна"] {
        host.join(name);
    }
    // Each has Cyrillic or Greek letters.
    for name in ["\u{410}na", "an\u{430}", "\u{391}NA", "\u{412}ia", "\u{391}\u{39d}\u{391}"] {
        host.try_join(name).refused(409, "name-taken");
        host.send("PATCH", "players/2", json!({ "name": name })).refused(409, "name-taken");
    }
    host.send("POST", "players/0/release", "").ok();
    host.try_join("\u{410}na").refused(409, "name-taken");
}

#[test]
fn a_nickname_can_be_seen_and_told_from_the_others() {
    let store = Store::sqlite();
    let server = store.serve("");
    let host = server.create(&plan("termo", true, &["limão"]));
    for name in ["Ana", "👩‍🚀", "❤️", "علی\u{200c}رضا", "民"] {
        host.join(name);
    }
    for name in ["Ana\u{200d}", "A\u{200c}na", "Ana\u{fe0f}", "Ａｎａ", "Ana \u{e0041}"] {
        host.try_join(name).refused(409, "name-taken");
    }
    for name in
        ["\u{3164}", "\u{2800}", "\u{fe0f}", "\u{e0041}", "\u{34f}", "A\u{180e}", "A\u{1d173}"]
    {
        host.try_join(name).refused(422, "bad-name");
    }
}
