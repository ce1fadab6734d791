//! Mazes on disk.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result};
use rules::{Maze, NotedMaze};

/// Never reads more than a maze can take, so a huge or endless file is refused at once.
pub fn read(path: &Path) -> Result<NotedMaze> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| {
            file.take(Maze::MOST_TEXT as u64 + 1)
                .read_to_end(&mut bytes)
        })
        .with_context(|| format!("cannot read {}", path.display()))?;
    Maze::read(bytes).with_context(|| format!("cannot use {}", path.display()))
}

/// Replaces the file in one step, so that a crash leaves the old maze or the new.
pub fn write(path: &Path, maze: &Maze) -> Result<()> {
    let draft = path.with_added_extension("new");
    let write = || -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::create(&draft)?;
        file.write_all(maze.to_string().as_bytes())?;
        file.sync_all()?;
        drop(file);
        fs::rename(&draft, path)
    };
    write()
        .inspect_err(|_| drop(fs::remove_file(&draft)))
        .with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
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
