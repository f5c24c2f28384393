"""Two whole-program optimisations around mpy-cross, which sees one file at a time. Both are there to save heap.

`constants` folds imported constants into their uses before compiling, and `names` shortens identifiers afterwards.
Line numbers stay true.
"""
