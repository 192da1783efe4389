"""The sizes of the printed parts. The base game's are not confirmed, so owners may match their box."""

from pydantic import Field

from generator.spec.model import Length, Model


class Sizes(Model):
    board_width: Length = Field(380, ge=150, le=1000, description="The width of a player board.")
    board_height: Length = Field(256, ge=150, le=1000, description="The height of a player board.")
    across: Length = Field(92, ge=50, le=250, description="One column of a board's `at`, at most.")
    down: Length = Field(84, ge=50, le=250, description="One row of a board's `at`, at most.")
    city: Length = Field(27, ge=20, le=50, description="The diameter of a city site.")
    building: Length = Field(14, ge=11, le=25, description="The diameter of a building site and its disc.")
    tunnel_length: Length = Field(24, ge=18, le=45, description="The length of a tunnel site.")
    tunnel_width: Length = Field(11, ge=9, le=20, description="The width of a tunnel site.")
    metropolis: Length = Field(42, ge=40, le=70, description="A metropolis, from side to side.")
    token: Length = Field(18, ge=15, le=30, description="The diameter of a discovery token.")
    card_width: Length = Field(58, ge=56, le=90, description="The width of a card.")
    card_height: Length = Field(88, ge=86, le=130, description="The height of a card.")
    starting_tile: Length = Field(62, ge=55, le=90, description="The side of a starting tile.")
    museum_width: Length = Field(256, ge=240, le=600, description="The width of the museum board.")
    museum_height: Length = Field(180, ge=175, le=600, description="The height of the museum board.")

    def over(self, base: "Sizes") -> "Sizes":
        """`base`, with the sizes that this file states in their place."""
        return base.model_copy(update=self.model_dump(exclude_unset=True))
