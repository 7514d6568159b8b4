import ast
from collections import Counter

from tests.third_party import ROOT


def test_no_class_name_is_used_twice():
    trees = (ast.parse(path.read_bytes()) for path in (ROOT / "rodents_tui").rglob("*.py"))
    classes = (node for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    counts = Counter(node.name for node in classes)
    assert len(counts) > 200
    assert [name for name, count in counts.items() if count > 1] == []
