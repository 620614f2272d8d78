//! `letrado practice`

use crate::{
    commands::{
        console::{ask, note, say},
        lesson_words::LessonWords,
        voice::voice,
    },
    store::{self, Sitting, Store},
    wording::{self, practice as words},
};
use anyhow::Result;
use crossterm::{
    cursor::MoveToPreviousLine,
    execute,
    terminal::{Clear, ClearType},
};
use letrado_lesson::{Choices, Cue, Question, Retry, Stage};
use letrado_locales::{Messages, msg};
use std::io::{self, IsTerminal};

pub fn run(args: &LessonWords) -> Result<()> {
    let messages = voice();
    let mut store = Store::new(store::folder());
    let mut sitting = Sitting::new(args.load(Choices::default())?, &mut store, args.seed()?);
    say(sitting.view().title)?;
    say(words::counts(sitting.counts(), messages))?;
    say(messages.get(msg::DrillRules))?;
    while let Some(question) = sitting.view().question {
        say("")?;
        if question.stage == Stage::Meet {
            say(words::new_word(&question, messages).join("\n"))?;
            sitting.practice.advance();
            continue;
        }
        if question.cue == Cue::Shown {
            show_briefly(&question, messages)?;
            sitting.practice.advance();
        }
        ask_until_answered(&mut sitting, &mut store, messages)?;
        sitting.practice.advance();
        for trouble in store.take_troubles() {
            note(wording::files::trouble(&trouble, messages));
        }
    }
    say("")?;
    Ok(say(words::ending(&sitting, messages).join("\n"))?)
}

/// Shows the word until the learner presses Enter, and then erases it if the output is a terminal.
fn show_briefly(question: &Question, messages: &Messages) -> Result<()> {
    say(messages.get(msg::PracticeLook))?;
    say(format_args!("  {}", question.word))?;
    ask(&messages.get(msg::DrillHide))?;
    if io::stdout().is_terminal() {
        execute!(io::stdout(), MoveToPreviousLine(3), Clear(ClearType::FromCursorDown))?;
    }
    Ok(())
}

fn ask_until_answered(sitting: &mut Sitting, store: &mut Store, messages: &Messages) -> Result<()> {
    let view = sitting.view();
    let lines = words::question(sitting, messages);
    say(format_args!("[{}/{}] {}", view.done, view.total, lines.join("\n")))?;
    let mut was_empty = false;
    loop {
        let typed = ask("> ")?;
        // A lone Enter may be a second press after the last answer, so giving up takes two.
        if typed.trim().is_empty() && !std::mem::replace(&mut was_empty, true) {
            say(messages.get(msg::DrillAgain))?;
            continue;
        }
        sitting.practice.type_text(&typed);
        let retry = sitting.answer(store).err();
        if let Some(correction) = sitting.view().correction {
            return Ok(say(words::correction(&correction, messages).join("\n"))?);
        }
        say(messages.get(if retry == Some(Retry::OtherWord) {
            msg::RetryOtherWord
        } else {
            msg::DrillPick
        }))?;
    }
}
