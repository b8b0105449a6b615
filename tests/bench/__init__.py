"""Benchmarks. `make bench` runs them all, and `make bench ARGS="load odds"` runs some."""
