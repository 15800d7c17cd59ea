"""The user's own database: input tables are read from it, and marts are published to it.

Rows travel as Arrow, through ADBC. `postgresql` holds the driver, catalog and types of one system.
"""
