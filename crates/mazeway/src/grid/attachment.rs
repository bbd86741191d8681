//! A place where searches keep what they have worked out about a grid, without the grid knowing what
//! that is. It is emptied when a wall changes. Clones of a grid share it until then.

use std::any::Any;
use std::panic::RefUnwindSafe;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, OnceLock};

use super::Grid;

pub(crate) trait Attachment: Any + Send + Sync + RefUnwindSafe {}

#[derive(Default)]
pub(super) struct Slot {
    value: OnceLock<Arc<dyn Attachment>>,
    effort: AtomicI64,
}

impl Clone for Slot {
    fn clone(&self) -> Self {
        Self {
            value: self.value.clone(),
            effort: self.effort.load(Ordering::Relaxed).max(0).into(),
        }
    }
}

impl Grid {
    /// A count that searches keep of their work on the grid.
    pub(crate) fn effort(&self) -> &AtomicI64 {
        &self.attachment.effort
    }

    #[inline]
    pub(crate) fn attachment<T: Attachment>(&self) -> Option<&T> {
        let attachment: &dyn Any = self.attachment.value.get()?.as_ref();
        attachment.downcast_ref()
    }

    pub(crate) fn attach<T: Attachment + Default>(&self) -> &T {
        self.attachment.value.get_or_init(|| Arc::new(T::default()));
        self.attachment().expect("only one type is ever attached")
    }
}
