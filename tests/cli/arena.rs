use crate::*;
use serde_json::{Value, json};

const LISTS: &str = "--answers a.txt --guesses g.txt";

fn desk(bot: &str) -> Desk {
    let desk = Desk::new().with("a.txt", "bat\ncat\nfat\nhat\nmat\npat\nrat\n");
    desk.with("g.txt", "bcf\nhmp\n").with("bot", bot)
}

#[test]
fn the_example_bot_is_measured_against_the_optimum() {
    let desk = desk(include_str!("../../examples/bot.py"));
    let out = desk.ok(&format!("arena {LISTS} --json -- python3 bot a.txt"), "");
    let report: Value = out.parse().unwrap();
    let figures = ["games", "wins", "total", "optimum"].map(|name| report[name].clone());
    assert_eq!(figures, [7, 6, 27, 18].map(|n| json!(n)));
    assert_eq!([&report["worst"][0], &report["worst"][1]], ["rat", "pat"]);
    let out =
        desk.with("a.txt", "bat\ncat\nfat").ok(&format!("arena {LISTS} -- python3 bot a.txt"), "");
    has(&out, "Won 3 of 3, with 2.0000 guesses on average and 6 in all.");
    has(&out, "The proved optimum is 6: 0 fewer");
}

#[test]
fn hangman_sends_patterns_and_takes_letters() {
    let bot =
        r#"for letter in a x s o s; do read -r line; echo "$line" >> heard; echo $letter; done"#;
    let desk = desk(bot).with("w.txt", "asa\nos");
    let out = desk.ok("arena --hangman --words w.txt --lang pt -- sh bot", "");
    has(&out, "Won 2 of 2, with 0.5000 misses");
    has(&out, "The coach wins 2, and the bot 2.");
    assert_eq!(
        std::fs::read_to_string(desk.path("heard")).unwrap(),
        "new ___\na_a\na_a\nnew __\no_\n"
    );
}

#[test]
fn hangman_can_play_the_everyday_list() {
    let desk = desk("read -r line");
    let everyday = desk.ok("words list --lang en --list everyday", "");
    let first = everyday.lines().next().unwrap();
    desk.fails("arena --hangman --list everyday -- sh bot", 1, &format!("game 1 ({first})"));
}

#[test]
fn a_fault_names_the_game_and_the_line() {
    for (bot, flags, cause) in [
        ("echo bat; echo bat; echo zzz", "", "game 2 (cat): line 3 (-GG): the bot answered 'zzz'"),
        ("echo bat", "", "game 2 (cat): line 2 (new 3): the bot ended"),
        ("exec sleep 30", "--patience 1", "game 1 (bat): line 1 (new 3): no answer in 1 s"),
        ("echo cat; echo hmp", "--hard", "line 2 (-GG): the bot answered 'hmp': Hard mode"),
    ] {
        desk(bot).fails(&format!("arena {LISTS} {flags} -- sh bot"), 1, cause);
    }
    desk("").fails(&format!("arena {LISTS} -- ./no-such-bot"), 1, "cannot start ./no-such-bot");
}
