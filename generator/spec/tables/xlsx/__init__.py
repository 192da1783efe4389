"""Excel workbooks. `book` finds a sheet among the `parts`; `sheet` reads it, with `styles` and `pictures`."""
