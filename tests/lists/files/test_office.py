# ruff: noqa: E501
import pytest

from letterloom.base.errors import LetterloomError
from letterloom.lists.choices import Choices
from letterloom.lists.reader import read_bytes
from letterloom.lists.reading import AmbiguousListError
from office_files import docx, ods, paragraph, repacked, table, xlsx
from readings import brief, said

PETS = "".join(map(paragraph, ["cat", "dog", "owl"]))
CLUED = table(["cat", "It purrs a lot"], ["dog", "It barks a lot"])


def run(inside, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr>{inside}</w:r>"


@pytest.mark.parametrize(
    ("body", "reading"),
    [
        (table([table(["cat"], ["dog"], ["owl"]) + paragraph("")]), "cat|dog|owl"),
        (
            table([paragraph("Pets", "Heading1")], [CLUED + paragraph("")]),
            "Pets> cat=It purrs a lot|dog=It barks a lot",
        ),
        (table(["cat\ndog", "owl\nhen"]), "cat|dog|owl|hen"),
        (table(["cat"], ["ice\ncream"], ["owl"]), "cat|ice cream|owl"),
        (table(["Pets", "cat\ndog\nowl"], ["Farm", "cow\npig\nhen"]), "Pets> cat|dog|owl // Farm> cow|pig|hen"),
        (table(["Week 1", "Week 2"], ["cat\ndog", "cow\npig"]), "Week 1> cat|dog // Week 2> cow|pig"),
        (table(["Name", "", "Date", ""]) + CLUED, "cat=It purrs a lot|dog=It barks a lot"),
        (table(["Name: ________", "Class: ____"]) + PETS, "cat|dog|owl"),
        (
            table(['<w:tcPr><w:gridSpan w:val="2"/></w:tcPr>' + paragraph("Pets")], ["Word", "Clue"], ["cat", "Purrs"]),
            "Pets> cat=Purrs",
        ),
        (
            paragraph("Pets", "Heading2") + table(["cat"], ["dog"]) + paragraph("Farm", "Heading2") + table(["cow"], ["pig"]),
            "Pets> cat|dog // Farm> cow|pig",
        ),
        (
            paragraph("Term 1", "Title") + paragraph("Pets", "Heading1") + PETS + paragraph("Farm", "Heading1") + paragraph("cow", "ListBullet") + paragraph("pig", "ListBullet"),
            "Pets> cat|dog|owl // Farm> cow|pig",
        ),
        (f"<w:p>{run('<w:t>Pets</w:t>', '<w:b/>')}</w:p>{PETS}", "Pets> cat|dog|owl"),
        (f"<w:p>{run('<w:t>cat</w:t><w:br/><w:t>dog</w:t>')}</w:p>", "cat|dog"),
        (
            f"<w:p>{run('<w:t>ca</w:t>')}<w:del>{run('<w:t>r</w:t>')}</w:del><w:ins>{run('<w:t>t</w:t>')}</w:ins>{run('<w:t>s</w:t>', '<w:vanish/>')}</w:p>" + paragraph("dog"),
            "cat|dog",
        ),
        (
            PETS + f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{paragraph('Click here')}</w:sdtContent></w:sdt>",
            "cat|dog|owl",
        ),
        (
            f"<w:tbl><w:sdt><w:sdtContent><w:tr><w:sdt><w:sdtContent><w:tc>{PETS}</w:tc></w:sdtContent></w:sdt></w:tr></w:sdtContent></w:sdt></w:tbl>",
            "cat|dog|owl",
        ),
    ],
)  # fmt: skip
def test_a_word_document_is_read_as_it_looks(body, reading):
    assert brief(read_bytes(docx(body))) == reading


def test_a_list_beside_a_table_is_not_dropped():
    data = docx(PETS, paragraph("hen"), table(["Monday"], ["Friday"]))
    with pytest.raises(AmbiguousListError):
        read_bytes(data)
    assert brief(read_bytes(data, choices=Choices(tab="List"))) == "cat|dog|owl|hen"


def test_tables_nested_beyond_the_limit_are_refused():
    body = paragraph("cat")
    for _ in range(25):
        body = table([body])
    with pytest.raises(LetterloomError, match="nested over the limit"):
        read_bytes(docx(body))


def test_what_a_workbook_does_not_show_is_left_out_and_named():
    cells = ["cat", ' t="e"><f>X</f><v>#N/A</v>', "><f>UPPER(A1)</f><v/>", "gnu", "dog"]
    cells += [' t="str"><f>Y</f><v>owl</v>', ' t="str"><f>""</f><v></v>']
    data = xlsx({"A": [[], *([cell] for cell in cells)]})
    reading = read_bytes(repacked(data, lambda x: x.replace(b'r="5"', b'r="5" hidden="1"')))
    assert brief(reading) == "cat|dog|owl"
    for news in (
        "1 row that is hidden or filtered out was left out.",
        "error were left out: A3.",
        "left out: A4. Open",
    ):
        assert news in said(reading)


def test_a_workbook_of_nothing_but_formulas_says_why_it_has_no_words():
    with pytest.raises(LetterloomError, match="no stored value"):
        read_bytes(xlsx({"A": [["><f>B1</f>"]]}))


def test_the_same_holds_for_an_open_document_spreadsheet():
    def row(cell, text, own=""):
        inside = f"<text:p>{text}</text:p>" if text else ""
        return f"<table:table-row {own}><table:table-cell {cell}>{inside}</table:table-cell></table:table-row>"

    string = 'office:value-type="string"'
    rows = row(string, "gnu", 'table:visibility="filter"') + row('table:formula="of:=A1"', "")
    rows += row(f'{string} office:string-value="" calcext:value-type="error"', "#N/A")
    rows += row(string, "dog") + "</table:table>"
    reading = read_bytes(
        repacked(ods("cat"), lambda x: x.replace(b"</table:table>", rows.encode()))
    )
    assert brief(reading) == "cat|dog"
    for news in (
        "1 row that is hidden or filtered out was left out.",
        "error were left out: A4.",
        "left out: A3. Open",
    ):
        assert news in said(reading)


def test_the_reading_above_a_japanese_cell_is_not_part_of_it():
    cell = ' t="inlineStr"><is><t>先生</t><rPh sb="0" eb="2"><t>センセイ</t></rPh></is>'
    assert brief(read_bytes(xlsx({"A": [[cell], ["学校"]]}))) == "先生|学校"


def test_a_cell_is_not_cut_at_its_comma():
    assert (
        brief(read_bytes(xlsx({"A": [["Washington, D.C."], ["Ohio"]]}))) == "Washington, D.C.|Ohio"
    )


@pytest.mark.parametrize("split", ["sheets", "auto"])
def test_a_doubt_about_one_sheet_is_kept_when_each_is_a_puzzle(split):
    prose = [[f"the {x} sat on the mat"] for x in ("cat", "dog", "hen", "pig")]
    data = xlsx({"Pets": [["cat"], ["dog"]], "Prose": prose})
    (doubt,) = read_bytes(data, ".xlsx", Choices(tab="Prose")).doubts
    try:
        reading = read_bytes(data, ".xlsx", Choices(split=split))
    except AmbiguousListError as error:
        reading = error.guess
    assert list(reading.doubts) == [f"“Prose”: {doubt}"]
