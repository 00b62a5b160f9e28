package tactics

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
)

// Style is a plan, as the player reads it. The zero value is the usual way to play.
type Style struct {
	gamecore.Plan
	// Blunt has a model do nothing but go for its errand.
	Blunt bool
	// suits reports whether the plan could differ from the usual one just now.
	suits  func(*Mind) bool
	adjust func(*gamecore.Weights)
	// flank bends the way: to the left if it is negative.
	flank int
	// oneByOne takes one lead at a time, otherExit the second best exit, and cutsAndRuns none of the story's leads.
	oneByOne, otherExit, cutsAndRuns bool
}

func plan(id gamecore.PlanID, summary string) gamecore.Plan {
	return gamecore.Plan{ID: id, Summary: summary}
}

func scale(percent int, weights ...*int) {
	for _, w := range weights {
		*w = *w * percent / 100
	}
}

var styles = []Style{
	{Plan: plan("", "press on, stepping round the worst of the danger")},
	{Plan: plan("dash", "run for it, and stop for nothing"), suits: (*Mind).travels, adjust: func(w *gamecore.Weights) {
		scale(30, &w.Danger, &w.Kill, &w.Menace, &w.Stray)
	}},
	{Plan: plan("careful", "keep out of reach, even if it takes longer"), adjust: func(w *gamecore.Weights) { scale(250, &w.Danger, &w.Later) }},
	{Plan: plan("stand", "thin out the dead first"), adjust: func(w *gamecore.Weights) {
		scale(350, &w.Kill, &w.Menace)
		scale(50, &w.Errand, &w.Escort, &w.Leave, &w.Hunt, &w.Noise)
	}},
	{Plan: plan("together", "move as one"), oneByOne: true, adjust: func(w *gamecore.Weights) { scale(400, &w.Stray, &w.Escort) }},
	{Plan: plan("runner", "send a runner, while the rest keep the way out"), suits: (*Mind).escorts, adjust: func(w *gamecore.Weights) {
		scale(0, &w.Escort, &w.Stray)
		scale(300, &w.Wait)
	}},
	{Plan: plan("left", "swing wide to the left"), suits: (*Mind).travels, flank: -1},
	{Plan: plan("right", "swing wide to the right"), suits: (*Mind).travels, flank: 1},
	{Plan: plan("other-exit", "make for another way out"), suits: func(m *Mind) bool { return len(m.game.Episode.Exits) > 1 && m.exit != nil }, otherExit: true},
	{Plan: plan("cut-and-run", "leave the rest undone, and get out"), suits: (*Mind).lingers, cutsAndRuns: true},
}

var beeline = Style{Blunt: true, adjust: func(w *gamecore.Weights) {
	scale(0, &w.Danger, &w.Kill, &w.Menace, &w.Stray, &w.Risk, &w.Centre, &w.Wait, &w.EscortGap, &w.HuntGap, &w.Spare, &w.Patience)
}}

func styleOf(brief gamecore.Brief) Style {
	if brief.Level == gamecore.Beeline {
		return beeline
	}
	return styles[max(slices.IndexFunc(styles, func(s Style) bool { return s.ID == brief.Plan }), 0)]
}

// Plans lists the styles that are worth comparing now, the usual one first.
func (m *Mind) Plans() (plans []gamecore.Plan) {
	m.assign()
	for _, s := range styles {
		if s.suits == nil || s.suits(m) {
			plans = append(plans, s.Plan)
		}
	}
	return plans
}

func (m *Mind) anyErrand(match func(*Errand) bool) bool {
	return slices.ContainsFunc(m.troop, func(u member) bool { return match(&u.errand) })
}

func (m *Mind) travels() bool {
	return slices.ContainsFunc(m.troop, func(u member) bool { return u.errand.Role != Idler && !m.scenario.Reached(&u.errand.Lead, u.Base) })
}

func (m *Mind) escorts() bool {
	return m.exit != nil && m.anyErrand(func(e *Errand) bool { return e.Role == Escort })
}

func (m *Mind) lingers() bool {
	return m.exit != nil && m.anyErrand(func(e *Errand) bool { return e.Role != Idler && e.Exit == nil && e.Deed != scenario.Leave })
}
