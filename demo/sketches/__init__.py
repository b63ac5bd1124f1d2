"""Sketches that Python makes for the pad. docs/sketches.md describes their format."""
