//! The slash commands as Discord registers them.

use std::sync::OnceLock;

use chaughts_club::catalog::{GROUPS, MAX_COMMAND_CHARS, catalog};
use chaughts_club::challenge;
use chaughts_club::command::{Kind, Spec, SpecOption};
use chaughts_club::core::Platform;
use chaughts_rules::{Layout, MAX_MOVE_CHARS};
use serenity::all::{
    CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
};

use super::payload::Registered;

/// Discord shows at most this many choices or suggestions.
pub const MAX_CHOICES: usize = 25;

/// A command keeps its id for as long as it keeps its name.
static REGISTERED: OnceLock<Vec<Registered>> = OnceLock::new();

pub fn remember(commands: Vec<Registered>) {
    REGISTERED.get_or_init(|| commands);
}

/// A command's name, which starts the command when it is tapped.
pub fn mention(full_name: &str) -> String {
    let top = full_name.split(' ').next();
    match REGISTERED.get().into_iter().flatten().find(|command| top == Some(&command.name)) {
        Some(command) => format!("</{full_name}:{}>", command.id),
        None => format!("`/{full_name}`"),
    }
}

pub fn commands() -> Vec<CreateCommand> {
    let command = |name: &str, about: &str, options: Vec<CreateCommandOption>| {
        CreateCommand::new(name)
            .description(about)
            .set_options(options)
            .integration_types(vec![InstallationContext::Guild])
            .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
    };
    let in_group =
        |group| catalog().filter(move |spec| spec.group == group && spec.is_on(Platform::Discord));
    let single = in_group(None)
        .map(|spec| command(spec.name, spec.about, spec.options.iter().map(option).collect()));
    let grouped = GROUPS
        .map(|(name, about)| command(name, about, in_group(Some(name)).map(subcommand).collect()));
    single.chain(grouped).collect()
}

fn subcommand(spec: &Spec) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::SubCommand, spec.name, spec.about)
        .set_sub_options(spec.options.iter().map(option))
}

fn option(spec: &SpecOption) -> CreateCommandOption {
    let of_type = |kind| CreateCommandOption::new(kind, spec.name, spec.about);
    let (string, integer) =
        (of_type(CommandOptionType::String), of_type(CommandOptionType::Integer));
    match spec.kind {
        Kind::Person => of_type(CommandOptionType::User),
        Kind::Variant => Layout::all().fold(string, |option, layout| {
            option.add_string_choice(challenge::wording::layout_label(layout), layout.id())
        }),
        Kind::Side => challenge::wording::SIDES
            .into_iter()
            .fold(string, |option, (id, label)| option.add_string_choice(label, id)),
        Kind::Level => integer.min_int_value(1).max_int_value(5),
        Kind::File => of_type(CommandOptionType::Attachment),
        Kind::Document => string,
        Kind::Word(words) | Kind::Choice(words) => {
            words.iter().fold(string, |option, word| option.add_string_choice(*word, *word))
        }
        Kind::Number => integer.min_int_value(1).set_autocomplete(spec.name == "game"),
        Kind::Days(most) => integer.min_int_value(0).max_int_value(most as u64),
        Kind::Move => {
            string.required(true).set_autocomplete(true).max_length(MAX_MOVE_CHARS as u16)
        }
        Kind::Subject => string
            .add_string_choice("This channel", "channel")
            .add_string_choice("My account", "account"),
        Kind::Date
        | Kind::Fen
        | Kind::Moves
        | Kind::Text
        | Kind::Title
        | Kind::Name
        | Kind::Zone => string.max_length(MAX_COMMAND_CHARS as u16),
    }
}
