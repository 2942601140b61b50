"""A class's submissions, from a folder or from a learning platform's download."""
