//! How a rule was broken.

use brick_sdk::host::Fault;
use std::fmt;

pub(super) struct Violation {
    /// The inputs that it took, at most.
    pub after: usize,
    pub text: String,
    /// The two frames that should have been the same.
    pub pictures: Option<String>,
}

impl Violation {
    pub fn fault_after(after: usize) -> impl Fn(Fault) -> Self {
        move |fault| Self { after, text: format!("it {fault}"), pictures: None }
    }

    pub fn is_fault(&self) -> bool {
        self.pictures.is_none()
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)?;
        self.pictures.iter().try_for_each(|pictures| write!(f, "\n\n{pictures}"))
    }
}
