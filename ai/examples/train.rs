//! Learns Foresight's instinct anew, and writes its weights. See docs/ai.md.

use std::error::Error;
use std::fs::{self, File};

const USAGE: &str = "usage: train EPOCHS FILE, with at least 2 epochs";

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let epochs = arguments.next().and_then(|t| t.to_str()?.parse().ok());
    let epochs = epochs.filter(|&epochs| epochs >= 2);
    let (epochs, file) = epochs.zip(arguments.next()).ok_or(USAGE)?;
    let unwritable = |fault| format!("cannot write {}: {fault}", file.display());

    // The file keeps its weights until the end, but a bad path should not cost an hour.
    (File::options().append(true).create(true).open(&file)).map_err(unwritable)?;
    let weights = devils_labyrinth_ai::training::train(epochs, |epoch, wins| {
        println!("Epoch {epoch}: won {:.1}% of its duels", 100.0 * wins);
    });
    Ok(fs::write(&file, weights).map_err(unwritable)?)
}
