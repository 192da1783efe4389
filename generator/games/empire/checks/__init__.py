"""Is a map playable, and is it fair?"""

from generator.analysis.verdicts import Assessment
from generator.core.options import CheckOptions
from generator.games.empire.model.maps import EmpireMap


def validate_map(map: EmpireMap, options: CheckOptions | None = None, *, explain: bool = True) -> Assessment:
    """Every check. Its evidence is a `Findings`. Without `explain`, no games go to finding causes."""
    from generator.games.empire.checks.assess import assess  # imports numpy, which drawing a map can spare

    return assess(map, options or CheckOptions(), explain)
