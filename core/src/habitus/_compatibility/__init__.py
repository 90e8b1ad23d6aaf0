"""Which terms and vocabularies can be combined."""
