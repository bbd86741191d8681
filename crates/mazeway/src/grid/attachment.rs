//! A place where searches keep what they have worked out about a grid, without the grid knowing what
//! that is. It is emptied when a wall changes. Clones of a grid share it until then.

use std::any::Any;
use std::panic::RefUnwindSafe;
use std::sync::{Arc, OnceLock};

use super::Grid;

pub(crate) trait Attachment: Any + Send + Sync + RefUnwindSafe {}

pub(super) type Slot = OnceLock<Arc<dyn Attachment>>;

impl Grid {
    #[inline]
    pub(crate) fn attachment<T: Attachment>(&self) -> Option<&T> {
        let attachment: &dyn Any = self.attachment.get()?.as_ref();
        attachment.downcast_ref()
    }

    pub(crate) fn attach<T: Attachment + Default>(&self) -> &T {
        self.attachment.get_or_init(|| Arc::new(T::default()));
        self.attachment().expect("only one type is ever attached")
    }
}
