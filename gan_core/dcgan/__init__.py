"""DCGAN: a GAN that turns a few random numbers into a 28x28 picture of a digit."""
