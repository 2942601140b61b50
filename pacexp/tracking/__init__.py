"""Logs run folders to MLflow.

The files that import MLflow run only in child processes, which `tracker` and `ui` start with
MLflow's telemetry and probes switched off.
"""
