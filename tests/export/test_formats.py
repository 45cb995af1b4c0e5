import os
import subprocess
import sys
from dataclasses import replace
from functools import partial
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter

from letterloom.base.errors import LetterloomError
from letterloom.base.files import suggested_name
from letterloom.book.book import Book
from letterloom.book.look import Look
from letterloom.export.options import ExportOptions
from letterloom.export.paged.printing import prepare, print_to_file, printer_for, send_to_printer
from letterloom.puzzle.board import Board
from paper_trail import pdf_texts
from samples import AWKWARD, LISTS, export, list_path, made
from systems import link_or_skip, linux_only, not_on_windows


@pytest.fixture
def book():
    return Book.of((made("officers", title=AWKWARD),))


def test_the_pdf_has_real_embedded_text(book, tmp_path):
    export(book, [tmp_path / "a.pdf"])
    sheet, key = pdf_texts(tmp_path / "a.pdf")
    for text in (sheet, key):
        assert AWKWARD in " ".join(text.split())
        assert "officer" in text
        assert "".join(map("".join, Board(book.puzzles[0]).letters)) in "".join(text.split())
    assert "Answer key" in key
    data = (tmp_path / "a.pdf").read_bytes()
    assert b"/FontFile2" in data
    assert b"NotoSans" in data


@pytest.mark.parametrize(
    ("paper", "landscape", "size"), [("letter", True, (792, 612)), ("6x9", False, (432, 648))]
)
def test_the_pdf_has_the_papers_size(book, tmp_path, paper, landscape, size):
    export(replace(book, look=Look(paper=paper, landscape=landscape)), [tmp_path / "a.pdf"])
    assert pypdfium2.PdfDocument(tmp_path / "a.pdf")[0].get_size() == size


def test_the_png_is_300_dpi_and_matches_the_pdf(book, tmp_path):
    written = export(book, [tmp_path / "sheet.png", tmp_path / "a.pdf"]).paths
    assert [path.name for path in written] == ["sheet.png", "sheet-key.png", "a.pdf"]
    key = Image.open(tmp_path / "sheet-key.png")
    assert key.size == (2480, 3508)
    assert key.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    rendered = pypdfium2.PdfDocument(tmp_path / "a.pdf")[1].render(300 / 72).to_pil().convert("L")
    blurred = (
        image.crop((0, 0, 2470, 3500)).filter(ImageFilter.BoxBlur(6)) for image in (key, rendered)
    )
    assert ImageChops.difference(*blurred).getextrema()[1] < 70


def test_a_picture_can_be_the_grid_alone_and_transparent(book, tmp_path):
    export(book, [tmp_path / "a.png"], ExportOptions(dpi=72, grid_only=True, transparent=True))
    picture = Image.open(tmp_path / "a.png")
    assert picture.width == picture.height
    assert picture.getchannel("A").getextrema() == (0, 255)


def test_more_pages_get_numbers(book, tmp_path):
    written = export(Book.of(book.puzzles * 2), [tmp_path / "s.svg"]).paths
    assert [path.stem for path in written] == ["s-1", "s-2", "s-key-1", "s-key-2"]


def test_text_stays_text_in_svg(book, tmp_path):
    export(replace(book, look=Look(landscape=True)), [tmp_path / "a.svg"])
    assert AWKWARD in [element.text for element in ElementTree.parse(tmp_path / "a.svg").iter()]


@linux_only("only there can a test hide the system's fonts")
def test_the_bundled_fonts_draw_every_list_but_japanese_with_no_system_fonts(tmp_path):
    (tmp_path / "fonts.conf").write_text(
        f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>"
    )
    (tmp_path / "thai.txt").write_text("โรงเรียน\nหนังสือ\nแมว", "utf-8")

    def make(*arguments):
        command = [sys.executable, "-m", "letterloom", "make", *arguments, "-o", "a.pdf"]
        environment = os.environ | {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf")}
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8"
        )

    refused = make(list_path("japanese"))
    assert refused.returncode == 2
    assert "No font on this computer can draw" in refused.stderr
    assert not (tmp_path / "a.pdf").exists()
    for font in ("sans", "serif", "andika"):
        assert (
            make(
                *(list_path(name) for name in LISTS if name != "japanese"),
                "thai.txt",
                "--font",
                font,
            ).returncode
            == 0
        )
        assert len(pdf_texts(tmp_path / "a.pdf")) >= 2 * len(LISTS)


def test_a_letter_with_no_font_is_named(book, tmp_path):
    with pytest.raises(LetterloomError, match=r"U\+10FFFD"):
        export(Book.of((made(["cat"], title="\U0010fffd"),)), [tmp_path / "a.png"])


@pytest.mark.parametrize("suffix", [".pdf", ".png", ".tex", ".svg", ".txt", ".json", ".loom"])
def test_a_full_disk_is_reported_and_harms_nothing(book, tmp_path, monkeypatch, suffix):
    def full(_):
        raise OSError(28, "No space left on device")

    (path := tmp_path / f"a{suffix}").write_text("precious")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(LetterloomError, match="could not be written: no space left"):
        export(book, [path])
    assert [(p, p.read_text()) for p in tmp_path.iterdir()] == [(path, "precious")]


def test_one_failure_or_a_cancel_leaves_no_file_at_all(book, tmp_path):
    def cancel_on_second_page(done, total):
        if done == 1:
            raise KeyboardInterrupt

    with pytest.raises(LetterloomError, match="folder does not exist"):
        export(book, [tmp_path / "a.pdf", tmp_path / "missing" / "a.txt"])
    with pytest.raises(KeyboardInterrupt):
        export(book, [tmp_path / "a.svg"], report=cancel_on_second_page)
    assert list(tmp_path.iterdir()) == []


def test_writing_keeps_a_link(book, tmp_path):
    (target := tmp_path / "real.txt").write_text("old")
    link_or_skip(link := tmp_path / "link.txt", target)
    export(book, [link])
    assert link.is_symlink()
    assert "officer" in target.read_text("utf-8")


@not_on_windows("Windows has no permission bits")
def test_writing_keeps_permissions(book, tmp_path):
    (target := tmp_path / "a.txt").touch(0o640)
    export(book, [target])
    assert (target.stat().st_size > 0, target.stat().st_mode & 0o777) == (True, 0o640)


def test_printing_takes_the_chosen_pages(book, tmp_path):
    printer = printer_for(book)
    printer.setOutputFileName(str(tmp_path / "a.pdf"))
    printer.setFromTo(2, 2)
    for send in (send_to_printer, partial(print_to_file, path=tmp_path / "a.pdf")):
        send(prepare(book), printer)
        (page,) = pdf_texts(tmp_path / "a.pdf")
        assert "Answer key" in page
        (tmp_path / "a.pdf").unlink()


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ('Week 5: "a/b"?', "Week 5 a b.pdf"),
        ("CON", "_CON.pdf"),
        ("...", "Word search.pdf"),
        ("End. ", "End.pdf"),
    ],
)
def test_suggested_names_are_valid_on_windows(title, name):
    assert suggested_name(title, ".pdf") == name
