//! What the tests on damaged input and the fuzzers start from, and do with whatever is decoded.

use ai::{Bot, Strength};
use rules::{Doors, Edge, MazeSource, RuneChance, SeatId, Seed, View};
use table::protocol::{Message, Remark, Request};

use crate::sim::{Sim, bot_client, headless, hello, setup};

/// A game with runes, doors, a lantern and a Devil, and all that its two guests heard, rejoining often.
pub fn sample() -> (Sim, Vec<Vec<Message>>) {
    let mut setup = setup("gGb");
    let mut players = setup.players().to_vec();
    players[0].lantern = true;
    setup.reseat(players, Some(SeatId(1))).unwrap();
    (setup.rules.runes, setup.rules.illusion_rest) = (RuneChance::clamped(60), true);
    if let MazeSource::Generated(recipe) = &mut setup.maze {
        (recipe.size, recipe.doors) = ("7x6".parse().unwrap(), Doors::clamped(2));
    }
    let mut sim = Sim::new(setup, headless());
    let mut guests = [1, 2].map(|token| (sim.join(&hello(token, &[])), bot_client(), Vec::new()));
    sim.ask(guests[0].0, Request::Chat(Remark::new("hello")));
    while sim.game().ending().is_none() {
        for (token, (client, bot_client, transcript)) in (1..).zip(&mut guests) {
            if sim.rounds() == 3 {
                transcript.extend(sim.heard(*client));
                *client = sim.join(&hello(token, &[]));
            }
            for message in sim.heard(*client) {
                transcript.push(message.clone());
                let order = bot_client.hear(message);
                let order = order.filter(|request| matches!(request, Request::Order { .. }));
                order.into_iter().for_each(|order| sim.ask(*client, order));
            }
        }
    }
    let whole = guests.map(|(client, _, transcript)| [transcript, sim.heard(client)].concat());
    (sim, whole.into())
}

/// Indexes by all that the view names, as a window would, and has the bots play from it.
pub fn exercise(view: &View) {
    let board = view.board();
    let on_board = |cell| assert!(board.size.contains(cell));
    board
        .exits
        .iter()
        .chain(&board.key)
        .copied()
        .for_each(on_board);
    let awake = view.public.runes.iter().map(|rune| &rune.cell);
    let runes = awake.chain(&view.public.briefing.rune_cells);
    runes.copied().for_each(on_board);
    let doors = board.doors.iter().chain(&board.locked_doors);
    doors.copied().flat_map(Edge::cells).for_each(on_board);
    for seat in view.rules().seats.ids() {
        on_board(view.public.turn.pawn(seat).cell);
        for (reveal, witnessed) in view.public.reveals.iter().zip(&view.private.witnessed) {
            let moved = reveal.moves[seat.index()];
            [moved.from, moved.to, moved.cell]
                .into_iter()
                .for_each(on_board);
            moved
                .swap
                .inspect(|swap| _ = view.public.turn.pawn(swap.target));
            let walk = witnessed.walk_of(seat, view.seat());
            walk.inspect(|walk| on_board(walk.end(board.size)));
        }
    }
    if !view.public.is_over() {
        for strength in [0, 16, 65, 85, 100] {
            Bot::new(Strength::clamped(strength), Seed::from("bot")).order(view);
        }
    }
}
