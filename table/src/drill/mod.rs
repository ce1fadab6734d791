//! Practice on the game's own screen, with no bots and nothing to save: a lesson, or mistakes that
//! are tried again.

mod lesson;
mod retry;
#[cfg(test)]
mod tests;

use crate::descent::Lesson;
use crate::player::Client;
use crate::profile::{Exercise, Outcome};
use crate::protocol::Request;
use lesson::Class;
use retry::Retry;

pub struct Drill {
    /// It is given the player's commands and painted like any other.
    pub client: Client,
    teacher: Box<dyn Teacher>,
}

/// What takes the place of a driver.
trait Teacher {
    /// Answers what the player has asked for, and says what that has earned.
    fn answer(&mut self, client: &mut Client, requests: Vec<Request>, now: f64) -> Option<Outcome>;

    /// What follows, once this one is over.
    fn next(&self) -> Option<Exercise>;

    fn lesson(&self) -> Option<&'static Lesson> {
        None
    }
}

impl Drill {
    /// `None` if there is nothing in it to play.
    pub fn new(exercise: Exercise, now: f64) -> Option<Self> {
        let (teacher, client): (Box<dyn Teacher>, _) = match exercise {
            Exercise::Lesson(lesson) => {
                Class::begin(lesson, now).map(|(own, client)| (Box::new(own) as _, client))?
            }
            Exercise::Retry(chances) => {
                Retry::begin(chances, now).map(|(own, client)| (Box::new(own) as _, client))?
            }
        };
        let mut drill = Self { client, teacher };
        drill.tick(now);
        Some(drill)
    }

    /// The one that is being taken, if it is a lesson.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        self.teacher.lesson()
    }

    /// Call it after each command. It gives what is to be recorded.
    pub fn tick(&mut self, now: f64) -> Option<Outcome> {
        let requests = self.client.take_requests();
        let goes_on = requests
            .iter()
            .any(|request| matches!(request, Request::Rematch { .. }));
        if goes_on && let Some(next) = self.teacher.next().and_then(|next| Self::new(next, now)) {
            *self = next;
            return None;
        }
        self.teacher.answer(&mut self.client, requests, now)
    }
}
