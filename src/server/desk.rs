//! The one thread that uses the store. Requests that arrive together share a transaction, and so one wait for the
//! disk, and none is answered until that transaction is safe.

use std::collections::{HashMap, HashSet};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use tokio::sync::{oneshot, watch};

use super::refusal::{Answer, Turned};
use super::views::{Audience, TableView};
use crate::base::error::{Error, ErrorKind};
use crate::base::json;
use crate::base::message::message;
use crate::host::Host;
use crate::host::access::Refused;
use crate::system::store::{Database, Scope};

const QUEUE: usize = 16_384;
const BATCH: usize = 128;
/// How often to look for changes that other processes made.
const POLL: Duration = Duration::from_millis(50);
/// How often a quiet store may rest, and every watched table be read again.
const LULL: Duration = Duration::from_millis(500);

/// A table's latest view as JSON, once there is one.
pub(super) type News = Option<Arc<str>>;
type Watchers = Arc<Mutex<HashMap<String, watch::Sender<News>>>>;

/// Sends a job's answer, or the failure of the transaction that it was in.
type Reply = Box<dyn FnOnce(Option<&Error>) + Send>;
/// Does a job, given the store or the reason that it cannot be had. Returns whether it succeeded.
type Work = Box<dyn FnOnce(Result<Host<'_>, &Error>) -> (bool, Reply) + Send>;

struct Job {
    writes: bool,
    /// The table whose watchers should hear of it.
    table: Option<String>,
    work: Work,
}

#[derive(Clone)]
pub(super) struct Desk {
    jobs: SyncSender<Job>,
    watchers: Watchers,
}

fn lock(watchers: &Watchers) -> MutexGuard<'_, HashMap<String, watch::Sender<News>>> {
    watchers.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Desk {
    /// The thread ends once every `Desk` is dropped and the queue is empty.
    pub(super) fn open(store: Database, base: Arc<str>) -> (Self, JoinHandle<()>) {
        let (jobs, queue) = mpsc::sync_channel(QUEUE);
        let desk = Self { jobs, watchers: Watchers::default() };
        let watchers = desk.watchers.clone();
        (desk, std::thread::spawn(move || work(store, &queue, &watchers, &base)))
    }

    async fn submit<T: Send + 'static>(
        &self,
        writes: bool,
        table: Option<&str>,
        work: impl FnOnce(Host<'_>) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let (send, receive) = oneshot::channel();
        let work: Work = Box::new(move |host| {
            let answer = host.map_err(|error| error.clone().into()).and_then(work);
            let succeeded = answer.is_ok();
            (
                succeeded,
                Box::new(move |failure| drop(send.send(failure.map_or(answer, |error| Err(error.clone().into()))))),
            )
        });
        let job = Job { writes, table: table.map(str::to_owned), work };
        self.jobs.try_send(job).map_err(|_| Turned::ServerBusy)?;
        receive.await.map_err(|_| ErrorKind::System.error(message!("store-thread-stopped")))?
    }

    pub(super) async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(Host<'_>) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        self.submit(false, None, work).await
    }

    /// A refusal undoes whatever `work` had changed.
    pub(super) async fn write<T: Send + 'static>(
        &self,
        table: &str,
        work: impl FnOnce(Host<'_>) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        self.submit(true, Some(table), work).await
    }

    pub(super) async fn watch(&self, table: &str) -> Answer<watch::Receiver<News>> {
        let id = table.to_owned();
        self.read(move |host| Ok(host.table(&id).map(drop)?)).await?;
        let receiver =
            lock(&self.watchers).entry(table.to_owned()).or_insert_with(|| watch::channel(None).0).subscribe();
        if receiver.borrow().is_none() {
            self.submit(false, Some(table), |_| Ok(())).await?;
        }
        Ok(receiver)
    }
}

fn work(store: Database, queue: &Receiver<Job>, watchers: &Watchers, base: &str) {
    let mut polled = Instant::now();
    let mut swept = Instant::now();
    let mut is_stale = false;
    loop {
        let batch: Vec<Job> = match queue.recv_timeout(POLL) {
            Ok(first) => [first].into_iter().chain(queue.try_iter().take(BATCH)).collect(),
            Err(RecvTimeoutError::Timeout) => Vec::new(),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let is_quiet = batch.is_empty();
        let mut touched = run(&store, batch);
        if polled.elapsed() >= POLL {
            match store.outside_changes() {
                Ok(Scope::Tables(ids)) => touched.extend(ids),
                // Requests report a failure, and anything may change before the store is back.
                Ok(Scope::All) | Err(_) => is_stale = true,
            }
            polled = Instant::now();
        }
        if swept.elapsed() >= LULL {
            if is_quiet {
                // If it fails, the steps are still safe in the log.
                let _ = store.rest();
            }
            let mut watchers = lock(watchers);
            watchers.retain(|_, sender| !sender.is_closed());
            touched.extend(watchers.keys().filter(|_| is_stale).cloned());
            is_stale = false;
            swept = Instant::now();
        }
        touched.iter().for_each(|id| publish(store.read(), id, watchers, base));
    }
}

/// Runs and answers a batch. Returns the tables that it touched.
fn run(store: &Database, batch: Vec<Job>) -> HashSet<String> {
    let mut touched = HashSet::new();
    let mut attend = |job: Job, host: Result<Host<'_>, &Error>| {
        let (succeeded, reply) = (job.work)(host);
        touched.extend(job.table.filter(|_| succeeded));
        (succeeded, reply)
    };
    // Reads see only what is already safe, so they need not wait for this batch's writes.
    let (writes, reads): (Vec<Job>, Vec<Job>) = batch.into_iter().partition(|job| job.writes);
    for job in reads {
        let (_, reply) = attend(job, Ok(store.read()));
        reply(None);
    }
    if writes.is_empty() {
        return touched;
    }
    let scope = Scope::Tables(writes.iter().filter_map(|job| job.table.clone()).collect());
    let mut writes = writes.into_iter();
    let mut replies = Vec::new();
    let outcome = store.write_within(&scope, |host| {
        writes.by_ref().try_for_each(|job| {
            store.tentatively(|| {
                let (succeeded, reply) = attend(job, Ok(host));
                replies.push(reply);
                succeeded
            })
        })
    });
    if let Err(error) = &outcome {
        replies.extend(writes.map(|job| attend(job, Err(error)).1));
    }
    replies.into_iter().for_each(|reply| reply(outcome.as_ref().err()));
    touched
}

fn publish(host: Host<'_>, id: &str, watchers: &Watchers, base: &str) {
    let Some(sender) = lock(watchers).get(id).cloned() else { return };
    match host.table(id).and_then(|table| Ok(TableView::of(host, &table, base, Audience::Anybody)?)) {
        Ok(view) => {
            let news = Some(json::write(&view).into());
            sender.send_if_modified(|held| std::mem::replace(held, news) != *held);
        }
        // Ending the streams makes their clients ask again, and learn why.
        Err(Refused::Denied(_)) => drop(lock(watchers).remove(id)),
        // Every table is read again once the store is back.
        Err(Refused::Failed(_)) => {}
    }
}
