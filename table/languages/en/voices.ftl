### What the characters say, as voice-CHARACTER-MOMENT-NUMBER. A moment is something that everyone saw.
###
### A line is at most 64 characters for the Devil and 36 for a soul, and none is said twice in a game,
### so no two should be alike. No line may claim what only the Devil could know, such as whether a soul
### was stopped by a wall or by an illusion. Any line of a moment may be the first to be said.
### A joke that works in your language is better than a faithful one. Keep the numbers: they have no gaps.
###
### $soul is the soul concerned. Its "bare" form is a title such as "Gambler", and GENDER($soul) is known.
### A line without $soul may be said to a man or to a woman.

## The Devil: an urbane host, who speaks to the souls.

# A race begins.
voice-devil-opening-1 = Come in. There is always room.
voice-devil-opening-2 = Mind the walls. I forget where I left them.
voice-devil-opening-3 = The gate is just there. What could be simpler?
voice-devil-opening-4 = Wipe your feet. It is a very old floor.
voice-devil-opening-5 = No hurry. I have set the whole of eternity aside.
voice-devil-opening-6 = First one out goes free. I put it in writing.
# A race with runes begins.
voice-devil-rune-opening-1 = Count away. I can wait.
voice-devil-rune-opening-2 = The runes never lie. I find it embarrassing.
voice-devil-rune-opening-3 = I carved every number myself. Do check my sums.
voice-devil-rune-opening-4 = All the clues are there. That is the cruel part.
voice-devil-rune-opening-5 = They told me Hell needed more arithmetic.
voice-devil-rune-opening-6 = Think as long as you like. I shall be thinking too.
voice-devil-rune-opening-7 = Such clever faces. I do love a predictable guest.
voice-devil-rune-opening-8 = New walls tonight. I had the old ones burnt.
voice-devil-rune-opening-9 = Show your working. I like to know where you are going.
voice-devil-rune-opening-10 = Logic, is it? That is how I got most of the bishops.
voice-devil-rune-opening-11 = Pencils are provided. Erasers cost extra.
# A soul ends its walk in his snare.
voice-devil-snared-1 = There you are, { FORM($soul, "bare") }. I saved you a place.
voice-devil-snared-2 = I read you like a contract, { FORM($soul, "bare") }.
voice-devil-snared-3 = Snap. Do not struggle: it is good rope.
voice-devil-snared-4 = The sensible choice. That is how I knew.
voice-devil-snared-5 = Right on time, { FORM($soul, "bare") }.
voice-devil-snared-6 = I shall take those steps. You were not using them.
voice-devil-snared-7 = So logical, { FORM($soul, "bare") }. So very easy to find.
voice-devil-snared-8 = You might at least have hesitated.
voice-devil-snared-9 = Hold still. This is my favourite knot.
# His snare misses by one cell.
voice-devil-near-miss-1 = One slab, { FORM($soul, "bare") }. One wretched slab.
voice-devil-near-miss-2 = I meant to put it there. It is a warning.
voice-devil-near-miss-3 = Did you feel the draught, { FORM($soul, "bare") }?
voice-devil-near-miss-4 = Who taught you to be unreasonable?
voice-devil-near-miss-5 = Next door! I was knocking next door.
# A soul ends the round where it began.
voice-devil-stuck-1 = Comfortable there, { FORM($soul, "bare") }?
voice-devil-stuck-2 = A whole round, and the very same slab.
voice-devil-stuck-3 = Do stay, { FORM($soul, "bare") }. Everyone does.
voice-devil-stuck-4 = I have statues that get about more.
voice-devil-stuck-5 = Shall I have your things sent to that cell?
voice-devil-stuck-6 = Bold of you, { FORM($soul, "bare") }, to go nowhere.
# A soul stops short of its roll, by a bump or by choice.
voice-devil-short-1 = Was that a thud, { FORM($soul, "bare") }?
voice-devil-short-2 = Such a fine roll, and so little of it used.
voice-devil-short-3 = I do hope that was not your nose.
voice-devil-short-4 = Stopping to admire the masonry?
voice-devil-short-5 = You dropped some steps, { FORM($soul, "bare") }. I shall keep them.
voice-devil-short-6 = Solid work, is it not? Or so I am told.
voice-devil-short-7 = So confident, and then so still.
# Every soul stops short in the same round.
voice-devil-all-short-1 = All of you at once! Like bells on a Sunday.
voice-devil-all-short-2 = Ah, the choir is in tune tonight.
voice-devil-all-short-3 = And to think that I nearly built it of straw.
# A soul covers four cells or more.
voice-devil-dash-1 = No running in my halls, { FORM($soul, "bare") }.
voice-devil-dash-2 = Who left that corridor open?
voice-devil-dash-3 = Luck, { FORM($soul, "bare") }. I insist that it was luck.
voice-devil-dash-4 = I shall be having words with the mason.
voice-devil-dash-5 = Enjoy it. I build long corridors to raise hopes.
# A soul swaps places with a rival.
voice-devil-swap-1 = Theft! Oh, { FORM($soul, "bare") }, you will fit in here.
voice-devil-swap-2 = And they call me the wicked one.
voice-devil-swap-3 = Why walk, when a friend has done it for you?
voice-devil-swap-4 = Treachery, and I did not even have to ask.
# A soul’s swap fails.
voice-devil-failed-swap-1 = All the sin, { FORM($soul, "bare") }, and none of the profit.
voice-devil-failed-swap-2 = Missed. It still goes on your record.
voice-devil-failed-swap-3 = Betrayal takes practice. Do keep at it.
# He swaps places with a soul.
voice-devil-devil-swaps-1 = Thank you for keeping my place, { FORM($soul, "bare") }.
voice-devil-devil-swaps-2 = A fair exchange. Read the small print.
voice-devil-devil-swaps-3 = You did the walking. I shall do the arriving.
# A soul swaps places with him.
voice-devil-devil-swapped-1 = That was MY slab, { FORM($soul, "bare") }.
voice-devil-devil-swapped-2 = Robbed! In my own house!
# He has cast an illusion.
voice-devil-illusion-1 = Was that wall always there? I wonder.
voice-devil-illusion-2 = I have done a little redecorating.
voice-devil-illusion-3 = Trust your map, by all means.
voice-devil-illusion-4 = Nothing up my sleeve. Not any more.
voice-devil-illusion-5 = Now you don’t see it, and now you don’t.
# A soul takes the key.
voice-devil-key-1 = Put that down, { FORM($soul, "bare") }. It is an heirloom.
voice-devil-key-2 = So that is where I left it.
# A soul unlocks a door.
voice-devil-door-1 = That door was locked for a reason.
voice-devil-door-2 = You might have knocked, { FORM($soul, "bare") }.
# A rune that shows 3 wakes.
voice-devil-three-woke-1 = A three. One of my cosier rooms.
voice-devil-three-woke-2 = Three walls and one way in. I call it the guest room.
# A soul gives up.
voice-devil-resigned-1 = Very wise, { FORM($soul, "bare") }. Your room is ready.
voice-devil-resigned-2 = At last, someone who reads the odds.
# A soul comes near the gate.
voice-devil-near-gate-1 = That gate is purely ornamental, { FORM($soul, "bare") }.
voice-devil-near-gate-2 = Leaving? But I have put the kettle on.
voice-devil-near-gate-3 = It is raining out there, { FORM($soul, "bare") }. Truly.
voice-devil-near-gate-4 = Wait, { FORM($soul, "bare") }. Let us talk terms.
# He comes near the gate.
voice-devil-devil-near-gate-1 = Is that the gate? And I was only strolling.
voice-devil-devil-near-gate-2 = Do not mind me. I am just going to lock up.
voice-devil-devil-near-gate-3 = Slow and steady takes the souls.
# Three rounds are left.
voice-devil-late-1 = Three rounds more, and I put out the candles.
voice-devil-late-2 = Last orders, my dears. Three rounds.
# He has won.
voice-devil-damned-1 = Welcome home. You were never really leaving.
voice-devil-damned-2 = One step at a time. It is how I get everyone.
voice-devil-damned-3 = Do not sulk. You have for ever to practise.
# A soul has won.
voice-devil-escaped-1 = Go, then, { FORM($soul, "bare") }. I know where you live.
voice-devil-escaped-2 = Beaten by the { FORM($soul, "bare") }. Tell no one.
voice-devil-escaped-3 = Best of three, { FORM($soul, "bare") }? Double stakes?
voice-devil-escaped-4 = One soul gets away. It was the wrong size anyway.
# Nobody has won.
voice-devil-deserted-1 = No takers? Then I shall keep the lot.

## The Pilgrim: devout and patient, with a candle. Each soul speaks of what has happened to itself.

voice-pilgrim-opening-1 = One more door. Surely.
voice-pilgrim-opening-2 = My candle knows the way.
voice-pilgrim-opening-3 = I have walked worse.
voice-pilgrim-opening-4 = Every road is the long one.
voice-pilgrim-opening-5 = Lead on, little light.
voice-pilgrim-snared-1 = The fowler’s net! I was warned.
voice-pilgrim-snared-2 = Tethered, but not tempted.
voice-pilgrim-near-miss-1 = Someone is watching over me.
voice-pilgrim-stuck-1 = I am only praying.
voice-pilgrim-stuck-2 = Patience is a road too.
voice-pilgrim-short-1 = A trial. I welcome trials.
voice-pilgrim-short-2 = Ow. I mean, amen.
voice-pilgrim-dash-1 = The way is made plain!
voice-pilgrim-dash-2 = Keep up, little flame.
voice-pilgrim-swap-1 = Forgive me, friend.
# A rival has swapped places with this soul.
voice-pilgrim-robbed-1 = I forgive you. Slowly.
voice-pilgrim-near-gate-1 = I can smell the morning.
voice-pilgrim-escaped-1 = So that is what dawn is like.
# This soul has lost.
voice-pilgrim-left-behind-1 = I shall keep the candle lit.

## The Cartographer: a pedant.

voice-cartographer-opening-1 = I shall want this to scale.
voice-cartographer-opening-2 = North is up. One hopes.
voice-cartographer-opening-3 = Nobody touch my ink.
voice-cartographer-opening-4 = Here be nothing, so far.
voice-cartographer-opening-5 = I have brought spare paper.
voice-cartographer-snared-1 = That rope was not surveyed.
voice-cartographer-snared-2 = He has been reading my notes.
voice-cartographer-near-miss-1 = Within the margin of error.
voice-cartographer-stuck-1 = I am surveying.
voice-cartographer-stuck-2 = Checking my figures.
voice-cartographer-short-1 = That is not on my map.
voice-cartographer-short-2 = A small correction, then.
voice-cartographer-dash-1 = Precisely as drawn.
voice-cartographer-dash-2 = Triangulation, dear boy.
voice-cartographer-swap-1 = I have redrawn the border.
voice-cartographer-robbed-1 = That is plagiarism!
voice-cartographer-near-gate-1 = I am running out of paper.
voice-cartographer-escaped-1 = And here be no dragons.
voice-cartographer-left-behind-1 = The map was right. Mostly.

## The Gambler: talks of cards and dice.

voice-gambler-opening-1 = Double or damnation!
voice-gambler-opening-2 = I like these odds.
voice-gambler-opening-3 = Deal me in, Horns.
voice-gambler-opening-4 = Who shuffled these walls?
voice-gambler-opening-5 = I feel a streak coming.
voice-gambler-snared-1 = He called my bluff.
voice-gambler-snared-2 = I must have a tell.
voice-gambler-near-miss-1 = Never in doubt. Much.
voice-gambler-stuck-1 = I’ll sit this hand out.
voice-gambler-stuck-2 = It’s called bluffing.
voice-gambler-short-1 = These dice are loaded.
voice-gambler-short-2 = I’m due. I can feel it.
voice-gambler-dash-1 = Let it ride!
voice-gambler-dash-2 = Never in doubt.
voice-gambler-swap-1 = Pick a cell. No, that one’s mine.
voice-gambler-robbed-1 = Hey! That’s my trick.
voice-gambler-near-gate-1 = All in.
voice-gambler-escaped-1 = Cash me out.
voice-gambler-left-behind-1 = The house always wins.

## The Widow: dry, and not sorry to have lost her Harold.

voice-widow-opening-1 = I have buried better than him.
voice-widow-opening-2 = Harold would have got us lost.
voice-widow-opening-3 = At least I am dressed for it.
voice-widow-opening-4 = It could do with a dusting.
voice-widow-opening-5 = I have seen darker parlours.
voice-widow-snared-1 = Unhand my hem, sir.
voice-widow-snared-2 = I have been tied down before.
voice-widow-near-miss-1 = How very forward of him.
voice-widow-stuck-1 = A moment’s silence, please.
voice-widow-stuck-2 = I am used to waiting.
voice-widow-short-1 = Another disappointment.
voice-widow-short-2 = Cold and hard. Like Harold.
voice-widow-dash-1 = Grief is so bracing.
voice-widow-dash-2 = Do keep up, dears.
voice-widow-swap-1 = I inherit things. It’s a gift.
voice-widow-robbed-1 = You would rob a widow?
voice-widow-near-gate-1 = I might wear yellow tomorrow.
voice-widow-escaped-1 = Don’t wait up, Harold.
voice-widow-left-behind-1 = Move over, Harold.

## The Knight: loud, rusty and old-fashioned.

voice-knight-opening-1 = Show yourselves, walls!
voice-knight-opening-2 = Onward! Which way is onward?
voice-knight-opening-3 = I see little in this helmet.
voice-knight-opening-4 = Stand aside, darkness.
voice-knight-opening-5 = Which way is the dragon?
voice-knight-snared-1 = A coward’s weapon!
voice-knight-snared-2 = My spur is caught.
voice-knight-near-miss-1 = Ha! A clean miss, fiend.
voice-knight-stuck-1 = I hold this ground!
voice-knight-stuck-2 = My knees have rusted.
voice-knight-short-1 = Clang.
voice-knight-short-2 = Have at thee, masonry!
voice-knight-dash-1 = Chaaarge!
voice-knight-dash-2 = None dare bar my way!
voice-knight-swap-1 = I claim this cell for the Crown.
voice-knight-robbed-1 = Unhand my place, knave!
voice-knight-near-gate-1 = Lower the drawbridge!
voice-knight-escaped-1 = Let the bards leave out the bumps.
voice-knight-left-behind-1 = It is but a damnation.

## The Stargazer: a dreamy astrologer.

voice-stargazer-opening-1 = What a very low sky.
voice-stargazer-opening-2 = Saturn did warn me.
voice-stargazer-opening-3 = Oh, have we started?
voice-stargazer-opening-4 = The omens are mixed.
voice-stargazer-opening-5 = I make it nearly midnight.
voice-stargazer-snared-1 = I did not look down.
voice-stargazer-snared-2 = That was not in my chart.
voice-stargazer-near-miss-1 = A close conjunction.
voice-stargazer-stuck-1 = It is the room that moves.
voice-stargazer-stuck-2 = Waiting for Venus.
voice-stargazer-short-1 = Ooh. New stars.
voice-stargazer-short-2 = I was looking up.
voice-stargazer-dash-1 = Make a wish!
voice-stargazer-dash-2 = The planets are with me.
voice-stargazer-swap-1 = Just a little eclipse.
voice-stargazer-robbed-1 = Who moved my stars?
voice-stargazer-near-gate-1 = Is that the Pole Star?
voice-stargazer-escaped-1 = There you all are, my lovelies.
voice-stargazer-left-behind-1 = I shall name the embers.
