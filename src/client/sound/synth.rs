//! Makes each cue from knocks, bells and breaths.

use std::f32::consts::TAU;

use super::Cue;
use crate::client::art::noise;

pub const SAMPLES_A_SECOND: f32 = 44_100.0;

pub fn render(cue: Cue) -> Vec<f32> {
    let mut track = Track::default();
    match cue {
        Cue::Dice => {
            for (bounce, at) in [0.0, 0.09, 0.16, 0.21, 0.245, 0.27].into_iter().enumerate() {
                let pitch = 900.0 + 700.0 * noise(bounce as u32);
                track.knock(at, pitch, 0.012, 0.3 - 0.04 * bounce as f32);
            }
        }
        Cue::Step => track.knock(0.0, 330.0, 0.018, 0.22),
        Cue::Steps => {
            for (at, pitch) in [(0.0, 210.0), (0.14, 180.0), (0.28, 215.0), (0.42, 175.0)] {
                track.knock(at, pitch, 0.025, 0.25);
            }
        }
        Cue::Bump => {
            track.knock(0.0, 82.0, 0.09, 0.5);
            track.knock(0.0, 190.0, 0.04, 0.25);
        }
        Cue::Swap => {
            track.breath(0.45, 0.35);
            track.bell(0.1, 740.0, 0.1, 0.12);
            track.bell(0.26, 494.0, 0.12, 0.12);
        }
        Cue::Seal => {
            track.knock(0.0, 140.0, 0.035, 0.25);
            track.knock(0.07, 520.0, 0.01, 0.08);
        }
        Cue::Rune => track.peal(&[1174.7, 1318.5, 1760.0], 0.06, 0.2, 0.07),
        Cue::Illusion => {
            // Two bells a little out of tune shimmer against each other.
            track.bell(0.0, 415.3, 0.3, 0.07);
            track.bell(0.0, 422.0, 0.3, 0.07);
            track.breath(0.7, 0.15);
        }
        Cue::Snare => {
            track.knock(0.0, 1500.0, 0.008, 0.35);
            track.knock(0.035, 240.0, 0.04, 0.4);
            track.bell(0.035, 146.8, 0.16, 0.16);
            track.laugh(0.3, 180.0);
            track.laugh(0.48, 155.0);
        }
        Cue::NearMiss => {
            track.breath(0.22, 0.45);
            track.knock(0.16, 1100.0, 0.008, 0.2);
            track.bell(0.2, 659.3, 0.1, 0.08);
        }
        Cue::Key => track.peal(&[2093.0, 2637.0, 2349.3], 0.05, 0.04, 0.11),
        Cue::YourTurn => track.peal(&[587.3, 880.0], 0.1, 0.16, 0.13),
        Cue::Win => track.peal(&[293.7, 370.0, 440.0, 587.3, 740.0, 880.0], 0.11, 0.4, 0.17),
        Cue::Loss => track.peal(&[440.0, 392.0, 349.2, 293.7], 0.24, 0.4, 0.17),
        Cue::Damned => {
            track.knock(0.0, 55.0, 0.2, 0.4);
            track.peal(&[155.6, 110.0, 77.8], 0.55, 0.7, 0.2);
            track.breath(2.6, 0.3);
            for (laugh, pitch) in [190.0, 175.0, 160.0, 140.0, 118.0].into_iter().enumerate() {
                track.laugh(0.7 + 0.2 * laugh as f32, pitch);
            }
        }
    }
    track.0
}

#[derive(Default)]
struct Track(Vec<f32>);

impl Track {
    /// Mixes a wave in, eased at both ends so that it does not click.
    fn mix(&mut self, at: f32, seconds: f32, mut wave: impl FnMut(f32) -> f32) {
        let [first, count] = [at, seconds].map(|time| (time * SAMPLES_A_SECOND) as usize);
        self.0.resize(self.0.len().max(first + count), 0.0);
        for (index, sample) in self.0[first..first + count].iter_mut().enumerate() {
            let time = index as f32 / SAMPLES_A_SECOND;
            *sample += wave(time) * (time / 0.002).min((seconds - time) / 0.02).min(1.0);
        }
    }

    /// Wood or stone: a falling tone with a little grit.
    fn knock(&mut self, at: f32, pitch: f32, ring: f32, loudness: f32) {
        self.mix(at, 6.0 * ring, |time| {
            let tone = (TAU * pitch * (time + 0.5 * ring * (1.0 - (-time / ring).exp()))).sin();
            loudness * (tone * (-time / ring).exp() + hiss(time) * (-4.0 * time / ring).exp() * 0.5)
        });
    }

    fn bell(&mut self, at: f32, pitch: f32, ring: f32, loudness: f32) {
        const PARTIALS: [(f32, f32); 4] = [(1.0, 1.0), (2.0, 0.4), (2.76, 0.2), (5.4, 0.06)];
        self.mix(at, 5.0 * ring, |time| {
            let partial = |(ratio, share): (f32, f32)| {
                share * (TAU * pitch * ratio * time).sin() * (-time * ratio.sqrt() / ring).exp()
            };
            loudness * PARTIALS.into_iter().map(partial).sum::<f32>()
        });
    }

    fn peal(&mut self, pitches: &[f32], gap: f32, ring: f32, loudness: f32) {
        for (place, &pitch) in pitches.iter().enumerate() {
            self.bell(place as f32 * gap, pitch, ring, loudness);
        }
    }

    /// One "ha": a falling buzz, loudest in the overtones that make the vowel.
    fn laugh(&mut self, at: f32, pitch: f32) {
        const VOWEL: f32 = 700.0;
        self.mix(at, 0.16, |time| {
            let phase = TAU * pitch * time * (1.0 - 0.6 * time);
            let overtone =
                |n: f32| (n * phase).sin() / (1.0 + ((n * pitch - VOWEL) / 220.0).powi(2));
            let voice: f32 = (1..9_u8).map(f32::from).map(overtone).sum();
            (0.07 * voice + 0.02 * hiss(time)) * (TAU / 2.0 * time / 0.16).sin()
        });
    }

    /// Noise that swells, brightens and dies away.
    fn breath(&mut self, seconds: f32, loudness: f32) {
        let mut smoothed = 0.0;
        self.mix(0.0, seconds, |time| {
            let swell = (TAU / 2.0 * time / seconds).sin().powi(2);
            smoothed += (hiss(time) - smoothed) * (0.02 + 0.2 * swell);
            loudness * smoothed * swell
        });
    }
}

fn hiss(time: f32) -> f32 {
    2.0 * noise((time * SAMPLES_A_SECOND) as u32) - 1.0
}

#[cfg(test)]
mod tests {
    use super::Cue::*;
    use super::*;

    #[test]
    fn every_cue_can_be_heard_and_neither_clips_nor_clicks() {
        for cue in [
            Dice, Step, Steps, Bump, Swap, Seal, Rune, Illusion, Snare, NearMiss, Key, YourTurn,
            Win, Loss, Damned,
        ] {
            let samples = render(cue);
            let peak = samples
                .iter()
                .fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.1..1.0).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(
                samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01,
                "{cue:?}"
            );
        }
    }
}
