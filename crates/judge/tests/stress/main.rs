//! Right solutions pass and wrong ones are caught, in real processes with the default settings.
//!
//! The right solutions share no code with the engine, so they check every problem's answers too.
//! A test whose compiler is missing, or that takes a minute, is ignored. `MAZEWAY_SEEDS=20` tries each bug with 20
//! seeds instead of one, and runs the right solutions on all of their cases within the sites' limits.

mod bugs;
mod habits;

use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs};

use libtest_mimic::{Arguments, Trial};
use mazeway_judge::{
    Cases, Error, Fault, Grade, PROBLEMS, Progress, Purpose, Reference, Report, Shrunk, Solution,
    Stress,
};

use self::bugs::Bug;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions");
/// A busy machine must not make a test fail.
const PATIENT: Stress = Stress { cases: None, seed: 1, time_limit: Some(Duration::from_secs(60)) };

static MISSING_TOOLS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let tools = ["python3", "g++", "javac", "node", "tsc", "go", "rustc"];
    tools.into_iter().filter(|tool| Command::new(tool).arg("--version").output().is_err()).collect()
});

fn seeds() -> u64 {
    env::var("MAZEWAY_SEEDS").map_or(1, |seeds| seeds.parse().unwrap())
}

/// A `name` is `PROBLEM.EXTENSION`, or `PROBLEM@FILE`.
fn problem_id(name: &str) -> &str {
    name.split(['.', '@']).next().unwrap()
}

fn extension(name: &str) -> &str {
    name.rsplit('.').next().unwrap()
}

fn edited(name: &str, edits: &[(&str, &str)]) -> String {
    let source =
        fs::read_to_string(format!("{FOLDER}/{}", name.rsplit('@').next().unwrap())).unwrap();
    edits.iter().fold(source, |source, (old, new)| {
        assert!(source.contains(old), "{name} has no `{old}`");
        source.replace(old, new)
    })
}

fn compiled(name: &str, source: &str, megabytes: Option<u64>) -> Result<Solution, Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("my solution.{}", extension(name)));
    fs::write(&path, source).unwrap();
    Solution::source(mazeway_judge::find(problem_id(name))?, &path, megabytes)
}

fn stress(name: &str, solution: &mut Solution, settings: Stress) -> Result<Report, Error> {
    let problem = mazeway_judge::find(problem_id(name))?;
    let report = settings.run(problem, solution, None, None, &mut |_| ())?;
    if let Some(failure) = &report.failure {
        assert!(
            problem.allows(&failure.case)
                && problem.read(failure.input.as_bytes())? == failure.case
        );
        failure.drawing(problem, 80, false)?;
    }
    Ok(report)
}

fn trial(name: &str, what: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    let tool = match extension(name) {
        "py" => "python3",
        "c" | "cpp" => "g++",
        "java" => "javac",
        "js" => "node",
        "ts" => "tsc",
        "go" => "go",
        _ => "rustc",
    };
    let run = || {
        test();
        Ok(())
    };
    Trial::test(format!("{name} {what}"), run).with_ignored_flag(MISSING_TOOLS.contains(&tool))
}

fn passes(name: String, what: &str, edits: &'static [(&str, &str)], cases: usize) -> Trial {
    trial(&name.clone(), what, move || {
        let settings =
            if seeds() == 1 { Stress { cases: Some(cases), ..PATIENT } } else { Stress::default() };
        let mut solution = compiled(&name, &edited(&name, edits), None).unwrap();
        let failure = stress(&name, &mut solution, settings).unwrap().failure;
        assert!(
            failure.is_none(),
            "{:#?}",
            failure.map(|failure| (failure.reason, failure.errors, failure.input))
        );
    })
}

fn right_solutions() -> Vec<Trial> {
    let files = fs::read_dir(FOLDER)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let (files, mut trials): (Vec<String>, _) = (files.collect(), Vec::new());
    for problem in PROBLEMS.iter() {
        let right: Vec<_> = files.iter().filter(|file| problem_id(file) == problem.id).collect();
        assert!(!right.is_empty(), "{} has no solution in {FOLDER}", problem.id);
        let cases = if problem.most_cells() < 100_000 { 100 } else { 60 };
        trials.extend(right.into_iter().map(|file| passes(file.clone(), "passes", &[], cases)));
    }
    trials
}

fn is_caught(
    &(bug, name, edits): &'static Bug,
    fault: Fault,
    most_cells: usize,
    time_limit: Option<Duration>,
) -> Trial {
    trial(name, &format!("is caught if it {bug}"), move || {
        let mut solution = compiled(name, &edited(name, edits), None).unwrap();
        let time_limit = time_limit.filter(|_| seeds() == 1);
        for seed in 0..seeds() {
            let report =
                stress(name, &mut solution, Stress { cases: None, seed, time_limit }).unwrap();
            let failure = report.failure.unwrap_or_else(|| panic!("seed {seed} missed it"));
            let ((rows, cols), about) = (
                failure.case.size(),
                format!("seed {seed}: {}\n{}", failure.reason, failure.input),
            );
            assert_eq!(failure.fault, fault, "{about}");
            assert!(
                (fault == Fault::Timeout || failure.shrunk == Shrunk::Fully)
                    && rows * cols <= most_cells,
                "{about}"
            );
        }
    })
}

/// Shrinking such a failure would take a minute, so the solution is only asked for its answers.
fn is_caught_at_the_limit(&(bug, name, edits): &'static Bug) -> Trial {
    trial(name, &format!("is caught if it {bug}"), move || {
        let (problem, file) = (
            mazeway_judge::find(problem_id(name)).unwrap(),
            tempfile::Builder::new().suffix(name).tempfile().unwrap(),
        );
        fs::write(&file, edited(name, edits)).unwrap();
        let mut solution = Reference::new(problem, file.path()).unwrap();
        let mut largest =
            Cases::new(problem, 30, 1).unwrap().filter(|(purpose, _)| *purpose == Purpose::Limit);
        assert!(largest.any(|(_, case)| {
            matches!(
                problem.grade(&case, &solution.answer(problem, &case, true).unwrap()),
                Ok(Grade::Wrong(_))
            )
        }));
    })
}

fn main() {
    let mut trials = right_solutions();
    for (bugs, fault, most_cells) in [
        (bugs::WRONG_ANSWERS, Fault::Wrong, 125),
        (bugs::WRONG_WHEN_LARGE, Fault::Wrong, 1000),
        (bugs::CRASHES, Fault::Crash, 4),
    ] {
        trials.extend(bugs.iter().map(|bug| is_caught(bug, fault, most_cells, PATIENT.time_limit)));
    }
    trials.extend(bugs::WRONG_AT_THE_EXTREME.iter().map(is_caught_at_the_limit));
    let brief = Some(Duration::from_millis(300));
    trials.extend(bugs::TIMEOUTS.iter().map(|bug| is_caught(bug, Fault::Timeout, 10_000, brief)));
    let by_default = |bug| is_caught(bug, Fault::Timeout, usize::MAX, None).with_ignored_flag(true);
    trials.extend(bugs::SLOW_WHEN_LARGE.iter().map(by_default));
    let tolerates = |&(habit, name, edits): &Bug| {
        passes(name.into(), &format!("passes if it {habit}"), edits, 8)
    };
    trials.extend(habits::HARMLESS.iter().map(tolerates));

    trials.extend(habits::FAILURES.iter().map(|&(name, source, fault, words)| {
        trial(name, &format!("fails with {words:?}"), move || {
            let mut solution =
                compiled(name, source, (fault == Fault::Memory).then_some(256)).unwrap();
            let failure = stress(name, &mut solution, PATIENT).unwrap().failure.unwrap();
            let said = format!("{}\n{}", failure.reason, failure.errors);
            assert!(
                failure.fault == fault && said.contains(words) && said.lines().count() <= 20,
                "{said}"
            );
        })
    }));
    trials.extend(habits::REFUSALS.iter().map(|&(name, source, words)| {
        trial(name, &format!("is refused for {source:?}"), move || {
            let result = compiled(name, source, None)
                .and_then(|mut solution| stress(name, &mut solution, PATIENT));
            let error = result.unwrap_err().to_string();
            assert!(error.contains(words), "{error}");
        })
    }));

    let name = "leetcode-490.java";
    trials.push(trial(name, "is not blamed for static state", move || {
        let mut solution =
            compiled(name, &edited(name, &[("Set<List", "static Set<List")]), None).unwrap();
        let (problem, mut leaks) = (mazeway_judge::find(problem_id(name)).unwrap(), 0);
        let mut count_leaks =
            |step: Progress| leaks += usize::from(matches!(step, Progress::StateLeaks));
        let report = PATIENT.run(problem, &mut solution, None, None, &mut count_leaks).unwrap();
        assert!(report.failure.is_none() && leaks == 1, "{leaks} {report:#?}");
    }));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
