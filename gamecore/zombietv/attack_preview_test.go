package zombietv

import (
	"math"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
)

func TestAChargeForetellsEachOfItsFreeAttacksAsTheyAreThenOffered(t *testing.T) {
	s, ann, z := chargeFrom(t, 3)
	s.survivorsAct()
	charge := ann.Previews("Charge", z)
	ann.Does("Charge", z)
	offered := s.Game.Question().Options
	if len(charge.Sequels) != len(offered)-1 {
		t.Fatalf("%d attacks were foretold, and %d are offered", len(charge.Sequels), len(offered)-1)
	}
	for i, sequel := range charge.Sequels {
		now := s.Game.Guide().Preview(offered[i].Answer)
		if !sequel.Answer.Same(offered[i].Answer) || math.Abs(sequel.Preview.Worth()-now.Worth()) > 1e-9 {
			t.Errorf("%s was foretold as %+v, and is %+v", offered[i].Label, sequel, now.Odds)
		}
		if sequel.Preview.Worth() > charge.Worth() {
			t.Errorf("the charge shows worse odds than those of %s", offered[i].Label)
		}
		if allOut := sequel.Answer.Verb == strikeAllOut; allOut != slices.Contains(now.Attack.Costs, "return blow") {
			t.Errorf("%s costs %v", offered[i].Label, now.Attack.Costs)
		}
	}
}

func TestOddsNameTheFreeRerollThatTheyCount(t *testing.T) {
	counted := func(arrange func(figurine)) (string, gamecore.Chance) {
		s, ann, z := chargeFrom(t, 0)
		arrange(ann)
		s.survivorsAct()
		p := ann.Previews("Hand Weapon", z)
		return strings.Join(p.Counted, ", "), p.Odds[0]
	}
	nothing, plain := counted(func(figurine) {})
	reroll, better := counted(func(ann figurine) { ann.with(aGoodOffense, 0) })
	if nothing != "" || !strings.Contains(reroll, "free re-roll") || better.P <= plain.P {
		t.Errorf("%v counts %q, and %v counts %q", plain, nothing, better, reroll)
	}
}
