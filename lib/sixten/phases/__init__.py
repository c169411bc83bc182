"""Phase 10."""
