"""One module for each platform. Each has an `Adapter`, and is imported only if its token is set."""
