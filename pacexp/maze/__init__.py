"""The maze graph, its distances, its file formats and the generator."""
