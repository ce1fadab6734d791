//! The sound device, on a thread of its own. Without one, the game is silent.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::{Cue, device, synth};

/// A device that has asked for no samples for this long has lost its server, or been unplugged.
const STALLED: Duration = Duration::from_secs(1);
/// A device this old is opened anew between sounds, in case it only stood in for a missing one.
const STALE: Duration = Duration::from_secs(10);
const LOUDEST: f32 = 0.98;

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
            thread::spawn(move || serve(&list));
            cues
        });
        let _ = cues.send((cue, volume));
    }
}

fn serve(cues: &Receiver<(Cue, f32)>) {
    let mut output: Option<Output> = None;
    for (cue, volume) in cues {
        // The old one is closed first, since some devices take one program at a time.
        if let Some(spent) = output.take_if(|output| output.is_spent()) {
            spent.close();
        }
        let output = output.get_or_insert_with(Output::open);
        let samples = synth::render(cue);
        // Squared, so that the slider sounds even.
        lock(&output.mix).add(&samples, volume * volume);
    }
}

/// One opening of the device, which may have failed.
struct Output {
    _device: Option<device::SoundCard>,
    mix: Arc<Mutex<Mix>>,
    opened: Instant,
}

impl Output {
    fn open() -> Self {
        let mix = Arc::new(Mutex::new(Mix::new()));
        let playing = Arc::clone(&mix);
        let device = device::open(move |out| lock(&playing).fill(out));
        lock(&mix).last_filled = Instant::now();
        Self {
            _device: device.ok(),
            mix,
            opened: Instant::now(),
        }
    }

    /// Closing a device whose server has died may never end, so it is not waited for long.
    fn close(self) {
        let (done, closed) = mpsc::channel::<()>();
        thread::spawn(move || drop((self, done)));
        let _ = closed.recv_timeout(STALLED);
    }

    fn is_spent(&self) -> bool {
        let mix = lock(&self.mix);
        let stale = mix.coming.is_empty() && self.opened.elapsed() > STALE;
        stale || mix.last_filled.elapsed() > STALLED
    }
}

fn lock(mix: &Mutex<Mix>) -> MutexGuard<'_, Mix> {
    mix.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The samples that are yet to be played.
struct Mix {
    coming: VecDeque<f32>,
    last_filled: Instant,
}

impl Mix {
    fn new() -> Self {
        Self {
            coming: VecDeque::new(),
            last_filled: Instant::now(),
        }
    }

    /// If the sounds would be too loud together, all of them are turned down.
    fn add(&mut self, samples: &[f32], gain: f32) {
        self.coming
            .resize(self.coming.len().max(samples.len()), 0.0);
        for (mixed, sample) in self.coming.iter_mut().zip(samples) {
            *mixed += sample * gain;
        }
        let peak = self
            .coming
            .iter()
            .fold(LOUDEST, |peak, sample| peak.max(sample.abs()));
        let quieter = LOUDEST / peak;
        self.coming.iter_mut().for_each(|sample| *sample *= quieter);
    }

    fn fill(&mut self, out: &mut [f32]) {
        out.fill_with(|| self.coming.pop_front().unwrap_or(0.0));
        self.last_filled = Instant::now();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_that_overlap_keep_their_shape_and_do_not_clip() {
        let (bump, damned) = (synth::render(Cue::Bump), synth::render(Cue::Damned));
        let mut mix = Mix::new();
        mix.add(&bump, 1.0);
        assert!(mix.coming == bump, "one sound is left as it is");
        mix.add(&damned, 1.0);
        let sums: Vec<f32> = bump.iter().zip(damned).map(|(a, b)| a + b).collect();
        let peak = sums.iter().fold(0.0_f32, |peak, sum| peak.max(sum.abs()));
        assert!(peak > 1.0, "they would not have clipped");
        for (mixed, sum) in mix.coming.iter().zip(sums) {
            assert!((mixed - sum * LOUDEST / peak).abs() < 1e-4);
        }
    }
}
