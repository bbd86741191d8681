//! Any scenario or CSV file gives at most one query or error a line, in order.
#![no_main]

use mazeway::{Grid, Queries};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let queries = Queries::new(data, &Grid::new(3, 5).unwrap());
    let lines: Vec<usize> = queries.map(|(line, _)| line).collect();
    assert!(lines.is_sorted_by(|a, b| a < b) && lines.last() <= Some(&data.len()));
});
