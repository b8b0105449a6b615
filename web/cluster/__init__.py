"""Several processes serving the same tables, through PostgreSQL and Redis."""
