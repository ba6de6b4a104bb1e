"""The rulebook: the author's prose with its figures, and what Muster adds to it."""

import unittest
from typing import Any

from support import FIXTURES, MusterTest

FAIR = str(FIXTURES / "fair")
UNEXPLAINED = "Rules that this book does not explain"


class RulebookTest(MusterTest):
    def chapters(self, *options: str, of: str = FAIR) -> dict[str, list[dict[str, Any]]]:
        found: dict[str, list[dict[str, Any]]] = {"": []}
        for block in self.json("rulebook", of, *options)["blocks"]:
            if block.get("level") == 1:
                found[block["text"]] = []
            else:
                found[list(found)[-1]].append(block)
        return found

    def tables(self, chapter: str, *options: str) -> list[list[list[str]]]:
        return [block["rows"] for block in self.chapters(*options)[chapter] if block["type"] == "table"]

    def book(self, *options: str) -> str:
        return self.muster("rulebook", FAIR, "--format", "text", *options)

    def house(self, rules: str) -> list[str]:
        self.write("house.rules", rules + "\n")
        return ["--with", "house.rules"]

    def warnings(self, rules: str, *options: str) -> list[tuple[int, int, str]]:
        found = self.json("check", FAIR, *self.house(rules), *options)["diagnostics"]
        self.assertEqual({each["severity"] for each in found} - {"warning"}, set())
        return [(each["line"], each["column"], each["message"]) for each in found]


class ProseTest(RulebookTest):
    def test_figures_follow_the_rules_and_the_settings(self) -> None:
        self.assertIn("A stall costs 6 coins, and a pair 12.\n\n- It cannot be moved.\n- It cannot be sold.",
                      self.book())
        cheap = self.book("--set", "days=9", *self.house("replace value stall_price = 4"))
        self.assertIn("A stall costs 4 coins, and a pair 8.", cheap)
        self.assertIn("at a fair for 9 days", cheap)
        self.assertIn("for 4 days", self.json("list", FAIR)["campaigns"][0]["summary"])

    def test_a_game_gives_its_rules_and_settings_and_nothing_of_its_course(self) -> None:
        options = ["--set", "days=9", *self.house("replace value stall_price = 4")]
        self.muster("new", "g", FAIR, *options)
        self.muster("decree", "g", "Market.owner = Weavers", "--why", "A test")
        self.muster("advance", "g", "--defaults", "--turns", "2")
        self.assertEqual(self.muster("rulebook", "g", "--format", "text"), self.book(*options))
        self.assertIn("for 9 days", self.muster("report", "g", "--as", "Bakers", "--catch-up"))
        self.muster("amend", "g", "--set", "days=7", "--now")
        self.assertIn("for 7 days", self.muster("rulebook", "g"))
        self.assertIn("--set cannot change a game's rules", self.refused("rulebook", "g", "--set", "days=2", status=2))

    def test_a_bad_figure_is_a_located_warning_and_is_printed_as_written(self) -> None:
        for figure, column, why in (("{stall_prise}", 7, "nothing called stall_prise"), ("{1 +}", 6, "expected"),
                                    ("{ open", 6, "never closed"), ("{}", 6, "expected"),
                                    ("{Bakers.hoard}", 6, "secret"), ("{roll d6}", 7, "roll"),
                                    ("{1 mod (days - 4)}", 6, "zero")):
            with self.subTest(figure):
                [(line, at, message)] = self.warnings(f'chapter "More"\n## A {figure} B\nsection "Here"')
                self.assertEqual((line, at), (2, column))
                self.assertIn(why, message)
                self.assertIn(f"A {figure} B", self.book("--with", "house.rules"))
                self.muster("run", FAIR, "--with", "house.rules")

    def test_plain_braces_and_disclosed_secrets(self) -> None:
        rules = '## \\{a} `{b}` {disclose(Bakers.hoard)} {if days > 3 then "{days} long" else "short"}\nchapter "More"'
        self.assertEqual(self.warnings(rules), [])
        self.assertIn("{a} {b} 9353 4 long", self.book("--with", "house.rules"))

    def test_a_value_that_only_prose_uses_is_unused(self) -> None:
        self.assertEqual(self.warnings('value toll = 3\n## {toll}\nchapter "More"'), [(1, 7, "toll is never used")])

    def test_an_example_must_read_as_its_order_or_answer(self) -> None:
        for rules, why in (('@example "pich 2 stalls in Green"\nextend order pitch {}', "it is written as"),
                           ('@example "pitch 4 stalls in Green"\nextend order pitch {}', "3"),
                           ('@example "pitch 2 stalls in Docks"\nextend order pitch {}', "Docks"),
                           ('@example "perhaps"\nextend question tip {}', "neither yes nor no")):
            with self.subTest(rules):
                [(line, _, message)] = self.warnings(rules)
                self.assertEqual(line, 1)
                self.assertIn(why, message)
                self.assertEqual(self.book("--with", "house.rules"), self.book())

    def test_a_chart_that_fails_is_found_by_check(self) -> None:
        [(line, _, message)] = self.warnings('chart "Shares" for g in Guild { "Share": 6 mod g.stalls }')
        self.assertEqual((line, message), (1, "division by zero"))


class OutlineTest(RulebookTest):
    def test_listed_chapters_come_first_and_empty_ones_are_left_out(self) -> None:
        self.assertEqual(list(self.chapters()), ["", "Stalls", "Winning", "The turn", "Nightfall", "Prices", "The map",
                                                 "Starting position", "Data", "Settings", "Rulings"])
        self.assertEqual(list(self.chapters(*self.house('replace contents "Rulings"')))[:3], ["", "Rulings", "Winning"])
        self.assertEqual(self.warnings('replace contents "Stals"'), [(1, 18, "there is no chapter of this title")])

    def test_a_variant_writes_beside_the_rule_that_it_changes(self) -> None:
        house = self.house('chapter "Stalls"\nsection "Stock"\n## No cloth.\n'
                           'extend order stock { require ware != Cloth else "no cloth" }')
        self.assertEqual(self.chapters(*house)["Stalls"][-1]["text"], "No cloth.")

    def test_a_chapter_or_section_may_depend_on_the_settings(self) -> None:
        house = self.house('## Long.\nchapter "More" when days > 5\n## Longer.\nsection "Most" when days > 9\n'
                           '## Any.\nsection "All"\nreplace contents "More"')
        for days, texts in ((4, []), (6, ["Long.", "All", "Any."]), (10, ["Long.", "Most", "Longer.", "All", "Any."])):
            blocks = self.chapters(*house, "--set", f"days={days}").get("More", [])
            self.assertEqual([block["text"] for block in blocks], texts)
        self.muster("check", FAIR, *house, "--strict")
        self.assertEqual(self.warnings('chapter "More" when day > 1'),
                         [(1, 21, "this can change in play, but a book cannot")])
        self.assertEqual([at for _, at, _ in self.warnings('chapter "More" when days')], [21])

    def test_a_removed_chapter_takes_its_rules_out_of_the_book(self) -> None:
        rules = 'remove chapter "Nightfall"\n## Long.\nsetting long = false\nchapter "More" when long'
        self.assertEqual(self.warnings(rules), [])
        self.assertEqual(list(self.chapters("--with", "house.rules")),
                         [each for each in self.chapters() if each != "Nightfall"])
        self.assertNotIn("sweeper", self.book("--with", "house.rules"))

    def test_prose_about_data_comes_and_goes_with_it(self) -> None:
        self.write("more.yaml", "Ware: {Salt: {}}")
        self.write("salt.rules", '## There is salt.\ndata "more.yaml"')
        self.assertIn("There is salt.", self.book("--with", "salt.rules"))
        self.assertNotIn("salt", self.book("--with", "salt.rules", *self.house('remove data "more.yaml"')).lower())

    def test_a_title_stands_for_a_name(self) -> None:
        house = self.house('@title "Greasing palms"\nextend order bribe {}\n'
                           '@title "A windfall"\nreplace table Luck row 7 "Luck for {g.stalls}" -> 1')
        self.assertIn("Greasing palms. A bribe", self.book(*house))
        self.assertEqual(self.tables("Nightfall", *house)[0][2][2], "A windfall")

    def test_a_bases_example_that_no_longer_reads_is_dropped_in_silence(self) -> None:
        self.house("replace setting days = 5")
        self.write("base/campaign.rules", (FIXTURES / "fair/campaign.rules").read_text(encoding="utf-8"))
        self.write("base/fair.yaml", (FIXTURES / "fair/fair.yaml").read_text(encoding="utf-8"))
        self.edit("base/campaign.rules", "2 stalls in Market", "2 stalls in Docks")
        self.assertIn("Docks", self.refused("check", "base", "--strict"))
        self.muster("check", "base", "--strict", "--with", "house.rules")
        self.assertIn("pitch 2 stalls in Market", self.muster("rulebook", "base", "--with", "house.rules"))

    def test_old_prose_over_a_new_rule_is_doubted(self) -> None:
        self.assertNotIn("A variant has changed", self.book(*self.house("replace value stall_price = 4")))
        silent = "replace phase Trade { orders pitch, stock, bribe from Bakers }"
        self.assertIn("in the evening.\n\nA variant has changed this rule", self.book(*self.house(silent)))
        told = self.book(*self.house("## Only bakers trade.\n" + silent))
        self.assertIn("Trade phase. Only bakers trade.\n\nPitch.", told)
        self.assertNotIn("Nobody trades", told)

    def test_helpers_machinery_code_and_secrets_are_left_out(self) -> None:
        for options in (["--format", "text"], ["--quick"], ["--format", "html"]):
            book = self.muster("rulebook", FAIR, *options)
            for words in ("Sets a scene", "Keeps the books", "9353", "stall_price", "NUMBER", "(stalls|stall)"):
                self.assertNotIn(words, book)

    def test_rules_with_no_prose_are_owned_up_to_and_listed_on_request(self) -> None:
        rules = ('modify stall_price "Rent day" plus 1 when day == 2\n'
                 'replace table Luck row 7 { g.stalls += 1; return 0 }\n'
                 'extend score Guild { "Coins" self.coins }\n'
                 'extend order bribe { limit 1 }\n'
                 'extend order stock { reads "get {ware}" }\n'
                 'extend order pitch {\n## The green is common land.\nrequire square != Green else "not there" }')
        self.assertEqual(self.warnings(rules), [])
        self.assertEqual([line for line, _, _ in self.warnings(rules, "--prose")], [1, 2, 3, 4])
        self.assertIn("be sold.\n\nThe green is common land.", self.book("--with", "house.rules"))
        self.assertCountEqual(self.chapters("--with", "house.rules")[UNEXPLAINED][1]["items"],
                              ["“Rent day”, a change to Stall price.", "What some rows of the table Luck do.",
                               "The points for Coins.", "What is added to Bribe."])
        self.muster("check", FAIR, "--prose", "--strict")

    def test_rules_in_no_chapter_are_sorted_and_their_figures_given(self) -> None:
        chapters = self.chapters(*self.house("value toll = 75\n## Each guild pays the toll.\n"
                                             "on end Trade \"Tolls\" { for g in Guild { g gains toll coins } }"))
        self.assertEqual(chapters["Other rules"][0]["text"], "Tolls. Each guild pays the toll.")
        self.assertEqual(chapters["Data"][0]["rows"], [["Toll", "75"]])


class StatedTest(RulebookTest):
    def test_the_turn_has_the_phases_of_these_settings(self) -> None:
        self.assertIn("A turn is one hour (Morning, Noon, Evening) of a day (1 to 4).", self.book())
        self.assertEqual(self.tables("The turn"), [[["1 Trade", "Not in Evening", "Guilds give their orders."],
                                                    ["2 Sweep", "", "The squares are swept."]]])
        self.assertEqual(self.tables("The turn", "--set", "days=6")[0][1][:2], ["2 Feast", ""])
        house = self.house("replace turn { Trade when day == 1; Feast when Bakers.stalls > 0; Sweep }")
        self.assertEqual([row[1] for row in self.tables("The turn", *house)[0]], ["Only in day 1", "Some turns", ""])

    def test_orders_have_examples_costs_and_limits(self) -> None:
        book = self.book()
        self.assertIn("pitch 2 stalls in Market\n\nPhase: Trade. Cost: 6 coins each. "
                      "Limit: a total of 3 a turn for each square.", book)
        self.assertIn("stock Bread\nstock 2 Bread\n\nPhase: Trade. Cost: by ware, see Prices.", book)
        self.assertIn("bribe the warden\n\nPhase: Trade. Cost: as above.", book)
        self.assertEqual(self.tables("Prices"), [[["Pitch", "6 coins each"]],
                                                 [["Bread", "4 coins"], ["Cloth", "10 coins"]]])

    def test_a_cost_that_play_can_change_is_not_stated(self) -> None:
        for rules in ("modify stall_price plus 1 when day == 2", "modify stall_price plus 1 when Bakers has Sleepy",
                      "modify stall_price plus Bakers.hoard", "modify stall_price plus count(Guild)",
                      "state rent = 0\non end Sweep { rent += 1 }\nmodify stall_price plus rent"):
            with self.subTest(rules):
                self.assertIn("in Market\n\nPhase: Trade. Cost: as above.", self.book(*self.house(rules)))
        self.assertIn("Cost: 10 coins each", self.book(*self.house("modify stall_price plus days")))
        self.assertNotIn("by ware", self.book(*self.house("on end Sweep { Bread.weight += 1 }")))

    def test_a_cost_is_so_much_each_only_if_it_is_in_proportion(self) -> None:
        def prices(cost: str) -> list[list[list[str]]]:
            return self.tables("Prices", *self.house(f"replace order pitch(n: 1..3) by Guild {{ cost {cost} }}"))

        self.assertEqual(prices("(n * 2 + n) coins")[0], [["Pitch", "3 coins each"]])
        self.assertEqual(prices("(n * n) coins")[0], [["1", "1 coin"], ["2", "4 coins"], ["3", "9 coins"]])
        self.assertEqual(prices("(n + 1) coins")[0], [["1", "2 coins"], ["2", "3 coins"], ["3", "4 coins"]])

    def test_a_cost_that_is_neither_fixed_nor_explained_is_said_to_vary(self) -> None:
        house = self.house("order haggle by Guild { cost self.stalls coins }\n"
                           "on end Trade { orders haggle from Guild }")
        self.assertIn("haggle\n\nPhase: Trade. Cost: varies.", self.book(*house))

    def test_a_cost_says_who_pays_if_the_giver_does_not(self) -> None:
        house = self.house("replace order bribe(rival: Guild) by Guild { cost 3 coins from rival }")
        self.assertIn(["Bribe", "3 coins, paid by the rival"], self.tables("Prices", *house)[0])

    def test_the_authors_chart_of_prices_stands_for_musters(self) -> None:
        house = self.house('chapter "Prices"\nchart "Wares" for w in Ware where w.weight > 2 { "Ware": w }')
        self.assertEqual(self.tables("Prices", *house), [[["Cloth"]], [["Pitch", "6 coins each"]]])

    def test_chances_allow_for_rows_that_are_rolled_again(self) -> None:
        # 14, 6 and 15 of the 35 throws that stand
        self.assertEqual(self.tables("Nightfall"), [[["2", "", "", "", "Roll again."],
                                                     ["3 to 6", "40.0%", "Nothing for the guild", "0", ""],
                                                     ["7", "17.1%", "", "6", ""],
                                                     ["8 to 12", "42.9%", "", "",
                                                      "As many coins as it has stalls."]]])

    def test_questions_and_effects(self) -> None:
        self.assertIn("“tip: yes”. With no answer: no.", self.book())
        both = self.house('@example "no"\n@example "yes"\nextend question tip {}')
        self.assertIn("“tip: no” or “tip: yes”.", self.book(*both))
        self.assertIn("Lasts: the rest of this turn and 2 more.", self.book())

    def test_the_opening_position_stops_at_the_first_chance(self) -> None:
        self.assertEqual(self.tables("Starting position"), [[["Bakers", "20"], ["Weavers", "20"]],
                                                            [["Market", "Bakers"], ["Green", ""]]])
        self.assertIn("before the first dice", self.book())
        self.assertEqual(self.tables("The map"), [[["Green", "Market (yards 40)"], ["Market", "Green (yards 40)"]]])
        self.assertIn("<svg", self.muster("rulebook", FAIR, "--format", "html"))

    def test_a_chart_takes_the_place_of_plain_data_and_is_in_no_report(self) -> None:
        self.assertEqual(self.tables("Data"), [[["Bread", "2"], ["Cloth", "5"]]])
        self.assertIn("Weight: What a crate weighs.", self.book())
        house = self.house('chart "Loads" for w in Ware by w.weight descending { "Ware": w; "Ten": 10 * w.weight }')
        self.assertEqual(self.tables("Data", *house), [[["Cloth", "50"], ["Bread", "20"]]])
        self.muster("new", "g", FAIR, *house)
        self.assertNotIn("Loads", self.muster("report", "g"))

    def test_the_quick_reference_has_reminders_and_tables_but_no_prose(self) -> None:
        sheet = self.book("--quick")
        for words in ("- A stall costs 6.", "pitch 2 stalls in Market", "40.0%", "10 coins", "One for each stall."):
            self.assertIn(words, sheet)
        self.assertNotIn("cannot be moved", sheet)


if __name__ == "__main__":
    unittest.main()
