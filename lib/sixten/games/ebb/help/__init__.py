"""The coach, the rules and the other screens that are seldom open in a voyage."""
