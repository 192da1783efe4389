"""OpenDocument workbooks. Each cell stores its text as shown, so no number format needs to be applied."""
