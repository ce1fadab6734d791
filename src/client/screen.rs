//! What a screen is, and how it asks for another without knowing it.

use std::cell::RefCell;
use std::rc::Rc;

use ai::riddle::Code;
use egui::{Context, Ui};
use rules::{SeatId, Seed};
use table::language::Key;
use table::local::ScreenOptions;
use table::player::Tips;
use table::profile::{Exercise, People};
use table::protocol::{GameResult, Name, Player};
use table::setup::Setup;
use table::stored::Save;

use super::languages::Languages;
use super::ledger::{Ledger, SharedLedger};
use super::preferences::Preferences;
use crate::driver::Connection;
use crate::net::Listing;
use crate::store::settings::SettingsFile;
use crate::store::{Home, Return, SaveFile};

/// One screen of the window's stack.
pub trait Screen {
    /// Runs at the start of every frame, even while another screen covers this one.
    fn tick(&mut self, _now: f64, _covered: bool) -> Option<Navigate> {
        None
    }

    /// Whether it has something new to show, which wakes a window that is out of focus.
    fn has_news(&self) -> bool {
        false
    }

    /// Draws the screen and takes its input, while it is on top.
    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate>;
}

/// Names a screen, with what it opens on.
pub enum Route {
    Title,
    Continue,
    AgainstAi,
    HotSeat,
    Host,
    /// A table for phones, opened at once.
    Party,
    /// The set-up form under this title, filled in.
    Setup(Key, Box<Setup>),
    Join,
    /// The Join screen, connecting at once to a link, or saying what is wrong with it.
    Invited(String),
    /// The Join screen, going back to a game that was left unfinished.
    Rejoin(Return),
    Game(Box<Connection>, ScreenOptions),
    /// The open game's menu.
    Pause,
    /// The open table's seats, invite and chat.
    Table,
    /// The code of the page that is served here.
    Code,
    /// The set-up form of the lobby that is hosted here.
    Rearrange,
    ReviewSave(Box<Save>),
    ReviewFile(SaveFile),
    /// The game just played, following the first of the `people` here.
    ReviewResult {
        result: Box<GameResult>,
        players: Vec<Player>,
        people: Vec<SeatId>,
    },
    Records,
    /// The chooser of riddles.
    Riddles,
    Riddle(RiddleVisit),
    Daily,
    Rush(Option<Seed>),
    Workshop,
    /// The map, with the circle at this depth chosen, or else the one that has been reached.
    Descent(Option<usize>),
    Drill(Exercise),
    Help,
    Settings,
    /// The chooser of languages.
    Language,
    /// Who is playing.
    People,
}

/// A riddle, as whoever opens it wants it shown.
pub struct RiddleVisit {
    pub code: Code,
    /// In place of its grade and size.
    pub title: Option<String>,
    /// What the Devil says beside the board.
    pub words: Option<String>,
    /// Whether the Descent or the day set it. It then leads back there, and not on to another.
    pub is_set: bool,
}

impl From<Code> for RiddleVisit {
    fn from(code: Code) -> Self {
        Self {
            code,
            title: None,
            words: None,
            is_set: false,
        }
    }
}

/// A change to the stack, asked for by one of its screens.
pub enum Navigate {
    /// Covers it with another.
    To(Route),
    /// Replaces it.
    Instead(Route),
    /// Closes it.
    Back,
    /// Closes the screens that cover it.
    Uncover,
    /// Leaves it as it is, and says this over whichever screen is shown.
    Say(&'static str),
    Title,
    Quit,
}

impl Navigate {
    pub fn to(route: Route) -> Option<Self> {
        Some(Self::To(route))
    }
}

/// How far the Host and Join screens reach.
pub enum Network {
    /// Tables listen on every address, and are announced and browsed for.
    Lan,
    /// Tables listen on loopback, nothing is announced, and Join lists just these.
    Loopback(Vec<Listing>),
}

/// What outlives any one screen.
pub struct AppState {
    pub tips: Tips,
    pub home: Home,
    pub network: Network,
    pub preferences: Preferences,
    pub languages: Languages,
    pub ledger: SharedLedger,
}

impl AppState {
    /// `preferred` has the tags of the system's languages, in order.
    pub fn new(home: Home, network: Network, preferred: impl IntoIterator<Item = String>) -> Self {
        let preferences = Preferences::load(SettingsFile::of(&home));
        preferences.enforce();
        let languages = Languages::new(preferred, &preferences.settings.language);
        let _speaking = languages.spoken().speak();
        let first_game = home.finished_games().is_empty();
        Self {
            tips: if first_game {
                Tips::default()
            } else {
                Tips::none()
            },
            ledger: Rc::new(RefCell::new(Ledger::open(
                home.clone(),
                &preferences.settings.lessons,
            ))),
            preferences,
            languages,
            network,
            home,
        }
    }

    /// Brings the language into line with the settings, for the next frame.
    pub fn update_language(&mut self, ctx: &Context) {
        self.languages
            .update(ctx, &self.preferences.settings.language);
    }

    /// The name of whoever is playing, unless nobody has given one.
    pub fn person(&self) -> Option<Name> {
        let name = self.ledger.borrow().profile().name.clone();
        Some(name).filter(|name| name.as_str() != People::FIRST_NAME)
    }

    /// Gives a seat to whoever is playing: by their name, or else by the one in Settings.
    pub fn seat_person(&self, setup: &mut Setup, seat: SeatId) {
        match self.person() {
            None => self.preferences.settings.name_people(setup),
            Some(name) => setup.rename(seat, name),
        }
    }
}
