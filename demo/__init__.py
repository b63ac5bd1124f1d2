"""GAN Studio's interface. This folder installs as `gan_studio`."""
