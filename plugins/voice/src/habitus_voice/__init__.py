"""Tones of voice. Its terms are in vocabulary.yaml."""
