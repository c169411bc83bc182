"""The state of a voyage, its moves, and the finder that fits a hand to an order."""
