//! Runes at a LAN table: on the wire, after an absence, in the save, and from a host that lies.

use devils_labyrinth::net::frame::{self, Frames};
use rules::{
    Cell, MazeSource, Order, PublicView, Recipe, Round, RuneChance, RuneSight, Seed, Style, View,
};
use serde_json::{Value, json};
use table::host::ClientId;
use table::player::Session;
use table::protocol::{GameStart, Message};
use table::setup::Setup;
use table::stored::{Flaw, Save};

use crate::sim::{Sim, bot_client, headless, hello, setup};
use crate::specimen::{exercise, sample};

fn rune_table(seats: &str, maze: MazeSource) -> Setup {
    let mut setup = setup(seats);
    (setup.rules.runes, setup.maze) = (RuneChance::clamped(100), maze);
    setup
}

fn start(sim: &mut Sim, guest: ClientId) -> Box<GameStart> {
    let begun = sim
        .heard(guest)
        .into_iter()
        .find_map(|message| match message {
            Message::Begin(start) => Some(start),
            _ => None,
        });
    begun.unwrap()
}

#[test]
fn a_guest_who_rejoins_a_restarted_host_each_round_has_every_rune_in_any_maze() {
    let drawn = MazeSource::Drawn(Recipe::default().generate(&mut Seed::from("a").stream("b")));
    let generated = [Style::Scatter, Style::Corridors, Style::Caves].map(|style| {
        let mut recipe = Recipe::default();
        recipe.style = style;
        (MazeSource::Generated(recipe), Some(style))
    });
    for (maze, style) in generated.into_iter().chain([(drawn, None)]) {
        let mut sim = Sim::new(rune_table("gb", maze), headless());
        let (mut session, mut pilot, mut shown) = (Session::default(), bot_client(), Vec::new());
        while !session.has_ended() {
            sim.restart();
            let guest = sim.join(&hello(1, &[]));
            let steps = sim
                .heard(guest)
                .into_iter()
                .map(|m| session.hear(m).unwrap());
            let news: Vec<_> = steps.flat_map(|step| step.show).collect();
            assert_eq!(session.start().unwrap().public, *sim.game().public());
            shown.extend(news.clone());
            for order in news.into_iter().filter_map(|message| pilot.hear(message)) {
                sim.ask(guest, order);
            }
        }
        assert_eq!(session.start().unwrap().style, style);
        let begun = shown.iter().filter(|m| matches!(m, Message::Begin(_)));
        assert_eq!(begun.count(), 1, "each absence is hidden");
        assert!(session.start().unwrap().public.runes.len() > 20);
    }
}

#[test]
fn the_most_runes_that_there_can_be_cross_the_wire() {
    let mut recipe = Recipe::default();
    recipe.size = "64x64".parse().unwrap();
    let mut setup = rune_table("gG", MazeSource::Generated(recipe));
    setup.rules.rune_sight = RuneSight::ALL;
    let mut sim = Sim::new(setup, headless());
    let guest = sim.join(&hello(1, &["", ""]));
    for seat in [0, 1] {
        sim.order(guest, seat, Order::resign());
    }
    let runtime = tokio::runtime::Builder::new_current_thread()
        .build()
        .unwrap();
    let mut session = Session::default();
    for message in sim.heard(guest) {
        let read = runtime.block_on(Frames::new(&frame::pack(&message)[..]).read());
        session.hear(read.unwrap()).unwrap();
    }
    assert!(session.has_ended());
    assert_eq!(session.start().unwrap().public.runes.len(), 64 * 64);
}

/// The sample game as a guest who comes back in its fourth round is told it.
fn midway() -> Box<GameStart> {
    let mut heard = sample().1.remove(0).into_iter();
    let late = heard.find_map(|message| match message {
        Message::Begin(start) if start.public.reveals.len() == 3 => Some(start),
        _ => None,
    });
    late.unwrap()
}

#[test]
fn a_guest_refuses_runes_that_cannot_be() {
    let lies: [fn(&mut PublicView); 10] = [
        |public| public.briefing.rune_cells.push(Cell::new(0, 64)),
        |public| public.briefing.rune_cells.reverse(),
        |public| _ = public.briefing.rune_cells.remove(0),
        |public| public.briefing.rules.rune_sight = RuneSight::within(0).unwrap(),
        |public| public.runes[0].cell = Cell::new(200, 0),
        |public| public.runes[0].walls = 3,
        |public| public.runes[0].round = Round(0),
        |public| public.runes.last_mut().unwrap().round = Round(5),
        |public| public.runes.insert(0, public.runes[0]),
        |public| {
            public
                .reveals
                .iter_mut()
                .for_each(|reveal| reveal.illusion = true)
        },
    ];
    let honest = midway();
    assert!(
        Session::default()
            .hear(Message::Begin(honest.clone()))
            .is_ok()
    );
    for (index, lie) in lies.into_iter().enumerate() {
        let mut start = honest.clone();
        lie(&mut start.public);
        let heard = Session::default().hear(Message::Begin(start));
        assert!(heard.is_err(), "lie {index} was believed");
    }
}

#[test]
fn a_guest_refuses_a_round_that_wakes_a_rune_again() {
    let mut sim = Sim::new(
        rune_table("g", MazeSource::Generated(Recipe::default())),
        headless(),
    );
    let (guest, mut session) = (sim.join(&hello(1, &[])), Session::default());
    session
        .hear(Message::Begin(start(&mut sim, guest)))
        .unwrap();
    sim.order(guest, 0, Order::stand());
    let (mut round, mut rune) = (sim.last_heard(guest), sim.game().public().runes[0]);
    let Message::Round { public, .. } = &mut round else {
        panic!("no round was played");
    };
    rune.round = Round(2);
    public.woken.push(rune);
    assert!(session.hear(round).is_err());
}

#[test]
fn false_counts_harm_no_bot_and_are_found_out_at_the_end() {
    for walls in 0..=2 {
        let mut session = Session::default();
        let mut heard = sample().1.remove(0);
        let end = heard.iter().position(|m| matches!(m, Message::End(_)));
        let end = heard.split_off(end.unwrap()).remove(0);
        for mut message in heard {
            let runes = match &mut message {
                Message::Begin(start) => &mut start.public.runes,
                Message::Round { public, .. } => &mut public.woken,
                _ => continue,
            };
            runes.iter_mut().for_each(|rune| rune.walls = walls);
            session.hear(message).unwrap();
            let start = session.start().unwrap();
            exercise(&View::new(start.public.clone(), start.private[0].clone()));
        }
        assert!(session.hear(end).is_err());
    }
}

/// The save with other cells for its runes.
fn with_cells(save: &Save, cells: Value) -> Result<Save, Flaw> {
    let text = String::from_utf8(save.to_bytes()).unwrap();
    let mut body: Value = text.split_once('\n').unwrap().1.parse().unwrap();
    body["game"]["rune_cells"] = cells;
    Save::from_bytes(&table::stored::seal("save", 2, body.to_string().as_bytes()))
}

#[test]
fn a_save_has_its_runes_where_they_lay_wherever_its_seed_would_put_them() {
    let saved = sample().0.saved;
    let game = with_cells(&saved, json!([[1, 0]]))
        .unwrap()
        .table
        .game
        .unwrap();
    assert_eq!(game.public().briefing.rune_cells, [Cell::new(1, 0)]);
    let astray = with_cells(&saved, json!([[7, 0]]));
    assert!(matches!(astray, Err(Flaw::Impossible(why)) if why.to_string().contains("rune")));
}
