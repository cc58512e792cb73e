//! The slash commands as Discord registers them.

use std::sync::OnceLock;

use chaughts_club::catalog::{GROUPS, MAX_COMMAND_CHARS, catalog};
use chaughts_club::command::{Kind, Spec, SpecOption, value_label};
use chaughts_club::core::{Key, Language, Platform};
use chaughts_club::message::Text;
use chaughts_club::{challenge, say};
use chaughts_language::words;
use chaughts_rules::{Layout, MAX_MOVE_CHARS};
use serenity::all::{
    CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
    Permissions,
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

/// A text in each of Discord's locales that we have a translation for.
fn translations(text: &Text) -> Vec<(String, String)> {
    let in_language = |language: Language| {
        let locales = words!(language, "language-discord-locales");
        let locales = locales.split([',', ' ']).filter(|locale| !locale.is_empty());
        locales.map(|locale| (locale.to_owned(), text.words(language))).collect::<Vec<_>>()
    };
    Language::all().flat_map(in_language).collect()
}

pub fn commands() -> Vec<CreateCommand> {
    let command = |name: &str, about: Key, options: Vec<CreateCommandOption>| {
        let command = CreateCommand::new(name)
            .description(Language::ENGLISH.words(about, &[]))
            .set_options(options)
            .integration_types(vec![InstallationContext::Guild])
            .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm]);
        translations(&about.into())
            .into_iter()
            .fold(command, |command, (locale, about)| command.description_localized(locale, about))
    };
    let in_group =
        |group| catalog().filter(move |spec| spec.group == group && spec.is_on(Platform::Discord));
    let single = in_group(None)
        .map(|spec| command(spec.name, spec.about, spec.options.iter().map(option).collect()));
    let grouped = GROUPS.map(|(name, about)| {
        let group = command(name, about, in_group(Some(name)).map(subcommand).collect());
        if name == "mod" {
            group.default_member_permissions(Permissions::MANAGE_CHANNELS)
        } else {
            group
        }
    });
    single.chain(grouped).collect()
}

fn described(kind: CommandOptionType, name: &str, about: Key) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, Language::ENGLISH.words(about, &[]));
    translations(&about.into())
        .into_iter()
        .fold(option, |option, (locale, about)| option.description_localized(locale, about))
}

fn subcommand(spec: &Spec) -> CreateCommandOption {
    described(CommandOptionType::SubCommand, spec.name, spec.about)
        .set_sub_options(spec.options.iter().map(option))
}

/// The values that Discord offers for an option, each with its label.
fn choices(kind: Kind) -> Vec<(&'static str, Text)> {
    let languages = Language::all().map(|language| (language.tag(), language.name().into()));
    match kind {
        Kind::Variant => Layout::all()
            .map(|layout| (layout.id(), challenge::wording::layout_label(layout)))
            .collect(),
        Kind::Side => challenge::wording::SIDES.map(|(id, label)| (id, label.into())).into(),
        Kind::Word(words) | Kind::Choice(words) => {
            words.iter().map(|&word| (word, value_label(word))).collect()
        }
        Kind::Subject => {
            vec![("channel", say!("menu-this-channel")), ("account", say!("menu-my-account"))]
        }
        Kind::Language => languages.collect(),
        Kind::OwnLanguage => languages.chain([("auto", say!("language-automatic"))]).collect(),
        _ => Vec::new(),
    }
}

fn option(spec: &SpecOption) -> CreateCommandOption {
    let of_type = |kind| described(kind, spec.name, spec.about);
    let string = of_type(CommandOptionType::String);
    let integer = of_type(CommandOptionType::Integer);
    match spec.kind {
        Kind::Person => of_type(CommandOptionType::User),
        Kind::Variant
        | Kind::Side
        | Kind::Word(_)
        | Kind::Choice(_)
        | Kind::Subject
        | Kind::Language
        | Kind::OwnLanguage => {
            choices(spec.kind).into_iter().fold(string, |option, (value, label)| {
                option.add_string_choice_localized(
                    label.words(Language::ENGLISH),
                    value,
                    translations(&label),
                )
            })
        }
        Kind::Rounds(most) => integer.min_int_value(1).max_int_value(most as u64),
        Kind::Level => integer.min_int_value(1).max_int_value(5),
        Kind::File => of_type(CommandOptionType::Attachment),
        Kind::Document => string,
        Kind::Number => integer.min_int_value(1).set_autocomplete(spec.name == "game"),
        Kind::Days(most) => integer.min_int_value(0).max_int_value(most as u64),
        Kind::Move => {
            string.required(true).set_autocomplete(true).max_length(MAX_MOVE_CHARS as u16)
        }
        Kind::Date
        | Kind::Fen
        | Kind::Moves
        | Kind::Text
        | Kind::Title
        | Kind::Name
        | Kind::Zone => string.max_length(MAX_COMMAND_CHARS as u16),
    }
}
