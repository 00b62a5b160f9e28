// Package coaching shows what a coach says, and guides the player to its answer one click at a time.
package coaching

import (
	"deadair/gamecore"
	"deadair/scenes/battle/internal/clicks"
	"deadair/scenes/battle/internal/hint"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/panels"
	"deadair/scenes/battle/internal/pause"
	"deadair/scenes/battle/internal/pointer"
	"deadair/scenes/battle/internal/prompts"
	"deadair/scenes/battle/internal/selection"
	"deadair/scenes/battle/internal/session"
	"deadair/scenes/battle/internal/shown"
	"deadair/scenes/internal/teach"
)

// Coaching shows a coach's instructions, and points out the next click.
type Coaching struct {
	Panels    *panels.Layout
	Shown     *shown.State
	Selection *selection.Selection
	Clicks    *clicks.Reader
	Mouse     *pointer.Mouse
	Hint      *hint.Hint
	Prompts   *prompts.Prompts
	Menu      *pause.Menu

	coach       teach.Coach
	instruction teach.Instruction
	// key is the state that the instruction was given for.
	key     instructionKey
	answers []gamecore.Answer
	Prompt  teach.ClickPrompt
	// acknowledged holds the lessons of the remarks that have been read.
	acknowledged map[string]bool
}

// remark returns the first that has not been acknowledged, or nil.
func (co *Coaching) remark() *teach.Remark {
	for i, r := range co.instruction.Remarks {
		if !co.acknowledged[r.Lesson] {
			return &co.instruction.Remarks[i]
		}
	}
	return nil
}

// instructionKey changes whenever the coach should be asked again.
type instructionKey struct {
	revision, seen int
	asked          bool
	phase          session.Phase
}

// Start takes on a coach, which may be nil.
func (co *Coaching) Start(c teach.Coach) {
	co.coach = c
	co.acknowledged = map[string]bool{}
	co.Shown.HandHidden = c != nil
}

// Active reports whether there is a coach.
func (co *Coaching) Active() bool { return co.coach != nil }

// updateInstruction asks the coach again if the game has moved on.
func (co *Coaching) updateInstruction() {
	events := co.Shown.Game().Events()
	now := instructionKey{co.Shown.Session.Revision(), min(co.key.seen, len(events)), co.Shown.Question() != nil, session.PhaseOf(co.Shown.Board())}
	if co.Shown.CaughtUp() {
		now.seen = len(events)
	}
	if now == co.key {
		return
	}
	co.key = now
	if co.Shown.CaughtUp() {
		co.answers = co.Shown.Game().Answers()
	}
	co.instruction = co.coach.Instruct(teach.GameView{
		Game: co.Shown.Game(), Asked: now.asked, Offer: co.Shown.OpenOffer(), Ahead: co.Shown.Session.Ahead(),
		Board: co.Shown.Board(), Events: events[:now.seen], Answers: co.answers,
	})
	co.Shown.HandHidden = !co.instruction.ShowsHand
	co.Prompts.Patient = co.instruction.Way != nil
	co.revealInstruction()
}

// revealInstruction brings into view whatever the coach is speaking of.
func (co *Coaching) revealInstruction() {
	switch r, a := co.remark(), co.instruction.Answer; {
	case r != nil:
		co.Shown.Camera.Reveal(co.Shown.SpotsOf([]gamecore.ModelID{r.Model})...)
	case a != nil && co.Shown.Question() != nil:
		co.Shown.Camera.Reveal(co.Shown.SpotsAffected(&orders.Intent{Answer: *a, Preview: co.Shown.Game().Guide().Preview(*a)})...)
	}
}
