"""What `perudo doctor` looks at, one module for each side: the settings, the database, Twilio, the way here, money."""
