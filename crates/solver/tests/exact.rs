//! The exact search against a plain brute force, and its trees against the rules.

use letrado_rules::*;
use letrado_solver::{
    Clue, Control, Lists, Rules, SolveError, Strategy, Task, Trend, best_openers, hint, review,
    solve,
};
use proptest::{collection, prelude::*, strategy::Strategy as _, test_runner::RngSeed};
use std::collections::BTreeMap;

const LANG: Language = Language::ENGLISH;

fn words<'a>(texts: impl IntoIterator<Item = &'a str>) -> Vec<Word> {
    texts.into_iter().map(|text| Word::new(text, LANG).unwrap()).collect()
}

fn task(hard: bool, attempts: u8, first: Option<&Word>) -> Task {
    Task { hard, attempts, first: first.cloned(), tree: true }
}

fn control(threads: usize, vectors: bool) -> Control<'static> {
    let mut control = Control::default();
    control.threads = threads;
    control.vectors = vectors;
    control
}

/// Every guess in every position, with no bound and no memory.
fn brute(answers: &[&Word], guesses: &[&Word], left: u8, hard: bool) -> Option<u32> {
    if answers.len() == 1 {
        return (left > 0).then_some(1);
    }
    guesses.iter().filter_map(|guess| brute_after(guess, answers, guesses, left, hard, false)).min()
}

fn brute_after(
    guess: &Word,
    answers: &[&Word],
    guesses: &[&Word],
    left: u8,
    hard: bool,
    forced: bool,
) -> Option<u32> {
    let mut buckets: BTreeMap<Vec<Mark>, Vec<&Word>> = BTreeMap::new();
    for answer in answers.iter().filter(|answer| answer.key() != guess.key()) {
        buckets.entry(score(answer.key(), guess.key())).or_default().push(answer);
    }
    let useless = buckets.values().any(|bucket| bucket.len() == answers.len());
    let left = left.checked_sub(1).filter(|_| forced || !useless)?;
    let value = |(marks, bucket): (&Vec<Mark>, &Vec<&Word>)| {
        let allowed =
            |next: &&Word| !hard || check_hard_mode(guess.key(), marks, next.key()).is_ok();
        brute(bucket, &guesses.iter().copied().filter(allowed).collect::<Vec<_>>(), left, hard)
    };
    Some(answers.len() as u32 + buckets.iter().map(value).sum::<Option<u32>>()?)
}

/// Plays every answer by the tree through the rules, and counts the guesses.
fn replay(tree: &Strategy, lists: &Lists, hard: bool, attempts: u8) -> u32 {
    let mut shelf = Shelf::new(LANG);
    shelf.put(List::Own, lists.words().map(Word::spelling).collect::<Vec<_>>().join("\n"));
    let setup = Setup { hard, ..Setup::new(Mode::Termo, LANG) };
    let play = |answer: &Word| {
        let (mut game, mut node) = (Game::new(setup.clone(), vec![answer.clone()]).unwrap(), tree);
        loop {
            assert!(!node.next.contains_key(&"G".repeat(answer.size())));
            game.play(&node.guess, &shelf, 0).unwrap();
            assert!(game.moves().len() <= attempts.into());
            if game.status() == Status::Won {
                return game.moves().len() as u32;
            }
            let row = game.view(&shelf).grid.unwrap().boards.remove(0).rows.pop().unwrap();
            node = &node.next[&row.iter().map(|tile| tile.mark.symbol()).collect::<String>()];
        }
    };
    lists.answers().iter().map(play).sum()
}

/// Few letters, so that words collide; lengths on both sides of the fast path.
fn small_lists() -> impl proptest::strategy::Strategy<Value = Lists> {
    let patterns = vec!["[a-c][a-fж][a-c]", "[a-h]a[a-b]a[a-b]", "[a-g]b[a-c]bbb[a-b]"];
    (prop::sample::select(patterns).prop_flat_map(|pattern| {
        (collection::vec(pattern, 1..12), collection::vec(collection::vec("[a-hж]", 7), 0..5))
    }))
    .prop_map(|(answers, others)| {
        let answers = words(answers.iter().map(String::as_str));
        let others: Vec<String> =
            others.iter().map(|letters| letters[..answers[0].size()].concat()).collect();
        Lists::new(answers, words(others.iter().map(String::as_str)), None).unwrap()
    })
}

/// Large enough to be sifted, narrowed and scanned in several blocks.
fn large_lists(padding: &str) -> Lists {
    let spell = |n: u32| -> String {
        let mixed = n.wrapping_mul(2_654_435_761);
        let letter =
            |shift: u32| b"aaeeioourrsstnlcdmpbgfvhzkwy"[(mixed >> shift) as usize % 28] as char;
        [3, 9, 15, 21].map(letter).iter().collect::<String>() + padding
    };
    let texts: Vec<String> = (1..1500).map(spell).collect();
    let words = words(texts.iter().map(String::as_str));
    Lists::new(words[..260].to_vec(), words, None).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 150,
        ..Default::default()
    })]

    #[test]
    fn totals_equal_the_brute_force(lists in small_lists(), hard: bool, attempts in 2..=4_u8, fixed: bool) {
        let (answers, guesses): (Vec<_>, Vec<_>) = (lists.answers().iter().collect(), lists.words().collect());
        let first = guesses.last().copied().filter(|_| fixed);
        let expected = match first {
            Some(first) => brute_after(first, &answers, &guesses, attempts, hard, true),
            None => brute(&answers, &guesses, attempts, hard),
        };
        let results = [control(1, true), control(3, false)].map(|c| solve(&lists, &task(hard, attempts, first), &c));
        prop_assert_eq!(&results[0], &results[1]);
        match &results[0] {
            Ok(solution) => {
                prop_assert_eq!((Some(solution.total), solution.proved), (expected, true));
                prop_assert_eq!(replay(solution.tree.as_ref().unwrap(), &lists, hard, attempts), solution.total);
            }
            Err(error) => prop_assert_eq!((error, expected), (&SolveError::NoStrategy, None)),
        }
    }

    #[test]
    fn the_top_openers_are_those_of_the_brute_force(lists in small_lists(), hard: bool, count in 1..8_usize) {
        let (answers, guesses): (Vec<_>, Vec<_>) = (lists.answers().iter().collect(), lists.words().collect());
        let totals = guesses.iter().filter_map(|guess| brute_after(guess, &answers, &guesses, 4, hard, false));
        let mut totals = Vec::from_iter(totals);
        totals.sort_unstable();
        totals.truncate(count);
        let top = best_openers(&lists, &task(hard, 4, None), count.try_into().unwrap(), &control(2, true));
        prop_assert_eq!(Vec::from_iter(top.iter().flatten().map(|solution| solution.total)), totals);
    }

    #[test]
    fn with_no_time_a_proof_is_still_true_and_an_obvious_one_is_given(lists in small_lists(), hard: bool, fixed: bool) {
        let task = task(hard, 6, lists.words().last().filter(|_| fixed));
        let mut hurried = Control::default();
        hurried.stop = &|| true;
        if let Ok(solution) = solve(&lists, &task, &hurried) {
            let best = solve(&lists, &task, &Control::default()).unwrap();
            prop_assert!(!solution.proved || solution.total == best.total);
            prop_assert!(solution.proved || lists.answers().len() > 2);
            prop_assert_eq!(replay(&solution.tree.unwrap(), &lists, hard, 6), solution.total);
        } else {
            prop_assert!(lists.answers().len() > 5);
        }
    }

    #[test]
    fn a_review_accounts_for_every_guess(lists in small_lists(), picks in collection::vec(any::<prop::sample::Index>(), 1..5)) {
        let (secret, all) = (&lists.answers()[0], lists.words().cloned().collect::<Vec<_>>());
        let guesses = picks.iter().map(|pick| pick.get(&all)).filter(|&guess| guess != secret);
        let guesses: Vec<Word> = guesses.chain([secret]).cloned().collect();
        let rules = Rules { hard: false, attempts: 6 };
        let review = review(&lists, std::slice::from_ref(secret), &guesses, rules, &Control::default()).unwrap();
        let explained = review.expected.unwrap() + review.cost.unwrap() - review.luck.unwrap();
        prop_assert!((explained - guesses.len() as f64).abs() < 1e-9);
        prop_assert!(review.proved && review.turns.iter().all(|turn| turn.cost >= Some(0.0)));
        prop_assert!(review.turns.windows(2).all(|pair| pair[0].after == pair[1].before));
        for turn in &review.turns {
            let split = &turn.splits[0];
            prop_assert_eq!(split.words.len(), turn.after);
            prop_assert_eq!(turn.scores.skill == 99, turn.best == turn.guess);
        }
        let line = words(review.line.iter().map(|step| &*step.guess));
        let followed = letrado_solver::review(&lists, std::slice::from_ref(secret), &line, rules, &Control::default());
        prop_assert_eq!(followed.unwrap().scores.skill, 99);
    }

    #[test]
    fn true_marks_are_never_called_a_conflict(secret in "[a-d]{4}", guesses in collection::vec("[a-d]{4}", 1..4)) {
        let lists = Lists::new(words(["zzzz"]), [], None).unwrap();
        let secret = Word::new(&secret, LANG).unwrap();
        let clues = words(guesses.iter().map(String::as_str)).iter().map(|g| Clue::of(g, &secret)).collect();
        let result = hint(&lists, &[clues], Rules { hard: false, attempts: 6 }, &Control::default());
        let text = format!("{result:?}");
        prop_assert!(result.is_ok() || text.contains("NoWords") || text.contains("GameOver"), "{text}");
    }
}

/// Three letters that every word shares change no total, and switch to the general path.
#[test]
fn every_path_agrees_on_a_larger_list() {
    for hard in [false, true] {
        let runs = [("", control(1, true)), ("", control(2, false)), ("xxx", control(2, true))];
        let totals = runs.map(|(padding, control)| {
            let lists = large_lists(padding);
            let solution = solve(&lists, &task(hard, 6, None), &control).unwrap();
            assert_eq!(replay(&solution.tree.unwrap(), &lists, hard, 6), solution.total);
            solution.total
        });
        assert_eq!(totals, [totals[0]; 3], "hard: {hard}");
    }
}

#[test]
fn a_stopped_search_gives_a_real_strategy_and_no_proof() {
    let (lists, mut hurried) = (large_lists(""), Control::default());
    hurried.stop = &|| true;
    for first in [None, lists.words().next()] {
        let solution = solve(&lists, &task(false, 6, first), &hurried).unwrap();
        assert!(!solution.proved);
        assert_eq!(replay(&solution.tree.unwrap(), &lists, false, 6), solution.total);
    }
}

/// Only marks that fit a byte are screened in batches.
#[test]
fn screening_loses_no_opener() {
    let [screened, plain] = ["", "xxx"].map(|padding| {
        let top = best_openers(
            &large_lists(padding),
            &Task::default(),
            12.try_into().unwrap(),
            &control(2, true),
        );
        Vec::from_iter(top.unwrap().iter().map(|solution| solution.total))
    });
    assert_eq!((screened.len(), &screened), (12, &plain));
}

/// Hardly any two of these words share a letter, so no hurried strategy fits six guesses.
#[test]
fn a_stopped_search_gives_up_on_a_hopeless_list() {
    let mut random = Random::new(1);
    let mut letter = || char::from_u32(0x4e00 + random.below(3000) as u32).unwrap();
    let texts = Vec::from_iter((0..1500).map(|_| String::from_iter([(); 12].map(|()| letter()))));
    let lists = Lists::new(words(texts.iter().map(String::as_str)), [], None).unwrap();
    let mut hurried = Control::default();
    hurried.stop = &|| true;
    for first in [None, lists.words().next()] {
        assert_eq!(solve(&lists, &task(false, 6, first), &hurried), Err(SolveError::Stopped));
    }
    let rules = Rules { hard: false, attempts: 6 };
    assert!(!hint(&lists, &[vec![]], rules, &hurried).unwrap().proved);

    hurried.memory = 1_000_000;
    hurried.stop = &|| panic!("no search may begin");
    let game = &lists.answers()[..2];
    let refusal = review(&lists, &game[1..], game, rules, &hurried).unwrap_err();
    assert!(refusal.to_string().starts_with("TooLarge"));
}

#[test]
fn a_trend_sets_the_later_games_against_the_earlier() {
    let figures = |skills: &[u8]| Trend::of(skills).map(|trend| (trend.mean, trend.change));
    assert_eq!(figures(&[]), None);
    assert_eq!(figures(&[60, 70, 99]), Some((76, None)));
    assert_eq!(figures(&[90, 80, 60, 70]), Some((75, Some(-20))));
}
