"""How long a refusal takes, and how much memory, for inputs far over each limit."""

import json
from pathlib import Path

from PIL import Image

from driver import Driver
from measuring import run_python, seconds, start_qt
from office_files import ods, packed, repacked, xlsx
from samples import DATA, list_path


def document(change):
    raw = json.loads((DATA / "format-1.loom").read_bytes())
    change(raw, raw["puzzles"][0])
    return json.dumps(raw).encode()


def docx_with(paragraphs):
    item = b"<w:p><w:r><w:t>word</w:t></w:r></w:p>"
    data = (DATA / "imports" / "numbered-list.docx").read_bytes()
    return repacked(data, lambda xml: xml.replace(b"<w:body>", b"<w:body>" + item * paragraphs))


INPUTS = {
    "21 MB.txt": lambda: b"word\n" * 4_200_000,
    "many lines.txt": lambda: b"ab\n" * 6_000_000,
    "one line.txt": lambda: b"ab " * 6_000_000,
    "wide lines.txt": lambda: (b"ab " * 300_000 + b"\n") * 7,
    "one word.txt": lambda: "é".encode() * 9_000_000,
    "long lines.txt": lambda: "".join(f"{n}{'é' * 900}\n" for n in range(10_000)).encode(),
    "wide.csv": lambda: (b"ab," * 300 + b"\n") * 20_000,
    "swelling.xlsx": lambda: packed({"xl/workbook.xml": bytes(300_000_000)}),
    "many cells.xlsx": lambda: xlsx({"A": [["ab"] * 20] * 90_000}),
    "far cell.xlsx": lambda: repacked(
        xlsx({"A": [["a"], ["b"]]}), lambda x: x.replace(b'"A2"', b'"XFD1048576"')
    ),
    "repeats.ods": lambda: ods("cat", rows=1_000_000, columns=16_000),
    "many paragraphs.docx": lambda: docx_with(4_000_000),
    "many words.json": lambda: json.dumps(["ab"] * 3_000_000).encode(),
    "many lists.json": lambda: json.dumps({n: ["ab", "cd"] for n in range(40_000)}).encode(),
    "nested.json": lambda: b"[" * 9_000_000 + b"]" * 9_000_000,
    "words.loom": lambda: document(lambda d, p: p.update(words=p["words"] * 30_000)),
    "puzzles.loom": lambda: document(lambda d, p: d.update(puzzles=[p] * 10_000)),
    "side.loom": lambda: document(lambda d, p: p.update(rows=10**9)),
    "nested.loom": lambda: b"[" * 19_000_000,
}


def refuse(label, *arguments):
    took, megabytes, status, said = run_python("-m", "letterloom", *arguments)
    print(f"{label}: {took:.2f} s, {megabytes:.0f} MB, status {status}: …{said.strip()[-75:]}")


for name, make in INPUTS.items():
    Path(name).write_bytes(make())
    refuse(name, "check" if name.endswith(".loom") else "make", name)
start_qt()
editor = Driver()
slowest = max(seconds(lambda name=name: editor.window.filing.open(Path(name))) for name in INPUTS)
named = sum("limit" in message or "nested" in message for message in editor.messages)
print(
    f"the same {len(INPUTS)} files in the editor: {named} refused by name, at most {slowest:.2f} s"
)
editor.dispose()
Image.new("1", (30_000, 30_000)).save("huge.png")
Image.new("L", (10_000, 10_000)).save("huge.avif", speed=10)
Path("huge.heic").write_bytes(b"\0\0\0\x10ftypheic\0\0\0\0" + bytes(300_000_000))
for options in (
    ["--shape", "huge.avif"],
    ["--title-picture", "huge.avif"],
    ["--title-picture", "huge.heic"],
    ["--shape", "huge.png"],
    ["--size", "100000"],
    ["--copies", "1000000"],
    ["--title-picture", "huge.png"],
    ["--shape", "text:" + "5" * 100_000],
    ["--message", "ab " * 30_000],
    ["--copyright", "ab " * 40_000],
    ["--phrase", "name=" + "ab " * 30_000],
    ["--level", "easy sheets=1000000"],
    *(
        [flag, name]
        for flag in ("--names", "--front-page", "--pool", "--bonus")
        for name in ("many lines.txt", "one line.txt")
    ),
):
    refuse(" ".join(options)[:40], "make", list_path("months"), *options)
refuse("a huge grid", "solve", "many lines.txt", list_path("months"))
refuse("--puzzles", "export", DATA / "format-1.loom", "--puzzles", "1-99999999999", "-o", "a.txt")
