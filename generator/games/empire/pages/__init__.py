"""Multiplication Empire on paper: the board, the sheet, the teacher's pages and the report."""
