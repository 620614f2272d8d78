//! Word, slides, old Excel, Markdown and JSON.

use crate::{writers::*, *};

const PETS: &str = "cat=gato / dog=cão / owl=coruja";

fn rows(text: &str) -> Vec<Vec<String>> {
    text.lines().map(|line| line.split('|').map(String::from).collect()).collect()
}

fn paragraph(properties: &str, runs: &str) -> String {
    format!("<w:p><w:pPr>{properties}</w:pPr><w:r>{runs}</w:r></w:p>")
}

#[test]
fn word_gives_its_tables_and_leaves_the_text_around_them() {
    let body = [
        paragraph(r#"<w:pStyle w:val="Heading1"/>"#, "<w:t>Pets</w:t>"),
        paragraph("", "<w:t>Learn these by Friday</w:t>"),
        docx_table(&rows("Word|Meaning\ncat|gato\ndog|cão")),
        docx_table(&rows("Meaning|Word\ncoruja|owl")),
    ];
    let vocabulary = read(docx_of(&body.concat()));
    assert_eq!(summary(&vocabulary), PETS);
    assert_eq!(vocabulary.skipped.len(), 2);
}

#[test]
fn word_gives_its_paragraphs_as_a_typed_list() {
    let body = [
        paragraph(r#"<w:pStyle w:val="Ttulo1"/>"#, "<w:t>pets</w:t>"),
        paragraph("<w:tabs><w:tab/></w:tabs><w:numPr/>", "<w:t>c</w:t><w:t>at – gato</w:t>"),
        paragraph("", "<w:delText>x</w:delText><w:t>dog – cão</w:t><w:br/><w:t>owl - coruja</w:t>"),
    ];
    check(docx_of(&body.concat()), PETS);
}

#[test]
fn word_is_read_by_its_links_and_by_the_names_of_its_styles() {
    let arrow = |word, clue| {
        paragraph(
            "",
            &format!(
                r#"<w:t>{word}</w:t><w:sym w:font="Wingdings" w:char="F0E0"/><w:t>{clue}</w:t>"#
            ),
        )
    };
    let title = paragraph(r#"<w:pStyle w:val="Mine"/>"#, "<w:t>birds - aves</w:t>");
    let body = [arrow("cat", "gato"), arrow("dog", "cão"), title, arrow("owl", "coruja")].concat();
    let styles = r#"<w:styles><w:style w:styleId="Kop1"><w:name w:val="heading 1"/></w:style>
        <w:style w:styleId="Mine"><w:name w:val="Mine"/><w:basedOn w:val="Kop1"/></w:style></w:styles>"#;
    let vocabulary = read(archive(&[
        ("_rels/.rels", links(&[("officeDocument", "/word/document2.xml")]).as_bytes()),
        ("word/document2.xml", format!("<w:document>{body}</w:document>").as_bytes()),
        (
            "word/_rels/document2.xml.rels",
            links(&[("styles", "s.xml"), ("footer", "../f.xml")]).as_bytes(),
        ),
        ("word/s.xml", styles.as_bytes()),
        ("f.xml", paragraph("", "<w:t>Year 5</w:t>").as_bytes()),
    ]));
    assert_eq!(summary(&vocabulary), PETS);
    assert_eq!(vocabulary.unused[0].text, "Year 5");
}

#[test]
fn slides_are_read_in_the_order_that_they_are_shown() {
    let shape = |place, text| format!("<p:sp><p:ph {place}/><a:p><a:t>{text}</a:t></a:p></p:sp>");
    let card = |(word, clue)| {
        shape(r#"type="title""#, word) + &shape("", clue) + &shape(r#"type="ftr""#, "Year 5")
    };
    check(pptx_of(&[("cat", "gato"), ("dog", "cão"), ("owl", "coruja")].map(card)), PETS);
    check(pptx_of(&["cat", "dog"].map(|word| shape(r#"type="title""#, word))), "cat / dog");
}

#[test]
fn a_web_page_is_read_wherever_it_has_its_text() {
    check("<div class=menu><p>cat - gato<p>dog - cão<p>owl - coruja</div><nav>Home</nav>", PETS);
    check("<h1>Pets</h1>\n\n**cat**: gato\n\n**dog**: cão\n\n**owl**: coruja", PETS);
    assert!(matches!(refusal("<html><script>write('cat')</script>"), ReadError::Scripted));
}

#[test]
fn lists_side_by_side_are_all_read() {
    check(docx_of(&docx_table(&rows("Word|Clue|Word|Clue\ncat|gato|dog|cão\nowl|coruja||"))), PETS);
    check("Word;Clue;;Word;Clue\ncat;gato;;dog;cão\nowl;coruja", PETS);
}

#[test]
fn an_old_excel_workbook_is_read() {
    check(xls(&rows("Word|Clue\ncat|gato\ndog|cão\nowl|coruja")), PETS);
}

#[test]
fn markdown_gives_every_table_and_list() {
    for text in [
        "# Pets\n|||\n|:-|:-|\n| cat | gato |\n| dog | cão |\n\n## Birds\n|||\n|-|-|\n| owl | coruja |",
        "Word | Clue\n-|-\n**cat** | *gato*\n\nMore:\n\nN | Clue | Word\n-|-|-\n1 | cão | [dog](x)\n2 | coruja | `owl`",
        "| cat | gato |\n|---|---|\n| dog | cão |\n| owl | coruja |",
        "---\ntitle: Pets\n---\n# Pets\n- **cat**: gato\n- **dog**: _cão_\n\n1. **owl** – coruja",
        "- **cat**: gato\n\n---\n## Dogs\n- **dog**: cão\n\n---\n## Birds\n- **owl**: coruja",
        "---\n## Pets\n- **cat**: gato\n- **dog**: cão\n\n---\n- **owl**: coruja",
        "---\r\ntitle: Pets\r\n---\r\n- **cat**: gato\r\n\r\n---\r\n**dog**: cão\r\n\r\n---\r\n- **owl**: coruja",
        "# Pets\n\n* cat - gato\n* dog - cão\n## Birds\n* owl - coruja",
    ] {
        check(text, PETS);
    }
}

#[test]
fn json_gives_its_words_however_it_holds_them() {
    for text in [
        r#"{"cat":"gato","dog":"cão","owl":"coruja"}"#,
        r#"{"Pets":{"cat":"gato","dog":["cão"]},"Birds":{"owl":"coruja"}}"#,
        r#"[["cat","gato"],["dog","cão"],["owl","coruja"]]"#,
        r#"{"title":"Pets","words":[{"id":1,"clue":"gato","word":"cat"},{"word":"dog","clue":"cão"},{"word":"owl","clue":"coruja","examples":[{"a":"b"}]}]}"#,
        r#"[{"name":"Pets","cards":[{"a":"cat","b":"gato"},{"a":"dog","b":"cão"},{"a":"owl","b":"coruja"}]}]"#,
        r#"{"cat":{"ipa":"kæt","meaning":"gato"},"dog":{"meaning":"cão"},"owl":{"meaning":"coruja"}}"#,
        "{\"en\":\"cat\",\"pt\":\"gato\"}\n{\"en\":\"dog\",\"pt\":\"cão\"}\n{\"en\":\"owl\",\"pt\":\"coruja\"}",
    ] {
        check(text, PETS);
    }
    check(r#"["cat","dog"]"#, "cat / dog");
    check(r#"{"Pets":["cat","dog","rat","hen"]}"#, "cat=Pets / dog=Pets / rat=Pets / hen=Pets");
    assert!(matches!(refusal(r#"{"cat":"gato","#), ReadError::Damaged { .. }));
}

#[test]
fn anki_packages_and_cards_are_refused_with_the_way_to_export_notes() {
    let cards = "#html:true\ncat\t\"cat<hr id=\"\"answer\"\">gato\"";
    for bytes in [archive(&[("collection.anki21b", b"")]), cards.into()] {
        assert!(matches!(refusal(bytes), ReadError::Anki));
    }
}
