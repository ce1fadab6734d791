//! The description of every setting, in the order of `--help`.

use rules::{Recipe, Rules, Seats, Style};

use super::{Configurable, FormControl, Scope, Setting};

impl Configurable for Recipe {
    fn defaults() -> Self {
        Self::default()
    }

    const ALL: &[Setting<Self>] = &[
        Setting {
            name: "size",
            value_name: "WxH",
            help: "The board, from 3x3 to 64x64",
            field: |recipe| &mut recipe.size,
            scope: Scope::Any,
            row: 2,
            control: FormControl::Size,
        },
        Setting {
            name: "style",
            value_name: "STYLE",
            help: "How the maze is generated",
            field: |recipe| &mut recipe.style,
            scope: Scope::Any,
            row: 1,
            control: FormControl::Choice(&["scatter", "corridors", "caves"]),
        },
        Setting {
            name: "walls",
            value_name: "CHANCE",
            help: "For scatter: the chance that an edge begins as a wall, from 0 to 1",
            field: |recipe| &mut recipe.walls,
            scope: Scope::Only(Style::Scatter),
            row: 3,
            control: FormControl::Percent,
        },
        Setting {
            name: "corner-rule",
            value_name: "SWITCH",
            help: "For scatter: give every bare corner a wall",
            field: |recipe| &mut recipe.close_corners,
            scope: Scope::Only(Style::Scatter),
            row: 4,
            control: FormControl::Switch(&["on", "off"]),
        },
        Setting {
            name: "rock",
            value_name: "SHARE",
            help: "For caves: the share of rock, from 0.1 to 0.45",
            field: |recipe| &mut recipe.rock,
            scope: Scope::Only(Style::Caves),
            row: 5,
            control: FormControl::Percent,
        },
        Setting {
            name: "doors",
            value_name: "N",
            help: "Visible shortcuts, from 0 to 12; the first is locked",
            field: |recipe| &mut recipe.doors,
            scope: Scope::NotOfferedIn(Style::Caves),
            row: 6,
            control: FormControl::Dial,
        },
        Setting {
            name: "difficulty",
            value_name: "LEVEL",
            help: "Choose among several mazes by how long they take \
                   [default: any, or normal with --preset]",
            field: |recipe| &mut recipe.difficulty,
            scope: Scope::Any,
            row: 8,
            control: FormControl::Choice(&["easy", "normal", "hard", "any"]),
        },
        Setting {
            name: "exit",
            value_name: "PLACE",
            help: "Where the exit lies",
            field: |recipe| &mut recipe.exit,
            scope: Scope::Any,
            row: 7,
            control: FormControl::Choice(&["usual", "centre", "far"]),
        },
    ];
}

impl Configurable for Rules {
    fn defaults() -> Self {
        Self::new(Seats::mortals(1).expect("one mortal makes a table"))
    }

    const ALL: &[Setting<Self>] = &[
        Setting {
            name: "die",
            value_name: "FACES",
            help: "The die's faces, each from 1 to 12",
            field: |rules| &mut rules.die,
            scope: Scope::Any,
            row: 3,
            control: FormControl::Die,
        },
        Setting {
            name: "swaps",
            value_name: "N",
            help: "Swap tokens for each seat, from 0 to 3",
            field: |rules| &mut rules.swaps,
            scope: Scope::Any,
            row: 4,
            control: FormControl::Stepper,
        },
        Setting {
            name: "swap-range",
            value_name: "RANGE",
            help: "How far a swap reaches",
            field: |rules| &mut rules.swap_range,
            scope: Scope::Any,
            row: 5,
            control: FormControl::Choice(&["roll", "any"]),
        },
        Setting {
            name: "swap-devil",
            value_name: "SWITCH",
            help: "Let mortals name the Devil in a swap",
            field: |rules| &mut rules.swap_devil,
            scope: Scope::Devil,
            row: 4,
            control: FormControl::Switch(&["off", "on"]),
        },
        Setting {
            name: "bump",
            value_name: "RULE",
            help: "After a bump, stay there or go back to the start",
            field: |rules| &mut rules.bump,
            scope: Scope::Any,
            row: 6,
            control: FormControl::Choice(&["stop", "restart"]),
        },
        Setting {
            name: "devil-pace",
            value_name: "PACE",
            help: "The Devil's steps a round, from 0.1 to 6 [default: by the number of mortals]",
            field: |rules| &mut rules.devil_pace,
            scope: Scope::Devil,
            row: 1,
            control: FormControl::Pace,
        },
        Setting {
            name: "illusions",
            value_name: "N",
            help: "The Devil's illusions for the game, from 0 to 9",
            field: |rules| &mut rules.illusions,
            scope: Scope::Devil,
            row: 2,
            control: FormControl::Stepper,
        },
        Setting {
            name: "round-limit",
            value_name: "N",
            help: "The last round, from 1 to 100000 \
                   [default: 5 a cell, or 20 with --bump restart]",
            field: |rules| &mut rules.round_limit,
            scope: Scope::Any,
            row: 7,
            control: FormControl::RoundLimit,
        },
        Setting {
            name: "runes",
            value_name: "CHANCE",
            help: "The chance that a cell has a rune, which counts the walls beside it, from 0 to 1",
            field: |rules| &mut rules.runes,
            scope: Scope::Any,
            row: 1,
            control: FormControl::Percent,
        },
        Setting {
            name: "rune-sight",
            value_name: "N",
            help: "How near a mortal must stand to wake a rune, from 0 to 8, or all",
            field: |rules| &mut rules.rune_sight,
            scope: Scope::Any,
            row: 2,
            control: FormControl::Stepper,
        },
        Setting {
            name: "illusion-rest",
            value_name: "SWITCH",
            help: "Forbid the Devil to cast in the round after he has cast",
            field: |rules| &mut rules.illusion_rest,
            scope: Scope::Devil,
            row: 3,
            control: FormControl::Switch(&["on", "off"]),
        },
        Setting {
            name: "snare",
            value_name: "SWITCH",
            help: "Let the Devil snare the cell where he expects a mortal's walk to end",
            field: |rules| &mut rules.snare,
            scope: Scope::Devil,
            row: 5,
            control: FormControl::Switch(&["on", "off"]),
        },
        Setting {
            name: "sure-runes",
            value_name: "SWITCH",
            help: "Forbid illusions on edges that the awake runes prove open",
            field: |rules| &mut rules.sure_runes,
            scope: Scope::Devil,
            row: 6,
            control: FormControl::Switch(&["on", "off"]),
        },
        Setting {
            name: "team",
            value_name: "SWITCH",
            help: "Let every mortal win if one of them does",
            field: |rules| &mut rules.team,
            scope: Scope::Any,
            row: 8,
            control: FormControl::Switch(&["off", "on"]),
        },
        Setting {
            name: "shared-map",
            value_name: "SWITCH",
            help: "Let the mortals learn each other's walks",
            field: |rules| &mut rules.shared_map,
            scope: Scope::Any,
            row: 9,
            control: FormControl::Switch(&["off", "on"]),
        },
    ];
}
