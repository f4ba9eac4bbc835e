//! Helpers for English articles, plurals, lists and verbs.

use crate::games::eschaton::{
    content::{Content, KindId, NounForms, ObjectKind},
    zone::object::GameObject,
};

/// Counts are written as words, so that they cannot be mistaken for the number keys of a prompt.
const NUMBER_WORDS: [&str; 13] = [
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
];

/// Returns "a rat", "an adder corpse" or "a loaf of bread".
pub(super) fn one_of(object: GameObject, content: &Content) -> String {
    let kind = &content[object.kind];
    let name = object.name(content);
    match &kind.noun {
        Some(NounForms { one: Some(one), .. }) => one.replacen(&kind.name, &name, 1),
        _ if is_plural(kind) => format!("some {name}"),
        _ => with_article(&name),
    }
}

/// Returns "a goose", "two geese" or "three rat corpses".
pub(super) fn counted(object: GameObject, count: usize, content: &Content) -> String {
    if count == 1 {
        return one_of(object, content);
    }
    let kind = &content[object.kind];
    // Only the top lamp of a stack is ever lit.
    let name = GameObject {
        is_lit: false,
        ..object
    }
    .name(content);
    let many = match &kind.noun {
        Some(NounForms {
            many: Some(many), ..
        }) if many.contains(&kind.name) => many.replacen(&kind.name, &name, 1),
        Some(NounForms {
            many: Some(many), ..
        }) => name.replacen(&kind.name, many, 1),
        _ if is_plural(kind) => format!("lots of {name}"),
        _ => regular_plural(&name),
    };
    match NUMBER_WORDS.get(count) {
        Some(word) => format!("{word} {many}"),
        None => format!("{count} {many}"),
    }
}

/// Returns "the bread" for one, and "two loaves of bread" for more.
pub(super) fn definite_or_counted(object: GameObject, count: usize, content: &Content) -> String {
    if count == 1 {
        format!("the {}", object.name(content))
    } else {
        counted(object, count, content)
    }
}

/// Returns each kind once, in order of first appearance, with the number of times that it appears.
pub(super) fn tally(kinds: impl IntoIterator<Item = KindId>) -> Vec<(GameObject, usize)> {
    let mut counts: Vec<(GameObject, usize)> = Vec::new();
    for kind in kinds {
        match counts.iter_mut().find(|(object, _)| object.kind == kind) {
            Some((_, count)) => *count += 1,
            None => counts.push((GameObject::of_kind(kind), 1)),
        }
    }
    counts
}

/// Returns a list of creatures such as "the rat and two geese".
pub(crate) fn list_creatures(kinds: impl IntoIterator<Item = KindId>, content: &Content) -> String {
    let groups = tally(kinds).into_iter();
    join_with_and(groups.map(|(object, count)| definite_or_counted(object, count, content)))
}

fn with_article(name: &str) -> String {
    let lower = name.to_lowercase();
    let starts_with = |beginnings: &[&str]| beginnings.iter().any(|start| lower.starts_with(start));
    let has_vowel_sound = starts_with(&["a", "e", "i", "o", "u", "heir", "hono", "hour"])
        && !starts_with(&[
            "eu", "ewe", "one-", "unic", "unif", "unit", "ura", "use", "ute",
        ]);
    let article = if has_vowel_sound { "an" } else { "a" };
    format!("{article} {name}")
}

/// Splits a name after its main noun, which is "tin" in "tin of peas".
fn split_after_main_noun(name: &str) -> (&str, &str) {
    name.split_at(name.find(" of ").unwrap_or(name.len()))
}

fn regular_plural(name: &str) -> String {
    let (noun, rest) = split_after_main_noun(name);
    format!("{}{rest}", with_final_s(noun))
}

/// Guesses from its spelling whether a name is plural, as "stem cells" is and "dry grass" is not.
pub(super) fn looks_plural(name: &str) -> bool {
    let (noun, _) = split_after_main_noun(name);
    noun.ends_with('s')
        && !["ss", "us", "is"]
            .iter()
            .any(|ending| noun.ends_with(ending))
}

/// Returns whether a kind's name takes a plural verb.
pub(super) fn is_plural(kind: &ObjectKind) -> bool {
    let stated = kind.noun.as_ref().and_then(|noun| noun.is_plural);
    stated.unwrap_or_else(|| looks_plural(&kind.name))
}

/// Returns a kind's name and a verb that agrees with it: "rat bites" or "midges bite".
pub(super) fn name_and_verb(kind: &ObjectKind, verb: &str) -> String {
    format!("{} {}", kind.name, conjugate(verb, is_plural(kind)))
}

/// Returns a list such as "this, that and the other".
pub(crate) fn join_with_and(items: impl IntoIterator<Item = String>) -> String {
    let items = Vec::from_iter(items);
    match &items[..] {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Puts a verb in the present tense: "bite" becomes "bites", or stays "bite" for a plural subject.
pub(super) fn conjugate(verb: &str, is_subject_plural: bool) -> String {
    match (verb, is_subject_plural) {
        ("be", true) => "are".to_owned(),
        ("be", false) => "is".to_owned(),
        (_, true) => verb.to_owned(),
        ("have", false) => "has".to_owned(),
        _ if verb.ends_with('o') => format!("{verb}es"),
        _ => with_final_s(verb),
    }
}

/// Adds the ending that regular plurals and verbs share: "bites", "tries" or "matchboxes".
fn with_final_s(word: &str) -> String {
    if let Some(stem) = word.strip_suffix('y')
        && !stem.ends_with(['a', 'e', 'o', 'u'])
    {
        format!("{stem}ies")
    } else if ["s", "sh", "ch", "x", "z"]
        .iter()
        .any(|ending| word.ends_with(ending))
    {
        format!("{word}es")
    } else {
        format!("{word}s")
    }
}
