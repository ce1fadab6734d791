//! Every documented item of `rules` as release 0.1.0 had it.

use super::*;

mod action {
    use super::*;
    fn variants(it: Action) { match it {
        Action::Walk(field0) => { is::<Vec<Direction>>(field0); }
        Action::Swap(field0) => { is::<SeatId>(field0); }
        Action::Resign => {}
    } }
    fn steps(it: &Action) -> &[Direction] { Action::steps(it) }
    implements!(Action: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
    implements!(Order: From<Action>);
}

mod bad_maze {
    use super::*;
    fn variants(it: BadMaze) { match it {
        BadMaze::OffBoard(field0) => { is::<Cell>(field0); }
        BadMaze::NoExit => {}
        BadMaze::StartIsExit => {}
        BadMaze::ExitOutOfReach(field0) => { is::<Cell>(field0); }
        BadMaze::KeyOutOfReach(field0) => { is::<Cell>(field0); }
        BadMaze::KeyMisplaced => {}
        BadMaze::NoKey => {}
        BadMaze::WrongEdgeCount => {}
        _ => {}
    } }
    implements!(BadMaze: Clone + Debug + Display + Eq + Error + PartialEq + Send + Sync);
}

mod bad_seats {
    use super::*;
    fn variants(it: BadSeats) { match it {
        BadSeats::Count(field0) => { is::<usize>(field0); }
        BadSeats::SeveralDevils => {}
        BadSeats::NoMortal => {}
        _ => {}
    } }
    implements!(BadSeats: Clone + Debug + Display + Eq + Error + PartialEq + Send + Sync);
}

mod bad_setting {
    use super::*;
    implements!(BadSetting: Clone + Copy + Debug + Display + Eq + Error + PartialEq + Send + Sync);
}

mod bad_text {
    use super::*;
    fn variants(it: BadText) { match it {
        BadText::TooLarge => {}
        BadText::NoDrawing => {}
        BadText::Line(field0, field1) => { is::<usize>(field0); is::<Fault>(field1); }
        _ => {}
    } }
    implements!(BadText: Clone + Debug + Display + Eq + Error + PartialEq + Send + Sync);
}

mod board {
    use super::*;
    fn fields(Board { size, start, exits, doors, locked_doors, key, wall_percent, corner_rule, .. }: Board) -> (Size, Cell, Vec<Cell>, Vec<Edge>, Vec<Edge>, Option<Cell>, u8, bool) { (size, start, exits, doors, locked_doors, key, wall_percent, corner_rule) }
    const SANCTUARY_RADIUS: u32 = Board::SANCTUARY_RADIUS;
    fn is_exit(it: &Board, cell: Cell) -> bool { Board::is_exit(it, cell) }
    fn distance_to_exit(it: &Board, cell: Cell) -> u32 { Board::distance_to_exit(it, cell) }
    fn door(it: &Board, edge: Edge) -> Option<EdgeKind> { Board::door(it, edge) }
    fn is_sanctuary(it: &Board, cell: Cell) -> bool { Board::is_sanctuary(it, cell) }
    fn may_hold_illusion(it: &Board, edge: Edge) -> bool { Board::may_hold_illusion(it, edge) }
    implements!(Board: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod briefing {
    use super::*;
    fn fields(Briefing { rules, board, .. }: Briefing) -> (Rules, Board) { (rules, board) }
    implements!(Briefing: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod bump {
    use super::*;
    fn variants(it: Bump) { match it {
        Bump::Stop => {}
        Bump::Restart => {}
    } }
    implements!(Bump: Clone + Copy + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod cell {
    use super::*;
    fn fields(Cell { x, y }: Cell) -> (u8, u8) { (x, y) }
    const fn new(x: u8, y: u8) -> Cell { Cell::new(x, y) }
    fn manhattan(it: Cell, other: Cell) -> u32 { Cell::manhattan(it, other) }
    fn column_name(it: Cell) -> String { Cell::column_name(it) }
    implements!(Cell: Clone + Copy + Debug + DeserializeOwned + Display + Eq + From<[u8; 2]> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync);
    implements!([u8; 2]: From<Cell>);
    implements!(CellMap<u8>: Index<Cell, Output = u8> + IndexMut<Cell>);
}

mod cell_map {
    use super::*;
    fn new<T: Clone>(size: Size, value: T) -> CellMap<T> { CellMap::new(size, value) }
    fn fill<T: Clone>(it: &mut CellMap<T>, value: T) { CellMap::fill(it, value) }
    fn size<T>(it: &CellMap<T>) -> Size { CellMap::size(it) }
    fn iter<T>(it: &CellMap<T>) -> impl Iterator<Item = (Cell, &T)> { CellMap::iter(it) }
    implements!(CellMap<u8>: Clone + Debug + Eq + Index<Cell, Output = u8> + IndexMut<Cell> + PartialEq + Send + Sync);
}

mod die {
    use super::*;
    fn faces(it: &Die) -> &[Roll] { Die::faces(it) }
    implements!(Die: Clone + Debug + Default + DeserializeOwned + Display + Eq + FromStr<Err = BadSetting> + PartialEq + Send + Serialize + Sync + TryFrom<Vec<Roll>, Error = BadSetting>);
}

mod difficulty {
    use super::*;
    fn variants(it: Difficulty) { match it {
        Difficulty::Any => {}
        Difficulty::Easy => {}
        Difficulty::Normal => {}
        Difficulty::Hard => {}
    } }
    implements!(Difficulty: Clone + Copy + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod direction {
    use super::*;
    fn variants(it: Direction) { match it {
        Direction::North => {}
        Direction::East => {}
        Direction::South => {}
        Direction::West => {}
    } }
    const ALL: [Direction; 4] = Direction::ALL;
    fn opposite(it: Direction) -> Direction { Direction::opposite(it) }
    fn offset(it: Direction) -> (i8, i8) { Direction::offset(it) }
    fn letter(it: Direction) -> char { Direction::letter(it) }
    fn from_letter(letter: char) -> Option<Direction> { Direction::from_letter(letter) }
    implements!(Direction: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync);
}

mod distances {
    use super::*;
    fn measure(size: Size, sources: &[Cell], passable: impl Fn(Edge) -> bool) -> Distances { Distances::measure(size, sources, passable) }
    fn of(it: &Distances, cell: Cell) -> Option<u32> { Distances::of(it, cell) }
    fn reached(it: &Distances) -> impl Iterator<Item = (Cell, u32)> { Distances::reached(it) }
    fn route(it: &Distances, from: Cell, passable: impl Fn(Edge) -> bool) -> Vec<Direction> { Distances::route(it, from, passable) }
    implements!(Distances: Clone + Debug + Eq + PartialEq + Send + Sync);
}

mod doors {
    use super::*;
    const RANGE: RangeInclusive<u8> = Doors::RANGE;
    fn new(value: u8) -> Result<Doors, BadSetting> { Doors::new(value) }
    fn clamped(value: u8) -> Doors { Doors::clamped(value) }
    fn get(it: Doors) -> u8 { Doors::get(it) }
    implements!(Doors: Clone + Copy + Debug + Default + DeserializeOwned + Display + Eq + FromStr<Err = BadSetting> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync);
}

mod edge {
    use super::*;
    fn cell(it: Edge) -> Cell { Edge::cell(it) }
    fn side(it: Edge) -> Direction { Edge::side(it) }
    fn cells(it: Edge) -> [Cell; 2] { Edge::cells(it) }
    implements!(Edge: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync);
    implements!(EdgeMap<u8>: Index<Edge, Output = u8> + IndexMut<Edge>);
}

mod edge_kind {
    use super::*;
    fn variants(it: EdgeKind) { match it {
        EdgeKind::Open => {}
        EdgeKind::Wall => {}
        EdgeKind::Door => {}
        EdgeKind::LockedDoor => {}
    } }
    fn is_passable(it: EdgeKind) -> bool { EdgeKind::is_passable(it) }
    implements!(EdgeKind: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}

mod edge_map {
    use super::*;
    fn new<T: Clone>(size: Size, value: T) -> EdgeMap<T> { EdgeMap::new(size, value) }
    fn size<T>(it: &EdgeMap<T>) -> Size { EdgeMap::size(it) }
    fn iter<T>(it: &EdgeMap<T>) -> impl Iterator<Item = (Edge, &T)> { EdgeMap::iter(it) }
    implements!(EdgeMap<u8>: Clone + Debug + Eq + Index<Edge, Output = u8> + IndexMut<Edge> + PartialEq + Send + Sync);
}

mod ending {
    use super::*;
    fn fields(Ending { finish, round, winners, places, .. }: Ending) -> (Finish, Round, Vec<SeatId>, Vec<Place>) { (finish, round, winners, places) }
    implements!(Ending: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod exit_placement {
    use super::*;
    fn variants(it: ExitPlacement) { match it {
        ExitPlacement::Usual => {}
        ExitPlacement::Centre => {}
        ExitPlacement::Far => {}
    } }
    implements!(ExitPlacement: Clone + Copy + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod fault {
    use super::*;
    fn variants(it: Fault) { match it {
        Fault::Ragged { found, wanted } => { is::<usize>(found); is::<usize>(wanted); }
        Fault::UnknownWall(field0) => { is::<usize>(field0); }
        Fault::UnknownCharacter(field0, field1) => { is::<char>(field0); is::<usize>(field1); }
        Fault::Tab(field0) => { is::<usize>(field0); }
        Fault::Misplaced { found, column, wanted } => { is::<char>(found); is::<usize>(column); is::<&'static str>(wanted); }
        Fault::BrokenCell(field0) => { is::<usize>(field0); }
        Fault::NoRim => {}
        Fault::RowCount => {}
        Fault::Size(field0, field1) => { is::<usize>(field0); is::<usize>(field1); }
        Fault::SeveralStarts(field0) => { is::<usize>(field0); }
        Fault::SeveralKeys(field0) => { is::<usize>(field0); }
        Fault::NoRoom => {}
        Fault::Unplayable(field0) => { is::<BadMaze>(field0); }
        _ => {}
    } }
    implements!(Fault: Clone + Debug + Display + Eq + Error + PartialEq + Send + Sync);
}

mod finish {
    use super::*;
    fn variants(it: Finish) { match it {
        Finish::Exit => {}
        Finish::RoundLimit => {}
        Finish::NoMortalLeft => {}
    } }
    implements!(Finish: Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod game {
    use super::*;
    fn view(it: &Game, seat: SeatId) -> View { Game::view(it, seat) }
    fn refresh(it: &Game, view: &mut View) { Game::refresh(it, view) }
    fn new(rules: Rules, maze: Maze, seed: Seed) -> Game { Game::new(rules, maze, seed) }
    fn maze(it: &Game) -> &Maze { Game::maze(it) }
    fn seed(it: &Game) -> &Seed { Game::seed(it) }
    fn rules(it: &Game) -> &Rules { Game::rules(it) }
    fn public(it: &Game) -> &PublicView { Game::public(it) }
    fn rounds(it: &Game) -> &[RoundRecord] { Game::rounds(it) }
    fn ending(it: &Game) -> Option<&Ending> { Game::ending(it) }
    fn resolve(it: &mut Game, orders: Vec<Order>) -> Result<&Reveal, Unresolved> { Game::resolve(it, orders) }
    implements!(Game: Clone + Debug + Send + Sync);
}

mod handicap {
    use super::*;
    const RANGE: RangeInclusive<i8> = Handicap::RANGE;
    fn new(value: i8) -> Result<Handicap, BadSetting> { Handicap::new(value) }
    fn clamped(value: i8) -> Handicap { Handicap::clamped(value) }
    fn get(it: Handicap) -> i8 { Handicap::get(it) }
    const NONE: Handicap = Handicap::NONE;
    implements!(Handicap: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = BadSetting> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync);
}

mod illegal {
    use super::*;
    fn variants(it: Illegal) { match it {
        Illegal::NoSuchSeat => {}
        Illegal::Resigned => {}
        Illegal::TooManySteps(field0) => { is::<Steps>(field0); }
        Illegal::NoSwapToken => {}
        Illegal::SwapWithSelf => {}
        Illegal::TargetResigned => {}
        Illegal::TargetIsDevil => {}
        Illegal::TargetOutOfRange => {}
        Illegal::NotTheDevil => {}
        Illegal::NoIllusionLeft => {}
        Illegal::IllusionMisplaced => {}
        _ => {}
    } }
    implements!(Illegal: Clone + Copy + Debug + DeserializeOwned + Display + Eq + Error + PartialEq + Send + Serialize + Sync);
}

mod illusions {
    use super::*;
    const RANGE: RangeInclusive<u8> = Illusions::RANGE;
    fn new(value: u8) -> Result<Illusions, BadSetting> { Illusions::new(value) }
    fn clamped(value: u8) -> Illusions { Illusions::clamped(value) }
    fn get(it: Illusions) -> u8 { Illusions::get(it) }
    implements!(Illusions: Clone + Copy + Debug + Default + DeserializeOwned + Display + Eq + FromStr<Err = BadSetting> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync);
}

mod lantern {
    use super::*;
    fn lit(maze: &Maze, cell: Cell) -> Lantern { Lantern::lit(maze, cell) }
    fn cell(it: &Lantern) -> Cell { Lantern::cell(it) }
    fn side(it: &Lantern, way: Direction) -> EdgeKind { Lantern::side(it, way) }
    implements!(Lantern: Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod layout {
    use super::*;
    fn fields(Layout { edges, start, exits, key, .. }: Layout) -> (EdgeMap<EdgeKind>, Cell, Vec<Cell>, Option<Cell>) { (edges, start, exits, key) }
    fn open(size: Size) -> Layout { Layout::open(size) }
    fn distances_from(it: &Layout, sources: &[Cell]) -> Distances { Layout::distances_from(it, sources) }
    implements!(Layout: Clone + Debug + DeserializeOwned + Display + Eq + From<Maze> + PartialEq + Send + Serialize + Sync);
    implements!(Maze: TryFrom<Layout, Error = BadMaze>);
}

mod maze {
    use super::*;
    const MOST_TEXT: usize = Maze::MOST_TEXT;
    fn read(text: impl AsRef<[u8]>) -> Result<NotedMaze, BadText> { Maze::read(text) }
    fn size(it: &Maze) -> Size { Maze::size(it) }
    fn edges(it: &Maze) -> &EdgeMap<EdgeKind> { Maze::edges(it) }
    fn side(it: &Maze, cell: Cell, way: Direction) -> EdgeKind { Maze::side(it, cell, way) }
    fn start(it: &Maze) -> Cell { Maze::start(it) }
    fn exits(it: &Maze) -> &[Cell] { Maze::exits(it) }
    fn key(it: &Maze) -> Option<Cell> { Maze::key(it) }
    fn walls(it: &Maze) -> impl Iterator<Item = Edge> { Maze::walls(it) }
    fn keeps_corner_rule(it: &Maze) -> bool { Maze::keeps_corner_rule(it) }
    fn distances_to_exit(it: &Maze) -> Distances { Maze::distances_to_exit(it) }
    fn shortest(it: &Maze) -> u32 { Maze::shortest(it) }
    fn shortest_route(it: &Maze) -> Vec<Direction> { Maze::shortest_route(it) }
    fn board(it: &Maze) -> Board { Maze::board(it) }
    implements!(Maze: Clone + Debug + DeserializeOwned + Display + Eq + PartialEq + Send + Serialize + Sync + TryFrom<Layout, Error = BadMaze>);
    implements!(NotedMaze: From<Maze>);
    implements!(Layout: From<Maze>);
}

mod maze_source {
    use super::*;
    fn variants(it: MazeSource) { match it {
        MazeSource::Generated(field0) => { is::<Recipe>(field0); }
        MazeSource::Drawn(field0) => { is::<Maze>(field0); }
    } }
    implements!(MazeSource: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod r#move {
    use super::*;
    fn fields(Move { roll, steps, from, to, cell, key_gained, key_spent, swap, resigned, .. }: Move) -> (Roll, Steps, Cell, Cell, Cell, bool, bool, Option<Swap>, bool) { (roll, steps, from, to, cell, key_gained, key_spent, swap, resigned) }
    fn walked(it: &Move) -> bool { Move::walked(it) }
    implements!(Move: Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod noted_maze {
    use super::*;
    fn fields(NotedMaze { maze, notices, .. }: NotedMaze) -> (Maze, Vec<Notice>) { (maze, notices) }
    implements!(NotedMaze: Clone + Debug + Eq + From<Maze> + PartialEq + Send + Sync);
}

mod notice {
    use super::*;
    fn variants(it: Notice) { match it {
        Notice::FewerDoors { placed, wanted } => { is::<Doors>(placed); is::<Doors>(wanted); }
        Notice::StartChosen(field0) => { is::<Cell>(field0); }
        Notice::ExitChosen(field0) => { is::<Cell>(field0); }
        Notice::KeyChosen(field0) => { is::<Cell>(field0); }
        Notice::RimClosed => {}
        Notice::SeveralMazes(field0) => { is::<usize>(field0); }
        _ => {}
    } }
    implements!(Notice: Clone + Copy + Debug + DeserializeOwned + Display + Eq + PartialEq + Send + Serialize + Sync);
}

mod order {
    use super::*;
    fn fields(Order { action, illusion, .. }: Order) -> (Action, Option<Edge>) { (action, illusion) }
    fn walk(steps: impl IntoIterator<Item = Direction>) -> Order { Order::walk(steps) }
    fn stand() -> Order { Order::stand() }
    fn swap(target: SeatId) -> Order { Order::swap(target) }
    fn resign() -> Order { Order::resign() }
    fn with_illusion(it: Order, edge: Edge) -> Order { Order::with_illusion(it, edge) }
    implements!(Order: Clone + Debug + DeserializeOwned + Eq + From<Action> + PartialEq + Send + Serialize + Sync);
}

mod pace {
    use super::*;
    const RANGE: RangeInclusive<u16> = Pace::RANGE;
    fn new(value: u16) -> Result<Pace, BadSetting> { Pace::new(value) }
    fn clamped(value: u16) -> Pace { Pace::clamped(value) }
    fn get(it: Pace) -> u16 { Pace::get(it) }
    fn against(mortals: usize) -> Pace { Pace::against(mortals) }
    fn steps_in(it: Pace, round: Round) -> Steps { Pace::steps_in(it, round) }
    implements!(Pace: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = BadSetting> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync);
}

mod pawn {
    use super::*;
    fn fields(Pawn { cell, roll, steps, swaps, key, resigned, .. }: Pawn) -> (Cell, Roll, Steps, SwapTokens, bool, bool) { (cell, roll, steps, swaps, key, resigned) }
    implements!(Pawn: Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod place {
    use super::*;
    fn fields(Place { seat, rank, distance, .. }: Place) -> (SeatId, u8, Option<u32>) { (seat, rank, distance) }
    implements!(Place: Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod private_view {
    use super::*;
    fn fields(PrivateView { seat, maze, witnessed, lanterns, .. }: PrivateView) -> (SeatId, Option<Maze>, Vec<Witnessed>, Vec<Lantern>) { (seat, maze, witnessed, lanterns) }
    implements!(PrivateView: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod public_view {
    use super::*;
    fn fields(PublicView { briefing, reveals, turn, .. }: PublicView) -> (Briefing, Vec<Reveal>, Turn) { (briefing, reveals, turn) }
    fn check(it: &PublicView, seat: SeatId, order: &Order) -> Result<(), Illegal> { PublicView::check(it, seat, order) }
    fn check_swap(it: &PublicView, seat: SeatId, target: SeatId) -> Result<(), Illegal> { PublicView::check_swap(it, seat, target) }
    fn check_illusion(it: &PublicView, edge: Edge) -> Result<(), Illegal> { PublicView::check_illusion(it, edge) }
    fn swap_targets(it: &PublicView, seat: SeatId) -> impl Iterator<Item = SeatId> { PublicView::swap_targets(it, seat) }
    fn is_over(it: &PublicView) -> bool { PublicView::is_over(it) }
    implements!(PublicView: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod recipe {
    use super::*;
    fn fields(Recipe { size, style, walls, close_corners, exit, rock, doors, difficulty, .. }: Recipe) -> (Size, Style, WallChance, bool, ExitPlacement, RockShare, Doors, Difficulty) { (size, style, walls, close_corners, exit, rock, doors, difficulty) }
    fn generate(it: &Recipe, rng: &mut impl Rng) -> Maze { Recipe::generate(it, rng) }
    fn generate_watched(it: &Recipe, rng: &mut impl Rng, watch: impl FnMut(Step)) -> NotedMaze { Recipe::generate_watched(it, rng, watch) }
    implements!(Recipe: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod reveal {
    use super::*;
    fn fields(Reveal { round, moves, illusion, .. }: Reveal) -> (Round, Vec<Move>, bool) { (round, moves, illusion) }
    implements!(Reveal: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod rock_share {
    use super::*;
    const RANGE: RangeInclusive<u16> = RockShare::RANGE;
    fn new(value: u16) -> Result<RockShare, BadSetting> { RockShare::new(value) }
    fn clamped(value: u16) -> RockShare { RockShare::clamped(value) }
    fn get(it: RockShare) -> u16 { RockShare::get(it) }
    implements!(RockShare: Clone + Copy + Debug + Default + DeserializeOwned + Display + Eq + FromStr<Err = BadSetting> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync);
}

mod role {
    use super::*;
    fn variants(it: Role) { match it {
        Role::Mortal { handicap, lantern } => { is::<Handicap>(handicap); is::<bool>(lantern); }
        Role::Devil => {}
    } }
    const MORTAL: Role = Role::MORTAL;
    implements!(Role: Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod roll {
    use super::*;
    const RANGE: RangeInclusive<u8> = Roll::RANGE;
    fn new(value: u8) -> Result<Roll, BadSetting> { Roll::new(value) }
    fn clamped(value: u8) -> Roll { Roll::clamped(value) }
    fn get(it: Roll) -> u8 { Roll::get(it) }
    implements!(Roll: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = BadSetting> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync);
}

mod round {
    use super::*;
    fn fields(Round(field0): Round) -> (u32,) { (field0,) }
    const FIRST: Round = Round::FIRST;
    fn next(it: Round) -> Round { Round::next(it) }
    implements!(Round: Clone + Copy + Debug + DeserializeOwned + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync);
}

mod round_limit {
    use super::*;
    const RANGE: RangeInclusive<u32> = RoundLimit::RANGE;
    fn new(value: u32) -> Result<RoundLimit, BadSetting> { RoundLimit::new(value) }
    fn clamped(value: u32) -> RoundLimit { RoundLimit::clamped(value) }
    fn get(it: RoundLimit) -> u32 { RoundLimit::get(it) }
    implements!(RoundLimit: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = BadSetting> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync);
}

mod round_record {
    use super::*;
    fn fields(RoundRecord { draw, orders, walks, .. }: RoundRecord) -> (Draw, Vec<Order>, Vec<Walk>) { (draw, orders, walks) }
    fn illusion(it: &RoundRecord) -> Option<Edge> { RoundRecord::illusion(it) }
    implements!(RoundRecord: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod rules {
    use super::*;
    fn fields(Rules { seats, die, swaps, swap_range, swap_devil, bump, devil_pace, illusions, round_limit, .. }: Rules) -> (Seats, Die, SwapTokens, SwapRange, bool, Bump, Option<Pace>, Illusions, Option<RoundLimit>) { (seats, die, swaps, swap_range, swap_devil, bump, devil_pace, illusions, round_limit) }
    fn new(seats: Seats) -> Rules { Rules::new(seats) }
    fn pace(it: &Rules) -> Pace { Rules::pace(it) }
    fn last_round(it: &Rules, size: Size) -> Round { Rules::last_round(it, size) }
    fn steps(it: &Rules, seat: SeatId, roll: Roll, round: Round) -> Steps { Rules::steps(it, seat, roll, round) }
    implements!(Rules: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod seat_id {
    use super::*;
    fn fields(SeatId(field0): SeatId) -> (u8,) { (field0,) }
    const FIRST: SeatId = SeatId::FIRST;
    fn index(it: SeatId) -> usize { SeatId::index(it) }
    fn zip<T>(entries: impl IntoIterator<Item = T>) -> impl Iterator<Item = (SeatId, T)> { SeatId::zip(entries) }
    implements!(SeatId: Clone + Copy + Debug + DeserializeOwned + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync);
    implements!(Seats: Index<SeatId, Output = Role>);
}

mod seats {
    use super::*;
    const MOST: usize = Seats::MOST;
    fn mortals(count: usize) -> Result<Seats, BadSeats> { Seats::mortals(count) }
    fn count(it: &Seats) -> usize { Seats::count(it) }
    fn mortal_count(it: &Seats) -> usize { Seats::mortal_count(it) }
    fn ids(it: &Seats) -> impl Iterator<Item = SeatId> + use<> { Seats::ids(it) }
    fn roles(it: &Seats) -> &[Role] { Seats::roles(it) }
    fn devil(it: &Seats) -> Option<SeatId> { Seats::devil(it) }
    implements!(Seats: Clone + Debug + DeserializeOwned + Eq + Index<SeatId, Output = Role> + PartialEq + Send + Serialize + Sync + TryFrom<Vec<Role>, Error = BadSeats>);
}

mod seed {
    use super::*;
    fn from_entropy(bytes: [u8; 16]) -> Seed { Seed::from_entropy(bytes) }
    fn stream(it: &Seed, label: &str) -> Stream { Seed::stream(it, label) }
    fn child(it: &Seed, label: &str) -> Seed { Seed::child(it, label) }
    implements!(Seed: Clone + Debug + DeserializeOwned + Display + Eq + From<&'static str> + PartialEq + Send + Serialize + Sync);
}

mod size {
    use super::*;
    const SIDES: RangeInclusive<u8> = Size::SIDES;
    fn new(width: u8, height: u8) -> Result<Size, BadSetting> { Size::new(width, height) }
    fn width(it: Size) -> u8 { Size::width(it) }
    fn height(it: Size) -> u8 { Size::height(it) }
    fn area(it: Size) -> usize { Size::area(it) }
    fn edge_count(it: Size) -> usize { Size::edge_count(it) }
    fn contains(it: Size, cell: Cell) -> bool { Size::contains(it, cell) }
    fn contains_edge(it: Size, edge: Edge) -> bool { Size::contains_edge(it, edge) }
    fn last_cell(it: Size) -> Cell { Size::last_cell(it) }
    fn neighbour(it: Size, cell: Cell, way: Direction) -> Option<Cell> { Size::neighbour(it, cell, way) }
    fn edge(it: Size, cell: Cell, way: Direction) -> Option<Edge> { Size::edge(it, cell, way) }
    fn crossing(it: Size, cell: Cell, way: Direction) -> Option<(Edge, Cell)> { Size::crossing(it, cell, way) }
    fn crossings(it: Size, cell: Cell) -> impl Iterator<Item = (Direction, Edge, Cell)> { Size::crossings(it, cell) }
    fn cells_along(it: Size, from: Cell, steps: &[Direction]) -> impl Iterator<Item = Cell> { Size::cells_along(it, from, steps) }
    fn cells(it: Size) -> impl Iterator<Item = Cell> { Size::cells(it) }
    fn edges(it: Size) -> impl Iterator<Item = Edge> { Size::edges(it) }
    fn corners(it: Size) -> impl Iterator<Item = [Edge; 4]> { Size::corners(it) }
    fn corners_of(it: Size, edge: Edge) -> impl Iterator<Item = [Edge; 4]> { Size::corners_of(it, edge) }
    implements!(Size: Clone + Copy + Debug + Default + DeserializeOwned + Display + Eq + FromStr<Err = BadSetting> + Hash + PartialEq + Send + Serialize + Sync + TryFrom<[u8; 2], Error = BadSetting>);
    implements!([u8; 2]: From<Size>);
}

mod steps {
    use super::*;
    fn fields(Steps(field0): Steps) -> (u8,) { (field0,) }
    fn count(it: Steps) -> usize { Steps::count(it) }
    implements!(Steps: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync);
}

mod style {
    use super::*;
    fn variants(it: Style) { match it {
        Style::Scatter => {}
        Style::Corridors => {}
        Style::Caves => {}
        _ => {}
    } }
    implements!(Style: Clone + Copy + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod swap {
    use super::*;
    fn fields(Swap { target, happened, .. }: Swap) -> (SeatId, bool) { (target, happened) }
    implements!(Swap: Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod swap_range {
    use super::*;
    fn variants(it: SwapRange) { match it {
        SwapRange::Roll => {}
        SwapRange::Any => {}
    } }
    implements!(SwapRange: Clone + Copy + Debug + Default + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod swap_tokens {
    use super::*;
    const RANGE: RangeInclusive<u8> = SwapTokens::RANGE;
    fn new(value: u8) -> Result<SwapTokens, BadSetting> { SwapTokens::new(value) }
    fn clamped(value: u8) -> SwapTokens { SwapTokens::clamped(value) }
    fn get(it: SwapTokens) -> u8 { SwapTokens::get(it) }
    implements!(SwapTokens: Clone + Copy + Debug + Default + DeserializeOwned + Display + Eq + FromStr<Err = BadSetting> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync);
}

mod turn {
    use super::*;
    fn fields(Turn { round, pawns, illusions, .. }: Turn) -> (Round, Vec<Pawn>, Illusions) { (round, pawns, illusions) }
    fn pawn(it: &Turn, seat: SeatId) -> &Pawn { Turn::pawn(it, seat) }
    fn racers(it: &Turn) -> impl Iterator<Item = (SeatId, &Pawn)> { Turn::racers(it) }
    implements!(Turn: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod unresolved {
    use super::*;
    fn variants(it: Unresolved) { match it {
        Unresolved::Over => {}
        Unresolved::WrongCount => {}
        Unresolved::Illegal(field0, field1) => { is::<SeatId>(field0); is::<Illegal>(field1); }
        _ => {}
    } }
    implements!(Unresolved: Clone + Copy + Debug + Display + Eq + Error + PartialEq + Send + Sync);
}

mod view {
    use super::*;
    fn fields(View { public, private, .. }: View) -> (PublicView, PrivateView) { (public, private) }
    fn seat(it: &View) -> SeatId { View::seat(it) }
    fn rules(it: &View) -> &Rules { View::rules(it) }
    fn board(it: &View) -> &Board { View::board(it) }
    fn pawn(it: &View) -> &Pawn { View::pawn(it) }
    fn maze(it: &View) -> Option<&Maze> { View::maze(it) }
    fn own_walks(it: &View) -> impl Iterator<Item = &Walk> { View::own_walks(it) }
    implements!(View: Clone + Debug + Eq + PartialEq + Send + Sync);
}

mod walk {
    use super::*;
    fn fields(Walk { from, plan, taken, bumped, .. }: Walk) -> (Cell, Vec<Direction>, usize, bool) { (from, plan, taken, bumped) }
    fn crossings(it: &Walk, size: Size) -> impl Iterator<Item = (Edge, Cell)> { Walk::crossings(it, size) }
    fn end(it: &Walk, size: Size) -> Cell { Walk::end(it, size) }
    fn bump(it: &Walk, size: Size) -> Option<(Cell, Direction)> { Walk::bump(it, size) }
    implements!(Walk: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}

mod wall_chance {
    use super::*;
    const RANGE: RangeInclusive<u16> = WallChance::RANGE;
    fn new(value: u16) -> Result<WallChance, BadSetting> { WallChance::new(value) }
    fn clamped(value: u16) -> WallChance { WallChance::clamped(value) }
    fn get(it: WallChance) -> u16 { WallChance::get(it) }
    implements!(WallChance: Clone + Copy + Debug + Default + DeserializeOwned + Display + Eq + FromStr<Err = BadSetting> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync);
}

mod witnessed {
    use super::*;
    fn variants(it: Witnessed) { match it {
        Witnessed::Own(field0) => { is::<Walk>(field0); }
        Witnessed::All { walks, illusion } => { is::<Vec<Walk>>(walks); is::<Option<Edge>>(illusion); }
    } }
    fn walk_of(it: &Witnessed, mover: SeatId, witness: SeatId) -> Option<&Walk> { Witnessed::walk_of(it, mover, witness) }
    implements!(Witnessed: Clone + Debug + DeserializeOwned + Eq + PartialEq + Send + Serialize + Sync);
}
