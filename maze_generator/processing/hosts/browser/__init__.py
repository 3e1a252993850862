"""The host that runs a sketch in a page, on Pyodide.

`export` writes the page. In the browser, the scripts of `page` start a `worker`, where Python runs
the sketch and paints it. `unsupported` lists what a page cannot do.
"""
