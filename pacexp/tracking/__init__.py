"""Run folders into MLflow."""
