"""Run folders into MLflow.

`store`, `index` and `service` import MLflow. They run only in a child process, which `tracker`
starts with MLflow's telemetry and probes switched off.
"""
