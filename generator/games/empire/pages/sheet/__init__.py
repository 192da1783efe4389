"""The board's page: its head, legend and layout, and handouts bound as one print run."""
