"""Saves: the envelope, the fields inside it, and the reader of version 1."""
