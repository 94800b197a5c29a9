//! A thread pool for the runs of a program.
//!
//! A thread for each run would be simpler, but a quick C program takes only a millisecond, and
//! starting and ending a thread adds a tenth to that.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, Scope};

/// More runs at once than this would disturb each other's timing.
const MOST_THREADS: usize = 4;

type Task<'scope> = Box<dyn FnOnce() + Send + 'scope>;

/// Its threads end once it is dropped and their tasks are done.
pub struct Workers<'scope> {
    tasks: Sender<Task<'scope>>,
    /// It is 0 if there is only one core, or the system gives us no threads.
    pub count: usize,
}

impl<'scope> Workers<'scope> {
    pub fn start(scope: &'scope Scope<'scope, '_>) -> Workers<'scope> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let wanted = if cores == 1 { 0 } else { cores.min(MOST_THREADS) };
        let (tasks, waiting_tasks) = mpsc::channel();
        let waiting_tasks = Arc::new(Mutex::new(waiting_tasks));
        let mut count = 0;
        for _ in 0..wanted {
            let waiting_tasks = Arc::clone(&waiting_tasks);
            let work = move || {
                while let Some(task) = next_task(&waiting_tasks) {
                    task();
                }
            };
            if thread::Builder::new().spawn_scoped(scope, work).is_ok() {
                count += 1;
            }
        }
        Workers { tasks, count }
    }

    /// Has the next free thread do `work`. Its result will arrive on the channel that is returned.
    pub fn submit<T: Send + 'scope>(
        &self,
        work: impl FnOnce() -> T + Send + 'scope,
    ) -> Receiver<T> {
        let (sender, result) = mpsc::channel();
        let task = move || {
            // Nobody waits for the result if an earlier input has failed meanwhile.
            sender.send(work()).ok();
        };
        self.tasks.send(Box::new(task)).ok();
        result
    }
}

/// Waits for a task. `None` if no more will come.
fn next_task<'scope>(tasks: &Mutex<Receiver<Task<'scope>>>) -> Option<Task<'scope>> {
    tasks.lock().ok()?.recv().ok()
}
