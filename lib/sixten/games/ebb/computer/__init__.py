"""The computer players. They see one seat's view, and no hidden card."""
