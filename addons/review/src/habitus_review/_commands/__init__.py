"""One module per command, so that each needs only its own libraries."""
