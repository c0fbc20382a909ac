"""Catalogues as CSV and XLSX. A spreadsheet becomes the same data that a YAML pack holds."""
