//! A console that runs while the test does things to it.

use super::eventually;
use rustix::process::{Pid, Signal, kill_process};
use std::process::{Child, ExitStatus};

/// It is killed when dropped.
pub struct Running(pub Child);

impl Running {
    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.0), signal).unwrap();
    }

    /// Signals each process that it has started.
    pub fn signal_children(&self, signal: Signal) {
        let children = self.children();
        assert!(!children.is_empty());
        for child in children {
            kill_process(Pid::from_raw(child as i32).unwrap(), signal).unwrap();
        }
    }

    pub fn ended(&mut self) -> ExitStatus {
        eventually("the program ends", || self.0.try_wait().unwrap())
    }

    /// The ids of the processes that it has started.
    pub fn children(&self) -> Vec<u32> {
        let ids = std::fs::read_dir("/proc").unwrap().flatten();
        let ids = ids.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        ids.filter(|&id| status(id).is_some_and(|(_, parent)| parent == self.0.id())).collect()
    }

    pub fn is_stopped(&self) -> bool {
        status(self.0.id()).is_some_and(|(state, _)| state == 'T')
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

/// A process's state and parent.
fn status(id: u32) -> Option<(char, u32)> {
    let stat = std::fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    let mut fields = stat.rsplit_once(") ")?.1.split(' ');
    Some((fields.next()?.chars().next()?, fields.next()?.parse().ok()?))
}

/// Waits until none of these processes, of which there are some, runs any more.
pub fn all_end(ids: &[u32]) {
    assert!(!ids.is_empty());
    let gone = |&id: &u32| status(id).is_none_or(|(state, _)| state == 'Z');
    eventually("the children end", || ids.iter().all(gone).then_some(()));
}
