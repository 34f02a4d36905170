"""Aligns verbs with verb phrases, and sentences with sentences."""
