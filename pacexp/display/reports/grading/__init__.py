"""The marks of a class: the gradebook, the files to upload, and a page for each student."""
