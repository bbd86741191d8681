//! How a source file in each language is laid out, compiled and started.

use std::path::Path;

use crate::Error;
use crate::input::Function;

/// What LeetCode imports. It goes on the first line, so that line numbers stay right.
const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";

/// Files for a scratch folder, and commands to run in it.
pub(super) struct Recipe {
    pub(super) files: Vec<(String, String)>,
    pub(super) compile: Vec<String>,
    pub(super) run: Vec<String>,
}

/// No word of these commands has a space in it.
fn recipe(files: &[(&str, &str)], compile: &str, run: &str) -> Recipe {
    let words = |command: &str| command.split_whitespace().map(String::from).collect();
    let files = files.iter().map(|&(name, text)| (name.into(), text.into())).collect();
    Recipe { files, compile: words(compile), run: words(run) }
}

pub(super) fn recipe_for(
    path: &Path,
    source: &str,
    function: Option<&Function>,
) -> Result<Recipe, Error> {
    const CPP: &str = "g++ -std=gnu++20 -O2 -w -fmax-errors=3 -o solution";
    const JAVAC: &str = "javac -encoding UTF-8 -nowarn -Xmaxerrs 3 -d .";
    const JAVA: &str = "java -Xss256m -XX:+UseSerialGC -cp .";
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let source = &if extension == "java" { without_package(source) } else { source.into() };
    let call = function
        .map(|&Function { name, parameters, is_method }| (name, parameters.len(), is_method));
    Ok(match (extension.to_str().unwrap_or_default(), call) {
        ("py", None) => recipe(
            &[("solution.py", source)],
            "python3 -m py_compile solution.py",
            "python3 solution.py",
        ),
        ("py", Some((name, count, is_method))) => recipe(
            &[("solution.py", source), ("driver.py", include_str!("../../drivers/driver.py"))],
            "python3 -m py_compile solution.py",
            &format!(
                "python3 driver.py solution.py {name} {count} {}",
                if is_method { "method" } else { "function" }
            ),
        ),
        ("js", None) => {
            recipe(&[("solution.cjs", source)], "node --check solution.cjs", "node solution.cjs")
        }
        ("js", Some((name, count, _))) => recipe(
            &[("solution.cjs", source), ("driver.cjs", include_str!("../../drivers/driver.js"))],
            "node --check solution.cjs",
            &format!("node driver.cjs solution.cjs {name} {count}"),
        ),
        ("cpp" | "cc" | "cxx", None) => {
            recipe(&[("solution.cpp", source)], &format!("{CPP} solution.cpp"), "./solution")
        }
        ("cpp" | "cc" | "cxx", Some((name, _, is_method))) => recipe(
            &[("solution.cpp", source), ("driver.cpp", include_str!("../../drivers/driver.cpp"))],
            &format!(
                "{CPP} driver.cpp -DMAZEWAY_FUNCTION={name} {}",
                if is_method { "-DMAZEWAY_METHOD" } else { "" }
            ),
            "./solution",
        ),
        ("java", None) => {
            let class = public_class(source).unwrap_or("Main");
            recipe(
                &[(&format!("{class}.java"), source)],
                &format!("{JAVAC} {class}.java"),
                &format!("{JAVA} {class}"),
            )
        }
        ("java", Some((name, count, is_method))) => {
            let imports = if is_method { JAVA_IMPORTS } else { "" };
            let driver = ("MazewayDriver.java", include_str!("../../drivers/MazewayDriver.java"));
            recipe(
                &[("Solution.java", &format!("{imports}{source}")), driver],
                &format!("{JAVAC} Solution.java MazewayDriver.java"),
                &format!("{JAVA} MazewayDriver {name} {count}"),
            )
        }
        _ => {
            let message =
                "is not a .py, .cpp, .java or .js file: for any other program, write `-- COMMAND`";
            return Err(Error::Request(format!("{} {message}", path.display())));
        }
    })
}

/// An editor adds that line, and it would put the class out of the driver's reach.
fn without_package(source: &str) -> String {
    let declaration = source
        .lines()
        .find(|line| line.starts_with("package "))
        .and_then(|line| line.split_inclusive(';').next());
    declaration.map_or(source.into(), |declaration| source.replacen(declaration, "", 1))
}

/// Java wants the file to be named after it.
fn public_class(source: &str) -> Option<&str> {
    let declared = source.lines().find_map(|line| {
        line.strip_prefix("public class ").or(line.strip_prefix("public final class "))
    })?;
    declared.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next()
}
