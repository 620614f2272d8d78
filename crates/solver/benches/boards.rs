//! Games of Dueto and Quarteto in which every hint is followed, beside the same games played by a
//! rule of thumb. `cargo xtask bench boards` runs this. A number among its arguments is how many
//! games are played.

use letrado_rules::{Language, Mode, Random, Word, WordList, score};
use letrado_solver::{Advisable, Clue, Control, Grade, Lists, Rules, hint_in_play};
use std::{collections::HashSet, env, time::Instant};

const LANG: Language = Language::PORTUGUESE;

/// The rule of thumb. It plays a word that is alone on its board, or else the guess with the
/// greatest product of scores. A score is the number of patterns on a board, plus one if the guess
/// can solve it. With no attempt to spare, only possible words are played.
fn widest(lists: &Lists, boards: &[Vec<Clue>], left: usize) -> Word {
    let possible = |clues: &Vec<Clue>| {
        let fits = |word: &&Word| clues.iter().all(|clue| Clue::of(&clue.guess, word) == *clue);
        Vec::from_iter(lists.answers().iter().filter(fits))
    };
    let unsolved = boards.iter().filter(|clues| !clues.iter().any(Clue::is_win));
    let sets = Vec::from_iter(unsolved.map(possible));
    if let Some(words) = sets.iter().find(|words| words.len() == 1) {
        return words[0].clone();
    }
    let merit = |guess: &Word| -> usize {
        let on_board = |words: &Vec<&Word>| {
            let patterns = words.iter().map(|word| score(word.key(), guess.key()));
            HashSet::<_>::from_iter(patterns).len() + usize::from(words.contains(&guess))
        };
        sets.iter().map(on_board).product()
    };
    let others = lists.words().filter(|_| left > sets.len());
    let guesses = sets.iter().flatten().copied().chain(others);
    guesses.min_by_key(|&guess| std::cmp::Reverse(merit(guess))).unwrap_or(sets[0][0]).clone()
}

/// Plays one game from `opener` on, and gives its number of guesses unless it is lost.
fn play(
    secrets: &[Word],
    opener: &Word,
    mut next: impl FnMut(&[Vec<Clue>]) -> Word,
) -> Option<usize> {
    let mut boards = vec![Vec::new(); secrets.len()];
    (1..=Mode::attempts_on(secrets.len())).find(|&turn| {
        let guess = if turn == 1 { opener.clone() } else { next(&boards) };
        boards
            .iter_mut()
            .zip(secrets)
            .for_each(|(clues, secret)| clues.push(Clue::of(&guess, secret)));
        boards.iter().all(|clues| clues.iter().any(Clue::is_win))
    })
}

/// The mean guesses and the losses. A lost game counts as one guess more than it allows.
fn report(games: &[Option<usize>], attempts: usize) -> String {
    let total: usize = games.iter().map(|guesses| guesses.unwrap_or(attempts + 1)).sum();
    let lost = games.iter().filter(|guesses| guesses.is_none()).count();
    format!("{:.3} guesses, {lost} lost", total as f64 / games.len() as f64)
}

fn compare(lists: &Lists, mode: Mode, games: usize) -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules { hard: false, attempts: mode.attempts() };
    let start = vec![Vec::new(); mode.secrets()];
    let opener = Word::new(&hint_in_play(lists, &start, rules, &Control::default())?.guess, LANG)?;
    let widest_opener = widest(lists, &start, rules.attempts);
    let (mut coached, mut by_rule, mut hints) = (Vec::new(), Vec::new(), Vec::new());
    let (mut answers, mut random) = (lists.answers().to_vec(), Random::new(1));
    for _ in 0..games {
        random.shuffle(&mut answers);
        let secrets = &answers[..mode.secrets()];
        let left = |boards: &[Vec<Clue>]| rules.attempts - boards[0].len();
        by_rule.push(play(secrets, &widest_opener, |boards| widest(lists, boards, left(boards))));
        coached.push(play(secrets, &opener, |boards| {
            let start = Instant::now();
            let hint = hint_in_play(lists, boards, rules, &Control::default()).expect("a hint");
            hints.push((boards[0].len() + 1, hint.grade, start.elapsed()));
            Word::new(&hint.guess, LANG).expect("a word")
        }));
    }
    println!("{}, {games} games", mode.name());
    println!("  the coach, from {}: {}", opener.capitals(), report(&coached, rules.attempts));
    println!("  the rule, from {}: {}", widest_opener.capitals(), report(&by_rule, rules.attempts));
    for (name, is_second) in [("second guess", true), ("later guesses", false)] {
        let hints = Vec::from_iter(hints.iter().filter(|hint| (hint.0 == 2) == is_second));
        let count = |grade| hints.iter().filter(|hint| hint.1 == grade).count();
        let slowest = hints.iter().map(|hint| hint.2).max().unwrap_or_default();
        let [proved, found] = [Grade::Proved, Grade::Found].map(count);
        println!(
            "  {name}: of {} hints, {proved} proved and {found} found; at most {slowest:.0?}",
            hints.len()
        );
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let games = env::args().find_map(|argument| argument.parse().ok()).unwrap_or(200);
    let list = |name| WordList::new(letrado_languages::list(LANG, name).unwrap_or_default(), LANG);
    let familiar = letrado_languages::familiar(LANG);
    let lists = Lists::new(list("answers").words(), list("accepted").words(), None)?
        .advising(Advisable { familiar, blocked: "", is_familiar_only: true });
    [Mode::Dueto, Mode::Quarteto].into_iter().try_for_each(|mode| compare(&lists, mode, games))
}
