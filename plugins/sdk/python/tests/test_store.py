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

    def test_the_store_must_be_asked_for_and_needs_a_call(self) -> None:
        self.assertRaisesRegex(HostError, "store=True", TestHost(Plugin("game", "1")).within, lambda: store.get("key"))
        self.assertRaisesRegex(RuntimeError, "TestHost", store.get, "key")

    def test_a_scan_crosses_pages_in_both_directions(self) -> None:
        entries = [(f"k{number:03}", number) for number in range(150)]
        self.host.within(lambda: [store.put(key, value) for key, value in [("j", 0), *entries, ("l", 0)]])
        self.assertEqual(self.host.within(lambda: list(store.scan("k"))), entries)
        self.assertEqual(self.host.within(lambda: list(store.scan("k", reverse=True))), entries[::-1])

    def test_a_collection_gives_back_its_type_with_defaults_for_new_fields(self) -> None:
        self.host.within(lambda: (heroes.put("1", Hero("Mira", 5)), store.put("hero/2", {"name": "Pip"})))
        self.assertEqual(self.host.within(lambda: dict(heroes.items())), {"1": Hero("Mira", 5), "2": Hero("Pip", 3)})
        self.assertIsNone(self.host.within(lambda: heroes.delete("1") or heroes.get("1")))

    def test_a_collection_neither_stores_nor_passes_on_what_does_not_fit(self) -> None:
        with self.assertRaisesRegex(Refusal, "hero/1.luck must be at most 9"):
            self.host.within(lambda: heroes.put("1", Hero("Mira", 10)))
        self.host.within(lambda: store.put("hero/1", {"name": 7}))
        with self.assertRaisesRegex(Refusal, "unreadable: hero/1.name must be a text"):
            self.host.within(lambda: heroes.get("1"))
