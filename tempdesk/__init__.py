"""TempDesk: tense and time between Chinese and English. Programs import `tempdesk.api`."""

__version__ = "0.1.0"
