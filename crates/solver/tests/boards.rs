//! The search on several boards against a plain brute force over every choice of secrets.

use letrado_rules::*;
use letrado_solver::{Clue, Control, Grade, Lists, Rules, Verdict, hint, review};
use std::collections::{BTreeMap, HashMap};

const CASES: u64 = 400;

/// The secrets of the boards, in order.
type Choice = Vec<usize>;
/// The choices still possible, the guesses that make demands, and the attempts left.
type Position = (Vec<Choice>, Vec<usize>, usize);

/// Tries every guess in every position. It knows nothing of known words, bounds or twin boards.
struct Brute {
    words: Vec<Word>,
    /// The marks of each guess on each secret.
    table: Vec<Vec<Vec<Mark>>>,
    hard: bool,
    memo: HashMap<Position, (u64, u64)>,
}

impl Brute {
    fn marks(&self, guess: usize, secret: usize) -> &[Mark] {
        &self.table[guess][secret]
    }

    fn is_legal(&self, guess: usize, choice: &Choice, played: &[usize]) -> bool {
        let honours = |&secret: &usize| {
            played.iter().all(|&earlier| {
                let marks = self.marks(earlier, secret);
                check_hard_mode(self.words[earlier].key(), marks, self.words[guess].key()).is_ok()
            })
        };
        !self.hard || choice.iter().any(honours)
    }

    /// The fewest games lost, and then the fewest guesses. A choice holds its unsolved boards.
    fn best(&mut self, choices: &[Choice], played: &[usize], left: usize) -> (u64, u64) {
        if choices[0].is_empty() {
            return (0, 0);
        } else if left < choices[0].len() {
            return (choices.len() as u64, 0);
        }
        let mut demanding = if self.hard { played.to_vec() } else { Vec::new() };
        demanding.sort_unstable();
        let key = (choices.to_vec(), demanding, left);
        if let Some(&known) = self.memo.get(&key) {
            return known;
        }
        let legal = Vec::from_iter(
            (0..self.words.len()).filter(|&g| self.is_legal(g, &choices[0], played)),
        );
        let best = legal.into_iter().map(|g| self.after(g, choices, played, left)).min().unwrap();
        self.memo.insert(key, best);
        best
    }

    fn after(
        &mut self,
        guess: usize,
        choices: &[Choice],
        played: &[usize],
        left: usize,
    ) -> (u64, u64) {
        let mut outcomes: BTreeMap<Vec<&[Mark]>, Vec<Choice>> = BTreeMap::new();
        for choice in choices {
            let marks = choice.iter().map(|&secret| self.marks(guess, secret)).collect();
            let unsolved = choice.iter().copied().filter(|&secret| secret != guess).collect();
            outcomes.entry(marks).or_default().push(unsolved);
        }
        let played = [played, &[guess]].concat();
        Vec::from_iter(outcomes.into_values()).iter().fold(
            (0, choices.len() as u64),
            |(lost, total), choices| {
                let below = self.best(choices, &played, left - 1);
                (lost + below.0, total + below.1)
            },
        )
    }
}

/// A game in its middle, on a short list of words that share many letters.
struct Case {
    lists: Lists,
    secrets: Choice,
    played: Vec<usize>,
    rules: Rules,
    brute: Brute,
}

impl Case {
    fn new(seed: u64) -> Option<Self> {
        let mut random = Random::new(seed);
        let boards = [1, 2, 2, 2, 3, 4][random.below(6)];
        // The longer words have marks that do not fit a byte.
        let padding = ["", "aaa"][usize::from(random.below(5) == 0)];
        let mut spell = |letters: [&str; 3]| {
            let letter = |from: &str| from.as_bytes()[random.below(from.len())] as char;
            Word::new(&(String::from_iter(letters.map(letter)) + padding), Language::ENGLISH)
                .unwrap()
        };
        let answers = Vec::from_iter(
            (0..[12, 11, 8, 7][boards - 1]).map(|_| spell(["abcdefg", "ab", "aac"])),
        );
        let others = Vec::from_iter((0..3).map(|_| spell(["abcdefg"; 3])));
        let lists = Lists::new(answers, others, None).unwrap();
        let words = Vec::from_iter(lists.words().cloned());
        let mut secrets = Vec::from_iter(0..lists.answers().len());
        random.shuffle(&mut secrets);
        let secrets = secrets.get(..boards)?.to_vec();
        let played = Vec::from_iter((0..random.below(3)).map(|_| random.below(words.len())));
        let hard = random.below(3) == 0;
        let rules = Rules { hard, attempts: played.len() + boards + random.below(4) };
        let row = |guess: &Word| words.iter().map(|word| score(word.key(), guess.key())).collect();
        let brute =
            Brute { table: words.iter().map(row).collect(), words, hard, memo: HashMap::new() };
        let case = Self { lists, secrets, played, rules, brute };
        case.secrets.iter().any(|secret| !case.played.contains(secret)).then_some(case)
    }

    fn words(&self, indexes: &[usize]) -> Vec<Word> {
        indexes.iter().map(|&index| self.brute.words[index].clone()).collect()
    }

    fn index(&self, spelling: &str) -> usize {
        self.brute.words.iter().position(|word| word.spelling() == spelling).unwrap()
    }

    fn clues(&self) -> Vec<Vec<Clue>> {
        let played = self.words(&self.played);
        let on_board = |secret| played.iter().map(|guess| Clue::of(guess, secret)).collect();
        self.words(&self.secrets).iter().map(on_board).collect()
    }

    /// Every ordered choice of different answers that fits the marks, less the solved boards.
    fn choices(&self) -> Vec<Choice> {
        let mut choices = vec![Choice::new()];
        for &secret in self.secrets.iter().filter(|secret| !self.played.contains(secret)) {
            let marks =
                |word| Vec::from_iter(self.played.iter().map(|&g| self.brute.marks(g, word)));
            let fitting =
                (0..self.lists.answers().len()).filter(|&word| marks(word) == marks(secret));
            let extend = |choice: &Choice| {
                let unused = fitting.clone().filter(|word| !choice.contains(word));
                Vec::from_iter(unused.map(|word| [&choice[..], &[word]].concat()))
            };
            choices = choices.iter().flat_map(extend).collect();
        }
        choices
    }
}

fn cases(count: u64) -> impl Iterator<Item = (u64, Case)> {
    (0..count).filter_map(|seed| Some((seed, Case::new(seed)?)))
}

#[test]
fn a_hint_has_the_total_of_the_brute_force() {
    let mut seen = BTreeMap::new();
    for (seed, mut case) in cases(CASES) {
        let (choices, left) = (case.choices(), case.rules.attempts - case.played.len());
        let hint = hint(&case.lists, &case.clues(), case.rules, &Control::default()).unwrap();
        let best = case.brute.best(&choices, &case.played, left);
        let guess = case.index(&hint.guess);
        assert!(case.brute.is_legal(guess, &choices[0], &case.played), "seed {seed}");
        let hinted = case.brute.after(guess, &choices, &case.played, left);
        assert_eq!(hint.ways, choices.len() as u64, "seed {seed}");
        if best.0 == 0 {
            assert_eq!(
                (hint.total, hint.proved, hinted),
                (Some(best.1), true, best),
                "seed {seed}"
            );
        } else {
            assert_eq!(
                (hint.total, hint.grade, hinted.0),
                (None, Grade::Gamble, best.0),
                "seed {seed}"
            );
        }
        *seen.entry((choices[0].len(), case.rules.hard, best.0 == 0)).or_insert(0) += 1;
    }
    // Every number of boards came up in both modes, with a sure win and without one.
    assert_eq!(seen.len(), 4 * 2 * 2, "{seen:?}");
}

#[test]
fn a_turn_costs_what_the_brute_force_says() {
    let mut verdicts = Vec::new();
    for (seed, mut case) in cases(CASES).filter(|(_, case)| !case.rules.hard) {
        let (choices, left) = (case.choices(), case.rules.attempts - case.played.len());
        let guess = seed as usize % case.brute.words.len();
        let [secrets, guesses] =
            [case.words(&case.secrets), case.words(&[&case.played[..], &[guess]].concat())];
        let review = review(&case.lists, &secrets, &guesses, case.rules, &Control::default());
        let turn = review.unwrap().turns.pop().unwrap();
        let best = case.brute.best(&choices, &case.played, left);
        let played = case.brute.after(guess, &choices, &case.played, left);
        assert_eq!(turn.verdict == Verdict::Risky, played.0 > best.0, "seed {seed}");
        if played.0 == 0 {
            let cost = (played.1 - best.1) as f64 / choices.len() as f64;
            assert!(turn.proved && (turn.cost.unwrap() - cost).abs() < 1e-9, "seed {seed}");
            assert_eq!(turn.verdict == Verdict::Best, played == best, "seed {seed}");
        }
        let solved = secrets.iter().position(|secret| secret.spelling() == turn.best);
        let is_other = turn.best != turn.guess;
        assert_eq!(turn.solves, solved.filter(|_| is_other).map(|index| index + 1), "seed {seed}");
        verdicts.push(turn.verdict);
    }
    assert!(
        [Verdict::Best, Verdict::Close, Verdict::Costly, Verdict::Risky]
            .iter()
            .all(|v| verdicts.contains(v))
    );
}
