"""Reads descriptions out of a docstring in Google's style."""

import inspect
import re

_HEADING = re.compile(r"(Args|Arguments|Attributes|Returns|Raises):")
_ENTRY = re.compile(r"(\w+)(?: \(.*?\))?:(.*)")
_DESCRIBING = ("Args", "Arguments", "Attributes")


def parse(docstring: str | None) -> tuple[str, dict[str, str]]:
    """The prose with its lines joined, and what `Args:` or `Attributes:` says of each name."""
    prose: list[str] = []
    entries: dict[str, str] = {}
    section, name, entry_indent = "", "", 0
    for line in inspect.cleandoc(docstring or "").splitlines():
        text, indent = line.strip(), len(line) - len(line.lstrip())
        if heading := _HEADING.fullmatch(line.rstrip()):
            section, name = heading[1], ""
        elif not section or (text and not indent):
            section = ""
            prose.append(text)
        elif section in _DESCRIBING and text:
            if name and indent > entry_indent:
                entries[name] = f"{entries[name]} {text}".strip()
            elif entry := _ENTRY.fullmatch(text):
                name, entry_indent = entry[1], indent
                entries[name] = entry[2].strip()
            else:
                raise TypeError(f'its docstring has "{text}" under {section}, which is not like "name: meaning"')
    paragraphs = re.split(r"\n{2,}", "\n".join(prose).strip())
    return "\n".join(re.sub(r"\n(?!- )", " ", paragraph) for paragraph in paragraphs), entries
