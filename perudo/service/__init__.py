"""Load, decide through the pure packages, and save. Nothing here knows Flask or Twilio's SDK."""
