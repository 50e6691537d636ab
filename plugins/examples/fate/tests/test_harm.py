from .support import GameTest

MILD = {"severity": "mild", "text": "Winded"}


class HarmTest(GameTest):
    def test_a_hit_takes_one_box_and_any_consequences(self) -> None:
        self.call("fate_hit", character="Zoë", shifts=4)
        self.assertIn("absorbs 2 of 4", self.refused("fate_absorb", stress_box=2))
        self.assertIn("no free stress box 4", self.refused("fate_absorb", stress_box=4))
        self.assertIn("no free slot", self.refused("fate_absorb", consequences=[MILD, MILD | {"text": "Dazed"}]))
        sheet = self.call("fate_absorb", stress_box=2, consequences=[MILD])["character"]
        self.assertEqual((sheet["stress"], self.free_invokes()), ({"physical": [2]}, {"Zoë: Winded": {"gm": 1}}))
        self.assertIn("Free stress boxes: 1. Free consequences: moderate", self.hit("Zoë", 1))

    def test_a_superb_skill_gives_a_mild_slot_for_its_own_track(self) -> None:
        self.hurt("Brann", "mild", "Bruised")
        self.hurt("Brann", "mild", "Rattled", "mental")
        self.assertIn("consequences: moderate", self.hit("Brann", 1))
        self.setUp()
        self.hurt("Brann", "mild", "Rattled", "mental")
        self.assertIn("consequences: moderate", self.hit("Brann", 1, "mental"))

    def test_a_hit_that_cannot_or_will_not_be_absorbed_takes_one_out(self) -> None:
        self.call("fate_create_character", name="Guard", kind="nameless", skills={"Fight": 2})
        self.assertIn("can absorb only 1. Guard is taken out", self.hit("Guard", 2))
        self.hit("Zoë", 1)
        self.call("fate_absorb", taken_out=True)
        self.assertIn("out of the scene", self.refused("fate_roll", action="overcome", character="Zoë", difficulty=0))
        self.call("fate_new_scene", name="The Cells")
        self.assertEqual((self.sheet("Zoë")["out"], self.sheet("Guard")["out"]), (None, "taken out"))
        self.assertIsNone(self.call("fate_update_character", character="Guard", taken_out=False)["character"]["out"])

    def test_conceding_pays_for_the_consequences_of_this_scene(self) -> None:
        self.hurt("Zoë", "severe", "Broken Leg")
        self.call("fate_new_scene", name="The Deck")
        self.hurt("Zoë", "mild", "Winded")
        self.call("fate_concede", character="Zoë")
        self.call("fate_concede", character="Voss")
        self.assertEqual(self.points(), {"Zoë": 5, "Brann": 3, "GM": 2})
        self.assertEqual(self.call("fate_new_scene", name="Later")["gm_fate_points"], 3)

    def test_a_consequence_clears_a_whole_period_after_it_is_treated(self) -> None:
        for severity, tool, arguments in [
            ("mild", "fate_new_scene", {"name": "Next"}),
            ("moderate", "fate_new_session", {}),
            ("severe", "fate_new_session", {"new_scenario": True}),
        ]:
            self.hurt("Zoë", severity, "Hurt")
            for _ in range(3):
                self.call(tool, **arguments)
            self.call("fate_recover", consequence="hurt", text="Mending")
            self.call(tool, **arguments)
            self.assertEqual(self.consequences("Zoë"), ["Mending"], severity)
            self.call(tool, **arguments)
            self.assertEqual(self.consequences("Zoë"), [], severity)
        self.hurt("Zoë", "extreme", "One Eye")
        self.assertIn("does not heal", self.refused("fate_recover", consequence="eye"))

    def test_removing_a_character_drops_their_hit(self) -> None:
        self.hit("Voss", 1)
        self.call("fate_remove_character", character="Voss")
        self.assertIn("No hit is waiting", self.refused("fate_absorb", stress_box=1))

    def hit(self, name: str, shifts: int, track: str = "physical") -> str:
        return self.call("fate_hit", character=name, shifts=shifts, track=track).text


class AcceleratedHarmTest(GameTest):
    rules = "accelerated"

    def test_both_kinds_of_harm_share_three_boxes(self) -> None:
        self.call("fate_hit", character="Brann", shifts=3, track="mental")
        self.call("fate_absorb", stress_box=3)
        choices = "Free stress boxes: 1, 2. Free consequences: mild (2), moderate (4), severe (6)."
        self.assertIn(choices, self.call("fate_hit", character="Brann", shifts=1).text)

    def test_consequences_clear_without_treatment(self) -> None:
        for severity in ("mild", "moderate", "severe"):
            self.hurt("Zoë", severity, severity)
        for arguments, left in [({}, ["moderate", "severe"]), ({}, ["severe"]), ({"new_scenario": True}, [])]:
            self.call("fate_new_session", **arguments)
            self.assertEqual(self.consequences("Zoë"), left)
