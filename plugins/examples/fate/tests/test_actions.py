from .support import BLANK, GameTest

PLAYERS, GM = {"players": 1}, {"gm": 1}


class RollTest(GameTest):
    def test_an_opposed_roll_sets_dice_and_skill_against_dice_and_skill(self) -> None:
        self.host.script_dice(1, 1, 0, -1, -1, -1, 0, 0)
        answer = self.call(
            "fate_roll", action="attack", character="zoe", skill="FIGHT", opponent="voss", opponent_skill="Fight"
        )
        self.assertEqual((answer["total"], answer["opposition"], answer["outcome"]), (4, 0, "succeed with style"))
        self.assertIn("Zoë: Fight +3, dice [+ + 0 -] = Great (+4).", answer.text)

    def test_shifts_decide_the_outcome(self) -> None:
        for shifts, outcome in [(-1, "fail"), (0, "tie"), (1, "succeed"), (2, "succeed"), (3, "succeed with style")]:
            self.assertEqual(self.roll("overcome", shifts)["outcome"], outcome)

    def test_an_unrated_skill_is_mediocre_but_a_mistyped_one_is_refused(self) -> None:
        self.assertEqual(self.roll("overcome", 0, skill="Lore")["total"], 0)
        message = self.refused("fate_roll", action="overcome", character="Zoë", skill="Fihgt", difficulty=1)
        self.assertIn("Did you mean Fight?", message)

    def test_a_roll_that_makes_no_sense_is_refused(self) -> None:
        for arguments, reason in [
            ({"action": "overcome"}, "either difficulty or opponent"),
            ({"action": "overcome", "difficulty": 0, "opponent": "Voss"}, "not both"),
            ({"action": "attack", "difficulty": 2}, "needs opponent"),
            ({"action": "attack", "opponent": "Zoë"}, "themselves"),
            ({"action": "defend", "opponent": "Voss"}, "as an attack by Baron Voss"),
            ({"action": "create_advantage", "difficulty": 2}, "needs aspect"),
            ({"action": "overcome", "difficulty": 2, "faces": [1, 1, 1]}, "at least 4"),
        ]:
            self.assertIn(reason, self.refused("fate_roll", character="Zoë", **arguments))

    def test_each_outcome_of_each_action_has_its_effects(self) -> None:
        attack, smoke = {"opponent": "Voss"}, {"aspect": "Smoke"}
        wind, boost = {"aspect": "howling wind"}, {"Zoë: Upper Hand": PLAYERS}
        # action, shifts, the roll's arguments, the choices, then the free invokes and the hit that result
        for action, shifts, arguments, choices, invokes, hit in [
            ("overcome", -3, attack, {}, {}, 0),
            ("overcome", 2, {}, {}, {}, 0),
            ("overcome", 3, {}, {"boost": "Momentum"}, {"Zoë: Momentum": PLAYERS}, 0),
            ("create_advantage", -1, smoke, {}, {}, 0),
            ("create_advantage", -1, smoke, {"at_a_cost": True}, {"scene: Smoke": GM}, 0),
            ("create_advantage", -3, smoke | attack, {}, {"Baron Voss: Upper Hand": GM}, 0),
            ("create_advantage", 0, smoke, {}, {"Zoë: Smoke": PLAYERS}, 0),
            ("create_advantage", 1, smoke | {"aspect_on": "Voss"}, {}, {"Baron Voss: Smoke": PLAYERS}, 0),
            ("create_advantage", 3, smoke, {}, {"scene: Smoke": {"players": 2}}, 0),
            ("create_advantage", 1, {"aspect": "Wind"}, {}, {"scene: Wind": PLAYERS}, 0),
            ("create_advantage", -1, wind, {}, {"scene: Howling Wind": GM}, 0),
            ("create_advantage", 0, wind, {}, {"scene: Howling Wind": PLAYERS}, 0),
            ("attack", -3, attack, {}, {"Baron Voss: Upper Hand": GM}, 0),
            ("attack", -2, attack, {}, {}, 0),
            ("attack", 0, attack, {}, boost, 0),
            ("attack", 0, attack, {"extra_shifts": 2}, {}, 2),
            ("attack", 2, attack, {}, {}, 2),
            ("attack", 2, attack, {"extra_shifts": -2}, boost, 0),
            ("attack", 4, attack, {}, {}, 4),
            ("attack", 4, attack, {"trade_for_boost": True}, boost, 3),
            ("defend", -2, {}, {}, {}, 2),
            ("defend", 0, {}, {}, {"scene: Upper Hand": GM}, 0),
            ("defend", 1, {}, {}, {}, 0),
            ("defend", 3, {}, {}, boost, 0),
        ]:
            with self.subTest(action=action, shifts=shifts, **arguments, **choices):
                self.setUp()
                asks_to_resolve = "then fate_resolve" in self.roll(action, shifts, **arguments).text
                self.assertEqual(self.call("fate_resolve", **choices)["to_absorb"], hit)
                self.assertEqual(self.free_invokes(), invokes)
                if not choices:
                    self.assertEqual(asks_to_resolve, bool(invokes or hit))

    def test_play_does_not_go_on_past_a_hit_that_is_not_settled(self) -> None:
        self.roll("attack", 2, opponent="Voss")
        self.assertIn("Call fate_resolve first", self.refused("fate_new_scene", name="Next"))
        self.assertIn("succeeds with style", self.refused("fate_resolve", trade_for_boost=True))
        self.call("fate_resolve")
        self.assertIn("No roll is open", self.refused("fate_resolve"))
        self.assertIn("fate_absorb", self.refused("fate_roll", action="overcome", character="Brann", difficulty=1))
        self.assertIn("Baron Voss has yet to absorb 2 shifts", self.call("fate_status").text)

    def test_an_open_roll_follows_an_aspect_that_is_reworded(self) -> None:
        self.roll("create_advantage", 1, aspect="Howling Wind")
        self.call("fate_update_aspect", aspect="wind", text="Gale")
        self.call("fate_resolve")
        self.assertEqual(self.free_invokes(), {"scene: Gale": PLAYERS})


class InvokeTest(GameTest):
    def invoke(self, character: str, aspect: str, **arguments: object) -> int:
        return self.call("fate_invoke", character=character, aspect=aspect, **arguments)["shifts"]

    def test_an_aspect_is_paid_for_once_in_a_roll_and_free_invokes_stack(self) -> None:
        self.call("fate_update_aspect", aspect="wind", free_invokes=2)
        self.roll("overcome", -1)
        self.assertEqual([self.invoke("Zoë", "wind") for _ in range(3)], [1, 3, 5])
        self.assertIn("already", self.refused("fate_invoke", character="Zoë", aspect="wind"))
        self.assertEqual((self.points()["Zoë"], self.free_invokes()), (2, {}))

    def test_each_invoker_helps_their_own_side_from_their_own_points(self) -> None:
        self.call("fate_update_aspect", aspect="wind", free_invokes=1)
        self.roll("attack", 0, opponent="Voss")
        self.assertEqual([self.invoke("Brann", "giant"), self.invoke("Voss", "wind")], [2, 0])
        self.assertEqual(self.invoke("GM", "pilot", helps="actor"), 2)
        self.assertEqual(self.points(), {"Zoë": 3, "Brann": 2, "GM": 0})
        self.assertIn("The GM has 0 fate points", self.refused("fate_invoke", character="GM", aspect="owes"))
        self.assertEqual(self.free_invokes(), {"scene: Howling Wind": PLAYERS})

    def test_a_reroll_replaces_the_dice_and_keeps_the_bonuses(self) -> None:
        self.roll("overcome", 1)
        self.invoke("Zoë", "wind")
        self.host.script_dice(1, 1, 1, 0)
        self.assertEqual(self.invoke("Zoë", "pilot", effect="reroll"), 6)
        self.assertEqual(self.invoke("Zoë", "owes", effect="reroll", faces=BLANK), 3)
        self.assertIn("no dice", self.refused("fate_invoke", character="GM", aspect="wind", effect="reroll"))

    def test_a_boost_serves_its_own_side_once(self) -> None:
        self.call("fate_add_aspect", text="Off Balance", on="Voss", kind="boost")
        self.roll("overcome", 0)
        self.assertIn("is a boost", self.refused("fate_invoke", character="GM", aspect="balance"))
        self.assertEqual(self.invoke("Zoë", "balance"), 2)
        self.assertIn("No aspect", self.refused("fate_invoke", character="Zoë", aspect="balance"))

    def test_a_point_spent_on_your_aspect_against_you_is_yours_after_the_scene(self) -> None:
        self.roll("overcome", 0, opponent="Voss")
        self.invoke("Voss", "owes")
        self.invoke("Zoë", "heights")
        self.assertEqual(self.points(), {"Zoë": 2, "Brann": 3, "GM": 1})
        self.call("fate_new_scene", name="Below")
        self.assertEqual(self.points(), {"Zoë": 3, "Brann": 3, "GM": 3})

    def test_an_aspect_in_two_places_is_named_with_its_holder(self) -> None:
        self.call("fate_add_aspect", text="On Fire", on="Voss", free_invokes=1)
        self.call("fate_add_aspect", text="On Fire", free_invokes=1)
        self.roll("overcome", 0)
        message = self.refused("fate_invoke", character="Zoë", aspect="on fire")
        self.assertIn("On Fire (scene), On Fire (Baron Voss)", message)
        self.invoke("Zoë", "on fire (baron voss)")
        self.assertEqual(self.free_invokes(), {"scene: On Fire": PLAYERS})


class AcceleratedActionTest(GameTest):
    rules = "accelerated"

    def test_failing_on_a_known_aspect_costs_nothing_and_a_tie_discovers_none(self) -> None:
        self.roll("create_advantage", -1, skill="clever", aspect="Howling Wind")
        self.call("fate_resolve")
        self.roll("create_advantage", 0, aspect="Afraid of Heights")
        self.call("fate_resolve")
        self.assertEqual(self.free_invokes(), {"Zoë: Upper Hand": PLAYERS})
