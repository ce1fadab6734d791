//! Mazes on disk.

use std::path::Path;

use anyhow::{Context, Result};
use rules::{Maze, NotedMaze};

use crate::store::disk::{self, Readers};

/// Never reads more than a maze can take, so a huge or endless file is refused at once.
pub fn read(path: &Path) -> Result<NotedMaze> {
    let bytes = disk::read_bounded(path, Maze::MOST_TEXT)
        .with_context(|| format!("cannot read {}", path.display()))?;
    Maze::read(bytes).with_context(|| format!("cannot use {}", path.display()))
}

/// Replaces the file in one step, so that a crash leaves the old maze or the new.
pub fn write(path: &Path, maze: &Maze) -> Result<()> {
    disk::replace(path, maze.to_string().as_bytes(), Readers::Anyone)
        .with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use rules::{Recipe, Seed};

    use super::*;

    fn maze(seed: &str) -> Maze {
        Recipe::default().generate(&mut Seed::from(seed).stream("maze"))
    }

    #[test]
    fn writing_makes_the_folder_replaces_the_maze_and_leaves_no_draft() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("mazes/crypt.txt");
        for maze in [maze("one"), maze("two")] {
            write(&path, &maze).unwrap();
            assert_eq!(read(&path).unwrap(), maze.into());
        }
        let folder = home.path().join("mazes");
        let refusal = write(&folder, &maze("one")).unwrap_err().to_string();
        assert!(refusal.starts_with("cannot write") && refusal.ends_with("mazes"));
        let files = |folder: &Path| fs::read_dir(folder).unwrap().count();
        assert_eq!([files(home.path()), files(&folder)], [1, 1]);
    }
}
