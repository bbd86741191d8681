//! Right solutions pass and wrong ones are caught, in real processes with the default settings.
//!
//! A test whose compiler is missing is reported as ignored. `MAZEWAY_SEEDS=20` tries each bug with 20
//! seeds instead of one, and runs the right solutions on all of their cases.

use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use libtest_mimic::{Arguments, Trial};
use mazeway_judge::{Fault, PROBLEMS, Progress, Report, Solution, Stress};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions");

/// What is wrong, the right solution, and the text in it to replace.
type Bug = (&'static str, &'static str, &'static [(&'static str, &'static str)]);

const WRONG_ANSWERS: &[Bug] = &[
    ("loses ties", "leetcode-499.py", &[("offer < best[end]", "offer[0] < best[end][0]")]),
    (
        "counts a blocked move",
        "leetcode-499.py",
        &[
            ("if length and (", "if (length or not route) and ("),
            ("offer < best[end]", "offer < best[end] or not length"),
        ],
    ),
    ("rolls over the hole", "leetcode-499.py", &[(" or (row, col) == goal", "")]),
    ("takes the fewest moves", "leetcode-499.py", &[("cost + length", "cost + 1")]),
    (
        "returns on generating the goal",
        "leetcode-505.py",
        &[(
            "best[end] = offer\n",
            "best[end] = offer\n                    if end == goal: return offer[0]\n",
        )],
    ),
    ("has no parity check", "programmers-150365.py", &[(" or (k - distance) % 2", "")]),
    ("swaps rows and columns", "programmers-150365.py", &[("solution(n, m,", "solution(m, n,")]),
    (
        "pads a shortest route",
        "programmers-150365.py",
        &[
            ("range(k)", "range(distance)"),
            (
                "return route",
                "return route + ('du' if r < n else 'lr' if c > 1 else 'rl') * ((k - distance) // 2)",
            ),
        ],
    ),
    ("forgets the 1x1 grid", "leetcode-1091.py", &[("if n == 1:", "if False:")]),
    ("misses d", "leetcode-1091.py", &[("[(1, 0), ", "[")]),
    ("misses l", "leetcode-1091.py", &[(" (0, -1),", "")]),
    ("misses r", "leetcode-1091.py", &[(" (0, 1),", "")]),
    ("misses u", "leetcode-1091.py", &[(" (-1, 0),", "")]),
    ("misses 1", "leetcode-1091.py", &[(" (1, -1),", "")]),
    ("misses 3", "leetcode-1091.py", &[(" (1, 1),", "")]),
    ("misses 7", "leetcode-1091.py", &[(" (-1, -1),", "")]),
    ("misses 9", "leetcode-1091.py", &[(", (-1, 1)", "")]),
    ("swaps width and height", "boj-7576.py", &[("cols, rows, *box", "rows, cols, *box")]),
    ("has no visited marks", "icote-maze-escape@../../../../examples/no_visited_marks.py", &[]),
];

const TIMEOUTS: &[Bug] = &[
    ("does not prune", "programmers-150365@unpruned.py", &[]),
    ("never skips a dequeued cell", "programmers-1844.py", &[("if not maps[x][y]:", "if False:")]),
];

/// A `name` is `PROBLEM.EXTENSION`, or `PROBLEM@FILE`.
fn stress(
    name: &str,
    edits: &[(&str, &str)],
    settings: Stress,
    progress: &mut dyn FnMut(Progress),
) -> Report {
    let (id, file) = name.split_once('@').unwrap_or((name.split('.').next().unwrap(), name));
    let mut source = fs::read_to_string(format!("{FOLDER}/{file}")).unwrap();
    for (old, new) in edits {
        assert!(source.contains(old), "{name} has no `{old}`");
        source = source.replace(old, new);
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("my solution.{}", file.rsplit('.').next().unwrap()));
    fs::write(&path, source).unwrap();
    let problem = mazeway_judge::find(id).unwrap();
    let report =
        settings.run(problem, &mut Solution::source(problem, &path).unwrap(), progress).unwrap();
    if let Some(failure) = &report.failure {
        assert!(
            problem.allows(&failure.case)
                && problem.read(failure.input.as_bytes()).unwrap() == failure.case
        );
    }
    report
}

fn trial(name: String, file: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    let tool = [(".py", "python3"), (".cpp", "g++"), (".java", "javac"), (".js", "node")];
    let (_, tool) = tool.into_iter().find(|(extension, _)| file.ends_with(extension)).unwrap();
    let is_missing = Command::new(tool).arg("--version").output().is_err();
    let run = || {
        test();
        Ok(())
    };
    Trial::test(name, run).with_ignored_flag(is_missing)
}

fn main() {
    let seeds: u64 = env::var("MAZEWAY_SEEDS").map_or(1, |seeds| seeds.parse().unwrap());
    let mut trials = Vec::new();

    let files = fs::read_dir(FOLDER)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let files: Vec<String> = files.collect();
    for problem in PROBLEMS {
        let right: Vec<_> = files
            .iter()
            .filter(|file| file.split('.').next() == Some(problem.id))
            .cloned()
            .collect();
        assert!(!right.is_empty(), "{} has no solution in {FOLDER}", problem.id);
        trials.extend(right.into_iter().map(|file| {
            trial(format!("{file} passes"), &file.clone(), move || {
                // A busy machine must not make this fail.
                let quick =
                    Stress { cases: Some(11), seed: 1, time_limit: Some(Duration::from_secs(60)) };
                let failure = stress(
                    &file,
                    &[],
                    if seeds == 1 { quick } else { Stress::default() },
                    &mut drop,
                )
                .failure;
                assert!(failure.is_none(), "{failure:#?}");
            })
        }));
    }

    for (bugs, fault) in [(WRONG_ANSWERS, Fault::Wrong), (TIMEOUTS, Fault::Timeout)] {
        trials.extend(bugs.iter().map(|&(bug, file, edits)| {
            trial(
                format!("{} is caught if it {bug}", file.split(['.', '@']).next().unwrap()),
                file,
                move || {
                    let time_limit = (seeds == 1).then(|| {
                        Duration::from_millis(if fault == Fault::Timeout { 200 } else { 60_000 })
                    });
                    for seed in 0..seeds {
                        let failure = stress(
                            file,
                            edits,
                            Stress { cases: None, seed, time_limit },
                            &mut drop,
                        )
                        .failure;
                        let failure = failure.unwrap_or_else(|| panic!("seed {seed} missed it"));
                        let (rows, cols) = failure.size();
                        assert_eq!(failure.fault, fault, "seed {seed}: {failure:#?}");
                        assert!(
                            fault == Fault::Timeout || failure.is_minimal && rows * cols <= 36,
                            "seed {seed}: {failure:#?}"
                        );
                    }
                },
            )
        }));
    }

    trials.push(trial("static state is not taken for a wrong answer".into(), ".java", || {
        let (settings, mut leaks) = (Stress { cases: Some(12), ..Stress::default() }, 0);
        let edits = [("Set<List", "static Set<List")];
        let report = stress("leetcode-490.java", &edits, settings, &mut |step| {
            leaks += usize::from(matches!(step, Progress::StateLeaks))
        });
        assert!(report.failure.is_none() && leaks == 1, "{leaks} {report:#?}");
    }));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
