//! The limits that `docs/hosting.md` states.

use crate::*;

on_both!(
    sizes_and_counts_are_refused_by_name,
    a_school_fits_behind_one_address_while_guessing_is_slowed,
    a_client_that_never_reads_holds_up_nobody,
);

/// Repeats a request until it is refused as too fast, and counts those before.
#[track_caller]
fn allowed(request: impl Fn() -> Reply) -> usize {
    let mut replies = (0..5000).map(|count| (count, request()));
    let (count, reply) = replies.find(|(_, reply)| reply.status == 429).expect("it is slowed");
    reply.refused(429, "too-fast");
    assert!(reply.head.contains("retry-after: "));
    count
}

fn sizes_and_counts_are_refused_by_name(store: &Store) {
    let (server, plan) = (store.serve("--max-rooms 1"), plan("termo", true, &["limão"]));
    let many = Value::from(vec![json!({ "word": "carta" }); 2001]);
    for (field, value, status, kind) in [
        ("rounds", json!(0), 422, "out-of-range"),
        ("rounds", json!(101), 422, "out-of-range"),
        ("seconds", json!(4), 422, "out-of-range"),
        ("seconds", json!(3601), 422, "out-of-range"),
        ("words", many, 422, "out-of-range"),
        ("words", json!([{ "word": "a\nb=1" }]), 422, "bad-word"),
        ("lives", json!(11), 422, "no-game"),
        ("mode", json!("dueto"), 400, "malformed"),
        ("colour", json!("red"), 400, "malformed"),
        ("lang", json!("x".repeat(1_000_000)), 413, "too-large"),
    ] {
        server.try_create(&with(plan.clone(), field, value)).refused(status, kind);
    }
    // Far more than the socket holds, so the reply comes only if the server reads on.
    server.send("POST", "/api/rooms", "a".repeat(20_000_000)).refused(413, "too-large");
    server.get(&format!("/api/qr.svg?url={}", "a".repeat(201))).refused(422, "out-of-range");

    let host = server.create(&plan);
    host.try_join(&"a".repeat(4000)).refused(413, "too-large");
    host.send("POST", "players", "{").refused(400, "malformed");
    server.try_create(&plan).refused(429, "too-many-rooms");
    host.send("DELETE", "", "").ok();
    server.create(&plan);
}

fn a_school_fits_behind_one_address_while_guessing_is_slowed(store: &Store) {
    let server = store.serve("--behind-proxy");
    let school = server.forwarded("192.0.2.1");
    let hosts = [(); 3].map(|()| school.create(&plan("termo", true, &["limão"])));
    let typo = school.holding("XXXXXX", "");
    for (host, size) in hosts.iter().zip([200, 100, 100]) {
        for pupil in 0..size {
            if pupil % 4 == 0 {
                typo.try_join("Ana").refused(404, "no-room");
            }
            host.join(&format!("Aluno {pupil}"));
        }
    }
    assert_eq!(hosts[0].try_join("Ana").refused(409, "room-full")["most"], 200);

    let (host, ana) = (&hosts[1], hosts[1].join("Ana"));
    assert!(allowed(|| typo.try_join("Ana")) >= 200);
    // Or the replies would still tell a right code from a wrong one. A few guesses a second come
    // back, so a try may fall just after one did.
    let slowed = |request: &dyn Fn() -> Reply| {
        eventually(|| {
            allowed(|| typo.try_join("Ana"));
            request().status == 429
        })
    };
    slowed(&|| host.try_join("Ana"));
    slowed(&|| host.holding(&host.code, "wrong").get(""));
    slowed(&|| host.forwarded("192.0.2.9, 192.0.2.1").try_join("Ana"));
    host.begin(0).ok();
    ana.play(0, 0, "carta").ok();
    host.forwarded("192.0.2.2").join("Bia");
}

fn a_client_that_never_reads_holds_up_nobody(store: &Store) {
    let server = store.serve("");
    // A host's view of this room is over 100 KB, so the views below overfill a socket's buffers.
    let letters = || ('a'..='j').flat_map(|a| ('a'..='j').map(move |b| format!("ca{a}{b}a")));
    let words = letters().map(|word| json!({ "word": word, "clue": "🍋".repeat(300) }));
    let plan = with(plan("hangman", true, &["limão"; 100]), "words", Value::from_iter(words));
    let host = server.create(&plan);
    let (_stalled, mut projector) = (host.watch(false), host.watch(true));
    host.begin(0).ok();
    for pupil in 0..50 {
        let player = host.join(&format!("Aluno {pupil}"));
        for (turn, letter) in ["x", "z"].into_iter().enumerate() {
            let seq = player.play(0, turn, letter).ok()["seq"].take();
            projector.until(|view| view["seq"] == seq);
        }
    }
}

#[test]
fn requests_are_counted_by_token_and_creations_by_address() {
    let store = Store::sqlite();
    let server = store.serve("");
    let host = server.create(&plan("termo", true, &["limão"]));
    let (ana, bia) = (host.join("Ana"), host.join("Bia"));
    assert!(allowed(|| ana.get("")) >= 60);
    bia.view();
    // With no proxy declared, the header is only the client's word.
    let elsewhere = || server.forwarded(&format!("192.0.2.{}", getrandom::u32().unwrap() % 256));
    assert!(allowed(|| elsewhere().try_create(&json!({}))) >= 399);
}

#[test]
fn connections_are_bounded_and_a_tokens_oldest_gives_way() {
    let store = Store::sqlite();
    let server = store.serve("--max-connections 12");
    let host = server.create(&plan("termo", true, &["limão"]));
    let ana = host.join("Ana");
    let mut phones = Vec::from_iter((0..9).map(|_| ana.watch(false)));
    assert_eq!(phones.remove(0).closed(), Value::Null);
    host.begin(0).ok();
    phones[0].until(|view| view["phase"] == "playing");

    // The server frees a place a moment after its client sees the end, so each kind is filled by
    // trying again.
    let mut screens = Vec::new();
    eventually(|| {
        screens.extend(host.try_watch(true));
        phones.len() + screens.len() == 12
    });
    assert_eq!(host.try_watch(true).err(), Some(429));

    let mut idle = Vec::new();
    eventually(|| {
        idle.extend((0..12).map(|_| server.connect()));
        let reply = server.get("/healthz");
        (reply.status != 200).then(|| reply.refused(429, "too-many-connections")).is_some()
    });
    drop(idle);
    eventually(|| server.get("/healthz").status == 200);
}
