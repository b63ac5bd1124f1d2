"""All that is particular to facades: classes, label files, colours, data, and rendering."""
