//! The sentences of `locales/`, a folder for each language.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::lang::Lang;
use super::message::{Message, ToValue, Value, message};

/// Each folder's name, with its files joined. `build.rs` lists them.
const FOLDERS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

static BUILT_IN: LazyLock<Vec<Catalogue>> =
    LazyLock::new(|| FOLDERS.iter().map(|&(tag, source)| Catalogue { tag, source, bundle: OnceLock::new() }).collect());

struct Catalogue {
    tag: &'static str,
    source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

/// A language in which to speak to a person. What is signed never depends on it.
#[derive(Clone, Copy)]
pub(crate) struct Locale(&'static Catalogue);

impl From<Lang> for Locale {
    fn from(lang: Lang) -> Self {
        Self::find(lang.tag()).expect("each language of role names has a folder in locales/")
    }
}

impl Locale {
    pub(crate) fn english() -> Self {
        Lang::En.into()
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        BUILT_IN.iter().map(Self)
    }

    /// The folder for a name such as `zh`, `zh-CN` or `zh_TW.UTF-8`: the longest that the name starts with.
    pub(crate) fn find(name: &str) -> Option<Self> {
        let wanted = name.to_lowercase().replace(['_', '.', '@'], "-") + "-";
        let fitting = Self::all().filter(|locale| wanted.starts_with(&format!("{}-", locale.tag().to_lowercase())));
        fitting.max_by_key(|locale| locale.tag().len())
    }

    pub(crate) fn tag(self) -> &'static str {
        self.0.tag
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        self.0.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
            // Terminals draw the isolation marks, and they would be copied along with tokens.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.0.source.to_owned());
            bundle.add_resource_overriding(resource.expect("the tests parse every folder of locales/"));
            bundle
        })
    }

    /// A message, or any other value, in this language.
    pub(crate) fn say(self, value: impl ToValue) -> String {
        self.write(&value.to_value())
    }

    fn write(self, value: &Value) -> String {
        match value {
            Value::Text(text) => text.clone(),
            Value::Count(count) => count.to_string(),
            Value::Message(message) => {
                self.part(message, None).unwrap_or_else(|| unreachable!("the tests find {} in locales/", message.id))
            }
            Value::List(items) => {
                let items: Vec<String> = items.iter().map(|item| self.write(item)).collect();
                items.join(&self.say(message!("list-separator")))
            }
        }
    }

    /// A message's sentence, or that of one of its attributes.
    pub(crate) fn part(self, message: &Message, attribute: Option<&str>) -> Option<String> {
        let entry = self.bundle().get_message(&message.id)?;
        let pattern = match attribute {
            Some(name) => entry.get_attribute(name)?.value(),
            None => entry.value()?,
        };
        let variable = |value: &Value| match value {
            Value::Count(count) => FluentValue::from(*count),
            other => FluentValue::from(self.write(other)),
        };
        let variables: FluentArgs<'_> = message.values.iter().map(|(name, value)| (*name, variable(value))).collect();
        let mut slips = Vec::new();
        let sentence = self.bundle().format_pattern(pattern, Some(&variables), &mut slips);
        debug_assert!(slips.is_empty(), "{}: {slips:?}", message.id);
        Some(sentence.into_owned())
    }
}
