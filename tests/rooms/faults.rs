//! What goes wrong around the database and the connections.

use crate::*;
use sqlx::{AnyConnection, Connection};
use std::{
    fs,
    io::{Read, Write},
    net::{TcpListener, TcpStream},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    thread,
};

on_both!(
    rooms_that_are_asked_for_at_once_keep_to_the_limit,
    a_crowd_after_a_restart_shares_one_room
);

fn at_once(count: usize, request: impl Fn() -> Reply + Sync) -> Vec<u16> {
    thread::scope(|scope| {
        let threads = Vec::from_iter((0..count).map(|_| scope.spawn(|| request().status)));
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

fn small_plan() -> Value {
    plan("termo", true, &["limão"])
}

#[track_caller]
fn is_unwell(server: &Client, cause: &str) {
    eventually(|| server.get("/healthz").status == 503);
    assert_eq!(server.get("/healthz").refused(503, "storage")["cause"], cause);
    assert_eq!(server.try_create(&small_plan()).refused(503, "storage")["cause"], cause);
    assert_eq!(server.get("/").status, 200);
}

fn rooms_that_are_asked_for_at_once_keep_to_the_limit(store: &Store) {
    let server = store.serve("--max-rooms 5");
    let statuses = at_once(30, || server.try_create(&small_plan()));
    assert_eq!([201, 429].map(|status| statuses.iter().filter(|&&s| s == status).count()), [5, 25]);
}

fn a_crowd_after_a_restart_shares_one_room(store: &Store) {
    let host = store.serve("").create(&small_plan());
    let events = "INSERT INTO events WITH RECURSIVE n (seq) AS (SELECT 1 UNION ALL SELECT seq + 1 FROM n WHERE seq < 20000)
        SELECT code, seq, '{\"kind\":\"locked\",\"locked\":false}' FROM n, rooms";
    store.sql(events);
    let server = store.serve("--log debug");
    assert_eq!(at_once(50, || host.via(&server).get("")), [200; 50]);
    assert_eq!(store.log().matches("room loaded").count(), 1);
}

#[test]
fn a_second_server_on_one_file_refuses_rooms_until_the_first_is_gone() {
    let store = Store::sqlite();
    let first = store.serve("");
    let host = first.create(&small_plan());
    let second = store.serve("");
    is_unwell(&second, "in-use");
    assert!(host.via(&second).get("").body.contains("another Letrado server"));
    assert!(store.log().contains("another Letrado server"));
    drop(first);
    host.via(&second).view();
}

#[test]
fn an_impossible_path_and_a_damaged_file_are_named() {
    let store = Store::sqlite();
    fs::write(store.path("file"), "").unwrap();
    is_unwell(
        &store.serve(&format!("--database sqlite:{}", store.path("file/rooms").display())),
        "unwritable",
    );
    let server = store.serve("");
    fs::write(store.path("rooms.sqlite"), "not a database ".repeat(1000)).unwrap();
    is_unwell(&server, "damaged");
}

#[test]
#[cfg(target_os = "linux")]
fn a_disk_that_takes_no_more_is_named_and_recovered_from() {
    let store = Store::sqlite();
    let server = store.serve_ignoring_full_files();
    let host = server.create(&small_plan());
    let limit = |bytes: &str| {
        let flags = [format!("--pid={}", server.id()), format!("--fsize={bytes}:")];
        assert!(std::process::Command::new("prlimit").args(flags).status().unwrap().success());
    };
    limit("0");
    is_unwell(&server, "full");
    limit("unlimited");
    host.join("Ana");
    eventually(|| server.get("/healthz").status == 200);
}

#[test]
fn a_room_that_is_deleted_during_a_backup_is_wiped_after_it() {
    let store = Store::sqlite();
    let server = store.serve("");
    let [host, other] = [(); 2].map(|()| server.create(&small_plan()));
    host.join("Anabela");
    sqlx::any::install_default_drivers();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let url = format!("sqlite:{}", store.path("rooms.sqlite").display());
    let mut backup = runtime.block_on(AnyConnection::connect(&url)).unwrap();
    runtime
        .block_on(sqlx::raw_sql("BEGIN; SELECT COUNT(*) FROM events").execute(&mut backup))
        .unwrap();
    host.send("DELETE", "", "").ok();
    other.join("Bia");
    assert!(
        String::from_utf8_lossy(&fs::read(store.path("rooms.sqlite-wal")).unwrap())
            .contains("Anabela")
    );
    runtime.block_on(sqlx::raw_sql("COMMIT").execute(&mut backup)).unwrap();
    eventually(|| !store.dump().contains("Anabela"));
}

#[test]
fn a_client_that_never_reads_is_dropped() {
    let store = Store::sqlite();
    let server = store.serve("--max-connections 1");
    let mut deaf = server.connect();
    deaf.write_all("GET /words/pt/full.txt HTTP/1.1\r\n\r\n".repeat(100).as_bytes()).unwrap();
    assert_eq!(server.get("/healthz").status, 429);
    eventually(|| server.get("/healthz").status == 200);
}

#[test]
fn refusals_are_json_in_plain_words() {
    let store = Store::sqlite();
    let server = store.serve("");
    let reply = server.send("PUT", "/api/rooms", "");
    reply.refused(405, "wrong-method");
    assert!(reply.head.contains("allow: POST"));
    server.create(&with(small_plan(), "rounds", 1.0));
    for (field, value, message) in [
        ("lives", json!(11), "the list gives no game. Lives go from 1 to 10."),
        ("rounds", json!("2"), "the request is malformed: `rounds` cannot have that value"),
        ("words", json!([1]), "the request is malformed: `words[0]` cannot have that value"),
    ] {
        let problem: Value =
            server.try_create(&with(small_plan(), field, value)).body.parse().unwrap();
        assert_eq!(problem["message"], message);
    }
}

/// Passes connections on. One that has said LISTEN goes silent once `cuts` has grown.
fn relay(to: String, cuts: Arc<AtomicUsize>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let pass = |mut from: TcpStream,
                mut to: TcpStream,
                cuts: Arc<AtomicUsize>,
                since: Arc<AtomicUsize>| {
        let mut bytes = [0; 8192];
        while let Ok(count @ 1..) = from.read(&mut bytes) {
            if bytes[..count].windows(7).any(|part| part == b"LISTEN ") {
                since.fetch_min(cuts.load(SeqCst), SeqCst);
            }
            if cuts.load(SeqCst) <= since.load(SeqCst) {
                _ = to.write_all(&bytes[..count]);
            }
        }
    };
    thread::spawn(move || {
        for near in listener.incoming().flatten() {
            let (far, since) =
                (TcpStream::connect(&to).unwrap(), Arc::new(AtomicUsize::new(usize::MAX)));
            for (from, to) in [(&near, &far), (&far, &near)] {
                let (from, to, cuts, since) = (
                    from.try_clone().unwrap(),
                    to.try_clone().unwrap(),
                    cuts.clone(),
                    since.clone(),
                );
                thread::spawn(move || pass(from, to, cuts, since));
            }
        }
    });
    address
}

#[test]
#[ignore = "needs PostgreSQL: cargo xtask test-postgres"]
fn notifications_that_stop_in_silence_are_noticed_and_made_up_for() {
    let (store, cuts) = (Store::postgres(), Arc::new(AtomicUsize::new(0)));
    let address = store
        .postgres_url()
        .split(['@', '/'])
        .find(|part| part.contains(':') && part.ends_with(char::is_numeric))
        .unwrap();
    let url = store.postgres_url().replace(address, &relay(address.into(), cuts.clone()));
    let (first, second) =
        (store.serve(""), store.serve(&format!("--database {url}&sslmode=disable")));
    let host = first.create(&small_plan());
    let mut phone = host.join("Ana").via(&second).watch(false);
    cuts.fetch_add(1, SeqCst);
    host.begin(0).ok();
    phone.until(|view| view["phase"] == "playing");
    assert!(store.log().contains("lost the database's notifications"));
}

#[test]
fn solo_play_is_served_though_the_file_is_unusable_from_the_start() {
    let store = Store::sqlite();
    let damaged = "not a database ".repeat(1000);
    fs::write(store.path("rooms.sqlite"), &damaged).unwrap();
    is_unwell(&store.serve(""), "damaged");
    assert!(store.log().contains("file of rooms is damaged. Class rooms will not work"));
    assert_eq!(fs::read_to_string(store.path("rooms.sqlite")).unwrap(), damaged);

    // Permissions do not bind the superuser, but nobody can write to a folder as a file.
    fs::remove_file(store.path("rooms.sqlite")).unwrap();
    fs::create_dir(store.path("rooms.sqlite")).unwrap();
    is_unwell(&store.serve(""), "unwritable");
}

#[test]
#[cfg(unix)]
fn a_stopped_servers_file_is_whole() {
    for signal in ["-INT", "-TERM"] {
        let (store, copy) = (Store::sqlite(), Store::sqlite());
        let server = store.serve("");
        let host = server.create(&small_plan());
        let _phone = host.join("Ana").watch(false);
        server.stop(signal);
        assert!(!store.path("rooms.sqlite-wal").exists());
        fs::copy(store.path("rooms.sqlite"), copy.path("rooms.sqlite")).unwrap();
        assert_eq!(host.via(&copy.serve("")).view()["players"][0]["name"], "Ana");
    }
}
