"""Load, decide through pure code, save."""
