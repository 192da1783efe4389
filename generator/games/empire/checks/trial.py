# TEMPORARY
from generator.analysis.intervals import Judgement  # noqa: F401
from generator.games.empire.checks.evaluation import Evaluation, default_budget  # noqa: F401


class Trial(Evaluation):
    plan = property(lambda self: self.schedule, lambda self, value: setattr(self, "schedule", value))

    def unclear(self):
        return self._unclear()
