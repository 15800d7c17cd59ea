version: 2

models:
  - name: int_goldline__list_values
    description: >-
      One row per trial and value of a list, entity type or line-item column, read. Unless is_searched, two of
      them match exactly when they are equal.
  - name: int_goldline__paired_copies
    description: >-
      One row per pair or leftover among the list values that match by equality. The nth copy of a value pairs
      with its nth copy on the other side.
  - name: int_goldline__item_cells
    description: >-
      One row per list value that needs a search, as a cell of a numbered item. A value outside any line item
      is an item of one cell.
  - name: int_goldline__item_candidates
    description: >-
      One row per trial and pair of a labelled and an offered item that share a correct value.
  - name: int_goldline__favoured_items
    description: >-
      One row per trial and labelled item, with its best candidate: most correct values, most paired cells,
      lowest number. Where no two items of a group favour the same one, no pairing can be better and the group
      is settled.
  - name: int_goldline__contested_candidates
    description: >-
      What the solver chooses among: one row per labelled item and set of equally good offers. In nested
      groups, further rows give each item's path, such as `orders[0]lines[2]`.
  - name: int_goldline__solved_items
    description: >-
      One row per pair of items that the solver chose.
  - name: int_goldline__paired_items
    description: >-
      One row per pair of cells, or leftover cell, among the searched list values.
