//! The release's finished games, challenge links and daily words.

use super::{desk_at, includes, json, json_lines, text};
use crate::Desk;
use letrado_rules::{Challenge, Dealer, Game, List, Mode, Puzzle, Setup, Shelf, Status, Tile};
use serde_json::Value;

/// The last puzzle that was out, anywhere on Earth, when the words were recorded.
const LAST_PLAYED: u32 = 360;

fn stats(desk: &Desk) -> Value {
    desk.ok("stats --json", "").parse().unwrap()
}

#[track_caller]
fn assert_released_figures(desk: &Desk) {
    let (now, released) = (stats(desk), json("stats.json"));
    for category in released["categories"].as_array().unwrap() {
        let mut all = now["categories"].as_array().unwrap().iter();
        // A bar is a pair in order, which `includes` would not hold it to.
        let is_same = |now: &Value| includes(now, category) && now["chart"] == category["chart"];
        assert!(all.any(is_same), "no {category} in:\n{now}");
    }
    assert_eq!([&now["played"], &now["wins"]], [&released["played"], &released["wins"]]);
}

#[test]
fn the_history_gives_the_same_figures() {
    assert_released_figures(&desk_at("home"));
}

#[test]
fn the_export_gives_the_same_figures_and_counts_once() {
    for desk in [Desk::new(), desk_at("home")] {
        let desk = desk.with("export.json", text("export.json"));
        assert_eq!(desk.run("stats --import export.json", "").status, 0);
        assert_released_figures(&desk);
    }
}

#[test]
fn the_history_is_exported_as_the_release_can_read_it() {
    let desk = desk_at("home");
    desk.ok("stats --export export.json", "");
    let export = std::fs::read_to_string(desk.path("export.json")).unwrap();
    assert_eq!(export.parse::<Value>().unwrap(), json("export.json"));
}

#[test]
fn the_export_of_the_page_imports_whole() {
    let desk = Desk::new().with("page.json", text("browser/export.json"));
    assert_eq!(desk.run("stats --import page.json", "").status, 0);
    assert_eq!(
        stats(&desk)["played"],
        json("browser/export.json")["games"].as_array().unwrap().len()
    );
}

/// What the last move of a game showed: a row and its marks, or Hangman's word and lives.
fn last_shown(game: &Game) -> String {
    let view = game.view(&Shelf::new(game.setup().lang));
    if let Some(hangman) = view.hangman {
        let cells = Vec::from_iter(hangman.cells.iter().map(|cell| cell.as_deref().unwrap_or("_")));
        return format!("{} {}", cells.join(" "), hangman.lives - hangman.misses);
    }
    let row: Vec<Tile> = view.grid.unwrap().boards[0].rows.pop().unwrap();
    let word: String = row.iter().map(|tile| &*tile.letter).collect();
    let marks: String = row.iter().map(|tile| tile.mark.symbol()).collect();
    format!("{word} {marks}")
}

#[test]
fn games_in_other_alphabets_replay_with_the_marks_that_they_showed() {
    for released in ["alphabets.jsonl", "more-alphabets.jsonl"].into_iter().flat_map(json_lines) {
        let record = released["record"].as_str().unwrap();
        assert_eq!(
            Game::from_record(record).map(|game| game.status()),
            Ok(Status::Won),
            "{record}"
        );
        for (turn, shown) in released["shown"].as_array().unwrap().iter().enumerate() {
            let mut so_far: Value = record.parse().unwrap();
            so_far["moves"].as_array_mut().unwrap().truncate(turn + 1);
            let game = Game::from_record(&so_far.to_string()).unwrap();
            assert_eq!(last_shown(&game), *shown, "{record}");
        }
    }
}

#[test]
fn challenge_links_hold_the_same_game_and_clue() {
    for link in json("challenges.json").as_array().unwrap() {
        let token = link["address"].as_str().unwrap().strip_prefix("#c/").unwrap();
        let Challenge { game, clue, .. } = Challenge::from_token(token).unwrap();
        let setup = game.setup();
        assert_eq!(
            [setup.mode.name(), setup.lang.code(), game.secrets()[0].spelling(), &clue],
            ["mode", "lang", "word", "clue"].map(|field| link[field].as_str().unwrap())
        );
    }
}

/// A puzzle's words. A day that was still to come may be given to a later period of the schedule,
/// so it is looked up in the first period alone.
fn daily_words(mut setup: Setup, number: u32) -> String {
    let mut shelf = letrado_words::shelf(setup.lang);
    if number > LAST_PLAYED {
        let list = List::schedule(setup.mode);
        let first_period = shelf.get(list).unwrap().text().split("\n@").next().unwrap().to_owned();
        shelf.put(list, first_period);
    }
    setup.make_daily(Puzzle::numbered(number).unwrap(), None);
    let game = Dealer::new(0).deal(&setup, &shelf).unwrap();
    Vec::from_iter(game.secrets().iter().map(|word| word.spelling())).join(" ")
}

#[test]
fn no_daily_puzzle_changes_its_words() {
    let table = text("dailies.tsv");
    let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split('\t').collect()).collect();
    for (column, heading) in rows[0].iter().enumerate().skip(1) {
        let (lang, mode) = heading.split_once(' ').unwrap();
        let mode: Mode = serde_json::from_value(mode.into()).unwrap();
        for row in &rows[1..] {
            let words =
                daily_words(Setup::new(mode, lang.parse().unwrap()), row[0].parse().unwrap());
            assert_eq!(words, row[column], "{heading}, puzzle {}", row[0]);
        }
    }
}

#[test]
fn no_daily_puzzle_of_an_own_list_changes_with_its_alphabet() {
    for row in text("own-dailies.tsv").lines() {
        let [lang, number, word] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let mut setup = Setup::new(Mode::Hangman, lang.parse().unwrap());
        let mut shelf = Shelf::new(setup.lang);
        shelf.put(List::Own, text(&format!("words/{lang}.txt")));
        setup.list = Some(List::Own);
        setup.make_daily(Puzzle::numbered(number.parse().unwrap()).unwrap(), None);
        let game = Dealer::new(0).deal(&setup, &shelf).unwrap();
        assert_eq!(game.secrets()[0].spelling(), word, "{row}");
    }
}
