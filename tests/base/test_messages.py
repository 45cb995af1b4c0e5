"""Every message can be translated: counts have plurals, and sentences are whole."""

import ast
import re
import runpy
from collections import defaultdict
from pathlib import Path
from string import Formatter

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "catalogues.py"))
PATHS = [
    path
    for path in sorted(TOOL["SOURCE"].rglob("*.py"))
    if path.relative_to(TOOL["SOURCE"]).parts[0] != "cli"
]
MESSAGES = {message for path in PATHS for message in TOOL["messages_in"](path)}
THINGS = (
    "blocks|cells|characters|columns|copies|files|groups|keys|layouts|letters|levels|pages|"
    "pictures|places|pupils|puzzles|rows|sheets|times|words"
)
COUNTED = re.compile(rf"\{{count\b|\{{\w+(:,)?\}} (\w+ )?({THINGS})\b")
# A number after a colon or in brackets agrees with nothing: “Sheets in all: 30”.
LABELLED = re.compile(r": (only )?\{count(:,)?\}(?! \w)|\(\{count\}\)")
TRANSLATING = {"tr", "tr_in", "tr_plural", "translated"}


def fields_of(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def is_translation(node):
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") in TRANSLATING


def places_where(is_wrong):
    return [
        f"{path.name}:{node.lineno}"
        for path in PATHS
        for node in ast.walk(ast.parse(path.read_bytes()))
        if is_wrong(node)
    ]


def test_a_message_with_a_number_of_things_is_a_plural():
    singles = (x.english for x in MESSAGES if not x.plural)
    assert [x for x in singles if COUNTED.search(LABELLED.sub("", x))] == []


def test_a_singular_has_the_placeholders_of_its_plural():
    pairs = [(x.english, x.plural) for x in MESSAGES if x.plural]
    assert [x for x in pairs if (fields_of(x[0]) ^ fields_of(x[1])) - {"count"}] == []


def test_one_english_text_has_one_entry_in_a_catalogue():
    plurals = defaultdict(set)
    for message in MESSAGES:
        plurals[message.context, message.english].add(message.plural)
    assert [key for key, forms in plurals.items() if len(forms) > 1] == []


def test_no_message_is_chosen_by_comparing_a_count_with_one():
    def is_plural_branch(node):
        if not isinstance(node, ast.IfExp) or not re.search(r"[=!]= 1$", ast.unparse(node.test)):
            return False
        return is_translation(node.body) or is_translation(node.orelse)

    assert places_where(is_plural_branch) == []


def test_no_translation_is_cut_recased_or_used_to_join_others():
    def is_reworked(node):
        return isinstance(node, ast.Subscript | ast.Attribute) and is_translation(node.value)

    found = places_where(is_reworked)
    # The separator of a list is joined with, in the one function that is there to do it.
    assert [place for place in found if not place.startswith("translation.py")] == []
