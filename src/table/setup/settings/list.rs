//! The description of every setting, in the order of `--help`.

use rules::{
    Bump, Die, Difficulty, Doors, ExitPlacement, Illusions, Pace, Recipe, RockShare, RoundLimit,
    Rules, RuneChance, Seats, Size, Style, SwapRange, SwapTokens, WallChance,
};

use super::value::values;
use super::{Control, Scope, Setting, Settings};

values!(words: Style, Difficulty, ExitPlacement, SwapRange, Bump);
values!(numbers: WallChance, RockShare, Doors, SwapTokens, Illusions, RuneChance);
values!(text: Size, Die, Pace, RoundLimit);

impl Settings for Recipe {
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
            label: "Size",
            hint: "In cells",
            control: Control::Size,
        },
        Setting {
            name: "style",
            value_name: "STYLE",
            help: "How the maze is generated",
            field: |recipe| &mut recipe.style,
            scope: Scope::Any,
            row: 1,
            label: "Style",
            hint: "Strewn walls, winding passages, or open ground round rock",
            control: Control::Choice(&[
                ("scatter", "Scatter"),
                ("corridors", "Corridors"),
                ("caves", "Caves"),
            ]),
        },
        Setting {
            name: "walls",
            value_name: "CHANCE",
            help: "For scatter: the chance that an edge begins as a wall, from 0 to 1",
            field: |recipe| &mut recipe.walls,
            scope: Scope::Only(Style::Scatter),
            row: 3,
            label: "Walls",
            hint: "The chance that an edge begins as a wall",
            control: Control::Percent,
        },
        Setting {
            name: "corner-rule",
            value_name: "SWITCH",
            help: "For scatter: give every bare corner a wall",
            field: |recipe| &mut recipe.close_corners,
            scope: Scope::Only(Style::Scatter),
            row: 4,
            label: "Corner rule",
            hint: "Every inner corner touches at least one wall",
            control: Control::Switch(&[("on", "On"), ("off", "Off")]),
        },
        Setting {
            name: "rock",
            value_name: "SHARE",
            help: "For caves: the share of rock, from 0.1 to 0.45",
            field: |recipe| &mut recipe.rock,
            scope: Scope::Only(Style::Caves),
            row: 5,
            label: "Rock",
            hint: "The share of cells that begin as rock",
            control: Control::Percent,
        },
        Setting {
            name: "doors",
            value_name: "N",
            help: "Visible shortcuts, from 0 to 12; the first is locked",
            field: |recipe| &mut recipe.doors,
            scope: Scope::NotOfferedIn(Style::Caves),
            row: 6,
            label: "Doors",
            hint: "Visible shortcuts. The first is locked, and needs the key",
            control: Control::Dial,
        },
        Setting {
            name: "difficulty",
            value_name: "LEVEL",
            help: "Choose among several mazes by how long they take \
                   [default: any, or normal with --preset]",
            field: |recipe| &mut recipe.difficulty,
            scope: Scope::Any,
            row: 8,
            label: "Difficulty",
            hint: "Several mazes are made and timed by a bot, and one is picked",
            control: Control::Choice(&[
                ("easy", "Easy"),
                ("normal", "Normal"),
                ("hard", "Hard"),
                ("any", "Any"),
            ]),
        },
        Setting {
            name: "exit",
            value_name: "PLACE",
            help: "Where the exit lies",
            field: |recipe| &mut recipe.exit,
            scope: Scope::Any,
            row: 7,
            label: "Gate",
            hint: "Where the exit lies",
            control: Control::Choice(&[
                ("usual", "Far end"),
                ("centre", "Centre"),
                ("far", "Random"),
            ]),
        },
    ];
}

impl Settings for Rules {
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
            label: "Die",
            hint: "The faces, each from 1 to 12. A single face takes the luck out",
            control: Control::Die,
        },
        Setting {
            name: "swaps",
            value_name: "N",
            help: "Swap tokens for each seat, from 0 to 3",
            field: |rules| &mut rules.swaps,
            scope: Scope::Any,
            row: 4,
            label: "Swaps",
            hint: "Each trades places with a rival, once",
            control: Control::Stepper,
        },
        Setting {
            name: "swap-range",
            value_name: "RANGE",
            help: "How far a swap reaches",
            field: |rules| &mut rules.swap_range,
            scope: Scope::Any,
            row: 5,
            label: "Swap range",
            hint: "How far away a swap’s target may be",
            control: Control::Choice(&[("roll", "Your roll"), ("any", "Anywhere")]),
        },
        Setting {
            name: "swap-devil",
            value_name: "SWITCH",
            help: "Let mortals name the Devil in a swap",
            field: |rules| &mut rules.swap_devil,
            scope: Scope::Devil,
            row: 4,
            label: "Swap with him",
            hint: "Whether a mortal may name the Devil in a swap",
            control: Control::Switch(&[("off", "Never"), ("on", "Allowed")]),
        },
        Setting {
            name: "bump",
            value_name: "RULE",
            help: "After a bump, stay there or go back to the start",
            field: |rules| &mut rules.bump,
            scope: Scope::Any,
            row: 6,
            label: "After a bump",
            hint: "Where a pawn goes when it hits a wall",
            control: Control::Choice(&[("stop", "Stay there"), ("restart", "Back to start")]),
        },
        Setting {
            name: "devil-pace",
            value_name: "PACE",
            help: "The Devil's steps a round, from 0.1 to 6 [default: by the number of mortals]",
            field: |rules| &mut rules.devil_pace,
            scope: Scope::Devil,
            row: 1,
            label: "Pace",
            hint: "His steps a round, on average",
            control: Control::Pace,
        },
        Setting {
            name: "illusions",
            value_name: "N",
            help: "The Devil's illusions for the game, from 0 to 9",
            field: |rules| &mut rules.illusions,
            scope: Scope::Devil,
            row: 2,
            label: "Illusions",
            hint: "Each is a false wall for one round",
            control: Control::Stepper,
        },
        Setting {
            name: "round-limit",
            value_name: "N",
            help: "The last round, from 1 to 100000 \
                   [default: 5 a cell, or 20 with --bump restart]",
            field: |rules| &mut rules.round_limit,
            scope: Scope::Any,
            row: 7,
            label: "Round limit",
            hint: "After this round, the pawn nearest the gate wins",
            control: Control::RoundLimit,
        },
        Setting {
            name: "runes",
            value_name: "CHANCE",
            help: "The chance that a cell has a rune, which counts the walls beside it, from 0 to 1",
            field: |rules| &mut rules.runes,
            scope: Scope::Any,
            row: 1,
            label: "Runes",
            hint: "The chance that a cell has a rune, which counts the walls beside it",
            control: Control::Percent,
        },
        Setting {
            name: "rune-sight",
            value_name: "N",
            help: "How near a mortal must stand to wake a rune, from 0 to 8, or all",
            field: |rules| &mut rules.rune_sight,
            scope: Scope::Any,
            row: 2,
            label: "Rune sight",
            hint: "How many steps from a mortal a rune wakes, walls or no walls",
            control: Control::Stepper,
        },
        Setting {
            name: "illusion-rest",
            value_name: "SWITCH",
            help: "Forbid the Devil to cast in the round after he has cast",
            field: |rules| &mut rules.illusion_rest,
            scope: Scope::Devil,
            row: 3,
            label: "After casting",
            hint: "Whether he must rest for a round after each illusion",
            control: Control::Switch(&[("on", "He rests"), ("off", "No rest")]),
        },
        Setting {
            name: "team",
            value_name: "SWITCH",
            help: "Let every mortal win if one of them does",
            field: |rules| &mut rules.team,
            scope: Scope::Any,
            row: 8,
            label: "Mortals win",
            hint: "Whether every mortal wins if one of them does",
            control: Control::Switch(&[("off", "Alone"), ("on", "As a team")]),
        },
        Setting {
            name: "shared-map",
            value_name: "SWITCH",
            help: "Let the mortals learn each other's walks",
            field: |rules| &mut rules.shared_map,
            scope: Scope::Any,
            row: 9,
            label: "Mortals’ maps",
            hint: "Whether the mortals learn each other’s walks, wherever they sit",
            control: Control::Switch(&[("off", "Their own"), ("on", "Shared")]),
        },
    ];
}
