"""What people see: the terminal, pictures of games, and reports."""
