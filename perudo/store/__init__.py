"""The database: its rows, its transactions and its migrations. Nothing here decides anything."""
