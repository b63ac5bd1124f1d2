"""What training either GAN needs, written once: recipes, the run loop, the run folder, reports."""
