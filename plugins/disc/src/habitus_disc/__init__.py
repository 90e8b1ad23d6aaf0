"""The DISC styles. Its terms are in vocabulary.yaml."""
