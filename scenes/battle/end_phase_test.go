package battle

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/scenes/internal/ui"
)

func TestAHintToEndThePhaseStillAsksAboutUnspentActions(t *testing.T) {
	r := rigAtOrders(t, episode(t, rulesets.All(), "plague-pits", 1, gamecore.Human), anyOrders)
	before := r.game().Answered()
	r.hint.advice = &advice{intent: intent{answer: gamecore.Answer{Verb: gamecore.Done}}, order: "End phase"}
	r.app.Frame.Redraw()
	r.tick()
	r.press(ui.Accept)
	if r.doubted == nil || r.game().Answered() != before {
		t.Error("the phase ended unasked")
	}
}
