"""All that knows Twilio: signatures, webhook routes, TwiML and the REST client."""
