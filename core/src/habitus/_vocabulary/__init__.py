"""Terms, vocabularies, the catalogue and the projection graph."""
