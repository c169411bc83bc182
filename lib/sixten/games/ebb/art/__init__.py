"""The pictures and tunes of Ebbmail."""
