"""A kit, with the theme, the templates and the rulebook that it is printed with."""

from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from generator.components.underwater.easel import Easel
from generator.components.underwater.press import Press
from generator.core.errors import Problems
from generator.core.options import PrintOptions
from generator.games.underwater.kit import FOLDER, Drawn, Kit, load_kit
from generator.spec.source import Source
from generator.spec.templates.loading import Template, named_template
from generator.spec.theme import Theme, named_theme
from generator.spec.yaml_reader import read_yaml


@dataclass(frozen=True, eq=False)
class Edition:
    kit: Kit
    source: Source
    theme: Theme
    templates: dict[str, Template]
    rules: Path  # read only for printing: its figures are drawn from a kit in turn

    @property
    def has_own_name(self) -> bool:
        return not Path(self.kit.at("name").file).is_relative_to(FOLDER)

    def read_rules(self) -> Source:
        return read_yaml(self.rules, self.source.access, self.source.encoding)

    def press(self, options: PrintOptions, bleed: float = 0) -> Press:
        return Press(self.kit, Easel(self.theme, options), self.templates, bleed)


def load_edition(source: Source) -> Edition:
    kit, problems = load_kit(source), Problems()
    templates = {}
    with problems.catching():
        theme = named_theme(kit.sources["theme"], kit.theme, "theme")
    with problems.catching():
        rules = kit.sources["rules"].locate(kit.rules, "rules")
    for name in get_args(Drawn):
        with problems.catching():
            if name in kit.templates:
                templates[name] = named_template(
                    kit.sources["templates"], kit.templates[name], "templates", name
                )
            else:
                templates[name] = named_template(source, str(FOLDER / "templates" / f"{name}.yaml"))
    problems.raise_if_any()
    return Edition(kit, source, theme, templates, rules)
