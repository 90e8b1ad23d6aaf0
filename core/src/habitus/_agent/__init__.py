"""Descriptors: loading, composing and deriving."""
