"""The tunes of Six Dots. A card is its family's tune, and then its dot as a number."""

# No two families share a rhythm, or the same ups and downs.
FAMILIES = (b"ceG", b"cac", b"GeC", b"eEC", b"Ecc", b"bEb", b"Dbdf")

ASKS = b"ceff"
GIVES = b"bbDf"
WHICH_DOT = b"Fcca"
WHOM = b"cfcc"
# Go Feel, Not feelin' it, Lucky draw, Family, and the tug of war.
CALLS = (b"FdbbA", b"ddBA", b"egeg", b"CEGE", b"AEAEG")
