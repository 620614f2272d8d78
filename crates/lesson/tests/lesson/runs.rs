use crate::*;

#[test]
fn a_run_goes_through_the_list_once_and_then_through_the_missed_words() {
    let mut run = Run::new(assignment("gato,sapo,boi", |_| {}), 1);
    assert_eq!(play(&mut run, &["gato", "boi"]), ["gato", "sapo", "boi"]);
    assert_eq!(
        (run.view().is_over, run.view().missed.len(), run.view().has_result),
        (true, 2, false)
    );
    run.play_missed();
    assert_eq!(play(&mut run, &[]), ["gato", "boi"]);
    assert_eq!(run.view().missed, []);
}

#[test]
fn a_shuffled_run_has_each_word_once_in_an_order_of_its_own() {
    let order = |seed| {
        play(&mut Run::new(assignment("a,b,c,d,e,f", |choices| choices.shuffled = true), seed), &[])
    };
    assert_ne!(order(1), order(2));
    let mut sorted = order(1);
    sorted.sort();
    assert_eq!(sorted.concat(), "abcdef");
}
