//! What to tell someone whose maze has a symbol without a meaning.

use mazeway_text::abbreviate;

use super::symbols::Value;

pub(super) const NOT_TEXT: &str = match cfg!(feature = "pictures") {
    true => {
        "this is neither UTF-8 text nor a PNG, JPEG or PGM picture: save the maze as one of those"
    }
    false => "this is not UTF-8 text, and reading a picture needs the `pictures` feature",
};

pub(super) fn message(value: Value, written: &str, costs: bool, is_first_row: bool) -> String {
    let remedy = "say what it means with --wall, --floor, --start-mark or --goal-mark";
    match value {
        Value::Symbol('\0' | char::REPLACEMENT_CHARACTER) => NOT_TEXT.into(),
        Value::Symbol(' ') => "a space inside a row: delete it".into(),
        Value::Symbol(symbol) if symbol.is_control() || symbol.is_whitespace() => {
            let code = u32::from(symbol);
            format!(
                "unknown invisible symbol U+{code:04X}: replace it with a space or delete it, or {remedy}"
            )
        }
        Value::Number(_) if costs => {
            format!("`{}` is not a cost: give 1 to 65535, or 0 for a wall", abbreviate(written))
        }
        Value::Number(_) | Value::Symbol('2'..='9') if is_first_row => format!(
            "unknown symbol `{}`: delete this line if it is a heading, write a size as `rows cols`, \
                 give --costs if numbers are terrain, or {remedy}",
            abbreviate(written)
        ),
        Value::Number(_) | Value::Symbol('2'..='9') => {
            let number = abbreviate(written);
            format!("unknown symbol `{number}`: give --costs if numbers are terrain, or {remedy}")
        }
        Value::Symbol(symbol @ ('+' | '-' | '|' | '_')) => format!(
            "unknown symbol `{symbol}`: thin walls must begin with a line such as +--+--+ and \
                 have their marks inside. For a character grid, {remedy}"
        ),
        _ => format!("unknown symbol `{}`: {remedy}", abbreviate(written)),
    }
}
