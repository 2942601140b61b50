"""The command line: Hydra, the config schema, subcommands and error lines."""
