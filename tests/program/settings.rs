//! Every setting's description, followed through the flags, the stored files and the shared
//! command; and the presets.

use std::collections::BTreeSet;

use clap::Parser;
use devils_labyrinth::cli::{RuleFlags, SeatList};
use devils_labyrinth::store::new_save;
use rules::{Game, MazeSource, Order, Recipe, Role, Rules, Seats, Seed};
use serde::Serialize;
use table::host::Snapshot;
use table::protocol::{Occupant, Player};
use table::setup::Setup;
use table::setup::presets::Preset;
use table::setup::settings::{Configurable, FormControl, Scope, Setting};
use table::stored::{LastSetup, Save};

#[derive(Parser)]
struct Play {
    #[arg(long, value_parser = SeatList::local)]
    seats: SeatList,
    #[command(flatten)]
    rules: RuleFlags,
}

fn parse(command: &str) -> (Setup, Seed) {
    let words = shlex::split(command.strip_prefix("devils-labyrinth ").unwrap());
    let play = Play::try_parse_from(words.unwrap()).unwrap();
    let setup = play.rules.setup(&play.seats).unwrap();
    (setup, play.rules.seed.unwrap())
}

fn with_flags(flags: &str) -> (Setup, Seed) {
    parse(&format!(
        "devils-labyrinth play --seats human,devil=40,85 {flags} --seed s"
    ))
}

fn recipe(setup: &Setup) -> Recipe {
    match &setup.maze {
        MazeSource::Generated(recipe) => recipe.clone(),
        MazeSource::Drawn(_) => panic!("the maze is drawn"),
    }
}

/// Values other than its default: each word, the ends of its range, or some text that it takes.
fn samples<T: Configurable>(setting: &Setting<T>) -> Vec<String> {
    let mut of = T::defaults();
    let value = (setting.field)(&mut of);
    let mut texts: Vec<String> = value.words().iter().map(|&word| word.into()).collect();
    if let Some((_, range)) = value.number() {
        for end in [*range.start(), *range.end()] {
            value.set_number(end);
            texts.extend(value.text());
        }
    }
    for text in ["5x7", "2,12", "1.25", "77"] {
        if value.read(text).is_ok() {
            texts.extend(value.text());
        }
    }
    texts.retain(|text| Some(text) != setting.default_text().as_ref());
    assert!(!texts.is_empty(), "--{} needs a sample", setting.name);
    texts
}

/// A set-up for each sample of each setting, made by the flags, with those flags.
fn setups<T: Configurable>(part: fn(&Setup) -> T) -> Vec<(String, Setup)> {
    let mut setups = Vec::new();
    for setting in T::ALL {
        for text in samples(setting) {
            let mut flags = format!("--{} {text}", setting.name);
            if let Scope::Only(style) = setting.scope {
                flags += &format!(" --style {style}");
            }
            let (setup, _) = with_flags(&flags);
            assert_eq!(setting.text(&part(&setup)), Some(text), "{flags}");
            setups.push((flags, setup));
        }
    }
    setups
}

fn every_setup() -> Vec<(String, Setup)> {
    [setups(recipe), setups(|setup| setup.rules.clone())].concat()
}

#[test]
fn the_flags_and_the_shared_command_keep_every_setting() {
    for (flags, setup) in every_setup() {
        let shared = setup.command(&Seed::from("s")).unwrap();
        assert_eq!(parse(&shared).0, setup, "{flags} became {shared}");
    }
}

#[test]
fn the_save_keeps_every_setting() {
    for (flags, setup) in every_setup() {
        let save = new_save(Snapshot::new(setup.clone(), None, None), None);
        let opened = Save::from_bytes(&save.to_bytes()).unwrap();
        assert_eq!(opened.table.setup, setup, "the save loses {flags}");
    }
}

#[test]
fn the_last_setup_keeps_every_setting() {
    for (flags, setup) in every_setup() {
        let screen_options = Default::default();
        let last = LastSetup {
            setup,
            screen_options,
        };
        let opened: LastSetup = toml::from_str(&toml::to_string(&last).unwrap()).unwrap();
        assert_eq!(opened, last, "the last set-up loses {flags}");
    }
}

/// The fields of `T` that no setting changes. Each setting must change one, and its own.
fn undescribed<T: Configurable + Serialize>() -> Vec<String> {
    let fields = |of: &T| serde_json::json!(of).as_object().unwrap().clone();
    let defaults = fields(&T::defaults());
    let mut left: BTreeSet<_> = defaults.keys().cloned().collect();
    for setting in T::ALL {
        let mut of = T::defaults();
        (setting.field)(&mut of).read(&samples(setting)[0]).unwrap();
        let mut after = fields(&of).into_iter();
        let (field, _) = after
            .find(|(field, value)| defaults[field] != *value)
            .unwrap();
        assert!(left.remove(&field), "{field} is described twice");
    }
    left.into_iter().collect()
}

#[test]
fn every_field_has_one_description() {
    assert_eq!(undescribed::<Rules>(), ["seats"]);
    assert_eq!(undescribed::<Recipe>(), [""; 0]);
}

fn check_description<T: Configurable>(setting: &Setting<T>) {
    let (name, mut of) = (setting.name, T::defaults());
    assert_ne!(setting.label().text(), setting.hint().text(), "--{name}");
    let value = (setting.field)(&mut of);
    match setting.control {
        FormControl::Choice(words) | FormControl::Switch(words) => {
            let offered: BTreeSet<_> = words.iter().collect();
            let labels = words.iter().map(|word| setting.choice(word).text());
            assert_eq!(BTreeSet::from_iter(labels).len(), words.len(), "--{name}");
            assert_eq!(offered, value.words().iter().collect(), "--{name}");
            let switch = matches!(setting.control, FormControl::Switch(_));
            assert_eq!(switch, value.words() == ["on", "off"], "--{name}");
        }
        FormControl::Stepper | FormControl::Dial | FormControl::Percent => {
            let (_, range) = value.number().expect(name);
            for (word, end) in [("from", range.start()), ("", range.end())] {
                value.set_number(*end);
                let stated = format!("{word} {}", value.text().unwrap());
                assert!(setting.help.contains(&stated), "--{name} lacks '{stated}'");
            }
        }
        // The form has code of its own for each of these.
        FormControl::Size => assert_eq!(name, "size"),
        FormControl::Pace => assert_eq!(name, "devil-pace"),
        FormControl::Die => assert_eq!(name, "die"),
        FormControl::RoundLimit => assert_eq!(name, "round-limit"),
    }
}

#[test]
fn each_control_and_help_suits_its_type() {
    Recipe::ALL.iter().for_each(check_description);
    Rules::ALL.iter().for_each(check_description);
    let has_card = |setting: &Setting<Rules>| matches!(setting.scope, Scope::Any | Scope::Devil);
    assert!(Rules::ALL.iter().all(has_card));
}

#[test]
fn the_shared_command_names_only_what_is_unusual() {
    let typed = "--round-limit 7 --devil-pace 2 --illusions 0 --swaps 1 --walls 0.5 --style caves \
                 --lanterns 1";
    let (setup, seed) = with_flags(typed);
    assert_eq!(
        setup.command(&seed).unwrap(),
        "devils-labyrinth play --seats human,devil=40,85 --lanterns 1,0,0 --style caves --rock 0.3 \
         --illusions 0 --devil-pace 2 --round-limit 7 --seed s"
    );
}

#[cfg(unix)]
#[test]
fn the_shared_command_spells_out_control_characters() {
    let shared = with_flags("")
        .0
        .command(&Seed::from("a\u{1b}[2J'\nb"))
        .unwrap();
    assert!(
        shared.ends_with(r"--seed $'a\033\1332J\047\012b'"),
        "{shared}"
    );
}

#[test]
fn words_are_understood_in_any_case_and_either_spelling() {
    let setup = |flags| parse(&format!("devils-labyrinth play --seed s {flags}")).0;
    assert_eq!(
        setup(
            "--seats Human,Devil=40 --style Caves --difficulty HARD --exit center --swap-devil On"
        ),
        setup(
            "--seats human,devil=40 --style caves --difficulty hard --exit centre --swap-devil on"
        )
    );
}

#[test]
fn the_shared_command_deals_the_same_maze_and_dice() {
    let presets = Preset::all().iter().map(|p| format!("--preset {}", p.id));
    let others = [
        "",
        "--size 7x12 --walls 0.45 --corner-rule off --doors 2 --exit far --difficulty hard",
        "--style caves --size 14x14 --rock 0.2 --exit centre --difficulty easy --die 1,1,9",
        "--style corridors --swaps 3 --swap-range any --swap-devil on --bump restart",
        "--devil-pace 2.35 --illusions 0 --round-limit 7 --handicaps -2,0,3 --lanterns 0,0,1",
    ];
    let seeds = ["0123456789abcdef0123456789abcdef", "'-it'\\''s $HOME, Zoë'"];
    for (flags, seed) in presets
        .chain(others.map(String::from))
        .zip(seeds.iter().cycle())
    {
        let typed =
            format!("devils-labyrinth play --seats human,devil=40,85 {flags} --seed {seed}");
        let (setup, seed) = parse(&typed);
        let shared = setup.command(&seed).unwrap();
        let [first, again] = [(setup, seed), parse(&shared)].map(|(setup, seed)| {
            let maze = ai::choose_maze(&setup.maze, &seed).maze;
            let mut game = Game::new(setup.rules.clone(), maze, seed);
            for _ in 0..5 {
                game.resolve(vec![Order::stand(); 3]).unwrap();
            }
            (game.maze().clone(), game.public().clone())
        });
        assert!(first == again, "{typed} became {shared}");
    }
}

fn table(seats: usize, preset: &Preset) -> Setup {
    let mut setup = Setup::new(vec![Player::new(Occupant::Person); seats], None).unwrap();
    let devil = preset.devil_at(&setup);
    preset.apply(&mut setup, devil);
    setup
}

#[test]
fn each_preset_is_found_by_either_name_and_fits_every_table() {
    assert_eq!(Preset::all().len(), 11);
    for preset in Preset::all() {
        assert_eq!(Preset::named(&preset.id), Some(preset));
        assert_eq!(Preset::named(preset.name().text()), Some(preset));
        assert!(preset.blurb().text().contains("rounds"), "{}", preset.id);
        let settings = &preset.settings;
        let known = settings.given::<Recipe>().count() + settings.given::<Rules>().count();
        assert_eq!(known, settings.0.len(), "{} misnames a setting", preset.id);
        assert_eq!(table(1, preset).rules.seats.devil(), None);
        for seats in 2..=Seats::MOST_SEATS {
            let setup = table(seats, preset);
            assert_eq!(setup.rules.seats.devil().is_some(), preset.has_devil());
            assert_eq!(Preset::of(&setup), Some(preset));
        }
    }
}

#[test]
fn one_preset_leaves_nothing_behind_for_the_next() {
    for (before, after) in Preset::all().iter().zip(Preset::all().iter().rev()) {
        let mut setup = table(3, before);
        let devil = after.devil_at(&setup);
        after.apply(&mut setup, devil);
        assert_eq!(setup, table(3, after));
    }
}

#[test]
fn family_has_lanterns_and_a_devil_who_keeps_up_with_the_table() {
    let family = Preset::named("family").unwrap();
    let (two, six) = (table(2, family), table(6, family));
    assert!(family.open_table && two.rules.swaps.get() == 0);
    assert!(matches!(
        two.rules.seats.roles(),
        [Role::Mortal { lantern: true, .. }, Role::Devil]
    ));
    assert!(two.rules.pace() < six.rules.pace());
}
