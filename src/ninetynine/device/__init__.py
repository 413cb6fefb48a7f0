"""A host inside a browser's worker, on Pyodide. The page talks to it by messages."""
