"""What every game shares: seats, set-up, playback, passing, the glance and the pause menu."""
