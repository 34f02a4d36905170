"""Search, counts, samples and exports over analysed segments."""
