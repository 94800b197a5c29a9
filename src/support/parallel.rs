//! Two jobs at once, where the system allows a second thread.

use crate::support::system::Core;
use std::sync::Mutex;
use std::thread;

/// Runs both jobs: on two threads if that is `worth_it` and allowed, else one after the other.
pub fn both<A, B: Send, Job: FnOnce() -> B + Send>(
    worth_it: bool,
    first: impl FnOnce() -> A,
    second: Job,
) -> (A, B) {
    // The second job goes to whichever thread is free first, so if the system refuses a new
    // thread, this one simply runs both.
    let job = Mutex::new(Some(second));
    let result = Mutex::new(None);
    let try_second = || {
        let taken = job.lock().expect("no job panics").take();
        if let Some(job) = taken {
            *result.lock().expect("no job panics") = Some(job());
        }
    };
    let home = Core::current();
    let first_result = thread::scope(|scope| {
        let help = || {
            home.avoid();
            try_second();
        };
        if worth_it && thread::Builder::new().spawn_scoped(scope, help).is_ok() {
            // The helper needs a moment on this core to leave it.
            thread::yield_now();
        }
        let first_result = first();
        try_second();
        first_result
    });
    (first_result, result.into_inner().ok().flatten().expect("one of the threads ran the job"))
}
