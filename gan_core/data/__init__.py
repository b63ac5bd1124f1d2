"""Getting pictures from folders and from the web into a form that is quick to train on."""
