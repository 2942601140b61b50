# Teaching: the short way to the pills leads into a ghost.
name: escape
