"""Ebbmail: mail boats race to deliver orders before the water is gone."""
