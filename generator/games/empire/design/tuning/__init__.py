"""Making a lopsided board fair by a few changes: measure, forecast every change, try the best, repeat."""
