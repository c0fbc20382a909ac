"""Runs a release and writes down what it offers and stores. It may use that release's internals."""
