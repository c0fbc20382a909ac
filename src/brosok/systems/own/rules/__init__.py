"""The little that every game of one's own has in common."""
