//! What the server has at `/`.

use hyper::body::Bytes;
use tokio::sync::watch;

/// The page's HTML, or the lack of it: a build may have no page, and a shelf no portable game.
#[derive(Clone)]
pub struct Page(watch::Receiver<Option<Bytes>>);

impl Page {
    /// Builds it on a thread of its own. Requests for it wait meanwhile, and nothing else does.
    pub fn building(build: impl FnOnce() -> Option<String> + Send + 'static) -> Self {
        let (built, page) = watch::channel(None);
        std::thread::spawn(move || built.send_replace(build().map(Bytes::from)));
        Self(page)
    }

    pub(super) async fn html(&self) -> Option<Bytes> {
        // The wait fails once the builder has ended with nothing.
        self.0.clone().wait_for(Option::is_some).await.ok()?.clone()
    }
}
