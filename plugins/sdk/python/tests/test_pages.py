import unittest

from tablehost import Audience, HostError, Page, Plugin, dice, links, store
from tablehost.testing import TestHost

plugin = Plugin(
    "board",
    "1",
    store=True,
    table_page=Page("<p>Table", ["shared"]),
    player_page=Page("<p>Phone", ["shared", "own"]),
    gm_page=Page("<p>Backstage", ["shared", "scribble", "activity"]),
)


@plugin.seats
def seats() -> list[str]:
    return ["ann", "bob"]


@plugin.view
def shared(audience: Audience) -> object:
    return {"role": audience.role, "rolls": len(dice.recent(9, with_secret=True)), "link": links.link("ann")}


@plugin.view
def own(_: Audience) -> object:
    return [links.link(seat) is not None for seat in seats()]


@plugin.view
def scribble(_: Audience) -> None:
    store.put("key", 1)


class PagesTest(unittest.TestCase):
    def test_the_manifest_has_each_pages_views(self) -> None:
        self.assertEqual(plugin.manifest()["pages"]["player"], ["shared", "own"])
        self.assertEqual(TestHost(plugin).seats(), ["ann", "bob"])

    def test_a_page_that_lacks_a_view_or_seats_is_refused(self) -> None:
        self.assertRaisesRegex(TypeError, "view score", Plugin("x", "1", table_page=Page("", ["score"])).manifest)
        self.assertRaisesRegex(TypeError, "plugin.seats", Plugin("x", "1", player_page=Page("", [])).manifest)

    def test_only_the_game_master_has_secret_rolls_and_nobody_writes(self) -> None:
        host = TestHost(plugin)
        host.within(lambda: dice.roll("1d6", secret=True))
        self.assertEqual(host.view("shared", "player", "ann"), {"role": "table", "rolls": 0, "link": None})
        self.assertEqual(host.view("shared", "gm")["rolls"], 1)
        self.assertRaisesRegex(HostError, "read-only", host.view, "scribble", "gm")

    def test_a_player_has_their_own_link_and_the_table_has_them_once_shown(self) -> None:
        host = TestHost(plugin)
        self.assertIsNone(host.within(links.served))
        host.serve_pages()
        self.assertEqual(host.view("own", "player", "bob"), [False, True])
        self.assertIsNone(host.view("shared")["link"])
        host.within(links.show)
        self.assertIn("/ann/", host.view("shared")["link"]["url"])
        self.assertTrue(host.within(links.served).asked)
