package gamecore

import (
	"cmp"
	"slices"

	"deadair/maps"
)

// Primer is what a newcomer needs to know of a ruleset before the first turn.
type Primer struct {
	// Premise says in a sentence what kind of game it is.
	Premise string `toml:"premise"`
	// TurnName is what the rules call a whole turn of every side, as in "Round".
	TurnName string `toml:"turn_name"`
	// Tutorial is set if a tutorial teaches these rules, so the primer is shown only on request.
	Tutorial bool       `toml:"tutorial"`
	Steps    []TurnStep `toml:"step"`
	// Living and Dead are for the players of those sides.
	Living SideNotes `toml:"living"`
	Dead   SideNotes `toml:"dead"`
	// Story has other words for an episode that ends by its own objectives. Any that it lacks stay as they are.
	Story StoryNotes `toml:"story"`
}

// StoryNotes are the parts of a primer that depend on how the game is won.
type StoryNotes struct {
	Premise string    `toml:"premise"`
	Living  SideNotes `toml:"living"`
	Dead    SideNotes `toml:"dead"`
}

// TurnStep is one part of a turn, as a player thinks of it.
type TurnStep struct {
	Name string `toml:"name"`
	Text string `toml:"text"`
	// Picture is the card whose illustration stands for it.
	Picture RuleID `toml:"picture"`
	// Phases are the values of [Board.Phase] that belong to it. DeadPhases belong
	// to it while an undead side is acting, whichever other step lists them.
	Phases     []string `toml:"phases"`
	DeadPhases []string `toml:"dead_phases"`
}

// SideNotes are the part of a primer that depends on the player's side.
type SideNotes struct {
	// Winning explains the rules' own verdict. An episode that awards points overrides it.
	Winning string `toml:"winning"`
	// Warning names the rule that most often catches a newcomer out, and Detail explains it.
	Warning string `toml:"warning"`
	Detail  string `toml:"detail"`
}

// or fills in the notes that are empty from some others.
func (n SideNotes) or(usual SideNotes) SideNotes {
	return SideNotes{cmp.Or(n.Winning, usual.Winning), cmp.Or(n.Warning, usual.Warning), cmp.Or(n.Detail, usual.Detail)}
}

// In returns the primer as it holds in an episode.
func (p *Primer) In(e *maps.Episode) *Primer {
	if !e.EndsByObjective() {
		return p
	}
	own := *p
	own.Premise = cmp.Or(p.Story.Premise, p.Premise)
	own.Living = p.Story.Living.or(p.Living)
	own.Dead = p.Story.Dead.or(p.Dead)
	return &own
}

// For returns the notes for a side's player.
func (p *Primer) For(side SideInfo) SideNotes {
	if side.Undead {
		return p.Dead
	}
	return p.Living
}

// StepOf returns the index of the step that a side's phase belongs to, or -1 if none has it, as in set-up.
func (p *Primer) StepOf(phase string, acting SideInfo) int {
	if i := slices.IndexFunc(p.Steps, func(s TurnStep) bool { return slices.Contains(s.DeadPhases, phase) }); i >= 0 && acting.Undead {
		return i
	}
	return slices.IndexFunc(p.Steps, func(s TurnStep) bool { return slices.Contains(s.Phases, phase) })
}
