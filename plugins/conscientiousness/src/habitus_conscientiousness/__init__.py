"""The values of the five axes. Its terms are in the two vocabulary files."""
