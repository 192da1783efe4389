"""The panel of rules on the board's page, with its example and its guide to rolling."""
