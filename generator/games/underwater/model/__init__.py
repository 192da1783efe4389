"""The expansion as data: boards, pieces, what they are worth, and how they are dealt."""
