//! What the standard library cannot tell about a terminal: its size, and whether it obeys escape codes.

#![cfg_attr(windows, allow(unsafe_code))]

pub use platform::{obeys_escapes, size};

#[cfg(unix)]
mod platform {
    use crate::grid::Size;
    use std::io::{self, IsTerminal};
    use std::process::Command;

    pub fn obeys_escapes(stream: &impl IsTerminal) -> bool {
        stream.is_terminal()
    }

    /// Of the terminal on stdout.
    pub fn size() -> Option<Size> {
        let reply = Command::new("stty").arg("size").stdin(io::stdout()).output().ok()?;
        let (rows, cols) = str::from_utf8(&reply.stdout).ok()?.trim().split_once(' ')?;
        Some(Size { rows: rows.parse().ok()?, cols: cols.parse().ok()? })
    }
}

#[cfg(windows)]
mod platform {
    use crate::grid::Size;
    use std::io::{self, IsTerminal};
    use std::os::windows::io::{AsHandle, BorrowedHandle};

    /// `ENABLE_PROCESSED_OUTPUT` and `ENABLE_VIRTUAL_TERMINAL_PROCESSING`.
    const OBEY_ESCAPES: u32 = 1 | 4;

    // SAFETY: each takes a live handle, and writes only through a reference of the right size:
    // `CONSOLE_SCREEN_BUFFER_INFO` is eleven 16-bit numbers.
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn GetConsoleMode(console: BorrowedHandle<'_>, mode: &mut u32) -> i32;
        safe fn SetConsoleMode(console: BorrowedHandle<'_>, mode: u32) -> i32;
        safe fn GetConsoleScreenBufferInfo(console: BorrowedHandle, info: &mut [i16; 11]) -> i32;
    }

    /// A console must be asked to. A terminal that is no console, such as Git Bash's, always does.
    pub fn obeys_escapes(stream: &(impl IsTerminal + AsHandle)) -> bool {
        let mut mode = 0;
        if GetConsoleMode(stream.as_handle(), &mut mode) == 0 {
            return stream.is_terminal();
        }
        SetConsoleMode(stream.as_handle(), mode | OBEY_ESCAPES) != 0
    }

    /// Of the window on stdout, and not of the buffer that scrolls behind it.
    pub fn size() -> Option<Size> {
        let mut info = [0; 11];
        let is_console = GetConsoleScreenBufferInfo(io::stdout().as_handle(), &mut info) != 0;
        let [.., left, top, right, bottom, _, _] = info;
        let length = |first: i16, last| usize::from(first.abs_diff(last)) + 1;
        is_console.then(|| Size { rows: length(top, bottom), cols: length(left, right) })
    }
}
