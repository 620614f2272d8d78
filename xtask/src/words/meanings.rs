//! Chooses a meaning for each English answer and everyday word.

use super::{
    gloss::{self, LONGEST},
    inflection,
    verdicts::Verdicts,
    wordnet::{Part, Sense, WordNet},
};
use anyhow::{Context, Result, ensure};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

/// The name of the generated file, and of the overrides among the verdicts.
pub const FILE: &str = "meanings.tsv";

/// WordNet has no label for drug slang or sexual senses, but their definitions give them away.
const UNFIT: &str = "amphetamine cannabis cocaine heroin lsd marijuana methamphetamine narcotic \
    narcotics opium derogatory disparaging obscene intercourse sexually";

/// The lines of the file, in byte order. All faults are gathered, so that one edit can mend them.
pub fn compose(wordnet: &WordNet, verdicts: &Verdicts, overrides: &str) -> Result<Vec<String>> {
    let words: BTreeSet<&str> = verdicts.kept().map(String::as_str).collect();
    let mut faults = Vec::new();
    let mut chosen = BTreeMap::new();
    for line in overrides.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (word, choice) = line.split_once('\t').unwrap_or((line, ""));
        if !words.contains(word) {
            faults.push(format!("{word} is neither an answer nor an everyday word"));
        } else if chosen.insert(word, choice).is_some() {
            faults.push(format!("{word} has two lines"));
        }
    }

    let (mut lines, mut missing) = (Vec::new(), Vec::new());
    for word in words {
        let meaning = match chosen.get(word) {
            Some(choice) => overridden(wordnet, word, choice).map(Some),
            None => Ok(commonest(wordnet, verdicts, word).and_then(|pick| pick.line(word))),
        };
        match meaning {
            Ok(Some(meaning)) => lines.push(format!("{word}\t{meaning}")),
            Ok(None) => missing.push(word),
            Err(error) => faults.push(format!("{word} {error}")),
        }
    }
    if !missing.is_empty() {
        faults.push(format!("these words have no meaning: {}", missing.join(", ")));
    }
    ensure!(faults.is_empty(), "{FILE} needs mending:\n{}", faults.join("\n"));
    Ok(lines)
}

/// A sense of a word, or of the word that it is an inflection of.
struct Pick<'a> {
    base: String,
    part: Part,
    sense: &'a Sense,
}

impl Pick<'_> {
    fn line(&self, word: &str) -> Option<String> {
        let label = if self.base == word {
            String::new()
        } else {
            format!("{} of {}: ", inflection::name(word, self.part), self.base)
        };
        let definition = gloss::shorten(&self.sense.gloss, LONGEST.saturating_sub(label.len()))?;
        Some(label + &definition)
    }
}

fn commonest<'a>(wordnet: &'a WordNet, verdicts: &Verdicts, word: &str) -> Option<Pick<'a>> {
    let best = |bases: Vec<(String, Part)>| {
        let picks = bases.into_iter().flat_map(|(base, part)| {
            let senses = wordnet.senses(&base, part).iter();
            senses.map(move |sense| Pick { base: base.clone(), part, sense })
        });
        // The first of equals wins, so a tie goes by part of speech and then by sense order.
        picks.filter(|pick| is_fit(pick, verdicts)).min_by_key(|pick| Reverse(pick.sense.count))
    };
    let own = best(Part::ALL.map(|part| (word.to_owned(), part)).into());
    match (own, best(inflection::irregular(wordnet, word))) {
        // `spoke` is seldom part of a wheel.
        (Some(own), Some(base)) if own.sense.count == 0 && base.sense.count > 0 => Some(base),
        (own, base) => own.or(base).or_else(|| best(inflection::regular(word))),
    }
}

fn is_fit(Pick { base, sense, .. }: &Pick, verdicts: &Verdicts) -> bool {
    let is_name =
        sense.instance || !(sense.spellings.contains(base) || base.contains(char::is_uppercase));
    let definition = gloss::definition(&sense.gloss).to_lowercase();
    let is_unfit = |word| verdicts.blocked.contains(word) || UNFIT.split(' ').any(|it| it == word);
    !is_name && !sense.offensive && !definition.split(|c: char| !c.is_alphabetic()).any(is_unfit)
}

/// `choice` is `noun 2`, or `verb 1 begin` for a sense of the word's base, or else a definition.
fn overridden(wordnet: &WordNet, word: &str, choice: &str) -> Result<String> {
    let (name, number, base) = match choice.split(' ').collect::<Vec<_>>()[..] {
        [name, number] => (name, number, word),
        [name, number, base] => (name, number, base),
        _ => ("", "", word),
    };
    let Ok(number) = number.parse::<usize>() else {
        ensure!(
            (1..=LONGEST).contains(&choice.chars().count()) && !choice.contains('\t'),
            "needs one tab, then a sense or a definition of at most {LONGEST} characters"
        );
        return Ok(choice.to_owned());
    };
    let pick = Part::ALL.into_iter().find(|part| part.name() == name).and_then(|part| {
        let sense = wordnet.senses(base, part).get(number.checked_sub(1)?)?;
        Some(Pick { base: base.to_owned(), part, sense })
    });
    let pick = pick.with_context(|| format!("has no sense {choice}"))?;
    pick.line(word).with_context(|| format!("is too long to cut as {choice}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOUNS: &str = "\
        01 00 n 01 obscenity 0 000 | a rude word\n\
        02 00 n 01 Goose 0 000 | a river\n\
        03 00 n 01 goose 0 001 ;u 01 n 0000 | an insult\n\
        04 00 n 01 goose 0 000 | a name for heroin\n\
        05 00 n 01 goose 0 000 | a bird; \"geese honk\"\n\
        06 00 n 01 run 0 000 | a score";

    fn meanings(words: &str, overrides: &str) -> Result<Vec<String>> {
        let wordnet = WordNet::parse(|name| {
            Ok(String::from(match name {
                "data.noun" => NOUNS,
                "index.noun" => "goose n 02 03 04 05\nrun n 06",
                "noun.exc" => "geese goose",
                "data.verb" => "01 00 v 01 run 0 000 | move fast",
                "index.verb" => "run v 01",
                "cntlist.rev" => "run%1:04:00:: 1 5\nrun%2:38:00:: 1 9",
                _ => "",
            }))
        })?;
        let answers = words.split(' ').map(str::to_owned).collect();
        compose(&wordnet, &Verdicts { answers, ..Verdicts::default() }, overrides)
    }

    #[test]
    fn the_commonest_fit_sense_wins() -> Result<()> {
        let expected = ["geese\tplural of goose: a bird", "goose\ta bird", "run\tmove fast"];
        assert_eq!(meanings("run goose geese", "")?, expected);
        Ok(())
    }

    #[test]
    fn an_override_is_a_sense_or_a_definition() -> Result<()> {
        let lines = meanings("run ran the", "# Note\nrun\tnoun 1\nran\tverb 1 run\nthe\tthat one")?;
        assert_eq!(lines, ["ran\tpast of run: move fast", "run\ta score", "the\tthat one"]);
        Ok(())
    }

    #[test]
    fn every_fault_is_named() {
        let result = meanings("run the and goose", "run\tnoun 2\ngone\tleft\ngoose\ngoose");
        let message = result.err().map(|error| error.to_string()).unwrap_or_default();
        for fault in
            ["run has no sense", "gone is neither", "goose has two", "goose needs", ": and, the"]
        {
            assert!(message.contains(fault), "{message}");
        }
    }
}
