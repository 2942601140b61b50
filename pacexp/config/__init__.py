"""From `key=value` arguments and conf/ to typed values. The only room that imports Hydra."""
