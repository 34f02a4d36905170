"""Fine-tunes BERT on all the Chinese tasks, prunes it under its own guidance, and exports it."""
