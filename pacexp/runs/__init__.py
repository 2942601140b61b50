"""Jobs and studies, and the run folders in which they are stored."""
