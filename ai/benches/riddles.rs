//! How long riddles take to make, beside Simon Tatham's Loopy if Debian's `sgt-puzzles` is there.

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use devils_labyrinth_ai::riddle::{Code, Grade, Riddle};
use rules::{Seed, Size};

const COUNT: u32 = 30;

fn times(grade: Grade, side: u8) -> Vec<Duration> {
    let size = Size::new(side, side).expect("it is a board's size");
    let time = |number: u32| {
        let seed = Seed::from("bench").child(&number.to_string());
        let code = Code::new(grade, size, &seed).expect("it is a riddle's size");
        let began = Instant::now();
        black_box(Riddle::new(code));
        began.elapsed()
    };
    (0..COUNT).map(time).collect()
}

fn loopy() -> Option<Duration> {
    let began = Instant::now();
    let arguments = ["--generate", &COUNT.to_string(), "9x9t0dh"];
    let output = Command::new("/usr/games/sgt-loopy")
        .args(arguments)
        .output()
        .ok()?;
    output.status.success().then(|| began.elapsed())
}

fn main() {
    for grade in Grade::ALL {
        for side in Code::SIDES {
            let times = times(grade, side);
            let mean = times.iter().sum::<Duration>() / COUNT;
            let slowest = times.into_iter().max().unwrap_or_default();
            println!("{grade:6} {side:2}x{side:<2}  mean {mean:>8.1?}  slowest {slowest:>8.1?}");
        }
    }
    let ours: Duration = times(Grade::Hard, 9).iter().sum();
    match loopy() {
        Some(theirs) => {
            let ratio = ours.div_duration_f64(theirs);
            println!("{COUNT} hard 9x9: {ours:.2?}, Loopy {theirs:.2?}, ratio {ratio:.2}");
        }
        None => println!("{COUNT} hard 9x9: {ours:.2?}; install sgt-puzzles to compare with Loopy"),
    }
}
