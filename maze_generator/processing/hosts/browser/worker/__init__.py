"""The code that runs in a page's web worker. A `browser` is the `Browser` of `browser.js`."""
