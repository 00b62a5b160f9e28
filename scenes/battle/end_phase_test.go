package battle

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/scenes/battle/internal/hint"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/ui"
)

func TestAHintToEndThePhaseStillAsksAboutUnspentActions(t *testing.T) {
	r := rigAtOrders(t, episode(t, rulesets.All(), "plague-pits", 1, gamecore.Human), anyOrders)
	before := r.shown.Game().Answered()
	r.hint.Advice = &hint.Advice{Intent: orders.Intent{Answer: gamecore.Answer{Verb: gamecore.Done}}, Order: "End phase"}
	r.app.Frame.Redraw()
	r.tick()
	r.press(ui.Accept)
	if r.selection.Doubted == nil || r.shown.Game().Answered() != before {
		t.Error("the phase ended unasked")
	}
}
