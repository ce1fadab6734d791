//! A set-up as the settings file remembers it.

use serde::{Deserialize, Serialize};

use super::envelope::{Flaw, word};
use super::setup::SetupV2;
use crate::local::ScreenOptions;
use crate::setup::Setup;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "LastSetupV2", into = "LastSetupV2")]
pub struct LastSetup {
    pub setup: Setup,
    pub screen_options: ScreenOptions,
}

#[derive(Serialize, Deserialize)]
struct LastSetupV2 {
    sharing: String,
    from_memory: bool,
    #[serde(flatten)]
    setup: SetupV2,
}

impl From<LastSetup> for LastSetupV2 {
    fn from(last: LastSetup) -> Self {
        Self {
            sharing: last.screen_options.sharing.to_string(),
            from_memory: last.screen_options.from_memory,
            setup: (&last.setup).into(),
        }
    }
}

impl TryFrom<LastSetupV2> for LastSetup {
    type Error = String;

    fn try_from(last: LastSetupV2) -> Result<Self, String> {
        let cause = |flaw: Flaw| flaw.to_string();
        Ok(Self {
            screen_options: ScreenOptions {
                sharing: word(&last.sharing).map_err(cause)?,
                from_memory: last.from_memory,
            },
            setup: last.setup.open().map_err(cause)?,
        })
    }
}
