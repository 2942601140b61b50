"""Terminal, pictures, pages and plots."""
