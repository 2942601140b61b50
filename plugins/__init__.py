"""The shipped agents; installed as `pacexp.plugins`."""
