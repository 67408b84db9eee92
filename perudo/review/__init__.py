"""Reviews a finished game: how risky each move was, by what its player could know, and what their habits gave away."""
