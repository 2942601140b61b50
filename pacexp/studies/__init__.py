"""A single run, a sweep, a tuning and a tournament, all through one `Study`."""
