"""Measures the budgets. docs/performance.md has the method."""
