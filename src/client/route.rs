//! The only place that builds screens.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use table::drill::Drill;

use super::open_table::OpenTable;
use super::screen::{AppState, Route, Screen};
use super::screens::daily::DailyScreen;
use super::screens::descent::Descent;
use super::screens::game::{
    CodeScreen, DrillScreen, GameScreen, PauseScreen, RiddleScreen, TableScreen,
};
use super::screens::help::Help;
use super::screens::join::JoinScreen;
use super::screens::language::LanguageScreen;
use super::screens::people::PeopleScreen;
use super::screens::records::RecordsScreen;
use super::screens::resume::ResumeScreen;
use super::screens::review::ReviewScreen;
use super::screens::riddles::Riddles;
use super::screens::rush::Rush;
use super::screens::settings::SettingsScreen;
use super::screens::setup::{RearrangeScreen, SetupScreen};
use super::screens::title::Title;
use super::screens::workshop::Workshop;

#[derive(Default)]
pub struct Router {
    /// The game screen's table, which the screens opened over it share.
    table: Weak<RefCell<OpenTable>>,
}

impl Router {
    /// Gives `None` if the route needs an open table, and there is none.
    pub fn build(&mut self, route: Route, shared: &AppState, now: f64) -> Option<Box<dyn Screen>> {
        let home = &shared.home;
        Some(match route {
            Route::Title => Box::new(Title::default()),
            Route::Continue => {
                let mut list = ResumeScreen::new(home);
                match list.only_game(home) {
                    Some(game) => self.build(game, shared, now)?,
                    None => Box::new(list),
                }
            }
            Route::AgainstAi => Box::new(SetupScreen::against_ai()),
            Route::HotSeat => Box::new(SetupScreen::hot_seat()),
            Route::Host => Box::new(SetupScreen::hosting()),
            Route::Party => {
                let mut form = SetupScreen::party();
                match form.begin(shared) {
                    Some(table) => self.build(table, shared, now)?,
                    None => Box::new(form),
                }
            }
            Route::Setup(title, setup) => Box::new(SetupScreen::with(title, *setup)),
            Route::Join => Box::new(JoinScreen::new(home)),
            Route::Invited(to) => Box::new(JoinScreen::invited(&to, home)),
            Route::Rejoin(way) => Box::new(JoinScreen::returning(&way, home)),
            Route::Game(connection, options) => {
                let table = Rc::new(RefCell::new(OpenTable::new(
                    *connection,
                    options,
                    shared.ledger.clone(),
                )));
                self.table = Rc::downgrade(&table);
                Box::new(GameScreen::new(table))
            }
            Route::Pause => Box::new(PauseScreen::new(self.table.upgrade()?)),
            Route::Table => Box::new(TableScreen::new(self.table.upgrade()?)),
            Route::Code => Box::new(CodeScreen(self.table.upgrade()?)),
            Route::Rearrange => Box::new(RearrangeScreen::new(self.table.upgrade()?)?),
            Route::ReviewSave(save) => Box::new(ReviewScreen::of_save(*save)),
            Route::ReviewFile(file) => Box::new(ReviewScreen::of_file(file)),
            Route::ReviewResult {
                result,
                players,
                people,
            } => Box::new(ReviewScreen::of_result(
                *result,
                players,
                people,
                home.clone(),
            )),
            Route::Records => Box::new(RecordsScreen::default()),
            Route::Riddles => Box::new(Riddles::new(home)),
            Route::Riddle(visit) => Box::new(RiddleScreen::new(visit, shared)),
            Route::Daily => Box::new(DailyScreen::new(shared)),
            Route::Rush(seed) => Box::new(Rush::new(shared.ledger.clone(), seed)),
            Route::Workshop => Box::new(Workshop::new(home)),
            Route::Descent(depth) => Box::new(Descent::new(depth)),
            Route::Drill(exercise) => Box::new(DrillScreen::new(Drill::new(exercise, now)?)),
            Route::People => {
                shared.ledger.borrow_mut().catch_up();
                Box::new(PeopleScreen::default())
            }
            Route::Language => Box::new(LanguageScreen),
            Route::Help => Box::new(Help),
            Route::Settings => Box::new(SettingsScreen::default()),
        })
    }
}
