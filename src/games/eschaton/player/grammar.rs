//! Small pieces of English.

/// "a rat", "an ooze".
pub(crate) fn a(name: &str) -> String {
    format!(
        "{} {name}",
        if name.starts_with(['a', 'e', 'i', 'o', 'u']) {
            "an"
        } else {
            "a"
        }
    )
}

/// "a rat", "a rat (x3)".
pub(crate) fn counted(name: &str, count: usize) -> String {
    if count > 1 {
        format!("{} (x{count})", a(name))
    } else {
        a(name)
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// "this, that and the other".
pub(crate) fn listed(items: impl IntoIterator<Item = impl Into<String>>) -> String {
    match &Vec::from_iter(items.into_iter().map(Into::into))[..] {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        few => few.concat(),
    }
}

pub(super) fn third_person(verb: &str) -> String {
    match verb
        .strip_suffix('y')
        .filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u']))
    {
        Some(stem) => format!("{stem}ies"),
        None if ["s", "sh", "ch", "x", "o"]
            .iter()
            .any(|end| verb.ends_with(end)) =>
        {
            format!("{verb}es")
        }
        None => format!("{verb}s"),
    }
}
