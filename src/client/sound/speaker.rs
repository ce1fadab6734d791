//! The sound device, on a thread of its own. Without one, the game is silent.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;

use maudio::audio::sample_rate::SampleRate;

use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::{Cue, synth};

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

fn serve(cues: &Receiver<(Cue, f32)>) -> maudio::MaResult<()> {
    #[cfg(target_os = "linux")]
    hush_linux();
    let coming = Arc::new(Mutex::new(VecDeque::<f32>::new()));
    let playing = Arc::clone(&coming);
    let mut device = DeviceBuilder::playback()
        .f32()
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, out| match playing.lock() {
            Ok(mut mix) => out.fill_with(|| mix.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0)),
            Err(_) => out.fill(0.0),
        })?;
    device.device_start()?;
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

/// ALSA and JACK complain on standard error about each device that is missing, unless they are
/// given someone else to tell.
#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "they are C libraries, loaded only if present")]
fn hush_linux() {
    extern "C" fn ignore() {}
    for (library, setter) in [
        ("libasound.so.2", "snd_lib_error_set_handler"),
        ("libjack.so.0", "jack_set_error_function"),
    ] {
        // SAFETY: each setter takes one function pointer, and a C function may ignore its
        // arguments. The library is never unloaded, so the setting lasts.
        unsafe {
            let Ok(library) = libloading::Library::new(library) else {
                continue;
            };
            if let Ok(set) = library.get::<unsafe extern "C" fn(extern "C" fn())>(setter.as_bytes())
            {
                set(ignore);
            }
            std::mem::forget(library);
        }
    }
}
