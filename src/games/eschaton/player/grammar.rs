//! Helpers for English articles, lists and verbs.

/// Returns "a rat" or "an ooze".
pub(super) fn with_article(name: &str) -> String {
    let starts_with_vowel = name.starts_with(['a', 'e', 'i', 'o', 'u']);
    let article = if starts_with_vowel { "an" } else { "a" };
    format!("{article} {name}")
}

/// Returns "a rat" or "a rat (x3)".
pub(super) fn with_count(name: &str, count: usize) -> String {
    if count > 1 {
        format!("{} (x{count})", with_article(name))
    } else {
        with_article(name)
    }
}

/// Returns a list such as "this, that and the other".
pub(crate) fn join_with_and(items: impl IntoIterator<Item = String>) -> String {
    let items = Vec::from_iter(items);
    match &items[..] {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Conjugates a regular verb: "bite" becomes "bites", "try" becomes "tries" and "miss" "misses".
pub(super) fn third_person(verb: &str) -> String {
    if let Some(stem) = verb.strip_suffix('y')
        && !stem.ends_with(['a', 'e', 'o', 'u'])
    {
        format!("{stem}ies")
    } else if ["s", "sh", "ch", "x", "o"]
        .iter()
        .any(|ending| verb.ends_with(ending))
    {
        format!("{verb}es")
    } else {
        format!("{verb}s")
    }
}
