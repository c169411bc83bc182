"""Screens, menus and readers, and the host that they are given."""
