"""One module for each suite. A suite has a docstring, and a list of `RACES` or of `WEIGHTS`."""
