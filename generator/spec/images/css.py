"""The style sheets of an SVG: which declarations hold for an element, and in what order."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.core import limits
from generator.core.errors import Position

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_COMBINATOR = re.compile(r"\s*([>+~])\s*|\s+")
_SIMPLE = re.compile(
    r"""(?P<mark>[.#:]?)(?P<name>[-\w]+|\*)"""
    r"""|\[(?P<key>[-\w]+)(?:(?P<test>[~^$*]?=)["']?(?P<value>[^]"']*)["']?)?]"""
)
_NEVER_ON_PAPER = re.compile(r":(hover|focus|active|visited|target|:)|prefers-color-scheme\s*:\s*dark")
_MEDIA_THAT_HOLD = re.compile(r"@media\s*(only\s+)?(all|screen|print|\(prefers-color-scheme\s*:\s*light\))")
_PLACES = ("root", "first-child", "last-child")
_SEARCH_WORK = 8  # tests that a look among an element's ancestors counts as
_MOST_STEPS = 32  # in one selector, to bound the recursion


class Declaration(NamedTuple):
    name: str
    value: str
    important: bool = False


class _Test(NamedTuple):
    kind: str  # "tag", "place", "has", or an attribute selector's operator
    key: str
    value: str = ""


class _Step(NamedTuple):
    combinator: str  # how it is joined to the step before; "" for the first
    tests: tuple[_Test, ...]


class _Rule(NamedTuple):
    rank: tuple[int, int, int, int]  # specificity, and then the order of writing
    steps: tuple[_Step, ...]
    declarations: tuple[Declaration, ...]


@lru_cache(maxsize=1024)
def declarations(text: str) -> tuple[Declaration, ...]:
    found = []
    for written in _COMMENT.sub("", text).split(";"):
        name, _, rest = (part.strip() for part in written.partition(":"))
        value, _, priority = (part.strip() for part in rest.partition("!"))
        if name and value:
            found.append(Declaration(name if name.startswith("--") else name.lower(), value, bool(priority)))
    return tuple(found)


class StyleSheet:
    def __init__(self, text: str, root: Element, where: Position) -> None:
        self.unread: list[str] = []  # selectors and conditions that were passed over
        self._where, self._work = where, 0
        self._parents = {child: parent for parent in root.iter() for child in parent}
        self._before = {b: a for parent in root.iter() for a, b in pairwise(parent)}
        self._rules: dict[_Test | None, list[_Rule]] = {}  # by a test that the element itself must pass
        for order, (selector, body) in enumerate(self._written_rules(_COMMENT.sub("", text))):
            if steps := _steps(selector):
                self._add(steps, declarations(body), order)
            elif selector and not _NEVER_ON_PAPER.search(selector):
                self.unread.append(selector)

    def matching(self, element: Element) -> list[Declaration]:
        """Weakest first, but for `!important`."""
        classes = (_Test("~=", "class", name) for name in set(element.get("class", "").split()))
        keys = (None, _Test("tag", element.tag), _Test("=", "id", element.get("id", "")), *classes)
        rules = [
            rule for key in keys for rule in self._rules.get(key, ()) if self._matches(rule.steps, element)
        ]
        self._spend(sum(len(rule.declarations) for rule in rules))
        return [declaration for rule in sorted(rules) for declaration in rule.declarations]

    def _written_rules(self, text: str) -> Iterator[tuple[str, str]]:
        applies = [True]  # for each block that is open
        parts = re.split("([{}])", text)
        selectors = ""
        for before, brace in zip(parts[::2], parts[1::2], strict=False):
            if brace == "{":
                selectors = before.rpartition(";")[2].strip()
                holds = not selectors.startswith("@") or bool(_MEDIA_THAT_HOLD.fullmatch(selectors))
                if not holds and selectors.startswith(("@media", "@supports", "@layer")):
                    self.unread += [] if _NEVER_ON_PAPER.search(selectors) else [selectors]
                applies.append(applies[-1] and holds)
            elif len(applies) > 1:
                if applies.pop() and not selectors.startswith("@"):
                    yield from ((selector.strip(), before) for selector in selectors.split(","))
                selectors = ""

    def _add(self, steps: tuple[_Step, ...], body: tuple[Declaration, ...], order: int) -> None:
        tests = [test for step in steps for test in step.tests]
        ids = sum(1 for test in tests if test[:2] == ("=", "id"))
        tags = sum(1 for test in tests if test.kind == "tag")
        keys = [t for t in steps[-1].tests if t.kind == "tag" or t[:2] in (("=", "id"), ("~=", "class"))]
        rule = _Rule((ids, len(tests) - ids - tags, tags, order), steps, body)
        self._rules.setdefault(keys[-1] if keys else None, []).append(rule)

    def _spend(self, work: int) -> None:
        self._work += work
        limits.SVG_STYLING.check(self._work, self._where)

    def _matches(self, steps: tuple[_Step, ...], element: Element) -> bool:
        combinator, tests = steps[-1]
        self._spend(len(tests) + _SEARCH_WORK if combinator else len(tests) or 1)
        if not all(self._passes(test, element) for test in tests):
            return False
        if not combinator:
            return True
        onward, earlier = self._parents if combinator in " >" else self._before, steps[:-1]
        while element in onward:
            element = onward[element]
            if self._matches(earlier, element):
                return True
            if combinator in ">+":
                break
        return False

    def _passes(self, test: _Test, element: Element) -> bool:
        kind, key, value = test
        if kind == "tag":
            return element.tag == key
        if kind == "place":
            if element not in self._parents:
                return True
            return key != "root" and self._parents[element][0 if key == "first-child" else -1] is element
        if (has := element.get(key)) is None:
            return False
        if kind == "~=":
            return value in has.split()
        partly = {"^=": has.startswith, "$=": has.endswith, "*=": has.__contains__}
        return partly[kind](value) if kind in partly else kind == "has" or has == value


def _steps(selector: str) -> tuple[_Step, ...]:
    """Nothing, if it is of a sort that drawing programs do not write."""
    parts = ["", *_COMBINATOR.split(selector)]
    steps = []
    for combinator, compound in zip(parts[::2], parts[1::2], strict=True):
        if not compound or _SIMPLE.sub("", compound):
            return ()
        tests = tuple(_test(simple) for simple in _SIMPLE.finditer(compound) if simple[0] != "*")
        if any(test.kind == "place" and test.key not in _PLACES for test in tests):
            return ()
        steps.append(_Step(" " if combinator is None else combinator, tests))
    return tuple(steps) if len(steps) <= _MOST_STEPS else ()


def _test(simple: re.Match[str]) -> _Test:
    mark, name = simple["mark"], simple["name"]
    if simple["key"]:
        return _Test(simple["test"] or "has", simple["key"], simple["value"] or "")
    if mark == ".":
        return _Test("~=", "class", name)
    if mark == "#":
        return _Test("=", "id", name)
    return _Test("place" if mark else "tag", name)
