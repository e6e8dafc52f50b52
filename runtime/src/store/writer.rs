//! Writes in the background, so that no press waits for the disk, and warns once if it can't.

use super::files::Files;
use anyhow::Result;
use std::collections::{HashMap, HashSet};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};

struct Job {
    /// A job with a topic makes earlier ones with that topic needless.
    topic: Option<String>,
    work: Box<dyn FnOnce(&mut Files) + Send>,
}

/// A handle to the thread that writes.
pub struct Writer {
    jobs: Sender<Job>,
    pub warner: Warner,
}

/// Tells the user each thing once.
#[derive(Clone)]
pub struct Warner {
    given: Arc<Mutex<HashSet<String>>>,
    tell: Arc<dyn Fn(String) + Send + Sync>,
}

impl Warner {
    pub fn warn(&self, message: String) {
        self.warn_once(message.clone(), message);
    }

    pub fn report(&self, error: anyhow::Error) {
        if error.is::<std::io::Error>() {
            // A full disk fails every file, and one warning says it all.
            self.warn_once(String::new(), format!("{error:#}; play goes on, but may not be saved"));
        } else {
            self.warn(format!("{error:#}"));
        }
    }

    fn warn_once(&self, kind: String, message: String) {
        let is_new = self.given.lock().unwrap_or_else(PoisonError::into_inner).insert(kind);
        if is_new {
            (self.tell)(message);
        }
    }
}

impl Writer {
    pub fn start(files: Files, tell: impl Fn(String) + Send + Sync + 'static) -> Self {
        let (jobs, queue) = mpsc::channel();
        std::thread::spawn(move || work(files, &queue));
        Self { jobs, warner: Warner { given: Arc::default(), tell: Arc::new(tell) } }
    }

    /// Does the work after all that was asked before, unless later work on its topic is waiting.
    pub fn send(
        &self,
        topic: Option<String>,
        work: impl FnOnce(&mut Files) -> Result<()> + Send + 'static,
    ) {
        let warner = self.warner.clone();
        let work =
            move |files: &mut Files| work(files).unwrap_or_else(|error| warner.report(error));
        let _ = self.jobs.send(Job { topic, work: Box::new(work) });
    }

    /// As [`send`](Self::send), and waits for what the work gives. `None` if it has failed.
    pub fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Files) -> Result<T> + Send + 'static,
    ) -> Option<T> {
        let (answer, wait) = mpsc::channel();
        self.send(None, move |files| {
            let _ = answer.send(work(files)?);
            Ok(())
        });
        wait.recv().ok()
    }

    /// Waits until all is written.
    pub fn finish(&self) {
        self.ask(|_| Ok(()));
    }
}

fn work(mut files: Files, queue: &Receiver<Job>) {
    while let Ok(first) = queue.recv() {
        let jobs: Vec<Job> = std::iter::once(first).chain(queue.try_iter()).collect();
        let mut last_of_topic = HashMap::new();
        for (place, job) in jobs.iter().enumerate() {
            last_of_topic.insert(job.topic.clone(), place);
        }
        for (place, job) in jobs.into_iter().enumerate() {
            if job.topic.is_none() || last_of_topic[&job.topic] == place {
                (job.work)(&mut files);
            }
        }
    }
}
