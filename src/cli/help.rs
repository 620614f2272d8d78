//! What the help adds to the flags: the commands in groups, and the examples of each.

use clap::Command;
use std::fmt::Write;

const GROUPS: [(&str, &[&str]); 5] = [
    ("Play", &["hangman", "forca", "termo", "wordle", "stats"]),
    ("Learn and teach", &["practice", "sheet", "words"]),
    ("Coach", &["hint", "review", "solve", "arena", "score"]),
    ("Host", &["serve", "site"]),
    ("The rest", &["completions", "man", "licenses"]),
];

/// Each example is a command line without the program's name, and a note on what it does. An
/// example appears in the help of the command that its first words name.
const EXAMPLES: &[(&str, &str)] = &[
    ("hangman --theme animals", "words of one theme"),
    ("hangman --style lives", "choose the size and the lives"),
    ("hangman --words unit4.xlsx", "your own words, with their clues"),
    ("forca --daily", "today's puzzle"),
    ("forca --theme animals", "words of one theme"),
    ("termo --daily", "today's puzzle"),
    ("termo --boards 2 --hard", "Dueto, in hard mode"),
    ("wordle --daily", "today's puzzle"),
    ("wordle --length 6", "a longer word"),
    ("stats", "your figures and charts"),
    ("stats --export backup.json", "save your history"),
    ("stats --import backup.json", "bring it in on another computer"),
    ("practice --theme animals --lang es", "learn a theme's words"),
    ("practice --words unit4.xlsx", "or your own"),
    ("sheet wordsearch --theme food --out food.html", "open it, and print"),
    ("sheet gaps --theme animals --early-readers --out a.html", "pictures and syllables"),
    ("sheet crossword --words a.csv --out a.html", "from your own clues"),
    ("words list --lang en", "the answers in English"),
    ("words list --theme food --translate en --json", "a theme, with all that is known of it"),
    ("words list --list familiar", "the words that the coach advises"),
    ("words themes --lang es", "the themes in Spanish"),
    ("words check unit4.xlsx", "how that file is understood"),
    ("words link a.csv --site https://example.org", "a link to send"),
    ("hint carta:-Y---", "the best guess after CARTA"),
    ("hint slate:--Y-G --hard", "in hard mode, and in English"),
    ("hint --hangman _a__a_a --missed e", "the best letter"),
    ("review", "your last game"),
    ("review limão carta pulso limao", "the answer, then the guesses"),
    ("solve --lang en --first crane", "the best play after one opener"),
    ("solve --tree strategy.json", "the whole strategy"),
    ("solve --hangman --list everyday", "how many words the coach wins"),
    ("arena --lang en -- python3 bot.py", "Wordle"),
    ("arena --hangman --words a.csv -- ./bot", "Hangman, on your own words"),
    ("score carta arara", "prints YY--G"),
    ("serve --open", "Termo in your browser"),
    ("serve --host 0.0.0.0", "a class on your Wi-Fi"),
    ("serve --words unit4.xlsx --lang en", "games on your own words"),
    ("site public", "a folder for any web host"),
    ("site letrado.html --single-file", "one file that plays offline"),
    ("completions bash", "for Bash"),
    ("completions zsh", "for Zsh"),
    ("man", "the program's own page"),
    ("man pages", "every page, in a folder"),
    ("licenses", "the licences, and the words' credits"),
];

const FIRST_STEPS: [(&str, &str); 4] = [
    ("", "the full-screen app, with every game"),
    ("hangman", "Hangman in the terminal"),
    ("serve --open", "Termo in the browser"),
    ("help hint", "a command's flags and examples"),
];

const CONVENTIONS: &str = "Wherever a file is named, - is standard input or output.";

const PROTOCOL: &str = "\
Protocol:
  Each line that the bot reads asks for one line back, which it must flush.
  A game that is over is followed by the next `new`, or by the end of input.

            The bot reads                        It answers
  Grid      new 5, with the size of the word     a guess
            its last guess's marks, as YY--G     the next guess, up to six
  Hangman   new _____                            a letter
            the word so far, as _a__a            the next letter

  G is the right place, Y elsewhere and - absent. A miss in Hangman gives the
  same word again. A move that the game refuses stops the arena with status 1.";

pub fn add_to(program: Command) -> Command {
    let template = format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{}{}\n{{options}}{{after-help}}",
        grouped_commands(&program),
        heading(&program, "Options"),
    );
    let after = format!("{}\n\n{CONVENTIONS}", examples(&program, &FIRST_STEPS));
    let program = program.help_template(template).after_help(after);
    program.mut_subcommands(|command| with_examples(command, ""))
}

/// Lists the commands under the headings of [`GROUPS`]. Clap itself can only put them all under
/// one.
fn grouped_commands(program: &Command) -> String {
    let literal = program.get_styles().get_literal();
    let mut text = String::new();
    for (title, names) in GROUPS {
        _ = writeln!(text, "{}", heading(program, title));
        for command in names.iter().filter_map(|name| program.find_subcommand(name)) {
            let (name, about) = (command.get_name(), command.get_about().unwrap_or_default());
            _ = writeln!(text, "  {literal}{name:12}{literal:#} {about}");
        }
        text.push('\n');
    }
    text
}

/// Adds examples to the help of `command` and its subcommands. `above` holds the names of its
/// parent commands, each followed by a space.
fn with_examples(command: Command, above: &str) -> Command {
    let start = format!("{above}{} ", command.get_name());
    let is_its_own = |(call, _): &(&str, &str)| format!("{call} ").starts_with(&start);
    let mut after =
        examples(&command, &Vec::from_iter(EXAMPLES.iter().copied().filter(is_its_own)));
    if command.get_name() == "arena" {
        after = format!("{PROTOCOL}\n\n{after}");
    }
    command.after_help(after).mut_subcommands(|command| with_examples(command, &start))
}

fn examples(command: &Command, examples: &[(&str, &str)]) -> String {
    let width = examples.iter().map(|(call, _)| call.chars().count()).max().unwrap_or(0);
    let lines = examples.iter().map(|(call, does)| format!("\n  letrado {call:width$}  # {does}"));
    heading(command, "Examples") + &lines.collect::<String>()
}

fn heading(command: &Command, title: &str) -> String {
    let style = command.get_styles().get_header();
    format!("{style}{title}:{style:#}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::command;

    #[test]
    fn every_command_is_in_one_group() {
        let program = command();
        let mut commands = Vec::from_iter(program.get_subcommands().map(Command::get_name));
        let mut grouped = GROUPS.map(|(_, names)| names).concat();
        commands.sort_unstable();
        grouped.sort_unstable();
        assert_eq!(grouped, commands);
    }

    #[test]
    fn every_command_has_an_example_and_each_is_a_right_call() {
        let program = command();
        let under_words = program.find_subcommand("words").unwrap().get_subcommands();
        for command in program.get_subcommands().chain(under_words) {
            let after = command.get_after_help().unwrap().to_string();
            assert!(after.contains("\n  letrado "), "{}", command.get_name());
        }
        for (call, _) in EXAMPLES {
            let arguments = ["letrado"].into_iter().chain(call.split(' '));
            assert!(command().try_get_matches_from(arguments).is_ok(), "{call}");
        }
    }
}
