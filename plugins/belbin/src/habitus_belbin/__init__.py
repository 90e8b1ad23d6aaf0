"""The Belbin team roles. Its terms are in vocabulary.yaml."""
