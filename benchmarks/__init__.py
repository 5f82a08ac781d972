"""Measurements of the product's own code, run by `./run bench NAME`."""
