from generator.cli import options as shared
from generator.cli.display import show_written


def command(
    out: shared.Out = shared.DEFAULT_OUT,
    paper: shared.Paper = "a4",
    offset: shared.Offset = "0,0",
    lang: shared.Lang = None,
    fonts: shared.Fonts = None,
    translations: shared.Translations = None,
    fallback: shared.Fallback = False,
    force: shared.Force = False,
) -> None:
    """Print a sheet that finds your printer's --offset for double-sided work."""
    from generator.api.rendering import save
    from generator.sheets.calibration import calibration

    options = shared.print_options(
        paper=paper,
        offset=shared.offset_from(offset),
        lang=lang,
        fonts=fonts,
        translations=translations,
        fallback=fallback,
    )
    show_written(save([calibration(options)], out, options, force=force))
