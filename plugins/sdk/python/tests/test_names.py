import unittest

from tablehost import Refusal, names

KNOWN = {name: name for name in ["Goblin 5", "Goblin 12", "Sœur Maëlle", "Wolf", "Dire Wolf", "Thorn Oakfist"]}


class NamesTest(unittest.TestCase):
    def test_folding_keeps_only_what_a_listener_hears(self) -> None:
        for text, folded in [
            ("  Élodie ", "elodie"),
            ("E\u0301lodie", "elodie"),
            ("Sœur  Anne-Élise", "soeur anne elise"),
            ("D\u2019Artagnan", "d'artagnan"),
            ("Straße", "strasse"),
            ("竜の巣", "竜の巣"),
        ]:
            self.assertEqual(names.fold(text), folded)

    def test_a_text_finds_the_one_name_it_means(self) -> None:
        for text, meant in [("WOLF", "Wolf"), ("dire", "Dire Wolf"), ("soeur", "Sœur Maëlle"), ("lin 5", "Goblin 5")]:
            self.assertEqual(names.find("foe", text, KNOWN), meant)
        self.assertEqual(names.whole("Jean Luc", ["Jean-Luc", "Jean Luc"]), "Jean Luc")

    def test_any_other_text_is_refused_with_the_candidates(self) -> None:
        for text, message in [
            ("goblin", "fits more than one foe: Goblin 5, Goblin 12. Say which."),
            ("goblin 1", 'No foe is called "goblin 1".'),
            ("so", 'No foe is called "so". Known: Goblin 5, Goblin 12, Sœur'),
            ("Thron", "Did you mean Thorn Oakfist?"),
        ]:
            self.assertRaisesRegex(Refusal, message, names.find, "foe", text, KNOWN)
        self.assertRaisesRegex(Refusal, "There is none yet", names.find, "foe", "Wolf", {})

    def test_a_name_that_folds_to_another_is_taken(self) -> None:
        self.assertRaisesRegex(Refusal, "Dire Wolf is taken", names.check_free, "foe", "dire-wolf", KNOWN)
        self.assertIsNone(names.check_free("foe", "Dire", KNOWN))

    def test_a_long_list_says_what_it_leaves_out(self) -> None:
        self.assertTrue(names.listed([str(number) for number in range(100)]).endswith(", 59 and 40 more"))
