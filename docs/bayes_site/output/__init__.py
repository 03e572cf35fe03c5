"""Turn page records into the site's other files, check them, and publish them."""
