package battle

import (
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/offer"
	"deadair/gamecore/rulesets"
)

func TestTheBarSaysWhatGoingOnStandsForAndNotTheQuestionAgain(t *testing.T) {
	for _, lapses := range []bool{false, true} {
		r := soloAt(t, "break-down", offered(func(o *offer.Offer, ahead *gamecore.Game) bool {
			return ahead == nil && o.ChangesRoll() && o.Lapses() == lapses
		}))
		o := r.shown.OpenOffer()
		state, goingOn := r.bar.Questions.OfferAdvice(r.app.Frame, o)
		said := state + " " + goingOn
		if strings.Contains(said, o.Prompt) || !strings.Contains(said, o.Ways[o.Usual].Label) || strings.Contains(said, "waits") == lapses {
			t.Errorf("beside %q, which lapses: %t, the bar says %q", o.Prompt, lapses, said)
		}
	}
}

func TestACardStandsBesideThePromptAboutIt(t *testing.T) {
	for seed := gamecore.Seed(1); seed <= 20; seed++ {
		g := breakDown(t, rulesets.All(), seed, gamecore.Human)
		if q := g.Question(); q.Seat != 0 || q.Card == 0 {
			continue
		}
		r := newRigAt(t, g, smallScale)
		r.await()
		if r.shown.OpenOffer() == nil {
			continue
		}
		card, prompt := r.hand.PlaceOfQuestionsCard(), r.prompts.Tray.Rect
		if card.Overlaps(prompt) || !card.Inset(-10, -10).Overlaps(prompt) {
			t.Errorf("the card is at %v, and its prompt at %v", card, prompt)
		}
		return
	}
	t.Fatal("no prompt was about a card")
}
