use ai::Strength;
use ai::riddle::BadRiddle;
use rules::{
    BadMaze, BadSeats, BadSetting, BadText, Cell, Fault, Illegal, SeatId, Steps, Unresolved, Wanted,
};

use super::*;

/// Each has a message, whose English is its own.
#[track_caller]
fn assert_said<E: Error + 'static>(errors: impl IntoIterator<Item = E>) {
    for error in errors {
        assert_eq!(fault(&error), error.to_string());
        let _speaking = Language::PSEUDO.speak();
        assert_ne!(fault(&error), error.to_string());
    }
}

#[test]
fn every_illegal_order_is_said() {
    use Illegal::*;
    assert_said([
        NoSuchSeat,
        Resigned,
        NoSwapToken,
        SwapWithSelf,
        TargetResigned,
        TargetIsDevil,
        TargetOutOfRange,
        NotTheDevil,
        NoIllusionLeft,
        IllusionMisplaced,
        IllusionResting,
        IllusionOnSureEdge,
        NoSnare,
        SnareMisplaced,
        SnareWithIllusion,
        TooManySteps(Steps(4)),
    ]);
    assert_said([
        Unresolved::Over,
        Unresolved::WrongCount,
        Unresolved::Illegal(SeatId(2), NoSnare),
    ]);
}

#[test]
fn every_bad_setting_is_said() {
    use BadSetting::*;
    assert_said([
        Roll, SwapTokens, Illusions, Handicap, RoundLimit, Doors, RockShare, Pace, WallChance,
        RuneChance, Comma, Die, Size, RuneSight,
    ]);
    assert_said([
        BadSeats::Count(7),
        BadSeats::SeveralDevils,
        BadSeats::NoMortal,
    ]);
    assert_said([Strength::new(101).unwrap_err()]);
}

#[test]
fn every_bad_riddle_is_said() {
    use BadRiddle::*;
    assert_said([Grade, Size, Shape, Mistyped]);
}

#[test]
fn every_unplayable_maze_is_said() {
    use BadMaze::*;
    let cell = Cell::new(2, 3);
    assert_said([
        NoExit,
        StartIsExit,
        KeyMisplaced,
        NoKey,
        WrongEdgeCount,
        OffBoard(cell),
        ExitOutOfReach(cell),
        KeyOutOfReach(cell),
    ]);
}

#[test]
fn every_fault_of_a_drawing_is_said() {
    use Fault::*;
    assert_said([
        BadText::TooLarge,
        BadText::NoDrawing,
        BadText::Line(1200, NoRim),
    ]);
    assert_said([
        BrokenRim,
        NoRim,
        RowCount,
        NoRoom,
        Ragged {
            found: 9,
            wanted: 11,
        },
        UnknownWall(3),
        UnknownCharacter('?', 3),
        Tab(3),
        BrokenCell(8),
        Size(2, 70),
        SeveralStarts(4),
        SeveralKeys(4),
        Unplayable(BadMaze::NoKey),
    ]);
    let places = [Wanted::Post, Wanted::Rim, Wanted::Edge, Wanted::Cell];
    assert_said(places.map(|wanted| Misplaced {
        found: 'x',
        column: 5,
        wanted,
    }));
}

#[test]
fn the_systems_common_errors_are_said_and_any_other_keeps_its_words() {
    use ErrorKind::*;
    let common = [
        StorageFull,
        PermissionDenied,
        NotFound,
        ConnectionRefused,
        TimedOut,
        AddrInUse,
    ];
    assert_said(common.map(io::Error::from));
    let _speaking = Language::PSEUDO.speak();
    assert_eq!(fault(&io::Error::other("odd")), "odd");
    assert_eq!(fault(&fmt::Error), fmt::Error.to_string());
}

#[test]
fn a_cause_from_another_thread_is_in_its_readers_language() {
    let why = std::thread::spawn(|| Why::of(Illegal::NoSnare))
        .join()
        .unwrap();
    assert_eq!(why.to_string(), Illegal::NoSnare.to_string());
    let _speaking = Language::PSEUDO.speak();
    assert_eq!(why.to_string(), fault(&Illegal::NoSnare));
}
