"""A live proof: the pages in a browser, following the templates as they are saved."""
