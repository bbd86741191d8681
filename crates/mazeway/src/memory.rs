//! Allocations that grow with the grid, which fail with an error instead of aborting.

use std::sync::OnceLock;

use bytemuck::Zeroable;

use crate::{Error, ErrorKind};

/// `length` zeroed values. The system supplies the pages only as they are first written, so a
/// short search on a huge grid stays cheap.
pub(crate) fn zeroed<T: Zeroable>(length: usize) -> Result<Vec<T>, Error> {
    bytemuck::allocation::try_zeroed_vec(length).map_err(|()| lack_of::<T>(length))
}

/// Makes room for `more` values.
#[inline]
pub(crate) fn reserve<T>(values: &mut Vec<T>, more: usize) -> Result<(), Error> {
    values.try_reserve(more).map_err(|_| lack_of::<T>(values.len().max(more)))
}

#[inline]
pub(crate) fn push<T>(values: &mut Vec<T>, value: T) -> Result<(), Error> {
    reserve(values, 1).map(|()| values.push(value))
}

#[cold]
fn lack_of<T>(length: usize) -> Error {
    let megabytes = length.saturating_mul(size_of::<T>()).div_ceil(1_000_000);
    Error::new(ErrorKind::System, format!("out of memory: this maze needs {megabytes} MB more"))
}

/// [`OnceLock::get_or_init`] for a value whose making can fail. Two threads may both make it.
#[inline]
pub(crate) fn get_or_make<T>(
    slot: &OnceLock<T>,
    make: impl FnOnce() -> Result<T, Error>,
) -> Result<&T, Error> {
    match slot.get() {
        Some(value) => Ok(value),
        None => make().map(|value| slot.get_or_init(|| value)),
    }
}

/// [`zeroed`] with its pages supplied now, for a result that will be read before it is written. Each
/// page would otherwise fault twice.
pub(crate) fn resident(length: usize) -> Result<Vec<u32>, Error> {
    let mut values = zeroed(length)?;
    values.iter_mut().step_by(1024).for_each(|value| *value = std::hint::black_box(0));
    Ok(values)
}
