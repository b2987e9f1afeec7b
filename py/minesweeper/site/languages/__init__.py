"""The catalogues in web/languages: keeping them up to date, checking them and compiling them."""
