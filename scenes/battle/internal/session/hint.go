package session

import (
	"context"

	"deadair/gamecore"
	"deadair/gamecore/ai"
)

// hintBudget is the number of futures for a hint. It is small, as players wait for hints often.
const hintBudget = 160

// Hint is the planner's suggestion for the current question.
type Hint struct {
	ai.Hint
	// CardFirst is the card that it would play before that, if any.
	CardFirst gamecore.CardID
}

// StartHint asks the planner what it would do with a model, or with the whole side if model is zero.
func (s *Session) StartHint(model gamecore.ModelID) *Job[Hint] {
	g := s.Game().Clone()
	adviser := s.Adviser
	return startJob(s.host.Wake, func(ctx context.Context) (Hint, error) {
		h := Hint{Hint: adviser.Hint(ctx, g, model)}
		switch next := g.Advise(gamecore.Brief{Level: gamecore.Scripted, Plan: h.Plan.ID}); {
		case g.Check(h.Answer) != "": // that model cannot act yet
			h.Advice = next
		case next.Card != h.Card:
			h.CardFirst = next.Card
		}
		return h, g.Check(h.Answer).Err()
	})
}
