"""Strict stand-ins for the three platforms, on loopback, written from their documented limits and errors."""
