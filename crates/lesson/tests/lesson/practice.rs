use super::*;
use letrado_rules::{History, RecordError, Word};
use letrado_solo::Now;

const TERMINAL: Device = Device { has_voice: false, shows_pictures: false };

pub fn on(day: i64) -> Now {
    Now::new(day * 86_400_000, 20_000 + day)
}

fn list(words: &str) -> Assignment {
    let entries = (1..).zip(words.split(',')).map(|(n, word)| Entry::new(word, &format!("nº {n}")));
    Assignment::new("Bichos", PT, entries.collect(), Choices::default()).unwrap()
}

/// Answers every question, rightly unless `slip` gives something else. Gives what was asked.
pub fn sit(
    practice: &mut Practice,
    progress: &mut Progress,
    day: i64,
    mut slip: impl FnMut(&Question) -> Option<&'static str>,
) -> Vec<(String, Stage)> {
    let mut asked = Vec::new();
    while let Some(question) = practice.view(TERMINAL).question {
        if question.stage == Stage::Meet {
            practice.advance();
            continue;
        }
        practice.type_text(slip(&question).unwrap_or(&question.word));
        let now = Now::new(on(day).time() + asked.len() as i64, on(day).day());
        assert!(progress.add(practice.answer(TERMINAL, now).unwrap()));
        assert_eq!(practice.answer(TERMINAL, now), Err(Retry::Over));
        *practice = Practice::from_text(&practice.to_text()).unwrap();
        practice.advance();
        asked.push((question.word, question.stage));
    }
    asked
}

/// Goes past the new words that are shown before the first question.
fn meet_all(practice: &mut Practice) {
    while practice.view(TERMINAL).question.unwrap().stage == Stage::Meet {
        practice.advance();
    }
}

fn sit_well(words: &str, progress: &mut Progress, day: i64) -> Vec<(String, Stage)> {
    sit(&mut Practice::new(list(words), progress, on(day), 1), progress, day, |_| None)
}

#[test]
fn a_near_miss_shows_which_letter_was_wrong() {
    for (word, typed, spelled, shown) in [
        ("maçã", " MAÇA\u{303} ", Spelled::Right, ""),
        ("¿Qué tal?", "qué  tal", Spelled::Right, ""),
        ("d'água", "d’água", Spelled::Right, ""),
        ("maçã", "maca", Spelled::Accent, "ma[c/ç][a/ã]"),
        ("girassol", "girasol", Spelled::Near, "giras[/s]ol"),
        ("gato", "gatto", Spelled::Near, "gat[t/]o"),
        ("pedra", "perda", Spelled::Near, "pe[r/d][d/r]a"),
        ("guarda-chuva", "guarda chuva", Spelled::Near, "guarda[ /-]chuva"),
        ("gato", "g4to", Spelled::Near, "g[4/a]to"),
        ("gato", "cachorro", Spelled::Wrong, ""),
        ("é", "", Spelled::Wrong, ""),
    ] {
        let correction = Correction::of(typed, &Word::new(word, PT).unwrap());
        let show = |letter: &ComparedLetter| match letter.is_right {
            true => letter.typed.clone(),
            false => format!("[{}/{}]", letter.typed, letter.wanted),
        };
        let letters: String = correction.letters.iter().map(show).collect();
        assert_eq!((correction.spelled, &*letters), (spelled, shown), "{typed}");
    }
}

#[test]
fn a_word_climbs_and_a_missed_one_comes_back() {
    let mut progress = Progress::default();
    let mut slips = vec!["cão", "maca"];
    let mut practice = Practice::new(list("maçã"), &progress, on(0), 1);
    let asked = sit(&mut practice, &mut progress, 0, |q| slips.pop_if(|_| q.stage == Stage::Spell));
    let stages = Vec::from_iter(asked.iter().map(|(_, stage)| format!("{stage:?}").to_lowercase()));
    assert_eq!(stages, ["choose", "order", "spell", "spell", "order", "spell"]);
    assert_eq!(practice.view(TERMINAL).missed, [Entry::new("maçã", "nº 1")]);
    assert_eq!(progress.counts(&list("maçã"), on(0)).wait, Some(1));
}

#[test]
fn words_fall_due_at_growing_intervals_and_outlive_an_edit() {
    let mut progress = Progress::default();
    assert_eq!(sit_well("gato,sapo", &mut progress, 0).len(), 6);
    let edited = list("boi,Sapo");
    let counts = |progress: &Progress, day| {
        let Counts { new, learning, known, due, wait, .. } = progress.counts(&edited, on(day));
        (new, learning, known, due, wait)
    };
    assert_eq!(counts(&progress, 0), (1, 1, 0, 0, Some(3)));
    assert_eq!(counts(&progress, 3), (1, 1, 0, 1, None));
    assert_eq!(sit_well("sapo", &mut progress, 3), [("sapo".into(), Stage::Spell)]);
    assert_eq!(counts(&progress, 3), (1, 0, 1, 0, Some(11)));
}

#[test]
fn a_sitting_takes_few_new_words_and_goes_on_from_a_stage_that_was_reached() {
    let (words, mut progress) = (list("a,b,c,d,e,f,g,h,i,j"), Progress::default());
    let mut practice = Practice::new(words.clone(), &progress, on(0), 1);
    assert_eq!(practice.view(TERMINAL).total, 7);
    meet_all(&mut practice);
    practice.type_text("zebra");
    assert_eq!(practice.answer(TERMINAL, on(0)), Err(Retry::NoAnswer));
    practice.type_text("a");
    progress.add(practice.answer(TERMINAL, on(0)).unwrap());
    let question = Practice::new(words, &progress, on(0), 2).view(TERMINAL).question.unwrap();
    assert_eq!((&*question.word, question.stage), ("a", Stage::Order));
}

#[test]
fn without_a_clue_of_its_own_a_word_is_heard_or_shown() {
    let entries = ["gato", "sapo", "boi", "rato"].map(|word| Entry::new(word, "animal")).into();
    let list = Assignment::new("", PT, entries, Choices::default()).unwrap();
    let mut practice = Practice::homework(list, 1);
    meet_all(&mut practice);
    let cue = |practice: &Practice, has_voice| {
        practice.view(Device { has_voice, ..TERMINAL }).question.unwrap().cue
    };
    assert_eq!((cue(&practice, true), cue(&practice, false)), (Cue::Voice, Cue::Shown));
    practice.advance();
    assert_eq!(cue(&practice, false), Cue::Hidden);
}

#[test]
fn every_everyday_word_has_four_choices_tiles_that_make_it_and_keys() {
    let entries =
        Vec::from_iter(everyday().step_by(20).chain([Entry::new("Eu não sei, é difícil!", "")]));
    for (seed, entry) in (0..).zip(entries) {
        let list = Assignment::new("", PT, vec![entry], Choices::default()).unwrap();
        let mut practice = Practice::homework(list, seed);
        let keys = practice.assignment().spelling_keys().concat();
        let (mut options, mut progress) = (Vec::new(), Progress::default());
        let asked = sit(&mut practice, &mut progress, 0, |question| {
            options.push(question.options.clone());
            None
        });
        let word = asked[0].0.to_lowercase().replace([',', '!'], "");
        assert_eq!((asked.len(), options[0].len()), (3, 4), "{word}");
        assert_eq!(options[1].concat().replace(' ', "").len(), word.replace([' ', '-'], "").len());
        assert!(word.chars().all(|letter| keys.contains(&letter.into())), "{word}");
    }
}

#[test]
fn digits_type_the_accented_letters() {
    let mut practice = Practice::homework(list("maçã"), 1);
    meet_all(&mut practice);
    practice.type_text("maçã");
    practice.answer(TERMINAL, on(0)).unwrap();
    practice.advance();
    assert_eq!(practice.accents(), ["ã", "ç"]);
    practice.type_text("ma21");
    assert_eq!(practice.view(TERMINAL).typed, "maçã");
}

#[test]
fn in_a_list_with_digits_they_are_spelled_and_type_no_accents() {
    let mut practice = Practice::homework(list("1º de março"), 1);
    meet_all(&mut practice);
    practice.type_text("1º de março");
    assert_eq!((practice.accents(), &*practice.view(TERMINAL).typed), (vec![], "1º de março"));
    let spelled =
        |typed, word| Correction::of(typed, &letrado_rules::Word::new(word, PT).unwrap()).spelled;
    assert_eq!([spelled("1° de março", "1º de março"), spelled("m2", "m²")], [Spelled::Right; 2]);
    assert_ne!(spelled("HO", "H2O"), Spelled::Right);
}

#[test]
fn homework_reports_the_words_that_were_not_spelled_at_once() {
    let mut practice = Practice::homework(list("gato,maçã"), 1);
    practice.sign("Ana");
    assert_eq!(practice.outcome(), None);
    let mut slip = Some("maca");
    let is_it = |question: &Question| question.stage == Stage::Spell && question.word == "maçã";
    sit(&mut practice, &mut Progress::default(), 0, |question| slip.take_if(|_| is_it(question)));
    let mut results = Vec::new();
    Results::collect(&practice.outcome().unwrap().link(SITE), &mut results, 0);
    let report = serde_json::to_value(&results[0]).unwrap();
    assert_eq!(report["pupils"][0]["points"], serde_json::json!([3, 0]));
}

#[test]
fn answers_travel_in_the_export_and_count_once() {
    let (mut here, mut there) = (Progress::default(), Progress::default());
    sit_well("gato", &mut here, 0);
    let export = here.add_to_export(&History::default().export());
    assert!(History::default().import(&export).is_ok());
    assert_eq!([(); 2].map(|()| there.import(&export).added.len()), [3, 0]);
    assert_eq!(there.counts(&list("gato"), on(1)), here.counts(&list("gato"), on(1)));

    let record = r#"{"version":1,"time":2,"day":20000,"lang":"pt","word":"GATO","stage":"spell","spelled":"right"}"#;
    assert!(export.contains(record));
    let newer = record.replace(":1,", ":3,");
    assert_eq!(Answer::from_record(&newer), Err(RecordError::Newer));
    assert_eq!(there.import(&export.replace(record, &newer)).unreadable, 1);
}
