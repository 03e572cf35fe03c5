"""Read, render and export labs, which are Jupyter notebooks."""
