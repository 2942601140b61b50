"""Hydra's config groups; installed as `pacexp.conf`."""
