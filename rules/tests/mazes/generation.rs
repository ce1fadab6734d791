use super::*;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_recipe_gives_a_playable_maze(recipe in any_recipe(64), seed: u32) {
        let mut sketch = Sketch::new(recipe.size);
        let noted = recipe.generate_watched(&mut stream(seed), |step| sketch.apply(step));
        let (maze, board) = (&noted.maze, noted.maze.board());
        // This checks that the exit and the key are reached without the locked door.
        prop_assert_eq!(&Maze::try_from(Layout::from(maze.clone())), &Ok(maze.clone()));
        prop_assert_eq!(&Maze::read(maze.to_string()), &Ok(maze.clone().into()));

        let drawn = (&sketch.edges, sketch.start, sketch.exit, sketch.key);
        prop_assert_eq!(drawn, (maze.edges(), Some(board.start), Some(board.exits[0]), board.key));

        let placed = Doors::clamped((board.doors.len() + board.locked_doors.len()) as u8);
        let wanted = recipe.doors;
        let notice = (placed != wanted).then_some(Notice::FewerDoors { placed, wanted });
        prop_assert_eq!(&noted.notices, &Vec::from_iter(notice));
        prop_assert_eq!(board.locked_doors.len(), usize::from(placed.get().min(1)));
        prop_assert_eq!(board.key.is_some(), placed.get() > 0);

        let (area, open) = (recipe.size.area(), maze.distances_to_exit().reached().count());
        let ways = recipe.size.edge_count() - maze.walls().count() - usize::from(placed.get());
        match recipe.style {
            Style::Caves => prop_assert!(2 * open >= area && placed.get() == 0),
            Style::Corridors => prop_assert_eq!((open, ways), (area, area - 1)),
            _ => {
                prop_assert_eq!(open, area);
                prop_assert!(board.corner_rule || !recipe.close_corners || placed.get() > 0);
            }
        }
    }

    #[test]
    fn each_door_is_in_the_first_wall_with_the_longest_way_round(recipe in any_recipe(12), seed: u32) {
        let mut sketch = Sketch::new(recipe.size);
        recipe.generate_watched(&mut stream(seed), |step| {
            if let (Some(BuildStage::Doors), BuildStep::Edge(door, _)) = (sketch.stage, step) {
                assert_eq!(Some(door), longest_way_round(&sketch.edges));
            }
            sketch.apply(step);
        });
        let doors = sketch.edges.iter().filter(|(_, k)| !matches!(k, EdgeKind::Open | EdgeKind::Wall));
        if doors.count() < recipe.doors.get().into() {
            prop_assert_eq!(longest_way_round(&sketch.edges), None);
        }
    }
}

/// The door rule, the slow and obvious way.
fn longest_way_round(edges: &EdgeMap<EdgeKind>) -> Option<Edge> {
    let is_wall = |edge| edges[edge] == EdgeKind::Wall;
    let way_round = |wall: Edge| {
        let [one, other] = wall.cells();
        let steps = Distances::measure(edges.size(), &[one], |edge| !is_wall(edge)).of(other)?;
        Some((std::cmp::Reverse(steps), wall))
    };
    let walls = edges.size().edges().filter(|&edge| is_wall(edge));
    walls.filter_map(way_round).min().map(|(_, wall)| wall)
}

#[test]
fn caves_make_a_walker_go_round_their_rock() {
    let mut recipe = Recipe::default();
    recipe.style = Style::Caves;
    let caves = (0..200).map(|seed| recipe.generate(&mut stream(seed)));
    let bent = caves.filter(|cave| cave.shortest() > cave.start().manhattan(cave.exits()[0]));
    assert!(bent.count() > 190);
}

#[test]
fn a_seed_keeps_its_corridors_and_its_caves() {
    let drawn = [Style::Corridors, Style::Caves].map(|style| {
        let mut recipe = Recipe::default();
        recipe.size = Size::new(7, 4).unwrap();
        (recipe.style, recipe.doors) = (style, Doors::clamped(2));
        recipe.generate(&mut stream(1)).to_string()
    });
    assert_eq!(
        drawn.join("\n"),
        include_str!("golden.txt").replace('\r', "")
    );
}
