"""The logo and the title tune."""
