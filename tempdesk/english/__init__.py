"""English: tokens, trees, verb phrases, and their other forms. Import the submodules; this one loads nothing."""
