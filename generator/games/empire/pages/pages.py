from generator.games.empire.pages.frame import empire_frame  # TEMPORARY: the whole file


def titled_page(context, title, line):  # type: ignore[no-untyped-def]
    return empire_frame(context).page(title, line)
