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
    let second = SharedJob::new(second);
    let home = Core::current();
    let first_result = thread::scope(|scope| {
        if worth_it {
            let new_thread = thread::Builder::new().spawn_scoped(scope, || {
                home.avoid();
                second.run_unless_taken();
            });
            if new_thread.is_ok() {
                // The new thread needs a moment on this core to leave it.
                thread::yield_now();
            }
        }
        let first_result = first();
        second.run_unless_taken();
        first_result
    });
    (first_result, second.into_result())
}

/// A job that is run once, by the first thread that takes it.
struct SharedJob<Job, Output> {
    job: Mutex<Option<Job>>,
    result: Mutex<Option<Output>>,
}

impl<Job: FnOnce() -> Output, Output> SharedJob<Job, Output> {
    fn new(job: Job) -> Self {
        SharedJob { job: Mutex::new(Some(job)), result: Mutex::new(None) }
    }

    fn run_unless_taken(&self) {
        let job = self.job.lock().expect("no job panics").take();
        if let Some(job) = job {
            let result = job();
            *self.result.lock().expect("no job panics") = Some(result);
        }
    }

    fn into_result(self) -> Output {
        let result = self.result.into_inner().expect("no job panics");
        result.expect("one of the threads ran the job")
    }
}
