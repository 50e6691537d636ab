import enum
import unittest
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Annotated, Any, Literal

from tablehost import Answer, Between, Line, Name, Plugin, Refusal, context, crashes, store
from tablehost.testing import TestHost


class Size(enum.Enum):
    SMALL = "small"
    LARGE = "large"


@dataclass
class Item:
    """Something carried.

    Attributes:
        name: What it is.
    """

    name: Name
    size: Size = Size.SMALL
    tags: list[str] = field(default_factory=list)


@dataclass
class Tree:
    branches: "list[Tree]"


plugin = Plugin("shop", "1.0.0", store=True, settings=["COIN"])


@plugin.tool(destructive=True, presets=["trade"])
def buy(
    who: Name,
    items: Annotated[list[Item], Between(1, 2)],
    offer: Annotated[int, Between(0, 10)] = 1,
    tone: Literal["kind", "rude"] | None = None,
    note: Line = "",
    weights: dict[str, float] | None = None,
    extra: dict[str, Any] | None = None,
) -> Answer:
    """Buy things
    at a price.

    Haggling is allowed.

    Args:
        who: The buyer,
            that is: who pays.
        offer (int): In coins.

    Returns:
        Nothing that the model needs.
    """
    return Answer(f"{who} buys.", items=items, is_item=isinstance(items[0], Item), note=note, extra=extra)


@plugin.tool(read_only=True)
def look(write: bool = False) -> str:
    """Look around."""
    if write:
        store.put("seen", True)
    return f"Prices are in {context().settings.get('COIN', 'gold')}."


class SchemaTest(unittest.TestCase):
    def test_a_tool_is_described_by_its_signature_and_docstring(self) -> None:
        item = {
            "type": "object",
            "properties": {
                "name": {"type": "string", "maxLength": 200, "description": "What it is."},
                "size": {"type": "string", "enum": ["small", "large"], "default": "small"},
                "tags": {"type": "array", "items": {"type": "string"}},
            },
            "required": ["name"],
        }
        properties = {
            "who": {"type": "string", "maxLength": 200, "description": "The buyer, that is: who pays."},
            "items": {"type": "array", "items": item, "minItems": 1, "maxItems": 2},
            "offer": {"type": "integer", "minimum": 0, "maximum": 10, "description": "In coins.", "default": 1},
            "tone": {"type": "string", "enum": ["kind", "rude"]},
            "note": {"type": "string", "maxLength": 2000, "default": ""},
            "weights": {"type": "object", "additionalProperties": {"type": "number"}},
            "extra": {"type": "object"},
        }
        entry = plugin.manifest()["tools"][0]
        self.assertEqual(entry["description"], "Buy things at a price.\nHaggling is allowed.")
        self.assertEqual(
            entry["inputSchema"], {"type": "object", "properties": properties, "required": ["who", "items"]}
        )
        self.assertEqual([hint for hint, holds in entry["annotations"].items() if holds], ["destructiveHint"])
        self.assertEqual(entry["presets"], ["trade"])

    def test_a_tool_that_cannot_be_described_is_refused_as_it_is_defined(self) -> None:
        def silent() -> None: ...

        def untyped(amount):
            """Text."""

        def stray() -> None:
            """Text.

            Args:
                gone: Renamed since.
            """

        def with_type(kind: object) -> Any:
            def typed(value: kind) -> None:
                """Text."""

            return typed

        for function, reason in [
            (silent, "silent is wrong: it needs a docstring"),
            (untyped, "amount must be an ordinary parameter with a type annotation"),
            (stray, "describes gone"),
            (with_type(set[str]), r"value: set\[str\] has no schema"),
            (with_type(list), "list has no schema"),
            (with_type(int | str), "has no schema"),
            (with_type(dict[int, str]), "has no schema"),
            (with_type(Literal[1, 2]), "must be of strings"),
            (with_type(Annotated[bool, Between(0, 1)]), "Between bounds"),
            (with_type(Tree), "Tree holds itself"),
        ]:
            with self.subTest(reason), self.assertRaisesRegex(TypeError, reason):
                Plugin("other", "1").tool(function)

    def test_a_repeated_name_or_a_mistyped_option_is_refused(self) -> None:
        with self.assertRaisesRegex(TypeError, "two tools called look"):
            plugin.tool(look)
        with self.assertRaisesRegex(TypeError, "no option readonly"):
            Plugin("other", "1").tool(readonly=True)(look)


class CallTest(unittest.TestCase):
    def test_arguments_arrive_as_their_types(self) -> None:
        answer = TestHost(plugin).call("buy", who=" Mira ", items=[{"name": "Rope"}], note=" ", extra={"a": [None]})
        self.assertEqual(answer.text, "Mira buys.")
        rope = {"name": "Rope", "size": "small", "tags": []}
        self.assertEqual(answer.fields, {"items": [rope], "is_item": True, "note": "", "extra": {"a": [None]}})

    def test_a_wrong_argument_is_refused_by_its_path(self) -> None:
        for change, message in [
            ({"who": " \u200b"}, "who must not be blank."),
            ({"who": "x" * 201}, "The number of characters in who must be at most 200."),
            ({"offer": 11}, "offer must be at most 10."),
            ({"offer": True}, "offer must be a whole number."),
            ({"tone": "loud"}, "tone must be one of kind, rude."),
            ({"items": []}, "The number of entries in items must be at least 1."),
            ({"items": [{}]}, "items[0].name is required."),
            ({"items": [{"name": "Rope", "cost": 1}]}, "items[0].cost is unknown. Known: name, size, tags."),
            ({"weights": {"rope": "2"}}, "weights.rope must be a number."),
        ]:
            arguments = {"who": "Mira", "items": [{"name": "Rope"}]} | change
            self.assertEqual(TestHost(plugin).refused("buy", **arguments), f"{message} Nothing changed.")

    def test_a_read_only_tool_cannot_write(self) -> None:
        self.assertEqual(TestHost(plugin).refused("look", write=True), "This call is read-only.")

    def test_the_context_has_the_settings_that_were_asked_for_and_the_time(self) -> None:
        host = TestHost(plugin, settings={"COIN": "crowns", "OTHER": "x"})
        self.assertEqual(host.call("look").text, "Prices are in crowns.")
        host.wait(90)
        seen = host.within(context)
        self.assertEqual((seen.settings, seen.now - seen.session_started), ({"COIN": "crowns"}, timedelta(seconds=90)))

    def test_expecting_a_refusal_fails_on_an_answer_or_an_unknown_tool(self) -> None:
        self.assertRaises(AssertionError, TestHost(plugin).refused, "look")
        self.assertRaisesRegex(Refusal, "no tool called lok", TestHost(plugin).refused, "lok")

    def test_a_crash_is_placed_in_the_authors_code(self) -> None:
        def keep_a_set() -> None:
            store.put("key", 1)
            store.Collection("item/", set)

        try:
            TestHost(plugin).within(keep_a_set)
        except TypeError as error:
            summary, report = crashes.summary(error), crashes.report(error)
        line = keep_a_set.__code__.co_firstlineno + 2
        self.assertRegex(summary, rf"^TypeError: set has no schema.* \(test_tools.py:{line}\)$")
        self.assertIn(f"tests/test_tools.py:{line} in keep_a_set", report)
