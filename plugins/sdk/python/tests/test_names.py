import unicodedata
import unittest

from tablehost import Line, Name, NameOrEmpty, Refusal, names, shapes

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

    def test_names_that_differ_in_their_marks_stay_apart_composed_or_not(self) -> None:
        for pair in ["Bảo Báo", "Bào Báo", "Tuân Tuấn", "ガル カル", "Йван Иван", "कुल कूल", "ข้าว ขาว", "민수 민숙"]:
            one, other = pair.split()
            self.assertIsNone(names.check_free("foe", one, [other]))
            for name in (one, other):
                for typed in (unicodedata.normalize("NFD", name), name.upper()):
                    self.assertEqual(names.find("foe", typed, {one: one, other: other}), name)
                    longer = {f"Old {each} 2": each for each in (one, other)}
                    self.assertEqual(names.find("foe", f"old {typed}", longer), name)

    def test_accents_may_be_left_out_unless_two_names_then_fit(self) -> None:
        for text, name in [("elise", "Élise"), ("Élise", "Elise"), ("Петр", "Пётр"), ("Maèlle", "Maëlle")]:
            self.assertEqual(names.find("foe", text, {name: name}), name)
        both = dict.fromkeys(["Bảo", "Báo", "Baobab"])
        self.assertRaisesRegex(Refusal, "more than one foe: Bảo, Báo. Say", names.find, "foe", "bao", both)
        self.assertRaisesRegex(Refusal, "more than one foe: Bảo, Báo. Say", names.check_free, "foe", "bao", both)
        self.assertEqual(names.fold("ガル Bảo"), "カル bao")

    def test_a_name_holds_no_control_character(self) -> None:
        for control in "\0\t\n\x1b\x7f\x85\x9b\u2028\u202e\u2066":
            for kind in (Name, NameOrEmpty):
                read = shapes.of(kind).read
                self.assertRaisesRegex(Refusal, f"who holds .*{ord(control):04X}", read, f"Mi{control}ra", "who")
            self.assertEqual(names.whole("mira vale", [f"Mira {control}Vale"]), f"Mira {control}Vale")
        self.assertEqual(shapes.of(Line).read("a\nb", "text"), "a\nb")
        self.assertRaisesRegex(Refusal, "001B", shapes.of(Line).read, "a\x1bb", "text")
        for name in ["a\u200cb", "🧙\u200d♀\ufe0f"]:
            self.assertEqual(shapes.of(Name).read(name, "who"), name)
