"""Turning the studio into a Hugging Face Space."""
