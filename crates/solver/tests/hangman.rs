//! The Hangman coach, against a plain brute force and replayed through the rules.

use letrado_rules::{Game, Language, List, Mode, Setup, Shelf, Status, WordList};
use letrado_solver::{
    Control,
    hangman::{HangmanHint, HintError, LetterVerdict, hint, review, solve},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

const LANG: Language = Language::PORTUGUESE;

type MemoKey = Vec<char>;

/// `count` different words of `length` letters, the alphabet's first letters being commoner.
fn seeded(seed: u64, count: usize, length: usize, alphabet: &str) -> WordList {
    let alphabet: Vec<char> = alphabet.chars().collect();
    let mut state = seed;
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    };
    let mut words = BTreeSet::new();
    while words.len() < count {
        let letter = |_| alphabet[below(alphabet.len()).min(below(alphabet.len() * 2))];
        words.insert((0..length).map(letter).chain(['\n']).collect::<String>());
    }
    WordList::new(String::from_iter(words), LANG)
}

fn keys(list: &WordList) -> Vec<MemoKey> {
    list.words().map(|word| word.key().to_vec()).collect()
}

/// The words won by trying every order of letters or, if `greedy`, by the baseline's rule.
fn wins(words: &[MemoKey], played: &[char], lives: u8, greedy: bool) -> usize {
    if lives == 0 || words.len() == 1 {
        return usize::from(lives > 0);
    }
    let letters: BTreeSet<char> = words.concat().into_iter().collect();
    let mut letters: Vec<char> = letters.into_iter().filter(|c| !played.contains(c)).collect();
    letters.sort_by_key(|c| words.iter().filter(|word| !word.contains(c)).count());
    let after = |&letter: &char| {
        let mut parts: BTreeMap<Vec<bool>, Vec<MemoKey>> = BTreeMap::new();
        for word in words {
            parts
                .entry(word.iter().map(|&c| c == letter).collect())
                .or_default()
                .push(word.clone());
        }
        let played = [played, &[letter]].concat();
        let left = |places: &[bool]| lives - u8::from(!places.contains(&true));
        parts.iter().map(|(places, part)| wins(part, &played, left(places), greedy)).sum()
    };
    letters.iter().take(if greedy { 1 } else { usize::MAX }).map(after).max().unwrap()
}

/// Plays every word by a fresh hint at each turn, checks that each hint's figures came true, and
/// returns the games won.
fn replay(list: &WordList, lives: u8) -> usize {
    let mut shelf = Shelf::new(LANG);
    shelf.put(List::Own, list.text().to_owned());
    let setup = Setup { lives, ..Setup::new(Mode::Hangman, LANG) };
    // For each board: its hint, and the games that came by, held the letter and were won.
    let mut boards: BTreeMap<_, (HangmanHint, [usize; 3])> = BTreeMap::new();
    let mut total = 0;
    for word in list.words() {
        let mut game = Game::new(setup.clone(), vec![word.clone()]).unwrap();
        let mut path = Vec::new();
        while game.status() == Status::Playing {
            let view = game.view(&shelf).hangman.unwrap();
            let shown = view.cells.iter().zip(word.key());
            let cells: Vec<_> = shown.map(|(cell, &c)| cell.as_ref().map(|_| c)).collect();
            let missed: Vec<_> = view.tried.iter().filter(|t| !t.1).map(|t| t.0).collect();
            path.push((cells.clone(), missed.clone()));
            let ask = || hint(list, &cells, &missed, lives - view.misses, &Control::default());
            let board = boards.entry((cells.clone(), missed.clone()));
            let letter = board.or_insert_with(|| (ask().unwrap(), [0; 3])).0.letter;
            game.play(&letter.to_string(), &shelf, 0).unwrap();
        }
        let won = usize::from(game.status() == Status::Won);
        total += won;
        for board in path {
            let (hint, seen) = boards.get_mut(&board).unwrap();
            let holds = usize::from(word.key().contains(&hint.letter));
            *seen = [seen[0] + 1, seen[1] + holds, seen[2] + won];
        }
    }
    for (board, (hint, seen)) in boards {
        assert_eq!([hint.remaining, hint.contains, hint.wins], seen, "{board:?}");
    }
    total
}

#[test]
fn small_lists_match_a_brute_force() {
    let mut beaten = 0;
    for seed in 0..120 {
        let (count, length) = (5 + seed as usize % 30, 2 + seed as usize % 3);
        let (list, lives) = (seeded(seed, count, length, "abcdefg"), 1 + (seed / 30) as u8);
        let [best, baseline] = [false, true].map(|greedy| wins(&keys(&list), &[], lives, greedy));
        let report = solve(&list, lives, &Control::default());
        assert_eq!((report.words, report.wins, report.baseline), (count, best, baseline), "{seed}");
        assert_eq!(report.most, best, "{seed}");
        let hint = hint(&list, &vec![None; length], &[], lives, &Control::default()).unwrap();
        assert_eq!((hint.wins, hint.proved), (best, true), "{seed}");
        beaten += usize::from(best > baseline);
    }
    assert!(beaten >= 20, "only {beaten} lists tell the coach from the baseline");
}

#[test]
fn reported_wins_come_true_in_real_games() {
    let syllables: String = ('\u{4e00}'..).take(90).collect();
    let phrases = "pé-de-pau\npá-de-cal\npé de boi\npó de giz\nd'água\nd'alva\nmaçã\nação\n";
    let parts = [seeded(1, 200, 4, "aeosrtlmnpcd"), seeded(2, 120, 3, &syllables)];
    let list = WordList::new([parts[0].text(), parts[1].text(), phrases].concat(), LANG);
    for lives in [1, 3] {
        let report = solve(&list, lives, &Control::default());
        assert_eq!((report.words, report.wins), (328, replay(&list, lives)));
        assert!(report.wins > report.baseline);
        assert!(report.lengths.iter().all(|row| row.wins >= row.baseline));

        let done = AtomicUsize::new(0);
        let mut control = Control::default();
        let progress =
            |progress: letrado_solver::SearchProgress| done.store(progress.done, Relaxed);
        control.threads = 3;
        control.memory = 4_000_000;
        control.progress = &progress;
        assert_eq!(solve(&list, lives, &control), report);
        assert_eq!(done.load(Relaxed), 328);
    }
}

#[test]
fn a_stopped_search_claims_only_what_it_played_out() {
    let list = seeded(3, 600, 4, "aeosrtlmnpcdgb");
    let full = solve(&list, 4, &Control::default());
    assert_eq!(full.baseline, wins(&keys(&list), &[], 4, true));
    for patience in [0, 1, 2, 4] {
        let asked = AtomicUsize::new(0);
        let stop = || asked.fetch_add(1, Relaxed) >= patience;
        let mut control = Control::default();
        control.stop = &stop;
        let hint = hint(&list, &[None; 4], &[], 4, &control).unwrap();
        // The look-ahead hears one yes, and the proof another.
        assert_eq!((asked.load(Relaxed), hint.proved), (patience + 2, false));
        assert!((full.baseline..=full.wins).contains(&hint.wins));
        assert_eq!(hint.words.len(), 100);
        assert_eq!(solve(&list, 4, &control).wins, full.baseline);
    }
}

#[test]
fn boards_are_read_as_the_rules_show_them() {
    let list = WordList::new("sabiá\nsábia\nsabão\nsalsa\nsa-ia\n42\n\nsagaz\n", LANG);
    let ask = |board: &str, missed: &[char], lives| {
        let cells: Vec<_> = board.chars().map(|c| (c != '_').then_some(c)).collect();
        hint(&list, &cells, missed, lives, &Control::default())
    };
    // One word for each key; a hidden cell is no separator, and no letter that is shown.
    assert_eq!(ask("S____", &['Z'], 1).unwrap().words, ["sabão", "sabiá"]);
    assert_eq!(ask("__-__", &[], 1).unwrap().words, ["sa-ia"]);
    let last = ask("SA_IA", &[], 1).unwrap();
    assert_eq!((last.letter, last.odds, last.proved), ('B', 1.0, true));
    assert_eq!(ask("SA_IA", &[], 0).unwrap().wins, 0);
    assert_eq!(ask("_____", &[], u8::MAX).unwrap().wins, 4);
    assert_eq!(ask("SALSA", &[], 1), Err(HintError::Solved));
    assert_eq!(ask("SA_I_", &[], 1), Err(HintError::NoWords));
    assert_eq!(ask(&"_".repeat(99), &[], 1), Err(HintError::NoWords));
    assert_eq!(ask("S____", &['S'], 1), Err(HintError::ShownAndMissed { letter: 'S' }));
    assert_eq!(solve(&list, 6, &Control::default()).words, 5);
    assert_eq!(solve(&WordList::new("", LANG), 6, &Control::default()).lengths, []);
}

#[test]
fn a_review_gives_the_odds_and_the_letter_that_lost() {
    let list = WordList::new("bat\ncat\nhat\ncot\ndog", LANG);
    let secret = list.words().nth(2).unwrap();
    let lost = review(&list, &secret, &['T', 'Z', 'A', 'B'], 2, &Control::default()).unwrap();
    let turns =
        Vec::from_iter(lost.turns.iter().map(|t| (&*t.board, t.before, t.contains, t.odds)));
    assert_eq!(turns, [("___", 5, 4, 80), ("__T", 4, 0, 75), ("__T", 4, 3, 25), ("_AT", 3, 1, 33)]);
    assert_eq!((lost.turns[1].verdict, lost.turns[1].scores.skill), (LetterVerdict::Impossible, 0));
    assert_eq!(lost.fatal, Some(1));

    let letters = Vec::from_iter(lost.line.iter().map(|&(letter, _)| letter));
    let followed = review(&list, &secret, &letters, 2, &Control::default()).unwrap();
    assert_eq!((followed.scores.skill, followed.proved), (99, true));
}
