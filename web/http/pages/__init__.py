"""The pages. Every form on them works as a plain POST."""
