from tests.pieces.conftest import build

__all__ = ["build"]  # pictures are judged on a printed card
