"""What the captains say, in the order of their levels: Sedge, Nib, Mully, Brack and Old Conger.

A remark at the table is only shown, in one row, so it never holds up play. It may depend on nothing
but what everyone has seen. Each captain has a group of them for each occasion in `remarks`.
"""

# Spoken: on the chart, after winning, and after losing.
GREETINGS = (
    b"I shall be counting.",
    b"Last one home is a crab!",
    b"Oh, to sail far!",
    b"You want it? I cover it.",
    b"I can wait.",
)
TRIUMPHS = (
    b"Just as I counted.",
    b"First! First again!",
    b"Am I dreaming?",
    b"Ha! All mine.",
    b"I told you I can wait.",
)
DEFEATS = (
    b"I must count again.",
    b"No! Again, again!",
    b"Oh, well sailed!",
    b"You got lucky.",
    b"Next time, young one.",
)

# Draws; takes; covers a card; delivers near; delivers far; stows; goes out; a person delivers;
# the water is low; is ahead; is behind.
# fmt: off
SHOWN_REMARKS = (
    (
        (b"One fewer in the sack.", b"The odds are fair.", b"Let us see."),
        (b"As expected.", b"Noted, and taken.", b"That was due.", b"I had pencilled it in."),
        (b"Filed away.", b"I shall remember it.", b"Surplus to the sum."),
        (b"Two is greater than none.", b"A prudent margin.", b"The figures said so."),
        (b"Precisely on schedule.", b"It all adds up.", b"Signed and stamped."),
        (b"Carry the one.", b"A place for everything.", b"Tidy."),
        (b"Remainder: nought.", b"The ledger is closed."),
        (b"Hm. Recalculating.", b"Within tolerance.", b"Neatly done, I admit."),
        (b"The gauge concerns me.", b"Time is a variable."),
        (b"The trend is pleasing.", b"See the graph?"),
        (b"A rounding error.", b"This was not forecast."),
    ),
    (
        (b"Quick quick quick!", b"Next! Next!", b"No time to look!"),
        (b"Mine! Saw it first!", b"Yoink!", b"Peck!", b"Too slow, everyone!"),
        (b"Off you go!", b"Bored of that one.", b"Catch!"),
        (b"Done! Who's slow now?", b"Near is dear!", b"Back before tea!"),
        (b"Far? Me? By accident!", b"My legs are so tired!", b"Whee, the long way!"),
        (b"And one more!", b"Pop it on!", b"Room for a little one?"),
        (b"Empty! Empty! Ha!", b"Finished! Bye!"),
        (b"Hey! I was going to!", b"No fair, no fair!", b"When did you do THAT?"),
        (b"Eek, I can see sand!", b"Hurry, hurry, hurry!"),
        (b"Can't catch me!", b"Is that you back there?"),
        (b"Wait for me!", b"I'm only warming up!"),
    ),
    (
        (b"A surprise! How nice.", b"Mm? Is it my go?", b"I wonder, I wonder..."),
        (b"Come along, little card.", b"I dreamt of this one.", b"Ooh, shiny.", b"For the trip."),
        (b"Sleep well down there.", b"Tucked in snug.", b"Goodbye, old friend."),
        (b"Only next door. Sigh.", b"A short paddle, then.", b"Far will have to wait."),
        (b"Over the horizon!", b"Just like my dream!", b"Pack the sandwiches!"),
        (b"There, all cosy.", b"It looked lonely.", b"Squeeze up, dears."),
        (b"Look, no flippers!", b"Nap time at last."),
        (b"Oh, lovely! Well done!", b"Send me a postcard!", b"Leaving so soon?"),
        (b"Where did the sea go?", b"Five more minutes..."),
        (b"What a view up here!", b"Pinch me. Not you, crab."),
        (b"The scenic route.", b"I'll drift along soon."),
    ),
    (
        (b"Keep your eyes off it.", b"Never you mind.", b"Hmph."),
        (b"Pinched!", b"Wanted that, did you?", b"Finders keepers.", b"Snip."),
        (b"Oops. Was that yours?", b"Buried. Heh.", b"Under it goes.", b"Lid on!"),
        (b"That'll do.", b"Sideways, but first class.", b"Sign here."),
        (b"Read it and weep!", b"Claws and effect!", b"Make way, barnacles!"),
        (b"Shove over.", b"My pile now.", b"Wedged it in."),
        (b"Shop's shut!", b"Clean claws. Ha!"),
        (b"Who let that through?", b"Bah! Bilge!", b"I should have sat on it."),
        (b"Mud suits me fine.", b"Rocks ahead. Good."),
        (b"Enjoy my wake.", b"Nice and quiet in front."),
        (b"Who moved the buoys?", b"I'm going sideways."),
    ),
    (
        (b"All in good time.", b"Deep pockets, me.", b"Mmmm."),
        (b"Into the cave with it.", b"I'll mind that for you.", b"Seen it before.", b"Slowly."),
        (b"Let it sink.", b"Silt over it.", b"Out of sight."),
        (b"A nibble will do.", b"Small fry.", b"Just stretching."),
        (b"SNAP!", b"Thought I was asleep?", b"Up from the deep!"),
        (b"Slip it in.", b"One for the weeds.", b"Nobody saw that."),
        (b"And back to my hole.", b"Gone without a ripple."),
        (b"Young folk. Always rushing.", b"Go on, tire yourself.", b"I did that once."),
        (b"Now it gets interesting.", b"Low water. My hour."),
        (b"Old hull, new tricks.", b"Did I pass you? Dear me."),
        (b"Right where I want you.", b"It is a long sea."),
    ),
)
# fmt: on
