//! A few threads for calls that block.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};

type Job = Box<dyn FnOnce() + Send>;

pub(super) struct Pool(Sender<Job>);

impl Pool {
    pub(super) fn new(threads: usize) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let queue = Arc::new(Mutex::new(queue));
        for _ in 0..threads {
            let queue = queue.clone();
            let next = move || queue.lock().ok()?.recv().ok();
            std::thread::spawn(move || std::iter::from_fn(next).for_each(|job| job()));
        }
        Self(jobs)
    }

    pub(super) fn run(&self, job: impl FnOnce() + Send + 'static) {
        self.0.send(Box::new(job)).expect("the threads last as long as the pool");
    }
}
