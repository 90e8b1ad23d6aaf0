"""How an agent works with a person. Its terms are in vocabulary.yaml."""
