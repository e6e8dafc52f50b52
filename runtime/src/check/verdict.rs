//! What a check has found.

use super::test_case::TestCase;

/// What was found about one topic.
pub struct Finding {
    pub topic: &'static str,
    pub grade: Grade,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Passed,
    /// Worth the author's look, but no fault.
    Note,
    Skipped,
    Failed,
}

#[derive(Default)]
pub struct Verdict {
    pub findings: Vec<Finding>,
    /// The game that shows a failure.
    pub evidence: Option<TestCase>,
    /// It is worth playing, even if it fails.
    pub playable: bool,
}

impl Verdict {
    pub fn passed(&self) -> bool {
        self.findings.iter().all(|finding| finding.grade != Grade::Failed)
    }

    pub fn add(&mut self, topic: &'static str, grade: Grade, text: impl Into<String>) {
        self.findings.push(Finding { topic, grade, text: text.into() });
    }
}
