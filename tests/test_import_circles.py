import ast
from graphlib import TopologicalSorter
from pathlib import Path

import letterloom

PACKAGE = Path(letterloom.__file__).parent
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def imported_by(path):
    """Every module that a file imports, in a function or only for type checking too."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import, which this test cannot follow"
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in names)


def test_no_modules_import_each_other_in_a_circle():
    imports = {name: set(imported_by(path)) for name, path in MODULES.items()}
    imports["letterloom"].remove("letterloom.api")  # lazily, for `letterloom.make`
    TopologicalSorter(imports).prepare()  # its error names the circle
