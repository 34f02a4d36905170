"""The editor of the lexicon and the user dictionary."""
