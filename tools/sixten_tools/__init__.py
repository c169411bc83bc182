"""The `sixten` command and the harness behind it."""
