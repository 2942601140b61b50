"""Messages, and games on the terminal's screen."""
