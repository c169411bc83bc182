"""What every game shares: menus, set-up, settings, saving, picture, sound and words."""
