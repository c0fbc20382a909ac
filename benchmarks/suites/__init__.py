"""One module for each suite. A suite has a docstring and `RACES`, a list of `Race`."""
