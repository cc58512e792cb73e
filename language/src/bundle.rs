//! Fluent, with the two functions that the files may call.

use std::collections::HashMap;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Pattern, PatternElement};

use crate::embedded::LOCALES;
use crate::{Argument, Key, Language, markup};

type Bundle = FluentBundle<FluentResource>;
/// By a term's name and its attribute's, which is empty for the term itself.
type Forms = HashMap<(String, String), String>;

/// Each inserted argument is left as its [`markup::slot`].
pub(crate) fn format<T>(language: Language, key: Key, arguments: &[(&str, Argument<T>)]) -> String {
    format_with(bundle(language), key, arguments)
}

pub(crate) fn format_with<T>(
    own: Option<&Bundle>,
    key: Key,
    arguments: &[(&str, Argument<T>)],
) -> String {
    let values = arguments.iter().enumerate().map(|(index, (name, argument))| {
        let value: FluentValue = match argument {
            Argument::Number(number) => number.into(),
            Argument::Id(id) => (*id).into(),
            Argument::Inserted(_) => markup::slot(index).to_string().into(),
        };
        (*name, value)
    });
    let values: FluentArgs = values.collect();
    let format_in = |bundle: &Bundle| {
        let mut errors = Vec::new();
        let pattern = bundle.get_message(key.0)?.value()?;
        let text = bundle.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{:?}: {}: {errors:?}", bundle.locales, key.0);
        errors.is_empty().then(|| text.into_owned())
    };
    own.and_then(format_in).or_else(|| format_in(bundle(Language::ENGLISH)?)).unwrap_or_default()
}

fn bundle(language: Language) -> Option<&'static Bundle> {
    static BUNDLES: [OnceLock<Bundle>; LOCALES.len()] = [const { OnceLock::new() }; _];
    let &(tag, source) = LOCALES.get(language.0)?;
    Some(BUNDLES[language.0].get_or_init(|| new_bundle(tag, source)))
}

pub(crate) fn new_bundle(tag: &str, source: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().expect("a folder's name is a tag")]);
    bundle.set_use_isolating(false);
    let own = resource(source);
    let english = forms(&resource(LOCALES[0].1));
    let forms = forms(&own);
    bundle.add_resource(own).expect("the build has looked for repeated names");
    let word = bundle.add_function("WORD", move |given, _| {
        let text = |index: usize| match given.get(index) {
            Some(FluentValue::String(text)) => text.to_string(),
            _ => String::new(),
        };
        let plain = (text(0), String::new());
        let found = forms.get(&(text(0), text(1))).or(forms.get(&plain)).or(english.get(&plain));
        debug_assert!(found.is_some(), "WORD has no term for {given:?}");
        found.cloned().unwrap_or(plain.0).into()
    });
    let capital = bundle.add_function("CAPITAL", |given, _| match given {
        [FluentValue::String(text)] => {
            let mut letters = text.chars();
            let first = letters.next().into_iter().flat_map(char::to_uppercase);
            first.chain(letters).collect::<String>().into()
        }
        _ => FluentValue::Error,
    });
    word.and(capital).expect("no message has a function's name");
    bundle
}

fn resource(source: &str) -> FluentResource {
    FluentResource::try_new(source.to_owned()).expect("the build has parsed it")
}

fn forms(resource: &FluentResource) -> Forms {
    let text = |pattern: &Pattern<&str>| match pattern.elements[..] {
        [PatternElement::TextElement { value }] => Some(value.to_owned()),
        _ => None,
    };
    let mut forms = Forms::new();
    for entry in resource.entries() {
        let Entry::Term(term) = entry else { continue };
        let attributes = term.attributes.iter().map(|it| (it.id.name, &it.value));
        for (form, pattern) in attributes.chain([("", &term.value)]) {
            forms.extend(text(pattern).map(|text| ((term.id.name.into(), form.into()), text)));
        }
    }
    forms
}
