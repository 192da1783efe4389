"""Spreadsheets as people save them: CSV, XLSX and ODS, read into rows of text."""
