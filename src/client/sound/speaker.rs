//! The sound device, on a thread of its own. Without one, the game is silent.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;

use super::{Cue, device, synth};

/// The device is opened by the first sound, so a muted game never touches it.
#[derive(Default)]
pub struct Speaker(Option<Sender<(Cue, f32)>>);

impl Speaker {
    /// Plays a cue at a volume from 0 to 1.
    pub fn play(&mut self, cue: Cue, volume: f32) {
        if volume == 0.0 {
            return;
        }
        let cues = self.0.get_or_insert_with(|| {
            let (cues, list) = mpsc::channel();
            thread::spawn(move || drop(serve(&list)));
            cues
        });
        let _ = cues.send((cue, volume));
    }
}

fn serve(cues: &Receiver<(Cue, f32)>) -> anyhow::Result<()> {
    let coming = Arc::new(Mutex::new(VecDeque::<f32>::new()));
    let playing = Arc::clone(&coming);
    let _device = device::open(move |out| match playing.lock() {
        Ok(mut mix) => out.fill_with(|| mix.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0)),
        Err(_) => out.fill(0.0),
    })?;
    for (cue, volume) in cues {
        let samples = synth::render(cue);
        let Ok(mut mix) = coming.lock() else { break };
        let length = mix.len().max(samples.len());
        mix.resize(length, 0.0);
        for (mixed, sample) in mix.iter_mut().zip(samples) {
            // Squared, so that the slider sounds even.
            *mixed += sample * volume * volume;
        }
    }
    Ok(())
}
