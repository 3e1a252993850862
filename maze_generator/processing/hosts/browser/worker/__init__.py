"""What runs in a page's worker. `browser` is everywhere the object that `browser.js` defines."""
