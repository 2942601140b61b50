"""From `key=value` arguments and conf/ to typed values. Only this package imports Hydra."""
