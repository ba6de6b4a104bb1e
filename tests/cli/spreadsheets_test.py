"""Tables as clubs keep them in a spreadsheet: each is read as it was meant, or the message says what to write."""

import unittest

from support import MusterTest

BASE = """language 1
campaign "River"
side Realm {}
kind Town { tax = 1; cost = 0; price_gold = 0; km: decimal = 0; port = false }
kind Stack { at: Town; foot: int }
relation road: Town <-> Town { days = 1 }
relation ferry: Town -> Town
data "realms.yaml"
calendar { month: 1..2 }
turn { Rest }
phase Rest { ask pause }
question pause to umpire { asks "Go on?"; answer yes: bool; default true }
"""


class Spreadsheets(MusterTest):
    def sheet(self, text: str, clause: str = "as Town", towns: str = "") -> None:
        self.write("river/realms.yaml", "Realm: {North: {}, South: {}}\n" + towns)
        self.write("river/t.csv", text)
        self.write("river/campaign.rules", f'{BASE}data "t.csv" {clause}\n')

    def links(self, text: str, relation: str = "road") -> None:
        self.sheet(text, f"as {relation}", "Town: {Ford: {}, Mill: {}, Abbey: {}}\n")

    def holds(self, fact: str) -> None:
        self.write("fact.rules", f'scenario "Fact" {{ expect {fact} }}')
        self.muster("test", "river", "--with", "fact.rules")

    def warnings(self) -> str:
        return self.refused("check", "river", "--strict")

    def test_the_header_is_the_row_that_names_fields(self) -> None:
        for above in ("", "Towns of the river\n\n", "Towns of the river,version 2\n", '"# coast, north",\n'):
            for header in ("Town,tax", ",tax", "Name,TAX"):
                with self.subTest(above + header):
                    self.sheet(f"{above}{header}\nFord,2\nMill,\n")
                    self.holds("Town == [Ford, Mill] and Ford.tax == 2 and Mill.tax == 1")

    def test_a_title_above_one_column(self) -> None:
        self.sheet("Towns of the river\n\nTown\nFord\nMill\n")
        self.holds("Town == [Ford, Mill]")

    def test_a_heading_may_give_its_unit(self) -> None:
        self.sheet("Name,Cost (gold),Price (gold)\nFord,3,4\n")
        self.holds("Ford.cost == 3 and Ford.price_gold == 4")

    def test_a_spare_column_is_refused_until_it_is_ignored(self) -> None:
        text = "Name,Tax,Notes\nFord,3,ask at the club\n"
        self.sheet(text)
        self.assertIn("ignoring", self.refused("check", "river"))
        self.sheet(text, "as Town ignoring Notes")
        self.holds("Ford.tax == 3")
        self.sheet("#,Town,tax\n1,Ford,2\n2,Mill,3\n")
        self.holds("Town == [Ford, Mill] and Mill.tax == 3")

    def test_decimals_need_a_decimal_field(self) -> None:
        self.sheet('Name,km\nFord,54.5\nMill,"0,25"\n')
        self.holds("Ford.km == 54.5 and Mill.km * 4 == 1")
        self.sheet("Name,tax\nFord,54.5\n")
        self.assertIn("decimal", self.refused("check", "river"))

    def test_a_row_does_not_vanish_in_silence(self) -> None:
        self.sheet("Name,tax\n#1 Wharf,12\nFord,4\n")
        self.assertIn("t.csv:2", self.warnings())

    def test_a_remark_is_not_a_town(self) -> None:
        for remark in ('"# coast, north",', "* taxed twice,", "Source: the county map,"):
            with self.subTest(remark):
                self.sheet(f"Name,tax\nFord,4\n{remark}\n")
                self.holds("Town == [Ford]")
        self.sheet("Name,tax\nFord,4\nAll figures are for the year before the war.,\n")
        self.assertIn("t.csv:3", self.warnings())

    def test_a_game_keeps_its_reading_of_a_footnote(self) -> None:
        self.sheet("Name,tax\nFord,4\n* taxed twice,\n")
        self.muster("new", "g", "river")
        self.muster("advance", "g")
        self.assertEqual(self.show("count(Town)"), "1")
        self.write("g.transcript", self.muster("transcript", "g"))
        self.muster("replay", "g.transcript")

    def test_a_blank_yaml_value_takes_the_default(self) -> None:
        self.sheet("Name\nFord\n", towns="Town:\n  Mill:\n    tax:\n    port:\n")
        self.holds("Mill.tax == 1 and not Mill.port")

    def test_rows_with_no_names_are_numbered(self) -> None:
        text, towns = "At,Foot\nFord,6\nFord,2\n", "Town: {Ford: {}}\n"
        self.sheet(text, "as Stack", towns)
        self.assertIn("numbered", self.refused("check", "river"))
        self.sheet("Tax,Cost\n2,3\n")
        self.assertIn("numbered", self.warnings())
        self.sheet(text, "as Stack numbered", towns)
        self.holds('[s.foot for s in Stack] == [6, 2] and "{Stack}" == "Stack 1 and Stack 2"')

    def test_links_have_several_usual_headings(self) -> None:
        for header in ("from,to", "Source,Target", "origin,destination"):
            with self.subTest(header):
                self.links(f"{header}\nFord,Mill\nFord,Abbey\n", "ferry")
                self.holds("Ford.ferry == [Mill, Abbey] and no(Mill.ferry)")

    def test_links_may_be_a_matrix(self) -> None:
        self.links(",Ford,Mill,Abbey\nFord,,x,x\nMill,x,,\nAbbey,x,,\n")
        self.holds("Ford.road == [Mill, Abbey] and Mill.road == [Ford]")
        self.links(",Ford,Mill,Abbey\nFord,0,2,5\nMill,2,0,0\nAbbey,5,0,0\n")
        self.holds("road(Abbey, Ford).days == 5 and Abbey not in Mill.road")

    def test_a_link_given_twice_shows_both_lines(self) -> None:
        self.links("from,to,days\nFord,Mill,2\nMill,Ford,7\n")
        said = self.refused("check", "river")
        self.assertIn("Ford,Mill,2", said)
        self.assertIn("Mill,Ford,7", said)

    def test_another_code_page_is_named_as_the_cause(self) -> None:
        self.sheet("")
        (self.folder / "river/t.csv").write_bytes("Town;tax\nŁódź;2\n".encode("cp1250"))
        self.assertIn("CSV UTF-8", self.warnings())

    def test_an_export_has_the_mark_that_excel_needs(self) -> None:
        self.sheet("Town,tax\nŁódź,2\n")
        self.muster("new", "g", "river")
        self.assertRegex(self.muster("export", "g", "Town"), "^\ufeff.*\r?\nŁódź,2")


if __name__ == "__main__":
    unittest.main()
