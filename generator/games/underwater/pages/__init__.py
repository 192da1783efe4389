"""The Underwater Cities kit on paper: boards, cards, tiles, the museum and the report."""
