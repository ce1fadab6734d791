//! Mazes on disk.

use std::path::Path;

use anyhow::{Result, anyhow};
use rules::{Maze, NotedMaze};
use table::say;
use table::words::fault;

use crate::store::disk::{self, Readers};

/// Never reads more than a maze can take, so a huge or endless file is refused at once.
pub fn read(path: &Path) -> Result<NotedMaze> {
    let name = path.display().to_string();
    let bytes = disk::read_bounded(path, Maze::MOST_TEXT)
        .map_err(|why| anyhow!(say!("store-maze-unread", name, why = fault(&why))))?;
    Maze::read(bytes).map_err(|why| anyhow!(say!("store-maze-unusable", name, why = fault(&why))))
}

/// Replaces the file in one step, so that a crash leaves the old maze or the new.
pub fn write(path: &Path, maze: &Maze) -> Result<()> {
    let name = path.display().to_string();
    disk::replace(path, maze.to_string().as_bytes(), Readers::Anyone)
        .map_err(|why| anyhow!(say!("store-maze-unwritten", name, why = fault(&why))))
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
        assert!(refusal.starts_with("cannot write") && refusal.contains("mazes: "));
        let files = |folder: &Path| fs::read_dir(folder).unwrap().count();
        assert_eq!([files(home.path()), files(&folder)], [1, 1]);
    }
}
