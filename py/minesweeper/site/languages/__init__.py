"""The tools that update, check and compile the catalogues in web/languages."""
