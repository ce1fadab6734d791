//! Other keyboards, the clipboard and other scripts, in the real window. They need Xvfb, xdotool,
//! setxkbmap, xclip and fonts for Chinese and Arabic: run them with `--ignored`.

use crate::desktop::Window;

const ALONE: [&str; 7] = [
    "play",
    "--seats",
    "human",
    "--walls",
    "0",
    "--corner-rule",
    "off",
];
/// X11's numbers for the keys where a US keyboard has these.
const W: &str = "25";
const A: &str = "38";
const S: &str = "39";
const D: &str = "40";
const V: &str = "55";

fn naming(layout: &str) -> Window {
    let window = Window::open(&[]);
    window.set_keyboard_layout(layout);
    window.click("Settings");
    window.click("Player 1");
    window
}

/// Plays a round with each key, from the top left corner and round a square.
fn walk_a_square(window: &Window, east_south_west_north: [&str; 4]) {
    let steps = ["A1 to B1", "B1 to B2", "B2 to A2", "A2 to A1"];
    for ((round, key), step) in (1..).zip(east_south_west_north).zip(steps) {
        window.roll(round, "");
        window.keys(&[key, "Return"]);
        window.wait_for(step);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn dead_keys_alt_gr_and_caps_lock_type_what_the_layout_says() {
    let window = naming("fr");
    window.keys(&["shift+25", "32", "shift+34", "26"]);
    window.find("Zoë", 0);
    window.keys(&["108+19", "66", "11", "66", "34", "24"]);
    window.find("Zoë@Éâ", 0);
    assert_eq!(window.complaints(), "");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn steps_go_by_the_places_of_the_keys_and_their_labels_by_the_layout() {
    let mut window = Window::open(&[]);
    for (layout, labels) in [("ru", "Ц Ф Ы В"), ("fr", "Z Q S D")] {
        window.restart(&ALONE);
        window.set_keyboard_layout(layout);
        walk_a_square(&window, [D, S, A, W]);
        window.restart(&[]);
        window.click("How to play");
        window.wait_for(&format!("Arrows, {labels}"));
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Xvfb and xdotool"]
fn labels_follow_a_switch_between_two_layouts() {
    let window = naming("us,ru");
    window.keys(&[D]);
    window.find("W", 0);
    window.switch_to_second_layout();
    window.find("Ц", 0);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_keypad_steps_with_num_lock_off_and_on() {
    let mut window = Window::open(&ALONE);
    let arrows = ["85", "88", "83", "80"];
    walk_a_square(&window, arrows);
    window.keys(&["Num_Lock"]);
    window.restart(&ALONE);
    walk_a_square(&window, arrows);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn both_ways_of_pasting_work_on_a_russian_keyboard_and_the_systems_fonts_stand_in() {
    let window = naming("ru");
    window.shell("printf '李عمر😈\\n' | xclip -selection clipboard >/dev/null 2>&1");
    window.keys(&[&format!("ctrl+{V}")]);
    window.find("李عمر😈", 0);
    window.keys(&[D, "shift+Insert"]);
    window.find("李عمر😈в李عمر😈", 0);
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn what_is_copied_is_offered_as_a_browser_asks_for_it() {
    let window = naming("us");
    window.type_text("Dima");
    window.keys(&["ctrl+a", "ctrl+x"]);
    let paste = |target| {
        window.shell(&format!(
            "xclip -selection clipboard -o -t {target} || true"
        ))
    };
    window.wait("the copy", |_| {
        (paste("UTF8_STRING") == "Dima").then_some(())
    });
    assert!(paste("TARGETS").contains("UTF8_STRING"));
}
