"""The pages: landing, rules, legal, the board, and the operator's."""
