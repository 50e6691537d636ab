import json

from game import limits, rules

from .support import GameTest


class CharacterTest(GameTest):
    def test_stress_boxes_follow_the_rules(self) -> None:
        for rating, boxes in [(0, 2), (1, 3), (2, 3), (3, 4), (6, 4)]:
            self.assertEqual(rules.stress_tracks("core", "npc", {"Will": rating}), {"physical": 2, "mental": boxes})
        for rating, boxes in [(-1, 0), (1, 0), (2, 1), (3, 2), (5, 2)]:
            self.assertEqual(rules.stress_tracks("core", "nameless", {"Shoot": rating}), {"stress": boxes})

    def test_the_ladder_keeps_its_ends(self) -> None:
        words = [rules.rung(rating) for rating in (-5, -2, 0, 7, 8, 12)]
        self.assertEqual(words, ["Terrible", "Terrible", "Mediocre", "Epic", "Legendary", "Legendary"])

    def test_stunts_past_three_cost_refresh(self) -> None:
        sheet = self.call("fate_create_character", name="Ida", stunts=list("abcd"))["character"]
        self.assertEqual((sheet["refresh"], sheet["fate_points"]), (2, 2))
        self.assertIn("no refresh", self.refused("fate_create_character", name="Jo", stunts=list("abcdef")))

    def test_an_update_keeps_what_it_does_not_name(self) -> None:
        self.call("fate_update_character", character="zoe", name="Captain Zoë", skills={"WILL": 3, "Piloting": 4})
        self.assertEqual(self.sheet("captain")["skills"], {"Fight": 3, "Will": 3, "Piloting": 4})
        self.assertIn("mental [1][2][3][4]", self.call("fate_status").text)

    def test_a_refused_change_leaves_the_game_as_it_was(self) -> None:
        before = self.host.store
        for tool, arguments, reason in [
            ("fate_create_character", {"name": "ZOE"}, "is taken"),
            ("fate_create_character", {"name": "gm"}, "its own meaning"),
            ("fate_create_character", {"name": "Ida", "aspects": ["Brave", "brave"]}, "already the aspect"),
            ("fate_create_character", {"name": "Ida", "skills": {f"s{n}": 1 for n in range(41)}}, "the most is 40"),
            ("fate_update_character", {"character": "Zoë", "name": "Ida", "hidden": True}, "Only an NPC"),
            ("fate_add_aspect", {"text": "Brave", "kind": "character"}, "needs on"),
            ("fate_change_points", {"character": "Zoë", "amount": -4}, "has 3 fate points"),
            ("fate_change_points", {"character": "Zoë", "amount": 99}, "the most is 99"),
            ("fate_set_game", {"rules": "accelerated"}, "made for core"),
        ]:
            self.assertIn(reason, self.refused(tool, **arguments))
        self.assertEqual(self.host.store, before)

    def test_the_cast_and_its_overview_are_bounded(self) -> None:
        for number in range(limits.MAX_CHARACTERS - 3):
            self.call("fate_create_character", name=f"Extra {number}", aspects=["a" * 200, "b" * 200])
        self.assertIn("fate_remove_character", self.refused("fate_create_character", name="One more"))
        self.assertRegex(self.call("fate_status").text, "Extra 56 .*\nTheir aspects are too many")


class SceneTest(GameTest):
    def test_compels_earn_and_cost_fate_points(self) -> None:
        self.call("fate_compel", character="Zoë", aspect="owes", accepted=True, proposed_by="Brann")
        self.call("fate_compel", character="Brann", aspect="wind", accepted=False)
        self.assertEqual(self.points(), {"Zoë": 4, "Brann": 1, "GM": 2})

    def test_a_session_raises_points_to_refresh_and_a_scenario_resets_them(self) -> None:
        self.call("fate_change_points", character="Zoë", amount=2)
        self.call("fate_change_points", character="Brann", amount=-2)
        self.assertEqual(self.call("fate_new_session")["fate_points"], {"Zoë": 5, "Brann": 3})
        self.assertEqual(self.call("fate_new_session", new_scenario=True)["fate_points"], {"Zoë": 3, "Brann": 3})

    def test_a_new_scene_clears_only_what_is_passing(self) -> None:
        self.call("fate_add_aspect", text="The Empire Is Watching", kind="game")
        self.call("fate_add_aspect", text="Soaked", on="Zoë")
        self.call("fate_add_aspect", text="Edge", on="Zoë", kind="boost")
        self.call("fate_hit", character="Zoë", shifts=1)
        self.call("fate_absorb", stress_box=1)
        self.call("fate_new_scene", name="The Hold", aspects=["Dark"], keep=["soaked"])
        view = self.host.view("table")
        zoe = view["players"][0]
        self.assertEqual([aspect["text"] for aspect in view["aspects"]], ["The Empire Is Watching", "Dark"])
        self.assertEqual([aspect["text"] for aspect in zoe["aspects"]], ["Last Sky Pilot", "Owes Everyone", "Soaked"])
        self.assertEqual(zoe["stress"]["physical"], [False, False])

    def test_undo_walks_back_through_every_change(self) -> None:
        states = []
        for tool, arguments in [
            ("fate_roll", {"action": "attack", "character": "Zoë", "modifier": 6, "opponent": "Voss"}),
            ("fate_invoke", {"character": "Zoë", "aspect": "heights"}),
            ("fate_resolve", {}),
            ("fate_remove_character", {"character": "Voss"}),
            ("fate_new_scene", {"name": "After"}),
        ]:
            states.append(self.host.store)
            self.call(tool, **arguments)
        for state in reversed(states):
            self.call("fate_undo")
            self.assertEqual(self.host.store, state)
        for _ in range(6):
            self.call("fate_undo")
        self.assertEqual(self.host.store, {})
        self.assertIn("nothing to undo", self.refused("fate_undo"))


class ScreenTest(GameTest):
    def screen(self) -> str:
        return json.dumps(self.host.view("table"), ensure_ascii=False)

    def test_secrets_leave_the_screen_exactly_as_it_was(self) -> None:
        before = self.screen()
        self.call("fate_create_character", name="Assassin", kind="nameless", aspects=["Silent"], hidden=True)
        self.call("fate_add_aspect", text="Trapdoor", hidden=True, free_invokes=1, free_for="gm")
        self.call("fate_update_character", character="Voss", skills={"Deceive": 4}, stunts=["Poisoned Ring"])
        self.roll("create_advantage", 0, "Assassin", aspect="In Position", opponent="Zoë")
        self.call("fate_invoke", character="Assassin", aspect="trapdoor")
        self.call("fate_resolve")
        self.roll("overcome", 3, secret=True)
        self.call("fate_resolve")
        self.assertEqual(self.screen(), before)
        self.assertNotIn("Heights", before)

    def test_the_last_public_roll_stays_up_during_a_secret_one(self) -> None:
        self.roll("overcome", 1)
        before = self.screen()
        self.roll("overcome", 2, "Voss", secret=True)
        self.assertEqual(self.screen(), before)

    def test_an_aspect_shows_once_it_is_discovered_or_invoked(self) -> None:
        self.call("fate_add_aspect", text="Trapdoor", hidden=True)
        self.roll("create_advantage", -1, aspect="Afraid of Heights")
        self.call("fate_resolve")
        self.roll("create_advantage", -1, aspect="Afraid of Heights")
        self.assertNotIn("Heights", self.screen())
        self.call("fate_invoke", character="Zoë", aspect="trapdoor")
        self.call("fate_resolve")
        self.assertRegex(self.screen(), "Trapdoor.*Afraid of Heights")

    def test_a_boost_that_is_won_in_the_open_shows_though_a_secret_one_has_its_name(self) -> None:
        self.roll("overcome", 3, secret=True)
        self.call("fate_resolve")
        self.roll("overcome", 3)
        self.call("fate_resolve")
        self.assertIn("Upper Hand", self.screen())
