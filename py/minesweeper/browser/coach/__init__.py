"""The coach on the page: the verdict, the review, lessons, drills, training mode and analysis."""
