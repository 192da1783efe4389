"""Effects as data: trigger, condition, cost, gain. Icons, sentences and values all derive from these."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from generator.core.errors import message
from generator.spec.model import Model

Resource = Literal["kelp", "steelplast", "science", "credit", "biomatter", "card", "point"]
RESOURCES: tuple[Resource, ...] = get_args(Resource)

# What may be gained besides resources. A rule lasts; any other deed is done and over.
Rule = Literal["wild-slot", "city-discount", "tunnel-discount", "expansion-access"]
Deed = Literal[
    "federation", "hand-limit", "play-card", "reuse-action",
    "build-farm", "build-desalination", "build-laboratory", "build-building", "build-tunnel", "build-city",
    "free-farm", "free-desalination", "free-laboratory", "free-building", "free-tunnel", "free-city",
    "free-upgraded-tunnel", "free-expansion-building", "upgraded-laboratory",
    "upgrade-building", "upgrade-tunnel",
    "draft-special", "take-small-special", "take-large-special", "double-large-special",
    "take-brown", "take-green", "double-brown", "repeat-blue",
]  # fmt: skip
RULES: tuple[Rule, ...] = get_args(Rule)
# These cannot be had twice over in one sentence.
SINGLE = frozenset(
    (
        *RULES, "play-card", "reuse-action", "upgraded-laboratory", "draft-special", "take-small-special",
        "take-large-special", "double-large-special", "take-brown", "take-green", "double-brown",
        "repeat-blue",
    )
)  # fmt: skip

Timing = Literal["instant", "action", "production", "end", "permanent", "start"]
Event = Literal[
    "city-built", "tunnel-turn", "farm-built", "desalination-built", "laboratory-built", "upgraded",
    "metropolis-connected", "special-played", "science-slot", "federation-slot", "always-slot",
]  # fmt: skip
EVENTS: tuple[Event, ...] = get_args(Event)

Counted = Literal[
    "city", "symbiotic-city", "diverse-city", "metropolis", "tunnel", "upgraded-tunnel",
    "farm", "desalination", "laboratory", "upgraded-building", "upgraded-set", "special-card", "card-symbol",
]  # fmt: skip
CONTESTED = ("farm", "desalination", "laboratory", "tunnel")

Amount = Annotated[int, Field(ge=0, le=999)]
Amounts = dict[Resource, Amount]
Gain = dict[Literal[Resource, Deed, Rule], Annotated[int, Field(ge=1, le=99)]]


class Condition(Model):
    count: Counted = Field(description="What is counted. With no other key, the gain comes once for each.")
    every: int = Field(1, ge=1, le=20, description="The gain comes once for every so many.")
    at_least: int | None = Field(None, ge=1, le=30, description="The gain comes once, with this many.")
    most: bool = Field(False, description="The gain comes once, if nobody has more.")
    steps: dict[Amount, Amount] = Field(
        {}, max_length=4, description="Points by the number reached. A step replaces the plain gain."
    )
    solo: bool = Field(False, description="In solo play, this effect replaces the item's others.")

    @model_validator(mode="after")
    def _one_way_to_count(self) -> Self:
        ways = [self.every > 1, self.at_least is not None, self.most, bool(self.steps)]
        if ways.count(True) > 1:
            raise ValueError(message("underwater.several-counts"))
        if self.most and self.count not in CONTESTED:
            raise ValueError(message("underwater.uncontested", names=", ".join(CONTESTED)))
        return self


class Effect(Model):
    trigger: Literal[Timing, Event] = Field("instant", description="When the effect happens.")
    condition: Condition | None = Field(None, description="What the gain depends on.")
    cost: dict[Resource, Annotated[int, Field(ge=1, le=99)]] = Field({}, description="What you pay first.")
    gain: Gain = Field({}, description="Resources, deeds and lasting rules, each with its number.")
    or_gain: Gain = Field({}, description="What you may take in place of `gain`.")

    @model_validator(mode="after")
    def _is_well_formed(self) -> Self:
        gains = [*self.gain.items(), *self.or_gain.items()]
        if self.steps and (self.cost or self.or_gain or set(self.gain) - {"point"}):
            raise ValueError(message("underwater.steps-points-only"))
        if not self.gain and not self.steps:
            raise ValueError(message("underwater.no-gain"))
        for name, number in gains:
            if name in SINGLE and number > 1:
                raise ValueError(message("underwater.only-one", name=name))
            if (name in RULES) != (self.trigger == "permanent"):
                raise ValueError(message("underwater.permanent-rules", names=", ".join(RULES)))
        return self

    @property
    def steps(self) -> dict[int, int]:
        return dict(sorted(self.condition.steps.items())) if self.condition else {}

    @property
    def timing(self) -> str:
        """The symbol that the effect bears: one that waits for an event is permanent."""
        return "permanent" if self.trigger in EVENTS else self.trigger

    def doubled(self) -> "Effect":
        """The effect of a metropolis on a doubled space, which leaves permanent effects as they are."""
        if self.trigger not in ("instant", "production", "end"):
            return self
        condition = self.condition
        if condition:
            condition = condition.model_copy(update={"steps": {n: 2 * p for n, p in self.steps.items()}})
        twice = {
            part: {name: 2 * number for name, number in getattr(self, part).items()}
            for part in ("cost", "gain", "or_gain")
        }
        return self.model_copy(update={**twice, "condition": condition})
