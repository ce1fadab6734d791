//! The rules of Devil's Labyrinth, with no I/O, clock or global randomness.
//!
//! A [`Game`] is the only holder of the maze. It takes one [`Order`] from each seat, resolves the
//! round, and tells each seat no more than its [`View`].
//!
//! ```
//! use devils_labyrinth_rules::{Direction, Game, Order, Recipe, Rules, SeatId, Seats, Seed};
//!
//! let seed = Seed::from("any text");
//! let maze = Recipe::default().generate(&mut seed.stream("maze"));
//! let mut game = Game::new(Rules::new(Seats::mortals(1)?), maze, seed);
//! let mut view = game.view(SeatId::FIRST);
//!
//! game.resolve(vec![Order::walk([Direction::North])])?;
//! game.refresh(&mut view);
//! assert!(view.own_walks().all(|walk| walk.bumped), "the rim is solid");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

/// Declares a setting's choices, each read and written as its name in lower case.
macro_rules! setting_enum {
    ($choices:item) => {
        #[derive(
            Clone,
            Copy,
            Debug,
            Default,
            PartialEq,
            Eq,
            serde::Serialize,
            serde::Deserialize,
            strum::Display,
            strum::EnumString,
            strum::VariantNames,
        )]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[strum(serialize_all = "lowercase")]
        $choices
    };
}

mod bad_setting;
mod board;
mod chance;
mod game;
mod grid;
mod maze;
mod notation;
mod order;
mod quantity;
mod rune;
mod seat;
mod seed;
mod settings;
mod view;

pub use bad_setting::BadSetting;
pub use board::Board;
pub use chance::Chance;
pub use game::{Draw, Ending, Finish, Game, GameRecord, Place, RoundRecord, Unresolved};
pub use grid::{Cell, CellMap, Direction, Edge, EdgeKind, EdgeMap, Size};
pub use maze::{
    BadMaze, BadText, BuildStage, BuildStep, Difficulty, Distances, ExitPlacement, Fault, Ground,
    Layout, Maze, MazeSource, NotedMaze, Notice, Recipe, Sketch, Style, Wanted,
};
pub use notation::BadNotation;
pub use order::{Action, Illegal, Order, Walk};
pub use quantity::{
    Doors, Handicap, Illusions, Pace, RockShare, Roll, Round, RoundLimit, RuneChance, Steps,
    SwapTokens, WallChance,
};
pub use rune::{Rune, RuneSight};
pub use seat::{BadSeats, Role, SeatId, Seats};
pub use seed::{Seed, Stream};
pub use settings::{Bump, Die, Rules, SwapRange};
pub use view::{
    Briefing, Lantern, Move, Pawn, PrivateUpdate, PrivateView, PublicUpdate, PublicView, Reveal,
    Swap, Turn, View, Witnessed,
};
