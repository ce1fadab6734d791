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

/// A job object, which Windows kills once its one handle is closed, as it is when this process dies.
#[cfg(windows)]
pub(super) struct Group {
    _job: win32job::Job,
}

#[cfg(windows)]
impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
        use std::io::IsTerminal;
        use std::os::windows::{io::AsRawHandle, process::CommandExt};

        use win32job::{ExtendedLimitInfo, Job};
        use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

        // With no terminal to share, it would open one of its own.
        if !io::stderr().is_terminal() {
            command.creation_flags(CREATE_NO_WINDOW);
        }
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let child = command.spawn()?;
        // This fails for a program that has already exited, which its first turn will report.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok((Self { _job: job }, child))
    }
}
