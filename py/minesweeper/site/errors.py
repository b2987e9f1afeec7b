"""The one kind of failure that the site's commands explain in a sentence."""


class SiteError(Exception):
    """Its message says what went wrong and what to do."""
