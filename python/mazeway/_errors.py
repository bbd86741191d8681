"""The package's one error, and the library's messages in Python's terms."""

import re


class MazeError(ValueError):
    """A maze, cell or option that cannot be used. The message names the cause and the remedy."""


# The user's own text, which stands in backticks, or a flag with the value that may follow it.
_FLAG = re.compile(r"`[^`]*`|--([a-z][a-z-]+)(?: (' '|[01.]|[A-Z]{1,2}|yes|no)(?=[ ,;]|$))?")
_KEYWORDS = {
    "from": "start=",
    "to": "goal=",
    "roll": "roll=True",
    "pixels": "pixels=True",
}


def _as_keyword(match: re.Match[str]) -> str:
    flag, value = match.groups()
    if flag is None:
        return match[0]
    if flag == "costs" and match.string[: match.start()].endswith("give "):
        return "costs=True"
    keyword = _KEYWORDS.get(flag, flag.replace("-", "_") + "=")
    if value is None:
        return keyword
    return keyword + {"yes": "True", "no": "False", "' '": "' '"}.get(value, repr(value))


def with_keywords(message: str) -> str:
    """Respells the command's flags. Any further lines quote the user's file, and are left alone."""
    first, newline, rest = message.partition("\n")
    return _FLAG.sub(_as_keyword, first) + newline + rest


def from_library(message: str) -> MazeError:
    return MazeError(with_keywords(message))
