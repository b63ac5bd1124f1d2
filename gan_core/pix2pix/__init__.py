"""Pix2Pix: a GAN that turns one picture into another. It knows nothing of facades."""
