"""Print a Qt Linguist .ts file of every text given to `tr`, `phrase` or `user_error`.

Qt's own lupdate files each text under its class, but Letterloom has one context for all.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

SOURCE = Path(__file__).resolve().parent.parent / "editor" / "letterloom"
MARKERS = ("tr", "phrase", "user_error")


def texts() -> Iterator[str]:
    for path in sorted(SOURCE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MARKERS:
                yield ast.literal_eval(node.args[0])


def catalogue() -> ElementTree.Element:
    root = ElementTree.Element("TS", version="2.1")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "Letterloom"
    for text in dict.fromkeys(texts()):
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        ElementTree.SubElement(message, "translation", type="unfinished")
    ElementTree.indent(root)
    return root


if __name__ == "__main__":
    sys.stdout.buffer.write(ElementTree.tostring(catalogue(), "utf-8", xml_declaration=True))
