"""A class's submissions, and their places and marks."""
