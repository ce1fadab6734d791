//! Ends a program together with all that it started, however this process ends.

use std::io;
use std::process::{Child, Command};
use std::time::Duration;

/// How long a program has to exit by itself once its input is closed.
pub(super) const GRACE: Duration = Duration::from_secs(3);

/// A process group, which is killed when this is dropped.
///
/// Its leader is a shell that waits on a pipe from here. So the group also ends when this process
/// is killed, which no signal handler could promise.
#[cfg(unix)]
pub(super) struct Group(Child);

#[cfg(unix)]
impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let watch = format!("read -r now || sleep {}; kill -s KILL 0", GRACE.as_secs());
        let leader = Command::new("/bin/sh")
            .args(["-c", &watch])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        let group = Self(leader);
        let child = command.process_group(group.0.id().cast_signed()).spawn()?;
        Ok((group, child))
    }
}

#[cfg(unix)]
impl Drop for Group {
    fn drop(&mut self) {
        if let Some(mut pipe) = self.0.stdin.take() {
            let _ = io::Write::write_all(&mut pipe, b"\n");
        }
        let _ = self.0.wait();
    }
}

/// Elsewhere only the program itself is ended.
#[cfg(not(unix))]
pub(super) struct Group;

#[cfg(not(unix))]
impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
        Ok((Self, command.spawn()?))
    }
}
