"""The font and the icons that every screen shares."""
