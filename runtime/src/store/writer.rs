//! Writes in the background, so that no press waits for the disk, and warns once if it can't.

use super::disk;
use anyhow::Result;
use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};

type Work = Box<dyn FnOnce() -> Result<()> + Send>;
type Warn = Box<dyn Fn(String) + Send>;

enum Job {
    /// Work with a topic makes earlier work on that topic needless.
    Write(Option<String>, Work),
    Report(Sender<()>),
}

/// A handle to the thread that writes.
#[derive(Clone)]
pub struct Writer {
    jobs: Sender<Job>,
    warnings: Arc<Mutex<Warnings>>,
}

struct Warnings {
    given: HashSet<String>,
    warn: Warn,
}

fn warn_once(warnings: &Mutex<Warnings>, kind: &str, message: String) {
    let mut warnings = warnings.lock().unwrap_or_else(PoisonError::into_inner);
    if warnings.given.insert(kind.into()) {
        (warnings.warn)(message);
    }
}

impl Writer {
    /// A writer that holds the lock of `folder` while it works.
    pub fn start(folder: PathBuf, warn: impl Fn(String) + Send + 'static) -> Self {
        let (jobs, queue) = mpsc::channel();
        let warnings =
            Arc::new(Mutex::new(Warnings { given: HashSet::new(), warn: Box::new(warn) }));
        let writer = Self { jobs, warnings: warnings.clone() };
        std::thread::spawn(move || work(&folder, &queue, &warnings));
        writer
    }

    /// Does the work after all that was asked before it.
    pub fn then(&self, work: impl FnOnce() -> Result<()> + Send + 'static) {
        let _ = self.jobs.send(Job::Write(None, Box::new(work)));
    }

    /// As [`then`](Self::then), but it is skipped if later work on the topic is waiting.
    pub fn update(&self, topic: String, work: impl FnOnce() -> Result<()> + Send + 'static) {
        let _ = self.jobs.send(Job::Write(Some(topic), Box::new(work)));
    }

    /// Waits until all is written.
    pub fn finish(&self) {
        let (done, wait) = mpsc::channel();
        let _ = self.jobs.send(Job::Report(done));
        let _ = wait.recv();
    }

    /// Tells the user, unless they have been told this already.
    pub fn warn(&self, message: String) {
        warn_once(&self.warnings, &message.clone(), message);
    }
}

fn work(folder: &std::path::Path, queue: &Receiver<Job>, warnings: &Mutex<Warnings>) {
    while let Ok(first) = queue.recv() {
        let mut jobs: Vec<Job> = std::iter::once(first).chain(queue.try_iter()).collect();
        let mut topics = HashSet::new();
        jobs.reverse();
        jobs.retain(
            |job| !matches!(job, Job::Write(Some(topic), _) if !topics.insert(topic.clone())),
        );
        for job in jobs.into_iter().rev() {
            let result = match job {
                Job::Write(_, work) => disk::lock(folder).and_then(|_lock| work()),
                Job::Report(done) => done.send(()).or(Ok(())),
            };
            match result {
                // A full disk fails every file, and one warning says it all.
                Err(error) if error.is::<std::io::Error>() => {
                    warn_once(
                        warnings,
                        "",
                        format!("{error:#}; play goes on, but may not be kept"),
                    );
                }
                Err(error) => warn_once(warnings, &error.to_string(), format!("{error:#}")),
                Ok(()) => {}
            }
        }
    }
}
