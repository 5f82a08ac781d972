"""Results as CSV: reading files as people save them, importing them, and exporting."""
