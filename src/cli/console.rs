//! What the standard library cannot tell about a terminal: its size, and whether it obeys
//! escape codes.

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

    /// The size of the terminal on stdout. `stty size` prints it as `24 80`.
    /// `stty` measures the terminal on its own stdin, so it is given our stdout there.
    pub fn size() -> Option<Size> {
        let reply = Command::new("stty").arg("size").stdin(io::stdout()).output().ok()?;
        let text = str::from_utf8(&reply.stdout).ok()?;
        let (rows, cols) = text.trim().split_once(' ')?;
        Some(Size { rows: rows.parse().ok()?, cols: cols.parse().ok()? })
    }
}

#[cfg(windows)]
mod platform {
    use crate::grid::Size;
    use std::io::{self, IsTerminal};
    use std::os::windows::io::{AsHandle, BorrowedHandle};

    // A console obeys escape codes if its mode has both of these bits.
    const ENABLE_PROCESSED_OUTPUT: u32 = 1;
    const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 4;

    /// Windows's `CONSOLE_SCREEN_BUFFER_INFO`, which is eleven 16-bit numbers.
    #[derive(Default)]
    #[repr(C)]
    struct BufferInfo {
        _size_cursor_and_colours: [i16; 5],
        window_left: i16,
        window_top: i16,
        window_right: i16,
        window_bottom: i16,
        _largest_window: [i16; 2],
    }

    // SAFETY: each takes a live handle, and writes only through a reference of the right size.
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn GetConsoleMode(console: BorrowedHandle<'_>, mode: &mut u32) -> i32;
        safe fn SetConsoleMode(console: BorrowedHandle<'_>, mode: u32) -> i32;
        safe fn GetConsoleScreenBufferInfo(console: BorrowedHandle, info: &mut BufferInfo) -> i32;
    }

    /// A Windows console obeys escape codes only once they are switched on, which this does.
    /// Any other terminal, such as Git Bash's, always obeys them.
    pub fn obeys_escapes(stream: &(impl IsTerminal + AsHandle)) -> bool {
        let mut mode = 0;
        let is_console = GetConsoleMode(stream.as_handle(), &mut mode) != 0;
        if !is_console {
            return stream.is_terminal();
        }
        mode |= ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
        SetConsoleMode(stream.as_handle(), mode) != 0
    }

    /// The size of the window on stdout, and not of the buffer that scrolls behind it.
    pub fn size() -> Option<Size> {
        let mut info = BufferInfo::default();
        let is_console = GetConsoleScreenBufferInfo(io::stdout().as_handle(), &mut info) != 0;
        if !is_console {
            return None;
        }
        // The window includes both its first and its last row, and likewise its columns.
        let rows = usize::from(info.window_top.abs_diff(info.window_bottom)) + 1;
        let cols = usize::from(info.window_left.abs_diff(info.window_right)) + 1;
        Some(Size { rows, cols })
    }
}
