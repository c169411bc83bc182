"""The screens before and after a tide, which are loaded only while they are open."""
