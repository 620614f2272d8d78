//! `words link` and `site --single-file`.

use crate::*;
use letrado_lesson::Assignment;

#[test]
fn a_link_holds_the_words_that_suit_its_game() {
    let desk = Desk::new().with("Week.csv", "Word,Clue\ncat,gato\nice cream,sorvete\n");
    let outcome =
        desk.run("words link Week.csv --site https://example.org/a/#termo --game termo", "");
    let token = outcome.out.trim().strip_prefix("https://example.org/a/#l/").unwrap();
    assert_eq!(Assignment::from_token(token).unwrap().entries()[0].clue, "gato");
    has(&outcome.err, "1 of the 2 words");
    desk.fails("words link Week.csv --site example.org", 2, "https://");
}

#[test]
fn the_single_file_replaces_only_its_own_kind() {
    let desk = Desk::new().with("words.html", "cat\n");
    desk.fails("site words.html --single-file", 1, "not Letrado's");
    assert_eq!(std::fs::read(desk.path("words.html")).unwrap(), b"cat\n");
}

#[test]
fn a_site_with_an_address_names_its_picture_in_full() {
    let desk = Desk::new();
    desk.ok("site out --public-url https://example.org/a/index.html", "");
    let page = std::fs::read_to_string(desk.path("out/index.html")).unwrap();
    has(&page, r#"property="og:image" content="https://example.org/a/preview.png""#);
    assert!(desk.path("out/preview.png").is_file() && !desk.path("out/bundle/single.js").exists());
}
