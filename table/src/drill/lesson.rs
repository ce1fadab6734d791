//! A lesson: the ordinary host on a scenario, with a coach.

use ai::Known;
use rules::Finish;

use super::Teacher;
use crate::challenge::Award;
use crate::descent::lesson::Trigger;
use crate::descent::{Circle, Lesson, Stars, Stop};
use crate::host::{ClientId, Host, Output};
use crate::local::{Event, ScreenOptions};
use crate::player::{Client, Command, Control, Leave, Play};
use crate::profile::{Exercise, Outcome};
use crate::protocol::{Message, Request};
use crate::say;
use crate::setup::scenario::Scenario;

pub struct Class {
    lesson: &'static Lesson,
    host: Host,
    passed: bool,
}

impl Class {
    pub fn begin(lesson: &'static Lesson, now: f64) -> Option<(Self, Client)> {
        let mut host = Host::of_scenario(lesson.scenario.clone());
        let Output::Send(_, Message::Begin(start)) = host.next_output()? else {
            return None;
        };
        let mut client = Client::at(*start, ScreenOptions::default(), now);
        let play = client.play.as_mut()?;
        (play.hints_allowed, play.appraises) = (false, false);
        play.heading = Some(lesson.title().into());
        play.replay_last_round(now);
        Some((
            Self {
                lesson,
                host,
                passed: false,
            },
            client,
        ))
    }

    fn has_happened(&self, play: &Play, moment: Trigger) -> bool {
        let (public, map) = (&play.race.public, play.known_map());
        match moment {
            Trigger::Start => true,
            Trigger::Later => public.reveals.len() > self.lesson.scenario.position.rounds().len(),
            Trigger::Bumped => public
                .reveals
                .len()
                .checked_sub(1)
                .is_some_and(|last| play.seen().own_bump(last)),
            Trigger::Doubtful => public
                .briefing
                .board
                .size
                .edges()
                .any(|edge| map.edge(edge) == Known::Doubtful),
            Trigger::Swapped => {
                public.turn.pawn(Scenario::SEAT).swaps < public.briefing.rules.swaps
            }
        }
    }

    fn conclude(&self, play: &mut Play) {
        let lesson = self.lesson;
        let (title, stars, face, words) = match self.passed {
            true => (say!("drill-passed"), Stars::FULL, "pilgrim", lesson.won()),
            false => (say!("drill-failed"), 0, "devil-laughing", lesson.lost()),
        };
        play.moral = Some(Award {
            name: lesson.title().into(),
            title: title.into(),
            stars,
            aims: Vec::new(),
            face,
            words: words.into(),
        });
        play.onward = Some(match self.next() {
            None => Control::new(say!("drill-go-on"), Command::Leave(Leave::Table)),
            Some(_) if self.passed => Control::new(say!("drill-next-lesson"), Command::Rematch),
            Some(_) => Control::new(say!("drill-try-again"), Command::Rematch),
        });
    }
}

impl Teacher for Class {
    fn answer(&mut self, client: &mut Client, requests: Vec<Request>, now: f64) -> Option<Outcome> {
        requests
            .into_iter()
            .for_each(|request| self.host.handle(ClientId::Window, request));
        let mut outcome = None;
        while let Some(output) = self.host.next_output() {
            let Output::Send(_, message) = output else {
                continue;
            };
            if let Message::End(result) = &message {
                self.passed = self.lesson.scenario.aim.is_met(&result.record.ending);
                let (challenge, stars) =
                    (self.lesson.id.clone(), Stars::FULL * u8::from(self.passed));
                outcome = Some(Outcome::Stars { challenge, stars });
                // A lesson that runs out of rounds is no race that the nearest wins.
                if result.record.ending.finish == Finish::RoundLimit {
                    client.retouch = Some(|scene| scene.caption.text.clear());
                }
            }
            client.hear(Event::Host(message), now);
        }
        client.tick(now);
        match &mut client.play {
            Some(play) if play.finale.is_some() => self.conclude(play),
            Some(play) if !play.is_revealing() => {
                let mut moments = self.lesson.coach.iter();
                let due = moments.rfind(|&&moment| self.has_happened(play, moment));
                play.coach = due.map(|&moment| self.lesson.advice(moment).into());
            }
            _ => {}
        }
        outcome
    }

    fn lesson(&self) -> Option<&'static Lesson> {
        Some(self.lesson)
    }

    fn next(&self) -> Option<Exercise> {
        let (circle, _) = Circle::find(&self.lesson.id)?;
        let mut later = circle
            .challenges()
            .skip_while(|stop| stop.id() != self.lesson.id);
        match later.nth(usize::from(self.passed))? {
            Stop::Lesson(lesson) => Some(Exercise::Lesson(lesson)),
            _ => None,
        }
    }
}
