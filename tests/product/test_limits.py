from pathlib import Path

import pytest

from generator.core import limits
from tests.oversized import CASES


@pytest.mark.parametrize("name", CASES)
def test_input_past_a_limit_is_refused_by_that_limit(name, boardpress, tmp_path):
    outcome = boardpress(*CASES[name](tmp_path))
    assert outcome.status == 2
    assert getattr(limits, name).refusal().problems[0].cause in outcome.err
    assert not Path("output").exists()
