//! All that release 0.1.0 stored or offered still works. Its own files are in `tests/released`.

mod api;
#[cfg(unix)]
mod app;
mod commands;
#[cfg(unix)]
mod flags;
mod games;
mod v0_1_1;

use crate::Desk;
use serde_json::Value;
use std::{
    fs,
    path::{Path, PathBuf},
};

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(name)
}

fn text(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

fn json(name: &str) -> Value {
    text(name).parse().unwrap()
}

fn json_lines(name: &str) -> Vec<Value> {
    text(name).lines().map(|line| line.parse().unwrap()).collect()
}

fn copy_files(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for file in fs::read_dir(from).unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), to.join(file.file_name())).unwrap();
    }
}

/// A desk with the word files that the release was played with.
fn desk() -> Desk {
    let desk = Desk::new();
    copy_files(&path("words"), &desk.path(""));
    desk
}

/// The same, with a copy of one of the release's data folders.
fn desk_at(home: &str) -> Desk {
    let desk = desk();
    copy_files(&path(home), &desk.path("home"));
    desk
}

/// The places where `now` lacks a field of `released`, or has it with another type. A null says
/// only that its field was there.
fn lost_fields(released: &Value, now: Option<&Value>, place: &str) -> Vec<String> {
    match (released, now) {
        (Value::Object(fields), Some(Value::Object(now))) => fields
            .iter()
            .flat_map(|(name, field)| lost_fields(field, now.get(name), &format!("{place}.{name}")))
            .collect(),
        (Value::Array(items), Some(Value::Array(now))) => (items.iter().enumerate())
            .flat_map(|(i, item)| lost_fields(item, now.get(i), &format!("{place}[{i}]")))
            .collect(),
        (Value::Number(number), Some(Value::Number(now))) if number.is_f64() == now.is_f64() => {
            Vec::new()
        }
        (Value::Null, Some(_))
        | (Value::Bool(_), Some(Value::Bool(_)))
        | (Value::String(_), Some(Value::String(_))) => Vec::new(),
        _ => vec![place.to_owned()],
    }
}

#[track_caller]
fn assert_keeps_fields(released: &Value, now: &Value, source: &str) {
    let lost = lost_fields(released, Some(now), "");
    assert!(lost.is_empty(), "{source} has lost or changed {lost:?}:\n{now}");
}

/// Whether `now` has every value of `released`. It may have more fields and items, in any order.
fn includes(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(fields)) => {
            fields.iter().all(|(name, field)| now.get(name).is_some_and(|now| includes(now, field)))
        }
        (Value::Array(now), Value::Array(items)) => {
            items.iter().all(|item| now.iter().any(|now| includes(now, item)))
        }
        _ => now == released,
    }
}

#[test]
fn the_comparisons_allow_additions_and_nothing_else() {
    let released = serde_json::json!({ "a": [{ "b": 1 }], "c": null });
    for (now, lost) in [
        (r#"{"a":[{"b":1,"new":2},3],"c":null,"new":4}"#, ""),
        (r#"{"a":[{"b":1.5}],"c":null}"#, ".a[0].b"),
        (r#"{"a":[{"b":null}],"c":"text"}"#, ".a[0].b"),
        (r#"{"a":[]}"#, ".a[0] .c"),
    ] {
        let now: Value = now.parse().unwrap();
        assert_eq!(lost_fields(&released, Some(&now), "").join(" "), lost);
        assert_eq!(includes(&now, &released), lost.is_empty());
    }
}
