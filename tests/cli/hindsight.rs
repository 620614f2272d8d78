//! A review judges a guess by what its player could know, as a hint does.

use crate::{advice::*, *};
use letrado_rules::{Language, Mode, Random, Word};
use letrado_solver::{
    Advisable, Clue, Control, ExternalGame, ExternalGameError, ExternalRow, GridReview, Help,
    Lists, Measure, Reason, Rules, Verdict, hint_in_play, review,
};
use serde_json::Value;
use std::collections::HashMap;

const PT: Language = Language::PORTUGUESE;

/// The coach's help with a game from another site, whose rows are given as `guess:marks`.
fn help(rows: &str, answers: &[&str], hard: bool) -> Result<Help, ExternalGameError> {
    let row = |text: &str| {
        let (guess, marks) = text.split_once(':').unwrap_or((text, ""));
        ExternalRow { guess: guess.into(), marks: marks.split(',').map(String::from).collect() }
    };
    let answers = answers.iter().map(|&answer| answer.into()).collect();
    let game = ExternalGame { lang: PT, hard, rows: rows.split(' ').map(row).collect(), answers };
    let (familiar, blocked) = (letrado_languages::familiar(PT), letrado_languages::blocked(PT));
    let advisable = Advisable { familiar, blocked, is_familiar_only: true };
    game.help(&letrado_words::shelf(PT), advisable, &Control::default())
}

/// The review of a game on the page's lists for another site, and the command's.
fn both_reviews(answer: &str, guesses: &str) -> [Value; 2] {
    let Ok(Help::Review(review)) = help(guesses, &[answer], false) else { panic!("no review") };
    let command = Desk::new().ok(&format!("review {answer} {guesses} --json"), "");
    [serde_json::to_value(review).unwrap(), command.parse().unwrap()]
}

#[test]
fn hints_that_missed_an_unlisted_answer_are_still_best() {
    for review in both_reviews("veias", "corta alias feias meias veias") {
        assert_eq!([&review["turns"][2]["verdict"], &review["turns"][3]["verdict"]], ["best"; 2]);
    }
}

#[test]
fn a_word_that_could_not_be_ruled_out_is_no_wasted_turn() {
    for review in both_reviews("gatos", "patos ratos matos fatos gatos") {
        let turns = review["turns"].as_array().unwrap();
        assert!(turns.iter().all(|turn| turn["scores"]["skill"].as_u64() >= Some(40)), "{review}");
        assert!(turns[3]["before"].as_u64() > Some(1));
    }
}

#[test]
fn a_hint_goes_on_into_the_dictionary() {
    let rows = "corta:-GG-- dengo:-Y--Y porem:GGGY-";
    let Ok(Help::Hint(hint)) = help(rows, &[""], false) else { panic!("no hint") };
    assert_eq!((&*hint.guess, hint.widened), ("porre", true));
    has(&Desk::new().ok(&format!("hint {rows}"), ""), "Best guess: PORRE");
}

#[test]
fn the_command_and_the_page_agree_on_a_game_from_another_site() {
    let rows = "carta:-Y---,G---- pulso:--Y-G,-Y--Y";
    let Ok(Help::Hint(hint)) = help(rows, &["", ""], false) else { panic!("no hint") };
    let command: Value =
        Desk::new().ok(&format!("hint {rows} --elsewhere --json"), "").parse().unwrap();
    assert_eq!(serde_json::to_value(hint).unwrap(), command);
}

#[test]
fn a_game_from_another_site_is_checked() {
    for (rows, answers, hard, error) in [
        ("carta:G---- pulso", &[""][..], true, "Illegal { guess: \"PULSO\", refusal: GreenMoved"),
        ("carta pulso", &["couve"], true, "Illegal { guess: \"PULSO\""),
        ("carta:GGGGG,GGGGG", &["", ""], false, "SameAnswer"),
        ("serio mundo carta", &["mundo", ""], false, "MissingAnswer { board: 2 }"),
        ("carta:GGGGG pulso", &[""], false, "PlayedOn { guess: \"PULSO\" }"),
        ("carta:-----,G---- pulso:-----,G----", &["", ""], false, "letter: 'C', place: 1"),
    ] {
        has(&format!("{:?}", help(rows, answers, hard).unwrap_err()), error);
    }
    // A guess has to honour only one of several boards.
    assert!(help("carta:G----,----- pulso:-Y--Y,-----", &["", ""], true).is_ok());
}

/// Follows the hints against `secrets`, and gives the guesses with each one's count of words.
fn follow_hints(
    lists: &Lists,
    secrets: &[Word],
    rules: Rules,
    hints: &mut Hints,
) -> Vec<(Word, usize)> {
    let (mut boards, mut game) = (vec![Vec::new(); secrets.len()], Vec::new());
    loop {
        let ask = || {
            let hint = hint_in_play(lists, &boards, rules, &Control::default()).ok()?;
            Some((words(&hint.guess).remove(0), hint.remaining))
        };
        let Some(hint) = hints.entry(format!("{boards:?}")).or_insert_with(ask).clone() else {
            return game;
        };
        boards.iter_mut().zip(secrets).for_each(|(clues, s)| clues.push(Clue::of(&hint.0, s)));
        game.push(hint);
    }
}

/// The hints already given, by the clues that they follow.
type Hints = HashMap<String, Option<(Word, usize)>>;

/// Follows the hints against each of `games`, checks the review of each, and counts the wins.
fn wins_by_hints(lists: &Lists, games: &[Vec<Word>], hard: bool) -> usize {
    let mut hints = Hints::new();
    let is_won = |secrets: &&Vec<Word>| {
        let rules = Rules { hard, attempts: Mode::attempts_on(secrets.len()) };
        let (guesses, counts): (Vec<_>, Vec<_>) =
            follow_hints(lists, secrets, rules, &mut hints).into_iter().unzip();
        let review = review(lists, secrets, &guesses, rules, &Control::default()).unwrap();
        assert_eq!(Vec::from_iter(review.turns.iter().map(|turn| turn.before)), counts);
        assert!(review.turns.iter().all(|turn| turn.verdict == Verdict::Best), "{review:?}");
        assert_eq!(review.scores.skill, 99);
        // The hints run out only when the attempts do.
        let is_won = review.summary.standing.is_some();
        assert!(is_won || guesses.len() == rules.attempts, "{review:?}");
        is_won
    };
    games.iter().filter(is_won).count()
}

/// Seeded games of so many `boards`, whose secrets are among `words` and are not Letrado's answers.
fn unlisted_games(words: &Lists, boards: usize, count: usize) -> Vec<Vec<Word>> {
    let mut secrets = Vec::from_iter(words.words().skip(words.answers().len()).cloned());
    Random::new(1).shuffle(&mut secrets);
    secrets.chunks_exact(boards).take(count).map(<[Word]>::to_vec).collect()
}

#[test]
fn following_the_hints_reaches_any_familiar_word_and_is_never_marked_down() {
    let (games, lists) = (unlisted_games(&familiar(PT), 1, 2000), familiar(PT).for_another_site());
    assert!(games.len() > 1000);
    assert_eq!(wins_by_hints(&lists, &games, false), games.len());
    assert_eq!(wins_by_hints(&lists, &games[..200], true), 200);
}

#[test]
fn following_the_hints_reaches_most_of_the_dictionary_and_is_never_marked_down() {
    let games = unlisted_games(&advised(PT, false), 1, 500);
    let wins = [familiar(PT).for_another_site(), familiar(PT)]
        .map(|lists| wins_by_hints(&lists, &games, false));
    assert!(wins.iter().all(|&wins| wins > 450), "{wins:?}");
}

#[test]
fn following_the_hints_on_several_boards_is_never_marked_down() {
    for boards in [2, 4] {
        let games = unlisted_games(&familiar(PT), boards, 6);
        assert_eq!(wins_by_hints(&familiar(PT).for_another_site(), &games, false), games.len());
    }
}

/// Reviews of seeded games, in which each guess is an answer that fits the marks or any answer.
fn careless_reviews() -> impl Iterator<Item = GridReview> {
    let (lists, mut random) = (familiar(PT), Random::new(2));
    (0..150).map(move |_| {
        let secret = lists.answers()[random.below(lists.answers().len())].clone();
        let mut guesses = words("corta");
        while guesses.len() < 6 && !guesses.contains(&secret) {
            let fits =
                |word: &&Word| guesses.iter().all(|g| Clue::of(g, word) == Clue::of(g, &secret));
            let is_careless = random.below(3) == 0;
            let choices =
                Vec::from_iter(lists.answers().iter().filter(|word| is_careless || fits(word)));
            guesses.push(choices[random.below(choices.len())].clone());
        }
        review(&lists, &[secret], &guesses, SIX, &Control::default()).unwrap()
    })
}

#[test]
fn reasons_pictures_and_luck_agree_with_the_turns() {
    let mut pictures = 0;
    for review in careless_reviews() {
        for turn in &review.turns {
            assert_eq!(
                turn.reason.is_some(),
                !matches!(turn.verdict, Verdict::Best | Verdict::Slight)
            );
            if let Some(figures) = turn.comparison {
                assert_eq!(
                    figures.best > figures.played,
                    figures.measure == Measure::Chance,
                    "{turn:?}"
                );
                pictures += 1;
            }
        }
        let turns = Vec::from_iter(review.turns.iter().filter_map(|turn| turn.scores.luck));
        let game = review.scores.luck.unwrap();
        assert!(turns.iter().any(|&luck| luck > 45) || game < 50, "{turns:?} make {game}");
        assert!(turns.iter().any(|&luck| luck < 55) || game > 50, "{turns:?} make {game}");
        assert!(turns.iter().any(|&luck| luck < 30) || game >= 10, "{turns:?} make {game}");
    }
    assert!(pictures > 100);
}

/// With the same choices, a game that took fewer guesses went better.
#[test]
fn the_luck_of_several_boards_follows_the_length_of_the_game() {
    let (lists, mut hints) = (familiar(PT), Hints::new());
    let rules = Rules { hard: false, attempts: Mode::Quarteto.attempts() };
    let mut games = Vec::new();
    for board in 0..16 {
        let secrets =
            Vec::from_iter(lists.answers().iter().skip(25 * board).step_by(401).take(4).cloned());
        let guesses = follow_hints(&lists, &secrets, rules, &mut hints).into_iter();
        let guesses = Vec::from_iter(guesses.map(|(guess, _)| guess));
        let review = review(&lists, &secrets, &guesses, rules, &Control::default()).unwrap();
        games.push((guesses.len(), review.scores.luck.unwrap()));
    }
    let is_luckier = |a: &(usize, u8), b: &(usize, u8)| a.0 >= b.0 || a.1 >= b.1;
    assert!(games.iter().all(|a| games.iter().all(|b| is_luckier(a, b))), "{games:?}");
    // About two games in three take seven guesses, and most of the others six.
    let is_usual = |&(guesses, luck): &(usize, u8)| guesses != 7 || (15..50).contains(&luck);
    assert!(games.iter().all(is_usual) && games.iter().any(|game| game.0 == 6), "{games:?}");
}

#[test]
fn a_guess_that_leaves_no_fewer_words_is_better_for_another_reason() {
    let (secret, guesses) = (words("vinil"), words("bibis lírio civil vinil"));
    let hard = Rules { hard: true, ..SIX };
    let turn =
        &review(&familiar(PT), &secret, &guesses, hard, &Control::default()).unwrap().turns[1];
    assert_eq!((&*turn.best, &turn.reason), ("lítio", &Some(Reason::Later)));
    assert_eq!(turn.comparison.unwrap().measure, Measure::Guesses);
}
