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
use letrado_lesson::{Cue, Question};
use letrado_locales::{Messages, msg};
use std::io::{self, IsTerminal};

pub fn run(args: &LessonWords) -> Result<()> {
    let messages = voice();
    let mut store = Store::new(store::folder());
    let mut sitting = Sitting::new(args.load()?, &mut store, args.seed()?);
    say(sitting.view().title)?;
    say(words::counts(sitting.counts(), messages))?;
    say(messages.get(msg::DrillRules))?;
    while let Some(question) = sitting.view().question {
        say("")?;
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
    loop {
        sitting.practice.type_text(&ask("> ")?);
        sitting.answer(store);
        match sitting.view().correction {
            Some(correction) => {
                return Ok(say(words::correction(&correction, messages).join("\n"))?);
            }
            None => say(messages.get(msg::DrillPick))?,
        }
    }
}
