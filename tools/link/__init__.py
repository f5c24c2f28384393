"""Optimisations around mpy-cross, which sees one file at a time. All are there to save heap.

`constants` folds imported constants into their uses before compiling. Afterwards `names` shortens identifiers and
`lines` drops most line numbers.
"""
