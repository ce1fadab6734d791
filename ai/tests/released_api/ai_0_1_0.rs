//! Every documented item of `ai` as release 0.1.0 had it.

use super::*;

mod account {
    use super::*;
    fn fields(Account { orders, slips, mistakes, loss, rolled, usual, luck, turning_points, .. }: Account) -> (u32, u32, u32, f32, u32, f64, f32, Vec<TurningPoint>) { (orders, slips, mistakes, loss, rolled, usual, luck, turning_points) }
    fn note(it: &mut Account, review: &Review, seat: SeatId, moment: usize, judged: Option<&Judgement>) { Account::note(it, review, seat, moment, judged) }
    implements!(Account: Clone + Debug + Default + PartialEq + Send + Sync);
}

mod advice {
    use super::*;
    fn reason(it: &Advice<'_>, names: &[String]) -> String { Advice::reason(it, names) }
    fn new<'a>(view: &'a View) -> Option<Advice<'a>> { Advice::new(view) }
    fn order<'a>(it: &Advice<'a>) -> Order { Advice::order(it) }
    fn walk<'a>(it: &Advice<'a>) -> Order { Advice::walk(it) }
    fn rounds<'a>(it: &Advice<'a>, order: &Order) -> Option<f32> { Advice::rounds(it, order) }
    implements!(Advice<'static>: Send + Sync);
}

mod arena {
    use super::*;
    fn new(rules: Rules, mazes: MazeSource, seed: Seed) -> Arena { Arena::new(rules, mazes, seed) }
    fn with_threads(it: Arena, threads: NonZeroUsize) -> Arena { Arena::with_threads(it, threads) }
    fn play_strengths(it: &Arena, strengths: &[Strength], games: u32) -> Result<Tally, Foul> { Arena::play_strengths(it, strengths, games) }
    fn play(it: &Arena, games: u32, enter: impl Fn(SeatId) -> Result<Box<dyn Contestant>, Excuse> + Sync, played: impl Fn() + Sync) -> Result<Tally, Foul> { Arena::play(it, games, enter, played) }
    implements!(Arena: Clone + Debug + Send + Sync);
}

mod bad_strength {
    use super::*;
    implements!(BadStrength: Clone + Copy + Debug + Display + Eq + Error + PartialEq + Send + Sync);
}

mod bot {
    use super::*;
    fn new(strength: Strength, seed: Seed) -> Bot { Bot::new(strength, seed) }
    fn stand_in(seed: Seed) -> Bot { Bot::stand_in(seed) }
    fn with_strategy(strategy: impl Strategy + 'static, seed: Seed) -> Bot { Bot::with_strategy(strategy, seed) }
    fn order(it: &mut Bot, view: &View) -> Order { Bot::order(it, view) }
    implements!(Bot: Send);
}

mod contestant {
    use super::*;
    struct Own;
    impl Contestant for Own {
        fn begin(&mut self, _: Seed) { unreachable!() }
        fn order(&mut self, _: &View) -> Result<Order, Excuse> { unreachable!() }
    }
    fn begin(it: &mut dyn Contestant, seed: Seed) { Contestant::begin(it, seed) }
    fn order(it: &mut dyn Contestant, view: &View) -> Result<Order, Excuse> { Contestant::order(it, view) }
    fn finish(it: &mut dyn Contestant, arg1: &View, arg2: &Ending) { Contestant::finish(it, arg1, arg2) }
}

mod entrant {
    use super::*;
    fn boxed<Make: FnMut(Seed) -> Bot + Send + 'static>(make: Make) -> Box<dyn Contestant> { Entrant::boxed(make) }
    implements!(Entrant<fn(Seed) -> Bot>: Contestant + Send);
}

mod estimate {
    use super::*;
    fn fields(Estimate { games, rounds, devil_wins, .. }: Estimate) -> (u32, Share, Option<Share>) { (games, rounds, devil_wins) }
    implements!(Estimate: Clone + Copy + Debug + PartialEq + Send + Sync);
}

mod fair_pace {
    use super::*;
    fn new(rules: Rules, mazes: MazeSource, strengths: &[Strength], seed: Seed) -> Option<FairPace> { FairPace::new(rules, mazes, strengths, seed) }
    fn refine(it: &mut FairPace, time: Duration, cancel: &AtomicBool) -> Pace { FairPace::refine(it, time, cancel) }
    fn games(it: &FairPace) -> u32 { FairPace::games(it) }
    implements!(FairPace: Send);
}

mod forecast {
    use super::*;
    fn new(rules: Rules, mazes: MazeSource, strengths: &[Strength], seed: Seed) -> Forecast { Forecast::new(rules, mazes, strengths, seed) }
    fn refine(it: &mut Forecast, time: Duration, cancel: &AtomicBool) -> Option<Estimate> { Forecast::refine(it, time, cancel) }
    implements!(Forecast: Send);
}

mod foul {
    use super::*;
    fn fields(Foul { seat, excuse, .. }: Foul) -> (SeatId, Excuse) { (seat, excuse) }
    implements!(Foul: Debug + Display + Error + Send + Sync);
}

mod insight {
    use super::*;
    fn fields(Insight { knowledge, chances, judged, .. }: Insight) -> (Knowledge, EdgeMap<f32>, Option<(Judgement, String)>) { (knowledge, chances, judged) }
    implements!(Insight: Send + Sync);
}

mod judgement {
    use super::*;
    fn fields(Judgement { advised, verdict, loss, expected_steps, luck, hazard, .. }: Judgement) -> (Order, Verdict, f32, f32, f32, Option<f32>) { (advised, verdict, loss, expected_steps, luck, hazard) }
    implements!(Judgement: Clone + Debug + PartialEq + Send + Sync);
}

mod knowledge {
    use super::*;
    fn new(board: &Board) -> Knowledge { Knowledge::new(board) }
    fn edge(it: &Knowledge, edge: Edge) -> Known { Knowledge::edge(it, edge) }
    fn update(it: &mut Knowledge, view: &View) { Knowledge::update(it, view) }
    implements!(Knowledge: Clone + Debug + Eq + PartialEq + Send + Sync);
}

mod known {
    use super::*;
    fn variants(it: Known) { match it {
        Known::Unknown => {}
        Known::Open => {}
        Known::Wall => {}
        Known::Doubtful => {}
        Known::Deduced => {}
        Known::Locked => {}
        _ => {}
    } }
    implements!(Known: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
}

mod mean_rounds {
    use super::*;
    fn of(maze: &Maze) -> MeanRounds { MeanRounds::of(maze) }
    fn get(it: MeanRounds) -> f64 { MeanRounds::get(it) }
    implements!(MeanRounds: Clone + Copy + Debug + Display + Eq + Ord + PartialEq + PartialOrd + Send + Sync);
}

mod review {
    use super::*;
    fn hit_illusion(it: &Review, seat: SeatId, moment: usize) -> bool { Review::hit_illusion(it, seat, moment) }
    fn new(rules: Rules, maze: Maze, seed: Seed, rounds: &[RoundRecord]) -> Option<Review> { Review::new(rules, maze, seed, rounds) }
    fn of(game: &Game) -> Option<Review> { Review::of(game) }
    fn game(it: &Review) -> &Game { Review::game(it) }
    fn ending(it: &Review) -> &Ending { Review::ending(it) }
    fn end(it: &Review) -> usize { Review::end(it) }
    fn turn(it: &Review, moment: usize) -> &Turn { Review::turn(it, moment) }
    fn distance(it: &Review, seat: SeatId, moment: usize) -> Option<u32> { Review::distance(it, seat, moment) }
    fn view(it: &Review, seat: SeatId, moment: usize) -> View { Review::view(it, seat, moment) }
    fn insight(it: &Review, seat: SeatId, moment: usize, names: &[String]) -> Insight { Review::insight(it, seat, moment, names) }
    fn judgements(it: &Review) -> impl Iterator<Item = Vec<Option<Judgement>>> { Review::judgements(it) }
    implements!(Review: Send + Sync);
}

mod rung {
    use super::*;
    fn variants(it: Rung) { match it {
        Rung::Random => {}
        Rung::WeightedRandom => {}
        Rung::RememberingWalls => {}
        Rung::AStar => {}
        Rung::AStar4 => {}
        Rung::BayesStar => {}
        Rung::Foresight => {}
        _ => {}
    } }
    const ALL: [Rung; 7] = Rung::ALL;
    fn name(it: Rung) -> &'static str { Rung::name(it) }
    fn title(it: Rung) -> &'static str { Rung::title(it) }
    fn spot(it: Rung) -> Strength { Rung::spot(it) }
    implements!(Rung: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd + Send + Sync);
}

mod share {
    use super::*;
    fn fields(Share { mean, ci95, .. }: Share) -> (f64, Option<f64>) { (mean, ci95) }
    implements!(Share: Clone + Copy + Debug + PartialEq + Send + Sync);
}

mod strategy {
    use super::*;
    struct Own;
    impl Strategy for Own {
        fn order(&mut self, _: &View, _: &Knowledge, _: &mut Stream) -> Order { unreachable!() }
    }
    fn order(it: &mut dyn Strategy, view: &View, knowledge: &Knowledge, rng: &mut Stream) -> Order { Strategy::order(it, view, knowledge, rng) }
}

mod strength {
    use super::*;
    fn contestant(it: Strength) -> Box<dyn Contestant> { Strength::contestant(it) }
    const RANGE: RangeInclusive<u8> = Strength::RANGE;
    fn new(value: u8) -> Result<Strength, BadStrength> { Strength::new(value) }
    fn clamped(value: u8) -> Strength { Strength::clamped(value) }
    fn get(it: Strength) -> u8 { Strength::get(it) }
    fn between(it: Strength) -> (Rung, Rung) { Strength::between(it) }
    fn nearest(it: Strength) -> Rung { Strength::nearest(it) }
    implements!(Strength: Clone + Copy + Debug + DeserializeOwned + Display + Eq + FromStr<Err = BadStrength> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync + TryFrom<u8, Error = BadStrength>);
    implements!(u8: From<Strength>);
}

mod tally {
    use super::*;
    fn games(it: &Tally) -> u32 { Tally::games(it) }
    fn out_of_rounds(it: &Tally) -> u32 { Tally::out_of_rounds(it) }
    fn rounds(it: &Tally) -> Share { Tally::rounds(it) }
    fn wins(it: &Tally, seat: SeatId) -> Share { Tally::wins(it, seat) }
    fn mean_move(it: &Tally, seat: SeatId) -> Duration { Tally::mean_move(it, seat) }
    fn slowest_move(it: &Tally, seat: SeatId) -> Duration { Tally::slowest_move(it, seat) }
    implements!(Tally: Clone + Debug + Default + Send + Sync);
}

mod turning {
    use super::*;
    fn variants(it: Turning) { match it {
        Turning::Error(field0) => { is::<f32>(field0); }
        Turning::MissedSwap => {}
        Turning::Swapped(field0) => { is::<i32>(field0); }
        Turning::Illusion => {}
        Turning::Luck(field0) => { is::<f32>(field0); }
        _ => {}
    } }
    implements!(Turning: Clone + Copy + Debug + PartialEq + Send + Sync);
}

mod turning_point {
    use super::*;
    fn fields(TurningPoint { moment, turning, .. }: TurningPoint) -> (usize, Turning) { (moment, turning) }
    implements!(TurningPoint: Clone + Copy + Debug + PartialEq + Send + Sync);
}

mod verdict {
    use super::*;
    fn variants(it: Verdict) { match it {
        Verdict::Best => {}
        Verdict::Sound => {}
        Verdict::Slip => {}
        Verdict::Mistake => {}
        Verdict::MissedSwap => {}
        Verdict::EarlySwap => {}
        _ => {}
    } }
    implements!(Verdict: Clone + Copy + Debug + Eq + PartialEq + Send + Sync);
}
fn choose_maze(source: &MazeSource, seed: &Seed) -> NotedMaze { ai::choose_maze(source, seed) }
fn wall_chances(view: &View) -> EdgeMap<f32> { ai::wall_chances(view) }
