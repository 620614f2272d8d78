use crate::*;

/// A Termo game that is won on attempt `attempts`, or lost if that is 7.
fn finished(attempts: usize, time: i64, change: impl FnOnce(&mut Setup)) -> Game {
    let (mut game, shelf) = start(with(Mode::Termo, PT, change), "carta");
    for attempt in 1..=attempts.min(6) {
        game.play(if attempt == attempts { "carta" } else { "peixe" }, &shelf, time).unwrap();
    }
    game
}

fn daily(number: u32, today: u32, attempts: usize) -> Game {
    let (puzzle, day) = (Puzzle::numbered(number).unwrap(), Puzzle::numbered(today));
    finished(attempts, i64::from(today) * 10 + attempts as i64, |setup| {
        setup.make_daily(puzzle, day)
    })
}

fn history(games: impl IntoIterator<Item = Game>) -> History {
    let mut history = History::default();
    for game in games {
        history.add(game);
    }
    history
}

/// Played, wins, current streak and best streak.
fn figures(history: &History, today: u32) -> [u32; 4] {
    let [stats] = &history.stats(Puzzle::numbered(today))[..] else { panic!("one category") };
    [stats.played, stats.wins, stats.current_streak, stats.best_streak]
}

#[test]
fn a_streak_lasts_until_a_day_is_lost_or_missed() {
    let wins = || [1, 2, 3, 5, 6].map(|day| daily(day, day, 3));
    assert_eq!(figures(&history(wins()), 6), [5, 5, 2, 3]);
    assert_eq!(figures(&history(wins()), 7), [5, 5, 2, 3]);
    assert_eq!(figures(&history(wins()), 8), [5, 5, 0, 3]);
    assert_eq!(figures(&history(wins().into_iter().chain([daily(7, 7, 7)])), 7), [6, 5, 0, 3]);
}

#[test]
fn the_archive_leaves_the_streak_alone_and_a_puzzle_counts_once() {
    let games = [daily(2, 2, 3), daily(4, 4, 3), daily(4, 4, 7), daily(3, 4, 2), daily(1, 4, 7)];
    assert_eq!(figures(&history(games), 4), [4, 3, 1, 1]);
}

#[test]
fn free_play_has_its_own_figures_and_chosen_words_have_none() {
    let free =
        [2, 7, 2, 6].into_iter().zip(0..).map(|(attempts, time)| finished(attempts, time, |_| {}));
    let history = history(free.chain([finished(1, 9, |setup| setup.list = None)]));
    assert_eq!(figures(&history, 99), [4, 3, 2, 2]);
    assert_eq!(history.stats(None)[0].chart, [(1, 0), (2, 2), (3, 0), (4, 0), (5, 0), (6, 1)]);
}

#[test]
fn an_import_carries_the_streak_and_counts_nothing_twice() {
    let export = history([daily(1, 1, 3), daily(2, 2, 3)]).export();
    let mut other = history([daily(3, 3, 3)]);
    assert_eq!(other.import(&export).unwrap().added.len(), 2);
    assert_eq!(other.import(&export.replace(',', ", ")).unwrap().known, 2);
    assert_eq!(figures(&other, 3), [3, 3, 3, 3]);
}

#[test]
fn an_import_skips_bad_records_and_refuses_a_newer_file() {
    let export = history([daily(1, 1, 3), daily(2, 2, 3)]).export().replacen("peixe", "x", 1);
    let imported = History::default().import(&export).unwrap();
    assert_eq!((imported.added.len(), imported.unreadable), (1, 1));
    assert_eq!(History::default().import(r#"{"version":2}"#), Err(RecordError::Newer));
    assert_eq!(History::default().import("[1]"), Err(RecordError::Damaged));
}

#[test]
fn an_import_counts_the_records_of_a_later_release() {
    let export = history([1, 2, 3].map(|day| daily(day, day, 2))).export();
    let export = export.replacen("termo", "octeto", 1).replacen("peixe", "x", 2);
    let imported = History::default().import(&export).unwrap();
    assert_eq!((imported.added.len(), imported.unreadable, imported.newer), (1, 2, 1));
}

#[test]
fn a_streak_from_elsewhere_goes_on_and_travels_in_the_export() {
    let prior_stats = |time: i64, puzzle: u32, streak: u32| {
        let figures =
            format!(r#""puzzle":{puzzle},"played":40,"wins":30,"streak":{streak},"best":10"#);
        let lang = daily(1, 1, 3).setup().lang;
        let record = format!(
            r#"{{"version":1,"carried":{{"time":{time},"mode":"termo","lang":"{lang}",{figures}}}}}"#
        );
        letrado_rules::PriorStats::from_record(&record)
    };
    let after = |days: &[u32], today| {
        let mut history = history(days.iter().map(|&day| daily(day, day, 3)));
        assert!(history.set_prior_stats(prior_stats(2, 20, 9).unwrap()));
        assert!(!history.set_prior_stats(prior_stats(1, 20, 3).unwrap()), "an older entry");
        let mut other = History::default();
        other.import(&history.export()).unwrap();
        figures(&other, today)
    };
    assert_eq!(after(&[], 21), [40, 30, 9, 10]);
    assert_eq!(after(&[], 22), [40, 30, 0, 10]);
    assert_eq!(after(&[21, 22], 22), [42, 32, 11, 11]);
    assert_eq!(after(&[19, 20, 21], 21), [43, 33, 10, 10], "days won in both count once");
    assert_eq!(after(&[22], 22), [41, 31, 1, 10]);
    assert!(prior_stats(1, 20, 11).is_err());
}
