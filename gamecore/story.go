package gamecore

import "deadair/maps"

// Story is how far an episode's triggers and objectives have got. It tells their secrets, so it is for
// an author's tools. Its lists run parallel to the episode's.
type Story struct {
	Triggers, Objectives []Beat
	// Counters are in the order that the episode first names them.
	Counters []StoryCounter
}

// Beat is the state of one trigger or objective.
type Beat struct {
	// Times is how often it has fired or been won, and Turn when it first did.
	Times, Turn int
	// When has the progress of each of its conditions.
	When []Progress
}

// StoryCounter is one of an episode's counters.
type StoryCounter struct {
	ID    maps.ID
	Value int
}

// Progress is how near a condition is to holding. One that counts nothing needs 1.
type Progress struct{ Have, Need int }

// Holds reports whether the condition holds.
func (p Progress) Holds() bool { return p.Have >= p.Need }

// Objective is one of an episode's, as a player sees it.
type Objective struct {
	ID     maps.ID
	Text   string
	Points int
	Won    bool
	// Forlorn is set if it can no longer be won.
	Forlorn bool
	// Progress counts heads, turns or like deeds. It needs 1 if there is nothing to count.
	Progress Progress
}
