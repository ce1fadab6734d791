//! Turns clap's several-line reports into one sentence with the cause and the remedy.

use std::error::Error as _;

use clap::error::{ContextKind, Error, ErrorKind};

pub fn sentence(error: &Error) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = context(ContextKind::InvalidArg);
    let flag = argument.split(' ').next().unwrap_or_default();
    let flag = flag.trim_matches(['[', ']']);
    let value = context(ContextKind::InvalidValue);
    let allowed = context(ContextKind::ValidValue);
    let remedy = |suggestion| match context(suggestion).as_str() {
        "" => "--help lists what is allowed".to_owned(),
        similar => format!("try {similar}, or see --help"),
    };
    match (error.kind(), error.source()) {
        (ErrorKind::ValueValidation, Some(cause)) => format!("{flag} cannot be '{value}': {cause}"),
        (ErrorKind::InvalidValue, _) if allowed.is_empty() => {
            format!("{flag} needs a value, as in {argument}")
        }
        (ErrorKind::InvalidValue, _) if value.is_empty() => {
            format!("{flag} needs a value: one of {allowed}")
        }
        (ErrorKind::InvalidValue, _) => {
            format!("{flag} cannot be '{value}': it is one of {allowed}")
        }
        (ErrorKind::UnknownArgument, _) => {
            let remedy = remedy(ContextKind::SuggestedArg);
            format!("'{argument}' is not understood here; {remedy}")
        }
        (ErrorKind::InvalidSubcommand, _) => {
            let command = context(ContextKind::InvalidSubcommand);
            let remedy = remedy(ContextKind::SuggestedSubcommand);
            format!("there is no command '{command}'; {remedy}")
        }
        (ErrorKind::ArgumentConflict, _) if context(ContextKind::PriorArg) != argument => {
            let other = context(ContextKind::PriorArg);
            format!("{argument} cannot be used with {other}, so leave one out")
        }
        (ErrorKind::MissingRequiredArgument, _) => format!("{argument} must be given; see --help"),
        (ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand, _) => {
            "the command is incomplete; --help lists what is allowed".to_owned()
        }
        _ => {
            let report = error.to_string();
            let cause = report.lines().next().unwrap_or_default();
            format!("{}; see --help", cause.trim_start_matches("error: "))
        }
    }
}
