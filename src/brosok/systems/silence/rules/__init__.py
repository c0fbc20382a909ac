"""The rules, one file for each idea of the book."""
