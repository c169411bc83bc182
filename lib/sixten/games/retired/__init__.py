"""The rummy of release 1.0, frozen: it is kept for its saves and its engine lines."""
