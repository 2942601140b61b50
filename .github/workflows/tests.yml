# Runs the README's test commands on the real systems.
name: tests

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}

      - name: Allow the sandbox
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install -y bubblewrap zsh
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0

      - name: Test on Linux or macOS
        if: runner.os != 'Windows'
        run: |
          python3 -m venv .venv && .venv/bin/pip install -q --no-compile -e ".[dev]" && .venv/bin/pytest -n auto

      - name: Test on Windows
        if: runner.os == 'Windows'
        shell: cmd
        env:
          PY_PYTHON: ${{ matrix.python }}
        run: |
          py -m venv .venv
          .venv\Scripts\pip install -q --no-compile -e ".[dev]"
          .venv\Scripts\pytest -n auto
