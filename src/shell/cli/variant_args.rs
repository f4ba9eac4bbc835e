//! The command-line flags that the games' rule variants declare.

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, builder::PossibleValuesParser};

use crate::{
    games::rule_variants,
    grid::level::variant::{RuleVariant, VariantId},
};

/// Adds one flag for each game's rule variant to a command, and holds the value that was given.
pub(super) struct VariantArgs {
    pub chosen: Option<VariantId>,
}

impl Args for VariantArgs {
    fn augment_args(command: Command) -> Command {
        command.args(rule_variants().map(flag_for))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for VariantArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let value = rule_variants()
            .find_map(|variant| variant.value_named(matches.get_one::<String>(variant.option)?));
        Ok(Self {
            chosen: value.map(|value| value.id),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.chosen = Self::from_arg_matches(matches)?.chosen.or(self.chosen);
        Ok(())
    }
}

fn flag_for(variant: &RuleVariant) -> Arg {
    let names = variant.value_names();
    let meanings: Vec<String> = variant
        .values
        .iter()
        .map(|value| format!("{} ({})", value.label, value.name))
        .collect();
    // clap takes only static text here, and the flags are built once.
    let value_name: &'static str = names.join("|").leak();
    Arg::new(variant.option)
        .long(variant.option)
        .value_name(value_name)
        .help(format!(
            "{}: {} [default: the level's own]",
            variant.help,
            meanings.join(" or ")
        ))
        .value_parser(PossibleValuesParser::new(names))
        .ignore_case(true)
        .hide_possible_values(true)
}
