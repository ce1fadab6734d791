//! Troubles that desktops bring.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use crate::desktop::Window;
use devils_labyrinth::store::Home;

const ALONE: [&str; 7] = [
    "play",
    "--seats",
    "human",
    "--walls",
    "0",
    "--corner-rule",
    "off",
];

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_in_one_sentence() {
    let home = tempfile::tempdir().unwrap();
    for display in ["", "nonsense"] {
        let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_devils-labyrinth"));
        program
            .env("DISPLAY", display)
            .env("DEVILS_LABYRINTH_HOME", home.path());
        let output = program.output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (output.status.code(), said.lines().count()),
            (Some(1), 1),
            "{said}"
        );
        assert!(said.contains("there is no display"), "{said}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_arrows_enter_and_backspace_work_on_any_layout_and_the_terminal_stays_quiet() {
    let mut window = Window::open(&[]);
    for layout in ["fr", "ru"] {
        window.set_keyboard_layout(layout);
        window.restart(&ALONE);
        window.roll(1, "");
        window.keys(&["Right", "BackSpace", "Down", "Return"]);
        window.wait_for("A1 to A2");
        window.roll(2, "");
        assert_eq!(window.complaints(), "");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_spoilt_save_is_named_and_the_one_before_it_offered() {
    type Spoil = fn(String) -> String;
    let cases: [(Spoil, &str); 3] = [
        (|text| text[..text.len() / 2].into(), "cut short"),
        (|_| String::new(), "is empty"),
        (|text| text.replacen("save ", "save 9", 1), "newer version"),
    ];
    for (spoil, cause) in cases {
        let mut window = Window::open(&ALONE);
        for round in 1..=2 {
            window.roll(round, "");
            window.keys(&["Right", "Return"]);
        }
        window.roll(3, "");
        window.restart(&[]);
        let path = Home::at(window.home()).saves()[0].0.path().to_owned();
        let spoilt = spoil(fs::read_to_string(&path).unwrap());
        fs::write(&path, &spoilt).unwrap();

        window.click("Continue");
        window.wait_for(cause);
        window.keys(&["Return"]);
        window.roll(2, "");
        window.keys(&["Down", "Return"]);
        window.roll(3, "");
        let files = fs::read_dir(path.parent().unwrap()).unwrap();
        let mut contents = files.filter_map(|file| fs::read_to_string(file.ok()?.path()).ok());
        assert!(
            contents.any(|text| text == spoilt),
            "the file that {cause} was lost"
        );
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_can_be_left_and_another_begun_while_a_bot_thinks() {
    let mut window = Window::open(&["play", "--seats", "human,exec:sleep 30"]);
    window.roll(1, "");
    window.keys(&["Right", "Return"]);
    window.wait_for("Waiting for");
    for button in [
        "Menu",
        "Leave the game",
        "Yes, leave",
        "Play against AI",
        "Begin the race",
    ] {
        window.click(button);
    }
    window.roll(1, "");
    window.wait_for("Every move will be listed here.");
    for button in ["Menu", "Leave the game", "Yes, leave", "Quit"] {
        window.click(button);
    }
    assert!(window.has_exited_cleanly());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_lesson_that_was_finished_is_remembered() {
    let mut window = Window::open(&[]);
    window.click("The Descent");
    window.click("Begin");
    window.wait_for("You rolled 4");
    window.keys(&["Down", "Right", "Right", "Right", "Return"]);
    window.click("Next lesson");
    window.wait_for("The zeros alone will not do");
    window.restart(&[]);
    window.click("The Descent");
    window.click("Next lesson");
    window.wait_for("The zeros alone will not do");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn play_honours_its_sharing_flags_and_the_usual_names() {
    let mut window = Window::open(&[]);
    fs::write(window.home().join("settings.toml"), "names = [\"Zoë\"]").unwrap();
    for (flags, first_words) in [
        (["--sharing", "sofa"], "Zoë: type your steps blind"),
        (["--preset", "family"], "Zoë: You rolled"),
        (["--preset", "quick"], "Take the screen"),
    ] {
        window.restart(&[&["play", "--seats", "human,human"][..], &flags].concat());
        window.wait_for(first_words);
    }
}

/// The window's width and height in pixels.
fn size(window: &Window) -> String {
    window.shell("xdotool search --onlyvisible --name Labyrinth getwindowgeometry | sed -n 's/.*Geometry: //p'")
}

fn wait_for_size(window: &Window, pixels: &str) {
    window.wait(pixels, |_| (size(window) == pixels).then_some(()));
}

#[test]
#[ignore = "needs Xvfb, xdotool and xrdb"]
fn the_window_and_its_contents_follow_the_screens_scale() {
    let mut window = Window::open_on("2880x1800x24", &[]);
    let [x, y] = window.find("Quit", 0);
    window.shell("echo 'Xft.dpi: 192' | xrdb -nocpp");
    window.restart(&[]);
    wait_for_size(&window, "2560x1600");
    window.wait("Quit twice as far out", |_| {
        let [far_x, far_y] = window.find("Quit", 0);
        ((far_x - 2 * x).abs() <= 4 && (far_y - 2 * y).abs() <= 4).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn leaving_full_screen_gives_the_window_its_size_back() {
    let mut window = Window::open_on("1440x900x24", &[]);
    let _manager = window.spawn("openbox");
    fs::write(
        window.home().join("settings.toml"),
        "window.full_screen = true",
    )
    .unwrap();
    window.shell("timeout 60 sh -c 'until xdotool get_num_desktops; do sleep 0.1; done'");
    window.restart(&[]);
    wait_for_size(&window, "1440x900");
    window.wait("the title laid out anew", |_| {
        (window.find("Devil’s Labyrinth", 0)[0].abs_diff(720) <= 2).then_some(())
    });
    window.click("Settings");
    window.click("Off");
    wait_for_size(&window, "1280x800");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_window_out_of_focus_draws_at_most_twice_a_second() {
    let mut window = Window::open(&[]);
    let folder = window.home().to_str().unwrap().to_owned();
    let counting = [
        ("GALLIUM_HUD", "fps"),
        ("GALLIUM_HUD_PERIOD", "2"),
        ("GALLIUM_HUD_DUMP_DIR", &folder),
    ];
    window.restart_with(&counting, &ALONE);
    window.roll(1, "");
    window.shell("xdotool search --name Labyrinth windowfocus --sync windowunmap --sync");
    let rates = || fs::read_to_string(window.home().join("fps")).unwrap_or_default();
    sleep(Duration::from_secs(5));
    let earlier = rates().lines().count();
    let rate: f64 = window.wait("Mesa's count of the frames", |_| {
        rates().lines().nth(earlier + 1)?.parse().ok()
    });
    assert!(rate <= 2.0, "{}", rates());
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn sound_returns_after_its_server_restarts() {
    let mut window = Window::open(&[]);
    let socket = format!("unix:{}/sound", window.home().display());
    window.restart_with(&[("PULSE_SERVER", &socket)], &ALONE);
    window.roll(1, "");
    for _ in 0..2 {
        let _server = window.spawn(
            "env HOME=$PWD XDG_RUNTIME_DIR=$PWD/run pulseaudio -n --use-pid-file=no --disable-shm \
             --exit-idle-time=-1 -L module-null-sink \
             -L \"module-native-protocol-unix auth-anonymous=1 socket=$PWD/sound\"",
        );
        let ask = format!("HOME=$PWD PULSE_SERVER={socket}");
        window.shell(&format!(
            "{ask} timeout 60 sh -c 'until pactl info; do sleep 0.1; done'"
        ));
        let heard = tempfile::NamedTempFile::new().unwrap();
        let file = heard.path().display();
        let _ear = window.spawn(&format!(
            "env {ask} parec -d null.monitor --latency-msec 50 {file}"
        ));
        window.wait("a sound", |_| {
            window.keys(&["Right", "BackSpace"]);
            sleep(Duration::from_millis(500));
            fs::read(&heard)
                .unwrap()
                .into_iter()
                .find(|&byte| byte != 0)
        });
    }
}
