//! Filling the table of all marks, against a plain scalar loop. `cargo xtask bench` runs this
//! with the files of the answers and the guesses.

use letrado_rules::{Language, Word};
use letrado_solver::{Lists, fill_table};
use std::{env, fs, hint::black_box, time::Instant};

fn plain(answers: &[[u8; 5]], guesses: &[[u8; 5]]) -> Vec<u8> {
    let marks = |answer: &[u8; 5], guess: &[u8; 5]| {
        let mut unmatched = [0_u8; 32];
        for place in (0..5).filter(|&place| answer[place] != guess[place]) {
            unmatched[usize::from(answer[place] % 32)] += 1;
        }
        (0..5).fold(0, |pattern, place| {
            let spare = &mut unmatched[usize::from(guess[place] % 32)];
            let (green, yellow) =
                (answer[place] == guess[place], answer[place] != guess[place] && *spare > 0);
            *spare -= u8::from(yellow);
            pattern * 3 + 2 * u8::from(green) + u8::from(yellow)
        })
    };
    let mut table = Vec::with_capacity(answers.len() * guesses.len());
    answers
        .iter()
        .for_each(|answer| table.extend(guesses.iter().map(|guess| marks(answer, guess))));
    table
}

fn median_ms<T>(runs: usize, work: impl Fn() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        let _kept = black_box(work());
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<f64> = (0..runs).map(time).collect();
    times.sort_by(f64::total_cmp);
    times[runs / 2]
}

fn main() {
    let read = |path: &String| -> Vec<Word> {
        let text = fs::read_to_string(path).expect("a list file");
        text.lines().filter_map(|line| Word::new(line, Language::ENGLISH).ok()).collect()
    };
    let files: Vec<String> =
        env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let [answers, guesses] = &files[..] else { return };
    let lists = Lists::new(read(answers), read(guesses), Some(5)).expect("five-letter answers");
    let words: Vec<[u8; 5]> =
        lists.words().map(|word| std::array::from_fn(|i| word.key()[i] as u8)).collect();
    let answers = &words[..lists.answers().len()];

    let (expected, cell) = (plain(answers, &words), fill_table(&lists));
    assert!(
        expected
            .iter()
            .enumerate()
            .all(|(i, &marks)| cell(i / words.len(), i % words.len()) == marks)
    );
    let (slow, fast) =
        (median_ms(3, || plain(answers, &words)), median_ms(21, || fill_table(&lists)));
    println!(
        "table of marks: {fast:.1} ms; a plain loop {slow:.0} ms; {:.0} times as fast",
        slow / fast
    );
}
