"""The jobs that the command line and the studio both call."""
