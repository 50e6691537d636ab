import unittest
from dataclasses import dataclass
from typing import Annotated

from tablehost import Between, HostError, Plugin, Refusal, store
from tablehost.testing import TestHost


@dataclass
class Hero:
    name: str
    luck: Annotated[int, Between(0, 9)] = 3


heroes = store.Collection("hero/", Hero)


class StoreTest(unittest.TestCase):
    def setUp(self) -> None:
        self.host = TestHost(Plugin("game", "1", store=True))

    def step(self, label: str, **values: object) -> None:
        def change() -> None:
            for key, value in values.items():
                store.put(key, value)
            store.checkpoint("a", label)

        self.host.within(change)

    def undo(self) -> str | None:
        return self.host.within(lambda: store.undo("a"))

    def test_a_call_reads_its_own_writes_and_loses_them_if_it_fails(self) -> None:
        def write_then_refuse() -> None:
            store.put("key", 0)
            raise Refusal(f"It is {store.get('key', 5)}.")

        self.assertRaisesRegex(Refusal, "It is 0", self.host.within, write_then_refuse)
        self.assertEqual(self.host.store, {})

    def test_the_store_must_be_asked_for_and_needs_a_call(self) -> None:
        self.assertRaisesRegex(HostError, "store=True", TestHost(Plugin("game", "1")).within, lambda: store.get("key"))
        self.assertRaisesRegex(RuntimeError, "TestHost", store.get, "key")

    def test_a_scan_crosses_pages_in_both_directions(self) -> None:
        entries = [(f"k{number:03}", number) for number in range(150)]
        self.step("Fill", j=0, l=0, **dict(entries))
        self.assertEqual(self.host.within(lambda: list(store.scan("k"))), entries)
        self.assertEqual(self.host.within(lambda: list(store.scan("k", reverse=True))), entries[::-1])

    def test_last_step_names_what_undo_would_take_back(self) -> None:
        def walk_back() -> list[list[str]]:
            seen = []
            for _ in range(3):
                seen.append(store.last_step("a"))
                store.undo("a")
            return seen

        self.step("First", a1=1, b=1)
        self.step("Second", a3=3, a2=2)
        self.assertEqual(self.host.within(walk_back), [["a2", "a3"], ["a1"], []])

    def test_a_checkpoint_after_an_undo_replaces_the_step(self) -> None:
        def amend() -> None:
            store.undo("a")
            store.put("a1", 2)
            store.checkpoint("a", "Amended")

        self.step("First", a1=1)
        self.step("Second", a1=2, a2=2)
        self.host.within(amend)
        self.assertEqual(self.undo(), "Amended")
        self.assertEqual(self.host.within(lambda: list(store.scan("a"))), [("a1", 1)])
        self.assertEqual(self.undo(), "First")

    def test_undo_takes_back_steps_within_the_scope_only(self) -> None:
        self.step("First", a1=1, b=1)
        self.step("Second", a1=2, a2=2)
        self.step("No change", a1=2)
        self.assertEqual((self.undo(), self.host.store), ("Second", {"a1": 1, "b": 1}))
        self.assertEqual((self.undo(), self.host.store), ("First", {"b": 1}))
        self.assertIsNone(self.undo())

    def test_undo_is_refused_after_another_change_and_ends_with_forget(self) -> None:
        self.step("First", a1=1)
        self.host.within(lambda: store.delete("a1"))
        self.assertRaisesRegex(HostError, '"First" cannot be undone', self.undo)
        self.host.within(lambda: store.forget("a"))
        self.assertIsNone(self.undo())

    def test_a_collection_gives_back_its_type_with_defaults_for_new_fields(self) -> None:
        self.host.within(lambda: (heroes.put("1", Hero("Mira", 5)), store.put("hero/2", {"name": "Pip"})))
        self.assertEqual(self.host.within(lambda: dict(heroes.items())), {"1": Hero("Mira", 5), "2": Hero("Pip", 3)})
        self.assertIsNone(self.host.within(lambda: heroes.delete("1") or heroes.get("1")))

    def test_a_collection_neither_stores_nor_passes_on_what_does_not_fit(self) -> None:
        with self.assertRaisesRegex(Refusal, "hero/1.luck must be at most 9"):
            self.host.within(lambda: heroes.put("1", Hero("Mira", 10)))
        self.step("Damage", **{"hero/1": {"name": 7}})
        with self.assertRaisesRegex(Refusal, "unreadable: hero/1.name must be a text"):
            self.host.within(lambda: heroes.get("1"))
