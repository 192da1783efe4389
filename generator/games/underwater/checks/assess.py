"""All the checks, gathered into an assessment for each component."""

from collections.abc import Callable, Iterator, Sequence

from generator.analysis.verdicts import Assessment, Check
from generator.core.options import CheckOptions
from generator.games.underwater.checks.balance import balance_checks, search_check
from generator.games.underwater.checks.cards import card_checks
from generator.games.underwater.checks.evidence import GroupEvidence
from generator.games.underwater.checks.museum import museum_checks
from generator.games.underwater.checks.structure import structure_checks
from generator.games.underwater.checks.words import CheckWords, judged
from generator.games.underwater.model.board import Board
from generator.games.underwater.model.kit import Kit, bundled_economy
from generator.games.underwater.model.pieces import Sizes
from generator.games.underwater.model.rates import Economy
from generator.games.underwater.model.supply import configurations_of, shortages

# Whether a board fits its paper, which this package knows nothing of.
PrintCheck = Callable[[Board, Sizes, CheckWords], Check]


def validate_boards(boards: Sequence[Board], options: CheckOptions, printed: PrintCheck) -> list[Assessment]:
    sized = [(board, board.spec.sizes) for board in boards]
    return list(_boards(sized, bundled_economy(), printed, options, CheckWords(options)))


def validate_kit(
    kit: Kit, extras: Sequence[Board], options: CheckOptions, printed: PrintCheck
) -> list[Assessment]:
    """The `extras` are compared with the kit's boards of their group, but are no part of its supply."""
    say = CheckWords(options)
    found = list(_boards(kit.sized_boards(extras), kit.economy, printed, options, say))
    parts = {"museum": museum_checks, "cards": card_checks, "supply": supply_checks}
    for part, checks in parts.items():
        found.append(
            Assessment(say(f"part.{part}", kit=kit.name), f"seabed-{part}", tuple(checks(kit, say)), kit)
        )
    return found


def _boards(
    sized: Sequence[tuple[Board, Sizes]],
    economy: Economy,
    printed: PrintCheck,
    options: CheckOptions,
    say: CheckWords,
) -> Iterator[Assessment]:
    done = 0
    for group in dict.fromkeys(board.spec.group for board, _ in sized):
        members = [(board, sizes) for board, sizes in sized if board.spec.group == group]
        evidence = GroupEvidence([board for board, _ in members], economy)
        for index, (board, sizes) in enumerate(members):
            on_paper = printed(board, sizes, say)
            checks = (*structure_checks(board, say), on_paper, search_check(evidence, index, say))
            yield Assessment(board.name, "seabed-board", checks)
            done += 1
            options.progress(done, len(sized))
        yield Assessment(group, "seabed-group", tuple(balance_checks(evidence, say)), evidence)


def supply_checks(kit: Kit, say: CheckWords) -> Iterator[Check]:
    for name in kit.variants:
        configs = list(configurations_of(kit, name))
        # The fewest players at which each part runs out.
        short = {lack.part: (config, lack) for config in reversed(configs) for lack in shortages(kit, config)}
        faults = [
            say(
                "supply.fail",
                players=config.players,
                part=say.term(f"supply.{part}"),
                needed=lack.needed,
                held=lack.held,
            )
            for part, (config, lack) in short.items()
        ]
        players = say.listed(sorted({config.players for config in configs}))
        yield judged(
            f"supply-{name}", faults, say("supply.pass", variant=say.term(f"variant.{name}"), players=players)
        )
