//! The page's pictures and fonts, for a worksheet that is a file of its own.

use base64::{Engine, prelude::BASE64_STANDARD};

/// The name, the weights and the file of each font that worksheets use.
const FONTS: [(&str, &str, &str); 2] = [
    ("Nunito Variable", "200 1000", "bundle/nunito-latin-wght-normal.woff2"),
    ("Andika", "700", "bundle/andika-latin-700-normal.woff2"),
];

/// The outline of the picture that has this OpenMoji code, as an SVG element.
pub fn outline(code: &str) -> Option<&'static str> {
    // Pictures whose codes differ only in the last digit of their first part share a file.
    let first = code.split('-').next()?;
    let pack = first.get(..first.len().checked_sub(1)?)?;
    let lines =
        str::from_utf8(letrado_web::file(&format!("pictures/outline-{pack}.tsv"))?).ok()?.lines();
    lines.filter_map(|line| line.split_once('\t')).find(|&(own, _)| own == code).map(|(_, svg)| svg)
}

/// CSS that declares the worksheets' fonts, with their files in it.
pub fn worksheet_fonts() -> String {
    let face = |(name, weight, path)| {
        let file = BASE64_STANDARD.encode(letrado_web::file(path).unwrap_or_default());
        format!(
            "@font-face{{font-family:'{name}';font-weight:{weight};src:url(data:font/woff2;base64,{file})}}"
        )
    };
    FONTS.map(face).concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use letrado_languages::{Thing, theme_names, theme_picture};
    use letrado_rules::{Language, Theme};
    use std::collections::BTreeSet;

    #[test]
    fn the_site_has_each_picture_of_the_glossary_in_both_styles_and_no_other() {
        let of_things = Thing::of_theme(Theme::ANY).into_iter().filter_map(|thing| thing.picture);
        let themes = theme_names(Language::ENGLISH).into_iter();
        let wanted =
            BTreeSet::from_iter(of_things.chain(themes.filter_map(|(id, _)| theme_picture(id))));
        for style in ["pictures/colour-", "pictures/outline-"] {
            let packs = letrado_web::files().filter(|(path, _)| path.starts_with(style));
            let lines = packs.flat_map(|(_, content)| str::from_utf8(content).unwrap().lines());
            let codes = BTreeSet::from_iter(lines.map(|line| line.split_once('\t').unwrap().0));
            assert_eq!(codes, wanted, "run `cargo xtask openmoji`");
        }
        assert!(wanted.iter().all(|code| outline(code).is_some_and(|svg| svg.starts_with("<svg"))));
        assert_eq!([outline(""), outline("é"), outline("1F989-0")], [None; 3]);
    }

    #[test]
    fn both_fonts_are_found() {
        assert!(!worksheet_fonts().contains("base64,)"));
    }
}
