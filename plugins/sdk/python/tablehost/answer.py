"""What a tool gives back. Clients show the model either the text or the structured content, so both hold the text."""

from typing import Any


class Answer:
    """A text for the model, and the same facts as fields for programs."""

    def __init__(self, text: str, /, **fields: object) -> None:
        if "result" in fields:
            raise TypeError("an answer cannot have a field called result, which holds its text")
        self.text = text
        self.fields: dict[str, Any] = fields

    def __getitem__(self, name: str) -> Any:
        return self.fields[name]

    def __repr__(self) -> str:
        return f"Answer({self.text!r}, **{self.fields!r})"
