"""Turns files and data frames into the input tables, in five steps that `reader` takes in order.

1. `find` lists the sources, and what their folders say of them.
2. `decode` turns each into a grid of typed cells, or into records.
3. `shapes` recognises records and flattens them, and tidies sheets, so that only grids are left.
4. `names` maps each grid's headers to columns and fields, as a query for long rows.
5. `checks` reads and checks Goldline's own columns.

`parts` holds what the steps hand on. They share `reading`, `options`, `headers` and `cells`, and no
step imports an earlier one.
"""
