//! The release's flags, variables and `--json` outputs.

use super::{assert_keeps_fields, desk, json, json_lines, text};
use crate::{Desk, has, ok};

#[test]
fn every_command_flag_and_value_is_accepted() {
    // The help is printed only if all that comes before it is accepted, and then nothing runs.
    let desk = Desk::new();
    let is_accepted = |call: &&str| desk.run(&format!("{call} --help"), "").status == 0;
    let calls = text("flags.txt");
    let refused: Vec<&str> = calls.lines().filter(|call| !is_accepted(call)).collect();
    assert!(refused.is_empty(), "{refused:#?}");

    for wrong in ["nothing", "termo --nothing", "termo --boards 3", "termo --seed", "man a b"] {
        assert!(!is_accepted(&wrong), "{wrong}");
    }
}

#[test]
fn serve_has_its_variables() {
    let help = ok("serve --help", "");
    for name in [
        "LETRADO_BEHIND_PROXY",
        "LETRADO_DATABASE",
        "LETRADO_LOG",
        "LETRADO_MAX_CONNECTIONS",
        "LETRADO_MAX_ROOMS",
        "LETRADO_PUBLIC_URL",
        "LETRADO_ROOM_KEY",
        "LETRADO_ROOM_LIFETIME",
    ] {
        has(&help, name);
    }
}

#[test]
fn every_json_output_keeps_its_fields() {
    let desk = desk();
    for released in json_lines("outputs.jsonl") {
        let call = released["call"].as_str().unwrap();
        let outcome = desk.run(call, "");
        assert_eq!(outcome.status, 0, "{call}: {}", outcome.err);
        assert_keeps_fields(&released["output"], &outcome.out.parse().unwrap(), call);
    }
}

#[test]
fn a_strategy_tree_keeps_its_fields() {
    let desk = desk();
    desk.ok("solve --answers answers.txt --guesses guesses.txt --first bcf --tree tree.json", "");
    let tree = std::fs::read_to_string(desk.path("tree.json")).unwrap();
    assert_keeps_fields(&json("tree.json"), &tree.parse().unwrap(), "the tree");
}
