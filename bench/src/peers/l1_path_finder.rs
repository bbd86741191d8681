//! `l1-path-finder` from npm, which Node runs and times in a process of its own.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::board::Board;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/l1");

pub struct Timing {
    pub preparation_ms: f64,
    pub query_us: f64,
    pub costs: Vec<Option<u64>>,
}

/// Fetches the package the first time.
pub fn install() -> Result<()> {
    Command::new("node").arg("--version").output().context("Node is missing")?;
    if !Path::new(FOLDER).join("node_modules").exists() {
        let status = Command::new("npm").args(["ci", "--silent"]).current_dir(FOLDER).status();
        ensure!(status.context("npm is missing")?.success(), "`npm ci` failed in {FOLDER}");
    }
    Ok(())
}

pub fn time(board: &Board) -> Result<Timing> {
    let text = board.text();
    let queries: Vec<_> = board.queries.iter().map(|(a, b)| [a.row, a.col, b.row, b.col]).collect();
    let input = json!({ "rows": text.lines().collect::<Vec<_>>(), "queries": queries });
    let mut node = Command::new("node");
    let mut child = node
        .arg("time.js")
        .current_dir(FOLDER)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    child.stdin.take().context("no pipe")?.write_all(input.to_string().as_bytes())?;
    let output: Value = serde_json::from_slice(&child.wait_with_output()?.stdout)?;
    let number = |key| output[key].as_f64().context("Node gave no time");
    let costs = output["costs"].as_array().context("Node gave no costs")?.iter().map(Value::as_u64);
    Ok(Timing {
        preparation_ms: number("preparation")?,
        query_us: number("query")?,
        costs: costs.collect(),
    })
}
