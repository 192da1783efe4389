from generator.draw.context import Context as Look  # TEMPORARY
from generator.draw.context import mix  # TEMPORARY

__all__ = ["Look", "mix"]
