//! A command and all that it starts, on Windows. Dropping it ends them.
//!
//! They all live in a job object, which ends its processes when its last handle closes: when we
//! drop it, and also when we die. The standard library has no job objects, hence the `unsafe`.

#![allow(unsafe_code)]

use std::os::windows::io::{AsHandle, BorrowedHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{fs, io};

const CREATE_SUSPENDED: u32 = 4;
const PROCESS_QUERY_LIMITED_INFORMATION: u32 = 0x1000;
// The kinds of information that can be asked of a job object, or set in it.
const ACCOUNTING: i32 = 1;
const PROCESS_ID_LIST: i32 = 3;
const EXTENDED_LIMITS: i32 = 9;
/// A crash then ends the process, and does not wait behind a dialog.
const DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const KILL_ON_JOB_CLOSE: u32 = 0x2000;
const NANOS_PER_TICK: u64 = 100;

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`, of which only the flags matter here.
#[repr(C)]
#[derive(Default)]
struct Limits {
    times: [i64; 2],
    flags: u32,
    working_set: [usize; 2],
    processes: u32,
    affinity: usize,
    classes: [u32; 2],
    counts: [u64; 6],
    memory: [usize; 4],
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`.
#[repr(C)]
#[derive(Default)]
struct Members {
    in_job: u32,
    listed: u32,
    ids: [usize; 32],
}

/// `JOBOBJECT_BASIC_ACCOUNTING_INFORMATION`.
#[repr(C)]
#[derive(Default)]
struct Accounts {
    ticks_in_program: u64,
    ticks_in_kernel: u64,
    others: [u64; 4],
}

/// `PROCESS_MEMORY_COUNTERS`.
#[repr(C)]
#[derive(Default)]
struct Counters {
    size_and_page_faults: [u32; 2],
    peak_working_set: usize,
    others: [usize; 7],
}

// SAFETY: a `safe` one takes only numbers and live handles. The others take pointers.
#[link(name = "kernel32")]
unsafe extern "system" {
    fn CreateJobObjectW(attributes: *const u8, name: *const u16) -> HandleOrNull;
    safe fn AssignProcessToJobObject(job: BorrowedHandle<'_>, process: BorrowedHandle<'_>) -> i32;
    safe fn OpenProcess(access: u32, inherit: i32, id: u32) -> HandleOrNull;
    fn SetInformationJobObject(
        job: BorrowedHandle<'_>,
        class: i32,
        limits: &Limits,
        length: u32,
    ) -> i32;
    fn QueryInformationJobObject(
        job: BorrowedHandle<'_>,
        class: i32,
        information: *mut u8,
        length: u32,
        written: Option<&mut u32>,
    ) -> i32;
    fn K32GetProcessMemoryInfo(
        process: BorrowedHandle<'_>,
        counters: &mut Counters,
        length: u32,
    ) -> i32;
}

// SAFETY: it takes only a live handle.
#[link(name = "ntdll")]
unsafe extern "system" {
    safe fn NtResumeProcess(process: BorrowedHandle<'_>) -> i32;
}

/// Removes a folder when it is dropped. The job objects see to stray processes.
pub struct Guard {
    folder: PathBuf,
}

impl Guard {
    pub fn of(folder: &Path) -> io::Result<Guard> {
        Ok(Guard { folder: folder.into() })
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.folder).ok();
    }
}

pub struct Process {
    child: Child,
    job: OwnedHandle,
    /// In bytes, of the largest process.
    pub peak_memory: u64,
    /// The processor time of them all.
    pub time: Duration,
}

impl Process {
    /// The size of the stack is written into a Windows program, so it cannot be chosen here.
    pub fn start(mut command: Command, _stack_bytes: u64, _: &Guard) -> io::Result<Process> {
        let job = new_job()?;
        let has_limits = set_limits(job.as_handle());
        // It starts out suspended, so that it can start nothing before it is in the job.
        let child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        let process = Process { child, job, peak_memory: 0, time: Duration::ZERO };
        if has_limits && process.join_job() && process.resume() {
            Ok(process)
        } else {
            Err(io::Error::other("it cannot be put in a job object"))
        }
    }

    /// Returns whether that worked.
    fn join_job(&self) -> bool {
        AssignProcessToJobObject(self.job.as_handle(), self.child.as_handle()) != 0
    }

    /// Returns whether that worked.
    fn resume(&self) -> bool {
        NtResumeProcess(self.child.as_handle()) >= 0
    }

    /// Brings `peak_memory` and `time` up to date, and returns the exit status if it has ended.
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let status = self.child.try_wait()?;
        let members = members_of(self.job.as_handle());
        self.time = time_of(self.job.as_handle());
        for &id in members.ids.iter().take(members.listed as usize) {
            let member = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32);
            if let Ok(member) = OwnedHandle::try_from(member) {
                self.peak_memory = self.peak_memory.max(peak_of(member.as_handle()));
            }
        }
        // Once the child has ended, the job no longer lists it.
        self.peak_memory = self.peak_memory.max(peak_of(self.child.as_handle()));
        Ok(status)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn new_job() -> io::Result<OwnedHandle> {
    // SAFETY: both pointers may be null, for default attributes and no name.
    let job = unsafe { CreateJobObjectW(std::ptr::null(), std::ptr::null()) };
    OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())
}

/// Returns whether that worked.
fn set_limits(job: BorrowedHandle<'_>) -> bool {
    let flags = KILL_ON_JOB_CLOSE | DIE_ON_UNHANDLED_EXCEPTION;
    let limits = Limits { flags, ..Limits::default() };
    let length = size_of::<Limits>() as u32;
    // SAFETY: the length is that of `limits`.
    let outcome = unsafe { SetInformationJobObject(job, EXTENDED_LIMITS, &limits, length) };
    outcome != 0
}

fn members_of(job: BorrowedHandle<'_>) -> Members {
    let mut members = Members::default();
    let length = size_of::<Members>() as u32;
    // SAFETY: the length is that of `members`.
    unsafe {
        QueryInformationJobObject(job, PROCESS_ID_LIST, (&raw mut members).cast(), length, None)
    };
    members
}

fn time_of(job: BorrowedHandle<'_>) -> Duration {
    let mut accounts = Accounts::default();
    let length = size_of::<Accounts>() as u32;
    // SAFETY: the length is that of `accounts`.
    unsafe { QueryInformationJobObject(job, ACCOUNTING, (&raw mut accounts).cast(), length, None) };
    let ticks = accounts.ticks_in_program + accounts.ticks_in_kernel;
    Duration::from_nanos(ticks * NANOS_PER_TICK)
}

fn peak_of(process: BorrowedHandle<'_>) -> u64 {
    let mut counters = Counters::default();
    // SAFETY: the length is that of `counters`.
    unsafe { K32GetProcessMemoryInfo(process, &mut counters, size_of::<Counters>() as u32) };
    counters.peak_working_set as u64
}
