//! Shows a client's game as a phone's is shown: at rest, with each round for the page to play out.

use table::phone::GameFrame;
use table::player::scene::board::RoundMotion;
use table::player::scene::{Stage, TableScene};
use table::player::{Client, Play};

use super::keys;

/// The milliseconds between the frames of what moves by itself.
pub const BEAT: u32 = 250;

#[derive(Default)]
pub struct Presenter {
    reveal: Option<RoundMotion>,
    played: usize,
    /// Whether the last frame will change with nobody doing anything.
    pub is_moving: bool,
}

impl Presenter {
    /// Takes the round that is being played out, unless that waits for the room.
    pub fn catch_up(&mut self, client: &mut Client, now: f64) {
        client.play.iter_mut().for_each(|play| play.touch = true);
        client.tick(now);
        let is_playing = |play: &Play| play.playback.is_some_and(|playback| !playback.is_waiting());
        while client.play.as_ref().is_some_and(is_playing) {
            self.reveal = client
                .scene(&keys(), now)
                .and_then(|scene| scene.board.motion);
            self.played += 1;
            client.play.iter_mut().for_each(|play| play.playback = None);
            client.tick(now);
        }
        client.play.iter_mut().for_each(|play| play.touch = true);
        client.think();
        client.take_effects();
    }

    pub fn frame(&mut self, client: &Client, now: f64) -> Option<GameFrame> {
        let (play, mut scene) = client.play.as_ref().zip(client.scene(&keys(), now))?;
        match (scene.board.motion.take(), &play.finale) {
            // The room has yet to see this round.
            (Some(motion), None) => {
                for (pawn, (moved, _)) in scene.board.pawns.iter_mut().zip(motion.moves) {
                    pawn.cell = moved.from;
                }
                scene.board.snares.clear();
            }
            // A round of a race that is replayed.
            (Some(motion), Some(_))
                if self
                    .reveal
                    .as_ref()
                    .is_none_or(|last| last.moves != motion.moves) =>
            {
                (self.reveal, self.played) = (Some(motion), self.played + 1);
            }
            _ => {}
        }
        if let Stage::Over(end) = &mut scene.stage {
            let ways_out = [end.review.clone(), end.leave.clone()]
                .into_iter()
                .filter(|_| end.award.is_none());
            end.next_game.extend(end.extras.drain(..).chain(ways_out));
        }
        self.is_moving = scene.moving;
        Some(GameFrame::new(
            TableScene::local(play),
            play,
            scene,
            self.reveal.clone(),
            self.played,
        ))
    }
}
