from generator.cli import options as shared
from generator.cli.display import show_written
from generator.cli.printing import WORDS, with_print_options
from generator.core.options import PrintOptions


@with_print_options(*WORDS, "paper", "offset")
def command(
    out: shared.Out = shared.DEFAULT_OUT,
    *,
    options: PrintOptions,
    force: shared.Force = False,
) -> None:
    """Print a sheet that finds your printer's --offset for double-sided work."""
    from generator.api.rendering import save
    from generator.sheets.calibration import calibration

    show_written(save([calibration(options)], out, options, force=force))
