"""Speech from recorded clips. `tools/VOICE.md` describes the voice file."""
