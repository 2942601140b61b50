"""The sentences of reports: findings, verdicts, advice, and descriptions of runs."""
