//! The release's variables and `--json` outputs.

use super::{assert_keeps_fields, desk, json, json_lines, text};
use crate::{has, ok};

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
    // The release skipped `7up`, which now plays, so another row has to be skipped in its place.
    let desk = desk().with("fruit.csv", text("words/fruit.csv").replace("7up", "up@"));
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
