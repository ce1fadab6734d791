//! The sound device through cpal, since miniaudio's bindings do not compile with MinGW.

use anyhow::{Context, Result};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, StreamConfig};

use crate::client::sound::synth::SAMPLES_A_SECOND;

pub type SoundCard = cpal::Stream;

/// Plays the mono samples that `fill` gives, until the device is dropped.
pub fn open(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Result<SoundCard> {
    // Windows converts this to whatever the device takes.
    let config = StreamConfig {
        channels: 1,
        sample_rate: SAMPLES_A_SECOND as u32,
        buffer_size: BufferSize::Default,
    };
    let stream = cpal::default_host()
        .default_output_device()
        .context("there is no sound device")?
        .build_output_stream(config, move |out, _| fill(out), drop, None)?;
    stream.play()?;
    Ok(stream)
}
