use super::*;
use letrado_rules::{Random, Word, is_separator};
use std::collections::BTreeSet;

type Cell = (isize, isize);

const STEPS: [Cell; 8] = [(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1)];

fn key(word: &str, lang: Language) -> String {
    Word::new(word, lang).unwrap().key().iter().filter(|&&c| !is_separator(c)).collect()
}

/// Random everyday words, and lists that are awkward on purpose.
fn lists() -> impl Iterator<Item = (u64, Language, Assignment)> {
    let mut pool = Vec::from_iter(everyday());
    let usual = (0..24).map(move |seed| {
        Random::new(seed).shuffle(&mut pool);
        (PT, pool[..1 + seed as usize * 3 % 35].to_vec())
    });
    let awkward = [
        ("pt", "sol,girassol,amor,roma,ovo,arara,avô,é,guarda-chuva,o leão"),
        ("pt", "aa,aaa,aaaa,ab,ba"),
        ("ru", "кошка,собака,молоко,окно"),
        ("he", "שלום,חתול,כלב,בית"),
        ("zh", "人人,中国,国家"),
    ];
    let awkward = awkward.into_iter().map(|(lang, words)| {
        (lang.parse().unwrap(), words.split(',').map(|word| Entry::new(word, "")).collect())
    });
    (0..).zip(usual.chain(awkward)).map(|(seed, (lang, entries))| {
        (seed, lang, Assignment::new("<b>", lang, entries, Choices::default()).unwrap())
    })
}

struct Grid(Vec<Vec<char>>);

impl Grid {
    /// Checks too that each word is where the sheet says, and that the others are named.
    fn of(worksheet: &Worksheet, list: &Assignment, lang: Language) -> Self {
        let grid = Self(worksheet.cells.iter().map(|row| row.concat().chars().collect()).collect());
        for word in &worksheet.words {
            let read: Option<String> =
                cells(word, lang).into_iter().map(|at| grid.get(at)).collect();
            assert_eq!(read, Some(key(&word.word, lang)));
        }
        assert_eq!(worksheet.words.len() + worksheet.left_out.len(), list.entries().len());
        grid
    }

    fn get(&self, (row, column): Cell) -> Option<char> {
        self.0.get(row as usize)?.get(column as usize).copied().filter(|&letter| letter != '.')
    }

    fn filled(&self) -> impl Iterator<Item = Cell> {
        (0..30 * 30).map(|at| (at / 30, at % 30)).filter(|&at| self.get(at).is_some())
    }

    /// The letters from a cell on, as far as they go.
    fn run(&self, start: Cell, step: Cell) -> String {
        (0..).map_while(|n| self.get(along(start, step, n))).collect()
    }
}

fn along(start: Cell, step: Cell, n: usize) -> Cell {
    (start.0 + step.0 * n as isize, start.1 + step.1 * n as isize)
}

fn cells(word: &Placed, lang: Language) -> Vec<Cell> {
    let (start, step) = ((word.row as isize, word.column as isize), word.step.into());
    (0..key(&word.word, lang).chars().count()).map(|n| along(start, step, n)).collect()
}

#[test]
fn a_word_search_has_each_word_once_and_spells_nothing_blocked() {
    // Short ones, which any careless filler would spell.
    let blocked = format!("{}ar\nos\nta\n", letrado_languages::blocked(PT));
    for (seed, lang, list) in lists() {
        let level = [Level::Easy, Level::Medium, Level::Hard][seed as usize % 3];
        let worksheet = Worksheet::new(
            list.clone(),
            SheetChoices { level, ..SheetChoices::default() },
            &blocked,
            seed,
        );
        let grid = Grid::of(&worksheet, &list, lang);
        let placed = Vec::from_iter(worksheet.words.iter().map(|word| cells(word, lang)));
        let words = worksheet.words.iter().map(|word| &*word.word);
        let watched = BTreeSet::from_iter(words.chain(blocked.lines()).map(|word| key(word, lang)));
        for (start, step) in grid.filled().flat_map(|start| STEPS.map(|step| (start, step))) {
            let mut read = String::new();
            for (n, letter) in grid.run(start, step).chars().enumerate() {
                read.push(letter);
                let holds_it = |word: &Vec<Cell>| {
                    word.contains(&start) && word.contains(&along(start, step, n))
                };
                assert!(
                    n == 0 || !watched.contains(&read) || placed.iter().any(holds_it),
                    "{seed} {read}"
                );
            }
        }
        let steps = BTreeSet::from_iter(worksheet.words.iter().map(|word| Cell::from(word.step)));
        let allowed = BTreeSet::from_iter(STEPS.into_iter().take(2 << (seed % 3)));
        assert!(
            steps.is_subset(&allowed) && (steps == allowed || worksheet.words.len() < 12),
            "{seed}"
        );
        assert!(!worksheet.cells.concat().contains(&".".into()));
        assert!(worksheet.left_out.is_empty() || !(0..=7).contains(&seed), "{seed}");
    }
}

#[test]
fn a_crossword_is_connected_and_its_runs_are_its_words() {
    for (seed, lang, list) in lists() {
        let worksheet = worksheet(list.clone(), WorksheetKind::Crossword, seed);
        let grid = Grid::of(&worksheet, &list, lang);
        let starts = grid.filled().flat_map(|start| [(start, STEPS[0]), (start, STEPS[1])]);
        let starts = starts
            .filter(|&(start, step)| grid.get((start.0 - step.0, start.1 - step.1)).is_none());
        let mut runs = Vec::from_iter(starts.map(|(start, step)| grid.run(start, step)));
        runs.retain(|run| run.chars().count() > 1);
        let mut words = Vec::from_iter(worksheet.words.iter().map(|word| key(&word.word, lang)));
        runs.sort();
        words.sort();
        assert_eq!(runs, words, "{seed}");

        let mut unreached = BTreeSet::from_iter(grid.filled());
        let mut front = vec![unreached.pop_first().unwrap()];
        while let Some(cell) = front.pop() {
            front.extend(
                [0, 1, 4, 5].iter().filter_map(|&way| unreached.take(&along(cell, STEPS[way], 1))),
            );
        }
        assert_eq!(unreached, BTreeSet::new(), "{seed}");
    }
}

#[test]
fn words_that_do_not_fit_are_named() {
    let list = assignment("gato,pato,xyz,é,pneumoultramicroscopicossilico", |_| {});
    let worksheet = worksheet(list, WorksheetKind::Crossword, 1);
    assert_eq!(worksheet.left_out, ["xyz", "é", "pneumoultramicroscopicossilico"]);
    assert!(printed(&worksheet).contains("LeftOut xyz, é, pneumo"));
}
