"""Typed records from and to plain data: what users write, and what is stored."""
