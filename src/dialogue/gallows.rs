//! Hangman in the gallows style: a drawing that grows with each miss.

use super::{Rounds, ask_letter, debrief, gallows_of, offer_clue, pattern, secret_of, status_of};
use crate::{
    commands::console::{ask, say},
    wording::drawing,
};
use anyhow::Result;
use letrado_locales::{Messages, msg};
use letrado_rules::{Refusal, Status};
use letrado_solo::Notice;

pub fn run(mut rounds: Rounds, messages: &Messages) -> Result<()> {
    loop {
        rounds.begin(None)?;
        play(&mut rounds, messages)?;
        if !plays_again(messages)? {
            return Ok(say(messages.get(msg::GallowsGoodbye))?);
        }
        say(format_args!("\n{}\n", messages.get(msg::GallowsNewGame)))?;
    }
}

fn play(rounds: &mut Rounds, messages: &Messages) -> Result<()> {
    let view = gallows_of(rounds)?;
    say(messages.get(msg::GallowsWelcome))?;
    say(drawing::gallows(view.stage).join("\n"))?;
    say(messages.get(msg::GallowsSecret))?;
    say(pattern(&view, "_", " "))?;
    offer_clue(rounds, messages)?;

    while status_of(rounds)? == Status::Playing {
        let input = ask_letter(rounds, messages, &messages.get(msg::GallowsPrompt))?;
        if let Some(Notice::Refused { refusal, .. }) = rounds.play(input) {
            say(messages.get(match refusal {
                Refusal::SeveralLetters => msg::GallowsSeveralLetters,
                Refusal::RepeatedHit => msg::GallowsRepeatedHit,
                Refusal::RepeatedMiss => msg::GallowsRepeatedMiss,
                _ => msg::GallowsNotLetters,
            }))?;
            continue;
        }
        let view = gallows_of(rounds)?;
        if let Some((_, true)) = view.tried.last() {
            say(pattern(&view, "_", " "))?;
            continue;
        }
        say(drawing::gallows(view.stage).join("\n"))?;
        if status_of(rounds)? == Status::Playing {
            say(messages.get(msg::GallowsMiss))?;
        }
    }

    let (ending, invitation) = match status_of(rounds)? {
        Status::Won => (messages.get(msg::GallowsWon), msg::GallowsAfterWin),
        _ => (messages.get(msg::GallowsLost { word: secret_of(rounds)? }), msg::GallowsAfterLoss),
    };
    say(ending)?;
    debrief(rounds, messages)?;
    Ok(say(messages.get(invitation))?)
}

fn plays_again(messages: &Messages) -> Result<bool> {
    loop {
        match &*ask(&messages.get(msg::GallowsAgain))? {
            "1" => return Ok(true),
            "2" => return Ok(false),
            _ => {}
        }
    }
}
