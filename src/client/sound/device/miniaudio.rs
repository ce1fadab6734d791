//! The sound device through miniaudio, which loads the system's sound library as it runs, and so
//! builds with no `-dev` package.

use anyhow::Result;
use maudio::audio::sample_rate::SampleRate;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

pub type SoundCard = maudio::device::Device<f32>;

/// Plays the mono samples that `fill` gives, until the device is dropped.
pub fn open(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Result<SoundCard> {
    #[cfg(target_os = "linux")]
    hush_linux();
    let mut device = DeviceBuilder::playback()
        .f32()
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, out| fill(out))?;
    device.device_start()?;
    Ok(device)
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
