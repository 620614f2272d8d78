use super::*;
use letrado_rules::Refusal;
use letrado_solo::Key;

fn contest(words: &str, teams: usize, activity: Activity) -> Contest {
    let choices = ContestChoices { teams, ..ContestChoices::default() };
    Contest::new(assignment(words, |choices| choices.activity = activity), choices, 1)
}

fn press(contest: &mut Contest, letters: &str) {
    for letter in letters.chars() {
        contest.press(&if letter == '\n' { Key::Enter } else { Key::Text(letter.into()) });
    }
}

fn points(contest: &Contest) -> Vec<u32> {
    contest.view().teams.iter().map(|team| team.points).collect()
}

fn status(contest: &Contest) -> Status {
    contest.view().board.unwrap().status
}

#[test]
fn teams_take_turns_and_score_letters_and_words() {
    let mut contest = contest("arara,boi", 3, Activity::Hangman);
    press(&mut contest, "aaz");
    assert_eq!((points(&contest), contest.view().turn), (vec![3, 0, 0], 2));
    contest.command(Command::TimeUp).unwrap();
    press(&mut contest, "r");
    assert_eq!(contest.view().news, Some(News::Solved { team: 1, n: 5 }));
    assert_eq!(contest.command(Command::Reveal), Err(Refusal::GameOver));
    contest.command(Command::Next).unwrap();
    assert_eq!((contest.view().number, contest.view().turn), (2, 1));
}

#[test]
fn a_wrong_risk_puts_a_team_out_of_the_word_and_a_right_one_takes_every_letter() {
    let mut contest = contest("o leão,boi", 2, Activity::Hangman);
    assert_eq!(contest.command(Command::Risk("1".into())), Err(Refusal::NotLetters));
    contest.command(Command::Risk("gato".into())).unwrap();
    press(&mut contest, "o");
    assert_eq!(contest.view().turn, 1);
    contest.command(Command::Risk("LEAO".into())).unwrap();
    assert_eq!((points(&contest), status(&contest)), (vec![0, 8], Status::Won));
    contest.command(Command::Next).unwrap();
    for _ in 0..2 {
        assert_eq!(status(&contest), Status::Playing);
        contest.command(Command::Risk("bom".into())).unwrap();
    }
    assert_eq!(contest.view().board.unwrap().secrets[0].spelling, "boi");
}

#[test]
fn a_grid_scores_each_green_once() {
    let mut contest = contest("gato", 2, Activity::Termo);
    press(&mut contest, "pato\nrato\nga");
    contest = Contest::from_text(&contest.to_text()).unwrap();
    press(&mut contest, "to\n");
    assert_eq!(points(&contest), [7, 0]);
}

#[test]
fn the_end_lists_what_was_missed_and_everything_can_be_undone() {
    let mut contest = contest("boi,gato,sapo,rato", 1, Activity::Hangman);
    let start = contest.view();
    press(&mut contest, "boi");
    for command in [Command::Next, Command::Next, Command::Reveal, Command::Finish] {
        contest.command(command).unwrap();
    }
    let end = contest.view();
    assert_eq!((end.board, end.found, end.missed), (None, 1, vec![Entry::new("sapo", "dica 4")]));
    for _ in 0..=end.done {
        contest.undo();
    }
    assert_eq!(contest.view(), start);
}

#[test]
fn a_released_contest_for_early_readers_keeps_that_choice_and_gets_its_pictures() {
    let text = contest("o Avô,tio", 1, Activity::Hangman).to_text();
    let released = text
        .replace("\"version\":2", "\"version\":1")
        .replace("\"teams\"", "\"earlyReaders\":true,\"teams\"");
    let opened = Contest::from_text(&released).unwrap();
    let view = Contest::from_text(&opened.to_text()).unwrap().view();
    assert_eq!((view.aids.picture.as_deref(), &*view.clue), (Some("1F474"), "dica 6"));
    assert_eq!((view.choices.early_readers, view.total), (true, 2));
}

#[test]
fn teams_spell_and_choose_and_the_next_team_has_the_second_try() {
    let mut contest = contest("maçã,uva", 2, Activity::Spelling);
    contest.answer("maca").unwrap();
    assert_eq!(contest.answer("maca"), Err(Retry::Repeated));
    assert_eq!(contest.view().exercise.unwrap().correction, None);
    contest.answer("maçã").unwrap();
    contest.command(Command::Next).unwrap();
    contest.answer("uva").unwrap();
    assert_eq!(points(&contest), [3, 1]);

    let mut contest = self::contest("boi,gato", 2, Activity::Choice);
    contest.answer("gato").unwrap();
    contest.command(Command::Finish).unwrap();
    assert_eq!(contest.view().missed, [Entry::new("boi", "dica 3")]);
}

#[test]
fn a_word_that_is_corrected_after_it_was_played_is_not_asked_again() {
    let with = |first| {
        let entries = vec![Entry::new(first, "muge"), Entry::new("gato", "mia")];
        Assignment::new("", Language::PORTUGUESE, entries, Choices::default()).unwrap()
    };
    let mut contest = Contest::new(with("boy"), ContestChoices::default(), 1);
    contest.command(Command::Next).unwrap();
    contest.resume(&with("boi"), ContestChoices::default());
    assert_eq!((contest.view().number, contest.view().total), (2, 2));
}

#[test]
fn a_contest_that_was_ended_goes_on_with_its_points_and_the_corrected_words_and_teams() {
    let mut contest = contest("boi,gato,sapi", 2, Activity::Hangman);
    let choices = contest.view().contest;
    press(&mut contest, "boi");
    contest.command(Command::Next).unwrap();
    press(&mut contest, "g");
    contest.command(Command::Finish).unwrap();
    assert_eq!(contest.resume(&assignment("boi,gato,sapi", |_| {}), choices), Resumption::Same);
    let harder = assignment("boi,gato,sapo", |choices| choices.lives = 3);
    assert_eq!(contest.resume(&harder, choices), Resumption::Unrevised);

    let three = ContestChoices { teams: 3, ..choices };
    assert_eq!(contest.resume(&assignment("boi,gato,sapo", |_| {}), three), Resumption::Revised);
    contest = Contest::from_text(&contest.to_text()).unwrap();
    assert_eq!((points(&contest), contest.view().number), (vec![5, 2, 0], 2));
    assert_eq!(contest.resume(&assignment("boi,rato,sapo", |_| {}), three), Resumption::Revised);
    assert_eq!(points(&contest), [5, 1, 0]);
    let one = ContestChoices { teams: 1, ..choices };
    contest.resume(&assignment("boi,rato,sapo", |_| {}), one);
    contest.resume(&assignment("boi,rato,sapo", |_| {}), three);
    assert_eq!(points(&contest), [5, 1, 0]);
    for word in ["rato", "sapo"] {
        press(&mut contest, word);
        contest.command(Command::Next).unwrap();
    }
    assert_eq!(contest.view().found, 3);
    assert_eq!(contest.resume(&harder, three), Resumption::Over);
}
