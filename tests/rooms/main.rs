//! Class rooms, through real `letrado serve` processes.
//!
//! The PostgreSQL cases are ignored unless asked for: `cargo xtask test-postgres`.

mod client;
mod faults;
mod limits;
mod play;
mod proxy;
mod rights;
mod seats;
mod server;
mod storage;
mod teaching;

use client::*;
use serde_json::{Value, json};
use server::*;

/// Makes a test on each database of every function named.
macro_rules! on_both {
    ($($test:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test]
            fn $test() {
                super::$test(&crate::Store::sqlite());
            })+
        }
        mod postgres {
            $(#[test]
            #[ignore = "needs PostgreSQL: cargo xtask test-postgres"]
            fn $test() {
                super::$test(&crate::Store::postgres());
            })+
        }
    };
}
use on_both;

/// A request for a room on these words, each with a clue that does not hold it.
fn plan(mode: &str, live: bool, words: &[&str]) -> Value {
    let entry = |(index, word)| json!({ "word": word, "clue": format!("pista {index}") });
    let words = Vec::from_iter(words.iter().enumerate().map(entry));
    json!({ "mode": mode, "lang": "pt", "live": live, "rounds": words.len(), "words": words })
}

fn with(mut plan: Value, field: &str, value: impl Into<Value>) -> Value {
    plan[field] = value.into();
    plan
}

/// One field of every item of an array.
fn column(items: &Value, field: &str) -> Value {
    items.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// Waits for something that a server does in its own time.
fn eventually(mut holds: impl FnMut() -> bool) {
    let start = std::time::Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
}
