#!/usr/bin/env bash
# Write the lock files again from pyproject.toml. Needs uv; pass --upgrade for newer versions.
set -euo pipefail
cd "$(dirname "$0")/.."

lock() {
  uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-annotate \
    --custom-compile-command packaging/lock.sh --output-file "$@"
}

lock requirements.lock "$@"
lock requirements-dev.lock --extra test --extra lint --constraint requirements.lock "$@"
lock requirements-app.lock --extra app --constraint requirements.lock "$@"
lock requirements-bench.lock --extra bench "$@"
