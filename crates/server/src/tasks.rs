//! Starting tasks. Tokio's machinery is compiled again for each type of future that it is given,
//! which would be a fifth of this crate's build, so it is given boxes.

use std::pin::Pin;
use tokio::task::JoinHandle;

/// Runs `task` on the current runtime, whether or not anyone waits for it.
pub fn spawn<T: Send + 'static>(task: impl Future<Output = T> + Send + 'static) -> JoinHandle<T> {
    let boxed: Pin<Box<dyn Future<Output = T> + Send>> = Box::pin(task);
    tokio::spawn(boxed)
}
