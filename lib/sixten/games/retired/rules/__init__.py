"""Frozen: the same moves must always give the same states."""
