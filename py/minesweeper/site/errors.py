"""The one kind of failure that the site's commands explain in a sentence."""


class SiteError(Exception):
    """A failure to build or serve the site, whose message says what went wrong and what to do."""
